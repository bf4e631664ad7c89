//! A site with its store and its shared worlds, from start to stop.

use std::{
    io,
    net::{SocketAddr, TcpListener},
    path::PathBuf,
    sync::Arc,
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
    live,
    metrics::Metrics,
    routes::{self, Venue},
    secret::random,
    site::follow,
    world::World,
};

/// What a server needs to keep accounts and to run shared worlds.
pub struct Hosting {
    pub folder: PathBuf,
    /// In place of each game's own.
    pub tick: Option<Duration>,
    /// Whether an online game whose world cannot be opened is played alone, so that the server can still start.
    pub is_lenient: bool,
}

pub struct Server {
    runtime: Runtime,
    venue: Venue,
    id: i64,
}

impl Server {
    /// With no hosting, browsers keep every game, and an online one is played alone. The error is for the operator.
    pub fn open(mut site: Site, hosting: Option<Hosting>) -> Result<Self, String> {
        let runtime = Runtime::new().map_err(|error| format!("cannot start the server's threads: {error}"))?;
        let (metrics, id, mut worlds, mut registry) =
            (Arc::new(Metrics::new()), i64::from_le_bytes(random()), Map::default(), None);
        if let Some(Hosting { folder, tick, is_lenient }) = hosting {
            let store = runtime.block_on(Store::open(&folder.join(Store::FILE)))?;
            let last_order =
                runtime.block_on(store.last_order()).map_err(|error| format!("cannot read the database: {error}"))?;
            for (id, hosted) in &mut site.games {
                (hosted.has_accounts, hosted.is_shared) = (true, hosted.game.manifest.is_online);
                if hosted.is_shared {
                    let world = World::start(hosted.game.clone(), store.clone(), &folder, tick, metrics.clone());
                    match runtime.block_on(world) {
                        Ok(world) => _ = worlds.insert(id.clone(), Arc::new(world)),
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
        let (reviser, site, worlds) = (site.reviser.take(), watch::Sender::new(Arc::new(site)), Arc::new(worlds));
        if let Some(reviser) = reviser {
            let (site, worlds) = (site.clone(), worlds.clone());
            let following = std::thread::Builder::new().spawn(move || follow(reviser, &site, &worlds));
            following.map_err(|error| format!("cannot start a thread: {error}"))?;
        }
        let seats = Semaphore::new(live::MOST_CONNECTIONS).into();
        Ok(Self { runtime, venue: Venue { site, seats, registry, worlds, metrics }, id })
    }

    /// Serves until Ctrl-C or SIGTERM, and then saves everything. `ready` runs once those are being listened for.
    pub fn serve(self, listener: TcpListener, ready: impl FnOnce()) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let Self { runtime, venue, id } = self;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            tracing::info!(address = %listener.local_addr()?, "the server is listening");
            let listener = axum::serve::ListenerExt::tap_io(listener, |socket| _ = socket.set_nodelay(true));
            let (stopped, router) = (stop_signal()?, routes::router(venue.clone()));
            ready();
            tokio::select! {
                result = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()) => result,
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
