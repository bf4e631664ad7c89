//! The `herding` system: an animal that follows its owner from map to map, and grows on what it grazes.
//!
//! `docs/herding.md` states its rules.

mod market;
mod pasture;

use std::sync::Arc;

use talewright_core::{
    Argument, Builder, Compile, Function, Parameter, Scope, Shape, SlotDef, SlotId, System, Type,
    rules::{Block, Expr, Stmt},
};
use talewright_kit::{
    Storytelling,
    wilds::{CREATURE, FOOD, Wilds},
};

/// A player's animal, which goes where they do.
#[derive(Clone, Copy)]
struct Slots {
    /// One more than the position of its creature.
    kind: SlotId,
    weight: SlotId,
    wounds: SlotId,
    /// One more than the position of its body in this zone.
    body: SlotId,
}

impl Slots {
    fn parting(self) -> Block {
        [self.kind, self.weight, self.wounds].map(|slot| Stmt::set(slot, 0)).into()
    }

    fn has_any(self) -> Expr {
        Expr::is(self.kind, 0).negated()
    }
}

/// By creature: its weight when it is adopted, and the most that it can come to.
fn weights(builder: &mut Builder<'_>) -> Vec<[u32; 2]> {
    let records = builder.definitions(CREATURE.name);
    let weight = |record| {
        let most = builder.whole(record, "max_weight", 1..=1_000).unwrap_or(100);
        [builder.whole(record, "weight", 0..=most).unwrap_or(0), most]
    };
    records.into_iter().map(weight).collect()
}

/// Animals.
#[derive(Clone, Copy, Debug)]
pub struct Herding;

impl System for Herding {
    fn name(&self) -> &'static str {
        "herding"
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![&FOOD]
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let (wilds, names, weights) =
            (Wilds::declare(builder), builder.names(CREATURE.name), Arc::new(weights(builder)));
        let keys = ["none".to_owned()].into_iter().chain(names.ids().map(|id| format!("creature:{id}")));
        let (table, heaviest) =
            (Arc::new(keys.map(|key| (Arc::new(key), ())).collect()), weights.iter().map(|weight| weight[1]).max());
        let mut slot = |def: SlotDef| builder.slot(Scope::Character, def);
        let slots = Slots {
            kind: slot(SlotDef::named("animal", 0, &table)),
            weight: slot(SlotDef::count("animal/weight", 0, heaviest.unwrap_or(0).into())),
            wounds: slot(SlotDef::count("animal/wounds", 0, 1e9).fleeting()),
            body: slot(SlotDef::count("animal/body", 0, 1e9).fleeting()),
        };
        let owns = move |given: &[Argument]| Expr::is(slots.kind, given[0].index() as u32 + 1);
        builder.function("owns", Function::new(&[Parameter::Name(CREATURE.name)], Type::Bool, owns));
        builder.function("weight", Function::new(&[], Type::Number, move |_| slots.weight.into()));
        market::declare(builder, &wilds, slots, &weights);
        Box::new(move |builder| Box::new(pasture::Pasture::compile(builder, &wilds, slots, &weights)))
    }
}
