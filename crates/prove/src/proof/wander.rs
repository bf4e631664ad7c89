//! A player who sets off events in any order. Where the lemmas are too hard, this still finds most dead ends, and the
//! wins that the planner's own order spoils. It proves nothing by failing.

use talewright_core::{Stream, Topic, rules::Expr};

use super::{Prover, verdict::Case};
use crate::{
    budget::Spent,
    play::{Move, Path},
    program::{Act, Mark, Target},
};

impl Prover<'_> {
    /// Plays until the case has both its paths, or one attempt's effort is spent.
    pub(super) fn wander(&mut self, case: &mut Case) -> Result<(), Spent> {
        self.meter.report(|| "trying events in other orders".to_owned());
        let game = self.player.engine.game;
        let events = game
            .goals
            .iter()
            .filter_map(|goal| goal.signal)
            .filter(|&signal| game.signal(signal).topic == Topic::Event);
        let errands: Vec<Target> = events.map(|signal| Mark::Signal(signal).into()).collect();
        let mut dice = Stream::new(self.effort, "wander");
        let is_over = |case: &Case| case.walkthrough.is_some() && case.dead_end.is_some();
        let wandered = self.meter.within(self.effort, || {
            self.dawdle(case)?;
            // Most mistakes are a thing done too early, so each is first tried as early as it can be.
            for &errand in &errands {
                if case.walkthrough.is_some() && !is_over(case) {
                    self.run_errand(case, &mut Vec::new(), errand)?;
                }
            }
            for _ in 0..errands.len() {
                if !is_over(case) {
                    self.run_all(case, errands.clone(), &mut dice)?;
                }
            }
            Ok(())
        });
        wandered.map(drop)
    }

    /// Lets time pass at the start, in case that alone leads to a death.
    fn dawdle(&mut self, case: &mut Case) -> Result<(), Spent> {
        const TURNS: usize = 20_000;
        self.player.go_to(&self.starts[0])?;
        let place = self.player.place();
        let acts = self.program.acts[place as usize].iter().zip(0..);
        let is_idle = |act: &Act| {
            self.player.model.actions[act.action as usize].guard == Expr::TRUE && act.destinations.contains(&place)
        };
        let Some((_, act)) = acts.filter(|(act, _)| is_idle(act)).last() else { return Ok(()) };
        let (idle, mut moves) = (Move { place, act, faces: Vec::new() }, Vec::new());
        while moves.len() < TURNS
            && self.player.play(&idle)?.is_some_and(|turn| !turn.undo.is_empty())
            && !self.player.has_ended()
        {
            moves.push(idle.clone());
        }
        let (has_ended, path) = (self.player.has_ended(), Path { start: 0, moves });
        let last = self.spot_after(&path, if has_ended { path.moves.len() } else { 0 })?;
        if has_ended && self.is_accountable(case, &last.state) && self.is_plainly_hopeless(&last)? {
            case.dead_end.get_or_insert((path, Vec::new()));
        }
        Ok(())
    }

    fn run_all(&mut self, case: &mut Case, mut errands: Vec<Target>, dice: &mut Stream) -> Result<(), Spent> {
        const PASSES: usize = 3;
        let (mut moves, won) = (Vec::new(), self.program.won.into());
        for _ in 0..PASSES {
            let mut postponed = Vec::new();
            while !errands.is_empty() {
                let errand = errands.swap_remove(dice.below(errands.len() as u32) as usize);
                if !self.run_errand(case, &mut moves, errand)? {
                    postponed.push(errand);
                }
                if case.walkthrough.is_some() && case.dead_end.is_some() {
                    return Ok(());
                }
            }
            errands = postponed;
        }
        let path = Path { start: 0, moves };
        let end = self.spot_after(&path, path.moves.len())?;
        match self.meter.within(self.effort / 4, || self.player.pursue(&end, won, u32::MAX))?.flatten() {
            Some(more) => _ = case.walkthrough.get_or_insert(Path { start: 0, moves: [path.moves, more].concat() }),
            None if case.dead_end.is_none() && self.is_accountable(case, &end.state) => {
                case.dead_end = self.rule_out_win(&[end])?.map(|_| (path, Vec::new()));
            }
            None => {}
        }
        Ok(())
    }

    /// Adds the errand to `moves` and says so, if it can be done and leaves some hope. An ending or a dead end goes to
    /// the case instead.
    fn run_errand(&mut self, case: &mut Case, moves: &mut Vec<Move>, errand: Target) -> Result<bool, Spent> {
        let mut path = Path { start: 0, moves: moves.clone() };
        let (from, won) = (self.spot_after(&path, moves.len())?, self.program.won.into());
        let pursued = self.meter.within(self.effort / 16, || self.player.pursue(&from, errand, u32::MAX))?;
        let Some(more) = pursued.flatten() else { return Ok(false) };
        path.moves.extend(more);
        let end = self.player.spot.clone();
        if self.player.is_at(won) {
            case.walkthrough.get_or_insert(path);
        } else if !self.player.has_ended() && self.relax(std::slice::from_ref(&end), won).reaches_target()? {
            *moves = path.moves;
            return Ok(true);
        } else if self.is_accountable(case, &end.state) {
            case.dead_end.get_or_insert((path, Vec::new()));
        }
        Ok(false)
    }

    /// Whether the state is in play, and no `<doomed>` excuses it.
    fn is_accountable(&self, case: &Case, state: &[u32]) -> bool {
        self.program.surely(self.program.both(self.program.in_play, case.context.doomed.negated()), state)
    }
}
