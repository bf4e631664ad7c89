//! The endless world of one seed. Provinces are made as they are asked for, and the last few are kept.

use std::{
    collections::BTreeMap,
    ops::Deref,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};
use talewright_core::stable_hash;

use crate::{
    data::Canon,
    province::{Address, Changes, Guild, Province},
    quests::Quest,
    recent::Recent,
};

pub(crate) fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// All that players have changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    pub provinces: BTreeMap<Address, Arc<Changes>>,
}

/// A province as it stands, with its quests.
pub(crate) struct Web {
    province: Province,
    /// As it was generated, if it has changed since.
    first: Option<Arc<Web>>,
    offers: Vec<OnceLock<Vec<Quest>>>,
}

impl Deref for Web {
    type Target = Province;

    fn deref(&self) -> &Province {
        &self.province
    }
}

impl Web {
    fn new(province: Province, first: Option<Arc<Self>>) -> Arc<Self> {
        Arc::new(Self { offers: vec![OnceLock::new(); province.places.len()], province, first })
    }

    pub fn offered(&self, place: usize) -> &[Quest] {
        self.offers[place].get_or_init(|| self.offers(place, self.first.as_ref().map(|first| first.offered(place))))
    }

    /// A pinned quest stays with its giver, wherever they go.
    pub fn offer_of(&self, person: usize) -> Option<&Quest> {
        let places = [self.home, Some(self.place_of(person))].into_iter().flatten();
        let is_theirs = |place: usize, quest: &Quest| {
            quest.giver() == person && (place == self.place_of(person) || quest.plot(self).pin.is_some())
        };
        places.flat_map(|place| self.offered(place).iter().find(|quest| is_theirs(place, quest))).next()
    }
}

pub(crate) struct Land {
    pub canon: Arc<Canon>,
    pub seed: u64,
    pub guilds: Arc<[Guild]>,
    generated: Recent<Address, Arc<Web>>,
    changed: Recent<(Address, Arc<Changes>), Arc<Web>>,
    signature: OnceLock<u32>,
}

impl Land {
    /// A journal's quests may each be in a province of their own.
    const KEPT: usize = 8;

    pub fn new(canon: &Arc<Canon>, seed: u64) -> Self {
        let (generated, changed) = (Recent::new(Self::KEPT), Recent::new(Self::KEPT));
        let guilds = Guild::found_all(canon, seed);
        Self { canon: canon.clone(), seed, guilds, generated, changed, signature: OnceLock::new() }
    }

    pub fn generated(&self, address: Address) -> Arc<Web> {
        self.generated
            .get(address, || Web::new(Province::generate(&self.canon, &self.guilds, self.seed, address), None))
    }

    pub fn province(&self, history: &History, address: Address) -> Arc<Web> {
        let Some(changes) = history.provinces.get(&address) else { return self.generated(address) };
        self.changed.get((address, changes.clone()), || {
            let first = self.generated(address);
            changes.applied_to(&first).map_or(first.clone(), |changed| Web::new(changed, Some(first)))
        })
    }

    pub fn record(&self, history: &mut History, changed: Province) {
        let (address, first) = (changed.address, self.generated(changed.address));
        let changes = Arc::new(Changes::between(&first, &changed));
        if is_usual(&*changes) {
            history.provinces.remove(&address);
        } else {
            history.provinces.insert(address, changes.clone());
            self.changed.get((address, changes), || Web::new(changed, Some(first)));
        }
    }

    /// Changes when an edit to the game makes its numbers stand for other people and shops. It is never 0.
    pub fn signature(&self) -> u32 {
        *self.signature.get_or_init(|| {
            let first = self.generated(Address::default());
            let shops = first.shops.iter().flat_map(|shop| [shop.place, shop.trade, shop.state.guild.unwrap_or(99)]);
            let people =
                first.people.iter().flat_map(|one| [one.life.shop, one.life.job.unwrap_or(0), one.score(0) as usize]);
            let foci = self.guilds.iter().map(|guild| guild.focus);
            stable_hash(shops.chain(people).chain(foci).flat_map(|number| (number as u32).to_le_bytes())) as u32 | 1
        })
    }
}
