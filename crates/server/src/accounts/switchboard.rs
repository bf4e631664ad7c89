//! The connections of those who are logged in, so that each can be reached by its account.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use talewright_core::Manifest;
use talewright_host::Update;
use tokio::sync::mpsc;

use super::{Visitor, petitions::BANNED};
use crate::store::{AccountId, Store};

pub(crate) const ELSEWHERE: &str = "You are playing this in another window now.";

type Echo = Box<dyn Fn(AccountId, &Signal) + Send>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Signal {
    Nudge,
    /// The session or the standing may have changed.
    Review,
    Farewell(&'static str),
    /// The client is to connect again.
    HangUp,
}

struct Line {
    id: u64,
    game: String,
    title: String,
    /// The save file that it has open, or 0 in a shared world.
    file: u32,
    /// Each signal costs its sender a limited request, which bounds them.
    signals: mpsc::UnboundedSender<Signal>,
}

#[derive(Default)]
struct Lines {
    by_account: BTreeMap<AccountId, Vec<Line>>,
    made: u64,
    /// Those whose presence the store has yet to hear of.
    changed: BTreeSet<AccountId>,
    /// Tells the other servers.
    echo: Option<Echo>,
}

#[derive(Clone, Default)]
pub(crate) struct Switchboard(Arc<Mutex<Lines>>);

/// One connection's end of a line, which goes when this is dropped.
pub(crate) struct Plug {
    id: u64,
    pub visitor: Visitor,
    pub signals: mpsc::UnboundedReceiver<Signal>,
    switchboard: Switchboard,
}

impl Switchboard {
    fn lines(&self) -> MutexGuard<'_, Lines> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It takes over from any connection of theirs to the same file or world.
    pub fn plug(&self, visitor: Visitor, game: &Manifest, file: u32) -> Plug {
        let ((sender, signals), mut lines) = (mpsc::unbounded_channel(), self.lines());
        lines.made += 1;
        lines.changed.insert(visitor.holder.id);
        let (id, own) = (lines.made, lines.by_account.entry(visitor.holder.id).or_default());
        for line in own.iter().filter(|line| line.game == game.id && line.file == file) {
            _ = line.signals.send(Signal::Farewell(ELSEWHERE));
        }
        own.push(Line { id, game: game.id.clone(), title: game.title.clone(), file, signals: sender });
        Plug { id, visitor, signals, switchboard: self.clone() }
    }

    pub fn echo_by(&self, echo: impl Fn(AccountId, &Signal) + Send + 'static) {
        self.lines().echo = Some(Box::new(echo));
    }

    /// On every server. It is for a nudge or a review.
    pub fn tell(&self, account: AccountId, signal: &Signal) {
        self.lines().echo.iter().for_each(|echo| echo(account, signal));
        self.tell_here(account, signal);
    }

    pub fn tell_here(&self, account: AccountId, signal: &Signal) {
        self.lines()
            .by_account
            .get(&account)
            .into_iter()
            .flatten()
            .for_each(|line| _ = line.signals.send(signal.clone()));
    }

    pub fn tell_all(&self, signal: &Signal) {
        self.lines().by_account.values().flatten().for_each(|line| _ = line.signals.send(signal.clone()));
    }

    pub fn is_empty(&self) -> bool {
        self.lines().by_account.is_empty()
    }

    /// Who has come or gone since the last call, and the title of what each is playing.
    pub(super) fn take_changes(&self) -> Vec<(AccountId, Option<String>)> {
        let mut lines = self.lines();
        let changed = std::mem::take(&mut lines.changed).into_iter();
        changed.map(|id| (id, lines.by_account.get(&id).and_then(|own| Some(own.last()?.title.clone())))).collect()
    }

    pub(super) fn put_back(&self, changes: &[(AccountId, Option<String>)]) {
        self.lines().changed.extend(changes.iter().map(|(id, _)| id));
    }
}

impl Plug {
    /// What the client is to be told of a signal. The error ends the connection, after any last word.
    pub async fn heed(&mut self, store: &Store, signal: Signal) -> Result<Update, Option<Update>> {
        let farewell = |reason: &str| Err(Some(Update::Farewell { reason: reason.to_owned() }));
        match signal {
            Signal::Nudge => Ok(Update::Nudge),
            Signal::Farewell(reason) => farewell(reason),
            Signal::HangUp => Err(None),
            Signal::Review => match store.holder_of_session(&self.visitor.token_hash()).await.map_err(|_| None)? {
                // The browser may have a new cookie by now.
                None => Err(None),
                Some(holder) if holder.is_banned => farewell(BANNED),
                Some(holder) => {
                    self.visitor.holder = holder;
                    Ok(Update::Nudge)
                }
            },
        }
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        let (mut lines, account) = (self.switchboard.lines(), self.visitor.holder.id);
        lines.changed.insert(account);
        let own = lines.by_account.entry(account).or_default();
        own.retain(|line| line.id != self.id);
        if own.is_empty() {
            lines.by_account.remove(&account);
        }
    }
}
