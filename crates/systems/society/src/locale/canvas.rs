//! Paints a map from a sheet whose layout `docs/society-data.md` gives.

use std::{ops::RangeInclusive, sync::Arc};

use talewright_content::map::{Frame, Piece, Sheet, Stamp, TileLayer, TileMap};
use talewright_core::Map;

use super::{Mark, Plan, Tile};
use crate::luck::Luck;

const TILE: f32 = 32.0;

/// What lies over the ground. Each is its row of a landscape's sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    Road = 1,
    Water,
    Paving,
    Crops,
}

#[derive(Clone, Copy)]
pub(super) enum Layer {
    Ground,
    Litter,
    Things,
    Fittings,
    Above,
}

/// The column and the row at which something starts on the sheet, and how many tiles it is across and down.
pub(super) type Art = [u32; 4];

pub(super) type Area = [RangeInclusive<u32>; 2];

pub(super) fn tiles_in([columns, rows]: Area) -> impl Iterator<Item = Tile> {
    rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
}

pub(super) struct Canvas {
    size: Tile,
    sheets: Vec<Sheet>,
    stamps: Map<(usize, Art), ()>,
    layers: [Vec<u32>; 5],
    surfaces: Vec<Option<Surface>>,
    blocked: Vec<u8>,
    /// Where nothing more may be scattered.
    kept: Vec<bool>,
    marks: Vec<(Mark, Tile)>,
}

impl Canvas {
    pub fn new(size: Tile, sheet: &Sheet) -> Self {
        let count = (size[0] * size[1]) as usize;
        Self {
            size,
            sheets: vec![sheet.clone()],
            stamps: Map::default(),
            layers: [(); 5].map(|()| vec![0; count]),
            surfaces: vec![None; count],
            blocked: vec![0; count],
            kept: vec![false; count],
            marks: Vec::new(),
        }
    }

    fn index(&self, [x, y]: Tile) -> usize {
        (y * self.size[0] + x) as usize
    }

    fn stamp(&mut self, sheet: usize, art: Art) -> u32 {
        self.stamps.insert_full((sheet, art), ()).0 as u32
    }

    /// It stands on this tile, and reaches up and to the right.
    pub fn put(&mut self, layer: Layer, at: Tile, art: Art) {
        let index = self.index(at);
        self.layers[layer as usize][index] = 8 * (self.stamp(0, art) + 1);
    }

    /// Hangs a picture of its own on a wall.
    pub fn hang(&mut self, at: Tile, picture: &Sheet) {
        let known = self.sheets.iter().skip(1).position(|sheet| sheet == picture).map(|found| found + 1);
        let (sheet, index) = (known.unwrap_or(self.sheets.len()), self.index(at));
        self.sheets.extend(known.is_none().then(|| picture.clone()));
        self.layers[Layer::Fittings as usize][index] = 8 * (self.stamp(sheet, [0, 0, 1, 1]) + 1);
    }

    /// Blocks the tiles that it stands on. One can walk behind the top of what is two tiles high.
    pub fn stand(&mut self, [x, y]: Tile, [column, row, width, height]: Art) {
        let solid = if height == 2 { 1 } else { height };
        self.put(Layer::Things, [x, y], [column, row + height - solid, width, solid]);
        if solid < height {
            self.put(Layer::Above, [x, y - 1], [column, row, width, 1]);
        }
        tiles_in([x..=x + width - 1, y + 1 - solid..=y]).for_each(|at| self.block(at, true));
    }

    pub fn block(&mut self, at: Tile, is_blocked: bool) {
        let index = self.index(at);
        (self.blocked[index], self.kept[index]) = (is_blocked.into(), true);
    }

    pub fn keep(&mut self, area: Area) {
        for at in tiles_in(area) {
            let index = self.index(at);
            self.kept[index] = true;
        }
    }

    pub fn is_spare(&self, at: Tile) -> bool {
        !self.kept[self.index(at)]
    }

    pub fn pave(&mut self, area: Area, surface: Surface) {
        for at in tiles_in(area) {
            let index = self.index(at);
            (self.surfaces[index], self.kept[index]) = (Some(surface), true);
            self.blocked[index] |= u8::from(surface == Surface::Water);
        }
    }

    pub fn mark(&mut self, mark: Mark, at: Tile) {
        self.marks.push((mark, at));
    }

    /// Lays the ground, with tufts where nothing else is.
    pub fn turf(&mut self, luck: &mut Luck) {
        for at in tiles_in(self.size.map(|length| 0..=length - 1)) {
            self.put(Layer::Ground, at, [luck.below(4) as u32, 0, 1, 1]);
            if self.surfaces[self.index(at)].is_none() && luck.percent(14) {
                self.put(Layer::Litter, at, [4 + luck.below(4) as u32, 0, 1, 1]);
            }
        }
    }

    /// Each of its tiles is drawn where four squares meet, so it has a row and a column more than the map.
    fn surface_layer(&mut self, surface: Surface) -> TileLayer {
        let [width, height] = self.size;
        let mut layer = TileLayer { offset: [-TILE / 2.0; 2], ..layer(vec![0; self.blocked.len()], false) };
        for [x, y] in tiles_in([0..=width, 0..=height]) {
            let is_of_it = |[left, up]: Tile| {
                let at = [x.saturating_sub(left).min(width - 1), y.saturating_sub(up).min(height - 1)];
                let found = self.surfaces[self.index(at)];
                // A road runs on under the paving that it meets.
                found == Some(surface) || surface == Surface::Road && found == Some(Surface::Paving)
            };
            let column = [[1, 1], [0, 1], [1, 0], [0, 0]]
                .into_iter()
                .zip(0..)
                .map(|(back, bit)| u32::from(is_of_it(back)) << bit);
            let column = match column.sum() {
                0 => continue,
                15 if (x * 7 + y * 13) % 5 == 0 => 0,
                column => column,
            };
            let stamp = self.stamp(0, [column, surface as u32, 1, 1]);
            if x < width && y < height {
                layer.cells[self.index([x, y])] = 8 * (stamp + 1);
            } else {
                layer.pieces.push(Piece { stamp, matrix: [TILE, 0.0, 0.0, TILE, x as f32 * TILE, y as f32 * TILE] });
            }
        }
        layer
    }

    pub fn finish(mut self, entrance: Tile) -> Plan {
        let surfaces = [Surface::Water, Surface::Crops, Surface::Road, Surface::Paving];
        let used = Vec::from_iter(surfaces.into_iter().filter(|surface| self.surfaces.contains(&Some(*surface))));
        let surfaces: Vec<TileLayer> = used.into_iter().map(|surface| self.surface_layer(surface)).collect();
        let [ground, litter, things, fittings, above] = self.layers;
        let mut layers = vec![layer(ground, false), layer(litter, false)];
        layers.extend(surfaces.into_iter().chain([layer(things, false), layer(fittings, false), layer(above, true)]));
        layers.retain(|layer| layer.cells.iter().any(|&cell| cell != 0));
        let stamp = |&(sheet, art): &(usize, Art)| {
            let size = self.sheets[sheet].size;
            let source =
                if sheet == 0 { art.map(|tiles| tiles as f32 * size[0] / 16.0) } else { [0.0, 0.0, size[0], size[1]] };
            let frames = vec![Frame { sheet: sheet as u32, source, milliseconds: 0 }];
            Stamp { frames, size: [art[2], art[3]].map(|tiles| tiles as f32 * TILE), offset: [0.0; 2] }
        };
        let tiles = TileMap {
            width: self.size[0],
            height: self.size[1],
            tile_size: [TILE as u32; 2],
            background: None,
            stamps: self.stamps.keys().map(stamp).collect(),
            sheets: self.sheets,
            blocked: self.blocked,
            layers,
        };
        Plan { tiles: Arc::new(tiles), entrance, marks: self.marks }
    }
}

fn layer(cells: Vec<u32>, is_above: bool) -> TileLayer {
    TileLayer { is_above, tint: [1.0; 4], offset: [0.0; 2], cells, pieces: Vec::new() }
}

/// Where things are on a landscape's sheet.
pub(super) mod art {
    use super::Art;

    pub const fn small(column: u32) -> Art {
        [column, 5, 1, 1]
    }

    pub const fn tree(kind: u32) -> Art {
        [kind, 6, 1, 2]
    }

    pub const fn stall(kind: u32) -> Art {
        [6 + 2 * kind, 6, 2, 2]
    }

    /// The first six are shops.
    pub const fn building(kind: u32) -> Art {
        [kind % 3 * 5, 8 + kind / 3 * 4, 5, 4]
    }

    pub const ROCK: Art = small(2);
    pub const RUBBLE: Art = small(3);
    pub const FENCE_ACROSS: Art = small(5);
    pub const FENCE_DOWN: Art = small(6);
    pub const WELL: Art = small(7);
    pub const CRATE: Art = small(8);
    pub const BARREL: Art = small(9);
    pub const LAMP: Art = small(10);
    pub const TUB: Art = small(11);
    pub const HAY: Art = small(12);
    pub const WALLS: [Art; 2] = [small(13), small(14)];
    pub const PILLAR: Art = small(15);
    pub const FOUNTAIN: Art = [4, 6, 2, 2];
    pub const COACH: Art = [10, 6, 3, 2];
    pub const TENT: Art = [13, 6, 2, 2];
    pub const STATUE: Art = [15, 6, 1, 2];
    pub const INN: Art = building(6);
    pub const HUB: Art = building(7);
    pub const FARMHOUSE: Art = building(8);
    pub const OUTPOST: Art = building(9);
    pub const MINE: Art = building(10);
    pub const COTTAGE: Art = building(11);
}
