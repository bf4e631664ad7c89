//! All that can follow some states, and all that can lead to some.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Change, Fixed, Made, Set, Slice, View,
    view::{Step, Turns},
};
use crate::{Safeguard, program::Var};

/// How a test that could go either way is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode<'a> {
    /// Either way will do.
    May,
    /// Both ways must work.
    Must,
    /// As `Must`, and the search may stop once it has these states.
    Cover(&'a [Set]),
}

/// Visits that are due: one region at a time, and in turn within it. Turns that can lead to many places cost far more
/// than steps, so they wait until steps give nothing new, and are then all taken together.
struct Agenda {
    /// The region's priority, the phase, the order of arrival and the place.
    queue: BinaryHeap<Reverse<(u32, u64, u64, u32)>>,
    is_waiting: Vec<[bool; 2]>,
    /// Even for steps, and odd for leaps.
    phase: u64,
    pushed: u64,
}

impl Agenda {
    fn new(places: usize) -> Self {
        Self { queue: BinaryHeap::new(), is_waiting: vec![[false; 2]; places], phase: 0, pushed: 0 }
    }

    fn push(&mut self, place: u32, pace: usize, priority: u32) {
        if !std::mem::replace(&mut self.is_waiting[place as usize][pace], true) {
            self.pushed += 1;
            let phase = self.phase.next_multiple_of(2) + pace as u64;
            self.queue.push(Reverse((priority, phase, self.pushed, place)));
        }
    }

    fn push_both(&mut self, place: u32, priority: u32) {
        (0..2).for_each(|pace| self.push(place, pace, priority));
    }

    fn pop(&mut self) -> Option<(u32, usize)> {
        let Reverse((_, phase, _, place)) = self.queue.pop()?;
        self.phase = phase;
        self.is_waiting[place as usize][phase as usize % 2] = false;
        Some((place, phase as usize % 2))
    }
}

/// Covers every state that can be reached short of the target.
pub(crate) struct Forward {
    /// By place.
    pub reached: Vec<Set>,
    pub may_hit: bool,
    /// The variables that some turn may change.
    pub written: FxHashSet<Var>,
}

/// The sets that a backward search went through, so that a path can be found by always stepping to an earlier one.
#[derive(Default)]
pub(crate) struct Rings {
    by_place: FxHashMap<u32, Vec<(u64, Set)>>,
    count: u64,
}

impl Rings {
    /// 0 for the states that the search began with.
    pub fn distance(&self, slice: &Slice<'_>, state: &[u32]) -> Option<u64> {
        let rings = self
            .by_place
            .get(&state[slice.program.here as usize])
            .filter(|_| state[slice.program.ending as usize] == 0)?;
        rings.get(rings.partition_point(|ring| !slice.contains(ring.1, state))).map(|ring| ring.0)
    }
}

impl View<'_> {
    /// It does not enter regions before `first_region`. It forgets what can no longer be read, except what is `kept`.
    pub fn forward(
        &mut self,
        slice: &mut Slice<'_>,
        mut seeds: Vec<Set>,
        first_region: u32,
        kept: &Fixed,
    ) -> Made<Forward> {
        let (structure, mut consistent) = (&slice.program.structure, slice.consistent);
        for level in self.ignored.iter().filter_map(|&var| slice.level(var)).collect::<Vec<_>>() {
            for set in seeds.iter_mut().chain([&mut consistent]) {
                *set = slice.sets.change(*set, level, Change::Forget)?;
            }
        }
        let (mut agenda, mut at) = (Agenda::new(seeds.len()), Vec::new());
        (0..)
            .zip(&seeds)
            .filter(|(_, seed)| !seed.is_empty())
            .for_each(|(place, _)| agenda.push_both(place, structure.region(place)));
        let mut forward = Forward { reached: seeds, may_hit: false, written: FxHashSet::default() };
        while let Some((place, pace)) = agenda.pop() {
            let turns = &self.turns(slice, place)?[pace];
            slice.meter.spend(turns.steps.len() as u64 / 2)?;
            at.resize(self.steps.len(), Set::EMPTY);
            let roots = turns.roots.iter().filter(|&&root| !(self.is_on_foot && self.is_doubted(root)));
            roots.for_each(|&root| at[root as usize] = forward.reached[place as usize]);
            for &step in turns.steps.iter().rev() {
                let set = std::mem::take(&mut at[step as usize]);
                let mut pass = |slice: &mut Slice<'_>, way: u32, set: Set| {
                    slice.sets.or(at[way as usize], set).map(|union| at[way as usize] = union)
                };
                match self.steps[step as usize] {
                    _ if set.is_empty() => {}
                    Step::Test(sides, ways) => {
                        for (side, way) in sides.into_iter().zip(ways).filter(|(_, way)| *way != 0) {
                            slice.sets.and(set, side).and_then(|part| pass(slice, way, part))?;
                        }
                    }
                    Step::Choice(ref ways) => ways.iter().try_for_each(|&way| pass(slice, way, set))?,
                    Step::Change(level, [change, _], next) => {
                        forward.written.insert(slice.vars[level as usize]);
                        slice.sets.change(set, level, change).and_then(|changed| pass(slice, next, changed))?;
                    }
                    Step::Hit => forward.may_hit = true,
                    Step::Go(to) if structure.region(to) < first_region => {}
                    Step::Go(to) => {
                        let set = if structure.region(to) == structure.region(place) {
                            set
                        } else {
                            slice.entering(set, to, kept)?
                        };
                        let set = slice.sets.and(set, consistent)?;
                        let union = slice.sets.or(forward.reached[to as usize], set)?;
                        if std::mem::replace(&mut forward.reached[to as usize], union) != union {
                            agenda.push_both(to, structure.region(to));
                        }
                    }
                }
            }
        }
        Ok(forward)
    }

    /// For each step, the states in which it leads to the target, if that `counts`, or into `goal`.
    fn before(
        &self,
        slice: &mut Slice<'_>,
        turns: &Turns,
        (goal, counts): (&[Set], bool),
        mode: Mode<'_>,
        at: &mut Vec<Set>,
    ) -> Made<()> {
        // Hidden things could seem to bring a count to any value at all.
        let is_about_counts = mode == Mode::May && slice.asked.iter().any(|&var| slice.program.is_derived(var));
        let is_wary = mode != Mode::May && slice.meter.keeps(Safeguard::HiddenVariables);
        slice.meter.spend(turns.steps.len() as u64 / 2)?;
        at.resize(self.steps.len(), Set::EMPTY);
        let sets = &mut slice.sets;
        for &step in &turns.steps {
            at[step as usize] = match self.steps[step as usize] {
                Step::Test([yes, no], [then, otherwise]) => {
                    let (then, otherwise) = (at[then as usize], at[otherwise as usize]);
                    let (passing, failing) = (sets.and(yes, then)?, sets.and(no, otherwise)?);
                    let (either, doubtful) = (sets.or(passing, failing)?, sets.and(yes, no)?);
                    if is_wary && !doubtful.is_empty() {
                        let both = sets.and(then, otherwise)?;
                        sets.minus(doubtful, both).and_then(|risky| sets.minus(either, risky))?
                    } else {
                        either
                    }
                }
                Step::Choice(ref ways) => {
                    ways.iter().try_fold(Set::EMPTY, |any, &way| sets.or(any, at[way as usize]))?
                }
                Step::Change(level, [_, inverse], next) => sets.change(at[next as usize], level, inverse)?,
                Step::Go(to) => goal[to as usize],

                Step::Hit if counts && is_about_counts => slice.consistent,
                Step::Hit if counts => Set::FULL,
                Step::Hit => Set::EMPTY,
            };
        }
        Ok(())
    }

    /// The states of `within` that lead to `goal` if there is one, and otherwise to the target.
    pub fn backward(
        &mut self,
        slice: &mut Slice<'_>,
        goal: Option<Vec<Set>>,
        within: &[Set],
        mode: Mode<'_>,
    ) -> Made<(Vec<Set>, Rings)> {
        let (structure, counts) = (&slice.program.structure, goal.is_none());
        let mut leads = goal.unwrap_or_else(|| vec![Set::EMPTY; within.len()]);
        let (mut agenda, mut rings, mut at) = (Agenda::new(within.len()), Rings::default(), Vec::new());
        let mut sources: FxHashMap<u32, Vec<(u32, usize)>> = FxHashMap::default();
        for place in (0..within.len() as u32).filter(|&place| !within[place as usize].is_empty()) {
            for (pace, turns) in self.turns(slice, place)?.iter().enumerate() {
                turns.destinations.iter().for_each(|&to| sources.entry(to).or_default().push((place, pace)));
            }
            agenda.push_both(place, !structure.region(place));
            rings.by_place.insert(place, vec![(0, leads[place as usize])]);
        }
        let mut lacking = if let Mode::Cover(wanted) = mode { wanted.to_vec() } else { within.to_vec() };
        let mut places_lacking = lacking.iter().filter(|set| !set.is_empty()).count();
        while let Some((place, pace)) = agenda.pop().filter(|_| places_lacking > 0) {
            let turns = &self.turns(slice, place)?[pace];
            self.before(slice, turns, (&leads, counts), mode, &mut at)?;
            let mut union = leads[place as usize];
            for &root in &turns.roots {
                let leading = slice.sets.and(at[root as usize], within[place as usize])?;
                union = slice.sets.or(union, leading)?;
            }
            if std::mem::replace(&mut leads[place as usize], union) != union {
                if !lacking[place as usize].is_empty() {
                    lacking[place as usize] = slice.sets.minus(lacking[place as usize], union)?;
                    places_lacking -= usize::from(lacking[place as usize].is_empty());
                }
                rings.count += 1;
                rings.by_place.entry(place).or_default().push((rings.count, union));
                slice.meter.check_memory(rings.count as usize * 16)?;
                sources
                    .get(&place)
                    .into_iter()
                    .flatten()
                    .for_each(|&(source, pace)| agenda.push(source, pace, !structure.region(source)));
            }
        }
        Ok((leads, rings))
    }

    /// Hidden variables that decide whether a turn leads from `from` into `goal`, or to the target if that `counts`.
    /// It takes those of the turns that have fewest, and also says which of them are counted by another.
    pub fn suspects(&mut self, slice: &mut Slice<'_>, from: &[Set], goal: (&[Set], bool)) -> Made<Vec<(Var, bool)>> {
        let (mut candidates, mut at) = (Vec::new(), Vec::new());
        for place in (0..from.len() as u32).filter(|&place| !from[place as usize].is_empty()) {
            let turns = self.turns(slice, place)?;
            turns.iter().try_for_each(|turns| self.before(slice, turns, goal, Mode::May, &mut at))?;
            for &root in turns.iter().flat_map(|turns| &turns.roots) {
                if !slice.sets.and(at[root as usize], from[place as usize])?.is_empty() {
                    candidates.extend(Some(self.doubted_in(slice, root, &at)).filter(|(vars, _)| !vars.is_empty()));
                }
            }
        }
        let cost = |(vars, is_counted): &(Vec<Var>, bool)| if *is_counted { 1 } else { vars.len() };
        let least = candidates.iter().map(cost).min();
        let cheapest = candidates.iter().filter(|candidate| Some(cost(candidate)) == least);
        let mut suspects: Vec<_> =
            cheapest.flat_map(|(vars, is_counted)| vars.iter().map(|&var| (var, *is_counted))).collect();
        suspects.sort_unstable();
        suspects.dedup();
        Ok(suspects)
    }
}

impl Slice<'_> {
    /// What is left of a set on entering another region. To forget a variable only widens the set, which is always sound.
    fn entering(&mut self, mut set: Set, place: u32, kept: &Fixed) -> Made {
        let structure = &self.program.structure;
        let region = structure.region(place);
        for level in 0..self.vars.len() {
            let var = self.vars[level];
            let is_kept = self.asked.contains(&var) || kept.get(var as usize).is_some_and(Option::is_some);
            if structure.usage(var).last_read < region && !is_kept {
                set = self.sets.change(set, level as u32, Change::Forget)?;
            }
        }
        Ok(set)
    }
}
