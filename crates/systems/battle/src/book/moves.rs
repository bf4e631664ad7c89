//! The things that a skill, a status or a phase can do in a battle.

use talewright_content::{Record, Span};
use talewright_core::{Builder, Phrase, rules::Expr};

use super::{StatList, amount, factor};
use crate::shapes::{CREATURE, STAT, STATUS};

/// Whom a move is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum On {
    Target,
    Itself,
    Allies,
    Enemies,
}

#[derive(Clone)]
pub(crate) enum Action {
    Hit {
        power: Expr,
        attack: usize,
        defence: usize,
        times: u32,
        drain: f64,
    },
    Harm(Expr),
    Restore {
        hp: Option<Expr>,
        tp: Option<Expr>,
    },
    Revive(Expr),
    Inflict {
        status: u32,
        rounds: Option<u32>,
    },
    /// With none listed, it cures whatever is harmful.
    Cure(Vec<u32>),
    Summon {
        creature: u32,
        rounds: Option<u32>,
    },
    Fall,
    Say(Phrase),
}

#[derive(Clone)]
pub(crate) struct Move {
    pub action: Action,
    pub on: On,
    pub when: Expr,
    pub chance: f64,
    pub span: Span,
}

fn hit(builder: &mut Builder<'_>, record: &Record, stats: &StatList) -> Option<Action> {
    let power = amount(builder, record.get("power")).unwrap_or(1.into());
    let attack = match record.get("with") {
        Some(field) => Some(builder.resolve(STAT.name, field)? as usize),
        None => stats.all.iter().position(|stat| stat.against.is_some()),
    };
    let Some((attack, defence)) = attack.and_then(|attack| Some((attack, stats.all.get(attack)?.against?))) else {
        let help = "give the attacking stat its defence, as in `<stat id=\"attack\" against=\"defence\"/>`";
        builder.error(
            record.get("with").map_or(record.span(), |with| with.span),
            "no stat defends against this hit",
            help,
        );
        return None;
    };
    let times = builder.whole(record, "times", 1..=20).unwrap_or(1);
    Some(Action::Hit { power, attack, defence, times, drain: factor(builder, record, "drain", 10.0).unwrap_or(0.0) })
}

fn action(builder: &mut Builder<'_>, record: &Record, stats: &StatList) -> Option<Action> {
    let (hp, rounds) = (amount(builder, record.get("hp")), builder.whole(record, "rounds", 1..=1_000));
    Some(match record.name.text.as_str() {
        "hit" => hit(builder, record, stats)?,
        "harm" => Action::Harm(hp?),
        "restore" if record.get("hp").or(record.get("tp")).is_none() => {
            builder.error(record.span(), "this restores nothing", "add `hp` or `tp`");
            return None;
        }
        "restore" => Action::Restore { hp, tp: amount(builder, record.get("tp")) },
        "revive" => Action::Revive(hp?),
        "inflict" => Action::Inflict { status: builder.reference(record, "status", STATUS.name)?, rounds },
        "cure" => Action::Cure(builder.references(record, "status", STATUS.name).unwrap_or_default()),
        "summon" => Action::Summon { creature: builder.reference(record, "id", CREATURE)?, rounds },
        "fall" => Action::Fall,
        "text" => Action::Say(builder.text(record)),
        _ => return None,
    })
}

/// The moves among an element's children. `usual` is whom one is done to if it does not say.
pub(super) fn read(builder: &mut Builder<'_>, parent: &Record, stats: &StatList, usual: On) -> Vec<Move> {
    const ON: [(&str, On); 5] = [
        ("target", On::Target),
        ("source", On::Target),
        ("self", On::Itself),
        ("allies", On::Allies),
        ("enemies", On::Enemies),
    ];
    let read = |record: &Record| {
        let (on, when) = (builder.keyword(record, "on", &ON), builder.condition(record, "if"));
        let (chance, action) = (builder.chance(record, "chance").unwrap_or(1.0), action(builder, record, stats)?);
        let usual = if matches!(action, Action::Summon { .. } | Action::Say(_)) { On::Itself } else { usual };
        Some(Move { action, on: on.unwrap_or(usual), when, chance, span: record.span() })
    };
    parent.children.iter().filter_map(read).collect()
}
