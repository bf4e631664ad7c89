//! The live client's page and its socket. A connection can spend only its own time and memory.

mod cabinet;
mod line;
mod player;

use std::{sync::Arc, time::Duration};

use axum::{
    Json,
    extract::{
        ConnectInfo, Path, State,
        ws::{WebSocket, WebSocketUpgrade},
    },
    http::{HeaderMap, StatusCode},
};
use cabinet::Cabinet;
pub(crate) use line::{Line, SLOWEST_READ};
use player::Player;
use talewright_host::{Request, Update};
use tokio::{
    sync::{TryAcquireError, watch},
    time::{Instant, sleep_until},
};

use crate::{
    Site,
    accounts::{Plug, Registry, Visitor},
    guard, html,
    outlet::Peer,
    pages::{Answer, Shared, Trouble},
    routes::Venue,
    store::FileId,
    world,
};

pub(crate) const FULL: &str = "The server is full just now. Please try again in a few minutes.";
/// A solo game's message may hold a save.
const SOLO_MESSAGE_BYTES: usize = 2 << 20;
const SHARED_MESSAGE_BYTES: usize = 4 << 10;
const LEAST_COST: Duration = Duration::from_millis(2);
/// A client may keep one core busy for one part in this many.
const SHARE: u32 = 5;

pub(crate) async fn page(State(site): Shared, Path(id): Path<String>, headers: HeaderMap) -> Answer {
    Ok(guard::scripted_page(&headers, html::live(site.hosted(&id)?, &site)))
}

pub(crate) async fn to_game(State(site): Shared, Path(id): Path<String>) -> Answer {
    Ok(guard::see_other(&site.hosted(&id)?.live))
}

pub(crate) async fn games(State(site): Shared) -> Json<serde_json::Value> {
    let games = site.games.iter().map(|(id, hosted)| {
        serde_json::json!({"id": id, "title": hosted.game.manifest.title, "path": hosted.live, "online": hosted.is_shared})
    });
    Json(games.collect())
}

pub(crate) async fn connect(
    State(venue): State<Venue>,
    Path(id): Path<String>,
    ConnectInfo(peer): ConnectInfo<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Answer {
    let sites = venue.site.subscribe();
    sites.borrow().admit(&id, &headers)?;
    let player = Player::new(sites.borrow().clone(), &id)?;
    if !guard::is_same_origin(&headers) {
        return Err(Trouble::new(None, StatusCode::FORBIDDEN, "Refused", "That connection came from another site."));
    }
    let unavailable = |title| Trouble::new(None, StatusCode::SERVICE_UNAVAILABLE, title, "Try again in a minute.");
    let seat = match venue.seats.try_acquire_owned() {
        Ok(seat) => seat,
        Err(TryAcquireError::Closed) => return Err(unavailable("The server is stopping")),
        Err(TryAcquireError::NoPermits) => {
            venue.metrics.count_turned_away();
            let farewell = Some(Update::Farewell { reason: FULL.to_owned() });
            let upgrade = upgrade.max_message_size(SHARED_MESSAGE_BYTES).read_buffer_size(1 << 10);
            return Ok(upgrade.on_upgrade(async |socket| _ = Line::new(socket, LEAST_COST).part(farewell).await));
        }
    };
    let visitor = match &venue.registry {
        Some(registry) => {
            Visitor::of(&registry.store, &headers).await.map_err(|_| unavailable("The database cannot be read"))?
        }
        None => None,
    };
    let limited = |most| upgrade.max_message_size(most).max_frame_size(most).read_buffer_size(1 << 9);
    Ok(match (venue.worlds.get(&id).cloned().zip(peer.outlet), venue.registry) {
        (Some((world, outlet)), Some(registry)) => {
            outlet.expect_frames();
            limited(SHARED_MESSAGE_BYTES).on_upgrade(async move |socket| {
                world::attend((socket, outlet), world, registry, visitor, sites).await;
                drop(seat);
            })
        }
        (_, registry) => limited(SOLO_MESSAGE_BYTES).on_upgrade(async move |socket| {
            converse(socket, player, registry.zip(visitor), sites).await;
            drop(seat);
        }),
    })
}

enum Stir {
    Asked(Request),
    Revised(Arc<Site>),
    /// Another tab has played the shared session.
    Overtaken,
    /// The last few steps are to be stored.
    Due,
}

/// Generating a maze or running a long turn must not hold up the thread's other connections.
async fn work(mut player: Player, stir: Stir) -> Option<(Player, Vec<Update>, Duration)> {
    let work = tokio::task::spawn_blocking(move || {
        let started = Instant::now();
        let updates = match stir {
            Stir::Asked(request) => player.answer(request),
            Stir::Revised(site) => player.move_to(site),
            Stir::Overtaken => player.catch_up(),
            Stir::Due => player.flush(),
        };
        (player, updates, started.elapsed())
    });
    work.await.ok()
}

/// It waits for ever if there is nothing to wait for.
async fn or_never<T>(waiting: Option<impl Future<Output = T>>) -> T {
    match waiting {
        Some(waiting) => waiting.await,
        None => std::future::pending().await,
    }
}

async fn converse(
    socket: WebSocket,
    mut player: Player,
    account: Option<(Arc<Registry>, Visitor)>,
    mut sites: watch::Receiver<Arc<Site>>,
) -> Option<()> {
    let (mut line, mut serials, mut plug) = (Line::new(socket, LEAST_COST), player.serials(), None::<Plug>);
    let account = account.filter(|(_, visitor)| !visitor.holder.is_banned && !visitor.holder.is_guest());
    let last_word = loop {
        let stir = tokio::select! {
            Ok(()) = sites.changed() => Stir::Revised(sites.borrow_and_update().clone()),
            Ok(()) = or_never(serials.as_mut().map(|serials| serials.changed())) => Stir::Overtaken,
            () = or_never(player.due_at().map(|due_at| sleep_until(due_at.into()))) => Stir::Due,
            Some(signal) = or_never(plug.as_mut().map(|plug| plug.signals.recv())) => {
                match plug.as_mut()?.heed(&account.as_ref()?.0.store, signal).await {
                    Ok(update) if line.send(vec![update.clone()]).await.is_some() => continue,
                    ended => break ended.err().flatten(),
                }
            }
            request = line.request() => match request {
                Some(request) => Stir::Asked(request),
                None => break None,
            },
        };
        if let Stir::Asked(Request::Hello { file: Some(number), .. }) = stir {
            let manifest = &player.hosted().game.manifest;
            let is_free = plug.is_none() && (1..=manifest.files.max(1)).contains(&number);
            let Some((registry, visitor)) = account.as_ref().filter(|_| is_free) else {
                break Some(Update::Farewell {
                    reason: "You are not logged in, or your account has no such file.".to_owned(),
                });
            };
            plug = Some(registry.switchboard.plug(visitor.clone(), manifest, number));
            let file = FileId { account: visitor.holder.id, game: manifest.id.clone(), number };
            player.cabinet = Some(Cabinet::new(registry.store.clone(), file));
        }
        let (updates, spent);
        (player, updates, spent) = work(player, stir).await?;
        if line.send(updates).await.is_none() {
            break None;
        }
        line.charge((spent * SHARE).saturating_sub(LEAST_COST));
    };
    work(player, Stir::Due).await;
    line.part(last_word).await
}
