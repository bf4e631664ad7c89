//! The Forge, where crystals enchant equipment.

use talewright_content::{Record, Span};
use talewright_core::{
    Builder, Pursuit, Reader, Scope, Shape, SlotDef, SlotId,
    rules::{Arm, Binary, Block, Expr, Stmt},
};
use talewright_kit::Story;
use talewright_world::Items;

use super::table;
use crate::{
    book::{Book, Formula, LARGEST, only},
    shapes::{EQUIPMENT, FORGE, RECIPE},
};

static OPEN: Shape = Shape::new("forge", &[], &[]);

/// What has been done to one piece.
struct Piece {
    count: SlotId,
    /// The crystals that it has cost, which is what is refunded even if the author has since changed the prices.
    paid: SlotId,
    /// Each holds one more than the position of a recipe.
    recipes: Vec<SlotId>,
    refund: Block,
}

pub(crate) struct Forge {
    pub name: String,
    pub span: Span,
    pub open: Option<SlotId>,
    pub crystal: u32,
    /// By recipe, and then by how many enchantments the piece has.
    costs: Vec<Vec<u32>>,
    pieces: Vec<Piece>,
}

impl Forge {
    pub const ACTIVITY: &'static str = "forging";

    pub fn declare(builder: &mut Builder<'_>) -> Self {
        let record = only(builder, &FORGE);
        let open = record.map(|_| builder.slot(Scope::Character, SlotDef::count("forge", 0, 1.0)));
        open.into_iter().for_each(|slot| builder.pursuit(Pursuit { kind: Self::ACTIVITY, slot, rank: 1 }));
        builder.effect(&OPEN, move |builder, record| {
            if open.is_none() {
                let help = "define it, as in `<forge crystal=\"crystal\" cost=\"$cost * pow(3, $enchantments)\"/>`";
                builder.error(record.span(), "this game has no forge", help);
            }
            Some(vec![Stmt::set(open?, 1)])
        });
        let name =
            record.and_then(|record| builder.label(record, "name")).unwrap_or_else(|| builder.own_words("Forge"));
        Self {
            name,
            span: record.map(Record::span).unwrap_or_default(),
            open,
            crystal: 0,
            costs: Vec::new(),
            pieces: Vec::new(),
        }
    }

    pub fn compile(mut self, builder: &mut Builder<'_>, book: &Book, story: &Story) -> Self {
        let Some(&record) = builder.definitions(FORGE.name).first() else { return self };
        let (items, most) = (&story.nouns.items, builder.whole(record, "most", 1..=10).unwrap_or(5));
        let formula = Formula::read(builder, record.get("cost"), &["cost", "enchantments"], 1.0);
        let Some(crystal) = builder.reference(record, "crystal", Items::KIND) else { return self };
        if let Some(field) = record.get("crystal").filter(|_| !items.get(crystal).is_unlimited()) {
            builder.error(
                field.span,
                "a forge's crystals must have copies without limit, so that any refund fits",
                "give it `unique=\"false\"` and no `max`",
            );
        }
        let mut costs = |cost: u32| {
            (0..most).map(|done| formula.fixed(builder, &[cost.into(), done.into()])).collect::<Option<Vec<u32>>>()
        };
        self.costs = book.recipes.iter().map_while(|recipe| costs(recipe.cost)).collect();
        let (recipes, names) = (table(builder, RECIPE.name, true), builder.names(EQUIPMENT.name));
        for id in names.ids() {
            let mut slot = |def| builder.slot(Scope::Character, def);
            let key = |part: &str| format!("equipment:{id}/{part}");
            let (count, paid) = (
                slot(SlotDef::count(key("enchantments"), 0, most.into())),
                slot(SlotDef::count(key("crystals"), 0, LARGEST)),
            );
            let recipes: Vec<SlotId> =
                (1..=most).map(|at| slot(SlotDef::named(key(&format!("enchantment-{at}")), 0, &recipes))).collect();
            let cleared = recipes.iter().chain([&count, &paid]).map(|slot| Stmt::set(*slot, 0));
            let refund = items.give(builder, crystal, paid.into()).into_iter().chain(cleared).collect();
            self.pieces.push(Piece { count, paid, recipes, refund });
        }
        Self { crystal, ..self }
    }

    pub fn enchantments(&self, now: &Reader<'_>, piece: u32) -> impl Iterator<Item = u32> {
        let slots = self.pieces.get(piece as usize).into_iter().flat_map(|piece| &piece.recipes);
        slots.filter_map(|slot| now.get(*slot).index().checked_sub(1))
    }

    /// `None` if the piece can take no more.
    pub fn cost(&self, now: &Reader<'_>, piece: u32, recipe: u32) -> Option<u32> {
        self.costs[recipe as usize].get(now.get(self.pieces[piece as usize].count).index() as usize).copied()
    }

    pub fn paid(&self, now: &Reader<'_>, piece: u32) -> u32 {
        now.get(self.pieces[piece as usize].paid).index()
    }

    pub fn suits(book: &Book, piece: u32, recipe: u32) -> bool {
        let (gear, slots) = (&book.gear[piece as usize], &book.recipes[recipe as usize].slots);
        gear.is_unique && (slots.is_empty() || slots.contains(&gear.slot))
    }

    /// Each thing that must hold, with what to say if it does not, and then the effects.
    pub fn enchanting(
        &self,
        book: &Book,
        items: &Items,
        [piece, recipe]: [u32; 2],
    ) -> (Vec<(Expr, &'static str)>, Block) {
        let (own, costs) = (&self.pieces[piece as usize], &self.costs[recipe as usize]);
        let affords = |(&cost, done): (&u32, u32)| {
            Expr::all([Expr::is(own.count, done), items.count(self.crystal).binary(Binary::GreaterOrEqual, cost)])
        };
        let needs = vec![
            (items.has(book.gear[piece as usize].item), "You do not have that."),
            (items.has(book.recipes[recipe as usize].item), "You have not found that recipe."),
            (Self::suits(book, piece, recipe).into(), "That recipe does not work on that."),
            (Expr::among(own.count, 0..costs.len() as u32), "It can take no more."),
            (Expr::any(costs.iter().zip(0..).map(affords)), "You have too few crystals."),
        ];
        let arm = |(&cost, done): (&u32, u32)| {
            let noted = [
                Stmt::set(own.recipes[done as usize], recipe + 1),
                Stmt::add(own.paid, cost),
                Stmt::set(own.count, done + 1),
            ];
            Arm::new(
                Expr::is(own.count, done),
                items.take(self.crystal, cost.into()).into_iter().chain(noted).collect(),
            )
        };
        (needs, vec![Stmt::First(costs.iter().zip(0..).map(arm).collect())])
    }

    pub fn leaving(&self) -> Block {
        self.open.map(|open| Stmt::set(open, 0)).into_iter().collect()
    }

    /// As [`Self::enchanting`].
    pub fn disenchanting(&self, book: &Book, items: &Items, piece: u32) -> (Vec<(Expr, &'static str)>, Block) {
        let own = &self.pieces[piece as usize];
        let needs = vec![
            (items.has(book.gear[piece as usize].item), "You do not have that."),
            (Expr::is(own.count, 0).negated(), "It has no enchantment."),
        ];
        (needs, own.refund.clone())
    }
}
