//! Which goals and endings can be reached: by playing where that works, and by slices for what is left.

use super::{Prover, decide::Answer};
use crate::{
    budget::Spent,
    engine::Aim,
    play::{Path, Spot},
    program::{Mark, Target, Truth, Values},
};

impl Prover<'_> {
    fn target_of(&self, aim: Aim) -> Target {
        match aim {
            Aim::Goal(goal) => {
                let goal = &self.player.engine.game.goals[goal];
                Target { state: self.program.condition(&goal.holds), mark: goal.signal.map(Mark::Signal) }
            }
            Aim::Ending(ending) => self.program.cube([(self.program.ending, Values::one(ending as u32 + 1))]).into(),
        }
    }

    /// For each region on the walkthrough, the first spot in it and the last.
    fn camps(&mut self, walkthrough: Option<&Path>) -> Result<Vec<(u32, [Spot; 2])>, Spent> {
        let start = &self.starts[walkthrough.map_or(0, |path| path.start)];
        self.player.go_to(start)?;
        let mut camps = vec![(self.player.region(), [start.clone(), start.clone()])];
        for step in walkthrough.iter().flat_map(|path| &path.moves) {
            let region = self.player.region();
            let Some(turn) = self.player.play(step)? else { break };
            if self.player.region() != region || self.player.has_ended() {
                let redo = self.player.apply(&turn.undo);
                camps.last_mut().into_iter().for_each(|camp| camp.1[1] = self.player.spot.clone());
                self.player.undo(&redo);
                camps.extend(
                    (!self.player.has_ended())
                        .then(|| (self.player.region(), [(); 2].map(|()| self.player.spot.clone()))),
                );
            }
        }
        Ok(camps)
    }

    /// Makes a side trip from the walkthrough for each aim, and for each fault that the rules seem to allow.
    pub(super) fn explore(&mut self, walkthrough: Option<&Path>) -> Result<(), Spent> {
        let (engine, structure) = (self.player.engine, &self.program.structure);
        self.meter.report(|| "looking for every scene, item and event".to_owned());
        let (camps, mut relaxation) = (self.camps(walkthrough)?, self.relax(self.starts, Truth::of(false).into()));
        relaxation.exhaust()?;
        let mut errands = Vec::new();
        for aim in engine.open_aims() {
            let target = self.target_of(aim);
            match relaxation.region_of(target) {
                Some(region) => errands.push((region, Some(aim), target)),
                None => engine.rule_out(self.player.model, aim),
            }
        }
        let mut faults: Vec<_> = relaxation
            .marks()
            .filter_map(|mark| if let Mark::Fault(span) = mark { Some(span) } else { None })
            .collect();
        faults.sort_unstable();
        let faults = faults.into_iter().map(|span| Target::from(Mark::Fault(span)));
        errands.extend(faults.filter_map(|target| Some((relaxation.region_of(target)?, None, target))));
        errands.sort_by_key(|errand| errand.0);

        // Where the last trip ended is tried first, since one random event often follows another.
        let mut last_trip: Option<(u32, Spot)> = None;
        for (region, aim, target) in errands {
            if aim.is_some_and(|aim| !engine.is_open(aim)) {
                continue;
            }
            let (camp, [first, last]) = &camps[camps.partition_point(|camp| camp.0 <= region).saturating_sub(1)];
            let recent = last_trip.take().filter(|trip| trip.0 == *camp).map(|trip| trip.1);
            // What seems to happen on the way out of a region may really have to wait until the next.
            let exits = structure.gateways.iter().filter(|gateway| structure.region(gateway.0) == region);
            let horizon = exits.map(|gateway| gateway.1).max().unwrap_or(region);
            let bases = recent.iter().chain([last, first]).map(|base| (base, horizon));
            for (base, last_region) in bases.chain([(&camps[0].1[0], u32::MAX)]) {
                let effort = self.effort / if aim.is_some() { 4 } else { 32 };
                if self.meter.within(effort, || self.player.pursue(base, target, last_region))?.flatten().is_some() {
                    last_trip = Some((*camp, self.player.spot.clone())).filter(|_| !self.player.has_ended());
                    break;
                }
            }
        }
        Ok(())
    }

    pub(super) fn decide_aims(&mut self) -> Result<(), Spent> {
        let engine = self.player.engine;
        let aims = engine.open_aims();
        for (index, &aim) in aims.iter().enumerate() {
            self.meter.report(|| format!("deciding what can be reached: {} of {}", index + 1, aims.len()));
            // A path that is found is played, which credits the aim.
            if engine.is_open(aim)
                && matches!(self.try_to_decide(self.starts, self.target_of(aim), &[])?, Answer::Never(_))
            {
                engine.rule_out(self.player.model, aim);
            }
        }
        Ok(())
    }
}
