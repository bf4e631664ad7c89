//! Whether there is ammunition enough to reach the end, and which monsters to shoot for that.
//!
//! Shots cost what is found behind other monsters, so this is a search. Most of it is settled without branching: by a
//! straight run to the end, or by monsters that guard as much as they cost.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use talewright_core::{Table, stable_hash};

use crate::{
    layout::{CellId, Layout},
    regions::{RegionId, Regions},
    visit::Marks,
};

/// How a player gets past a monster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    /// By killing it.
    Careful,
    /// By wounding it, and then being lucky.
    Lucky,
}

/// What it takes to get past a monster.
#[derive(Clone, Copy)]
pub(crate) struct Toughness {
    pub hits: u32,
    /// The chance of surviving a wounded one.
    pub survival: f64,
}

impl Toughness {
    pub fn shots(self, manner: Manner, wounds: u32) -> u32 {
        let is_a_wound_enough = self.survival >= 1.0 || (manner == Manner::Lucky && self.survival > 0.0);
        if is_a_wound_enough { 1u32 } else { self.hits }.saturating_sub(wounds)
    }
}

pub(crate) enum Answer {
    /// The monsters to shoot, in order.
    Way(Vec<CellId>),
    NoWay,
    /// The search was too large.
    Unknown,
}

pub(crate) struct Puzzle<'a> {
    regions: &'a Regions,
    from: RegionId,
    end: RegionId,
    /// By region: the shots that open it, and the ammunition still in it.
    cost: Vec<u32>,
    reward: Vec<u32>,
    /// By region: the fewest shots from just outside it to the end, and the next region on that way.
    to_end: Vec<(u32, RegionId)>,
}

impl<'a> Puzzle<'a> {
    pub fn new(layout: &'a Layout, marks: &Table, from: CellId, toughness: Toughness, manner: Manner) -> Self {
        let regions = &layout.regions;
        let region = |cell: CellId| regions.of[cell as usize];
        let (mut cost, mut reward) = (vec![0; regions.count()], regions.ammunition.clone());
        cost[..regions.lairs.len()].fill(toughness.shots(manner, 0));
        for (cell, marks) in marks.iter().filter(|(cell, _)| layout.indices().contains(cell)) {
            let (marks, at) = (Marks(marks), region(cell) as usize);
            reward[at] = reward[at].saturating_sub(marks.has(Marks::AMMUNITION_TAKEN).into());
            cost[at] = cost[at].min(toughness.shots(manner, marks.wounds()));
        }
        let end = region(layout.end);
        let (mut to_end, mut queue) =
            (vec![(u32::MAX, end); regions.count()], BinaryHeap::from([Reverse((cost[end as usize], end, end))]));
        while let Some(Reverse((shots, at, next))) = queue.pop() {
            if to_end[at as usize].0 == u32::MAX {
                to_end[at as usize] = (shots, next);
                let unseen = regions.neighbours(at).filter(|&other| to_end[other as usize].0 == u32::MAX);
                queue.extend(unseen.map(|other| Reverse((shots + cost[other as usize], other, at))));
            }
        }
        Self { regions, from: region(from), end, cost, reward, to_end }
    }

    /// What a player needs who picks nothing up.
    pub fn shots_to_end(&self) -> u32 {
        self.to_end[self.from as usize].0 - self.cost[self.from as usize]
    }

    /// What a player can pick up without a shot.
    pub fn ammunition_in_reach(&self) -> u32 {
        Search::new(self).open(self.from)
    }

    pub fn solve(&self, held: u32) -> Answer {
        let mut search = Search::new(self);
        let held = held.saturating_add(search.open(self.from));
        match search.explore(held, 0) {
            Some(true) => Answer::Way(search.shot.iter().map(|&lair| self.regions.lairs[lair as usize]).collect()),
            Some(false) => Answer::NoWay,
            None => Answer::Unknown,
        }
    }

    /// The least that a player must hold, and whether that is exact. If it is not, it errs toward hope.
    pub fn least_needed(&self) -> (u32, bool) {
        let (mut low, mut high, mut is_exact) = (0, self.shots_to_end(), true);
        while low < high {
            let middle = (low + high) / 2;
            match self.solve(middle) {
                Answer::NoWay => low = middle + 1,
                answer => (high, is_exact) = (middle, is_exact && matches!(answer, Answer::Way(_))),
            }
        }
        (low, is_exact)
    }
}

struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    is_open: Vec<bool>,
    /// The open regions and the monsters shot, in order, so that the latest can be taken back.
    opened: Vec<RegionId>,
    shot: Vec<RegionId>,
    /// A hash of each set of monsters that has been tried.
    tried: BTreeSet<u64>,
    steps_left: usize,
}

impl<'a> Search<'a> {
    const DEEPEST: u32 = 200;

    fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let regions = puzzle.regions.count();
        let (is_open, steps_left) = (vec![false; regions], 300_000 + 10 * regions);
        Self { puzzle, is_open, opened: Vec::new(), shot: Vec::new(), tried: BTreeSet::new(), steps_left }
    }

    /// Opens a region and all that is free beyond it, and gives the ammunition there.
    fn open(&mut self, region: RegionId) -> u32 {
        let (Puzzle { regions, cost, reward, end, .. }, mut next, mut found) = (self.puzzle, self.opened.len(), 0);
        self.is_open[region as usize] = true;
        self.opened.push(region);
        while let Some(&region) = self.opened.get(next) {
            (next, found) = (next + 1, found + if region == *end { 0 } else { reward[region as usize] });
            // To step into the end is to leave the maze.
            for other in regions.neighbours(region).filter(|&other| region != *end && cost[other as usize] == 0) {
                if !std::mem::replace(&mut self.is_open[other as usize], true) {
                    self.opened.push(other);
                }
            }
            self.steps_left = self.steps_left.saturating_sub(1);
        }
        found
    }

    fn close_after(&mut self, opened: usize) {
        self.opened.drain(opened..).for_each(|region| self.is_open[region as usize] = false);
    }

    /// The monsters next to the regions that were opened after this many, nearest the end first.
    fn frontier(&mut self, opened: usize) -> Vec<RegionId> {
        let around = self.opened[opened..].iter().flat_map(|&region| self.puzzle.regions.neighbours(region));
        let mut frontier: Vec<RegionId> = around.filter(|&other| !self.is_open[other as usize]).collect();
        self.steps_left = self.steps_left.saturating_sub(self.opened.len() - opened + frontier.len());
        frontier.sort_unstable_by_key(|&lair| (self.puzzle.to_end[lair as usize].0, lair));
        frontier.dedup();
        frontier
    }

    /// Shoots every monster from this one to the end, if that can be afforded.
    fn run_to_end(&mut self, mut region: RegionId, held: u32) -> bool {
        let Puzzle { to_end, cost, end, .. } = self.puzzle;
        if to_end[region as usize].0 > held {
            return false;
        }
        loop {
            self.shot.extend((cost[region as usize] > 0 && !self.is_open[region as usize]).then_some(region));
            if region == *end {
                return true;
            }
            region = to_end[region as usize].1;
        }
    }

    /// `None` if it gives up.
    fn explore(&mut self, mut held: u32, depth: u32) -> Option<bool> {
        let (cost, mut waiting) = (&self.puzzle.cost, self.frontier(0));
        if self.is_open[self.puzzle.end as usize] || waiting.first().is_some_and(|&lair| self.run_to_end(lair, held)) {
            return Some(true);
        }
        // A monster that guards as much as it costs is never a mistake.
        let (mut next, mut has_grown) = (0, false);
        while let Some(&lair) = waiting.get(next) {
            let (price, opened) = (cost[lair as usize], self.opened.len());
            next += 1;
            self.steps_left.checked_sub(1)?;
            if self.is_open[lair as usize] || price > held {
                continue;
            }
            let found = self.open(lair);
            if found < price {
                self.close_after(opened);
                continue;
            }
            (held, has_grown) = (held.saturating_add(found - price), true);
            self.shot.push(lair);
            waiting.extend(self.frontier(opened));
        }
        (depth < Self::DEEPEST).then_some(())?;
        if has_grown {
            return self.explore(held, depth + 1);
        }
        let key = self.shot.iter().map(|lair| stable_hash(lair.to_le_bytes())).fold(0, u64::wrapping_add);
        if !self.tried.insert(key) {
            return Some(false);
        }
        for lair in waiting.into_iter().filter(|&lair| cost[lair as usize] <= held) {
            let (opened, shot) = (self.opened.len(), self.shot.len());
            self.shot.push(lair);
            let left = held - cost[lair as usize] + self.open(lair);
            if self.explore(left, depth + 1)? {
                return Some(true);
            }
            self.close_after(opened);
            self.shot.truncate(shot);
        }
        Some(false)
    }
}
