//! Quests: a conflict of the web, a plot that suits it, and the people who play its roles.

mod cast;
mod conflicts;
mod held;
mod offers;
mod outcome;

pub(crate) use cast::{Cast, Mentions, Role};
pub(crate) use conflicts::{Conflict, Trouble};
pub(crate) use held::{Held, Need, WISPS};
use serde::{Deserialize, Serialize};
use talewright_core::Reader;

use crate::{
    data::{Errand, Leg, Plot, Step, Way},
    province::Province,
    words::Scene,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Quest {
    pub conflict: Conflict,
    /// Its id.
    pub plot: String,
    pub cast: Cast,
    pub pay: u32,
}

impl Quest {
    pub fn giver(&self) -> usize {
        self.conflict.giver
    }

    pub fn plot<'a>(&self, province: &'a Province) -> &'a Plot {
        &province.canon.plots[&self.plot]
    }

    pub fn good(&self, province: &Province) -> Option<usize> {
        province.canon.good(self.conflict.good.as_ref()?)
    }

    /// Where the giver was when they offered it.
    pub fn place(&self, province: &Province) -> usize {
        province.shops[self.conflict.shop].place
    }

    /// With the giver speaking.
    pub fn scene<'a>(&self, province: &'a Province, now: Option<Reader<'a>>) -> Scene<'a> {
        Scene {
            cast: self.cast.with(Role::Me, Some(self.giver())).with(Role::Them, Some(self.giver())),
            here: self.place(province),
            good: self.good(province),
            rival: self.conflict.rival,
            haven: self.conflict.haven,
            ..Scene::new(province, now, self.giver())
        }
    }

    pub fn title(&self, province: &Province, now: Reader<'_>) -> String {
        self.scene(province, Some(now)).tell(&self.plot(province).titles)
    }

    /// A way's steps, with a part chosen for each that is taken from a pool. `None` if this cast cannot play one.
    pub fn steps<'a>(&self, province: &'a Province, way: &'a Way) -> Option<Vec<&'a Step>> {
        let supplied = self.scene(province, None).supplies() | Role::Employer.into();
        let is_playable = |step: &Step| {
            let has_bench = |role| self.cast.get(role).is_some_and(|who| province.shop_of(who).is_in_town());
            supplied.covers(step.mentions) && !matches!(step.job, Errand::Sabotage(role) if !has_bench(role))
        };
        let mut steps: Vec<&Step> = Vec::new();
        for leg in &way.legs {
            let step = match leg {
                Leg::Own(step) => Some(step).filter(|step| is_playable(step)),
                Leg::Part(pool) => {
                    let (pool, whim) = (&province.canon.parts[*pool], province.whim.of(self.giver()).on(&self.plot));
                    let mut parts = whim.round(pool.len()).map(|part| &pool[part]).filter(|part| is_playable(part));
                    let is_fresh = |part: &&Step| steps.iter().all(|step| !std::ptr::eq(*step, *part));
                    parts.clone().find(is_fresh).or_else(|| parts.next())
                }
            };
            steps.push(step?);
        }
        Some(steps)
    }

    /// The positions of the ways that could be taken now.
    pub fn ways(&self, province: &Province) -> Vec<usize> {
        let (plot, scene) = (self.plot(province), self.scene(province, None));
        let is_open = |way: &Way| {
            let named = plot.mentions | way.mentions;
            (scene.supplies() | Role::Employer.into()).covers(named)
                && self.cast.is_distinct(named, self.conflict.kind)
                && self.steps(province, way).is_some()
                // A pinned quest is offered whatever has happened, and makes those of its changes that it can.
                && (plot.pin.is_some() || scene.holds(&way.when) && self.obstacle(province, way).is_none())
        };
        (0..plot.ways.len()).filter(|&way| is_open(&plot.ways[way])).collect()
    }
}
