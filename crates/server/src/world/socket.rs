//! One player's socket in a shared world.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::WebSocket;
use talewright_core::ActorId;
use talewright_host::{Request, Update, online::Parcel};
use tokio::sync::{mpsc, watch};

use super::{Call, Link, World};
use crate::{
    Site,
    accounts::{Registry, Visitor},
    live::Line,
};

/// A client that is this many ticks behind is dropped.
const MOST_PARCELS: usize = 128;
/// The least time between two requests, over a long run of them.
const REQUEST_COST: Duration = Duration::from_millis(25);

pub(crate) async fn attend(
    socket: WebSocket,
    id: String,
    world: Arc<World>,
    registry: Arc<Registry>,
    visitor: Option<Visitor>,
    mut sites: watch::Receiver<Arc<Site>>,
) -> Option<()> {
    let hosted = sites.borrow_and_update().games.get(&id)?.clone();
    let tick = world.tick.unwrap_or(Duration::from_millis(hosted.game.manifest.tick_ms.into()));
    let mut line = Line::new(socket, REQUEST_COST.min(tick / 4));
    let Some(visitor) = visitor.filter(|visitor| !visitor.holder.is_banned) else {
        let reason = "You are not logged in, or your account has been banned.".to_owned();
        return line.part(Some(Update::Farewell { reason })).await;
    };
    let Request::Hello { .. } = line.request().await? else { return None };
    line.send(hosted.welcome(Some(tick)), Vec::new()).await?;
    let mut plug = registry.switchboard.plug(visitor, &hosted.game.manifest, 0);
    let (holder, (sender, mut parcels)) = (&plug.visitor.holder, mpsc::channel::<Parcel>(MOST_PARCELS));
    let link = Link { actor: ActorId(holder.id as u32), number: plug.id };
    world.call(Call::Connect { link, name: holder.name.clone(), is_muted: holder.is_muted, parcels: sender });
    tracing::info!(game = id, account = holder.id, name = holder.name, "a player connected");
    let conversation = async {
        loop {
            tokio::select! {
                biased;
                Some(signal) = plug.signals.recv() => match plug.heed(&registry.store, signal).await {
                    Ok(update) => {
                        world.call(Call::Mute(link.actor, plug.visitor.holder.is_muted));
                        line.send(vec![update], Vec::new()).await?;
                    }
                    Err(last_word) => return line.part(last_word).await,
                },
                parcel = parcels.recv() => {
                    let Parcel { updates, frame } = parcel?;
                    let is_last = matches!(updates.last(), Some(Update::Farewell { .. }));
                    line.send(updates, frame).await.filter(|()| !is_last)?;
                }
                request = line.request() => world.inbox.lock().push((link, request?)),
                Ok(()) = sites.changed() => {
                    let diagnostics = sites.borrow_and_update().games.get(&id)?.errors.clone();
                    line.send(vec![Update::Errors { diagnostics }], Vec::new()).await?;
                }
            }
        }
    };
    conversation.await;
    world.call(Call::Disconnect(link));
    tracing::info!(game = id, account = link.actor.0, "a player disconnected");
    None
}
