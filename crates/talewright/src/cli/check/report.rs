//! `check`'s report for people.

use talewright_core::Ending;
use talewright_prove::{Reach, Verdict, Witness};

use super::{Checked, paths};
use crate::cli::output::{BAD, BOLD, GOOD, NOTABLE, QUIET, counted, harmless, say, wrapped};

const UNBROKEN: &str = "\u{a0}";

pub fn print(checked: &Checked) {
    let Checked { game, finding, diagnostics, cause, is_from_save } = checked;
    diagnostics.iter().for_each(|diagnostic| _ = say(format_args!("{}\n", diagnostic.render(true))));

    if let Some(witness) = finding.walkthrough.as_ref() {
        section(&format!("A win in {}", counted(witness.steps.len(), "turn")), &path(checked, witness, 24));
    }
    let is_goal = |ending: &&Ending| game.aims.iter().any(|aim| std::ptr::eq(&game.endings[aim.ending], *ending));
    let endings = game
        .endings
        .iter()
        .zip(&finding.endings)
        .filter(|(ending, reach)| **reach == Reach::Reachable && !is_goal(ending));
    let endings: Vec<String> =
        endings.map(|(ending, _)| format!("{} ({})", ending.id, if ending.win { "win" } else { "lose" })).collect();
    section("Endings that can be reached", &endings.join(", "));
    for list in checked.lists() {
        if *is_from_save {
            section(&format!("Out of reach from here: {list}"), &checked.goals(list, Reach::Unreachable).join(", "));
        }
        section(&format!("Undecided: {list}"), &checked.goals(list, Reach::Undecided).join(", "));
    }
    section("Also found", &finding.notes.join("\n"));
    section("Assumed", &finding.assumptions.join("\n"));

    if let Some(witness) = finding.dead_end.as_ref().filter(|_| finding.verdict == Verdict::DeadEnd) {
        section(&format!("Stuck after {}", counted(witness.steps.len(), "turn")), &path(checked, witness, 120));
    }
    cause.iter().for_each(|cause| _ = say(format_args!("{}\n", cause.render_named("dead end", true))));

    let (style, meaning) = match finding.verdict {
        Verdict::Proved if finding.refuted_dooms.len() < game.doomed.len() => {
            (GOOD, "a win stays in reach, except where the game says <doomed>")
        }
        Verdict::Proved if !game.aims.is_empty() => {
            (GOOD, "whatever a player does, every goal and any win stay in reach")
        }
        Verdict::Proved => (GOOD, "whatever a player does, a win stays in reach"),
        Verdict::DeadEnd => (BAD, "the game can be won, and a player can also get stuck"),
        Verdict::Unwinnable => (BAD, "no win can be reached"),
        Verdict::Unknown => (NOTABLE, "there is no verdict"),
    };
    say(format_args!("{style}{}{style:#}: {meaning}", finding.verdict.name()));
    say(format_args!("{QUIET}{}{QUIET:#}", wrapped(&finding.account, "  ")));
}

fn section(title: &str, text: &str) {
    if !text.is_empty() {
        say(format_args!("{BOLD}{}{BOLD:#}\n{}\n", harmless(title), wrapped(text, "  ").replace(UNBROKEN, " ")));
    }
}

/// The commands in a row, each with the luck that it needs. Of a long path it gives the last `most`.
fn path(checked: &Checked, witness: &Witness, most: usize) -> String {
    let with_luck = |command: String, rolls| {
        let luck = paths::forced(rolls).join(", ").replace("@force ", "");
        if luck.is_empty() { command } else { format!("{command} [by chance: {luck}]") }
    };
    let opening = Some(with_luck("(start)".to_owned(), &witness.opening));
    let opening = opening.filter(|opening| opening.ends_with(']') || witness.steps.is_empty());
    let steps = paths::commands(&checked.game, witness).into_iter().zip(&witness.steps);
    let mut shown: Vec<String> =
        opening.into_iter().chain(steps.map(|(command, step)| with_luck(command, &step.rolls))).collect();
    if shown.len() > most {
        let skipped = format!("({} earlier turns, which `--record DIR` writes out)", witness.steps.len() - most);
        shown.splice(..shown.len() - most, [skipped]);
    }
    // A line breaks between commands, never within one.
    shown.iter().map(|command| command.replace(' ', UNBROKEN)).collect::<Vec<_>>().join(", ")
}
