//! Plays one turn.

use std::sync::Arc;

use talewright_core::{Activity, Halt, Phrase, Reader, Turn, rules::Stmt};

use crate::{
    Adventure,
    events::{Candidate, pair},
    verbs::{Move, NAMING},
};

/// Merges sorted lists of candidates into the order in which a turn tries them.
#[derive(Clone)]
pub(crate) struct InOrder<'a>([&'a [Arc<Candidate>]; 4]);

impl<'a> Iterator for InOrder<'a> {
    type Item = &'a Candidate;

    fn next(&mut self) -> Option<&'a Candidate> {
        let list = self.0.iter_mut().filter(|list| !list.is_empty()).min_by_key(|list| list[0].order)?;
        list.split_off_first().map(|candidate| &**candidate)
    }
}

impl Adventure {
    /// What the command does before any event is tried.
    pub(crate) fn direct_effects(&self, chosen: &Move) -> &[Stmt] {
        match *chosen {
            Move::Go(scene) => &self.scenes[scene as usize].arrive,
            Move::Take(item) => &self.things[item as usize].take,
            Move::Use(item, None) => &self.things[item as usize].eat,
            Move::Drop(item) => &self.things[item as usize].drop,
            Move::Be(hero) => &self.cast[hero as usize].take_over,
            Move::Use(..) | Move::Do(_) | Move::Wait | Move::Name(_) => &[],
        }
    }

    /// The events that the command itself triggers.
    pub(crate) fn commanded(&self, chosen: &Move) -> &[Arc<Candidate>] {
        let list = match *chosen {
            Move::Use(item, partner) => self.events.on_use.get(&pair(item, partner)),
            Move::Do(action) => self.events.on_do.get(&action),
            _ => None,
        };
        list.map_or(&[], Vec::as_slice)
    }

    /// The events to try after a command that leaves the player in `scene`.
    pub(crate) fn candidates_after(&self, chosen: &Move, scene: u32) -> InOrder<'_> {
        let [turn_here, turn_anywhere] = self.events.on_turn.at(scene);
        let [first, second] = match chosen {
            Move::Go(_) => self.events.on_arrival.at(scene),
            _ => [self.commanded(chosen), &[]],
        };
        InOrder([first, second, turn_here, turn_anywhere])
    }

    pub(crate) fn begin(&self, turn: &mut Turn<'_>, is_new: bool) -> Result<(), Halt> {
        if is_new && self.name_question.is_some() {
            turn.begin_activity(Activity { kind: NAMING.to_owned(), data: Vec::new() });
            return Ok(());
        }
        self.arrive_here(turn)
    }

    fn arrive_here(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.play(turn, &Move::Go(self.here(&turn.now())))
    }

    pub(crate) fn play(&self, turn: &mut Turn<'_>, chosen: &Move) -> Result<(), Halt> {
        if let Move::Name(name) = chosen {
            turn.set(self.name, (**name).into());
            turn.end_activity();
            return self.arrive_here(turn);
        }
        let idle_words = self.idle_words(&turn.now(), chosen);
        turn.run(self.direct_effects(chosen))?;

        let candidates = self.candidates_after(chosen, self.here(&turn.now()));
        let mut winner = None;
        for candidate in candidates.clone().take_while(|candidate| !candidate.is_background()) {
            if turn.opens(&candidate.arm.gate)? {
                winner = Some(candidate);
                break;
            }
        }
        let background = candidates.filter(|candidate| candidate.is_background());
        let is_answered = winner.is_some_and(|winner| winner.is_commanded || matches!(chosen, Move::Wait))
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

    /// What to say if no event answers the command.
    fn idle_words(&self, now: &Reader<'_>, chosen: &Move) -> Option<&Phrase> {
        match *chosen {
            Move::Use(item, partner) => {
                let thing = &self.things[item as usize];
                let eaten = || thing.eaten.as_ref().filter(|_| now.holds(&thing.is_ready));
                let own = partner
                    .is_none()
                    .then(|| thing.otherwise.pick(now).or_else(eaten).or_else(|| thing.spent.pick(now)))
                    .flatten();
                Some(own.unwrap_or(&thing.nothing_happens))
            }
            Move::Do(action) => self.actions[action as usize].otherwise.pick(now),
            Move::Wait => Some(&self.time_passes),
            _ => None,
        }
    }
}
