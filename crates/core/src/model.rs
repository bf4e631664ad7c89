//! A game as the prover sees it: guarded actions over slots.

use std::sync::Arc;

use talewright_content::Span;

use crate::{
    Command, Deed, Game,
    rules::{Block, Expr, Stmt},
};

/// One command, at the places where it does this.
#[derive(Clone, Debug)]
pub struct Action {
    pub command: Command,
    /// Values of the game's `place`, sorted.
    pub places: Arc<[u32]>,
    pub guard: Expr,
    pub body: Block,
    /// Runs after `body`. Many actions share one, so that it is compiled once.
    pub tail: Arc<Block>,
    /// Where the author wrote the thing that it acts on.
    pub span: Span,
}

/// Outside an activity and before an ending, the actions reach exactly the states that `step` does. A command is
/// left out wherever another has the same outcomes.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub actions: Vec<Action>,
    /// What was summarised. A report prints these with its verdict.
    pub assumptions: Vec<String>,
    /// What could not be lowered. Any of these makes the verdict unknown.
    pub unsupported: Vec<String>,
    system: u8,
    size: usize,
    countdown: Block,
    tail: Arc<Block>,
}

impl Model {
    /// Events that can shadow each other are listed in every action, so a model can outgrow its game by far.
    const LARGEST: usize = 5_000_000;

    pub fn of(game: &Game) -> Self {
        let countdown = [&game.character_countdown[..], &game.shared_countdown].concat();
        let mut model = Self { countdown, ..Self::default() };
        for (rules, system) in game.systems.iter().zip(0..) {
            model.system = system;
            model.end_turns_with(&[]);
            rules.lower(&mut model);
        }
        if model.is_full() {
            model.unsupported.push("the game has too many combinations of command, place and event".to_owned());
        }

        model
    }

    /// Sets what follows the body of each action that this system adds from now on.
    pub fn end_turns_with(&mut self, tail: &[Stmt]) {
        self.tail = Arc::new([tail, &self.countdown].concat());
    }

    pub fn add(&mut self, deed: Deed, places: Arc<[u32]>, guard: Expr, body: Block, span: Span) {
        let arms = body.iter().map(|part| if let Stmt::First(arms) = part { arms.len() } else { 1 });
        self.size += 10 + arms.sum::<usize>();
        self.actions.push(Action {
            command: Command { system: self.system, deed },
            places,
            guard,
            body,
            tail: self.tail.clone(),
            span,
        });
    }

    /// Whether a system should stop adding actions.
    pub fn is_full(&self) -> bool {
        self.size > Self::LARGEST
    }
}
