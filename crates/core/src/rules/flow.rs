//! Whether statements let some slots influence the rest of a game.

use std::collections::{BTreeMap, BTreeSet};

use super::{Expr, RoutineId, Stmt};
use crate::{Game, Keep, SlotId, Topic};

/// What a block does, seen from a set of slots.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// Whether it can change a slot outside the set, fire an event or end the turn.
    is_outward: bool,
    /// A slot of the set on which that depends.
    leak: Option<SlotId>,
}

impl Effect {
    fn and(self, other: Self) -> Self {
        Self { is_outward: self.is_outward || other.is_outward, leak: self.leak.or(other.leak) }
    }
}

/// Words and pictures influence nothing. A slot that is used only within an effect counts as one of the set.
pub struct Flow<'a> {
    game: &'a Game,
    inner: &'a BTreeSet<SlotId>,
    routines: BTreeMap<RoutineId, Effect>,
    depth: u32,
}

impl<'a> Flow<'a> {
    pub fn new(game: &'a Game, inner: &'a BTreeSet<SlotId>) -> Self {
        Self { game, inner, routines: BTreeMap::new(), depth: 0 }
    }

    /// A slot of the set on which something outside it depends, when `block` runs under `guard`.
    pub fn leak(&mut self, guard: &Expr, block: &[Stmt]) -> Option<SlotId> {
        let effect = self.block(block);
        self.under(guard, effect).leak
    }

    /// Every slot that a block, or a routine that it calls, can assign to.
    pub fn writes(game: &Game, block: &[Stmt]) -> BTreeSet<SlotId> {
        let mut written = BTreeSet::new();
        Self::reach(game, block, &mut |statement| {
            if let Stmt::Set(slot, _) = statement {
                written.insert(*slot);
            }
        });
        written
    }

    /// Calls `visit` on each statement of a block and, once each, of the routines that it leads to.
    pub fn reach<'g>(game: &'g Game, block: &'g [Stmt], visit: &mut impl FnMut(&'g Stmt)) {
        let (mut called, mut blocks) = (BTreeSet::new(), vec![block]);
        while let Some(block) = blocks.pop() {
            Stmt::walk(block, &mut |statement| {
                visit(statement);
                if let Stmt::Call(routine) | Stmt::Goto(routine) = statement
                    && called.insert(*routine)
                {
                    blocks.push(&game.routine(*routine).body);
                }
            });
        }
    }

    /// Each constant that a block can assign to a slot for which `is_wanted` holds. `None` stands for a calculation.
    pub fn assigned(
        game: &Game,
        block: &[Stmt],
        is_wanted: impl Fn(SlotId) -> bool,
    ) -> BTreeSet<(SlotId, Option<u32>)> {
        let mut assigned = BTreeSet::new();
        Self::reach(game, block, &mut |statement| match statement {
            Stmt::Set(slot, value) if is_wanted(*slot) => {
                assigned.insert((*slot, value.as_constant().map(crate::Value::index)));
            }
            _ => {}
        });
        assigned
    }

    /// By routine: whether it could fault in some state, as any with a loop in it could.
    pub fn fallible(game: &Game) -> Vec<bool> {
        let mut callers = vec![Vec::new(); game.routines.len()];
        let mut unsettled: Vec<usize> = vec![0; game.routines.len()];
        for (index, routine) in game.routines.iter().enumerate() {
            Stmt::walk(&routine.body, &mut |statement| {
                unsettled[index] += usize::from(match statement {
                    Stmt::Call(called) | Stmt::Goto(called) => {
                        callers[called.0 as usize].push(index);
                        true
                    }
                    Stmt::Set(_, value) | Stmt::Signal(_, value) => value.can_fail(),
                    Stmt::First(arms) => arms.iter().any(|arm| arm.gate.when.can_fail()),
                    Stmt::Pick(_, choices) => choices.iter().any(|choice| choice.when.can_fail()),
                    Stmt::Say(phrase) => phrase.values.iter().any(Expr::can_fail),
                    Stmt::While { .. } | Stmt::Fail(..) => true,
                    Stmt::Stop => false,
                });
            });
        }
        let mut safe: Vec<usize> = (0..unsettled.len()).filter(|&index| unsettled[index] == 0).collect();
        while let Some(routine) = safe.pop() {
            for &caller in &callers[routine] {
                unsettled[caller] -= 1;
                safe.extend((unsettled[caller] == 0).then_some(caller));
            }
        }
        unsettled.into_iter().map(|count| count > 0).collect()
    }

    fn under(&self, test: &Expr, mut effect: Effect) -> Effect {
        if effect.is_outward {
            test.each_read(|slot| effect.leak = effect.leak.or(self.inner.get(&slot).copied()));
        }
        effect
    }

    fn block(&mut self, block: &[Stmt]) -> Effect {
        const OUTWARD: Effect = Effect { is_outward: true, leak: None };
        let (mut whole, mut carried) = (Effect::default(), None);
        for statement in block {
            let mut effect = match statement {
                Stmt::Set(slot, value) if Self::is_scratch(self.game, *slot) => {
                    carried = self.under(value, OUTWARD).leak;
                    Effect::default()
                }
                Stmt::Set(slot, _) if self.inner.contains(slot) || self.game.audio.chosen == Some(*slot) => {
                    Effect::default()
                }
                Stmt::Set(_, value) => self.under(value, OUTWARD),
                // A gate that opens keeps every later arm from running.
                Stmt::First(arms) => arms.iter().rev().fold(Effect::default(), |later, arm| {
                    let effect = self.block(&arm.then).and(later);
                    self.under(&arm.gate.when, effect)
                }),
                Stmt::Pick(_, choices) => {
                    let any = choices.iter().fold(Effect::default(), |any, choice| any.and(self.block(&choice.then)));
                    choices.iter().fold(any, |effect, choice| self.under(&choice.when, effect))
                }
                Stmt::While { test, body, .. } => {
                    let effect = self.block(body);
                    self.under(test, effect)
                }
                Stmt::Call(routine) | Stmt::Goto(routine) => self.routine(*routine),
                Stmt::Signal(signal, _) if self.game.signal(*signal).topic == Topic::Event && !self.is_own(*signal) => {
                    OUTWARD
                }
                Stmt::Signal(..) | Stmt::Say(_) => Effect::default(),
                Stmt::Stop | Stmt::Fail(..) => OUTWARD,
            };
            effect.leak = effect.leak.or(carried.filter(|_| effect.is_outward));
            whole = whole.and(effect);
        }
        whole
    }

    /// A number that an effect works with, and then clears.
    pub fn is_scratch(game: &Game, slot: SlotId) -> bool {
        matches!(&game.slot(slot).keep, Keep::Derived(Expr::Const(crate::Value::Number(_))))
    }

    /// Whether this signals an event whose mark is in the set.
    fn is_own(&self, signal: crate::SignalId) -> bool {
        let is_marked = |holds: &Expr| matches!(holds, Expr::Slot(slot) if self.inner.contains(slot));
        self.game.goals.iter().any(|goal| goal.signal == Some(signal) && is_marked(&goal.holds))
    }

    fn routine(&mut self, routine: RoutineId) -> Effect {
        if let Some(known) = self.routines.get(&routine) {
            return *known;
        }
        // A routine that calls itself, or lies too deep, is taken at its worst.
        let worst = Effect { is_outward: true, leak: None };
        if self.depth > crate::limits::CALL_DEPTH {
            return Effect { leak: self.inner.first().copied(), ..worst };
        }
        self.routines.insert(routine, worst);
        self.depth += 1;
        let effect = self.block(&self.game.routine(routine).body);
        self.depth -= 1;
        self.routines.insert(routine, effect);
        effect
    }
}
