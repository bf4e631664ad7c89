//! How a mechanic plugs into the engine.

use std::{fmt, sync::Arc};

use talewright_content::{Files, Record, Sources};

use crate::{
    Builder, Command, Deed, Game, Generated, Halt, Impossible, Model, Reader, Refusal, Shape, Survey, Turn, Verb, View,
};

/// The second half of loading a system, run once every system has declared its names.
pub type Compile = Box<dyn FnOnce(&mut Builder<'_>) -> Box<dyn Rules>>;

/// A mechanic that `game.ini` can list under `systems`.
pub trait System: Send + Sync {
    fn name(&self) -> &'static str;

    /// The definitions that it reads.
    fn shapes(&self) -> Vec<&'static Shape>;

    /// The keys that it reads from `game.ini`.
    fn settings(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// How the paths end of files that are of no use without it.
    fn files(&self) -> &'static [&'static str] {
        &[]
    }

    /// What it words in Rust for players to see, such as refusals and labels, one to a line, with gaps from `{1}`.
    /// Translators are given these. What goes through [`Builder::words`] need not be here.
    fn words(&self) -> &'static str {
        ""
    }

    /// Shared parts of the engine that it is built on. A game has them without listing them, after those that it lists.
    fn needs(&self) -> Vec<&'static dyn System> {
        Vec::new()
    }

    /// The definitions that files of its own stand for, beside those that are written out.
    fn imply(&self, _files: &Files, _written: &[Record], _sources: &mut Sources) -> Vec<Record> {
        Vec::new()
    }

    /// Registers its slots, functions and effects. Rules are compiled afterwards, by what this returns, so that
    /// they can use those of any system.
    fn declare(&self, builder: &mut Builder<'_>) -> Compile;
}

/// A system, compiled for one game.
pub trait Rules: Send + Sync + std::any::Any {
    fn verbs(&self) -> &[Verb];

    /// Whether this game has any use for a verb. `help` leaves out those that it has none for.
    fn uses(&self, _verb: u8) -> bool {
        true
    }

    /// Whether its verbs and its panels apply where the actor is.
    fn is_active(&self, _now: &Reader<'_>) -> bool {
        true
    }

    /// Whether it is active only in places of its own kind, so that another such system may have the same verbs.
    fn has_own_places(&self) -> bool {
        false
    }

    /// Reads the words that a player typed after a verb.
    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal>;

    /// Reads words that start with no verb, such as an exit's alias.
    fn guess(&self, _now: &Reader<'_>, _words: &str) -> Option<Deed> {
        None
    }

    /// The deed as it can be typed.
    fn spell(&self, deed: &Deed) -> String;

    /// Every deed that might be possible now. `check` has the last word on each.
    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed));

    /// The deeds that a search tries. They may be directives that stand for many real deeds, and may leave out
    /// those on which no rule depends.
    fn search_candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.candidates(now, found);
    }

    /// What a careful player would do next in one of its activities.
    fn advise(&self, _now: &Reader<'_>) -> Option<Deed> {
        None
    }

    /// The one test of whether a deed may be done, for offering it and for doing it.
    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal>;

    /// Does a deed that has passed `check`.
    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt>;

    /// A character has joined the zone. `is_new` holds at the start of their game.
    fn enter(&self, _turn: &mut Turn<'_>, _is_new: bool) -> Result<(), Halt> {
        Ok(())
    }

    /// The actor has done a deed of any system, and their game goes on.
    fn after_deed(&self, _turn: &mut Turn<'_>) -> Result<(), Halt> {
        Ok(())
    }

    /// Time has passed in the zone. Nobody is acting.
    fn elapse(&self, _turn: &mut Turn<'_>, _ticks: u32) -> Result<(), Halt> {
        Ok(())
    }

    /// In a real-time zone: whether the actor's last command is still taking its time. A face with no clock of its own
    /// lets ticks pass until it is not.
    fn is_busy(&self, _now: &Reader<'_>) -> bool {
        false
    }

    /// Adds all that anyone could see in a real-time zone, in order of key within each sort of thing.
    fn sights(&self, _zone: &Reader<'_>, _sights: &mut Vec<crate::Sight>) {}

    /// The actor has been loaded from a save. This sets the system's [`crate::Keep::Rebuilt`] slots, and whatever it
    /// says is shown as a note.
    fn restore(&self, _turn: &mut Turn<'_>) -> Result<(), Halt> {
        Ok(())
    }

    /// Makes what the seed and the options decide, for [`Reader::generated`] to find by its type.
    fn generate(&self, _now: &Reader<'_>, _seed: u64) -> Result<Option<Generated>, Impossible> {
        Ok(None)
    }

    /// Writes what it generated, for `talewright gen`. `None` if it generates nothing like what is asked for.
    fn catalogue(&self, _now: &Reader<'_>, _: Survey<'_>, _out: &mut dyn fmt::Write) -> Option<Result<(), Impossible>> {
        None
    }

    /// What keeps an event from firing, if events are this system's.
    fn why(&self, _now: &Reader<'_>, _event: &str, _fired: &[Arc<str>]) -> Option<Result<Vec<String>, String>> {
        None
    }

    /// Adds the panels that this actor may see.
    fn view(&self, now: &Reader<'_>, view: &mut View);

    /// Adds its rules to the prover's model: as exact actions, as a stated summary, or as unsupported.
    /// `start` is the state that the check begins from.
    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, start: &Reader<'_>, model: &mut Model);

    /// An export has no prover, and is a good deal smaller for each system that leaves its part out.
    #[cfg(target_family = "wasm")]
    fn lower(&self, _start: &Reader<'_>, model: &mut Model) {
        model.unsupported.push("this engine only plays".to_owned());
    }

    /// Adds what depends on the actions of other systems, once all have been lowered. `starts` are the states that
    /// play can start from.
    fn conclude(&self, _game: &Game, _starts: &[Reader<'_>], _model: &mut Model) {}

    /// A deed that leaves the player no choice, which a search plays as a part of the command before it.
    fn follow_on(&self, _now: &Reader<'_>) -> Option<Deed> {
        None
    }

    /// The real deeds that one of its summaries stands for now, each with the faces that its first rolls must show.
    fn expand(&self, _now: &Reader<'_>, _summary: &Deed) -> Option<Vec<(Deed, Vec<u32>)>> {
        None
    }

    /// As [`Self::expand`], for a summary whose commands belong to several systems and need no luck.
    fn rehearse(&self, _now: &Reader<'_>, _summary: &Deed) -> Option<Vec<Command>> {
        None
    }
}
