//! Makes a maze from a seed, in time that is linear in its cells.

use talewright_core::{Heading, Map, Stream, Table, stable_hash};

use crate::{
    layout::{CellId, Contents, Layout},
    regions::Regions,
    solve::{Answer, Manner, Puzzle, Toughness},
};

/// Saves record this. It goes up with any change to what a seed makes.
pub(crate) const VERSION: u32 = 1;
/// The fewest steps from the start to the end.
pub(crate) const APART: u32 = 5;

/// Each is within the range that the size allows.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub rows: u32,
    pub columns: u32,
    pub extra: u32,
    pub wraps: bool,
    pub percent: u32,
    pub monsters: u32,
    /// The ammunition that a player is expected to bring.
    pub supply: u32,
    pub toughness: Toughness,
}

/// Why no attempt gave a maze.
pub(crate) enum Unmet {
    /// No two caves were far enough apart.
    Cramped,
    /// There was room for this many monsters at most.
    Crowded(u32),
}

/// Puts `count` of the things first, drawn evenly from them all.
fn draw<'a>(things: &'a mut [u32], count: usize, dice: &mut Stream) -> &'a [u32] {
    for index in 0..count {
        things.swap(index, index + dice.below((things.len() - index) as u32) as usize);
    }
    &things[..count]
}

impl Plan {
    pub fn generate(&self, seed: u64, path: &str) -> Result<Layout, Unmet> {
        /// Attempts that may be spent on a maze in which nobody need gamble.
        const FOR_FAIRNESS: u32 = 20;
        // Only a tiny maze is hard to make, and each attempt at one is cheap.
        let attempts = (200_000 / (self.rows * self.columns)).clamp(2, 5_000);
        let (mut unmet, mut unfair, mut furnished) = (Unmet::Cramped, None, 0);
        for attempt in 0..attempts {
            let dice = &mut Stream::new(seed, &format!("{path}/{attempt}"));
            let mut layout = self.carve(dice);
            let mut caves: Vec<CellId> = layout.indices().filter(|&cell| layout.get(cell).is_cave()).collect();
            let Some(route) = long_route(&layout, &mut caves, dice) else { continue };
            if caves.len() as u32 <= self.monsters {
                unmet =
                    Unmet::Crowded(if let Unmet::Crowded(most) = unmet { most } else { 0 }.max(caves.len() as u32 - 1));
                continue;
            }
            if self.furnish(&mut layout, &mut caves, &route, false, dice)
                || self.furnish(&mut layout, &mut caves, &route, true, dice)
                || short_route(&layout, &caves)
                    .is_some_and(|route| self.furnish(&mut layout, &mut caves, &route, true, dice))
            {
                return Ok(signed(layout));
            }
            (unfair, furnished) = (Some(layout), furnished + 1);
            if furnished == FOR_FAIRNESS {
                break;
            }
        }
        unfair.map(signed).ok_or(unmet)
    }

    /// Kruskal's spanning tree over shuffled walls, and then the extra passages from the walls that it left.
    fn carve(&self, dice: &mut Stream) -> Layout {
        let Self { rows, columns, wraps, .. } = *self;
        let cells = vec![Contents::default(); (rows * columns) as usize];
        let mut layout = Layout { rows, columns, wraps, cells, salt: dice.below(u32::MAX).into(), ..Layout::default() };
        // A cell's east wall is twice its number, and its south wall the next.
        let is_inner = |wall: &u32| {
            wraps
                || if wall.is_multiple_of(2) {
                    !(wall / 2 + 1).is_multiple_of(columns)
                } else {
                    wall / 2 / columns + 1 < rows
                }
        };
        let mut walls: Vec<u32> = (0..2 * rows * columns).filter(is_inner).collect();
        let (mut groups, mut extra, count) = (Groups(vec![-1; layout.cells.len()]), self.extra, walls.len());
        for &wall in draw(&mut walls, count, dice) {
            let (cell, heading) = (wall / 2, [Heading::East, Heading::South][wall as usize % 2]);
            let other = layout.beside(cell, heading);
            if !groups.join(cell, other) {
                let Some(left) = extra.checked_sub(1) else { continue };
                extra = left;
            }
            layout.cells[cell as usize].0 |= u16::from(heading.bit());
            layout.cells[other as usize].0 |= u16::from(heading.opposite().bit());
        }
        layout
    }

    /// Places everything, and says whether a careful player can win. With `is_kind` the route gets its ammunition
    /// first and its monsters last.
    fn furnish(
        &self,
        layout: &mut Layout,
        caves: &mut [CellId],
        route: &[CellId],
        is_kind: bool,
        dice: &mut Stream,
    ) -> bool {
        let share = |count: usize| (count * self.percent as usize).div_ceil(100);
        (layout.start, layout.end) = (route[0], route[route.len() - 1]);
        layout.cells.iter_mut().for_each(|cell| *cell = Contents(cell.exits().into()));
        let mut add =
            |cells: &[CellId], flag: u16| cells.iter().for_each(|&cell| layout.cells[cell as usize].0 |= flag);
        add(route, Contents::ROUTE);
        add(&route[route.len() - 1..], Contents::MONSTER);
        for &cave in draw(caves, share(caves.len()), dice) {
            add(&[cave], Contents::ONE_TREASURE * (1 + dice.below(3) as u16));
        }
        let is_spared = |cell: &CellId| {
            [layout.start, layout.end].contains(cell) || (is_kind && layout.get(*cell).has(Contents::ROUTE))
        };
        let mut lairs: Vec<CellId> = caves.iter().copied().filter(|cave| !is_spared(cave)).collect();
        let (wanted, aside) = (self.monsters as usize - 1, lairs.len().min(self.monsters as usize - 1));
        let mut lairs = draw(&mut lairs, aside, dice).to_vec();
        lairs.extend(
            route[1..route.len() - 1].iter().rev().filter(|&&cell| layout.get(cell).is_cave()).take(wanted - aside),
        );

        let shots_needed = self.toughness.hits as usize * (1 + wanted - aside);
        let (total, lacking) = (share(layout.cells.len()), shots_needed.saturating_sub(self.supply as usize));
        let mut stocked = route[..if is_kind { lacking.min(total).min(route.len()) } else { 0 }].to_vec();
        stocked.iter().for_each(|&cell| layout.cells[cell as usize].0 |= Contents::AMMUNITION);
        let mut bare: Vec<CellId> =
            layout.indices().filter(|&cell| !layout.get(cell).has(Contents::AMMUNITION)).collect();
        stocked.extend(draw(&mut bare, total - stocked.len(), dice));
        for (cells, flag) in [(lairs, Contents::MONSTER), (stocked, Contents::AMMUNITION)] {
            cells.into_iter().for_each(|cell| layout.cells[cell as usize].0 |= flag);
        }
        layout.regions = Regions::of(layout);
        let puzzle = Puzzle::new(layout, &Table::EMPTY, layout.start, self.toughness, Manner::Careful);
        matches!(puzzle.solve(self.supply), Answer::Way(_))
    }
}

/// Each cell's parent, or for the root of a group minus its size.
struct Groups(Vec<i32>);

impl Groups {
    fn root(&mut self, mut cell: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[cell]) {
            if self.0[parent] >= 0 {
                self.0[cell] = self.0[parent];
            }
            cell = self.0[cell] as usize;
        }
        cell
    }

    /// Says whether they were apart.
    fn join(&mut self, first: CellId, second: CellId) -> bool {
        let mut roots = [self.root(first as usize), self.root(second as usize)];
        roots.sort_by_key(|&root| self.0[root]);
        let [larger, smaller] = roots;
        if larger != smaller {
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
        larger != smaller
    }
}

/// A shortest way between two caves that are well apart.
fn long_route(layout: &Layout, caves: &mut [CellId], dice: &mut Stream) -> Option<Vec<CellId>> {
    const STARTS_TRIED: usize = 40;
    draw(caves, caves.len().min(STARTS_TRIED), dice);
    caves.iter().take(STARTS_TRIED).find_map(|&start| {
        let (mut steps, mut queue, mut next) = (vec![u32::MAX; layout.cells.len()], vec![start], 0);
        steps[start as usize] = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            for (_, other) in layout.ways(cell) {
                if steps[other as usize] == u32::MAX {
                    steps[other as usize] = steps[cell as usize] + 1;
                    queue.push(other);
                }
            }
        }
        let least = APART.max(caves.iter().map(|&cave| steps[cave as usize]).max()? / 2);
        let far: Vec<CellId> = caves.iter().copied().filter(|&cave| steps[cave as usize] >= least).collect();
        let end = *far.get(dice.below(far.len() as u32) as usize)?;
        let nearer = |&cell: &CellId| {
            layout.ways(cell).map(|way| way.1).find(|&other| steps[other as usize] < steps[cell as usize])
        };
        let mut route: Vec<CellId> = std::iter::successors(Some(end), nearer).collect();
        route.reverse();
        Some(route)
    })
}

/// Of the shortest ways between caves that are only just far enough apart, one through the fewest other caves.
fn short_route(layout: &Layout, caves: &[CellId]) -> Option<Vec<CellId>> {
    const STARTS_TRIED: usize = 500;
    let from = |&start: &CellId| {
        // By cell: the one before it, its steps, and the caves up to it.
        let (mut reached, mut next) = (Map::from_iter([(start, (start, 0, 0))]), 0);
        while let Some((&cell, &(_, steps, passed))) = reached.get_index(next).filter(|(_, found)| found.1 < 2 * APART)
        {
            next += 1;
            for (_, other) in layout.ways(cell) {
                reached.entry(other).or_insert((cell, steps + 1, passed + u32::from(layout.get(other).is_cave())));
            }
        }
        let ends = reached.iter().filter(|(cell, found)| found.1 >= APART && layout.get(**cell).is_cave());
        let (&end, &(.., passed)) = ends.min_by_key(|(_, found)| found.2)?;
        let mut route: Vec<CellId> =
            std::iter::successors(Some(end), |cell| (*cell != start).then(|| reached[cell].0)).collect();
        route.reverse();
        Some((passed, route))
    };
    caves.iter().take(STARTS_TRIED).filter_map(from).min_by_key(|found| found.0).map(|found| found.1)
}

fn signed(layout: Layout) -> Layout {
    let sizes = [layout.columns, layout.start, layout.end].into_iter().flat_map(u32::to_le_bytes);
    let hash = stable_hash(sizes.chain(layout.cells.iter().flat_map(|cell| cell.0.to_le_bytes())));
    Layout { signature: format!("{VERSION}-{:08x}", hash >> 32), ..layout }
}
