//! A shared world at work: a thread that ticks it, a task that commits for it, and the sockets of its players.

mod runner;
mod socket;
mod writer;

use std::{
    fs::File,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread::JoinHandle,
    time::Duration,
};

pub(crate) use socket::attend;
use talewright_core::{ActorId, Game, ZoneId};
use talewright_host::{
    Request,
    online::{Dossier, Parcel},
};

use crate::{metrics::Metrics, site::encoded, store::Store};

/// One connection of one player. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Link {
    actor: ActorId,
    number: u64,
}

/// What the store has answered.
enum Answer {
    Loaded(ActorId, Dossier),
    Committed(Vec<(ZoneId, u64)>),
    /// The world has been given to another, or replaced from a backup.
    Fenced,
}

enum Call {
    Connect {
        link: Link,
        name: String,
        is_muted: bool,
        parcels: tokio::sync::mpsc::Sender<Parcel>,
    },
    Disconnect(Link),
    Mute(ActorId, bool),
    /// For the opening of the world that has this number.
    Answer(u64, Answer),
    /// Saves everything, and opens the world again under these rules.
    Revise(Arc<Game>),
    /// Makes sure that the world is still this server's.
    Verify,
    Stop,
}

/// Requests wait here for the tick, and so do not wake its thread.
#[derive(Clone, Default)]
struct Inbox(Arc<Mutex<Vec<(Link, Request)>>>);

impl Inbox {
    fn lock(&self) -> MutexGuard<'_, Vec<(Link, Request)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct World {
    calls: mpsc::Sender<Call>,
    inbox: Inbox,
    /// An operator's, in place of the game's own.
    tick: Option<Duration>,
    thread: Mutex<Option<JoinHandle<bool>>>,
    _lock: File,
}

impl World {
    /// The error is for the operator.
    pub async fn start(
        game: Arc<Game>,
        store: Store,
        folder: &Path,
        tick: Option<Duration>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, String> {
        let (id, shown) = (game.manifest.id.clone(), folder.display());
        let lock = File::create(folder.join(format!("world-{}.lock", encoded(&id).replace('/', "-"))));
        let lock =
            lock.map_err(|error| format!("cannot write in `{shown}`: {error}; give another folder with --data"))?;
        lock.try_lock().map_err(|_| {
            format!("another server is hosting `{id}` from `{shown}`; stop it, or give another folder with --data")
        })?;
        let ((calls, heard), inbox) = (mpsc::channel(), Inbox::default());
        let setting = runner::Setting {
            store,
            calls: calls.clone(),
            inbox: inbox.clone(),
            tick,
            metrics,
            runtime: tokio::runtime::Handle::current(),
        };
        let opened = setting.open(game, 0).await?;
        let thread = std::thread::Builder::new().name(format!("world {id}")).spawn(move || setting.run(opened, &heard));
        let thread = thread.map_err(|error| format!("cannot start a thread: {error}"))?;
        Ok(Self { calls, inbox, tick, thread: Mutex::new(Some(thread)), _lock: lock })
    }

    fn call(&self, call: Call) {
        _ = self.calls.send(call);
    }

    pub fn revise(&self, game: Arc<Game>) {
        self.call(Call::Revise(game));
    }

    pub fn verify(&self) {
        self.call(Call::Verify);
    }

    /// Blocks, and says whether everything was saved.
    pub fn stop(&self) -> bool {
        self.call(Call::Stop);
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        thread.is_none_or(|thread| thread.join().unwrap_or(false))
    }
}
