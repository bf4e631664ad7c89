//! Those who move by themselves: people who wander, and enemies who give chase.

use std::collections::BTreeSet;

use talewright_core::{Halt, Heading, Table, Turn, stable_hash};
use talewright_kit::Pathfinder;

use crate::{
    fixtures::{Fixture, Kind},
    land::{Ground, Land},
    verbs::STEP_TICKS,
    walk::Going,
};

/// How near the player must be, in steps, for an enemy to give chase.
const SIGHT: u32 = 5;
/// The steps for which an enemy that has won a fight leaves the player alone.
const REST: u32 = 15;
/// The clock goes round after this many steps, so that a game has finitely many states.
const BEATS: u32 = 4_096;
/// How far from home a table's entry can say that someone is.
const OFFSET: i32 = 64;

#[derive(Clone, Copy)]
pub(crate) struct Roamer {
    pub at: [u32; 2],
    pub facing: Heading,
    rest: u32,
}

impl Roamer {
    /// An entry of 0 is at home. Any other has 7 bits for each offset, 2 for the heading, and then the rest.
    pub fn read(body: &Fixture, entry: u32) -> Self {
        let home = body.tiles[0];
        let at = [0, 1].map(|axis| home[axis].wrapping_add_signed((entry >> (7 * axis) & 127) as i32 - OFFSET));
        match entry {
            0 => Self { at: home, facing: body.facing, rest: 0 },
            _ => Self { at, facing: Heading::ALL[(entry >> 14 & 3) as usize], rest: entry >> 16 },
        }
    }

    fn entry(self, body: &Fixture) -> u32 {
        let [across, down] =
            [0, 1].map(|axis| (self.at[axis] as i32 - body.tiles[0][axis] as i32 + OFFSET).clamp(1, 127) as u32);
        across | down << 7 | (self.facing as u32) << 14 | self.rest << 16
    }
}

/// Whether a saved crowd still fits its map.
pub(crate) fn is_sound(ground: &Ground, crowd: &Table) -> bool {
    crowd.iter().all(|(index, entry)| {
        let body = ground.fixtures.get(index as usize).filter(|body| body.range > 0);
        body.is_some_and(|body| ground.regions.at(Roamer::read(body, entry).at) == ground.regions.at(body.tiles[0]))
    })
}

/// The steps that someone could take, the given heading first, within their range and onto no tile that is `taken`.
fn steps<'a>(
    ground: &'a Ground,
    body: &'a Fixture,
    from: Roamer,
    first: Heading,
    taken: &'a BTreeSet<[u32; 2]>,
) -> impl Iterator<Item = Roamer> + 'a {
    let (home, size) = (body.tiles[0], [ground.tiles.width, ground.tiles.height]);
    let headings = (0..4).map(move |turn| Heading::ALL[(first as usize + turn) % 4]);
    let steps = headings
        .filter_map(move |facing| Some(Roamer { at: Pathfinder::step(size, from.at, facing)?, facing, ..from }));
    steps.filter(move |to| {
        let is_in_range = Pathfinder::distance(home, to.at) <= body.range.max(Pathfinder::distance(home, from.at));
        is_in_range && !taken.contains(&to.at) && ground.regions.may_roam(to.at, ground.regions.at(home), home)
    })
}

/// The player's tile and every roamer who is present, with the tiles that they all take up.
type Muster = ([u32; 2], Vec<(usize, Roamer)>, BTreeSet<[u32; 2]>);

impl Land {
    fn muster(&self, turn: &Turn<'_>) -> Muster {
        let mustered = self.ask(turn, |stand| {
            let present = stand.ground.roamers.iter().filter(|&&index| stand.now.holds(&stand.fixture(index).present));
            let roamers: Vec<_> = present.map(|&index| (index, stand.roamer(index))).collect();
            let taken = roamers.iter().map(|(_, roamer)| roamer.at).chain([stand.at]).collect();
            Some((stand.at, roamers, taken))
        });
        mustered.unwrap_or_default()
    }

    fn put(&self, turn: &mut Turn<'_>, ground: &Ground, index: usize, roamer: Roamer) {
        turn.set_entry(self.slots.crowd, index as u32, roamer.entry(&ground.fixtures[index]));
    }

    /// Moves the clock on. On each of its beats some people take a step, which chance has no part in.
    pub(crate) fn wander(&self, turn: &mut Turn<'_>, ground: &Ground, ticks: u32) {
        if ground.roamers.is_empty() {
            return;
        }
        let before = turn.now().get(self.slots.clock).index();
        let beat = (before + ticks) / STEP_TICKS;
        let has_wanderers = ground.roamers.iter().any(|&index| ground.fixtures[index].kind == Kind::Person);
        turn.set(self.slots.clock, ((before + ticks) % (if has_wanderers { BEATS } else { 1 } * STEP_TICKS)).into());
        if beat == before / STEP_TICKS {
            return;
        }
        let (faced, (_, roamers, mut taken)) = (self.ask(turn, |stand| stand.ahead(stand.facing)), self.muster(turn));
        let mut crowd = turn.now().get(self.slots.crowd).table().clone();
        for (index, from) in roamers
            .into_iter()
            .filter(|(index, from)| (beat as usize + index).is_multiple_of(2) && Some(from.at) != faced)
        {
            let (body, whim) = (
                &ground.fixtures[index],
                stable_hash([beat, index as u32].into_iter().flat_map(u32::to_le_bytes)) >> 32,
            );
            let heading = if whim & 4 == 0 { from.facing } else { Heading::ALL[whim as usize % 4] };
            let to = steps(ground, body, from, heading, &taken).next();
            if let Some(to) = to.filter(|_| body.kind == Kind::Person && whim >> 3 & 7 < 3) {
                taken.remove(&from.at);
                taken.insert(to.at);
                crowd.set(index as u32, to.entry(body));
            }
        }
        turn.set(self.slots.crowd, crowd.into());
    }

    /// Has someone who is pushed take a step away, and says whether they could.
    pub(crate) fn shoo(&self, turn: &mut Turn<'_>, ground: &Ground, index: usize) -> bool {
        let (_, roamers, taken) = self.muster(turn);
        let aside =
            self.ask(turn, |stand| Some(Heading::ALL[(stand.facing as usize + 1) % 4])).unwrap_or(Heading::North);
        let from = roamers.iter().find(|(other, _)| *other == index).map(|(_, from)| *from);
        let to = from.and_then(|from| steps(ground, &ground.fixtures[index], from, aside, &taken).next());
        to.map(|to| self.put(turn, ground, index, to)).is_some()
    }

    /// Lets the player past someone who has nowhere else to go. If they may not stand where the player did, the two share a tile.
    pub(crate) fn change_places(&self, turn: &mut Turn<'_>, ground: &Ground, index: usize, at: [u32; 2]) {
        let home = ground.fixtures[index].tiles[0];
        let is_allowed = Pathfinder::distance(home, at) < OFFSET as u32
            && ground.regions.may_roam(at, ground.regions.at(home), home);
        if let Some(from) = self.ask(turn, |stand| is_allowed.then(|| stand.roamer(index))) {
            self.put(turn, ground, index, Roamer { at, ..from });
        }
    }

    pub(crate) fn send_home(&self, turn: &mut Turn<'_>, ground: &Ground, index: usize) {
        self.put(turn, ground, index, Roamer { rest: REST, ..Roamer::read(&ground.fixtures[index], 0) });
    }

    /// Gives each enemy who is near the chance of a step, or of an attack.
    pub(crate) fn chase(&self, turn: &mut Turn<'_>, ground: &Ground) -> Result<Going, Halt> {
        if ground.roamers.iter().all(|&index| ground.fixtures[index].kind != Kind::Foe) {
            return Ok(Going::On);
        }
        let (player, roamers, mut taken) = self.muster(turn);
        for (index, from) in roamers.into_iter().filter(|(index, _)| ground.fixtures[*index].kind == Kind::Foe) {
            let (body, distance) = (&ground.fixtures[index], Pathfinder::distance(from.at, player));
            if from.rest > 0 {
                self.put(turn, ground, index, Roamer { rest: from.rest - 1, ..from });
                continue;
            }
            if distance > SIGHT
                || ground.regions.at(player) != ground.regions.at(from.at)
                || !turn.opens(&self.chase)?
            {
                continue;
            }
            if distance <= 1 {
                return self.meet(turn, ground, index).map(|()| Going::Interrupted);
            }
            let to = steps(ground, body, from, from.facing, &taken)
                .find(|to| Pathfinder::distance(to.at, player) < distance);
            if let Some(to) = to {
                taken.remove(&from.at);
                taken.insert(to.at);
                self.put(turn, ground, index, to);
            }
        }
        Ok(Going::On)
    }
}
