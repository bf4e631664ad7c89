//! A world that many players share. It is told of connections, ticks and commits, and says what to send and to store.
//!
//! `docs/architecture.md` gives the order of events that makes it durable.

mod hall;
mod horizon;
mod room;
mod seat;
mod wire;

pub use hall::Hall;
use talewright_core::{ActorId, Save, ZoneId};
pub use wire::Mirror;

use crate::Update;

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
    Zone(Save),
    Realm(Save),
    Achievement(ActorId, String),
}

/// What a zone needs stored, wholly or not at all. It sends no other until this one is acknowledged.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub zone: ZoneId,
    pub number: u64,
    pub writes: Vec<Write>,
}

/// What the store knows of a player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dossier {
    pub save: Option<Vec<u8>>,
    pub achievements: Vec<String>,
}

/// What a [`Hall`] wants done. Whoever runs it empties each list.
#[derive(Debug, Default)]
pub struct Errands {
    pub parcels: Vec<(ActorId, Parcel)>,
    /// To be committed in order.
    pub batches: Vec<Batch>,
    /// Those whose [`Dossier`] it is waiting for.
    pub loads: Vec<ActorId>,
    /// For the operator's log.
    pub faults: Vec<String>,
}
