//! Runs a game for its player: typed commands in, words and a view out. It does no I/O.

mod free;
mod playthrough;
mod recap;
mod session;

pub use playthrough::{Playthrough, Recording, Run};
pub use recap::{Recap, Telling};
pub use session::{Reply, Session, Setup};
