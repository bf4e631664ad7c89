//! Fights a party against encounters many times over, by the rules that play has.

mod figures;
mod lineup;
mod run;
mod targets;

pub use figures::{Estimate, FightFigures, Figures, Tally};
pub use lineup::Troupe;
use talewright_content::Problem;
use talewright_core::Game;
pub(crate) use targets::Trials;
pub use targets::{Bound, Target};

use crate::{Campaign, book::Troop, fight::Verdict};

/// How a simulated player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Policy {
    /// Picks at random among Fight and the skills that can be used, at any target. Never guards, and uses no item.
    Careless,
    /// Weighs every order by what it spares the party, and heeds warnings.
    Careful,
}

impl Policy {
    pub const ALL: [Self; 2] = [Self::Careless, Self::Careful];

    pub fn name(self) -> &'static str {
        ["careless", "careful"][self as usize]
    }
}

/// One step of a run.
#[derive(Clone)]
enum Leg {
    Fight(Troop),
    Rest,
}

/// The fights of a run, and the rests between them.
#[derive(Clone)]
pub struct Route(Vec<Leg>);

impl Route {
    /// The most fights and rests in one.
    const LONGEST: usize = 100;

    /// The id of each fight.
    pub fn fights(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|leg| if let Leg::Fight(troop) = leg { Some(&*troop.naming.id) } else { None })
    }

    /// Such as "bats, rest, troll".
    pub fn label(&self) -> String {
        let legs = self.0.iter().map(|leg| if let Leg::Fight(troop) = leg { &*troop.naming.id } else { "rest" });
        legs.collect::<Vec<_>>().join(", ")
    }
}

/// A party, a route and a way of playing.
#[derive(Clone)]
pub struct Trial {
    pub party: Troupe,
    pub route: Route,
    pub policy: Policy,
    pub is_timed: bool,
}

/// A game's simulator.
#[derive(Clone, Copy)]
pub struct Simulator<'a> {
    game: &'a Game,
    campaign: &'a Campaign,
}

impl<'a> Simulator<'a> {
    /// `None` if the game has no battles.
    pub fn of(game: &'a Game) -> Option<Self> {
        Some(Self { game, campaign: game.rules()? })
    }

    pub fn targets(self) -> &'a [Target] {
        &self.campaign.trials.targets
    }

    pub fn encounters(self) -> impl Iterator<Item = &'a str> {
        self.campaign.book.troops.iter().map(|troop| &*troop.naming.id)
    }

    pub fn classes(self) -> impl Iterator<Item = &'a str> {
        self.campaign.book.classes.iter().map(|class| &*class.naming.id)
    }

    /// Warns of each fight that a proof takes to be winnable, and that even the strongest party never wins.
    pub fn hopeless_fights(self) -> Vec<Problem> {
        const RUNS: u64 = 10;
        const FIGHTS_TRIED: usize = 200;
        let (book, members) = (&self.campaign.book, &self.campaign.party.members);
        let (level, size) = (*book.growth.levels().end(), book.growth.party.min(members.len()));
        let own = Vec::from_iter(members.iter().take(size).map(|member| &*member.naming.id));
        let items = Vec::from_iter(book.usable.iter().map(|(item, _)| &*self.campaign.items().get(*item).naming.id));
        let parties = [own].into_iter().chain(self.classes().take(8).map(|class| vec![class; size]));
        let parties = Vec::from_iter(parties.filter_map(|words| self.party(&words, Some(level), &items).ok()));
        let is_lost = |troop: &Troop, party: &Troupe| {
            let route = Route(vec![Leg::Fight(troop.clone())]);
            let trial = Trial { party: party.clone(), route, policy: Policy::Careful, is_timed: false };
            self.run(&trial, 1, 0..RUNS).is_ok_and(|tally| tally.figures().win_rate == 0.0)
        };
        // One that the story goes on from after a defeat may be meant to be lost.
        let fights = self.campaign.fixtures().iter().filter(|one| one.verdicts().all(|end| end != Verdict::Defeat));
        let troops = fights.take(FIGHTS_TRIED).map(|one| &one.troop);
        let warning = |troop: &Troop| {
            let message = format!(
                "no trial of `{}` was won, even at level {level}; the proof assumes that it can be",
                troop.naming.id
            );
            Problem::warning(troop.naming.span, message)
                .help("weaken it, or show with `sim --gear` that equipment wins it")
        };
        troops
            .filter(|troop| !parties.is_empty() && parties.iter().all(|party| is_lost(troop, party)))
            .map(warning)
            .collect()
    }

    /// Each word is an encounter, enemies with `+` between them, or `rest`.
    pub fn route(self, words: &[&str]) -> Result<Route, String> {
        targets::route(&self.campaign.book, words.iter().copied()).map_err(|(_, message)| message)
    }
}
