//! Shares a simulation's runs among threads, and shows its progress.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use talewright_battle::sim::{Simulator, Tally};
use talewright_core::rules::Fault;

use super::{Findings, Job, Outcome};

/// How many runs a thread takes at a time.
const BATCH: u64 = 250;
/// A shorter simulation shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);

/// Shares runs among threads.
pub struct Pool {
    threads: usize,
    bar: ProgressBar,
    started: Instant,
    is_shown: AtomicBool,
}

impl Pool {
    pub fn new(threads: Option<u16>, total_runs: u64) -> Self {
        let threads = threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        let bar = ProgressBar::with_draw_target(Some(total_runs), ProgressDrawTarget::hidden())
            .with_finish(ProgressFinish::AndClear);
        if let Ok(style) = ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} runs, {eta} to go") {
            bar.set_style(style);
        }
        Self { threads, bar, started: Instant::now(), is_shown: AtomicBool::new(false) }
    }

    fn report(&self, runs: u64) {
        if self.started.elapsed() > PATIENCE && !self.is_shown.swap(true, Relaxed) {
            // It draws only on a terminal.
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(runs);
    }

    /// Plays the runs in batches, and merges what they give. The fault is that of the earliest, however they were shared.
    pub fn share<T: Send>(
        &self,
        total: u64,
        play: impl Fn(Range<u64>) -> Result<T, Fault> + Sync,
        merge: impl Fn(T, T) -> T + Sync,
    ) -> Result<T, Fault> {
        let (next, has_failed) = (AtomicU64::new(0), AtomicBool::new(false));
        let work = || {
            let mut tally = play(0..0).map_err(|fault| (0, fault))?;
            while !has_failed.load(Relaxed) {
                let first = next.fetch_add(BATCH, Relaxed).min(total);
                let runs = first..(first + BATCH).min(total);
                if runs.is_empty() {
                    break;
                }
                self.report(runs.end - first);
                tally = merge(
                    tally,
                    play(runs).map_err(|fault| (first, fault)).inspect_err(|_| has_failed.store(true, Relaxed))?,
                );
            }
            Ok(tally)
        };
        let mut shares: Vec<Result<T, (u64, Fault)>> = std::thread::scope(|scope| {
            // A thread that cannot be started leaves its share to the others.
            let others = Vec::from_iter(
                (1..self.threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()),
            );
            let own = work();
            let joined =
                others.into_iter().map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            joined.chain([own]).collect()
        });
        shares.sort_by_key(|share| share.as_ref().err().map(|(first, _)| *first));
        shares.into_iter().try_fold(play(0..0)?, |whole, share| Ok(merge(whole, share.map_err(|(_, fault)| fault)?)))
    }
}

/// A trial in which a rule faults has no figures.
pub fn play<'a>(simulator: Simulator<'_>, jobs: Vec<Job<'a>>, seed: u64, threads: Option<u16>) -> Findings<'a> {
    let pool = Pool::new(threads, jobs.iter().map(|job| job.runs).sum());
    let merge = |mut whole: Tally, more| {
        whole.merge(more);
        whole
    };
    let mut findings = Findings { outcomes: Vec::new(), problems: Vec::new() };
    for job in jobs {
        let problems = match pool.share(job.runs, |runs| simulator.run(&job.trial, seed, runs), merge) {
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
    findings
}
