//! Unrolls each action, at each of its places, into a graph with no loop or call.

mod assign;

use std::{collections::BTreeMap, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use talewright_content::Span;
use talewright_core::{
    Action, Game, Keep, SignalId, limits,
    rules::{Arm, Binary, Block, Choice, Expr, RoutineId, Stmt, Unary},
};

use super::{
    Cond, Conds, Domains, Mark, Node, NodeId, Nodes, Truth, Values, Var,
    draft::{Draft, Flow, LOOSE},
    evaluate::{Evaluator, Known},
};
use crate::{
    Safeguard,
    budget::{Meter, Spent},
};

/// Why a game has no program.
pub(crate) enum Obstacle {
    Spent(Spent),
    /// Something that cannot be put exactly, and where it is.
    Unsupported(String),
}

impl From<Spent> for Obstacle {
    fn from(spent: Spent) -> Self {
        Self::Spent(spent)
    }
}

type Compiled<T = ()> = Result<T, Obstacle>;

pub(super) struct Compiler<'a> {
    game: &'a Game,
    domains: &'a Domains,
    meter: &'a Meter,
    marked: &'a FxHashSet<SignalId>,
    /// Where the actor is, and how the game has ended.
    pinned: [Var; 2],
    /// The slots that always hold one value between turns.
    at_rest: Known,
    pub conds: Conds,
    pub nodes: Nodes,
    /// Pairs of a variable that is written, and one that has always just been set when it is.
    pub accompanied: FxHashSet<(Var, Var)>,
    /// Variables that were given a value which their domain lacks. The program is void unless this is empty.
    pub outgrown: Vec<Var>,
    tails: FxHashMap<(*const Block, u32), NodeId>,
    draft: Draft,
    call_depth: u32,
    /// The flows that have jumped to a routine, with the most jumps that any of them has made in this call.
    waiting: BTreeMap<RoutineId, (u32, Vec<Flow>)>,
    jumps: u32,
    innermost: Span,
}

impl<'a> Compiler<'a> {
    const MOST_STEPS: usize = 100_000;

    pub fn new(
        game: &'a Game,
        domains: &'a Domains,
        pinned: [Var; 2],
        marked: &'a FxHashSet<SignalId>,
        meter: &'a Meter,
    ) -> Self {
        let at_rest = domains.all.iter().zip(0..).filter_map(|(domain, var)| match &game.slot(domain.slot).keep {
            Keep::Derived(Expr::Const(value)) if domain.is_read => {
                Some((var, Values::one(domain.position_of_listed(value)?)))
            }
            _ => None,
        });
        Self {
            at_rest: Known(at_rest.collect()),
            conds: Conds::new(domains.all.iter().map(|domain| domain.size()).collect()),
            nodes: Nodes::new(),
            accompanied: FxHashSet::default(),
            outgrown: Vec::new(),
            tails: FxHashMap::default(),
            draft: Draft::new(Known::default()).0,
            call_depth: 0,
            waiting: BTreeMap::new(),
            jumps: 0,
            innermost: Span::default(),
            game,
            domains,
            meter,
            marked,
            pinned,
        }
    }

    /// The action's places, less those at which its guard wants a slot to equal a place that the slot never holds.
    pub fn likely_places(&self, action: &Action) -> Vec<u32> {
        let parts = if let Expr::All(parts) = &action.guard { parts } else { std::slice::from_ref(&action.guard) };
        if let Expr::Binary(Binary::Equal, sides, _) = &parts[0]
            && let [Expr::Slot(slot), Expr::Slot(place)] = &**sides
            && Some(*place) == self.game.place
            && let domain = &self.domains[self.domains.var(*slot)]
            && !domain.is_open
        {
            let held = (0..domain.size()).map(|position| domain.value(position).bounds().0 as u32);
            return held.filter(|place| action.places.binary_search(place).is_ok()).collect();
        }
        action.places.to_vec()
    }

    pub fn action(&mut self, action: &Action, place: u32) -> Compiled<NodeId> {
        self.innermost = action.span;
        self.graph(place, |compiler, flow| {
            let [allowed, _] = compiler.branch(flow, &action.guard)?;
            for flow in compiler.block(Vec::from_iter(allowed), &action.body)? {
                compiler.require_rest(&flow)?;
                let tail = compiler.tail(&action.tail, flow.value(compiler.pinned[0]))?;
                compiler.draft.link(flow, tail);
            }
            Ok(())
        })
    }

    fn tail(&mut self, tail: &Arc<Block>, place: u32) -> Compiled<NodeId> {
        if let Some(&known) = self.tails.get(&(Arc::as_ptr(tail), place)) {
            return Ok(known);
        }
        let root = self.graph(place, |compiler, flow| {
            compiler.block(vec![flow], tail)?.into_iter().try_for_each(|flow| compiler.stop(flow))
        })?;
        self.tails.insert((Arc::as_ptr(tail), place), root);
        Ok(root)
    }

    /// Builds a graph that starts at a place, with nothing else known.
    fn graph(&mut self, place: u32, build: impl FnOnce(&mut Self, Flow) -> Compiled) -> Compiled<NodeId> {
        let mut known = self.at_rest.clone();
        known.set(self.pinned[0], Values::one(place));
        known.set(self.pinned[1], Values::one(0));
        let (draft, flow) = Draft::new(known);
        let outer = std::mem::replace(&mut self.draft, draft);
        build(self, flow)?;
        self.meter.check_memory(self.conds.bytes() + self.nodes.bytes())?;
        Ok(std::mem::replace(&mut self.draft, outer).finish(&mut self.nodes))
    }

    fn require_rest(&self, flow: &Flow) -> Compiled {
        let is_at_rest = self.at_rest.0.iter().all(|(var, values)| flow.known.get(*var) == Some(values));
        if is_at_rest { Ok(()) } else { self.unsupported("a turn may leave a working value behind") }
    }

    fn unsupported<T>(&self, what: &str) -> Compiled<T> {
        Err(Obstacle::Unsupported(format!("{what} ({})", self.game.sources.mention(self.innermost))))
    }

    fn stop(&mut self, mut flow: Flow) -> Compiled {
        let [place, ending] = self.pinned.map(|var| flow.value(var));
        if ending == 0 {
            self.require_rest(&flow)?;
        }
        self.draft.add(&mut flow, Node::Stop { place, ending });
        Ok(())
    }

    fn fault(&mut self, mut flow: Flow, span: Span) -> Compiled {
        if !self.meter.keeps(Safeguard::Faults) {
            self.at_rest.0.iter().for_each(|(var, values)| flow.known.set(*var, values.clone()));
            return self.stop(flow);
        }
        self.draft.add(&mut flow, Node::Fault(span));
        Ok(())
    }

    /// Works something out, and gives the flow in which that did not fault.
    fn evaluate<T>(
        &mut self,
        mut flow: Flow,
        work: impl FnOnce(&mut Evaluator<'_>) -> T,
    ) -> Compiled<(Option<Flow>, T)> {
        let mut evaluator = Evaluator::new(self.domains, &mut self.conds, &flow.known);
        let result = work(&mut evaluator);
        let Evaluator { faults, is_rough, steps, pairs, .. } = evaluator;
        self.meter.spend(steps + pairs)?;
        flow.fuel += 2 * steps;
        let mut flow = Some(flow);
        for (when, span) in faults {
            let Some(before) = flow.take() else { break };
            let truth = if is_rough { Truth { yes: when, no: Cond::TRUE } } else { self.conds.exactly(when) };
            let faulted;
            [faulted, flow] = self.draft.test(before, truth, &self.conds);
            faulted.into_iter().try_for_each(|faulted| self.fault(faulted, span))?;
        }
        Ok((flow, result))
    }

    fn branch(&mut self, flow: Flow, condition: &Expr) -> Compiled<[Option<Flow>; 2]> {
        let (flow, truth) = self.evaluate(flow, |evaluator| evaluator.truth(condition))?;
        Ok(flow.map_or([None, None], |flow| self.draft.test(flow, truth, &self.conds)))
    }

    fn block(&mut self, mut flows: Vec<Flow>, block: &[Stmt]) -> Compiled<Vec<Flow>> {
        for statement in block {
            let mut next = Vec::new();
            for mut flow in flows {
                flow.fuel += 1;
                self.meter.spend(1 + flow.known.0.len() as u64 / 4)?;
                self.statement(flow, statement, &mut next)?;
            }
            flows = Flow::join(next, self.pinned);
            if self.draft.len() > Self::MOST_STEPS || flows.iter().any(|flow| flow.fuel > limits::FUEL / 2) {
                return self.unsupported("a loop is too long to unroll");
            }
        }
        Ok(flows)
    }

    fn statement(&mut self, mut flow: Flow, statement: &Stmt, out: &mut Vec<Flow>) -> Compiled {
        match statement {
            Stmt::Set(slot, value) => {
                let var = Some(self.domains.var(*slot)).filter(|&var| self.domains[var].is_read);
                self.compute(flow, var, value, out)?;
            }
            Stmt::First(arms) => self.first(flow, arms, out)?,
            Stmt::Pick(_, choices) => self.pick(flow, choices, out)?,
            Stmt::While { test, body, rounds, span } => self.repeat(flow, test, body, *rounds, *span, out)?,
            Stmt::Call(routine) => self.call(flow, *routine, out)?,
            Stmt::Goto(routine) => {
                let (jumps, flows) = self.waiting.entry(*routine).or_default();
                *jumps = (self.jumps + 1).max(*jumps);
                flows.push(flow);
            }
            Stmt::Say(phrase) => {
                flow.fuel += phrase.fuel();
                let mut flows = vec![flow];
                for value in &phrase.values {
                    for flow in std::mem::take(&mut flows) {
                        self.compute(flow, None, value, &mut flows)?;
                    }
                    flows = Flow::join(flows, self.pinned);
                }
                out.extend(flows);
            }
            Stmt::Signal(signal, amount) if self.marked.contains(signal) => {
                let [mut sent, unsent] = self.branch(flow, &amount.clone().unary(Unary::ToBool))?;
                sent.iter_mut().for_each(|sent| self.draft.add(sent, Node::Mark(Mark::Signal(*signal), LOOSE)));
                out.extend(sent.into_iter().chain(unsent));
            }
            Stmt::Signal(_, amount) => self.compute(flow, None, amount, out)?,
            Stmt::Fail(span, ..) => self.fault(flow, *span)?,
            Stmt::Stop => self.stop(flow)?,
        }
        Ok(())
    }

    /// Flows that jump to one routine wait there for each other, so that it is compiled once for all of them.
    fn call(&mut self, flow: Flow, routine: RoutineId, out: &mut Vec<Flow>) -> Compiled {
        if self.call_depth == limits::CALL_DEPTH {
            return self.fault(flow, self.game.routine(routine).span);
        }
        let (outer, waiting, outer_jumps) = (self.innermost, std::mem::take(&mut self.waiting), self.jumps);
        let (mut next, mut last_visits) = (Some((routine, (0, vec![flow]))), BTreeMap::new());
        self.call_depth += 1;
        while let Some((id, (jumps, flows))) = next {
            let (routine, flows) = (self.game.routine(id), Flow::join(flows, self.pinned));
            (self.innermost, self.jumps) = (routine.span, jumps);
            // To come round again with nothing tested or changed is to go round for ever.
            let visit = (jumps > 0)
                .then(|| flows.iter().map(|flow| (flow.ends.clone(), flow.known.0.clone())).collect::<Vec<_>>());
            let is_endless = visit.is_some() && last_visits.insert(id, visit.clone()) == Some(visit);
            if is_endless || jumps > limits::JUMPS {
                flows.into_iter().try_for_each(|flow| self.fault(flow, routine.span))?;
            } else {
                out.extend(self.block(flows, &routine.body)?);
            }
            next = self.waiting.pop_first();
        }
        self.call_depth -= 1;
        (self.innermost, self.waiting, self.jumps) = (outer, waiting, outer_jumps);
        Ok(())
    }

    fn first(&mut self, flow: Flow, arms: &[Arm], out: &mut Vec<Flow>) -> Compiled {
        let mut untaken = Some(flow);
        for arm in arms {
            let Some(flow) = untaken.take() else { break };
            let [mut open, shut] = self.branch(flow, &arm.gate.when)?;
            let mut missed = None;
            if let Some(rolled) = open.take_if(|_| arm.gate.chance.is_some()) {
                let mut faces = self.draft.choice(rolled, 2);
                (missed, open) = (faces.next(), faces.next().filter(|_| self.meter.keeps(Safeguard::ChanceHits)));
            }
            out.extend(self.block(Vec::from_iter(open), &arm.then)?);
            untaken = Flow::join(missed.into_iter().chain(shut).collect(), self.pinned).pop();
        }
        out.extend(untaken);
        Ok(())
    }

    fn pick(&mut self, flow: Flow, choices: &[Choice], out: &mut Vec<Flow>) -> Compiled {
        let each = |evaluator: &mut Evaluator<'_>| choices.iter().map(|c| evaluator.truth(&c.when)).collect::<Vec<_>>();
        let (Some(flow), truths) = self.evaluate(flow, each)? else { return Ok(()) };
        let any = truths.iter().fold(Truth::of(false), |any, truth| self.conds.either(any, *truth));
        let [some, none] = self.draft.test(flow, any, &self.conds);
        out.extend(none);
        let Some(flow) = some else { return Ok(()) };
        for ((flow, truth), choice) in self.draft.choice(flow, choices.len()).zip(truths).zip(choices) {
            let [open, _] = self.draft.test(flow, truth, &self.conds);
            out.extend(self.block(Vec::from_iter(open), &choice.then)?);
        }
        Ok(())
    }

    fn repeat(
        &mut self,
        flow: Flow,
        test: &Expr,
        body: &[Stmt],
        rounds: u32,
        span: Span,
        out: &mut Vec<Flow>,
    ) -> Compiled {
        let outer = std::mem::replace(&mut self.innermost, span);
        let mut flows = vec![flow];
        for round in 0..=rounds {
            let mut going = Vec::new();
            for flow in flows {
                let [again, done] = self.branch(flow, test)?;
                going.extend(again);
                out.extend(done);
            }
            if going.is_empty() || round == rounds {
                going.into_iter().try_for_each(|flow| self.fault(flow, span))?;
                break;
            }
            flows = self.block(going, body)?;
        }
        self.innermost = outer;
        Ok(())
    }
}
