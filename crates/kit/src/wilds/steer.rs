//! Moves a zone's creatures on by a tick.

use std::cell::OnceCell;

use talewright_core::{Body, Glimpse, Heading, Reader, Turn, Who, stable_hash};

use super::{Fauna, Kind, Sort, heading_to, is_adjacent, parts::Part, span};
use crate::Pathfinder;

/// How far outside the box of its two ends a pursuer's way may go.
const DETOUR: u32 = 8;
/// An animal that is further than this from its owner, or cannot find a way, catches up unseen.
const LOST: u32 = 14;
const FLIGHT: u32 = 7;
/// It stays by its food if it can eat within this many ticks.
const APPETITE: u64 = 600;

/// The ground that creatures can walk on.
pub struct Range {
    pub size: [u32; 2],
    /// By tile.
    pub open: Vec<bool>,
    /// By body: whether it must stay where it is placed.
    pub is_rooted: Vec<bool>,
}

impl Range {
    #[inline]
    fn is_open(&self, [x, y]: [u32; 2]) -> bool {
        self.open[(y * self.size[0] + x) as usize]
    }

    /// The first step of a shortest way to a tile, round any tile that `is_taken`.
    pub fn step_toward(&self, from: [u32; 2], to: [u32; 2], is_taken: impl Fn([u32; 2]) -> bool) -> Option<Heading> {
        let corner = [0, 1].map(|axis| from[axis].min(to[axis]).saturating_sub(DETOUR));
        let size = [0, 1].map(|axis| (from[axis].max(to[axis]) + DETOUR + 1).min(self.size[axis]) - corner[axis]);
        let [start, end] = [from, to].map(|at| [at[0] - corner[0], at[1] - corner[1]]);
        let is_clear = |tile: u32| {
            let at = [corner[0] + tile % size[0], corner[1] + tile / size[0]];
            self.is_open(at) && !is_taken(at)
        };
        Pathfinder::new(size).find(start, end, is_clear)?.first().copied()
    }
}

/// Everyone in a zone by row, with their kind if they are no player. It is made only if someone looks about.
type Roll = OnceCell<Vec<([u32; 2], Who, Option<u32>)>>;

/// One body, making up its mind.
struct Mind<'a> {
    fauna: &'a Fauna,
    zone: Reader<'a>,
    range: &'a Range,
    roll: &'a Roll,
    kind: &'a Kind,
    index: u32,
    body: Body,
    /// Its home, or where its owner is.
    anchor: [u32; 2],
    /// Its target until now.
    held: Option<Who>,
    cry: Option<&'a str>,
    /// Those whom it has called to its target.
    called: Vec<u32>,
}

impl<'a> Mind<'a> {
    fn now(&self) -> u64 {
        self.zone.zone.ticks
    }

    fn near(&self, reach: u32) -> impl Iterator<Item = &'a ([u32; 2], Who, Option<u32>)> + use<'a> {
        let (zone, at) = (&self.zone, self.body.at);
        let all = self.roll.get_or_init(|| {
            let players = zone
                .zone
                .readers(zone.game)
                .zip(zone.zone.actors())
                .filter(|(now, _)| now.is_free() && self.fauna.is_here(now));
            let players = players.map(|(now, actor)| (self.fauna.wilds.footing.at(&now), Who::Actor(actor), None));
            let bodies = zone.zone.commons().bodies().iter().zip(0..).filter(|(body, _)| body.is_present);
            let mut all: Vec<_> =
                players.chain(bodies.map(|(body, index)| (body.at, Who::Body(index), Some(body.kind)))).collect();
            all.sort_by_key(|(at, ..)| at[1]);
            all
        });
        let rows = all[all.partition_point(|(other, ..)| other[1] + reach < at[1])..].iter();
        rows.take_while(move |(other, ..)| other[1] <= at[1] + reach)
            .filter(move |(other, ..)| span(*other, at) <= reach)
    }

    fn is_taken(&self, at: [u32; 2]) -> bool {
        self.zone.zone.commons().is_taken(at)
    }

    fn ahead(&self, heading: Heading) -> Option<[u32; 2]> {
        Pathfinder::step(self.range.size, self.body.at, heading)
            .filter(|&to| self.range.is_open(to) && !self.is_taken(to))
    }

    fn step(&mut self, heading: Heading) {
        (self.body.at, self.body.facing) = (self.ahead(heading).unwrap_or(self.body.at), heading);
    }

    /// Says whether there is a way.
    fn approach(&mut self, to: [u32; 2]) -> bool {
        self.range.step_toward(self.body.at, to, |at| self.is_taken(at)).map(|heading| self.step(heading)).is_some()
    }

    /// Takes a target that is within its leash and its reach, and closes with it.
    fn go_for(&mut self, who: Who) -> bool {
        let at = self.fauna.whereabouts(&self.zone, who).filter(|&at| span(at, self.anchor) <= self.kind.leash);
        let Some(at) = at else { return false };
        let is_beside = is_adjacent(self.body.at, at);
        if is_beside {
            self.body.facing = heading_to(self.body.at, at).unwrap_or(self.body.facing);
        }
        self.body.target = (is_beside || self.approach(at)).then_some(who);
        self.body.target.is_some()
    }

    fn flee(&mut self, below: f64) -> bool {
        let is_afraid = f64::from(self.body.amounts[0]) <= below * f64::from(self.body.amounts[1]);
        let danger = self.body.threat.filter(|_| is_afraid).and_then(|who| self.fauna.whereabouts(&self.zone, who));
        let Some(danger) = danger else { return false };
        let distance = |at: [u32; 2]| Pathfinder::distance(at, danger);
        let ways = Heading::ALL.into_iter().filter_map(|heading| Some((heading, self.ahead(heading)?)));
        let ways = ways.filter(|&(_, to)| {
            distance(to) > distance(self.body.at) && span(to, self.anchor) <= self.kind.leash + FLIGHT
        });
        let way =
            ways.min_by_key(|&(heading, to)| (heading != self.body.facing, Pathfinder::distance(to, self.anchor)));
        // One that is cornered does whatever else it can.
        distance(self.body.at) >= FLIGHT || way.map(|(heading, _)| self.step(heading)).is_some()
    }

    fn patrol(&mut self, radius: u32, path: &[[i32; 2]], every: u32, chance: f64) -> bool {
        let (Body { at, facing, waypoint, .. }, beat) = (self.body, self.now() + u64::from(self.index));
        if path.is_empty() && span(at, self.anchor) > radius {
            if !self.approach(self.anchor) && !self.is_taken(self.anchor) {
                self.body.at = self.anchor;
            }
            return true;
        }
        if beat % u64::from(every) >= u64::from(self.kind.step_ticks) {
            return true;
        }
        let whim = stable_hash(self.now().to_le_bytes().into_iter().chain(self.index.to_le_bytes())) >> 24;
        if (whim >> 8 & 1023) as f64 >= chance * 1024.0 {
            return true;
        }
        if let Some(offset) = path.get(waypoint as usize % path.len().max(1)) {
            let to =
                [0, 1].map(|axis| self.anchor[axis].saturating_add_signed(offset[axis]).min(self.range.size[axis] - 1));
            if !self.range.is_open(to) || !self.approach(to) || self.body.at == to {
                self.body.waypoint = (waypoint % path.len() as u32 + 1) % path.len() as u32;
            }
            return true;
        }
        let first = if whim & 4 == 0 { facing as usize } else { whim as usize % 4 };
        let is_open = |heading: &Heading| self.ahead(*heading).is_some_and(|to| span(to, self.anchor) <= radius);
        (0..4)
            .map(|turn| Heading::ALL[(first + turn) % 4])
            .find(is_open)
            .into_iter()
            .for_each(|heading| self.step(heading));
        true
    }

    fn hunt(&mut self, prey: &[Option<u32>], sight: u32) -> bool {
        let kind_of = |who| {
            if let Who::Body(index) = who { self.zone.zone.commons().body(index).map(|body| body.kind) } else { None }
        };
        let held = self.held.and_then(|who| Some((prey.iter().position(|&own| own == kind_of(who))?, who)));
        if held.is_some_and(|(rank, who)| rank == 0 && self.go_for(who)) {
            return true;
        }
        let seen = self
            .near(sight)
            .filter(|(at, who, _)| span(*at, self.anchor) <= self.kind.leash && *who != Who::Body(self.index));
        let ranked = seen.filter_map(|(at, who, kind)| {
            Some(((prey.iter().position(|own| own == kind)?, Pathfinder::distance(*at, self.body.at)), *who))
        });
        let best = ranked.min_by_key(|(rank, _)| *rank).map(|((rank, _), who)| (rank, who));
        // It keeps to what it is after, unless it sees a kind that it likes better.
        let is_tempted = best.zip(held).is_some_and(|(best, held)| best.0 < held.0);
        let choices = if is_tempted { [best, held] } else { [held, best] };
        let has_found = choices.into_iter().flatten().any(|(_, who)| self.go_for(who));
        self.cry = self.cry.or((has_found && self.body.target != self.held).then_some(""));
        has_found
    }

    fn graze(&mut self, foods: &[u32], sight: u32) -> bool {
        let is_ripe = |who: Who| {
            let food = if let Who::Body(index) = who { self.zone.zone.commons().body(index) } else { None };
            food.is_some_and(|food| {
                foods.contains(&food.kind) && food.amounts[0] > 0 && span(food.at, self.anchor) <= self.kind.leash
            })
        };
        if self.body.acts_at > self.now() + APPETITE {
            return false;
        }
        let nearest = || {
            let seen = self.near(sight).filter(|(_, who, _)| is_ripe(*who));
            seen.min_by_key(|(at, ..)| Pathfinder::distance(*at, self.body.at)).map(|(_, who, _)| *who)
        };
        self.held.filter(|&who| is_ripe(who)).or_else(nearest).is_some_and(|who| self.go_for(who))
    }

    /// Says whether the part has had its way.
    fn obey(&mut self, part: &'a Part) -> bool {
        match part {
            Part::Patrol { radius, path, every, chance } => self.patrol(*radius, path, *every, *chance),
            Part::Follow { distance } => {
                let gap = span(self.body.at, self.anchor);
                let is_far = self.body.owner.is_some() && gap > *distance;
                if is_far && (gap > LOST || !self.approach(self.anchor)) {
                    self.body.at = self.anchor;
                }
                is_far
            }
            Part::Hunt { prey, sight } => self.hunt(prey, *sight),
            Part::Retaliate => self.body.threat.is_some_and(|who| self.go_for(who)),
            Part::Flee { below, cry } => {
                let is_fleeing = self.flee(*below);
                if is_fleeing && self.now() >= self.body.calls_at {
                    (self.cry, self.body.calls_at) = (Some(cry.as_str()), self.now() + 40);
                }
                is_fleeing
            }
            Part::Call { within, every, cry } => {
                if self.held.is_some() && self.now() >= self.body.calls_at {
                    let pack = self.near(*within).filter(|(.., kind)| *kind == Some(self.body.kind));
                    self.called.extend(
                        pack.filter_map(|(_, who, _)| if let Who::Body(index) = who { Some(*index) } else { None }),
                    );
                    (self.cry, self.body.calls_at) = (Some(cry.as_str()), self.now() + u64::from(*every));
                }
                false
            }
            Part::Graze { foods, sight } => self.graze(foods, *sight),
        }
    }
}

impl Fauna {
    pub fn steer(&self, turn: &mut Turn<'_>, range: &Range) {
        let (roll, now, game) = (Roll::new(), turn.now().zone.ticks, turn.game);
        let homes = &game.zones[turn.now().zone.id.0 as usize].habitat.homes;
        for index in 0..turn.now().zone.commons().bodies().len() as u32 {
            let zone = turn.now();
            let (body, home) = (&zone.zone.commons().bodies()[index as usize], homes.get(index as usize));
            let kind = self.kind(body);
            if !body.is_present {
                let is_due = |home: &&Body| now >= body.steps_at && !zone.zone.commons().is_taken(home.at);
                home.filter(is_due).into_iter().for_each(|home| turn.set_body(index, *home));
                continue;
            }
            let is_still = kind.parts.is_empty()
                || !(now + u64::from(index)).is_multiple_of(kind.step_ticks.into())
                || range.is_rooted.get(index as usize) == Some(&true)
                || kind.sort == Sort::Person && body.target.is_some();
            if is_still {
                continue;
            }
            let owner = body
                .owner
                .and_then(|owner| zone.as_actor(owner))
                .filter(|owner| self.is_here(owner))
                .map(|owner| self.wilds.footing.at(&owner));
            let anchor = owner.or(home.map(|home| home.at)).unwrap_or(body.at);
            let (held, threat) = (body.target, body.threat.filter(|_| now < body.calms_at));
            let body = Body { target: None, threat, ..*body };
            let mut mind = Mind {
                fauna: self,
                zone,
                range,
                roll: &roll,
                kind,
                index,
                body,
                anchor,
                held,
                cry: None,
                called: Vec::new(),
            };
            _ = kind.parts.iter().any(|part| mind.obey(part));
            let (body, cry, called) = (mind.body, mind.cry.map(str::to_owned), mind.called);
            turn.set_body(index, body);
            for other in called {
                let idle = turn
                    .now()
                    .zone
                    .commons()
                    .body(other)
                    .filter(|other| other.target.is_none() && other.threat.is_none())
                    .copied();
                let answers = |idle: Body| Body { target: held, calls_at: body.calls_at, ..idle };
                idle.filter(|_| other != index).into_iter().for_each(|idle| turn.set_body(other, answers(idle)));
            }
            if let Some(text) = cry.filter(|text| !text.is_empty() || kind.sound.is_some()) {
                let (key, sound) = (Who::Body(index).into(), kind.sound.clone());
                Self::show(turn, Glimpse { key, at: body.at, text, sound, ..Glimpse::default() });
            }
        }
    }
}
