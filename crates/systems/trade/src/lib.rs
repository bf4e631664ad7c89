//! The `trade` system: shops that buy and sell items for other items.
//!
//! `docs/rpg.md` states its rules.

mod loops;
mod play;
mod shop;

use std::sync::Arc;

use talewright_core::{
    Builder, Compile, Pursuit, Scope, Shape, SlotDef, System,
    rules::{Expr, Stmt},
};
use talewright_kit::{Story, Storytelling, stalls::Bazaar};

static SELLS: Shape = Shape::new("sells", &["item", "price"], &["stock", "if"]);
static BUYS: Shape = Shape::new("buys", &["item", "price"], &["if"]);
static SHOP: Shape = Shape::new("shop", &["id", "currency"], &["name", "was"]).with_children(&[&SELLS, &BUYS]);
static OPEN: Shape = Shape::new("shop", &["id"], &[]);

/// The activity of being at a shop.
const SHOPPING: &str = "shopping";

/// Shops.
#[derive(Clone, Copy, Debug)]
pub struct Trade;

impl System for Trade {
    fn name(&self) -> &'static str {
        "trade"
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![&SHOP]
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let (story, names) = (Story::declare(builder), builder.names(SHOP.name));
        let bazaar = Bazaar::declare(builder);
        let keys = ["none".to_owned()].into_iter().chain(names.ids().map(|id| format!("shop:{id}")));
        let keys = keys.chain(["stall".to_owned()]);
        let table = Arc::new(keys.map(|key| (Arc::new(key), ())).collect());
        let open = builder.slot(Scope::Character, SlotDef::named("shop", 0, &table));
        let stall = names.len() as u32 + 1;
        builder.define(bazaar.open, vec![Stmt::set(open, stall)]);
        builder.define(bazaar.close, vec![Stmt::when(Expr::is(open, stall), vec![Stmt::set(open, 0)])]);
        builder.pursuit(Pursuit { kind: SHOPPING, slot: open, rank: 1 });
        builder.effect(&OPEN, move |builder, record| {
            Some(vec![Stmt::set(open, builder.reference(record, "id", SHOP.name)? + 1)])
        });
        Box::new(move |builder| Box::new(shop::Market::compile(builder, story, open, bazaar)))
    }
}
