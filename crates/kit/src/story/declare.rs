//! Loads a story in its two halves: what systems may add to and refer to, and then its plot.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use talewright_content::Span;
use talewright_core::{
    Argument, Builder, Clock, Function, Parameter, Scope, SlotDef, SlotId, Stage, Type, ZoneId,
    rules::{Arm, Block, Expr, Flow, RoutineId, Stmt},
};
use talewright_world::{Footing, Heroes, Items, Places};

use super::{
    Nouns, Plot, actions,
    events::{self, Candidate, Handle},
    shapes, things,
};
use crate::{Fights, quests::Quests};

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
    pub fights: Arc<Fights>,
    /// Lets the arrivals that effects have caused have their events.
    pub arrivals: RoutineId,
    /// For what takes no turn, such as a chest or a conversation: ends the game if a turn's event now would.
    pub endings: RoutineId,
    quests: Arc<Quests>,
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
                builder.label(builder.settings, "default_name").unwrap_or_else(|| builder.own_words("Traveller"));
            let story = Arc::new(Self {
                nouns,
                aftermath: builder.routine("the end of the turn", Span::default()),
                name: builder.slot(Scope::Character, SlotDef::new("name", &*default_name)),
                handles: events::declare(builder),
                fights: Fights::declare(builder),
                quests: Quests::declare(builder),
                arrivals: builder.routine("an arrival", Span::default()),
                endings: builder.routine("an ending", Span::default()),
                is_arriving: builder.slot(Scope::Character, SlotDef::new("arriving", false).working()),
                additions: Mutex::default(),
            });
            builder.call_by(story.name);
            if let Some(field) = builder.settings.get("ask_name").filter(|_| builder.game().manifest.is_online) {
                builder.error(field.span, "in an online game a player has their account's name", "remove `ask_name`");
            }
            story.declare_language(builder);
            let finished = story.clone();
            builder.postpone(Stage::Compiled, move |builder| {
                finished.define_arrivals(builder);
                finished.define_endings(builder);
            });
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
            Some(if is_arrival { story.arrival(to, record.span()) } else { places.get(to).enter.clone() })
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
        self.arrival_by(self.nouns.places.get(to).entrance, to, span)
    }

    /// As [`Self::arrival`], with another routine than a map's own to put them on a tile.
    pub fn arrival_by(&self, entrance: Option<RoutineId>, to: u32, span: Span) -> Block {
        self.additions().arrivals.insert(to, span);
        let plain = self.nouns.places.get(to).arrive.iter().filter(|statement| !matches!(statement, Stmt::Call(_)));
        plain.cloned().chain([Stmt::set(self.is_arriving, true)]).chain(entrance.map(Stmt::Call)).collect()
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
            self.fights.compile(builder);
            Arc::new(Plot {
                guidance: crate::guidance::Guidance::compile(builder),
                journal: self.quests.journal(builder),
                event_names: builder.names(shapes::EVENT.name),
                is_brisk: (0..nouns.places.count())
                    .map(|place| brisk.iter().any(|places| places.contains(&place)))
                    .collect(),
                arrivals: vec![Stmt::Call(self.arrivals)],
                aftermath: vec![Stmt::Call(self.aftermath)],
                time_passes: builder.words("Time passes.", Vec::new()),
                name: self.name,
                footing: builder.find::<Footing>().as_deref().copied(),
                name_question: builder.label(builder.settings, "ask_name"),
                nouns: nouns.clone(),
                things,
                actions,
                events,
            })
        })
    }

    fn define_arrivals(&self, builder: &mut Builder<'_>) {
        let plot = self.plot(builder);
        let (events, destinations) = (&plot.events, &self.additions().arrivals);
        let Some(&span) = destinations.values().next() else { return };
        let located = destinations.keys().flat_map(|&place| &events.on_arrival.by_place[place as usize]);
        let mut candidates: Vec<_> = located.chain(&events.on_arrival.anywhere).map(|candidate| &**candidate).collect();
        candidates.sort_by_key(|candidate| candidate.order);
        candidates.dedup_by_key(|candidate| candidate.order);
        let (arrived, test) = (vec![Stmt::set(self.is_arriving, false)], Expr::Slot(self.is_arriving));
        let events = first_and_background(candidates.into_iter());
        let (moves_on, body) =
            (Flow::writes(builder.game(), &events).contains(&self.nouns.places.here), [arrived, events].concat());
        let all =
            if moves_on { Stmt::While { test, body, rounds: ARRIVALS_IN_A_ROW, span } } else { Stmt::when(test, body) };
        builder.define(self.arrivals, vec![all]);
    }

    fn define_endings(&self, builder: &mut Builder<'_>) {
        let on_turn = &self.plot(builder).events.on_turn;
        let mut endings: Vec<_> = on_turn.by_place.iter().flatten().chain(&on_turn.anywhere).collect();
        endings.retain(|candidate| candidate.is_sure_ending);
        endings.sort_by_key(|candidate| candidate.order);
        endings.dedup_by_key(|candidate| candidate.order);
        if !endings.is_empty() {
            let is_free = Expr::all(builder.game().pursuits.iter().map(|pursuit| Expr::is(pursuit.slot, 0)));
            let first = Stmt::First(endings.iter().map(|candidate| candidate.arm.clone()).collect());
            builder.define(self.endings, vec![Stmt::when(is_free, vec![first])]);
        }
    }

    /// What must follow effects that run outside a story's turn, so that an arrival which they cause has its events.
    pub fn settling(&self, effects: &[Stmt]) -> Block {
        let mut may_arrive = false;
        Stmt::walk(effects, &mut |statement| {
            may_arrive |= matches!(statement, Stmt::Call(_))
                || matches!(statement, Stmt::Set(slot, _) if *slot == self.is_arriving);
        });
        may_arrive.then_some(Stmt::Call(self.arrivals)).into_iter().collect()
    }
}

/// Fires the first of these events that can, and then each background event that can.
pub(super) fn first_and_background<'a>(candidates: impl Iterator<Item = &'a Candidate>) -> Block {
    let (background, main): (Vec<_>, Vec<_>) = candidates.partition(|candidate| candidate.is_background());
    let first = |candidates: &[&Candidate]| Stmt::First(candidates.iter().map(|c| c.arm.clone()).collect::<Vec<Arm>>());
    [first(&main)].into_iter().chain(background.chunks(1).map(first)).collect()
}
