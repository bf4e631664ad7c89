//! Sets of states, as reduced decision diagrams whose edges are ranges of values.

use std::cmp::Ordering;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::{
    budget::{Meter, Spent},
    program::Values,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set(u32);

impl Set {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(1);

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
}

/// The first value that leads to a set. The edge runs up to the next one.
type Edge = (u32, Set);
pub(crate) type Made<T = Set> = Result<T, Spent>;

#[derive(Clone, Copy)]
struct Head {
    level: u32,
    first_edge: u32,
    edges: u32,
}

/// A change to the variable at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Assign(u32),
    /// The states that `Assign` takes into the set.
    Unassign(u32),
    /// By a table from `Diagrams::table`.
    Shift(u32),
    Unshift(u32),
    Forget,
    /// Forgets this level and every one below it.
    ForgetBelow,
}

/// An operation and its two operands, packed so that four remembered results share a cache line.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Task([u32; 3]);

impl Task {
    const AND: u32 = 0;
    const OR: u32 = 1;
    const MINUS: u32 = 2;

    fn change(set: Set, level: u32, change: Change) -> Self {
        let (kind, operand) = match change {
            Change::Assign(value) => (3, value),
            Change::Unassign(value) => (4, value),
            Change::Shift(table) => (5, table),
            Change::Unshift(table) => (6, table),
            Change::Forget => (7, 0),
            Change::ForgetBelow => (8, 0),
        };
        Self([level << 4 | kind, set.0, operand])
    }

    fn slot(self, slots: usize) -> usize {
        let [operation, a, b] = self.0;
        slot(operation, &[(a, Set(b))], slots)
    }
}

pub(crate) struct Diagrams<'a> {
    meter: &'a Meter,
    /// The number of values at each level that can be changed.
    sizes: Vec<u32>,
    heads: Vec<Head>,
    edges: Vec<Edge>,
    /// Open addressing, so that equal nodes are one.
    unique: Vec<Set>,
    /// A result may be overwritten by another at any time.
    results: Vec<(Task, Set)>,
    /// The edges of the nodes that are being made, innermost last.
    pending: Vec<Edge>,
    tables: IndexSet<Box<[u32]>, FxBuildHasher>,
}

#[inline]
fn slot(level: u32, edges: &[Edge], slots: usize) -> usize {
    let mix = |hash: u64, edge: &Edge| {
        (hash.rotate_left(23) ^ (u64::from(edge.0) << 32 | u64::from(edge.1.0))).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (edges.iter().fold(u64::from(level), mix) >> (64 - slots.trailing_zeros())) as usize
}

impl<'a> Diagrams<'a> {
    const NO_RESULT: (Task, Set) = (Task([0; 3]), Set::EMPTY);

    pub fn new(sizes: Vec<u32>, meter: &'a Meter) -> Self {
        let leaf = Head { level: u32::MAX, first_edge: 0, edges: 0 };
        let (unique, results) = (vec![Set::EMPTY; 512], vec![Self::NO_RESULT; 512]);
        Self {
            meter,
            sizes,
            heads: vec![leaf; 2],
            edges: Vec::new(),
            unique,
            results,
            pending: Vec::new(),
            tables: <_>::default(),
        }
    }

    fn level(&self, set: Set) -> u32 {
        self.heads[set.0 as usize].level
    }

    fn edges_of(&self, set: Set) -> &[Edge] {
        let Head { first_edge, edges, .. } = self.heads[set.0 as usize];
        &self.edges[first_edge as usize..(first_edge + edges) as usize]
    }

    /// A set that does not depend on the level has one edge there.
    #[inline]
    fn edge(&self, set: Set, level: u32, index: u32) -> Option<Edge> {
        let head = self.heads[set.0 as usize];
        if head.level == level {
            (index < head.edges).then(|| self.edges[(head.first_edge + index) as usize])
        } else {
            (index == 0).then_some((0, set))
        }
    }

    fn child(&self, set: Set, level: u32, value: u32) -> Set {
        let edges = self.edges_of(set);
        if self.level(set) == level { edges[edges.partition_point(|edge| edge.0 <= value) - 1].1 } else { set }
    }

    #[inline]
    fn push_edge(&mut self, base: usize, edge: Edge) {
        if self.pending.len() == base || self.pending[self.pending.len() - 1].1 != edge.1 {
            self.pending.push(edge);
        }
    }

    /// Makes a node of the pending edges from `base` on.
    fn node(&mut self, level: u32, base: usize) -> Made {
        let edges = &self.pending[base..];
        let (mut found, mut at) = (edges[0].1, slot(level, edges, self.unique.len()));
        while edges.len() > 1 {
            found = self.unique[at];
            if found.is_empty() {
                found = Set(self.heads.len() as u32);
                self.unique[at] = found;
                self.heads.push(Head { level, first_edge: self.edges.len() as u32, edges: edges.len() as u32 });
                self.edges.extend_from_slice(edges);
                break;
            }
            if self.level(found) == level && self.edges_of(found) == edges {
                break;
            }
            at = (at + 1) & (self.unique.len() - 1);
        }
        self.pending.truncate(base);
        self.meter
            .check_memory(size_of_val(&*self.heads) + size_of_val(&*self.edges) + 3 * size_of_val(&*self.unique))?;
        if self.heads.len() * 2 > self.unique.len() {
            self.grow();
        }
        Ok(found)
    }

    #[cold]
    fn grow(&mut self) {
        const MOST_RESULTS: usize = 1 << 21;
        self.unique = vec![Set::EMPTY; self.unique.len() * 2];
        for set in (2..self.heads.len() as u32).map(Set) {
            let mut at = slot(self.level(set), self.edges_of(set), self.unique.len());
            while !self.unique[at].is_empty() {
                at = (at + 1) & (self.unique.len() - 1);
            }
            self.unique[at] = set;
        }
        if self.results.len() < MOST_RESULTS {
            let old = std::mem::replace(&mut self.results, vec![Self::NO_RESULT; self.unique.len()]);
            old.into_iter().for_each(|result| self.remember(result.0, result.1));
        }
    }

    fn remember(&mut self, task: Task, result: Set) {
        let at = task.slot(self.results.len());
        self.results[at] = (task, result);
    }

    #[inline]
    fn recall(&self, task: Task) -> Option<Set> {
        let (known, result) = self.results[task.slot(self.results.len())];
        (known == task).then_some(result)
    }

    /// The states of `below` in which the variable at this level, which has `size` values, has one of these.
    pub fn literal(&mut self, level: u32, size: u32, values: &Values, below: Set) -> Made {
        let base = self.pending.len();
        if !values.contains(0) {
            self.pending.push((0, Set::EMPTY));
        }
        for &(start, end) in values.ranges() {
            self.push_edge(base, (start, below));
            if end < size {
                self.push_edge(base, (end, Set::EMPTY));
            }
        }
        self.node(level, base)
    }

    pub fn and(&mut self, a: Set, b: Set) -> Made {
        match (a.min(b), a.max(b)) {
            (Set::EMPTY, _) => Ok(Set::EMPTY),
            (a, b) if a == Set::FULL || a == b => Ok(b),
            (a, b) => self.combine(Task::AND, a, b, Self::and),
        }
    }

    pub fn or(&mut self, a: Set, b: Set) -> Made {
        match (a.min(b), a.max(b)) {
            (Set::FULL, _) => Ok(Set::FULL),
            (a, b) if a.is_empty() || a == b => Ok(b),
            (a, b) => self.combine(Task::OR, a, b, Self::or),
        }
    }

    pub fn minus(&mut self, a: Set, b: Set) -> Made {
        match (a, b) {
            (_, Set::EMPTY) => Ok(a),
            _ if a.is_empty() || a == b || b == Set::FULL => Ok(Set::EMPTY),
            _ => self.combine(Task::MINUS, a, b, Self::minus),
        }
    }

    #[inline]
    fn combine(&mut self, operation: u32, a: Set, b: Set, below: impl Fn(&mut Self, Set, Set) -> Made) -> Made {
        let task = Task([operation, a.0, b.0]);
        if let Some(known) = self.recall(task) {
            return Ok(known);
        }
        let (level, base) = (self.level(a).min(self.level(b)), self.pending.len());
        let (mut taken, mut children) = ([0, 0], [a, b]);
        loop {
            let next = [self.edge(a, level, taken[0]), self.edge(b, level, taken[1])];
            let Some(from) = next.iter().flatten().map(|edge| edge.0).min() else { break };
            for side in 0..2 {
                if let Some((_, child)) = next[side].filter(|edge| edge.0 == from) {
                    (children[side], taken[side]) = (child, taken[side] + 1);
                }
            }
            let child = below(self, children[0], children[1])?;
            self.push_edge(base, (from, child));
        }
        self.meter.spend(u64::from(taken[0] + taken[1]) / 2)?;
        let result = self.node(level, base)?;
        self.remember(task, result);
        Ok(result)
    }

    pub fn table(&mut self, moves: &[u32]) -> u32 {
        self.tables.get_index_of(moves).unwrap_or_else(|| self.tables.insert_full(moves.into()).0) as u32
    }

    pub fn change(&mut self, set: Set, level: u32, change: Change) -> Made {
        let task = Task::change(set, level, change);
        if let Some(known) = if set.is_empty() { Some(set) } else { self.recall(task) } {
            return Ok(known);
        }
        self.meter.spend(1)?;
        let own = self.level(set);
        let result = if own < level {
            let base = self.pending.len();
            for index in 0..self.edges_of(set).len() {
                let (from, child) = self.edges_of(set)[index];
                let changed = self.change(child, level, change)?;
                self.push_edge(base, (from, changed));
            }
            self.node(own, base)?
        } else {
            self.change_here(set, level, change)?
        };
        self.remember(task, result);
        Ok(result)
    }

    fn change_here(&mut self, set: Set, level: u32, change: Change) -> Made {
        let children: Vec<Set> = match change {
            Change::ForgetBelow => return Ok(Set::FULL),
            Change::Unassign(value) => return Ok(self.child(set, level, value)),
            Change::Forget => {
                let (mut union, mut index) = (Set::EMPTY, 0);
                while let Some((_, child)) = self.edge(set, level, index) {
                    (union, index) = (self.or(union, child)?, index + 1);
                }
                return Ok(union);
            }
            Change::Assign(value) => {
                let rest = self.change_here(set, level, Change::Forget)?;
                return self.literal(level, self.sizes[level as usize], &Values::one(value), rest);
            }
            Change::Unshift(table) => {
                self.tables[table as usize].iter().map(|&to| self.child(set, level, to)).collect()
            }
            Change::Shift(table) => {
                let mut children = vec![Set::EMPTY; self.sizes[level as usize] as usize];
                for from in 0..children.len() {
                    let to = self.tables[table as usize][from] as usize;
                    children[to] = self.or(children[to], self.child(set, level, from as u32))?;
                }
                children
            }
        };
        self.meter.spend(children.len() as u64 / 4)?;
        let base = self.pending.len();
        (0..).zip(children).for_each(|edge| self.push_edge(base, edge));
        self.node(level, base)
    }

    pub fn contains(&self, mut set: Set, value_at: impl Fn(u32) -> u32) -> bool {
        while set > Set::FULL {
            set = self.child(set, self.level(set), value_at(self.level(set)));
        }
        set == Set::FULL
    }

    /// The values, of `size`, that the variable at a level has in any of these sets.
    pub fn values(&self, sets: &[Set], level: u32, size: u32) -> Values {
        let (mut stack, mut seen, mut found) = (sets.to_vec(), FxHashSet::from_iter([Set::EMPTY]), Values::default());
        while let Some(set) = stack.pop() {
            let edges = self.edges_of(set);
            match self.level(set).cmp(&level) {
                _ if !seen.insert(set) => {}
                Ordering::Less => stack.extend(edges.iter().map(|edge| edge.1)),
                Ordering::Greater => return Values::range(0, size),
                Ordering::Equal => {
                    let ranges = edges.iter().zip(edges[1..].iter().map(|edge| edge.0).chain([size]));
                    found = ranges
                        .filter(|(edge, _)| !edge.1.is_empty())
                        .fold(found, |found, (edge, end)| found.union(&Values::range(edge.0, end)));
                }
            }
        }
        found
    }

    /// One of the set's states, by level, which keeps to the preferred values where it can.
    pub fn example(&self, mut set: Set, preferred: impl Fn(u32) -> u32) -> Vec<u32> {
        let choose = |level: u32| {
            let possible = self.edges_of(set).iter().filter(|edge| !edge.1.is_empty()).map(|edge| edge.0);
            let value =
                [preferred(level)].into_iter().chain(possible).find(|&value| !self.child(set, level, value).is_empty());
            set = self.child(set, level, value.unwrap_or_default());
            value.unwrap_or_default()
        };
        (0..self.sizes.len() as u32).map(choose).collect()
    }
}
