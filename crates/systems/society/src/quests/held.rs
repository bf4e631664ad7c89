//! A quest in a player's journal, and what it needs next.

use serde::{Deserialize, Serialize};
use talewright_core::Reader;

use super::{Quest, Role};
use crate::words::phrase;
use crate::{
    data::{Errand, Reach, Step, Way},
    land::is_usual,
    province::{Address, PlaceKind, Province, SETTLEMENTS},
};

/// In a ruin that is to be cleared.
pub(crate) const WISPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Held {
    /// What the player knows it by.
    pub number: u32,
    pub address: Address,
    pub quest: Quest,
    pub way: usize,
    /// How many steps are done.
    pub step: usize,
    /// What is done of this step: people seen, wisps laid, goods made or appeals tried.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub seen: Vec<usize>,
    /// How many appeals have failed.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub slips: u32,
    /// Whether someone has refused to help, and whether they have since been won over. That happens once at most.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub is_refused: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub is_appeased: bool,
    /// Of a favour: the number of the quest that it is the price of, and how many favours deep it is.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub price_of: Option<(u32, u32)>,
}

/// Where a step can be got on with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// With any of these people.
    People(Vec<usize>),
    /// At this shop's.
    Bench(usize),
    /// Each of these is at a place.
    Bundle(usize),
    Wisps(usize),
    Landmark(usize),
}

impl Held {
    const DEEPEST: u32 = 2;

    pub fn new(number: u32, address: Address, quest: Quest, way: usize) -> Self {
        let (seen, price_of) = (Vec::new(), None);
        Self { number, address, quest, way, step: 0, seen, slips: 0, is_refused: false, is_appeased: false, price_of }
    }

    /// Whether it means anything in this province, with the game as it is now written.
    pub fn is_sound(&self, province: &Province) -> bool {
        let (quest, people) = (&self.quest, province.people.len());
        let conflict = &quest.conflict;
        let is_cast = quest.cast.players().all(|(_, person)| person < people)
            && [Role::Giver, Role::Other].map(|role| quest.cast.get(role))
                == [conflict.giver, conflict.other].map(Some)
            && conflict.shop < province.shops.len()
            && conflict.rival.is_none_or(|guild| guild < province.guilds.len())
            && conflict.haven.is_none_or(|place| place < SETTLEMENTS);
        let way = province.canon.plots.get(&quest.plot).filter(|_| is_cast).and_then(|plot| plot.ways.get(self.way));
        way.and_then(|way| quest.steps(province, way)).is_some_and(|steps| {
            let has_post = steps.iter().take(self.step).any(|step| matches!(step.job, Errand::Post(_)));
            self.step <= steps.len() && (!has_post || quest.cast.get(Role::Employer).is_some())
        })
    }

    pub fn way<'a>(&self, province: &'a Province) -> &'a Way {
        &self.quest.plot(province).ways[self.way]
    }

    pub fn steps<'a>(&self, province: &'a Province) -> Vec<&'a Step> {
        self.quest.steps(province, self.way(province)).unwrap_or_default()
    }

    /// `None` when all that is left is to go back to the giver.
    pub fn current<'a>(&self, province: &'a Province) -> Option<&'a Step> {
        self.steps(province).get(self.step).copied()
    }

    pub fn pay(&self) -> u32 {
        self.quest.pay - (self.quest.pay / 10).saturating_mul(self.slips.min(5))
    }

    /// The goods that this step wants, how many, and how many of them are still to be made.
    pub fn goods(&self, province: &Province) -> Option<(usize, u32, u32)> {
        let Errand::Bring { good, count, must_make, .. } = self.current(province)?.job else { return None };
        let to_make = if must_make { count.saturating_sub(self.seen.len() as u32) } else { 0 };
        Some((good.or(self.quest.good(province))?, count, to_make))
    }

    pub fn need(&self, province: &Province) -> Need {
        let (quest, place) = (&self.quest, self.quest.place(province));
        let player = |role: &Role| quest.cast.get(*role).unwrap_or(quest.giver());
        let town_of = |role: &Role| province.places[province.place_of(player(role))].near;
        let is_unseen = |person: &usize| !self.seen.contains(person);
        let people = match self.current(province).map(|step| &step.job) {
            None | Some(Errand::Story(_)) => Vec::new(),
            Some(Errand::Bring { to: role, .. } | Errand::Pickup { from: role, .. } | Errand::Persuade(role)) => {
                vec![player(role)]
            }
            Some(Errand::Deliver { to, .. }) => to.iter().map(player).filter(is_unseen).collect(),
            Some(Errand::Ask { near, .. }) => {
                let is_bystander = |person: &usize| quest.cast.players().all(|(_, player)| player != *person);
                province.dwellers(town_of(near)).filter(is_bystander).filter(is_unseen).collect()
            }
            Some(Errand::Post(reach)) => {
                let is_within = |town: usize| match reach {
                    Reach::Town => town == province.places[place].near,
                    Reach::Elsewhere => town != place,
                    Reach::Anywhere => true,
                };
                let shops = province.vacancies(province.people[quest.giver()].life.shop, is_within);
                shops.into_iter().map(|shop| province.leader(shop)).collect()
            }
            Some(Errand::Sabotage(role)) => return Need::Bench(province.people[player(role)].life.shop),
            Some(Errand::Find { at, .. }) => return Need::Bundle(province.nearest_site(place, *at)),
            Some(Errand::Clear) => return Need::Wisps(province.nearest_site(place, PlaceKind::Ruin)),
            Some(Errand::VisitSite(kind)) => return Need::Landmark(province.nearest_site(place, *kind)),
            Some(Errand::VisitTown(role)) => return Need::Landmark(town_of(role)),
        };
        Need::People(if people.is_empty() { vec![quest.giver()] } else { people })
    }

    /// Counts one more person or wisp, and moves on if that completes the step.
    pub fn advance(&mut self, province: &Province, seen: usize) {
        self.seen.push(seen);
        let is_complete = match self.current(province).map(|step| &step.job) {
            Some(Errand::Deliver { to, .. }) => {
                to.iter().filter_map(|role| self.quest.cast.get(*role)).all(|person| self.seen.contains(&person))
            }
            Some(Errand::Ask { count, .. }) => self.seen.len() >= *count,
            Some(Errand::Clear) => self.seen.len() >= WISPS,
            _ => true,
        };
        if is_complete {
            (self.step, self.seen) = (self.step + 1, Vec::new());
        }
    }

    /// The favour that someone would name before they did their part, if they would refuse to.
    pub fn favour_for(&self, province: &Province, person: usize) -> Option<Quest> {
        let (giver, depth) = (self.quest.giver(), self.price_of.map_or(0, |(_, depth)| depth));
        let is_asked = matches!(
            self.current(province)?.job,
            Errand::Deliver { .. } | Errand::Pickup { .. } | Errand::Persuade(_) | Errand::Post(_)
        );
        let refuses = is_asked
            && !self.is_appeased
            && depth < Self::DEEPEST
            && self.quest.plot(province).pin.is_none()
            && person != giver
            && province.opinion(person, giver) < 35
            && province.whim.of(person).of(giver).on("refuses").below(5) < 2;
        refuses.then(|| province.quest(province.favour(person, giver)))?
    }

    pub fn bribe(&self) -> u32 {
        (self.quest.pay / 3).max(5)
    }

    /// Why it can no longer be finished.
    pub fn lapse(&self, province: &Province) -> Option<String> {
        let stuck = || self.quest.obstacle(province, self.way(province));
        let reason = province.ending_of(&self.quest.conflict).or_else(|| {
            stuck().map(|person| {
                phrase!(
                    province.canon,
                    "Things have changed for {1}, and the plan would not work.",
                    province.full_name(person)
                )
            })
        });
        reason.filter(|_| self.quest.plot(province).pin.is_none())
    }

    pub fn task(&self, province: &Province, now: Reader<'_>) -> String {
        let is_open = |step: &&Step| !matches!(&step.job, Errand::Story(condition) if now.actor().is_some() && now.holds(condition));
        let Some(step) = self.current(province).filter(is_open) else {
            return phrase!(province.canon, "Go back to {1}.", province.full_name(self.quest.giver()));
        };
        let scene = self.quest.scene(province, Some(now));
        let task = match self.need(province) {
            Need::People(people) => scene.with(Role::Them, people[0]),
            _ => scene,
        }
        .tell(&step.tasks);
        match (&step.job, self.seen.len()) {
            (Errand::Ask { count, .. }, asked @ 1..) => format!("{task} ({asked}/{count})"),
            _ => task,
        }
    }

    /// The things that the player has for it.
    pub fn carried<'a>(&self, province: &'a Province) -> Vec<&'a str> {
        let mut things: Vec<&str> = Vec::new();
        for (step, position) in self.steps(province).into_iter().zip(0..=self.step) {
            match &step.job {
                Errand::Find { thing, .. } | Errand::Pickup { thing, .. } if position < self.step => things.push(thing),
                Errand::Deliver { thing, .. } => {
                    things.retain(|held| held != thing);
                    things.extend((position == self.step).then_some(thing.as_str()));
                }
                _ => {}
            }
        }
        things
    }
}
