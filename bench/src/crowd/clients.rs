//! The load: players who each take a step every 500 ms, in the protocol of whichever server they are on.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, time::Duration};

use futures_util::{SinkExt, StreamExt, stream};
use talewright_core::{Heading, Stream};
use talewright_host::online::Mirror;
use tokio::{
    net::TcpStream,
    runtime::Runtime,
    task::{JoinHandle, LocalSet},
    time::{Instant, MissedTickBehavior, interval_at, sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::Outcome;

const PACE_MS: u32 = 500;
/// The bit of a frame's first byte which says that it answers a command, in Talewright and the bare loop.
pub const HANDLED: u8 = 4;
/// The first bytes of Colyseus's messages.
const JOINED: u8 = 10;
const RAW: u8 = 17;
/// A client of Colyseus cannot tell its answer without decoding the state, so one in this many is sent a receipt.
const PROBED: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Talewright,
    Colyseus,
    Bare,
}

#[derive(Default)]
pub struct Tally {
    pub bytes: u64,
    /// Connections that the server ended.
    pub lost: u32,
    waits: Vec<Duration>,
    /// Of the steps that some of Talewright's players asked for, and how many they saw taken.
    pub steps: [u32; 2],
}

impl Tally {
    pub fn p99_ms(&mut self) -> String {
        self.waits.sort_unstable();
        self.waits.get(self.waits.len() * 99 / 100).map_or("no answer".to_owned(), |wait| wait.as_millis().to_string())
    }
}

pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).timeout_global(Some(Duration::from_secs(20))).build().new_agent()
}

type Socket = WebSocketStream<TcpStream>;

/// The socket's path, and its cookie.
fn sign_up(kind: Kind, agent: &ureq::Agent, host: &str, number: u32) -> Result<(String, String), ureq::Error> {
    let post =
        |path: &str, body: &str| agent.post(format!("http://{host}{path}")).content_type("application/json").send(body);
    Ok(match kind {
        Kind::Bare => ("/".to_owned(), String::new()),
        Kind::Talewright => {
            let mut answer = post("/play/crowd/account", r#"{"kind":"guest"}"#)?;
            answer.body_mut().read_to_vec()?;
            let line = answer.headers().get("set-cookie").and_then(|line| line.to_str().ok()).unwrap_or_default();
            ("/play/crowd/socket".to_owned(), line.split(';').next().unwrap_or_default().to_owned())
        }
        Kind::Colyseus => {
            let options = format!(r#"{{"isProbe":{}}}"#, number.is_multiple_of(PROBED));
            let seat = post("/matchmake/join/crowd", &options)?.body_mut().read_to_vec()?;
            let seat: serde_json::Value = serde_json::from_slice(&seat).unwrap_or_default();
            let [process, room, session] =
                ["processId", "roomId", "sessionId"].map(|key| seat[key].as_str().unwrap_or(""));
            (format!("/{process}/{room}?sessionId={session}"), String::new())
        }
    })
}

/// It is done when the server has shown them the world.
async fn join(kind: Kind, agent: ureq::Agent, host: String, number: u32) -> Outcome<(Socket, Mirror)> {
    let stream = TcpStream::connect(&host);
    let address = host.clone();
    let (path, cookie) = tokio::task::spawn_blocking(move || sign_up(kind, &agent, &address, number)).await??;
    let mut request = format!("ws://{host}{path}").into_client_request()?;
    request.headers_mut().insert("cookie", cookie.parse()?);
    let (stream, config) = (stream.await?, WebSocketConfig::default().read_buffer_size(1 << 10));
    stream.set_nodelay(true)?;
    let mut socket = tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?.0;
    if kind == Kind::Talewright {
        socket.send(Message::text(r#"{"kind":"hello","token":null}"#)).await?;
    }
    loop {
        match socket.next().await.ok_or("the server hung up")?? {
            Message::Binary(frame) if kind == Kind::Colyseus && frame[0] == JOINED => {
                socket.send(Message::binary(vec![JOINED])).await?
            }
            Message::Binary(frame) => {
                let mut mirror = Mirror::default();
                if kind == Kind::Talewright {
                    mirror.read(&frame).ok_or("a frame is malformed")?;
                }
                return Ok((socket, mirror));
            }
            _ => {}
        }
    }
}

async fn walk(kind: Kind, (mut socket, mirror): (Socket, Mirror), number: u32, tally: &RefCell<Tally>) -> Option<()> {
    let mut dice = Stream::new(number.into(), "walker");
    let first = Instant::now() + Duration::from_millis(dice.below(PACE_MS).into());
    let (mut pace, mut heading) = (interval_at(first, Duration::from_millis(PACE_MS.into())), dice.below(4) as usize);
    pace.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let (mut asked, is_timed) = (VecDeque::new(), kind != Kind::Colyseus || number.is_multiple_of(PROBED));
    let mut mirror = (kind == Kind::Talewright && number.is_multiple_of(PROBED)).then_some(mirror);
    loop {
        tokio::select! {
            biased;
            message = socket.next() => {
                let (message, mut tally) = (message?.ok()?, tally.borrow_mut());
                if let (Message::Binary(frame), Some(mirror)) = (&message, &mut mirror) {
                    let was = mirror.at();
                    mirror.read(frame)?;
                    tally.steps[1] += u32::from(mirror.at() != was);
                }
                let is_receipt = matches!(&message, Message::Binary(frame) if kind == Kind::Colyseus && frame[0] == RAW);
                tally.bytes += if is_receipt { 0 } else { message.len() as u64 + if message.len() < 126 { 2 } else { 4 } };
                if is_receipt || matches!(&message, Message::Binary(frame) if kind != Kind::Colyseus && frame[0] & HANDLED != 0) {
                    // Two steps are answered together only when the first is over 500 ms late, and it is the one counted.
                    tally.waits.extend(asked.drain(..).next().map(|due: Instant| due.elapsed()));
                }
            }
            due = pace.tick() => {
                if dice.below(6) == 0 {
                    heading = dice.below(4) as usize;
                }
                let step = match kind {
                    Kind::Colyseus => Message::binary(vec![RAW, 0, heading as u8]),
                    _ => Message::text(format!(r#"{{"kind":"command","text":"move {}"}}"#, Heading::ALL[heading].name())),
                };
                tally.borrow_mut().steps[0] += u32::from(mirror.is_some());
                asked.extend(is_timed.then_some(due));
                socket.send(step).await.ok()?;
            }
        }
    }
}

/// Its players run only while one of its methods does.
pub struct Crowd {
    kind: Kind,
    host: String,
    agent: ureq::Agent,
    tally: Rc<RefCell<Tally>>,
    players: VecDeque<JoinHandle<()>>,
    numbered: u32,
    tasks: LocalSet,
    runtime: Runtime,
}

impl Crowd {
    pub fn new(kind: Kind, host: &str) -> Outcome<Self> {
        rlimit::increase_nofile_limit(65_536)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (tally, players, tasks) = Default::default();
        Ok(Self { kind, host: host.to_owned(), agent: agent(), tally, players, numbered: 0, tasks, runtime })
    }

    /// Gives how many got in within a minute.
    pub fn gather(&mut self, count: u32) -> u32 {
        let Self { kind, host, agent, tally, players, numbered, tasks, runtime } = self;
        let (kind, before) = (*kind, players.len());
        *numbered += count;
        let joining = stream::iter(*numbered - count..*numbered).map(async |number| {
            let socket = join(kind, agent.clone(), host.clone(), number).await.ok()?;
            let tally = tally.clone();
            Some(tokio::task::spawn_local(async move {
                walk(kind, socket, number, &tally).await;
                tally.borrow_mut().lost += 1;
            }))
        });
        let all = joining.buffer_unordered(48).for_each(|player| {
            players.extend(player);
            async {}
        });
        _ = tasks.block_on(runtime, async { timeout(Duration::from_secs(60), all).await });
        (players.len() - before) as u32
    }

    /// Those who came first.
    pub fn dismiss(&mut self, count: usize) {
        self.players.drain(..count.min(self.players.len())).for_each(|player| player.abort());
    }

    pub fn play(&mut self, time: Duration) -> Tally {
        self.tasks.block_on(&self.runtime, async { sleep(time).await });
        self.tally.take()
    }
}
