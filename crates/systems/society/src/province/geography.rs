//! Where a province's settlements and sites are, and how they are linked.

use super::{Address, Link, LinkKind, NEXUS, Place, PlaceKind, Province, SETTLEMENTS, distance};
use crate::{data::Craft, luck::Luck, words::phrase};

/// Tiles across a chunk.
pub(crate) const CHUNK: u32 = 50;
pub(crate) const CHUNKS_IN_A_CELL: i32 = 10;
const CELLS: i32 = 9;
/// Chunks across a province.
pub(crate) const CHUNKS: i32 = CELLS * CHUNKS_IN_A_CELL;

const CITIES: std::ops::Range<usize> = 1..4;
const TOWNS: std::ops::Range<usize> = 4..SETTLEMENTS;
/// It is always beside the first city, so that a new player is a short ride from one.
const FIRST_TOWN: usize = TOWNS.start + 4;

type Cell = [i32; 2];

fn apart([x, y]: Cell, [other_x, other_y]: Cell) -> i32 {
    (x - other_x).pow(2) + (y - other_y).pow(2)
}

/// How far round the rim a cell is, clockwise from the north-west corner.
fn round_the_rim([x, y]: Cell) -> Option<i32> {
    const LAST: i32 = CELLS - 1;
    [(y == 0, x), (x == LAST, LAST + y), (y == LAST, 3 * LAST - x), (x == 0, 4 * LAST - y)]
        .into_iter()
        .find_map(|(is_on_side, way)| is_on_side.then_some(way))
}

fn settlement_cells(luck: &mut Luck) -> Vec<Cell> {
    let centres = (0..9).filter(|&block| block != 4).map(|block| [block % 3 * 3 + 1, block / 3 * 3 + 1]);
    let mut cells = vec![[4, 4]];
    cells.extend(&luck.shuffled(centres)[..CITIES.len()]);
    // The first four towns are the gates, in the order of the headings.
    let [north, east, south, west] = [(); 4].map(|()| luck.between(2, CELLS - 3));
    cells.extend([[north, 0], [CELLS - 1, east], [south, CELLS - 1], [0, west]]);
    let all = luck.shuffled((0..CELLS * CELLS).map(|cell| [cell % CELLS, cell / CELLS]));
    while cells.len() < SETTLEMENTS {
        let is_inland = |cell| round_the_rim(cell).is_none();
        let is_wanted = |&cell: &Cell| match cells.len() - FIRST_TOWN {
            0 => is_inland(cell) && apart(cell, cells[CITIES.start]) <= 2,
            1 => is_inland(cell) && (2..=5).contains(&apart(cell, cells[FIRST_TOWN])),
            _ => cells.iter().all(|&other| apart(cell, other) > 2),
        };
        let mut free = all.iter().copied().filter(|cell| !cells.contains(cell));
        cells.extend(free.clone().find(is_wanted).or_else(|| free.next()));
    }
    cells
}

impl Province {
    /// The town on this side of the rim that links to the next province.
    pub fn gate(heading: talewright_core::Heading) -> usize {
        TOWNS.start + heading as usize
    }

    pub(super) fn lay_out(&mut self, luck: &mut Luck) {
        let cells = settlement_cells(luck);
        for (index, cell) in cells.iter().enumerate() {
            let (kind, power) = match index {
                NEXUS => (PlaceKind::Nexus, luck.between(6, 10)),
                _ if CITIES.contains(&index) => (PlaceKind::City, luck.between(4, 8)),
                _ => (PlaceKind::Town, luck.between(1, 5)),
            };
            let cultures = luck.shuffled(0..self.canon.cultures.len());
            self.places.push(Place {
                name: String::new(),
                chunk: cell.map(|cell| cell * CHUNKS_IN_A_CELL + CHUNKS_IN_A_CELL / 2),
                near: index,
                ruler: 0,
                grip: 0,
                specialty: self.guilds[luck.below(self.guilds.len())].focus,
                cultures: [cultures[0], cultures[1]],
                shops: 0..0,
                kind,
                power,
            });
        }
        self.home = (self.address == Address::default()).then_some(FIRST_TOWN);
        self.link(&cells);
        self.add_sites(luck);
    }

    fn link(&mut self, cells: &[Cell]) {
        const NEAR: i32 = 9;
        const IN_RANGE: i32 = 10;
        let nearest = |to: usize, among: std::ops::Range<usize>| {
            among.filter(|&other| other != to).map(|other| (apart(cells[to], cells[other]), other)).min()
        };
        let mut rim: Vec<usize> = TOWNS.filter(|&town| round_the_rim(cells[town]).is_some()).collect();
        rim.sort_by_key(|&town| round_the_rim(cells[town]));
        let mut wanted: Vec<_> = CITIES.map(|city| ([city, NEXUS], LinkKind::Nexus)).collect();
        wanted.extend((0..rim.len()).map(|index| ([rim[index], rim[(index + 1) % rim.len()]], LinkKind::Edge)));
        wanted.push(([FIRST_TOWN, FIRST_TOWN + 1], LinkKind::Local));
        for (kind, among, reach) in [(LinkKind::City, CITIES, IN_RANGE), (LinkKind::Local, TOWNS, NEAR)] {
            let found = TOWNS.filter_map(|town| Some((town, nearest(town, among.clone())?)));
            wanted.extend(found.filter(|(_, (apart, _))| *apart <= reach).map(|(town, (_, to))| ([town, to], kind)));
        }
        let mut group: Vec<usize> = (0..SETTLEMENTS).collect();
        wanted.into_iter().for_each(|(ends, kind)| self.add_link(ends, kind, cells, &mut group));
        let mut pairs: Vec<[usize; 2]> = TOWNS.flat_map(|a| (a + 1..SETTLEMENTS).map(move |b| [a, b])).collect();
        pairs.sort_by_key(|&[a, b]| apart(cells[a], cells[b]));
        for [a, b] in pairs {
            if group[a] != group[b] {
                self.add_link([a, b], LinkKind::Local, cells, &mut group);
            }
        }
    }

    /// `group` says which settlements are joined so far.
    fn add_link(&mut self, ends: [usize; 2], kind: LinkKind, cells: &[Cell], group: &mut [usize]) {
        // The dearest of each kind is cheaper than the cheapest of the next.
        const CHEAPEST: [u32; 4] = [2, 6, 10, 14];
        if self.links.iter().all(|link| !ends.iter().all(|end| link.ends.contains(end))) {
            let length = distance(cells[ends[0]], cells[ends[1]]).unsigned_abs();
            self.links.push(Link { ends, kind, price: CHEAPEST[kind as usize] + (length / 2).min(3) });
            let [kept, merged] = ends.map(|end| group[end]);
            group.iter_mut().filter(|one| **one == merged).for_each(|one| *one = kept);
        }
    }

    fn add_sites(&mut self, luck: &mut Luck) {
        const AROUND: [Cell; 12] =
            [[0, -1], [1, 0], [0, 1], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1], [0, 2], [2, 0], [0, -2], [-2, 0]];
        const REMOTE: usize = 8;
        let has_two = |guild: &usize| self.canon.foci[self.guilds[*guild].focus].craft == Craft::Crafting;
        let outposts = Vec::from_iter((0..self.guilds.len()).chain((0..self.guilds.len()).filter(has_two)));
        let hosts = luck.shuffled(0..SETTLEMENTS);
        for settlement in 0..SETTLEMENTS {
            let own = outposts.iter().zip(hosts.iter().cycle()).filter(|(_, host)| **host == settlement);
            let is_sure = settlement == NEXUS || settlement == FIRST_TOWN;
            let mut sites: Vec<(PlaceKind, Option<usize>)> = [PlaceKind::Farm, PlaceKind::Mine, PlaceKind::Ruin]
                .into_iter()
                .filter_map(|kind| (luck.percent(80) || is_sure).then_some((kind, None)))
                .collect();
            sites.extend(own.map(|(&guild, _)| (PlaceKind::Outpost, Some(guild))));
            let spots = [luck.shuffled(&AROUND[..4]), luck.shuffled(&AROUND[4..])].concat();
            for ((kind, owner), offset) in sites.into_iter().zip(spots) {
                let chunk = [0, 1].map(|axis| self.places[settlement].chunk[axis] + offset[axis]);
                self.add_site(kind, chunk, owner, luck);
            }
        }
        // These lie at the corners of cells, where no settlement's own sites reach.
        for corner in luck.shuffled(0..(CELLS - 1).pow(2)).into_iter().take(REMOTE) {
            let chunk = [corner % (CELLS - 1) + 1, corner / (CELLS - 1) + 1].map(|cell| cell * CHUNKS_IN_A_CELL);
            let kind = if luck.percent(50) { PlaceKind::Mine } else { PlaceKind::Ruin };
            self.add_site(kind, chunk, None, luck);
        }
    }

    fn add_site(&mut self, kind: PlaceKind, chunk: Cell, owner: Option<usize>, luck: &mut Luck) {
        let claims: Vec<u8> =
            (0..self.guilds.len()).map(|guild| self.canon.claim(self.guilds[guild].focus, kind)).collect();
        let strongest = claims.iter().max();
        let ruler = luck.weighted(claims.iter().map(|claim| usize::from(Some(claim) == strongest)));
        let near = self.places[self.nearest_settlement(chunk)].clone();
        self.places.push(Place { kind, chunk, ruler: owner.unwrap_or(ruler), power: 0, grip: 100, ..near });
    }

    pub(super) fn name_places(&mut self, luck: &mut Luck) {
        let canon = self.canon.clone();
        let names = &canon.names;
        self.name = Namer::new(&names.province, "").fresh(luck);
        let mut towns = Namer::new(&names.place, "");
        let home = self.home.zip(canon.setting.home.clone());
        towns.taken.extend(home.iter().map(|(_, name)| name.clone()));
        for settlement in 0..SETTLEMENTS {
            let given = home.clone().filter(|(home, _)| *home == settlement);
            self.places[settlement].name = given.map_or_else(|| towns.fresh(luck), |(_, name)| name);
        }
        for site in SETTLEMENTS..self.places.len() {
            let words = &names.site[self.places[site].kind as usize];
            let start = if luck.percent(30) {
                self.places[self.places[site].near].name.clone()
            } else {
                phrase!(canon, "{1}'s", names.family[luck.below(names.family.len())])
            };
            let name = format!("{start} {}", words[luck.below(words.len())]);
            let is_taken = self.places.iter().any(|place| place.name == name);
            self.places[site].name = if is_taken { format!("{name} No. {site}") } else { name };
        }
        let mut signs = Namer::new(&names.shop, " ");
        let is_roomy = names.shop[0].len() * names.shop[1].len() >= 2 * self.shops.len();
        for place in &self.places {
            signs.taken.retain(|_| is_roomy);
            for shop in &mut self.shops[place.shops.clone()] {
                shop.name =
                    if shop.is_in_town() { phrase!(canon, "the {1}", signs.fresh(luck)) } else { place.name.clone() };
            }
        }
    }
}

/// Joins starts to ends.
struct Namer<'a> {
    halves: &'a [Vec<String>; 2],
    joint: &'static str,
    taken: std::collections::BTreeSet<String>,
}

impl<'a> Namer<'a> {
    fn new(halves: &'a [Vec<String>; 2], joint: &'static str) -> Self {
        Self { halves, joint, taken: Default::default() }
    }

    /// One that it has not given yet, if there is one.
    fn fresh(&mut self, luck: &mut Luck) -> String {
        let [starts, ends] = self.halves;
        let (count, first) =
            (starts.len() * ends.len(), luck.below(starts.len()) + starts.len() * luck.below(ends.len()));
        let halves = |index: usize| (&starts[index % starts.len()], &ends[index / starts.len() % ends.len()]);
        let joined = |(start, end): (&String, &String)| format!("{start}{}{end}", self.joint);
        let is_stutter = |(start, end): &(&String, &String)| start.eq_ignore_ascii_case(end);
        let mut all = (first..first + count).map(halves).filter(|halves| !is_stutter(halves)).map(joined);
        let name = all.find(|name| !self.taken.contains(name)).unwrap_or_else(|| joined(halves(first)));
        self.taken.insert(name.clone());
        name
    }
}
