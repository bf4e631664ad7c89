//! Reads the prover's model of a game for its shape: where a player can go, and what each gain needs.

use std::collections::{BTreeMap, BTreeSet};

use talewright_core::{
    Action, Game, Model, SlotId, Topic, Value,
    rules::{Binary, Expr, RoutineId, Stmt, Unary},
};
use talewright_kit::Nouns;

/// A move that can be made from more places than this is a rule of the game, such as dying, and no exit.
const MOST_ORIGINS: usize = 3;
const MOST_STEPS: usize = 3_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    Item(u32),
    /// By the position of its goal.
    Event(usize),
    /// A variable, or any stage of a quest.
    Value(SlotId),
    Stage(SlotId, u32),
}

pub type Needs = BTreeSet<Fact>;

/// A place, and perhaps a region of it or a point in a conversation.
pub type Spot = (u32, Option<(SlotId, u32)>);

#[derive(Default)]
pub struct Trace {
    pub moves: BTreeMap<(Spot, Spot), Needs>,
    /// By what is gained, the routine that brings it about, and where. It is `None` if that can be nearly anywhere.
    pub gains: BTreeMap<(Fact, Option<RoutineId>, Option<Spot>), Needs>,
}

/// What is known at one point of an action.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Footing {
    /// Empty if there are many.
    places: Vec<u32>,
    part: Option<(SlotId, u32)>,
    needs: Needs,
    routine: Option<RoutineId>,
}

struct Tracer<'a> {
    game: &'a Game,
    nouns: &'a Nouns,
    model: &'a Model,
    facts: BTreeMap<SlotId, Fact>,
    events: BTreeMap<talewright_core::SignalId, usize>,
    /// What each call has led to.
    calls: BTreeMap<(RoutineId, Footing), Footing>,
    steps: usize,
    depth: u32,
    trace: Trace,
}

/// What every way to something needs.
fn narrow<K: Ord>(all: &mut BTreeMap<K, Needs>, key: K, needs: &Needs) {
    all.entry(key).and_modify(|known| known.retain(|fact| needs.contains(fact))).or_insert_with(|| needs.clone());
}

impl Trace {
    pub fn of(game: &Game, nouns: &Nouns, model: &Model) -> Self {
        let (mut facts, mut events) = (BTreeMap::new(), BTreeMap::new());
        for scope in [talewright_core::Scope::Character, talewright_core::Scope::Zone, talewright_core::Scope::Realm] {
            let is_named = |key: &str| (key.starts_with("var:") || key.starts_with("quest:")) && !key.contains('/');
            facts.extend(
                game.slots(scope).filter(|(_, def)| is_named(&def.key)).map(|(slot, _)| (slot, Fact::Value(slot))),
            );
        }
        nouns
            .items
            .indices()
            .for_each(|item| nouns.items.has(item).each_read(|slot| _ = facts.insert(slot, Fact::Item(item))));
        for (at, goal) in game.goals.iter().enumerate().filter(|(_, goal)| goal.list == "events") {
            goal.holds.each_read(|slot| _ = facts.insert(slot, Fact::Event(at)));
            events.extend(goal.signal.map(|signal| (signal, at)));
        }
        let mut tracer = Tracer {
            game,
            nouns,
            model,
            facts,
            events,
            calls: BTreeMap::new(),
            steps: 0,
            depth: 0,
            trace: Self::default(),
        };
        for item in nouns.items.indices() {
            let found = nouns
                .items
                .get(item)
                .found
                .iter()
                .map(|&place| ((Fact::Item(item), None, Some((place, None))), Needs::new()));
            tracer.trace.gains.extend(found);
        }
        model.actions.iter().for_each(|action| tracer.action(action));
        tracer.trace
    }
}

impl Tracer<'_> {
    fn is_pursuit(&self, slot: SlotId) -> bool {
        self.game.pursuits.iter().any(|pursuit| pursuit.slot == slot)
    }

    fn is_quest(&self, slot: SlotId) -> bool {
        self.facts.contains_key(&slot) && self.game.slot(slot).key.starts_with("quest:")
    }

    fn action(&mut self, action: &Action) {
        let places = if action.places.len() > MOST_ORIGINS { Vec::new() } else { action.places.to_vec() };
        let mut footing = Footing { places, part: None, needs: Needs::new(), routine: None };
        self.require(&action.guard, true, &mut footing);
        footing.part = action.within.or(footing.part);
        self.block(&action.body, &mut footing);
    }

    /// Takes in that a condition holds, or with `holds` false that it does not.
    fn require(&self, condition: &Expr, holds: bool, footing: &mut Footing) {
        match condition {
            Expr::Unary(Unary::Not, inner, _) => self.require(inner, !holds, footing),
            Expr::All(parts) if holds => parts.iter().for_each(|part| self.require(part, true, footing)),
            Expr::Any(parts) if !holds || parts.len() == 1 => {
                parts.iter().for_each(|part| self.require(part, holds, footing))
            }
            Expr::All(_) | Expr::Any(_) => {}
            Expr::Among(slot, values) if holds && *slot == self.nouns.places.here && values.len() <= MOST_ORIGINS => {
                let common = Vec::from_iter(footing.places.iter().copied().filter(|place| values.contains(place)));
                if common.is_empty() && !footing.places.is_empty() {
                    // Something that this has not followed has moved the player.
                    (footing.part, footing.needs) = (None, Needs::new());
                }
                footing.places = if common.is_empty() { values.to_vec() } else { common };
            }
            Expr::Among(slot, values) if holds && values.len() == 1 && self.model.whereabouts.contains(slot) => {
                footing.part = Some((*slot, values[0]));
            }
            Expr::Among(slot, values) if holds && self.is_pursuit(*slot) && values.len() == 1 && values[0] > 0 => {
                footing.part = Some((*slot, values[0]));
            }
            Expr::Among(slot, values) if self.is_quest(*slot) => {
                let first = values.iter().min().filter(|&&first| holds && first > 0);
                footing.needs.extend(first.map(|&first| Fact::Stage(*slot, first)));
            }
            _ => {
                let is_ceiling =
                    matches!(condition, Expr::Binary(Binary::Less | Binary::LessOrEqual | Binary::NotEqual, ..));
                condition.each_read(|slot| {
                    let is_meant = match (self.facts.get(&slot), condition) {
                        (Some(Fact::Item(item)), Expr::Among(..)) => *condition == self.nouns.items.has(*item),
                        (_, Expr::Among(_, values)) => !values.contains(&self.game.slot(slot).initial.index()),
                        (_, Expr::Binary(Binary::Equal, sides, _)) => {
                            sides[1].as_constant() != Some(&self.game.slot(slot).initial)
                        }
                        _ => true,
                    };
                    footing.needs.extend(self.facts.get(&slot).filter(|_| is_meant && holds != is_ceiling));
                });
            }
        }
    }

    fn gain(&mut self, fact: Fact, footing: &Footing) {
        let spots = footing.places.iter().map(|&place| Some((place, footing.part)));
        let needs = footing.needs.iter().copied().filter(|need| *need != fact).collect();
        for spot in spots.chain(footing.places.is_empty().then_some(None)) {
            narrow(
                &mut self.trace.gains,
                (fact, footing.routine.filter(|_| !matches!(fact, Fact::Event(_))), spot),
                &needs,
            );
        }
    }

    fn go(&mut self, place: Option<u32>, part: Option<(SlotId, u32)>, footing: &mut Footing) {
        for &from in &footing.places {
            narrow(&mut self.trace.moves, ((from, footing.part), (place.unwrap_or(from), part)), &footing.needs);
        }
        footing.places = place.map_or(std::mem::take(&mut footing.places), |place| vec![place]);
        footing.part = part;
        footing.needs.retain(|need| place.is_none() || matches!(need, Fact::Event(_)) && footing.routine.is_some());
    }

    fn assign(&mut self, slot: SlotId, value: &Expr, footing: &mut Footing) {
        let (constant, places) = (value.as_constant(), &self.nouns.places);
        let is_part = self.model.whereabouts.contains(&slot) || self.is_pursuit(slot);
        match (constant.map(Value::index), self.facts.get(&slot).copied()) {
            (Some(place), _) if slot == places.here => self.go(Some(place), None, footing),
            (Some(part @ 1..), _) if is_part => self.go(None, Some((slot, part)), footing),
            (Some(place), Some(Fact::Item(item)))
                if self.nouns.items.get(item).is_unique() && place < places.count() =>
            {
                self.gain(Fact::Item(item), footing)
            }
            (Some(stage), _) if self.is_quest(slot) => self.gain(Fact::Stage(slot, stage), footing),
            (_, Some(fact @ Fact::Value(_))) if constant != Some(&self.game.slot(slot).initial) => {
                self.gain(fact, footing)
            }
            _ => {}
        }
    }

    fn block(&mut self, block: &[Stmt], footing: &mut Footing) {
        for (at, statement) in block.iter().enumerate() {
            self.steps += 1;
            match statement {
                _ if self.steps > MOST_STEPS => return,
                // Every conversation holds one and the same value while its lines run, which would join them all.
                Stmt::Set(slot, _) if self.is_pursuit(*slot) && matches!(block.get(at + 1), Some(Stmt::Call(_))) => {}
                Stmt::Set(slot, value) => self.assign(*slot, value, footing),
                Stmt::First(arms) => self.branches(arms.iter().map(|arm| (&arm.gate.when, &arm.then[..])), footing),
                Stmt::Pick(_, choices) => {
                    self.branches(choices.iter().map(|choice| (&choice.when, &choice.then[..])), footing)
                }
                Stmt::While { test, body, .. } => self.branches([(test, &body[..])].into_iter(), footing),
                Stmt::Call(routine) | Stmt::Goto(routine) => self.call(*routine, footing),
                Stmt::Signal(signal, _) if let Some(&event) = self.events.get(signal) => {
                    self.gain(Fact::Event(event), footing);
                    footing.needs = Needs::from([Fact::Event(event)]);
                }
                Stmt::Signal(signal, amount) if self.game.signal(*signal).topic == Topic::Received => {
                    let is_loss = matches!(amount, Expr::Unary(Unary::Negate, ..))
                        || amount.as_constant().is_some_and(|amount| amount.number() < 0.0);
                    let item = self.game.stocks.get_index_of(&*self.game.signal(*signal).name);
                    let item = item
                        .and_then(|at| self.nouns.items.find(&self.game.stocks[at].id, |_| true))
                        .filter(|_| !is_loss);
                    item.into_iter().for_each(|item| self.gain(Fact::Item(item), footing));
                }
                _ => {}
            }
        }
    }

    fn branches<'b>(&mut self, branches: impl Iterator<Item = (&'b Expr, &'b [Stmt])>, footing: &Footing) {
        for (condition, block) in branches {
            let mut inner = footing.clone();
            self.require(condition, true, &mut inner);
            self.block(block, &mut inner);
        }
    }

    fn call(&mut self, routine: RoutineId, footing: &mut Footing) {
        let key = (routine, Footing { routine: Some(routine), ..footing.clone() });
        if !self.calls.contains_key(&key) && self.depth < talewright_core::limits::CALL_DEPTH {
            let mut inner = key.1.clone();
            self.calls.insert(key.clone(), inner.clone());
            self.depth += 1;
            self.block(&self.game.routine(routine).body, &mut inner);
            self.depth -= 1;
            self.calls.insert(key.clone(), inner);
        }
        if let Some(after) = self.calls.get(&key) {
            (footing.places, footing.part) = (after.places.clone(), after.part);
        }
    }
}
