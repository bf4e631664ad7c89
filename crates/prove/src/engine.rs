//! The real engine, driven through every outcome of chance.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use talewright_content::Problem;
use talewright_core::{
    ActorId, Command, Dice, Event, Game, Outcome, Reader, Roll, SignalId, Stream, World, offers, rules::Fault,
};

use crate::{
    Finding, Reach,
    budget::{Meter, Spent},
};

/// Where a check begins.
#[derive(Clone, Debug)]
pub enum Start {
    /// A world that the player has yet to join.
    New(World),
    /// A game in progress.
    Saved(World),
}

/// How one roll came up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub name: String,
    pub outcome: String,
    pub face: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub command: Command,
    pub rolls: Vec<Rolled>,
}

/// A way of playing from the start, with all the chance that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Witness {
    /// The rolls of the opening turn.
    pub opening: Vec<Rolled>,
    pub steps: Vec<Step>,
}

/// Dice that go through every sequence of faces, like an odometer.
#[derive(Default)]
pub(crate) struct Odometer {
    /// Each roll's face, and how many it has.
    faces: Vec<(u32, u32)>,
    pub rolled: Vec<Rolled>,
}

impl Dice for Odometer {
    fn choose(&mut self, roll: &Roll<'_>, _: &mut Stream) -> u32 {
        if self.rolled.len() == self.faces.len() {
            self.faces.push((0, roll.count()));
        }
        let face = self.faces[self.rolled.len()].0.min(roll.count() - 1);
        self.rolled.push(Rolled { name: roll.name.to_owned(), outcome: roll.label(face), face });
        face
    }
}

impl Odometer {
    /// Dice that come up as these did.
    pub fn loaded(rolls: &[Rolled]) -> Self {
        Self { faces: rolls.iter().map(|roll| (roll.face, 0)).collect(), rolled: Vec::new() }
    }

    /// False once every sequence has been tried.
    fn advance(&mut self) -> bool {
        self.rolled.clear();
        while let Some((face, count)) = self.faces.pop() {
            if face + 1 < count {
                self.faces.push((face + 1, count));
                return true;
            }
        }
        false
    }
}

/// One way that a turn can go.
pub(crate) struct Successor<'a> {
    pub rolls: &'a [Rolled],
    pub world: World,
    pub outcome: Outcome,
}

pub(crate) struct Engine<'a> {
    pub game: &'a Game,
    pub meter: &'a Meter,
    pub start: &'a Start,
    actor: ActorId,
    goals_by_signal: FxHashMap<SignalId, Vec<usize>>,
    /// Mistakes in the rules that undid a turn.
    faults: RefCell<Vec<Problem>>,
}

impl<'a> Engine<'a> {
    pub fn new(game: &'a Game, start: &'a Start, meter: &'a Meter) -> Self {
        let (Start::New(world) | Start::Saved(world)) = start;
        let actor = world.zones().iter().flat_map(|zone| zone.actors()).next().unwrap_or_default();
        let mut goals_by_signal: FxHashMap<SignalId, Vec<usize>> = FxHashMap::default();
        for (index, goal) in game.goals.iter().enumerate() {
            goal.signal.into_iter().for_each(|signal| goals_by_signal.entry(signal).or_default().push(index));
        }
        Self { game, meter, start, actor, goals_by_signal, faults: RefCell::default() }
    }

    pub fn actor(&self) -> ActorId {
        self.actor
    }

    pub fn read<'w>(&self, world: &'w World) -> Reader<'w>
    where
        'a: 'w,
    {
        world.reader(self.game, self.actor).expect("a solo player never leaves the world")
    }

    pub fn has_won(&self, world: &World) -> bool {
        self.read(world).ending().is_some_and(|ending| ending.win)
    }

    pub fn offers(&self, world: &World) -> Vec<Command> {
        offers(self.game, self.read(world).zone, self.actor)
    }

    fn open(&self, dice: &mut Odometer) -> (World, Outcome) {
        match self.start {
            Start::Saved(world) => (world.clone(), Outcome::default()),
            Start::New(world) => {
                let mut world = world.clone();
                let outcome = world.begin(self.game, self.actor, dice).unwrap_or_default();
                for event in &outcome.events {
                    if let Event::Fault(fault) = event {
                        self.note_fault(fault.clone());
                    }
                }
                (world, outcome)
            }
        }
    }

    pub fn each_opening(&self, mut visit: impl FnMut(Successor<'_>) -> Result<(), Spent>) -> Result<(), Spent> {
        let mut dice = Odometer::default();
        loop {
            self.meter.check_time()?;
            let (world, outcome) = self.open(&mut dice);
            visit(Successor { rolls: &dice.rolled, world, outcome })?;
            if !dice.advance() {
                return Ok(());
            }
        }
    }

    pub fn each_outcome(
        &self,
        from: &World,
        command: &Command,
        mut visit: impl FnMut(Successor<'_>) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        let mut dice = Odometer::default();
        loop {
            // One turn can burn all its fuel, so the clock is read for each.
            self.meter.check_time()?;
            let mut world = from.clone();
            match world.act(self.game, self.actor, command.clone(), &mut dice) {
                Ok(outcome) => visit(Successor { rolls: &dice.rolled, world, outcome })?,
                Err(refusal) => refusal.fault.into_iter().for_each(|fault| self.note_fault(fault)),
            }
            if !dice.advance() {
                return Ok(());
            }
        }
    }

    fn note_fault(&self, fault: Fault) {
        let mut faults = self.faults.borrow_mut();
        if !faults.iter().any(|known| known.span == fault.span) {
            let message = format!("{}, which undoes the player's turn", fault.message);
            faults.push(Problem { help: fault.help, ..Problem::warning(fault.span, message) });
        }
    }

    pub fn take_faults(&self) -> Vec<Problem> {
        self.faults.take()
    }

    /// The world after the opening and after each step, or `None` if the witness does not play as it says.
    pub fn replay(&self, witness: &Witness) -> Option<Vec<World>> {
        let mut dice = Odometer::loaded(&witness.opening);
        let mut worlds = vec![self.open(&mut dice).0];
        (dice.rolled == witness.opening).then_some(())?;
        for step in &witness.steps {
            let (mut world, mut dice) = (worlds.last()?.clone(), Odometer::loaded(&step.rolls));
            world.act(self.game, self.actor, step.command.clone(), &mut dice).ok()?;
            (dice.rolled == step.rolls).then_some(())?;
            worlds.push(world);
        }
        Some(worlds)
    }

    /// Marks the goals that this turn's signals meet.
    pub fn credit_signals(&self, outcome: &Outcome, finding: &mut Finding) {
        for event in &outcome.events {
            if let Event::Signal(signal, _) = event {
                for &goal in self.goals_by_signal.get(signal).into_iter().flatten() {
                    finding.goals[goal] = Reach::Reachable;
                }
            }
        }
    }

    /// Marks the goals and the ending that this state meets.
    pub fn credit_state(&self, world: &World, finding: &mut Finding) {
        let now = self.read(world);
        for (goal, reach) in self.game.goals.iter().zip(&mut finding.goals) {
            if *reach == Reach::Undecided && now.holds(&goal.holds) {
                *reach = Reach::Reachable;
            }
        }
        if let Some(ending) = now.get(Game::ENDING).index().checked_sub(1) {
            finding.endings[ending as usize] = Reach::Reachable;
        }
    }
}
