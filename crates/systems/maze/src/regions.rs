//! A maze with all that can be walked freely drawn together: a graph of monsters, and the stretches between them.

use crate::layout::{CellId, Contents, Layout};

pub(crate) type RegionId = u32;

#[derive(Clone, Default)]
pub(crate) struct Regions {
    /// By cell. A monster's cave is a region by itself, and those come first.
    pub of: Vec<RegionId>,
    /// Each monster's cave.
    pub lairs: Vec<CellId>,
    /// By region: what lies there in a new game.
    pub ammunition: Vec<u32>,
    /// Each pair of neighbours, both ways round and sorted, and where each region's pairs start.
    links: Vec<(RegionId, RegionId)>,
    first_link: Vec<u32>,
    /// Some cells that can be reached from the start without meeting a monster.
    pub safe: Vec<CellId>,
}

impl Regions {
    pub fn of(layout: &Layout) -> Self {
        const UNSEEN: RegionId = RegionId::MAX;
        const SAFE_CELLS_KEPT: usize = 256;
        let lairs: Vec<CellId> = layout.indices().filter(|&cell| layout.get(cell).has(Contents::MONSTER)).collect();
        let mut regions = Self { of: vec![UNSEEN; layout.cells.len()], lairs, ..Self::default() };
        let mut stack = Vec::new();
        for seed in regions.lairs.clone().into_iter().chain(layout.indices()) {
            if regions.of[seed as usize] != UNSEEN {
                continue;
            }
            let (region, mut ammunition) = (regions.ammunition.len() as RegionId, 0);
            regions.of[seed as usize] = region;
            stack.push(seed);
            while let Some(cell) = stack.pop() {
                ammunition += u32::from(layout.get(cell).has(Contents::AMMUNITION));
                for (_, next) in layout.ways(cell).filter(|_| region as usize >= regions.lairs.len()) {
                    if regions.of[next as usize] == UNSEEN {
                        regions.of[next as usize] = region;
                        stack.push(next);
                    }
                }
            }
            regions.ammunition.push(ammunition);
        }
        for (&lair, region) in regions.lairs.iter().zip(0..) {
            let neighbours = layout.ways(lair).map(|(_, next)| regions.of[next as usize]);
            regions.links.extend(neighbours.flat_map(|other| [(region, other), (other, region)]));
        }
        regions.links.sort_unstable();
        regions.links.dedup();
        let first_link = |region| regions.links.partition_point(|link| link.0 < region) as u32;
        regions.first_link = (0..=regions.count() as RegionId).map(first_link).collect();

        let safe = || layout.indices().filter(|&cell| regions.of[cell as usize] == regions.of[layout.start as usize]);
        regions.safe = safe().step_by(safe().count().div_ceil(SAFE_CELLS_KEPT)).collect();
        regions
    }

    pub fn count(&self) -> usize {
        self.ammunition.len()
    }

    pub fn neighbours(&self, region: RegionId) -> impl Iterator<Item = RegionId> + '_ {
        let [first, end] = [0, 1].map(|next| self.first_link[region as usize + next] as usize);
        self.links[first..end].iter().map(|link| link.1)
    }
}
