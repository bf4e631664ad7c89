//! Statuses: what each changes while it lasts, and what it sets off.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{Builder, Phrase, rules::Expr};
use talewright_world::Naming;

use super::{Action, Move, On, StatList, Stats, amount, factor, moves, named, skills::announcement};
use crate::shapes::{STATUS, TRIGGERS};

/// What happens when someone who has a status is given it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stacking {
    Refresh,
    Extend,
    Stack,
    Keep,
}

/// In the order of [`TRIGGERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Start,
    Round,
    Hit,
    End,
}

pub(crate) struct Status {
    pub naming: Naming,
    pub icon: Option<Arc<str>>,
    pub is_harmful: bool,
    pub rounds: Option<u32>,
    pub stacking: Stacking,
    pub most: u32,
    /// These three count once for each stack.
    pub multipliers: Stats,
    pub taken: f64,
    pub critical: f64,
    pub shield: Option<Expr>,
    pub taunts: bool,
    pub redirects: bool,
    pub reflects: f64,
    pub skips: bool,
    /// Whether a hit ends it.
    pub is_fragile: bool,
    pub announcement: Option<Phrase>,
    triggers: [Vec<Move>; 4],
}

impl Status {
    pub fn moves(&self, when: When) -> &[Move] {
        &self.triggers[when as usize]
    }
}

fn status(builder: &mut Builder<'_>, record: &Record, naming: Naming, stats: &StatList) -> Status {
    use Stacking::{Extend, Keep, Refresh, Stack};
    let ways = [("refresh", Refresh), ("extend", Extend), ("stack", Stack), ("keep", Keep)];
    let stacking = builder.keyword(record, "stacking", &ways).unwrap_or(Refresh);
    if let Some(field) = record.get("most").filter(|_| stacking != Stack) {
        builder.error(field.span, "`most` counts stacks, and this status has none", "add `stacking=\"stack\"`");
    }
    let [is_harmful, taunts, redirects, skips, is_fragile] =
        ["harmful", "taunts", "redirects", "skips", "fragile"].map(|name| builder.flag(record, name) == Some(true));
    Status {
        icon: record.get("icon").and_then(|icon| builder.picture_named(icon)),
        rounds: builder.whole(record, "rounds", 1..=1_000),
        most: builder.whole(record, "most", 1..=99).unwrap_or(99),
        multipliers: stats.numbers(builder, record, &STATUS, &[], 1.0),
        taken: factor(builder, record, "taken", 100.0).unwrap_or(1.0),
        critical: builder.chance(record, "critical").unwrap_or(0.0),
        shield: amount(builder, record.get("shield")),
        reflects: factor(builder, record, "reflects", 1.0).unwrap_or(0.0),
        announcement: announcement(builder, record),
        triggers: [0, 1, 2, 3].map(|when| {
            record
                .children(TRIGGERS[when].name)
                .flat_map(|trigger| moves::read(builder, trigger, stats, On::Itself))
                .collect()
        }),
        naming,
        is_harmful,
        stacking,
        taunts,
        redirects,
        skips,
        is_fragile,
    }
}

/// Reports each status that, in starting or in ending, comes round to inflicting itself whatever happens.
fn refuse_loops(builder: &mut Builder<'_>, statuses: &[Status]) {
    let inflicted = |status: &Status, when| -> Vec<(usize, talewright_content::Span)> {
        let sure = status.moves(when).iter().filter(|one| one.when == Expr::TRUE);
        sure.filter_map(|one| {
            if let Action::Inflict { status, .. } = one.action { Some((status as usize, one.span)) } else { None }
        })
        .collect()
    };
    for (origin, status) in statuses.iter().enumerate() {
        let mut open = inflicted(status, When::Start);
        open.extend(inflicted(status, When::End).into_iter().filter(|(next, _)| *next == origin));
        let mut seen = std::collections::BTreeSet::new();
        while let Some((next, span)) = open.pop() {
            if next == origin {
                let help = "remove this, or give it an `if` that ends the chain";
                builder.error(span, format!("the status `{}` triggers itself here", status.naming.id), help);
                break;
            }
            open.extend(if seen.insert(next) { inflicted(&statuses[next], When::Start) } else { Vec::new() });
        }
    }
}

pub(super) fn read(builder: &mut Builder<'_>, stats: &StatList) -> Vec<Status> {
    let all = named(builder, &STATUS).into_iter();
    let statuses: Vec<Status> = all.map(|(record, naming)| status(builder, record, naming, stats)).collect();
    refuse_loops(builder, &statuses);
    statuses
}
