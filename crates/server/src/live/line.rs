//! A client's socket, with its limits. A flood or a stall costs only the one who causes it.

use std::{pin::Pin, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use talewright_host::{Request, Update};
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};

use crate::outlet::Outlet;

/// A client that says nothing for this long is pinged, and after twice as long it is dropped.
const SILENCE: Duration = Duration::from_secs(20);
pub(crate) const SLOWEST_READ: Duration = Duration::from_secs(10);
/// How far ahead of its pace a client may get.
const BURST: Duration = Duration::from_secs(2);

pub(crate) struct Line {
    socket: WebSocket,
    /// What any message costs, and the time up to which the client has spent.
    least_cost: Duration,
    spent_until: Instant,
    watch: Pin<Box<Sleep>>,
    /// How many times the watch has run out since the client was heard.
    silences: u8,
    has_spoken: bool,
    /// If a zone reads this socket too, and how much it had read when the watch last ran out.
    pub outlet: Option<Arc<Outlet>>,
    gathered: u32,
}

impl Line {
    pub fn new(socket: WebSocket, least_cost: Duration) -> Self {
        Self {
            socket,
            least_cost,
            spent_until: Instant::now(),
            watch: Box::pin(sleep(SILENCE)),
            silences: 0,
            has_spoken: false,
            outlet: None,
            gathered: 0,
        }
    }

    /// Puts off the reading of the next request.
    pub fn charge(&mut self, cost: Duration) {
        self.spent_until = self.spent_until.max(Instant::now()) + cost;
    }

    /// `None` once the connection is over. Nothing is lost if this is dropped before it is ready.
    pub async fn request(&mut self) -> Option<Request> {
        loop {
            if self.spent_until > Instant::now() + BURST {
                sleep_until(self.spent_until - BURST).await;
            }
            let heard = tokio::select! {
                biased;
                heard = self.socket.recv() => heard?,
                () = &mut self.watch => {
                    self.watch.as_mut().reset(Instant::now() + SILENCE);
                    let gathered = self.outlet.as_ref().map_or(0, |outlet| outlet.gathered());
                    let was_heard = std::mem::replace(&mut self.gathered, gathered) != gathered;
                    self.silences = if was_heard { 1 } else { self.silences + 1 };
                    match self.silences {
                        1 if self.has_spoken => {}
                        2 => timeout(SLOWEST_READ, self.socket.send(Message::Ping(Default::default()))).await.ok()?.ok()?,
                        _ => return None,
                    }
                    continue;
                }
            };
            self.silences = 0;
            self.charge(self.least_cost);
            let (code, reason) = match heard {
                Ok(Message::Close(_)) => return None,
                Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                Ok(message) => match serde_json::from_slice(&message.into_data()) {
                    Ok(request) => {
                        self.has_spoken = true;
                        return Some(request);
                    }
                    Err(_) => (close_code::INVALID, "a message was not a request"),
                },
                Err(_) => (close_code::SIZE, "a message was malformed, or too large"),
            };
            _ = timeout(
                SLOWEST_READ,
                self.socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))),
            )
            .await;
            return None;
        }
    }

    /// All of it goes in one write.
    pub async fn send(&mut self, updates: Vec<Update>) -> Option<()> {
        let texts = updates.into_iter().filter_map(|update| serde_json::to_string(&update).ok()).map(Message::text);
        let sending = async {
            for message in texts {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(SLOWEST_READ, sending).await.ok()?.ok()
    }

    /// Always `None`. It waits a moment for the client to close, since closing with its requests unread would lose the last word.
    pub async fn part(&mut self, last_word: Option<Update>) -> Option<()> {
        self.send(Vec::from_iter(last_word)).await?;
        let closing = async {
            _ = self.socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        _ = timeout(Duration::from_millis(500), closing).await;
        None
    }
}
