//! One connection's socket. A zone's thread writes to it, and borrows it for reading, without waking its task.

mod doorway;
mod frames;

use std::{
    io::{self, IoSlice, Read, Write},
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Waker, ready},
    time::Instant,
};

pub(crate) use doorway::{Doorway, Peer};
pub(crate) use frames::frame;
use mio::{Interest, Registry, Token};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    sync::Notify,
};

/// A client that leaves this much unread, beyond what the system holds for it, is dropped.
const LONGEST_BACKLOG: usize = 256 << 10;
/// More than this, in bytes or in messages, is a burst, which the connection's task takes at the pace that it allows.
const GATHERED_BYTES: usize = 512;
const GATHERED_MESSAGES: usize = 4;

#[derive(Debug)]
enum Socket {
    /// Its task is woken by whatever arrives.
    Attended(TcpStream),
    /// Only the borrower hears of what arrives, since this moment.
    Lent(mio::net::TcpStream, Instant),
    /// Given back, and not yet taken up by its task.
    Loose(std::net::TcpStream),
    Broken,
}

#[derive(Debug)]
struct Pipe {
    socket: Socket,
    /// What the socket would not take. Each write goes in whole, so that two writers' messages never mix.
    backlog: Vec<u8>,
    /// What the borrower read and left for the task.
    unread: Vec<u8>,
    /// Whether every read has ended with a WebSocket frame. Otherwise the task's reader may hold half of one.
    is_aligned: bool,
    borrower: Option<(Arc<Registry>, Token)>,
    reader: Option<Waker>,
    gathered: u32,
}

impl Pipe {
    fn give_back(&mut self) {
        self.socket = match std::mem::replace(&mut self.socket, Socket::Broken) {
            Socket::Lent(mut socket, _) => {
                self.borrower.iter().for_each(|(registry, _)| _ = registry.deregister(&mut socket));
                self.reader.take().into_iter().for_each(Waker::wake);
                Socket::Loose(socket.into())
            }
            other => other,
        }
    }

    fn attended(&mut self) -> io::Result<Pin<&mut TcpStream>> {
        self.give_back();
        self.socket = match std::mem::replace(&mut self.socket, Socket::Broken) {
            Socket::Loose(socket) => Socket::Attended(TcpStream::from_std(socket)?),
            other => other,
        };
        match &mut self.socket {
            Socket::Attended(socket) => Ok(Pin::new(socket)),
            _ => Err(io::ErrorKind::NotConnected.into()),
        }
    }

    /// Only for a socket that has nothing to read.
    fn lend(&mut self) -> io::Result<()> {
        // Windows reports a socket again only after a read has found nothing, which would double the calls.
        let is_ready = cfg!(unix) && self.is_aligned && self.backlog.is_empty();
        if let Some((registry, token)) = self.borrower.as_ref().filter(|_| is_ready)
            && let Socket::Attended(socket) = std::mem::replace(&mut self.socket, Socket::Broken)
        {
            let (mut socket, since) = (mio::net::TcpStream::from_std(socket.into_std()?), Instant::now());
            registry.register(&mut socket, *token, Interest::READABLE)?;
            self.socket = Socket::Lent(socket, since);
        }
        Ok(())
    }

    fn poll_read(&mut self, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let start = buffer.filled().len();
        if !self.unread.is_empty() {
            buffer.put_slice(self.unread.drain(..self.unread.len().min(buffer.remaining())).as_slice());
        } else if matches!(self.socket, Socket::Lent(..)) {
            self.reader = Some(context.waker().clone());
            return Poll::Pending;
        } else if self.attended()?.poll_read(context, buffer)?.is_pending() {
            self.reader = Some(context.waker().clone());
            self.lend()?;
            return Poll::Pending;
        }
        self.is_aligned &= frames::are_whole(&buffer.filled()[start..]);
        Poll::Ready(Ok(()))
    }

    fn poll_drain(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.backlog.is_empty() {
            let backlog = std::mem::take(&mut self.backlog);
            let written = self.attended().map(|socket| socket.poll_write(context, &backlog));
            self.backlog = backlog;
            self.backlog.drain(..ready!(written?)?);
        }
        self.backlog.shrink_to_fit();
        Poll::Ready(Ok(()))
    }

    fn poll_write(&mut self, context: &mut Context<'_>, mut slices: &[IoSlice<'_>]) -> Poll<io::Result<usize>> {
        let whole = slices.iter().map(|slice| slice.len()).sum();
        ready!(self.poll_drain(context))?;
        let mut written = ready!(self.attended()?.poll_write_vectored(context, slices))?;
        while let Some(slice) = slices.split_off_first() {
            self.backlog.extend(slice.get(written..).unwrap_or_default());
            written = written.saturating_sub(slice.len());
        }
        Poll::Ready(Ok(whole))
    }

    /// A socket that has failed is found out by whoever drains it.
    fn write_now(&mut self, bytes: &[u8]) -> usize {
        match &mut self.socket {
            Socket::Attended(socket) => socket.try_write(bytes),
            Socket::Lent(socket, _) => socket.write(bytes),
            Socket::Loose(socket) => socket.write(bytes),
            Socket::Broken => Ok(0),
        }
        .unwrap_or_default()
    }
}

#[derive(Debug)]
pub(crate) struct Outlet {
    pipe: Mutex<Pipe>,
    /// There is a backlog, for the connection's task to drain.
    pub is_choked: Notify,
}

impl Outlet {
    fn new(socket: TcpStream) -> Self {
        let (socket, (backlog, unread, is_aligned, borrower, reader, gathered)) =
            (Socket::Attended(socket), Default::default());
        let pipe = Pipe { socket, backlog, unread, is_aligned, borrower, reader, gathered };
        Self { pipe: Mutex::new(pipe), is_choked: Notify::new() }
    }

    fn pipe(&self) -> MutexGuard<'_, Pipe> {
        self.pipe.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All that comes from now on is WebSocket frames.
    pub fn expect_frames(&self) {
        self.pipe().is_aligned = true;
    }

    /// It never waits. Says whether the client is keeping up.
    pub fn push(&self, bytes: &[u8]) -> bool {
        let mut pipe = self.pipe();
        let is_clear = pipe.backlog.is_empty();
        let written = if is_clear { pipe.write_now(bytes) } else { 0 };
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

    /// Whenever its task has read all that there is, the socket goes to this registry. `None` ends that.
    pub fn lend_to(&self, borrower: Option<(Arc<Registry>, Token)>) {
        let mut pipe = self.pipe();
        pipe.give_back();
        pipe.borrower = borrower;
        pipe.reader.take().into_iter().for_each(Waker::wake);
    }

    /// Reads a socket that was lent before `since`, and offers each plain message to `accept`. Whatever is not plain
    /// or not accepted goes back to the task with the socket, so that only the task need know the rest of the protocol.
    pub fn gather(&self, since: Instant, is_closing: bool, mut accept: impl FnMut(&[u8]) -> bool) {
        let (pipe, mut buffer) = (&mut *self.pipe(), [0; GATHERED_BYTES]);
        let read = match &mut pipe.socket {
            Socket::Lent(socket, lent_at) if *lent_at <= since => socket.read(&mut buffer),
            _ => return,
        };
        let mut rest = match read {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return,
            read => &buffer[..read.unwrap_or_default()],
        };
        let is_calm = !is_closing && (1..GATHERED_BYTES).contains(&rest.len());
        if is_calm && frames::split(rest).count() <= GATHERED_MESSAGES {
            let mut message = [0; GATHERED_BYTES];
            for frame in frames::split(rest).take_while(|frame| frame.text(&mut message).is_some_and(&mut accept)) {
                rest = &rest[frame.length()..];
                pipe.gathered = pipe.gathered.wrapping_add(1);
            }
        }
        if !is_calm || !rest.is_empty() {
            pipe.unread.extend(rest);
            pipe.give_back();
        }
    }

    /// How many messages borrowers have taken.
    pub fn gathered(&self) -> u32 {
        self.pipe().gathered
    }
}
