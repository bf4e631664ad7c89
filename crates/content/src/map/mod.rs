//! Tile maps: text maps, Tiled's `.tmx` and `.tmj`, and Moving AI's `.map`, all read into one form.

mod cells;
mod json;
mod moving_ai;
mod objects;
mod reader;
mod text;
mod tiled;
mod tileset;

use std::{ops::Range, sync::Arc};

pub use reader::{Shelf, beside, read_map};
use serde::Serialize;

use crate::{Field, Picture, Span};

/// All that is needed to draw a map and to walk on it. Lengths are in the map's own pixels.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TileMap {
    pub width: u32,
    pub height: u32,
    pub tile_size: [u32; 2],
    pub background: Option<[u8; 3]>,
    pub sheets: Vec<Sheet>,
    pub stamps: Vec<Stamp>,
    /// From the bottom up.
    pub layers: Vec<TileLayer>,
    /// By tile, row after row: 1 if it cannot be walked on.
    pub blocked: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sheet {
    pub image: Arc<str>,
    pub size: [f32; 2],
    /// The colour that stands for nothing.
    pub transparent: Option<[u8; 3]>,
}

/// One tile's picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stamp {
    /// One for a tile that is not animated.
    pub frames: Vec<Frame>,
    pub size: [f32; 2],
    /// From where it would stand on the bottom left corner of its cell.
    pub offset: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    pub sheet: u32,
    /// Left, top, width and height.
    pub source: [f32; 4],
    pub milliseconds: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TileLayer {
    /// Whether it is drawn over the characters.
    pub is_above: bool,
    /// Multiplies red, green, blue and opacity.
    pub tint: [f32; 4],
    pub offset: [f32; 2],
    /// By tile, or empty: 0 for nothing, and else 8 times one more than a stamp, plus 4 to flip it across, 2 to flip it
    /// down and 1 to swap its axes first.
    pub cells: Vec<u32>,
    pub pieces: Vec<Piece>,
}

/// A stamp that is drawn anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    pub stamp: u32,
    /// Takes the unit square to where it is drawn, in the order of SVG's `matrix`.
    pub matrix: [f32; 6],
}

/// Something that a map puts on its tiles. What the names mean is for a game to say.
#[derive(Clone, Debug, Default)]
pub struct Placement {
    pub span: Span,
    /// At least one, unless it lies off the map.
    pub tiles: Vec<[u32; 2]>,
    pub names: Vec<Field>,
    pub sprite: Option<Field>,
    /// For a door that is written out: its map, and the tile there.
    pub door: Option<(Field, Option<[Field; 2]>)>,
    /// The class of a Tiled object, in lower case. An object with none that is known may be mere scenery.
    pub class: Option<String>,
    /// The layer and the piece that show it, if it is a tile object.
    pub piece: Option<[usize; 2]>,
}

#[derive(Clone, Debug, Default)]
pub struct MapFile {
    pub map: TileMap,
    /// By sheet. One that is missing has been reported.
    pub pictures: Vec<Option<Picture>>,
    pub music: Option<Field>,
    pub placements: Vec<Placement>,
    pub lettering: Option<Lettering>,
}

/// How a text map is written, for an editor that must change only what its author did.
#[derive(Clone, Debug, Default)]
pub struct Lettering {
    pub size: Span,
    pub rows: Vec<Span>,
    /// Each tile's character and stamp, and whether it can be walked on.
    pub legend: Vec<(char, u32, bool)>,
}

impl TileMap {
    /// Whether a file of a game is a map.
    pub fn is_at(path: &str) -> bool {
        let path = path.to_lowercase();
        let (folders, name) = path.rsplit_once('/').unwrap_or(("", &path));
        match name.rsplit_once('.') {
            Some((_, "map" | "tmx" | "tmj")) => true,
            Some((stem, "txt")) => {
                !matches!(stem, "tiles" | "readme") && folders.split('/').any(|folder| folder == "maps")
            }
            _ => false,
        }
    }

    pub fn contains(&self, [x, y]: [u32; 2]) -> bool {
        x < self.width && y < self.height
    }

    /// A tile's position in `blocked` and in a layer's cells.
    pub fn index(&self, [x, y]: [u32; 2]) -> u32 {
        y * self.width + x
    }

    pub fn tile(&self, index: u32) -> [u32; 2] {
        [index % self.width, index / self.width]
    }

    pub fn is_walkable(&self, at: [u32; 2]) -> bool {
        self.contains(at) && self.blocked[self.index(at) as usize] == 0
    }

    /// What a layer draws for these columns and rows, in order, with its offset applied.
    pub fn pieces<'a>(&'a self, layer: &'a TileLayer, [columns, rows]: [Range<u32>; 2]) -> impl Iterator<Item = Piece> {
        let tiles = rows.flat_map(move |y| columns.clone().map(move |x| [x, y])).filter(|&at| self.contains(at));
        let cells = tiles.filter_map(|at| {
            let cell = *layer.cells.get(self.index(at) as usize)?;
            let stamp = (cell >> 3).checked_sub(1)?;
            let Stamp { size: [width, height], offset, .. } = self.stamps[stamp as usize];
            let [width, height] = if cell & 1 == 0 { [width, height] } else { [height, width] };
            let left = at[0] as f32 * self.tile_size[0] as f32 + offset[0];
            let top = (at[1] + 1) as f32 * self.tile_size[1] as f32 - height + offset[1];
            Some(Piece { stamp, matrix: flipped(cell, [left, top, width, height]) })
        });
        cells.chain(layer.pieces.iter().copied()).map(|mut piece| {
            piece.matrix[4] += layer.offset[0];
            piece.matrix[5] += layer.offset[1];
            piece
        })
    }
}

/// The matrix that fills a box, with the flips in a cell's lowest three bits.
fn flipped(cell: u32, [left, top, width, height]: [f32; 4]) -> [f32; 6] {
    let (across, left) = if cell & 4 == 0 { (width, left) } else { (-width, left + width) };
    let (down, top) = if cell & 2 == 0 { (height, top) } else { (-height, top + height) };
    if cell & 1 == 0 { [across, 0.0, 0.0, down, left, top] } else { [0.0, down, across, 0.0, left, top] }
}
