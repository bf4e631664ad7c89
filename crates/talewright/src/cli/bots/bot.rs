//! One bot's connection. It gives a command once the last one is done, and times each until its result is seen.

use std::{collections::BTreeMap, fmt::Display, sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use talewright_host::online::Mirror;
use tokio::{
    sync::{OwnedSemaphorePermit, watch},
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

use super::mind::Mind;

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Target {
    pub agent: ureq::Agent,
    pub host: String,
    /// `/play/ID/`.
    pub path: String,
}

/// But for its connection and its error, it counts only what happens once every bot has connected.
#[derive(Default)]
pub struct Tally {
    pub has_connected: bool,
    pub error: Option<String>,
    pub waits_us: Vec<u32>,
    pub bytes: u64,
    pub refusals: u64,
    pub verbs: BTreeMap<String, u64>,
}

impl Tally {
    pub fn failed(error: &dyn Display) -> Self {
        Self { error: Some(error.to_string()), ..Self::default() }
    }
}

type Trouble = Box<dyn std::error::Error + Send + Sync>;

impl Target {
    fn guest_cookie(&self) -> Result<String, Trouble> {
        let request = self.agent.post(format!("http://{}{}account", self.host, self.path));
        let mut answer = request.content_type("application/json").send(r#"{"kind":"guest"}"#)?;
        answer.body_mut().read_to_vec()?;
        let cookie = answer.headers().get("set-cookie").ok_or("the server gave no cookie")?.to_str()?;
        Ok(cookie.split(';').next().unwrap_or_default().to_owned())
    }
}

/// `window` gives the time at which to stop, once the measuring has started.
pub async fn play(
    target: Arc<Target>,
    number: u32,
    place: Option<OwnedSemaphorePermit>,
    window: watch::Receiver<Option<Instant>>,
) -> Tally {
    let mut tally = Tally::default();
    tally.error = converse(target, number, place, window, &mut tally).await.err().map(|error| error.to_string());
    tally
}

async fn converse(
    target: Arc<Target>,
    number: u32,
    place: Option<OwnedSemaphorePermit>,
    window: watch::Receiver<Option<Instant>>,
    tally: &mut Tally,
) -> Result<(), Trouble> {
    let mut request = format!("ws://{}{}socket", target.host, target.path).into_client_request()?;
    request.headers_mut().insert("cookie", tokio::task::spawn_blocking(move || target.guest_cookie()).await??.parse()?);
    let config = WebSocketConfig::default().read_buffer_size(4 << 10);
    let (mut socket, _) =
        timeout(PATIENCE, tokio_tungstenite::connect_async_with_config(request, Some(config), true)).await??;
    socket.send(Message::text(r#"{"kind":"hello","token":null}"#)).await?;
    drop(place);
    let (mut mind, mut mirror, mut sent) = (Mind::new(number), Mirror::default(), 0);
    let (mut asked_at, mut acts_at, alarm) = (Some(Instant::now()), Instant::now(), sleep_until(Instant::now()));
    tokio::pin!(alarm);
    loop {
        let (now, ends_at) = (Instant::now(), *window.borrow());
        if tally.has_connected && ends_at.is_some_and(|ends_at| now >= ends_at) {
            return Ok(_ = socket.close(None).await);
        }
        if asked_at.is_some_and(|asked_at| now > asked_at + PATIENCE) {
            return Err("the server did not answer for 20 seconds".into());
        }
        if asked_at.is_none() && !mirror.is_busy && now >= acts_at {
            let (text, pause) = mind.next(&mirror);
            if let Some(verb) = text.split(' ').next().filter(|_| ends_at.is_some()) {
                *tally.verbs.entry(verb.to_owned()).or_default() += 1;
            }
            socket.send(Message::text(serde_json::json!({"kind": "command", "text": text}).to_string())).await?;
            (sent, asked_at, acts_at) = (sent + 1, Some(now), now + pause);
        }
        if alarm.is_elapsed() || acts_at > now && acts_at < alarm.deadline() {
            alarm.as_mut().reset(if acts_at > now { acts_at } else { now + Duration::from_millis(500) });
        }
        let message = tokio::select! {
            message = socket.next() => message.ok_or("the server hung up")??,
            () = &mut alarm => continue,
        };
        let is_counted = window.borrow().is_some();
        tally.bytes += if is_counted { message.len() as u64 + if message.len() < 126 { 2 } else { 4 } } else { 0 };
        match message {
            Message::Binary(frame) => {
                let was_busy = mirror.is_busy;
                mirror.read(&frame).ok_or("a frame was malformed")?;
                if let Some(asked_at) = asked_at.take_if(|_| mirror.handled == sent) {
                    tally.waits_us.extend((is_counted && sent > 0).then(|| asked_at.elapsed().as_micros() as u32));
                }
                // Acting just as a frame comes would always be a whole tick before the next.
                if !tally.has_connected || was_busy && !mirror.is_busy && acts_at <= Instant::now() {
                    (tally.has_connected, acts_at) = (true, Instant::now() + mind.dither());
                }
            }
            Message::Text(text) => tally.refusals += u64::from(mind.hear(&text)? && is_counted),
            Message::Close(_) => return Err("the server hung up".into()),
            _ => {}
        }
    }
}
