//! Items: what they are, and where they are.

mod declare;
mod effects;
mod moves;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use talewright_core::{
    Reader, Shape, SignalId, SlotId,
    rules::{Binary, Expr},
};

use crate::{Heroes, Naming, Places};

/// Where an item's copies are kept.
enum Storage {
    /// One slot holds a place, or one of the values that [`Items`] numbers after the places.
    Unique(SlotId),
    Copies(Copies),
}

struct Copies {
    held: SlotId,
    /// By idle hero.
    stowed: Vec<SlotId>,
    /// By place.
    piles: Vec<SlotId>,
    /// The most that may exist, and the slot that counts those that do.
    cap: Option<(u32, SlotId)>,
}

pub struct Item {
    pub naming: Naming,
    /// The places where it lies in a new game.
    pub found: Vec<u32>,
    pub is_consumed: bool,
    pub is_droppable: bool,
    pub weight: f64,
    /// The slot, and what it holds when full.
    pub charges: Option<(SlotId, u32)>,
    is_placed: AtomicBool,
    storage: Storage,
    stock: SignalId,
    received: SignalId,
}

impl Item {
    pub fn is_unique(&self) -> bool {
        matches!(self.storage, Storage::Unique(_))
    }

    /// Whether there can be any number of it.
    pub fn is_unlimited(&self) -> bool {
        matches!(&self.storage, Storage::Copies(copies) if copies.cap.is_none())
    }
}

/// An inventory limit, and the slots that count the places filled.
struct Limit {
    most: u32,
    load: SlotId,
    /// By idle hero.
    stowed_load: Vec<SlotId>,
}

pub struct Items {
    pub all: Vec<Item>,
    limit: Option<Limit>,
    /// The most weight that a player can buy or pick up to. What the rules give them can take them past it.
    pub carry_limit: Option<f64>,
    /// Holds a count within one effect, so that its expression is evaluated once. It is 0 between effects.
    amount: SlotId,
    places: Arc<Places>,
    heroes: Arc<Heroes>,
}

impl Items {
    pub const KIND: &'static str = "item";
    pub const SETTINGS: [&'static str; 2] = ["inventory_limit", "carry_limit"];
    /// Pictures and texts are read by the system that shows them.
    pub const SHAPE: &'static Shape = &declare::ITEM;

    fn nowhere(&self) -> u32 {
        self.places.count()
    }

    fn held(&self) -> u32 {
        self.nowhere() + 1
    }

    fn stowed_with(&self, hero: u32) -> u32 {
        self.held() + 1 + hero
    }

    pub fn get(&self, item: u32) -> &Item {
        &self.all[item as usize]
    }

    pub fn indices(&self) -> std::ops::Range<u32> {
        0..self.all.len() as u32
    }

    /// Which of the items at hand the words mean.
    pub fn find(&self, words: &str, is_at_hand: impl Fn(u32) -> bool) -> Option<u32> {
        Naming::find(words, self.indices().filter(|&item| is_at_hand(item)).map(|item| (item, &self.get(item).naming)))
    }

    /// The slots that can change with how much of an item the hero in play is given.
    pub fn slots_in_play(&self, item: u32) -> Vec<SlotId> {
        match &self.get(item).storage {
            Storage::Unique(slot) => vec![*slot],
            Storage::Copies(copies) => {
                let total = copies.cap.iter().map(|(_, total)| total);
                let piles = copies.piles.iter().filter(|_| self.get(item).is_droppable);
                [&copies.held].into_iter().chain(&copies.stowed).chain(piles).chain(total).copied().collect()
            }
        }
    }

    /// How many lie at a place.
    pub fn lying(&self, item: u32, place: u32) -> Expr {
        match &self.get(item).storage {
            Storage::Unique(_) => Expr::Sum(vec![self.lies_at(item, place)]),
            Storage::Copies(copies) => Expr::Slot(copies.piles[place as usize]),
        }
    }

    pub fn limit(&self) -> Option<u32> {
        self.limit.as_ref().map(|limit| limit.most)
    }

    pub fn has(&self, item: u32) -> Expr {
        match &self.get(item).storage {
            Storage::Unique(slot) => Expr::is(*slot, self.held()),
            Storage::Copies(copies) => is_positive(copies.held),
        }
    }

    pub fn count(&self, item: u32) -> Expr {
        match &self.get(item).storage {
            Storage::Unique(_) => Expr::Sum(vec![self.has(item)]),
            Storage::Copies(copies) => Expr::Slot(copies.held),
        }
    }

    /// Whether an idle hero has it.
    pub fn is_stowed(&self, item: u32, hero: u32) -> Expr {
        match &self.get(item).storage {
            Storage::Unique(slot) => Expr::is(*slot, self.stowed_with(hero)),
            Storage::Copies(copies) => is_positive(copies.stowed[hero as usize]),
        }
    }

    pub fn lies_at(&self, item: u32, place: u32) -> Expr {
        match &self.get(item).storage {
            Storage::Unique(slot) => Expr::is(*slot, place),
            Storage::Copies(copies) => copies.piles.get(place as usize).map_or(Expr::FALSE, |pile| is_positive(*pile)),
        }
    }

    /// Whether it lies at the place that this slot holds.
    pub fn lies_with(&self, item: u32, whereabouts: SlotId) -> Expr {
        match &self.get(item).storage {
            Storage::Unique(slot) => Expr::Slot(*slot).binary(Binary::Equal, whereabouts),
            Storage::Copies(_) => {
                Expr::any((0..self.nowhere()).map(|at| Expr::all([Expr::is(whereabouts, at), self.lies_at(item, at)])))
            }
        }
    }

    /// Whether the hero in play could take it up. More copies of what is held need no room.
    pub fn has_room_for(&self, item: u32) -> Expr {
        let is_counted_once = self.get(item).is_unique() || self.limit.is_none();
        if is_counted_once { self.has_free_place() } else { Expr::any([self.has(item), self.has_free_place()]) }
    }

    fn has_free_place(&self) -> Expr {
        self.limit.as_ref().map_or(Expr::TRUE, |limit| Expr::Slot(limit.load).binary(Binary::Less, limit.most))
    }

    pub fn idle_hero_has_room(&self, hero: u32) -> Expr {
        let room = |limit: &Limit| Expr::Slot(limit.stowed_load[hero as usize]).binary(Binary::Less, limit.most);
        self.limit.as_ref().map_or(Expr::TRUE, room)
    }

    /// Whether some `<place>` puts it somewhere. That is known once every rule has been compiled.
    pub fn is_placed(&self, item: u32) -> bool {
        self.get(item).is_placed.load(Ordering::Relaxed)
    }

    /// Whether so many more of it may come into the world.
    pub fn may_make(&self, item: u32, count: Expr) -> Expr {
        match &self.get(item).storage {
            Storage::Unique(slot) => Expr::all([Expr::is(*slot, self.nowhere()), count.binary(Binary::LessOrEqual, 1)]),
            Storage::Copies(Copies { cap: Some((cap, total)), .. }) => {
                Expr::Slot(*total).binary(Binary::Add, count).binary(Binary::LessOrEqual, *cap)
            }
            Storage::Copies(_) => Expr::TRUE,
        }
    }

    /// Whether it has a charge left, or needs none.
    pub fn is_charged(&self, item: u32) -> Expr {
        self.get(item).charges.map_or(Expr::TRUE, |(slot, _)| is_positive(slot))
    }

    #[inline]
    pub fn held_now(&self, now: &Reader<'_>, item: u32) -> u32 {
        match &self.get(item).storage {
            Storage::Unique(slot) => u32::from(now.get(*slot).index() == self.held()),
            Storage::Copies(copies) => now.get(copies.held).index(),
        }
    }

    pub fn weight_held(&self, now: &Reader<'_>) -> f64 {
        let sum: f64 = self.indices().map(|item| self.get(item).weight * f64::from(self.held_now(now, item))).sum();
        (sum * 1e6 + 0.5) as u64 as f64 / 1e6
    }

    /// Whether they could bear this much more.
    pub fn can_bear(&self, now: &Reader<'_>, weight: f64) -> bool {
        weight <= 0.0 || self.carry_limit.is_none_or(|most| self.weight_held(now) + weight <= most + 1e-6)
    }

    #[inline]
    pub fn lying_now(&self, now: &Reader<'_>, item: u32, place: u32) -> u32 {
        match &self.get(item).storage {
            Storage::Unique(slot) => u32::from(now.get(*slot).index() == place),
            Storage::Copies(copies) => now.get(copies.piles[place as usize]).index(),
        }
    }
}

fn is_positive(slot: SlotId) -> Expr {
    Expr::Slot(slot).binary(Binary::Greater, 0)
}

impl Copies {
    fn total(&self) -> Expr {
        Expr::Sum(
            [&self.held].into_iter().chain(&self.stowed).chain(&self.piles).map(|slot| Expr::Slot(*slot)).collect(),
        )
    }
}
