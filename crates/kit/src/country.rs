//! A place whose maps are generated as they are come to. One system makes them, and another walks them.

use std::{
    any::Any,
    sync::{Arc, OnceLock},
};

use talewright_content::map::TileMap;
use talewright_core::{Builder, Halt, Heading, Reader, Sprite, Turn, rules::RoutineId};

/// A kind of definition, and a position among those of that kind.
pub type Written = (&'static str, u32);

/// One map of the country, as it stands for one player.
pub struct Locale {
    /// Two with one key have the same tiles.
    pub key: Arc<str>,
    pub title: String,
    pub prose: Vec<String>,
    pub music: Option<Arc<str>>,
    pub tiles: Arc<TileMap>,
    /// Those who wander come first, so that they keep their positions as things come and go.
    pub spots: Vec<Spot>,
    /// A tile that is always free.
    pub entrance: [u32; 2],
    /// For the system that walks it to keep what it has worked out.
    pub surveyed: OnceLock<Box<dyn Any + Send + Sync>>,
}

pub struct Spot {
    /// One word, which no other spot of its map has.
    pub id: String,
    pub name: String,
    /// Other words that a player may type for it.
    pub aliases: Vec<String>,
    /// What examining it shows.
    pub about: String,
    pub kind: SpotKind,
    pub tiles: Vec<[u32; 2]>,
    pub sprite: Option<Arc<Sprite>>,
    /// What [`Country::meet`] knows it by.
    pub token: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpotKind {
    /// `range` is how far they wander.
    Person {
        range: u32,
        facing: Heading,
    },
    /// Something to read.
    Sign,
    /// Something to work at, or to take.
    Thing,
    Door,
    /// Its definition says all but where it stands.
    Written(Written),
}

pub trait Country: Send + Sync {
    /// Where the actor is, given that they are in the country.
    fn locale(&self, now: &Reader<'_>) -> Option<Arc<Locale>>;

    /// The actor has come up to a spot, or has stepped onto this tile of a door.
    fn meet(&self, turn: &mut Turn<'_>, token: u32, at: [u32; 2]) -> Result<(), Halt>;

    /// The id of the spot that the actor is being led to.
    fn beacon(&self, now: &Reader<'_>) -> Option<String>;

    /// The next command on the way to a map where this stands.
    fn way_to(&self, now: &Reader<'_>, written: Written) -> Option<String>;
}

/// What the two systems share.
pub struct Frontier {
    /// What the country stands on its maps. It is set while systems declare their names.
    pub residents: OnceLock<Vec<Written>>,
    pub country: OnceLock<Arc<dyn Country>>,
    /// The walking system's part in a player's appearing on a tile.
    pub alight: RoutineId,
    /// Sends those who wander back to their own tiles.
    pub muster: RoutineId,
}

impl Frontier {
    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        builder.shared(|builder| {
            let [alight, muster] = ["a landing", "a muster"].map(|name| builder.routine(name, Default::default()));
            Arc::new(Self { residents: OnceLock::new(), country: OnceLock::new(), alight, muster })
        })
    }
}
