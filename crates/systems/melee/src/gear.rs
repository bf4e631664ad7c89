//! What items do for a fighter: the slots that they fill, what they add, and what they heal.

use std::sync::Arc;

use talewright_content::{Field, Record};
use talewright_core::{Builder, Reader, Scope, Shape, SlotDef, SlotId, rules::Block};
use talewright_world::{Items, Naming};

/// An item, which may also have [`ATTRIBUTES`].
pub(crate) static ITEM: Shape = Shape { is_open: true, is_richer: true, ..*Items::SHAPE };
const ATTRIBUTES: [&str; 4] = ["slot", "atk", "def", "heals"];

#[derive(Default)]
pub(crate) struct Piece {
    /// All those that it fills at once.
    pub slots: Vec<usize>,
    pub bonus: [i64; 2],
    pub heals: u32,
    pub spend: Block,
}

pub(crate) struct Gear {
    /// By item.
    pub pieces: Vec<Piece>,
    /// Each holds one more than the position of an item.
    pub slots: Vec<(String, SlotId)>,
}

impl Gear {
    pub fn read(builder: &mut Builder<'_>, melee: &Record, items: &Items) -> Self {
        let keys =
            ["nothing".to_owned()].into_iter().chain(items.all.iter().map(|item| format!("item:{}", item.naming.id)));
        let (table, mut slots) =
            (Arc::new(keys.map(|key| (Arc::new(key), ())).collect()), Vec::<(String, SlotId)>::new());
        for name in melee.get("slots").map(Field::list).unwrap_or_default() {
            if slots.len() == 12 || slots.iter().any(|(known, _)| *known == name.text) {
                builder.error(
                    name.span,
                    "a player has at most 12 slots, each with its own name",
                    "rename or remove this one",
                );
                continue;
            }
            let slot = builder.slot(Scope::Character, SlotDef::named(format!("worn/{}", name.text), 0, &table));
            slots.push((name.text, slot));
        }
        let records = builder.definitions(Items::KIND);
        let piece = |(record, item): (&Record, u32)| {
            let known = || ITEM.required.iter().chain(ITEM.optional).chain(&ATTRIBUTES).copied();
            for name in
                record.attributes.iter().map(|found| &found.name).filter(|name| known().all(|known| known != name.text))
            {
                builder.diagnostics.unknown(
                    name.span,
                    format!("`<item>` has no attribute `{}`", name.text),
                    &name.text,
                    known(),
                );
            }
            let place = |word: &Field| {
                let found = slots.iter().position(|(name, _)| Naming::loose(name) == Naming::loose(&word.text));
                if found.is_none() {
                    let message = format!("`<melee>` has no `{}` among its `slots`", word.text);
                    builder.diagnostics.unknown(word.span, message, &word.text, slots.iter().map(|(name, _)| &**name));
                }
                found
            };
            let filled: Vec<usize> =
                record.get("slot").map(Field::list).unwrap_or_default().iter().filter_map(place).collect();
            if let Some(field) = record.get("atk").or(record.get("def")).filter(|_| record.get("slot").is_none()) {
                builder.error(field.span, "this adds nothing unless the item can be worn", "give the item a `slot`");
            }
            Piece {
                slots: filled,
                bonus: ["atk", "def"].map(|name| builder.number(record, name).unwrap_or(0.0).clamp(-1e9, 1e9) as i64),
                heals: builder.whole(record, "heals", 1..=1_000_000_000).unwrap_or(0),
                spend: items.take(item, 1.into()),
            }
        };
        Self { pieces: records.into_iter().zip(0..).map(piece).collect(), slots }
    }

    /// A piece stays in the inventory while it is worn, so one that is sold or dropped comes off by itself.
    #[inline]
    pub fn worn(&self, now: &Reader<'_>, items: &Items, slot: usize) -> Option<u32> {
        now.get(self.slots[slot].1)
            .index()
            .checked_sub(1)
            .filter(|&item| items.held_now(now, item) > 0 && self.pieces[item as usize].slots.contains(&slot))
    }

    /// Each once, however many slots it fills.
    pub fn all_worn(&self, now: &Reader<'_>, items: &Items) -> impl Iterator<Item = u32> {
        (0..self.slots.len())
            .filter_map(|slot| self.worn(now, items, slot).filter(|&item| self.pieces[item as usize].slots[0] == slot))
    }

    /// ATK and DEF, with these pieces added.
    pub fn with(&self, bare: [u32; 2], worn: impl Iterator<Item = u32>) -> [u32; 2] {
        let add = |sum: [i64; 2], item: u32| [0, 1].map(|stat| sum[stat] + self.pieces[item as usize].bonus[stat]);
        worn.fold(bare.map(i64::from), add).map(|sum| sum.clamp(0, 1_000_000_000) as u32)
    }
}
