//! The thread that owns a shared world. It never waits for a socket or for the disk.

use std::{
    collections::HashMap,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use talewright_core::{ActorId, Game, Save};
use talewright_host::online::{Hall, Parcel};
use tokio::sync::mpsc::{Sender, error::TrySendError};

use super::{Answer, Call, Inbox, Link, writer::Writer};
use crate::{metrics::Metrics, store::Store};

/// How long a world that is closing waits for its last commits.
const LONGEST_CLOSING: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_secs(1);

/// What stays the same each time that the world is opened.
pub(super) struct Setting {
    pub store: Store,
    pub calls: mpsc::Sender<Call>,
    pub inbox: Inbox,
    pub tick: Option<Duration>,
    pub metrics: Arc<Metrics>,
    pub runtime: tokio::runtime::Handle,
}

pub(super) struct Opened {
    game: Arc<Game>,
    number: u64,
    hall: Hall,
    writer: Writer,
    links: HashMap<ActorId, (Link, Sender<Parcel>)>,
}

enum Next {
    Open(Arc<Game>),
    Stop,
}

impl Setting {
    pub async fn open(&self, game: Arc<Game>, number: u64) -> Result<Opened, String> {
        let refused =
            |error: &dyn std::fmt::Display| format!("cannot open the stored world of `{}`: {error}", game.manifest.id);
        let (claim, saves) = self.store.claim(&game.manifest.id).await.map_err(|error| refused(&error))?;
        let saves: Result<Vec<Save>, _> = saves.iter().map(|save| Save::from_json(save.as_bytes())).collect();
        let hall =
            saves.and_then(|saves| Hall::open(game.clone(), claim.seed, saves)).map_err(|error| refused(&error))?;
        self.metrics.note_recovery(&game.manifest.id);
        let calls = self.calls.clone();
        let answer = Arc::new(move |answer| _ = calls.send(Call::Answer(number, answer)));
        let writer = Writer::start(self.store.clone(), game.clone(), claim, self.metrics.clone(), answer);
        Ok(Opened { game, number, hall, writer, links: HashMap::new() })
    }

    /// Says whether everything was saved at the end.
    pub fn run(&self, mut opened: Opened, calls: &mpsc::Receiver<Call>) -> bool {
        loop {
            let (mut next, number) = (self.serve(&mut opened, calls), opened.number + 1);
            let is_saved = self.close(opened, calls, &mut next);
            opened = loop {
                let Next::Open(game) = next else { return is_saved };
                match self.runtime.block_on(self.open(game.clone(), number)) {
                    Ok(opened) => break opened,
                    Err(error) => self.metrics.count_failed_commit(&game.manifest.id, &error),
                }
                next = Next::Open(game);
                std::thread::sleep(RETRY);
                calls.try_iter().for_each(|call| Self::overrule(&mut next, call));
            };
        }
    }

    /// While the world is closed a player is hung up on, and tries again.
    fn overrule(next: &mut Next, call: Call) {
        match (call, &next) {
            (Call::Stop, _) => *next = Next::Stop,
            (Call::Revise(game), Next::Open(_)) => *next = Next::Open(game),
            _ => {}
        }
    }

    fn serve(&self, opened: &mut Opened, calls: &mpsc::Receiver<Call>) -> Next {
        let (started, period) =
            (Instant::now(), self.tick.unwrap_or(Duration::from_millis(opened.game.manifest.tick_ms.into())));
        let (mut time, mut requests) = (0, Vec::new());
        let ticks_so_far = || (started.elapsed().as_nanos() / period.as_nanos()) as u64;
        loop {
            self.dispatch(opened);
            let due = started + Duration::from_nanos_u128(period.as_nanos() * u128::from(time + 1));
            let call = match due.checked_duration_since(Instant::now()) {
                _ if opened.hall.is_idle() => calls.recv().ok().inspect(|_| {
                    time = ticks_so_far();
                    opened.hall.tick(time);
                }),
                Some(wait) => calls.recv_timeout(wait).ok(),
                None => None,
            };
            if let Some(call) = call {
                match opened.hear(call) {
                    Some(next) => return next,
                    None => continue,
                }
            }
            let began = Instant::now();
            // In this order, no request is looked at before the connection that made it.
            std::mem::swap(&mut requests, &mut *self.inbox.lock());
            if let Some(next) = calls.try_iter().find_map(|call| opened.hear(call)) {
                return next;
            }
            for (link, request) in
                requests.drain(..).filter(|(link, _)| opened.links.get(&link.actor).is_some_and(|own| own.0 == *link))
            {
                opened.hall.ask(link.actor, request);
            }
            time = ticks_so_far().max(time + 1);
            opened.hall.tick(time);
            self.dispatch(opened);
            self.metrics.count_tick(began.elapsed(), due.elapsed() > period);
        }
    }

    fn dispatch(&self, opened: &mut Opened) {
        let Opened { hall, writer, links, game, .. } = opened;
        hall.errands.batches.drain(..).for_each(|batch| writer.commit(batch));
        hall.errands.loads.drain(..).for_each(|actor| writer.load(actor));
        hall.errands
            .faults
            .drain(..)
            .for_each(|fault| tracing::warn!(game = game.manifest.id, fault, "a world went on after a fault"));
        let mut parcels = std::mem::take(&mut hall.errands.parcels);
        for (actor, parcel) in parcels.drain(..) {
            if let Some(Err(cause)) = links.get(&actor).map(|(_, sender)| sender.try_send(parcel)) {
                if let TrySendError::Full(_) = cause {
                    self.metrics.count_slow_reader(actor);
                }
                links.remove(&actor);
                hall.disconnect(actor);
            }
        }
        hall.errands.parcels = parcels;
        self.metrics.set_players(&game.manifest.id, links.len());
    }

    /// Says whether everything was saved.
    fn close(&self, mut opened: Opened, calls: &mpsc::Receiver<Call>, next: &mut Next) -> bool {
        let deadline = Instant::now() + LONGEST_CLOSING;
        opened.links.clear();
        opened.hall.close();
        self.dispatch(&mut opened);
        while !opened.hall.is_idle() && !opened.writer.is_fenced() {
            match calls.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(call @ Call::Answer(..)) => _ = opened.hear(call),
                Ok(call) => Self::overrule(next, call),
                Err(_) => return false,
            }
            self.dispatch(&mut opened);
        }
        true
    }
}

impl Opened {
    fn hear(&mut self, call: Call) -> Option<Next> {
        let number_of = |actor| self.links.get(&actor).map_or(0, |(link, _)| link.number);
        match call {
            Call::Connect { link, name, is_muted, parcels } if link.number > number_of(link.actor) => {
                self.links.insert(link.actor, (link, parcels));
                self.hall.connect(link.actor, &name, is_muted);
            }
            Call::Disconnect(link) if link.number == number_of(link.actor) => {
                self.links.remove(&link.actor);
                self.hall.disconnect(link.actor);
            }
            Call::Mute(actor, is_muted) => self.hall.mute(actor, is_muted),
            Call::Answer(number, answer) if number == self.number => match answer {
                Answer::Loaded(actor, dossier) => self.hall.loaded(actor, dossier),
                Answer::Committed(batches) => {
                    batches.into_iter().for_each(|(zone, number)| self.hall.acknowledge(zone, number))
                }
                Answer::Fenced => return Some(Next::Open(self.game.clone())),
            },
            Call::Verify => self.writer.verify(),
            Call::Revise(game) => return Some(Next::Open(game)),
            Call::Stop => return Some(Next::Stop),
            Call::Connect { .. } | Call::Disconnect(_) | Call::Answer(..) => {}
        }
        None
    }
}
