//! Follows a creature's rules to its move.

use smallvec::SmallVec;
use talewright_content::Problem;
use talewright_core::rules::{Env, Fault};

use super::{Battle, Order, Referee, Sight, Who};
use crate::book::{Action, Book, Creature, Pick, Rule};

pub(super) type Orders = SmallVec<[Order; 8]>;

impl Battle {
    /// Its rules, each with its bit, less those that it has used up.
    pub(super) fn rules<'b>(&self, book: &'b Book, user: usize) -> impl Iterator<Item = (&'b Rule, u64)> + use<'b> {
        let (fighter, used) = (&self.fighters[user], self.fighters[user].now.used_rules);
        let rules = if let Who::Creature(creature) = fighter.who { &book.creature(creature).rules[..] } else { &[] };
        rules.iter().zip(0..).map(|(rule, at)| (rule, 1 << at)).filter(move |(_, bit)| used & bit == 0)
    }

    /// The orders that a rule allows now, and of those the ones that it prefers.
    pub(super) fn allowed(&self, book: &Book, world: &mut impl Env, user: usize, rule: &Rule) -> Result<Orders, Fault> {
        let (fighter, mut orders, mut best) = (&self.fighters[user], Orders::new(), f64::MIN);
        let Who::Creature(creature) = fighter.who else { return Ok(orders) };
        let skills = match &rule.pick {
            Pick::Skill(skill) => std::slice::from_ref(skill),
            Pick::Basic | Pick::Nothing => std::slice::from_ref(&book.creature(creature).basic),
            Pick::Healing | Pick::Special => &fighter.skills[..],
        };
        for (&index, skill) in skills.iter().map(|skill| (skill, book.skill(*skill))) {
            let is_own = matches!(rule.pick, Pick::Healing | Pick::Special);
            let only_summons =
                || !skill.moves.is_empty() && skill.moves.iter().all(|one| matches!(one.action, Action::Summon { .. }));
            if is_own && skill.heals() != (rule.pick == Pick::Healing)
                || self.hindrance(book, world, user, index)?.is_some() && rule.pick != Pick::Nothing
                || is_own && only_summons() && !self.has_room(book, fighter.now.is_enemy)
            {
                continue;
            }
            for target in self.reach(book, user, skill.aim) {
                let (sight, order) =
                    (Sight::of(user, target), Order { skill: index, target: skill.aim.is_chosen().then_some(target) });
                if !self.facts(book, world, sight).test(&rule.when)? {
                    continue;
                }
                let score =
                    rule.prefer.as_ref().map_or(Ok(0.0), |prefer| self.facts(book, world, sight).number(prefer))?;
                if score > best {
                    (best, orders) = (score, Orders::new());
                }
                if score == best && orders.last() != Some(&order) {
                    orders.push(order);
                }
            }
        }
        Ok(orders)
    }
}

impl<E: Env> Referee<'_, E> {
    /// `None` if it does nothing.
    pub(super) fn decide(&mut self, user: usize) -> Result<Option<Order>, Fault> {
        for (rule, bit) in self.battle.rules(self.book, user) {
            let orders = self.battle.allowed(self.book, self.world, user, rule)?;
            if !orders.is_empty() && self.happens("battle:tactics", rule.chance) {
                self.battle.fighters[user].now.used_rules |= if rule.is_once { bit } else { 0 };
                return Ok((rule.pick != Pick::Nothing).then(|| self.any_of("battle:target", &orders)));
            }
        }
        if let Who::Creature(creature) = self.battle.fighters[user].who {
            let naming = &self.book.creature(creature).naming;
            let message = format!("the tactics of `{}` left it with no legal move, so it lost its turn", naming.id);
            self.note(Problem::error(naming.span, message).help(Creature::ALWAYS_MOVE));
        }
        Ok(None)
    }
}
