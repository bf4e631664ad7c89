//! Playthroughs: commands with directives between them.

mod forcing;
mod read;
mod record;
mod run;

use talewright_content::{Sources, Span};
use talewright_core::rules::Expr;

pub use record::Recording;
pub use run::Run;

use crate::Setup;

/// A `.play` file, checked against one game.
pub struct Playthrough {
    /// The game's sources, and this file.
    sources: Sources,
    setup: Setup,
    steps: Vec<(Step, Span)>,
}

enum Step {
    Command(String),
    Start,
    /// Takes the advice of the activity that is under way, for as long as it has any.
    Autoplay,
    Force {
        roll: String,
        outcome: String,
    },
    Chance(bool),
    Refused,
    Expect(Expr),
    Says(String),
    Ending {
        state: &'static str,
        id: Option<String>,
    },
}

/// How a directive spells the way that a game stands.
fn state_of(ending: Option<&talewright_core::Ending>) -> &'static str {
    ending.map_or("none", |ending| if ending.win { "win" } else { "lose" })
}

/// The start of a text, short enough for one line of a playthrough.
fn opening_words(text: &str) -> &str {
    const LONGEST: usize = 70;
    let start = &text[..text.floor_char_boundary(LONGEST)];
    if start.len() == text.len() { text } else { start.rsplit_once(' ').map_or(start, |(words, _)| words) }
}
