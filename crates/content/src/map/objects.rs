//! Reads Tiled's objects: scenery, obstacles and placements.

use std::borrow::Cow;

use super::{
    Piece, Placement, TileLayer, beside, flipped,
    tiled::{Attributes, Inherited, Tiled, document},
    tileset::{FLAGS, Tileset},
};
use crate::{Field, Problem, Record, limits};

/// An object's shape, in pixels from the point that it turns about.
enum Outline {
    /// Left, top, width and height.
    Box([f32; 4]),
    Ellipse([f32; 2]),
    Polygon(Vec<[f32; 2]>),
}

impl Outline {
    fn read(object: &Record, bounds: [f32; 4]) -> Result<Self, Problem> {
        if let Some(points) = object.children("polygon").next().and_then(|polygon| polygon.get("points")) {
            let numbers: Option<Vec<f32>> = points.list().iter().map(|number| number.text.parse().ok()).collect();
            let numbers = numbers.filter(|all| all.len() % 2 == 0 && all.iter().all(|number| number.abs() <= 1e9));
            let misread =
                || Problem::error(points.span, "these points cannot be read").help("save it again from Tiled");
            return Ok(Self::Polygon(numbers.ok_or_else(misread)?.as_chunks().0.to_vec()));
        }
        let is_ellipse = object.children("ellipse").next().is_some();
        Ok(if is_ellipse { Self::Ellipse([bounds[2] / 2.0, bounds[3] / 2.0]) } else { Self::Box(bounds) })
    }

    fn corners(&self) -> Cow<'_, [[f32; 2]]> {
        let [left, top, width, height] = match *self {
            Self::Polygon(ref points) => return points.into(),
            Self::Ellipse([across, down]) => [0.0, 0.0, 2.0 * across, 2.0 * down],
            Self::Box(bounds) => bounds,
        };
        vec![[left, top], [left + width, top], [left, top + height], [left + width, top + height]].into()
    }

    fn covers(&self, [x, y]: [f32; 2]) -> bool {
        match *self {
            Self::Box([left, top, width, height]) => {
                (left..left + width).contains(&x) && (top..top + height).contains(&y)
            }
            Self::Ellipse([across, down]) => libm::hypotf(x / across - 1.0, y / down - 1.0) <= 1.0,
            Self::Polygon(ref points) => {
                let edges = points.iter().zip(points.iter().cycle().skip(1));
                let crossed = edges.filter(|&(&[ax, ay], &[bx, by])| {
                    (ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
                });
                crossed.count() % 2 == 1
            }
        }
    }
}

/// Where an object is: the point that it turns about, and the cosine and the sine of its turn.
#[derive(Clone, Copy)]
struct Pose([f32; 2], [f32; 2]);

impl Pose {
    fn turned(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [cos, sin] = self.1;
        [x * cos - y * sin, x * sin + y * cos]
    }

    fn outward(self, point: [f32; 2]) -> [f32; 2] {
        let [x, y] = self.turned(point);
        [x + self.0[0], y + self.0[1]]
    }

    fn inward(self, [x, y]: [f32; 2]) -> [f32; 2] {
        Self(self.0, [self.1[0], -self.1[1]]).turned([x - self.0[0], y - self.0[1]])
    }
}

impl Tiled<'_, '_> {
    pub(super) fn objects(&mut self, group: &Record, inherited: Inherited) -> Result<(), Problem> {
        let mut objects = Vec::new();
        for object in group.children("object") {
            let whole = self.completed(object).and_then(|object| Ok((object.real("y", 0.0)?, object)));
            objects.extend(whole.map_err(|problem| self.reader.diagnostics.push(problem)));
        }
        if group.get("draworder").is_none_or(|order| order.text != "index") {
            objects.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let mut layer = TileLayer { offset: [0.0; 2], ..inherited.layer() };
        for (_, object) in objects {
            self.object(&object, inherited, &mut layer)?;
        }
        self.reader.read.map.layers.extend((!layer.pieces.is_empty()).then_some(layer));
        Ok(())
    }

    /// The object, with whatever it leaves to its template.
    fn completed<'o>(&mut self, object: &'o Record) -> Result<Cow<'o, Record>, Problem> {
        let Some(source) = object.get("template") else { return Ok(Cow::Borrowed(object)) };
        let key = beside(self.reader.sources.path(source.span.file), &source.text);
        if !self.templates.contains_key(&key) {
            let template = self.template(source)?;
            self.templates.insert(key.clone(), template);
        }
        let template = &self.templates[&key];
        self.covered += 100 * (template.attributes.len() + template.children.len());
        self.require_room(object)?;
        // The first of an attribute or a property is the one that counts.
        let mut whole = object.clone();
        let is_overridden = |name: &str| ["class", "type"].contains(&name) && object.class().is_some();
        let is_left = |name: &str| object.get(name).is_none() && !is_overridden(name);
        whole.attributes.retain(|own| !own.value.text.is_empty());
        whole.attributes.extend(template.attributes.iter().filter(|found| is_left(&found.name.text)).cloned());
        whole.children.extend(template.children.iter().cloned());
        Ok(Cow::Owned(whole))
    }

    fn template(&mut self, source: &Field) -> Result<Record, Problem> {
        let (path, root) = document(self.reader, source, "template")?;
        let mut object = root.children("object").next().cloned().unwrap_or_default();
        let (cell, tileset) = (object.whole("gid", 0)?, root.children("tileset").next());
        let Some(tileset) = tileset.filter(|_| cell != 0) else { return Ok(object) };
        let wanted = tileset.get("source").map(|source| beside(&path, &source.text).to_lowercase());
        let is_same =
            |known: &Tileset| wanted.is_some() && known.path.as_ref().map(|path| path.to_lowercase()) == wanted;
        let first = match self.tilesets.all.iter().find(|(_, known)| is_same(known)) {
            Some((&first, _)) => first,
            None => {
                /// More than any one tileset has.
                const APART: u32 = 1 << 20;
                let first = self.tilesets.all.keys().next_back().map_or(1, |last| last.saturating_add(APART));
                self.tilesets.all.insert(first, Tileset::read(self.reader, tileset)?);
                first
            }
        };
        let number = (cell & !FLAGS).saturating_sub(tileset.whole("firstgid", 1)?).saturating_add(first);
        for gid in object.attributes.iter_mut().filter(|attribute| attribute.name.text == "gid") {
            gid.value = Field::new((number & !FLAGS | cell & FLAGS).to_string(), gid.value.span);
        }
        Ok(object)
    }

    fn require_room(&self, object: &Record) -> Result<(), Problem> {
        let problem =
            || Problem::error(object.span(), "this map's objects cover more than the limit of 64,000,000 tiles");
        if self.covered > limits::COVERED_TILES { Err(problem().help("use fewer, or smaller ones")) } else { Ok(()) }
    }

    fn object(&mut self, object: &Record, inherited: Inherited, layer: &mut TileLayer) -> Result<(), Problem> {
        let (own, shift) = (object.pair(["x", "y"], 0.0)?, self.shift());
        let angle = f64::from(object.real("rotation", 0.0)?).to_radians();
        // Rounding keeps a quarter turn exact.
        let turn = [libm::cos(angle), libm::sin(angle)].map(|part| (libm::round(part * 1e9) / 1e9) as f32);
        let pose = Pose([0, 1].map(|axis| own[axis] + inherited.offset[axis] + shift[axis]), turn);
        let (cell, [width, height]) = (object.whole("gid", 0)?, object.pair(["width", "height"], 0.0)?);
        let (mut bounds, mut class, mut piece) = ([0.0, 0.0, width, height], object.class().cloned(), None);
        let mut is_solid = false;
        if cell & !FLAGS != 0 {
            let known = self.tilesets.find(self.reader, cell, object.span()).clone();
            let map = &self.reader.read.map;
            let stamp = known.stamp.map(|stamp| &map.stamps[stamp as usize]);
            let natural = stamp.map_or(map.tile_size.map(|side| side as f32), |stamp| stamp.size);
            let [width, height] = if width > 0.0 && height > 0.0 { [width, height] } else { natural };
            bounds = [-known.anchor[0] * width, -known.anchor[1] * height, width, height];
            (class, is_solid) = (class.or(known.class), known.is_solid);
            if let Some((stamp, index)) =
                stamp.zip(known.stamp).filter(|_| inherited.is_visible && object.is_on("visible", true))
            {
                let [left, top] =
                    [0, 1].map(|axis| bounds[axis] + stamp.offset[axis] * bounds[axis + 2] / natural[axis].max(1.0));
                let [a, b, c, d, e, f] = flipped(cell >> 29, [left, top, width, height]);
                let ([a, b], [c, d], [e, f]) = (pose.turned([a, b]), pose.turned([c, d]), pose.outward([e, f]));
                piece = Some([map.layers.len(), layer.pieces.len()]);
                layer.pieces.push(Piece { stamp: index, matrix: [a, b, c, d, e, f] });
            }
        }
        let class = class.map(|class| class.text.to_lowercase());
        let (is_collision, name) = (class.as_deref() == Some("collision"), object.get("name"));
        if !(is_collision || is_solid || name.is_some() || class.is_some()) {
            return Ok(());
        }
        let outline = Outline::read(object, bounds)?;
        let mut tiles = self.covered_by(object, &outline, pose)?;
        let map = &mut self.reader.read.map;
        for &at in tiles.iter().filter(|_| is_collision || is_solid) {
            let index = map.index(at);
            map.blocked[index as usize] = 1;
        }
        if is_collision || name.is_none() && class.is_none() {
            return Ok(());
        }
        if tiles.is_empty() {
            let middle = pose.outward([bounds[0] + bounds[2] / 2.0, bounds[1] + bounds[3] / 2.0]);
            let at = [0, 1].map(|axis| (middle[axis] / map.tile_size[axis] as f32) as u32);
            tiles.extend(Some(at).filter(|&at| map.contains(at) && middle[0] >= 0.0 && middle[1] >= 0.0));
        }
        let landing = object.property("x").cloned().zip(object.property("y").cloned()).map(<[Field; 2]>::from);
        let names = name.into_iter().flat_map(|name| name.text.split(',').map(|part| name.part(part).trimmed()));
        self.reader.read.placements.push(Placement {
            span: name.map_or(object.span(), |name| name.span),
            names: names.collect(),
            sprite: object.property("sprite").cloned(),
            door: object.property("to").or(object.property("map")).map(|to| (to.clone(), landing)),
            class: Some(class.unwrap_or_default()),
            tiles,
            piece,
        });
        Ok(())
    }

    /// The tiles whose centres are inside a shape.
    fn covered_by(&mut self, object: &Record, outline: &Outline, pose: Pose) -> Result<Vec<[u32; 2]>, Problem> {
        let (corners, map) = (outline.corners(), &self.reader.read.map);
        let side = map.tile_size.map(|side| side as f32);
        let [columns, rows] = [(0, map.width), (1, map.height)].map(|(axis, tiles)| {
            let ends = corners.iter().map(|&corner| pose.outward(corner)[axis] / side[axis]);
            ends.clone().fold(f32::MAX, f32::min) as u32..(ends.fold(0.0, f32::max) + 1.0).min(tiles as f32) as u32
        });
        self.covered =
            self.covered.saturating_add(columns.len().saturating_mul(rows.len()).saturating_mul(corners.len()));
        self.require_room(object)?;
        let centre = |at: &[u32; 2]| [0, 1].map(|axis| (at[axis] as f32 + 0.5) * side[axis]);
        let tiles = rows.flat_map(|y| columns.clone().map(move |x| [x, y]));
        Ok(tiles.filter(|at| outline.covers(pose.inward(centre(at)))).collect())
    }
}
