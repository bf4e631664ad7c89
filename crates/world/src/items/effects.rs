//! The effects and functions through which a game's rules handle items.

use std::sync::Arc;

use talewright_content::{Problem, Record};
use talewright_core::{
    Argument, Builder, Function, Parameter, Shape, Type,
    rules::{Block, Expr, Stmt, Unary},
};

use super::Items;

static GIVE: Shape = Shape::new("give", &["item"], &["count"]);
static TAKE: Shape = Shape::new("take", &["item"], &["count"]);
static PLACE: Shape = Shape::new("place", &["item", "at"], &["count"]);
static RECHARGE: Shape = Shape::new("recharge", &["item"], &["to"]);

const ITEM: Parameter = Parameter::Name(Items::KIND);
const NO_CHARGES: &str = "give the item `charges=\"3\"`, or however many it holds";

pub(super) fn declare(builder: &mut Builder<'_>, items: &Arc<Items>) {
    type Effect = fn(&Items, &mut Builder<'_>, &Record) -> Option<Block>;
    for (shape, expand) in [(&GIVE, give as Effect), (&TAKE, take), (&PLACE, place), (&RECHARGE, recharge)] {
        let items = items.clone();
        builder.effect(shape, move |builder, record| expand(&items, builder, record));
    }

    let mut function = |name, parameters: &[Parameter], result, expand: fn(&Items, u32, &[Argument]) -> Expr| {
        let items = items.clone();
        builder.function(
            name,
            Function::new(parameters, result, move |given| expand(&items, given[0].index() as u32, given)),
        );
    };
    function("has", &[ITEM], Type::Bool, |items, item, _| items.has(item));
    function("count", &[ITEM], Type::Number, |items, item, _| items.count(item));
    let place = Parameter::Name(items.places.kind);
    function("lies", &[ITEM, place], Type::Bool, |items, item, given| items.lies_at(item, given[1].index() as u32));

    let items = items.clone();
    let charges = move |given: &[Argument], span| match items.all[given[0].index()].charges {
        Some((slot, _)) => Ok(Expr::Slot(slot)),
        None => Err(Problem::error(span, "this item has no charges").help(NO_CHARGES)),
    };
    builder.function("charges", Function::checked(&[ITEM], Type::Number, charges));
}

/// The item that an effect names, and how many of it.
fn subject(items: &Items, builder: &mut Builder<'_>, record: &Record) -> Option<(u32, Expr)> {
    let count = builder.value(record, "count", Type::Number).unwrap_or(1.into());
    let item = builder.reference(record, "item", Items::KIND)?;
    if let Some(field) = record.get("count").filter(|_| items.get(item).is_unique() && count != 1.into()) {
        builder.error(
            field.span,
            "there is only one of this item",
            "remove `count`, or give the item `unique=\"false\"`",
        );
    }
    Some((item, count))
}

fn give(items: &Items, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    subject(items, builder, record).map(|(item, count)| items.give(builder, item, count))
}

fn take(items: &Items, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    subject(items, builder, record).map(|(item, count)| items.take(item, count))
}

fn place(items: &Items, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let place = builder.reference(record, "at", items.places.kind);
    subject(items, builder, record).zip(place).map(|((item, count), place)| items.place(item, place, count))
}

fn recharge(items: &Items, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let to = builder.value(record, "to", Type::Number);
    let Some((slot, full)) = items.get(builder.reference(record, "item", Items::KIND)?).charges else {
        builder.error(record.span(), "this item has no charges", NO_CHARGES);
        return None;
    };
    Some(vec![Stmt::Set(slot, to.map_or(full.into(), |to| to.unary(Unary::Floor)))])
}
