//! Where a hall's batches stand. At most one is on its way to the store.

/// A batch that has taken this many ticks stops the hall's zones, which bounds what is held back.
const LONGEST_COMMIT: u64 = 30;

#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    sent: u64,
    acknowledged: u64,
    /// The ticks for which a batch has been away.
    waited: u64,
}

impl Progress {
    /// The number of the batch that will hold a change made now.
    pub fn next(self) -> u64 {
        self.sent + 1
    }

    pub fn has_stored(self, batch: u64) -> bool {
        batch <= self.acknowledged
    }

    pub fn is_committing(self) -> bool {
        !self.has_stored(self.sent)
    }

    pub fn is_stalled(self) -> bool {
        self.waited >= LONGEST_COMMIT
    }

    /// Whether the players of a stalled zone are told so at this tick.
    pub fn is_stall_news(self) -> bool {
        self.waited.is_multiple_of(LONGEST_COMMIT)
    }

    pub fn tick(&mut self) {
        self.waited += u64::from(self.is_committing());
    }

    /// Gives the batch its number.
    pub fn send(&mut self) -> u64 {
        self.sent += 1;
        self.sent
    }

    /// Says whether this is the batch that was away, and not a repeat.
    pub fn acknowledge(&mut self, batch: u64) -> bool {
        let is_awaited = self.is_committing() && batch == self.sent;
        if is_awaited {
            (self.acknowledged, self.waited) = (batch, 0);
        }
        is_awaited
    }
}
