//! A game as the prover sees it: guarded actions over slots.

use std::{collections::BTreeSet, sync::Arc};

use talewright_content::Span;

use crate::{
    Command, Deed, Game, Reader, SlotId,
    rules::{Block, Expr, Flow, Stmt},
};

/// One command, at the places where it does this.
#[derive(Clone, Debug)]
pub struct Action {
    pub command: Command,
    /// Whether it stands for several real commands, which [`Game::expand`] gives.
    pub is_summary: bool,
    /// Values of the game's `place`, sorted.
    pub places: Arc<[u32]>,
    pub guard: Expr,
    pub body: Block,
    /// Runs after `body`. Many actions share one, so that it is compiled once.
    pub tail: Arc<Block>,
    /// Where the author wrote the thing that it acts on.
    pub span: Span,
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
}

/// Outside an activity and before an ending, the actions reach exactly the states that `step` does, but for what is
/// blurred. A command is left out wherever another has the same outcomes.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub actions: Vec<Action>,
    /// What was summarised. A report prints these with its verdict.
    pub assumptions: Vec<String>,
    /// What a system has found out by itself, for a report to print.
    pub notes: Vec<String>,
    /// What could not be lowered. Any of these makes the verdict unknown.
    pub unsupported: Vec<String>,
    /// Why a player may be able to do more than the actions say. With any of these, only a proof or a win stands.
    pub doubts: Vec<String>,
    pub blurs: Vec<Blur>,
    system: u8,
    size: usize,
    countdown: Block,
    tail: Arc<Block>,
}

impl Model {
    /// Events that can shadow each other are listed in every action, so a model can outgrow its game by far.
    const LARGEST: usize = 5_000_000;

    pub fn of(start: &Reader<'_>) -> Self {
        let game = start.game;
        let countdown = [&game.character_countdown[..], &game.shared_countdown].concat();
        let mut model = Self { countdown, ..Self::default() };
        for (rules, system) in game.systems.iter().zip(0..) {
            model.system = system;
            model.end_turns_with(&[]);
            rules.lower(start, &mut model);
        }
        if model.is_full() {
            model.unsupported.push("the game has too many combinations of command, place and event".to_owned());
        }
        for blur in model.blurs.clone() {
            model.weigh(game, &blur);
        }
        model
    }

    /// Finds out whether the rest of the game depends on what a summary leaves out.
    fn weigh(&mut self, game: &Game, blur: &Blur) {
        let name = |slot: SlotId| format!("`{}`", game.slot(slot).key);
        let depended_on = |slots: &BTreeSet<SlotId>, is_counted: &dyn Fn(&Action) -> bool| {
            let mut flow = Flow::new(game, slots);
            let mut actions = self.actions.iter().filter(|action| is_counted(action));
            actions.find_map(|action| {
                Some((
                    flow.leak(&action.guard, &action.body).or_else(|| flow.leak(&Expr::TRUE, &action.tail))?,
                    action.span,
                ))
            })
        };
        let mut doomed = None;
        for (doom, span) in &game.doomed {
            doom.each_read(|slot| doomed = doomed.or(blur.slots.contains(&slot).then_some((slot, *span))));
        }
        let unsupported = depended_on(&blur.slots, &|_| true).or(doomed);
        let doubted = depended_on(&blur.rough, &|action| !action.is_summary);
        let reason = |(slot, span)| {
            format!(
                "the rule at {} depends on {}, which {} changes in ways that are summarised",
                game.sources.mention(span),
                name(slot),
                blur.name
            )
        };
        self.unsupported.extend(unsupported.map(reason));
        self.doubts.extend(doubted.map(reason));
        if !self.countdown.is_empty() {
            self.unsupported
                .push(format!("a timed variable counts the turns spent in {}, which are summarised", blur.name));
        }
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
        let arms = body.iter().map(|part| if let Stmt::First(arms) = part { arms.len() } else { 1 });
        self.size += 10 + arms.sum::<usize>();
        let (is_summary, command) = (deed.verb >= Deed::SUMMARY, self.command(deed));
        self.actions.push(Action { command, is_summary, places, guard, body, tail: self.tail.clone(), span });
    }

    /// Whether a system should stop adding actions.
    pub fn is_full(&self) -> bool {
        self.size > Self::LARGEST
    }
}

impl Game {
    /// The real commands that a summary stands for now, each with the faces that its first rolls must show.
    pub fn expand(&self, now: &Reader<'_>, summary: &Command) -> Option<Vec<(Command, Vec<u32>)>> {
        let deeds = self.systems[summary.system as usize].expand(now, &summary.deed)?;
        Some(deeds.into_iter().map(|(deed, faces)| (Command { system: summary.system, deed }, faces)).collect())
    }
}
