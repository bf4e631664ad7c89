//! Battles, the party and the Forge as a player meets them: their commands, panels and model.

mod arena;
mod bouts;
mod camp;
mod deeds;
mod fighting;
mod lower;
mod panels;
mod phrasing;

use std::sync::{Arc, OnceLock};

pub(crate) use bouts::{Fixture, Outcomes, Slots, Supplies};
use deeds::{Act, VERBS};
use talewright_core::{Deed, Game, Halt, Model, Reader, Refusal, Rules, Turn, Verb, View};
use talewright_kit::Plot;
use talewright_world::Items;

use crate::{
    book::Book,
    party::{Forge, Party},
    sim::Trials,
};

/// The activity of being in a battle.
pub(crate) const FIGHTING: &str = "fighting";

/// One game's battles and party, compiled.
pub struct Campaign {
    pub(crate) book: Book,
    pub(crate) party: Arc<Party>,
    pub(crate) forge: Forge,
    pub(crate) trials: Trials,
    pub(crate) plot: Arc<Plot>,
    pub(crate) slots: Slots,
    pub(crate) supplies: Supplies,
    /// Each way in which a battle can start.
    pub(crate) fixtures: Arc<OnceLock<Vec<Fixture>>>,
}

impl Campaign {
    pub(crate) fn items(&self) -> &Items {
        &self.plot.nouns.items
    }

    pub(crate) fn fixtures(&self) -> &[Fixture] {
        self.fixtures.get().map_or(&[], Vec::as_slice)
    }

    /// The position of the fight that is under way, and that fight.
    fn fixture(&self, now: &Reader<'_>) -> Option<(u32, &Fixture)> {
        let index = now.get(self.slots.bout).index().checked_sub(1)?;
        Some((index, self.fixtures().get(index as usize)?))
    }

    fn holds(&self, now: &Reader<'_>, item: u32) -> bool {
        self.items().held_now(now, item) > 0
    }
}

impl Rules for Campaign {
    fn verbs(&self) -> &[Verb] {
        &VERBS
    }

    fn uses(&self, verb: u8) -> bool {
        self.has_use_for(verb)
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        self.read(now, verb, words).map(Deed::from)
    }

    fn guess(&self, now: &Reader<'_>, words: &str) -> Option<Deed> {
        self.surmise(now, words).map(Deed::from)
    }

    fn spell(&self, deed: &Deed) -> String {
        self.write(&deed.into())
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        let all = match now.doing() {
            Some(FIGHTING) => self.battle_acts(now),
            Some(Forge::ACTIVITY) => self.forge_acts(now),
            None => self.camp_acts(now),
            Some(_) => Vec::new(),
        };
        all.into_iter().for_each(|act| found(act.into()));
    }

    fn search_candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.searched_acts(now).into_iter().for_each(|act| found(act.into()));
    }

    fn advise(&self, now: &Reader<'_>) -> Option<Deed> {
        self.advice(now).map(Deed::from)
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        match deed.into() {
            Act::Battle(tactic) => self.allow_in_battle(now, &self.battle(now)?, &tactic),
            Act::Camp(chore) => self.allow_chore(now, &chore),
            Act::Outcome(bout, verdict) => self.allow_outcome(now, bout, verdict),
            Act::Spend { skill, is_in_battle } => {
                Refusal::unless(now.test(&self.can_spend(skill, is_in_battle))?, "That cannot be used up now.")
            }
        }
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        turn.count_as_turn(false);
        match deed.into() {
            Act::Battle(tactic) => self.fight(turn, &tactic),
            Act::Camp(chore) => self.do_chore(turn, &chore),
            Act::Outcome(_, verdict) => self.settle(turn, verdict),
            Act::Spend { skill, .. } => turn.run(self.supplies.spending(skill)),
        }
    }

    fn after_deed(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.tell_of_levels(turn, false)
    }

    fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.resume(turn)
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        self.show(now, view);
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        self.add_actions(model);
    }

    #[cfg(not(target_family = "wasm"))]
    fn conclude(&self, game: &Game, starts: &[Reader<'_>], model: &mut Model) {
        self.weigh_summaries(game, starts, model);
    }
}
