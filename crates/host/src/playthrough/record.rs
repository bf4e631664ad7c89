//! Writes a playthrough from a game as it is played.

use std::fmt::Write;

use super::{opening_words, state_of};
use crate::{Session, Setup};

/// A playthrough that is complete after every turn.
#[derive(Clone, Debug)]
pub struct Recording {
    text: String,
    /// The length of the text before each turn.
    marks: Vec<usize>,
}

impl Recording {
    pub fn new(setup: &Setup) -> Self {
        let options = setup.options.iter().map(|(id, value)| format!("@option {id} {value}\n"));
        Self { text: format!("@seed {}\n{}", setup.seed, options.collect::<String>()), marks: Vec::new() }
    }

    /// Carries on from an earlier recording.
    pub fn continuing(text: &str) -> Self {
        let is_off = text.lines().any(|line| line.trim_start().to_lowercase().starts_with("@chance"));
        Self { text: format!("{}\n{}", text.trim_end(), if is_off { "@chance on\n" } else { "" }), marks: Vec::new() }
    }

    /// Adds the turn that `session` has just played, with what a story event said in it.
    pub fn add(&mut self, command: &str, session: &Session) {
        let telling = session.telling();
        self.marks.push(self.text.len());
        _ = writeln!(self.text, "{command}");
        if let Some(words) =
            telling.paragraphs.last().filter(|_| !telling.events.is_empty() && !session.game().is_translated())
        {
            _ = writeln!(self.text, "@says {}", opening_words(words));
        }
        if let Some(ending) = session.now().ending() {
            _ = writeln!(self.text, "@ending {}", state_of(Some(ending)));
        }
    }

    pub fn undo(&mut self, turns: usize) {
        let undone = self.marks.split_off(self.marks.len().saturating_sub(turns));
        self.text.truncate(undone.first().copied().unwrap_or(self.text.len()));
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
