//! The floor: a tokio-tungstenite server with no game, which reads each step and writes each player one frame a tick.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{MissedTickBehavior, interval},
};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

use super::clients::HANDLED;
use crate::Outcome;

const TICK: Duration = Duration::from_millis(100);
static TICKS: AtomicU64 = AtomicU64::new(0);
static LATE: AtomicU64 = AtomicU64::new(0);

pub fn serve() -> Outcome {
    rlimit::increase_nofile_limit(65_536)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let (listener, ticks, mut clock) =
            (TcpListener::bind("127.0.0.1:0").await?, watch::Sender::new(()), interval(TICK));
        clock.set_missed_tick_behavior(MissedTickBehavior::Skip);
        println!("http://{}/", listener.local_addr()?);
        loop {
            tokio::select! {
                due = clock.tick() => {
                    TICKS.fetch_add(1, Relaxed);
                    LATE.fetch_add((due.elapsed() > TICK).into(), Relaxed);
                    ticks.send_replace(());
                }
                accepted = listener.accept() => drop(tokio::spawn(attend(accepted?.0, ticks.subscribe()))),
            }
        }
    })
}

async fn attend(mut stream: TcpStream, mut ticks: watch::Receiver<()>) -> Option<()> {
    let mut request = [0; 1024];
    stream.set_nodelay(true).and(stream.peek(&mut request).await).ok()?;
    if request.starts_with(b"GET /metrics") {
        let [ticks, late] = [&TICKS, &LATE].map(|count| count.load(Relaxed));
        let page = format!(
            "HTTP/1.0 200 OK\r\n\r\ntalewright_tick_seconds_count {ticks}\ntalewright_late_ticks_total {late}\n"
        );
        _ = stream.read(&mut request).await;
        return stream.write_all(page.as_bytes()).await.ok();
    }
    let config = WebSocketConfig::default().read_buffer_size(1 << 10);
    let (mut socket, mut flags) = (tokio_tungstenite::accept_async_with_config(stream, Some(config)).await.ok()?, 0);
    loop {
        tokio::select! {
            step = socket.next() => flags = step?.ok().map(|_| HANDLED)?,
            _ = ticks.changed() => socket.send(Message::binary(vec![std::mem::take(&mut flags); 32])).await.ok()?,
        }
    }
}
