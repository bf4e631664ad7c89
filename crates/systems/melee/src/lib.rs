//! The `melee` system: fights in real time, with gear, potions, loot, death and levels.
//!
//! `docs/melee.md` states its rules.

mod blows;
mod code;
pub mod duel;
mod gear;
mod lower;
mod play;
mod spoils;

use std::sync::Arc;

pub use play::Brawl;
use talewright_core::{
    Builder, Compile, Function, Scope, Shape, SlotDef, SlotId, System, Type,
    rules::{Binary, Expr, Stmt, Unary},
};
use talewright_kit::{Storytelling, wilds::Wilds};

static EARN: Shape = Shape::new("earn", &["xp"], &[]);

/// A player's part in it.
#[derive(Clone, Copy)]
struct Slots {
    xp: SlotId,
    /// The last level that they have been told of.
    told: SlotId,
    /// The ticks at which they can next strike, and start to mend.
    strikes_at: SlotId,
    mends_at: SlotId,
}

/// Real-time fights.
#[derive(Clone, Copy, Debug)]
pub struct Melee;

impl System for Melee {
    fn name(&self) -> &'static str {
        "melee"
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![&code::MELEE, &gear::ITEM]
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let (wilds, levels) = (Wilds::declare(builder), Arc::new(code::Levels::read(builder)));
        let mut slot = |def: SlotDef| builder.slot(Scope::Character, def);
        let slots = Slots {
            xp: slot(SlotDef::count("xp", 0, 1e9)),
            told: slot(SlotDef::count("level", levels.of(0), 1e3)),
            strikes_at: slot(SlotDef::count("strike", 0, 9e15).fleeting()),
            mends_at: slot(SlotDef::count("mending", 0, 9e15).fleeting()),
        };
        builder.effect(&EARN, move |builder, record| {
            let amount = builder.quantity(record, "xp")?.unary(Unary::Floor).binary(Binary::Max, 0);
            Some(vec![Stmt::Say(builder.words("You gain {} XP.", vec![amount.clone()])), Stmt::add(slots.xp, amount)])
        });
        builder.extend(wilds.story.fights.heal, vec![Stmt::set(wilds.wounds, 0)]);
        let reached =
            levels.thresholds[1..].iter().map(|&needed| Expr::Slot(slots.xp).binary(Binary::GreaterOrEqual, needed));
        let lack = Expr::Slot(wilds.wounds).binary(Binary::Divide, Expr::Slot(wilds.most_hp).binary(Binary::Max, 1));
        let facts = [
            ("your_level", Expr::Sum(reached.collect())),
            ("your_xp", slots.xp.into()),
            ("your_health", Expr::from(1).binary(Binary::Subtract, lack)),
        ];
        for (name, value) in facts {
            builder.function(name, Function::new(&[], Type::Number, move |_| value.clone()));
        }
        Box::new(move |builder| Box::new(Brawl::compile(builder, &wilds, levels, slots)))
    }
}
