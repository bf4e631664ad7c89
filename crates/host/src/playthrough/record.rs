//! Writes a playthrough from a game as it is played.

use std::fmt::Write;

use super::{opening_words, state_of};
use crate::{Session, Setup};

/// A playthrough that is complete after every turn.
#[derive(Clone, Debug)]
pub struct Recording {
    text: String,
}

impl Recording {
    pub fn new(setup: &Setup) -> Self {
        let options = setup.options.iter().map(|(id, value)| format!("@option {id} {value}\n"));
        Self { text: format!("@seed {}\n{}", setup.seed, options.collect::<String>()) }
    }

    /// Carries on from an earlier recording.
    pub fn continuing(text: &str) -> Self {
        Self { text: format!("{}\n", text.trim_end()) }
    }

    /// Adds the turn that `session` has just played, with what a story event said in it.
    pub fn add(&mut self, command: &str, session: &Session) {
        let telling = session.telling();
        _ = writeln!(self.text, "{command}");
        if let Some(words) = telling.paragraphs.last().filter(|_| !telling.events.is_empty()) {
            _ = writeln!(self.text, "@says {}", opening_words(words));
        }
        if let Some(ending) = session.now().ending() {
            _ = writeln!(self.text, "@ending {}", state_of(Some(ending)));
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
