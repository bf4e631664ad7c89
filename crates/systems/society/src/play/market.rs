//! Buying, selling, borrowing, making and stealing, and the services of an inn.

use talewright_core::rules::Stmt;
use talewright_kit::stalls::{Stall, Ware};

use super::{
    Sound,
    act::Act,
    choices::{Choice, Offers},
    visit::Visit,
};
use crate::words::phrase;
use crate::{quests::Need, words::capitalised};

const FINE: u32 = 25;
const BED: u32 = 2;
const TREAT: u32 = 4;
/// Trade to this amount raises a shop's value by 1.
const TRADE_FOR_A_POINT: u32 = 10;
/// The standing at which a guild's shops have more stock, and at which it looks after those who rob its rivals.
const TRUSTED: u32 = 3;

impl Visit<'_> {
    pub fn lends(&self, shop: usize) -> bool {
        let shop = &self.province.shops[shop];
        shop.is_in_town() && self.canon.trades[shop.trade].lends
    }

    fn level_at(&self, shop: usize) -> u32 {
        self.province.shops[shop].state.guild.map_or(1, |guild| self.diary.level(guild))
    }

    /// What is left of the day's stock.
    fn left(&self, shop: usize, good: usize) -> u32 {
        let stock = self.province.stock(shop) * if self.level_at(shop) >= TRUSTED { 2 } else { 1 };
        stock.saturating_sub(self.times_today(&format!("got {}", self.canon.goods[good].id), shop))
    }

    pub fn for_sale(&self, shop: usize, good: usize) -> Ware {
        let terms = (105 - 5 * self.level_at(shop)) * if self.is_wanted() { 3 } else { 2 };
        let (def, left) = (&self.canon.goods[good], Some(self.left(shop, good)));
        let price = (u64::from(def.price) * u64::from(self.province.mark_up(shop, good) * terms)).div_ceil(20_000);
        Ware { item: def.item, price: price as u32, is_purchase: true, left }
    }

    pub fn stall(&self, shop: usize) -> Stall {
        let (province, goods) = (&self.province, &self.canon.goods);
        let mut wares: Vec<Ware> = province.makes(shop).iter().map(|&good| self.for_sale(shop, good)).collect();
        for (good, def) in goods.iter().enumerate().filter(|(_, def)| self.diary.loan.as_ref() != Some(&def.id)) {
            let is_of_interest = self.holding(good) > 0 || province.needs(shop).any(|need| need == good);
            let left = (3 * province.stock(shop)).saturating_sub(self.times_today(&format!("sold {}", def.id), shop));
            let ware = |bid: u32| Ware {
                item: def.item,
                price: (def.price * bid / 100).max(1),
                is_purchase: false,
                left: Some(left),
            };
            wares.extend(province.bid(shop, good).filter(|_| is_of_interest).map(ware));
        }
        Stall { name: capitalised(&province.shops[shop].name), currency: self.canon.setting.currency, wares }
    }

    /// The shop of whoever is being talked to, if they can serve the player.
    pub fn counter(&self) -> Option<usize> {
        self.shop.filter(|&shop| self.listener().is_some_and(|person| self.province.people[person].life.shop == shop))
    }

    pub fn offer_services(&self, list: &mut Offers, me: usize) {
        if self.counter().is_some() {
            list.add(Choice::Trade, "trade", "Buy and sell");
        }
        list.under("Services");
        if self.is_at_the_inn(me) {
            list.add(Choice::Rest, "rest", "A bed for the night").costing(self, BED.min(self.purse()));
            if self.is_wanted() {
                list.add(Choice::Fine, "fine", "Pay your fine").costing(self, FINE);
            }
        }
        let has_been_treated = self.times_today("treat", me) > 0;
        list.add(Choice::Treat, "treat", "Stand them a drink")
            .costing(self, TREAT)
            .unless(has_been_treated, "Once a day is enough.");
        self.offer_permit(list, me);
        if self.counter().is_some_and(|shop| self.lends(shop)) {
            match self.diary.loan.as_ref().and_then(|id| self.canon.good(id)) {
                Some(book) => {
                    let label = phrase!(self.canon, "Return {1}", self.canon.goods[book].called);
                    list.add(Choice::Return, "return", label).unless(self.holding(book) == 0, "You do not have it.");
                }
                None => {
                    for (book, def) in self.canon.goods.iter().enumerate().filter(|(_, def)| def.is_book()) {
                        list.add(
                            Choice::Borrow(book),
                            format!("borrow_{}", def.id),
                            phrase!(self.canon, "Borrow {1}", def.called),
                        );
                    }
                }
            }
        }
    }

    /// A quest lends the blueprints for all that goes into what it wants.
    fn blueprints(&self) -> Vec<usize> {
        let goods = &self.canon.goods;
        let wanted = self.diary.quests.iter().filter_map(|held| held.goods(&self.province_at(held.address)));
        let mut all: Vec<usize> = wanted.map(|(good, ..)| good).collect();
        let mut next = 0;
        while let Some(&good) = all.get(next) {
            all.extend(goods[good].inputs());
            next += 1;
        }
        all.extend(self.diary.blueprints.iter().filter_map(|id| self.canon.good(id)));
        std::collections::BTreeSet::from_iter(all)
            .into_iter()
            .filter(|&good| !goods[good].inputs().is_empty())
            .collect()
    }

    /// The first thing that the player is short of to make a good, and how many of it that takes.
    pub fn shortfall(&self, good: usize) -> Option<(usize, u32)> {
        let inputs = self.canon.goods[good].inputs();
        let mut counted =
            inputs.iter().map(|&input| (input, inputs.iter().filter(|&&other| other == input).count() as u32));
        counted.find(|&(input, count)| self.holding(input) < count)
    }

    pub fn offer_work(&self, list: &mut Offers, shop: usize) {
        let province = &self.province;
        for held in self.quests().filter(|held| held.need(province) == Need::Bench(shop)) {
            let label = held.current(province).map_or("", |step| &step.label);
            list.add(Choice::Step(held.number), format!("quest_{}", held.number), label)
                .noting(held.quest.title(province, self.now));
        }
        for good in self.blueprints() {
            let (def, goods) = (&self.canon.goods[good], &self.canon.goods);
            let name = |good: usize| self.society.items().get(goods[good].item).naming.name.to_lowercase();
            let offer =
                list.add(Choice::Make(good), format!("make_{}", def.id), phrase!(self.canon, "Make {1}", name(good)));
            offer.noting(phrase!(
                self.canon,
                "from {1}",
                self.canon.phrases.list(def.inputs().iter().map(|&input| name(input)))
            ));
            offer.image = self.society.plot.entry(&self.now, def.item, 1).image;
            offer.barred = self
                .shortfall(good)
                .map(|(input, _)| phrase!(self.canon, "You are short of {1}.", goods[input].called));
        }
        if self.has_protector(shop) {
            let is_done = self.times_today("sabotage", shop) > 0;
            list.add(Choice::Sabotage, "sabotage", "Tamper with it")
                .noting("risky")
                .unless(is_done, "It is broken already.");
        }
    }

    fn has_protector(&self, shop: usize) -> bool {
        let own = self.province.shops[shop].state.guild;
        own.is_some()
            && self.diary.standing.iter().any(|(guild, standing)| Some(*guild) != own && standing.level() >= TRUSTED)
    }

    pub fn offer_thefts(&self, list: &mut Offers, shop: usize) {
        let is_watched = self.times_today("caught", shop) > 0;
        for &good in &self.canon.trades[self.province.shops[shop].trade].makes {
            let def = &self.canon.goods[good];
            let offer = list.add(
                Choice::Steal(good),
                format!("steal_{}", def.id),
                phrase!(self.canon, "Steal {1}", def.called),
            );
            offer
                .noting("risky")
                .unless(is_watched, "You are being watched.")
                .unless(self.left(shop, good) == 0, "There is none left.");
            offer.image = self.society.plot.entry(&self.now, def.item, 1).image;
        }
    }
}

impl Act<'_> {
    pub fn open_stall(&mut self) {
        self.sitting.iter_mut().for_each(|talk| talk.asked.clear());
        self.run(vec![Stmt::Call(self.society.bazaar.open)]);
    }

    pub fn deal(&mut self, ware: Ware, count: u32) {
        let (Some(shop), Some(good)) =
            (self.counter(), self.visit.canon.goods.iter().find(|good| good.item == ware.item))
        else {
            return;
        };
        let total = ware.price.saturating_mul(count);
        if ware.is_purchase {
            self.spend(total);
            self.give(ware.item, count);
        } else {
            self.take(ware.item, count);
            self.earn(total);
        }
        self.count_today(&format!("{} {}", if ware.is_purchase { "got" } else { "sold" }, good.id), shop, count);
        self.add_custom(shop, total);
    }

    /// Many small deals in a day count for as much as one large one.
    fn add_custom(&mut self, shop: usize, amount: u32) {
        let before = self.times_today("custom", shop);
        self.count_today("custom", shop, amount);
        let points = before.saturating_add(amount).div_ceil(TRADE_FOR_A_POINT) - before.div_ceil(TRADE_FOR_A_POINT);
        if points > 0 {
            self.edit().add_value(shop, points.min(100) as i32);
        }
        self.sound(Sound::Coin);
    }

    pub fn treat(&mut self, me: usize) {
        self.spend(TREAT);
        self.count_today("treat", me, 1);
        self.edit().cheer(me, 5);
        self.say(self.visit.scene(me).say("treated"));
    }

    pub fn rest(&mut self, me: usize) {
        let price = BED.min(self.purse());
        self.spend(price);
        self.add_custom(self.province.people[me].life.shop, price);
        self.say(self.visit.scene(me).on(self.diary.day as usize).say("rest"));
        self.notes.pass_days(1);
        self.tell(phrase!(self.canon, "Day {1}.", self.notes.day.saturating_add(1)));
    }

    pub fn pay_fine(&mut self, me: usize) {
        self.spend(FINE);
        self.notes.wanted.remove(&(self.visit.address(), self.visit.town()));
        self.say(self.visit.scene(me).say("fine_paid"));
    }

    pub fn borrow(&mut self, me: usize, book: usize) {
        let book = &self.visit.canon.goods[book];
        self.notes.loan = Some(book.id.clone());
        self.give(book.item, 1);
        self.say(self.visit.scene(me).about(&book.called).say("lend"));
    }

    pub fn return_book(&mut self, me: usize) {
        let Some(book) = self.notes.loan.take().and_then(|id| self.canon.good(&id)) else { return };
        self.take(self.canon.goods[book].item, 1);
        self.say(self.visit.scene(me).say("returned"));
    }

    pub fn make(&mut self, good: usize) {
        let (visit, goods) = (self.visit, &self.visit.canon.goods);
        goods[good].inputs().iter().for_each(|&input| self.take(goods[input].item, 1));
        self.give(goods[good].item, 1);
        self.sound(Sound::Make);
        for held in &mut self.notes.quests {
            if held
                .goods(&visit.province_at(held.address))
                .is_some_and(|(wanted, _, to_make)| wanted == good && to_make > 0)
            {
                held.seen.push(0);
            }
        }
        let name = &visit.society.items().get(goods[good].item).naming.name;
        self.say(phrase!(self.canon, "Made: {1}. You have {2}.", name, visit.holding(good) + 1));
    }

    pub fn steal(&mut self, shop: usize, good: usize, is_caught: bool) {
        let def = &self.visit.canon.goods[good];
        if is_caught {
            return self.be_caught(shop, &def.called);
        }
        self.give(def.item, 1);
        self.count_today(&format!("got {}", def.id), shop, 1);
        self.edit().add_value(shop, -4);
        let scene = self.visit.scene(self.province.leader(shop)).about(&def.called);
        self.say(scene.on(self.left(shop, good) as usize).say("stolen"));
    }

    pub fn sabotage(&mut self, shop: usize, is_caught: bool) {
        self.count_today("sabotage", shop, 1);
        self.edit().add_value(shop, -12);
        self.say(self.visit.scene(self.province.leader(shop)).say("sabotaged"));
        if is_caught {
            self.be_caught(shop, "tools");
        }
    }

    /// The disturbance alone does the shop some harm.
    fn be_caught(&mut self, shop: usize, with: &str) {
        let is_pardoned = self.has_protector(shop);
        self.count_today("caught", shop, 1);
        self.edit().add_value(shop, -2);
        self.sound(Sound::Caught);
        self.say(self.visit.scene(self.province.leader(shop)).about(with).say(if is_pardoned {
            "pardoned"
        } else {
            "caught"
        }));
        if !is_pardoned && self.notes.wanted.insert((self.visit.address(), self.visit.town())) {
            let (town, fine) = (&self.province.places[self.town()].name, self.money(FINE));
            self.tell(phrase!(
                self.canon,
                "You are wanted in {1}. Its prices are half as high again until you pay {2} at the inn.",
                town,
                fine
            ));
        }
    }
}
