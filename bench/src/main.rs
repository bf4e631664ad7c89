//! The benchmarks of `docs/benchmarks.md`. Each prints a Markdown table, with its baseline from the same run.

mod battles;
mod crowd;
mod duels;
mod load;
mod maze;
mod pages;
mod prove;
mod shepherd;
mod society;
mod turns;
mod yarn;

use std::{
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use talewright::{Files, Game};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let result = match words.split_first().map(|(name, rest)| (name.as_str(), rest)) {
        Some(("turns", [])) => turns::run(),
        Some(("load", folders)) => load::run(folders),
        Some(("maze", [])) => maze::run(),
        Some((maze::ONE, [side])) => maze::run_one(side),
        Some(("battles", [])) => battles::run(),
        Some(("duels", [])) => duels::run(),
        Some(("shepherd", [])) => shepherd::run(),
        Some(("crowd", choices)) => crowd::run(choices),
        Some(("relayed", [])) => crowd::relayed::run(),
        Some(("soak", minutes)) => crowd::soak(minutes.first().map_or("20", String::as_str)),
        Some((crowd::BARE, [])) => crowd::bare::serve(),
        // Those run this program again as a server, and as its bots.
        Some(("serve" | "bots", _)) => return talewright::run(&[]),
        Some(("society", [])) => society::run(),
        Some(("yarn", [])) => yarn::run(),
        Some(("pages", [])) => pages::run(),
        Some(("prove", folders)) => prove::run(folders),
        Some((prove::ONE, [method, folder])) => prove::run_one(method, folder),
        _ => {
            Err("usage: talewright-bench turns | load [GAME...] | yarn | battles | duels | shepherd | crowd [SERVER | PLAYERS...] | relayed | soak [MINUTES] | pages | maze | society | prove [GAME...]"
                .into())
        }
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn bundled(name: &str) -> Outcome<Files> {
    Ok(talewright::bundled(name).ok_or("there is no such bundled game")?)
}

/// A game that is named on the command line, with the name of its folder.
fn given(folder: &str) -> Outcome<(String, Files)> {
    let name = Path::new(folder).file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok((name, talewright::read_folder(Path::new(folder)).map_err(|errors| errors[0].to_string())?))
}

fn compile(files: &Files) -> Outcome<Game> {
    Ok(talewright::load(files).map_err(|errors| errors[0].to_string())?.game)
}

fn median_time(runs: usize, mut work: impl FnMut()) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(timed).collect();
    times.sort();
    times[runs / 2]
}

/// A figure of `/proc/self/status`.
fn memory_kb(key: &str) -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix(key)?.trim_end_matches("kB").trim().parse().ok())
}

fn peak_memory() -> String {
    memory_kb("VmHWM:").map_or("not known".to_owned(), |peak| format!("{} MB", peak / 1000))
}
