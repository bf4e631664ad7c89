//! Traces back what it took to reach a target, once a relaxation has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Fact, Need, Relaxation, Trail};
use crate::{
    budget::Spent,
    program::{Cond, Conds, Shape, Target},
};

/// One fact of a plan.
pub(crate) struct Planned {
    pub fact: Fact,
    /// 0 if it holds already.
    pub time: u32,
    /// Where it is gained.
    pub region: u32,
    pub needs: Vec<Fact>,
}

pub(crate) struct Plan {
    /// In the order that they are gained.
    pub facts: Vec<Planned>,
    /// What the target itself needs.
    pub needs: Vec<Fact>,
    pub needs_luck: bool,
}

impl Relaxation<'_> {
    /// The region in which another target is first reached, if it has been.
    pub fn region_of(&self, target: Target) -> Option<u32> {
        let by_mark =
            target.mark.and_then(|mark| self.marks.get(&mark)).map(|&trail| self.trails[trail as usize].region);
        let (mut needs, conds) = (Vec::new(), self.program.conds.borrow());
        by_mark.or_else(|| {
            self.cond_time(&conds, target.state.yes, &mut FxHashMap::default())?;
            self.supports(&conds, target.state.yes, &mut FxHashMap::default(), &mut FxHashSet::default(), &mut needs);
            Some(needs.iter().map(|&fact| self.region(fact)).max().unwrap_or_default())
        })
    }

    fn cond_time(&self, conds: &Conds, cond: Cond, times: &mut FxHashMap<Cond, Option<u32>>) -> Option<u32> {
        if let Some(&known) = times.get(&cond) {
            return known;
        }
        let time = match conds.shape(cond) {
            Shape::In(var, values) => return self.time(self.literal_fact(*var, values)?),
            Shape::All(parts) => {
                parts.iter().try_fold(0, |latest, &part| Some(self.cond_time(conds, part, times)?.max(latest)))
            }
            Shape::Any(parts) => parts.iter().filter_map(|&part| self.cond_time(conds, part, times)).min(),
        };
        times.insert(cond, time);
        time
    }

    /// The facts that first made a condition true.
    fn supports(
        &self,
        conds: &Conds,
        cond: Cond,
        times: &mut FxHashMap<Cond, Option<u32>>,
        seen: &mut FxHashSet<Cond>,
        needs: &mut Vec<Fact>,
    ) {
        match conds.shape(cond) {
            Shape::In(var, values) => needs.extend(self.literal_fact(*var, values)),
            _ if !seen.insert(cond) => {}
            Shape::All(parts) => parts.iter().for_each(|&part| self.supports(conds, part, times, seen, needs)),
            Shape::Any(parts) => {
                let first = parts.iter().filter_map(|&part| Some((self.cond_time(conds, part, times)?, part))).min();
                first.into_iter().for_each(|(_, part)| self.supports(conds, part, times, seen, needs));
            }
        }
    }

    /// Plays on until the target is reached, and traces back what that took.
    pub fn plan(&mut self) -> Result<Option<Plan>, Spent> {
        if !self.reaches_target()? {
            return Ok(None);
        }
        let (conds, mut times, mut needs_luck) = (self.program.conds.borrow(), FxHashMap::default(), false);
        let mut needs_of = |mut trail: Option<u32>, cond: Cond| {
            let (mut needs, mut seen) = (Vec::new(), FxHashSet::default());
            self.supports(&conds, cond, &mut times, &mut seen, &mut needs);
            while let Some(Trail { before, need, .. }) = trail.map(|trail| self.trails[trail as usize]) {
                match need {
                    Need::Cond(cond) => self.supports(&conds, cond, &mut times, &mut seen, &mut needs),
                    Need::Fact(fact) => needs.push(fact),
                    Need::Luck => needs_luck = true,
                }
                trail = before;
            }
            needs
        };
        let marked = self.target.mark.and_then(|mark| self.marks.get(&mark)).copied().filter(|_| !self.has_state);
        let needs = needs_of(marked, if self.has_state { self.target.state.yes } else { Cond::TRUE });
        let (mut stack, mut seen, mut facts) = (needs.clone(), FxHashSet::default(), Vec::new());
        while let Some(fact) = stack.pop() {
            if seen.insert(fact) {
                let needs = needs_of(self.trail_to(fact), Cond::TRUE);
                stack.extend(&needs);
                facts.push(Planned {
                    fact,
                    time: self.time(fact).unwrap_or_default(),
                    region: self.region(fact),
                    needs,
                });
            }
        }
        facts.sort_by_key(|planned| (planned.time, planned.fact));
        Ok(Some(Plan { facts, needs, needs_luck }))
    }
}
