//! What a system registers with while a game loads.

use std::{
    any::{Any, TypeId},
    cell::RefCell,
    rc::Rc,
    sync::Arc,
};

use talewright_content::{Diagnostics, Files, Problem, Record, Span};

use super::{Function, Names, Reading, Shape, names};
use crate::{
    Clock, Ending, Game, Goal, Map, Pursuit, Scope, Signal, SignalId, SlotDef, SlotId, SlotKind, Stock, Topic, ZoneDef,
    ZoneId, limits,
    rules::{Block, Expr, Gate, Routine, RoutineId, Stmt},
};

pub(super) type Expand = Rc<dyn Fn(&mut Builder<'_>, &Record) -> Option<Block>>;

type Postponed = Box<dyn FnOnce(&mut Builder<'_>)>;

/// A moment in loading that a system can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Every system has declared its names, and no rule has been compiled.
    Declared,
    /// Every rule has been compiled.
    Compiled,
}

/// A game under construction. Whatever reads an attribute reports its own mistakes and returns `None` or a
/// stand-in, so that loading goes on and finds the rest.
pub struct Builder<'a> {
    /// The `[game]` section of `game.ini`.
    pub settings: &'a Record,
    pub diagnostics: Diagnostics,
    pub(super) files: &'a Files,
    pub(super) records: &'a [Record],
    records_by_kind: Map<&'a str, Vec<&'a Record>>,
    pub(super) game: Game,
    pub(super) effects: Map<&'static str, (&'static Shape, Expand)>,
    /// The timer of each variable that has `lasts`, and how long that is.
    pub(super) timers: Map<SlotId, (SlotId, u32)>,
    /// These two are filled only while a game's texts are being listed.
    pub(super) originals: Option<RefCell<Map<String, Option<Span>>>>,
    pub(super) gap_values: Vec<(Expr, Span)>,
    ending_keys: Map<Arc<String>, ()>,
    routines_by_name: Map<String, RoutineId>,
    pub(super) absentees: Rc<super::shape::Absentees<'a>>,
    shared: Vec<(TypeId, Arc<dyn Any + Send + Sync>)>,
    postponed: Vec<(Stage, Postponed)>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(reading: Reading<'a>, settings: &'a Record, records: &'a [Record]) -> Self {
        let mut builder = Self {
            settings,
            diagnostics: reading.diagnostics,
            files: reading.files,
            records,
            records_by_kind: Map::default(),
            game: Game { sources: reading.sources, most_cells: limits::CELLS, ..Game::default() },
            effects: Map::default(),
            timers: Map::default(),
            originals: None,
            gap_values: Vec::new(),
            ending_keys: Map::from_iter([(Arc::new("none".to_owned()), ())]),
            routines_by_name: Map::default(),
            absentees: Rc::default(),
            shared: Vec::new(),
            postponed: Vec::new(),
        };
        for record in records {
            builder.records_by_kind.entry(&record.name.text).or_default().push(record);
        }
        let salvaged = reading.broken.iter().flat_map(|text| names::salvage(text));
        builder.game.language.directory.excused.extend(salvaged.map(|id| (id.to_owned(), ())));
        builder.slot(Scope::Character, SlotDef::new("ending", 0));
        super::effects::declare(&mut builder);
        builder
    }

    pub(super) fn finish(mut self) -> (Game, Diagnostics) {
        self.game.slots[Scope::Character as usize][Game::ENDING.index as usize].kind =
            SlotKind::Named(Arc::new(self.ending_keys));
        if self.game.zones.is_empty() {
            self.game.zones.push(ZoneDef { id: "main".to_owned(), clock: Clock::Turns, habitat: Arc::default() });
        }
        (self.game, self.diagnostics)
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.diagnostics.error(span, message, help);
    }

    pub fn warn(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.diagnostics.push(Problem::warning(span, message).help(help));
    }

    /// The top-level definitions of one kind. For a kind with ids, the positions are those of its [`Names`].
    pub fn definitions(&self, kind: &str) -> Vec<&'a Record> {
        self.records_by_kind.get(kind).cloned().unwrap_or_default()
    }

    pub fn names(&self, kind: &str) -> Names {
        self.game.language.directory.kinds.get(kind).cloned().unwrap_or_default()
    }

    /// The kinds of definition in this game that belong to a family, in the order of the family's [`Names`].
    pub fn members(&self, family: &str) -> Vec<&'static str> {
        self.game.language.directory.families.get(family).cloned().unwrap_or_default()
    }

    /// Something that several systems use, declared by whichever asks first.
    pub fn shared<T: Any + Send + Sync>(&mut self, declare: impl FnOnce(&mut Self) -> Arc<T>) -> Arc<T> {
        self.find().unwrap_or_else(|| {
            let shared = declare(self);
            self.shared.push((TypeId::of::<T>(), shared.clone()));
            shared
        })
    }

    /// Something shared, if a system has declared it.
    pub fn find<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.shared.iter().find(|(kind, _)| *kind == TypeId::of::<T>())?.1.clone().downcast().ok()
    }

    pub fn postpone(&mut self, until: Stage, work: impl FnOnce(&mut Builder<'_>) + 'static) {
        self.postponed.push((until, Box::new(work)));
    }

    pub(super) fn reach(&mut self, stage: Stage) {
        let due: Vec<_> = self.postponed.extract_if(.., |(until, _)| *until == stage).collect();
        due.into_iter().for_each(|(_, work)| work(self));
    }

    /// Declares an activity that is under way while a slot holds anything but 0.
    pub fn pursuit(&mut self, pursuit: Pursuit) {
        self.game.pursuits.push(pursuit);
        self.game.pursuits.sort_by_key(|pursuit| std::cmp::Reverse(pursuit.rank));
    }

    /// Gives a slot the table of its values, once they are all known.
    pub fn name_values(&mut self, slot: SlotId, table: Map<Arc<String>, ()>) {
        self.game.slots[slot.scope as usize][slot.index as usize].kind = SlotKind::Named(Arc::new(table));
    }

    /// Lets a save that holds the `kind:id` of the first open as the second.
    pub fn alias(&mut self, old: String, new: String) {
        self.game.renames.entry(old).or_insert(new);
    }

    pub fn slot(&mut self, scope: Scope, def: SlotDef) -> SlotId {
        let slots = &mut self.game.slots[scope as usize];
        let slot = SlotId { scope, index: slots.len() as u32 };
        if !matches!(def.keep, crate::Keep::Derived(_) | crate::Keep::Rebuilt) {
            self.game.slots_by_key.insert(def.key.clone(), slot);
        }
        slots.push(def);
        slot
    }

    /// Whether the state can grow by this many slots. If it cannot, that is reported at `span`.
    pub fn has_room_for(&mut self, slots: usize, span: Span) -> bool {
        let fits = self.game.slots.iter().map(Vec::len).sum::<usize>() + slots <= limits::SLOTS;
        if !fits {
            let message = "this takes the game's state past the limit of 1,000,000 values";
            self.error(span, message, "make fewer items with copies, which need a value for each place, or members, who need one for each club");
        }
        fits
    }

    /// A new character starts in the zone that is declared first.
    pub fn zone(&mut self, id: &str, clock: Clock) -> ZoneId {
        self.game.zones.push(ZoneDef { id: id.to_owned(), clock, habitat: Arc::default() });
        ZoneId(self.game.zones.len() as u32 - 1)
    }

    pub fn populate(&mut self, zone: ZoneId, habitat: crate::Habitat) {
        self.game.zones[zone.0 as usize].habitat = Arc::new(habitat);
    }

    /// Has a character who comes to a place be handed over to its zone.
    pub fn zone_places(&mut self, zones: Vec<ZoneId>) {
        self.game.zones_of_places = zones;
    }

    pub fn look(&mut self, look: crate::Look) -> u32 {
        self.game.looks.push(look);
        self.game.looks.len() as u32 - 1
    }

    pub fn achievement(&mut self, achievement: crate::Achievement) {
        self.game.achievements.push(achievement);
    }

    pub fn aim(&mut self, aim: crate::Aim) {
        self.game.aims.push(aim);
    }

    /// Names the slot that holds an actor's name.
    pub fn call_by(&mut self, name: SlotId) {
        self.game.name = Some(name);
    }

    pub fn signal(&mut self, topic: Topic, name: &str) -> SignalId {
        SignalId(self.game.signals.insert_full(Signal { topic, name: name.into() }, ()).0 as u32)
    }

    /// An empty routine, which can be called before [`Self::define`] gives it a body.
    pub fn routine(&mut self, name: &str, span: Span) -> RoutineId {
        self.game.routines.push(Routine { name: name.to_owned(), span, ..Routine::default() });
        RoutineId(self.game.routines.len() as u32 - 1)
    }

    /// The routine of this name, whose body is made the first time that it is asked for.
    pub fn routine_once(&mut self, name: &str, span: Span, body: impl FnOnce() -> Block) -> RoutineId {
        if let Some(routine) = self.routines_by_name.get(name) {
            return *routine;
        }
        let routine = self.routine(name, span);
        self.define(routine, body());
        self.routines_by_name.insert(name.to_owned(), routine);
        routine
    }

    pub fn define(&mut self, routine: RoutineId, body: Block) {
        self.game.routines[routine.0 as usize].body = body;
    }

    /// Adds to a routine that several systems have a part in.
    pub fn extend(&mut self, routine: RoutineId, more: Block) {
        self.game.routines[routine.0 as usize].body.extend(more);
    }

    /// Records that a later turn can run `sequel` because `routine` ran.
    pub fn follow(&mut self, routine: RoutineId, sequel: RoutineId) {
        self.game.routines[routine.0 as usize].sequels.push(sequel);
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The statements that end the game this way. `key` names the ending in saves, as a slot's key does.
    pub fn ending(&mut self, key: String, ending: Ending) -> Block {
        let is_named = |record: &&Record| record.get("ending").is_some_and(|id| id.text == ending.id);
        if let Some(reprieve) = self.definitions(super::effects::REPRIEVE.name).into_iter().find(is_named) {
            let routine = self.routine_once(&format!("the reprieve from {}", ending.id), reprieve.span(), Vec::new);
            self.game.reprieves.insert(ending.id, routine);
            return vec![Stmt::Call(routine), Stmt::Stop];
        }
        let (index, earlier) = self.ending_keys.insert_full(Arc::new(key), ());
        if earlier.is_none() {
            self.game.endings.push(ending);
        }
        vec![Stmt::set(Game::ENDING, index as u32), Stmt::Stop]
    }

    /// Statements to run on each character that is loaded from a save. They must leave a sound state as it is.
    pub fn on_restore(&mut self, repairs: Block) {
        self.game.repairs.extend(repairs);
    }

    /// Names the slot that says where an actor is.
    pub fn locate_by(&mut self, place: SlotId) {
        self.game.place = Some(place);
    }

    /// A condition and then a roll, which a playthrough can force by this name.
    pub fn gate(&mut self, when: Expr, name: &'static str, probability: f64) -> Gate {
        self.game.chances.push(name);
        Gate::new(when, name, probability)
    }

    pub fn goal(&mut self, goal: Goal) {
        self.game.goals.push(goal);
    }

    /// Withdraws a goal that a system has made sure of by other means.
    pub fn waive_goal(&mut self, list: &str, id: &str) {
        self.game.goals.retain(|goal| goal.list != list || goal.id != id);
    }

    pub fn stock(&mut self, stock: Stock) {
        self.game.stocks.insert(stock.id.clone(), stock);
    }

    pub fn function(&mut self, name: &'static str, function: Function) {
        if self.game.language.functions.insert(name, function).is_some() {
            self.clash(format!("two systems define the function `{name}`"));
        }
    }

    /// `expand` turns one use of the effect into statements.
    pub fn effect(
        &mut self,
        shape: &'static Shape,
        expand: impl Fn(&mut Builder<'_>, &Record) -> Option<Block> + 'static,
    ) {
        if self.effects.insert(shape.name, (shape, Rc::new(expand))).is_some() {
            self.clash(format!("two systems define the effect `<{}>`", shape.name));
        }
    }

    pub(super) fn clash(&mut self, message: String) {
        let span = self.settings.get("systems").map_or(self.settings.span(), |systems| systems.span);
        self.error(span, message, "these systems cannot be used together");
    }
}
