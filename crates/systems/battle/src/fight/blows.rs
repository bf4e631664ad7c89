//! What each move does to the fighters.

use smallvec::SmallVec;
use talewright_content::Problem;
use talewright_core::{
    BeatKind, Faces, Roll,
    rules::{Env, Expr, Fault},
};

use super::{Fighter, Order, Referee, Several, Sight, report::Gap};
use crate::book::{Action, Aim, Book, LARGEST, MOST_ENEMIES, Move, On, Skill, When, Word};

/// Between two of the player's commands.
const MOST_MOVES: u32 = 200_000;

/// Those whom a list of moves is for.
#[derive(Clone, Copy)]
pub(super) struct Aimed<'a> {
    pub targets: Several,
    /// Absent for the moves of a status or a phase.
    pub skill: Option<&'a Skill>,
}

impl Book {
    /// The formula's damage, before a critical hit and any status.
    #[inline]
    pub fn damage(&self, state: &impl Env, numbers: [f64; 4]) -> Result<f64, Fault> {
        Ok(libm::floor(self.combat.damage.of(state, &numbers)?).clamp(0.0, LARGEST))
    }
}

/// A blow that did any damage still does some, unless it is stopped outright.
fn scaled(damage: f64, factor: f64) -> f64 {
    if damage == 0.0 || factor == 0.0 { 0.0 } else { libm::floor(damage * factor + 1e-9).clamp(1.0, LARGEST) }
}

impl<E: Env> Referee<'_, E> {
    pub(super) fn perform(&mut self, user: usize, order: Order, strength: f64) -> Result<(), Fault> {
        let skill = self.book.skill(order.skill);
        let targets: Several = match order.target {
            Some(target) => Several::one(target),
            None => self.battle.reach(self.book, user, skill.aim),
        };
        let sight = Sight { strength, ..Sight::of(user, targets.first().unwrap_or(user)) };
        self.make(&skill.moves, sight, Aimed { targets, skill: Some(skill) })
    }

    pub(super) fn make(&mut self, moves: &[Move], sight: Sight, aimed: Aimed<'_>) -> Result<(), Fault> {
        let (user, is_random) = (sight.pair[0], aimed.skill.is_some_and(|skill| skill.aim == Aim::Random));
        let (is_enemy, mut dressed) = (self.battle.fighters[user].now.is_enemy, Several::default());
        for one in moves {
            let times = if let Action::Hit { times, .. } = one.action { times } else { 1 };
            for _ in 0..times {
                let subjects: Several = match one.on {
                    On::Target if is_random => match self.battle.reach(self.book, user, Aim::Random) {
                        open if open.is_empty() => open,
                        open => Several::one(self.any_of("battle:target", &SmallVec::<[usize; 8]>::from_iter(open))),
                    },
                    On::Target => aimed.targets,
                    On::Itself => Several::one(user),
                    On::Allies if matches!(one.action, Action::Revive(_)) => self.battle.fallen(is_enemy).collect(),
                    On::Allies => self.battle.standing(is_enemy).collect(),
                    On::Enemies => self.battle.standing(!is_enemy).collect(),
                };
                for subject in subjects {
                    let told = self.log.as_ref().map_or(0, Vec::len);
                    // What is done to its own user can still speak of the target.
                    self.attempt(one, if one.on == On::Itself { sight } else { sight.at(subject) }, subject)?;
                    let is_shown = one.on == On::Target && (times > 1 || !dressed.has(subject));
                    let first =
                        self.log.iter_mut().flat_map(|log| &mut log[told..]).find(|(beat, _)| beat.subject.is_some());
                    if let Some((skill, (beat, _))) = aimed.skill.zip(first).filter(|_| is_shown) {
                        (beat.animation, beat.sound) =
                            (skill.animation.clone(), skill.sound.clone().or(beat.sound.take()));
                        dressed.add(subject);
                    }
                }
            }
        }
        Ok(())
    }

    fn attempt(&mut self, one: &Move, sight: Sight, subject: usize) -> Result<(), Fault> {
        self.moves += 1;
        if self.moves > MOST_MOVES {
            let problem =
                Problem::error(one.span, "this battle makes more than the limit of 200,000 moves in one turn");
            return Err(Box::new(problem.help("have its statuses set off fewer others")));
        }
        let wants_fallen = matches!(one.action, Action::Revive(_));
        let fits = matches!(one.action, Action::Say(_)) || self.battle.fighters[subject].is_up() != wants_fallen;
        if !fits || !self.facts(sight).test(&one.when)? {
            return Ok(());
        }
        if !self.happens("battle:chance", one.chance) {
            if matches!(one.action, Action::Inflict { .. }) && one.on == On::Target && one.when == Expr::TRUE {
                self.tell(BeatKind::Status, Some(subject), Word::Resists, &[Gap::Fighter(subject)]);
            }
            return Ok(());
        }
        match &one.action {
            Action::Hit { power, attack, defence, drain, .. } => {
                self.hit(sight.at(subject), power, [*attack, *defence], *drain)?
            }
            Action::Harm(hp) => {
                let damage = self.facts(sight).amount(hp)?;
                self.hurt(subject, damage, false);
            }
            Action::Restore { hp, tp } => {
                let mut amount =
                    |given: &Option<Expr>| given.as_ref().map(|given| self.facts(sight).amount(given)).transpose();
                let (hp, tp) = (amount(hp)?, amount(tp)?);
                self.restore(subject, hp, tp);
            }
            Action::Revive(hp) => {
                let hp = self.facts(sight).amount(hp)?.clamp(1.0, self.battle.fighters[subject].max_hp(self.book));
                let now = &mut self.battle.fighters[subject].now;
                (now.hp, now.is_spent) = (hp, false);
                self.tell(BeatKind::Heal, Some(subject), Word::Rises, &[Gap::Fighter(subject), Gap::Number(hp)]);
            }
            Action::Inflict { status, rounds } => self.inflict(sight.at(subject), *status, *rounds)?,
            Action::Cure(statuses) => self.cure(subject, statuses)?,
            Action::Summon { creature, rounds } => self.summon(subject, *creature, *rounds)?,
            Action::Fall => self.knock_out(subject, Word::Falls),
            Action::Say(words) => self.quote(BeatKind::Say, None, words, sight)?,
        }
        Ok(())
    }

    fn hit(&mut self, sight: Sight, power: &Expr, [attack, defence]: [usize; 2], drain: f64) -> Result<(), Fault> {
        let (book, [user, aimed_at]) = (self.book, sight.pair);
        let cover = self.battle.fighters[aimed_at].having(book, |status| status.redirects).map(|held| held.source);
        let target = cover.filter(|&cover| self.battle.fighters[cover].is_up()).unwrap_or(aimed_at);
        if target != aimed_at {
            self.tell(BeatKind::Say, None, Word::Covers, &[Gap::Fighter(target), Gap::Fighter(aimed_at)]);
        }
        let (power, (low, count)) = (self.facts(sight.at(target)).number(power)?, book.combat.variance);
        let face = if count > 1 {
            self.world.roll(&Roll { name: "battle:variance", faces: Faces::Range { low, count } })
        } else {
            0
        };
        let (attacker, defender) = (&self.battle.fighters[user], &self.battle.fighters[target]);
        let numbers = [attacker.stats[attack] * sight.strength, defender.stats[defence], power, low + f64::from(face)];
        let keenness = attacker.statuses.iter().map(|held| book.status(held.status).critical * f64::from(held.stacks));
        let (chance, taken) = (book.combat.critical + keenness.sum::<f64>(), defender.taken(book));
        // Only a skill's own hit is answered, so that two who answer hits cannot go on for ever.
        let is_answered = self.depth == 0;
        let reflects = defender.statuses.iter().map(|held| book.status(held.status).reflects).sum::<f64>().min(1.0);
        let (damage, is_critical) = (book.damage(self.world, numbers)?, self.happens("battle:critical", chance));
        let damage = scaled(scaled(damage, if is_critical { book.combat.critical_factor } else { 1.0 }), taken);
        let returned = if is_answered { scaled(damage, reflects) } else { 0.0 };
        let through = self.absorb(target, damage - returned)?;
        let dealt = through.min(self.battle.fighters[target].now.hp);
        if through > 0.0 || damage == 0.0 {
            self.hurt(target, through, is_critical);
        }
        if returned > 0.0 && self.battle.fighters[user].is_up() {
            self.tell(BeatKind::Say, None, Word::Reflects, &[Gap::Fighter(target)]);
            self.hurt(user, returned, false);
        }
        if drain > 0.0 && dealt > 0.0 && self.battle.fighters[user].is_up() {
            self.restore(user, Some(scaled(dealt, drain)), None);
        }
        if through > 0.0 {
            self.end_where(target, |status, _| status.is_fragile)?;
        }
        if is_answered { self.trigger_all(target, When::Hit, Some(user)) } else { Ok(()) }
    }

    fn hurt(&mut self, at: usize, damage: f64, is_critical: bool) {
        let now = &mut self.battle.fighters[at].now;
        now.hp = (now.hp - damage).max(0.0);
        let (kind, word) =
            if is_critical { (BeatKind::Critical, Word::Critical) } else { (BeatKind::Hit, Word::Takes) };
        self.tell(kind, Some(at), word, &[Gap::Fighter(at), Gap::Number(damage)]);
        if !self.battle.fighters[at].is_up() {
            match self.phase(at) {
                // It changes once the move is over, so that the rest of the move does not fall on its next phase.
                Some(_) => self.battle.fighters[at].statuses.clear(),
                None => self.knock_out(at, Word::Falls),
            }
        }
    }

    pub(super) fn knock_out(&mut self, at: usize, word: Word) {
        let fighter = &mut self.battle.fighters[at];
        (fighter.now.hp, fighter.now.is_spent) = (0.0, true);
        fighter.statuses.clear();
        fighter.refresh(self.book);
        self.tell(BeatKind::Fall, Some(at), word, &[Gap::Fighter(at)]);
    }

    fn restore(&mut self, at: usize, hp: Option<f64>, tp: Option<f64>) {
        for (amount, word) in [(hp, Word::Heals), (tp, Word::Refreshes)] {
            let Some(amount) = amount else { continue };
            let fighter = &mut self.battle.fighters[at];
            let (most, held) = match word {
                Word::Heals => (fighter.max_hp(self.book), &mut fighter.now.hp),
                _ => (fighter.max_tp(self.book), &mut fighter.now.tp),
            };
            let gained = amount.min(most - *held);
            *held += gained;
            if gained > 0.0 {
                self.tell(BeatKind::Heal, Some(at), word, &[Gap::Fighter(at), Gap::Number(gained)]);
            }
        }
    }

    /// The party's summons act in the round that they come in, and the enemies' in the next.
    fn summon(&mut self, by: usize, creature: u32, rounds: Option<u32>) -> Result<(), Fault> {
        let (battle, summoner) = (&self.battle, self.battle.fighters[by].now);
        if !battle.has_room(self.book, summoner.is_enemy) {
            self.tell(BeatKind::Say, None, Word::Crowded, &[Gap::Name(&self.book.creature(creature).naming.name)]);
            return Ok(());
        }
        let mut new = Fighter::creature(self.book, self.world, creature, summoner.level)?;
        let now = &mut new.now;
        (now.is_enemy, now.is_summoned, now.rounds) = (summoner.is_enemy, true, rounds);
        (now.number, now.has_acted) = (battle.free_number(new.who), summoner.is_enemy || summoner.is_summoned);
        let is_free = |one: &Fighter| {
            one.now.is_summoned && one.now.is_spent && !one.is_up() && one.now.is_enemy == summoner.is_enemy
        };
        let at = battle.fighters.iter().position(is_free).unwrap_or(battle.fighters.len());
        self.battle.fighters.splice(at..(at + 1).min(self.battle.fighters.len()), [new]);
        self.tell(BeatKind::Arrive, Some(at), Word::Arrives, &[Gap::Fighter(at)]);
        Ok(())
    }
}

impl super::Battle {
    pub fn has_room(&self, book: &Book, is_enemy: bool) -> bool {
        let counted = self.standing(is_enemy).filter(|&at| is_enemy || self.fighters[at].now.is_summoned).count();
        counted < if is_enemy { MOST_ENEMIES } else { book.combat.summons }
    }
}
