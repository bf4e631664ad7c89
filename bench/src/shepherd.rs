//! A real server under `talewright bots` on loopback, as the players grow. The smallest crowd is the baseline.

use std::process::{Command, Stdio};

use xtask::Process;

use crate::{Outcome, crowd::Metrics};

const CROWDS: [u32; 2] = [50, 500];
const SECONDS: &str = "20";

pub fn run() -> Outcome {
    println!(
        "| Bots | Errors | Ticks | Late | Mean tick | A player, against the first row | Mean commit | p50 | p99 | Bytes a player a second |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    let (program, mut baseline) = (std::env::current_exe()?, None);
    for players in CROWDS {
        let data = tempfile::tempdir()?;
        let mut serve = Command::new(&program);
        serve.args(["serve", "shepherd", "--listen", "127.0.0.1:0", "--data"]).arg(data.path());
        let (_server, host) = Process::serve(serve.stderr(Stdio::null()))?;
        let bots = Command::new(&program)
            .args(["bots", &host, "--json", "--seconds", SECONDS, "--players", &players.to_string()])
            .output()?;
        let report: serde_json::Value = serde_json::from_slice(&bots.stdout)?;
        let metrics = Metrics::of(&host)?;
        let metric = |name| metrics.get(name);
        let (ticks, late) = (metric("tick_seconds_count")?, metric("late_ticks_total")?);
        let tick_ms = 1000.0 * metric("tick_seconds_sum")? / ticks;
        let commit_ms = 1000.0 * metric("commit_seconds_sum")? / metric("commit_seconds_count")?;
        let each = tick_ms / f64::from(players);
        println!(
            "| {} | {} | {ticks} | {late} | {tick_ms:.2} ms | {:.2} × | {commit_ms:.1} ms | {} ms | {} ms | {} |",
            report["connected"],
            report["errors"],
            each / *baseline.get_or_insert(each),
            report["p50_ms"],
            report["p99_ms"],
            report["bytes_per_player_s"],
        );
    }
    Ok(())
}
