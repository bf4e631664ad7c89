//! What each creature fights with, and what killing it pays.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{
    Builder,
    rules::{Arm, Block, Expr, Gate, Stmt},
};
use talewright_kit::wilds::{CREATURE, Fauna};
use talewright_world::Items;

pub(crate) const SPREE: u32 = 100;

pub(crate) struct Loot {
    pub item: u32,
    /// The least and the most.
    pub count: [u32; 2],
    pub gate: Arc<Gate>,
}

pub(crate) struct Beast {
    /// ATK and DEF.
    pub stats: [u32; 2],
    pub xp: u32,
    pub loot: Vec<Loot>,
    /// Runs for each player who had a hand in it.
    pub slain: Block,
    /// What a kill comes to for a lone player who takes the least that its corpse can hold.
    pub summary: Block,
    /// The same for [`SPREE`] kills with no luck, so that a search can save up. Empty if a kill has effects of its own.
    pub spree: Block,
    /// Each part of a kill by itself. Empty if kills and drops of `summary` come to all that a player can get.
    pub parts: Vec<Block>,
}

fn loot(builder: &mut Builder<'_>, fauna: &Fauna, record: &Record) -> Option<Loot> {
    let (item, chance) =
        (builder.reference(record, "item", Items::KIND), builder.chance(record, "chance").unwrap_or(1.0));
    let written = record.get("count").map_or("1", |count| &count.text);
    let (least, most) = written.split_once("..").unwrap_or((written, written));
    let [least, most] =
        [least, most].map(|end| end.trim().parse::<u32>().ok().filter(|count| (1..=1_000_000).contains(count)));
    let count = least.zip(most).filter(|(least, most)| least <= most);
    if let Some(field) = record.get("count").filter(|_| count.is_none()) {
        builder.error(
            field.span,
            format!("`count` cannot be `{written}`"),
            "write a number from 1 to 1,000,000, or a range such as `2..6`",
        );
    }
    if let Some(field) = record.get("item").filter(|_| item.is_some_and(|item| !fauna.is_good(item))) {
        let help = "give the item `unique=\"false\"` and no `max`, or `<give>` it under `<slain>`";
        builder.error(field.span, "anyone can open a corpse, so it holds only items that have copies", help);
    }
    let gate = if chance < 1.0 { builder.gate(Expr::TRUE, "drop", chance) } else { Expr::TRUE.into() };
    (chance > 0.0).then_some(Loot { item: item?, count: count?.into(), gate: Arc::new(gate) })
}

/// By creature.
pub(crate) fn read(builder: &mut Builder<'_>, fauna: &Fauna, xp_slot: talewright_core::SlotId) -> Vec<Beast> {
    let story = &fauna.wilds.story;
    let records = builder.definitions(CREATURE.name);
    let beast = |record: &Record| {
        let [attack, defence, xp] =
            ["atk", "def", "xp"].map(|name| builder.whole(record, name, 0..=1_000_000_000).unwrap_or(0));
        let loot: Vec<Loot> = record.children("drop").filter_map(|drop| loot(builder, fauna, drop)).collect();
        let mut slain: Block = record.children("slain").flat_map(|slain| builder.effects(&slain.children)).collect();
        slain.extend([Stmt::Call(story.endings), Stmt::Call(story.arrivals)]);
        let given = loot.iter().map(|one| {
            let then = story.nouns.items.give(builder, one.item, one.count[0].into());
            Stmt::First(vec![Arm { gate: one.gate.clone(), then }])
        });
        let summary = given.chain([Stmt::add(xp_slot, xp)]).chain(slain.iter().cloned()).collect();
        let sure = loot.iter().filter(|one| one.gate.chance.is_none() && record.children("slain").next().is_none());
        let mut spree: Block =
            sure.flat_map(|one| story.nouns.items.give(builder, one.item, (SPREE * one.count[0]).into())).collect();
        if !spree.is_empty() {
            spree.extend([Stmt::add(xp_slot, SPREE.saturating_mul(xp))].into_iter().chain(slain.iter().cloned()));
        }
        let has_effects = record.children("slain").next().is_some();
        let can_differ = |&Loot { item, count: [least, most], .. }: &Loot| {
            has_effects && least < most || !story.nouns.items.get(item).is_droppable && (has_effects || most > 1)
        };
        let mut parts: Vec<Block> = Vec::new();
        if loot.iter().any(can_differ) {
            parts.extend(loot.iter().map(|one| story.nouns.items.give(builder, one.item, 1.into())));
            parts.push([&[Stmt::add(xp_slot, xp)], &slain[..]].concat());
        }
        Beast { stats: [attack, defence], xp, loot, slain, summary, spree, parts }
    };
    records.into_iter().map(beast).collect()
}
