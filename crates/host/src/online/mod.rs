//! A world that many players share. It is told of connections, ticks and commits, and says what to send and to store.
//!
//! `docs/architecture.md` gives the order of events that makes it durable.

mod hall;
mod horizon;
mod progress;
mod room;
mod seat;
mod wire;

pub use hall::Hall;
use serde::{Deserialize, Serialize};
use talewright_core::{ActorId, Line, Save, ZoneId};
pub use wire::Mirror;

use crate::{Request, Update};

/// All that one player is sent for one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parcel {
    pub updates: Vec<Update>,
    /// Follows the updates, unless it is empty. A [`Mirror`] reads it.
    pub frame: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// `None` starts them afresh.
    Character(ActorId, Option<Save>),
    Zone(ZoneId, Save),
    Realm(Save),
    Achievement(ActorId, String),
}

/// What a hall needs stored, wholly or not at all. It sends no other until this one is acknowledged.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub number: u64,
    pub writes: Vec<Write>,
}

/// What the store knows of a player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dossier {
    pub save: Option<Vec<u8>>,
    pub achievements: Vec<String>,
}

/// What a player's connection takes from one hall to the next. Their character goes by way of the store.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// The zone that their character is in, if that is known.
    pub zone: Option<u32>,
    /// How many of the connection's requests have been dealt with, and those that have not.
    pub handled: u32,
    pub waiting: Vec<Request>,
    /// What they have yet to be told, and each signal with its amount.
    lines: Vec<Line>,
    signals: Vec<(u32, f64)>,
    /// Whether the client has been shown a scene.
    pub is_under_way: bool,
    /// The code of one of the game's translations.
    pub language: Option<String>,
    pub has_console: bool,
}

/// The store lets one hall at a time have a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Custody {
    /// It is answered by [`Hall::loaded`].
    Claim(ActorId),
    /// It is answered by [`Hall::released`].
    Release(ActorId),
}

/// What a [`Hall`] wants done. Whoever runs it empties each list.
#[derive(Debug, Default)]
pub struct Errands {
    pub parcels: Vec<(ActorId, Parcel)>,
    /// To be committed in order.
    pub batches: Vec<Batch>,
    pub custody: Vec<Custody>,
    /// Connections that must find another hall.
    pub departures: Vec<(ActorId, Ticket)>,
    /// The frames of parcels that have been sent can be left here, to be used again.
    pub spare_frames: Vec<Vec<u8>>,
    /// For the operator's log.
    pub faults: Vec<String>,
}
