//! The ways in which play changes a province, and the record of how it differs from what was generated.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Fortune, Life, Province, Sort};
use crate::data::LEADERSHIP;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Changes {
    people: BTreeMap<usize, Life>,
    shops: BTreeMap<usize, Fortune>,
}

impl Changes {
    pub fn between(generated: &Province, changed: &Province) -> Self {
        let people =
            changed.people.iter().zip(&generated.people).enumerate().filter(|(_, (now, was))| now.life != was.life);
        let shops =
            changed.shops.iter().zip(&generated.shops).enumerate().filter(|(_, (now, was))| now.state != was.state);
        Self {
            people: people.map(|(index, (now, _))| (index, now.life.clone())).collect(),
            shops: shops.map(|(index, (now, _))| (index, now.state.clone())).collect(),
        }
    }

    /// `None` if they could not have come about there, as those of an edited save may not.
    pub fn applied_to(&self, generated: &Province) -> Option<Province> {
        let mut province = generated.clone();
        let (people, is_score) = (province.people.len(), |score: &i32| (0..=100).contains(score));
        for (&index, life) in &self.people {
            let [old, new] = [province.people.get(index)?.life.shop, life.shop].map(|shop| generated.shops.get(shop));
            let is_sound = (old?.is_in_town() && new?.is_in_town() || std::ptr::eq(old?, new?))
                && life.job.is_none_or(|job| job < province.canon.jobs.len())
                && life.ties.iter().all(|tie| tie.with < people && tie.with != index)
                && life.traits.iter().all(|&score| score <= 100)
                && (-100..=100).contains(&life.cheer);
            province.people[index].life = is_sound.then(|| life.clone())?;
        }
        province.shops.iter_mut().for_each(|shop| shop.staff.clear());
        (0..people).for_each(|person| province.shops[province.people[person].life.shop].staff.push(person));
        for (&index, state) in &self.shops {
            let shop = province.shops.get_mut(index)?;
            let may_defect = shop.sort == Sort::Plain && shop.state.guild.is_some();
            let is_sound = (state.guild == shop.state.guild || may_defect && state.guild? < province.guilds.len())
                && state.loyalty.iter().chain([&state.value]).all(is_score);
            shop.state = is_sound.then(|| state.clone())?;
        }
        province.shops.iter().all(|shop| shop.staff.contains(&shop.state.leader)).then_some(())?;
        province.settle_power();
        Some(province)
    }
}

impl Province {
    /// A shop that thrives is the more loyal for it, and one that fails the less.
    pub fn add_value(&mut self, shop: usize, by: i32) {
        let state = &mut self.shops[shop].state;
        let before = state.value;
        state.value = (before + by).clamp(0, 100);
        if let Some(guild) = state.guild {
            let by = state.value / 2 - before / 2;
            self.add_loyalty(shop, guild, by);
        }
    }

    pub fn add_loyalty(&mut self, shop: usize, guild: usize, by: i32) {
        let shop = &mut self.shops[shop];
        if shop.sort == Sort::Plain || shop.state.guild != Some(guild) {
            shop.state.loyalty[guild] = (shop.state.loyalty[guild] + by).clamp(0, 100);
        }
    }

    pub fn cheer(&mut self, person: usize, by: i32) {
        let cheer = &mut self.people[person].life.cheer;
        *cheer = (*cheer + by).clamp(-100, 100);
    }

    pub fn add_trait(&mut self, person: usize, of: usize, by: i32) {
        self.people[person].life.traits[of] = (self.people[person].score(of) + by).clamp(0, 100) as u8;
        self.choose_leader(self.people[person].life.shop);
    }

    pub fn may_defect(&self, shop: usize, to: usize) -> bool {
        self.shops[shop].sort == Sort::Plain && self.shops[shop].state.guild.is_some_and(|guild| guild != to)
    }

    pub fn defect(&mut self, shop: usize, to: usize) {
        let state = &mut self.shops[shop].state;
        let best = state.loyalty.iter().copied().max().unwrap_or_default();
        (state.guild, state.loyalty[to]) = (Some(to), best);
    }

    pub fn promote(&mut self, person: usize) {
        let shop = self.people[person].life.shop;
        let lead = (self.people[self.leader(shop)].score(LEADERSHIP) + 1).min(100) as u8;
        for other in self.shops[shop].staff.clone() {
            let score = &mut self.people[other].life.traits[LEADERSHIP];
            *score = if other == person { lead } else { (*score).min(lead - 1) };
        }
        self.choose_leader(shop);
    }

    pub fn may_move(&self, person: usize) -> bool {
        self.shop_of(person).is_in_town() && !self.leads(person)
    }

    /// They take the next job there, and are glad of it.
    pub fn transfer(&mut self, person: usize, to: usize) {
        let (from, job) = (self.people[person].life.shop, self.job_at(to, self.shops[to].staff.len()));
        self.shops[from].staff.retain(|&other| other != person);
        self.shops[to].staff.push(person);
        self.shops[to].staff.sort_unstable();
        let has_left_town = self.shops[from].place != self.shops[to].place;
        let life = &mut self.people[person].life;
        (life.shop, life.job, life.is_content, life.is_settled) = (to, job, true, life.is_settled || has_left_town);
        self.choose_leader(to);
    }

    /// Whoever has more leadership than the leader takes over, and the two change jobs.
    fn choose_leader(&mut self, shop: usize) {
        let leader = self.leader(shop);
        let claim = |&&person: &&usize| (self.people[person].score(LEADERSHIP), person == leader);
        let Some(&heir) = self.shops[shop].staff.iter().max_by_key(claim) else { return };
        self.shops[shop].state.leader = heir;
        let jobs = [heir, leader].map(|person| self.people[person].life.job);
        (self.people[leader].life.job, self.people[heir].life.job) = jobs.into();
    }

    /// The shops in these places that would take someone on, or if none would, the one with the fewest hands.
    pub fn vacancies(&self, except: usize, is_within: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_open =
            |&shop: &usize| shop != except && self.shops[shop].is_in_town() && is_within(self.shops[shop].place);
        let shops = (0..self.shops.len()).filter(is_open);
        let short = Vec::from_iter(shops.clone().filter(|&shop| self.is_hiring(shop)));
        if short.is_empty() { Vec::from_iter(shops.min_by_key(|&shop| self.shops[shop].staff.len())) } else { short }
    }

    pub fn is_hiring(&self, shop: usize) -> bool {
        self.shops[shop].staff.len() < self.shops[shop].posts
    }
}
