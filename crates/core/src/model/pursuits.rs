//! The actions of conversations, shops and other activities that are kept in slots.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use talewright_content::Span;

use super::{Action, Model};
use crate::{
    Deed, Game, Pursuit, Reader, SlotId,
    rules::{Block, Expr, Flow},
};

/// An activity's slot, and one of its values.
type Stage = (SlotId, u32);

impl Model {
    /// The guard, and that none of these activities is under way.
    pub(super) fn undistracted(&self, guard: Expr, by: &[Pursuit]) -> Expr {
        let own = match guard {
            _ if by.is_empty() => return guard,
            Expr::All(parts) => parts,
            other => vec![other],
        };
        Expr::all(own.into_iter().chain(by.iter().map(|pursuit| Expr::is(pursuit.slot, 0))))
    }

    /// Holds when no activity outranks the one in this slot.
    pub fn attends_to(&self, slot: SlotId) -> Expr {
        let higher = self.pursuits.iter().take_while(|pursuit| pursuit.slot != slot).count();
        self.undistracted(Expr::TRUE, &self.pursuits[..higher])
    }

    /// Adds a command that takes no time, and works while an activity's slot holds a value. The places where it can
    /// be given are worked out from the actions that lead to it.
    pub fn add_within(&mut self, stage: Stage, deed: Deed, guard: Expr, body: Block, span: Span) {
        self.size += 10 + body.len();
        self.actions.push(Action {
            command: self.command(deed),
            is_summary: false,
            within: Some(stage),
            places: Arc::default(),
            guard: Expr::all([Expr::is(stage.0, stage.1), guard, self.attends_to(stage.0)]),
            tail: self.nothing.clone(),
            body,
            span,
        });
    }

    /// Has something more happen at the very end of an action.
    pub fn append(&mut self, action: usize, sequel: Block) {
        self.size += sequel.len();
        let action = &mut self.actions[action];
        let tail = std::mem::replace(&mut action.tail, self.nothing.clone());
        action.body.extend(tail.iter().cloned().chain(sequel));
    }

    pub(super) fn locate_pursuits(&mut self, game: &Game, starts: &[Reader<'_>]) {
        let Some(here) = game.place.filter(|_| !self.pursuits.is_empty()) else { return };
        let is_wanted = |slot| slot == here || self.pursuits.iter().any(|pursuit| pursuit.slot == slot);
        let crate::SlotKind::Named(all_places) = &game.slot(here).kind else { return };
        let mut found: BTreeMap<Stage, BTreeSet<u32>> = BTreeMap::new();
        let mut leads: BTreeMap<Stage, BTreeSet<Stage>> = BTreeMap::new();
        let mut moves: BTreeMap<Stage, BTreeSet<u32>> = BTreeMap::new();
        // An activity that moves the player moves whichever one lies under it too.
        let (lowest, mut strays) = (self.pursuits.last().map(|pursuit| pursuit.slot), BTreeSet::new());
        for action in &self.actions {
            let assigned = [&action.body, &*action.tail].map(|block| Flow::assigned(game, block, is_wanted));
            let (moved, opened): (Vec<_>, Vec<_>) = assigned.into_iter().flatten().partition(|set| set.0 == here);
            let every = |place: Option<u32>| place.map_or(0..all_places.len() as u32, |place| place..place + 1);
            let moved: BTreeSet<u32> = moved.into_iter().flat_map(|(_, place)| every(place)).collect();
            let opened =
                opened.into_iter().filter_map(|(slot, value)| Some((slot, value.filter(|&value| value != 0)?)));
            for stage in opened {
                match action.within {
                    None => found.entry(stage).or_default().extend(action.places.iter().chain(&moved)),
                    Some(from) => _ = leads.entry(from).or_default().insert(stage),
                }
            }
            if let Some(stage) = action.within {
                strays.extend(moved.iter().filter(|_| Some(stage.0) != lowest));
                moves.entry(stage).or_default().extend(moved);
            }
        }
        for (start, pursuit) in
            starts.iter().flat_map(|start| self.pursuits.iter().map(move |pursuit| (start, pursuit)))
        {
            found.entry((pursuit.slot, start.get(pursuit.slot).index())).or_default().insert(start.get(here).index());
        }
        let mut changed: BTreeSet<Stage> = found.keys().copied().collect();
        while let Some(from) = changed.pop_first() {
            let places = found.entry(from).or_default();
            places.extend(&strays);
            let mut onward = places.clone();
            onward.extend(moves.get(&from).into_iter().flatten());
            for &to in leads.get(&from).into_iter().flatten() {
                let places = found.entry(to).or_default();
                if !onward.is_subset(places) {
                    places.extend(&onward);
                    changed.insert(to);
                }
            }
        }
        self.actions.retain_mut(|action| {
            let Some(stage) = action.within else { return true };
            action.places = found.get(&stage).into_iter().flatten().copied().collect();
            !action.places.is_empty()
        });
    }
}
