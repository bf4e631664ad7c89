//! Lowers commands, with the events that follow them, to guarded actions for the prover. Nothing is summarised.

use std::{collections::BTreeSet, sync::Arc};

use talewright_content::Span;
use talewright_core::{
    Deed, Game, Model,
    rules::{Expr, Stmt},
};

use super::{Plot, Trigger, declare::first_and_background, events::Candidate, verbs::Move};

/// Adds one system's commands to a model. Each is given as it is to [`Plot::play`].
pub struct Lowering<'a> {
    plot: &'a Plot,
    pub model: &'a mut Model,
    /// Of the places where the system's commands work: those with no `turn` event of their own, where a command's turn
    /// is the same, and the rest.
    plain: Arc<[u32]>,
    eventful: Vec<u32>,
}

/// A command, before its events are added.
struct Outline<'a> {
    deed: Deed,
    trigger: Trigger,
    direct: &'a [Stmt],
    guard: &'a Expr,
    span: Span,
}

impl Plot {
    pub fn lowering<'a>(&'a self, model: &'a mut Model, places: impl Iterator<Item = u32>) -> Lowering<'a> {
        let (plain, eventful) = places.partition(|&place| self.events.on_turn.at(place)[0].is_empty());
        model.end_turns_with(&self.aftermath);
        Lowering { plot: self, model, plain: Vec::into(plain), eventful }
    }
}

pub(super) fn own_verbs(plot: &Plot, game: &Game, model: &mut Model) {
    let (places, items) = (&plot.nouns.places, &plot.nouns.items);
    let mut lowering = plot.lowering(model, 0..places.count());
    let real_time = (0..places.count()).filter(|&place| game.is_real_time(place)).collect();
    for item in items.indices() {
        let (def, thing) = (items.get(item), &plot.things[item as usize]);
        if def.is_droppable {
            let (deed, guard) = (Move::Drop(item).into(), items.has(item));
            let outline =
                Outline { deed, trigger: Trigger::Other, direct: &thing.drop, guard: &guard, span: def.naming.span };
            lowering.add_except(&outline, &real_time);
        }
        lowering.add_command(Move::Use(item, None), thing.usable.as_deref(), &items.has(item), def.naming.span);
    }
    for &(item, partner) in plot.events.on_use.keys() {
        if let Some(partner) = partner {
            let holds_both = Expr::all([items.has(item), items.has(partner)]);
            lowering.add_command(Move::Use(item, Some(partner)), None, &holds_both, items.get(item).naming.span);
        }
    }
    for (action, index) in plot.actions.iter().zip(0..) {
        lowering.add_command(Move::Do(index), action.at.as_deref(), &action.when, action.naming.span);
    }
    lowering.add_anywhere(Move::Wait.into(), &[], &Expr::TRUE, places.get(places.start).naming.span);
}

impl<'a> Lowering<'a> {
    /// A command that walks from one place into another.
    pub fn add_arrival(&mut self, deed: Deed, [from, to]: [u32; 2], direct: &[Stmt], guard: &Expr, span: Span) {
        let outline = Outline { deed, trigger: Trigger::Arrival, direct, guard, span };
        self.add(&outline, [from].into(), self.plot.candidates_after(Trigger::Arrival, to));
    }

    /// A command that works in all the system's places, and leaves the player there.
    pub fn add_anywhere(&mut self, deed: Deed, direct: &[Stmt], guard: &Expr, span: Span) {
        self.add_except(&Outline { deed, trigger: Trigger::Other, direct, guard, span }, &BTreeSet::new());
    }

    /// A command that may leave the player anywhere, so every `turn` event is tried and its own gate decides.
    pub fn add_leap(&mut self, deed: Deed, places: Arc<[u32]>, direct: &[Stmt], guard: &Expr, span: Span) {
        let index = &self.plot.events.on_turn;
        let mut candidates: Vec<&Candidate> =
            index.by_place.iter().flatten().chain(&index.anywhere).map(|c| &**c).collect();
        candidates.sort_by_key(|candidate| candidate.order);
        candidates.dedup_by_key(|candidate| candidate.order);
        self.add(&Outline { deed, trigger: Trigger::Other, direct, guard, span }, places, candidates.into_iter());
    }

    fn add(&mut self, outline: &Outline<'_>, places: Arc<[u32]>, candidates: impl Iterator<Item = &'a Candidate>) {
        if !self.model.is_full() {
            let (events, arrivals) = (first_and_background(candidates), &self.plot.arrivals);
            let body = [outline.direct, &events[..1], arrivals, &events[1..], arrivals].concat();
            self.model.add(outline.deed.clone(), places, outline.guard.clone(), body, outline.span);
        }
    }

    /// `places` all have the same events for this command, so the first stands for them.
    fn add_at(&mut self, outline: &Outline<'_>, places: Arc<[u32]>) {
        let Some(&place) = places.first() else { return };
        let is_here =
            move |candidate: &&Candidate| candidate.at.as_ref().is_none_or(|at| at.binary_search(&place).is_ok());
        self.add(outline, places, self.plot.candidates_after(outline.trigger, place).filter(is_here));
    }

    fn add_except(&mut self, outline: &Outline<'_>, except: &BTreeSet<u32>) {
        let others =
            |places: &[u32]| -> Arc<[u32]> { places.iter().copied().filter(|place| !except.contains(place)).collect() };
        self.add_at(outline, if except.is_empty() { self.plain.clone() } else { others(&self.plain) });
        for &place in others(&self.eventful).iter() {
            self.add_at(outline, [place].into());
        }
    }

    /// Adds `use` or `do` wherever it can differ from `wait`, which is within `possible`.
    fn add_command(&mut self, chosen: Move, possible: Option<&[u32]>, guard: &Expr, span: Span) {
        let (trigger, direct) = self.plot.outline(&chosen);
        let (outline, events) =
            (Outline { deed: chosen.into(), trigger, direct, guard, span }, self.plot.commanded(trigger));
        let acts_anywhere = !direct.is_empty() || events.iter().any(|event| event.at.is_none());
        let mut places: BTreeSet<u32> =
            events.iter().flat_map(|event| event.at.iter().flat_map(|at| at.iter().copied())).collect();
        match possible {
            Some(possible) if acts_anywhere => places = possible.iter().copied().collect(),
            None if acts_anywhere => self.add_except(&outline, &places),
            _ => {}
        }
        for place in places {
            self.add_at(&outline, [place].into());
        }
    }
}
