//! The time and memory that a check may use.

use std::{
    cell::Cell,
    sync::Arc,
    time::{Duration, Instant},
};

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
}

pub(crate) struct Meter {
    pub budget: Budget,
    started: Instant,
    ticks: Cell<u32>,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), started: Instant::now(), ticks: Cell::new(0) }
    }

    /// Call it for each small piece of work. It reads the clock only now and then.
    #[inline]
    pub fn tick(&self) -> Result<(), Spent> {
        self.ticks.set(self.ticks.get().wrapping_add(1));
        if self.ticks.get().is_multiple_of(1024) { self.check_time() } else { Ok(()) }
    }

    pub fn check_time(&self) -> Result<(), Spent> {
        if self.started.elapsed() < self.budget.time { Ok(()) } else { Err(Spent::Time) }
    }

    /// A table that doubles holds three times its old size for a moment, so a third of the cap is all that may be held.
    pub fn check_memory(&self, held_bytes: usize) -> Result<(), Spent> {
        if held_bytes < self.budget.memory_bytes / 3 { Ok(()) } else { Err(Spent::Memory) }
    }

    pub fn report(&self, doing: impl FnOnce() -> String) {
        if let Some(progress) = &self.budget.progress {
            progress(&doing());
        }
    }

    pub fn describe(&self, spent: Spent) -> String {
        match spent {
            Spent::Time => format!("the time budget of {} s ran out", self.budget.time.as_secs_f64()),
            Spent::Memory => format!("the memory cap of {} MB was reached", self.budget.memory_bytes / 1_000_000),
        }
    }
}
