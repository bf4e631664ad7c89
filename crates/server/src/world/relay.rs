//! Carries players' connections between servers over NATS, which may lose or repeat a message.
//!
//! Each goes through a tunnel, whose packets are numbered. A repeat is passed over, and a gap or a silence breaks it.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use async_nats::{Client, ConnectOptions, Event, Subscriber, connection::State};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use talewright_core::Map;
use tokio::sync::Notify;

use super::{
    World,
    passage::{Joining, Mouth, Parting, Passage, Port},
};
use crate::{
    accounts::{Signal, Switchboard},
    secret::random,
    store::{AccountId, Lease, without_password},
};

const EVERYONE: &str = "talewright.everyone";
const PULSE: Duration = Duration::from_millis(500);
/// These two count pulses.
const LONGEST_SILENCE: u8 = 6;
const REMEMBERED: u32 = 240;
/// Well under the megabyte that NATS allows.
const MESSAGE_BYTES: usize = 128 << 10;

/// Text is JSON.
#[derive(Serialize, Deserialize)]
pub(super) enum Body<'a> {
    /// The game, its version, the lease's token, and who is joining.
    Open(&'a str, &'a str, i64, &'a str),
    Request(&'a str),
    Mute(bool),
    Bytes(&'a [u8]),
    Pulse,
    Close(&'a str),
}

/// What a tunnel leads to on this server.
enum End {
    Socket(Port),
    /// With nothing, the zone is still being asked.
    Zone(Option<Passage>),
}

struct Tunnel {
    peer: i64,
    sent: u32,
    expected: u32,
    silence: u8,
    end: End,
}

#[derive(Default)]
struct Traffic {
    tunnels: HashMap<u64, Tunnel>,
    /// By server. Each message is the sender, and then packets.
    outboxes: HashMap<i64, Vec<Vec<u8>>>,
    /// Tunnels that closed lately and before that, so that a repeated opening opens nothing.
    closed: [HashSet<u64>; 2],
}

pub(crate) struct Relay {
    client: Client,
    server: i64,
    traffic: Mutex<Traffic>,
    has_mail: Notify,
}

fn subject(server: i64) -> String {
    format!("talewright.server.{server:x}")
}

impl Relay {
    /// The error is for the operator.
    pub async fn connect(address: &str, server: i64) -> Result<Arc<Self>, String> {
        let mut options = ConnectOptions::new().ping_interval(Duration::from_secs(2)).max_reconnects(None);
        let credentials = address.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@')).map(|(given, _)| given);
        options = match credentials.map(|given| given.split_once(':').ok_or(given)) {
            Some(Ok((user, password))) => options.user_and_password(user.to_owned(), password.to_owned()),
            Some(Err(token)) => options.token(token.to_owned()),
            None => options,
        };
        let options = options
            .reconnect_delay_callback(|attempts| Duration::from_millis(250 * attempts.saturating_sub(1).min(2) as u64));
        // This does not fail `/healthz`, or a balancer would drop every server at once.
        let options = options.event_callback(async |event| match event {
            Event::Disconnected => {
                tracing::error!("NATS cannot be reached, so only this server's own zones can be played on it")
            }
            Event::Connected => tracing::info!("NATS is connected"),
            _ => {}
        });
        let client = options.connect(address).await.map_err(|error| {
            format!(
                "cannot reach NATS at `{}`: {error}; check that it is running, and the address and its password",
                without_password(address)
            )
        })?;
        Ok(Arc::new(Self { client, server, traffic: Mutex::default(), has_mail: Notify::new() }))
    }

    pub async fn start(
        self: Arc<Self>,
        worlds: Arc<Map<String, Arc<World>>>,
        switchboard: Switchboard,
    ) -> Result<(), String> {
        let listen = async |subject: String| {
            self.client.subscribe(subject).await.map_err(|error| format!("NATS refuses a subscription: {error}"))
        };
        let (own, common) = (listen(subject(self.server)).await?, listen(EVERYONE.to_owned()).await?);
        let (client, server, runtime) = (self.client.clone(), self.server, tokio::runtime::Handle::current());
        switchboard.echo_by(move |account, signal| {
            let (client, news) = (client.clone(), postcard::to_allocvec(&(server, account, *signal == Signal::Review)));
            if client.connection_state() == State::Connected {
                runtime.spawn(async move { client.publish(EVERYONE, news.unwrap_or_default().into()).await });
            }
        });
        tokio::spawn(Self::overhear(common, server, switchboard));
        tokio::spawn(self.clone().receive(own, worlds));
        tokio::spawn(self.clone().publish());
        tokio::spawn(self.pulse());
        Ok(())
    }

    pub(super) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.traffic.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn open(
        self: &Arc<Self>,
        lease: Lease,
        game: &str,
        version: &str,
        joining: Joining,
        port: Port,
    ) -> Passage {
        let id = u64::from_le_bytes(random());
        self.traffic()
            .tunnels
            .insert(id, Tunnel { peer: lease.server, sent: 0, expected: 0, silence: 0, end: End::Socket(port) });
        self.send(id, Body::Open(game, version, lease.token, &serde_json::to_string(&joining).unwrap_or_default()));
        Passage::There(Mouth(self.clone(), id))
    }

    pub(super) fn send(&self, id: u64, body: Body<'_>) {
        let Traffic { tunnels, outboxes, .. } = &mut *self.traffic();
        let Some(tunnel) = tunnels.get_mut(&id) else { return };
        let outbox = outboxes.entry(tunnel.peer).or_default();
        let message = outbox.pop_if(|last| last.len() < MESSAGE_BYTES).unwrap_or_else(|| {
            self.has_mail.notify_one();
            self.server.to_le_bytes().into()
        });
        outbox.extend(postcard::to_extend(&(id, tunnel.sent, body), message));
        tunnel.sent = tunnel.sent.wrapping_add(1);
    }

    /// Tells the other end why. A socket at this one is told that it broke.
    pub(super) fn close(&self, id: u64, parting: &Parting) {
        self.send(id, Body::Close(&serde_json::to_string(parting).unwrap_or_default()));
        self.remove(id);
    }

    fn remove(&self, id: u64) -> Option<End> {
        let mut traffic = self.traffic();
        let tunnel = traffic.tunnels.remove(&id)?;
        traffic.closed[0].insert(id);
        Some(tunnel.end)
    }

    fn close_each(&self, is_lost: impl Fn(&mut Tunnel) -> bool) -> usize {
        let lost =
            Vec::from_iter(self.traffic().tunnels.iter_mut().filter_map(|(id, tunnel)| is_lost(tunnel).then_some(*id)));
        lost.iter().for_each(|&id| self.close(id, &Parting::Broken));
        lost.len()
    }

    /// Breaks every tunnel to a server that is gone.
    pub(super) fn forsake(&self, server: i64) {
        self.close_each(|tunnel| tunnel.peer == server);
    }

    /// Lets the last words of a server that is stopping get out.
    pub async fn flush(&self) {
        self.post().await;
        _ = self.client.flush().await;
    }

    async fn post(&self) {
        let outboxes = std::mem::take(&mut self.traffic().outboxes);
        for (server, messages) in outboxes {
            // What cannot go now would only pile up, and its tunnel will break anyway.
            for message in messages.into_iter().filter(|_| self.is_connected()) {
                _ = self.client.publish(subject(server), message.into()).await;
            }
        }
    }

    async fn publish(self: Arc<Self>) {
        loop {
            self.has_mail.notified().await;
            // A zone writes to all its players at once, and this lets that go as one message.
            tokio::time::sleep(Duration::from_millis(1)).await;
            self.post().await;
        }
    }

    async fn pulse(self: Arc<Self>) {
        for round in 1_u32.. {
            tokio::time::sleep(PULSE).await;
            let connections = self.close_each(|tunnel| {
                tunnel.silence += 1;
                tunnel.silence > LONGEST_SILENCE
            });
            if connections > 0 {
                tracing::warn!(
                    connections,
                    "another server has stopped answering, so those players will connect again; if it is running, check that both use one NATS"
                );
            }
            let open = Vec::from_iter(self.traffic().tunnels.keys().copied());
            open.into_iter().for_each(|id| self.send(id, Body::Pulse));
            if round.is_multiple_of(REMEMBERED) {
                let closed = &mut self.traffic().closed;
                closed[1] = std::mem::take(&mut closed[0]);
            }
        }
    }

    async fn overhear(mut messages: Subscriber, own: i64, switchboard: Switchboard) {
        while let Some(message) = messages.next().await {
            if let Ok((server, account, is_review)) = postcard::from_bytes::<(i64, AccountId, bool)>(&message.payload)
                && server != own
            {
                switchboard.tell_here(account, if is_review { &Signal::Review } else { &Signal::Nudge });
            }
        }
    }

    async fn receive(self: Arc<Self>, mut messages: Subscriber, worlds: Arc<Map<String, Arc<World>>>) {
        while let Some(message) = messages.next().await {
            let Some((sender, mut rest)) = message.payload.split_first_chunk() else { continue };
            while let Ok(((id, number, body), later)) = postcard::take_from_bytes::<(u64, u32, Body<'_>)>(rest) {
                rest = later;
                match body {
                    Body::Open(game, version, token, joining) => {
                        let world = worlds.get(game).filter(|world| *world.state().version == *version);
                        let found = world.and_then(|world| world.wing(token)).zip(serde_json::from_str(joining).ok());
                        self.accept(id, i64::from_le_bytes(*sender), |port| {
                            found.map(|(wing, joining)| wing.admit(joining, port))
                        });
                    }
                    body => self.deliver(id, number, body),
                }
            }
        }
    }

    fn accept(self: &Arc<Self>, id: u64, peer: i64, admit: impl FnOnce(Port) -> Option<Passage>) {
        {
            let mut traffic = self.traffic();
            if traffic.tunnels.contains_key(&id) || traffic.closed.iter().any(|closed| closed.contains(&id)) {
                return;
            }
            traffic.tunnels.insert(id, Tunnel { peer, sent: 0, expected: 1, silence: 0, end: End::Zone(None) });
        }
        let passage = admit(Port::Tunnel(Mouth(self.clone(), id)));
        if let Some(tunnel) = self.traffic().tunnels.get_mut(&id) {
            tunnel.end = End::Zone(passage);
        }
    }

    fn deliver(&self, id: u64, number: u32, body: Body<'_>) {
        let mut traffic = self.traffic();
        let Some(tunnel) =
            traffic.tunnels.get_mut(&id).filter(|tunnel| (number.wrapping_sub(tunnel.expected) as i32) >= 0)
        else {
            return;
        };
        let is_next = number == tunnel.expected;
        (tunnel.expected, tunnel.silence) = (number.wrapping_add(1), 0);
        let parting = match (body, &tunnel.end) {
            _ if !is_next => {
                tracing::warn!("a message between servers was lost, so a player will connect again");
                Parting::Broken
            }
            (Body::Close(parting), _) => serde_json::from_str(parting).unwrap_or(Parting::Broken),
            (Body::Bytes(bytes), End::Socket(port)) if !port.send(bytes) => Parting::Slow,
            (Body::Request(request), End::Zone(Some(passage))) => {
                return serde_json::from_str(request).into_iter().for_each(|request| passage.ask(request));
            }
            (Body::Mute(is_muted), End::Zone(Some(passage))) => return passage.mute(is_muted),
            _ => return,
        };
        drop(traffic);
        self.send(id, Body::Close(r#""Broken""#));
        if let Some(End::Socket(port)) = self.remove(id) {
            port.end(parting);
        }
    }
}
