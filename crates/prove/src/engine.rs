//! The real engine, driven through every outcome of chance, and the record of what it has reached.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use talewright_content::Problem;
use talewright_core::{ActorId, Command, Event, Game, Keep, Outcome, Reader, Scope, SignalId, World, search_offers};

use crate::{
    Cause, Finding, Reach, Verdict,
    budget::{Meter, Spent},
    dice::Odometer,
    proof::slot_name,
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
    /// Whether the command before left no other to give.
    pub follows_on: bool,
}

/// A way of playing from the start, with all the chance that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Witness {
    /// The rolls of the opening turn.
    pub opening: Vec<Rolled>,
    pub steps: Vec<Step>,
}

/// Something whose reach is reported, by its position in the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Goal(usize),
    Ending(usize),
}

/// One way that a turn can go.
pub(crate) struct Successor<'a> {
    /// Of the command, and then of any that followed on from it.
    pub rolls: &'a [Rolled],
    pub sequel: Option<Sequel>,
    pub world: World,
    pub outcome: Outcome,
}

/// A command that followed on from another, and how many rolls came before it.
pub(crate) type Sequel = (Command, usize);

/// The steps of a command and of what followed on from it.
pub(crate) fn steps(command: &Command, sequel: Option<&Sequel>, rolls: &[Rolled]) -> Vec<Step> {
    let (own, later) = rolls.split_at(sequel.map_or(rolls.len(), |sequel| sequel.1));
    let step = |command: &Command, rolls: &[Rolled], follows_on| Step {
        command: command.clone(),
        rolls: rolls.to_vec(),
        follows_on,
    };
    [step(command, own, false)].into_iter().chain(sequel.map(|sequel| step(&sequel.0, later, true))).collect()
}

pub(crate) struct Engine<'a> {
    pub game: &'a Game,
    pub meter: &'a Meter,
    pub start: &'a Start,
    actor: ActorId,
    goals_by_signal: FxHashMap<SignalId, Vec<usize>>,
    goals: Vec<Cell<Reach>>,
    endings: Vec<Cell<Reach>>,
    /// Aims that the model cannot reach, but that play within a summary might.
    pub(super) shelved: RefCell<Vec<Aim>>,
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
        Self {
            game,
            meter,
            start,
            actor,
            goals_by_signal,
            goals,
            endings,
            shelved: RefCell::default(),
            faults: RefCell::default(),
        }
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

    /// The state that the check begins from, with no character if the game has yet to start.
    pub fn origin(&self) -> Reader<'a> {
        let (Start::New(world) | Start::Saved(world)) = self.start;
        world.reader(self.game, self.actor).unwrap_or_else(|| world.onlooker(self.game))
    }

    pub fn has_won(&self, world: &World) -> bool {
        self.read(world).ending().is_some_and(|ending| ending.win)
    }

    pub fn offers(&self, world: &World) -> Vec<Command> {
        search_offers(self.game, self.read(world).zone, self.actor)
    }

    pub(super) fn open(&self, dice: &mut Odometer) -> (World, Outcome) {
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
            visit(Successor { rolls: &dice.rolled, sequel: None, world, outcome })?;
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
                Ok(mut outcome) => {
                    let sequel = self.follow_on(&mut world, &mut outcome, &mut dice);
                    visit(Successor { rolls: &dice.rolled, sequel, world, outcome })?;
                }
                Err(refusal) => refusal.fault.into_iter().for_each(|fault| self.note_fault(*fault)),
            }
            if !dice.advance() {
                return Ok(());
            }
        }
    }

    /// Plays the command that the player has no choice but to give next, if there is one.
    pub fn follow_on(&self, world: &mut World, outcome: &mut Outcome, dice: &mut Odometer) -> Option<Sequel> {
        let (command, rolls) = (self.game.follow_on(&self.read(world))?, dice.rolled.len());
        outcome.events.extend(world.act(self.game, self.actor, command.clone(), dice).ok()?.events);
        Some((command, rolls))
    }

    pub fn note_fault(&self, fault: Problem) {
        let mut faults = self.faults.borrow_mut();
        if !faults.iter().any(|known| known.span == fault.span) {
            let message = format!("{}, which undoes the player's turn", fault.message);
            faults.push(Problem { help: fault.help, ..Problem::warning(fault.span, message) });
        }
    }

    /// The world that a witness leads to, or `None` if it does not play as it says.
    pub fn replay(&self, witness: &Witness) -> Option<World> {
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

    /// What the last turn of a path did, for a dead end that nothing better explains.
    fn last_change(&self, path: &Witness) -> Option<Cause> {
        let (game, turn) = (self.game, path.steps.len());
        let before = turn.checked_sub(1).and_then(|last| {
            self.replay(&Witness { opening: path.opening.clone(), steps: path.steps[..last].to_vec() })
        });
        let (before, after) = (before.as_ref().map_or(self.origin(), |world| self.read(world)), self.replay(path)?);
        let after = self.read(&after);
        let slots = Scope::ALL.into_iter().flat_map(|scope| game.slots(scope));
        let changed = slots.filter(|(slot, def)| {
            let is_pursued =
                |pursuit: &talewright_core::Pursuit| def.key.split('/').next() == Some(&game.slot(pursuit.slot).key);
            before.get(*slot) != after.get(*slot)
                && matches!(def.keep, Keep::WhenChanged | Keep::Always)
                && !game.pursuits.iter().any(is_pursued)
        });
        let states: Vec<String> = changed
            .map(|(slot, def)| {
                if def.key.starts_with("event:") && after.get(slot).is_true() {
                    return format!("{} has happened", slot_name(game, slot));
                }
                format!(
                    "{} is {}",
                    slot_name(game, slot),
                    def.saved(after.get(slot)).to_string().rsplit(':').next().unwrap_or_default()
                )
            })
            .take(4)
            .collect();
        let met = || game.goals.iter().rev().filter(|goal| after.holds(&goal.holds));
        let blamed =
            met().find(|goal| !before.holds(&goal.holds)).or_else(|| met().find(|goal| goal.id == after.place()))?;
        let consequence = states.into_iter().chain(["no way to win is left".to_owned()]).collect::<Vec<_>>().join("; ");
        Some(Cause { turn, is_sharp: false, span: blamed.span, consequence })
    }

    /// Completes a finding with what has been reached, once its paths have been replayed from the start.
    pub fn conclude(&self, mut finding: Finding) -> Finding {
        let wins = finding.walkthrough.iter().all(|path| self.replay(path).is_some_and(|end| self.has_won(&end)));
        let is_in_play = |end: World| finding.verdict == Verdict::Unwinnable || self.read(&end).ending().is_none();
        if !wins || !finding.dead_end.iter().all(|path| self.replay(path).is_some_and(is_in_play)) {
            let account = "a path that was found did not replay, which is a fault in the prover".to_owned();
            return Finding { account, ..Finding::unknown(self.game) };
        }
        if finding.verdict == Verdict::DeadEnd && finding.cause.is_none() {
            finding.cause = finding.dead_end.as_ref().and_then(|path| self.last_change(path));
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
        self.reach(aim).get() == Reach::Undecided && !self.shelved.borrow().contains(&aim)
    }

    pub fn open_aims(&self) -> Vec<Aim> {
        let aims = (0..self.goals.len()).map(Aim::Goal).chain((0..self.endings.len()).map(Aim::Ending));
        aims.filter(|&aim| self.is_open(aim)).collect()
    }

    pub fn settle(&self, aim: Aim, reach: Reach) {
        if self.reach(aim).get() == Reach::Undecided {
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
        let met =
            goals.filter(|&goal| self.goals[goal].get() == Reach::Undecided && now.holds(&self.game.goals[goal].holds));
        let ending = now.get(Game::ENDING).index().checked_sub(1).map(|ending| Aim::Ending(ending as usize));
        met.map(Aim::Goal).chain(ending).for_each(|aim| self.settle(aim, Reach::Reachable));
    }
}
