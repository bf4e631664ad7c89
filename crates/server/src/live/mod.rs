//! The live client's page and its socket. A connection can spend only its own time and memory.

mod player;

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{
        Path, State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    },
    http::{HeaderMap, StatusCode},
};
use player::Player;
use talewright_host::{Request, Update};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout},
};

use crate::{
    Site, guard, html,
    pages::{Answer, Shared, Trouble},
    routes::Venue,
};

pub(crate) const MOST_CONNECTIONS: usize = 2_000;
const MESSAGE_BYTES: usize = 2 << 20;
/// A client that says nothing for this long is pinged, and after twice as long it is dropped.
const SILENCE: Duration = Duration::from_secs(30);
const SLOWEST_READ: Duration = Duration::from_secs(10);

pub(crate) async fn page(State(site): Shared, Path(id): Path<String>, headers: HeaderMap) -> Answer {
    Ok(guard::scripted_page(&headers, html::live(site.hosted(&id)?)))
}

pub(crate) async fn to_game(State(site): Shared, Path(id): Path<String>) -> Answer {
    Ok(guard::see_other(&site.hosted(&id)?.live))
}

pub(crate) async fn connect(
    State(venue): State<Venue>,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Answer {
    let sites = venue.site.subscribe();
    sites.borrow().admit(&id, &headers)?;
    let player = Player::new(sites.borrow().clone(), &id)?;
    if !guard::is_same_origin(&headers) {
        return Err(Trouble::new(None, StatusCode::FORBIDDEN, "Refused", "That connection came from another site."));
    }
    let full = |_| Trouble::new(None, StatusCode::SERVICE_UNAVAILABLE, "The server is full", "Try again in a minute.");
    let seat = venue.seats.try_acquire_owned().map_err(full)?;
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).read_buffer_size(4 << 10);
    Ok(upgrade.on_upgrade(async move |socket| {
        converse(socket, player, sites).await;
        drop(seat);
    }))
}

/// Paces one client's requests by the work that they cause, so that a flood slows only its sender.
struct Pace(Instant);

impl Pace {
    const BURST: Duration = Duration::from_secs(2);
    const LEAST_COST: Duration = Duration::from_millis(2);
    /// A client may keep one core busy for one part in this many.
    const SHARE: u32 = 5;

    async fn pay(&mut self, work: Duration) {
        self.0 = self.0.max(Instant::now()) + Self::LEAST_COST.max(work * Self::SHARE);
        sleep_until(self.0 - Self::BURST).await;
    }
}

enum Stir {
    Asked(Request),
    Revised(Arc<Site>),
    /// Another tab has played the shared session.
    Overtaken,
}

async fn converse(mut socket: WebSocket, mut player: Player, mut sites: watch::Receiver<Arc<Site>>) -> Option<()> {
    let (mut pace, mut serials, mut is_pinged) = (Pace(Instant::now()), player.serials(), false);
    loop {
        let overtaken = async {
            match &mut serials {
                Some(serials) => serials.changed().await,
                None => std::future::pending().await,
            }
        };
        let stir = tokio::select! {
            Ok(()) = sites.changed() => Stir::Revised(sites.borrow_and_update().clone()),
            Ok(()) = overtaken => Stir::Overtaken,
            heard = timeout(SILENCE, socket.recv()) => {
                let was_pinged = std::mem::replace(&mut is_pinged, heard.is_err());
                match heard {
                    Err(_) if was_pinged || !player.has_greeted() => return None,
                    Err(_) => {
                        timeout(SLOWEST_READ, socket.send(Message::Ping(Default::default()))).await.ok()?.ok()?;
                        continue;
                    }
                    Ok(None | Some(Ok(Message::Close(_)))) => return None,
                    Ok(Some(Err(_))) => return hang_up(socket, close_code::SIZE, "a message was malformed, or over 2 MiB").await,
                    Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) => {
                        pace.pay(Duration::ZERO).await;
                        continue;
                    }
                    Ok(Some(Ok(message))) => match serde_json::from_slice(&message.into_data()) {
                        Ok(request) => Stir::Asked(request),
                        Err(_) => return hang_up(socket, close_code::INVALID, "a message was not a request").await,
                    },
                }
            }
        };
        // Generating a maze or running a long turn must not hold up the thread's other connections.
        let work = tokio::task::spawn_blocking(move || {
            let started = Instant::now();
            let updates: Vec<Update> = match stir {
                Stir::Asked(request) => player.answer(request),
                Stir::Revised(site) => player.move_to(site),
                Stir::Overtaken => player.catch_up(),
            };
            let texts: Vec<String> = updates.iter().filter_map(|update| serde_json::to_string(update).ok()).collect();
            (player, texts, started.elapsed())
        });
        let (back, texts, spent) = work.await.ok()?;
        player = back;
        for text in texts {
            timeout(SLOWEST_READ, socket.send(Message::Text(text.into()))).await.ok()?.ok()?;
        }
        pace.pay(spent).await;
    }
}

async fn hang_up(mut socket: WebSocket, code: u16, reason: &'static str) -> Option<()> {
    timeout(SLOWEST_READ, socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))))
        .await
        .ok()?
        .ok()
}
