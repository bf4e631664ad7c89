//! A game as the prover sees it: guarded actions over slots.

mod pursuits;
mod weigh;

use std::{collections::BTreeSet, sync::Arc};

use talewright_content::Span;

use crate::{
    Command, Deed, Game, Pursuit, Reader, SlotId,
    rules::{Block, Expr, Stmt},
};

/// One command, at the places where it does this.
#[derive(Clone, Debug)]
pub struct Action {
    pub command: Command,
    /// Whether it stands for several real commands, which [`Game::expand`] gives.
    pub is_summary: bool,
    /// The slot of the activity that it belongs to, and what that holds.
    pub within: Option<(SlotId, u32)>,
    /// Values of the game's `place`, sorted.
    pub places: Arc<[u32]>,
    pub guard: Expr,
    pub body: Block,
    /// Runs after `body`. Many actions share one, so that it is compiled once.
    pub tail: Arc<Block>,
    /// Where the author wrote the thing that it acts on.
    pub span: Span,
}

impl Action {
    /// Whether it is a summary that leaves out something which rules could test.
    pub fn is_rough(&self) -> bool {
        self.is_summary && self.command.deed.verb < Deed::ERRAND
    }
}

/// What a system's summaries leave out.
#[derive(Clone, Debug, Default)]
pub struct Blur {
    /// How a report names it, such as "the maze `caves`".
    pub name: String,
    /// Slots that real play changes and the summaries do not. No other rule may depend on one.
    pub slots: BTreeSet<SlotId>,
    /// Slots that real play can leave at other values than the summaries do. If another rule depends on one, the
    /// model can show that something is possible but not that it is impossible.
    pub rough: BTreeSet<SlotId>,
    /// Endings that real play can reach and the summaries do not.
    pub endings: Vec<String>,
    /// What a summary did, for a report that blames it.
    pub accounts: Vec<(Command, String)>,
    /// Summaries that are no part of the proof. Each is played once at its place, to see what it reaches.
    pub tours: Vec<(u32, Command)>,
    /// Actions that no player has, and that between them do at least all that the system's own verbs can do to the
    /// `rough` slots. A player who is stuck even with these is stuck for certain.
    pub liberties: Vec<Action>,
    /// The liberties that are added once an author's rules change those slots within the summary, or grant a reprieve.
    pub licences: Vec<Action>,
}

/// Before an ending, the actions reach exactly the states that `step` and [`Game::follow_on`] do, but for what is blurred
/// and for activities that are not kept in slots. A command is left out wherever another has the same outcomes.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub actions: Vec<Action>,
    /// What was summarised. A report prints these with its verdict.
    pub assumptions: Vec<String>,
    /// Slots that, like the place and each pursuit's, say only where the player has got to.
    pub whereabouts: BTreeSet<SlotId>,
    /// How a report puts a slot's value: as a place if the slot is among the whereabouts, and otherwise as a clause.
    pub glosses: std::collections::BTreeMap<(SlotId, u32), String>,
    /// What a system has found out by itself, for a report to print.
    pub notes: Vec<String>,
    /// What could not be lowered. Any of these makes the verdict unknown.
    pub unsupported: Vec<String>,
    /// Why a player may be able to do more than the actions say. With any of these, only a proof or a win stands.
    pub doubts: Vec<String>,
    pub blurs: Vec<Blur>,
    /// How many of the doubts are covered by a blur's liberties.
    covered: usize,
    system: u8,
    size: usize,
    pursuits: Vec<Pursuit>,
    countdown: Block,
    tail: Arc<Block>,
    nothing: Arc<Block>,
}

impl Model {
    /// Events that can shadow each other are listed in every action, so a model can outgrow its game by far.
    const LARGEST: usize = 5_000_000;

    /// `origin` is the state before the opening turn, and `starts` are those that play can start from.
    pub fn of(origin: &Reader<'_>, starts: &[Reader<'_>]) -> Self {
        let game = origin.game;
        let countdown = [&game.character_countdown[..], &game.shared_countdown].concat();
        let mut model = Self { countdown, pursuits: game.pursuits.clone(), ..Self::default() };
        for (rules, system) in game.systems.iter().zip(0..) {
            model.system = system;
            model.end_turns_with(&[]);
            rules.lower(origin, &mut model);
        }
        (0..model.blurs.len()).for_each(|blur| model.blur_reprieves(game, blur));
        for (rules, system) in game.systems.iter().zip(0..) {
            model.system = system;
            rules.conclude(game, starts, &mut model);
        }
        model.locate_pursuits(game, starts);
        if model.is_full() {
            model.unsupported.push("the game has too many combinations of command, place and event".to_owned());
        }
        (0..model.blurs.len()).for_each(|blur| model.weigh(game, blur));
        model
    }

    /// Sets what follows the body of each action that this system adds from now on.
    pub fn end_turns_with(&mut self, tail: &[Stmt]) {
        self.tail = Arc::new([tail, &self.countdown].concat());
    }

    /// The command for a deed of the system that is being lowered.
    pub fn command(&self, deed: Deed) -> Command {
        Command { system: self.system, deed }
    }

    pub fn add(&mut self, deed: Deed, places: Arc<[u32]>, guard: Expr, body: Block, span: Span) {
        let guard = self.undistracted(guard, &self.pursuits);
        let arms = body.iter().map(|part| if let Stmt::First(arms) = part { arms.len() } else { 1 });
        self.size += 10 + arms.sum::<usize>();
        let (is_summary, command) = (deed.verb >= Deed::SUMMARY, self.command(deed));
        self.actions.push(Action {
            command,
            is_summary,
            within: None,
            places,
            guard,
            body,
            tail: self.tail.clone(),
            span,
        });
    }

    /// As [`Self::add`], for a command that [is no turn](crate::Turn::count_as_turn) and has nothing after its body.
    pub fn add_timeless(&mut self, deed: Deed, places: Arc<[u32]>, guard: Expr, body: Block, span: Span) {
        let tail = std::mem::replace(&mut self.tail, self.nothing.clone());
        self.add(deed, places, guard, body, span);
        self.tail = tail;
    }

    pub fn has_timed_variables(&self) -> bool {
        !self.countdown.is_empty()
    }

    /// Whether a system should stop adding actions.
    pub fn is_full(&self) -> bool {
        self.size > Self::LARGEST
    }
}

impl Game {
    /// The command that the actor has no choice but to give now, if there is one.
    pub fn follow_on(&self, now: &Reader<'_>) -> Option<Command> {
        let mut systems = self.systems.iter().zip(0..).filter(|_| !self.pursuits.is_empty() && now.ending().is_none());
        systems.find_map(|(rules, system)| Some(Command { system, deed: rules.follow_on(now)? }))
    }

    /// The real commands that a summary stands for now, each with the faces that its first rolls must show.
    pub fn expand(&self, now: &Reader<'_>, summary: &Command) -> Option<Vec<(Command, Vec<u32>)>> {
        let rules = &self.systems[summary.system as usize];
        if let Some(commands) = rules.rehearse(now, &summary.deed) {
            return Some(commands.into_iter().map(|command| (command, Vec::new())).collect());
        }
        let deeds = rules.expand(now, &summary.deed)?;
        Some(deeds.into_iter().map(|(deed, faces)| (Command { system: summary.system, deed }, faces)).collect())
    }
}
