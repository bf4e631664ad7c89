//! Compiles an assignment: its rolls, and the position that each result has in the variable's domain.

use talewright_core::{
    SlotKind, Value,
    rules::{Binary, Expr},
};

use super::{Compiled, Compiler};
use crate::{
    Safeguard,
    program::{
        Cond, Node, Rough, Truth, Values, Var,
        draft::{Flow, LOOSE},
        evaluate::{Cases, Evaluator, with_first_roll},
    },
};

impl Compiler<'_> {
    /// Combinations of faces in one expression. Further rolls in it are known only by their ends.
    const MOST_FACES: usize = 4_096;

    /// Evaluates an expression for its faults, and assigns it if there is a variable to assign it to.
    pub(super) fn compute(&mut self, mut flow: Flow, var: Option<Var>, value: &Expr, out: &mut Vec<Flow>) -> Compiled {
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
