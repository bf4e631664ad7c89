//! The thread that ticks one lease's zones. It never waits for a socket or for the disk.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

use rustc_hash::FxHashMap;
use talewright_core::{ActorId, Game};
use talewright_host::{Request, Update, online::Hall};

use super::{
    World,
    passage::{Joining, Parting, Passage, Port},
    switch::{Loan, Switch},
    writer::{Answer, Writer},
};
use crate::outlet::frame;

/// How long a wing that is closing waits for its last commits.
const LONGEST_CLOSING: Duration = Duration::from_secs(15);
/// A zone takes no new connection while it has this many, and more than half of its last 64 ticks were late.
const STRAINABLE: usize = 100;

/// One connection of one player, to one wing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub actor: ActorId,
    number: u64,
}

pub(super) enum Call {
    Connect(Link, Box<Joining>, Port),
    Disconnect(Link),
    Mute(ActorId, bool),
    Answer(Answer),
    /// Makes sure that the lease still stands.
    Verify,
    Stop,
}

/// Requests wait here for the tick, and so do not wake its thread.
type Inbox = Arc<Mutex<Vec<(Link, Request)>>>;

pub(super) struct Wing {
    calls: mpsc::Sender<Call>,
    inbox: Inbox,
    links_made: AtomicU64,
    thread: Mutex<Option<JoinHandle<bool>>>,
}

pub(super) struct Plan {
    pub game: Arc<Game>,
    pub hall: Hall,
    pub token: i64,
    pub name: String,
    /// Of an instance.
    pub suffix: String,
    /// For how many players.
    pub room: usize,
}

impl Wing {
    pub fn start(
        world: Arc<World>,
        Plan { game, mut hall, token, name, suffix, room }: Plan,
    ) -> std::io::Result<Arc<Self>> {
        let ((calls, heard), inbox) = (mpsc::channel(), Inbox::default());
        let answering = calls.clone();
        let writer = Writer::start(&world.premises, game.clone(), token, suffix, move |answer| {
            _ = answering.send(Call::Answer(answer))
        });
        // The server reported these when it started.
        hall.errands.faults.clear();
        let period = world.premises.tick.unwrap_or(Duration::from_millis(game.manifest.tick_ms.into()));
        tracing::info!(game = world.id, zone = name, "this server has taken a zone");
        let (guests, requests, bytes, text) = Default::default();
        let runner = Runner {
            world,
            hall,
            writer,
            heard,
            inbox: inbox.clone(),
            switch: Switch::new()?,
            room,
            guests,
            lateness: 0,
            requests,
            bytes,
            text,
        };
        let thread =
            std::thread::Builder::new().name(format!("zone {name}")).spawn(move || runner.run(period, token))?;
        Ok(Arc::new(Self { calls, inbox, links_made: AtomicU64::new(0), thread: Mutex::new(Some(thread)) }))
    }

    pub fn call(&self, call: Call) {
        _ = self.calls.send(call);
    }

    pub fn admit(self: &Arc<Self>, joining: Joining, port: Port) -> Passage {
        let link = Link { actor: joining.actor(), number: self.links_made.fetch_add(1, Ordering::Relaxed) };
        self.call(Call::Connect(link, Box::new(joining), port));
        Passage::Here(self.clone(), link)
    }

    pub fn ask(&self, link: Link, request: Request) {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner).push((link, request));
    }

    /// Blocks until it has stopped, and says whether everything was saved.
    pub fn join(&self) -> bool {
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        thread.is_none_or(|thread| thread.join().unwrap_or(false))
    }
}

struct Guest {
    link: Link,
    since: u64,
    /// It comes before the port, so that it has ended by the time the connection's task hears of a parting.
    loan: Option<Loan>,
    port: Port,
}

impl Guest {
    fn end(self, parting: Parting) {
        drop(self.loan);
        self.port.end(parting);
    }
}

struct Runner {
    world: Arc<World>,
    hall: Hall,
    writer: Writer,
    heard: mpsc::Receiver<Call>,
    inbox: Inbox,
    switch: Switch,
    room: usize,
    guests: FxHashMap<ActorId, Guest>,
    /// A bit for each of the last ticks that was late.
    lateness: u64,
    /// These three are kept for their room.
    requests: Vec<(Link, Request)>,
    bytes: Vec<u8>,
    text: Vec<u8>,
}

impl Runner {
    /// Says whether everything was saved at the end.
    fn run(mut self, period: Duration, token: i64) -> bool {
        // After a panic the lease must still end, so that the zone opens again from what was stored.
        let work = AssertUnwindSafe(|| (self.serve(period), self.close()).1);
        let (is_saved, world) = (catch_unwind(work).unwrap_or(false), self.world);
        drop((self.writer, self.heard, self.guests));
        // If this fails, the lease is a stray, and is ended by whoever next finds it.
        let ending =
            async { tokio::time::timeout(Duration::from_secs(2), world.premises.store.end_lease(token)).await };
        _ = world.premises.runtime.block_on(ending);
        let mut state = world.state();
        state.wings.remove(&token);
        world.premises.metrics.set_zones(&world.id, state.wings.len());
        is_saved
    }

    /// Returns when it is told to stop, or has lost its lease.
    fn serve(&mut self, period: Duration) -> Option<()> {
        let (started, mut time) = (Instant::now(), 0);
        let ticks_so_far = || (started.elapsed().as_nanos() / period.as_nanos()) as u64;
        loop {
            self.dispatch();
            let due = started + Duration::from_nanos_u128(period.as_nanos() * u128::from(time + 1));
            let call = match due.checked_duration_since(Instant::now()) {
                _ if self.hall.is_idle() => self.heard.recv().ok().inspect(|_| {
                    time = ticks_so_far();
                    self.hall.tick(time);
                }),
                Some(wait) => self.heard.recv_timeout(wait).ok(),
                None => None,
            };
            if let Some(call) = call {
                self.hear(call)?;
                continue;
            }
            let began = Instant::now();
            self.take_requests()?;
            time = ticks_so_far().max(time + 1);
            self.hall.tick(time);
            self.dispatch();
            let is_late = due.elapsed() > period;
            self.lateness = self.lateness << 1 | u64::from(is_late);
            self.world.premises.metrics.count_tick(began.elapsed(), is_late);
        }
    }

    fn take_requests(&mut self) -> Option<()> {
        // In this order, no request is looked at before the connection that made it, or before an earlier request.
        self.switch.listen();
        let listened = Instant::now();
        self.requests.append(&mut self.inbox.lock().unwrap_or_else(PoisonError::into_inner));
        while let Ok(call) = self.heard.try_recv() {
            self.hear(call)?;
        }
        self.pass_on_requests();
        self.requests.clear();
        for (actor, is_closing) in self.switch.callers() {
            if let Some(Loan(outlet)) = self.guests.get(&actor).and_then(|guest| guest.loan.as_ref()) {
                let ask = |text: &[u8]| Request::read(text).map(|asked| self.hall.ask(actor, asked)).is_some();
                outlet.gather(listened, is_closing, ask);
            }
        }
        Some(())
    }

    /// Those of a connection that it has not yet heard of are kept.
    fn pass_on_requests(&mut self) {
        let is_current =
            |(link, _): &mut (Link, Request)| self.guests.get(&link.actor).is_some_and(|guest| guest.link == *link);
        self.requests.extract_if(.., is_current).for_each(|(link, request)| self.hall.ask(link.actor, request));
    }

    fn hear(&mut self, call: Call) -> Option<()> {
        match call {
            Call::Connect(link, joining, port) => self.connect(link, *joining, port),
            Call::Disconnect(link) if self.guests.get(&link.actor).is_some_and(|guest| guest.link == link) => {
                self.guests.remove(&link.actor);
                self.hall.disconnect(link.actor);
            }
            Call::Disconnect(_) => {}
            Call::Mute(actor, is_muted) => self.hall.mute(actor, is_muted),
            Call::Answer(Answer::Committed(number)) => self.hall.acknowledge(number),
            Call::Answer(Answer::Loaded(actor, dossier)) => self.hall.loaded(actor, dossier),
            Call::Answer(Answer::Released(actor)) => {
                // What they have asked for meanwhile goes with them.
                self.requests.append(&mut self.inbox.lock().unwrap_or_else(PoisonError::into_inner));
                self.pass_on_requests();
                self.hall.released(actor);
                self.dispatch();
            }
            Call::Verify => self.writer.verify(),
            Call::Answer(Answer::Fenced) | Call::Stop => return None,
        }
        Some(())
    }

    fn connect(&mut self, link: Link, Joining { since, name, is_muted, ticket, .. }: Joining, port: Port) {
        let (is_new, players) = (!self.hall.has(link.actor), self.hall.players());
        if self.guests.get(&link.actor).is_some_and(|guest| guest.since > since) {
            port.end(Parting::Broken);
        } else if is_new && players >= self.room {
            port.end(Parting::Crowded(ticket));
        } else if is_new && !ticket.is_under_way && players >= STRAINABLE && self.lateness.count_ones() > 32 {
            port.end(Parting::Strained);
        } else {
            self.hall.connect(link.actor, &name, is_muted, ticket);
            let loan = match &port {
                Port::Socket(outlet, _) => Some(self.switch.borrow(link.actor, outlet.clone())),
                Port::Tunnel(_) => None,
            };
            let old = self.guests.insert(link.actor, Guest { link, since, loan, port });
            old.into_iter().for_each(|old| old.end(Parting::Replaced));
        }
    }

    fn dispatch(&mut self) {
        let Self { hall, writer, guests, bytes, text, world, .. } = self;
        hall.errands.batches.drain(..).for_each(|batch| writer.commit(batch));
        hall.errands.custody.drain(..).for_each(|custody| writer.arrange(custody));
        hall.errands
            .faults
            .drain(..)
            .for_each(|fault| tracing::warn!(game = world.id, fault, "a world went on after a fault"));
        let mut parcels = std::mem::take(&mut hall.errands.parcels);
        for (actor, parcel) in parcels.drain(..) {
            bytes.clear();
            for update in &parcel.updates {
                text.clear();
                _ = serde_json::to_writer(&mut *text, update);
                frame(bytes, true, text);
            }
            if !parcel.frame.is_empty() {
                frame(bytes, false, &parcel.frame);
            }
            let is_slow = guests.get(&actor).is_some_and(|guest| !guest.port.send(bytes));
            if is_slow || matches!(parcel.updates.last(), Some(Update::Farewell { .. })) {
                guests
                    .remove(&actor)
                    .into_iter()
                    .for_each(|guest| guest.end(if is_slow { Parting::Slow } else { Parting::Broken }));
                hall.disconnect(actor);
            }
            // The first frame of a visit is far larger than the rest.
            if (1..=512).contains(&parcel.frame.capacity()) && hall.errands.spare_frames.len() <= guests.len() {
                hall.errands.spare_frames.push(parcel.frame);
            }
        }
        hall.errands.parcels = parcels;
        for (actor, ticket) in hall.errands.departures.drain(..) {
            if let Some(guest) = guests.remove(&actor) {
                guest.end(Parting::Onward(ticket));
            }
        }
    }

    /// Says whether everything was saved. A player who comes meanwhile is hung up on, and tries again.
    fn close(&mut self) -> bool {
        let deadline = Instant::now() + LONGEST_CLOSING;
        self.guests.clear();
        self.hall.close();
        self.dispatch();
        while !self.hall.is_idle() && !self.writer.is_fenced() {
            match self.heard.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(call @ Call::Answer(_)) => _ = self.hear(call),
                Ok(_) => {}
                Err(_) => return false,
            }
            self.dispatch();
        }
        true
    }
}
