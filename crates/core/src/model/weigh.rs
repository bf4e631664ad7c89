//! Decides how far a summary can be trusted.

use std::collections::BTreeSet;

use super::{Action, Model};
use crate::{
    Game, SlotId,
    rules::{Expr, Flow},
};

impl Model {
    /// Finds out whether the rest of the game depends on what a summary leaves out. A side matter that does, such as a
    /// keepsake which its treasure buys, is left out with it.
    pub(super) fn weigh(&mut self, game: &Game, blur: usize) {
        let is_vital = |slot: &SlotId| {
            [Some(Game::ENDING), game.place].contains(&Some(*slot)) || game.pursuits.iter().any(|one| one.slot == *slot)
        };
        let mut slots = self.blurs[blur].slots.clone();
        let first = self.dependent(game, &slots, |_| true).map(|(slot, action)| (slot, action.span));
        let unsupported = loop {
            let Some((_, action)) = self.dependent(game, &slots, |_| true) else { break None };
            let written = [&action.body, &*action.tail].map(|block| Flow::writes(game, block));
            let more: Vec<SlotId> = written
                .into_iter()
                .flatten()
                .filter(|&slot| !slots.contains(&slot) && !Flow::is_scratch(game, slot))
                .collect();
            if more.is_empty() || more.iter().any(is_vital) {
                break first;
            }
            slots.extend(more);
        };
        let mut doomed = None;
        for (doom, span) in &game.doomed {
            doom.each_read(|slot| doomed = doomed.or(slots.contains(&slot).then_some((slot, *span))));
        }
        let doubted = self.dependent(game, &self.blurs[blur].rough, |action| !action.is_rough());
        let (doubted, name) = (doubted.map(|(slot, action)| (slot, action.span)), &self.blurs[blur].name);
        let reason = |(slot, span)| {
            let (place, key) = (game.sources.mention(span), &game.slot(slot).key);
            format!("the rule at {place} depends on `{key}`, which {name} changes in ways that are summarised")
        };
        self.unsupported.extend(unsupported.or(doomed).map(reason));
        self.doubts.extend(doubted.map(reason));
        if !self.countdown.is_empty() {
            self.unsupported.push(format!("a timed variable counts the turns spent in {name}, which are summarised"));
        }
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
