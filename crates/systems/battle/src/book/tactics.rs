//! The ordered rules by which a creature picks its move.

use std::sync::Arc;

use talewright_content::{Field, Record, Span};
use talewright_core::{Builder, rules::Expr};

use super::amount;
use crate::shapes::{CREATURE, ENEMY, SKILL, SUMMON, TACTICS};

/// The id of the tactics that end every creature's rules, unless it names others.
const DEFAULT: &str = "default";
/// A fighter remembers in one word which of its rules it has used.
const MOST_RULES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Skill(u32),
    /// One of its own skills that heals, or one that does not.
    Healing,
    Special,
    Basic,
    Nothing,
}

#[derive(Clone)]
pub(crate) struct Rule {
    pub pick: Pick,
    pub when: Expr,
    pub chance: f64,
    /// The target for which this is highest is chosen. Without it, any is.
    pub prefer: Option<Expr>,
    pub is_once: bool,
}

/// The default tactics, for a game that does not write its own.
pub(super) fn imply(written: &[Record]) -> Option<Record> {
    let is_default = |record: &Record| record.is(TACTICS.name) && record.get("id").is_some_and(|id| id.text == DEFAULT);
    let implied = |name, attributes: &[(&str, &str)]| {
        Record::implied(
            name,
            Span::default(),
            attributes.iter().map(|(name, text)| (*name, Field::new(*text, Span::default()))),
        )
    };
    let children = vec![
        implied("rule", &[("use", "healing"), ("if", "health(target) < 0.5"), ("prefer", "-health(target)")]),
        implied("rule", &[("use", "special"), ("chance", "30%")]),
        implied("rule", &[("use", "basic")]),
    ];
    (!written.iter().any(is_default)).then(|| Record { children, ..implied(TACTICS.name, &[("id", DEFAULT)]) })
}

fn rule(builder: &mut Builder<'_>, record: &Record) -> Option<Rule> {
    let (when, chance) = (builder.condition(record, "if"), builder.chance(record, "chance").unwrap_or(1.0));
    let (prefer, is_once) = (amount(builder, record.get("prefer")), builder.flag(record, "once") == Some(true));
    let field = record.get("use")?;
    let pick = match field.text.as_str() {
        "healing" => Pick::Healing,
        "special" => Pick::Special,
        "basic" => Pick::Basic,
        "nothing" => Pick::Nothing,
        _ => Pick::Skill(builder.resolve(SKILL.name, field)?),
    };
    Some(Rule { pick, when, chance, prefer, is_once })
}

/// By creature: its own rules, and then those that they extend.
pub(super) fn read(builder: &mut Builder<'_>) -> Vec<Arc<[Rule]>> {
    let records = [ENEMY.name, SUMMON.name, TACTICS.name].map(|kind| builder.definitions(kind)).concat();
    let (creatures, tactics) = (builder.names(CREATURE), builder.names(TACTICS.name));
    let own: Vec<Vec<Rule>> =
        records.iter().map(|record| record.children("rule").filter_map(|one| rule(builder, one)).collect()).collect();
    for written in records.iter().map(|record| Vec::from_iter(record.children("rule"))) {
        let is_sure = |rule: &&&Record| {
            rule.attributes
                .iter()
                .all(|found| found.name.text == "prefer" || ["basic", "nothing"].contains(&&*found.value.text))
        };
        if let Some(hidden) = written.iter().skip_while(|rule| !is_sure(rule)).nth(1) {
            builder.warn(
                hidden.span(),
                "this rule is never used, because the one before always is",
                "the first that holds wins; reorder them",
            );
        }
    }
    let mut parent = |index: usize| {
        let named = |id: &str| tactics.find(id).map(|found| creatures.len() + found as usize);
        match records[index].get("tactics").or(records[index].get("extends").filter(|_| index >= creatures.len())) {
            Some(field) => named(&field.text)
                .or(creatures.find(&field.text).map(|found| found as usize))
                .or_else(|| builder.resolve(TACTICS.name, field).and(None)),
            None if index >= creatures.len() => None,
            None => match records[index].get("extends") {
                Some(field) => creatures.find(&field.text).map(|found| found as usize),
                None => named(DEFAULT),
            },
        }
    };
    let parents: Vec<Option<usize>> = (0..records.len()).map(&mut parent).collect();
    let mut chain = |first: usize| {
        let line: Vec<usize> =
            std::iter::successors(Some(first), |&index| parents[index]).take(MOST_RULES + 1).collect();
        let mut rules: Vec<Rule> =
            line.iter().flat_map(|&index| own[index].iter().cloned()).take(MOST_RULES + 1).collect();
        if line[1..].contains(&first) {
            builder.error(
                records[first].span(),
                "these tactics extend themselves",
                "remove one `extends` or `tactics` from the ring",
            );
        } else if line.len() > MOST_RULES {
            let message = "these tactics are in a line of more than the limit of 64, or lead to a ring";
            builder.error(records[first].span(), message, "remove an `extends`");
        } else if rules.len() > MOST_RULES {
            builder.error(records[first].span(), "these tactics have more than the limit of 64 rules", "remove some");
        }
        rules.truncate(MOST_RULES);
        rules.into()
    };
    let mut all: Vec<Arc<[Rule]>> = (0..records.len()).map(&mut chain).collect();
    all.truncate(creatures.len());
    all
}
