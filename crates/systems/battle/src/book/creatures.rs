//! Enemies and summons.

use std::sync::Arc;

use talewright_content::{Field, Record};
use talewright_core::{
    Builder, Strip, Vocabulary,
    rules::{Env, Expr, Fault},
};
use talewright_world::{Items, Naming};

use super::{
    Aim, Book, Combat, Formula, MOST_STATS, Move, On, Pick, Rule, Skill, StatList, Stats,
    combat::{background, music},
    listed, moves, named, strip, tactics,
};
use crate::shapes::{CLASS, CREATURE, ENEMY, SKILL, STATUS, SUMMON};

/// How far back `extends` is followed.
const MOST_ANCESTORS: usize = 32;

#[derive(Clone)]
pub(crate) struct Drop {
    pub item: u32,
    pub count: u32,
    pub chance: f64,
}

#[derive(Clone)]
pub(crate) struct Phase {
    pub becomes: u32,
    /// Without this it comes in place of falling.
    pub when: Option<Expr>,
    pub music: Option<Arc<str>>,
    pub background: Option<Arc<str>>,
    pub moves: Vec<Move>,
}

#[derive(Clone)]
pub(crate) struct Creature {
    pub naming: Naming,
    pub picture: Option<Strip>,
    /// Without one it has its summoner's, or else 1.
    pub level: Option<u32>,
    class: Option<u32>,
    /// By stat: what it has in place of the game's formula.
    stats: Vec<Option<Formula>>,
    pub xp: u32,
    pub gold: u32,
    pub drops: Vec<Drop>,
    pub skills: Vec<u32>,
    pub basic: u32,
    pub rules: Arc<[Rule]>,
    pub immune: Vec<u32>,
    pub phase: Option<Phase>,
}

/// What one definition says by itself, so that each mistake in it is reported once.
#[derive(Clone, Default)]
struct Traits {
    picture: Option<Strip>,
    numbers: [Option<u32>; 5],
    lists: [Option<Vec<u32>>; 2],
    drops: Option<Vec<Drop>>,
    stats: Vec<Option<Formula>>,
}

impl Traits {
    fn read(builder: &mut Builder<'_>, record: &Record, stats: &StatList) -> Self {
        let mut own = vec![None; stats.all.len()];
        for (stat, field) in
            stats.attributes(builder, record, if record.is(ENEMY.name) { &ENEMY } else { &SUMMON }, &[])
        {
            own[stat] = Some(Formula::read(builder, Some(field), &["level"], 1.0));
        }
        let mut drop = |record: &Record| {
            let (count, chance) = (builder.whole(record, "count", 1..=1_000_000), builder.chance(record, "chance"));
            Some(Drop {
                item: builder.reference(record, "item", Items::KIND)?,
                count: count.unwrap_or(1),
                chance: chance.unwrap_or(1.0),
            })
        };
        let drops =
            Some(record.children("drop").filter_map(&mut drop).collect::<Vec<_>>()).filter(|drops| !drops.is_empty());
        let frames = builder.whole(record, "frames", 1..=64).or(Some(1));
        let mut list = |name, kind| record.get(name).map(|field: &Field| listed(builder, Some(field), kind));
        Self {
            lists: [list("skills", SKILL.name), list("immune", STATUS.name)],
            picture: strip(builder, record.get("image"), frames),
            numbers: [
                builder.whole(record, "level", 0..=1_000),
                builder.reference(record, "class", CLASS.name),
                builder.whole(record, "xp", 0..=1_000_000),
                builder.whole(record, "gold", 0..=1_000_000),
                builder.reference(record, "basic", SKILL.name),
            ],
            drops,
            stats: own,
        }
    }

    fn inherit(mut self, parent: &Self) -> Self {
        fn fill<T: Clone>(own: &mut [Option<T>], inherited: &[Option<T>]) {
            own.iter_mut()
                .zip(inherited)
                .filter(|(own, _)| own.is_none())
                .for_each(|(own, other)| own.clone_from(other));
        }
        fill(&mut self.numbers, &parent.numbers);
        fill(&mut self.lists, &parent.lists);
        fill(&mut self.stats, &parent.stats);
        Self { picture: self.picture.or(parent.picture.clone()), drops: self.drops.or(parent.drops.clone()), ..self }
    }
}

fn phase(builder: &mut Builder<'_>, creature: &Record, stats: &StatList) -> Option<Phase> {
    if let Some(second) = creature.children("phase").nth(1) {
        builder.error(
            second.span(),
            "a creature has one next phase",
            "move this to the creature that the first becomes",
        );
    }
    let record = creature.children("phase").next()?;
    let (when, moves) =
        (record.get("if").map(|_| builder.condition(record, "if")), moves::read(builder, record, stats, On::Itself));
    let (music, background) = (music(builder, record, "music"), background(builder, record));
    Some(Phase { becomes: builder.reference(record, "becomes", CREATURE)?, when, music, background, moves })
}

pub(super) fn read(
    builder: &mut Builder<'_>,
    stats: &StatList,
    skills: &[Skill],
    combat: &Combat,
    vocabulary: &Arc<Vocabulary>,
) -> Vec<Creature> {
    let all = [named(builder, &ENEMY), named(builder, &SUMMON)].concat();
    let own: Vec<Traits> = all.iter().map(|(record, _)| Traits::read(builder, record, stats)).collect();
    let parents: Vec<Option<u32>> =
        all.iter().map(|(record, _)| builder.reference(record, "extends", CREATURE)).collect();
    let (rules, mut creatures) = (builder.using(vocabulary, tactics::read), Vec::new());
    for (index, ((record, naming), rules)) in all.into_iter().zip(rules).enumerate() {
        let ancestors = std::iter::successors(parents[index], |&at| parents[at as usize]).take(MOST_ANCESTORS);
        if let Some(field) = record.get("extends").filter(|_| ancestors.clone().any(|at| at as usize == index)) {
            builder.error(field.span, "this creature extends itself", "remove one `extends` from the ring");
        } else if ancestors.clone().nth(MOST_ANCESTORS - 1).is_some_and(|at| parents[at as usize].is_some()) {
            let message = "this creature extends more than the limit of 32 others, or a ring of them";
            builder.error(record.span(), message, "remove an `extends`");
        }
        let traits = ancestors.fold(own[index].clone(), |traits, at| traits.inherit(&own[at as usize]));
        let ([level, class, xp, gold, basic], [own_skills, immune]) = (traits.numbers, traits.lists);
        creatures.push(Creature {
            phase: builder.using(vocabulary, |builder| phase(builder, record, stats)),
            picture: traits.picture,
            stats: traits.stats,
            xp: xp.unwrap_or(0),
            gold: gold.unwrap_or(0),
            drops: traits.drops.unwrap_or_default(),
            skills: own_skills.unwrap_or_default(),
            basic: basic.unwrap_or(combat.attack),
            immune: immune.unwrap_or_default(),
            naming,
            level,
            class,
            rules,
        });
    }
    creatures.iter().zip(0..).for_each(|(creature, index)| examine(builder, &creatures, creature, index, skills));
    creatures
}

/// Reports phases that never end, and tactics that may have no move.
fn examine(builder: &mut Builder<'_>, all: &[Creature], creature: &Creature, index: u32, skills: &[Skill]) {
    let next = |at: &u32| all[*at as usize].phase.as_ref().map(|phase| phase.becomes);
    let Naming { id, span, .. } = &creature.naming;
    if std::iter::successors(next(&index), next).take(MOST_ANCESTORS).any(|at| at == index) {
        builder.error(
            *span,
            format!("the phases of `{id}` come round to it again, so it could never fall"),
            "remove the last `<phase>`",
        );
    } else if std::iter::successors(next(&index), next).nth(MOST_ANCESTORS).is_some() {
        builder.error(*span, format!("`{id}` has more than the limit of 32 phases to come"), "remove a `<phase>`");
    }
    let is_free = |skill: u32| {
        skills
            .get(skill as usize)
            .is_none_or(|skill| skill.tp == 0.0 && skill.when == Expr::TRUE && skill.aim != Aim::Fallen)
    };
    let is_sure = |rule: &Rule| {
        rule.when == Expr::TRUE
            && rule.chance >= 1.0
            && !rule.is_once
            && match rule.pick {
                Pick::Skill(skill) => is_free(skill),
                Pick::Basic => is_free(creature.basic),
                Pick::Nothing => true,
                Pick::Healing | Pick::Special => creature
                    .skills
                    .iter()
                    .any(|&skill| is_free(skill) && skills[skill as usize].heals() == (rule.pick == Pick::Healing)),
            }
    };
    if !creature.rules.iter().any(is_sure) {
        builder.warn(*span, format!("the tactics of `{id}` can leave it with no legal move"), Creature::ALWAYS_MOVE);
    }
}

impl Creature {
    pub const ALWAYS_MOVE: &'static str = "end them with `<rule use=\"basic\"/>` or `<rule use=\"nothing\"/>`";
}

impl Book {
    pub fn stats_of_creature(&self, state: &impl Env, creature: &Creature, level: u32) -> Result<Stats, Fault> {
        let (mut stats, level) = ([0.0; MOST_STATS], f64::from(level));
        for (index, (stat, own)) in self.stats.all.iter().zip(&creature.stats).enumerate() {
            let multiplier = creature.class.map_or(1.0, |class| self.classes[class as usize].multipliers[index]);
            let value = match own {
                Some(own) => own.of(state, &[level])?,
                None => stat.formula.of(state, &[level, multiplier, 0.0])?,
            };
            stats[index] = self.stats.fit(index, value);
        }
        Ok(stats)
    }
}
