//! What people are like, and what they can talk about.

use talewright_core::{Names, Shape, rules::Expr};

use super::{Leaning, Scribe};
use crate::{shapes, words::Pool};

pub(crate) const MOST_TRAITS: usize = 16;

/// The traits that the rules use, which come first in a person and in this order.
const RULING: [&str; 8] =
    ["loyalty", "fellowship", "wanderlust", "travel", "temper", "defiance", "leadership", "luxury"];
pub(crate) const LOYALTY: usize = 0;
pub(crate) const FELLOWSHIP: usize = 1;
pub(crate) const WANDERLUST: usize = 2;
pub(crate) const TRAVEL: usize = 3;
pub(crate) const TEMPER: usize = 4;
pub(crate) const DEFIANCE: usize = 5;
pub(crate) const LEADERSHIP: usize = 6;
pub(crate) const LUXURY: usize = 7;

pub(crate) struct Trait {
    pub id: String,
    pub name: String,
    pub appeal: Option<String>,
}

/// A culture, an interest, a leisure or an ambition.
pub(crate) struct Taste {
    pub name: String,
    pub leaning: Leaning,
    pub lines: Pool,
}

pub(crate) struct Lore {
    pub id: String,
    pub name: String,
    pub is_known: bool,
    pub lines: Pool,
}

pub(super) fn order_traits(names: &Names) -> Vec<usize> {
    let mut others = RULING.len()..;
    let position = |id| RULING.iter().position(|ruling| *ruling == id).or_else(|| others.next());
    names.ids().filter_map(position).map(|position| position.min(MOST_TRAITS - 1)).collect()
}

impl Scribe<'_, '_> {
    pub(super) fn traits(&mut self) -> Vec<Trait> {
        let mut count = 0;
        let traits = self.each(&shapes::TRAIT, |scribe, record, id| {
            count += 1;
            if count > MOST_TRAITS {
                scribe.builder.error(record.span(), "a society can have 16 traits", "remove this one");
            }
            Trait { id: id.to_owned(), name: scribe.name(record, id), appeal: scribe.builder.label(record, "appeal") }
        });
        for id in RULING.iter().filter(|id| traits.iter().all(|one| one.id != **id)) {
            let help = format!("add `<trait id=\"{id}\"/>`");
            self.builder.error(self.span, format!("the rules use the trait `{id}`, which this society lacks"), help);
        }
        if traits.iter().all(|one| one.appeal.is_none()) {
            let help = "give some traits an `appeal`, such as `appeal=\"Ask as a friend\"`";
            self.builder.error(self.span, "nobody in this society could be persuaded", help);
        }
        let mut ordered: Vec<_> = self.trait_order.iter().zip(traits).collect();
        ordered.sort_by_key(|(position, _)| **position);
        ordered.into_iter().map(|(_, one)| one).collect()
    }

    pub(super) fn voices(&mut self) -> Vec<Expr> {
        self.each(&shapes::VOICE, |scribe, record, _| scribe.lasting_condition(record).0)
    }

    pub(super) fn tastes(&mut self, shape: &Shape, least: usize) -> Vec<Taste> {
        self.require(shape, least);
        self.each(shape, |scribe, record, id| Taste {
            name: scribe.name(record, id),
            leaning: scribe.leaning(record),
            lines: scribe.pool(record, "line"),
        })
    }

    pub(super) fn lore(&mut self) -> Vec<Lore> {
        self.each(&shapes::LORE, |scribe, record, id| Lore {
            id: id.to_owned(),
            name: scribe.name(record, id),
            is_known: scribe.builder.flag(record, "known").unwrap_or_default(),
            lines: scribe.pool(record, "line"),
        })
    }
}
