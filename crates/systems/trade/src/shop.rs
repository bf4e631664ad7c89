//! Compiles shops, and each deal that they offer.

use std::sync::Arc;

use talewright_content::{Record, Span};
use talewright_core::{
    Builder, Scope, SlotDef, SlotId,
    rules::{Binary, Block, Expr, Stmt},
};
use talewright_kit::{
    Plot, Story,
    stalls::{Bazaar, Ware},
};
use talewright_world::{Items, Naming};

use crate::{BUYS, SELLS, SHOP};

/// With the highest price, a total still fits what an item can count.
pub(crate) const MOST_AT_ONCE: u32 = 1_000;
const HIGHEST_PRICE: u32 = 1_000_000;

/// One exchange, of as many as a slot or a constant says.
pub(crate) struct Exchange {
    /// What must hold, each with the reason for a refusal if it does not.
    pub needs: Vec<(Expr, String)>,
    pub body: Block,
}

pub(crate) struct Deal {
    pub item: u32,
    pub price: u32,
    /// Whether the player is the buyer.
    pub is_purchase: bool,
    pub is_on_offer: Expr,
    /// The slot that counts those bought, and how many there are.
    pub stock: Option<(SlotId, u32)>,
    /// The exchange of one. Buying or selling several is that so many times over, or else nothing.
    pub single: Exchange,
    /// The same for as many as [`Market::count`] holds.
    pub several: Block,
    pub span: Span,
}

impl Deal {
    /// Its stock is left to the slot that counts it.
    pub fn ware(&self) -> Ware {
        Ware { item: self.item, price: self.price, is_purchase: self.is_purchase, left: None }
    }
}

pub(crate) struct Shop {
    pub naming: Naming,
    pub currency: u32,
    pub deals: Vec<Deal>,
}

pub(crate) struct Market {
    pub plot: Arc<Plot>,
    pub shops: Vec<Shop>,
    /// 0, or one more than the position of the shop that is open. The bazaar's stall comes after the shops.
    pub open: SlotId,
    pub bazaar: Arc<Bazaar>,
    pub count: SlotId,
    pub has_gainful_round: bool,
}

impl Market {
    pub fn compile(builder: &mut Builder<'_>, story: Arc<Story>, open: SlotId, bazaar: Arc<Bazaar>) -> Self {
        let count = builder.slot(Scope::Character, SlotDef::count("shop/count", 0, MOST_AT_ONCE.into()).working());
        let mut market =
            Self { plot: story.plot(builder), shops: Vec::new(), open, bazaar, count, has_gainful_round: false };
        for (record, id) in builder.definitions(SHOP.name).into_iter().zip(builder.names(SHOP.name).ids()) {
            let currency = builder.reference(record, "currency", Items::KIND);
            if let Some(field) =
                record.get("currency").filter(|_| currency.is_some_and(|item| market.items().get(item).is_unique()))
            {
                builder.error(field.span, "there is only one of this currency", "give the item `unique=\"false\"`");
            }
            let mut shop = Shop {
                naming: Naming::read(builder, record, id, "name"),
                currency: currency.unwrap_or(0),
                deals: Vec::new(),
            };
            for child in record
                .children
                .iter()
                .filter(|child| currency.is_some() && (child.is(SELLS.name) || child.is(BUYS.name)))
            {
                let deal = market.deal(builder, &shop, child);
                shop.deals.extend(deal);
            }
            market.shops.push(shop);
        }
        market.has_gainful_round = crate::loops::report(builder, &market);
        market
    }

    pub fn items(&self) -> &Items {
        &self.plot.nouns.items
    }

    fn deal(&self, builder: &mut Builder<'_>, shop: &Shop, record: &Record) -> Option<Deal> {
        let (price, is_on_offer) = (builder.whole(record, "price", 0..=HIGHEST_PRICE), builder.condition(record, "if"));
        let (item, is_purchase) = (builder.reference(record, "item", Items::KIND)?, record.is(SELLS.name));
        let twins = shop.deals.iter().filter(|deal| (deal.item, deal.is_purchase) == (item, is_purchase));
        if item == shop.currency {
            builder.error(record.span(), "a shop cannot deal in its own currency", "name another item");
        } else if twins.clone().any(|twin| twin.is_on_offer == Expr::TRUE) {
            builder.warn(record.span(), "an earlier line always deals in this item", "put the line with an `if` first");
        }
        let stock = builder.whole(record, "stock", 1..=HIGHEST_PRICE).map(|stock| {
            let twin = Some(twins.clone().count())
                .filter(|&count| count > 0)
                .map_or(String::new(), |count| format!("/{count}"));
            let key = format!("shop:{}/item:{}{twin}", shop.naming.id, self.items().get(item).naming.id);
            (builder.slot(Scope::Character, SlotDef::count(key, 0, stock.into())), stock)
        });
        // The first line for an item whose condition holds is the one that counts.
        let is_on_offer = Expr::all(twins.map(|twin| twin.is_on_offer.clone().negated()).chain([is_on_offer]));
        let single = Exchange { needs: Vec::new(), body: Vec::new() };
        let mut deal = Deal {
            item,
            price: price?,
            is_purchase,
            is_on_offer,
            stock,
            single,
            several: Vec::new(),
            span: record.span(),
        };
        deal.single = Exchange {
            needs: self.needs(shop.currency, deal.ware(), stock, 1),
            body: self.exchange(builder, shop, &deal, 1.into(), deal.price.into()),
        };
        let total = Expr::Slot(self.count).binary(Binary::Multiply, deal.price);
        deal.several = self.exchange(builder, shop, &deal, self.count.into(), total);
        Some(deal)
    }

    /// What the player parts with and what they get, each with how many.
    fn sides<T>(currency: u32, ware: Ware, count: T, total: T) -> [(u32, T); 2] {
        let (goods, money) = ((ware.item, count), (currency, total));
        if ware.is_purchase { [money, goods] } else { [goods, money] }
    }

    pub fn needs(&self, currency: u32, ware: Ware, stock: Option<(SlotId, u32)>, count: u32) -> Vec<(Expr, String)> {
        let ([(paid, cost), (got, gain)], items) =
            (Self::sides(currency, ware, count, count.saturating_mul(ware.price)), self.items());
        let enough = if cost == 1 { items.has(paid) } else { items.count(paid).binary(Binary::GreaterOrEqual, cost) };
        let short = if ware.is_purchase { "You cannot afford that" } else { "You have not that many" };
        let mut needs = vec![(enough, short.to_owned())];
        let is_stocked = stock.map(|(sold, stock)| {
            stock.checked_sub(count).map_or(Expr::FALSE, |most| Expr::Slot(sold).binary(Binary::LessOrEqual, most))
        });
        if let Some(is_stocked) = is_stocked.or(ware.left.map(|left| (count <= left).into())) {
            let reason = match count {
                _ if !ware.is_purchase => "The shop does not want that many",
                1 => "Sold out",
                _ => "There are not that many left",
            };
            needs.insert(0, (is_stocked, reason.to_owned()));
        }
        if gain > 0 {
            let none_left = if items.get(got).is_unique() { "There is only one" } else { "You cannot have any more" };
            needs.insert(0, (items.may_make(got, gain.into()), none_left.to_owned()));
            let pays_all = Expr::all([items.has(paid), items.count(paid).binary(Binary::Equal, cost)]);
            let has_room = items.limit().map_or(Expr::TRUE, |_| Expr::any([items.has_room_for(got), pays_all]));
            needs.push((has_room, "You have no room for it".to_owned()));
        }
        needs
    }

    fn exchange(&self, builder: &mut Builder<'_>, shop: &Shop, deal: &Deal, count: Expr, total: Expr) -> Block {
        let ([(paid, cost), (got, gain)], items) =
            (Self::sides(shop.currency, deal.ware(), count.clone(), total), self.items());
        let sold = deal.stock.map(|(sold, _)| Stmt::add(sold, count)).into_iter().collect();
        [items.take(paid, cost), items.give(builder, got, gain), sold, builder.usual_sound("coin")].concat()
    }
}
