//! Skills, which are also what Fight, Guard and items do.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{Builder, Phrase, Strip, Timing, rules::Expr};
use talewright_world::{Items, Naming};

use super::{Action, Move, On, StatList, combat::timing, moves, named, strip};
use crate::shapes::SKILL;

/// Whom a skill is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Enemy,
    Enemies,
    /// An enemy at random, anew for each hit.
    Random,
    Ally,
    Allies,
    Itself,
    Fallen,
}

impl Aim {
    /// Whether its user picks one fighter.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Enemy | Self::Ally | Self::Fallen)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy | Self::Enemies | Self::Random)
    }
}

pub(crate) struct Skill {
    pub naming: Naming,
    pub tp: f64,
    /// One of these is spent on each use, and whoever has one can use the skill.
    pub item: Option<u32>,
    pub aim: Aim,
    pub timing: Option<Timing>,
    pub when: Expr,
    pub moves: Vec<Move>,
    pub about: Option<Phrase>,
    pub announcement: Option<Phrase>,
    pub animation: Option<Strip>,
    pub sound: Option<Arc<str>>,
}

impl Skill {
    pub fn hits(&self) -> bool {
        self.moves.iter().any(|one| matches!(one.action, Action::Hit { .. }))
    }

    pub fn heals(&self) -> bool {
        let heals = |one: &Move| matches!(one.action, Action::Restore { hp: Some(_), .. } | Action::Revive(_));
        !self.aim.is_hostile() && self.moves.iter().any(heals)
    }

    /// Whether it can be used outside a battle too.
    pub fn is_remedy(&self) -> bool {
        let is_gentle = |one: &Move| {
            matches!(one.action, Action::Restore { .. } | Action::Revive(_) | Action::Cure(_) | Action::Say(_))
        };
        matches!(self.aim, Aim::Ally | Aim::Allies | Aim::Itself)
            && self.when == Expr::TRUE
            && self.moves.iter().all(is_gentle)
            && self.moves.iter().any(|one| matches!(one.action, Action::Restore { .. }))
    }
}

pub(super) fn announcement(builder: &mut Builder<'_>, record: &Record) -> Option<Phrase> {
    record.children("announce").next().map(|text| builder.text(text))
}

pub(super) fn read(builder: &mut Builder<'_>, stats: &StatList, items: &Items) -> Vec<Skill> {
    const AIMS: [(&str, Aim); 7] = [
        ("enemy", Aim::Enemy),
        ("enemies", Aim::Enemies),
        ("random", Aim::Random),
        ("ally", Aim::Ally),
        ("allies", Aim::Allies),
        ("self", Aim::Itself),
        ("fallen", Aim::Fallen),
    ];
    let mut skills: Vec<Skill> = Vec::new();
    for (record, mut naming) in named(builder, &SKILL) {
        let item = builder.reference(record, "item", Items::KIND);
        if let Some((item, field)) = item.zip(record.get("item")) {
            if let Some(other) = skills.iter().find(|other| other.item == Some(item)) {
                builder.error(
                    field.span,
                    format!("this item is already the skill `{}`", other.naming.id),
                    "join the two",
                );
            }
            naming.name = builder.label(record, "name").unwrap_or_else(|| items.get(item).naming.name.clone());
        }
        if let Some(field) = record.get("tp").filter(|_| stats.tp.is_none()) {
            builder.error(
                field.span,
                "there is no stat `tp` to pay with",
                "define it, as in `<stat id=\"tp\" formula=\"15 + 5 * $level\"/>`",
            );
        }
        // Its description is shown outside battles too, so it has only the game's own words.
        let about =
            builder.using(&Arc::default(), |builder| record.children("about").next().map(|text| builder.text(text)));
        let moves = moves::read(builder, record, stats, On::Target);
        let kinds = || moves.iter().filter(|one| one.on == On::Target).map(|one| &one.action);
        let usual_aim = match kinds().next() {
            Some(Action::Revive(_)) => Aim::Fallen,
            Some(_) if kinds().all(|action| matches!(action, Action::Restore { .. } | Action::Cure(_))) => Aim::Ally,
            _ => Aim::Enemy,
        };
        skills.push(Skill {
            tp: builder.whole(record, "tp", 0..=1_000_000).unwrap_or(0).into(),
            aim: builder.keyword(record, "target", &AIMS).unwrap_or(usual_aim),
            timing: timing(builder, record.get("timing")),
            when: builder.condition(record, "if"),
            moves,
            announcement: announcement(builder, record),
            animation: strip(builder, record.get("animation"), None),
            sound: record.get("sound").and_then(|name| builder.sound(name)),
            naming,
            item,
            about,
        });
    }
    skills
}
