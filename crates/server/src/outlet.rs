//! The writing half of each connection, which a zone's thread can use without waking the task that reads it.

use std::{
    io::{self, IoSlice},
    net::SocketAddr,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, ready},
};

use axum::{
    extract::connect_info::Connected,
    serve::{IncomingStream, Listener},
};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{
        TcpListener,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::Notify,
};

/// A client that leaves this much unread, beyond what the system holds for it, is dropped.
const LONGEST_BACKLOG: usize = 256 << 10;

#[derive(Debug)]
struct Pipe {
    half: OwnedWriteHalf,
    /// What the socket would not take. Each write goes in whole, so that two writers' messages never mix.
    backlog: Vec<u8>,
}

impl Pipe {
    fn poll_drain(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.backlog.is_empty() {
            let written = ready!(Pin::new(&mut self.half).poll_write(context, &self.backlog))?;
            self.backlog.drain(..written);
        }
        self.backlog.shrink_to_fit();
        Poll::Ready(Ok(()))
    }
}

#[derive(Debug)]
pub(crate) struct Outlet {
    pipe: Mutex<Pipe>,
    /// There is a backlog, for the connection's task to drain.
    pub is_choked: Notify,
}

impl Outlet {
    fn pipe(&self) -> MutexGuard<'_, Pipe> {
        self.pipe.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It never waits. Says whether the client is keeping up.
    pub fn push(&self, bytes: &[u8]) -> bool {
        let mut pipe = self.pipe();
        let is_clear = pipe.backlog.is_empty();
        // A socket that has failed is found out by whoever drains it.
        let written = if is_clear { pipe.half.try_write(bytes).unwrap_or_default() } else { 0 };
        if written < bytes.len() && (is_clear || pipe.backlog.len() < LONGEST_BACKLOG) {
            pipe.backlog.extend(&bytes[written..]);
            self.is_choked.notify_one();
        } else if written < bytes.len() {
            return false;
        }
        true
    }

    pub async fn drain(&self) -> io::Result<()> {
        std::future::poll_fn(|context| self.pipe().poll_drain(context)).await
    }
}

/// Appends one WebSocket message, as a server sends it.
pub(crate) fn frame(out: &mut Vec<u8>, is_text: bool, payload: &[u8]) {
    out.push(if is_text { 0x81 } else { 0x82 });
    match payload.len() {
        length @ ..126 => out.push(length as u8),
        length @ ..65_536 => out.extend([126].into_iter().chain((length as u16).to_be_bytes())),
        length => out.extend([127].into_iter().chain((length as u64).to_be_bytes())),
    }
    out.extend(payload);
}

/// The other end of a connection, for a handler.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    pub address: SocketAddr,
    pub outlet: Option<Arc<Outlet>>,
}

pub(crate) struct Doorway(pub TcpListener);

pub(crate) struct Connection(OwnedReadHalf, Arc<Outlet>);

impl Listener for Doorway {
    type Io = Connection;
    type Addr = Peer;

    async fn accept(&mut self) -> (Connection, Peer) {
        let (stream, address) = Listener::accept(&mut self.0).await;
        _ = stream.set_nodelay(true);
        let (reading, half) = stream.into_split();
        let outlet =
            Arc::new(Outlet { pipe: Mutex::new(Pipe { half, backlog: Vec::new() }), is_choked: Notify::new() });
        (Connection(reading, outlet.clone()), Peer { address, outlet: Some(outlet) })
    }

    fn local_addr(&self) -> io::Result<Peer> {
        self.0.local_addr().map(|address| Peer { address, outlet: None })
    }
}

impl Connected<IncomingStream<'_, Doorway>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Doorway>) -> Self {
        stream.remote_addr().clone()
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        mut slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let (mut pipe, whole) = (self.1.pipe(), slices.iter().map(|slice| slice.len()).sum());
        ready!(pipe.poll_drain(context))?;
        let mut written = ready!(Pin::new(&mut pipe.half).poll_write_vectored(context, slices))?;
        while let Some(slice) = slices.split_off_first() {
            pipe.backlog.extend(slice.get(written..).unwrap_or_default());
            written = written.saturating_sub(slice.len());
        }
        Poll::Ready(Ok(whole))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.1.pipe().poll_drain(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut pipe = self.1.pipe();
        ready!(pipe.poll_drain(context))?;
        Pin::new(&mut pipe.half).poll_shutdown(context)
    }
}
