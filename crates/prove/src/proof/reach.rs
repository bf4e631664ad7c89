//! Quick overestimates of what can be reached.

use std::rc::Rc;

use super::Prover;
use crate::{
    Safeguard,
    program::{Truth, Values, Var},
    symbolic::{Diagrams, Fixed, Lens, Made, Set, Slice, View},
};

/// By variable: the values that it can have in some kind of state.
pub(super) struct Bounds(pub Vec<Values>);

impl Bounds {
    /// The assumed latches, and the hidden variables that have one value. Within a turn they may have others, so this
    /// is good for guessing what matters and not for proof.
    pub fn fixed(&self, slice: &Slice<'_>, latches: &Fixed) -> Vec<Option<u32>> {
        let only = |var: Var| self.0[var as usize].only().filter(|_| slice.level(var).is_none());
        (0..).zip(latches).map(|(var, latch)| latch.or_else(|| only(var))).collect()
    }

    pub fn narrow(&self, slice: &mut Slice<'_>, sets: &mut [Set]) -> Made<()> {
        let possible = slice.cube(|var| Some(self.0[var as usize].clone()))?;
        for (place, set) in (0..).zip(sets).filter(|(_, set)| !set.is_empty()) {
            let is_possible = self.0[slice.program.here as usize].contains(place);
            *set = if is_possible { slice.sets.and(*set, possible)? } else { Set::EMPTY };
        }
        Ok(())
    }
}

impl Prover<'_> {
    /// Covers the states in which a latch has never been set. A slice cannot see that the way on depends on the latch
    /// through a long chain of other events, and this can.
    pub(super) fn bounds_without(&mut self, latch: Var) -> Made<Rc<Bounds>> {
        if let Some(known) = self.without.get(&latch) {
            return Ok(known.clone());
        }
        let (mut relaxation, barred) = (self.relax(self.starts, Truth::of(false).into()), [latch]);
        relaxation.barred = &barred;
        relaxation.exhaust()?;
        let bounds = Rc::new(Bounds(
            (0..self.program.domains.all.len() as Var)
                .map(|var| self.program.domains[var].covering(relaxation.values(var)))
                .collect(),
        ));
        if self.without.len() * bounds.0.len() > 500_000 {
            self.without.clear();
        }
        Ok(self.without.entry(latch).or_insert(bounds).clone())
    }

    /// Removes what lies behind each door while it is shut. A leap to a hidden place, for one, seems to pass them all.
    fn shut_doors(&mut self, slice: &mut Slice<'_>, reached: &mut Vec<Set>) -> Made<()> {
        for var in slice.vars.clone() {
            let Some(latch) = self.program.structure.usage(var).latch else { continue };
            let (set, mut shut) = (vec![slice.literal(var, &Values::one(latch))?; reached.len()], reached.clone());
            self.bounds_without(var)?.narrow(slice, &mut shut)?;
            *reached =
                slice.each(reached, &set, Diagrams::and).and_then(|open| slice.each(&open, &shut, Diagrams::or))?;
        }
        Ok(())
    }

    /// Covers the states, from `region` on, that can be reached short of the view's target.
    pub(super) fn estimate(
        &mut self,
        slice: &mut Slice<'_>,
        view: &mut View<'_>,
        region: u32,
        kept: &Fixed,
    ) -> Made<Vec<Set>> {
        let mut seeds = self.seeds(slice, self.starts)?;
        let first_region = self.skip_ahead(slice, region, &mut seeds)?;
        let shared = self.program.vars(view.target.state);
        let (groups, mut unexplored) = self.independent_groups(slice, &shared);
        // The orders in which many doors can open are countless, and `shut_doors` knows what matters about them.
        let is_door = |&var: &Var| {
            let usage = self.program.structure.usage(var);
            usage.latch.is_some()
                && !self.program.is_named(var)
                && !shared.contains(&var)
                && kept.get(var as usize).is_some_and(Option::is_none)
        };
        let doors: Vec<Var> = slice.vars.iter().copied().filter(is_door).collect();
        let has_many_doors = doors.len() > 5 && !groups.is_empty();
        unexplored.extend(doors.iter().filter(|_| has_many_doors));
        let is_whole = groups.len() < 2 && unexplored.is_empty();
        let mut all = if is_whole {
            view.forward(slice, seeds.clone(), first_region, kept)?.reached
        } else {
            vec![slice.consistent; seeds.len()]
        };
        if is_whole {
            slice.spell_out(&mut all)?;
        }
        for group in groups.iter().filter(|_| !is_whole) {
            let mut view = View::new(view.target, &[]);
            view.ignored =
                groups.iter().filter(|other| *other != group).flatten().chain(&unexplored).copied().collect();
            let mut reached = view.forward(slice, seeds.clone(), first_region, kept)?.reached;
            slice.spell_out(&mut reached)?;
            all = slice.each(&all, &reached, Diagrams::and)?;
        }
        if self.program.structure.has_leaps || has_many_doors {
            self.shut_doors(slice, &mut all)?;
        }
        Ok(all)
    }

    /// Where one thing can be seldom depends on where another is, on a clock, or on how much is carried, and their
    /// combinations are many. So each of these groups is explored with the others hidden. `shared` are in no group.
    /// It also gives the numbers that a visible total counts, which are left to that total.
    fn independent_groups(&self, slice: &Slice<'_>, shared: &[Var]) -> (Vec<Vec<Var>>, Vec<Var>) {
        let (program, mut groups, mut counts, mut piles) = (self.program, Vec::new(), Vec::new(), Vec::new());
        let invariants = program.invariants.iter().filter(|invariant| slice.level(invariant.0).is_some());
        let counted = program.conds.borrow().vars(invariants.map(|invariant| invariant.1));
        for &var in slice.vars.iter().filter(|var| !shared.contains(var)) {
            let usage = program.structure.usage(var);
            let is_clock = usage.is_hub && !program.is_named(var) && program.domains[var].size() > 3;
            if counted.contains(&var) && !program.is_named(var) && !program.is_derived(var) {
                piles.push(var);
            } else if counted.contains(&var) && !usage.is_roaming {
                counts.push(var);
            } else if usage.is_roaming || is_clock {
                groups.push(vec![var]);
            }
        }
        groups.extend(Some(counts).filter(|counts| !counts.is_empty()));
        (groups, piles)
    }

    /// Until the first region that changes the slice, its variables are as they began. So the search can start on that
    /// region's doorsteps, which keeps the work for a long story linear. Gives that region.
    fn skip_ahead(&mut self, slice: &mut Slice<'_>, region: u32, seeds: &mut [Set]) -> Made<u32> {
        let (program, structure) = (self.program, &self.program.structure);
        let written =
            slice.vars.iter().filter(|&&var| !program.is_derived(var)).map(|&var| structure.usage(var).first_written);
        let first = written.filter(|_| self.meter.keeps(Safeguard::EarlyRegions)).fold(region, u32::min);
        let is_earlier = |place: u32| structure.region(place) < first;
        if !self.starts.iter().any(|start| is_earlier(start.state[program.here as usize])) {
            return Ok(0);
        }
        if slice.vars.iter().any(|&var| program.is_derived(var)) {
            self.find_derived_values()?;
        }
        let mut unchanged = Set::EMPTY;
        for start in self.starts {
            let derived = |var| self.derived_values.as_ref()?.get(&var).cloned();
            let cube = slice.cube(|var| derived(var).or_else(|| Some(Values::one(start.state[var as usize]))))?;
            unchanged = slice.sets.or(unchanged, cube)?;
        }
        unchanged = slice.sets.and(unchanged, slice.consistent)?;
        (0..).zip(&mut *seeds).filter(|(place, _)| is_earlier(*place)).for_each(|(_, seed)| *seed = Set::EMPTY);
        for &(place, _) in structure.gateways.iter().filter(|&&(place, latest)| is_earlier(place) && latest >= first) {
            seeds[place as usize] = unchanged;
        }
        Ok(first)
    }

    fn find_derived_values(&mut self) -> Made<()> {
        if self.derived_values.is_none() {
            let lens = Lens::new(self.program.invariants.iter().map(|invariant| invariant.0));
            let mut slice = Slice::new(self.program, &lens, self.meter)?;
            let seeds = self.seeds(&mut slice, self.starts)?;
            let reached = View::new(Truth::of(false).into(), &[]).forward(&mut slice, seeds, 0, &[])?.reached;
            self.derived_values = Some(
                lens.vars
                    .iter()
                    .map(|&var| (var, self.program.domains[var].covering(slice.values_in(&reached, var))))
                    .collect(),
            );
        }
        Ok(())
    }
}
