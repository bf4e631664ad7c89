//! A maze as it was generated, which never changes.

use talewright_core::{Heading, Stream};

use crate::regions::Regions;

/// A cell's number: they run in row order.
pub(crate) type CellId = u32;

/// What a cell holds in a new game. Its exits are the lowest four bits, and its treasure the highest two.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contents(pub u16);

impl Contents {
    pub const AMMUNITION: u16 = 1 << 4;
    pub const MONSTER: u16 = 1 << 5;
    /// On the shortest way from the start to the end.
    pub const ROUTE: u16 = 1 << 6;
    pub const ONE_TREASURE: u16 = 1 << 14;

    pub fn exits(self) -> u8 {
        self.0 as u8 & 15
    }

    pub fn is_cave(self) -> bool {
        self.exits().count_ones() != 2
    }

    pub fn has(self, flag: u16) -> bool {
        self.0 & flag != 0
    }

    pub fn treasure(self) -> u32 {
        (self.0 / Self::ONE_TREASURE).into()
    }
}

#[derive(Clone, Default)]
pub(crate) struct Layout {
    pub columns: u32,
    pub rows: u32,
    pub wraps: bool,
    pub cells: Vec<Contents>,
    pub start: CellId,
    pub end: CellId,
    pub regions: Regions,
    /// Decides all that is drawn after the maze itself, such as where characters start.
    pub salt: u64,
    /// Names this maze in a save, with the version of the generator that made it.
    pub signature: String,
}

/// Where a shot went.
pub(crate) struct Shot {
    /// Its first steps, each with the cell that it enters.
    pub path: Vec<(Heading, CellId)>,
    /// The cave in which its distance ran out, unless it was lost before then.
    pub landing: Option<CellId>,
}

impl Layout {
    pub fn get(&self, cell: CellId) -> Contents {
        self.cells[cell as usize]
    }

    pub fn indices(&self) -> std::ops::Range<CellId> {
        0..self.cells.len() as u32
    }

    pub fn at(&self, cell: CellId) -> [u32; 2] {
        [cell % self.columns, cell / self.columns]
    }

    /// The cell next to this one, round the edge if need be.
    #[inline]
    pub fn beside(&self, cell: CellId, heading: Heading) -> CellId {
        let (columns, cells) = (self.columns, self.cells.len() as u32);
        match heading {
            Heading::North => cell.checked_sub(columns).unwrap_or_else(|| cell + cells - columns),
            Heading::South if cell + columns >= cells => cell + columns - cells,
            Heading::South => cell + columns,
            Heading::East if self.wraps && (cell + 1).is_multiple_of(columns) => cell + 1 - columns,
            Heading::East => cell + 1,
            Heading::West if self.wraps && cell.is_multiple_of(columns) => cell + columns - 1,
            Heading::West => cell - 1,
        }
    }

    #[inline]
    pub fn ways(&self, cell: CellId) -> impl Iterator<Item = (Heading, CellId)> + Clone {
        Heading::among(self.get(cell).exits()).map(move |heading| (heading, self.beside(cell, heading)))
    }

    /// Dice for one question, which always fall alike.
    pub fn lots(&self, question: &str, number: u32) -> Stream {
        Stream::new(self.salt.wrapping_add(number.into()), question)
    }

    /// The way on for a shot that has entered a cell: round a tunnel's bend, or straight through a cave.
    fn onward(&self, cell: CellId, heading: Heading) -> Option<Heading> {
        let contents = self.get(cell);
        let exits = if contents.is_cave() {
            contents.exits() & heading.bit()
        } else {
            contents.exits() & !heading.opposite().bit()
        };
        Heading::among(exits).next()
    }

    /// Shoots through an exit. `distance` is a whole number above 0, of any number of digits.
    pub fn shoot(&self, from: CellId, first: Heading, distance: &str) -> Shot {
        const STEPS_KEPT: usize = 60;
        let (wanted, mut path, mut caves) = (distance.parse().unwrap_or(usize::MAX), Vec::new(), Vec::new());
        let (mut cell, mut heading) = (from, first);
        loop {
            cell = self.beside(cell, heading);
            path.extend((path.len() < STEPS_KEPT).then_some((heading, cell)));
            caves.extend(self.get(cell).is_cave().then_some(cell));
            if caves.len() == wanted {
                return Shot { path, landing: Some(cell) };
            }
            let Some(next) = self.onward(cell, heading) else { return Shot { path, landing: None } };
            heading = next;
            // A flight can be run backward, so the only circle that it can enter passes through its own start.
            if (cell, heading) == (from, first) {
                let lap = caves.len().max(1);
                let rest = distance.bytes().fold(0, |rest, digit| (rest * 10 + usize::from(digit - b'0')) % lap);
                return Shot { path, landing: caves.get((rest + lap - 1) % lap).copied() };
            }
        }
    }
}
