//! A player who knows the whole maze, and writes down the commands for an errand in it.

use talewright_core::{Deed, Heading, Map, Table};

use crate::{
    layout::CellId,
    solve::{Answer, Manner},
    verbs::Move,
    visit::{Health, Marks, Visit},
};

/// The face of the roll for survival that lets the player live.
const SURVIVES: u32 = 1;

pub(crate) struct Pilot<'a> {
    origin: Visit<'a>,
    pub marks: Table,
    cell: CellId,
    pub held: u32,
    manner: Manner,
    /// Cells with a character that stays put, such as a pit. It goes round them where it can.
    shunned: Vec<CellId>,
    /// Whether it has had to walk through one.
    has_trespassed: bool,
    pub script: Vec<(Deed, Vec<u32>)>,
}

impl<'a> Pilot<'a> {
    pub fn new(origin: Visit<'a>, held: u32, manner: Manner) -> Self {
        let fixtures =
            origin.company().into_iter().filter(|&(kind, ..)| origin.crawl.characters[kind].wander.is_none());
        let shunned = fixtures.map(|(.., cell)| cell).collect();
        Self {
            marks: origin.marks.clone(),
            cell: origin.cell,
            origin,
            held,
            manner,
            shunned,
            has_trespassed: false,
            script: Vec::new(),
        }
    }

    /// One who has reached the end, without a gamble if that can be done.
    pub fn finishing(origin: Visit<'a>, held: u32) -> Option<Self> {
        [Manner::Careful, Manner::Lucky].into_iter().find_map(|manner| {
            let mut pilot = Self::new(origin, held, manner);
            pilot.finish().map(|()| pilot)
        })
    }

    /// How safe the way that it has found is, as the end of a sentence.
    pub fn outlook(&self) -> &'static str {
        match (self.script.iter().any(|(_, faces)| !faces.is_empty()), self.has_trespassed) {
            (true, _) => "cannot be won without a gamble",
            (false, true) => {
                "can be won with no gamble on a monster, by a way that meets a character who may be a risk"
            }
            (false, false) => "can be won without a gamble",
        }
    }

    pub fn visit(&self) -> Visit<'_> {
        self.origin.supposing(&self.marks, self.cell)
    }

    pub fn add(&mut self, chosen: Move) {
        self.script.push((chosen.into(), Vec::new()));
    }

    fn mark(&mut self, cell: CellId, flag: u32) {
        self.marks.set(cell, self.marks.get(cell) + flag);
    }

    fn shots_for(&self, lair: CellId) -> u32 {
        let visit = self.visit();
        if visit.is_lair(lair) { visit.maze.recipe.toughness.shots(self.manner, visit.marks(lair).wounds()) } else { 0 }
    }

    fn way_to(
        &self,
        is_goal: &impl Fn(&Visit<'_>, CellId) -> bool,
        shunned: &[CellId],
    ) -> Option<Vec<(Heading, CellId)>> {
        let (visit, mut next) = (self.visit(), 0);
        // By cell: the one before it, and the heading from there.
        let mut reached = Map::from_iter([(self.cell, (self.cell, Heading::North))]);
        while let Some((&cell, _)) = reached.get_index(next) {
            if is_goal(&visit, cell) {
                let back = std::iter::successors(Some(cell), |cell| Some(reached[cell].0))
                    .take_while(|&cell| cell != self.cell);
                return Some(back.map(|cell| (reached[&cell].1, cell)).collect::<Vec<_>>().into_iter().rev().collect());
            }
            next += 1;
            // To step into the end is to leave the maze.
            for (heading, other) in visit.layout.ways(cell).filter(|_| cell != visit.layout.end) {
                if self.shots_for(other) == 0 && !shunned.contains(&other) {
                    reached.entry(other).or_insert((cell, heading));
                }
            }
        }
        None
    }

    /// Walks to the nearest cell that is a goal.
    pub fn walk(&mut self, is_goal: impl Fn(&Visit<'_>, CellId) -> bool) -> Option<()> {
        let way = self.way_to(&is_goal, &self.shunned).or_else(|| self.way_to(&is_goal, &[]))?;
        for (heading, cell) in way {
            let is_gamble = self.visit().is_lair(cell) && self.origin.maze.recipe.toughness.survival < 1.0;
            self.script.push((Move::Step(heading).into(), Vec::from_iter(is_gamble.then_some(SURVIVES))));
            self.has_trespassed |= self.shunned.contains(&cell);
            self.cell = cell;
        }
        Some(())
    }

    /// Walks up to a monster that is one of these, and gives the way to it.
    fn approach(&mut self, is_meant: impl Fn(&Visit<'_>, CellId) -> bool) -> Option<Heading> {
        let way = |visit: &Visit<'_>, cell| {
            visit.layout.ways(cell).find(|way| cell != visit.layout.end && is_meant(visit, way.1))
        };
        self.walk(|visit, cell| way(visit, cell).is_some())?;
        way(&self.visit(), self.cell).map(|way| way.0)
    }

    pub fn fetch_ammunition(&mut self) -> Option<()> {
        self.walk(|visit, cell| cell != visit.layout.end && visit.has_ammunition(cell))?;
        self.add(Move::Pick(self.origin.maze.ammunition));
        self.mark(self.cell, Marks::AMMUNITION_TAKEN);
        self.held += 1;
        Some(())
    }

    /// Fetches the nearest treasure that has one of these kinds in it, and gives all its kinds.
    pub fn fetch_treasure(&mut self, wanted: &[usize]) -> Option<Vec<usize>> {
        self.walk(|visit, cell| {
            cell != visit.layout.end && visit.treasure(cell).iter().any(|kind| wanted.contains(kind))
        })?;
        let found = self.visit().treasure(self.cell);
        self.add(Move::PickTreasure);
        self.mark(self.cell, Marks::TREASURE_TAKEN);
        Some(found)
    }

    pub fn glean(&mut self) -> Option<()> {
        let mut caves = Vec::from_iter(self.origin.gleanings());
        while !caves.is_empty() {
            self.walk(|_, cell| caves.contains(&cell))?;
            self.add(Move::PickTreasure);
            caves.retain(|&cave| cave != self.cell);
        }
        self.return_to_start()
    }

    pub fn overcome(&mut self, lair: CellId) -> Option<()> {
        let shots = self.shots_for(lair);
        while self.held < shots {
            self.fetch_ammunition()?;
        }
        let heading = self.approach(|_, cell| cell == lair)?;
        (0..shots).for_each(|_| self.add(Move::Shoot(heading, "1".into())));
        self.mark(lair, shots * Marks::ONE_WOUND);
        self.held -= shots;
        Some(())
    }

    fn finish(&mut self) -> Option<()> {
        let Answer::Way(lairs) = self.visit().puzzle(self.manner).solve(self.held) else { return None };
        lairs.into_iter().try_for_each(|lair| self.overcome(lair))?;
        self.walk(|visit, cell| cell == visit.layout.end)
    }

    pub fn return_to_start(&mut self) -> Option<()> {
        self.walk(|visit, cell| cell == visit.layout.start)
    }

    /// Gathers all the ammunition in reach, and shoots it at nothing.
    pub fn squander(&mut self) -> Option<()> {
        while self.fetch_ammunition().is_some() {}
        self.waste(self.held)
    }

    pub fn waste(&mut self, shots: u32) -> Option<()> {
        self.held = self.held.checked_sub(shots)?;
        let wild_shot = |visit: &Visit<'_>, cell| {
            let shots =
                visit.layout.ways(cell).flat_map(|(heading, _)| ["1", "2", "3"].map(|distance| (heading, distance)));
            let is_harmless = |&(heading, distance): &(Heading, &str)| {
                visit.layout.shoot(cell, heading, distance).landing.is_none_or(|cell| !visit.is_lair(cell))
            };
            shots.into_iter().find(is_harmless).filter(|_| cell != visit.layout.end)
        };
        self.walk(|visit, cell| wild_shot(visit, cell).is_some())?;
        let (heading, distance) = wild_shot(&self.visit(), self.cell)?;
        (0..shots).for_each(|_| self.add(Move::Shoot(heading, distance.into())));
        self.return_to_start()
    }

    pub fn walk_into_a_monster(&mut self) -> Option<()> {
        let heading = self.approach(|visit, cell| visit.monster(cell) == Some(Health::Whole))?;
        self.add(Move::Step(heading));
        Some(())
    }
}
