//! The real engine, driven through every outcome of chance, and the record of what it has reached.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use talewright_content::Problem;
use talewright_core::{ActorId, Command, Dice, Event, Game, Outcome, Reader, Roll, SignalId, Stream, World, offers};

use crate::{
    Finding, Reach, Verdict,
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
    used: usize,
    /// Whether to keep `rolled`, which costs time.
    is_labelled: bool,
    pub rolled: Vec<Rolled>,
}

impl Dice for Odometer {
    fn choose(&mut self, roll: &Roll<'_>, _: &mut Stream) -> u32 {
        if self.used == self.faces.len() {
            self.faces.push((0, roll.count()));
        }
        let face = self.faces[self.used].0.min(roll.count() - 1);
        self.used += 1;
        self.rolled.extend(self.is_labelled.then(|| Rolled {
            name: roll.name.to_owned(),
            outcome: roll.label(face),
            face,
        }));
        face
    }
}

impl Odometer {
    /// Dice that show these faces, and then their first.
    pub fn loaded(faces: impl IntoIterator<Item = u32>, is_labelled: bool) -> Self {
        Self { faces: faces.into_iter().map(|face| (face, 0)).collect(), is_labelled, ..Self::default() }
    }

    pub fn faces(&self) -> Vec<u32> {
        self.faces.iter().map(|roll| roll.0).collect()
    }

    /// False once every sequence has been tried.
    pub fn advance(&mut self) -> bool {
        self.used = 0;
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

/// Something whose reach is reported, by its position in the game.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    Goal(usize),
    Ending(usize),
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
    goals: Vec<Cell<Reach>>,
    endings: Vec<Cell<Reach>>,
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
        let [goals, endings] =
            [game.goals.len(), game.endings.len()].map(|count| vec![Cell::new(Reach::Undecided); count]);
        Self { game, meter, start, actor, goals_by_signal, goals, endings, faults: RefCell::default() }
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
                        self.note_fault(*fault.clone());
                    }
                }
                (world, outcome)
            }
        }
    }

    pub fn each_opening(&self, mut visit: impl FnMut(Successor<'_>) -> Result<(), Spent>) -> Result<(), Spent> {
        let mut dice = Odometer::loaded([], true);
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
        let mut dice = Odometer::loaded([], true);
        loop {
            // One turn can burn all its fuel, so the clock is read for each.
            self.meter.check_time()?;
            self.meter.spend(20)?;
            let mut world = from.clone();
            match world.act(self.game, self.actor, command.clone(), &mut dice) {
                Ok(outcome) => visit(Successor { rolls: &dice.rolled, world, outcome })?,
                Err(refusal) => refusal.fault.into_iter().for_each(|fault| self.note_fault(*fault)),
            }
            if !dice.advance() {
                return Ok(());
            }
        }
    }

    pub fn note_fault(&self, fault: Problem) {
        let mut faults = self.faults.borrow_mut();
        if !faults.iter().any(|known| known.span == fault.span) {
            let message = format!("{}, which undoes the player's turn", fault.message);
            faults.push(Problem { help: fault.help, ..Problem::warning(fault.span, message) });
        }
    }

    /// The world that a witness leads to, or `None` if it does not play as it says.
    fn replay(&self, witness: &Witness) -> Option<World> {
        let loaded = |rolls: &[Rolled]| Odometer::loaded(rolls.iter().map(|roll| roll.face), true);
        let mut dice = loaded(&witness.opening);
        let (mut world, _) = self.open(&mut dice);
        (dice.rolled == witness.opening).then_some(())?;
        for step in &witness.steps {
            dice = loaded(&step.rolls);
            world.act(self.game, self.actor, step.command.clone(), &mut dice).ok()?;
            (dice.rolled == step.rolls).then_some(())?;
        }
        Some(world)
    }

    /// Completes a finding with what has been reached, once its paths have been replayed from the start.
    pub fn conclude(&self, mut finding: Finding) -> Finding {
        let wins = finding.walkthrough.iter().all(|path| self.replay(path).is_some_and(|end| self.has_won(&end)));
        let is_in_play = |end: World| finding.verdict == Verdict::Unwinnable || self.read(&end).ending().is_none();
        if !wins || !finding.dead_end.iter().all(|path| self.replay(path).is_some_and(is_in_play)) {
            let account = "a path that was found did not replay, which is a fault in the prover".to_owned();
            return Finding { account, ..Finding::unknown(self.game) };
        }
        finding.problems.extend(self.faults.take());
        Finding { goals: self.goals(), endings: self.endings.iter().map(Cell::get).collect(), ..finding }
    }

    fn reach(&self, aim: Aim) -> &Cell<Reach> {
        match aim {
            Aim::Goal(goal) => &self.goals[goal],
            Aim::Ending(ending) => &self.endings[ending],
        }
    }

    pub fn goals(&self) -> Vec<Reach> {
        self.goals.iter().map(Cell::get).collect()
    }

    pub fn is_open(&self, aim: Aim) -> bool {
        self.reach(aim).get() == Reach::Undecided
    }

    pub fn open_aims(&self) -> Vec<Aim> {
        let aims = (0..self.goals.len()).map(Aim::Goal).chain((0..self.endings.len()).map(Aim::Ending));
        aims.filter(|&aim| self.is_open(aim)).collect()
    }

    pub fn settle(&self, aim: Aim, reach: Reach) {
        if self.is_open(aim) {
            self.reach(aim).set(reach);
        }
    }

    /// Credits the goals that this turn's signals meet.
    pub fn credit_signals(&self, outcome: &Outcome) {
        for event in &outcome.events {
            if let Event::Signal(signal, _) = event {
                let goals = self.goals_by_signal.get(signal).into_iter().flatten();
                goals.for_each(|&goal| self.settle(Aim::Goal(goal), Reach::Reachable));
            }
        }
    }

    /// Credits this state's ending, and those of `goals` that it meets.
    pub fn credit_state(&self, world: &World, goals: impl Iterator<Item = usize>) {
        let now = self.read(world);
        let met = goals.filter(|&goal| self.is_open(Aim::Goal(goal)) && now.holds(&self.game.goals[goal].holds));
        let ending = now.get(Game::ENDING).index().checked_sub(1).map(|ending| Aim::Ending(ending as usize));
        met.map(Aim::Goal).chain(ending).for_each(|aim| self.settle(aim, Reach::Reachable));
    }
}
