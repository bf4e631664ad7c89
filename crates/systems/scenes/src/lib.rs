//! The `scenes` system: pictured places, items that are clicked to use them, and events.
//!
//! `docs/scenes.md` states its rules.

mod actions;
mod compile;
mod events;
mod heroes;
mod lower;
mod scene;
mod shapes;
mod things;
mod turn;
mod verbs;
mod view;

use std::sync::Arc;

use talewright_core::{
    Builder, Compile, Deed, Halt, Model, Phrase, Reader, Refusal, Rules, Shape, SlotId, System, Turn, Verb, View,
    ZoneId, rules::Block,
};
use talewright_world::{Heroes, Items, Places};

/// Scene adventures.
#[derive(Clone, Copy, Debug)]
pub struct Scenes;

impl System for Scenes {
    fn name(&self) -> &'static str {
        "scenes"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![&shapes::SCENE, Items::SHAPE, &shapes::EVENT, &shapes::ACTION, &shapes::HERO]
    }

    fn settings(&self) -> Vec<&'static str> {
        [&Places::SETTINGS[..], &Items::SETTINGS, &["ask_name", "default_name"]].concat()
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let declared = compile::declare(builder);
        Box::new(|builder| Box::new(declared.compile(builder)))
    }
}

/// The shared nouns that scenes are made with.
#[derive(Clone)]
struct Nouns {
    places: Arc<Places>,
    items: Arc<Items>,
    heroes: Arc<Heroes>,
}

/// One game's scenes, compiled.
struct Adventure {
    zone: ZoneId,
    nouns: Nouns,
    scenes: Vec<scene::Scene>,
    things: Vec<things::Thing>,
    actions: Vec<actions::Action>,
    cast: Vec<heroes::Role>,
    events: events::Events,
    /// Lets the arrivals that effects have caused have their events.
    arrivals: Block,
    /// What ends every turn: deaths, and the errands of idle heroes.
    aftermath: Block,
    time_passes: Phrase,
    name: SlotId,
    name_question: Option<String>,
}

impl Adventure {
    fn here(&self, now: &Reader<'_>) -> u32 {
        now.get(self.nouns.places.here).index()
    }

    fn is_in(&self, now: &Reader<'_>) -> bool {
        now.zone.id == self.zone
    }
}

impl Rules for Adventure {
    fn verbs(&self) -> &[Verb] {
        &verbs::VERBS
    }

    fn uses(&self, verb: u8) -> bool {
        self.has_use_for(verb)
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        self.read(now, verb, words).map(Deed::from)
    }

    fn guess(&self, now: &Reader<'_>, words: &str) -> Option<Deed> {
        self.read_without_verb(now, words).map(Deed::from)
    }

    fn spell(&self, deed: &Deed) -> String {
        self.write(&deed.into())
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        if self.is_in(now) {
            self.each_candidate(now, &mut |candidate| found(candidate.into()));
        }
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        if self.is_in(now) { self.allow(now, &deed.into()) } else { Err(Refusal::new("You cannot do that here.")) }
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        self.play(turn, &deed.into())
    }

    fn enter(&self, turn: &mut Turn<'_>, is_new: bool) -> Result<(), Halt> {
        if self.is_in(&turn.now()) { self.begin(turn, is_new) } else { Ok(()) }
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        if self.is_in(now) {
            self.show(now, view);
        }
    }

    fn lower(&self, model: &mut Model) {
        lower::lower(self, model);
    }
}
