//! The `maze` system: generated caves and tunnels, monsters that are found by smell, and shots that turn corners.
//!
//! `docs/maze.md` states its rules.

mod catalogue;
mod characters;
mod compile;
mod generate;
mod layout;
mod looks;
mod lower;
mod pilot;
mod play;
mod regions;
mod settings;
mod shapes;
mod solve;
mod treasure;
mod verbs;
mod view;
mod visit;
mod words;

use std::{fmt, sync::Arc};

use compile::{Maze, Senses};
use layout::Layout;
use talewright_core::{
    Builder, Compile, Deed, Form, Generated, Halt, Impossible, Model, Reader, Refusal, Rules, Shape, Survey, System,
    Turn, Verb, View, rules::RoutineId,
};
use talewright_kit::{Cue, Plot, Story, Storytelling};
use talewright_world::{Characters, Sprites};
use visit::Visit;

/// Mazes.
#[derive(Clone, Copy, Debug)]
pub struct Mazes;

impl System for Mazes {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![&shapes::MAZE, Characters::SHAPE, Sprites::SHAPE]
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let declared = compile::declare(builder);
        Box::new(|builder| Box::new(declared.compile(builder)))
    }
}

/// What events can subscribe to with `on`.
#[derive(Clone, Copy)]
struct Cues {
    meet: Cue,
    strike: Cue,
    step: Cue,
    pick: Cue,
    shoot: Cue,
    wound: Cue,
    kill: Cue,
    finish: Cue,
}

/// One game's mazes, compiled.
struct Crawl {
    plot: Arc<Plot>,
    aftermath: RoutineId,
    mazes: Vec<Maze>,
    characters: Vec<characters::Character>,
    senses: Senses,
    cues: Cues,
}

/// What the seed made of each maze.
struct Layouts(Vec<Layout>);

impl Crawl {
    fn visit_to<'a>(&'a self, now: &Reader<'a>, index: usize) -> Option<Visit<'a>> {
        Some(Visit::new(self, self.mazes.get(index)?, &now.generated::<Layouts>()?.0[index], *now))
    }

    /// The position among the mazes of the one that the actor is in.
    fn current(&self, now: &Reader<'_>) -> Option<usize> {
        let index = self.plot.nouns.places.now(now).checked_sub(self.mazes.first()?.place)? as usize;
        (index < self.mazes.len() && now.zone.id == Story::ZONE).then_some(index)
    }

    fn visit<'a>(&'a self, now: &Reader<'a>) -> Option<Visit<'a>> {
        self.visit_to(now, self.current(now)?)
    }

    fn visits<'a>(&'a self, now: &Reader<'a>) -> impl Iterator<Item = Visit<'a>> {
        (0..self.mazes.len()).filter_map(|index| self.visit_to(now, index))
    }

    fn require_visit<'a>(&'a self, now: &Reader<'a>) -> Result<Visit<'a>, Refusal> {
        self.visit(now).ok_or_else(|| Refusal::new("You are not in a maze."))
    }
}

impl Rules for Crawl {
    fn verbs(&self) -> &[Verb] {
        &verbs::VERBS
    }

    fn uses(&self, verb: u8) -> bool {
        verb != verbs::LEAVE || self.mazes.iter().any(|maze| maze.retreat.is_some())
    }

    fn has_own_places(&self) -> bool {
        true
    }

    fn is_active(&self, now: &Reader<'_>) -> bool {
        self.current(now).is_some()
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        self.require_visit(now)?.read(verb, words).map(Deed::from)
    }

    fn spell(&self, deed: &Deed) -> String {
        self.write(&deed.into())
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.visit(now).into_iter().for_each(|visit| visit.each_candidate(&mut |candidate| found(candidate.into())));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        self.require_visit(now)?.allow(&deed.into())
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        self.play(turn, &deed.into())
    }

    fn enter(&self, turn: &mut Turn<'_>, _: bool) -> Result<(), Halt> {
        self.restore(turn)
    }

    fn after_deed(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.finish_if_reprieved(turn)?;
        self.end_turn(turn)
    }

    fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.take_bearings(turn);
        Ok(())
    }

    fn generate(&self, now: &Reader<'_>, seed: u64) -> Result<Option<Generated>, Impossible> {
        let layouts = self.mazes.iter().map(|maze| maze.recipe.generate(now, seed)).collect::<Result<_, _>>()?;
        Ok(Some(Arc::new(Layouts(layouts))))
    }

    #[cfg(not(target_family = "wasm"))]
    fn catalogue(
        &self,
        now: &Reader<'_>,
        survey: Survey<'_>,
        out: &mut dyn fmt::Write,
    ) -> Option<Result<(), Impossible>> {
        let first = self.visit(now).or_else(|| self.visit_to(now, 0))?;
        let written = match survey {
            Survey { form: Form::Json, province: None, dimension: None } => catalogue::json(first.layout, out),
            Survey { form: Form::Text, province: None, dimension: None } => {
                self.visits(now).try_for_each(|visit| catalogue::text(&visit, out))
            }
            _ => return None,
        };
        Some(written.map_err(Impossible::from))
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        self.visit(now).into_iter().for_each(|visit| visit.show(view));
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, start: &Reader<'_>, model: &mut Model) {
        self.visits(start).for_each(|visit| lower::summarise(&visit, model));
    }

    #[cfg(not(target_family = "wasm"))]
    fn conclude(&self, _: &talewright_core::Game, starts: &[Reader<'_>], model: &mut Model) {
        let visits = starts.iter().take(1).flat_map(|start| self.visits(start));
        visits.for_each(|visit| treasure::count_if_needed(&visit, model));
    }

    #[cfg(not(target_family = "wasm"))]
    fn expand(&self, now: &Reader<'_>, summary: &Deed) -> Option<Vec<(Deed, Vec<u32>)>> {
        lower::expand(&self.visit(now)?, summary)
    }
}
