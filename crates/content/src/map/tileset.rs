//! Reads Tiled's tilesets, and makes a stamp of each tile that a map uses.

use std::collections::BTreeMap;

use super::{
    Frame, Stamp,
    reader::Reader,
    tiled::{Attributes, document},
};
use crate::{Field, Problem, Record, Span, parse_bool};

/// The bits of a cell that are no part of its tile's number. The highest three are its flips.
pub(super) const FLAGS: u32 = 0xf000_0000;

#[derive(Clone, Default)]
struct Special {
    is_solid: bool,
    class: Option<Field>,
    /// In a collection of images.
    own: Option<Frame>,
    /// Tiles, each with its milliseconds.
    animation: Vec<(u32, u32)>,
}

#[derive(Clone, Default)]
pub(super) struct Tileset {
    /// The file that it is kept in, if it has one.
    pub path: Option<String>,
    sheet: Option<u32>,
    tile_size: [f32; 2],
    margin: f32,
    spacing: f32,
    columns: u32,
    count: u32,
    offset: [f32; 2],
    /// The point of a tile object that its position gives, in parts of its size.
    anchor: [f32; 2],
    /// Whether its tiles are scaled to the map's cells.
    fits_grid: bool,
    special: BTreeMap<u32, Special>,
}

#[derive(Clone, Default)]
pub(super) struct Known {
    pub stamp: Option<u32>,
    pub is_solid: bool,
    pub anchor: [f32; 2],
    pub class: Option<Field>,
}

#[derive(Default)]
pub(super) struct Tilesets {
    /// By the number of the first tile.
    pub all: BTreeMap<u32, Tileset>,
    known: BTreeMap<u32, Known>,
    pub has_complained: bool,
}

impl Tileset {
    pub fn read(reader: &mut Reader<'_>, record: &Record) -> Result<Self, Problem> {
        let Some(source) = record.get("source") else { return Self::embedded(reader, record) };
        let (path, record) = document(reader, source, "tileset")?;
        Ok(Self { path: Some(path), ..Self::embedded(reader, &record)? })
    }

    fn embedded(reader: &mut Reader<'_>, record: &Record) -> Result<Self, Problem> {
        let tile_size = record.pair(["tilewidth", "tileheight"], 0.0)?;
        let [margin, spacing] = record.pair(["margin", "spacing"], 0.0)?;
        let sheet = image(reader, record)?;
        let size = sheet.map_or([0.0; 2], |sheet| reader.read.map.sheets[sheet as usize].size);
        let [across, down] = [0, 1].map(|axis| ((size[axis] - margin + spacing) / (tile_size[axis] + spacing)) as u32);
        let columns = Some(record.whole("columns", 0)?).filter(|&columns| columns > 0).unwrap_or(across).max(1);
        let alignment = record.get("objectalignment").map_or("unspecified", |alignment| &alignment.text);
        let alignment = if alignment == "unspecified" { "bottomleft" } else { alignment };
        let side = |low: &str, high: &str| match (alignment.contains(low), alignment.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let mut special = BTreeMap::new();
        for tile in record.children("tile") {
            special.insert(tile.whole("id", 0)?, Special::read(reader, tile)?);
        }
        Ok(Self {
            path: None,
            count: record.whole("tilecount", 0)?.max(columns.saturating_mul(down)),
            offset: record.children("tileoffset").next().map_or(Ok([0.0; 2]), |offset| offset.pair(["x", "y"], 0.0))?,
            anchor: [side("left", "right"), side("top", "bottom")],
            fits_grid: record.get("tilerendersize").is_some_and(|size| size.text == "grid"),
            sheet,
            tile_size,
            margin,
            spacing,
            columns,
            special,
        })
    }

    fn frame(&self, tile: u32, milliseconds: u32) -> Option<Frame> {
        if let Some(own) = self.special.get(&tile).and_then(|special| special.own) {
            return Some(Frame { milliseconds, ..own });
        }
        let [width, height] = self.tile_size;
        let left = self.margin + (tile % self.columns) as f32 * (width + self.spacing);
        let top = self.margin + (tile / self.columns) as f32 * (height + self.spacing);
        (tile < self.count).then_some(Frame { sheet: self.sheet?, source: [left, top, width, height], milliseconds })
    }

    fn stamp(&self, tile: u32, grid: [u32; 2]) -> Option<Stamp> {
        let still = self.frame(tile, 0)?;
        let animation = self.special.get(&tile).into_iter().flat_map(|special| &special.animation);
        let frames: Vec<Frame> = animation.filter_map(|&(tile, lasts)| self.frame(tile, lasts.max(1))).collect();
        let size = if self.fits_grid { grid.map(|side| side as f32) } else { [still.source[2], still.source[3]] };
        Some(Stamp { frames: if frames.is_empty() { vec![still] } else { frames }, size, offset: self.offset })
    }
}

impl Special {
    fn read(reader: &mut Reader<'_>, tile: &Record) -> Result<Self, Problem> {
        let own = image(reader, tile)?.map(|sheet| -> Result<Frame, Problem> {
            let [whole_width, whole_height] = reader.read.map.sheets[sheet as usize].size;
            let [left, top] = tile.pair(["x", "y"], 0.0)?;
            let source = [left, top, tile.real("width", whole_width)?, tile.real("height", whole_height)?];
            Ok(Frame { sheet, source, milliseconds: 0 })
        });
        let frames = tile.children("animation").flat_map(|animation| animation.children("frame"));
        let frames = frames.map(|frame| Ok((frame.whole("tileid", 0)?, frame.whole("duration", 0)?)));
        Ok(Self {
            is_solid: tile.property("walkable").is_some_and(|value| parse_bool(&value.text) == Some(false)),
            class: tile.class().cloned(),
            own: own.transpose()?,
            animation: frames.collect::<Result<_, Problem>>()?,
        })
    }
}

/// The sheet for an element's `<image>`, if it has one.
pub(super) fn image(reader: &mut Reader<'_>, record: &Record) -> Result<Option<u32>, Problem> {
    let Some(image) = record.children("image").next() else { return Ok(None) };
    let Some(source) = image.get("source") else {
        let problem = Problem::error(image.span(), "this image is not in a file of its own");
        reader.blemish(problem.help("save it as a PNG, and choose that in Tiled"));
        return Ok(None);
    };
    let transparent = image.colour("trans")?.map(|[red, green, blue, _]| [red, green, blue]);
    Ok(Some(reader.sheet(source, image.pair(["width", "height"], 0.0)?, transparent)))
}

impl Tilesets {
    /// What a cell's tile is. `span` is where it is used.
    pub fn find(&mut self, reader: &mut Reader<'_>, cell: u32, span: Span) -> &Known {
        let number = cell & !FLAGS;
        self.known.entry(number).or_insert_with(|| {
            let found = self.all.range(..=number).next_back().map(|(first, tileset)| (number - first, tileset));
            let stamp = found.and_then(|(tile, tileset)| tileset.stamp(tile, reader.read.map.tile_size));
            if stamp.is_none() && !std::mem::replace(&mut self.has_complained, true) {
                let problem = Problem::error(span, format!("this uses the tile {number}, which no tileset has"));
                reader.blemish(problem.help("open the map in Tiled, and add the tileset or erase the tile"));
            }
            let special = found.and_then(|(tile, tileset)| tileset.special.get(&tile));
            let stamps = &mut reader.read.map.stamps;
            Known {
                stamp: stamp.map(|stamp| {
                    stamps.push(stamp);
                    stamps.len() as u32 - 1
                }),
                is_solid: special.is_some_and(|special| special.is_solid),
                anchor: found.map_or([0.0, 1.0], |(_, tileset)| tileset.anchor),
                class: special.and_then(|special| special.class.clone()),
            }
        })
    }
}
