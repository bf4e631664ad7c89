//! Lowers every command to guarded actions for the prover. Nothing is summarised.

use std::{collections::BTreeSet, sync::Arc};

use talewright_content::Span;
use talewright_core::{
    Model,
    rules::{Arm, Expr, Stmt},
};

use crate::{Adventure, events::Candidate, verbs::Move};

pub(crate) fn lower(adventure: &Adventure, model: &mut Model) {
    let (places, items, heroes) = (&adventure.nouns.places, &adventure.nouns.items, &adventure.nouns.heroes);
    let (plain, eventful) = (0..places.count()).partition(|&scene| adventure.events.on_turn.at(scene)[0].is_empty());
    model.end_turns_with(&adventure.aftermath);
    let mut lowering = Lowering { adventure, model, plain: Vec::into(plain), eventful };

    for (scene, from) in adventure.scenes.iter().zip(0..) {
        for (&to, open) in &scene.ways {
            let span = scene.exits.iter().find(|exit| exit.to == to).map_or(scene.naming.span, |exit| exit.naming.span);
            lowering.add(
                &Move::Go(to),
                [from].into(),
                open.clone(),
                adventure.candidates_after(&Move::Go(to), to),
                span,
            );
        }
    }
    for item in items.indices() {
        let (def, thing) = (items.get(item), &adventure.things[item as usize]);
        let can_take = Expr::all([items.lies_with(item, places.here), thing.has_room.clone()]);
        lowering.add_anywhere(&Move::Take(item), &BTreeSet::new(), &can_take, def.naming.span);
        if def.is_droppable {
            lowering.add_anywhere(&Move::Drop(item), &BTreeSet::new(), &items.has(item), def.naming.span);
        }
        lowering.add_command(&Move::Use(item, None), thing.usable.as_deref(), &items.has(item), def.naming.span);
    }
    for &(item, partner) in adventure.events.on_use.keys() {
        if let Some(partner) = partner {
            let holds_both = Expr::all([items.has(item), items.has(partner)]);
            lowering.add_command(&Move::Use(item, Some(partner)), None, &holds_both, items.get(item).naming.span);
        }
    }
    for (action, index) in adventure.actions.iter().zip(0..) {
        lowering.add_command(&Move::Do(index), action.at.as_deref(), &action.when, action.naming.span);
    }
    for (hero, index) in heroes.all.iter().zip(0..) {
        lowering.add_change_of_hero(index, hero.naming.span);
    }
    let start = adventure.scenes[places.start as usize].naming.span;
    lowering.add_anywhere(&Move::Wait, &BTreeSet::new(), &Expr::TRUE, start);
}

struct Lowering<'a> {
    adventure: &'a Adventure,
    model: &'a mut Model,
    /// The scenes with no `turn` event of their own, where a command's turn is the same, and the rest.
    plain: Arc<[u32]>,
    eventful: Vec<u32>,
}

impl<'a> Lowering<'a> {
    fn add(
        &mut self,
        chosen: &Move,
        places: Arc<[u32]>,
        guard: Expr,
        candidates: impl Iterator<Item = &'a Candidate>,
        span: Span,
    ) {
        if self.model.is_full() {
            return;
        }
        let adventure = self.adventure;
        let (background, main): (Vec<&Candidate>, _) = candidates.partition(|candidate| candidate.is_background());
        let mut body = adventure.direct_effects(chosen).to_vec();
        body.push(Stmt::First(main.iter().map(|candidate| candidate.arm.clone()).collect::<Vec<Arm>>()));
        body.extend_from_slice(&adventure.arrivals);
        body.extend(background.iter().map(|candidate| Stmt::First(vec![candidate.arm.clone()])));
        body.extend_from_slice(&adventure.arrivals);

        self.model.add(chosen.clone().into(), places, guard, body, span);
    }

    /// `places` all have the same events for this command, so the first stands for them.
    fn add_at(&mut self, chosen: &Move, places: Arc<[u32]>, guard: &Expr, span: Span) {
        let Some(&scene) = places.first() else { return };
        let is_here =
            move |candidate: &&Candidate| candidate.at.as_ref().is_none_or(|at| at.binary_search(&scene).is_ok());
        self.add(chosen, places, guard.clone(), self.adventure.candidates_after(chosen, scene).filter(is_here), span);
    }

    fn add_anywhere(&mut self, chosen: &Move, except: &BTreeSet<u32>, guard: &Expr, span: Span) {
        let others =
            |scenes: &[u32]| -> Arc<[u32]> { scenes.iter().copied().filter(|scene| !except.contains(scene)).collect() };
        self.add_at(chosen, if except.is_empty() { self.plain.clone() } else { others(&self.plain) }, guard, span);
        for &scene in others(&self.eventful).iter() {
            self.add_at(chosen, [scene].into(), guard, span);
        }
    }

    /// Adds `use` or `do` wherever it can differ from `wait`, which is within `possible`.
    fn add_command(&mut self, chosen: &Move, possible: Option<&[u32]>, guard: &Expr, span: Span) {
        let events = self.adventure.commanded(chosen);
        let acts_anywhere =
            !self.adventure.direct_effects(chosen).is_empty() || events.iter().any(|event| event.at.is_none());
        let mut scenes: BTreeSet<u32> =
            events.iter().flat_map(|event| event.at.iter().flat_map(|at| at.iter().copied())).collect();
        match possible {
            Some(possible) if acts_anywhere => scenes = possible.iter().copied().collect(),
            None if acts_anywhere => self.add_anywhere(chosen, &scenes, guard, span),
            _ => {}
        }
        for scene in scenes {
            self.add_at(chosen, [scene].into(), guard, span);
        }
    }

    /// The new hero may be anywhere, so every `turn` event is tried and its own gate decides.
    fn add_change_of_hero(&mut self, hero: u32, span: Span) {
        let (adventure, index) = (self.adventure, &self.adventure.events.on_turn);
        let mut candidates: Vec<&Candidate> =
            index.by_scene.iter().flatten().chain(&index.anywhere).map(|c| &**c).collect();
        candidates.sort_by_key(|candidate| candidate.order);
        candidates.dedup_by_key(|candidate| candidate.order);
        let guard = adventure.nouns.heroes.playing(hero).negated();
        self.add(&Move::Be(hero), (0..adventure.nouns.places.count()).collect(), guard, candidates.into_iter(), span);
    }
}
