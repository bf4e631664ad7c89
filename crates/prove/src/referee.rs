//! The unreduced search: every state of the real engine, breadth first. It is slow, and too simple to be wrong.

use talewright_core::{Game, World};

use crate::{
    Budget, Finding, Reach, Start, Verdict, Witness,
    budget::{Meter, Spent},
    engine::{Engine, Successor},
    store::Store,
};

/// Decides a game by visiting all its states, which only a small game allows.
pub fn referee(game: &Game, start: &Start, budget: &Budget) -> Finding {
    let meter = Meter::new(budget);
    let (engine, mut finding) = (Engine::new(game, start, &meter), Finding::unknown(game));
    let mut search = Search::new(&engine);
    if let Err(spent) = search.explore().and_then(|()| search.judge(&mut finding)) {
        finding.account = format!("{} after {} states, visited one by one", meter.describe(spent), search.store.len());
    }
    engine.conclude(finding)
}

/// Settles every aim, and the verdict if there is none yet.
pub(crate) fn search(engine: &Engine<'_>, finding: &mut Finding) -> Result<(), Spent> {
    let mut search = Search::new(engine);
    search.explore()?;
    if finding.verdict == Verdict::Unknown { search.judge(finding) } else { Ok(()) }
}

/// Whether every state that follows from this one has been visited, with no win among them.
pub(crate) fn is_hopeless(engine: &Engine<'_>, world: &World) -> Result<bool, Spent> {
    let (mut store, mut state, mut has_won) = (Store::new(engine), 0, engine.has_won(world));
    store.insert(world);
    while (state as usize) < store.len() && !has_won {
        let world = store.world(state);
        for command in engine.offers(&world) {
            engine.each_outcome(&world, &command, |next| {
                has_won |= engine.has_won(&next.world);
                store.insert(&next.world);
                engine.meter.spend(store.slots() as u64 / 4).and_then(|()| engine.meter.check_memory(store.bytes()))
            })?;
        }
        state += 1;
    }
    Ok(!has_won)
}

const NO_PARENT: u32 = u32::MAX;

struct Search<'a> {
    engine: &'a Engine<'a>,
    store: Store<'a>,
    parents: Vec<u32>,
    /// From the later state to the earlier.
    back_edges: Vec<(u32, u32)>,
    wins: Vec<u32>,
    has_ended: Vec<bool>,
}

impl<'a> Search<'a> {
    fn new(engine: &'a Engine<'a>) -> Self {
        let store = Store::new(engine);
        Self { engine, store, parents: Vec::new(), back_edges: Vec::new(), wins: Vec::new(), has_ended: Vec::new() }
    }

    fn reach(&mut self, from: u32, next: &Successor<'_>) -> Result<(), Spent> {
        self.engine.credit_signals(&next.outcome);
        let (state, is_new) = self.store.insert(&next.world);
        if is_new {
            self.engine.credit_state(&next.world, 0..self.engine.game.goals.len());
            self.parents.push(from);
            self.has_ended.push(self.engine.read(&next.world).ending().is_some());
            self.wins.extend(self.engine.has_won(&next.world).then_some(state));
        }
        if from != NO_PARENT && from != state {
            self.back_edges.push((state, from));
        }
        self.engine.meter.spend(self.store.slots() as u64 / 4)?;
        self.engine.meter.check_memory(self.store.bytes() + size_of_val(self.back_edges.as_slice()))
    }

    fn explore(&mut self) -> Result<(), Spent> {
        let engine = self.engine;
        engine.each_opening(|next| self.reach(NO_PARENT, &next))?;
        let mut state = 0;
        while (state as usize) < self.store.len() {
            if state % 10_000 == 9_999 {
                engine.meter.report(|| format!("{} states seen", self.store.len()));
            }
            let world = self.store.world(state);
            for command in engine.offers(&world) {
                engine.each_outcome(&world, &command, |next| self.reach(state, &next))?;
            }
            state += 1;
        }
        engine.open_aims().into_iter().for_each(|aim| engine.settle(aim, Reach::Unreachable));
        Ok(())
    }

    fn winning_states(&mut self) -> Vec<bool> {
        self.back_edges.sort_unstable();
        let mut can_win = vec![false; self.store.len()];
        let mut stack = self.wins.clone();
        while let Some(state) = stack.pop() {
            if !std::mem::replace(&mut can_win[state as usize], true) {
                let first = self.back_edges.partition_point(|edge| edge.0 < state);
                stack.extend(self.back_edges[first..].iter().take_while(|edge| edge.0 == state).map(|edge| edge.1));
            }
        }
        can_win
    }

    fn judge(&mut self, finding: &mut Finding) -> Result<(), Spent> {
        let can_win = self.winning_states();
        let in_play = || (0..can_win.len() as u32).filter(|&state| !self.has_ended[state as usize]);
        let (engine, store) = (self.engine, &self.store);
        let is_doomed = |state: u32, doom: usize| engine.read(&store.world(state)).holds(&engine.game.doomed[doom].0);
        let (mut sound, mut refuted) = (Vec::new(), Vec::new());
        for doom in 0..engine.game.doomed.len() {
            match in_play().find(|&state| can_win[state as usize] && is_doomed(state, doom)) {
                Some(state) => refuted.push((doom, state)),
                None => sound.push(doom),
            }
        }
        let stuck =
            in_play().find(|&state| !can_win[state as usize] && !sound.iter().any(|&doom| is_doomed(state, doom)));
        let win = self.wins.first().copied();
        let (verdict, stuck) = match (win, stuck) {
            (None, _) => (Verdict::Unwinnable, Some(0)),
            (Some(_), Some(_)) => (Verdict::DeadEnd, stuck),
            (Some(_), None) => (Verdict::Proved, None),
        };
        let refuted = refuted.into_iter().map(|(doom, state)| Ok((doom, self.path_to(state)?)));
        finding.refuted_dooms = refuted.collect::<Result<_, _>>()?;
        finding.walkthrough = win.map(|win| self.path_to(win)).transpose()?;
        finding.dead_end = stuck.map(|stuck| self.path_to(stuck)).transpose()?;
        finding.verdict = verdict;
        finding.account = format!("visited all {} states, one by one", self.store.len());
        Ok(())
    }

    /// Only parents are stored, so each step is found again by trying them all.
    fn path_to(&mut self, last: u32) -> Result<Witness, Spent> {
        let mut states = vec![last];
        while let Some(&parent) = states.last().map(|&state| &self.parents[state as usize]).filter(|&&p| p != NO_PARENT)
        {
            states.push(parent);
        }
        states.reverse();
        let (engine, mut opening, mut steps) = (self.engine, None, Vec::new());
        engine.each_opening(|next| {
            if self.store.insert(&next.world).0 == states[0] {
                opening.get_or_insert_with(|| next.rolls.to_vec());
            }
            Ok(())
        })?;
        for pair in states.windows(2) {
            let (world, mut step) = (self.store.world(pair[0]), None);
            for command in engine.offers(&world) {
                engine.each_outcome(&world, &command, |next| {
                    if self.store.insert(&next.world).0 == pair[1] {
                        step.get_or_insert_with(|| crate::engine::steps(&command, next.sequel.as_ref(), next.rolls));
                    }
                    Ok(())
                })?;
            }
            steps.extend(step.into_iter().flatten());
        }
        Ok(Witness { opening: opening.unwrap_or_default(), steps })
    }
}
