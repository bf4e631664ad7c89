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
            let barred = prover.never_set(slice, &fixed, |var| forward.written.contains(var));
            if !forward.may_hit || prover.is_cut_off(spots, target, &barred)? {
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

    /// The slice's latches that a search has shown never to be set.
    fn never_set(&self, slice: &Slice<'_>, fixed: &Fixed, is_written: impl Fn(&Var) -> bool) -> Vec<Var> {
        let is_open_latch =
            |var: Var| self.program.structure.usage(var).latch.is_some() && fixed[var as usize].is_none();
        slice.vars.iter().copied().filter(|var| is_open_latch(*var) && !is_written(var)).collect()
    }

    fn is_cut_off(&self, spots: &[Spot], target: Target, barred: &[Var]) -> Result<bool, Spent> {
        let mut relaxation = self.relax(spots, target);
        relaxation.barred = barred;
        Ok(!barred.is_empty() && !relaxation.reaches_target()?)
    }

    /// Looks for the one thing that runs out on the way to a win: each thing that the plan needs beside the events that
    /// touch it, then the plan's flags and counters together, and then all that there are. It gives latches that are never set.
    pub(super) fn rule_out_win(&mut self, spots: &[Spot]) -> Result<Option<Vec<Var>>, Spent> {
        const NEIGHBOURS: usize = 12;
        let (program, won) = (self.program, Target::from(self.program.won));
        let mut relaxation = self.relax(spots, won);
        let Some(plan) = relaxation.plan()? else { return Ok(Some(Vec::new())) };
        relaxation.exhaust()?;
        let (fixed, usage) = (relaxation.constants(), |var| program.structure.usage(var));
        let mut planned: Vec<Var> = plan.facts.iter().map(|planned| planned.fact.0).collect();
        planned.retain(|&var| ![program.here, program.ending].contains(&var) && !program.is_derived(var));
        planned.sort_unstable();
        planned.dedup();
        let neighbourhood = |&var: &Var| {
            let users = plan.facts.iter().filter(|planned| planned.needs.iter().any(|need| need.0 == var));
            let related = users.map(|planned| planned.fact.0).chain(usage(var).companions.iter().copied());
            related.filter(|&other| usage(other).latch.is_some()).take(NEIGHBOURS).chain([var]).collect()
        };
        let mut glances: Vec<Vec<Var>> =
            planned.iter().filter(|&&var| usage(var).latch.is_none()).map(neighbourhood).collect();
        let is_flag = |&var: &Var| !program.is_named(var) && !program.is_derived(var) && fixed[var as usize].is_none();
        glances.push(planned.iter().copied().filter(is_flag).collect());
        let is_read = |&var: &Var| usage(var).dependents.iter().any(|&other| other != var);
        glances.push(
            (0..program.domains.all.len() as Var)
                .filter(is_flag)
                .filter(is_read)
                .chain(glances[glances.len() - 1].clone())
                .collect(),
        );
        let mut barred = Vec::new();
        let is_ruled_out = self.meter.within(self.effort, || {
            for vars in glances {
                let lens = Lens::new([vars, program.vars(won.state)].concat());
                let (mut slice, mut view) = (Slice::new(program, &lens, self.meter)?, View::new(won, &fixed));
                let forward =
                    self.seeds(&mut slice, spots).and_then(|seeds| view.forward(&mut slice, seeds, 0, &[]))?;
                let more = self.never_set(&slice, &fixed, |var| forward.written.contains(var));
                barred.extend(&more);

                if !forward.may_hit || (!more.is_empty() && self.is_cut_off(spots, won, &barred)?) {
                    return Ok(true);
                }
            }
            Ok(false)
        })?;
        // A search of turns says nothing of a start that is a win already.
        let is_won = |spot: &Spot| program.conds.borrow().holds(won.state.yes, &spot.state);
        Ok((is_ruled_out == Some(true) && !spots.iter().any(is_won)).then_some(barred))
    }

    /// As `decide`, within the effort of one attempt.
    pub(super) fn try_to_decide(&mut self, spots: &[Spot], target: Target, hints: &[Var]) -> Result<Answer, Spent> {
        Ok(self.meter.within(self.effort, || self.decide(spots, target, hints))?.unwrap_or(Answer::Open))
    }
}
