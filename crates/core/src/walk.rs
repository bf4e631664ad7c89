//! The panel that shows a tile map, and who is on it.

use std::sync::Arc;

use serde::Serialize;

use talewright_content::map::TileMap;

use crate::{Game, Heading, Sprite};

/// What a step onto someone's tile comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Nothing: the player, or one who follows them.
    Companion,
    Solid,
    Hostile,
    Door,
    /// Nothing: it lies on the ground.
    Litter,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Walker {
    /// The same from turn to turn, so that a face can move it.
    pub id: String,
    pub label: String,
    pub at: [u32; 2],
    pub facing: Heading,
    pub sprite: Option<Arc<Sprite>>,
    /// The frame of the sprite for standing still.
    pub frame: u32,
    /// The one of the map's stamps that shows it, if it has no sprite.
    pub stamp: Option<u32>,
    /// In tiles a second, when it has moved.
    pub speed: f32,
    pub role: Presence,
    pub is_drawn: bool,
    /// What stands for it where there is no picture.
    pub symbol: char,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Walk {
    /// Its key among the game's maps. That of a generated map changes whenever its tiles do.
    pub map: Arc<str>,
    /// A map that is generated, and so is not among the game's. A client is sent it once.
    pub generated: Option<Arc<TileMap>>,
    /// The tile that the player is being led to.
    pub beacon: Option<[u32; 2]>,
    /// The first is the player.
    pub walkers: Vec<Walker>,
    /// Whether the player may move now.
    pub is_free: bool,
    /// Whether anything here moves by itself, so that a face with a clock should let time pass.
    pub is_lively: bool,
    /// The ticks that one step takes.
    pub step_ticks: u32,
    pub tick_ms: f32,
    pub live: Option<crate::Live>,
}

impl Walk {
    /// The tiles across and down that a screen shows.
    pub const SCREEN: [u32; 2] = [20, 15];
    pub const TICKS_A_SECOND: u32 = 30;

    pub fn tiles<'a>(&'a self, game: &'a Game) -> &'a TileMap {
        self.generated.as_ref().unwrap_or_else(|| &game.maps[&self.map])
    }

    /// The columns and the rows on a screen that follows the player.
    pub fn window(&self, game: &Game) -> [std::ops::Range<u32>; 2] {
        let map = self.tiles(game);
        [(0, map.width), (1, map.height)].map(|(axis, size)| {
            let wanted = self.walkers[0].at[axis].saturating_sub(Self::SCREEN[axis] / 2);
            let start = wanted.min(size.saturating_sub(Self::SCREEN[axis]));
            start..size.min(start + Self::SCREEN[axis])
        })
    }

    /// The screen in letters, with `#` for what is blocked.
    pub fn drawn(&self, game: &Game) -> Vec<String> {
        let ([columns, rows], map) = (self.window(game), self.tiles(game));
        let seen = |at: [u32; 2]| {
            let look = &game.looks[self.live.as_ref()?.sights.iter().find(|sight| sight.at == at)?.look as usize];
            if look.role == Presence::Litter { Some('%') } else { look.name.to_lowercase().chars().next() }
        };
        let symbol = |at: [u32; 2]| match self.walkers.iter().find(|walker| walker.at == at) {
            Some(walker) => walker.symbol,
            None => seen(at).unwrap_or(if map.is_walkable(at) { '.' } else { '#' }),
        };
        rows.map(|y| columns.clone().flat_map(|x| [' ', symbol([x, y])]).skip(1).collect()).collect()
    }
}
