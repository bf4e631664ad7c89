//! What people think of their work, their town, their guild and each other. None of it is stored.

use super::{Bond, Province, Sort};
use crate::data::{Calling, DEFIANCE, FELLOWSHIP, LOYALTY, LUXURY, TEMPER, TRAVEL, WANDERLUST};

/// What someone feels who has been reconciled to their job or their town, at the least.
const RECONCILED: i32 = 70;

impl Province {
    pub fn job_fit(&self, person: usize) -> i32 {
        let life = &self.people[person].life;
        life.job.map_or(80, |job| self.canon.jobs[job].leaning.fit(&life.traits))
    }

    pub fn job_liking(&self, person: usize) -> i32 {
        let life = &self.people[person].life;
        let chance = self.whim.of(person).of(life.shop).of(life.job.unwrap_or_default()).score();
        ((self.job_fit(person) + chance) / 2).max(if life.is_content { RECONCILED } else { 0 })
    }

    pub fn town_liking(&self, person: usize) -> i32 {
        let least = if self.people[person].life.is_settled { RECONCILED } else { 0 };
        self.liking_for(person, self.place_of(person)).max(least)
    }

    /// What they would think of living in a place.
    pub fn liking_for(&self, index: usize, place: usize) -> i32 {
        let (person, town) = (&self.people[index], &self.places[place]);
        let culture: i32 =
            town.cultures.iter().map(|&one| self.canon.cultures[one].leaning.fit(&person.life.traits)).sum();
        let is_in_their_line = self.calling(person.life.shop) == Calling::Focus(town.specialty);
        let restlessness = (person.score(WANDERLUST) - person.score(TRAVEL)).max(0);
        let there = person.life.ties.iter().filter(|tie| self.place_of(tie.with) == place);
        let company: i32 = there.map(|tie| if tie.bond == Bond::Rival || tie.is_sour { -12 } else { 6 }).sum();
        (culture / 2 + 10 * i32::from(is_in_their_line) - restlessness / 4 + company).clamp(0, 100)
    }

    pub fn guild_loyalty(&self, index: usize) -> i32 {
        let person = &self.people[index];
        let policies = self.shop_of(index).state.guild.map_or([50; 3], |guild| self.guilds[guild].policies);
        let wishes = [person.score(FELLOWSHIP), 100 - person.score(LUXURY), person.score(TEMPER)];
        let misfit: i32 = policies.iter().zip(wishes).map(|(policy, wish)| (policy - wish).abs()).sum();
        (person.score(LOYALTY) + (100 - misfit / 2).max(0)) / 2
    }

    pub fn mood(&self, person: usize) -> i32 {
        let trade = (self.shop_of(person).state.value - 50) / 5;
        ((self.job_liking(person) + self.town_liking(person)) / 2 + trade + self.people[person].life.cheer)
            .clamp(0, 100)
    }

    /// What the first thinks of the second, which need not be returned.
    pub fn opinion(&self, index: usize, other: usize) -> i32 {
        match self.tie(index, other) {
            Some(tie) if tie.is_sour => return 20,
            Some(tie) if tie.bond == Bond::Rival => return 10,
            Some(tie) => return if tie.bond == Bond::Partner { 90 } else { 80 },
            None => {}
        }
        let (person, theirs) = (&self.people[index], &self.people[other]);
        let unlikeness: i32 =
            [TEMPER, LUXURY, DEFIANCE].iter().map(|&of| (person.score(of) - theirs.score(of)).abs()).sum();
        let guilds = [index, other].map(|who| self.shop_of(who).state.guild);
        let fellowship = if guilds[0] == guilds[1] { (person.score(FELLOWSHIP) - 30) / 5 } else { 0 };
        let is_boss = self.shop_of(index).state.leader == other;
        let resentment = if is_boss { (person.score(DEFIANCE) - 45) / 2 } else { 0 };
        let chance = self.whim.of(other).of(index).score() / 2;
        (38 + chance - unlikeness / 8 + fellowship - resentment).clamp(0, 100)
    }

    /// Everyone knows their own town. Travellers know more of the others, and leaders are more widely known.
    pub fn knows(&self, person: usize, other: usize) -> bool {
        let [own, theirs] = [person, other].map(|who| self.places[self.place_of(who)].near);
        let fame = if self.leads(other) { 2 } else { 1 } + i32::from(self.linked(own).any(|(near, _)| near == theirs));
        own == theirs
            || self.tie(person, other).is_some()
            || self.whim.on("knows").of(person).of(other).score() * 4 < self.people[person].score(TRAVEL) * fame
    }

    pub fn knows_place(&self, person: usize, place: usize) -> bool {
        let (own, theirs) = (self.place_of(person), self.places[place].near);
        self.places[own].near == theirs
            || place == theirs && self.linked(own).any(|(near, _)| near == theirs)
            || self.whim.on("places").of(person).of(place).score() < self.people[person].score(TRAVEL)
    }

    /// The guilds that an adventurer takes work from, or else a person's own.
    pub fn served(&self, person: usize) -> Vec<usize> {
        let shop = self.shop_of(person);
        let also = (0..self.guilds.len()).filter(|&guild| shop.sort == Sort::Camp && shop.state.loyalty[guild] >= 80);
        shop.state.guild.into_iter().chain(also.filter(|&guild| Some(guild) != shop.state.guild)).collect()
    }
}
