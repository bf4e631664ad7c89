//! Evaluates the expressions that can see a battle's fighters.

use talewright_core::{
    Line, Phrase, Roll, SlotId, Value,
    rules::{Env, Expr, Fault},
};

use super::{Battle, Fighter, Who};
use crate::book::{Book, Fact, LARGEST};

/// Who is doing something to whom, and how.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// `self` and `target`.
    pub pair: [usize; 2],
    pub stacks: u32,
    /// What timing has left of the attacker's stat.
    pub strength: f64,
}

impl Sight {
    pub fn of(user: usize, target: usize) -> Self {
        Self { pair: [user, target], stacks: 1, strength: 1.0 }
    }

    pub fn at(self, target: usize) -> Self {
        Self { pair: [self.pair[0], target], ..self }
    }
}

pub(crate) struct Facts<'a, E> {
    pub book: &'a Book,
    pub battle: &'a Battle,
    pub sight: Sight,
    pub world: &'a mut E,
}

/// A game's state with dice that show their middle faces, for looking ahead.
pub(crate) struct Unrolled<'a, E>(pub &'a E);

impl<E: Env> Env for Unrolled<'_, E> {
    fn get(&self, slot: SlotId) -> &Value {
        self.0.get(slot)
    }

    fn roll(&mut self, roll: &Roll<'_>) -> u32 {
        roll.count() / 2
    }
}

impl<E: Env> Facts<'_, E> {
    #[inline]
    pub fn test(mut self, condition: &Expr) -> Result<bool, Fault> {
        if let Expr::Const(value) = condition { Ok(value.is_true()) } else { condition.test(&mut self) }
    }

    #[inline]
    pub fn number(mut self, expression: &Expr) -> Result<f64, Fault> {
        if let Expr::Const(value) = expression { Ok(value.number()) } else { expression.number(&mut self) }
    }

    /// A whole number of at least 0.
    pub fn amount(self, expression: &Expr) -> Result<f64, Fault> {
        Ok(libm::floor(self.number(expression)?).clamp(0.0, LARGEST))
    }

    pub fn line(mut self, phrase: &Phrase) -> Result<Line, Fault> {
        phrase
            .values
            .iter()
            .map(|value| value.evaluate(&mut self))
            .collect::<Result<_, _>>()
            .map(|values| phrase.with(values))
    }
}

impl<E: Env> Env for Facts<'_, E> {
    fn get(&self, slot: SlotId) -> &Value {
        self.world.get(slot)
    }

    fn roll(&mut self, roll: &Roll<'_>) -> u32 {
        self.world.roll(roll)
    }

    fn local(&self, number: u32) -> Value {
        let (book, battle, (fact, which, named)) = (self.book, self.battle, Fact::read(number));
        let (at, user) = (self.sight.pair[which], &battle.fighters[self.sight.pair[0]]);
        let (one, side) = (&battle.fighters[at], user.now.is_enemy);
        let team = |is_enemy| battle.standing(is_enemy).map(|at| &battle.fighters[at]);
        let health = |one: &Fighter| one.now.hp / one.max_hp(book);
        let with = |is_enemy| team(is_enemy).filter(|one| one.affliction(named).is_some()).count() as f64;
        Value::Number(match fact {
            Fact::Name => return battle.name(book, at).as_str().into(),
            Fact::Timed => return (self.sight.strength >= 1.0).into(),
            Fact::HasStatus => return one.affliction(named).is_some().into(),
            Fact::Kind => return (one.who == Who::Creature(named)).into(),
            Fact::Knows => return one.skills.contains(&named).into(),
            Fact::CanUse => {
                let skill = book.skill(named);
                return (user.now.tp >= skill.tp && !battle.reach(book, at, skill.aim).is_empty()).into();
            }
            Fact::Round => battle.round.into(),
            Fact::Turn => f64::from(user.now.turns) + 1.0,
            Fact::Stacks => self.sight.stacks.into(),
            Fact::Allies => team(side).count() as f64,
            Fact::Enemies => team(!side).count() as f64,
            Fact::Fallen => battle.fallen(side).count() as f64,
            Fact::Level => one.now.level.into(),
            Fact::Hp => one.now.hp,
            Fact::MaxHp => one.max_hp(book),
            Fact::Health => health(one),
            Fact::Tp => one.now.tp,
            Fact::Stat => one.stats[named as usize],
            Fact::StacksOf => one.affliction(named).map_or(0, |held| held.stacks).into(),
            Fact::AlliesWith => with(side),
            Fact::EnemiesWith => with(!side),
            Fact::WeakestAlly => team(side).map(health).fold(1.0, f64::min),
            Fact::WeakestEnemy => team(!side).map(health).fold(1.0, f64::min),
        })
    }
}

impl Battle {
    #[inline]
    pub(crate) fn facts<'a, E>(&'a self, book: &'a Book, world: &'a mut E, sight: Sight) -> Facts<'a, E> {
        Facts { book, battle: self, sight, world }
    }

    /// Why a fighter cannot use a skill now, if they cannot. Whether they know it, or hold its item, is not asked.
    pub fn hindrance(
        &self,
        book: &Book,
        state: &impl Env,
        user: usize,
        skill: u32,
    ) -> Result<Option<&'static str>, Fault> {
        let skill = book.skill(skill);
        Ok(if self.fighters[user].now.tp < skill.tp {
            Some("There is not enough TP.")
        } else if skill.aim == crate::book::Aim::Fallen
            && self.fallen(self.fighters[user].now.is_enemy).next().is_none()
        {
            Some("Nobody is down.")
        } else if !self.facts(book, &mut Unrolled(state), Sight::of(user, user)).test(&skill.when)? {
            Some("That cannot be used now.")
        } else {
            None
        })
    }
}

impl<E: Env> super::Referee<'_, E> {
    #[inline]
    pub(super) fn facts(&mut self, sight: Sight) -> Facts<'_, E> {
        self.battle.facts(self.book, self.world, sight)
    }
}
