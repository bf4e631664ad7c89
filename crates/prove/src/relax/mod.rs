//! The game played as if nothing were ever lost: each variable keeps every value that it has had.
//!
//! What cannot be reached even so cannot be reached at all. What can comes with a plan, which guides real play.

mod plan;

use std::{cmp::Reverse, collections::BinaryHeap};

pub(crate) use plan::{Plan, Planned};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    budget::{Meter, Spent},
    program::{Cond, Conds, Mark, Node, NodeId, Program, Shape, Target, Values, Var},
};

pub(crate) type Fact = (Var, u32);

/// What a turn needed in order to come this far.
#[derive(Clone, Copy)]
enum Need {
    Cond(Cond),
    Fact(Fact),
    Luck,
}

#[derive(Clone, Copy)]
struct Trail {
    before: Option<u32>,
    need: Need,
    region: u32,
}

/// A way on that waits for its condition. The target's leads to no node.
struct Door {
    trail: u32,
    cond: Cond,
    next: Option<NodeId>,
    is_waiting: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Place(u32),
    Door(u32),
    /// A way that chance may take, and the trail to it. These wait until nothing else is left in their region.
    Luck(NodeId, u32),
}

pub(crate) struct Relaxation<'a> {
    program: &'a Program,
    meter: &'a Meter,
    start: &'a [u32],
    target: Target,
    /// Places in later regions are reached, but nothing is done there.
    pub last_region: u32,
    /// Latches that are known never to be set.
    pub barred: &'a [Var],
    /// When each fact was gained, from 1, and by what trail.
    facts: FxHashMap<Fact, (u32, Option<u32>)>,
    gained: FxHashMap<Var, Vec<u32>>,
    visited: FxHashSet<NodeId>,
    entered: FxHashSet<u32>,
    marks: FxHashMap<Mark, u32>,
    trails: Vec<Trail>,
    doors: Vec<Door>,
    /// By a fact, or by a variable and no value.
    watchers: FxHashMap<(Var, Option<u32>), Vec<u32>>,
    shifts: FxHashMap<Var, Vec<(&'a [u32], u32)>>,
    queue: BinaryHeap<Reverse<(u32, bool, u32, Task)>>,
    queued: u32,
    has_state: bool,
}

impl<'a> Relaxation<'a> {
    pub fn new(program: &'a Program, meter: &'a Meter, start: &'a [u32], target: Target) -> Self {
        let mut relaxation = Self {
            program,
            meter,
            start,
            target,
            last_region: u32::MAX,
            barred: &[],
            facts: <_>::default(),
            gained: <_>::default(),
            visited: <_>::default(),
            entered: <_>::default(),
            marks: <_>::default(),
            trails: vec![Trail { before: None, need: Need::Cond(Cond::TRUE), region: 0 }],
            doors: vec![Door { trail: 0, cond: target.state.yes, next: None, is_waiting: false }],
            watchers: <_>::default(),
            shifts: <_>::default(),
            queue: BinaryHeap::new(),
            queued: 0,
            has_state: false,
        };
        relaxation.enqueue(0, Task::Door(0));
        relaxation.also_from(start);
        relaxation
    }

    pub fn also_from(&mut self, state: &[u32]) {
        if !std::ptr::eq(state, self.start) {
            (0..).zip(state).for_each(|(var, &value)| self.gain((var, value), None));
        }
        if state[self.program.ending as usize] == 0 {
            self.enter(state[self.program.here as usize]);
        }
    }

    /// Plays on until the target is reached, and says whether it is.
    pub fn reaches_target(&mut self) -> Result<bool, Spent> {
        while !self.has_target() && self.advance()? {}
        Ok(self.has_target())
    }

    /// Plays on until nothing more can be gained.
    pub fn exhaust(&mut self) -> Result<(), Spent> {
        while self.advance()? {}
        Ok(())
    }

    fn has_target(&self) -> bool {
        self.has_state || self.target.mark.is_some_and(|mark| self.marks.contains_key(&mark))
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.time(fact).is_some()
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> + '_ {
        self.marks.keys().copied()
    }

    pub fn values(&self, var: Var) -> Values {
        self.gained.get(&var).into_iter().flatten().copied().chain([self.start[var as usize]]).collect()
    }

    /// By variable: its value, if it has gained no other.
    pub fn constants(&self) -> Vec<Option<u32>> {
        (0..).zip(self.start).map(|(var, &value)| (!self.gained.contains_key(&var)).then_some(value)).collect()
    }

    fn time(&self, (var, value): Fact) -> Option<u32> {
        if self.start[var as usize] == value { Some(0) } else { self.facts.get(&(var, value)).map(|fact| fact.0) }
    }

    fn trail_to(&self, fact: Fact) -> Option<u32> {
        self.facts.get(&fact).and_then(|fact| fact.1)
    }

    fn region(&self, fact: Fact) -> u32 {
        let start = || self.program.structure.region(self.start[self.program.here as usize]);
        self.trail_to(fact).map_or_else(start, |trail| self.trails[trail as usize].region)
    }

    fn enqueue(&mut self, region: u32, task: Task) {
        self.queued += 1;
        self.queue.push(Reverse((region, matches!(task, Task::Luck(..)), self.queued, task)));
    }

    fn enter(&mut self, place: u32) {
        if self.entered.insert(place) {
            self.enqueue(self.program.structure.region(place), Task::Place(place));
        }
    }

    fn extend(&mut self, trail: u32, need: Need) -> u32 {
        self.trails.push(Trail { before: Some(trail), need, region: self.trails[trail as usize].region });
        self.trails.len() as u32 - 1
    }

    fn gain(&mut self, fact: Fact, trail: Option<u32>) {
        if self.has(fact) {
            return;
        }
        let (var, value) = fact;
        self.facts.insert(fact, (self.facts.len() as u32 + 1, trail));
        self.gained.entry(var).or_default().push(value);
        for door in [Some(value), None].map(|key| self.watchers.remove(&(var, key))).into_iter().flatten().flatten() {
            if std::mem::replace(&mut self.doors[door as usize].is_waiting, false) {
                self.enqueue(self.trails[self.doors[door as usize].trail as usize].region, Task::Door(door));
            }
        }
        for index in 0..self.shifts.get(&var).map_or(0, Vec::len) {
            let (moves, shift) = self.shifts[&var][index];
            self.shift(fact, moves, shift);
        }
    }

    fn shift(&mut self, (var, value): Fact, moves: &[u32], trail: u32) {
        let is_barred =
            self.barred.contains(&var) && self.program.structure.usage(var).latch == Some(moves[value as usize]);
        if !is_barred && !self.has((var, moves[value as usize])) {
            let trail = self.extend(trail, Need::Fact((var, value)));
            self.gain((var, moves[value as usize]), Some(trail));
        }
    }

    fn advance(&mut self) -> Result<bool, Spent> {
        let Some(Reverse((region, .., task))) = self.queue.pop() else { return Ok(false) };
        let (program, before) = (self.program, self.visited.len());
        let conds = program.conds.borrow();
        match task {
            Task::Place(_) if region > self.last_region => {}
            Task::Place(place) => {
                self.trails.push(Trail { before: None, need: Need::Fact((program.here, place)), region });
                let trail = self.trails.len() as u32 - 1;
                program.acts[place as usize].iter().for_each(|act| self.visit(&conds, act.root, trail));
            }
            Task::Luck(way, trail) => self.visit(&conds, way, trail),
            Task::Door(door) => {
                let Door { trail, cond, next, .. } = self.doors[door as usize];
                self.knock(&conds, Some(door), Door { trail, cond, next, is_waiting: true });
            }
        }
        self.meter.spend(2 * (1 + self.visited.len() - before) as u64).map(|()| true)
    }

    /// Goes through the door if its condition can hold, and otherwise has it wait for what it lacks.
    fn knock(&mut self, conds: &Conds, known: Option<u32>, door: Door) {
        let mut lacking = Vec::new();
        if self.can_hold(conds, door.cond, &mut lacking, 0, &mut FxHashMap::default()) {
            let trail = self.extend(door.trail, Need::Cond(door.cond));
            return match door.next {
                Some(next) => self.visit(conds, next, trail),
                None => self.has_state = true,
            };
        }
        let id = known.unwrap_or(self.doors.len() as u32);
        self.doors.extend(known.is_none().then_some(door));
        self.doors[id as usize].is_waiting = true;
        lacking.into_iter().for_each(|key| self.watchers.entry(key).or_default().push(id));
    }

    fn can_hold(
        &self,
        conds: &Conds,
        cond: Cond,
        lacking: &mut Vec<(Var, Option<u32>)>,
        depth: u32,
        seen: &mut FxHashMap<Cond, bool>,
    ) -> bool {
        let (parts, decisive) = match conds.shape(cond) {
            Shape::In(var, values) => {
                let holds = self.literal_fact(*var, values).is_some();
                lacking.extend((!holds).then(|| (*var, values.only())));
                return holds;
            }
            Shape::All(parts) => (parts, false),
            Shape::Any(parts) => (parts, true),
        };
        if let Some(&known) = seen.get(&cond) {
            return known;
        }
        let holds =
            parts.iter().any(|&part| self.can_hold(conds, part, lacking, depth + 1, seen) == decisive) == decisive;
        if depth > 2 {
            seen.insert(cond, holds);
        }
        holds
    }

    /// The first fact to be gained that makes a literal true.
    fn literal_fact(&self, var: Var, values: &Values) -> Option<Fact> {
        match values.only() {
            Some(only) => Some((var, only)).filter(|&fact| self.has(fact)),
            None if values.contains(self.start[var as usize]) => Some((var, self.start[var as usize])),
            None => self.gained.get(&var)?.iter().find(|&&value| values.contains(value)).map(|&value| (var, value)),
        }
    }

    fn visit(&mut self, conds: &Conds, id: NodeId, trail: u32) {
        if id == NodeId::BLOCKED || !self.visited.insert(id) {
            return;
        }
        let program = self.program;
        match &program.nodes[id] {
            Node::Test(truth, ways) => {
                // What follows either way comes first, so that a plan does not seem to need this test.
                self.visit(
                    conds,
                    if truth.no == Cond::FALSE { NodeId::BLOCKED } else { program.nodes.sequel(id) },
                    trail,
                );
                for (cond, next) in
                    [(truth.no, ways[1]), (truth.yes, ways[0])].into_iter().filter(|way| way.1 != NodeId::BLOCKED)
                {
                    self.knock(conds, None, Door { trail, cond, next: Some(next), is_waiting: true });
                }
            }
            Node::Choice(ways) => {
                self.visit(conds, ways[0], trail);
                let lucky = self.extend(trail, Need::Luck);
                ways[1..]
                    .iter()
                    .for_each(|&way| self.enqueue(self.trails[trail as usize].region, Task::Luck(way, lucky)));
            }
            Node::Set(var, ..) if self.barred.contains(var) => {}
            Node::Set(var, value, next) => {
                self.gain((*var, *value), Some(trail));
                // Nothing may test this latch, but it is a milestone on the way to whatever comes with it.
                let is_latch =
                    program.structure.usage(*var).latch.is_some() && self.trail_to((*var, *value)) == Some(trail);
                let trail = if is_latch { self.extend(trail, Need::Fact((*var, *value))) } else { trail };
                self.visit(conds, *next, trail);
            }
            Node::Shift(var, moves, next) => {
                if self.shifts.get(var).is_none_or(|shifts| shifts.iter().all(|shift| shift.0 != &**moves)) {
                    self.shifts.entry(*var).or_default().push((moves, trail));
                    let held = [&[self.start[*var as usize]][..], self.gained.get(var).map_or(&[][..], Vec::as_slice)]
                        .concat();
                    held.into_iter().for_each(|value| self.shift((*var, value), moves, trail));
                }
                self.visit(conds, *next, trail);
            }
            Node::Mark(mark, next) => {
                self.marks.entry(*mark).or_insert(trail);
                self.visit(conds, *next, trail);
            }
            Node::Fault(span) => _ = self.marks.entry(Mark::Fault(*span)).or_insert(trail),
            &Node::Stop { place, ending } => {
                self.gain((program.here, place), Some(trail));
                self.gain((program.ending, ending), Some(trail));
                if ending == 0 {
                    // A place may first have been reached by dying there, and a plan needs the way to arrive alive.
                    let time = self.facts.len() as u32;
                    if let Some(arrival) =
                        self.facts.get_mut(&(program.here, place)).filter(|_| !self.entered.contains(&place))
                    {
                        *arrival = (time, Some(trail));
                    }
                    self.enter(place);
                }
            }
        }
    }
}
