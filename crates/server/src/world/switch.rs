//! Tells a zone's thread which of its players' sockets have something to read, with one call a tick.

use std::{io, sync::Arc, time::Duration};

use mio::{Events, Poll, Registry, Token};
use talewright_core::ActorId;

use crate::outlet::Outlet;

/// Sockets past this many wait for the next tick.
const MOST_EVENTS: usize = 8_192;

pub(super) struct Switch {
    poll: Poll,
    registry: Arc<Registry>,
    events: Events,
}

/// Dropping it gives the socket back to its task for good.
pub(super) struct Loan(pub Arc<Outlet>);

impl Drop for Loan {
    fn drop(&mut self) {
        self.0.lend_to(None);
    }
}

impl Switch {
    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        Ok(Self { registry: Arc::new(poll.registry().try_clone()?), poll, events: Events::with_capacity(MOST_EVENTS) })
    }

    pub fn borrow(&self, actor: ActorId, outlet: Arc<Outlet>) -> Loan {
        outlet.lend_to(Some((self.registry.clone(), Token(actor.0 as usize))));
        Loan(outlet)
    }

    pub fn listen(&mut self) {
        // After an interruption, the same sockets are reported at the next tick.
        _ = self.poll.poll(&mut self.events, Some(Duration::ZERO));
    }

    /// Each with whether their connection is ending.
    pub fn callers(&self) -> impl Iterator<Item = (ActorId, bool)> {
        self.events.iter().map(|event| (ActorId(event.token().0 as u32), event.is_read_closed() || event.is_error()))
    }
}
