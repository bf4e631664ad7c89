//! Where a player's game lives when it is not in their cookie.

use talewright_host::{Session, Setup};

/// What has just happened to a session.
#[derive(Clone, Copy, Debug)]
pub enum Change<'a> {
    Started(&'a Setup),
    /// With the command in its standard spelling.
    Played(&'a str),
    Imported,
    /// The author has changed the game, and the session has been carried over.
    Revised,
}

/// Holds the one session of a site that a single player runs for themselves.
pub trait Keeper: Send {
    fn session(&self) -> &Session;

    /// The seed and options of a new game.
    fn setup(&self) -> Setup;

    /// Replaces the session. After an error, which is for the player to read, the old one stands.
    fn keep(&mut self, session: Session, change: Change<'_>) -> Result<(), String>;
}
