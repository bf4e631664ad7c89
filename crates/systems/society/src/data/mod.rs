//! What a game says that its society is made of.

mod character;
mod land;
mod objectives;
mod plots;
mod steps;
mod trial;
mod work;

use std::sync::Arc;

pub(crate) use character::*;
pub(crate) use land::*;
pub(crate) use objectives::*;
pub(crate) use plots::*;
pub(crate) use steps::*;
use talewright_content::{Field, Record, Span};
use talewright_core::{Builder, Map, Shape, Vocabulary};
use talewright_kit::Story;
pub(crate) use trial::try_out;
pub(crate) use work::*;

use crate::{
    shapes,
    words::{self, Phrases, Pool},
};

pub(crate) struct Canon {
    pub setting: Setting,
    pub dimensions: Vec<Dimension>,
    pub landscapes: Vec<Landscape>,
    pub names: NameLists,
    /// Those of men, and those of women.
    pub guises: [Vec<Guise>; 2],
    pub goods: Vec<Good>,
    pub jobs: Vec<Job>,
    pub trades: Vec<Trade>,
    pub foci: Vec<Focus>,
    pub traits: Vec<Trait>,
    pub voices: Vec<talewright_core::rules::Expr>,
    pub cultures: Vec<Taste>,
    /// Interests, leisures and ambitions.
    pub pursuits: [Vec<Taste>; 3],
    pub lore: Vec<Lore>,
    pub lines: Map<String, Pool>,
    pub phrases: Phrases,
    pub parts: Map<String, Vec<Step>>,
    pub plots: Map<String, Plot>,
    pub objectives: Map<String, Objective>,
}

/// Reads the definitions, and reports what no province could be made from.
pub(crate) struct Scribe<'s, 'b> {
    pub builder: &'s mut Builder<'b>,
    pub story: &'s Story,
    pub vocabulary: Arc<Vocabulary>,
    /// By a trait's position among the definitions, its position in a person.
    pub trait_order: Vec<usize>,
    /// Of the `<society>`, where whatever is missing altogether is reported.
    pub span: Span,
    /// The positions of the `<lines>` that some line says.
    pub said: std::collections::BTreeSet<usize>,
}

impl Canon {
    pub fn read(builder: &mut Builder<'_>, story: &Story, society: &Record) -> Self {
        let trait_order = order_traits(&builder.names(shapes::TRAIT.name));
        let vocabulary = Arc::new(words::vocabulary(&trait_order));
        let scribe =
            &mut Scribe { builder, story, vocabulary, trait_order, span: society.span(), said: Default::default() };
        let (setting, goods, jobs) = (scribe.setting(society), scribe.goods(), scribe.jobs());
        let (trades, parts) = (scribe.trades(&jobs), scribe.parts(&goods));
        let canon = Self {
            dimensions: scribe.dimensions(),
            landscapes: scribe.landscapes(),
            names: scribe.name_lists(),
            guises: scribe.guises(),
            foci: scribe.foci(&trades, setting.guilds[1]),
            traits: scribe.traits(),
            voices: scribe.voices(),
            cultures: scribe.tastes(&shapes::CULTURE, 2),
            pursuits: [&shapes::INTEREST, &shapes::LEISURE, &shapes::AMBITION].map(|shape| scribe.tastes(shape, 1)),
            lore: scribe.lore(),
            lines: scribe.lines(),
            phrases: scribe.phrases(),
            plots: scribe.plots(&goods, &parts),
            objectives: scribe.objectives(),
            setting,
            goods,
            jobs,
            trades,
            parts,
        };
        scribe.account_for_goods(&canon);
        scribe.account_for_lines();
        canon
    }

    pub fn good(&self, id: &str) -> Option<usize> {
        self.goods.iter().position(|good| good.id == id)
    }
}

impl Scribe<'_, '_> {
    /// Reads each definition of a kind that has ids.
    pub fn each<T>(&mut self, shape: &Shape, mut read: impl FnMut(&mut Self, &Record, &str) -> T) -> Vec<T> {
        let (records, names) = (self.builder.definitions(shape.name), self.builder.names(shape.name));
        records.into_iter().zip(names.ids()).map(|(record, id)| read(self, record, id)).collect()
    }

    fn require(&mut self, shape: &Shape, least: usize) {
        let (found, name) = (self.builder.definitions(shape.name).len(), shape.name);
        if found < least {
            let message = format!("a society needs at least {least} `<{name}>`, and this has {found}");
            self.builder.error(self.span, message, format!("add a `<{name}>`, as docs/society-data.md shows"));
        }
    }

    fn name(&self, record: &Record, id: &str) -> String {
        self.builder.name(record, "name", id)
    }

    fn score(&mut self, record: &Record, name: &str, usual: u32) -> i32 {
        self.builder.whole(record, name, 0..=100).unwrap_or(usual) as i32
    }

    fn one(&mut self, record: &Record, name: &str, shape: &Shape) -> Option<usize> {
        self.builder.reference(record, name, shape.name).map(|index| index as usize)
    }

    /// In the order in which they are written, and as often.
    fn several(&mut self, record: &Record, name: &str, shape: &Shape) -> Vec<usize> {
        let ids = record.get(name).map(Field::list).unwrap_or_default();
        ids.iter().filter_map(|id| self.builder.resolve(shape.name, id)).map(|index| index as usize).collect()
    }

    fn trait_at(&mut self, record: &Record, name: &str) -> Option<usize> {
        self.one(record, name, &shapes::TRAIT).map(|index| self.trait_order[index])
    }

    fn picture(&mut self, record: &Record, name: &str) -> Arc<str> {
        self.builder.picture(record, name).unwrap_or_default()
    }

    fn colour(&mut self, record: &Record) -> String {
        let Some(field) = record.get("colour") else { return String::new() };
        let digits = field.text.strip_prefix('#').unwrap_or_default();
        if digits.len() != 6 || !digits.chars().all(|digit| digit.is_ascii_hexdigit()) {
            self.builder.error(field.span, format!("`{}` is not a colour", field.text), "write it like `#9dbb6b`");
        }
        field.text.to_lowercase()
    }

    /// Names that are split by commas, each once.
    fn list_of_names(&mut self, field: Option<&Field>, span: Span, least: usize) -> Vec<String> {
        let mut seen = std::collections::BTreeSet::new();
        let words = |name: &str| {
            let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
            Vec::from_iter(words).join(" ")
        };
        let names = field.into_iter().flat_map(|field| field.text.split(',')).map(words);
        let names: Vec<String> = names.filter(|name| !name.is_empty() && seen.insert(name.clone())).collect();
        if names.len() < least {
            let message = format!("this list is too short: it has {} different names, and needs {least}", names.len());
            self.builder.error(span, message, "add names, with commas between them");
        }
        names
    }

    /// Reports an attribute that means nothing for this kind of element.
    fn allow_only(&mut self, record: &Record, kind: &str, allowed: &[&[&str]]) {
        let allowed = allowed.concat();
        for attribute in record.attributes.iter().filter(|found| !allowed.contains(&&*found.name.text)) {
            let message = format!("a `{kind}` {} has no use for `{}`", record.name.text, attribute.name.text);
            self.builder.error(attribute.name.span, message, format!("it can have `{}`", allowed.join("`, `")));
        }
    }

    fn insist<'r>(&mut self, record: &'r Record, name: &str) -> Option<&'r Field> {
        if record.get(name).is_none() {
            let message = format!("this `<{}>` needs `{name}`", record.name.text);
            self.builder.error(record.span(), message, format!("add `{name}=\"…\"`"));
        }
        record.get(name)
    }
}
