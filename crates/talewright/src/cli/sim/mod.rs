//! `sim`: plays fights many times over, and reports their balance.

mod chart;
mod duels;
mod pool;
mod report;

use talewright_battle::sim::{Figures, Policy, Route, Simulator, Target, Trial, Troupe};
use talewright_content::Problem;
use talewright_melee::duel::Lists;

use crate::{
    Diagnostic, Game,
    cli::{Exit, Failure, arguments::Sim, disk, open, output},
};

const USUAL_RUNS: u64 = 10_000;
const USUAL_SEED: u64 = 1;

/// A trial that is to be played.
struct Job<'a> {
    trial: Trial,
    runs: u64,
    target: Option<&'a Target>,
    /// Its level in a sweep.
    level: Option<u32>,
}

struct Outcome<'a> {
    job: Job<'a>,
    figures: Figures,
    /// Each of its target's bounds that it is outside.
    misses: Vec<Problem>,
}

/// All that a simulation found.
struct Findings<'a> {
    outcomes: Vec<Outcome<'a>>,
    /// Mistakes in the game's rules.
    problems: Vec<Problem>,
}

impl<'a> Outcome<'a> {
    fn new(job: Job<'a>, figures: Figures) -> Self {
        let bounds = job.target.into_iter().flat_map(|target| &target.bounds);
        let misses = bounds.flat_map(|bound| {
            let (party, policy) = (job.trial.party_label(), job.trial.policy.name());
            bound.breaches(&figures).into_iter().map(move |breach| {
                let message = format!("{policy} play with {party} {breach}, which is outside `{}`", bound.written);
                Problem::error(bound.span, message)
                    .help("change the fights or the target; `talewright sim` has the figures")
            })
        });
        Self { misses: misses.collect(), job, figures }
    }

    fn point(&self) -> chart::Point {
        let Figures { win_rate, interval: [low, high], mean_rounds, hp_spent, .. } = self.figures;
        let (label, costs) = (self.job.trial.party_label(), (win_rate > 0.0).then_some([mean_rounds, hp_spent]));
        chart::Point { heading: self.heading(), label, level: self.job.level, wins: [win_rate, low, high], costs }
    }
}

impl Findings<'_> {
    fn diagnostics(&self, game: &Game) -> Vec<Diagnostic> {
        let misses = self.outcomes.iter().flat_map(|outcome| &outcome.misses);
        self.problems.iter().chain(misses).map(|problem| problem.locate(&game.sources)).collect()
    }
}

fn target_jobs(target: &Target, runs: Option<u64>) -> impl Iterator<Item = Job<'_>> {
    let job = move |trial: &Trial| Job {
        trial: trial.clone(),
        runs: runs.unwrap_or(target.runs),
        target: Some(target),
        level: None,
    };
    target.trials.iter().map(job)
}

fn parties(simulator: Simulator<'_>, arguments: &Sim) -> Result<Vec<(Troupe, Option<u32>)>, String> {
    if let Some(id) = &arguments.lineup {
        return Ok(simulator.lineup(id)?.into_iter().map(|party| (party, None)).collect());
    }
    let (members, gear) = (words(&arguments.party), words(&arguments.gear));
    let party = |level| Ok((simulator.party(&members, level, &gear)?, level));
    arguments.level.clone().map_or_else(|| Ok(vec![party(None)?]), |levels| levels.map(Some).map(party).collect())
}

fn words(list: &[String]) -> Vec<&str> {
    list.iter().flat_map(|word| word.split_whitespace()).collect()
}

fn jobs<'a>(simulator: Simulator<'a>, arguments: &Sim) -> Result<Vec<Job<'a>>, String> {
    let Sim { foe, party, level, gear, lineup, policy, no_timing, runs, .. } = arguments;
    let is_plain = [foe, party, gear].iter().all(|list| list.is_empty()) && level.is_none() && lineup.is_none();
    if is_plain && policy.is_none() && !no_timing && !simulator.targets().is_empty() {
        return Ok(simulator.targets().iter().flat_map(|target| target_jobs(target, *runs)).collect());
    }
    let routes: Vec<Route> = match foe.is_empty() {
        true => simulator.encounters().map(|id| simulator.route(&[id])).collect::<Result<_, _>>()?,
        false => vec![simulator.route(&words(foe))?],
    };
    if routes.is_empty() {
        return Err("this game has no `<encounter>`; name its enemies, as in `--foe bat+bat`".to_owned());
    }
    let (parties, mut jobs) = (parties(simulator, arguments)?, Vec::new());
    for route in routes {
        for policy in Policy::ALL.into_iter().filter(|known| policy.as_ref().is_none_or(|name| name == known.name())) {
            for (party, level) in parties.iter().cloned() {
                let trial = Trial { party, route: route.clone(), policy, is_timed: !no_timing };
                jobs.push(Job { trial, runs: runs.unwrap_or(USUAL_RUNS), target: None, level });
            }
        }
    }
    Ok(jobs)
}

fn simulate(arguments: &Sim) -> Result<Exit, Failure> {
    if let Some(path) =
        arguments.chart.as_ref().filter(|path| path.extension().is_none_or(|kind| !kind.eq_ignore_ascii_case("svg")))
    {
        return Err(format!("a chart is an SVG file; name it `{}`", path.with_extension("svg").display()).into());
    }
    let game = open::game(&arguments.game)?;
    let is_for_duels =
        |lists: &Lists<'_>| Simulator::of(&game).is_none() || arguments.foe.iter().any(|foe| lists.has(foe));
    if let Some(lists) = Lists::of(&game).filter(is_for_duels) {
        return duels::simulate(&game, lists, arguments);
    }
    let nothing = || {
        "this game has no fights to simulate; they need `battle` or `melee` among the `systems` in game.ini".to_owned()
    };
    let simulator = Simulator::of(&game).ok_or_else(nothing)?;
    let findings = pool::play(simulator, jobs(simulator, arguments)?, arguments.seed, arguments.threads);
    let diagnostics = findings.diagnostics(&game);
    if arguments.json {
        output::say_json(&report::json(&findings, arguments.seed, &diagnostics));
    } else {
        report::print(&findings);
        output::diagnose(&diagnostics);
    }
    if let Some(path) = &arguments.chart {
        disk::write_atomically(
            path,
            chart::draw(&game.manifest.title, &Vec::from_iter(findings.outcomes.iter().map(Outcome::point))),
        )?;
    }
    Ok(if diagnostics.is_empty() { Exit::Success } else { Exit::Faults })
}

pub fn run(arguments: &Sim) -> Result<Exit, Failure> {
    simulate(arguments)
        .inspect_err(|failure| _ = arguments.json && output::say_json(&failure.to_json("the game does not load")))
}

/// Each of a game's balance targets, with how many runs it took and why it is not met, if it is not.
pub fn test_targets(game: &Game) -> impl Iterator<Item = (&str, u64, Vec<Diagnostic>)> {
    Simulator::of(game).into_iter().flat_map(move |simulator| {
        simulator.targets().iter().map(move |target| {
            let findings = pool::play(simulator, target_jobs(target, None).collect(), USUAL_SEED, None);
            (&*target.id, target.runs * target.trials.len() as u64, findings.diagnostics(game))
        })
    })
}

/// What goes wrong in the rules when each encounter is fought a few times, by each class alone.
pub fn mistakes(game: &Game) -> Vec<Problem> {
    const RUNS: u64 = 20;
    let Some(simulator) = Simulator::of(game) else { return Vec::new() };
    let parties = simulator.classes().filter_map(|class| simulator.party(&[class], None, &[]).ok());
    let routes: Vec<Route> = simulator.encounters().filter_map(|id| simulator.route(&[id]).ok()).collect();
    let job = |party: &Troupe, route: &Route| Job {
        trial: Trial { party: party.clone(), route: route.clone(), policy: Policy::Careless, is_timed: false },
        runs: RUNS,
        target: None,
        level: None,
    };
    let jobs = parties.flat_map(|party| Vec::from_iter(routes.iter().map(|route| job(&party, route)))).take(500);
    let problems = pool::play(simulator, jobs.collect(), USUAL_SEED, Some(1)).problems.into_iter();
    problems
        .map(|problem| Problem { severity: crate::Severity::Warning, ..problem })
        .chain(simulator.hopeless_fights())
        .collect()
}
