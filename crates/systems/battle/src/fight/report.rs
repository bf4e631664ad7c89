//! Puts what happens in a battle into beats, for those who watch.

use talewright_core::{
    Badge, Beat, BeatKind, Combatant, Line, Phrase, Value,
    rules::{Env, Fault},
};

use super::{Battle, Referee, Sight, Who};
use crate::book::{Book, Word};

/// What fills a gap in the engine's words.
#[derive(Clone, Copy)]
pub(super) enum Gap<'a> {
    Fighter(usize),
    Number(f64),
    Name(&'a str),
}

impl Battle {
    /// Its number follows if there are others of its kind.
    pub fn numbered(&self, at: usize, name: &str) -> String {
        let one = &self.fighters[at];
        let has_twin =
            one.now.number > 1 || self.fighters.iter().any(|other| other.who == one.who && other.now.number > 1);
        if has_twin { format!("{name} {}", one.now.number) } else { name.to_owned() }
    }

    pub fn name(&self, book: &Book, at: usize) -> String {
        match self.fighters[at].who {
            Who::Member(member) => self.names.get(member as usize).cloned().unwrap_or_default(),
            Who::Creature(creature) => self.numbered(at, &book.creature(creature).naming.name),
        }
    }

    /// A member's id and picture are left for the party to fill in.
    pub fn combatant(&self, book: &Book, at: usize) -> Combatant {
        let one = &self.fighters[at];
        let creature = if let Who::Creature(creature) = one.who { Some(book.creature(creature)) } else { None };
        let badge = |held: &super::state::Affliction| {
            let status = book.status(held.status);
            let (id, name) = (status.naming.id.clone(), status.naming.name.clone());
            Badge { id, name, icon: status.icon.clone(), stacks: held.stacks, rounds: held.rounds }
        };
        Combatant {
            key: at as u32,
            id: creature.map(|creature| self.numbered(at, &creature.naming.id)).unwrap_or_default(),
            name: self.name(book, at),
            is_enemy: one.now.is_enemy,
            is_summoned: one.now.is_summoned,
            picture: creature.and_then(|creature| creature.picture.clone()),
            hp: [one.now.hp as u32, one.max_hp(book) as u32],
            tp: [one.now.tp as u32, one.max_tp(book) as u32],
            statuses: one.statuses.iter().map(badge).collect(),
        }
    }
}

impl<E: Env> Referee<'_, E> {
    fn record(&mut self, beat: Beat, subject: Option<usize>, line: Option<Line>) {
        let subject = subject.map(|at| self.battle.combatant(self.book, at));
        self.log.iter_mut().for_each(|log| log.push((Beat { subject: subject.clone(), ..beat.clone() }, line.clone())));
    }

    /// The first number among the gaps is shown over the subject.
    #[inline]
    pub(super) fn tell(&mut self, kind: BeatKind, subject: Option<usize>, word: Word, gaps: &[Gap<'_>]) {
        if self.log.is_some() {
            self.tell_watchers(kind, subject, word, gaps);
        }
    }

    fn tell_watchers(&mut self, kind: BeatKind, subject: Option<usize>, word: Word, gaps: &[Gap<'_>]) {
        let value = |gap: &Gap<'_>| match *gap {
            Gap::Fighter(at) => self.battle.name(self.book, at).as_str().into(),
            Gap::Number(number) => Value::Number(number),
            Gap::Name(name) => name.into(),
        };
        let line = self.book.words.line(word, gaps.iter().map(value).collect());
        let amount =
            gaps.iter().find_map(|gap| if let Gap::Number(number) = gap { Some(*number as u32) } else { None });
        self.record(Beat { kind, amount, sound: self.book.words.sound(word), ..Beat::default() }, subject, Some(line));
    }

    /// Says the author's words. They are worked out even if nobody watches, so that their mistakes show.
    pub(super) fn quote(
        &mut self,
        kind: BeatKind,
        subject: Option<usize>,
        phrase: &Phrase,
        sight: Sight,
    ) -> Result<(), Fault> {
        if self.log.is_some() || phrase.values.iter().any(talewright_core::rules::Expr::can_fail) {
            let line = self.facts(sight).line(phrase)?;
            self.record(Beat { kind, ..Beat::default() }, subject, Some(line));
        }
        Ok(())
    }

    /// Adds to the beat that has just been told.
    #[inline]
    pub(super) fn dress(&mut self, dress: impl FnOnce(&mut Beat)) {
        if let Some((beat, _)) = self.log.as_mut().and_then(|log| log.last_mut()) {
            dress(beat);
        }
    }
}
