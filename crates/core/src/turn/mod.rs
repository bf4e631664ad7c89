//! One input's changes to a zone, with what is needed to undo them.

mod commons;
mod run;

use smallvec::SmallVec;
use talewright_content::Span;

use crate::{
    Activity, ActorId, Body, Dice, Event, Game, Message, Outcome, Pile, Reader, Scope, SlotId, Stream, Value, Zone,
    ZoneId,
    rules::{Fault, RoutineId},
};

/// What a command leaves running, of the things that a player does over time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sparing {
    #[default]
    Nothing,
    Attack,
    All,
}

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

/// The old values of slots and bodies. An online zone keeps it, empty, between turns, so that a tick allocates none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Journal {
    replaced: Vec<(Option<usize>, SlotId, Value)>,
    bodies: Vec<(u32, Option<Body>)>,
}

/// One input's hold on a zone. Every change goes through it, so that a fault can undo them all.
pub struct Turn<'a> {
    pub game: &'a Game,
    zone: &'a mut Zone,
    dice: &'a mut dyn Dice,
    seat: Option<usize>,
    events: Vec<Event>,
    destination: Option<ZoneId>,
    journal: Journal,
    activities_before: Vec<(usize, Vec<Activity>)>,
    piles_before: Vec<(u32, Option<Pile>)>,
    piles_made_before: u32,
    stream_before: Stream,
    pub sparing: Sparing,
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
            piles_made_before: zone.commons().piles_made,
            journal: std::mem::take(&mut zone.journal),
            piles_before: Vec::new(),
            sparing: Sparing::Nothing,
            game,
            zone,
            dice,
            seat,
            events: Vec::new(),
            destination: None,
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

    fn commit(mut self, seat: Option<usize>) -> Outcome {
        let mut written: Vec<SlotId> =
            self.journal.replaced.iter().map(|&(_, slot, _)| slot).filter(|slot| slot.scope == Scope::Realm).collect();
        written.sort_unstable();
        written.dedup();
        let to_realm = |slot: SlotId| Message::RealmChanged(slot, self.zone.realm[slot.index as usize].clone());
        let mut messages: Vec<Message> = written.into_iter().map(to_realm).collect();
        let (mut changed, mut has_changed_zone) = (Vec::new(), !self.piles_before.is_empty());
        if self.game.manifest.is_online {
            let lasting = self.journal.replaced.iter().filter(|(_, slot, _)| !self.game.slot(*slot).is_fleeting);
            has_changed_zone |= lasting.clone().any(|(_, slot, _)| slot.scope == Scope::Zone);
            let seats = lasting.filter(|(_, slot, _)| slot.scope == Scope::Character).filter_map(|(seat, ..)| *seat);
            let seats = seats.chain(self.activities_before.iter().map(|(seat, _)| *seat));
            changed.extend(seats.map(|seat| self.zone.characters[seat].actor));
            changed.dedup();
        }
        if self.destination.is_some() || !self.game.zones_of_places.is_empty() {
            let moved = self.journal.replaced.iter().filter(|(_, slot, _)| Some(*slot) == self.game.place);
            let mut seats: SmallVec<[usize; 2]> = moved.filter_map(|(seat, ..)| *seat).chain(seat).collect();
            seats.sort_unstable();
            seats.dedup();
            for mover in seats.into_iter().rev() {
                let chosen = self.destination.filter(|_| Some(mover) == seat);
                let zone = chosen.or_else(|| self.game.zone_for(&self.zone.characters[mover].values));
                if let Some(zone) = zone.filter(|&zone| zone != self.zone.id) {
                    messages.push(Message::HandOver(zone, self.zone.characters.remove(mover)));
                }
            }
        }
        if self.game.manifest.is_online {
            self.journal.replaced.clear();
            self.journal.bodies.clear();
            self.zone.journal = self.journal;
        }
        Outcome { events: self.events, messages, changed, has_changed_zone }
    }

    fn undo(mut self) {
        self.undo_commons();
        for (seat, slot, value) in self.journal.replaced.into_iter().rev() {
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
            self.journal.replaced.push((self.seat, slot, std::mem::replace(held, value)));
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

    /// Has each system make its own state fit what has been changed from outside its rules, as after a load.
    pub fn reorient(&mut self) -> Result<(), Halt> {
        self.game.systems.iter().try_for_each(|rules| rules.restore(self))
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
        (0..self.zone.characters.len()).try_for_each(|seat| self.as_seated(seat, &mut work))
    }

    /// Runs `work` as one actor, if they are here.
    pub fn as_actor(&mut self, actor: ActorId, work: impl FnOnce(&mut Self) -> Result<(), Halt>) -> Result<(), Halt> {
        self.zone.seat(actor).map_or(Ok(()), |seat| self.as_seated(seat, work))
    }

    #[inline]
    fn as_seated(&mut self, seat: usize, work: impl FnOnce(&mut Self) -> Result<(), Halt>) -> Result<(), Halt> {
        let (acting, told) = (self.seat.replace(seat), self.events.len());
        if let Err(Halt::Fault(fault)) = work(self) {
            return Err(Halt::Fault(fault));
        }
        self.seat = acting;
        if self.events.len() > told && self.game.manifest.is_online {
            let [own, other] = [Some(seat), acting].map(|seat| seat.map(|seat| self.zone.characters[seat].actor));
            self.events.insert(told, Event::For(own));
            self.events.push(Event::For(other));
        }
        Ok(())
    }

    /// Runs `work`, and gives its events to `revise` before any face hears of them.
    pub fn overhear<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> T,
        revise: impl FnOnce(Vec<Event>) -> Vec<Event>,
    ) -> T {
        let told = self.events.len();
        let result = work(self);
        let revised = revise(self.events.split_off(told));
        self.events.extend(revised);
        result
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
}
