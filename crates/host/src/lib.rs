//! Runs a game for its player: typed commands in, words and a view out. It does no I/O.

mod feed;
mod free;
mod playthrough;
mod recap;
mod session;

pub use feed::{Feed, Field, Request, Scene, Update};
pub use playthrough::{Playthrough, Recording, Run};
pub use recap::{Moment, Recap, Telling};
pub use session::{Reply, Session, Setup};
