//! How items look and behave when they are used or dropped.

use std::sync::Arc;

use talewright_core::{
    Area, Builder, Phrase, Variants,
    rules::{Block, Expr, Stmt},
};
use talewright_world::Items;

use super::Nouns;

pub(super) struct Thing {
    pub texts: Variants<Phrase>,
    pub pictures: Variants<Arc<str>>,
    pub area: Option<Area>,
    /// Everywhere if `None`.
    pub usable: Option<Vec<u32>>,
    /// Whether using it here and now can trigger an event.
    pub is_ready: Expr,
    pub drop: Block,
    /// What using it does before any event is tried. Empty for all but food.
    pub eat: Block,
    /// What to say of a use that triggers no event.
    pub otherwise: Variants<Phrase>,
    pub nothing_happens: Phrase,
    /// Replaces `nothing_happens` when it has just been eaten.
    pub eaten: Option<Phrase>,
    /// Replaces it when no charge is left.
    pub spent: Variants<Phrase>,
}

pub(super) fn compile(builder: &mut Builder<'_>, nouns: &Nouns) -> Vec<Thing> {
    let items = &nouns.items;
    let records = builder.definitions(Items::KIND).into_iter().zip(0..);
    let things = records.map(|(record, item)| {
        let def = items.get(item);
        let mut drop = Vec::new();
        if def.is_droppable {
            drop = items.put_down(item);
            drop.push(Stmt::Say(builder.words("Dropped: {}.", vec![Expr::constant(&*def.naming.name)])));
        }
        let usable = builder.references(record, "usable", nouns.places.kind);
        if let Some(area) = record.get("area").filter(|_| record.get("found").is_none()) {
            builder.warn(
                area.span,
                "this item is found nowhere, so its `area` is never used",
                "add `found`, or remove `area`",
            );
        }
        Thing {
            texts: builder.texts(record, "text"),
            pictures: builder.pictures(record),
            area: builder.area(record),
            is_ready: Expr::all([nouns.places.at_any(usable.as_deref()), items.is_charged(item)]),
            usable,
            drop,
            eat: Vec::new(),
            otherwise: builder.texts(record, "otherwise"),
            nothing_happens: builder.words("Nothing happens.", Vec::new()),
            eaten: None,
            spent: Variants(vec![(
                items.is_charged(item).negated(),
                builder.words("It has no uses left.", Vec::new()),
            )]),
        }
    });
    things.collect()
}

impl Thing {
    /// For an item that no event names.
    pub(super) fn make_food_if_consumed(&mut self, builder: &mut Builder<'_>, nouns: &Nouns, item: u32) {
        let def = nouns.items.get(item);
        if def.is_consumed {
            self.eat = vec![Stmt::when(self.is_ready.clone(), nouns.items.spend(item))];
            self.eaten = Some(builder.words("Used: {}.", vec![Expr::constant(&*def.naming.name)]));
        }
    }
}
