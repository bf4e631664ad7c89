//! Decides how far a summary can be trusted.

use std::collections::BTreeSet;

use super::{Action, Blur, Model};
use crate::{
    Game, SlotId,
    rules::{Expr, Flow, Stmt},
};

impl Model {
    /// Adds a doubt about what a player can do within a summary.
    pub fn doubt(&mut self, blur: usize, reason: String) {
        let Blur { liberties, licences, .. } = &mut self.blurs[blur];
        liberties.append(licences);
        self.doubt_count(blur, reason);
    }

    /// Adds a doubt that is only about the values at which a summary's own system can leave its `rough` slots.
    #[doc(hidden)]
    pub fn doubt_count(&mut self, blur: usize, reason: String) {
        self.covered += usize::from(!self.blurs[blur].liberties.is_empty());
        self.doubts.push(reason);
    }

    /// The model of a player who has every liberty, if those leave no doubt.
    pub fn at_its_most_generous(&self) -> Option<Self> {
        let mut generous = Some(self).filter(|own| own.covered == own.doubts.len())?.clone();
        generous.actions.extend(self.blurs.iter().flat_map(|blur| blur.liberties.iter().cloned()));
        Some(generous)
    }

    /// Has a summary leave out all that these effects change, since they can run within it.
    pub fn blur_effects(&mut self, game: &Game, blur: usize, effects: &[Stmt], what: &str) {
        let written = Flow::writes(game, effects);
        if !written.is_disjoint(&self.blurs[blur].rough) {
            self.doubt(blur, format!("{what} changes what {} counts", self.blurs[blur].name));
        }
        let blur = &mut self.blurs[blur];
        if game.place.into_iter().chain([Game::ENDING]).any(|slot| written.contains(&slot)) {
            self.unsupported.push(format!("{what} can move the player or end the game within {}", blur.name));
        }

        let is_kept = |slot: &&SlotId| !matches!(game.slot(**slot).keep, crate::Keep::Derived(_));
        blur.slots.extend(Vec::from_iter(written.difference(&blur.rough).filter(is_kept)));
    }

    /// A summary takes its endings to be final, so a player who is let off one can do more than it says.
    pub(super) fn blur_reprieves(&mut self, game: &Game, blur: usize) {
        for id in self.blurs[blur].endings.clone() {
            if let Some(&routine) = game.reprieves.get(&id) {
                self.blur_effects(game, blur, &[Stmt::Call(routine)], &format!("the reprieve from `{id}`"));
                self.doubt(blur, format!("a player is let off `{id}` in {}", self.blurs[blur].name));
            }
        }
    }

    /// Adds to these slots each side matter that depends on them, such as a keepsake which a maze's treasure buys. Says
    /// whether that could be done, and else stops where the player's way or an ending depends on them.
    #[doc(hidden)]
    pub fn confine(&self, game: &Game, slots: &mut BTreeSet<SlotId>) -> bool {
        let is_vital = |slot: &SlotId| {
            [Some(Game::ENDING), game.place].contains(&Some(*slot)) || game.pursuits.iter().any(|one| one.slot == *slot)
        };
        while let Some((_, action)) = self.dependent(game, slots, |_| true) {
            let written = [&action.body, &*action.tail].map(|block| Flow::writes(game, block));
            let is_new = |slot: &SlotId| !slots.contains(slot) && !Flow::is_scratch(game, *slot);
            let more: Vec<SlotId> = written.into_iter().flatten().filter(is_new).collect();
            if more.is_empty() || more.iter().any(is_vital) {
                return false;
            }
            slots.extend(more);
        }
        true
    }

    /// Finds out whether the rest of the game depends on what a summary leaves out.
    pub(super) fn weigh(&mut self, game: &Game, blur: usize) {
        let mut slots = self.blurs[blur].slots.clone();
        let first = self.dependent(game, &slots, |_| true).map(|(slot, action)| (slot, action.span));
        let unsupported = first.filter(|_| !self.confine(game, &mut slots));
        let mut doomed = None;
        for (doom, span) in &game.doomed {
            doom.each_read(|slot| doomed = doomed.or(slots.contains(&slot).then_some((slot, *span))));
        }
        let doubted = self.dependent(game, &self.blurs[blur].rough, |action| !action.is_rough());
        let (doubted, name) = (doubted.map(|(slot, action)| (slot, action.span)), &self.blurs[blur].name);
        let reason = |(slot, span)| {
            let (place, key) = (game.sources.mention(span), &game.slot(slot).key);
            let id = key.split('/').next().and_then(|head| head.rsplit(':').next()).unwrap_or_default();
            let sign = if key.starts_with("var:") { "$" } else { "" };
            format!("the rule at {place} depends on `{sign}{id}`, which {name} changes in ways that are summarised")
        };
        self.unsupported.extend(unsupported.or(doomed).map(reason));
        let doubted = doubted.map(reason);
        if !self.countdown.is_empty() {
            self.unsupported.push(format!("a timed variable counts the turns spent in {name}, which are summarised"));
        }
        doubted.into_iter().for_each(|reason| self.doubt_count(blur, reason));
        self.blurs[blur].slots = slots;
    }

    /// An action by which something outside these slots depends on one of them, and that one.
    fn dependent(
        &self,
        game: &Game,
        slots: &BTreeSet<SlotId>,
        is_counted: impl Fn(&Action) -> bool,
    ) -> Option<(SlotId, &Action)> {
        let mut flow = Flow::new(game, slots);
        self.actions.iter().filter(|action| is_counted(action)).find_map(|action| {
            Some((flow.leak(&action.guard, &action.body).or_else(|| flow.leak(&Expr::TRUE, &action.tail))?, action))
        })
    }
}
