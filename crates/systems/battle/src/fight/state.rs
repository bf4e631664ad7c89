//! The state of a battle.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use talewright_core::rules::{Env, Fault};

use super::Several;
use crate::book::{Aim, Book, Build, Stacking, Stats, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Member(u32),
    Creature(u32),
}

/// A status that a fighter has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Affliction {
    /// A save names it instead.
    #[serde(skip)]
    pub status: u32,
    pub source: usize,
    pub stacks: u32,
    pub rounds: Option<u32>,
    /// What is left of its shield.
    pub shield: f64,
}

/// What a battle has done to a fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Condition {
    pub is_enemy: bool,
    pub level: u32,
    pub hp: f64,
    pub tp: f64,
    /// Tells apart those of one kind, from 1.
    pub number: u32,
    pub turns: u32,
    pub has_acted: bool,
    /// A bit for each of its `once` rules that it has used.
    pub used_rules: u64,
    pub is_summoned: bool,
    /// Whether it has fallen, and is not about to change phase instead.
    pub is_spent: bool,
    /// For one that was summoned for a while.
    pub rounds: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Fighter {
    pub who: Who,
    pub now: Condition,
    /// Without its statuses, and with them.
    pub base: Stats,
    pub stats: Stats,
    pub skills: SmallVec<[u32; 8]>,
    pub statuses: SmallVec<[Affliction; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Victory,
    Escape,
    Defeat,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Victory, Self::Escape, Self::Defeat];

    pub fn name(self) -> &'static str {
        ["victory", "escape", "defeat"][self as usize]
    }
}

/// A skill, and whom it is for if its user picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub skill: u32,
    pub target: Option<usize>,
}

/// What a battle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Choosing(usize),
    /// The player's timing, on this fighter's move: their own, or an enemy's that they can guard against.
    Timing(usize, Order),
    Over(Verdict),
}

#[derive(Clone, Debug)]
pub(crate) struct Battle {
    /// The party's members come first.
    pub fighters: Vec<Fighter>,
    /// By member, for those who watch.
    pub names: Vec<String>,
    pub round: u32,
    pub stage: Stage,
    pub escape_tries: u32,
    /// How many times it has been lost.
    pub retries: u32,
    pub is_escapable: bool,
    /// Where the author wrote it.
    pub span: talewright_content::Span,
    /// The creature whose phase has last changed the music or the background.
    pub setting: Option<u32>,
    /// The skills of the items that have been used, which a retry gives back.
    pub spent: Vec<u32>,
}

impl Fighter {
    fn new(book: &Book, who: Who, level: u32, stats: Stats, skills: &[u32]) -> Self {
        let (hp, tp) = (stats[book.stats.hp], book.stats.tp.map_or(0.0, |tp| stats[tp]));
        let now = Condition { level, hp, tp, number: 1, ..Condition::default() };
        Self { who, now, base: stats, stats, skills: skills.into(), statuses: SmallVec::new() }
    }

    /// At full strength.
    pub fn member(book: &Book, state: &impl Env, member: u32, build: &Build) -> Result<Self, Fault> {
        Ok(Self::new(book, Who::Member(member), build.level, book.stats_of(state, build)?, &book.ready_skills(build)))
    }

    /// `level` is what it has if its definition gives none.
    pub fn creature(book: &Book, state: &impl Env, index: u32, level: u32) -> Result<Self, Fault> {
        let creature = book.creature(index);
        let level = creature.level.unwrap_or(level);
        Ok(Self::new(
            book,
            Who::Creature(index),
            level,
            book.stats_of_creature(state, creature, level)?,
            &creature.skills,
        ))
    }

    /// As it is with so much less HP and TP. Nobody starts a battle down.
    pub fn worn_down(mut self, [hp, tp]: [f64; 2]) -> Self {
        (self.now.hp, self.now.tp) = ((self.now.hp - hp).max(1.0), (self.now.tp - tp).max(0.0));
        self
    }

    /// How much HP and TP it lacks, once its statuses are gone.
    pub fn wear(&self, book: &Book) -> [f64; 2] {
        let most_tp = book.stats.tp.map_or(0.0, |tp| self.base[tp]);
        [self.base[book.stats.hp] - self.now.hp.max(1.0), most_tp - self.now.tp].map(|lack| lack.max(0.0))
    }

    #[inline]
    pub fn is_up(&self) -> bool {
        self.now.hp > 0.0
    }

    #[inline]
    pub fn is_member(&self) -> bool {
        matches!(self.who, Who::Member(_))
    }

    #[inline]
    pub fn max_hp(&self, book: &Book) -> f64 {
        self.stats[book.stats.hp]
    }

    pub fn max_tp(&self, book: &Book) -> f64 {
        book.stats.tp.map_or(0.0, |tp| self.stats[tp])
    }

    pub fn affliction(&self, status: u32) -> Option<&Affliction> {
        self.statuses.iter().find(|held| held.status == status)
    }

    /// Its first status that passes a test.
    #[inline]
    pub fn having(&self, book: &Book, test: impl Fn(&Status) -> bool) -> Option<&Affliction> {
        self.statuses.iter().find(|held| test(book.status(held.status)))
    }

    /// What its statuses multiply the damage of a hit by.
    #[inline]
    pub fn taken(&self, book: &Book) -> f64 {
        self.statuses.iter().map(|held| repeated(book.status(held.status).taken, held.stacks)).product::<f64>().min(1e9)
    }

    /// Works its stats out again, after its statuses have changed.
    pub fn refresh(&mut self, book: &Book) {
        for stat in 0..book.stats.all.len() {
            let factors =
                self.statuses.iter().map(|held| repeated(book.status(held.status).multipliers[stat], held.stacks));
            // A hair is added, since 100 * 1.15 and the like fall just short of what they should be.
            self.stats[stat] =
                book.stats.fit(stat, factors.fold(self.base[stat], |value, factor| (value * factor).min(1e18)) + 1e-9);
        }
        (self.now.hp, self.now.tp) = (self.now.hp.min(self.max_hp(book)), self.now.tp.min(self.max_tp(book)));
    }
}

#[inline]
fn repeated(factor: f64, stacks: u32) -> f64 {
    (1..stacks).fold(factor, |product, _| (product * factor).min(1e18))
}

impl Battle {
    /// The first member is to choose. `muster` makes an enemy.
    pub fn new(
        members: Vec<Fighter>,
        troop: &crate::book::Troop,
        muster: impl Fn(u32) -> Result<Fighter, Fault>,
    ) -> Result<Self, Fault> {
        let mut battle = Self {
            fighters: members,
            names: Vec::new(),
            round: 1,
            stage: Stage::Choosing(0),
            escape_tries: 0,
            retries: 0,
            is_escapable: troop.is_escapable,
            span: troop.naming.span,
            setting: None,
            spent: Vec::new(),
        };
        for &enemy in &troop.enemies {
            let mut fighter = muster(enemy)?;
            (fighter.now.is_enemy, fighter.now.number) = (true, battle.free_number(fighter.who));
            battle.fighters.push(fighter);
        }
        Ok(battle)
    }

    /// Starts the party off with the game's status for those who have lost this fight before.
    pub fn show_mercy(&mut self, book: &Book, retries: u32) {
        self.retries = retries;
        let Some(status) = book.combat.mercy else { return };
        let (own, members) =
            (book.status(status), self.fighters.iter_mut().enumerate().filter(|(_, one)| one.is_member()));
        for (source, member) in members {
            let stacks = if own.stacking == Stacking::Stack { retries.min(own.most) } else { 1 };
            member.statuses.push(Affliction { status, source, stacks, rounds: own.rounds, shield: 0.0 });
            member.refresh(book);
            (member.now.hp, member.now.tp) = (member.max_hp(book), member.max_tp(book));
        }
    }

    /// Each way of aiming a skill.
    pub fn orders(&self, book: &Book, user: usize, skill: u32) -> impl Iterator<Item = Order> + use<> {
        let aim = book.skill(skill).aim;
        let targets = self.reach(book, user, aim).take(if aim.is_chosen() { usize::MAX } else { 1 });
        targets.map(move |target| Order { skill, target: aim.is_chosen().then_some(target) })
    }

    /// One that has been summoned gives its number up when it falls.
    pub fn free_number(&self, who: Who) -> u32 {
        let holds =
            |one: &Fighter, number| one.who == who && one.now.number == number && (one.is_up() || !one.now.is_summoned);
        (1..).find(|&number| !self.fighters.iter().any(|one| holds(one, number))).unwrap_or(1)
    }

    #[inline]
    pub fn standing(&self, is_enemy: bool) -> impl Iterator<Item = usize> + Clone {
        (0..self.fighters.len())
            .filter(move |&at| self.fighters[at].now.is_enemy == is_enemy && self.fighters[at].is_up())
    }

    /// What has been summoned cannot be brought back.
    pub fn fallen(&self, is_enemy: bool) -> impl Iterator<Item = usize> + Clone {
        let is_fallen = move |one: &Fighter| one.now.is_enemy == is_enemy && !one.is_up() && !one.now.is_summoned;
        (0..self.fighters.len()).filter(move |&at| is_fallen(&self.fighters[at]))
    }

    /// Those whom a skill could be for. A taunt narrows a choice among enemies.
    #[inline]
    pub fn reach(&self, book: &Book, user: usize, aim: Aim) -> Several {
        let is_enemy = self.fighters[user].now.is_enemy;
        match aim {
            Aim::Enemies => self.standing(!is_enemy).collect(),
            Aim::Enemy | Aim::Random => {
                let taunts = |at: &usize| self.fighters[*at].having(book, |status| status.taunts).is_some();
                let taunting: Several = self.standing(!is_enemy).filter(taunts).collect();
                if taunting.is_empty() { self.standing(!is_enemy).collect() } else { taunting }
            }
            Aim::Ally | Aim::Allies => self.standing(is_enemy).collect(),
            Aim::Itself => Several::one(user),
            Aim::Fallen => self.fallen(is_enemy).collect(),
        }
    }

    /// A party whose members are all down has lost, even if it takes the last enemy with it.
    pub fn verdict(&self) -> Option<Verdict> {
        if !self.fighters.iter().any(|one| one.is_member() && one.is_up()) {
            return Some(Verdict::Defeat);
        }
        self.standing(true).next().is_none().then_some(Verdict::Victory)
    }
}
