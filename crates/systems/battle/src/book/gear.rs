//! Equipment and the Forge's recipes. Each is also an item, with the same id.

use talewright_content::{Attribute, Field, Files, Record, Sources, decode, limits};
use talewright_core::Builder;
use talewright_world::{Items, Naming};

use super::{Growth, StatList, Stats, blocks, named, tactics};
use crate::shapes::{EQUIPMENT, ITEM_ATTRIBUTES, MEMBER, RECIPE};

pub(crate) struct Gear {
    pub naming: Naming,
    pub item: u32,
    /// The first place of its kind.
    pub slot: usize,
    pub bonus: Stats,
    /// Copies could not be told apart, so only a unique piece can be enchanted.
    pub is_unique: bool,
}

pub(crate) struct Recipe {
    pub naming: Naming,
    pub item: u32,
    pub cost: u32,
    /// The kinds of equipment that it works on, or none for all.
    pub slots: Vec<usize>,
    pub bonus: Stats,
}

fn item(record: &Record) -> Record {
    let mut item = Record { name: Field::new(Items::KIND, record.span()), ..record.clone() };
    item.attributes.retain(|attribute| ITEM_ATTRIBUTES.contains(&&*attribute.name.text));
    item.children.retain(|child| child.is("text"));
    item
}

/// The definitions that `equipment.txt` stands for, the item for each piece and recipe, and the default tactics.
pub(crate) fn imply(files: &Files, written: &[Record], sources: &mut Sources) -> Vec<Record> {
    let mut implied = Vec::from_iter(tactics::imply(written));
    let is_list = |path: &str| path.rsplit('/').next().is_some_and(|name| name.eq_ignore_ascii_case("equipment.txt"));
    for (path, bytes) in files.iter().filter(|(path, bytes)| is_list(path) && bytes.len() <= limits::TEXT_FILE_BYTES) {
        let file = sources.add(path, &decode(bytes));
        implied.extend(blocks::read(sources, file, written, files));
    }
    let id = |record: &Record| record.get("id").map(|id| id.text.clone());
    let mut items: std::collections::BTreeSet<String> =
        written.iter().filter(|record| record.is(Items::KIND)).filter_map(id).collect();
    let things = written.iter().chain(&implied).filter(|record| record.is(EQUIPMENT.name) || record.is(RECIPE.name));
    let mut new: Vec<Record> =
        things.filter(|record| id(record).is_some_and(|id| items.insert(id))).map(item).collect();
    let worn =
        written.iter().find(|record| record.is(MEMBER.name)).and_then(|first| first.get("wears")).map(Field::list);
    for (item, name) in worn
        .iter()
        .flatten()
        .filter_map(|name| Some((new.iter().position(|item| id(item).as_ref() == Some(&name.text))?, name)))
        .collect::<Vec<_>>()
    {
        if new[item].get("held").or(new[item].get("found")).is_none() {
            new[item]
                .attributes
                .push(Attribute { name: Field::new("held", name.span), value: Field::new("true", name.span) });
        }
    }
    [implied, new].concat()
}

pub(super) fn equipment(builder: &mut Builder<'_>, stats: &StatList, growth: &Growth, items: &Items) -> Vec<Gear> {
    let (all, ids) = (named(builder, &EQUIPMENT), builder.names(Items::KIND));
    let gear = |(record, naming): (&Record, Naming)| {
        if record.get("slot").is_none() {
            let help =
                format!("name one of {}: under its name in equipment.txt, or else as `slot`", growth.slots.join(", "));
            builder.error(record.span(), format!("`{}` has no slot", naming.name), help);
        }
        let (item, slot) = (ids.find(&naming.id), record.get("slot").and_then(|slot| growth.slot(builder, slot)));
        Gear {
            bonus: stats.numbers(builder, record, &EQUIPMENT, ITEM_ATTRIBUTES, 0.0),
            is_unique: item.is_some_and(|item| items.get(item).is_unique()),
            naming: item.map_or(naming, |item| items.get(item).naming.clone()),
            item: item.unwrap_or_default(),
            slot: slot.unwrap_or_default(),
        }
    };
    all.into_iter().map(gear).collect()
}

pub(super) fn recipes(builder: &mut Builder<'_>, stats: &StatList, growth: &Growth) -> Vec<Recipe> {
    let (all, ids) = (named(builder, &RECIPE), builder.names(Items::KIND));
    let recipe = |(record, naming): (&Record, Naming)| Recipe {
        item: ids.find(&naming.id).unwrap_or_default(),
        cost: builder.whole(record, "cost", 1..=1_000_000).unwrap_or(1),
        slots: record
            .get("slots")
            .map(Field::list)
            .unwrap_or_default()
            .iter()
            .filter_map(|slot| growth.slot(builder, slot))
            .collect(),
        bonus: stats.numbers(builder, record, &RECIPE, ITEM_ATTRIBUTES, 0.0),
        naming,
    };
    all.into_iter().map(recipe).collect()
}
