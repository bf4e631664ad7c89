//! Standing with the guilds, and what it lets a player do.

use super::{
    Sound,
    act::Act,
    choices::{Choice, Offers},
    diary::{Plea, Standing},
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    province::{PlaceKind, Sort},
    words::{capitalised, slug},
};

/// The standing at which a player can speak for a guild, can bring shops over to it, and has its full confidence.
const MAY_SWAY: u32 = 2;
const MAY_CONVERT: u32 = 3;
pub(super) const CONFIDED_IN: u32 = 4;
/// Each appeal on a guild's behalf is made over a drink.
const HOSPITALITY: u32 = 5;
/// How much more loyal a shop must be to another guild than to its own, before it will go over.
const MARGIN: i32 = 20;

pub(super) const PERKS: [&str; 5] = [
    "Its hubs have objectives for you.",
    "You can speak for it to any shop's leader, and its shops are 5% cheaper for each level.",
    "You can bring shops over to it, and tamper with its rivals' benches. It has you pardoned for robbing them, and its own shops have twice the stock.",
    "Its hubs lead to other dimensions, and have goods for you to carry, for a cut. With 600 merit, ask the elders of its outpost for their votes.",
    "It would have you win it the province.",
];

impl Visit<'_> {
    /// Why someone will not hear a plea for a guild.
    pub fn bars_plea(&self, me: usize, plea: Plea) -> Option<&'static str> {
        let (province, shop) = (&self.province, self.province.shop_of(me));
        match plea {
            Plea::Quest(_) => None,
            Plea::Sway(guild) => {
                let is_open = self.diary.standing.contains_key(&guild)
                    && self.diary.level(guild) >= MAY_SWAY
                    && province.leads(me);
                let bars = [
                    (!is_open, "You do not speak for them."),
                    (self.is_wanted(), "Nobody here listens to a thief."),
                    (self.times_today("sway", me) > 0, "They have heard enough for today."),
                    (self.purse() < HOSPITALITY, "You cannot afford that."),
                ];
                bars.into_iter().find_map(|(bars, reason)| bars.then_some(reason))
            }
            Plea::Vote(guild) => {
                let standing = self.diary.standing.get(&guild).filter(|standing| standing.may_stand());
                let bars = [
                    (standing.is_none() || shop.state.guild != Some(guild), "You are not standing."),
                    (
                        standing.is_some_and(|standing| standing.votes.contains(&(self.address(), me))),
                        "You have their vote.",
                    ),
                    (self.times_today("vote", me) > 0, "They have heard enough for today."),
                ];
                bars.into_iter().find_map(|(bars, reason)| bars.then_some(reason))
            }
        }
    }

    pub fn offer_politics(&self, list: &mut Offers, me: usize) {
        let (province, shop, own) = (&self.province, self.province.shop_of(me), self.province.people[me].life.shop);
        list.under("Guilds");
        if let Some(guild) = shop.state.guild {
            if shop.sort == Sort::Hub {
                self.offer_hub(list, own, guild);
            }
            let may_stand = self.diary.standing.get(&guild).is_some_and(Standing::may_stand);
            if may_stand && province.places[shop.place].kind == PlaceKind::Outpost {
                let offer = list.add(Choice::Plead(Plea::Vote(guild)), "vote", "Ask for their vote");
                offer.barred = self.bars_plea(me, Plea::Vote(guild)).map(str::to_owned);
            }
        }
        let Some(present) = shop.state.guild.filter(|_| shop.sort == Sort::Plain && province.leads(me)) else { return };
        for (&guild, standing) in self.diary.standing.iter().filter(|(_, standing)| standing.level() >= MAY_SWAY) {
            let (name, loyalty) = (&province.guilds[guild].name, shop.state.loyalty);
            let offer = list.add(
                Choice::Plead(Plea::Sway(guild)),
                format!("sway_{}", slug(name)),
                phrase!(self.canon, "Speak up for {1}", name),
            );
            offer.noting(phrase!(self.canon, "{1} an appeal", self.money(HOSPITALITY))).barred =
                self.bars_plea(me, Plea::Sway(guild)).map(str::to_owned);
            if guild != present && standing.level() >= MAY_CONVERT {
                let short = loyalty[present] + MARGIN - loyalty[guild];
                let reason = if short > 50 { "They are far from ready." } else { "They are nearly ready." };
                list.add(
                    Choice::Join(guild),
                    format!("join_{}", slug(name)),
                    phrase!(self.canon, "Ask them to join {1}", name),
                )
                .unless(short > 0, reason);
            }
        }
    }

    pub fn offer_objective(&self, list: &mut Offers, me: usize) {
        let shop = self.province.shop_of(me);
        let Some(guild) = shop.state.guild.filter(|_| shop.sort == Sort::Hub) else { return };
        if !self.canon.objectives.is_empty() {
            list.add(
                Choice::Mission(guild),
                "objective",
                phrase!(self.canon, "Work for {1}", self.province.guilds[guild].name),
            )
            .unless(self.times_today("resign", guild) > 0, "They will have something else tomorrow.");
        }
        if let Some((good, count)) = self.donation(guild) {
            let label = phrase!(self.canon, "Give {1} {2}", count, self.canon.goods[good].called);
            list.add(Choice::Donate(guild), "donate", label)
                .unless(self.holding(good) < count, "You have not that many.");
        }
    }

    fn offer_hub(&self, list: &mut Offers, hub: usize, guild: usize) {
        let standing = self.diary.standing.get(&guild).cloned().unwrap_or_default();
        if standing.mission.is_some() {
            list.add(Choice::Resign(guild), "resign", "Give up the objective");
        }
        if standing.level() < CONFIDED_IN {
            return;
        }
        match standing.consignment {
            Some((address, to, _)) if (address, to) == (self.address(), hub) => {
                list.add(Choice::HandOver(guild), "consignment", "Hand over the guild's goods");
            }
            Some(_) => {}
            None => _ = list.add(Choice::Consign(guild), "consignment", "Carry the guild's goods, for a cut"),
        }
        for (index, dimension) in
            self.canon.dimensions.iter().enumerate().filter(|(index, _)| *index != self.address().dimension)
        {
            list.add(
                Choice::Conduit(index),
                format!("conduit_{}", dimension.id),
                phrase!(self.canon, "Take the conduit to {1}", dimension.name),
            );
        }
    }
}

impl Act<'_> {
    pub fn add_merit(&mut self, guild: usize, merit: u32) {
        let standing = self.notes.standing.entry(guild).or_default();
        let before = (standing.level(), standing.may_stand());
        standing.merit = standing.merit.saturating_add(merit);
        let (level, may_stand) = (standing.level(), standing.may_stand());
        if level > before.0 {
            self.announce_level(guild, level);
        }
        if may_stand && !before.1 {
            let name = &self.province.guilds[guild].name;
            self.tell(phrase!(
                self.canon,
                "You can stand for election to {1}. Two elders of its outposts must vote for you.",
                name
            ));
        }
    }

    fn announce_level(&mut self, guild: usize, level: u32) {
        let (name, index) = (capitalised(&self.province.guilds[guild].name), level as usize - 1);
        self.tell(phrase!(
            self.canon,
            "{1} now calls you its {2}, level {3}. {4}",
            name,
            Standing::TITLES[index],
            level,
            PERKS[index]
        ));
        self.sound(Sound::Promotion);
    }

    pub fn sway(&mut self, me: usize, guild: usize, is_persuaded: bool) {
        self.spend(HOSPITALITY);
        if is_persuaded {
            let (shop, present) = (self.province.people[me].life.shop, self.province.shop_of(me).state.guild);
            self.count_today("sway", me, 1);
            self.edit().add_loyalty(shop, guild, 30);
            present
                .into_iter()
                .filter(|&present| present != guild)
                .for_each(|present| self.edit().add_loyalty(shop, present, -20));
            self.say(self.visit.scene(me).about(&self.province.guilds[guild].name).say("swayed"));
        }
    }

    pub fn convert(&mut self, me: usize, guild: usize) {
        let (shop, name) = (self.province.people[me].life.shop, &self.visit.province.guilds[guild].name);
        self.edit().defect(shop, guild);
        self.say(self.visit.scene(me).about(name).say("joined"));
        self.tell(phrase!(self.canon, "{1} has gone over to {2}.", self.province.shops[shop].name, name));
    }

    pub fn canvass(&mut self, me: usize, guild: usize, is_persuaded: bool) {
        const MAJORITY: usize = 2;
        self.count_today("vote", me, 1);
        if is_persuaded {
            let standing = self.notes.standing.entry(guild).or_default();
            standing.votes.insert((self.visit.address(), me));
            standing.is_elected = standing.votes.len() >= MAJORITY;
            let is_elected = standing.is_elected;
            let scene = self.visit.scene(me).about(&self.province.guilds[guild].name);
            self.say(scene.say(if is_elected { "elected" } else { "vote" }));
            if is_elected {
                self.announce_level(guild, 5);
            }
        }
    }

    pub fn consign(&mut self, me: usize, guild: usize) {
        let (province, own) = (&self.visit.province, self.province.people[me].life.shop);
        let hubs = Vec::from_iter(
            province.ranked(guild).into_iter().filter(|&hub| province.shops[hub].sort == Sort::Hub && hub != own),
        );
        let Some(to) = province.whim.of(self.diary.day as usize).pick(&hubs) else { return };
        let town = province.shops[to].place;
        // A tenth of the goods' worth, which is sized to pay for the journey.
        let cut = 2 * province.fares_from(province.shops[own].place)[town].0
            + province.shops[own].state.value.unsigned_abs() / 2;
        self.notes.standing.entry(guild).or_default().consignment = Some((province.address, to, cut));
        let at = phrase!(self.canon, "{1} in {2}", province.shops[to].name, province.places[town].name);
        self.say(self.visit.scene(me).about(&province.guilds[guild].name).at(at).say("consigned"));
    }

    pub fn hand_over(&mut self, me: usize, guild: usize) {
        let Some((_, hub, cut)) = self.notes.standing.entry(guild).or_default().consignment.take() else { return };
        self.earn(cut);
        self.edit().add_value(hub, 3);
        self.say(self.visit.scene(me).say("consignment_sold"));
    }
}
