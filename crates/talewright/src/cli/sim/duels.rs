//! `sim` for real-time fights: duels to the death, at one level or over a sweep of them.

use std::path::PathBuf;

use serde_json::{Value, json};
use talewright_battle::sim::Estimate;
use talewright_melee::duel::{Lists, Tally};

use super::{USUAL_RUNS, chart, pool::Pool, words};
use crate::{
    Diagnostic, Game,
    cli::{
        Exit, Failure,
        arguments::Sim,
        disk,
        output::{self, BOLD, QUIET, harmless},
    },
};

/// A sweep with no `--level` stops here.
const USUAL_TOP_LEVEL: u32 = 15;

struct Bout<'a> {
    foe: &'a str,
    level: u32,
    /// The player's.
    hp: u32,
    tally: Tally,
}

impl Bout<'_> {
    /// The win rate with its interval, the mean rounds, and the mean HP lost.
    fn figures(&self) -> (Estimate, f64, f64) {
        let Tally { runs, wins, rounds, hp_lost, .. } = self.tally;
        (Estimate::of_share(wins, runs), rounds as f64 / runs as f64, hp_lost as f64 / runs as f64)
    }

    fn json(&self) -> Value {
        let (wins, rounds, hp_lost) = self.figures();
        json!({"foe": self.foe, "level": self.level, "runs": self.tally.runs, "win_rate": wins.mean, "interval": wins.interval,
            "mean_rounds": rounds, "mean_hp_lost": hp_lost})
    }

    fn row(&self) -> String {
        let (Estimate { mean, interval: [low, high] }, rounds, hp_lost) = self.figures();
        let interval = format!("({:.1}–{:.1})", low * 100.0, high * 100.0);
        format!(
            "  {:>5} {:>6.1}% {QUIET}{interval:<13}{QUIET:#} {rounds:>8.2} {hp_lost:>8.2} of {}",
            self.level,
            mean * 100.0,
            self.hp
        )
    }

    fn point(&self) -> chart::Point {
        let (Estimate { mean, interval: [low, high] }, rounds, hp_lost) = self.figures();
        let (label, costs) = (format!("level {}", self.level), Some([rounds, hp_lost / f64::from(self.hp)]));
        chart::Point { heading: self.foe.to_owned(), label, level: Some(self.level), wins: [mean, low, high], costs }
    }
}

pub fn simulate(game: &Game, lists: Lists<'_>, arguments: &Sim) -> Result<Exit, Failure> {
    let Sim { party, lineup, policy, no_timing, seed, .. } = arguments;
    if !party.is_empty() || lineup.is_some() || policy.is_some() || *no_timing {
        return Err("a duel in real time takes `--foe`, `--level` and `--gear`, and has no party, policy or timing"
            .to_owned()
            .into());
    }
    let foes = if arguments.foe.is_empty() { lists.foes().collect() } else { words(&arguments.foe) };
    let levels = arguments.level.clone().unwrap_or(0..=USUAL_TOP_LEVEL.min(*lists.levels().end()));
    let (gear, runs) = (words(&arguments.gear), arguments.runs.unwrap_or(USUAL_RUNS));
    if foes.is_empty() {
        return Err("this game has no `<creature>` that a player can attack".to_owned().into());
    }
    let pool = Pool::new(arguments.threads, runs * (foes.len() * levels.clone().count()) as u64);
    let (mut bouts, mut diagnostics) = (Vec::new(), Vec::<Diagnostic>::new());
    for (foe, level) in foes.iter().flat_map(|foe| levels.clone().map(move |level| (*foe, level))) {
        let played = lists.duel(level, &gear, foe)?.and_then(|duel| {
            let tally = pool.share(runs, |runs| duel.run(*seed, runs), |one, other| one + other)?;
            Ok(Bout { foe, level, hp: duel.hp(), tally })
        });
        match played.map_err(|fault| fault.locate(&game.sources)) {
            Ok(bout) => bouts.push(bout),
            Err(found) => diagnostics.extend((!diagnostics.contains(&found)).then_some(found)),
        }
    }
    drop(pool);
    let usual_chart = || arguments.level.is_none().then(|| PathBuf::from(format!("{}-balance.svg", game.manifest.id)));
    let chart = arguments.chart.clone().or_else(usual_chart);
    if let Some(path) = &chart {
        disk::write_atomically(
            path,
            chart::draw(&game.manifest.title, &Vec::from_iter(bouts.iter().map(Bout::point))),
        )?;
    }
    if arguments.json {
        let mut object = if let [only] = &bouts[..] { only.json() } else { json!({}) };
        let results = Vec::from_iter(bouts.iter().map(Bout::json));
        let whole = json!({"ok": diagnostics.is_empty(), "seed": seed, "results": results, "chart": chart, "diagnostics": diagnostics});
        whole.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
        output::say_json(&object);
    } else {
        for table in bouts.chunk_by(|one, other| one.foe == other.foe) {
            let (foe, rows) = (harmless(table[0].foe), Vec::from_iter(table.iter().map(Bout::row)).join("\n"));
            output::say(format_args!(
                "{BOLD}{foe}{BOLD:#} {QUIET}({runs} duels)\n  level    wins (95%)           rounds  HP lost{QUIET:#}\n{rows}\n"
            ));
        }
        chart.iter().for_each(|path| _ = output::say(format_args!("The curves are in {}.", path.display())));
        output::diagnose(&diagnostics);
    }
    Ok(if diagnostics.is_empty() { Exit::Success } else { Exit::Faults })
}
