//! The commands of a shop, how it is shown, and how it is lowered.

use talewright_core::{
    Deed, Entry, Gauge, Halt, Model, Panel, Reader, Refusal, Role, Rules, Turn, Verb, View,
    rules::{Expr, Stmt},
};

use crate::{
    SHOPPING,
    shop::{Deal, MOST_AT_ONCE, Market, Shop},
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

fn deed(deal: &Deal) -> Deed {
    Deed::new(if deal.is_purchase { BUY } else { SELL }, [deal.item, 1])
}

impl Market {
    fn shop(&self, now: &Reader<'_>) -> Option<&Shop> {
        self.shops.get(now.get(self.open).index().checked_sub(1)? as usize)
    }

    fn on_offer(&self, now: &Reader<'_>) -> impl Iterator<Item = &Deal> {
        self.shop(now).into_iter().flat_map(|shop| &shop.deals).filter(move |deal| now.holds(&deal.is_on_offer))
    }

    fn find(&self, now: &Reader<'_>, verb: u8, item: u32) -> Option<&Deal> {
        self.on_offer(now).find(|deal| deal.item == item && deal.is_purchase == (verb == BUY))
    }

    fn entry(&self, now: &Reader<'_>, shop: &Shop, deal: &Deal) -> Entry {
        let (items, refusal) = (self.items(), self.check(now, &deed(deal)).err());
        let left = deal.stock.map(|(sold, stock)| format!("{} left", stock - now.get(sold).index()));
        let held = Some(items.held_now(now, deal.item)).filter(|&held| held > 0).map(|held| format!("you have {held}"));
        let state = match &refusal {
            Some(_) if !deal.is_purchase && held.is_none() => vec!["you have none".to_owned()],
            Some(refusal) => vec![refusal.reason.trim_end_matches('.').to_lowercase()],
            None => left.into_iter().chain(held).collect(),
        };
        let price = format!("{} × {}", items.get(shop.currency).naming.name, deal.price);
        Entry {
            note: Some([vec![price], state].concat().join(", ")),
            command: refusal.is_none().then(|| self.spell(&deed(deal))),
            ..self.plot.entry(now, deal.item, 1)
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
        let item = |words: &str| self.items().find(words, |item| self.find(now, verb, item).is_some());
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
        self.on_offer(now).for_each(|deal| found(deed(deal)));
        found(Deed::new(LEAVE, [0, 0]));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        let [item, count] = deed.targets;
        if deed.verb == LEAVE {
            return Ok(());
        }
        let found = self.shop(now).zip(self.find(now, deed.verb, item));
        let (shop, deal) = found.ok_or_else(|| Refusal::new(NOT_DEALT_IN[deed.verb as usize]))?;
        Refusal::unless((1..=MOST_AT_ONCE).contains(&count), "A count is a whole number from 1 to 1000.")?;
        let several = (count > 1).then(|| self.needs(shop, deal, count));
        for (need, reason) in several.as_ref().unwrap_or(&deal.single.needs) {
            Refusal::unless(now.test(need)?, &format!("{reason}."))?;
        }
        let [goods, money] = [item, shop.currency].map(|item| self.items().get(item).weight);
        let gained = f64::from(count) * (goods - money * f64::from(deal.price));
        Refusal::unless(!deal.is_purchase || self.items().can_bear(now, gained), "That is more than you can carry.")
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        turn.count_as_turn(false);
        let [item, count] = deed.targets;
        match self.find(&turn.now(), deed.verb, item).filter(|_| deed.verb != LEAVE) {
            None => turn.set(self.open, 0.into()),
            Some(deal) => {
                turn.set(self.count, count.into());
                turn.run(&deal.several)?;
                turn.set(self.count, 0.into());
            }
        }
        Ok(())
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        let Some(shop) = self.shop(now).filter(|_| now.doing() == Some(SHOPPING) && now.ending().is_none()) else {
            return;
        };
        let (label, purse) =
            (self.items().get(shop.currency).naming.name.clone(), self.items().held_now(now, shop.currency));
        view.panels.push(Panel::Gauge(Gauge { id: "purse", label, value: purse.to_string(), level: 0.0 }));
        for (role, title) in [(Role::Buy, format!("{} sells", shop.naming.name)), (Role::Sell, "Will buy".to_owned())] {
            let deals = self.on_offer(now).filter(|deal| deal.is_purchase == (role == Role::Buy));
            view.list(role, &title, deals.map(|deal| self.entry(now, shop, deal)).collect());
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

    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        if !self.has_gainful_round && self.shops.iter().flat_map(|shop| &shop.deals).any(|deal| !deal.is_purchase) {
            model.notes.push("no round of buying and selling in the shops makes money from nothing".to_owned());
        }
        for (shop, number) in self.shops.iter().zip(1..) {
            let stage = (self.open, number);
            for deal in &shop.deals {
                let needs = [&deal.is_on_offer].into_iter().chain(deal.single.needs.iter().map(|need| &need.0));
                model.add_within(stage, deed(deal), Expr::all(needs.cloned()), deal.single.body.clone(), deal.span);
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
