//! Where a player's game lives when it is not in their cookie.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use talewright_core::Game;
use talewright_host::{Change, Session, Setup};
use tokio::sync::watch;

/// Holds the one session of a site that a single player runs for themselves. Each error is for them to read.
pub trait Keeper: Send {
    fn session(&self) -> &Session;

    /// The seed and options of a new game.
    fn setup(&self) -> Setup;

    /// Replaces the session. After an error the old one stands.
    fn keep(&mut self, session: Session, change: &Change) -> Result<(), String>;

    /// Carries the session over to the author's latest files, and gives what that cost it.
    fn revise(&mut self, game: &Arc<Game>) -> Result<Vec<String>, String> {
        let game = game.edition(&self.session().game().manifest.language).clone();
        let (session, notes) = self.session().carried_over(game).map_err(|error| error.to_string())?;
        self.keep(session, &Change::Revised).map(|()| notes)
    }
}

/// The one session that every visitor shares.
pub struct Kept {
    keeper: Mutex<Box<dyn Keeper>>,
    /// Changes with the session, while `keeper` is locked.
    pub(crate) serial: watch::Sender<u32>,
}

impl Kept {
    pub fn new(keeper: impl Keeper + 'static) -> Arc<Self> {
        Arc::new(Self {
            keeper: Mutex::new(Box::new(keeper)),
            serial: watch::Sender::new(crate::pages::first_serial()),
        })
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Box<dyn Keeper>> {
        self.keeper.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn session(&self) -> Session {
        self.lock().session().clone()
    }

    /// Every visitor is shown it.
    pub fn replace(&self, session: Session) -> Result<(), String> {
        let mut keeper = self.lock();
        keeper.keep(session, &Change::Imported)?;
        self.serial.send_modify(|serial| *serial = serial.wrapping_add(1));
        Ok(())
    }

    /// It changes whenever the session does.
    pub fn serials(&self) -> watch::Receiver<u32> {
        self.serial.subscribe()
    }
}
