//! `check`: every error, and the verdict.

mod json;
mod paths;
mod report;
mod warnings;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use crate::{Diagnostic, Game, Loaded, Setup, Severity, Value};
use indicatif::{ProgressBar, ProgressStyle};
use talewright_prove::{Budget, Finding, Reach, Start, Verdict};

use crate::cli::{Exit, Failure, arguments::Check, disk, open, output};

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
    let files = open::files(&arguments.game)?;
    let Loaded { game, warnings: mut diagnostics } = open::load(&files)?;
    diagnostics.extend(super::strings::audit(&files));
    let game = Arc::new(game);
    let mut setup = Setup { seed: *arguments.seed.start(), options: open::options(&game, &arguments.options)? };
    let mut finding = match &arguments.from {
        Some(path) => {
            let (session, notes) = disk::resume(&game, path)?;
            let help = "the check is of the save as it now opens";
            let as_warning = |note| Diagnostic::of_file(&path.to_string_lossy(), note, help).as_warning();
            diagnostics.extend(notes.iter().map(as_warning));
            prove(&game, &Start::Saved(session.world().clone()), arguments, arguments.budget)
        }
        None => prove_each_seed(&game, &mut setup, arguments)?,
    };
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
    diagnostics.extend(super::sim::mistakes(&game).iter().map(|problem| problem.locate(&game.sources)));
    let cause = warnings::cause(&game, &finding).map(|problem| problem.locate(&game.sources));
    Ok(Checked { game, finding, diagnostics, cause, is_from_save })
}

/// The finding for the first seed that is not proved, or else for the last. `setup` is left at that seed.
fn prove_each_seed(game: &Game, setup: &mut Setup, arguments: &Check) -> Result<Finding, Failure> {
    let (started, first) = (Instant::now(), setup.seed);
    loop {
        let world = setup.world(game)?;
        let is_generated = world.is_generated();
        let mut finding =
            prove(game, &Start::New(world), arguments, arguments.budget.saturating_sub(started.elapsed()));
        let is_sound = finding.verdict == Verdict::Proved && finding.refuted_dooms.is_empty();
        if is_sound && is_generated && setup.seed < *arguments.seed.end() {
            setup.seed += 1;
            continue;
        }
        let earlier = (setup.seed > first).then(|| format!("; each seed from {first} up to it is proved"));
        finding
            .assumptions
            .extend(is_generated.then(|| format!("the seed is {}{}", setup.seed, earlier.unwrap_or_default())));
        return Ok(finding);
    }
}

/// Proves the game's wins, if it has any, and then each of its goals. The first that is not proved is the finding.
fn prove(game: &Game, start: &Start, arguments: &Check, time: Duration) -> Finding {
    let (started, Start::New(world) | Start::Saved(world)) = (Instant::now(), start);
    let has_win = game.endings.iter().filter(|ending| ending.win).count() > game.aims.len();
    let mut whole = (has_win || game.aims.is_empty()).then(|| prove_one(game, start, arguments, time));
    for (aim, number) in game.aims.iter().zip(1..) {
        if whole.as_ref().is_some_and(|finding| finding.verdict != Verdict::Proved) {
            break;
        }
        let mut world = world.clone();
        world.overwrite(Default::default(), aim.slot, Value::from(number));
        let start = if let Start::New(_) = start { Start::New(world) } else { Start::Saved(world) };
        let mut found = prove_one(game, &start, arguments, time.saturating_sub(started.elapsed()));
        let (is_proved, earlier) = (found.verdict == Verdict::Proved, whole.take());
        let note = format!(
            "the goal `{}` {}",
            aim.id,
            if is_proved { "always stays in reach" } else { "is the win that the verdict is about" }
        );
        if let Some(earlier) = earlier {
            let reached =
                earlier.endings.iter().zip(&mut found.endings).filter(|(before, _)| **before == Reach::Reachable);
            reached.for_each(|(before, now)| *now = *before);
            found = if is_proved {
                Finding { endings: found.endings, ..earlier }
            } else {
                Finding { notes: earlier.notes, ..found }
            };
        }
        found.notes.push(note);
        whole = Some(found);
    }
    whole.expect("a game with no win has a goal")
}

fn prove_one(game: &Game, start: &Start, arguments: &Check, time: Duration) -> Finding {
    // It draws only on a terminal.
    let spinner = ProgressBar::new_spinner();
    if let Ok(style) = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}") {
        spinner.set_style(style);
    }
    spinner.enable_steady_tick(Duration::from_millis(200));
    let shown = spinner.clone();
    let budget = Budget {
        time,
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
            if !lists.contains(&goal.list) && goal.list != talewright_core::Goal::HAZARDS {
                lists.push(goal.list);
            }
        }
        lists
    }
}
