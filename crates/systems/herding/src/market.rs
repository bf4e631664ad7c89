//! The effects by which an animal is got and parted with, and the check that the two make no money from nothing.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use talewright_content::{Record, Span};
use talewright_core::{
    Builder, Shape, SlotId, Stage, Value,
    rules::{Binary, Env, Expr, Stmt},
};
use talewright_kit::{
    Unplayed,
    wilds::{CREATURE, Wilds},
};
use talewright_world::Items;

use crate::Slots;

static ADOPT: Shape = Shape::new("adopt", &["creature"], &["price", "currency"]);
static RELEASE: Shape = Shape::new("release", &[], &["price", "currency"]);

/// A purchase has the creature that is bought.
struct Deal {
    bought: Option<u32>,
    currency: u32,
    price: Expr,
    span: Span,
}

/// A game that has yet to start, but for an animal that has just been bought.
struct Fresh<'a>(Unplayed<'a>, [(SlotId, Value); 2]);

impl Env for Fresh<'_> {
    fn get(&self, slot: SlotId) -> &Value {
        self.1.iter().find(|(own, _)| *own == slot).map_or_else(|| self.0.get(slot), |(_, value)| value)
    }
}

fn deal(builder: &mut Builder<'_>, record: &Record, bought: Option<u32>) -> Option<Deal> {
    if let [Some(field), None] | [None, Some(field)] = ["price", "currency"].map(|name| record.get(name)) {
        builder.error(
            field.span,
            "a `price` and a `currency` go together",
            "give both, as in `price=\"50\" currency=\"coin\"`",
        );
    }
    let (price, currency) = (builder.quantity(record, "price"), builder.reference(record, "currency", Items::KIND));
    Some(Deal { bought, currency: currency?, price: price?, span: record.span() })
}

fn report_loops(builder: &mut Builder<'_>, deals: &[Deal], slots: Slots, weights: &[[u32; 2]]) {
    for (purchase, creature) in deals.iter().filter_map(|deal| Some((deal, deal.bought?))) {
        for sale in deals.iter().filter(|sale| sale.bought.is_none() && sale.currency == purchase.currency) {
            let given = [(slots.kind, (creature + 1).into()), (slots.weight, weights[creature as usize][0].into())];
            let mut state = Fresh(Unplayed(builder.game()), given);
            let [cost, gain] = [purchase, sale].map(|deal| deal.price.number(&mut state).unwrap_or_default());
            if gain >= cost + 1.0 {
                let id = builder.names(CREATURE.name).id(creature).to_owned();
                let message = format!(
                    "a buy-and-sell loop makes money from nothing: buy `{id}` for {cost}, then sell it unfed for {gain}"
                );
                builder.warn(sale.span, message, "lower this price, raise the other, or lower the creature's `weight`");
            }
        }
    }
}

pub(crate) fn declare(builder: &mut Builder<'_>, wilds: &Arc<Wilds>, slots: Slots, weights: &Arc<Vec<[u32; 2]>>) {
    let deals = Rc::new(RefCell::new(Vec::new()));
    let (items, noted, known) = (wilds.story.nouns.items.clone(), deals.clone(), weights.clone());
    builder.effect(&ADOPT, move |builder, record| {
        let creature = builder.reference(record, "creature", CREATURE.name);
        let (deal, creature) = (deal(builder, record, creature), creature?);
        if builder.definitions(CREATURE.name)[creature as usize].children("follow").next().is_none() {
            builder.error(record.span(), "this creature would not come with its owner", "give it a `<follow/>`");
        }
        let mut needs = vec![Expr::is(slots.kind, 0)];
        let mut body = vec![Stmt::set(slots.kind, creature + 1), Stmt::set(slots.weight, known[creature as usize][0])];
        if let Some(deal) = deal {
            needs.push(items.count(deal.currency).binary(Binary::GreaterOrEqual, deal.price.clone()));
            body.splice(..0, [items.take(deal.currency, deal.price.clone()), builder.usual_sound("coin")].concat());
            noted.borrow_mut().push(deal);
        }
        Some(vec![Stmt::when(Expr::all(needs), body)])
    });
    let (items, noted) = (wilds.story.nouns.items.clone(), deals.clone());
    builder.effect(&RELEASE, move |builder, record| {
        let mut body = slots.parting();
        if let Some(deal) = deal(builder, record, None) {
            body.splice(
                ..0,
                [items.give(builder, deal.currency, deal.price.clone()), builder.usual_sound("coin")].concat(),
            );
            noted.borrow_mut().push(deal);
        }
        Some(vec![Stmt::when(slots.has_any(), body)])
    });
    let weights = weights.clone();
    builder.postpone(Stage::Compiled, move |builder| report_loops(builder, &deals.borrow(), slots, &weights));
}
