//! One player's place in a society, read from the slots that hold it.

use std::sync::Arc;

use serde::{Serialize, de::DeserializeOwned};
use talewright_core::{Reader, SlotId, Value};
use talewright_kit::country::Locale;

use super::{
    Society,
    diary::{Diary, Talk, Whereabouts},
    spots::Setting,
};
use crate::{
    data::Canon,
    land::{History, Land, Web, is_usual},
    locale::Plan,
    province::{Address, CHUNKS, Province, SETTLEMENTS},
    quests::{Cast, Held, Role},
    recent::Recent,
    words::Scene,
};

/// Keeps what a slot's JSON was read as, so that it is read once.
pub(super) struct Memo<T>(Recent<Arc<String>, Arc<T>>);

impl<T: Default + PartialEq + Serialize + DeserializeOwned> Memo<T> {
    fn new() -> Self {
        Self(Recent::new(4))
    }

    /// What cannot be read counts as a new game's. Restoring a save reports that.
    pub fn read(&self, now: &Reader<'_>, slot: SlotId) -> Arc<T> {
        let Value::Text(text) = now.get(slot) else { return Arc::default() };
        self.0.get(text.clone(), || Arc::new(serde_json::from_str(text).unwrap_or_default()))
    }

    pub fn is_readable(&self, now: &Reader<'_>, slot: SlotId) -> bool {
        matches!(now.get(slot), Value::Text(text) if text.is_empty() || serde_json::from_str::<T>(text).is_ok())
    }

    pub fn write(&self, value: T) -> Value {
        let text =
            Arc::new(if is_usual(&value) { String::new() } else { serde_json::to_string(&value).unwrap_or_default() });
        self.0.keep(text.clone(), Arc::new(value));
        Value::Text(text)
    }
}

/// What the system generates for a world, with its caches.
pub(super) struct Terrain {
    pub land: Land,
    pub histories: Memo<History>,
    pub diaries: Memo<Diary>,
    pub whereabouts: Memo<Whereabouts>,
    pub talks: Memo<Option<Talk>>,
    pub plans: Recent<Arc<str>, Arc<Plan>>,
    /// By what they are made from, and in front of that by the slots that say it.
    pub locales: Recent<Setting, Arc<Locale>>,
    pub latest: Recent<[Value; 3], Arc<Locale>>,
}

impl Terrain {
    pub fn new(land: Land) -> Self {
        Self {
            land,
            histories: Memo::new(),
            diaries: Memo::new(),
            whereabouts: Memo::new(),
            talks: Memo::new(),
            plans: Recent::new(6),
            locales: Recent::new(6),
            latest: Recent::new(2),
        }
    }
}

#[derive(Clone)]
pub(super) struct Visit<'a> {
    pub society: &'a Society,
    pub canon: &'a Canon,
    pub terrain: &'a Terrain,
    pub now: Reader<'a>,
    pub history: Arc<History>,
    pub diary: Arc<Diary>,
    pub at: Arc<Whereabouts>,
    pub talk: Arc<Option<Talk>>,
    pub province: Arc<Web>,
    pub chunk: [i32; 2],
    /// The settlement or the site that fills this chunk.
    pub place: Option<usize>,
    /// The one that they are inside.
    pub shop: Option<usize>,
}

impl Society {
    pub(super) fn is_here(&self, now: &Reader<'_>) -> bool {
        self.plot.nouns.places.now(now) == self.place
    }

    /// For a player who is elsewhere in the game, it is where they last were.
    pub(super) fn visit<'a>(&'a self, now: &Reader<'a>) -> Option<Visit<'a>> {
        let (terrain, slots) = (now.generated::<Terrain>()?, self.slots);
        let is_on_the_map = |at: &Arc<Whereabouts>| {
            at.address.dimension < self.canon.dimensions.len()
                && at.chunk.iter().flatten().all(|one| (0..CHUNKS).contains(one))
        };
        let at = Some(terrain.whereabouts.read(now, slots.whereabouts)).filter(is_on_the_map).unwrap_or_default();
        let history = terrain.histories.read(now, slots.history);
        let province = terrain.land.province(&history, at.address);
        let chunk = at.chunk.unwrap_or(province.places[province.home.unwrap_or_default()].chunk);
        let place = province.place_at(chunk);
        let is_here = |shop: &usize| {
            place.is_some_and(|place| place < SETTLEMENTS && province.places[place].shops.contains(shop))
        };
        Some(Visit {
            society: self,
            canon: &self.canon,
            now: *now,
            diary: terrain.diaries.read(now, slots.diary),
            talk: terrain.talks.read(now, slots.talk),
            shop: at.shop.filter(is_here),
            terrain,
            history,
            province,
            at,
            chunk,
            place,
        })
    }
}

impl Visit<'_> {
    pub fn address(&self) -> Address {
        self.province.address
    }

    pub fn province_at(&self, address: Address) -> Arc<Web> {
        if address == self.address() {
            self.province.clone()
        } else {
            self.terrain.land.province(&self.history, address)
        }
    }

    pub fn settlement(&self) -> Option<usize> {
        self.place.filter(|&place| place < SETTLEMENTS)
    }

    /// The nearest settlement.
    pub fn town(&self) -> usize {
        self.province.nearest_settlement(self.chunk)
    }

    pub fn purse(&self) -> u32 {
        self.society.items().held_now(&self.now, self.canon.setting.currency)
    }

    pub fn holding(&self, good: usize) -> u32 {
        self.society.items().held_now(&self.now, self.canon.goods[good].item)
    }

    /// Such as "40 coins".
    pub fn money(&self, amount: u32) -> String {
        format!("{amount} {}", self.canon.setting.called)
    }

    pub fn is_wanted(&self) -> bool {
        self.settlement().is_some_and(|town| self.diary.wanted.contains(&(self.address(), town)))
    }

    /// Those of this province.
    pub fn quests(&self) -> impl Iterator<Item = &Held> + Clone {
        self.diary.quests.iter().filter(|held| held.address == self.address())
    }

    /// The quest that someone has to give, unless the player has one from them already.
    pub fn open_offer(&self, person: usize) -> Option<&crate::quests::Quest> {
        let is_taken = self.quests().any(|held| held.quest.giver() == person && held.price_of.is_none());
        let is_fresh = |quest: &&crate::quests::Quest| {
            quest.plot(&self.province).pin.is_none_or(|progress| self.now.get(progress).index() == 0)
        };
        self.province.offer_of(person).filter(|_| !is_taken).filter(is_fresh)
    }

    /// Those who have a quest to give in a place.
    pub fn givers(&self, place: usize) -> Vec<usize> {
        let givers = self.province.offered(place).iter().map(|quest| quest.giver());
        givers.filter(|&giver| self.open_offer(giver).is_some()).collect()
    }

    /// How the diary's `today` names something that is done to a shop or a person.
    pub fn deed_of_the_day(&self, what: &str, to: usize) -> String {
        format!("{what} {} {to}", self.address())
    }

    pub fn times_today(&self, what: &str, to: usize) -> u32 {
        self.diary.today.get(&self.deed_of_the_day(what, to)).copied().unwrap_or_default()
    }

    /// Someone of this province speaking.
    pub fn scene(&self, me: usize) -> Scene<'_> {
        self.scene_in(&self.province, me)
    }

    pub fn scene_in<'s>(&'s self, province: &'s Province, me: usize) -> Scene<'s> {
        Scene { cast: Cast::round(province, me).with(Role::Me, Some(me)), ..Scene::new(province, Some(self.now), me) }
    }
}
