//! What a seed and the options make. It is shared by every copy of a world, and is no part of a save.

use std::{any::Any, fmt, sync::Arc};

use crate::{Game, Reader, SlotId, World};

pub type Generated = Arc<dyn Any + Send + Sync>;

/// Why a game cannot be generated with these options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    /// The option to change, by its slot, if one is to blame.
    pub option: Option<SlotId>,
    /// It names the flag and its range.
    pub message: String,
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Impossible {}

/// What `talewright gen` asks of a generator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Survey<'a> {
    pub form: Form,
    /// These two say which part of an endless world.
    pub province: Option<[i64; 2]>,
    pub dimension: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Text,
    /// One object.
    Json,
    /// A map, as SVG.
    Picture,
}

impl From<fmt::Error> for Impossible {
    fn from(_: fmt::Error) -> Self {
        Self { option: None, message: "the output was closed".to_owned() }
    }
}

/// Two worlds with one seed and the same options generate the same, so this takes no part in comparing them.
#[derive(Clone, Default)]
pub(crate) struct Terrain(Option<Arc<[Generated]>>);

impl PartialEq for Terrain {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Terrain {}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Terrain")
    }
}

impl World {
    /// Runs the game's generators. That comes after the options are set, and before anybody joins.
    pub fn generate(&mut self, game: &Game) -> Result<(), Impossible> {
        let mut made = Vec::new();
        for rules in &game.systems {
            made.extend(rules.generate(&self.onlooker(game), self.seed)?);
        }
        let terrain = Terrain((!made.is_empty()).then(|| made.into()));
        self.zones.iter_mut().for_each(|zone| zone.terrain = terrain.clone());
        Ok(())
    }

    /// Whether the seed decides anything but the dice.
    pub fn is_generated(&self) -> bool {
        self.zones[0].terrain.0.is_some()
    }

    /// Writes what the first system that can has generated, and says whether any could.
    pub fn catalogue(&self, game: &Game, survey: Survey<'_>, out: &mut dyn fmt::Write) -> Result<bool, Impossible> {
        let now = self.onlooker(game);
        let written = game.systems.iter().find_map(|rules| rules.catalogue(&now, survey, out));
        written.transpose().map(|written| written.is_some())
    }
}

impl<'a> Reader<'a> {
    /// What a system's `generate` gave.
    pub fn generated<T: Any>(&self) -> Option<&'a T> {
        self.zone.terrain.0.as_ref()?.iter().find_map(|made| made.downcast_ref())
    }
}
