//! Runs a game for its players: typed commands in, words and a view out. It does no I/O.

mod account;
mod author;
mod feed;
mod free;
pub mod online;
mod playthrough;
mod recap;
mod session;
mod solo;

pub use account::{Account, Card, Friend, Friendship, Letter, Medal, Petition, Portrait};
pub use author::{Author, Obeyed};
pub use feed::{Feed, Field, Request, Scene, Update};
pub use playthrough::{Playthrough, Recording, Run};
pub use recap::{Moment, Recap, Telling};
pub use session::{Reply, Session, Setup};
pub use solo::{Change, Receipt, Solo, Stored, Vault};
