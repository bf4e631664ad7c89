//! `test`: runs a game's playthroughs, and its balance targets.

use talewright_host::Playthrough;

use crate::Diagnostic;
use crate::cli::{
    Exit, Failure,
    arguments::Test,
    disk, open,
    output::{self, BAD, GOOD, NOTABLE, counted, harmless},
    sim,
};

pub fn run(arguments: &Test) -> Result<Exit, Failure> {
    if arguments.update && open::bundled_files(&arguments.game).is_some() {
        return Err("a bundled game cannot be updated; give a folder".to_owned().into());
    }
    let files = open::files(&arguments.game)?;
    let game = open::compile(&files)?;
    let is_test = |path: &str| path.split_once('/').is_some_and(|(folder, _)| folder.eq_ignore_ascii_case("tests"));
    let (mut exit, mut passed, mut failed) = (Exit::Success, 0, 0);
    for (path, bytes) in files.with_extension("play").filter(|(path, _)| is_test(path)) {
        let shown = harmless(path);
        let (fault, diagnostics) = match Playthrough::read(&game, path, bytes)
            .and_then(|found| found.run(&game).map_err(|cause| vec![*cause]))
        {
            Err(mistakes) => (Exit::Unusable, mistakes),
            Ok(run) => match run.updated.filter(|_| arguments.update) {
                Some(text) => {
                    disk::write_atomically(&arguments.game.join(path), talewright_content::encode_like(bytes, &text))?;
                    output::say(format_args!("{NOTABLE}updated{NOTABLE:#} {shown}"));
                    (Exit::Success, Vec::new())
                }
                None if run.failures.is_empty() => {
                    if talewright_content::decode(bytes).trim().is_empty() {
                        let help = "write its commands, or record them with `play --record`";
                        output::diagnose(&[Diagnostic::of_file(path, "this playthrough is empty", help).as_warning()]);
                    }
                    output::say(format_args!(
                        "{GOOD}ok{GOOD:#}      {shown} ({}, state {})",
                        counted(run.turns, "turn"),
                        run.session.hash()
                    ));
                    (Exit::Success, Vec::new())
                }
                None => (Exit::Faults, run.failures),
            },
        };
        if fault == Exit::Success {
            passed += 1;
        } else {
            failed += 1;
            output::say(format_args!("{BAD}FAILED{BAD:#}  {shown}"));
            output::diagnose(&diagnostics);
        }
        exit = exit.max(fault);
    }
    for (id, runs, diagnostics) in sim::test_targets(&game) {
        let shown = format!("balance {}", harmless(id));
        if diagnostics.is_empty() {
            passed += 1;
            output::say(format_args!("{GOOD}ok{GOOD:#}      {shown} ({})", counted(runs as usize, "run")));
        } else {
            (failed, exit) = (failed + 1, exit.max(Exit::Faults));
            output::say(format_args!("{BAD}FAILED{BAD:#}  {shown}"));
            output::diagnose(&diagnostics);
        }
    }
    if passed + failed == 0 {
        output::say(
            "No playthroughs in tests/. Record one with `talewright play GAME --record GAME/tests/first.play`.",
        );
    } else {
        output::say(format_args!("{passed} passed, {failed} failed"));
    }
    Ok(exit)
}
