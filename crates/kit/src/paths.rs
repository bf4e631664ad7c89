//! Shortest four-way paths on a grid.

use talewright_core::Heading;

/// A* for steps that all cost the same. A step changes the estimate by 0 or by 2, so two stacks serve for its queue.
pub struct Pathfinder {
    size: [u32; 2],
    /// By tile: 0 if it has not been reached, and else one more than the heading that it was reached by.
    came: Vec<u8>,
    /// The tiles to clear before the next search.
    reached: Vec<u32>,
}

impl Pathfinder {
    pub fn new(size: [u32; 2]) -> Self {
        Self { size, came: vec![0; (size[0] * size[1]) as usize], reached: Vec::new() }
    }

    /// The tile one step away, if that is on the grid.
    #[inline]
    pub fn step(size: [u32; 2], at: [u32; 2], heading: Heading) -> Option<[u32; 2]> {
        let [across, down] = heading.offset();
        Some([at[0].wrapping_add_signed(across), at[1].wrapping_add_signed(down)])
            .filter(|to| to[0] < size[0] && to[1] < size[1])
    }

    pub fn distance(from: [u32; 2], to: [u32; 2]) -> u32 {
        from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
    }

    /// Such as "3 east, 1 north".
    pub fn bearing(from: [u32; 2], to: [u32; 2]) -> String {
        let parts =
            [(0, ["west", "east"]), (1, ["north", "south"])].into_iter().filter(|&(axis, _)| to[axis] != from[axis]);
        let parts = parts.map(|(axis, ways)| {
            format!("{} {}", to[axis].abs_diff(from[axis]), ways[usize::from(to[axis] > from[axis])])
        });
        Some(parts.collect::<Vec<_>>().join(", ")).filter(|bearing| !bearing.is_empty()).unwrap_or("here".to_owned())
    }

    /// The steps of a shortest path. `is_open` is asked of a tile's position, row after row, but never of the two ends.
    pub fn find(&mut self, from: [u32; 2], to: [u32; 2], is_open: impl Fn(u32) -> bool) -> Option<Vec<Heading>> {
        self.reached.drain(..).for_each(|tile| self.came[tile as usize] = 0);
        let index = |[x, y]: [u32; 2]| y * self.size[0] + x;
        let (mut nearer, mut further) = (vec![(from, Heading::North)], Vec::new());
        let at = loop {
            let Some((at, heading)) = nearer.pop() else {
                (!further.is_empty()).then_some(())?;
                std::mem::swap(&mut nearer, &mut further);
                continue;
            };
            if self.came[index(at) as usize] != 0 {
                continue;
            }
            self.came[index(at) as usize] = heading as u8 + 1;
            self.reached.push(index(at));
            if at == to {
                break at;
            }
            for heading in Heading::ALL {
                let next = Self::step(self.size, at, heading).filter(|&next| self.came[index(next) as usize] == 0);
                if let Some(next) = next.filter(|&next| next == to || is_open(index(next))) {
                    let is_nearer = Self::distance(next, to) < Self::distance(at, to);
                    if is_nearer { &mut nearer } else { &mut further }.push((next, heading));
                }
            }
        };
        let (mut at, mut path) = (at, Vec::new());
        while at != from {
            let heading = Heading::ALL[usize::from(self.came[index(at) as usize] - 1)];
            path.push(heading);
            at = Self::step(self.size, at, heading.opposite())?;
        }
        path.reverse();
        Some(path)
    }
}
