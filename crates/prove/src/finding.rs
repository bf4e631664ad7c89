//! What a check finds.

use talewright_content::{Problem, Span};
use talewright_core::Game;

use crate::Witness;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Proved,
    DeadEnd,
    Unwinnable,
    Unknown,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Proved => "proved",
            Self::DeadEnd => "dead-end",
            Self::Unwinnable => "unwinnable",
            Self::Unknown => "unknown",
        }
    }
}

/// Whether some way of playing gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Reachable,
    Unreachable,
    Undecided,
}

/// The step of no return on the way to a dead end.
#[derive(Clone, Debug)]
pub struct Cause {
    /// From 1. The opening turn is 0.
    pub turn: usize,
    /// Whether a win was shown to be in reach just before it. If not, the real mistake may come earlier.
    pub is_sharp: bool,
    pub span: Span,
    /// What became impossible.
    pub consequence: String,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    pub walkthrough: Option<Witness>,
    pub dead_end: Option<Witness>,
    pub cause: Option<Cause>,
    /// For each of the game's goals.
    pub goals: Vec<Reach>,
    /// For each of the game's endings.
    pub endings: Vec<Reach>,
    /// Each `<doomed>` that holds in a state which can still win, by its position, with a path to such a state.
    pub refuted_dooms: Vec<(usize, Witness)>,
    pub assumptions: Vec<String>,
    /// What a system has found out by itself.
    pub notes: Vec<String>,
    /// Mistakes in the rules that undo a turn, and other warnings.
    pub problems: Vec<Problem>,
    /// How the verdict was reached or, if it is unknown, what blew up and how far the search got.
    pub account: String,
}

impl Finding {
    pub(crate) fn unknown(game: &Game) -> Self {
        Self {
            verdict: Verdict::Unknown,
            walkthrough: None,
            dead_end: None,
            cause: None,
            goals: vec![Reach::Undecided; game.goals.len()],
            endings: vec![Reach::Undecided; game.endings.len()],
            refuted_dooms: Vec::new(),
            assumptions: Vec::new(),
            notes: Vec::new(),
            problems: Vec::new(),
            account: String::new(),
        }
    }
}
