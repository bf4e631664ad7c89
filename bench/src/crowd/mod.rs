//! The same crowd on Talewright, on Colyseus and on a bare socket loop, under one load client on loopback.

pub mod bare;
mod clients;
pub mod relayed;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use clients::{Crowd, Kind};
use talewright_core::Stream;
use xtask::Process;

use crate::Outcome;

pub const BARE: &str = "bare-server";
const SETTLING: Duration = Duration::from_secs(6);
const MEASURING: Duration = Duration::from_secs(15);
const FULL_CROWD: u32 = 5_000;
const TICKS_A_SECOND: f64 = 10.0;

/// What a server's `/metrics` gave. The peers use Talewright's names.
pub struct Metrics(String);

impl Metrics {
    pub fn of(host: &str) -> Outcome<Self> {
        let mut answer = clients::agent().get(format!("http://{host}/metrics")).call()?;
        Ok(Self(answer.body_mut().read_to_string()?))
    }

    pub fn get(&self, name: &str) -> Outcome<f64> {
        let value = |line: &str| line.strip_prefix("talewright_")?.strip_prefix(name)?.trim().parse().ok();
        Ok(self.0.lines().find_map(value).ok_or(format!("there is no metric `{name}`"))?)
    }
}

fn here(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// The side of a field and its creatures, in which this many players are as dense as 5,000 are in `bench/crowd`.
fn scaled(players: u32) -> (u32, u32) {
    ((256.0 * (f64::from(players) / f64::from(FULL_CROWD)).sqrt()).round() as u32, 2_000 * players / FULL_CROWD)
}

fn shrink(folder: &Path, (side, creatures): (u32, u32)) -> Outcome {
    fs::create_dir_all(folder.join("maps"))?;
    for name in ["world.xml", "walker.svg", "hare.svg", "maps/tiles.txt", "maps/grass.svg"] {
        fs::copy(here("crowd").join(name), folder.join(name))?;
    }
    let settings = fs::read_to_string(here("crowd/game.ini"))?;
    fs::write(folder.join("game.ini"), settings.replace("128", &(side / 2).to_string()))?;
    let (mut dice, share) = (Stream::new(1, "hares"), side * side / creatures.max(1));
    let homes = (0..creatures).map(|hare| hare * share + dice.below(share));
    let homes: String = homes.map(|tile| format!("{} {} hare\n", tile % side, tile / side)).collect();
    let rows = (".".repeat(side as usize) + "\n").repeat(side as usize);
    Ok(fs::write(folder.join("maps/field.map"), format!("{side} {side}\n\n{rows}\n{homes}"))?)
}

fn proc_file(process: u32, name: &str) -> Outcome<String> {
    let path = format!("/proc/{process}/{name}");
    Ok(fs::read_to_string(&path).map_err(|error| format!("this needs Linux's `{path}`: {error}"))?)
}

/// A process's own, and the kernel's for it.
fn cpu_seconds(process: u32) -> Outcome<[f64; 2]> {
    let stat = proc_file(process, "stat")?;
    let fields = Vec::from_iter(stat.rsplit(')').next().unwrap_or_default().split_whitespace());
    Ok([fields[11].parse::<f64>()? / 100.0, fields[12].parse::<f64>()? / 100.0])
}

struct Server {
    process: Process,
    host: String,
    _folder: tempfile::TempDir,
}

impl Server {
    /// Its field is the one that `scaled` gives for `room` players.
    fn start(kind: Kind, room: u32) -> Outcome<Self> {
        let (folder, field, mut game) = (tempfile::tempdir()?, scaled(room), here("crowd"));
        let mut command = Command::new(if kind == Kind::Colyseus { "node".into() } else { std::env::current_exe()? });
        match kind {
            Kind::Talewright => {
                if room != FULL_CROWD {
                    game = folder.path().join("game");
                    shrink(&game, field)?;
                }
                command.arg("serve").arg(game).args(["--listen", "127.0.0.1:0", "--data"]).arg(folder.path())
            }
            Kind::Colyseus => command
                .arg(here("peers/colyseus.js"))
                .args([field.0, field.1].map(|number| number.to_string()))
                .env("NODE_ENV", "production"),
            Kind::Bare => command.arg(BARE),
        };
        let (process, host) = Process::serve(command.stderr(Stdio::null()))?;
        Ok(Self { process, host, _folder: folder })
    }

    fn resident_mib(&self) -> Outcome<f64> {
        let status = proc_file(self.process.0.id(), "status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("the server has gone")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }

    fn ticks(&self) -> Outcome<[f64; 2]> {
        let metrics = Metrics::of(&self.host)?;
        Ok([metrics.get("tick_seconds_count")?, metrics.get("late_ticks_total")?])
    }
}

/// Prints a row. Gives the CPU for a player for a tick, unless the server was too far behind for that to compare.
fn measure(kind: Kind, players: u32, room: u32, peer: Option<f64>) -> Outcome<Option<f64>> {
    let server = Server::start(kind, room)?;
    let mut crowd = Crowd::new(kind, &server.host)?;
    let joined = crowd.gather(players);
    crowd.play(SETTLING);
    let (ticks, cpu, began) = (server.ticks()?, cpu_seconds(server.process.0.id())?, Instant::now());
    let mut tally = crowd.play(MEASURING);
    let (later_cpu, seconds, later_ticks) =
        (cpu_seconds(server.process.0.id())?, began.elapsed().as_secs_f64(), server.ticks()?);
    let [asked, taken] = tally.steps;
    // The rest are into a wall, a hare or another player.
    if taken < asked / 2 {
        return Err(format!("the players took only {taken} of {asked} steps, so this would measure too little").into());
    }
    let [own, kernel] = [0, 1].map(|part| later_cpu[part] - cpu[part]);
    // A tick that was never run counts as late, and as no work done.
    let (ran, late, due) = (later_ticks[0] - ticks[0], later_ticks[1] - ticks[1], (seconds * TICKS_A_SECOND).floor());
    let each = 1e6 * (own + kernel) / ran / f64::from(joined);
    println!(
        "| {kind:?} | {} | {side} | {each:.1} µs | {:.0}% | {} | {:.0} | {:.0} MiB | {:.1}% | {} ms |",
        joined - tally.lost,
        100.0 * kernel / (own + kernel),
        peer.map_or(String::new(), |peer| format!("{:.2} ×", each / peer)),
        tally.bytes as f64 / seconds / f64::from(joined),
        server.resident_mib()?,
        100.0 * (late + (due - 1.0 - ran).max(0.0)) / due,
        tally.p99_ms(),
        side = scaled(room).0,
    );
    Ok((joined == players && ran > 0.8 * due).then_some(each))
}

/// Each choice is a server or a number of players, and narrows the run to those that are given.
pub fn run(choices: &[String]) -> Outcome {
    let is_named = |kind: &Kind| choices.iter().any(|choice| choice.eq_ignore_ascii_case(&format!("{kind:?}")));
    let mut kinds = vec![Kind::Colyseus, Kind::Bare, Kind::Talewright];
    if kinds.iter().any(is_named) {
        kinds.retain(is_named);
    }
    let sizes = Vec::from_iter(choices.iter().filter_map(|choice| choice.parse::<u32>().ok()));
    if kinds[0] == Kind::Colyseus && !here("peers/node_modules").exists() {
        eprintln!("Installing Colyseus into bench/peers/node_modules.");
        Command::new("npm").arg("ci").current_dir(here("peers")).stdout(Stdio::null()).status()?;
    }
    println!(
        "| Server | Players | Side | CPU a player a tick | Kernel's share | Against Colyseus | Bytes a player a second | Memory | Late ticks | p99 |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    let rows = [[500, 500], [1_000, FULL_CROWD], [2_000, FULL_CROWD], [FULL_CROWD; 2]];
    for [players, room] in rows.into_iter().filter(|[players, _]| sizes.is_empty() || sizes.contains(players)) {
        let mut peer = None;
        for &kind in &kinds {
            let each = measure(kind, players, room, peer)?;
            peer = peer.or(each.filter(|_| kind == Kind::Colyseus));
        }
    }
    Ok(())
}

/// 300 play at once, and each second five of them leave and five new guests come.
pub fn soak(minutes: &str) -> Outcome {
    let (server, mut baseline) = (Server::start(Kind::Talewright, FULL_CROWD)?, None);
    let mut crowd = Crowd::new(Kind::Talewright, &server.host)?;
    let (mut joined, mut lost) = (crowd.gather(300), 0);
    println!("| Minute | Joined so far | Cut off | Memory | Against the first row |\n|---|---|---|---|---|");
    for minute in 1..=minutes.parse::<u32>()? {
        for _ in 0..60 {
            crowd.dismiss(5);
            joined += crowd.gather(5);
            lost += crowd.play(Duration::from_secs(1)).lost;
        }
        let memory = server.resident_mib()?;
        println!(
            "| {minute} | {joined} | {lost} | {memory:.1} MiB | {:.2} × |",
            memory / *baseline.get_or_insert(memory)
        );
    }
    Ok(())
}
