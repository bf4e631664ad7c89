//! The stats that a game defines, and the attributes that are named after them.

use talewright_content::{Field, Record, parse_number};
use talewright_core::{Builder, Shape};
use talewright_world::Naming;

use super::{Formula, named};
use crate::shapes::{COMBAT, ENEMY, STAT, STATUS};

pub(crate) const MOST_STATS: usize = 12;
/// No stat, blow or reward is larger, so each is exact and fits every face.
pub(crate) const LARGEST: f64 = 1e9;

/// By stat.
pub(crate) type Stats = [f64; MOST_STATS];

pub(crate) struct Stat {
    pub naming: Naming,
    pub formula: Formula,
    /// For a stat that attacks: the one that defends.
    pub against: Option<usize>,
    pub takes_effort: bool,
}

pub(crate) struct StatList {
    pub all: Vec<Stat>,
    pub hp: usize,
    pub tp: Option<usize>,
}

/// The form in which `Magic Defense` and `magic_defence` are one name.
pub(crate) fn plain(name: &str) -> String {
    Naming::loose(name).replace("defense", "defence").replace("armor", "armour").replace('.', "")
}

impl StatList {
    pub(super) fn read(builder: &mut Builder<'_>) -> Self {
        const GIVEN: &[&str] = &["level", "multiplier", "effort"];
        let combat = builder.definitions(COMBAT.name).first().copied();
        let (usual, mut all) =
            (Formula::read(builder, combat.and_then(|combat| combat.get("stat")), GIVEN, 1.0), Vec::new());
        for (record, naming) in named(builder, &STAT) {
            if all.len() == MOST_STATS {
                builder.error(naming.span, "a game has at most 12 stats", "remove one");
                break;
            }
            if [ENEMY.optional, STATUS.optional, &["id", "slot", "cost"]].concat().contains(&&*naming.id) {
                builder.error(
                    naming.span,
                    format!("`{}` already means something as an attribute", naming.id),
                    "choose another id",
                );
            }
            let own = record.get("formula").map(|field| Formula::read(builder, Some(field), GIVEN, 1.0));
            let (formula, against) = (own.unwrap_or(usual.clone()), builder.reference(record, "against", STAT.name));
            let against = against.map(|stat| stat as usize).filter(|&stat| stat < MOST_STATS);
            all.push(Stat { takes_effort: formula.uses("effort"), naming, formula, against });
        }
        let find = |id: &str| all.iter().position(|stat| stat.naming.id == id);
        if let Some(combat) = combat.filter(|_| find("hp").is_none()) {
            builder.error(combat.span(), "there is no stat `hp`", "define it with `<stat id=\"hp\" name=\"Max HP\"/>`");
        }
        Self { hp: find("hp").unwrap_or_default(), tp: find("tp"), all }
    }

    /// Each attribute that is named after a stat. Any other that neither the shape nor `others` has is reported.
    pub fn attributes<'r>(
        &self,
        builder: &mut Builder<'_>,
        record: &'r Record,
        shape: &Shape,
        others: &[&'static str],
    ) -> Vec<(usize, &'r Field)> {
        let (fixed, mut found) = ([shape.required, shape.optional, others].concat(), Vec::<(usize, &Field)>::new());
        for attribute in record.attributes.iter().filter(|attribute| !fixed.contains(&&*attribute.name.text)) {
            let (name, wanted) = (&attribute.name, plain(&attribute.name.text));
            let is_meant = |Stat { naming, .. }: &Stat| {
                [&naming.id, &naming.name].into_iter().chain(&naming.aliases).any(|own| plain(own) == wanted)
            };
            match self.all.iter().position(is_meant) {
                Some(stat) if found.iter().any(|(other, _)| *other == stat) => {
                    builder.error(name.span, format!("`{}` is given twice", name.text), "remove one");
                }
                Some(stat) => found.extend((!attribute.value.text.is_empty()).then_some((stat, &attribute.value))),
                None => {
                    let known = self
                        .all
                        .iter()
                        .map(|stat| &*stat.naming.id)
                        .chain(fixed.iter().copied().filter(|name| *name != "id"));
                    let message = format!("`{}` is neither a stat nor an attribute of `<{}>`", name.text, shape.name);
                    builder.diagnostics.unknown(name.span, message, &name.text.to_lowercase().replace(' ', "_"), known);
                }
            }
        }
        found
    }

    /// As [`Self::attributes`], where each is a plain number. A stat that is left out has `usual`.
    pub fn numbers(
        &self,
        builder: &mut Builder<'_>,
        record: &Record,
        shape: &Shape,
        others: &[&'static str],
        usual: f64,
    ) -> Stats {
        // What multiplies cannot be negative.
        let (mut numbers, least) = ([usual; MOST_STATS], if usual == 0.0 { -LARGEST } else { 0.0 });
        for (stat, field) in self.attributes(builder, record, shape, others) {
            let digits: String = field.text.chars().filter(|c| !c.is_whitespace()).collect();
            // `+2` is no multiplier, and `1,000` is not 1.
            let is_plain = if usual == 0.0 {
                digits.split(',').skip(1).all(|part| part.len() != 3)
            } else {
                !digits.starts_with('+')
            };
            match parse_number(&digits.replace(['–', '—'], "-"))
                .filter(|number| is_plain && (least..=LARGEST).contains(number))
            {
                Some(number) => numbers[stat] = number,
                None => builder.error(
                    field.span,
                    format!("{} cannot be `{}`", self.all[stat].naming.name, field.text),
                    if usual == 0.0 {
                        "write what is added, such as `+30` or `-5`, with no commas"
                    } else {
                        "write a multiplier, such as `1.5`"
                    },
                ),
            }
        }
        numbers
    }

    /// Such as "Attack +30, Magic -5".
    pub fn describe(&self, changes: &Stats) -> String {
        let changed = self.all.iter().zip(changes).filter(|(_, change)| **change != 0.0);
        changed.map(|(stat, change)| format!("{} {change:+}", stat.naming.name)).collect::<Vec<_>>().join(", ")
    }

    /// A whole number. Only TP can be 0, so that no formula need fear it.
    #[inline]
    pub fn fit(&self, stat: usize, value: f64) -> f64 {
        libm::floor(value).clamp(if Some(stat) == self.tp { 0.0 } else { 1.0 }, LARGEST)
    }
}
