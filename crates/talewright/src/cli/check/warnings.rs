//! A finding, as diagnostics that point into the source.

use crate::Game;
use talewright_content::Problem;
use talewright_core::Goal;
use talewright_prove::{Finding, Reach};

use super::paths;

pub fn of(game: &Game, finding: &Finding, is_from_save: bool) -> Vec<Problem> {
    let mut problems = finding.problems.clone();
    for (doom, witness) in &finding.refuted_dooms {
        let path = Some(paths::commands(game, witness).join(", ")).filter(|path| !path.is_empty());
        let when = path.map_or("at the start".to_owned(), |path| format!("after {path}"));
        let problem = Problem::error(game.doomed[*doom].1, "this `<doomed>` holds in a state that can still win");
        problems.push(problem.help(format!("narrow its condition, which accepts nothing until then. It holds {when}")));
    }
    let met = game
        .goals
        .iter()
        .zip(&finding.goals)
        .filter(|(goal, reach)| goal.list == Goal::HAZARDS && **reach == Reach::Reachable);
    problems.extend(met.map(|(hazard, _)| Problem::warning(hazard.span, &hazard.id).help(hazard.if_unmet)));
    // Part of the way through a game, much is rightly out of reach.
    let goals = game.goals.iter().zip(&finding.goals).filter(|_| !is_from_save);
    for (goal, _) in goals.filter(|(goal, reach)| **reach == Reach::Unreachable && !goal.is_optional) {
        if !problems.iter().any(|problem| problem.span == goal.span) {
            problems.push(Problem::warning(goal.span, format!("`{}` {}", goal.id, goal.if_unmet)));
        }
    }
    let is_won_at_once = !is_from_save && finding.walkthrough.as_ref().is_some_and(|path| path.steps.is_empty());
    let mut wins =
        game.endings.iter().zip(&finding.endings).filter(|(ending, reach)| ending.win && **reach == Reach::Reachable);
    if let Some((ending, _)) = wins.next().filter(|_| is_won_at_once) {
        let help = "say when it happens, with `at`, `if`, `item` or `action`; or write `on=\"call\"`, and `<call>` it";
        problems.push(
            Problem::warning(ending.span, format!("`{}` can win the game before the first turn", ending.id)).help(help),
        );
    }
    // Errors come last, next to the verdict.
    problems.sort_by_key(|problem| problem.severity == crate::Severity::Error);
    problems
}

pub fn cause(game: &Game, finding: &Finding) -> Option<Problem> {
    let (cause, witness) = finding.cause.as_ref().zip(finding.dead_end.as_ref())?;
    let when = if cause.is_sharp { "after" } else { "by the time of" };
    let message = match cause.turn.checked_sub(1).and_then(|step| witness.steps.get(step)) {
        Some(step) => format!(
            "{when} `{}` (turn {}), {}",
            talewright_core::spell(game, &step.command),
            cause.turn,
            cause.consequence
        ),
        None => format!("by the chance of the opening turn, {}", cause.consequence),
    };
    let help = "give the player a way back, or refuse this step until it is safe. If it is meant, say so with `<doomed if=\"…\"/>`";
    let unexcused = if game.doomed.is_empty() { "" } else { ". No `<doomed>` holds at the end of this path" };
    Some(Problem::error(cause.span, message).help(format!("{help}{unexcused}")))
}
