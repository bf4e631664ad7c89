//! Whether a target can be reached, decided on ever wider slices.

use super::Prover;
use crate::{
    budget::Spent,
    play::{Path, Spot},
    program::{Target, Var},
    symbolic::{Fixed, Lens, Made, Mode, Slice, View},
};

pub(super) enum Answer {
    /// With latches that were shown never to be set on the way.
    Never(Vec<Var>),
    Reached(Path),
    Open,
}

impl<'a> Prover<'a> {
    /// Adds variables until no hidden one makes a difference.
    pub(super) fn close(&self, lens: &mut Lens, target: Target, fixed: &Fixed) -> Made<()> {
        lens.is_closed = true;
        loop {
            let (mut slice, mut view) = (Slice::new(self.program, lens, self.meter)?, View::new(target, fixed));
            view.survey(&mut slice)?;
            if !lens.add(view.doubted(&slice)) {
                return Ok(());
            }
        }
    }

    /// Asks a question of a narrow slice, then of what depends on it, then of what it depends on, and last of all that
    /// matters. The question is told whether the slice is wide enough to be worth a search for a path.
    pub(super) fn widening<T>(
        &mut self,
        mut lens: Lens,
        target: Target,
        fixed: &Fixed,
        mut ask: impl FnMut(&mut Self, &mut Slice<'a>, &mut View<'_>, bool) -> Made<Option<T>>,
    ) -> Made<Option<T>> {
        const FOLLOWED: usize = 24;
        let (usage, mut step) = (|var| self.program.structure.usage(var), 0);
        loop {
            self.last_seen.clone_from(&lens.vars);
            let (mut slice, mut view) = (Slice::new(self.program, &lens, self.meter)?, View::new(target, fixed));
            let answer = ask(self, &mut slice, &mut view, lens.is_closed || step > 2)?;
            if answer.is_some() || lens.is_closed {
                return Ok(answer);
            }
            step += 1;
            let related =
                lens.vars.iter().map(|&var| usage(var)).flat_map(|usage| [&usage.dependents, &usage.companions]);
            let related: Vec<Var> =
                related.filter(|vars| vars.len() <= FOLLOWED / 2).flatten().copied().take(FOLLOWED).collect();
            let has_grown = (step <= 2 && lens.add(related)) || (step <= 4 && lens.add(view.doubted(&slice)));
            if !has_grown {
                self.close(&mut lens, target, fixed)?;
            }
        }
    }

    /// `hints` are variables that are likely to matter.
    pub(super) fn decide(&mut self, spots: &[Spot], target: Target, hints: &[Var]) -> Result<Answer, Spent> {
        if let Some(start) = spots.iter().position(|spot| self.program.surely(target.state, &spot.state)) {
            return Ok(Answer::Reached(Path { start, moves: Vec::new() }));
        }
        let mut relaxation = self.relax(spots, target);
        if !relaxation.reaches_target()? {
            return Ok(Answer::Never(Vec::new()));
        }
        // A start that is known too roughly to say whether it is the target already.
        if spots.iter().any(|spot| self.program.conds.borrow().holds(target.state.yes, &spot.state)) {
            return Ok(Answer::Open);
        }
        relaxation.exhaust()?;
        let (fixed, mut lens) = (relaxation.constants(), Lens::new(self.program.vars(target.state)));
        lens.add(hints.iter().copied());
        let answer = self.widening(lens, target, &fixed, |prover, slice, view, is_wide| {
            let seeds = prover.seeds(slice, spots)?;
            let forward = view.forward(slice, seeds, 0, &[])?;
            let is_barred = |&var: &Var| {
                let is_latch = prover.program.structure.usage(var).latch.is_some();
                is_latch && fixed[var as usize].is_none() && !forward.written.contains(&var)
            };
            let barred: Vec<Var> = slice.vars.iter().copied().filter(is_barred).collect();
            let mut relaxation = prover.relax(spots, target);
            relaxation.barred = &barred;
            if !forward.may_hit || (!barred.is_empty() && !relaxation.reaches_target()?) {
                return Ok(Some(Answer::Never(barred)));
            }
            if !is_wide {
                return Ok(None);
            }
            let (_, rings) = view.backward(slice, None, &forward.reached, Mode::Must)?;
            let path = prover.descend_from_any(slice, &rings, spots, Some(target))?;
            if path.is_none() {
                prover.note_overflow(slice, &forward.reached);
            }
            Ok(path.map(Answer::Reached))
        })?;
        Ok(answer.unwrap_or(Answer::Open))
    }

    /// As `decide`, within the effort of one attempt.
    pub(super) fn try_to_decide(&mut self, spots: &[Spot], target: Target, hints: &[Var]) -> Result<Answer, Spent> {
        Ok(self.meter.within(self.effort, || self.decide(spots, target, hints))?.unwrap_or(Answer::Open))
    }
}
