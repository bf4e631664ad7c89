//! The commands of a shop, how it is shown, and how it is lowered.

use talewright_core::{
    Deed, Entry, Gauge, Halt, Model, Panel, Reader, Refusal, Role, Rules, Turn, Verb, View,
    rules::{Expr, Stmt},
};
use talewright_kit::stalls::{Stall, Ware};

use crate::{
    SHOPPING,
    shop::{Deal, MOST_AT_ONCE, Market},
};

const BUY: u8 = 0;
const SELL: u8 = 1;
const LEAVE: u8 = 2;

static VERBS: [Verb; 3] = [
    Verb { during: Some(SHOPPING), ..Verb::new("buy", &[], "ITEM [COUNT]", "Buy something") },
    Verb { during: Some(SHOPPING), ..Verb::new("sell", &[], "ITEM [COUNT]", "Sell something") },
    Verb { during: Some(SHOPPING), ..Verb::new("leave", &["done", "close"], "", "Leave the shop") },
];

const NOT_DEALT_IN: [&str; 2] = ["That is not for sale here.", "This shop does not buy that."];

fn deed(ware: Ware) -> Deed {
    Deed::new(if ware.is_purchase { BUY } else { SELL }, [ware.item, 1])
}

/// What is dealt in now at a shop that is written out, whose deals these are, or else at a stall.
struct Counter<'a> {
    name: String,
    currency: u32,
    quotes: Vec<(Ware, Option<&'a Deal>)>,
}

impl<'a> Counter<'a> {
    fn find(&self, verb: u8, item: u32) -> Option<(Ware, Option<&'a Deal>)> {
        self.quotes.iter().copied().find(|(ware, _)| ware.item == item && ware.is_purchase == (verb == BUY))
    }
}

impl Market {
    fn counter(&self, now: &Reader<'_>) -> Option<Counter<'_>> {
        let Some(shop) = self.shops.get(now.get(self.open).index().checked_sub(1)? as usize) else {
            let Stall { name, currency, wares } = self.bazaar.keeper.get()?.stall(now)?;
            return Some(Counter { name, currency, quotes: wares.into_iter().map(|ware| (ware, None)).collect() });
        };
        let deals = shop.deals.iter().filter(|deal| now.holds(&deal.is_on_offer));
        let quotes = deals.map(|deal| (deal.ware(), Some(deal))).collect();
        Some(Counter { name: shop.naming.name.clone(), currency: shop.currency, quotes })
    }

    fn allow(&self, now: &Reader<'_>, counter: &Counter<'_>, deed: &Deed) -> Result<(), Refusal> {
        let [item, count] = deed.targets;
        let (ware, deal) =
            counter.find(deed.verb, item).ok_or_else(|| Refusal::new(NOT_DEALT_IN[deed.verb as usize]))?;
        Refusal::unless((1..=MOST_AT_ONCE).contains(&count), "A count is a whole number from 1 to 1000.")?;
        for (need, reason) in self.needs(counter.currency, ware, deal.and_then(|deal| deal.stock), count) {
            Refusal::unless(now.test(&need)?, &format!("{reason}."))?;
        }
        let [goods, money] = [item, counter.currency].map(|item| self.items().get(item).weight);
        let gained = f64::from(count) * (goods - money * f64::from(ware.price));
        Refusal::unless(!ware.is_purchase || self.items().can_bear(now, gained), "That is more than you can carry.")
    }

    fn entry(&self, now: &Reader<'_>, counter: &Counter<'_>, (ware, deal): (Ware, Option<&Deal>)) -> Entry {
        let (items, refusal) = (self.items(), self.allow(now, counter, &deed(ware)).err());
        let stock = deal.and_then(|deal| deal.stock).map(|(sold, stock)| stock - now.get(sold).index());
        let left = stock.or(ware.left).filter(|_| ware.is_purchase).map(|left| format!("{left} left"));
        let held = Some(items.held_now(now, ware.item)).filter(|&held| held > 0).map(|held| format!("you have {held}"));
        let state = match &refusal {
            Some(_) if !ware.is_purchase && held.is_none() => vec!["you have none".to_owned()],
            Some(refusal) => vec![refusal.reason.trim_end_matches('.').to_lowercase()],
            None => left.into_iter().chain(held).collect(),
        };
        let price = format!("{} × {}", items.get(counter.currency).naming.name, ware.price);
        Entry {
            note: Some([vec![price], state].concat().join(", ")),
            command: refusal.is_none().then(|| self.spell(&deed(ware))),
            ..self.plot.entry(now, ware.item, 1)
        }
    }
}

impl Rules for Market {
    fn verbs(&self) -> &[Verb] {
        &VERBS
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        VERBS[verb as usize].require_target(words)?;
        if verb == LEAVE {
            return Ok(Deed::new(LEAVE, [0, 0]));
        }
        let counter = self.counter(now);
        let is_dealt_in = |item| counter.as_ref().is_some_and(|counter| counter.find(verb, item).is_some());
        let item = |words: &str| self.items().find(words, is_dealt_in);
        let last = words.rsplit_once(' ').and_then(|(name, count)| Some((item(name)?, count)));
        let first = || words.split_once(' ').and_then(|(count, name)| Some((item(name)?, count)));
        let found = item(words).map(|item| (item, "1")).or(last).or_else(first);
        let (item, count) = found.ok_or_else(|| Refusal::new(NOT_DEALT_IN[verb as usize]))?;
        Ok(Deed::new(verb, [item, count.parse().unwrap_or(0)]))
    }

    fn spell(&self, deed: &Deed) -> String {
        match (VERBS[deed.verb as usize].name, deed.targets) {
            (verb, _) if deed.verb == LEAVE => verb.to_owned(),
            (verb, [item, 1]) => format!("{verb} {}", self.items().get(item).naming.id),
            (verb, [item, count]) => format!("{verb} {} {count}", self.items().get(item).naming.id),
        }
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.counter(now).into_iter().flat_map(|counter| counter.quotes).for_each(|(ware, _)| found(deed(ware)));
        found(Deed::new(LEAVE, [0, 0]));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        if deed.verb == LEAVE {
            return Ok(());
        }
        let counter = self.counter(now).ok_or_else(|| Refusal::new(NOT_DEALT_IN[deed.verb as usize]))?;
        self.allow(now, &counter, deed)
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        turn.count_as_turn(false);
        let [item, count] = deed.targets;
        let found = self.counter(&turn.now()).and_then(|counter| counter.find(deed.verb, item));
        match (found.filter(|_| deed.verb != LEAVE), self.bazaar.keeper.get()) {
            (Some((_, Some(deal))), _) => {
                turn.set(self.count, count.into());
                turn.run(&deal.several)?;
                turn.set(self.count, 0.into());
            }
            (Some((ware, None)), Some(keeper)) => keeper.deal(turn, ware, count)?,
            _ => turn.set(self.open, 0.into()),
        }
        Ok(())
    }

    fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        if self.counter(&turn.now()).is_none() {
            turn.set(self.open, 0.into());
        }
        Ok(())
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        let Some(counter) = self.counter(now).filter(|_| now.doing() == Some(SHOPPING) && now.ending().is_none())
        else {
            return;
        };
        let (label, purse) =
            (self.items().get(counter.currency).naming.name.clone(), self.items().held_now(now, counter.currency));
        view.panels.push(Panel::Gauge(Gauge { id: "purse", label, value: purse.to_string(), level: 0.0 }));
        for (role, title) in [(Role::Buy, format!("{} sells", counter.name)), (Role::Sell, "Will buy".to_owned())] {
            let quotes = counter.quotes.iter().filter(|(ware, _)| ware.is_purchase == (role == Role::Buy));
            view.list(role, &title, quotes.map(|&quote| self.entry(now, &counter, quote)).collect());
        }
        let leave = Entry {
            id: "leave".into(),
            label: "Leave".into(),
            count: 1,
            command: Some("leave".into()),
            ..Entry::default()
        };
        view.list(Role::Actions, "Things to do", vec![leave]);
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        if !self.has_gainful_round && self.shops.iter().flat_map(|shop| &shop.deals).any(|deal| !deal.is_purchase) {
            model.notes.push("no round of buying and selling in the shops makes money from nothing".to_owned());
        }
        for (shop, number) in self.shops.iter().zip(1..) {
            let stage = (self.open, number);
            for deal in &shop.deals {
                let needs = [&deal.is_on_offer].into_iter().chain(deal.single.needs.iter().map(|need| &need.0));
                model.add_within(
                    stage,
                    deed(deal.ware()),
                    Expr::all(needs.cloned()),
                    deal.single.body.clone(),
                    deal.span,
                );
            }
            model.add_within(
                stage,
                Deed::new(LEAVE, [0, 0]),
                Expr::TRUE,
                vec![Stmt::set(self.open, 0)],
                shop.naming.span,
            );
        }
    }
}
