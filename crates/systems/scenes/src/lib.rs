//! The `scenes` system: pictured places with exits, things to take, and heroes to be.
//!
//! `docs/scenes.md` states its rules.

mod heroes;
mod scene;
mod shapes;
mod verbs;
mod view;

use std::{ops::Range, sync::Arc};

use talewright_core::{
    Builder, Compile, Deed, Halt, Model, Reader, Refusal, Rules, Shape, System, Turn, Verb, View,
    rules::{Block, Expr, Stmt},
};
use talewright_kit::{Nouns, Plot, Story, Storytelling, Trigger};
use verbs::Move;

/// Scene adventures.
#[derive(Clone, Copy, Debug)]
pub struct Scenes;

impl System for Scenes {
    fn name(&self) -> &'static str {
        "scenes"
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![&shapes::SCENE, &shapes::HERO]
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let story = Story::declare(builder);
        Box::new(move |builder| Box::new(Adventure::compile(builder, &story)))
    }
}

/// One game's scenes, compiled.
struct Adventure {
    plot: Arc<Plot>,
    nouns: Nouns,
    /// The places that are scenes.
    places: Range<u32>,
    scenes: Vec<scene::Scene>,
    cast: Vec<heroes::Role>,
    /// By place: what walking into it does.
    walks: Vec<Block>,
    /// By item: whether there is room for it, and what taking it does.
    takes: Vec<(Expr, Block)>,
}

impl Adventure {
    fn compile(builder: &mut Builder<'_>, story: &Story) -> Self {
        let nouns = story.nouns.clone();
        let (scenes, deaths) = scene::compile(builder, &nouns);
        let plot = story.plot(builder);
        let (cast, errands) = heroes::compile(builder, &nouns, &scenes);
        builder.extend(story.aftermath, [deaths, errands].concat());
        let (step, pick) = (builder.usual_sound("step"), builder.usual_sound("pick"));
        let take = |item| {
            let taken =
                Stmt::Say(builder.words("Taken: {}.", vec![Expr::constant(&*nouns.items.get(item).naming.name)]));
            (nouns.items.has_room_for(item), [nouns.items.pick_up(item), vec![taken], pick.clone()].concat())
        };
        Self {
            takes: nouns.items.indices().map(take).collect(),
            walks: nouns.places.all.iter().map(|place| [&place.arrive[..], &step].concat()).collect(),
            places: nouns.places.of_kind(shapes::SCENE.name),
            plot,
            nouns,
            scenes,
            cast,
        }
    }

    fn here(&self, now: &Reader<'_>) -> u32 {
        self.nouns.places.now(now)
    }

    fn scene(&self, now: &Reader<'_>) -> &scene::Scene {
        &self.scenes[(self.here(now) - self.places.start) as usize]
    }
}

impl Rules for Adventure {
    fn verbs(&self) -> &[Verb] {
        &verbs::VERBS
    }

    fn uses(&self, verb: u8) -> bool {
        verb != verbs::BE || self.cast.len() > 1
    }

    fn has_own_places(&self) -> bool {
        true
    }

    fn is_active(&self, now: &Reader<'_>) -> bool {
        now.zone.id == Story::ZONE && self.places.contains(&self.here(now))
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        self.read(now, verb, words).map(Deed::from)
    }

    fn guess(&self, now: &Reader<'_>, words: &str) -> Option<Deed> {
        self.find_exit(now, words).map(Deed::from)
    }

    fn spell(&self, deed: &Deed) -> String {
        self.write(deed.into())
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        let (here, items) = (self.here(now), &self.nouns.items);
        self.scene(now).ways.keys().for_each(|&to| found(Move::Go(to).into()));
        items
            .indices()
            .filter(|&item| items.lying_now(now, item, here) > 0)
            .for_each(|item| found(Move::Take(item).into()));
        self.nouns.heroes.indices().for_each(|hero| found(Move::Be(hero).into()));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        self.allow(now, deed.into())
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        match deed.into() {
            Move::Go(to) => self.plot.play(turn, Trigger::Arrival, &self.walks[to as usize]),
            Move::Take(item) => self.plot.play(turn, Trigger::Other, &self.takes[item as usize].1),
            Move::Be(hero) => self.plot.play(turn, Trigger::Other, &self.cast[hero as usize].take_over),
        }
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        self.show(now, view);
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        let Nouns { places, items, heroes } = &self.nouns;
        let mut lowering = self.plot.lowering(model, self.places.clone());
        for (scene, from) in self.scenes.iter().zip(self.places.clone()) {
            for (&to, open) in &scene.ways {
                let span = scene
                    .exits
                    .iter()
                    .find(|exit| exit.to == to)
                    .map_or(places.get(from).naming.span, |exit| exit.naming.span);
                lowering.add_arrival(Move::Go(to).into(), [from, to], &self.walks[to as usize], open, span);
            }
        }
        for ((has_room, take), item) in self.takes.iter().zip(0..) {
            let can_take = Expr::all([items.lies_with(item, places.here), has_room.clone()]);
            lowering.add_anywhere(Move::Take(item).into(), take, &can_take, items.get(item).naming.span);
        }
        for ((hero, role), index) in heroes.all.iter().zip(&self.cast).zip(0..) {
            let is_idle = heroes.playing(index).negated();
            lowering.add_leap(
                Move::Be(index).into(),
                self.places.clone().collect(),
                &role.take_over,
                &is_idle,
                hero.naming.span,
            );
        }
    }
}
