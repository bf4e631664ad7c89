//! The real engine, with turns that can be taken back.

use rustc_hash::FxHashMap;
use talewright_core::{Action, Event, Model, Outcome, Value, World};

use super::rehearsal::Rehearsal;
use crate::{
    Witness,
    budget::Spent,
    dice::Odometer,
    engine::{Engine, steps},
    program::{Act, Mark, Node, NodeId, Program, Rough, Shape, Target, Var},
};

/// A real state, and the program's values for it.
#[derive(Clone)]
pub(crate) struct Spot {
    pub world: World,
    pub state: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Move {
    pub place: u32,
    /// A position among the place's acts.
    pub act: u32,
    /// A roll past the last of these shows its first face.
    pub faces: Vec<u32>,
}

/// Moves from one of the starts.
#[derive(Clone, Default)]
pub(crate) struct Path {
    pub start: usize,
    pub moves: Vec<Move>,
}

/// Variables, each with a value to go back or forward to.
pub(crate) type Changes = Vec<(Var, Value)>;

/// A turn that has been tried.
pub(crate) struct Turn {
    /// `None` if it was refused.
    pub outcome: Option<Outcome>,
    pub fault: Option<Mark>,
    /// What it changed, with the old values.
    pub undo: Changes,
}

pub(crate) struct Player<'a> {
    pub engine: &'a Engine<'a>,
    pub program: &'a Program,
    pub model: &'a Model,
    pub spot: Spot,
    /// The goals that a fact can meet, or that any change of a variable can.
    goals: FxHashMap<(Var, Option<u32>), Vec<usize>>,
    /// What any turn may change without the program knowing, in a game with summaries.
    unseen: Vec<Var>,
    pub(super) rehearsal: Option<Rehearsal>,
}

impl Spot {
    pub fn new(engine: &Engine<'_>, program: &Program, world: &World) -> Self {
        let now = engine.read(world);
        let position = |domain: &crate::program::Domain| domain.position(&Rough::Exact(now.get(domain.slot).clone()));
        Self {
            state: program.domains.all.iter().map(|domain| position(domain).unwrap_or_default()).collect(),
            world: world.clone(),
        }
    }
}

impl<'a> Player<'a> {
    /// What one turn of the real engine costs, in the meter's steps.
    const TURN_STEPS: u64 = 20;
    /// A turn that faults may have run a loop to its limit first.
    const FAULT_STEPS: u64 = 1_000;

    pub fn new(engine: &'a Engine<'a>, program: &'a Program, model: &'a Model, spot: Spot) -> Self {
        let mut goals: FxHashMap<(Var, Option<u32>), Vec<usize>> = FxHashMap::default();
        for (index, goal) in engine.game.goals.iter().enumerate() {
            let (holds, conds) = (program.condition(&goal.holds).yes, program.conds.borrow());
            match conds.shape(holds) {
                Shape::In(var, values) => goals.entry((*var, values.only())).or_default().push(index),
                _ => conds.vars([holds]).into_iter().for_each(|var| goals.entry((var, None)).or_default().push(index)),
            }
        }
        let has_summaries = !model.blurs.is_empty() || model.actions.iter().any(|action| action.is_summary);
        let is_unseen = |&var: &Var| has_summaries && ![program.here, program.ending].contains(&var);
        Self {
            unseen: (0..program.domains.all.len() as Var).filter(is_unseen).collect(),
            rehearsal: None,
            engine,
            program,
            model,
            spot,
            goals,
        }
    }

    pub fn place(&self) -> u32 {
        self.spot.state[self.program.here as usize]
    }

    pub fn region(&self) -> u32 {
        self.program.structure.region(self.place())
    }

    pub fn has_ended(&self) -> bool {
        self.spot.state[self.program.ending as usize] != 0
    }

    pub fn go_to(&mut self, spot: &Spot) -> Result<(), Spent> {
        self.spot.clone_from(spot);
        self.engine.meter.spend(spot.state.len() as u64 / 8)
    }

    /// Whether a turn of the real engine can be a long walk.
    pub(super) fn has_summaries(&self) -> bool {
        !self.unseen.is_empty()
    }

    pub(super) fn value(&self, var: Var) -> Value {
        match self.rehearsal {
            Some(_) => self.spot.state[var as usize].into(),
            None => self.engine.read(&self.spot.world).get(self.program.domains[var].slot).clone(),
        }
    }

    pub(super) fn position_of(&self, var: Var, value: &Value) -> Option<u32> {
        match self.rehearsal {
            Some(_) => Some(value.index()),
            None => self.program.domains[var].position_of_listed(value),
        }
    }

    fn mirror(&mut self, var: Var) {
        self.spot.state[var as usize] =
            self.program.domains[var].position(&Rough::Exact(self.value(var))).unwrap_or_default();
    }

    /// Gives the changes that undo these.
    pub fn apply(&mut self, changes: &[(Var, Value)]) -> Changes {
        let undo = changes.iter().map(|(var, _)| (*var, self.value(*var))).collect();
        self.undo(changes);
        undo
    }

    pub fn undo(&mut self, changes: &[(Var, Value)]) {
        for (var, value) in changes {
            if self.rehearsal.is_some() {
                self.spot.state[*var as usize] = value.index();
                continue;
            }
            self.spot.world.overwrite(self.engine.actor(), self.program.domains[*var].slot, value.clone());
            self.mirror(*var);
        }
        self.spot.world.sort_characters(self.engine.game);
    }

    /// A quick test that spares the engine most refusals.
    pub fn may_try(&self, act: &Act) -> bool {
        match self.program.nodes[act.root] {
            Node::Test(guard, [_, NodeId::BLOCKED]) => self.program.conds.borrow().holds(guard.yes, &self.spot.state),
            _ => true,
        }
    }

    /// Plays an act of this place, and credits the goals that it meets.
    pub fn attempt(&mut self, act: &Act, dice: &mut Odometer) -> Result<Turn, Spent> {
        let (engine, program) = (self.engine, self.program);
        engine.meter.spend(Self::TURN_STEPS + act.writes.len() as u64)?;
        if self.rehearsal.is_some() {
            return Ok(self.rehearse(act, dice));
        }
        // One turn can burn all its fuel, so the clock is read for each.
        engine.meter.check_time()?;
        let mut undo: Changes = if self.unseen.is_empty() { &act.writes[..] } else { &self.unseen[..] }
            .iter()
            .chain([&program.here, &program.ending])
            .map(|&var| (var, self.value(var)))
            .collect();
        let action = &self.model.actions[act.action as usize];
        let played = if action.is_summary {
            let played = engine.play_summary(&mut self.spot.world, &action.command, dice);
            played.map(|(_, outcome)| outcome)
        } else {
            self.spot.world.act(engine.game, engine.actor(), action.command.clone(), dice).map(|mut outcome| {
                engine.follow_on(&mut self.spot.world, &mut outcome, dice);
                outcome
            })
        };
        let outcome = match played {
            Ok(outcome) => outcome,
            Err(refusal) => {
                let fault = refusal.fault.as_ref().map(|fault| Mark::Fault(fault.span));
                refusal.fault.into_iter().for_each(|fault| engine.note_fault(*fault));
                engine.meter.spend(if fault.is_some() { Self::FAULT_STEPS } else { 0 })?;
                return Ok(Turn { outcome: None, fault, undo: Vec::new() });
            }
        };
        undo.retain(|(var, old)| self.value(*var) != *old);
        engine.credit_signals(&outcome);
        for &(var, _) in &undo {
            self.mirror(var);
            let goals = [Some(self.spot.state[var as usize]), None].map(|value| self.goals.get(&(var, value)));
            engine.credit_state(&self.spot.world, goals.into_iter().flatten().flatten().copied());
        }
        Ok(Turn { outcome: Some(outcome), fault: None, undo })
    }

    /// `None` if the move cannot be made from here.
    pub fn play(&mut self, step: &Move) -> Result<Option<Turn>, Spent> {
        if step.place != self.place() {
            return Ok(None);
        }
        let turn = self.attempt(self.act(step), &mut Odometer::loaded(step.faces.iter().copied(), false))?;
        Ok(turn.outcome.is_some().then_some(turn))
    }

    /// Says whether every move could be made.
    pub fn play_all(&mut self, moves: &[Move]) -> Result<bool, Spent> {
        for step in moves {
            if self.play(step)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn act(&self, step: &Move) -> &'a Act {
        &self.program.acts[step.place as usize][step.act as usize]
    }

    pub fn is_at(&self, target: Target) -> bool {
        self.program.surely(target.state, &self.spot.state)
    }

    pub fn has_met(&self, target: Target, turn: &Turn) -> bool {
        let is_marked =
            |event: &Event| matches!(event, Event::Signal(signal, _) if target.mark == Some(Mark::Signal(*signal)));
        match &turn.outcome {
            Some(outcome) => self.is_at(target) || outcome.events.iter().any(is_marked),
            None => turn.fault.is_some() && turn.fault == target.mark,
        }
    }

    /// Calls `visit` just after each way that the act can go, or only the first if `is_calm`, and then takes the turn
    /// back. It stops at the first answer.
    pub fn each_outcome<T>(
        &mut self,
        act: u32,
        is_calm: bool,
        mut visit: impl FnMut(&mut Self, Move, &Turn) -> Result<Option<T>, Spent>,
    ) -> Result<Option<T>, Spent> {
        let (place, mut dice) = (self.place(), Odometer::default());
        loop {
            let turn = self.attempt(&self.program.acts[place as usize][act as usize], &mut dice)?;
            let answer = visit(self, Move { place, act, faces: dice.faces() }, &turn);
            self.undo(&turn.undo);
            // The graph lists a choice's faces whether or not each is open.
            let is_settled = is_calm && (turn.outcome.is_some() || self.rehearsal.is_none());
            if !matches!(answer, Ok(None)) || is_settled || !dice.advance() {
                return answer;
            }
        }
    }

    /// Adds the moves to the witness that leads to `from`, each with the rolls that it really makes.
    pub fn witness(&self, mut witness: Witness, from: &Spot, moves: &[Move]) -> Witness {
        let mut world = from.world.clone();
        for step in moves {
            let Action { command, is_summary, .. } = &self.model.actions[self.act(step).action as usize];
            let mut dice = Odometer::loaded(step.faces.iter().copied(), true);
            match is_summary.then(|| self.engine.play_summary(&mut world, command, &mut dice)) {
                Some(Ok((steps, _))) => witness.steps.extend(steps),
                _ => {
                    // A refusal here shows when the witness is replayed.
                    _ = world.act(self.engine.game, self.engine.actor(), command.clone(), &mut dice);
                    let sequel = self.engine.follow_on(&mut world, &mut Outcome::default(), &mut dice);
                    witness.steps.extend(steps(command, sequel.as_ref(), &dice.rolled));
                }
            }
        }
        witness
    }
}
