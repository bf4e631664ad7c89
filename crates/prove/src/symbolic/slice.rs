//! The variables that a search sees, and sets of their values.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Change, Diagrams, Made, Set};
use crate::{
    budget::Meter,
    program::{Cond, Program, Shape, Values, Var},
};

/// A choice of variables.
#[derive(Clone, Default)]
pub(crate) struct Lens {
    /// In the order that they were added.
    pub vars: Vec<Var>,
    /// How many of the first are what the question is about. These are never forgotten.
    pub asked: usize,
    /// Whether it holds all that the question depends on.
    pub is_closed: bool,
}

impl Lens {
    pub fn new(asked: impl IntoIterator<Item = Var>) -> Self {
        let mut lens = Self::default();
        lens.add(asked);
        lens.asked = lens.vars.len();
        lens
    }

    /// Says whether any were new.
    pub fn add(&mut self, vars: impl IntoIterator<Item = Var>) -> bool {
        let (before, mut seen) = (self.vars.len(), self.vars.iter().copied().collect::<rustc_hash::FxHashSet<_>>());
        self.vars.extend(vars.into_iter().filter(|&var| seen.insert(var)));
        self.vars.len() > before
    }
}

/// A derived variable's invariant, over all the variables that it counts.
struct Invariant {
    whole: Set,
    counted: Vec<Var>,
}

pub(crate) struct Slice<'a> {
    pub program: &'a Program,
    pub meter: &'a Meter,
    pub sets: Diagrams<'a>,
    /// By level.
    pub vars: Vec<Var>,
    levels: FxHashMap<Var, u32>,
    pub asked: Vec<Var>,
    invariants: Vec<Invariant>,
    /// What the invariants say of these variables alone.
    pub consistent: Set,
    whole_conds: FxHashMap<Cond, Set>,
}

impl<'a> Slice<'a> {
    pub fn new(program: &'a Program, lens: &Lens, meter: &'a Meter) -> Made<Self> {
        let (mut vars, usage) = (lens.vars.clone(), |var| program.structure.usage(var));
        // In a narrow slice a latch, such as a door, depends on where things are far more simply than the reverse.
        vars.sort_by_key(|&var| (!lens.is_closed && usage(var).latch.is_some(), usage(var).rank));
        let mut slice = Self {
            sets: Diagrams::new(vars.iter().map(|&var| program.domains[var].size()).collect(), meter),
            levels: vars.iter().copied().zip(0..).collect(),
            asked: lens.vars[..lens.asked].to_vec(),
            invariants: Vec::new(),
            consistent: Set::FULL,
            whole_conds: FxHashMap::default(),
            program,
            meter,
            vars,
        };
        for &(_, cond) in program.invariants.iter().filter(|(var, _)| lens.vars.contains(var)) {
            let (seen, counted): (Vec<Var>, Vec<Var>) =
                program.conds.borrow().vars([cond]).into_iter().partition(|&var| slice.level(var).is_some());
            // In a closed slice the rules keep it true by themselves.
            if !lens.is_closed {
                let mut whole = slice.whole(cond)?;
                for (var, anything) in seen.into_iter().filter_map(|var| Some((var, program.domains[var].anything()?)))
                {
                    whole = slice.literal(var, &Values::one(anything)).and_then(|vague| slice.sets.or(whole, vague))?;
                }
                let visible = slice.visible_part(whole)?;
                slice.consistent = slice.sets.and(slice.consistent, visible)?;
                slice.invariants.push(Invariant { whole, counted });
            }
        }
        Ok(slice)
    }

    pub fn level(&self, var: Var) -> Option<u32> {
        self.levels.get(&var).copied()
    }

    /// The hidden variables have levels too, below all the rest.
    fn level_of_any(&self, var: Var) -> u32 {
        self.level(var).unwrap_or(self.vars.len() as u32 + var)
    }

    pub fn literal(&mut self, var: Var, values: &Values) -> Made {
        self.sets.literal(self.level_of_any(var), self.program.domains[var].size(), values, Set::FULL)
    }

    fn whole(&mut self, cond: Cond) -> Made {
        if let Some(&known) = self.whole_conds.get(&cond) {
            return Ok(known);
        }
        let program = self.program;
        let set = match program.conds.borrow().shape(cond) {
            Shape::In(var, values) => self.literal(*var, values)?,
            Shape::All(parts) => parts
                .iter()
                .rev()
                .try_fold(Set::FULL, |all, &part| self.whole(part).and_then(|part| self.sets.and(all, part)))?,
            Shape::Any(parts) => parts
                .iter()
                .rev()
                .try_fold(Set::EMPTY, |any, &part| self.whole(part).and_then(|part| self.sets.or(any, part)))?,
        };
        self.whole_conds.insert(cond, set);
        Ok(set)
    }

    fn visible_part(&mut self, whole: Set) -> Made {
        self.sets.change(whole, self.vars.len() as u32, Change::ForgetBelow)
    }

    pub fn counts_hidden(&self, var: Var) -> bool {
        self.invariants.iter().any(|invariant| invariant.counted.binary_search(&var).is_ok())
    }

    /// Where a condition on counted variables can hold, given the counts; and the other hidden variables that count.
    /// A full inventory holds something, even if the slice cannot see what.
    pub fn given_counts(&mut self, cond: Cond) -> Made<(Set, Vec<Var>)> {
        let (tested, whole) = (self.program.conds.borrow().vars([cond]), self.whole(cond)?);
        let is_tested = |var: &&Var| tested.binary_search(var).is_ok();
        let best =
            self.invariants.iter().min_by_key(|invariant| Reverse(invariant.counted.iter().filter(is_tested).count()));
        let (counts, others) = best.map_or((Set::FULL, Vec::new()), |best| {
            (best.whole, best.counted.iter().filter(|var| !is_tested(var)).copied().collect())
        });
        let both = self.sets.and(counts, whole)?;
        Ok((self.visible_part(both)?, others))
    }

    /// The states in which each variable has one of the values given for it, if any are.
    pub fn cube(&mut self, values: impl Fn(Var) -> Option<Values>) -> Made {
        (0..self.vars.len()).rev().try_fold(Set::FULL, |below, level| match values(self.vars[level]) {
            Some(values) => {
                self.sets.literal(level as u32, self.program.domains[self.vars[level]].size(), &values, below)
            }
            None => Ok(below),
        })
    }

    pub fn point(&mut self, state: &[u32]) -> Made {
        self.cube(|var| Some(Values::one(state[var as usize])))
    }

    pub fn contains(&self, set: Set, state: &[u32]) -> bool {
        self.sets.contains(set, |level| state[self.vars[level as usize] as usize])
    }

    /// The values that a variable has in any of these sets.
    pub fn values_in(&self, sets: &[Set], var: Var) -> Values {
        self.sets.values(sets, self.level_of_any(var), self.program.domains[var].size())
    }

    /// The values that the visible variables have in these sets, and that the counts there allow the hidden ones.
    pub fn describe(&mut self, sets: &[Set]) -> Made<Vec<(Var, Values)>> {
        let all = sets.iter().try_fold(Set::EMPTY, |all, &set| self.sets.or(all, set))?;
        let mut described: Vec<_> = self.vars.iter().map(|&var| (var, self.values_in(&[all], var))).collect();
        for index in 0..self.invariants.len() {
            let both = self.sets.and(all, self.invariants[index].whole)?;
            described.extend(self.invariants[index].counted.iter().map(|&var| (var, self.values_in(&[both], var))));
        }
        Ok(described)
    }

    /// Adds every value that an `anything` stands for. Only then may two overestimates be intersected, since each
    /// might otherwise hold one real state in a different guise.
    pub fn spell_out(&mut self, sets: &mut [Set]) -> Made<()> {
        for level in 0..self.vars.len() {
            let Some(anything) = self.program.domains[self.vars[level]].anything() else { continue };
            for set in &mut *sets {
                *set = self
                    .sets
                    .change(*set, level as u32, Change::Unassign(anything))
                    .and_then(|all| self.sets.or(*set, all))?;
            }
        }
        Ok(())
    }

    /// The states in which no variable is `anything`.
    pub fn sharp(&mut self) -> Made {
        let program = self.program;
        self.cube(|var| Some(Values::range(0, program.domains[var].anything()?)))
    }

    /// Applies an operator at each place.
    pub fn each(&mut self, a: &[Set], b: &[Set], operator: fn(&mut Diagrams<'a>, Set, Set) -> Made) -> Made<Vec<Set>> {
        a.iter().zip(b).map(|(&a, &b)| operator(&mut self.sets, a, b)).collect()
    }
}
