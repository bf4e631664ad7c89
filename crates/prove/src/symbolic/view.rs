//! The turns of a game as a slice sees them. Whatever makes no difference there falls away.

use std::collections::hash_map::Entry;

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Change, Made, Set, Slice};
use crate::{
    Safeguard,
    program::{Act, Cond, Mark, Node, NodeId, Shape, Target, Truth, Var},
};

/// By variable: the value that it is known to have throughout a search, if any. It may be shorter than the variables.
pub(crate) type Fixed = [Option<u32>];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// Where it may pass and where it may fail, and the way on for each.
    Test([Set; 2], [u32; 2]),
    Choice(Box<[u32]>),
    /// A level, the change and its inverse.
    Change(u32, [Change; 2], u32),
    Go(u32),
    Hit,
}

const BLOCKED: u32 = 0;
const HIT: u32 = 1;

impl Step {
    pub fn next(&self) -> &[u32] {
        match self {
            Self::Test(_, ways) => ways,
            Self::Choice(ways) => ways,
            Self::Change(.., next) => std::slice::from_ref(next),
            Self::Go(_) | Self::Hit => &[],
        }
    }
}

/// Some of the turns from one place.
pub(super) struct Turns {
    pub roots: Vec<u32>,
    /// The steps that they use, each after those that it leads to.
    pub steps: Vec<u32>,
    pub destinations: Vec<u32>,
}

/// How far a turn has come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Progress {
    /// It has changed nothing that is seen, and began at this place.
    Idle(u32),
    Changed,
    Marked,
}

/// Why a test cannot be decided.
#[derive(Clone)]
enum Doubt {
    Hidden(Truth),
    Vars(Rc<[Var]>),
}

pub(crate) struct View<'a> {
    pub target: Target,
    fixed: &'a Fixed,
    /// Whether chance always shows its first face. That leaves out some of what can happen.
    pub is_calm: bool,
    /// Whether leaps are left out, and a forward search keeps to the turns that are surely allowed.
    pub is_on_foot: bool,
    /// Variables of the slice that this view treats as hidden.
    pub ignored: Vec<Var>,
    pub(super) steps: IndexSet<Step, FxBuildHasher>,
    doubts: FxHashMap<u32, Doubt>,
    /// Every test that makes a difference and reads a hidden variable.
    doubted: FxHashSet<Truth>,
    turns: FxHashMap<u32, Rc<[Turns; 2]>>,
    projected: FxHashMap<(NodeId, Progress), u32>,
    /// Where each condition may hold, and whether it reads a hidden variable.
    conds: FxHashMap<Cond, (Set, bool)>,
    counted: FxHashMap<Cond, (Set, Rc<[Var]>)>,
}

impl<'a> View<'a> {
    /// The slice must see the target's variables.
    pub fn new(target: Target, fixed: &'a Fixed) -> Self {
        Self {
            target,
            fixed,
            is_calm: false,
            is_on_foot: false,
            ignored: Vec::new(),
            steps: IndexSet::from_iter([Step::Choice([].into()), Step::Hit]),
            doubts: <_>::default(),
            doubted: <_>::default(),
            turns: <_>::default(),
            projected: <_>::default(),
            conds: <_>::default(),
            counted: <_>::default(),
        }
    }

    fn fixed(&self, var: Var) -> Option<u32> {
        self.fixed.get(var as usize).copied().flatten()
    }

    fn level(&self, slice: &Slice<'_>, var: Var) -> Option<u32> {
        slice.level(var).filter(|_| !self.ignored.contains(&var))
    }

    fn hidden_among(&self, slice: &Slice<'_>, truths: impl Iterator<Item = Truth>) -> Vec<Var> {
        let mut vars = slice.program.conds.borrow().vars(truths.flat_map(|truth| [truth.yes, truth.no]));
        vars.retain(|&var| self.level(slice, var).is_none() && self.fixed(var).is_none());
        vars
    }

    /// The hidden variables that make a difference at the places that have been looked at.
    pub fn doubted(&self, slice: &Slice<'_>) -> Vec<Var> {
        self.hidden_among(slice, self.doubted.iter().copied())
    }

    /// The hidden variables that decide whether a turn succeeds, given where each step may; and whether the turn works
    /// for some value of them all. Where chance has several ways to succeed, one is enough.
    pub(super) fn doubted_in(&self, slice: &Slice<'_>, root: u32, succeeds: &[Set]) -> (Vec<Var>, bool) {
        let (mut truths, mut vars, mut stack, mut seen) = (Vec::new(), Vec::new(), vec![root], FxHashSet::default());
        while let Some(step) = stack.pop() {
            let set = |step: &u32| succeeds[*step as usize];
            let ways = self.steps[step as usize].next().iter().filter(|way| !set(way).is_empty());
            match (&self.steps[step as usize], self.doubts.get(&step)) {
                _ if !seen.insert(step) => continue,
                (Step::Choice(_), _) => {
                    stack.extend(ways.min_by_key(|way| set(way) != set(&step)));
                    continue;
                }
                (Step::Test(_, [then, otherwise]), _) if set(then) == set(otherwise) => {}
                (_, Some(Doubt::Hidden(truth))) => truths.push(*truth),
                (_, Some(Doubt::Vars(counted))) => vars.extend(counted.iter()),
                (_, None) => {}
            }
            stack.extend(ways);
        }
        vars.extend(self.hidden_among(slice, truths.into_iter()));
        (vars, matches!(self.doubts.get(&root), Some(Doubt::Vars(_))))
    }

    pub(super) fn is_doubted(&self, step: u32) -> bool {
        self.doubts.contains_key(&step)
    }

    fn below(&self, roots: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let (mut stack, mut seen): (Vec<u32>, FxHashSet<u32>) = (roots.into_iter().collect(), FxHashSet::default());
        while let Some(step) = stack.pop() {
            stack.extend(if seen.insert(step) { self.steps[step as usize].next() } else { &[] });
        }
        let mut steps: Vec<u32> = seen.into_iter().collect();
        steps.sort_unstable();
        steps
    }

    /// Where a condition may hold between turns, at this place and with this ending.
    pub fn at(&mut self, slice: &mut Slice<'_>, cond: Cond, place: u32, ending: u32) -> Made {
        Ok(self.convert(slice, cond, [place, ending])?.0)
    }

    /// Also says whether it reads a hidden variable, and whether it reads the place or the ending.
    fn convert(&mut self, slice: &mut Slice<'_>, cond: Cond, pins: [u32; 2]) -> Made<(Set, bool, bool)> {
        if let Some(&(set, is_hidden)) = self.conds.get(&cond) {
            return Ok((set, is_hidden, false));
        }
        let program = slice.program;
        let constant = |holds| if holds { Set::FULL } else { Set::EMPTY };
        let (set, is_hidden, is_pinned) = match program.conds.borrow().shape(cond) {
            Shape::In(var, values) => {
                match ([program.here, program.ending].iter().position(|pin| pin == var), self.fixed(*var)) {
                    (Some(pin), _) => (constant(values.contains(pins[pin])), false, true),
                    (_, Some(value)) => (constant(values.contains(value)), false, false),
                    _ if self.level(slice, *var).is_some() => (slice.literal(*var, values)?, false, false),
                    _ => (Set::FULL, true, false),
                }
            }
            shape @ (Shape::All(parts) | Shape::Any(parts)) => {
                let is_all = matches!(shape, Shape::All(_));
                let (mut whole, mut is_hidden, mut is_pinned) = (constant(is_all), false, false);
                for &part in parts.iter().rev() {
                    let (set, hidden, pinned) = self.convert(slice, part, pins)?;
                    whole = if is_all { slice.sets.and(whole, set)? } else { slice.sets.or(whole, set)? };
                    (is_hidden, is_pinned) = (is_hidden || hidden, is_pinned || pinned);
                }
                (whole, is_hidden, is_pinned)
            }
        };
        if !is_pinned {
            self.conds.insert(cond, (set, is_hidden));
        }
        Ok((set, is_hidden, is_pinned))
    }

    fn add(&mut self, step: Step) -> u32 {
        match step {
            Step::Test([Set::EMPTY, _], [_, way]) | Step::Test([_, Set::EMPTY], [way, _]) => way,
            Step::Test(_, [then, otherwise]) if then == otherwise => then,
            Step::Change(.., BLOCKED) => BLOCKED,
            step => self.steps.insert_full(step).0 as u32,
        }
    }

    /// Whether chance can take the turn from `step` to `end` with no change, in every state.
    fn always_offers(&self, step: u32, end: u32, depth: u32) -> bool {
        step == end
            || depth < 6
                && match &self.steps[step as usize] {
                    Step::Test(_, ways) => ways.iter().all(|&way| self.always_offers(way, end, depth + 1)),
                    Step::Choice(ways) => ways.iter().take(4).any(|&way| self.always_offers(way, end, depth + 1)),
                    _ => false,
                }
    }

    fn choice(&mut self, mut ways: Vec<u32>) -> u32 {
        ways.retain(|&way| way != BLOCKED);
        ways.sort_unstable();
        ways.dedup();
        // A way that is sometimes blocked, and otherwise the same as another, adds nothing.
        let all = ways.clone();
        ways.retain(|&way| !matches!(self.steps[way as usize], Step::Test(_, [then, BLOCKED]) if all.binary_search(&then).is_ok()));
        match ways[..] {
            [only] => only,
            // A random event with no effect here, ahead of one that may miss anyway.
            [end, other] if self.always_offers(other, end, 0) => other,
            _ => self.add(Step::Choice(ways.into())),
        }
    }

    fn project(&mut self, slice: &mut Slice<'_>, id: NodeId, progress: Progress) -> Made<u32> {
        if let Some(&known) = if id == NodeId::BLOCKED { Some(&BLOCKED) } else { self.projected.get(&(id, progress)) } {
            return Ok(known);
        }
        slice.meter.spend(1)?;
        let changed = if progress == Progress::Marked { progress } else { Progress::Changed };
        let step = match &slice.program.nodes[id] {
            Node::Test(truth, ways) => self.test(slice, *truth, *ways, progress)?,
            Node::Choice(ways) if self.is_calm => self.project(slice, ways[0], progress)?,
            Node::Choice(ways) => {
                let ways = ways.iter().map(|&way| self.project(slice, way, progress)).collect::<Made<_>>()?;
                self.choice(ways)
            }
            node @ (Node::Set(var, _, next) | Node::Shift(var, _, next)) => {
                match self.level(slice, *var).filter(|_| self.fixed(*var).is_none()) {
                    Some(level) => {
                        let changes = match node {
                            Node::Shift(_, moves, _) => {
                                [Change::Shift, Change::Unshift].map(|change| change(slice.sets.table(moves)))
                            }
                            Node::Set(_, value, _) => [Change::Assign(*value), Change::Unassign(*value)],
                            _ => unreachable!("the node was matched as one of these"),
                        };
                        let next = self.project(slice, *next, changed)?;
                        self.add(Step::Change(level, changes, next))
                    }
                    None => self.project(slice, *next, progress)?,
                }
            }
            Node::Mark(mark, next) => {
                self.project(slice, *next, if self.target.mark == Some(*mark) { Progress::Marked } else { progress })?
            }
            Node::Fault(span) => u32::from(self.target.mark == Some(Mark::Fault(*span))),
            Node::Stop { place, ending } => self.stop(slice, *place, *ending, progress)?,
        };
        self.projected.insert((id, progress), step);
        Ok(step)
    }

    fn test(&mut self, slice: &mut Slice<'_>, truth: Truth, ways: [NodeId; 2], progress: Progress) -> Made<u32> {
        let ((yes, yes_hidden, _), (no, no_hidden, _)) =
            (self.convert(slice, truth.yes, [0; 2])?, self.convert(slice, truth.no, [0; 2])?);
        let then = if yes.is_empty() { BLOCKED } else { self.project(slice, ways[0], progress)? };
        let otherwise = if no.is_empty() { BLOCKED } else { self.project(slice, ways[1], progress)? };
        if then == BLOCKED && !no.is_empty() && !slice.meter.keeps(Safeguard::Shadowing) {
            return Ok(otherwise);
        }
        let step = self.add(Step::Test([yes, no], [then, otherwise]));
        if (yes_hidden || no_hidden) && step != then && step != otherwise {
            self.doubts.entry(step).or_insert(Doubt::Hidden(truth));
            self.doubted.insert(truth);
        }
        Ok(step)
    }

    fn stop(&mut self, slice: &mut Slice<'_>, place: u32, ending: u32, progress: Progress) -> Made<u32> {
        if progress == Progress::Marked || (ending == 0 && progress == Progress::Idle(place)) {
            return Ok(if progress == Progress::Marked { HIT } else { BLOCKED });
        }
        let Truth { yes, no } = self.target.state;
        let sets = [self.at(slice, yes, place, ending)?, self.at(slice, no, place, ending)?];
        let onward = if ending == 0 { self.add(Step::Go(place)) } else { BLOCKED };
        Ok(self.add(Step::Test(sets, [HIT, onward])))
    }

    /// An act that needs just one hidden variable, which a visible one counts, to have some value.
    fn counted_guard(&self, slice: &Slice<'_>, act: &Act) -> Option<(Truth, NodeId)> {
        let Node::Test(truth, [body, NodeId::BLOCKED]) = slice.program.nodes[act.root] else { return None };
        let is_counted = matches!(slice.program.conds.borrow().shape(truth.yes), Shape::In(var, _) if self.ignored.is_empty() && slice.counts_hidden(*var) && self.fixed(*var).is_none());
        is_counted.then_some((truth, body))
    }

    /// The steps, and the leaps that can lead to many places.
    pub(super) fn turns(&mut self, slice: &mut Slice<'_>, place: u32) -> Made<Rc<[Turns; 2]>> {
        if let Some(known) = self.turns.get(&place) {
            return Ok(known.clone());
        }
        let (program, idle, mut leaps) = (slice.program, Progress::Idle(place), Vec::new());
        let (mut roots, mut alike) = (Vec::new(), talewright_core::Map::<u32, Vec<Truth>>::default());
        slice.meter.spend(1 + program.acts[place as usize].len() as u64 / 4)?;
        for act in &program.acts[place as usize] {
            let is_unseen = !act.can_end
                && self.target.mark.is_none()
                && act.writes.iter().all(|&var| self.level(slice, var).is_none());
            if let &[to] = &*act.destinations
                && is_unseen
                && (to == place || act.is_total)
            {
                roots.extend((to != place).then(|| self.stop(slice, to, 0, idle)).transpose()?);
                continue;
            }
            match self.counted_guard(slice, act) {
                Some((guard, body)) => alike.entry(self.project(slice, body, idle)?).or_default().push(guard),
                _ if self.is_on_foot && (act.is_leap() || slice.program.scatters(act)) => {}
                _ => {
                    roots.push(self.project(slice, act.root, idle)?);
                    leaps.extend(roots.last().filter(|_| act.is_leap()).copied());
                }
            }
        }
        // Acts that look the same here are one act, which is refused only where all of them are.
        for (body, guards) in alike.into_iter().filter(|(body, _)| *body != BLOCKED) {
            let refused = program.conds.borrow_mut().all(guards.iter().map(|guard| guard.no));
            if let Entry::Vacant(unknown) = self.counted.entry(refused) {
                let (set, others) = slice.given_counts(refused)?;
                unknown.insert((set, others.into()));
            }
            let (set, doubted) = self.counted[&refused].clone();
            let root = self.add(Step::Test([Set::FULL, set], [body, BLOCKED]));
            if root != body {
                // Seeing the few that are left out settles it, or else seeing one that is not.
                let is_most = doubted.len() <= 2 * guards.len() && guards.len() > 1;
                self.doubts.insert(root, if is_most { Doubt::Vars(doubted) } else { Doubt::Hidden(guards[0]) });
            }
            self.doubted.extend(guards);
            roots.push(root);
        }
        roots.retain(|&root| root != BLOCKED);
        roots.sort_unstable();
        roots.dedup();
        let paces: (Vec<u32>, Vec<u32>) = roots.iter().partition(|&&root| !leaps.contains(&root));
        let turns = Rc::new(<[Vec<u32>; 2]>::from(paces).map(|roots| {
            let steps = self.below(roots.iter().copied());
            let destination = |&step: &u32| if let Step::Go(to) = self.steps[step as usize] { Some(to) } else { None };
            Turns { destinations: steps.iter().filter_map(destination).collect(), roots, steps }
        }));
        self.turns.insert(place, turns.clone());
        slice.meter.check_memory(32 * (self.projected.len() + self.conds.len()) + 64 * self.steps.len())?;
        Ok(turns)
    }

    /// Looks at every place, so that `doubted` is complete.
    pub fn survey(&mut self, slice: &mut Slice<'_>) -> Made<()> {
        (0..slice.program.acts.len() as u32).try_for_each(|place| self.turns(slice, place).map(drop))
    }
}
