//! What everyone in a real-time zone can see and hear.

use std::sync::Arc;

use serde::Serialize;

use crate::{ActorId, Game, Heading, Line, Presence, Sprite, Who};

/// Names a player, a body or a pile within its zone. A command can name it as `#KEY`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Key(pub u32);

impl Key {
    /// The ids of actors, bodies and piles are below this.
    pub const IDS: u32 = 1 << 30;

    pub fn of_pile(id: u32) -> Self {
        Self(id << 2 | 2)
    }

    pub fn read(word: &str) -> Option<Self> {
        word.strip_prefix('#')?.parse().ok().map(Self)
    }

    pub fn who(self) -> Option<Who> {
        match self.0 & 3 {
            0 => Some(Who::Actor(ActorId(self.0 >> 2))),
            1 => Some(Who::Body(self.0 >> 2)),
            _ => None,
        }
    }

    pub fn pile(self) -> Option<u32> {
        (self.0 & 3 == 2).then_some(self.0 >> 2)
    }
}

impl From<Who> for Key {
    #[inline]
    fn from(who: Who) -> Self {
        Self(match who {
            Who::Actor(actor) => actor.0 << 2,
            Who::Body(index) => index << 2 | 1,
        })
    }
}

impl From<ActorId> for Key {
    fn from(actor: ActorId) -> Self {
        Who::Actor(actor).into()
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// How a kind of thing is drawn, and what choosing it does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Look {
    /// Its name in saves, such as `creature:rat/corpse`.
    pub id: String,
    pub name: String,
    pub sprite: Option<Arc<Sprite>>,
    /// How many tiles wide it is drawn.
    pub size: f32,
    pub role: Presence,
    /// The command for it is this, and its key.
    pub verb: Option<&'static str>,
    /// Whether its first amount is its frame, and no measure of health.
    pub is_tally: bool,
    /// The ticks that a step takes.
    pub step_ticks: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sight {
    pub key: Key,
    pub look: u32,
    pub at: [u32; 2],
    pub facing: Heading,
    pub amounts: [u32; 2],
    /// A player's own.
    pub name: Option<Arc<String>>,
    pub owner: Option<Key>,
}

impl Sight {
    /// How many tiles a player sees, across and down.
    pub const REACH: u32 = 12;

    #[inline]
    pub fn is_in_reach(from: [u32; 2], to: [u32; 2]) -> bool {
        from[0].abs_diff(to[0]) <= Self::REACH && from[1].abs_diff(to[1]) <= Self::REACH
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GlimpseKind {
    /// Everyone in the zone hears it.
    Speech,
    /// A noise or a word that shows over someone, for those who are near.
    #[default]
    Cry,
    Miss,
    Hit,
    Critical,
    Heal,
}

/// Something that happens to someone, in the open.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Glimpse {
    pub kind: GlimpseKind,
    pub key: Key,
    /// Who did it.
    pub by: Option<Key>,
    pub amount: u32,
    /// Of whoever speaks, who may be out of sight.
    pub name: String,
    pub text: String,
    pub sound: Option<Arc<str>>,
    #[serde(skip)]
    pub at: [u32; 2],
    /// The same in words, for a face that has only those.
    #[serde(skip)]
    pub line: Option<Line>,
}

/// The part of a map's panel that only a real-time map has.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Live {
    pub you: Key,
    /// Empty in a view of [`crate::Extent::Own`].
    pub sights: Vec<Sight>,
    /// Whom the player is attacking.
    pub quarry: Option<Key>,
    /// The pile whose things are listed.
    pub opened: Option<Key>,
}

/// What a player wears and wields, and what that makes of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outfit {
    pub level: u32,
    /// What this level took, what they have, and what the next takes.
    pub xp: [u32; 3],
    pub attack: u32,
    pub defence: u32,
    /// Each slot's name, with the id of what is in it.
    pub slots: Vec<(String, Option<String>)>,
}

impl Outfit {
    /// Such as "Level 2, XP 130 of 384. ATK 6, DEF 4. On right hand: knife."
    pub fn summary(&self, game: &Game) -> String {
        let Self { level, xp: [_, xp, next], attack, defence, slots } = self;
        let worn = slots
            .iter()
            .filter_map(|(slot, item)| Some(game.fill("On {1}: {2}.", &[slot, &item.as_ref()?.replace('_', " ")])));
        let standing = game.fill("Level {1}, XP {2} of {3}. ATK {4}, DEF {5}.", &[level, xp, next, attack, defence]);
        worn.fold(standing, |all, more| all + " " + &more)
    }
}
