//! Statuses as they start, stack, set things off and end.

use smallvec::SmallVec;
use talewright_content::Problem;
use talewright_core::{
    BeatKind,
    rules::{Env, Fault},
};

use super::{Referee, Several, Sight, Who, blows::Aimed, report::Gap, state::Affliction};
use crate::book::{Stacking, Status, When, Word};

/// How many statuses can set one another off in a row.
const DEEPEST: u32 = 16;

impl<E: Env> Referee<'_, E> {
    pub(super) fn inflict(&mut self, sight: Sight, index: u32, rounds: Option<u32>) -> Result<(), Fault> {
        let ([source, at], status) = (sight.pair, self.book.status(index));
        let shield = status.shield.as_ref().map_or(Ok(0.0), |shield| self.facts(sight).amount(shield))?;
        let (fighter, rounds) = (&mut self.battle.fighters[at], rounds.or(status.rounds));
        let is_immune =
            matches!(fighter.who, Who::Creature(creature) if self.book.creature(creature).immune.contains(&index));
        let (new, old) =
            (Affliction { status: index, source, stacks: 1, rounds, shield }, fighter.affliction(index).copied());
        let held = match (old, status.stacking) {
            _ if is_immune => None,
            (Some(_), Stacking::Keep) => None,
            (None, _) | (_, Stacking::Refresh) => Some(new),
            (Some(old), Stacking::Extend) => {
                Some(Affliction { rounds: old.rounds.zip(rounds).map(|(old, more)| old.saturating_add(more)), ..new })
            }
            (Some(old), Stacking::Stack) if old.stacks >= status.most => Some(Affliction { rounds, source, ..old }),
            (Some(old), Stacking::Stack) => {
                Some(Affliction { stacks: old.stacks + 1, shield: old.shield + shield, ..new })
            }
        };
        let Some(held) = held else {
            self.tell(BeatKind::Status, Some(at), Word::Resists, &[Gap::Fighter(at)]);
            return Ok(());
        };
        match fighter.statuses.iter_mut().find(|other| other.status == index) {
            Some(other) => *other = held,
            None => fighter.statuses.push(held),
        }
        fighter.refresh(self.book);
        match &status.announcement {
            Some(words) => {
                self.quote(BeatKind::Status, Some(at), words, Sight { stacks: held.stacks, ..Sight::of(at, source) })?
            }
            None => {
                self.tell(BeatKind::Status, Some(at), Word::Gains, &[Gap::Fighter(at), Gap::Name(&status.naming.name)])
            }
        }
        let words = &self.book.words;
        self.dress(|beat| beat.sound = words.sound(Word::Gains));
        self.trigger(at, held, When::Start, source)
    }

    /// In a status's moves `self` has the status, and `target` is the one who gave it or who has just hit.
    fn trigger(&mut self, at: usize, held: Affliction, when: When, other: usize) -> Result<(), Fault> {
        let status = self.book.status(held.status);
        let Some(first) = status.moves(when).first() else { return Ok(()) };
        if self.depth == DEEPEST {
            let message =
                format!("the status `{}` triggers itself, past the limit of {DEEPEST} in a row", status.naming.id);
            return Err(Box::new(
                Problem::error(first.span, message).help("give one of the moves in the ring an `if` that ends it"),
            ));
        }
        self.depth += 1;
        let sight = Sight { stacks: held.stacks, ..Sight::of(at, other) };
        let made = self.make(status.moves(when), sight, Aimed { targets: Several::one(other), skill: None });
        self.depth -= 1;
        made
    }

    pub(super) fn trigger_all(&mut self, at: usize, when: When, other: Option<usize>) -> Result<(), Fault> {
        let statuses = self.battle.fighters[at].statuses.iter();
        let due: SmallVec<[u32; 4]> = statuses
            .map(|held| held.status)
            .filter(|&status| !self.book.status(status).moves(when).is_empty())
            .collect();
        for status in due {
            if let Some(&held) = self.battle.fighters[at].affliction(status) {
                self.trigger(at, held, when, other.unwrap_or(held.source))?;
            }
        }
        Ok(())
    }

    pub(super) fn end_where(&mut self, at: usize, is_over: impl Fn(&Status, &Affliction) -> bool) -> Result<(), Fault> {
        let statuses = self.battle.fighters[at].statuses.iter().copied();
        let over: SmallVec<[Affliction; 3]> =
            statuses.filter(|held| is_over(self.book.status(held.status), held)).collect();
        for held in over {
            let (fighter, status) = (&mut self.battle.fighters[at], self.book.status(held.status));
            if fighter.affliction(held.status).is_none() {
                continue;
            }
            fighter.statuses.retain(|other| other.status != held.status);
            fighter.refresh(self.book);
            // One that only ever lasts a round, such as a guard, needs no goodbye.
            if status.rounds != Some(1) {
                self.tell(BeatKind::Status, Some(at), Word::Loses, &[Gap::Fighter(at), Gap::Name(&status.naming.name)]);
            }
            self.trigger(at, held, When::End, held.source)?;
        }
        Ok(())
    }

    pub(super) fn cure(&mut self, at: usize, listed: &[u32]) -> Result<(), Fault> {
        self.end_where(
            at,
            |status, held| if listed.is_empty() { status.is_harmful } else { listed.contains(&held.status) },
        )
    }

    /// A round has ended.
    pub(super) fn wear_off(&mut self, at: usize) -> Result<(), Fault> {
        let statuses = &mut self.battle.fighters[at].statuses;
        statuses.iter_mut().for_each(|held| held.rounds = held.rounds.map(|rounds| rounds.saturating_sub(1)));
        self.end_where(at, |_, held| held.rounds == Some(0))
    }

    /// What is left of a hit after any shields.
    pub(super) fn absorb(&mut self, at: usize, damage: f64) -> Result<f64, Fault> {
        let mut left = damage;
        for held in &mut self.battle.fighters[at].statuses {
            let taken = held.shield.min(left);
            (held.shield, left) = (held.shield - taken, left - taken);
        }
        if left < damage {
            self.tell(BeatKind::Status, Some(at), Word::Absorbs, &[Gap::Number(damage - left), Gap::Fighter(at)]);
            self.end_where(at, |status, held| status.shield.is_some() && held.shield == 0.0)?;
        }
        Ok(left)
    }
}
