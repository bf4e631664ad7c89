//! Reads a Tiled map and its layers.

use std::collections::BTreeMap;

use super::{
    Frame, Piece, Stamp, TileLayer, cells, json,
    reader::Reader,
    tileset::{self, FLAGS, Tileset, Tilesets},
};
use crate::{Field, FileId, Problem, Record, limits, parse_bool, read_xml};

/// Reads the values of Tiled's elements.
pub(super) trait Attributes {
    fn real(&self, name: &str, usual: f32) -> Result<f32, Problem>;
    fn pair(&self, names: [&str; 2], usual: f32) -> Result<[f32; 2], Problem>;
    fn whole(&self, name: &str, usual: u32) -> Result<u32, Problem>;
    fn is_on(&self, name: &str, usual: bool) -> bool;
    /// Red, green, blue and opacity.
    fn colour(&self, name: &str) -> Result<Option<[u8; 4]>, Problem>;
    fn property(&self, name: &str) -> Option<&Field>;
    fn class(&self) -> Option<&Field>;
}

fn misread(name: &str, field: &Field, wanted: &str) -> Problem {
    Problem::error(field.span, format!("`{name}` cannot be `{}`", field.text)).help(format!("it must be {wanted}"))
}

impl Attributes for Record {
    fn real(&self, name: &str, usual: f32) -> Result<f32, Problem> {
        let read = |field: &Field| field.text.parse::<f32>().ok().filter(|number| number.abs() <= 1e9);
        self.get(name).map_or(Ok(usual), |field| read(field).ok_or_else(|| misread(name, field, "a number")))
    }

    fn pair(&self, [first, second]: [&str; 2], usual: f32) -> Result<[f32; 2], Problem> {
        Ok([self.real(first, usual)?, self.real(second, usual)?])
    }

    fn whole(&self, name: &str, usual: u32) -> Result<u32, Problem> {
        let read = |field: &Field| field.text.parse().map_err(|_| misread(name, field, "a whole number, of 0 or more"));
        self.get(name).map_or(Ok(usual), read)
    }

    fn is_on(&self, name: &str, usual: bool) -> bool {
        self.get(name).and_then(|field| parse_bool(&field.text)).unwrap_or(usual)
    }

    fn colour(&self, name: &str) -> Result<Option<[u8; 4]>, Problem> {
        let Some(field) = self.get(name) else { return Ok(None) };
        let digits = field.text.trim_start_matches('#');
        let [opacity, red, green, blue] = match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(colour)) => (colour | 0xff00_0000).to_be_bytes(),
            (8, Ok(colour)) => colour.to_be_bytes(),
            _ => return Err(misread(name, field, "a colour like `#ff00ff`")),
        };
        Ok(Some([red, green, blue, opacity]))
    }

    fn property(&self, name: &str) -> Option<&Field> {
        let mut all = self.children("properties").flat_map(|properties| properties.children("property"));
        let found = all.find(|property| property.get("name").is_some_and(|key| key.text.eq_ignore_ascii_case(name)))?;
        found.get("value").or(found.prose.as_ref())
    }

    fn class(&self) -> Option<&Field> {
        self.get("class").or(self.get("type"))
    }
}

fn parse(reader: &mut Reader<'_>, file: FileId, kind: &str) -> Result<Record, Problem> {
    let text = reader.sources.text(file).clone();
    let root = match text.trim_start().starts_with('{') {
        true => json::read(&text, file)?,
        false => read_xml(reader.sources, file, reader.diagnostics)
            .map_err(|problem| problem.help("this file is damaged; save it again from Tiled"))?,
    };
    let other = || Problem::error(root.span(), format!("this is not a Tiled {kind}")).help("save it again from Tiled");
    if root.is(kind) { Ok(root) } else { Err(other()) }
}

/// The path and the root of a tileset or a template that is in a file of its own.
pub(super) fn document(reader: &mut Reader<'_>, source: &Field, kind: &str) -> Result<(String, Record), Problem> {
    let (path, bytes) = reader.fetch(source).ok_or_else(|| {
        let help = "its path starts at the folder of this file, and in a game it must stay inside the game's folder";
        Problem::error(source.span, format!("there is no {kind} `{}`", source.text)).help(help)
    })?;
    let file = reader.open(&path, &bytes);
    Ok((path, parse(reader, file, kind)?))
}

pub(super) struct Tiled<'a, 'r> {
    pub reader: &'a mut Reader<'r>,
    pub tilesets: Tilesets,
    /// By path: the object, with its tile renumbered for this map.
    pub templates: BTreeMap<String, Record>,
    /// The tile of Tiled's own that is at the top left. Only an infinite map has another than the first.
    pub origin: [i64; 2],
    /// The cells decoded and the tiles tested so far, which are limited.
    cells: usize,
    pub covered: usize,
}

/// What a layer has from itself and from the groups round it.
#[derive(Clone, Copy)]
pub(super) struct Inherited {
    pub is_visible: bool,
    is_above: bool,
    tint: [f32; 4],
    pub offset: [f32; 2],
}

impl Inherited {
    pub fn layer(&self) -> TileLayer {
        TileLayer { is_above: self.is_above, tint: self.tint, offset: self.offset, ..TileLayer::default() }
    }

    fn with(self, layer: &Record) -> Result<Self, Problem> {
        let own = layer.colour("tintcolor")?.unwrap_or([255; 4]);
        let mut tint = [0, 1, 2, 3].map(|channel| self.tint[channel] * f32::from(own[channel]) / 255.0);
        tint[3] *= layer.real("opacity", 1.0)?.clamp(0.0, 1.0);
        let [across, down] = layer.pair(["offsetx", "offsety"], 0.0)?;
        let stated = layer.property("above").and_then(|value| parse_bool(&value.text));
        Ok(Self {
            is_visible: self.is_visible && layer.is_on("visible", true),
            is_above: stated.unwrap_or(self.is_above || is_named(layer, "above")),
            offset: [self.offset[0] + across, self.offset[1] + down],
            tint,
        })
    }
}

fn is_named(layer: &Record, name: &str) -> bool {
    layer.get("name").is_some_and(|own| own.text.trim().eq_ignore_ascii_case(name))
}

/// A rectangle of a layer's cells: its corner, its size and the cells.
type Patch = ([i64; 2], [u32; 2], Vec<u32>);

pub(super) fn read(reader: &mut Reader<'_>, file: FileId) -> Result<(), Problem> {
    let root = parse(reader, file, "map")?;
    if let Some(kind) = root.get("orientation").filter(|kind| !kind.text.eq_ignore_ascii_case("orthogonal")) {
        let problem = Problem::error(kind.span, format!("{} maps are not supported", kind.text));
        return Err(problem.help("only orthogonal maps can be walked; choose that when you make the map in Tiled"));
    }
    let tile_size = [root.whole("tilewidth", 0)?, root.whole("tileheight", 0)?];
    if tile_size.iter().any(|side| !(1..=4_096).contains(side)) {
        let help = "`tilewidth` and `tileheight` go from 1 to 4096";
        return Err(Problem::error(root.span(), "this map's tiles have no usable size").help(help));
    }
    let mut tiled = Tiled {
        reader,
        tilesets: Tilesets::default(),
        templates: BTreeMap::new(),
        origin: [0; 2],
        cells: 0,
        covered: 0,
    };
    let mut size = [root.whole("width", 0)?, root.whole("height", 0)?].map(u64::from);
    let mut layers = Vec::new();
    flatten(&root, Inherited { is_visible: true, is_above: false, tint: [1.0; 4], offset: [0.0; 2] }, &mut layers)?;
    if !root.is_on("infinite", false) {
        tiled.reader.measure(size, tile_size, root.span())?;
    }
    let mut patches = Vec::new();
    for (layer, _) in &layers {
        let read = if layer.is("layer") { tiled.patches(layer, size) } else { Ok(Vec::new()) };
        patches.push(read.map_err(|problem| tiled.reader.diagnostics.push(problem)).unwrap_or_default());
    }
    if root.is_on("infinite", false) {
        (tiled.origin, size) = extent(&patches.iter().flatten().collect::<Vec<_>>(), size);
        tiled.reader.measure(size, tile_size, root.span())?;
    }
    if (size[0] * size[1]) as usize * layers.iter().filter(|(layer, _)| layer.is("layer")).count() > limits::MAP_CELLS {
        return Err(too_many_cells(&root));
    }
    let errors = tiled.reader.diagnostics.errors();
    for record in root.children("tileset") {
        match Tileset::read(tiled.reader, record) {
            Ok(tileset) => _ = tiled.tilesets.all.insert(record.whole("firstgid", 1)?, tileset),
            Err(problem) => tiled.reader.diagnostics.push(problem),
        }
    }
    tiled.tilesets.has_complained = tiled.reader.diagnostics.errors() > errors;
    tiled.reader.read.map.background = root.colour("backgroundcolor")?.map(|[red, green, blue, _]| [red, green, blue]);
    tiled.reader.read.music = root.property("music").cloned();
    for ((layer, inherited), patches) in layers.into_iter().zip(patches) {
        match layer.name.text.as_str() {
            "layer" => tiled.tiles(layer, inherited, &patches),
            "objectgroup" => tiled.objects(layer, inherited)?,
            _ => tiled.backdrop(layer, inherited)?,
        }
    }
    Ok(())
}

fn too_many_cells(record: &Record) -> Problem {
    Problem::error(record.span(), "this map's layers have more than the limit of 16,000,000 tiles")
        .help("merge some layers, or split the map")
}

fn flatten<'a>(group: &'a Record, outer: Inherited, layers: &mut Vec<(&'a Record, Inherited)>) -> Result<(), Problem> {
    for child in &group.children {
        match child.name.text.as_str() {
            "group" => flatten(child, outer.with(child)?, layers)?,
            "layer" | "objectgroup" | "imagelayer" => layers.push((child, outer.with(child)?)),
            _ => {}
        }
    }
    Ok(())
}

/// An infinite map spans its chunks, less what of them is empty and past its stated size.
fn extent(patches: &[&Patch], stated: [u64; 2]) -> ([i64; 2], [u64; 2]) {
    let is_within = patches.iter().all(|(corner, [width, _], cells)| {
        let mut used = cells.iter().zip(0..).filter(|(cell, _)| **cell != 0).map(|(_, at)| [at % width, at / width]);
        used.all(|at| (0..2).all(|axis| (0..stated[axis] as i64).contains(&(corner[axis] + i64::from(at[axis])))))
    });
    let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
        let low = patches.iter().map(|patch| patch.0[axis]).min().unwrap_or(0);
        let high = patches.iter().map(|patch| patch.0[axis] + i64::from(patch.1[axis])).max().unwrap_or(i64::MAX);
        if is_within { (0, high.clamp(1, stated[axis].max(1) as i64)) } else { (low, high) }
    });
    ([left, top], [(right - left) as u64, (bottom - top) as u64])
}

impl Tiled<'_, '_> {
    fn patches(&mut self, layer: &Record, map_size: [u64; 2]) -> Result<Vec<Patch>, Problem> {
        let is_infinite = self.reader.read.map.blocked.is_empty();
        let Some(data) = layer.children("data").next() else {
            return Err(Problem::error(layer.span(), "this layer has no data").help("save the map again from Tiled"));
        };
        let chunks: Vec<&Record> = data.children("chunk").collect();
        let is_empty = data.prose.as_ref().is_none_or(|cells| cells.text.is_empty()) && data.children.is_empty();
        let holders = if chunks.is_empty() && !(is_infinite && is_empty) { vec![data] } else { chunks };
        let mut patches = Vec::new();
        for holder in holders {
            let sized = if holder.is("chunk") { holder } else { layer };
            let size = [sized.whole("width", map_size[0] as u32)?, sized.whole("height", map_size[1] as u32)?];
            if !is_infinite && !holder.is("chunk") && size.map(u64::from) != map_size {
                let message = format!(
                    "this layer is {} by {}, and the map is {} by {}",
                    size[0], size[1], map_size[0], map_size[1]
                );
                return Err(Problem::error(layer.span(), message).help("resize the map in Tiled, and save it again"));
            }
            let count = (size[0] as usize).saturating_mul(size[1] as usize);
            self.cells = self.cells.saturating_add(count);
            if self.cells > limits::MAP_CELLS {
                return Err(too_many_cells(layer));
            }
            let corner = holder.pair(["x", "y"], 0.0)?.map(|part| part as i64);
            patches.push((corner, size, cells::decode(data, holder, count)?));
        }
        Ok(patches)
    }

    fn tiles(&mut self, layer: &Record, inherited: Inherited, patches: &[Patch]) {
        let is_collision = is_named(layer, "collision");
        let mut cells = vec![0; if is_collision { 0 } else { self.reader.read.map.blocked.len() }];
        for (corner, [width, _], patch) in patches {
            for (&cell, at) in patch.iter().zip(0..).filter(|(cell, _)| **cell & !FLAGS != 0) {
                let at = [(0, at % width), (1, at / width)].map(|(axis, at)| {
                    u32::try_from(corner[axis] + i64::from(at) - self.origin[axis]).unwrap_or(u32::MAX)
                });
                if !self.reader.read.map.contains(at) {
                    continue;
                }
                let index = self.reader.read.map.index(at) as usize;
                let known = (!is_collision).then(|| self.tilesets.find(self.reader, cell, layer.span()));
                self.reader.read.map.blocked[index] |= u8::from(known.is_none_or(|known| known.is_solid));
                if let Some(stamp) = known.and_then(|known| known.stamp) {
                    cells[index] = (stamp + 1) << 3 | cell >> 29;
                }
            }
        }
        if inherited.is_visible && !is_collision {
            self.reader.read.map.layers.push(TileLayer { cells, ..inherited.layer() });
        }
    }

    /// How far a position in Tiled's pixels is from the same in the map's.
    pub fn shift(&self) -> [f32; 2] {
        [0, 1].map(|axis| -(self.origin[axis] as f32) * self.reader.read.map.tile_size[axis] as f32)
    }

    fn backdrop(&mut self, layer: &Record, inherited: Inherited) -> Result<(), Problem> {
        const MOST_REPEATS: f32 = 200.0;
        let Some(sheet) = tileset::image(self.reader, layer)?.filter(|_| inherited.is_visible) else { return Ok(()) };
        let (shift, map) = (self.shift(), &mut self.reader.read.map);
        let size = map.sheets[sheet as usize].size;
        let frames = vec![Frame { sheet, source: [0.0, 0.0, size[0], size[1]], milliseconds: 0 }];
        map.stamps.push(Stamp { frames, size, offset: [0.0; 2] });
        let [columns, rows] = [(0, "repeatx", map.width), (1, "repeaty", map.height)].map(|(axis, repeat, tiles)| {
            let (start, whole) = (inherited.offset[axis] + shift[axis], tiles as f32 * map.tile_size[axis] as f32);
            if !layer.is_on(repeat, false) || size[axis] < 1.0 {
                return vec![start];
            }
            let count = (whole / size[axis] + 2.0).min(MOST_REPEATS) as u32;
            (0..count).map(|step| start.rem_euclid(size[axis]) + (step as f32 - 1.0) * size[axis]).collect()
        });
        let stamp = map.stamps.len() as u32 - 1;
        let piece = |left, top| Piece { stamp, matrix: [size[0], 0.0, 0.0, size[1], left, top] };
        let pieces: Vec<_> = rows.iter().flat_map(|&top| columns.iter().map(move |&left| piece(left, top))).collect();
        self.cells += 100 * pieces.len();
        map.layers.push(TileLayer { pieces, offset: [0.0; 2], ..inherited.layer() });
        if self.cells > limits::MAP_CELLS { Err(too_many_cells(layer)) } else { Ok(()) }
    }
}
