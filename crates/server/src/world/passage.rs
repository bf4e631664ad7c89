//! The way between a player's socket and the zone that has them, which may be on another server.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use talewright_core::ActorId;
use talewright_host::{Request, online::Ticket};
use tokio::sync::oneshot;

use super::{
    relay::{Body, Relay},
    wing::{Call, Link, Wing},
};
use crate::outlet::Outlet;

#[derive(Serialize, Deserialize)]
pub(super) struct Joining {
    pub account: u32,
    /// When the socket was opened, in microseconds. A connection takes over only from an earlier one.
    pub since: u64,
    pub name: String,
    pub is_muted: bool,
    pub ticket: Ticket,
}

impl Joining {
    pub fn actor(&self) -> ActorId {
        ActorId(self.account)
    }
}

/// Why a zone is done with a connection.
#[derive(Serialize, Deserialize)]
pub(super) enum Parting {
    /// Their character is somewhere else.
    Onward(Ticket),
    /// They are to try the zone's next instance.
    Crowded(Ticket),
    /// The zone cannot keep time as it is.
    Strained,
    Replaced,
    Slow,
    /// The client is to connect again.
    Broken,
}

/// The zone's end. Dropping it breaks the connection.
pub(super) enum Port {
    Socket(Arc<Outlet>, oneshot::Sender<Parting>),
    Tunnel(Mouth),
}

/// One end of a tunnel, which closes with it.
pub(super) struct Mouth(pub Arc<Relay>, pub u64);

impl Drop for Mouth {
    fn drop(&mut self) {
        self.0.close(self.1, &Parting::Broken);
    }
}

impl Port {
    /// The bytes are whole WebSocket messages. Says whether the client is keeping up.
    pub fn send(&self, bytes: &[u8]) -> bool {
        match self {
            Self::Socket(outlet, _) => outlet.push(bytes),
            Self::Tunnel(Mouth(relay, tunnel)) => {
                relay.send(*tunnel, Body::Bytes(bytes));
                true
            }
        }
    }

    pub fn end(self, parting: Parting) {
        match self {
            Self::Socket(_, sender) => _ = sender.send(parting),
            Self::Tunnel(mouth) => mouth.0.close(mouth.1, &parting),
        }
    }
}

/// The socket's end. Dropping it disconnects the player.
pub(super) enum Passage {
    Here(Arc<Wing>, Link),
    There(Mouth),
}

impl Passage {
    pub fn ask(&self, request: Request) {
        match self {
            Self::Here(wing, link) => wing.ask(*link, request),
            Self::There(Mouth(relay, tunnel)) => {
                relay.send(*tunnel, Body::Request(&serde_json::to_string(&request).unwrap_or_default()));
            }
        }
    }

    pub fn mute(&self, is_muted: bool) {
        match self {
            Self::Here(wing, link) => wing.call(Call::Mute(link.actor, is_muted)),
            Self::There(Mouth(relay, tunnel)) => relay.send(*tunnel, Body::Mute(is_muted)),
        }
    }
}

impl Drop for Passage {
    fn drop(&mut self) {
        if let Self::Here(wing, link) = self {
            wing.call(Call::Disconnect(*link));
        }
    }
}
