//! A sparse table of whole numbers, for state that has an entry for each cell of a map.

use std::{fmt, sync::Arc};

const PAGE: u32 = 64;

/// Every key holds 0 until it is set. A copy shares its pages, so a turn can keep the old table to undo to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Table {
    /// Sorted by number. No page is all zeros, so that equal tables are alike.
    pages: Vec<(u32, Arc<[u32; PAGE as usize]>)>,
}

impl Table {
    pub const EMPTY: Self = Self { pages: Vec::new() };
    /// Keys are below this.
    pub const KEYS: u32 = 1 << 22;

    fn page(&self, key: u32) -> Result<usize, usize> {
        self.pages.binary_search_by_key(&(key / PAGE), |page| page.0)
    }

    pub fn get(&self, key: u32) -> u32 {
        self.page(key).map_or(0, |page| self.pages[page].1[(key % PAGE) as usize])
    }

    pub fn set(&mut self, key: u32, value: u32) {
        let page = self.page(key).unwrap_or_else(|page| {
            self.pages.insert(page, (key / PAGE, Arc::new([0; PAGE as usize])));
            page
        });
        let values = Arc::make_mut(&mut self.pages[page].1);
        values[(key % PAGE) as usize] = value;
        if value == 0 && values.iter().all(|&value| value == 0) {
            self.pages.remove(page);
        }
    }

    /// The entries that are not 0, in order of key.
    pub fn iter(&self) -> impl Iterator<Item = (u32, u32)> {
        let entries = self.pages.iter().flat_map(|(page, values)| (page * PAGE..).zip(values.iter().copied()));
        entries.filter(|entry| entry.1 != 0)
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (mut table, mut key) = (Self::default(), 0u32);
        for run in text.split_whitespace() {
            let (gap, values) = run.split_once(':')?;
            key = key.checked_add(gap.parse().ok()?)?;
            for value in values.split(',') {
                (key < Self::KEYS).then_some(())?;
                table.set(key, value.parse().ok()?);
                key += 1;
            }
        }
        Some(table)
    }
}

/// Runs of entries, each after the number of keys that are skipped to reach it: `3:1,1 10:5`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut next = None;
        for (key, value) in self.iter() {
            match next.replace(key + 1) {
                None => write!(f, "{key}:{value}")?,
                Some(next) if next == key => write!(f, ",{value}")?,
                Some(next) => write!(f, " {}:{value}", key - next)?,
            }
        }
        Ok(())
    }
}
