//! The lemma that a player can always empty their hands.
//!
//! With an inventory limit or several heroes, every other lemma would have to deal with all the ways of carrying
//! things. So this is shown once: from anywhere, every count can be brought to its least, with the first hero in play.

use super::{Prover, reach::Bounds};
use crate::{
    program::{Truth, Values, Var},
    symbolic::{Diagrams, Lens, Made, Mode, Set, Slice, View},
};

impl Prover<'_> {
    /// Covers states that are not doomed, one of which (or a win) can be reached from any state that is not.
    pub(super) fn find_home(&mut self, doomed: Truth) -> Made<Option<Bounds>> {
        const REFINEMENTS: usize = 8;
        let program = self.program;
        let counts_things = |cond| program.conds.borrow().vars([cond]).into_iter().any(|var| program.is_named(var));
        let counts: Vec<Var> =
            program.invariants.iter().filter(|found| counts_things(found.1)).map(|found| found.0).collect();
        let is_role = |&var: &Var| program.is_named(var) && program.structure.usage(var).is_hub;
        let roles: Vec<Var> = (0..program.domains.all.len() as Var).filter(is_role).collect();
        let mut lens = Lens::new([&program.vars(doomed)[..], &roles, &counts].concat());
        for _ in 0..if counts.is_empty() { 0 } else { REFINEMENTS } {
            let mut slice = Slice::new(program, &lens, self.meter)?;
            let mut whole = View::new(Truth::of(false).into(), &[]);
            let reached = self.estimate(&mut slice, &mut whole, 0, &[])?;
            let Some((home, at_home)) = self.choose_home(&mut slice, &reached, &roles, &counts)? else { break };
            let arrived = program.both(program.in_play, program.both(home, doomed.negated()));
            let mut view = View::new(program.either(program.won, arrived).into(), &[]);
            view.is_calm = true;
            let (sure, _) = view.backward(&mut slice, None, &reached, Mode::Must)?;
            let mut unsure = slice.each(&reached, &sure, Diagrams::minus)?;
            let (pending, sharp) = (program.either(home, doomed).negated().yes, slice.sharp()?);
            for (place, set) in (0..).zip(&mut unsure) {
                *set = view.at(&mut slice, pending, place, 0).and_then(|pending| slice.sets.and(*set, pending))?;
                *set = slice.sets.and(*set, sharp)?;
            }
            if unsure.iter().all(|set| set.is_empty()) {
                let mut bounds: Vec<Values> =
                    program.domains.all.iter().map(|domain| Values::range(0, domain.size())).collect();
                for (var, values) in slice.describe(&at_home)? {
                    bounds[var as usize] = bounds[var as usize].intersection(&values);
                }
                return Ok(Some(Bounds(bounds)));
            }
            let mut hopeful = View::new(arrived.into(), &[]);
            hopeful.is_calm = true;
            if !lens.add(hopeful.suspects(&mut slice, &unsure, (&sure, true))?.into_iter().map(|suspect| suspect.0)) {
                break;
            }
        }
        Ok(None)
    }

    /// A condition, and the reached states that meet it.
    fn choose_home(
        &self,
        slice: &mut Slice<'_>,
        reached: &[Set],
        roles: &[Var],
        counts: &[Var],
    ) -> Made<Option<(Truth, Vec<Set>)>> {
        let program = self.program;

        let sharp = vec![slice.sharp()?; reached.len()];
        let (mut at_home, mut literals) = (slice.each(reached, &sharp, Diagrams::and)?, Vec::new());
        for &var in roles.iter().chain(counts) {
            let least = || slice.values_in(&at_home, var).iter().next();
            let first = roles.contains(&var).then(|| self.starts[0].state[var as usize]);
            let Some(value) = first.or_else(least) else { return Ok(None) };
            let literal = vec![slice.literal(var, &Values::one(value))?; at_home.len()];
            at_home = slice.each(&at_home, &literal, Diagrams::and)?;
            literals.push((var, Values::one(value)));
        }
        Ok(Some((program.cube(literals), at_home)))
    }
}
