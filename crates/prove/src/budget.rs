//! The time, memory and effort that a check may use.

use std::{
    cell::Cell,
    sync::Arc,
    time::{Duration, Instant},
};

use crate::Safeguard;

/// Is told, now and then, what a long check is doing.
pub type Progress = Arc<dyn Fn(&str) + Send + Sync>;

#[derive(Clone)]
pub struct Budget {
    pub time: Duration,
    pub memory_bytes: usize,
    pub progress: Option<Progress>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { time: Duration::from_secs(60), memory_bytes: 2_000_000_000, progress: None }
    }
}

/// Why a search stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spent {
    Time,
    Memory,
    /// The share of work that one attempt was given.
    Effort,
}

/// Effort is counted in steps and not in time, so that a check takes the same course on every machine.
pub(crate) struct Meter {
    budget: Budget,
    started: Instant,
    work: Cell<u64>,
    work_limit: Cell<u64>,
    next_look: Cell<u64>,
    /// Whether any attempt has been cut short by the memory cap.
    pub has_filled_memory: Cell<bool>,
    /// Whether an attempt has run out of effort since this was last cleared.
    pub has_cut_short: Cell<bool>,
    pub waived: Option<Safeguard>,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            started: Instant::now(),
            work: Cell::new(0),
            work_limit: Cell::new(u64::MAX),
            next_look: Cell::new(0),
            has_filled_memory: Cell::new(false),
            has_cut_short: Cell::new(false),
            waived: None,
        }
    }

    /// A step is about what one operation on a diagram's node costs.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<(), Spent> {
        self.work.set(self.work.get() + steps);
        if self.work.get() < self.next_look.get() { Ok(()) } else { self.look() }
    }

    #[cold]
    fn look(&self) -> Result<(), Spent> {
        self.check_time()?;
        if self.work.get() > self.work_limit.get() {
            self.has_cut_short.set(true);
            return Err(Spent::Effort);
        }
        self.next_look.set(self.work.get() + 2_000);
        Ok(())
    }

    /// Gives `attempt` this many steps. `None` if it needs more, or more memory.
    pub fn within<T>(&self, steps: u64, attempt: impl FnOnce() -> Result<T, Spent>) -> Result<Option<T>, Spent> {
        let outer = self.work_limit.get();
        self.work_limit.set(outer.min(self.work.get().saturating_add(steps)));
        let result = attempt();
        self.work_limit.set(outer);
        match result {
            Ok(done) => Ok(Some(done)),
            Err(_) => self.look().map(|()| None),
        }
    }

    pub fn check_time(&self) -> Result<(), Spent> {
        if self.started.elapsed() < self.budget.time { Ok(()) } else { Err(Spent::Time) }
    }

    /// A table that doubles holds three times its old size for a moment, so a third of the cap is all that may be held.
    pub fn check_memory(&self, held_bytes: usize) -> Result<(), Spent> {
        if held_bytes < self.budget.memory_bytes / 3 {
            return Ok(());
        }
        self.has_filled_memory.set(true);
        Err(Spent::Memory)
    }

    pub fn keeps(&self, safeguard: Safeguard) -> bool {
        self.waived != Some(safeguard)
    }

    pub fn report(&self, doing: impl FnOnce() -> String) {
        if let Some(progress) = &self.budget.progress {
            progress(&doing());
        }
    }

    pub fn describe(&self, spent: Spent) -> String {
        match spent {
            Spent::Memory => format!("the memory cap of {} MB was reached", self.budget.memory_bytes / 1_000_000),
            _ => format!("the time budget of {} s ran out", (self.budget.time.as_secs_f64() * 100.0).round() / 100.0),
        }
    }
}
