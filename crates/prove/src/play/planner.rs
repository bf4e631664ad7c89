//! Plays toward a distant target, one milestone of a relaxed plan at a time.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Move, Player, Spot, search::Purpose};
use crate::{
    budget::Spent,
    program::{Target, Values},
    relax::{Fact, Plan},
};

impl Player<'_> {
    /// How often an errand may go wrong before it is given up.
    const SETBACKS: usize = 10;

    /// Does nothing in regions after `last_region`. If it finds moves, the player is left where they lead.
    pub fn pursue(&mut self, from: &Spot, target: Target, last_region: u32) -> Result<Option<Vec<Move>>, Spent> {
        let mut purpose =
            Purpose { target, last_region, watched: self.program.vars(target.state).into_iter().collect() };
        let (mut path, mut passed_over) = (Vec::new(), FxHashSet::default());
        let (mut last_retreat, mut is_direct) = (None, false);
        self.go_to(from)?;
        for _ in 0..Self::SETBACKS {
            if self.is_at(target) {
                return Ok(Some(path));
            }
            let Some(plan) = self.plan(target, last_region)?.filter(|_| !self.has_ended()) else {
                if path.is_empty() {
                    return Ok(None);
                }
                self.retreat(from, &mut path, &mut purpose)?;
                passed_over.clear();
                // Stuck twice at one step, the mistake is earlier: something that happens once was set off too soon.
                if last_retreat.replace(path.len()) == Some(path.len()) && !std::mem::replace(&mut is_direct, true) {
                    path.clear();
                    self.go_to(from)?;
                }
                continue;
            };
            let (milestones, length) = (self.milestones(&plan, is_direct), path.len());
            for milestone in milestones.into_iter().chain([target]) {
                if self.is_at(milestone) || (milestone != target && passed_over.contains(&milestone)) {
                    continue;
                }
                let Some((moves, is_final)) = self.approach(milestone, &purpose)? else {
                    if milestone == target && path.len() == length {
                        return Ok(None);
                    }
                    passed_over.insert(milestone);
                    break;
                };
                self.play_all(&moves)?;
                path.extend(moves);
                if is_final {
                    return Ok(Some(path));
                }
            }
        }
        Ok(None)
    }

    /// The plan's latches, and its entries into later regions with whatever must be carried there.
    /// With `is_direct` it leaves events to happen on the way.
    fn milestones(&self, plan: &Plan, is_direct: bool) -> Vec<Target> {
        let (program, structure) = (self.program, &self.program.structure);
        let mut last_needed: FxHashMap<Fact, u32> = FxHashMap::default();
        for planned in &plan.facts {
            planned.needs.iter().for_each(|&need| _ = last_needed.insert(need, planned.region));
        }
        let (mut milestones, mut gained, mut region) = (Vec::new(), Vec::new(), self.region());
        for planned in plan.facts.iter().filter(|planned| planned.time > 0) {
            let (var, value) = planned.fact;
            let mut facts = vec![planned.fact];
            if var == program.here && structure.region(value) > region {
                region = structure.region(value);
                gained.retain(|fact| last_needed.get(fact).is_some_and(|&needed| needed >= region));
                facts.extend(&gained);
            } else if structure.usage(var).latch != Some(value) {
                gained.retain(|fact: &Fact| fact.0 != var);
                gained.extend((var != program.here && !program.is_derived(var)).then_some(planned.fact));
                continue;
            } else if is_direct && !program.is_named(var) {
                continue;
            }
            milestones.push(program.cube(facts.into_iter().map(|(var, value)| (var, Values::one(value)))).into());
        }
        milestones
    }

    /// Goes back to just before the move that put the target out of reach, and watches what that move changed.
    fn retreat(&mut self, from: &Spot, path: &mut Vec<Move>, purpose: &mut Purpose) -> Result<(), Spent> {
        let (mut hopeful, mut hopeless) = (0, path.len());
        while hopeless - hopeful > 1 {
            let middle = (hopeful + hopeless) / 2;
            self.go_to(from)?;
            self.play_all(&path[..middle])?;
            *if self.plan(purpose.target, purpose.last_region)?.is_some() { &mut hopeful } else { &mut hopeless } =
                middle;
        }
        self.go_to(from)?;
        self.play_all(&path[..hopeful])?;
        if let Some(turn) = self.play(&path[hopeful])? {
            purpose.watched.extend(turn.undo.iter().map(|change| change.0));
            self.undo(&turn.undo);
        }
        path.truncate(hopeful);
        Ok(())
    }
}
