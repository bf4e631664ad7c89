//! One player's socket in a shared world. Whichever zone has them writes to it, and reads their plain requests.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use axum::extract::ws::WebSocket;
use talewright_host::{Request, Update, online::Ticket};
use tokio::sync::{oneshot, watch};

use super::{
    World,
    passage::{Joining, Parting, Passage, Port},
};
use crate::{
    Site,
    accounts::{ELSEWHERE, Plug, Registry, Visitor},
    live::{FULL, Line, SLOWEST_READ},
    outlet::Outlet,
};

/// The least time between two requests, over a long run of them.
const REQUEST_COST: Duration = Duration::from_millis(25);
/// Before a player looks again for a character that another zone is letting go of, or is hung up on.
const PAUSE: Duration = Duration::from_millis(100);

struct Attendant {
    world: Arc<World>,
    registry: Arc<Registry>,
    sites: watch::Receiver<Arc<Site>>,
    line: Line,
    outlet: Arc<Outlet>,
    plug: Plug,
    language: Option<String>,
    /// How many of the client's requests this task has read.
    asked: u32,
}

pub(crate) async fn attend(
    (socket, outlet): (WebSocket, Arc<Outlet>),
    world: Arc<World>,
    registry: Arc<Registry>,
    visitor: Option<Visitor>,
    mut sites: watch::Receiver<Arc<Site>>,
) -> Option<()> {
    let hosted = sites.borrow_and_update().games.get(&world.id)?.clone();
    let tick = world.premises.tick.unwrap_or(Duration::from_millis(hosted.game.manifest.tick_ms.into()));
    let mut line = Line::new(socket, REQUEST_COST.min(tick / 4));
    line.outlet = Some(outlet.clone());
    let Some(visitor) = visitor.filter(|visitor| !visitor.holder.is_banned) else {
        let reason = "You are not logged in, or your account has been banned.".to_owned();
        return Box::pin(line.part(Some(Update::Farewell { reason }))).await;
    };
    let Request::Hello { language, .. } = line.request().await? else { return None };
    Box::pin(line.send(hosted.edition(language.as_deref()).welcome(Some(tick)))).await?;
    let (account, plug) = (visitor.holder.id, registry.switchboard.plug(visitor, &hosted.game.manifest, 0));
    drop(hosted);
    tracing::info!(game = world.id, account, name = plug.visitor.holder.name, "a player connected");
    world.premises.metrics.add_players(&world.id, 1);
    let mut attendant = Attendant { world, registry, sites, line, outlet, plug, language, asked: 0 };
    let last_word = attendant.follow().await;
    attendant.world.premises.metrics.add_players(&attendant.world.id, -1);
    tracing::info!(game = attendant.world.id, account, "a player disconnected");
    Box::pin(attendant.line.part(last_word?)).await
}

/// `None` if the client cannot be told anything, and else any last word for it.
type Ending = Option<Option<Update>>;

impl Attendant {
    /// Goes with the player's character from zone to zone.
    async fn follow(&mut self) -> Ending {
        let since = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        let farewell = |reason: &str| Some(Some(Update::Farewell { reason: reason.to_owned() }));
        let (mut ticket, mut instance) = (Ticket::default(), 0);
        loop {
            // A request that reached neither zone is lost, as one is that comes too fast.
            ticket.handled = self.asked.wrapping_add(self.outlet.gathered()).wrapping_sub(ticket.waiting.len() as u32);
            (ticket.language, ticket.has_console) = (self.language.clone(), self.sites.borrow().has_console);
            let (holder, (sender, parting)) = (&self.plug.visitor.holder, oneshot::channel());
            let joining = Joining {
                account: holder.id as u32,
                since,
                name: holder.name.clone(),
                is_muted: holder.is_muted,
                ticket,
            };
            let passage = match Box::pin(self.world.join(joining, instance, Port::Socket(self.outlet.clone(), sender)))
                .await
            {
                Ok(passage) => passage,
                Err(cause) => {
                    tracing::warn!(game = self.world.id, %cause, "a player could not be let in, and will try again");
                    Box::pin(tokio::time::sleep(PAUSE)).await;
                    return Some(None);
                }
            };
            (ticket, instance) = match self.converse(passage, parting).await {
                Ok(Parting::Onward(ticket)) if ticket.zone.is_none() => {
                    Box::pin(tokio::time::sleep(PAUSE)).await;
                    (ticket, 0)
                }
                Ok(Parting::Onward(ticket)) => (ticket, 0),
                Ok(Parting::Crowded(ticket)) => (ticket, instance + 1),
                Ok(Parting::Strained) => {
                    tracing::warn!(game = self.world.id, "a zone cannot keep time, and has turned a player away");
                    self.world.premises.metrics.count_turned_away();
                    return farewell(FULL);
                }
                Ok(Parting::Replaced) => return farewell(ELSEWHERE),
                Ok(Parting::Broken) => return Some(None),
                Ok(Parting::Slow) => {
                    self.world.premises.metrics.count_slow_reader(self.plug.visitor.holder.id);
                    return None;
                }
                Err(ending) => return ending,
            };
        }
    }

    async fn converse(&mut self, passage: Passage, mut parting: oneshot::Receiver<Parting>) -> Result<Parting, Ending> {
        // What is rare is boxed, so that each of thousands of waiting sockets stays small.
        loop {
            let update = tokio::select! {
                biased;
                Some(signal) = self.plug.signals.recv() => {
                    let update = Box::pin(self.plug.heed(&self.registry.store, signal)).await.map_err(Some)?;
                    passage.mute(self.plug.visitor.holder.is_muted);
                    update
                }
                parting = &mut parting => return Ok(parting.unwrap_or(Parting::Broken)),
                () = self.outlet.is_choked.notified() => {
                    match Box::pin(tokio::time::timeout(SLOWEST_READ, self.outlet.drain())).await {
                        Ok(Ok(())) => continue,
                        Ok(Err(_)) => return Err(None),
                        Err(_) => return Ok(Parting::Slow),
                    }
                }
                request = self.line.request() => {
                    passage.ask(request.ok_or(Ending::None)?);
                    self.asked = self.asked.wrapping_add(1);
                    continue;
                }
                Ok(()) = self.sites.changed() => {
                    let site = self.sites.borrow_and_update();
                    Update::Errors { diagnostics: site.games.get(&self.world.id).ok_or(Ending::None)?.errors.clone() }
                }
            };
            Box::pin(self.line.send(vec![update])).await.ok_or(Ending::None)?;
        }
    }
}
