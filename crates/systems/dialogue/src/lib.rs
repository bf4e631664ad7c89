//! The `dialogue` system: Yarn Spinner 3, compiled to the one rule language.
//!
//! A conversation runs from one stop to the next, and a slot says which stop it is at. `docs/dialogue.md` states its rules.

mod commands;
mod compile;
mod declare;
mod groups;
mod infer;
mod keys;
mod lower;
mod nodes;
mod order;
mod play;
mod script;
mod variables;
mod visits;

pub use groups::Saliency;
use talewright_core::{Builder, Compile, Shape, System};
use talewright_world::Characters;

/// Conversations.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dialogue {
    /// For trying a script: commands are shown and not run, and only `begin NODE` starts a conversation.
    pub is_rehearsal: bool,
    /// Overrides the game's own.
    pub saliency: Option<Saliency>,
}

impl System for Dialogue {
    fn name(&self) -> &'static str {
        "dialogue"
    }

    fn files(&self) -> &'static [&'static str] {
        &[".yarn"]
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![Characters::SHAPE]
    }

    fn settings(&self) -> Vec<&'static str> {
        vec!["saliency"]
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let declared = declare::declare(builder, *self);
        Box::new(move |builder| Box::new(nodes::compile(builder, &declared)))
    }
}
