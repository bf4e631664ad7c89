//! Fights a party against encounters many times over, by the rules that play has.

mod figures;
mod lineup;
mod run;
mod targets;

pub use figures::{Estimate, FightFigures, Figures, Tally};
pub use lineup::Troupe;
use talewright_core::Game;
pub(crate) use targets::Trials;
pub use targets::{Bound, Target};

use crate::{Campaign, book::Troop};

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

    /// Each word is an encounter, enemies with `+` between them, or `rest`.
    pub fn route(self, words: &[&str]) -> Result<Route, String> {
        targets::route(&self.campaign.book, words.iter().copied()).map_err(|(_, message)| message)
    }
}
