//! Where the player stands, who is about, and the ways that are open.

use std::{cell::OnceCell, collections::BTreeMap};

use talewright_core::{Heading, Reader};
use talewright_kit::Pathfinder;

use crate::{abroad::Footing, crowd::Roamer, fixtures::Fixture, land::Land, regions::NOWHERE, sites::Moves};

pub(crate) struct Stand<'a> {
    pub land: &'a Land,
    pub ground: Footing<'a>,
    pub now: Reader<'a>,
    pub at: [u32; 2],
    pub facing: Heading,
    bodies: OnceCell<BTreeMap<[u32; 2], usize>>,
    reachable: OnceCell<Vec<bool>>,
}

impl Land {
    pub(crate) fn stand<'a>(&'a self, now: &Reader<'a>) -> Option<Stand<'a>> {
        let (ground, at) = (self.map(now)?, [self.slots.x, self.slots.y].map(|slot| now.get(slot).index()));
        let (facing, now) = (Heading::ALL[now.get(self.slots.facing).index() as usize % 4], *now);
        (ground.regions.at(at) != NOWHERE).then(|| Stand {
            land: self,
            ground,
            now,
            at,
            facing,
            bodies: OnceCell::new(),
            reachable: OnceCell::new(),
        })
    }
}

impl Stand<'_> {
    pub fn fixture(&self, index: usize) -> &Fixture {
        &self.ground.fixtures[index]
    }

    pub fn region(&self) -> u32 {
        self.ground.regions.at(self.at)
    }

    pub fn ahead(&self, heading: Heading) -> Option<[u32; 2]> {
        Pathfinder::step([self.ground.tiles.width, self.ground.tiles.height], self.at, heading)
    }

    pub fn roamer(&self, index: usize) -> Roamer {
        Roamer::read(self.fixture(index), self.now.get(self.land.slots.crowd).table().get(index as u32))
    }

    /// Where a body is, if it is present.
    pub fn whereabouts(&self, index: usize) -> Option<[u32; 2]> {
        let body = Some(self.fixture(index)).filter(|body| body.is_body() && self.now.holds(&body.present))?;
        let posted = |moves: &Moves| {
            moves.targets.iter().copied().find(|&at| Moves::code(at) == self.now.get(moves.post).index())
        };
        if let Some(life) = body.life {
            return self.now.zone.commons().body(life).map(|body| body.at);
        }
        Some(if body.range > 0 {
            self.roamer(index).at
        } else {
            body.moves.as_ref().and_then(posted).unwrap_or(body.tiles[0])
        })
    }

    /// By tile. Where two share one, it has whoever does not give way.
    pub fn bodies(&self) -> &BTreeMap<[u32; 2], usize> {
        self.bodies.get_or_init(|| {
            let standing = (0..self.ground.fixtures.len()).rev().filter(|&index| self.fixture(index).range == 0);
            self.ground
                .roamers
                .iter()
                .copied()
                .chain(standing)
                .filter_map(|index| Some((self.whereabouts(index)?, index)))
                .collect()
        })
    }

    pub fn body_at(&self, at: [u32; 2]) -> Option<usize> {
        self.bodies().get(&at).copied()
    }

    /// Whether the player can walk to a region without going through a door or anyone who stands firm.
    pub fn can_reach(&self, region: u32) -> bool {
        let regions = &self.ground.regions;
        let reachable = self.reachable.get_or_init(|| {
            let (mut reachable, mut unexplored) = (vec![false; regions.crossings.len()], vec![self.region()]);
            while let Some(region) = unexplored.pop() {
                if !std::mem::replace(&mut reachable[region as usize], true) {
                    let onward =
                        regions.crossings[region as usize].iter().filter(|way| regions.marks(way.to).door.is_none());
                    unexplored.extend(onward.filter(|way| self.now.holds(&way.is_clear)).map(|way| regions.at(way.to)));
                }
            }
            reachable
        });
        region != NOWHERE && reachable[region as usize]
    }

    /// Whether the player can walk up to a tile.
    pub fn can_approach(&self, at: [u32; 2]) -> bool {
        self.ground.regions.beside(at).into_iter().any(|region| self.can_reach(region))
    }

    /// The nearest tile of a door or a trigger that the player can step onto.
    pub fn way_into(&self, fixture: &Fixture) -> Option<[u32; 2]> {
        let regions = &self.ground.regions;
        let is_open = |&at: &[u32; 2]| {
            let is_beside = regions.neighbours(at).any(|next| self.can_reach(regions.at(next)));
            at != self.at && self.ground.tiles.is_walkable(at) && self.body_at(at).is_none() && is_beside
        };
        let is_near = |at: [u32; 2]| regions.neighbours(at).any(|next| regions.at(next) == self.region());
        fixture
            .tiles
            .iter()
            .copied()
            .filter(is_open)
            .min_by_key(|&at| (!is_near(at), Pathfinder::distance(self.at, at)))
    }

    /// The steps to a tile. They keep to the player's own region if they can, then keep out of triggers if they can,
    /// and go round those who roam if they can.
    pub fn route(&self, to: [u32; 2]) -> Option<Vec<Heading>> {
        let (tiles, regions, own) = (&self.ground.tiles, &self.ground.regions, self.region());
        let mut finder = Pathfinder::new([tiles.width, tiles.height]);
        let is_near = regions.beside(to).contains(&own);
        let is_armed =
            |at| self.ground.triggered(Some(self.at), at).iter().any(|trigger| self.now.holds(&trigger.is_ready));
        let attempts = (u8::from(!is_near)..3).flat_map(|freedom| [(freedom, false), (freedom, true)]);
        attempts
            .filter(|&(_, jostles)| !jostles || !self.ground.roamers.is_empty() || self.ground.live.is_some())
            .find_map(|(freedom, jostles)| {
                finder.find(self.at, to, |tile| {
                    let at = tiles.tile(tile);
                    let is_allowed = match regions.at(at) {
                        NOWHERE => false,
                        region if region == own => true,
                        _ => freedom > 0 && regions.marks(at).door.is_none() && (freedom > 1 || !is_armed(at)),
                    };
                    is_allowed
                        && (jostles || !self.now.zone.commons().is_taken(at))
                        && self.body_at(at).is_none_or(|body| jostles && self.fixture(body).range > 0)
                })
            })
    }
}
