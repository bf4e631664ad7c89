//! The tile maps of a province: its settlements, their shops, and the land between.

mod canvas;
mod interior;
mod sites;
mod town;
mod wild;

use std::sync::Arc;

use talewright_content::map::TileMap;
use talewright_core::Heading;
pub(crate) use town::{bearing_of, doorstep};

use crate::{
    luck::Luck,
    province::{CHUNK, Province, SETTLEMENTS},
};

pub(crate) type Tile = [u32; 2];

/// Where a chunk's roads cross, and where a coach sets a player down.
pub(crate) const CROSSING: Tile = [25, 27];
pub(crate) const DOORWAY: Tile = [7, 9];

/// A map, and where things may stand on it. None of them can cut another off.
pub(crate) struct Plan {
    pub tiles: Arc<TileMap>,
    pub entrance: Tile,
    pub marks: Vec<(Mark, Tile)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Door(usize),
    WayOut,
    /// For someone of this shop.
    Post(usize),
    Resident,
    Coach,
    Landmark,
    Signpost,
    Shelf,
    Bench,
    /// Of this good.
    Node(usize),
    Bundle,
    Wisp,
}

impl Plan {
    pub fn draw(province: &Province, chunk: [i32; 2], shop: Option<usize>) -> Self {
        let luck =
            &mut Luck::new(province.whim.0, &format!("{},{},{}", chunk[0], chunk[1], shop.map_or(0, |shop| shop + 1)));
        match (shop, province.place_at(chunk)) {
            (Some(shop), _) => interior::draw(province, shop, luck),
            (None, Some(place)) if place < SETTLEMENTS => town::draw(province, place, luck),
            (None, site) => wild::draw(province, chunk, site, luck),
        }
    }

    pub fn tiles_of(&self, wanted: Mark) -> impl Iterator<Item = Tile> + Clone {
        self.marks.iter().filter(move |(mark, _)| *mark == wanted).map(|(_, at)| *at)
    }
}

/// The tiles by which a chunk is left.
pub(crate) fn edge(heading: Heading) -> Vec<Tile> {
    let tile = |along| match heading {
        Heading::North => [along, 0],
        Heading::East => [CHUNK - 1, along],
        Heading::South => [along, CHUNK - 1],
        Heading::West => [0, along],
    };
    (1..CHUNK - 1).map(tile).collect()
}

/// Where someone who leaves by this tile of an edge stands in the next chunk.
pub(crate) fn across(at: Tile) -> Tile {
    at.map(|length| match length {
        0 => CHUNK - 2,
        _ if length >= CHUNK - 1 => 1,
        _ => length,
    })
}
