//! Who rules where.

use std::cmp::Reverse;

use super::{Province, SETTLEMENTS, Sort};
use crate::data::MOST_GUILDS;

type ByGuild = [i32; MOST_GUILDS];

impl Province {
    /// Works out each settlement's ruler, and the province's, from the shops.
    pub fn settle_power(&mut self) {
        const ROUNDS: usize = 3;
        let counts: Vec<ByGuild> = (0..SETTLEMENTS).map(|settlement| self.shop_counts(settlement)).collect();
        let mut reach: Vec<ByGuild> =
            counts.iter().zip(&self.places).map(|(count, place)| count.map(|shops| shops * place.power * 8)).collect();
        for _ in 0..ROUNDS {
            let before = reach.clone();
            for [from, to] in self.links.iter().flat_map(|link| [link.ends, [link.ends[1], link.ends[0]]]) {
                (0..MOST_GUILDS).for_each(|guild| reach[to][guild] += before[from][guild] / 2);
            }
        }
        let guilds = 0..self.guilds.len();
        for settlement in 0..SETTLEMENTS {
            let claim = |&guild: &usize| (counts[settlement][guild], reach[settlement][guild], Reverse(guild));
            let ruler = guilds.clone().max_by_key(claim).unwrap_or_default();
            let shops = self.shops[self.places[settlement].shops.clone()].iter().map(|shop| &shop.state);
            let loyalty: i32 = shops.filter(|shop| shop.guild == Some(ruler)).map(|shop| shop.loyalty[ruler]).sum();
            let place = &mut self.places[settlement];
            (place.ruler, place.grip) = (ruler, loyalty / counts[settlement][ruler].max(1));
        }
        let total = |guild: usize, of: fn(&super::Place) -> i32| -> i32 {
            self.places[..SETTLEMENTS].iter().filter(|place| place.ruler == guild).map(of).sum()
        };
        let claim = |&guild: &usize| (total(guild, |_| 1), total(guild, |place| place.power), Reverse(guild));
        let ruler = guilds.max_by_key(claim).unwrap_or_default();
        (self.ruler, self.grip) = (ruler, total(ruler, |place| place.grip) / total(ruler, |_| 1).max(1));
    }

    pub fn shop_counts(&self, settlement: usize) -> ByGuild {
        let mut counts = [0; MOST_GUILDS];
        let shops = &self.shops[self.places[settlement].shops.clone()];
        shops.iter().filter_map(|shop| shop.state.guild).for_each(|guild| counts[guild] += 1);
        counts
    }

    pub fn settlements_of(&self, guild: usize) -> usize {
        self.places[..SETTLEMENTS].iter().filter(|place| place.ruler == guild).count()
    }

    /// Each two hubs of a settlement that like each other's guilds, and with `false` each two that dislike them.
    pub fn pacts(&self, settlement: usize) -> Vec<([usize; 2], bool)> {
        let hubs = self.places[settlement].shops.clone().filter(|&shop| self.shops[shop].sort == Sort::Hub);
        let hubs: Vec<_> =
            hubs.filter_map(|shop| Some((&self.shops[shop].state, self.shops[shop].state.guild?))).collect();
        let mut pacts = Vec::new();
        for (index, (hub, guild)) in hubs.iter().enumerate() {
            for (other, theirs) in &hubs[index + 1..] {
                let feelings = [hub.loyalty[*theirs], other.loyalty[*guild]];
                let [are_allies, are_enemies] =
                    [60..101, 0..41].map(|range| feelings.iter().all(|one| range.contains(one)));
                pacts.extend((are_allies || are_enemies).then_some(([*guild, *theirs], are_allies)));
            }
        }
        pacts
    }

    /// The shop that speaks for whoever rules a settlement.
    pub fn seat(&self, settlement: usize) -> Option<usize> {
        self.ranked(self.places[settlement].ruler).into_iter().find(|&shop| self.shops[shop].place == settlement)
    }
}
