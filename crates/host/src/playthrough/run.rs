//! Plays a playthrough and holds the game to its directives.

use std::sync::Arc;

use talewright_content::{Diagnostic, Problem, Span};
use talewright_core::{Game, Impossible, World};

use super::{Playthrough, Step, forcing::Forcing, opening_words, state_of};
use crate::{Reply, Session};

/// What came of a playthrough.
pub struct Run {
    /// The game as the playthrough left it.
    pub session: Session,
    pub turns: usize,
    /// Where the player was at the start, and after each turn.
    pub places: Vec<String>,
    /// Whether a command was refused, or a forced roll was not made, so that the rest was not played.
    pub is_cut_short: bool,
    /// Empty if it passed.
    pub failures: Vec<Diagnostic>,
    /// The file with each `@says` and `@ending` as the game now has it, if that is all that failed.
    pub updated: Option<String>,
}

impl Playthrough {
    /// It fails to run only if its options make no world.
    pub fn run(&self, game: &Arc<Game>) -> Result<Run, Box<Diagnostic>> {
        self.run_for(game, usize::MAX)
    }

    /// As [`Self::run`], but it stops before any command that comes after this many turns.
    pub fn run_for(&self, game: &Arc<Game>, turns: usize) -> Result<Run, Box<Diagnostic>> {
        let impossible = |cause: Impossible| {
            Problem::error(Span::default(), cause.message).help("change the `@option` lines").locate(&self.sources)
        };
        let world = self.setup.world(game).map_err(impossible)?;
        let mut runner = Runner {
            game,
            world: &world,
            session: None,
            dice: Forcing::default(),
            refusal: None,
            text: Vec::new(),
            turns: 0,
            places: Vec::new(),
        };
        let (mut failures, mut edits) = (Vec::new(), Vec::new());
        let mut stopped = None;
        for (step, span) in &self.steps {
            if runner.turns >= turns && matches!(step, Step::Command(_) | Step::Autoplay) {
                (runner.refusal, runner.dice.pending) = Default::default();
                break;
            }
            match runner.step(step, *span) {
                Ok(()) => {}
                Err(Failure::Unmet(problem, rewritten)) => {
                    failures.push(problem);
                    edits.extend(rewritten.map(|line| (*span, line)));
                }
                Err(Failure::Stopped(problem)) => {
                    stopped = Some(problem);
                    break;
                }
            }
        }
        let dangling = runner.refusal.or(runner.dice.pending.first().map(|(.., span)| *span));
        let dangling = dangling
            .map(|span| Problem::error(span, "no command follows this directive").help("add one, or remove it"));
        let (is_cut_short, last) = (stopped.is_some(), runner.session().now().place().to_owned());
        failures.extend(stopped.or(dangling));
        Ok(Run {
            session: runner.session().clone(),
            turns: runner.turns,
            places: [runner.places, vec![last]].concat(),
            is_cut_short,
            updated: (edits.len() == failures.len()).then(|| self.edited(&edits)).flatten(),
            failures: failures.iter().map(|problem| problem.locate(&self.sources)).collect(),
        })
    }

    fn edited(&self, edits: &[(Span, String)]) -> Option<String> {
        let (old, mut new, mut copied) = (self.sources.text(edits.first()?.0.file), String::new(), 0);
        for (span, line) in edits {
            new.extend([&old[copied..span.start as usize], line]);
            copied = span.end as usize;
        }
        Some(new + &old[copied..])
    }
}

enum Failure {
    /// The game can go on. `--update` would write this line in the directive's place.
    Unmet(Problem, Option<String>),
    Stopped(Problem),
}

struct Runner<'a> {
    game: &'a Arc<Game>,
    world: &'a World,
    session: Option<Session>,
    dice: Forcing,
    /// The `@refused` that waits for a command.
    refusal: Option<Span>,
    /// What the player has just read.
    text: Vec<String>,
    turns: usize,
    /// Before each turn.
    places: Vec<String>,
}

impl Runner<'_> {
    /// Without `@start`, forced rolls wait for the first command.
    fn session(&mut self) -> &mut Session {
        self.session.get_or_insert_with(|| {
            let pending = std::mem::take(&mut self.dice.pending);
            let session = Session::begin(self.game.clone(), self.world.clone(), &mut self.dice);
            self.dice.pending = pending;
            self.text = session.telling().text(&session.view());
            session
        })
    }

    fn settle(&mut self) -> Result<(), Failure> {
        let session = self.session();
        let (telling, view) = (session.telling(), session.view());
        self.text = telling.text(&view);
        self.dice.settle(|name| telling.events.iter().any(|event| **event == *name)).map_err(Failure::Stopped)
    }

    fn step(&mut self, step: &Step, span: Span) -> Result<(), Failure> {
        let unmet = |message: String, help: String, rewritten| {
            Err(Failure::Unmet(Problem::error(span, message).help(help), rewritten))
        };
        match step {
            Step::Command(typed) => return self.command(typed, span),
            Step::Autoplay if self.session().advice().is_none() => {
                let problem = Problem::error(span, "no battle is under way").help("put this after what starts one");
                return Err(Failure::Stopped(problem));
            }
            Step::Autoplay => {
                while let Some(typed) = self.session().advice() {
                    self.command(&typed, span)?;
                }
            }
            Step::Start => {
                self.session = Some(Session::begin(self.game.clone(), self.world.clone(), &mut self.dice));
                return self.settle();
            }
            Step::Force { roll, outcome } => self.dice.pending.push((roll.clone(), outcome.clone(), span)),
            Step::Chance(is_on) => self.dice.is_chance_off = !is_on,
            Step::Refused => self.refusal = Some(span),
            Step::Expect(condition) => match self.session().now().test(condition) {
                Ok(true) => {}
                Ok(false) => {
                    let view = self.session().view();
                    let lost = view
                        .arena()
                        .filter(|arena| arena.is_lost)
                        .map(|arena| format!(", and has lost the battle `{}`", arena.id));
                    return unmet(
                        "this does not hold".to_owned(),
                        format!("the player is at `{}`{}", view.place, lost.unwrap_or_default()),
                        None,
                    );
                }
                Err(fault) => return Err(Failure::Unmet(*fault, None)),
            },
            Step::Says(words) => {
                self.session();
                let said =
                    self.text.iter().flat_map(|paragraph| paragraph.split_whitespace()).collect::<Vec<_>>().join(" ");
                if !said.contains(words) {
                    let shared = |text: &&String| words.split(' ').filter(|word| text.contains(word)).count();
                    let nearest =
                        self.text.iter().max_by_key(shared).map(|text| format!("@says {}", opening_words(text)));
                    return unmet("the last turn did not say this".to_owned(), format!("it said: {said}"), nearest);
                }
            }
            Step::Ending { state, id } => {
                let ending = self.session().now().ending();
                let (actual, actual_id) = (state_of(ending), ending.map(|ending| ending.id.as_str()));
                if actual != *state || id.as_deref().is_some_and(|id| Some(id) != actual_id) {
                    let line = format!("@ending {actual} {}", actual_id.filter(|_| id.is_some()).unwrap_or_default());
                    let line = line.trim_end().to_owned();
                    return unmet(
                        "the game does not stand like this".to_owned(),
                        format!("it stands at `{line}`"),
                        Some(line),
                    );
                }
            }
        }
        Ok(())
    }

    fn command(&mut self, typed: &str, span: Span) -> Result<(), Failure> {
        self.session();
        let Some(session) = &mut self.session else { return Ok(()) };
        let stop = |message: String, help: String| Err(Failure::Stopped(Problem::error(span, message).help(help)));
        let before = session.now().place().to_owned();
        let play = if typed.starts_with('@') { Session::direct } else { Session::command };
        self.text = match (play(session, typed, &mut self.dice), self.refusal.take()) {
            (Reply::Refused(reason), Some(_)) => vec![reason],
            (Reply::Refused(reason), None) => {
                let offers = Some(session.offers().join(", ")).filter(|offers| !offers.is_empty());
                let help =
                    format!("at `{}` the game offers {}", session.view().place, offers.as_deref().unwrap_or("nothing"));
                return stop(format!("this was refused: {reason}"), help);
            }
            (_, Some(_)) => {
                return stop("this was accepted".to_owned(), "`@refused` says that it should not be".to_owned());
            }
            (Reply::Looked, None) => session.view().description(),
            (Reply::Answered(text), None) => text,
            (Reply::Played(_), None) => {
                self.turns += 1;
                self.places.push(before);
                return self.settle();
            }
        };
        Ok(())
    }
}
