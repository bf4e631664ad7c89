//! Events, actions and the using of items, which work alike in every kind of place.
//!
//! A system that has places tells the [`Plot`] what its own verbs trigger, and the plot does the rest of the turn.

mod actions;
mod declare;
mod events;
mod lower;
mod shapes;
mod shortcuts;
mod things;
mod turn;
mod verbs;
mod view;
mod why;

use std::sync::Arc;

pub use declare::{Cue, Story};
pub use events::Lasting;
pub use lower::Lowering;
use talewright_core::{
    Builder, Compile, Deed, Game, Halt, Model, Names, Phrase, Reader, Refusal, Rules, Shape, SlotId, System, Turn,
    Verb, View, rules::Block,
};
use talewright_world::{Footing, Heroes, Items, Places};
pub use turn::Trigger;

use crate::{fights, guidance, quests};

/// The part of the engine that a system lists under `needs` to have a plot.
#[derive(Clone, Copy, Debug)]
pub struct Storytelling;

impl System for Storytelling {
    fn name(&self) -> &'static str {
        "story"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![
            Items::SHAPE,
            &shapes::EVENT,
            &shapes::ACTION,
            &quests::QUEST,
            &fights::ENEMY,
            &fights::ENCOUNTER,
            &guidance::HINT,
            &guidance::ACHIEVEMENT,
            &guidance::GOAL,
        ]
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn settings(&self) -> Vec<&'static str> {
        [&Places::SETTINGS[..], &Items::SETTINGS, &["ask_name", "default_name"]].concat()
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let story = Story::declare(builder);
        Box::new(move |builder| Box::new(Teller(story.plot(builder))))
    }
}

/// The shared nouns that a story is made with.
#[derive(Clone)]
pub struct Nouns {
    pub places: Arc<Places>,
    pub items: Arc<Items>,
    pub heroes: Arc<Heroes>,
}

/// One game's events, actions and items, compiled.
pub struct Plot {
    pub nouns: Nouns,
    event_names: Names,
    things: Vec<things::Thing>,
    actions: Vec<actions::Action>,
    events: events::Events,
    journal: quests::Journal,
    guidance: guidance::Guidance,
    /// By place: whether `use` is offered only for items that can do something.
    is_brisk: Vec<bool>,
    /// Lets the arrivals that effects have caused have their events.
    arrivals: Block,
    /// What ends every turn, such as deaths and the errands of idle heroes.
    aftermath: Block,
    time_passes: Phrase,
    name: SlotId,
    name_question: Option<String>,
    /// In a game with maps.
    footing: Option<Footing>,
}

impl Plot {
    pub fn of(game: &Game) -> Option<&Self> {
        game.rules::<Teller>().map(|teller| &*teller.0)
    }
}

struct Teller(Arc<Plot>);

impl Rules for Teller {
    fn verbs(&self) -> &[Verb] {
        &verbs::VERBS
    }

    fn uses(&self, verb: u8) -> bool {
        self.0.has_use_for(verb)
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        self.0.read(now, verb, words).map(Deed::from)
    }

    fn guess(&self, now: &Reader<'_>, words: &str) -> Option<Deed> {
        self.0.find_action(now, words).map(Deed::from)
    }

    fn spell(&self, deed: &Deed) -> String {
        self.0.write(&deed.into())
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.0.each_candidate(now, &mut |candidate| found(candidate.into()));
    }

    fn search_candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.candidates(now, found);
        self.0.guidance.in_proof(now).into_iter().for_each(|goal| found(verbs::Move::Reach(goal).into()));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        self.0.allow(now, &deed.into())
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        self.0.carry_out(turn, &deed.into())
    }

    fn enter(&self, turn: &mut Turn<'_>, is_new: bool) -> Result<(), Halt> {
        // One whose place has brought them here has had their arrival already.
        let is_arrival = is_new || turn.game.zones_of_places.is_empty() && turn.now().zone.id == Story::ZONE;
        if is_arrival { self.0.begin(turn, is_new) } else { Ok(()) }
    }

    #[cfg(not(target_family = "wasm"))]
    fn why(&self, now: &Reader<'_>, event: &str, fired: &[Arc<str>]) -> Option<Result<Vec<String>, String>> {
        Some(self.0.why(now, event, fired))
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        self.0.show(now, view);
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, start: &Reader<'_>, model: &mut Model) {
        self.0.guidance.lower(start, model, self.0.nouns.places.count(), |goal| verbs::Move::Reach(goal).into());
        if self.0.nouns.items.carry_limit.is_some() {
            model.assumptions.push("a player can always put down enough to carry what they buy or find".to_owned());
        }
        lower::own_verbs(&self.0, start.game, model);
    }
}
