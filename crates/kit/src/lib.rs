//! The logic that systems share.

mod story;

pub use story::{Cue, Lasting, Lowering, Nouns, Plot, Story, Storytelling, Trigger};
