//! Who works where, and what they are like.

use std::collections::BTreeSet;

use super::{Life, Person, PlaceKind, Province, Sort};
use crate::{
    data::{LEADERSHIP, MOST_TRAITS, TRAVEL, WANDERLUST},
    luck::Luck,
    words::Scene,
};

impl Province {
    /// The fewest shops of the fewest staff make 1,020 people.
    pub(super) fn populate(&mut self, luck: &mut Luck) {
        for shop in 0..self.shops.len() {
            let count = match (self.shops[shop].sort, self.places[self.shops[shop].place].kind) {
                (Sort::Camp, _) => 1,
                (Sort::Elders, PlaceKind::Outpost) => 3,
                (Sort::Elders, _) => 2,
                _ => 6 + luck.below(2),
            };
            let mut staff: Vec<Person> = (0..count).map(|_| self.newcomer(shop, luck)).collect();
            staff.sort_by_key(|person| -person.score(LEADERSHIP));
            let first = self.people.len();
            for (rank, person) in staff.iter_mut().enumerate() {
                person.life.job = self.job_at(shop, rank);
                let usual = match person.life.job {
                    Some(job) => self.canon.jobs[job].travel,
                    None if self.shops[shop].sort == Sort::Camp => 100,
                    None => 40,
                };
                person.life.traits[TRAVEL] = ((usual + person.score(TRAVEL)) / 2) as u8;
            }
            // The most restless of them is the one who is sent out.
            staff[1..]
                .iter_mut()
                .max_by_key(|person| person.score(WANDERLUST))
                .into_iter()
                .for_each(|one| one.is_out = true);
            // Nobody is the leader's equal.
            let lead = staff[0].life.traits[LEADERSHIP].max(1);
            staff
                .iter_mut()
                .for_each(|person| person.life.traits[LEADERSHIP] = person.life.traits[LEADERSHIP].min(lead - 1));
            staff[0].life.traits[LEADERSHIP] = lead;
            self.people.extend(staff);
            let has_vacancy = self.shops[shop].is_in_town() && luck.percent(35);
            let shop = &mut self.shops[shop];
            (shop.staff, shop.posts) = ((first..first + count).collect(), count + usize::from(has_vacancy));
            shop.state.leader = first;
        }
    }

    fn newcomer(&self, shop: usize, luck: &mut Luck) -> Person {
        let mut traits = [0; MOST_TRAITS];
        traits[..self.canon.traits.len()].fill_with(|| luck.score() as u8);
        let pursuits = self.canon.pursuits.each_ref().map(|all| {
            // Each is as likely as the square of its fit, and one draw does however many there are.
            luck.weighted(all.iter().map(|taste| (taste.leaning.fit(&traits) - 20).pow(2) as usize))
        });
        let life = Life { shop, traits, ..Life::default() };
        Person { given: 0, family: 0, guise: 0, voice: None, is_woman: luck.percent(50), is_out: false, pursuits, life }
    }

    /// The job that a shop gives to the one who is at this position among its staff.
    pub fn job_at(&self, shop: usize, rank: usize) -> Option<usize> {
        let shop = Some(&self.shops[shop]).filter(|shop| shop.is_in_town())?;
        let (own, jobs) = (&self.canon.trades[shop.trade].jobs, &self.canon.jobs);
        if shop.sort != Sort::Hub {
            return own.get(rank).or(own.last()).copied();
        }
        let mut all = [&self.canon.setting.hub_jobs[..], own].concat();
        all.sort_by_key(|&job| -jobs[job].priority);
        all.get(rank).or(own.last()).copied()
    }

    pub(super) fn name_people(&mut self, luck: &mut Luck) {
        const TRIES: usize = 30;
        let (canon, mut taken) = (self.canon.clone(), BTreeSet::new());
        for index in 0..self.people.len() {
            let (person, families) = (&self.people[index], canon.names.family.len());
            let elder = person.life.ties.iter().find(|tie| tie.bond.is_family() && tie.with < index);
            let inherited = elder.map(|tie| self.people[tie.with].family);
            let sex = usize::from(person.is_woman);
            let workmates = self.shop_of(index).staff.iter().filter(|&&other| other < index);
            let workmates: Vec<&Person> = workmates.map(|&other| &self.people[other]).collect();
            let (mut given, mut family, mut guise) = (0, 0, 0);
            for _ in 0..TRIES {
                given = luck.below(canon.names.given[sex].len());
                family = inherited.unwrap_or_else(|| luck.below(families));
                let is_alone = workmates.iter().all(|other| other.is_woman != person.is_woman || other.given != given);
                if is_alone && taken.insert((&canon.names.given[sex][given], family)) {
                    break;
                }
            }
            for _ in 0..TRIES {
                guise = luck.below(canon.guises[sex].len());
                if workmates.iter().all(|other| other.is_woman != person.is_woman || other.guise != guise) {
                    break;
                }
            }
            let person = &mut self.people[index];
            (person.given, person.family, person.guise) = (given, family, guise);
        }
    }

    pub(super) fn give_voices(&mut self) {
        for person in 0..self.people.len() {
            let (scene, whim) = (Scene::new(self, None, person), self.whim.of(person).on("voice"));
            let all = self.canon.voices.iter().enumerate();
            let fitting = all.filter(|(_, when)| scene.holds(when)).map(|(voice, _)| voice);
            self.people[person].voice = fitting.max_by_key(|&voice| whim.of(voice).0);
        }
    }
}
