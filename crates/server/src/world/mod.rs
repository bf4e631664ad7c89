//! A shared world at work. Each zone is opened by the first server on which a player needs it.

mod passage;
mod relay;
mod socket;
mod steward;
mod switch;
mod wing;
mod writer;

use std::{
    collections::HashMap,
    fs::File,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use passage::{Joining, Passage, Port};
pub(crate) use relay::Relay;
pub(crate) use socket::attend;
use talewright_core::{Game, Save, ZoneId, stable_hash};
use talewright_host::online::Hall;
use wing::{Call, Wing};

use crate::{
    metrics::Metrics,
    site::encoded,
    store::{Lease, Store},
};

/// What all of a server's worlds have in common.
pub(crate) struct Premises {
    pub server: i64,
    pub store: Store,
    pub relay: Option<Arc<Relay>>,
    pub metrics: Arc<Metrics>,
    /// An operator's, in place of each game's own.
    pub tick: Option<Duration>,
    pub seed: Option<u64>,
    /// A real-time map that has this many gets another instance.
    pub zone_players: usize,
    pub runtime: tokio::runtime::Handle,
}

struct State {
    game: Arc<Game>,
    version: Arc<str>,
    /// This server's row among the game's hosts.
    host: i64,
    /// By the token of their lease.
    wings: HashMap<i64, Arc<Wing>>,
    /// Whether the other servers have another version of the game, or this one is stopping.
    is_standing_by: bool,
    is_stopping: bool,
}

pub(crate) struct World {
    id: String,
    premises: Arc<Premises>,
    state: Mutex<State>,
    /// Held from the taking of a lease until its wing is listed, so that any other lease of this server's is a stray.
    opening: tokio::sync::Mutex<()>,
    _lock: Option<File>,
}

/// Why a player cannot be let in just now.
type Hindrance = Box<dyn std::error::Error + Send + Sync>;

/// Two servers can share a world only if this is the same.
fn version(game: &Game, has_relay: bool) -> Arc<str> {
    let editions = [game].into_iter().chain(game.editions.values().map(|edition| &**edition));
    let texts = stable_hash(editions.flat_map(|game| game.sources.texts()).flat_map(str::bytes));
    format!("{}-{:08x}{}", env!("CARGO_PKG_VERSION"), texts >> 32, if has_relay { "" } else { " without --nats" })
        .into()
}

fn lock(id: &str, folder: &Path) -> Result<File, String> {
    let (shown, lock) =
        (folder.display(), File::create(folder.join(format!("world-{}.lock", encoded(id).replace('/', "-")))));
    let lock = lock.map_err(|error| format!("cannot write in `{shown}`: {error}; give another folder with --data"))?;
    let taken = format!("another server is hosting `{id}` from `{shown}`; stop it, or give another folder with --data");
    lock.try_lock().map(|()| lock).map_err(|_| taken)
}

async fn open_hall(store: &Store, game: &Arc<Game>, suffix: &str, only: Option<ZoneId>) -> Result<Hall, Hindrance> {
    let (seed, saves) = (store.seed(&game.manifest.id, None).await?, store.zones(&game.manifest.id, suffix).await?);
    let saves: Result<Vec<Save>, _> = saves.iter().map(|save| Save::from_json(save.as_bytes())).collect();
    Ok(saves.and_then(|saves| Hall::open(game.clone(), seed, saves, only)).map_err(|error| error.to_string())?)
}

impl World {
    /// The error is for the operator.
    pub async fn start(game: Arc<Game>, premises: Arc<Premises>, folder: &Path) -> Result<Arc<Self>, String> {
        let (id, store, version) =
            (game.manifest.id.clone(), &premises.store, version(&game, premises.relay.is_some()));
        let lock = (!store.is_shared()).then(|| lock(&id, folder)).transpose()?;
        let refused = |error: &dyn std::fmt::Display| format!("cannot open the stored world of `{id}`: {error}");
        let seed = store.seed(&id, premises.seed).await.map_err(|error| refused(&Hindrance::from(error)))?;
        if premises.seed.is_some_and(|wish| wish != seed) {
            return Err(refused(&format!("its seed is {seed}; leave out --seed, or give another folder with --data")));
        }
        for note in open_hall(store, &game, "", None).await.map_err(|error| refused(&error))?.errands.faults {
            tracing::warn!(game = id, note, "the stored world no longer fits the game in every part");
        }
        let host =
            store.enlist(&id, premises.server, &version, lock.is_some()).await.map_err(|error| refused(&error))?;
        premises.metrics.set_zones(&id, 0);
        let state = State { game, version, host, wings: HashMap::new(), is_standing_by: false, is_stopping: false };
        let world = Arc::new(Self { id, premises, state: Mutex::new(state), opening: Default::default(), _lock: lock });
        if world.premises.store.is_shared() {
            steward::start(world.clone()).await;
        }
        Ok(world)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wing(&self, token: i64) -> Option<Arc<Wing>> {
        self.state().wings.get(&token).cloned()
    }

    /// Connects a player to whichever lease has their character, or else to this instance of their zone.
    async fn join(self: &Arc<Self>, joining: Joining, instance: u32, port: Port) -> Result<Passage, Hindrance> {
        let (store, (game, version)) = (&self.premises.store, self.edition()?);
        let lease = match store.custodian(&self.id, joining.actor()).await? {
            Some(lease) => lease,
            None => self.lease_for(&game, self.zone_of(&game, &joining).await?, instance).await?,
        };
        if lease.server != self.premises.server {
            let relay =
                self.premises.relay.as_ref().ok_or("another server hosts that zone; give every server --nats")?;
            return Ok(relay.open(lease, &self.id, &version, joining, port));
        }
        if let Some(wing) = self.wing(lease.token) {
            return Ok(wing.admit(joining, port));
        }
        let _opening = self.opening.lock().await;
        match self.wing(lease.token) {
            Some(wing) => Ok(wing.admit(joining, port)),
            None => {
                Err(store.end_lease(lease.token).await.map_or_else(Hindrance::from, |()| "the zone had closed".into()))
            }
        }
    }

    fn edition(&self) -> Result<(Arc<Game>, Arc<str>), Hindrance> {
        let state = self.state();
        let is_open = !state.is_standing_by && !state.is_stopping;
        is_open.then(|| (state.game.clone(), state.version.clone())).ok_or("this server is not hosting the game".into())
    }

    /// `None` for a game whose zones all go together.
    async fn zone_of(&self, game: &Game, joining: &Joining) -> Result<Option<ZoneId>, Hindrance> {
        if game.has_shared_realm() {
            return Ok(None);
        }
        if let Some(zone) = joining.ticket.zone.filter(|&zone| (zone as usize) < game.zones.len()) {
            return Ok(Some(ZoneId(zone)));
        }
        // If the save is wrong, the zone that opens it sends the player on.
        let save = self.premises.store.character(&self.id, joining.actor()).await?;
        let save = save.and_then(|save| Save::from_json(save.as_bytes()).ok());
        let named = save.as_ref().and_then(Save::zone_of_character);
        Ok(Some(ZoneId(game.zones.iter().position(|zone| Some(&*zone.id) == named).unwrap_or_default() as u32)))
    }

    /// It is taken, and its wing opened, if nobody has it.
    async fn lease_for(self: &Arc<Self>, game: &Game, zone: Option<ZoneId>, instance: u32) -> Result<Lease, Hindrance> {
        let suffix = if instance > 0 { format!("#{}", instance + 1) } else { String::new() };
        let name = format!("{}{suffix}", zone.map_or("*", |zone| &game.zones[zone.0 as usize].id));
        let Premises { store, server, .. } = &*self.premises;
        if let Some(lease) = store.lease(&self.id, &name).await? {
            return Ok(lease);
        }
        let _opening = self.opening.lock().await;
        let (current, host) = (self.edition()?.0, self.state().host);
        if !std::ptr::eq(game, &*current) {
            return Err("the game has been edited".into());
        }
        let Some(token) = store.take_lease(host, &name).await? else {
            return store.lease(&self.id, &name).await?.ok_or("the zone is changing hands".into());
        };
        let hall = open_hall(store, &current, &suffix, zone).await?;
        let has_instances = zone.is_some_and(|zone| game.is_real_time_zone(zone));
        let room = if has_instances { self.premises.zone_players } else { usize::MAX };
        // The list is locked first, so that a wing which ends at once is still taken off it.
        let mut state = self.state();
        state
            .wings
            .insert(token, Wing::start(self.clone(), wing::Plan { game: current, hall, token, name, suffix, room })?);
        self.premises.metrics.set_zones(&self.id, state.wings.len());
        Ok(Lease { token, server: *server })
    }

    fn tell_wings(&self, call: impl Fn() -> Call) {
        self.state().wings.values().for_each(|wing| wing.call(call()));
    }

    /// Saves everything. Each zone opens again under these rules when it is next needed.
    pub fn revise(&self, game: Arc<Game>) {
        let _opening = self.opening.blocking_lock();
        self.state().game = game;
        self.tell_wings(|| Call::Stop);
    }

    /// Makes sure that each zone is still this server's.
    pub fn verify(&self) {
        self.tell_wings(|| Call::Verify);
    }

    /// Blocks, gives up every lease, and says whether everything was saved.
    pub fn stop(&self) -> bool {
        self.state().is_stopping = true;
        let Premises { runtime, store, .. } = &*self.premises;
        let patience = Duration::from_secs(2);
        drop(runtime.block_on(async { tokio::time::timeout(patience, self.opening.lock()).await }));
        let wings = Vec::from_iter(self.state().wings.values().cloned());
        wings.iter().for_each(|wing| wing.call(Call::Stop));
        let unsaved = wings.iter().filter(|wing| !wing.join()).count();
        let host = self.state().host;
        _ = runtime.block_on(async { tokio::time::timeout(patience, store.remove_host(host, None)).await });
        unsaved == 0
    }
}
