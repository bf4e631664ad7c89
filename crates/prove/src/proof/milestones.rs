//! Chooses the milestones that a proof goes by.

use super::Prover;
use crate::{
    Safeguard,
    budget::Spent,
    program::{Truth, Values, Var},
    relax::Fact,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Milestone {
    Latch(Fact),
    /// Being in this region or a later one.
    Region(u32),
    Win,
}

impl Milestone {
    pub fn latch(self) -> Option<Var> {
        if let Self::Latch((var, _)) = self { Some(var) } else { None }
    }
}

impl Prover<'_> {
    /// In the order of a relaxed plan for the win.
    pub(super) fn milestones(&self) -> Result<Vec<Milestone>, Spent> {
        let (program, mut milestones, mut region) = (self.program, Vec::new(), 0);
        let mut relaxation = self.relax(self.starts, program.won.into());
        let plan = relaxation.plan()?;
        relaxation.exhaust()?;
        for planned in plan.iter().flat_map(|plan| &plan.facts) {
            let (var, value) = planned.fact;
            // Having picked a thing up may last too, but the lemma for its use covers that.
            let is_flag = !program.is_named(var) && !program.structure.usage(program.ending).companions.contains(&var);
            let lasts = (is_flag && program.structure.usage(var).latch == Some(value))
                || (![program.here, program.ending].contains(&var) && !self.meter.keeps(Safeguard::LastingMilestones));
            // The plan counts up by one event over and over. Where each can fire only once, all of them may be needed.
            if planned.time > 0 && is_flag && !program.is_derived(var) && program.domains[var].size() > 2 {
                let usage = |var| program.structure.usage(var);
                let once = usage(var).companions.iter().filter(|&&event| usage(event).dependents.contains(&var));
                let marks =
                    once.filter_map(|&event| Some((event, usage(event).latch?))).filter(|&mark| relaxation.has(mark));
                let fresh: Vec<Milestone> =
                    marks.map(Milestone::Latch).filter(|mark| !milestones.contains(mark)).collect();
                milestones.extend(Some(fresh).filter(|fresh| fresh.len() > 1).into_iter().flatten());
            }
            if var == program.here && program.structure.region(value) > region {
                region = program.structure.region(value);
                milestones.push(Milestone::Region(region));
            } else if lasts && planned.time > 0 && !milestones.contains(&Milestone::Latch(planned.fact)) {
                milestones.push(Milestone::Latch(planned.fact));
            }
        }
        // A counter's milestone does the work of the flag that is set along with it.
        let counters =
            milestones.iter().filter_map(|milestone| milestone.latch()).filter(|&var| program.domains[var].size() > 2);
        let covered: Vec<Var> = counters.flat_map(|var| program.structure.usage(var).companions.clone()).collect();
        milestones.retain(|milestone| {
            milestone
                .latch()
                .is_none_or(|var| !covered.contains(&var) || !program.structure.usage(var).dependents.is_empty())
        });
        milestones.push(Milestone::Win);
        Ok(milestones)
    }

    pub(super) fn truth_of(&self, milestone: Milestone) -> Truth {
        match milestone {
            Milestone::Latch((var, value)) => self.program.cube([(var, Values::one(value))]),
            Milestone::Region(first) => {
                let places = (0..).zip(&self.program.structure.regions).filter(|(_, region)| **region >= first);
                self.program.cube([(self.program.here, places.map(|(place, _)| place).collect())])
            }
            Milestone::Win => Truth::of(false),
        }
    }
}
