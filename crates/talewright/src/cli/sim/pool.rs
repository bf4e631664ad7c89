//! Shares a simulation's runs among threads, and shows its progress.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use talewright_battle::sim::{Simulator, Tally};
use talewright_core::rules::Fault;

use super::{Findings, Job, Outcome};

/// How many runs a thread takes at a time.
const BATCH: u64 = 250;
/// A shorter simulation shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);

/// The fault is the one of the earliest run, however the runs were shared.
fn play_one(
    simulator: Simulator<'_>,
    job: &Job<'_>,
    seed: u64,
    threads: usize,
    report: &(impl Fn(u64) + Sync),
) -> Result<Tally, Fault> {
    let (next, has_failed) = (AtomicU64::new(0), AtomicBool::new(false));
    let work = || {
        let mut tally = Tally::new(&job.trial.route);
        while !has_failed.load(Relaxed) {
            let first = next.fetch_add(BATCH, Relaxed).min(job.runs);
            let runs = first..(first + BATCH).min(job.runs);
            if runs.is_empty() {
                break;
            }
            report(runs.end - first);
            tally.merge(
                simulator
                    .run(&job.trial, seed, runs)
                    .map_err(|fault| (first, fault))
                    .inspect_err(|_| has_failed.store(true, Relaxed))?,
            );
        }
        Ok(tally)
    };
    let mut shares: Vec<Result<Tally, (u64, Fault)>> = std::thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let others: Vec<_> =
            (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let own = work();
        others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .chain([own])
            .collect()
    });
    shares.sort_by_key(|share| share.as_ref().err().map(|(first, _)| *first));
    let mut whole = Tally::new(&job.trial.route);
    for share in shares {
        whole.merge(share.map_err(|(_, fault)| fault)?);
    }
    Ok(whole)
}

/// A trial in which a rule faults has no figures.
pub fn play<'a>(simulator: Simulator<'_>, jobs: Vec<Job<'a>>, seed: u64, threads: Option<u16>) -> Findings<'a> {
    let threads = threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let bar = ProgressBar::with_draw_target(Some(jobs.iter().map(|job| job.runs).sum()), ProgressDrawTarget::hidden());
    if let Ok(style) = ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} runs, {eta} to go") {
        bar.set_style(style);
    }
    let (started, is_shown) = (Instant::now(), AtomicBool::new(false));
    let report = |runs| {
        if started.elapsed() > PATIENCE && !is_shown.swap(true, Relaxed) {
            // It draws only on a terminal.
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(runs);
    };
    let mut findings = Findings { outcomes: Vec::new(), problems: Vec::new() };
    for job in jobs {
        let problems = match play_one(simulator, &job, seed, threads, &report) {
            Ok(tally) => {
                findings.outcomes.push(Outcome::new(job, tally.figures()));
                tally.problems
            }
            Err(fault) => vec![*fault],
        };
        for problem in problems {
            if findings.problems.iter().all(|known| known.span != problem.span) {
                findings.problems.push(problem);
            }
        }
    }
    bar.finish_and_clear();
    findings
}
