//! A simulation's figures, as tables and as JSON.

use serde_json::{Value, json};
use talewright_battle::sim::{Estimate, FightFigures};

use super::{Findings, Outcome};
use crate::{
    Diagnostic,
    cli::output::{self, BAD, BOLD, GOOD, QUIET, harmless},
};

pub fn json(findings: &Findings<'_>, seed: u64, diagnostics: &[Diagnostic]) -> Value {
    let result = |Outcome { job, figures, misses }: &Outcome<'_>| {
        let mut object = json!(figures);
        let own = json!({"party": job.trial.party_label(), "route": job.trial.route.label(), "policy": job.trial.policy, "timing": job.trial.is_timed});
        let target = job.target.map(|target| json!({"target": target.id, "met": misses.is_empty()}));
        for (key, value) in [Some(own), target].iter().flatten().filter_map(Value::as_object).flatten() {
            object[key] = value.clone();
        }
        object
    };
    json!({"ok": diagnostics.is_empty(), "seed": seed, "results": Vec::from_iter(findings.outcomes.iter().map(result)), "diagnostics": diagnostics})
}

impl Outcome<'_> {
    /// What the outcomes in one table have in common.
    pub(super) fn heading(&self) -> String {
        let trial = &self.job.trial;
        let target = self.job.target.map_or(String::new(), |target| format!("{}: ", target.id));
        format!(
            "{target}{} play against {}{}",
            trial.policy.name(),
            trial.route.label(),
            if trial.is_timed { "" } else { ", with timing off" }
        )
    }
}

fn wins(Estimate { mean, interval: [low, high] }: Estimate) -> String {
    format!("{:>6.1}% {QUIET}{:<13}{QUIET:#}", mean * 100.0, format!("({:.1}–{:.1})", low * 100.0, high * 100.0))
}

/// The columns after the wins. They are blank for a fight that was never won.
fn costs(fight: &FightFigures) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const LONGEST: usize = 20;
    let Some(&most) = fight.by_rounds.iter().max() else { return String::new() };
    let bar = |&count: &u64| if count == 0 { '·' } else { BARS[(count * 7 / most) as usize] };
    let [hp, tp] = [(fight.hp, fight.hp_spent), (fight.tp, fight.tp_spent)]
        .map(|(own, share)| format!("{own:>6.1} {QUIET}{:>3.0}%{QUIET:#}", share * 100.0));
    let (rounds, spread) = (fight.rounds.mean, fight.rounds.interval[1] - fight.rounds.mean);
    format!(
        "{rounds:>6.2} {QUIET}±{spread:.2}{QUIET:#} {hp} {tp} {:>6.1}  {}",
        fight.items,
        fight.by_rounds.iter().take(LONGEST).map(bar).collect::<String>()
    )
}

fn rows(outcome: &Outcome<'_>, width: usize) -> Vec<String> {
    let (figures, party) = (&outcome.figures, harmless(&outcome.job.trial.party_label()));
    let whole = format!("  {party:<width$} {}", wins(Estimate { mean: figures.win_rate, interval: figures.interval }));
    let row = |fight: &FightFigures| {
        format!("  {:<width$} {} {}", format!("  {}", harmless(&fight.id)), wins(fight.wins), costs(fight))
    };
    match &figures.fights[..] {
        [only] => vec![format!("{whole} {}", costs(only))],
        several => {
            let level = if figures.win_rate > 0.0 {
                format!(" {QUIET}ends at level {:.1}{QUIET:#}", figures.level)
            } else {
                String::new()
            };
            [whole + &level].into_iter().chain(several.iter().filter(|fight| fight.fought > 0).map(row)).collect()
        }
    }
}

pub fn print(findings: &Findings<'_>) {
    for table in findings.outcomes.chunk_by(|one, other| one.heading() == other.heading()) {
        let labels = table.iter().flat_map(|outcome| {
            outcome.job.trial.route.fights().map(|id| id.len() + 2).chain([outcome.job.trial.party_label().len()])
        });
        let width = labels.max().unwrap_or_default();
        let verdict = match table[0].job.target {
            Some(_) if table.iter().all(|outcome| outcome.misses.is_empty()) => format!(" {GOOD}met{GOOD:#}"),
            Some(_) => format!(" {BAD}missed{BAD:#}"),
            None => String::new(),
        };
        let heading = format!(
            "{BOLD}{}{BOLD:#} {QUIET}({} runs){QUIET:#}{verdict}",
            harmless(&table[0].heading()),
            table[0].figures.runs
        );
        let columns = format!(
            "{QUIET}  {:width$}    wins (95%)         rounds           HP          TP       items  by rounds{QUIET:#}",
            ""
        );
        let rows: Vec<String> =
            table.iter().flat_map(|outcome| rows(outcome, width)).map(|row| row.trim_end().to_owned()).collect();
        output::say(format_args!("{heading}\n{columns}\n{}\n", rows.join("\n")));
    }
    if !findings.outcomes.is_empty() {
        output::say(format_args!(
            "{QUIET}HP and TP are what a won fight costs, and then how much of the party's is gone after it.{QUIET:#}"
        ));
    }
}
