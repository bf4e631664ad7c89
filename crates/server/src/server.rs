//! A site with its store and its shared worlds, from start to stop.

use std::{
    io,
    net::TcpListener,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use talewright_core::Map;
use tokio::{
    runtime::Runtime,
    sync::{Semaphore, watch},
};

use crate::{
    Site, Store,
    accounts::{Registry, Signal, upkeep},
    metrics::Metrics,
    outlet::{Doorway, Peer},
    routes::{self, Venue},
    secret::random,
    site::follow,
    world::{Premises, Relay, World},
};

/// What a server needs to keep accounts and to run shared worlds.
pub struct Hosting {
    pub folder: PathBuf,
    /// The address of a PostgreSQL database, in place of the folder's SQLite one.
    pub database: Option<String>,
    /// The address of NATS, through which this server reaches the others on that database.
    pub nats: Option<String>,
    /// How many one instance of a real-time map holds.
    pub zone_players: usize,
    /// In place of each game's own.
    pub tick: Option<Duration>,
    /// Of a shared world that is opened for the first time.
    pub seed: Option<u64>,
    /// Whether an online game whose world cannot be opened is played alone, so that the server can still start.
    pub is_lenient: bool,
}

pub struct Server {
    runtime: Runtime,
    venue: Venue,
    id: i64,
    relay: Option<Arc<Relay>>,
    annex: Option<axum::Router>,
}

/// With a crowd, a thread that runs out of work dozes before it looks for more. Waking for each request alone costs
/// more than reading it, and most have to wait for a tick anyway. It stays alert while the database is at work, since a
/// log-in takes dozens of its answers.
fn runtime(seats: Arc<Semaphore>, store: Arc<OnceLock<Store>>) -> io::Result<Runtime> {
    const CROWD: usize = 200;
    const DOZE: Duration = Duration::from_millis(4);
    let room = seats.available_permits();
    let doze = move || {
        if room - seats.available_permits() >= CROWD && store.get().is_some_and(Store::is_at_rest) {
            std::thread::sleep(DOZE);
        }
    };
    tokio::runtime::Builder::new_multi_thread().enable_all().on_thread_park(doze).build()
}

impl Server {
    /// The connections that a server holds, unless its operator says otherwise.
    pub const MOST_PLAYERS: usize = 10_000;

    /// With no hosting, browsers keep every game, and an online one is played alone. The error is for the operator.
    pub fn open(mut site: Site, hosting: Option<Hosting>, most_players: usize) -> Result<Self, String> {
        let seats = Arc::new(Semaphore::new(most_players));
        let watched = Arc::new(OnceLock::new());
        let runtime = runtime(seats.clone(), watched.clone())
            .map_err(|error| format!("cannot start the server's threads: {error}"))?;
        let (metrics, id, mut worlds, mut registry) =
            (Arc::new(Metrics::new()), i64::from_le_bytes(random()), Map::default(), None);
        let mut relay = None;
        if let Some(Hosting { folder, database, nats, zone_players, tick, seed, is_lenient }) = hosting {
            let store = match database {
                Some(address) => runtime.block_on(Store::connect(&address))?,
                None => runtime.block_on(Store::open(&folder.join(Store::FILE)))?,
            };
            _ = watched.set(store.clone());
            relay = nats.map(|address| runtime.block_on(Relay::connect(&address, id))).transpose()?;
            let premises = Arc::new(Premises {
                server: id,
                store: store.clone(),
                relay: relay.clone(),
                metrics: metrics.clone(),
                tick,
                seed,
                zone_players,
                runtime: runtime.handle().clone(),
            });
            let last_order =
                runtime.block_on(store.last_order()).map_err(|error| format!("cannot read the database: {error}"))?;
            for (id, hosted) in &mut site.games {
                (hosted.has_accounts, hosted.is_shared) = (true, hosted.game.manifest.is_online);
                if hosted.is_shared {
                    match runtime.block_on(World::start(hosted.game.clone(), premises.clone(), &folder)) {
                        Ok(world) => _ = worlds.insert(id.clone(), world),
                        Err(error) if is_lenient => {
                            tracing::warn!("{error}. Here it is played alone");
                            hosted.is_shared = false;
                        }
                        Err(error) => return Err(error),
                    }
                }
            }
            let (registry, worlds) = (registry.insert(Arc::new(Registry::new(store))).clone(), worlds.clone());
            runtime.spawn(upkeep(registry, id, last_order, move || worlds.values().for_each(|world| world.verify())));
        }
        let annex = site.annex.take();
        let (reviser, site, worlds) = (site.reviser.take(), watch::Sender::new(Arc::new(site)), Arc::new(worlds));
        if let Some(reviser) = reviser {
            let (site, worlds) = (site.clone(), worlds.clone());
            let following = std::thread::Builder::new().spawn(move || follow(reviser, &site, &worlds));
            following.map_err(|error| format!("cannot start a thread: {error}"))?;
        }
        if let Some((relay, registry)) = relay.clone().zip(registry.as_ref()) {
            runtime.block_on(relay.start(worlds.clone(), registry.switchboard.clone()))?;
        }
        Ok(Self { runtime, venue: Venue { site, seats, registry, worlds, metrics }, id, relay, annex })
    }

    /// Serves until Ctrl-C or SIGTERM, and then saves everything. `ready` runs once those are being listened for.
    pub fn serve(self, listener: TcpListener, ready: impl FnOnce()) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let Self { runtime, venue, id, relay, annex } = self;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            tracing::info!(address = %listener.local_addr()?, "the server is listening");
            let (stopped, router) = (stop_signal()?, routes::router(venue.clone(), annex));
            ready();
            tokio::select! {
                result = axum::serve(Doorway(listener), router.into_make_service_with_connect_info::<Peer>()) => result,
                () = stopped => Ok(()),
            }
        });
        venue.seats.close();
        let unsaved = venue.worlds.values().filter(|world| !world.stop()).count();
        if let Some(registry) = &venue.registry {
            registry.switchboard.tell_all(&Signal::HangUp);
            let parting = async {
                while !registry.switchboard.is_empty() {
                    tokio::time::sleep(Duration::from_millis(10)).await;
                }
                if let Some(relay) = &relay {
                    relay.flush().await;
                }
                _ = registry.store.sign_off(id).await;
                registry.store.close().await;
            };
            _ = runtime.block_on(async { tokio::time::timeout(Duration::from_secs(5), parting).await });
        }
        runtime.shutdown_background();
        tracing::info!("the server has stopped");
        served.and(if unsaved == 0 {
            Ok(())
        } else {
            Err(io::Error::other("the database did not take its last commits; all that players were shown is stored"))
        })
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
