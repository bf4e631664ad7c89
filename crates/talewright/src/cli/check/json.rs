//! `check --json`.

use crate::Diagnostic;
use serde_json::{Map, Value, json};
use talewright_prove::{Reach, Witness};

use super::{Checked, paths};
use crate::cli::Failure;

pub fn verdict(checked: &Checked) -> Value {
    let Checked { game, finding, diagnostics, cause, .. } = checked;
    let commands = |witness: &Option<Witness>| witness.as_ref().map(|witness| paths::commands(game, witness));
    let lists = |reach: Reach| -> Map<String, Value> {
        checked.lists().into_iter().map(|list| (list.to_owned(), checked.goals(list, reach).into())).collect()
    };
    let endings = game.endings.iter().zip(&finding.endings).map(|(ending, reach)| {
        let reachable = (*reach != Reach::Undecided).then_some(*reach == Reach::Reachable);
        json!({"id": ending.id, "ending": if ending.win { "win" } else { "lose" }, "reachable": reachable})
    });
    json!({
        "verdict": finding.verdict.name(),
        "walkthrough": commands(&finding.walkthrough),
        "dead_end": commands(&finding.dead_end),
        "chance": {"walkthrough": chance(&finding.walkthrough), "dead_end": chance(&finding.dead_end)},
        "unreachable": lists(Reach::Unreachable),
        "undecided": lists(Reach::Undecided),
        "endings": endings.collect::<Vec<_>>(),
        "assumptions": finding.assumptions,
        "notes": finding.notes,
        "account": finding.account,
        "no_return": finding.cause.as_ref().map(|cause| cause.turn),
        "diagnostics": diagnostics.iter().chain(cause).collect::<Vec<_>>(),
    })
}

/// Every roll of the path, in order. Turn 0 is the opening, and turn 1 the first command.
fn chance(witness: &Option<Witness>) -> Vec<Value> {
    let turns =
        witness.iter().flat_map(|path| [&path.opening].into_iter().chain(path.steps.iter().map(|step| &step.rolls)));
    let rolls = turns.enumerate().flat_map(|(turn, rolls)| rolls.iter().map(move |roll| (turn, roll)));
    rolls.map(|(turn, roll)| json!({"turn": turn, "event": roll.name, "outcome": roll.outcome})).collect()
}

pub fn failure(failure: &Failure) -> Value {
    let diagnostics = match failure {
        Failure::Diagnostics(diagnostics) => diagnostics.clone(),
        Failure::Message(message) => {
            let mut diagnostic = Diagnostic::of_file("", message, "");
            diagnostic.help = None;
            vec![diagnostic]
        }
    };
    let none = json!({"scenes": [], "items": [], "events": []});
    json!({
        "verdict": null,
        "walkthrough": null,
        "dead_end": null,
        "unreachable": none,
        "assumptions": [],
        "diagnostics": diagnostics,
    })
}
