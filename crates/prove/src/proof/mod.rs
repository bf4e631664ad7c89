//! Puts the methods together. `docs/check.md` tells how they work.

mod blame;
mod decide;
mod dooms;
mod explain;
mod goals;
mod home;
mod lemma;
mod milestones;
mod reach;
mod rounds;
mod shadows;
mod starts;
mod stuck;
mod verdict;
mod wander;
mod words;

pub use rounds::{check, check_without_referee};
use std::rc::Rc;
pub(crate) use words::slot_name;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    budget::{Meter, Spent},
    play::{Move, Path, Player, Spot},
    program::{Program, Target, Values, Var},
    relax::Relaxation,
    symbolic::{Made, Rings, Set, Slice},
};

/// One program, and what has been learnt of it.
pub(crate) struct Prover<'a> {
    program: &'a Program,
    meter: &'a Meter,
    player: Player<'a>,
    starts: &'a [Spot],
    /// What one attempt at one question may spend.
    effort: u64,
    /// Variables that outgrew their lists in a search that settled nothing.
    overflowed: FxHashSet<Var>,
    /// The purses whose larger amounts have been taken as one, each with the most that is listed.
    plentiful: std::collections::BTreeMap<Var, f64>,
    /// The values that each derived variable can have.
    derived_values: Option<FxHashMap<Var, Values>>,
    /// By latch: what can be reached while it has never been set.
    without: FxHashMap<Var, Rc<reach::Bounds>>,
    /// The variables of the last search, to name if it never ends.
    last_seen: Vec<Var>,
}

impl<'a> Prover<'a> {
    fn relax<'s>(&self, spots: &'s [Spot], target: Target) -> Relaxation<'s>
    where
        'a: 's,
    {
        let mut relaxation = Relaxation::new(self.program, self.meter, &spots[0].state, target);
        spots[1..].iter().for_each(|spot| relaxation.also_from(&spot.state));
        relaxation
    }

    /// Plays toward a target from each of the first few starts.
    fn pursue(&mut self, target: Target) -> Result<Option<Path>, Spent> {
        const STARTS_TRIED: usize = 8;
        for (start, spot) in self.starts.iter().enumerate().take(STARTS_TRIED) {
            if let Some(moves) =
                self.meter.within(self.effort * 4, || self.player.pursue(spot, target, u32::MAX))?.flatten()
            {
                return Ok(Some(Path { start, moves }));
            }
        }
        Ok(None)
    }

    fn spot_after(&mut self, path: &Path, moves: usize) -> Result<Spot, Spent> {
        self.player.go_to(&self.starts[path.start])?;
        self.player.play_all(&path.moves[..moves])?;
        Ok(self.player.spot.clone())
    }

    /// The spots that are still in play, by place.
    fn seeds(&self, slice: &mut Slice<'_>, spots: &[Spot]) -> Made<Vec<Set>> {
        let mut seeds = vec![Set::EMPTY; self.program.acts.len()];
        for spot in spots.iter().filter(|spot| self.program.surely(self.program.in_play, &spot.state)) {
            let (seed, point) =
                (&mut seeds[spot.state[self.program.here as usize] as usize], slice.point(&spot.state)?);
            *seed = slice.sets.or(*seed, point)?;
        }
        Ok(seeds)
    }

    /// Records each purse that a lemma has had to follow past the end of its list.
    fn note_plenty(&mut self, slice: &Slice<'_>, reached: &[Set]) {
        for &var in &slice.vars {
            let plenty =
                self.program.domains[var].plenty().filter(|(_, at)| slice.values_in(reached, var).contains(*at));
            self.plentiful.extend(plenty.map(|(most, _)| (var, most)));
        }
    }

    fn note_overflow(&mut self, slice: &Slice<'_>, reached: &[Set]) {
        let overflows =
            |&&var: &&Var| slice.values_in(reached, var).iter().any(|at| at >= slice.program.domains[var].listed());
        self.overflowed.extend(slice.vars.iter().filter(|&&var| slice.program.domains[var].is_open).filter(overflows));
    }

    /// Plays from a spot down the rings, to the innermost or to the target. The player is left at the end.
    fn descend(
        &mut self,
        slice: &Slice<'_>,
        rings: &Rings,
        from: &Spot,
        target: Option<Target>,
    ) -> Result<Option<Vec<Move>>, Spent> {
        let Some(mut distance) = rings.distance(slice, &from.state) else { return Ok(None) };
        self.player.go_to(from)?;
        let mut moves = Vec::new();
        while distance > 0 {
            let mut best = None;
            for (act, index) in self.program.acts[self.player.place() as usize].iter().zip(0..) {
                if self.player.may_try(act) {
                    self.player.each_outcome(index, false, |player, step, turn| {
                        let is_hit = target.is_some_and(|target| player.has_met(target, turn));
                        let next = if is_hit {
                            Some(0)
                        } else {
                            turn.outcome.as_ref().and_then(|_| rings.distance(slice, &player.spot.state))
                        };
                        if let Some(next) = next.filter(|&next| next < distance) {
                            (distance, best) = (next, Some(step));
                        }
                        Ok(None::<()>)
                    })?;
                }
            }
            let Some(step) = best else { return Ok(None) };
            self.player.play(&step)?;
            moves.push(step);
        }
        Ok(Some(moves))
    }

    fn descend_from_any(
        &mut self,
        slice: &Slice<'_>,
        rings: &Rings,
        spots: &[Spot],
        target: Option<Target>,
    ) -> Result<Option<Path>, Spent> {
        for (start, spot) in spots.iter().enumerate() {
            if let Some(moves) = self.descend(slice, rings, spot, target)? {
                return Ok(Some(Path { start, moves }));
            }
        }
        Ok(None)
    }
}
