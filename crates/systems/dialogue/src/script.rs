//! A game's conversations, compiled.

use std::sync::{Arc, OnceLock};

use talewright_content::Span;
use talewright_core::{
    Map, Phrase, SlotId,
    rules::{Block, Expr, RoutineId, Stmt},
};
use talewright_world::Characters;

use crate::order::Order;

/// The activity of being in a conversation.
pub(crate) const TALKING: &str = "talking";

/// What `at` holds within a turn, between two stops.
pub(crate) const RUNNING: u32 = 1;
/// What it holds when one conversation has ended and another is waiting.
pub(crate) const PENDING: u32 = 2;
pub(crate) const FIRST_STOP: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Slots {
    /// 0 outside a conversation, and else the stop that it is at.
    pub at: SlotId,
    /// One more than the position of the title that the stop is under, for a save whose stop is gone.
    pub title: SlotId,
    /// One more than the position of the title that starts when this conversation ends.
    pub queued: SlotId,
    /// The ticks of a pause that have passed.
    pub waited: SlotId,
}

#[derive(Clone)]
pub(crate) struct Utterance {
    pub phrase: Phrase,
    /// Overrides the speaker's own.
    pub portrait: Option<Arc<str>>,
}

pub(crate) struct Choice {
    pub phrase: Phrase,
    pub is_open: Expr,
    pub then: RoutineId,
    pub span: Span,
}

pub(crate) enum Kind {
    Line(Utterance),
    /// In ticks.
    Pause(Expr),
    /// The line that comes just before options is shown with them.
    Menu(Option<Utterance>, Vec<Choice>),
    /// Waits for the activity that these effects may begin.
    Held(Block),
}

pub(crate) struct Stop {
    pub kind: Kind,
    /// What follows it. For a menu, that is when no option is open.
    pub then: RoutineId,
    pub span: Span,
}

impl Stop {
    /// Whether there is nothing to do at it but go on.
    pub fn is_passing(&self) -> bool {
        matches!(self.kind, Kind::Line(_) | Kind::Pause(_))
    }
}

pub(crate) struct Script {
    pub slots: Slots,
    pub stops: Vec<Stop>,
    /// By title: where its node, or its group of nodes, begins.
    pub titles: Map<String, RoutineId>,
    /// The titles that `<talk>` names, which are those that can be queued.
    pub queueable: Arc<OnceLock<Vec<u32>>>,
    /// Forgets the detours that are under way.
    pub unwind: RoutineId,
    pub characters: Arc<Characters>,
    pub restarted: Phrase,
    pub is_rehearsal: bool,
    pub order: OnceLock<Order>,
}

impl Slots {
    /// Runs a conversation from a routine as far as its next stop.
    pub fn run(&self, from: RoutineId) -> Block {
        vec![Stmt::set(self.at, RUNNING), Stmt::Call(from)]
    }
}

impl Script {
    /// The stop that `at` holds this value for.
    pub fn stop(&self, at: u32) -> Option<&Stop> {
        self.stops.get(at.checked_sub(FIRST_STOP)? as usize)
    }

    pub fn numbered_stops(&self) -> impl Iterator<Item = (u32, &Stop)> {
        (FIRST_STOP..).zip(&self.stops)
    }

    /// Starts the conversation that has been waiting.
    pub fn dequeue(&self, title: u32) -> Block {
        [vec![Stmt::set(self.slots.queued, 0)], self.slots.run(self.titles[title as usize])].concat()
    }
}
