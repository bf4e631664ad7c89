//! The course of a whole check: rounds of growing effort, with longer lists of values where those ran short.

use rustc_hash::FxHashSet;
use talewright_content::{Problem, Severity};
use talewright_core::{Game, Map, Model, SignalId};

use super::{
    Prover,
    decide::Answer,
    dooms::Doom,
    shadows::Probes,
    starts::Starts,
    verdict::Case,
    words::{is_whereabouts, slot_name},
};
use crate::{
    Budget, Finding, Reach, Safeguard, Start, Verdict, Witness,
    budget::{Meter, Spent},
    engine::Engine,
    play::{Path, Player, Spot},
    program::{Caps, Mark, Obstacle, Program},
    referee,
};

/// Decides whether a player can get stuck, and what can be reached.
pub fn check(game: &Game, start: &Start, budget: &Budget) -> Finding {
    on_a_deep_stack(game, || run(game, start, &Meter::new(budget), true))
}

/// As `check`, but never falling back on the referee, so that the two can be compared.
#[doc(hidden)]
pub fn check_without_referee(game: &Game, start: &Start, budget: &Budget, waived: Option<Safeguard>) -> Finding {
    on_a_deep_stack(game, || {
        let mut meter = Meter::new(budget);
        meter.waived = waived;
        run(game, start, &meter, false)
    })
}

/// Recursion goes as deep as the longest turn, and as the number of variables.
fn on_a_deep_stack(game: &Game, work: impl FnOnce() -> Finding + Send) -> Finding {
    const STACK_BYTES: usize = 256 << 20;
    std::thread::scope(|scope| match std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(error) => Finding { account: format!("no thread could be started: {error}"), ..Finding::unknown(game) },
    })
}

fn run(game: &Game, start: &Start, meter: &Meter, may_use_referee: bool) -> Finding {
    let engine = Engine::new(game, start, meter);
    let starts = Starts::find(&engine);
    let readers: Vec<_> = starts.iter().flat_map(|starts| &starts.0).map(|(world, _)| engine.read(world)).collect();
    let model = Model::of(&engine.origin(), &readers);
    let mut rounds = Rounds::new(&engine, &model, may_use_referee);
    let cause = match rounds.run(starts) {
        Ok(()) if meter.has_filled_memory.get() => meter.describe(Spent::Memory),
        Ok(()) => "no method settles this game".to_owned(),
        Err(Obstacle::Spent(spent)) => meter.describe(spent),
        Err(Obstacle::Unsupported(what)) => match may_use_referee.then(|| rounds.consult_referee(u64::MAX)) {
            Some(Err(spent)) => format!("{what}, so states were visited one by one, until {}", meter.describe(spent)),
            _ => what,
        },
    };
    let (Rounds { mut finding, progress, unbounded, .. }, is_summarised) = (rounds, model.unsupported.is_empty());
    if finding.verdict == Verdict::Unknown {
        let unbounded = Some(unbounded.join(" and ")).filter(|names| !names.is_empty());
        let advice = unbounded.map(|names| format!("{names} can take more values than could be tried; fewer would help, such as by a narrower `min` and `max`"));
        finding.account =
            advice.into_iter().chain([cause, progress]).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ");
    }
    if let Some(doubt) = model
        .doubts
        .first()
        .filter(|_| is_summarised && matches!(finding.verdict, Verdict::DeadEnd | Verdict::Unwinnable))
        .filter(|_| !finding.dead_end.as_ref().is_some_and(|path| is_stuck_for_certain(&engine, &model, path)))
    {
        let account = format!("a player seems able to get stuck, but that is not certain: {doubt}");
        // An error would state what is only suspected.
        let problems = finding.problems.into_iter().filter(|problem| problem.severity != Severity::Error).collect();
        finding = Finding { account, walkthrough: finding.walkthrough, problems, ..Finding::unknown(game) };
    }
    finding.walkthrough.iter().for_each(|path| engine.take_tours(&model, path));
    finding.assumptions.splice(..0, model.assumptions.iter().cloned());
    finding.notes.clone_from(&model.notes);
    engine.conclude(finding)
}

/// Whether no win follows this path even for a player who can do more than any summary in doubt could allow.
fn is_stuck_for_certain(engine: &Engine<'_>, model: &Model, path: &Witness) -> bool {
    let Some((generous, world)) = model.at_its_most_generous().zip(engine.replay(path)) else { return false };
    let start = Start::Saved(world);
    let engine = Engine::new(engine.game, &start, engine.meter);
    // Only the verdict is wanted.
    engine.open_aims().into_iter().for_each(|aim| engine.settle(aim, Reach::Reachable));
    let mut rounds = Rounds::new(&engine, &generous, false);
    let effort = 8 * rounds.effort;
    _ = engine.meter.within(effort, || Ok(rounds.run(Starts::find(&engine))));
    rounds.finding.verdict == Verdict::Unwinnable
}

struct Rounds<'a> {
    engine: &'a Engine<'a>,
    model: &'a Model,
    finding: Finding,
    caps: Caps,
    effort: u64,
    is_first: bool,
    may_use_referee: bool,
    /// How far the search has come, and which variables have outgrown their lists, for a report of failure.
    progress: String,
    unbounded: Vec<String>,
}

impl<'a> Rounds<'a> {
    const LONGEST_LIST: usize = 12_000;

    fn new(engine: &'a Engine<'a>, model: &'a Model, may_use_referee: bool) -> Self {
        Self {
            engine,
            model,
            finding: Finding::unknown(engine.game),
            caps: Caps::default(),
            effort: Self::first_effort(engine.game),
            is_first: true,
            may_use_referee,
            progress: String::new(),
            unbounded: Vec::new(),
        }
    }

    /// One attempt may have to play the whole game through several times.
    fn first_effort(game: &Game) -> u64 {
        6_000_000 + 4_000 * game.goals.len() as u64
    }

    fn is_done(&self) -> bool {
        self.finding.verdict != Verdict::Unknown && self.engine.open_aims().is_empty()
    }

    fn run(&mut self, starts: Result<Starts, Obstacle>) -> Result<(), Obstacle> {
        if let Some(what) = self.model.unsupported.first() {
            return Err(Obstacle::Unsupported(what.clone()));
        }
        let starts = starts?;
        let marked: FxHashSet<SignalId> = self.engine.game.goals.iter().filter_map(|goal| goal.signal).collect();
        while self.with_prover(self.model, &starts, &marked, |rounds, prover| rounds.exhaust(prover, &starts))? {}
        if self.may_use_referee && !self.is_done() {
            self.engine.meter.within(self.effort, || referee::search(self.engine, &mut self.finding))?;
        }
        // Warnings are not worth an error.
        _ = self.find_shadows(&starts);
        Ok(())
    }

    fn with_prover<T>(
        &mut self,
        model: &Model,
        starts: &Starts,
        marked: &FxHashSet<SignalId>,
        work: impl FnOnce(&mut Self, &mut Prover<'_>) -> Result<T, Spent>,
    ) -> Result<T, Obstacle> {
        let (engine, meter) = (self.engine, self.engine.meter);
        meter.report(|| "compiling the rules".to_owned());
        let program = Program::compile(engine.game, model, &starts.values(engine), marked, &self.caps, meter)?;
        let spots: Vec<Spot> = starts.0.iter().map(|(world, _)| Spot::new(engine, &program, world)).collect();
        let mut prover = Prover {
            player: Player::new(engine, &program, model, spots[0].clone()),
            program: &program,
            meter,
            starts: &spots,
            effort: self.effort,
            overflowed: FxHashSet::default(),
            plentiful: <_>::default(),
            derived_values: None,
            without: <_>::default(),
            last_seen: Vec::new(),
        };
        Ok(work(self, &mut prover)?)
    }

    /// Does all that one program allows, and says whether another with longer lists is worth making.
    fn exhaust(&mut self, prover: &mut Prover<'_>, starts: &Starts) -> Result<bool, Spent> {
        let (mut case, meter) = (prover.open_case()?, self.engine.meter);
        loop {
            prover.effort = self.effort;
            meter.has_cut_short.set(false);
            if self.finding.verdict == Verdict::Unknown {
                let argued = prover.argue(&mut case);
                self.record(prover, &mut case, starts);
                argued?;
            }
            // What can be reached waits until there is a verdict, except for a first look.
            if std::mem::replace(&mut self.is_first, false) || self.finding.verdict != Verdict::Unknown {
                prover.explore(case.walkthrough.as_ref())?;
            }
            if self.finding.verdict != Verdict::Unknown {
                prover.decide_aims()?;
            }
            let was_cut_short = meter.has_cut_short.get();
            if self.may_use_referee && !self.is_done() && !prover.overflowed.is_empty() {
                self.consult_referee(self.effort / 2)?;
            }
            if self.is_done() {
                return Ok(false);
            }
            self.effort = self.effort.saturating_mul(4);
            let (mut overflowed, mut has_grown) = (Vec::from_iter(prover.overflowed.drain()), false);
            overflowed.sort_unstable();
            self.unbounded = overflowed
                .iter()
                .take(5)
                .map(|&var| slot_name(self.engine.game, prover.program.domains[var].slot))
                .collect();
            for var in overflowed {
                let cap = self.caps.entry(var).or_insert(prover.program.domains[var].listed().max(12) as usize);
                has_grown |= *cap < Self::LONGEST_LIST;
                *cap = (*cap * 10).min(Self::LONGEST_LIST);
            }
            if has_grown || !was_cut_short {
                return Ok(has_grown);
            }
        }
    }

    fn consult_referee(&mut self, effort: u64) -> Result<(), Spent> {
        let meter = self.engine.meter;
        let finished = meter.within(effort, || referee::search(self.engine, &mut self.finding))?;
        if finished.is_none() && effort == u64::MAX { Err(Spent::Memory) } else { Ok(()) }
    }

    fn record(&mut self, prover: &mut Prover<'_>, case: &mut Case, starts: &Starts) {
        let (game, finding, verdict) = (self.engine.game, &mut self.finding, case.verdict());
        prover.last_seen.sort_by_key(|&var| std::cmp::Reverse(prover.program.domains[var].size()));
        let seen: Vec<String> = prover
            .last_seen
            .iter()
            .map(|&var| prover.program.domains[var].slot)
            .filter(|&slot| !is_whereabouts(game, self.model, slot))
            .take(6)
            .map(|slot| slot_name(game, slot))
            .collect();
        self.progress = format!("{} of {} milestones were proved", case.lemmas, case.lemmas + case.milestones.len());
        if !seen.is_empty() {
            self.progress += &format!(
                ", and the last search was over {} things, the largest being {}",
                prover.last_seen.len(),
                seen.join(", ")
            );
        }
        let witness = |prover: &Prover<'_>, path: &Path| {
            prover.player.witness(starts.0[path.start].1.clone(), &prover.starts[path.start], &path.moves)
        };
        if let Some(path) = case.walkthrough.as_mut().filter(|_| finding.walkthrough.is_none()) {
            let won = prover.program.won.into();
            prover.player.trim(&prover.starts[path.start], &mut path.moves, |player| Ok(player.is_at(won)));
            finding.walkthrough = Some(witness(prover, path));
        }
        let refuted = case.dooms.iter().enumerate().filter_map(|(index, (_, doom))| {
            if let Doom::Refuted(path) = doom { Some((index, witness(prover, path))) } else { None }
        });
        finding.refuted_dooms = refuted.collect();
        finding.verdict = verdict;
        match (verdict, &mut case.dead_end) {
            (Verdict::Unwinnable, _) => {
                // If time runs out the verdict stands without it.
                finding
                    .problems
                    .extend(prover.meter.within(prover.effort * 2, || prover.blame()).ok().flatten().flatten());
                finding.dead_end = Some(Witness { opening: starts.0[0].1.opening.clone(), steps: Vec::new() });
                finding.account = if game.endings.iter().any(|ending| ending.win) {
                    "every way to a win is closed"
                } else {
                    "the game has no `win` ending; give an event one, or name a `<goal>`"
                }
                .to_owned();
            }
            (Verdict::DeadEnd, Some((path, hints))) => {
                // If time runs out the path is still a dead end, only a longer one.
                finding.cause = prover.explain(path, hints, case.context.doomed).ok().flatten();
                if let Some(cause) = &mut finding.cause {
                    // A summary is many turns, and what follows on from a command is to blame only by its luck.
                    let steps =
                        witness(prover, &Path { start: path.start, moves: path.moves[..cause.turn].to_vec() }).steps;
                    let sequel = steps.last().filter(|last| last.follows_on);
                    cause.turn = steps.len() - usize::from(sequel.is_some_and(|sequel| sequel.rolls.is_empty()));
                    cause.is_sharp &= sequel.is_none_or(|sequel| sequel.rolls.is_empty());
                }
                finding.dead_end = Some(witness(prover, path));
                finding.account = "both paths were replayed on the real engine".to_owned();
            }
            (Verdict::Proved, _) => {
                let purses = prover.plentiful.iter().map(|(&var, most)| (prover.program.domains[var].slot, most));
                let summary = |(slot, most)| {
                    format!("any amount of {} above {most} is summarised as unbounded", slot_name(game, slot))
                };
                finding.assumptions = purses.map(summary).collect();
                finding.account = format!(
                    "by {} milestone{}, each within reach of every state before it",
                    case.lemmas,
                    if case.lemmas == 1 { "" } else { "s" }
                );
            }
            _ => {}
        }
    }

    fn find_shadows(&mut self, starts: &Starts) -> Result<(), Obstacle> {
        let (game, goals) = (self.engine.game, self.engine.goals());
        let never_fires = |goal: usize| goals[goal] == Reach::Unreachable && game.goals[goal].list == "events";
        if matches!(self.engine.start, Start::Saved(_)) || !(0..goals.len()).any(never_fires) {
            return Ok(());
        }
        let probes = Probes::new(game, self.model, never_fires);
        if probes.signals.is_empty() {
            return Ok(());
        }
        let mut rivals: Map<usize, Vec<String>> = Map::default();
        self.with_prover(&probes.model, starts, &probes.signals.values().copied().collect(), |_, prover| {
            prover.effort = Self::first_effort(game) / probes.signals.len().max(4) as u64;
            for (&(shadowed, rival), &signal) in &probes.signals {
                if !matches!(prover.try_to_decide(prover.starts, Mark::Signal(signal).into(), &[])?, Answer::Never(_)) {
                    let rival = &game.goals[rival];
                    rivals.entry(shadowed).or_default().push(format!(
                        "`{}` ({})",
                        rival.id,
                        game.sources.mention(rival.span)
                    ));
                }
            }
            Ok(())
        })?;
        self.finding.problems.extend(rivals.into_iter().map(|(shadowed, rivals)| {
            let goal = &game.goals[shadowed];
            let message = format!("`{}` {}: it is always shadowed by {}", goal.id, goal.if_unmet, rivals.join(" or "));
            Problem::warning(goal.span, message).help("one event fires in a turn; define this one first, narrow the other's condition, or make one `background`")
        }));
        Ok(())
    }
}
