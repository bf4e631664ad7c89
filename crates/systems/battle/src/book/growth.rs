//! Levels, classes and clubs, and the stats that come of them.

use std::ops::RangeInclusive;

use talewright_content::Field;
use talewright_core::{
    Builder,
    rules::{Env, Fault},
};
use talewright_world::Naming;

use super::{Book, Formula, MOST_STATS, StatList, Stats, named, only, stats::plain};
use crate::shapes::{CLASS, CLUB, COMBAT, SKILL};

/// The rules that a party's state is laid out by.
pub(crate) struct Growth {
    /// By level: the experience that it takes in all.
    pub thresholds: Vec<u32>,
    /// The kind of each place where something can be worn.
    pub slots: Vec<String>,
    /// By slot, as a menu names it.
    pub slot_labels: Vec<String>,
    pub party: usize,
    pub skills: usize,
    pub most_effort: u32,
}

pub(crate) struct Class {
    pub naming: Naming,
    pub multipliers: Stats,
    /// Each level and its skill, in order.
    pub learns: Vec<(u32, u32)>,
}

pub(crate) struct Club {
    pub skill: Option<u32>,
}

/// All that decides how one of the party fights.
#[derive(Clone, Debug, Default)]
pub(crate) struct Build {
    pub class: u32,
    pub level: u32,
    pub effort: [u32; MOST_STATS],
    /// What equipment adds.
    pub bonus: Stats,
    pub clubs: Vec<u32>,
    /// By place: the skill that has been chosen for it, if one has.
    pub chosen: Vec<Option<u32>>,
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().replace('_', " ")
}

impl Growth {
    pub fn read(builder: &mut Builder<'_>) -> Self {
        let (absent, found) = (Default::default(), only(builder, &COMBAT));
        if found.is_none() {
            let span = builder.settings.get("systems").map_or(builder.settings.span(), |systems| systems.span);
            let help = "copy battle.xml from a game that `talewright new DIR --template rpg` writes";
            builder.error(span, "the `battle` system needs a `<combat>`, with the game's formulas", help);
        }
        let combat = found.unwrap_or(&absent);
        let (formula, mut thresholds) = (Formula::read(builder, combat.get("xp"), &["level"], 0.0), vec![0]);
        let (levels, errors) = (builder.whole(combat, "levels", 1..=200).unwrap_or(20), builder.diagnostics.errors());
        for level in 1..=levels {
            let is_sound = builder.diagnostics.errors() == errors && formula.uses("level");
            let xp = is_sound.then(|| formula.fixed(builder, &[level.into()])).flatten();
            if xp.is_some_and(|xp| level > 1 && xp <= thresholds[level as usize - 1]) {
                let help = "it is the experience that a level takes in all, so it must rise with `$level`";
                builder.error(
                    formula.span,
                    format!("level {level} takes no more experience than the one before"),
                    help,
                );
            }
            thresholds.push(xp.unwrap_or(level - 1));
        }
        if let Some(field) = combat.get("xp").filter(|field| !field.text.contains("$level")) {
            builder.error(
                field.span,
                "this does not depend on the level",
                "write a formula such as `10 * $level * $level`",
            );
        }
        let mut slots: Vec<String> =
            combat.get("slots").map(Field::list).unwrap_or_default().into_iter().map(|slot| slot.text).collect();
        if let Some(field) = combat.get("slots").filter(|_| slots.len() > 12) {
            builder.error(field.span, "a member has at most 12 slots", "remove some");
            slots.truncate(12);
        }
        Self {
            party: builder.whole(combat, "party", 1..=6).unwrap_or(3) as usize,
            skills: builder.whole(combat, "skills", 1..=12).unwrap_or(4) as usize,
            most_effort: builder.whole(combat, "most_effort", 0..=1_000).unwrap_or(0),
            slot_labels: slots.iter().map(|slot| builder.shown(&capitalised(slot), combat.span())).collect(),
            thresholds,
            slots,
        }
    }

    pub fn levels(&self) -> RangeInclusive<u32> {
        0..=self.thresholds.len() as u32 - 1
    }

    pub fn level(&self, xp: u32) -> u32 {
        self.thresholds[1..].partition_point(|&needed| needed <= xp) as u32
    }

    /// The first place of the kind that a field names.
    pub fn slot(&self, builder: &mut Builder<'_>, field: &Field) -> Option<usize> {
        let found = self.slots.iter().position(|slot| plain(slot) == plain(&field.text));
        let message = format!("there is no slot `{}`", field.text);
        match found {
            None if self.slots.is_empty() => {
                builder.error(field.span, message, "list the slots, as in `<combat slots=\"weapon armour\">`")
            }
            None => builder.error(
                field.span,
                message,
                format!("name one of the `slots` of `<combat>`, or add it to them: {}", self.slots.join(", ")),
            ),
            Some(_) => {}
        }
        found
    }

    /// The places of the same kind as this one.
    pub fn like(&self, slot: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.slots.len()).filter(move |&other| self.slots[other] == self.slots[slot])
    }
}

pub(super) fn classes(builder: &mut Builder<'_>, stats: &StatList, growth: &Growth) -> Vec<Class> {
    let all = named(builder, &CLASS);
    let class = |(record, naming): (&talewright_content::Record, Naming)| {
        let lessons = record.children("learns");
        let mut learns: Vec<(u32, u32)> = lessons
            .filter_map(|lesson| {
                builder.whole(lesson, "level", growth.levels()).zip(builder.reference(lesson, "skill", SKILL.name))
            })
            .collect();
        learns.sort_by_key(|(level, _)| *level);
        Class { naming, multipliers: stats.numbers(builder, record, &CLASS, &[], 1.0), learns }
    };
    all.into_iter().map(class).collect()
}

pub(super) fn clubs(builder: &mut Builder<'_>) -> Vec<Club> {
    let all = builder.definitions(CLUB.name).into_iter();
    all.map(|record| Club { skill: builder.reference(record, "skill", SKILL.name) }).collect()
}

impl Book {
    /// Before any status.
    pub fn stats_of(&self, state: &impl Env, build: &Build) -> Result<Stats, Fault> {
        let (mut stats, class) = ([0.0; MOST_STATS], &self.classes[build.class as usize]);
        for (index, stat) in self.stats.all.iter().enumerate() {
            let given = [build.level.into(), class.multipliers[index], build.effort[index].into()];
            stats[index] = self.stats.fit(index, libm::floor(stat.formula.of(state, &given)?) + build.bonus[index]);
        }
        Ok(stats)
    }

    /// The effort points that have been earned, spent or not.
    pub fn points(&self, state: &impl Env, build: &Build) -> Result<u32, Fault> {
        Ok(self.combat.points.of(state, &[build.level.into(), build.clubs.len() as f64])? as u32)
    }

    pub fn known_skills(&self, build: &Build) -> Vec<u32> {
        let learnt = self.classes[build.class as usize].learns.iter().filter(|(level, _)| *level <= build.level);
        let taught = build.clubs.iter().filter_map(|&club| self.clubs[club as usize].skill);
        let mut known = Vec::new();
        for skill in learnt.map(|(_, skill)| *skill).chain(taught) {
            known.extend((!known.contains(&skill)).then_some(skill));
        }
        known
    }

    /// A place that has had no skill chosen for it takes the first that is known and has none.
    pub fn ready_skills(&self, build: &Build) -> Vec<u32> {
        let mut spare = self.known_skills(build);
        let mut claim = |skill: u32| spare.iter().position(|&known| known == skill).map(|at| spare.remove(at));
        let chosen: Vec<Option<u32>> =
            (0..self.growth.skills).map(|place| claim((*build.chosen.get(place)?)?)).collect();
        let mut spare = spare.into_iter();
        chosen.into_iter().filter_map(|skill| skill.or_else(|| spare.next())).collect()
    }
}
