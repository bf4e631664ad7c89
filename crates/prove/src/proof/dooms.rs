//! Confirms that the states which an author calls doomed really cannot win.

use super::Prover;
use crate::{
    budget::Spent,
    play::Path,
    program::Truth,
    symbolic::{Diagrams, Lens, Made, Mode, Set},
};

#[derive(Clone)]
pub(super) enum Doom {
    Confirmed,
    /// With a path to a doomed state that can still win.
    Refuted(Path),
    Open,
}

impl Prover<'_> {
    pub(super) fn weigh(&mut self, doom: Truth) -> Result<Doom, Spent> {
        let (doomed, won) = (self.program.both(doom, self.program.in_play), self.program.won.into());
        if let Some(path) = self.pursue(doomed.into())? {
            let end = self.player.spot.clone();
            if self.meter.within(self.effort, || self.player.pursue(&end, won, u32::MAX))?.flatten().is_some() {
                return Ok(Doom::Refuted(path));
            }
        }
        Ok(self.meter.within(self.effort, || self.weigh_by_slices(doom))?.flatten().unwrap_or(Doom::Open))
    }

    fn weigh_by_slices(&mut self, doom: Truth) -> Made<Option<Doom>> {
        let (program, starts) = (self.program, self.starts);
        self.widening(Lens::new(program.vars(doom)), program.won.into(), &[], |prover, slice, view, is_wide| {
            let seeds = prover.seeds(slice, starts)?;
            let reached = view.forward(slice, seeds, 0, &[])?.reached;
            let [maybe, maybe_not] = [doom.yes, doom.no].map(|cond| {
                (0..reached.len() as u32).map(|place| view.at(slice, cond, place, 0)).collect::<Made<Vec<Set>>>()
            });
            let (possible, _) = view.backward(slice, None, &reached, Mode::May)?;
            if slice.each(&possible, &maybe?, Diagrams::and)?.iter().all(|set| set.is_empty()) {
                return Ok(Some(Doom::Confirmed));
            }
            if !is_wide {
                return Ok(None);
            }
            let (sure, _) = view.backward(slice, None, &reached, Mode::Must)?;
            let refuting = slice.each(&sure, &maybe_not?, Diagrams::minus)?;
            let (_, rings) = view.backward(slice, Some(refuting), &reached, Mode::Must)?;
            let path = prover.descend_from_any(slice, &rings, starts, None)?;
            if path.is_none() {
                prover.note_overflow(slice, &reached);
            }
            Ok(path.map(Doom::Refuted))
        })
    }
}
