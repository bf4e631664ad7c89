//! Plays one turn.

use std::sync::Arc;

use talewright_core::{
    Activity, Halt, Phrase, Reader, Turn,
    rules::{Arm, Block, Stmt},
};

use super::{
    Cue, Plot,
    declare::first_and_background,
    events::{Candidate, pair},
    verbs::{Move, NAMING},
};

/// What a command does that events can answer. Every command can set off `turn` events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The player walks into a place.
    Arrival,
    Use(u32, Option<u32>),
    Do(u32),
    Wait,
    Other,
}

/// Merges sorted lists of candidates into the order in which a turn tries them.
#[derive(Clone)]
pub(super) struct InOrder<'a>([&'a [Arc<Candidate>]; 4]);

impl<'a> Iterator for InOrder<'a> {
    type Item = &'a Candidate;

    fn next(&mut self) -> Option<&'a Candidate> {
        let list = self.0.iter_mut().filter(|list| !list.is_empty()).min_by_key(|list| list[0].order)?;
        list.split_off_first().map(|candidate| &**candidate)
    }
}

impl Plot {
    /// What one of the story's own commands triggers, and what it does before any event is tried.
    pub(super) fn outline(&self, chosen: &Move) -> (Trigger, &[Stmt]) {
        match *chosen {
            Move::Use(item, None) => (Trigger::Use(item, None), &self.things[item as usize].eat),
            Move::Use(item, partner) => (Trigger::Use(item, partner), &[]),
            Move::Drop(item) => (Trigger::Other, &self.things[item as usize].drop),
            Move::Do(action) => (Trigger::Do(action), &[]),
            Move::Wait | Move::Name(_) | Move::Reach(_) | Move::Goto(..) | Move::Give(..) => (Trigger::Wait, &[]),
        }
    }

    /// The events that the command itself triggers.
    pub(super) fn commanded(&self, trigger: Trigger) -> &[Arc<Candidate>] {
        let list = match trigger {
            Trigger::Use(item, partner) => self.events.on_use.get(&pair(item, partner)),
            Trigger::Do(action) => self.events.on_do.get(&action),
            _ => None,
        };
        list.map_or(&[], Vec::as_slice)
    }

    /// The events to try after a command that leaves the player in `place`.
    pub(super) fn candidates_after(&self, trigger: Trigger, place: u32) -> InOrder<'_> {
        let [turn_here, turn_anywhere] = self.events.on_turn.at(place);
        let [first, second] = match trigger {
            Trigger::Arrival => self.events.on_arrival.at(place),
            _ => [self.commanded(trigger), &[]],
        };
        InOrder([first, second, turn_here, turn_anywhere])
    }

    pub(super) fn subscribed(&self, cue: Cue, character: Option<u32>) -> impl Iterator<Item = &Candidate> {
        let is_about =
            move |about: &Option<Vec<u32>>| about.as_ref().zip(character).is_none_or(|(all, one)| all.contains(&one));
        self.events.on_cue[cue.0 as usize]
            .iter()
            .filter(move |(_, about)| is_about(about))
            .map(|(candidate, _)| candidate)
    }

    /// Fires the events that subscribe to a cue: the first that can, and then those in the background.
    pub fn answer(&self, cue: Cue, character: Option<u32>) -> Block {
        first_and_background(self.subscribed(cue, character))
    }

    /// Each event that subscribes to a cue, by its position among the definitions, with its gate and its effects.
    pub fn subscribers(&self, cue: Cue, character: Option<u32>) -> impl Iterator<Item = (u32, &Arm)> {
        self.subscribed(cue, character).map(|candidate| (candidate.order.1, &candidate.arm))
    }

    /// As [`Self::subscribers`], for the events that any turn in a place can fire.
    pub fn turn_events(&self, place: u32) -> impl Iterator<Item = (u32, &Arm)> {
        let is_here = move |candidate: &&Candidate| candidate.at.as_ref().is_none_or(|at| at.contains(&place));
        self.candidates_after(Trigger::Other, place)
            .filter(is_here)
            .map(|candidate| (candidate.order.1, &candidate.arm))
    }

    /// Whether one of the game's own hints holds.
    pub fn has_hint(&self, now: &Reader<'_>) -> bool {
        self.guidance.has_hint(now)
    }

    /// An event's id.
    pub fn event(&self, event: u32) -> &str {
        self.event_names.id(event)
    }

    pub(super) fn begin(&self, turn: &mut Turn<'_>, is_new: bool) -> Result<(), Halt> {
        if is_new && self.name_question.is_some() {
            turn.begin_activity(Activity { kind: NAMING.to_owned(), data: Vec::new() });
            return Ok(());
        }
        self.arrive_here(turn)
    }

    fn arrive_here(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let places = &self.nouns.places;
        // The last of it only tells of the arrival. The rest would move a player who starts on a map off their tile.
        let arrive = &places.get(places.now(&turn.now())).arrive;
        self.play(turn, Trigger::Arrival, &arrive[arrive.len() - 1..])
    }

    pub(super) fn carry_out(&self, turn: &mut Turn<'_>, chosen: &Move) -> Result<(), Halt> {
        if let Move::Name(name) = chosen {
            turn.set(self.name, (**name).into());
            turn.end_activity();
            return self.arrive_here(turn);
        }
        let directed = match *chosen {
            Move::Reach(goal) => turn.run(&self.guidance.goals[goal as usize].reach),
            Move::Goto(place, tile) => self.go_to(turn, place, tile),
            Move::Give(item, count) => turn.run(&self.nouns.items.conjure(item, count)),
            _ => {
                let (trigger, direct) = self.outline(chosen);
                return self.play(turn, trigger, direct);
            }
        };
        turn.count_as_turn(false);
        directed
    }

    /// Runs what a command does by itself, and then the events and all else that follows in a turn.
    pub fn play(&self, turn: &mut Turn<'_>, trigger: Trigger, direct: &[Stmt]) -> Result<(), Halt> {
        let idle_words = self.idle_words(&turn.now(), trigger);
        turn.run(direct)?;

        let candidates = self.candidates_after(trigger, self.nouns.places.now(&turn.now()));
        let mut winner = None;
        for candidate in candidates.clone().take_while(|candidate| !candidate.is_background()) {
            if turn.opens(&candidate.arm.gate)? {
                winner = Some(candidate);
                break;
            }
        }
        let background = candidates.filter(|candidate| candidate.is_background());
        let is_answered = winner.is_some_and(|winner| winner.is_commanded || trigger == Trigger::Wait)
            || background.clone().any(|candidate| candidate.is_commanded && turn.now().holds(&candidate.arm.gate.when));
        if let Some(words) = idle_words.filter(|_| !is_answered) {
            turn.describe(words);
        }
        turn.run(winner.map_or(&[], |winner| &winner.arm.then))?;
        turn.run(&self.arrivals)?;

        for candidate in background {
            if turn.opens(&candidate.arm.gate)? {
                turn.run(&candidate.arm.then)?;
            }
        }
        turn.run(&self.arrivals)?;
        turn.run(&self.aftermath)
    }

    /// Lets the arrivals that a cue's events have caused have their own, for a cue that comes after [`Self::play`].
    pub fn settle(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        turn.run(&self.arrivals)
    }

    /// What to say if no event answers the command.
    fn idle_words(&self, now: &Reader<'_>, trigger: Trigger) -> Option<&Phrase> {
        match trigger {
            Trigger::Use(item, partner) => {
                let thing = &self.things[item as usize];
                let eaten = || thing.eaten.as_ref().filter(|_| now.holds(&thing.is_ready));
                let own = partner
                    .is_none()
                    .then(|| thing.otherwise.pick(now).or_else(eaten).or_else(|| thing.spent.pick(now)))
                    .flatten();
                Some(own.unwrap_or(&thing.nothing_happens))
            }
            Trigger::Do(action) => self.actions[action as usize].otherwise.pick(now),
            Trigger::Wait => Some(&self.time_passes),
            Trigger::Arrival | Trigger::Other => None,
        }
    }
}
