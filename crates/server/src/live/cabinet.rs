//! What an account keeps of a solo game: one save file, and its achievements. Each call blocks until it is stored.

use std::time::{Duration, Instant};

use talewright_core::{Save, SaveError};
use talewright_host::{Card, Session, Update};
use tokio::runtime::Handle;

use crate::{
    secret::random,
    store::{FileId, Store},
};

/// A longer gap between two commands is a break, and no part of the time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(120);
/// How old a stored position may get.
const LONGEST_DELAY: Duration = Duration::from_secs(3);

pub(super) struct Cabinet {
    store: Store,
    runtime: Handle,
    file: FileId,
    holder: i64,
    card: Card,
    achievements: Vec<String>,
    touched_at: Instant,
    /// When the steps that have not been stored must be.
    pub due_at: Option<Instant>,
}

fn failed(error: sqlx::Error) -> String {
    tracing::error!(%error, "the database failed a save file; check its disk");
    "the server cannot store your game just now".to_owned()
}

impl Cabinet {
    pub fn new(store: Store, file: FileId) -> Self {
        let (runtime, holder, card) = (Handle::current(), i64::from_le_bytes(random()), Card::default());
        Self { store, runtime, file, holder, card, achievements: Vec::new(), touched_at: Instant::now(), due_at: None }
    }

    /// Takes the file from whoever has it open. A new one has no save.
    pub fn open(&mut self) -> Result<Option<Result<Save, SaveError>>, String> {
        let (store, file, runtime) = (&self.store, &self.file, &self.runtime);
        self.achievements = runtime.block_on(store.achievements(file.account, &file.game)).map_err(failed)?;
        let (save, card) = runtime.block_on(store.take_file(file, self.holder)).map_err(failed)?;
        self.card = card;
        Ok((!save.is_empty()).then(|| Save::from_json(save.as_bytes())))
    }

    /// Gives the announcements of any new achievements. A turn that showed only a change of position may wait.
    pub fn keep(&mut self, session: &Session, is_only_a_step: bool) -> Result<Vec<Update>, String> {
        let (now, mut had) = (Instant::now(), self.achievements.clone());
        self.card.seconds += LONGEST_THOUGHT.min(now - std::mem::replace(&mut self.touched_at, now)).as_secs_f64();
        let earned = Update::earned(&session.now(), &mut had);
        if is_only_a_step && earned.is_empty() && now < *self.due_at.get_or_insert(now + LONGEST_DELAY) {
            return Ok(Vec::new());
        }
        self.due_at = None;
        self.card.follow(&session.view());
        let Self { store, file, runtime, card, .. } = &*self;
        if !runtime
            .block_on(store.write_file(file, self.holder, &session.save().to_compact_json(), card))
            .map_err(failed)?
        {
            return Err("this file has been opened or erased in another window, so reload the page".to_owned());
        }
        // One that cannot be stored now is tried again after the next turn.
        let is_stored =
            |(id, _): &(String, Update)| runtime.block_on(store.award(file.account, &file.game, id)).is_ok();
        let (ids, updates): (Vec<_>, _) = earned.into_iter().filter(is_stored).unzip();
        self.achievements.extend(ids);
        Ok(updates)
    }
}
