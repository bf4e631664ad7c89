//! The `overworld` system: tile maps that are walked, and the people, doors and triggers on them.
//!
//! `docs/maps.md` states its rules.

mod abroad;
mod atlas;
mod crowd;
mod cutscenes;
mod fixtures;
mod hazards;
mod land;
mod live;
mod lower;
mod regions;
mod shapes;
mod sites;
mod stand;
mod verbs;
mod view;
mod walk;

use std::{
    cell::RefCell,
    rc::Rc,
    sync::{Arc, OnceLock},
};

use land::Land;
use talewright_content::{Files, Record, Sources};
use talewright_core::{
    Builder, Command, Compile, Deed, Halt, Model, Reader, Refusal, Rules, Shape, Stage, System, Turn, Verb, View,
    rules::Stmt,
};
use talewright_kit::Storytelling;
use talewright_world::{Characters, Sprites};

/// Tile maps.
#[derive(Clone, Copy, Debug)]
pub struct Overworld;

impl System for Overworld {
    fn name(&self) -> &'static str {
        "overworld"
    }

    fn files(&self) -> &'static [&'static str] {
        &[".tmx", ".tmj", "tiles.txt"]
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        use shapes::{AREA, CHEST, DOOR, MAP, SIGN, TRIGGER};
        vec![
            &MAP,
            Characters::SHAPE,
            &SIGN,
            &CHEST,
            &DOOR,
            &TRIGGER,
            &AREA,
            Sprites::SHAPE,
            &talewright_kit::wilds::CREATURE,
        ]
    }

    fn settings(&self) -> Vec<&'static str> {
        vec!["sprite", "sprites", "step_ticks", "pile_ticks", "earshot", "patience", "spread"]
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&live::RealTime, &Storytelling]
    }

    fn imply(&self, files: &Files, written: &[Record], sources: &mut Sources) -> Vec<Record> {
        atlas::imply(files, written, sources)
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let atlas = Rc::new(RefCell::new(atlas::Atlas::declare(builder)));
        cutscenes::declare(builder, &atlas);
        live::declare_speech(builder);
        let unplaced = atlas.clone();
        builder.postpone(Stage::Declared, move |builder| sites::resolve(builder, &mut unplaced.borrow_mut()));
        Box::new(move |builder| {
            let (fixtures, land) = (fixtures::compile(builder, &atlas), Walking::share(builder));
            let finished = land.clone();
            // Regions depend on where every cutscene can put anyone.
            builder.postpone(Stage::Compiled, move |builder| _ = finished.set(Land::finish(builder, &atlas, fixtures)));
            Box::new(Walking(land))
        })
    }
}

struct Walking(Arc<OnceLock<Land>>);

impl Walking {
    fn share(builder: &mut Builder<'_>) -> Arc<OnceLock<Land>> {
        builder.shared(|_| Arc::default())
    }

    fn land(&self) -> &Land {
        self.0.get().expect("a game that has loaded has reached every stage")
    }

    fn stand<'a>(&'a self, now: &Reader<'a>) -> Result<stand::Stand<'a>, Refusal> {
        self.land().stand(now).ok_or_else(|| Refusal::new("You are not on a map."))
    }
}

impl Rules for Walking {
    fn verbs(&self) -> &[Verb] {
        &verbs::VERBS
    }

    fn uses(&self, verb: u8) -> bool {
        verb != verbs::TAKE || self.land().takes.iter().any(Option::is_some)
    }

    fn has_own_places(&self) -> bool {
        true
    }

    fn is_active(&self, now: &Reader<'_>) -> bool {
        self.land().map(now).is_some_and(|ground| ground.live.is_none())
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        let stand = self.stand(now)?;
        stand.read(verb, words).map(|chosen| stand.deed(chosen))
    }

    fn guess(&self, _: &Reader<'_>, words: &str) -> Option<Deed> {
        talewright_core::Heading::read(words).map(|heading| verbs::Move::Step(heading).into())
    }

    fn spell(&self, deed: &Deed) -> String {
        match (&deed.text, &self.land().abroad) {
            (Some(spelled), _) => spelled.to_string(),
            (_, Some(abroad)) if deed.verb == abroad::CALL_ON => abroad.spell(deed),
            _ => self.land().write(lower::last_move(deed)),
        }
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        if let Some(stand) = self.land().stand(now).filter(|_| now.is_free()) {
            stand.candidates().into_iter().for_each(|candidate| found(stand.deed(candidate)));
        }
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        self.stand(now)?.allow(deed.into())
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        self.land().carry_out(turn, deed.into())
    }

    fn enter(&self, turn: &mut Turn<'_>, is_new: bool) -> Result<(), Halt> {
        self.land().start.filter(|_| is_new).map_or(Ok(()), |start| turn.call(start))
    }

    /// Something may have appeared on a generated map, just where the player stands.
    fn after_deed(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let is_lost = self.land().abroad.is_some() && self.land().stand(&turn.now()).is_none();
        let Some(ground) = is_lost.then(|| self.land().map(&turn.now())).flatten() else { return Ok(()) };
        turn.run(&[
            Stmt::set(self.land().slots.x, ground.entrance[0]),
            Stmt::set(self.land().slots.y, ground.entrance[1]),
        ])
    }

    fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.land().restore(turn)
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        self.land().stand(now).iter().for_each(|stand| stand.show(view));
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        lower::lower(self.land(), model, false);
        self.land().abroad.iter().for_each(|abroad| abroad.lower(self.land(), model));
    }

    #[cfg(not(target_family = "wasm"))]
    fn expand(&self, now: &Reader<'_>, summary: &Deed) -> Option<Vec<(Deed, Vec<u32>)>> {
        lower::expand(&self.land().stand(now).filter(|_| summary.verb != abroad::CALL_ON)?, summary)
    }

    #[cfg(not(target_family = "wasm"))]
    fn rehearse(&self, now: &Reader<'_>, summary: &Deed) -> Option<Vec<Command>> {
        let is_abroad = |abroad: &&abroad::Abroad| self.land().plot.nouns.places.now(now) == abroad.place;
        self.land()
            .abroad
            .as_ref()
            .filter(is_abroad)
            .filter(|_| summary.verb == abroad::CALL_ON)?
            .rehearse(now, summary)
    }
}
