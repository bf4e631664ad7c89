//! A real server under `talewright bots` on loopback, as the players grow. The smallest crowd is the baseline.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use crate::Outcome;

const CROWDS: [u32; 2] = [50, 500];
const SECONDS: &str = "20";

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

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
        let mut server = Server(serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let line = BufReader::new(server.0.stdout.as_mut().ok_or("no output")?)
            .lines()
            .next()
            .ok_or("the server did not start")??;
        let host = line.split('/').nth(2).ok_or("the server gave no address")?;
        let bots = Command::new(&program)
            .args(["bots", host, "--json", "--seconds", SECONDS, "--players", &players.to_string()])
            .output()?;
        let report: serde_json::Value = serde_json::from_slice(&bots.stdout)?;
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let metrics = agent.get(format!("http://{host}/metrics")).call()?.body_mut().read_to_string()?;
        let metric = |name: &str| {
            let value = metrics
                .lines()
                .find_map(|line| line.strip_prefix("talewright_")?.strip_prefix(name)?.trim().parse::<f64>().ok());
            value.ok_or(format!("there is no metric `{name}`"))
        };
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
