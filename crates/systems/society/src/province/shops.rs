//! Which shops a province has, and whose they are.

use super::{Fortune, PlaceKind, Province, SETTLEMENTS, Shop, Sort};
use crate::{
    data::{Calling, MOST_GUILDS},
    luck::Luck,
};

const HUBS: usize = 3;

impl Province {
    pub(super) fn open_shops(&mut self, luck: &mut Luck) {
        let mut hubs = self.reserve_hubs(luck).into_iter();
        for place in 0..self.places.len() {
            let first = self.shops.len();
            match self.places[place].kind {
                PlaceKind::Outpost | PlaceKind::Farm => self.open_household(place, Sort::Elders, luck),
                PlaceKind::Mine | PlaceKind::Ruin if luck.percent(50) => self.open_household(place, Sort::Camp, luck),
                PlaceKind::Mine | PlaceKind::Ruin => {}
                _ => self.open_streets(place, &hubs.next().unwrap_or_default(), luck),
            }
            self.places[place].shops = first..self.shops.len();
        }
    }

    /// By settlement, the guilds that have a hub there. Each goes where its focus is the specialty, and else where
    /// there is most room.
    fn reserve_hubs(&self, luck: &mut Luck) -> Vec<Vec<usize>> {
        let mut hubs = vec![Vec::new(); SETTLEMENTS];
        for (guild, def) in self.guilds.iter().enumerate() {
            let mut settlements = luck.shuffled(0..SETTLEMENTS);
            settlements.sort_by_key(|&settlement| {
                let place = &self.places[settlement];
                (place.specialty != def.focus, hubs[settlement].len() / place.kind.size() as usize)
            });
            settlements[..HUBS].iter().for_each(|&settlement| hubs[settlement].push(guild));
        }
        hubs
    }

    fn trade_for(&self, calling: Calling, luck: &mut Luck) -> usize {
        luck.weighted(self.canon.trades.iter().map(|trade| usize::from(trade.calling == calling)))
    }

    fn open_streets(&mut self, place: usize, hubs: &[usize], luck: &mut Luck) {
        let (size, first) = (self.places[place].kind.size() as usize, self.shops.len());
        let count = [10 + luck.below(2), 16, 22][size - 1];
        let has_pawn_shop = luck.percent(50) || size > 1;
        for calling in [Calling::Inn, Calling::Store].into_iter().chain(has_pawn_shop.then_some(Calling::Pawn)) {
            self.open(place, self.trade_for(calling, luck), None, Sort::Plain, luck);
        }
        for &guild in hubs {
            let trade = self.trade_for(Calling::Focus(self.guilds[guild].focus), luck);
            self.open(place, trade, Some(guild), Sort::Hub, luck);
        }
        let specialty = self.places[place].specialty;
        while self.shops.len() < first + count {
            let trade = luck.weighted(self.canon.trades.iter().enumerate().map(|(index, trade)| {
                let Calling::Focus(focus) = trade.calling else { return 0 };
                let has_guild = self.guilds.iter().any(|guild| guild.focus == focus);
                let rivals = self.shops[first..].iter().filter(|shop| shop.trade == index).count();
                let weight = if focus == specialty {
                    96
                } else if has_guild {
                    16
                } else {
                    8
                };
                (weight / (1 + 3 * rivals)).max(1)
            }));
            let calling = self.canon.trades[trade].calling;
            let guild = luck.weighted(self.guilds.iter().enumerate().map(|(index, guild)| {
                let fits = [
                    (Calling::Focus(guild.focus) == calling, 8),
                    (hubs.contains(&index), 2),
                    (guild.focus == specialty, 1),
                ];
                1 + fits.iter().filter(|(fits, _)| *fits).map(|(_, weight)| weight).sum::<usize>()
            }));
            self.open(place, trade, Some(guild), Sort::Plain, luck);
        }
    }

    fn open_household(&mut self, place: usize, sort: Sort, luck: &mut Luck) {
        let guild = if sort == Sort::Camp { luck.below(self.guilds.len()) } else { self.places[place].ruler };
        self.open(place, self.trade_for(Calling::Focus(self.guilds[guild].focus), luck), Some(guild), sort, luck);
    }

    fn open(&mut self, place: usize, trade: usize, guild: Option<usize>, sort: Sort, luck: &mut Luck) {
        let mut loyalty = [0; MOST_GUILDS];
        loyalty[..self.guilds.len()].fill_with(|| luck.score());
        guild.into_iter().filter(|_| sort != Sort::Plain).for_each(|guild| loyalty[guild] = 100);
        let state = Fortune { guild, leader: 0, value: luck.between(25, 75), loyalty, is_supplied: false };
        let (name, staff) = (String::new(), Vec::new());
        self.shops.push(Shop { name, place, trade, sort, posts: 0, luck: luck.score(), staff, state });
    }

    /// How well a shop's trade and its town's specialty fit its guild, from 0 to 3.
    fn fit(&self, shop: usize, guild: usize) -> usize {
        let (focus, specialty) = (self.guilds[guild].focus, self.places[self.shops[shop].place].specialty);
        2 * usize::from(self.calling(shop) == Calling::Focus(focus)) + usize::from(specialty == focus)
    }

    /// A guild's shops, from its highest rank down.
    pub fn ranked(&self, guild: usize) -> Vec<usize> {
        let is_its = |shop: &usize| self.shops[*shop].is_in_town() && self.shops[*shop].state.guild == Some(guild);
        let mut shops: Vec<usize> = (0..self.shops.len()).filter(is_its).collect();
        shops.sort_by_key(|&shop| {
            std::cmp::Reverse((self.shops[shop].sort == Sort::Hub, self.fit(shop, guild), self.shops[shop].luck))
        });
        shops
    }

    pub fn nearest_hub(&self, place: usize, guild: usize) -> Option<usize> {
        self.nearest_shop(place, |shop| {
            self.shops[shop].sort == Sort::Hub && self.shops[shop].state.guild == Some(guild)
        })
    }

    /// The household of a guild's first outpost.
    pub fn outpost(&self, guild: usize) -> Option<usize> {
        let is_its = |place: &&super::Place| place.kind == PlaceKind::Outpost && place.ruler == guild;
        self.places.iter().find(is_its).map(|place| place.shops.start)
    }
}
