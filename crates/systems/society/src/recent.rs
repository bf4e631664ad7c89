//! A cache of the few things that were last asked for, so that memory stays flat however far a player goes.

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) struct Recent<K, V> {
    /// The latest is last.
    entries: Mutex<Vec<(K, V)>>,
    room: usize,
}

impl<K, V: Clone> Recent<K, V> {
    pub fn new(room: usize) -> Self {
        Self { entries: Mutex::default(), room }
    }

    fn entries(&self) -> MutexGuard<'_, Vec<(K, V)>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find(&self, is_key: impl Fn(&K) -> bool) -> Option<V> {
        let mut entries = self.entries();
        let found = entries.iter().rposition(|(key, _)| is_key(key))?;
        entries[found..].rotate_left(1);
        entries.last().map(|(_, value)| value.clone())
    }

    pub fn keep(&self, key: K, value: V) -> V {
        let mut entries = self.entries();
        if entries.len() == self.room {
            entries.remove(0);
        }
        entries.push((key, value.clone()));
        value
    }

    /// `make` may use the cache.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> V
    where
        K: PartialEq,
    {
        self.find(|known| *known == key).unwrap_or_else(|| self.keep(key, make()))
    }
}
