//! The commands of a map: their words, and when they may be given.

use talewright_core::{Deed, Heading, Refusal, Verb, Walk};
use talewright_world::Naming;

use crate::{
    fixtures::{Fixture, Kind},
    land::Land,
    regions::NOWHERE,
    stand::Stand,
};

pub(crate) const STEP_TICKS: u32 = 6;
pub(crate) const LONGEST_WAIT: u32 = 120 * Walk::TICKS_A_SECOND;

/// A fixture is named by its map's position and its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Step(Heading),
    Walk([u32; 2]),
    Face(Heading),
    /// With whatever is ahead.
    Confirm,
    Approach([u32; 2]),
    Enter([u32; 2]),
    Take(u32),
    Wait(u32),
}

/// A body and a door are named by their position among the map's fixtures.
enum Obstacle {
    Body(usize),
    Wall,
    Door(usize),
}

pub(crate) const MOVE: u8 = 0;
pub(crate) const WALK: u8 = 1;
const FACE: u8 = 2;
pub(crate) const TALK: u8 = 3;
pub(crate) const GO: u8 = 4;
pub(crate) const TAKE: u8 = 5;
pub(crate) const WAIT: u8 = 6;
/// In place of a map's position, for one that is generated.
const ABROAD: u32 = u32::MAX - 1;
const AHEAD: [u32; 2] = [u32::MAX; 2];

pub(crate) static VERBS: [Verb; 7] = [
    Verb::new("move", &["m"], "DIRECTION", "Take a step north, east, south or west. The direction alone will do"),
    Verb::new("walk", &[], "X Y", "Walk to a tile, counted from 0 0 at the top left"),
    Verb::new("face", &["turn"], "DIRECTION", "Turn on the spot"),
    Verb::new(
        "talk",
        &["t", "open", "read", "fight", "touch"],
        "[NAME]",
        "Talk to, open, read or fight what is ahead, or walk up to it by name",
    ),
    Verb::new("go", &["enter"], "DOOR", "Walk to a way out, and take it"),
    Verb::new("take", &["get"], "ITEM", "Pick up something that lies here"),
    Verb::new("wait", &[], "TICKS", "Let time pass. There are 30 ticks a second"),
];

impl From<Move> for Deed {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Step(heading) => Deed::new(MOVE, [heading as u32, 0]),
            Move::Walk(to) => Deed::new(WALK, to),
            Move::Face(heading) => Deed::new(FACE, [heading as u32, 0]),
            Move::Confirm => Deed::new(TALK, AHEAD),
            Move::Approach(fixture) => Deed::new(TALK, fixture),
            Move::Enter(door) => Deed::new(GO, door),
            Move::Take(item) => Deed::new(TAKE, [item, 0]),
            Move::Wait(ticks) => Deed::new(WAIT, [ticks, 0]),
        }
    }
}

impl From<&Deed> for Move {
    fn from(&Deed { verb, targets, .. }: &Deed) -> Self {
        match verb {
            MOVE => Self::Step(Heading::ALL[targets[0] as usize]),
            WALK => Self::Walk(targets),
            FACE => Self::Face(Heading::ALL[targets[0] as usize]),
            TALK if targets == AHEAD => Self::Confirm,
            TALK => Self::Approach(targets),
            GO => Self::Enter(targets),
            TAKE => Self::Take(targets[0]),
            _ => Self::Wait(targets[0]),
        }
    }
}

pub(crate) const NO_WAY: &str = "You cannot get there from here.";
pub(crate) const NOBODY: &str = "There is nothing like that here.";

impl Land {
    pub(crate) fn write(&self, chosen: Move) -> String {
        let fixture = |[map, index]: [u32; 2]| &self.grounds[map as usize].fixtures[index as usize];
        match chosen {
            Move::Step(heading) => format!("move {}", heading.name()),
            Move::Walk([x, y]) => format!("walk {x} {y}"),
            Move::Face(heading) => format!("face {}", heading.name()),
            Move::Confirm => "talk".to_owned(),
            Move::Approach(target) | Move::Enter(target) => fixture(target).command(),
            Move::Take(item) => format!("take {}", self.plot.nouns.items.get(item).naming.id),
            Move::Wait(ticks) => format!("wait {ticks}"),
        }
    }
}

impl Stand<'_> {
    pub(crate) fn target(&self, index: usize) -> [u32; 2] {
        let is_written = self.ground.generated.is_none();
        [if is_written { self.ground.place - self.land.grounds[0].place } else { ABROAD }, index as u32]
    }

    pub(crate) fn write(&self, chosen: Move) -> String {
        match chosen {
            Move::Approach([_, index]) | Move::Enter([_, index]) => self.fixture(index as usize).command(),
            _ => self.land.write(chosen),
        }
    }

    /// One that names something generated carries its own spelling, since the game has no record of that.
    pub(crate) fn deed(&self, chosen: Move) -> Deed {
        let is_abroad = matches!(chosen, Move::Approach([ABROAD, _]) | Move::Enter([ABROAD, _]));
        Deed { text: is_abroad.then(|| self.write(chosen).into()), ..chosen.into() }
    }

    /// The command that walks to a fixture and does what it is for, if the player can get there.
    pub(crate) fn errand(&self, index: usize) -> Option<(Move, [u32; 2])> {
        let fixture = self.fixture(index);
        match fixture.kind {
            Kind::Area => None,
            Kind::Door => self.way_into(fixture).map(|at| (Move::Enter(self.target(index)), at)),
            Kind::Trigger => {
                let is_listed =
                    !fixture.is_secret && !fixture.tiles.contains(&self.at) && self.now.holds(&fixture.is_ready);
                is_listed.then(|| self.way_into(fixture)).flatten().map(|at| (Move::Walk(at), at))
            }
            _ => self
                .whereabouts(index)
                .filter(|&at| self.can_approach(at))
                .map(|at| (Move::Approach(self.target(index)), at)),
        }
    }

    pub(crate) fn read(&self, verb: u8, words: &str) -> Result<Move, Refusal> {
        let usage = || VERBS[verb as usize].usage();
        let named = |is_door: bool| {
            let words = ["to ", "with "].iter().find_map(|word| words.strip_prefix(word)).unwrap_or(words);
            let all = self.ground.fixtures.iter().enumerate();
            let here = all.filter(
                |&(index, fixture)| {
                    if is_door { fixture.kind == Kind::Door } else { self.whereabouts(index).is_some() }
                },
            );
            Naming::find(words, here.map(|(index, fixture)| (self.target(index), &fixture.naming)))
        };
        match verb {
            MOVE => Heading::read(words).map(Move::Step).ok_or_else(usage),
            FACE => Heading::read(words).map(Move::Face).ok_or_else(usage),
            WALK => {
                let numbers: Option<Vec<u32>> =
                    words.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
                let to = numbers.and_then(|numbers| numbers.try_into().ok());
                to.map(Move::Walk).or(Heading::read(words).map(Move::Step)).ok_or_else(usage)
            }
            TALK if words.is_empty() => Ok(Move::Confirm),
            TALK => named(false)
                .map(Move::Approach)
                .or_else(|| named(true).map(Move::Enter))
                .ok_or_else(|| Refusal::new(NOBODY)),
            // The edges of a generated map are ways out that are called after their headings.
            GO => Heading::read(words)
                .filter(|_| self.ground.generated.is_none())
                .map(Move::Step)
                .or_else(|| named(true).map(Move::Enter))
                .ok_or_else(|| Refusal::new("There is no such way out.")),
            TAKE => {
                let items = &self.land.plot.nouns.items;
                items
                    .find(words, |item| items.lying_now(&self.now, item, self.ground.place) > 0)
                    .map(Move::Take)
                    .ok_or_else(|| Refusal::new(NOBODY))
            }
            _ => words.parse().map(Move::Wait).map_err(|_| usage()),
        }
    }

    pub(crate) fn candidates(&self) -> Vec<Move> {
        let errands = (0..self.ground.fixtures.len()).filter_map(|index| Some(self.errand(index)?.0));
        let items = &self.land.plot.nouns.items;
        let lying = items.indices().filter(|&item| items.lying_now(&self.now, item, self.ground.place) > 0);
        let turns = Heading::ALL.map(Move::Step).into_iter().chain(Heading::ALL.map(Move::Face));
        let waits = (!self.ground.roamers.is_empty()).then_some(Move::Wait(Walk::TICKS_A_SECOND));
        let mut all: Vec<Move> =
            turns.chain([Move::Confirm]).chain(errands).chain(lying.map(Move::Take)).chain(waits).collect();
        all.dedup();
        all
    }

    /// Refuses a chest or a door that will not open, in the author's words if there are any.
    fn require_ready(&self, fixture: &Fixture) -> Result<(), Refusal> {
        if self.now.test(&fixture.is_ready)? {
            return Ok(());
        }
        let barred = fixture.barred.paragraphs(&self.now).join(" ");
        Err(Refusal::new(match fixture.kind {
            Kind::Chest if fixture.done.is_some_and(|opened| self.now.get(opened).is_true()) => {
                "It is empty.".to_owned()
            }
            _ if !barred.is_empty() => barred,
            Kind::Chest => "It will not open.".to_owned(),
            Kind::Door => "That way is shut.".to_owned(),
            _ => format!("{} has nothing to say.", fixture.naming.name),
        }))
    }

    /// What keeps a tile from being stepped onto from beside it. Those who roam are dealt with on arrival.
    fn obstacle(&self, at: Option<[u32; 2]>) -> Option<Obstacle> {
        let Some(at) = at.filter(|&at| self.ground.tiles.contains(at)) else { return Some(Obstacle::Wall) };
        let is_shut = |&door: &usize| !self.now.test(&self.fixture(door).is_ready).unwrap_or(false);
        (self.body_at(at).filter(|&body| self.fixture(body).range == 0).map(Obstacle::Body))
            .or((!self.ground.tiles.is_walkable(at)).then_some(Obstacle::Wall))
            .or_else(|| self.ground.regions.marks(at).door.filter(is_shut).map(Obstacle::Door))
    }

    /// A foe is no obstacle, since a step at one starts the fight.
    pub(crate) fn can_step(&self, heading: Heading) -> bool {
        self.foe_at(self.ahead(heading)).is_some() || self.obstacle(self.ahead(heading)).is_none()
    }

    fn require_open(&self, at: Option<[u32; 2]>) -> Result<(), Refusal> {
        self.obstacle(at).map_or(Ok(()), |obstacle| match obstacle {
            Obstacle::Body(body) => Err(Refusal::new(format!("{} is in the way.", self.fixture(body).naming.name))),
            Obstacle::Wall => Err(Refusal::new("The way is blocked.")),
            Obstacle::Door(door) => self.require_ready(self.fixture(door)),
        })
    }

    pub(crate) fn foe_at(&self, at: Option<[u32; 2]>) -> Option<usize> {
        self.body_at(at?).filter(|&body| self.fixture(body).kind == Kind::Foe)
    }

    pub(crate) fn allow(&self, chosen: Move) -> Result<(), Refusal> {
        match chosen {
            Move::Step(heading) if self.can_step(heading) => Ok(()),
            // A step that is blocked still turns the player, unless they are to be told why.
            Move::Step(heading) => {
                let ahead = self.ahead(heading);
                let is_door =
                    ahead.is_some_and(|at| self.body_at(at).is_none() && self.ground.regions.marks(at).door.is_some());
                if heading == self.facing || is_door { self.require_open(ahead) } else { Ok(()) }
            }
            Move::Face(_) => Ok(()),
            Move::Walk(to) if to == self.at => Ok(()),
            Move::Walk(to) => {
                self.require_open(Some(to))?;
                let regions = &self.ground.regions;
                let is_door = regions.at(to) == NOWHERE || regions.marks(to).door.is_some();
                Refusal::unless(if is_door { self.can_approach(to) } else { self.can_reach(regions.at(to)) }, NO_WAY)
            }
            Move::Confirm => match self.ahead(self.facing).and_then(|at| self.body_at(at)) {
                Some(body) => self.require_ready(self.fixture(body)),
                None => Err(Refusal::new("There is nothing in front of you. Try `talk NAME`.")),
            },
            Move::Approach(target) | Move::Enter(target) => {
                let index = target[1] as usize;
                let is_here = target == self.target(index) && index < self.ground.fixtures.len();
                Refusal::unless(is_here && self.errand(index).is_some(), NO_WAY)?;
                self.require_ready(self.fixture(index))
            }
            Move::Take(item) => {
                let lies = self.land.plot.nouns.items.lying_now(&self.now, item, self.ground.place) > 0;
                let (has_room, _) =
                    self.land.takes[item as usize].as_ref().filter(|_| lies).ok_or_else(|| Refusal::new(NOBODY))?;
                Refusal::unless(self.now.test(has_room)?, "You cannot carry any more. Drop something first.")
            }
            Move::Wait(ticks) => Refusal::unless((1..=LONGEST_WAIT).contains(&ticks), "Wait from 1 to 3600 ticks."),
        }
    }
}
