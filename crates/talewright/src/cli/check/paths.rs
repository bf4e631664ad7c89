//! The paths that a check finds, as commands and as playthroughs.

use std::path::Path;

use crate::{Game, Setup};
use talewright_core::{Roll, spell};
use talewright_host::Recording;
use talewright_prove::{Finding, Rolled, Verdict, Witness};

use crate::cli::disk;

pub fn commands(game: &Game, witness: &Witness) -> Vec<String> {
    witness.steps.iter().map(|step| spell(game, &step.command)).collect()
}

/// The directives for one turn under `@chance off`. Rolls of one name are forced in order, so all of them or none.
pub fn forced(rolls: &[Rolled]) -> Vec<String> {
    let matters = |roll: &&Rolled| rolls.iter().any(|other| other.name == roll.name && other.face != 0);
    let directive = |Rolled { name, outcome, .. }: &Rolled| match outcome.as_str() {
        Roll::HIT => format!("@force {name}"),
        Roll::MISS => format!("@force not {name}"),
        _ => format!("@force {name} = {outcome}"),
    };
    rolls.iter().filter(matters).map(directive).collect()
}

fn playthrough(game: &Game, setup: &Setup, witness: &Witness, ending: &str) -> String {
    let mut lines = vec![format!("{}@chance off", Recording::new(setup).text())];
    lines.extend(forced(&witness.opening));
    lines.push("@start".to_owned());
    for step in &witness.steps {
        lines.extend(forced(&step.rolls));
        lines.push(spell(game, &step.command));
    }
    format!("{}\n@ending {ending}\n", lines.join("\n"))
}

pub fn record(game: &Game, setup: &Setup, finding: &Finding, folder: &Path) -> Result<(), String> {
    let dead_end = finding.dead_end.as_ref().filter(|_| finding.verdict == Verdict::DeadEnd);
    for (name, witness, ending) in
        [("walkthrough.play", finding.walkthrough.as_ref(), "win"), ("dead-end.play", dead_end, "none")]
    {
        if let Some(witness) = witness {
            disk::write_atomically(&folder.join(name), playthrough(game, setup, witness, ending))?;
        }
    }
    Ok(())
}
