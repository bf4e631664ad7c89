//! A creature's change into its next phase.

use talewright_core::{
    BeatKind,
    rules::{Env, Fault},
};

use super::{Fighter, Referee, Sight, Who, blows::Aimed, report::Gap, state::Condition};
use crate::book::{Phase, Word};

impl<'a, E: Env> Referee<'a, E> {
    pub(super) fn phase(&self, at: usize) -> Option<&'a Phase> {
        let Who::Creature(creature) = self.battle.fighters[at].who else { return None };
        self.book.creature(creature).phase.as_ref()
    }

    /// One with a condition keeps its share of health, and at least 1 HP. One without comes at full health.
    pub(super) fn change_phases(&mut self) -> Result<(), Fault> {
        for at in 0..self.battle.fighters.len() {
            let Some(phase) = self.phase(at) else { continue };
            let (old, book) = (self.battle.fighters[at].clone(), self.book);
            let is_due = match &phase.when {
                _ if !old.is_up() => !old.now.is_spent,
                Some(when) => self.facts(Sight::of(at, at)).test(when)?,
                None => false,
            };
            if !is_due {
                continue;
            }
            let name = if self.log.is_some() { self.battle.name(book, at) } else { Default::default() };
            let mut new = Fighter::creature(book, self.world, phase.becomes, old.now.level)?;
            let share = if phase.when.is_some() { old.now.hp / old.max_hp(book) } else { 1.0 };
            let (hp, number) = (libm::ceil(new.now.hp * share).max(1.0), self.battle.free_number(new.who));
            new.now = Condition {
                hp,
                number,
                tp: new.now.tp,
                level: new.now.level,
                turns: 0,
                used_rules: 0,
                has_acted: true,
                ..old.now
            };
            self.battle.fighters[at] = new;
            if let (Who::Creature(was), true) = (old.who, phase.music.is_some() || phase.background.is_some()) {
                self.battle.setting = Some(was);
            }
            self.tell(BeatKind::Phase, Some(at), Word::Becomes, &[Gap::Name(&name), Gap::Fighter(at)]);
            self.dress(|beat| (beat.music, beat.background) = (phase.music.clone(), phase.background.clone()));
            self.make(&phase.moves, Sight::of(at, at), Aimed { targets: super::Several::one(at), skill: None })?;
        }
        Ok(())
    }
}
