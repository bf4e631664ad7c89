//! Turns played on the program's graphs alone, which is far quicker than walking a map, and then made real.

use talewright_core::{Event, Outcome, Value};

use super::{Move, Player, player::Turn};
use crate::{
    budget::Spent,
    dice::Odometer,
    program::{Act, Mark, Node, NodeId, Target, Var},
};

/// While there is one, the player's state moves and the world does not. A value is then its position in its domain.
#[derive(Default)]
pub(super) struct Rehearsal {
    /// Whether a test that the program leaves open has been settled by a guess.
    pub has_guessed: bool,
}

impl Player<'_> {
    pub(super) fn rehearse(&mut self, act: &Act, dice: &mut Odometer) -> Turn {
        let (program, conds) = (self.program, self.program.conds.borrow());
        let (mut turn, mut outcome, mut at) =
            (Turn { outcome: None, fault: None, undo: Vec::new() }, Outcome::default(), act.root);
        let mut set = |state: &mut [u32], var: Var, position: u32| {
            let old = std::mem::replace(&mut state[var as usize], position);
            if old != position && turn.undo.iter().all(|change| change.0 != var) {
                turn.undo.push((var, Value::from(old)));
            }
        };
        while at != NodeId::BLOCKED {
            let state = &mut self.spot.state;
            at = match &program.nodes[at] {
                Node::Test(truth, [then, otherwise]) => {
                    let may_pass = conds.holds(truth.yes, state);
                    if let Some(rehearsal) = self.rehearsal.as_mut().filter(|_| may_pass) {
                        rehearsal.has_guessed |= conds.holds(truth.no, state);
                    }
                    *if may_pass { then } else { otherwise }
                }
                Node::Choice(ways) => {
                    ways.get(dice.turn(ways.len() as u32) as usize).copied().unwrap_or(NodeId::BLOCKED)
                }
                Node::Set(var, position, next) => {
                    set(state, *var, *position);
                    *next
                }
                Node::Shift(var, moves, next) => {
                    let position = moves[state[*var as usize] as usize];
                    set(state, *var, position);
                    *next
                }
                Node::Mark(mark, next) => {
                    if let Mark::Signal(signal) = mark {
                        outcome.events.push(Event::Signal(*signal, 1.0));
                    }
                    *next
                }
                Node::Fault(span) => {
                    turn.fault = Some(Mark::Fault(*span));
                    break;
                }
                &Node::Stop { place, ending } => {
                    set(state, program.here, place);
                    set(state, program.ending, ending);
                    turn.undo.retain(|(var, old)| state[*var as usize] != old.index());
                    return Turn { outcome: Some(outcome), ..turn };
                }
            };
        }
        self.undo(&std::mem::take(&mut turn.undo));
        turn
    }

    /// The real moves that go as these rehearsed ones did, and end by meeting the target. The player stays where they were.
    pub(super) fn enact(&mut self, rehearsed: &[Move], target: Target) -> Result<Option<Vec<Move>>, Spent> {
        let from = self.spot.clone();
        let enacted = self.follow(rehearsed, target);
        self.spot = from;
        enacted
    }

    fn follow(&mut self, rehearsed: &[Move], target: Target) -> Result<Option<Vec<Move>>, Spent> {
        let mut moves = Vec::new();
        for (step, number) in rehearsed.iter().zip(1..) {
            if step.place != self.place() {
                return Ok(None);
            }
            self.rehearsal = Some(Rehearsal::default());
            let turn = self.rehearse(self.act(step), &mut Odometer::loaded(step.faces.iter().copied(), false));
            let expected = self.spot.state.clone();
            self.undo(&turn.undo);
            let is_exact = self.rehearsal.take().is_some_and(|rehearsal| !rehearsal.has_guessed);
            let found = self.each_outcome(step.act, false, |player, real, turn| {
                let mut values = player.program.domains.all.iter().zip(&expected).zip(&player.spot.state);
                let is_alike = values.all(|((domain, expected), real)| {
                    expected == real || !domain.is_read || domain.is_open && (!is_exact || *expected >= domain.listed())
                });
                let is_right = if number == rehearsed.len() {
                    player.has_met(target, turn)
                } else {
                    turn.outcome.is_some() && is_alike
                };
                Ok(is_right.then_some(real))
            })?;
            let Some(real) = found else { return Ok(None) };
            self.play(&real)?;
            moves.push(real);
        }
        Ok(Some(moves))
    }
}
