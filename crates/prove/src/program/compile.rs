//! Unrolls each action, at each of its places, into a graph with no loop or call.

use std::{collections::BTreeMap, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use talewright_content::Span;
use talewright_core::{
    Action, Game, Keep, SignalId, SlotKind, Value, limits,
    rules::{Arm, Binary, Block, Choice, Expr, RoutineId, Stmt, Unary},
};

use super::{
    Cond, Conds, Domains, Mark, Node, NodeId, Nodes, Rough, Truth, Values, Var,
    draft::{Draft, Flow, LOOSE},
    evaluate::{Cases, Evaluator, Known, with_first_roll},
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
    /// Combinations of faces in one expression. Further rolls in it are known only by their ends.
    const MOST_FACES: usize = 4_096;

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

    /// Evaluates an expression for its faults, and assigns it if there is a variable to assign it to.
    fn compute(&mut self, mut flow: Flow, var: Option<Var>, value: &Expr, out: &mut Vec<Flow>) -> Compiled {
        if var.is_none() && !value.can_fail() {
            value.walk(&mut |_| flow.fuel += 2);
            out.push(flow);
            return Ok(());
        }
        self.roll(flow, var, value, Self::MOST_FACES, out)
    }

    /// Branches on the expression's first roll, and then on the rest.
    fn roll(&mut self, flow: Flow, var: Option<Var>, value: &Expr, most_faces: usize, out: &mut Vec<Flow>) -> Compiled {
        let mut die = None;
        with_first_roll(value, false, &mut |ends| {
            die = Some(ends.clone());
            Some(0.into())
        });
        let mut evaluator = Evaluator::new(self.domains, &mut self.conds, &flow.known);
        let faces = die.as_ref().map(|[low, high]| {
            let [lows, highs] = [low, high].map(|end| {
                let cases = evaluator.cases(end);
                evaluator.split(cases).into_iter().filter_map(|(_, end)| Some(end.as_exact()?.number()))
            });
            (lows.fold(f64::MAX, f64::min).ceil(), highs.fold(f64::MIN, f64::max).floor())
        });
        let is_small = |&(low, high): &(f64, f64)| low <= high && high - low < most_faces as f64 && low.abs() < 1e15;
        let Some(([low_end, high_end], (low, high))) = die.zip(faces.filter(is_small)) else {
            return self.assign(flow, var, value, out);
        };
        let is_within = [(&low_end, Binary::Greater, low - 1.0), (&high_end, Binary::Less, high + 1.0)]
            .map(|(end, order, edge)| end.clone().binary(order, Expr::Const(Value::Number(edge))));
        let [within, beyond] = self.branch(flow, &Expr::all(is_within))?;
        beyond.into_iter().try_for_each(|flow| self.assign(flow, var, value, out))?;
        let (Some(flow), count) = (within, (high - low) as usize + 1) else { return Ok(()) };
        for (flow, face) in self.draft.choice(flow, count).zip(0..) {
            let face = Value::Number(low + f64::from(face));
            let is_face = [(Binary::LessOrEqual, &low_end), (Binary::GreaterOrEqual, &high_end)]
                .map(|(order, end)| end.clone().binary(order, Expr::Const(face.clone())));
            let [Some(flow), _] = self.branch(flow, &Expr::all(is_face))? else { continue };
            let rest = with_first_roll(value, false, &mut |_| Some(face.clone()));
            self.roll(flow, var, rest.as_ref().unwrap_or(value), most_faces / count, out)?;
        }
        Ok(())
    }

    fn assign(&mut self, flow: Flow, var: Option<Var>, value: &Expr, out: &mut Vec<Flow>) -> Compiled {
        let (flow, cases) = self.evaluate(flow, |evaluator| match evaluator.cases(value) {
            Cases::Table(read, table) if Some(read) == var => Cases::Table(read, table),
            cases => Cases::Split(evaluator.split(cases)),
        })?;
        let (Some(mut flow), Some(var)) = (flow.clone(), var) else {
            out.extend(flow);
            return Ok(());
        };
        self.accompanied.extend(flow.just_set.iter().map(|&other| (var, other)));
        match cases {
            Cases::Table(_, mut table) => {
                let (domain, def) = (&self.domains[var], self.game.slot(self.domains[var].slot));
                let plenty = domain.plenty().and_then(|(_, plenty)| table.iter().position(|entry| entry.0 == plenty));
                let spread =
                    plenty.and_then(|entry| Some((entry, domain.positions_within(&table[entry].1.clone().fit(def))?)));
                if let Some((entry, positions)) = spread.filter(|(_, positions)| positions.len() > 1) {
                    let is_plenty = self.conds.is(var, table.remove(entry).0);
                    let is_plenty = self.conds.exactly(is_plenty);
                    let [rich, rest] = self.draft.test(flow, is_plenty, &self.conds);
                    self.set_to_any(rich, var, &positions, out);
                    let Some(rest) = rest else { return Ok(()) };
                    flow = rest;
                }
                let mut moves: Vec<u32> = (0..self.domains[var].size()).collect();
                let results = table.into_iter().filter_map(|(from, value)| {
                    moves[from as usize] = self.position(var, value)?;
                    Some(moves[from as usize])
                });
                flow.known.set(var, results.collect());
                self.draft.add(&mut flow, Node::Shift(var, moves.into(), LOOSE));
                out.push(flow);
            }
            Cases::Split(cases) => {
                let (last, mut rest) = (cases.len().saturating_sub(1), Some(flow));
                for (index, (when, value)) in cases.into_iter().enumerate() {
                    let Some(flow) = rest.take() else { break };
                    let truth =
                        if index == last { Truth { yes: when, no: Cond::FALSE } } else { self.conds.exactly(when) };
                    let taken = self.position(var, value);
                    let matched;
                    [matched, rest] = self.draft.test(flow, truth, &self.conds);
                    out.extend(matched.zip(taken).map(|(flow, position)| self.set(flow, var, position)));
                }
            }
        }
        Ok(())
    }

    /// Which of these it becomes is not known, so a proof has to hold for each.
    fn set_to_any(&mut self, mut rest: Option<Flow>, var: Var, positions: &[u32], out: &mut Vec<Flow>) {
        for (&position, number) in positions.iter().zip(1..) {
            let Some(flow) = rest.take() else { break };
            let truth = Truth { yes: Cond::TRUE, no: if number == positions.len() { Cond::FALSE } else { Cond::TRUE } };
            let taken;
            [taken, rest] = self.draft.test(flow, truth, &self.conds);
            out.extend(taken.map(|flow| self.set(flow, var, position)));
        }
    }

    fn set(&mut self, mut flow: Flow, var: Var, position: u32) -> Flow {
        if !self.pinned.contains(&var) && flow.known.get(var).and_then(Values::only) != Some(position) {
            self.draft.add(&mut flow, Node::Set(var, position, LOOSE));
            flow.just_set.push(var);
        }
        flow.known.set(var, Values::one(position));
        flow
    }

    /// `None` for a value that the slot cannot be given.
    fn position(&mut self, var: Var, value: Rough) -> Option<u32> {
        let (domain, def) = (&self.domains[var], self.game.slot(self.domains[var].slot));
        let value = value.fit(def);
        if matches!(&def.kind, SlotKind::Named(table) if value.bounds().0 >= table.len() as f64) {
            return None;
        }
        let position = domain.position(&value);
        self.outgrown.extend(position.is_none().then_some(var));
        position.map(|at| if self.meter.keeps(Safeguard::Overflow) { at } else { at.min(domain.listed() - 1) })
    }
}
