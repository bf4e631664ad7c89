//! The unreduced search: every state of the real engine, breadth first. It is slow, and too simple to be wrong.

use talewright_core::{Game, World};

use crate::{
    Budget, Finding, Start, Step, Verdict, Witness,
    budget::{Meter, Spent},
    engine::{Engine, Successor},
    store::Store,
};

/// Decides a game by visiting all its states, which only a small game allows.
pub fn referee(game: &Game, start: &Start, budget: &Budget) -> Finding {
    let meter = Meter::new(budget);
    let engine = Engine::new(game, start, &meter);
    let mut search = Search::new(&engine);
    let explored = search.explore();
    search.judge(explored)
}

const NO_PARENT: u32 = u32::MAX;

struct Search<'a> {
    engine: &'a Engine<'a>,
    store: Store<'a>,
    finding: Finding,
    parents: Vec<u32>,
    /// From the later state to the earlier.
    back_edges: Vec<(u32, u32)>,
    wins: Vec<u32>,
    has_ended: Vec<bool>,
}

impl<'a> Search<'a> {
    fn new(engine: &'a Engine<'a>) -> Self {
        Self {
            engine,
            store: Store::new(engine),
            finding: Finding::unknown(engine.game),
            parents: Vec::new(),
            back_edges: Vec::new(),
            wins: Vec::new(),
            has_ended: Vec::new(),
        }
    }

    fn reach(&mut self, from: u32, next: &Successor<'_>) -> Result<(), Spent> {
        self.engine.credit_signals(&next.outcome, &mut self.finding);
        let (state, is_new) = self.store.insert(&next.world);
        if is_new {
            self.engine.credit_state(&next.world, &mut self.finding);
            self.parents.push(from);
            self.has_ended.push(self.engine.read(&next.world).ending().is_some());
            self.wins.extend(self.engine.has_won(&next.world).then_some(state));
        }
        if from != NO_PARENT && from != state {
            self.back_edges.push((state, from));
        }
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

    fn judge(mut self, explored: Result<(), Spent>) -> Finding {
        self.finding.problems = self.engine.take_faults();
        if let Err(spent) = explored {
            let cause = self.engine.meter.describe(spent);
            self.finding.account = format!("{cause} after {} states, visited one by one", self.store.len());
            return self.finding;
        }
        self.finding.close_reach();
        self.finding.account = format!("visited all {} states, one by one", self.store.len());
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
        (self.finding.verdict, self.finding.dead_end) = match (win, stuck) {
            (None, _) => (Verdict::Unwinnable, Some(self.path_to(0))),
            (Some(_), Some(stuck)) => (Verdict::DeadEnd, Some(self.path_to(stuck))),
            (Some(_), None) => (Verdict::Proved, None),
        };
        self.finding.walkthrough = win.map(|win| self.path_to(win));
        self.finding.refuted_dooms = refuted.into_iter().map(|(doom, state)| (doom, self.path_to(state))).collect();
        let replays = |witness: &Witness| engine.replay(witness).is_some();
        if !self.finding.walkthrough.iter().chain(&self.finding.dead_end).all(replays) {
            return Finding { account: "a path that was found did not replay".into(), ..Finding::unknown(engine.game) };
        }
        self.finding
    }

    /// Only parents are stored, so each step is found again by trying them all.
    fn path_to(&mut self, last: u32) -> Witness {
        let mut states = vec![last];
        while let Some(&parent) = states.last().map(|&s| &self.parents[s as usize]).filter(|&&p| p != NO_PARENT) {
            states.push(parent);
        }
        states.reverse();
        let meter = Meter::new(&Budget { time: std::time::Duration::MAX, ..Budget::default() });
        let engine = Engine::new(self.engine.game, self.engine.start, &meter);
        let mut witness = Witness::default();
        let worlds: Vec<World> = states.iter().map(|&state| self.store.world(state)).collect();
        // An error here only ends the enumeration early.
        _ = engine.each_opening(|next| {
            witness.opening = next.rolls.to_vec();
            if self.store.insert(&next.world).0 == states[0] { Err(Spent::Time) } else { Ok(()) }
        });
        for (world, &wanted) in worlds.iter().zip(&states[1..]) {
            _ = engine.offers(world).into_iter().try_for_each(|command| {
                engine.each_outcome(world, &command, |next| {
                    if self.store.insert(&next.world).0 != wanted {
                        return Ok(());
                    }
                    witness.steps.push(Step { command: command.clone(), rolls: next.rolls.to_vec() });
                    Err(Spent::Time)
                })
            });
        }
        witness
    }
}
