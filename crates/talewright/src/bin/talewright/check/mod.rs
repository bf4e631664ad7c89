//! `check`: every error, and the verdict.

mod json;
mod paths;
mod report;
mod warnings;

use std::{sync::Arc, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};
use talewright::{Diagnostic, Game, Loaded, Setup, Severity};
use talewright_prove::{Budget, Finding, Start, Verdict};

use crate::{Exit, Failure, arguments::Check, disk, open, output};

/// All that a check has to say.
struct Checked {
    game: Arc<Game>,
    finding: Finding,
    diagnostics: Vec<Diagnostic>,
    /// The step of no return.
    cause: Option<Diagnostic>,
    is_from_save: bool,
}

pub fn run(arguments: &Check) -> Result<Exit, Failure> {
    let checked = check(arguments);
    if arguments.json {
        output::say_json(&checked.as_ref().map_or_else(json::failure, json::verdict));
    } else if let Ok(checked) = &checked {
        report::print(checked);
    }
    let Checked { finding, diagnostics, .. } = checked?;
    Ok(match finding.verdict {
        Verdict::Unknown => Exit::NoVerdict,
        Verdict::Proved if diagnostics.iter().all(|found| found.severity == Severity::Warning) => Exit::Success,
        _ => Exit::Faults,
    })
}

fn check(arguments: &Check) -> Result<Checked, Failure> {
    let Loaded { game, warnings: mut diagnostics } = talewright::load(&open::files(&arguments.game)?)?;
    let game = Arc::new(game);
    let setup = Setup { seed: arguments.seed, options: open::options(&game, &arguments.options)? };
    let start = match &arguments.from {
        Some(path) => {
            let (session, notes) = disk::resume(&game, path)?;
            notes.iter().for_each(|note| output::mention(output::harmless(note)));
            Start::Saved(session.world().clone())
        }
        None => Start::New(setup.world(&game)),
    };
    let mut finding = prove(&game, &start, arguments);
    if arguments.from.is_none() {
        finding.assumptions.extend(game.options.iter().map(|option| {
            let chosen = setup.options.iter().find(|(id, _)| *id == option.id);
            format!("the option `{}` is {}", option.id, chosen.map_or(&option.default, |(_, value)| value))
        }));
    }
    if let Some(folder) = &arguments.record {
        paths::record(&game, &setup, &finding, folder)?;
    }
    let is_from_save = arguments.from.is_some();
    diagnostics.extend(warnings::of(&game, &finding, is_from_save).iter().map(|problem| problem.locate(&game.sources)));
    let cause = warnings::cause(&game, &finding).map(|problem| problem.locate(&game.sources));
    Ok(Checked { game, finding, diagnostics, cause, is_from_save })
}

fn prove(game: &Game, start: &Start, arguments: &Check) -> Finding {
    // It draws only on a terminal.
    let spinner = ProgressBar::new_spinner();
    if let Ok(style) = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}") {
        spinner.set_style(style);
    }
    spinner.enable_steady_tick(Duration::from_millis(200));
    let shown = spinner.clone();
    let budget = Budget {
        time: arguments.budget,
        memory_bytes: (arguments.memory as usize).saturating_mul(1_000_000),
        progress: Some(Arc::new(move |doing| shown.set_message(output::harmless(doing)))),
    };
    let method = if arguments.referee { talewright_prove::referee } else { talewright_prove::check };
    let finding = method(game, start, &budget);
    spinner.finish_and_clear();
    finding
}

impl Checked {
    /// The ids of the goals in one list that stand like this.
    fn goals(&self, list: &str, reach: talewright_prove::Reach) -> Vec<&str> {
        let goals = self.game.goals.iter().zip(&self.finding.goals);
        goals.filter(|(goal, found)| goal.list == list && **found == reach).map(|(goal, _)| goal.id.as_str()).collect()
    }

    /// The lists that scripts rely on come first, and are there even when the game has no such thing.
    fn lists(&self) -> Vec<&'static str> {
        let mut lists = vec!["scenes", "items", "events"];
        for goal in &self.game.goals {
            if !lists.contains(&goal.list) {
                lists.push(goal.list);
            }
        }
        lists
    }
}
