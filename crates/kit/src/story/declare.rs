//! Loads a story in its two halves: what systems may add to and refer to, and then its plot.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use talewright_content::Span;
use talewright_core::{
    Argument, Builder, Clock, Function, Parameter, Scope, SlotDef, SlotId, Type, ZoneId,
    rules::{Arm, Block, Expr, RoutineId, Stmt},
};
use talewright_world::{Heroes, Items, Places};

use super::{
    Nouns, Plot, actions,
    events::{self, Candidate, Events, Handle},
    shapes, things,
};

/// Arrivals that effects may cause one after another in a turn.
const ARRIVALS_IN_A_ROW: u32 = 16;

/// Something that happens in a system, to which events can subscribe with `on`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue(pub(super) u32);

#[derive(Clone, Default)]
pub(super) struct Additions {
    /// Each cue's word, and whether it happens to a `<character>`.
    pub cues: Vec<(&'static str, bool)>,
    /// The places that effects cause an arrival at, and one effect for each.
    arrivals: BTreeMap<u32, Span>,
    brisk: Vec<Range<u32>>,
}

/// A story while its game's systems are being declared.
pub struct Story {
    pub nouns: Nouns,
    /// A system adds what it does at the end of every turn with [`Builder::extend`].
    pub aftermath: RoutineId,
    handles: Arc<[Handle]>,
    name: SlotId,
    /// True from a `<move arrive="true">` until that arrival has had its events.
    is_arriving: SlotId,
    additions: Mutex<Additions>,
}

impl Story {
    /// Turn-based places share one zone, so that a turn can cross from one kind to another.
    pub const ZONE: ZoneId = ZoneId(0);

    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        builder.shared(|builder| {
            builder.zone("story", Clock::Turns);
            let places = Places::declare(builder);
            let nouns =
                Nouns { items: Items::declare(builder, &places), heroes: Heroes::declare(builder, &places), places };
            let default_name =
                builder.label(builder.settings, "default_name").unwrap_or_else(|| "Traveller".to_owned());
            let story = Arc::new(Self {
                nouns,
                aftermath: builder.routine("the end of the turn", Span::default()),
                name: builder.slot(Scope::Character, SlotDef::new("name", &*default_name)),
                handles: events::declare(builder),
                is_arriving: builder.slot(Scope::Character, SlotDef::new("arriving", false).working()),
                additions: Mutex::default(),
            });
            story.declare_language(builder);
            story
        })
    }

    fn declare_language(self: &Arc<Self>, builder: &mut Builder<'_>) {
        let (name, handles) = (self.name, self.handles.clone());
        builder.function("your_name", Function::new(&[], Type::Text, move |_| name.into()).for_text_alone());
        let done = move |given: &[Argument]| handles[given[0].index()].done.into();
        builder.function("done", Function::new(&[Parameter::Name(shapes::EVENT.name)], Type::Bool, done));
        let handles = self.handles.clone();
        builder.effect(&shapes::CALL, move |builder, record| {
            let event = builder.reference(record, "event", shapes::EVENT.name)?;
            Some(vec![Stmt::Call(handles[event as usize].attempt)])
        });
        let story = self.clone();
        builder.effect(&shapes::MOVE, move |builder, record| {
            let (is_arrival, places) = (builder.flag(record, "arrive") == Some(true), &story.nouns.places);
            let to = builder.reference(record, "to", places.kind)?;
            Some(if is_arrival { story.arrival(to, record.span()) } else { vec![Stmt::set(places.here, to)] })
        });
    }

    fn additions(&self) -> MutexGuard<'_, Additions> {
        self.additions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets events have `on="WORD"`, and with `has_character` lets them say whom it must happen to.
    pub fn cue(&self, word: &'static str, has_character: bool) -> Cue {
        let cues = &mut self.additions().cues;
        cues.push((word, has_character));
        Cue(cues.len() as u32 - 1)
    }

    /// Moves the hero in play to a place, whose `arrive` events can fire later in the turn.
    pub fn arrival(&self, to: u32, span: Span) -> Block {
        self.additions().arrivals.insert(to, span);
        [&self.nouns.places.get(to).arrive[..], &[Stmt::set(self.is_arriving, true)]].concat()
    }

    /// In these places `use` is offered only for items that can do something. Elsewhere it gives no such hint.
    pub fn make_brisk(&self, places: Range<u32>) {
        self.additions().brisk.push(places);
    }

    /// For a system's second half, when every cue and effect has been declared.
    pub fn plot(&self, builder: &mut Builder<'_>) -> Arc<Plot> {
        builder.shared(|builder| {
            let (nouns, Additions { cues, brisk, .. }) = (&self.nouns, self.additions().clone());
            let mut things = things::compile(builder, nouns);
            let actions = actions::compile(builder, nouns);
            let events = events::compile(builder, nouns, &self.handles, &things, &cues);
            for (thing, item) in things.iter_mut().zip(0..) {
                if !events.named_items.contains(&item) {
                    thing.make_food_if_consumed(builder, nouns, item);
                }
            }
            Arc::new(Plot {
                event_names: builder.names(shapes::EVENT.name),
                is_brisk: (0..nouns.places.count())
                    .map(|place| brisk.iter().any(|places| places.contains(&place)))
                    .collect(),
                arrivals: self.arrivals(builder, &events),
                aftermath: vec![Stmt::Call(self.aftermath)],
                time_passes: builder.words("Time passes.", Vec::new()),
                name: self.name,
                name_question: builder.label(builder.settings, "ask_name"),
                nouns: nouns.clone(),
                things,
                actions,
                events,
            })
        })
    }

    fn arrivals(&self, builder: &mut Builder<'_>, events: &Events) -> Block {
        let destinations = &self.additions().arrivals;
        let Some(&span) = destinations.values().next() else { return Vec::new() };
        let located = destinations.keys().flat_map(|&place| &events.on_arrival.by_place[place as usize]);
        let mut candidates: Vec<_> = located.chain(&events.on_arrival.anywhere).map(|candidate| &**candidate).collect();
        candidates.sort_by_key(|candidate| candidate.order);
        candidates.dedup_by_key(|candidate| candidate.order);
        let body = [vec![Stmt::set(self.is_arriving, false)], first_and_background(candidates.into_iter())].concat();
        // A call, so that the many turns which share it stay small.
        let (routine, test) = (builder.routine("an arrival", span), Expr::Slot(self.is_arriving));
        builder.define(routine, vec![Stmt::While { test, body, rounds: ARRIVALS_IN_A_ROW, span }]);
        vec![Stmt::Call(routine)]
    }
}

/// Fires the first of these events that can, and then each background event that can.
pub(super) fn first_and_background<'a>(candidates: impl Iterator<Item = &'a Candidate>) -> Block {
    let (background, main): (Vec<_>, Vec<_>) = candidates.partition(|candidate| candidate.is_background());
    let first = |candidates: &[&Candidate]| Stmt::First(candidates.iter().map(|c| c.arm.clone()).collect::<Vec<Arm>>());
    [first(&main)].into_iter().chain(background.chunks(1).map(first)).collect()
}
