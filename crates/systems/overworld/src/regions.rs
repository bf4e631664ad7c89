//! Cuts a map into regions. Within one the player can always walk freely, and no step sets anything off but chance.

use std::collections::{BTreeMap, BTreeSet};

use talewright_content::map::TileMap;
use talewright_core::{Heading, Map, SlotId, rules::Expr};
use talewright_kit::Pathfinder;

use crate::fixtures::{Fixture, Kind};

pub(crate) const NOWHERE: u32 = u32::MAX;

/// What lies flat on a tile, by position among the map's fixtures.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub door: Option<usize>,
    pub triggers: Vec<usize>,
    pub areas: Vec<usize>,
}

/// A step out of a region, which stands for all that have the same effect.
pub(crate) struct Crossing {
    pub from: [u32; 2],
    pub to: [u32; 2],
    /// Whether nobody is in the way.
    pub is_clear: Expr,
}

pub(crate) struct Regions {
    size: [u32; 2],
    /// By tile: its region, or `NOWHERE` if it cannot be stood on.
    of: Vec<u32>,
    /// By tile: a position in `marks`.
    marked: Vec<u32>,
    marks: Vec<Marks>,
    /// By tile: each body that can be posted there, and when it is.
    pub posts: BTreeMap<[u32; 2], Vec<(usize, Expr)>>,
    /// Tiles with a post that a walk can always go round, and that so count as a part of the region about them.
    pub merged: BTreeSet<[u32; 2]>,
    /// By region.
    pub crossings: Vec<Vec<Crossing>>,
    /// What the slot holds in the first region. No two maps share a value, so that being in one says nothing of another.
    /// On a generated map it holds 0 throughout.
    pub first_code: Option<u32>,
}

impl Regions {
    /// The player can be put on the tiles of `landings`, even where one is a door.
    pub fn of(map: &TileMap, fixtures: &[Fixture], landings: &BTreeSet<[u32; 2]>) -> Self {
        let tiles = map.blocked.len();
        let mut regions = Self {
            size: [map.width, map.height],
            of: vec![NOWHERE; tiles],
            marked: vec![0; tiles],
            marks: vec![Marks::default()],
            posts: BTreeMap::new(),
            merged: BTreeSet::new(),
            crossings: Vec::new(),
            first_code: Some(0),
        };
        let mut walls = map.blocked.clone();
        for (index, fixture) in fixtures.iter().enumerate() {
            if !fixture.is_body() {
                regions.mark(index, fixture);
                continue;
            }
            for (at, when) in fixture.posts() {
                walls[map.index(at) as usize] |= u8::from(when == Expr::TRUE && fixture.range == 0);
                regions.posts.entry(at).or_default().push((index, when));
            }
        }
        let is_open = |at: [u32; 2]| walls[map.index(at) as usize] == 0;
        let is_floor = |(wall, marked): (&u8, &u32)| *wall == 0 && regions.marks[*marked as usize].door.is_none();
        let mut is_unclaimed: Vec<bool> = walls.iter().zip(&regions.marked).map(is_floor).collect();
        regions.posts.keys().for_each(|&at| is_unclaimed[map.index(at) as usize] = false);
        for tile in 0..tiles {
            if is_unclaimed[tile] {
                regions.flood(tile, &mut is_unclaimed);
            }
        }
        regions.merge_posts(fixtures, is_open);
        let alone = regions.posts.keys().filter(|&&at| regions.marks(at).door.is_none()).chain(landings);
        for at in alone.copied().filter(|&at| map.contains(at) && is_open(at)).collect::<Vec<_>>() {
            if regions.at(at) == NOWHERE {
                regions.of[map.index(at) as usize] = regions.crossings.len() as u32;
                regions.crossings.push(Vec::new());
            }
        }
        regions.connect(is_open);
        regions
    }

    fn index(&self, [x, y]: [u32; 2]) -> usize {
        (y * self.size[0] + x) as usize
    }

    pub fn at(&self, at: [u32; 2]) -> u32 {
        if at[0] < self.size[0] && at[1] < self.size[1] { self.of[self.index(at)] } else { NOWHERE }
    }

    pub fn code(&self, region: u32) -> u32 {
        self.first_code.map_or(0, |first| first.saturating_add(region))
    }

    pub fn code_at(&self, at: [u32; 2]) -> u32 {
        self.code(self.at(at))
    }

    pub fn marks(&self, at: [u32; 2]) -> &Marks {
        &self.marks[self.marked[self.index(at)] as usize]
    }

    pub fn neighbours(&self, at: [u32; 2]) -> impl Iterator<Item = [u32; 2]> + Clone + use<> {
        let size = self.size;
        Heading::ALL.into_iter().filter_map(move |heading| Pathfinder::step(size, at, heading))
    }

    /// An area with no tiles covers the whole map.
    fn mark(&mut self, index: usize, fixture: &Fixture) {
        let (mut derived, size) = (BTreeMap::new(), self.size);
        let whole =
            (0..size[0] * size[1]).take_while(|_| fixture.tiles.is_empty()).map(|at| [at % size[0], at / size[0]]);
        for at in fixture.tiles.iter().copied().chain(whole) {
            let tile = self.index(at);
            self.marked[tile] = *derived.entry(self.marked[tile]).or_insert_with_key(|&before| {
                let mut marks = self.marks[before as usize].clone();
                match fixture.kind {
                    Kind::Door => marks.door = marks.door.or(Some(index)),
                    Kind::Trigger if !marks.triggers.contains(&index) => marks.triggers.push(index),
                    Kind::Area if !marks.areas.contains(&index) => marks.areas.push(index),
                    _ => {}
                }
                self.marks.push(marks);
                self.marks.len() as u32 - 1
            });
        }
    }

    /// Makes a region of the plain tiles that join this one and have its triggers.
    fn flood(&mut self, first: usize, is_unclaimed: &mut [bool]) {
        let (region, width, own) = (self.crossings.len() as u32, self.size[0] as usize, self.marked[first]);
        self.crossings.push(Vec::new());
        let mut unexplored = vec![first];
        is_unclaimed[first] = false;
        while let Some(tile) = unexplored.pop() {
            self.of[tile] = region;
            let column = tile % width;
            let across = [(column > 0).then(|| tile - 1), (column + 1 < width).then_some(tile + 1)];
            for next in across.into_iter().chain([tile.checked_sub(width), Some(tile + width)]).flatten() {
                let triggers = |marked: u32| &self.marks[marked as usize].triggers;
                if is_unclaimed.get(next) == Some(&true)
                    && (self.marked[next] == own || triggers(self.marked[next]) == triggers(own))
                {
                    is_unclaimed[next] = false;
                    unexplored.push(next);
                }
            }
        }
    }

    /// A post joins the one region that is about it, unless it is the way to a door, to another post or to a body.
    fn merge_posts(&mut self, fixtures: &[Fixture], is_open: impl Fn([u32; 2]) -> bool) {
        let about = |at: [u32; 2]| {
            let mut plain = self.neighbours(at).filter(|&next| self.at(next) != NOWHERE);
            let first = plain.next().filter(|&first| self.marks(first).triggers == self.marks(at).triggers)?;
            plain.all(|next| self.at(next) == self.at(first)).then(|| self.at(first))
        };
        let open = self.posts.keys().filter(|&&at| is_open(at) && self.marks(at).door.is_none());
        let mut merged: BTreeMap<[u32; 2], u32> = open.filter_map(|&at| Some((at, about(at)?))).collect();
        let mut doubtful: Vec<[u32; 2]> = merged.keys().copied().collect();
        while let Some(at) = doubtful.pop() {
            let Some(&region) = merged.get(&at) else { continue };
            let gives_way = self.posts[&at]
                .iter()
                .all(|(body, _)| fixtures[*body].kind == Kind::Person && fixtures[*body].range > 0);
            let is_harmless = |next: [u32; 2]| match (is_open(next), self.posts.contains_key(&next)) {
                (true, _) => self.at(next) == region || merged.get(&next) == Some(&region),
                (false, true) => gives_way || self.neighbours(next).any(|other| self.at(other) == region),
                (false, false) => true,
            };
            if !self.neighbours(at).all(is_harmless) {
                merged.remove(&at);
                doubtful.extend(self.neighbours(at));
            }
        }
        for (&at, &region) in &merged {
            let tile = self.index(at);
            self.of[tile] = region;
        }
        self.merged = merged.into_keys().collect();
    }

    fn connect(&mut self, is_open: impl Fn([u32; 2]) -> bool) {
        let mut found: Map<_, Crossing> = Map::default();
        let tiles = (0..self.of.len() as u32).map(|index| [index % self.size[0], index / self.size[0]]);
        for from in tiles.filter(|&at| self.at(at) != NOWHERE) {
            for to in self.neighbours(from).filter(|&to| self.at(to) != self.at(from) && is_open(to)) {
                let posted = self.posts.get(&to);
                let kind = (self.at(from), self.at(to), self.marks(to).door, posted.map(|_| to));
                let is_clear = || Expr::all(posted.into_iter().flatten().map(|(_, when)| when.clone().negated()));
                found.entry(kind).or_insert_with(|| Crossing { from, to, is_clear: is_clear() });
            }
        }
        found.into_iter().for_each(|((region, ..), crossing)| self.crossings[region as usize].push(crossing));
    }

    /// The regions from which a body at this tile can be spoken to.
    pub fn beside(&self, at: [u32; 2]) -> BTreeSet<u32> {
        self.neighbours(at).chain([at]).map(|tile| self.at(tile)).filter(|&region| region != NOWHERE).collect()
    }

    /// Whether the region in this slot is one of those.
    pub fn is_beside(&self, region: SlotId, at: [u32; 2]) -> Expr {
        Expr::among(region, self.beside(at).into_iter().map(|region| self.code(region)))
    }

    /// The regions that have a tile at most so far from this one, counting a diagonal as one.
    pub fn within(&self, [x, y]: [u32; 2], far: u32) -> BTreeSet<u32> {
        let about = |middle: u32| middle.saturating_sub(far)..=middle + far;
        let tiles = about(y).flat_map(|y| about(x).map(move |x| [x, y]));
        tiles.map(|tile| self.at(tile)).filter(|&region| region != NOWHERE).collect()
    }

    pub fn is_within(&self, region: SlotId, at: [u32; 2], far: u32) -> Expr {
        Expr::among(region, self.within(at, far).into_iter().map(|region| self.code(region)))
    }

    /// Whether someone who roams this region may stand on a tile. They keep off its edge, so that they are met only from within.
    pub fn may_roam(&self, at: [u32; 2], region: u32, home: [u32; 2]) -> bool {
        let is_inside = || self.neighbours(at).all(|next| [region, NOWHERE].contains(&self.at(next)));
        at == home || self.at(at) == region && !self.posts.contains_key(&at) && is_inside()
    }
}
