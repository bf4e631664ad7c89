//! The panel that shows a conversation.

use std::sync::Arc;

use serde::Serialize;
use talewright_content::markup::Run;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Answer {
    pub label: String,
    /// `None` if it is shown but cannot be chosen.
    pub command: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Speech {
    /// The whole line, as the turn has also told it. It is empty in a pause.
    pub line: String,
    pub speaker: Option<String>,
    pub portrait: Option<Arc<str>>,
    /// The line, less its speaker.
    pub runs: Vec<Run>,
    pub answers: Vec<Answer>,
    /// Ticks until the conversation goes on by itself, in a face that has a clock.
    pub pause: Option<u32>,
    /// The commands that go on, when there is nothing to choose: to the next line; to the next line or pause; and to
    /// the next choice or the end.
    pub onward: Option<[&'static str; 3]>,
}
