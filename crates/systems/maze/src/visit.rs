//! One player's state in one maze, and what follows from it.

use talewright_core::{Reader, Table};

use crate::{
    Crawl,
    compile::Maze,
    layout::{CellId, Contents, Layout},
    solve::{Manner, Puzzle},
};

/// What a player has done to a cell. The wounds of its monster are counted in the higher bits.
#[derive(Clone, Copy)]
pub(crate) struct Marks(pub u32);

impl Marks {
    pub const VISITED: u32 = 1;
    pub const AMMUNITION_TAKEN: u32 = 2;
    pub const TREASURE_TAKEN: u32 = 4;
    pub const ONE_WOUND: u32 = 8;

    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    pub fn wounds(self) -> u32 {
        self.0 / Self::ONE_WOUND
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Health {
    Whole,
    Wounded,
    Dead,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Smell {
    None,
    Faint,
    Strong,
}

impl Smell {
    pub fn name(self) -> &'static str {
        ["none", "faint", "strong"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Visit<'a> {
    pub crawl: &'a Crawl,
    pub maze: &'a Maze,
    pub layout: &'a Layout,
    pub now: Reader<'a>,
    pub cell: CellId,
    pub marks: &'a Table,
}

impl<'a> Visit<'a> {
    pub fn new(crawl: &'a Crawl, maze: &'a Maze, layout: &'a Layout, now: Reader<'a>) -> Self {
        let cell = now.get(maze.slots.cell).index().checked_sub(1).filter(|cell| layout.indices().contains(cell));
        Self { crawl, maze, layout, now, cell: cell.unwrap_or(layout.start), marks: now.get(maze.slots.marks).table() }
    }

    pub fn marks(&self, cell: CellId) -> Marks {
        Marks(self.marks.get(cell))
    }

    pub fn is_visited(&self, cell: CellId) -> bool {
        cell == self.layout.start || self.marks(cell).has(Marks::VISITED)
    }

    pub fn monster(&self, cell: CellId) -> Option<Health> {
        self.layout.get(cell).has(Contents::MONSTER).then(|| match self.marks(cell).wounds() {
            0 => Health::Whole,
            wounds if wounds < self.maze.recipe.toughness.hits => Health::Wounded,
            _ => Health::Dead,
        })
    }

    pub fn is_lair(&self, cell: CellId) -> bool {
        self.monster(cell).is_some_and(|health| health != Health::Dead)
    }

    pub fn monsters_left(&self) -> u32 {
        let dead = self.marks.iter().filter(|&(_, marks)| Marks(marks).wounds() >= self.maze.recipe.toughness.hits);
        self.layout.regions.lairs.len().saturating_sub(dead.count()) as u32
    }

    pub fn smell(&self) -> Smell {
        let near = self.layout.ways(self.cell).map(|way| way.1);
        let farther = near.clone().flat_map(|cell| self.layout.ways(cell)).map(|way| way.1);
        let mut lairs = farther.filter(|&cell| cell != self.cell && self.is_lair(cell));
        match lairs.next() {
            _ if near.clone().any(|cell| self.is_lair(cell)) => Smell::Strong,
            Some(first) if lairs.any(|other| other != first) => Smell::Strong,
            Some(_) => Smell::Faint,
            None => Smell::None,
        }
    }

    /// A number below 100 that belongs to a cell.
    pub fn lot(&self, cell: CellId) -> u32 {
        self.layout.lots("lot", cell).below(100)
    }

    pub fn held(&self) -> u32 {
        self.crawl.plot.nouns.items.held_now(&self.now, self.maze.ammunition)
    }

    pub fn has_ammunition(&self, cell: CellId) -> bool {
        self.layout.get(cell).has(Contents::AMMUNITION) && !self.marks(cell).has(Marks::AMMUNITION_TAKEN)
    }

    /// Each piece of treasure in a cell, by its position among the maze's kinds.
    pub fn treasure(&self, cell: CellId) -> Vec<usize> {
        let (kinds, count) = (self.maze.treasure.len() as u32, self.layout.get(cell).treasure());
        if kinds == 0 || count == 0 || self.marks(cell).has(Marks::TREASURE_TAKEN) {
            return Vec::new();
        }
        let mut lots = self.layout.lots("treasure", cell);
        let mut pieces: Vec<usize> = (0..count).map(|_| lots.below(kinds) as usize).collect();
        pieces.sort_unstable();
        pieces
    }

    /// The caves that still have treasure, among those that the layout lists as safe.
    pub fn gleanings(&self) -> impl Iterator<Item = CellId> {
        self.safe_hoards().filter(|&cell| !self.marks(cell).has(Marks::TREASURE_TAKEN))
    }

    pub fn is_gleaned(&self) -> bool {
        self.safe_hoards().next().is_some() && self.gleanings().next().is_none()
    }

    fn safe_hoards(&self) -> impl Iterator<Item = CellId> {
        let has_treasure = |&cell: &CellId| cell != self.layout.end && self.layout.get(cell).treasure() > 0;
        self.layout.regions.safe.iter().copied().filter(has_treasure)
    }

    /// The game's items that lie in this maze, each with its count and its cell. One that no player has put down is
    /// on the near side of every monster.
    pub fn belongings(&self) -> impl Iterator<Item = (u32, u32, CellId)> {
        let (items, safe) = (&self.crawl.plot.nouns.items, &self.layout.regions.safe);
        let lying = items.indices().map(|item| (item, items.lying_now(&self.now, item, self.maze.place)));
        lying.filter(|(_, count)| *count > 0).map(|(item, count)| {
            let put_down = self.now.get(self.maze.slots.spots).table().get(self.spot_key(item)).checked_sub(1);
            let drawn = || safe[self.layout.lots(&items.get(item).naming.id, 0).below(safe.len() as u32) as usize];
            (item, count, put_down.filter(|cell| self.layout.indices().contains(cell)).unwrap_or_else(drawn))
        })
    }

    /// It comes from the item's id, so that it survives the author's edits.
    pub fn spot_key(&self, item: u32) -> u32 {
        let id = &self.crawl.plot.nouns.items.get(item).naming.id;
        (talewright_core::stable_hash(id.bytes()) >> 32) as u32 % Table::KEYS
    }

    /// How many of an item can be picked up where the player stands.
    pub fn lying_here(&self, item: u32) -> u32 {
        let put_down = self.belongings().find(|&(found, _, cell)| found == item && cell == self.cell);
        put_down.map_or(0, |found| found.1) + u32::from(item == self.maze.ammunition && self.has_ammunition(self.cell))
    }

    pub fn puzzle(&self, manner: Manner) -> Puzzle<'a> {
        Puzzle::new(self.layout, self.marks, self.cell, self.maze.recipe.toughness, manner)
    }

    /// The same visit, with other marks and from another cell.
    pub fn supposing<'b>(&self, marks: &'b Table, cell: CellId) -> Visit<'b>
    where
        'a: 'b,
    {
        Visit { marks, cell, ..*self }
    }
}
