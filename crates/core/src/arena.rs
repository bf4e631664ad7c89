//! A battle as faces show it.

use std::sync::Arc;

use serde::Serialize;

use crate::{Game, Menu};

/// A picture of some frames side by side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Strip {
    pub image: Arc<str>,
    pub frames: u32,
    /// Of one frame.
    pub size: [f64; 2],
}

/// A status that someone has.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Badge {
    pub id: String,
    pub name: String,
    pub icon: Option<Arc<str>>,
    pub stacks: u32,
    /// Absent if it lasts for the whole battle.
    pub rounds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Combatant {
    /// The same for the whole battle.
    pub key: u32,
    /// As it is typed.
    pub id: String,
    pub name: String,
    pub is_enemy: bool,
    pub is_summoned: bool,
    pub picture: Option<Strip>,
    /// How much there is, and the most.
    pub hp: [u32; 2],
    pub tp: [u32; 2],
    pub statuses: Vec<Badge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TimingKind {
    Press,
    Hold,
    Sequence,
    Mash,
}

/// A test of a player's hands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Timing {
    pub kind: TimingKind,
    /// Until the cue, or for all the presses.
    pub seconds: f64,
    /// How many seconds early or late still count.
    pub window: f64,
    pub presses: u32,
    pub is_guard: bool,
    /// The commands for a success, and for a failure.
    pub commands: [&'static str; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Arena {
    pub id: String,
    pub round: u32,
    pub background: Option<Arc<str>>,
    pub combatants: Vec<Combatant>,
    /// The key of whoever is choosing, or is about to strike.
    pub acting: Option<u32>,
    pub menu: Menu,
    /// What the battle is waiting for, in place of a choice.
    pub timing: Option<Timing>,
    pub is_timed: bool,
    /// The commands that turn timing off and on.
    pub timing_commands: [&'static str; 2],
    pub is_lost: bool,
    #[serde(skip)]
    pub music: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BeatKind {
    #[default]
    Say,
    Act,
    Hit,
    Critical,
    Heal,
    Status,
    Fall,
    Arrive,
    Phase,
    Victory,
    Defeat,
    Escape,
    Reward,
}

/// One thing that happens in a battle. Faces play them in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Beat {
    pub kind: BeatKind,
    /// Filled in by the host, from the line that comes with it.
    pub text: String,
    /// Whom it happens to, as they are afterwards.
    pub subject: Option<Combatant>,
    pub amount: Option<u32>,
    pub animation: Option<Strip>,
    pub sound: Option<Arc<str>>,
    /// What plays, and what is shown behind, from now on.
    pub music: Option<Arc<str>>,
    pub background: Option<Arc<str>>,
}

impl Combatant {
    /// Such as "Bat: HP 4/9 (Dizzy)".
    pub fn summary(&self, game: &Game) -> String {
        let badge = |badge: &Badge| {
            let stacks = if badge.stacks > 1 { format!(" × {}", badge.stacks) } else { String::new() };
            format!("{}{stacks}", badge.name)
        };
        let statuses: Vec<String> = self.statuses.iter().map(badge).collect();
        let statuses = if statuses.is_empty() { String::new() } else { format!(" ({})", statuses.join(", ")) };
        let has_tp = self.tp[1] > 0 && !self.is_enemy && !self.is_summoned;
        let tp = if has_tp { format!(", {} {}/{}", game.word("TP"), self.tp[0], self.tp[1]) } else { String::new() };
        format!("{}: {} {}/{}{tp}{statuses}", self.name, game.word("HP"), self.hp[0], self.hp[1])
    }
}
