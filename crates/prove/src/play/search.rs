//! Search to something near, which tells states apart only by what matters for getting there.

use std::{cmp::Reverse, collections::BinaryHeap, hash::BuildHasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use talewright_core::{Value, stable_hash};

use super::{Move, Player, player::Changes, rehearsal::Rehearsal};
use crate::{
    budget::Spent,
    program::{Mark, Target, Var},
    relax::{Fact, Plan, Planned, Relaxation},
};

/// What a whole errand is for.
pub(super) struct Purpose {
    pub target: Target,
    pub last_region: u32,
    /// A turn that changes one of these is taken only if the target still seems to be in reach.
    pub watched: FxHashSet<Var>,
}

/// What counts as a difference between two states.
struct Interest {
    /// Each variable that counts: the values that are told apart, or none if all are. `None` if every variable counts.
    vars: Option<FxHashMap<Var, Vec<u32>>>,
    /// Whether chance always shows its first face.
    is_calm: bool,
    /// A path that has gained and kept more of these goes first. With none, the search is breadth first, and its path is shortest.
    sought: FxHashMap<Fact, u32>,
}

struct Visit {
    parent: usize,
    step: Move,
    /// From the state that the search began in.
    changes: Changes,
    /// A bit for each sought fact that has held on the way.
    gained: u128,
}

impl<'a> Player<'a> {
    pub(super) fn plan(&self, target: Target, last_region: u32) -> Result<Option<Plan>, Spent> {
        let mut relaxation = Relaxation::new(self.program, self.engine.meter, &self.spot.state, target);
        relaxation.last_region = last_region;
        relaxation.plan()
    }

    /// Moves to `near` or to the purpose's target, and whether it is the second. The player stays where they were.
    pub(super) fn approach(&mut self, near: Target, purpose: &Purpose) -> Result<Option<(Vec<Move>, bool)>, Spent> {
        let Some(plan) = self.plan(near, purpose.last_region)? else { return Ok(None) };
        let (mut narrow, mut broad) = (FxHashMap::<Var, Vec<u32>>::default(), FxHashMap::default());
        for &(var, value) in plan.facts.iter().map(|planned| &planned.fact) {
            // Where a thing is put down seldom matters, and there are many places.
            let is_named = self.program.is_named(var);
            narrow.entry(var).or_default().extend((is_named && var != self.program.here).then_some(value));
            broad.insert(var, Vec::new());
        }
        let is_progress = |planned: &&Planned| planned.time > 0 && planned.fact.0 != self.program.here;
        let sought: FxHashMap<Fact, u32> =
            plan.facts.iter().filter(is_progress).map(|planned| planned.fact).zip(0..u128::BITS).collect();
        let is_calm = !plan.needs_luck;
        let attempts = [
            (Some(&narrow), is_calm, false, 150_000),
            (Some(&narrow), true, true, 600_000),
            (Some(&narrow), false, true, 600_000),
            (Some(&broad), is_calm, true, 1_500_000),
            (None, false, true, 1_500_000),
        ];
        let mut interests = attempts.map(|(vars, is_calm, is_greedy, steps)| {
            let sought = if is_greedy { sought.clone() } else { FxHashMap::default() };
            (Interest { vars: vars.cloned(), is_calm, sought }, steps, true)
        });
        let (meter, may_rehearse) = (self.engine.meter, self.has_summaries());
        for (interest, steps, is_worth_playing) in interests.iter_mut().filter(|_| may_rehearse) {
            self.rehearsal = Some(Rehearsal::default());
            let found = meter.within(*steps, || self.search(near, purpose, interest));
            *is_worth_playing = self.rehearsal.take().is_some_and(|rehearsal| rehearsal.has_guessed);
            let Some((moves, is_final)) = found?.flatten() else { continue };
            let target = if is_final { purpose.target } else { near };
            if let Some(moves) = meter.within(*steps, || self.enact(&moves, target))?.flatten() {
                return Ok(Some((moves, is_final)));
            }
            *is_worth_playing = true;
        }
        for (interest, steps, _) in interests.iter().filter(|interest| interest.2) {
            if let Some(found) = meter.within(*steps, || self.search(near, purpose, interest))?.flatten() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn search(
        &mut self,
        near: Target,
        purpose: &Purpose,
        interest: &Interest,
    ) -> Result<Option<(Vec<Move>, bool)>, Spent> {
        let mut search = Search {
            near,
            purpose,
            interest,
            origin: FxHashMap::default(),
            visits: vec![Visit { parent: 0, step: Move::default(), changes: Vec::new(), gained: 0 }],
            queue: BinaryHeap::from([(0, Reverse(0))]),
            seen: FxHashSet::from_iter([0]),
            latches: FxHashSet::default(),
        };
        while let Some((_, Reverse(mut current))) = search.queue.pop() {
            let undo = self.apply(&search.visits[current].changes);
            let found = search.expand(self, current);
            self.undo(&undo);
            if let Some((last, is_final)) = found? {
                let mut moves = vec![last];
                while current != 0 {
                    moves.push(search.visits[current].step.clone());
                    current = search.visits[current].parent;
                }
                moves.reverse();
                return Ok(Some((moves, is_final)));
            }
        }
        Ok(None)
    }
}

struct Search<'s> {
    near: Target,
    purpose: &'s Purpose,
    interest: &'s Interest,
    /// How each variable that has changed counted when the search began.
    origin: FxHashMap<Var, u64>,
    visits: Vec<Visit>,
    queue: BinaryHeap<(u32, Reverse<usize>)>,
    seen: FxHashSet<u64>,
    /// A state that sets a latch for the first time is kept too, since a one-off event may have been in the way.
    latches: FxHashSet<Var>,
}

impl Search<'_> {
    fn class(&self, player: &Player<'_>, var: Var, value: &Value) -> u64 {
        let told_apart = match &self.interest.vars {
            Some(vars) if var != player.program.here => vars.get(&var).map(Vec::as_slice),
            _ => Some(&[][..]),
        };
        let counts =
            |values: &[u32]| values.is_empty() || player.position_of(var, value).is_some_and(|at| values.contains(&at));
        // The first hash is so nearly linear that two changes could cancel out in a sum.
        let mixed = || stable_hash(FxBuildHasher.hash_one((var, value)).to_le_bytes());
        if told_apart.is_some_and(counts) { mixed() } else { 0 }
    }

    fn expand(&mut self, player: &mut Player<'_>, current: usize) -> Result<Option<(Move, bool)>, Spent> {
        let (program, place, region) = (player.program, player.place(), player.region());
        player.engine.meter.spend(program.acts[place as usize].len() as u64 / 2)?;
        for (act, index) in program.acts[place as usize].iter().zip(0..) {
            let is_idle = |vars: &FxHashMap<Var, _>| {
                *act.destinations == [place] && !act.can_end && !act.writes.iter().any(|var| vars.contains_key(var))
            };
            if (self.interest.vars.as_ref().is_some_and(is_idle) && !matches!(self.near.mark, Some(Mark::Fault(_))))
                || !player.may_try(act)
            {
                continue;
            }
            let found = player.each_outcome(index, self.interest.is_calm, |player, step, turn| {
                if player.has_met(self.purpose.target, turn) {
                    return Ok(Some((step, true)));
                }
                if turn.outcome.is_none() || player.has_ended() {
                    return Ok(None);
                }
                let mut changes = self.visits[current].changes.clone();
                let (mut gained, mut is_new) = (self.visits[current].gained, false);
                for (var, old) in &turn.undo {
                    let class = self.class(player, *var, old);
                    self.origin.entry(*var).or_insert(class);
                    changes.retain(|change| change.0 != *var);
                    changes.push((*var, player.value(*var)));
                    gained |=
                        self.interest.sought.get(&(*var, player.spot.state[*var as usize])).map_or(0, |bit| 1 << bit);
                    is_new |= program.structure.usage(*var).latch.is_some() && self.latches.insert(*var);
                }
                let differences =
                    changes.iter().map(|(var, value)| self.class(player, *var, value).wrapping_sub(self.origin[var]));
                let key = differences.fold(0, u64::wrapping_add);
                let is_near = player.has_met(self.near, turn);
                if !(is_new || is_near || !self.seen.contains(&key)) {
                    return Ok(None);
                }
                let is_watched = |&(var, _): &(Var, _)| {
                    self.purpose.watched.contains(&var) && (var != program.here || player.region() != region)
                };
                if turn.undo.iter().any(is_watched)
                    && player.plan(self.purpose.target, self.purpose.last_region)?.is_none()
                {
                    return Ok(None);
                }
                if is_near {
                    return Ok(Some((step, false)));
                }
                self.seen.insert(key);
                let holding =
                    self.interest.sought.keys().filter(|fact| player.spot.state[fact.0 as usize] == fact.1).count();
                self.queue.push((gained.count_ones() + holding as u32, Reverse(self.visits.len())));
                self.visits.push(Visit { parent: current, step, changes, gained });
                Ok(None)
            })?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
