//! Finding the way about a province.

use talewright_core::Heading;

use super::{PlaceKind, Province, SETTLEMENTS};

pub(crate) fn distance([x, y]: [i32; 2], [to_x, to_y]: [i32; 2]) -> i32 {
    (x - to_x).abs() + (y - to_y).abs()
}

/// Roads run east or west first, and so does a player who is being led.
pub(crate) fn heading_to(from: [i32; 2], to: [i32; 2]) -> Option<Heading> {
    let [x, y] = [0, 1].map(|axis| to[axis].cmp(&from[axis]) as i32);
    Heading::ALL.into_iter().find(|heading| heading.offset() == if x == 0 { [0, y] } else { [x, 0] })
}

impl Province {
    pub fn place_at(&self, chunk: [i32; 2]) -> Option<usize> {
        self.places.iter().position(|place| place.chunk == chunk)
    }

    pub fn nearest_settlement(&self, chunk: [i32; 2]) -> usize {
        (0..SETTLEMENTS).min_by_key(|&place| distance(self.places[place].chunk, chunk)).unwrap_or_default()
    }

    pub fn nearest_site(&self, place: usize, kind: PlaceKind) -> usize {
        self.site_nearest(self.places[place].chunk, kind)
    }

    /// A province has every kind. Those that are far from any settlement are only for explorers.
    pub fn site_nearest(&self, chunk: [i32; 2], kind: PlaceKind) -> usize {
        let is_remote = |site: usize| distance(self.places[site].chunk, self.places[self.places[site].near].chunk) > 2;
        let sites = (SETTLEMENTS..self.places.len()).filter(|&site| self.places[site].kind == kind);
        let away = |&site: &usize| distance(self.places[site].chunk, chunk);
        sites.min_by_key(|site| (is_remote(*site) && away(site) > 0, away(site))).unwrap_or_default()
    }

    pub fn nearest_shop(&self, place: usize, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let away = |&shop: &usize| distance(self.places[self.shops[shop].place].chunk, self.places[place].chunk);
        (0..self.shops.len()).filter(|&shop| is_wanted(shop)).min_by_key(away)
    }

    /// The settlements one link from the one that is nearest to a place, each with the fare.
    pub fn linked(&self, place: usize) -> impl Iterator<Item = (usize, u32)> + Clone {
        let from = self.places[place].near;
        let links = self.links.iter().filter(move |link| link.ends.contains(&from));
        links.map(move |link| (link.ends[usize::from(link.ends[0] == from)], link.price))
    }

    /// By settlement: the least that the links to it cost, and how many of them that takes.
    pub fn fares_from(&self, settlement: usize) -> [(u32, u32); SETTLEMENTS] {
        let mut fares = [(u32::MAX / 2, 0); SETTLEMENTS];
        fares[settlement] = (0, 0);
        let mut has_fallen = true;
        while std::mem::take(&mut has_fallen) {
            for link in &self.links {
                for [from, to] in [link.ends, [link.ends[1], link.ends[0]]] {
                    let through = (fares[from].0 + link.price, fares[from].1 + 1);
                    has_fallen |= through < fares[to];
                    fares[to] = fares[to].min(through);
                }
            }
        }
        fares
    }

    /// The headings in which roads leave a chunk, as a set.
    pub fn roads(&self, chunk: [i32; 2]) -> u8 {
        let lanes = (SETTLEMENTS..self.places.len()).map(|site| [self.places[site].near, site]);
        let roads = self.links.iter().map(|link| link.ends).chain(lanes);
        let mut exits = 0;
        for [from, to] in roads.map(|ends| ends.map(|end| self.places[end].chunk)) {
            let is_between = |axis: usize| (from[axis].min(to[axis])..=from[axis].max(to[axis])).contains(&chunk[axis]);
            if chunk[1] == from[1] && is_between(0) || chunk[0] == to[0] && is_between(1) {
                let corner = [to[0], from[1]];
                let back = if chunk[1] == from[1] { heading_to(chunk, from) } else { heading_to(chunk, corner) };
                exits |= heading_to(chunk, to).into_iter().chain(back).fold(0, |exits, heading| exits | heading.bit());
            }
        }
        // A gate's road goes on to the border.
        for heading in Heading::ALL {
            let (gate, axis) = (self.places[Self::gate(heading)].chunk, usize::from(heading.offset()[0] == 0));
            let beyond = (chunk[axis] - gate[axis]) * heading.offset()[axis];
            if chunk[1 - axis] == gate[1 - axis] && beyond >= 0 {
                exits |= heading.bit() | if beyond > 0 { heading.opposite().bit() } else { 0 };
            }
        }
        exits
    }
}
