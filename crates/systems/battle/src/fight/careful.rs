//! A careful player, who weighs each order by the damage that it would spare the party.
//!
//! They know the formulas and read an enemy's warnings, but see no dice and look only one move ahead.

use smallvec::SmallVec;
use talewright_core::rules::{Env, Expr, Fault};

use super::{Battle, Fighter, Memory, Order, Several, Sight, Who, facts::Unrolled};
use crate::book::{Action, Aim, Book, Move, On, Pick, When};

/// By fighter.
type Figures = SmallVec<[f64; 12]>;

struct Outlook<'a, E> {
    book: &'a Book,
    battle: &'a Battle,
    state: &'a E,
    memory: &'a Memory,
    /// The damage that each does in a round.
    force: Figures,
    /// The damage that each of the party can expect in this round, and what they would take if they were picked on.
    expected: Figures,
    feared: Figures,
    /// The enemies whose next move is their last.
    doomed: Several,
    /// The enemies' force over the party's: what one point of damage to an enemy spares the party.
    rate: f64,
    /// How long the fight is likely to last.
    rounds: f64,
}

impl<'a, E: Env> Outlook<'a, E> {
    #[inline]
    fn number(&self, expression: &Expr, sight: Sight) -> Result<f64, Fault> {
        self.battle.facts(self.book, &mut Unrolled(self.state), sight).number(expression)
    }

    /// The damage of one move, with all its hits.
    fn blow(&self, one: &Move, user: &Fighter, sight: Sight) -> Result<f64, Fault> {
        let (target, (low, count)) = (&self.battle.fighters[sight.pair[1]], self.book.combat.variance);
        Ok(match &one.action {
            Action::Hit { power, attack, defence, times, .. } => {
                let numbers = [
                    user.stats[*attack],
                    target.stats[*defence],
                    self.number(power, sight)?,
                    low + f64::from(count / 2),
                ];
                self.memory.damage(self.book, self.state, numbers)? * f64::from(*times) * target.taken(self.book)
            }
            Action::Harm(hp) => self.number(hp, sight)?,
            _ => 0.0,
        })
    }

    fn skill_damage(&self, skill: u32, user: &Fighter, sight: Sight) -> Result<f64, Fault> {
        let mut aimed = self.book.skill(skill).moves.iter().filter(|one| matches!(one.on, On::Target | On::Enemies));
        aimed.try_fold(0.0, |sum, one| Ok(sum + one.chance * self.blow(one, user, sight)?))
    }

    fn basic(&self, one: &Fighter) -> u32 {
        if let Who::Creature(creature) = one.who { self.book.creature(creature).basic } else { self.book.combat.attack }
    }

    /// Adds what an enemy is sure to do next, or else its usual attack.
    fn foresee(&mut self, enemy: usize) -> Result<(), Fault> {
        let (book, battle, fighter) = (self.book, self.battle, &self.battle.fighters[enemy]);
        if fighter.having(book, |status| status.skips).is_some() {
            return Ok(());
        }
        for (rule, _) in battle.rules(book, enemy).filter(|(rule, _)| rule.chance >= 1.0) {
            let orders = battle.allowed(book, &mut Unrolled(self.state), enemy, rule)?;
            for order in
                orders.iter().filter(|order| rule.pick != Pick::Nothing && book.skill(order.skill).aim.is_hostile())
            {
                let aim = book.skill(order.skill).aim;
                let falls = |one: &Move| matches!(one.action, Action::Fall) && one.on == On::Itself;
                if book.skill(order.skill).moves.iter().any(falls) {
                    self.doomed.add(enemy);
                }
                let targets = order.target.map_or_else(|| battle.reach(book, enemy, aim), Several::one);
                let share = 1.0 / (orders.len() * if aim == Aim::Random { targets.len() } else { 1 }) as f64;
                for target in targets {
                    let damage = self.skill_damage(order.skill, fighter, Sight::of(enemy, target))?;
                    self.expected[target] += damage * share;
                    self.feared[target] = self.feared[target].max(damage).max(self.expected[target]);
                    self.force[enemy] += damage * share;
                }
            }
            if !orders.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn new(book: &'a Book, battle: &'a Battle, state: &'a E, memory: &'a Memory) -> Result<Self, Fault> {
        let zeros = || Figures::from_elem(0.0, battle.fighters.len());
        let mut outlook = Self {
            book,
            battle,
            state,
            memory,
            force: zeros(),
            expected: zeros(),
            feared: zeros(),
            doomed: Several::default(),
            rate: 1.0,
            rounds: 1.0,
        };
        let [member, enemy] = [false, true].map(|is_enemy| battle.standing(is_enemy).next().unwrap_or_default());
        for (at, one) in battle.fighters.iter().enumerate().filter(|(_, one)| one.is_up()) {
            let usual = outlook.skill_damage(
                outlook.basic(one),
                one,
                Sight::of(at, if one.now.is_enemy { member } else { enemy }),
            )?;
            if one.now.is_enemy {
                outlook.foresee(at)?;
                // A warning is no sign of what it does in every round.
                outlook.force[at] = (usual + outlook.force[at].min(3.0 * usual)) / 2.0;
            } else {
                // A member's skills do more than their fists, most of all if their fists are weak.
                let best = book
                    .stats
                    .all
                    .iter()
                    .zip(one.stats)
                    .filter(|(stat, _)| stat.against.is_some())
                    .map(|(_, value)| value);
                outlook.force[at] = if one.is_member() { usual.max(best.fold(0.0, f64::max) * 0.7) } else { usual };
            }
        }
        let total = |is_enemy| battle.standing(is_enemy).map(|at| outlook.force[at]).sum::<f64>().max(1.0);
        let (ours, theirs) = (total(false), total(true));
        outlook.rounds = battle.standing(true).map(|at| battle.fighters[at].now.hp).sum::<f64>() / ours;
        outlook.rate = (theirs / ours).max(0.5);
        Ok(outlook)
    }

    /// What it is worth to keep one of the party standing.
    fn life(&self, at: usize) -> f64 {
        let one = &self.battle.fighters[at];
        if one.is_member() { one.max_hp(self.book) + 2.0 * self.force[at] * self.rate } else { 0.0 }
    }

    /// What it is worth to leave one of the party with so much more HP after the enemies have moved.
    fn relief(&self, at: usize, hp: f64) -> f64 {
        let one = &self.battle.fighters[at];
        let left = |loss: f64| one.now.hp + one.statuses.iter().map(|held| held.shield).sum::<f64>() - 1.1 * loss;
        let saves = |loss: f64| f64::from(u8::from(left(loss) <= 0.0 && left(loss) + hp > 0.0));
        let is_safe = left(self.expected[at]) > 0.55 * one.max_hp(self.book) || self.rounds < 1.0;
        hp * if is_safe || !one.is_member() { 0.4 } else { 1.0 }
            + self.life(at) * saves(self.expected[at]).max(0.4 * saves(self.feared[at]))
    }

    /// What so much damage to a fighter is worth.
    fn harm(&self, at: usize, damage: f64) -> f64 {
        let one = &self.battle.fighters[at];
        if !one.now.is_enemy {
            return -damage - if damage >= one.now.hp { self.life(at) } else { 0.0 };
        }
        if damage < one.now.hp && self.doomed.has(at) {
            return 0.0;
        }
        let returned =
            damage * one.statuses.iter().map(|held| self.book.status(held.status).reflects).sum::<f64>().min(1.0);
        let (dealt, wakes) = (
            (damage - returned).min(one.now.hp),
            one.having(self.book, |status| status.skips && status.is_fragile).is_some(),
        );
        // Whatever falls soonest for its force should fall first.
        let progress = dealt / one.now.hp * self.force[at] * if dealt >= one.now.hp { 1.5 } else { 0.5 };
        dealt * self.rate + progress
            - returned
            - if wakes && dealt < one.now.hp { 0.4 * dealt * self.rate } else { 0.0 }
    }

    fn status(&self, index: u32, rounds: Option<u32>, sight: Sight) -> Result<f64, Fault> {
        let (book, [user, at], status) = (self.book, sight.pair, self.book.status(index));
        let one = &self.battle.fighters[at];
        let is_immune = matches!(one.who, Who::Creature(creature) if book.creature(creature).immune.contains(&index));
        if is_immune
            || one
                .affliction(index)
                .is_some_and(|held| status.stacking != crate::book::Stacking::Stack || held.stacks >= status.most)
        {
            return Ok(0.0);
        }
        let rounds = rounds.or(status.rounds).map_or(self.rounds, |rounds| self.rounds.min(rounds.into())).max(1.0);
        let pairs = book.stats.all.iter().enumerate().filter_map(|(attack, stat)| Some((attack, stat.against?)));
        let (attack, defence, count) = pairs.fold((0.0, 0.0, 0.0), |sum, (attack, defence)| {
            (sum.0 + status.multipliers[attack] - 1.0, sum.1 + status.multipliers[defence] - 1.0, sum.2 + 1.0)
        });
        let (attack, defence) =
            (1.4 * attack / f64::max(count, 1.0) + status.critical, 0.5 * defence / f64::max(count, 1.0));
        let mut worth = 0.0;
        for tick in status.moves(When::Round).iter().filter(|tick| tick.on == On::Itself) {
            worth += rounds
                * match &tick.action {
                    Action::Harm(hp) => self.harm(at, self.number(hp, Sight::of(at, user))?) * 0.8,
                    Action::Restore { hp: Some(hp), .. } if !one.now.is_enemy => {
                        self.number(hp, Sight::of(at, user))?.min(one.max_hp(book) - one.now.hp) * 0.6
                    }
                    _ => 0.0,
                };
        }
        if one.now.is_enemy {
            let ours = self.battle.standing(false).map(|at| self.force[at]).sum::<f64>()
                / self.battle.standing(true).count() as f64;
            let stopped = if status.skips { if status.is_fragile { 0.5 } else { 1.0 } } else { 0.0 };
            return Ok(worth
                + self.force[at] * rounds * (stopped - attack)
                + ours * self.rate * (rounds - 0.5) * (status.taken - 1.0 - defence));
        }
        let spared = (1.0 - status.taken + defence + 2.0 * status.reflects).min(1.0);
        let shield = status.shield.as_ref().map_or(Ok(0.0), |shield| self.number(shield, sight))?;
        let (now, later) = (self.expected[at] * spared, self.expected[at].min(self.theirs() / 3.0) * (rounds - 1.0));
        worth += self.relief(at, now + shield.min(self.expected[at] + later)) + 0.5 * later * spared;
        worth += self.force[at] * self.rate * attack * (rounds - if at <= user { 1.0 } else { 0.0 });
        if status.taunts || status.redirects {
            let bearer = &self.battle.fighters[if status.taunts { at } else { user }];
            let frailest = self
                .battle
                .standing(false)
                .filter(|&at| self.battle.fighters[at].is_member())
                .map(|at| self.battle.fighters[at].now.hp);
            let frailest = if status.taunts { frailest.fold(f64::MAX, f64::min) } else { one.now.hp };
            let can_bear = bearer.now.hp > 2.0 * self.theirs() && bearer.now.hp > 1.5 * frailest;
            worth += self.theirs() * rounds * if can_bear { 0.25 } else { -0.25 };
        }
        Ok(worth - if status.skips { self.life(at) } else { 0.0 })
    }

    fn theirs(&self) -> f64 {
        self.battle.standing(true).map(|at| self.force[at]).sum()
    }

    fn worth_of_move(&self, one: &Move, sight: Sight, at: usize) -> Result<f64, Fault> {
        let (book, user, subject) = (self.book, &self.battle.fighters[sight.pair[0]], &self.battle.fighters[at]);
        let lack = |one: &Fighter| one.max_hp(book) - one.now.hp;
        Ok(match &one.action {
            Action::Hit { drain, .. } => {
                let damage = self.blow(one, user, sight.at(at))?;
                self.harm(at, damage) + (damage * drain).min(lack(user)) * 0.6
            }
            Action::Harm(_) => self.harm(at, self.blow(one, user, sight)?),
            Action::Restore { hp, tp } => {
                let amount = |given: &Option<Expr>| given.as_ref().map_or(Ok(0.0), |given| self.number(given, sight));
                let is_dry = subject.skills.first().is_some_and(|&skill| subject.now.tp < book.skill(skill).tp)
                    && self.rounds > 2.0;
                let tp = amount(tp)?.min(subject.max_tp(book) - subject.now.tp)
                    * if is_dry { 0.15 * self.force[at] * self.rate } else { 0.0 };
                self.relief(at, amount(hp)?.min(lack(subject))) + tp
            }
            Action::Revive(hp) if self.rounds > 0.7 => {
                self.number(hp, sight)? + subject.max_hp(book) + 2.0 * self.theirs()
            }
            Action::Inflict { status, rounds } => self.status(*status, *rounds, sight.at(at))?,
            Action::Cure(listed) => {
                let is_cured =
                    |status: u32| book.status(status).is_harmful && (listed.is_empty() || listed.contains(&status));
                let cured = subject.statuses.iter().filter(|held| is_cured(held.status) && held.rounds != Some(1));
                cured.count() as f64 * 0.15 * subject.max_hp(book)
            }
            Action::Summon { creature, rounds } if self.battle.has_room(book, false) => {
                let new = self.memory.creature(book, self.state, *creature, user.now.level)?;
                let enemy = self.battle.standing(true).next().unwrap_or_default();
                let force = self.skill_damage(self.basic(&new), &new, Sight::of(at, enemy))?;
                let rounds = rounds.map_or(self.rounds, |rounds| self.rounds.min(rounds.into())).clamp(1.0, 3.0);
                force * self.rate * rounds + (0.5 * new.now.hp).min(0.3 * self.theirs() * rounds)
            }
            Action::Fall => self.harm(at, subject.now.hp),
            _ => 0.0,
        })
    }

    fn worth(&self, user: usize, order: Order) -> Result<f64, Fault> {
        let (book, battle, skill) = (self.book, self.battle, self.book.skill(order.skill));
        let targets: Several = order.target.map_or_else(|| battle.reach(book, user, skill.aim), Several::one);
        let (sight, mut worth) = (Sight::of(user, targets.first().unwrap_or(user)), 0.0);
        for one in &skill.moves {
            let subjects = match one.on {
                On::Target if skill.aim == Aim::Random => {
                    targets.max_by_key(|&at| battle.fighters[at].now.hp as u64).into_iter().collect()
                }
                On::Target => targets,
                On::Itself => Several::one(user),
                On::Allies if matches!(one.action, Action::Revive(_)) => battle.fallen(false).collect(),
                On::Allies | On::Enemies => battle.standing(one.on == On::Enemies).collect::<Several>(),
            };
            for at in subjects {
                let sight = if one.on == On::Itself { sight } else { sight.at(at) };
                if battle.facts(book, &mut Unrolled(self.state), sight).test(&one.when)? {
                    worth += one.chance * self.worth_of_move(one, sight, at)?;
                }
            }
        }
        // TP and items are wanted for later, and an item is gone for good.
        let (fighter, turn) = (&battle.fighters[user], self.force[user] * self.rate);
        let cost = skill.tp / fighter.max_tp(book).max(1.0) * 0.7 + if skill.item.is_some() { 0.8 } else { 0.0 };
        Ok(worth - cost * turn)
    }
}

/// `holds` says whether the party has one of an item.
pub(crate) fn careful_order(
    book: &Book,
    battle: &Battle,
    (state, memory): (&impl Env, &Memory),
    user: usize,
    holds: impl Fn(u32) -> bool,
) -> Result<Order, Fault> {
    let (outlook, mut best) =
        (Outlook::new(book, battle, state, memory)?, (f64::MIN, Order { skill: book.combat.attack, target: None }));
    let own =
        [book.combat.attack].into_iter().chain(battle.fighters[user].skills.iter().copied()).chain(book.combat.guard);
    for skill in own.chain(book.usable.iter().map(|(_, skill)| *skill)) {
        if !book.skill(skill).item.is_none_or(&holds) || battle.hindrance(book, state, user, skill)?.is_some() {
            continue;
        }
        for order in battle.orders(book, user, skill) {
            let worth = outlook.worth(user, order)?.max(f64::MIN.next_up());
            best = if worth > best.0 { (worth, order) } else { best };
        }
    }
    Ok(best.1)
}
