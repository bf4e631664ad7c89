//! From a lemma that fails to a real dead end.

use super::{
    Prover,
    decide::Answer,
    lemma::{Attempt, Settled},
    milestones::Milestone,
};
use crate::{
    Safeguard,
    budget::Spent,
    play::{Path, Spot},
    program::{Target, Values, Var},
    symbolic::{Diagrams, Lens, Made, Mode, Set},
};

/// Whether a state can still win.
pub(super) enum Fate {
    Alive,
    /// With latches that can never be set from there.
    Dead(Vec<Var>),
    Unknown,
}

impl Prover<'_> {
    /// `hints` are variables that are likely to matter.
    pub(super) fn fate(&mut self, spot: &Spot, hints: &[Var]) -> Result<Fate, Spent> {
        let (won, spots) = (self.program.won.into(), std::slice::from_ref(spot));
        if !self.relax(spots, won).reaches_target()? {
            return Ok(Fate::Dead(Vec::new()));
        }
        if self.meter.within(self.effort * 2, || self.player.pursue(spot, won, u32::MAX))?.flatten().is_some() {
            return Ok(Fate::Alive);
        }
        if let Some(barred) = self.rule_out_win(spots)? {
            return Ok(Fate::Dead(barred));
        }
        Ok(match self.try_to_decide(spots, won, hints)? {
            Answer::Never(barred) => Fate::Dead(barred),
            Answer::Reached(_) => Fate::Alive,
            Answer::Open if self.is_plainly_hopeless(spot)? => Fate::Dead(Vec::new()),
            Answer::Open => Fate::Unknown,
        })
    }

    /// For a state with few others after it, such as one just before a deadline.
    pub(super) fn is_plainly_hopeless(&self, spot: &Spot) -> Result<bool, Spent> {
        Ok(self.meter.within(self.effort / 16, || crate::referee::is_hopeless(self.player.engine, &spot.world))?
            == Some(true))
    }

    /// Looks at the states in which the milestone is surely out of reach. If none of them settles the lemma, gives the
    /// hidden variables that decide whether they are reached.
    pub(super) fn examine(
        &mut self,
        attempt: &mut Attempt<'_, '_>,
        milestone: Milestone,
        lens: &Lens,
    ) -> Made<Result<Settled, Vec<Var>>> {
        const TRIED: usize = 3;
        let Attempt { slice, later, within, duty, .. } = attempt;
        let (possible, _) = later.backward(slice, None, within, Mode::May)?;
        let stuck = slice.each(duty, &possible, Diagrams::minus)?;
        let mut untried = stuck.clone();
        for _ in 0..TRIED {
            let Some(target) = self.some_of(attempt, &possible, &mut untried)? else { break };
            if let Some(path) = self.meter.within(self.effort / 4, || self.pursue(target))?.flatten()
                && let Some(settled) = self.judge(path, milestone, lens, false)?
            {
                return Ok(Ok(settled));
            }
        }
        let Attempt { slice, whole, reached, pending, .. } = attempt;
        if lens.is_closed && stuck.iter().any(|set| !set.is_empty()) {
            let mut surely = stuck.clone();
            for (place, set) in (0..).zip(&mut surely) {
                *set = whole.at(slice, pending.no, place, 0).and_then(|exempt| slice.sets.minus(*set, exempt))?;
            }
            let (_, rings) = whole.backward(slice, Some(surely), reached, Mode::Must)?;
            if let Some(path) = self.descend_from_any(slice, &rings, self.starts, None)?
                && let Some(settled) = self.judge(path, milestone, lens, milestone == Milestone::Win)?
            {
                return Ok(Ok(settled));
            }
        }
        let outside = slice.each(reached, &stuck, Diagrams::minus)?;
        Ok(Err(whole.suspects(slice, &outside, (&stuck, false))?.into_iter().map(|suspect| suspect.0).collect()))
    }

    /// `is_certain` if the slice has shown already that the path's end cannot win.
    fn judge(&mut self, path: Path, milestone: Milestone, lens: &Lens, is_certain: bool) -> Made<Option<Settled>> {
        let end = self.spot_after(&path, path.moves.len())?;
        let is_trusted = is_certain || !self.meter.keeps(Safeguard::Certificates);
        Ok(match if is_trusted { Fate::Dead(Vec::new()) } else { self.fate(&end, &lens.vars)? } {
            Fate::Dead(_) => Some(Settled::DeadEnd(path, lens.vars.clone())),
            Fate::Alive if milestone != Milestone::Win => Some(Settled::Needless),
            _ => None,
        })
    }

    /// A simple description of some of the `untried` states, which it then removes: those like the first of them in
    /// just the ways that make it hopeless.
    fn some_of(
        &mut self,
        attempt: &mut Attempt<'_, '_>,
        possible: &[Set],
        untried: &mut [Set],
    ) -> Made<Option<Target>> {
        let (program, Attempt { slice, duty, pending, .. }) = (self.program, attempt);
        let places = || (0..duty.len()).filter(|&place| !duty[place].is_empty());
        let first =
            places().filter(|&place| !untried[place].is_empty()).min_by_key(|&place| program.structure.regions[place]);
        let Some(first) = first else { return Ok(None) };
        let example =
            slice.sets.example(untried[first], |level| self.starts[0].state[slice.vars[level as usize] as usize]);
        let mut facts: Vec<(Var, u32)> = slice.vars.iter().copied().zip(example).collect();
        let cube_of = |slice: &mut crate::symbolic::Slice<'_>, facts: &[(Var, u32)]| {
            slice.cube(|var| facts.iter().find(|fact| fact.0 == var).map(|fact| Values::one(fact.1)))
        };
        let hopeful = slice.sets.and(possible[first], duty[first])?;
        for index in (0..facts.len()).rev() {
            let dropped = facts.remove(index);
            if !cube_of(slice, &facts).and_then(|cube| slice.sets.and(cube, hopeful))?.is_empty() {
                facts.insert(index, dropped);
            }
        }
        let (cube, mut hopeless) = (cube_of(slice, &facts)?, Vec::new());
        for place in places() {
            let alike = slice.sets.and(cube, duty[place])?;
            if !alike.is_empty() && slice.sets.and(alike, possible[place])?.is_empty() {
                hopeless.push(place as u32);
                untried[place] = slice.sets.minus(untried[place], cube)?;
            }
        }
        let literals = facts.into_iter().map(|(var, value)| (var, Values::one(value)));
        Ok(Some(
            program
                .both(program.cube(literals.chain([(program.here, hopeless.into_iter().collect())])), *pending)
                .into(),
        ))
    }
}
