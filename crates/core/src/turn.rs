//! Runs statements against a zone, keeping what is needed to undo them.

use talewright_content::{Problem, Span};

use crate::{
    Activity, Dice, Event, Faces, Game, Line, Message, Outcome, Phrase, Reader, Roll, Scope, SlotId, Stream, Value,
    Zone, ZoneId, limits,
    rules::{Choice, Env, Expr, Fault, Gate, RoutineId, Stmt},
};

/// Why a turn did not run to its end.
#[derive(Debug)]
pub enum Halt {
    /// What it has done so far stands.
    Stopped,
    /// It is undone.
    Fault(Fault),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// One input's hold on a zone. Every change goes through it, so that a fault can undo them all.
pub struct Turn<'a> {
    pub game: &'a Game,
    zone: &'a mut Zone,
    dice: &'a mut dyn Dice,
    seat: Option<usize>,
    events: Vec<Event>,
    destination: Option<ZoneId>,
    replaced: Vec<(Option<usize>, SlotId, Value)>,
    activities_before: Vec<(usize, Vec<Activity>)>,
    stream_before: Stream,
    fuel_spent: u64,
    call_depth: u32,
    /// Where the routine that is running has said to go next.
    jump: Option<RoutineId>,
    pub(crate) is_timeless: bool,
    /// The loop or routine to name if the fuel runs out.
    innermost: Span,
}

impl<'a> Turn<'a> {
    /// Runs `work` as the character at `seat`, wholly or not at all.
    pub(crate) fn atomically(
        game: &'a Game,
        zone: &'a mut Zone,
        seat: Option<usize>,
        dice: &'a mut dyn Dice,
        work: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<Outcome, Fault> {
        let mut turn = Turn {
            stream_before: zone.stream.clone(),
            game,
            zone,
            dice,
            seat,
            events: Vec::new(),
            destination: None,
            replaced: Vec::new(),
            activities_before: Vec::new(),
            fuel_spent: 0,
            call_depth: 0,
            jump: None,
            is_timeless: false,
            innermost: Span::default(),
        };
        match work(&mut turn) {
            Ok(()) | Err(Halt::Stopped) => Ok(turn.commit(seat)),
            Err(Halt::Fault(fault)) => {
                turn.undo();
                Err(fault)
            }
        }
    }

    fn commit(self, seat: Option<usize>) -> Outcome {
        let mut written: Vec<SlotId> =
            self.replaced.iter().map(|&(_, slot, _)| slot).filter(|slot| slot.scope == Scope::Realm).collect();
        written.sort_unstable();
        written.dedup();
        let to_realm = |slot: SlotId| Message::RealmChanged(slot, self.zone.realm[slot.index as usize].clone());
        let mut messages: Vec<Message> = written.into_iter().map(to_realm).collect();
        if let (Some(seat), Some(zone)) = (seat, self.destination.filter(|&zone| zone != self.zone.id)) {
            messages.push(Message::HandOver(zone, self.zone.characters.remove(seat)));
        }
        Outcome { events: self.events, messages }
    }

    fn undo(self) {
        for (seat, slot, value) in self.replaced.into_iter().rev() {
            if let Some(held) = self.zone.value_mut(seat, slot) {
                *held = value;
            }
        }
        for (seat, activities) in self.activities_before.into_iter().rev() {
            self.zone.characters[seat].activities = activities;
        }
        self.zone.stream = self.stream_before;
    }

    #[inline]
    pub fn now(&self) -> Reader<'_> {
        Reader {
            game: self.game,
            zone: self.zone,
            character: self.seat.map(|seat| &self.zone.characters[seat]),
            faults: None,
        }
    }

    #[inline]
    pub fn set(&mut self, slot: SlotId, value: Value) {
        let value = self.game.slot(slot).fit(value);
        if let Some(held) = self.zone.value_mut(self.seat, slot).filter(|held| **held != value) {
            self.replaced.push((self.seat, slot, std::mem::replace(held, value)));
        }
    }

    /// Sets one entry of a slot that holds a table.
    pub fn set_entry(&mut self, slot: SlotId, key: u32, value: u32) {
        let table = self.now().get(slot).table();
        if table.get(key) != value {
            let mut table = table.clone();
            table.set(key, value);
            self.set(slot, table.into());
        }
    }

    /// Tells the faces of something that the rules have no statement for.
    pub fn announce(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Runs `work` with nobody acting.
    pub(crate) fn as_nobody<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let acting = self.seat.take();
        let result = work(self);
        self.seat = acting;
        result
    }

    /// Runs `work` as each character in the zone whose game is not over, in order.
    pub fn as_each_actor(&mut self, mut work: impl FnMut(&mut Self) -> Result<(), Halt>) -> Result<(), Halt> {
        self.as_every_actor(|turn| if turn.now().ending().is_none() { work(turn) } else { Ok(()) })
    }

    pub(crate) fn as_every_actor(&mut self, mut work: impl FnMut(&mut Self) -> Result<(), Halt>) -> Result<(), Halt> {
        let acting = self.seat;
        for seat in 0..self.zone.characters.len() {
            self.seat = Some(seat);
            if let Err(Halt::Fault(fault)) = work(self) {
                return Err(Halt::Fault(fault));
            }
        }
        self.seat = acting;
        Ok(())
    }

    fn activities(&mut self) -> Option<&mut Vec<Activity>> {
        let seat = self.seat?;
        let activities = &mut self.zone.characters[seat].activities;
        self.activities_before.push((seat, activities.clone()));
        Some(activities)
    }

    pub fn begin_activity(&mut self, activity: Activity) {
        if let Some(activities) = self.activities() {
            activities.push(activity);
        }
    }

    pub fn end_activity(&mut self) -> Option<Activity> {
        self.activities()?.pop()
    }

    /// Says whether this command counts as one of a turn-based zone's turns, as it does unless it is told.
    pub fn count_as_turn(&mut self, counts: bool) {
        self.is_timeless = !counts;
    }

    /// Hands the acting character over to another zone when the turn is done.
    pub fn travel(&mut self, zone: ZoneId) {
        self.destination = Some(zone);
    }

    /// Tests the gate's condition, and rolls its chance only if that holds.
    #[inline]
    pub fn opens(&mut self, gate: &Gate) -> Result<bool, Fault> {
        let Gate { when, chance } = gate;
        let hits = |turn: &mut Self| {
            chance.as_ref().is_none_or(|c| turn.roll(&Roll { name: &c.name, faces: Faces::Chance(c.probability) }) == 1)
        };
        Ok(when.test(self)? && hits(self))
    }

    pub fn run(&mut self, block: &[Stmt]) -> Result<(), Halt> {
        for statement in block {
            self.fuel_spent += 1;
            if self.fuel_spent > limits::FUEL {
                return Err(self.out_of_fuel());
            }
            match statement {
                Stmt::Set(slot, value) => self.assign(*slot, value)?,
                Stmt::First(arms) => {
                    for arm in arms {
                        if self.opens(&arm.gate)? {
                            self.run(&arm.then)?;
                            break;
                        }
                    }
                }
                Stmt::Pick(name, choices) => self.pick(name, choices)?,
                Stmt::While { test, body, rounds, span } => self.repeat(test, body, *rounds, *span)?,
                Stmt::Call(routine) => self.call(*routine)?,
                Stmt::Goto(routine) => self.jump = Some(*routine),
                Stmt::Say(phrase) => self.say(phrase)?,
                Stmt::Signal(signal, amount) => {
                    let amount = amount.evaluate(self)?.number();
                    if amount != 0.0 {
                        self.events.push(Event::Signal(*signal, amount));
                    }
                }
                Stmt::Fail(span, message, help) => {
                    return Err(Halt::Fault(Problem::error(*span, *message).help(*help).into()));
                }
                Stmt::Stop => return Err(Halt::Stopped),
            }
        }
        Ok(())
    }

    fn assign(&mut self, slot: SlotId, value: &Expr) -> Result<(), Fault> {
        let value = value.evaluate(self)?;
        self.set(slot, value);
        Ok(())
    }

    /// Says a description, which unlike a [`Stmt::Say`] cannot fault.
    pub fn describe(&mut self, phrase: &Phrase) {
        self.events.push(Event::Said(phrase.line(&self.now())));
    }

    fn say(&mut self, phrase: &Phrase) -> Result<(), Fault> {
        let values: Vec<Value> = phrase.values.iter().map(|value| value.evaluate(self)).collect::<Result<_, _>>()?;
        self.fuel_spent += phrase.fuel();
        self.events.push(Event::Said(Line { text: phrase.text, values }));
        Ok(())
    }

    #[inline(never)]
    fn pick(&mut self, name: &str, choices: &[Choice]) -> Result<(), Halt> {
        let mut open = Vec::new();
        for choice in choices {
            if choice.when.test(self)? {
                open.push(choice);
            }
        }
        if open.is_empty() {
            return Ok(());
        }
        let names: Vec<&str> = open.iter().map(|choice| choice.name.as_str()).collect();
        let face = self.roll(&Roll { name, faces: Faces::Named(&names) });
        self.run(&open[face as usize].then)
    }

    #[inline(never)]
    fn repeat(&mut self, test: &Expr, body: &[Stmt], rounds: u32, span: Span) -> Result<(), Halt> {
        let outer = std::mem::replace(&mut self.innermost, span);
        let mut done = 0;
        while test.test(self)? {
            if done == rounds {
                let message = format!("this loop was still going after the limit of {rounds} rounds");
                return Err(runaway(span, message));
            }
            self.run(body)?;
            done += 1;
            if self.fuel_spent > limits::FUEL {
                return Err(self.out_of_fuel());
            }
        }
        self.innermost = outer;
        Ok(())
    }

    pub fn call(&mut self, routine: RoutineId) -> Result<(), Halt> {
        let mut routine = self.game.routine(routine);
        if self.call_depth == limits::CALL_DEPTH {
            let message =
                format!("`{}` is called in a loop, past the limit of {} deep", routine.name, limits::CALL_DEPTH);
            return Err(runaway(routine.span, message));
        }
        let outer = std::mem::replace(&mut self.innermost, routine.span);
        self.call_depth += 1;
        let (mut result, mut jumps) = (self.run(&routine.body), 0);
        while let Some(next) = self.jump.take() {
            (routine, jumps) = (self.game.routine(next), jumps + 1);
            self.innermost = routine.span;
            result = if jumps > limits::JUMPS {
                Err(runaway(
                    routine.span,
                    format!("`{}` is jumped to in a loop, past the limit of 100,000 jumps", routine.name),
                ))
            } else {
                self.run(&routine.body)
            };
        }
        self.call_depth -= 1;
        self.innermost = outer;
        result
    }

    #[cold]
    fn out_of_fuel(&self) -> Halt {
        runaway(self.innermost, "this loop takes more than the limit of 10,000,000 steps in one turn".to_owned())
    }
}

#[cold]
fn runaway(span: Span, message: String) -> Halt {
    Halt::Fault(Box::new(Problem::error(span, message).help("make its effects change what its condition tests")))
}

impl Env for Turn<'_> {
    #[inline]
    fn get(&self, slot: SlotId) -> &Value {
        self.now().get(slot)
    }

    fn roll(&mut self, roll: &Roll<'_>) -> u32 {
        self.dice.choose(roll, &mut self.zone.stream).min(roll.count() - 1)
    }

    #[inline]
    fn count_step(&mut self) {
        self.fuel_spent += 1;
    }
}
