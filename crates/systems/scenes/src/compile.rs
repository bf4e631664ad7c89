//! Loads the system in its two halves: what other systems may refer to, and then its own rules.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc, sync::Arc};

use talewright_content::Span;
use talewright_core::{
    Builder, Clock, Function, Parameter, Scope, SlotDef, SlotId, Topic, Type, ZoneId,
    rules::{Arm, Block, Expr, Stmt},
};
use talewright_world::{Heroes, Items, Places};

use crate::{
    Adventure, Nouns, actions,
    events::{self, Events, Handle},
    heroes, scene, shapes, things,
};

/// Arrivals that effects may cause one after another in a turn.
const ARRIVALS_IN_A_ROW: u32 = 16;

pub(crate) struct Declared {
    zone: ZoneId,
    nouns: Nouns,
    handles: Arc<[Handle]>,
    name: SlotId,
    /// True from a `<move arrive="true">` until that arrival has had its events.
    is_arriving: SlotId,
    /// The scenes that such moves lead to, and one move for each.
    arrivals: Rc<RefCell<BTreeMap<u32, Span>>>,
}

pub(crate) fn declare(builder: &mut Builder<'_>) -> Declared {
    let zone = builder.zone("scenes", Clock::Turns);
    let places = Places::declare(builder, shapes::SCENE.name);
    let nouns = Nouns { items: Items::declare(builder, &places), heroes: Heroes::declare(builder, &places), places };

    let default_name = builder.label(builder.settings, "default_name").unwrap_or_else(|| "Traveller".to_owned());
    let name = builder.slot(Scope::Character, SlotDef::new("name", &*default_name));
    builder.function("your_name", Function::new(&[], Type::Text, move |_| name.into()).for_text_alone());

    let handles = events::declare(builder);
    let for_done = handles.clone();
    let done = move |given: &[talewright_core::Argument]| for_done[given[0].index()].done.into();
    builder.function("done", Function::new(&[Parameter::Name(shapes::EVENT.name)], Type::Bool, done));
    let for_call = handles.clone();
    builder.effect(&shapes::CALL, move |builder, record| {
        let event = builder.reference(record, "event", shapes::EVENT.name)?;
        Some(vec![Stmt::Call(for_call[event as usize].attempt)])
    });

    let is_arriving = builder.slot(Scope::Character, SlotDef::new("arriving", false).working());
    let arrivals = Rc::new(RefCell::new(BTreeMap::new()));
    let (places, destinations) = (nouns.places.clone(), arrivals.clone());
    builder.effect(&shapes::MOVE, move |builder, record| {
        let is_arrival = builder.flag(record, "arrive") == Some(true);
        let to = builder.reference(record, "to", places.kind)?;
        let mut moved = vec![Stmt::set(places.here, to)];
        if is_arrival {
            destinations.borrow_mut().insert(to, record.span());
            moved.extend([
                Stmt::signal(builder.signal(Topic::Entered, places.names.id(to))),
                Stmt::set(is_arriving, true),
            ]);
        }
        Some(moved)
    });
    Declared { zone, nouns, handles, name, is_arriving, arrivals }
}

impl Declared {
    pub(crate) fn compile(self, builder: &mut Builder<'_>) -> Adventure {
        let nouns = &self.nouns;
        let (scenes, deaths) = scene::compile(builder, nouns);
        let mut things = things::compile(builder, nouns);
        let actions = actions::compile(builder, nouns);
        let events = events::compile(builder, nouns, &self.handles, &things);
        for (thing, item) in things.iter_mut().zip(0..) {
            if !events.named_items.contains(&item) {
                thing.make_food_if_consumed(builder, nouns, item);
            }
        }
        let (cast, errands) = heroes::compile(builder, nouns, &scenes);
        let aftermath = [deaths, errands].concat();
        Adventure {
            zone: self.zone,
            arrivals: self.arrivals(builder, &events),
            aftermath: called(builder, "the end of the turn", Span::default(), aftermath),
            time_passes: builder.words("Time passes.", Vec::new()),
            name: self.name,
            name_question: builder.label(builder.settings, "ask_name"),
            nouns: self.nouns,
            scenes,
            things,
            actions,
            cast,
            events,
        }
    }

    fn arrivals(&self, builder: &mut Builder<'_>, events: &Events) -> Block {
        let destinations = self.arrivals.borrow();
        let Some(&span) = destinations.values().next() else { return Vec::new() };
        let located = destinations.keys().flat_map(|&scene| &events.on_arrival.by_scene[scene as usize]);
        let mut candidates: Vec<_> = located.chain(&events.on_arrival.anywhere).map(|candidate| &**candidate).collect();
        candidates.sort_by_key(|candidate| candidate.order);
        candidates.dedup_by_key(|candidate| candidate.order);
        let (background, main): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|candidate| candidate.is_background());
        let arms =
            |candidates: &[&events::Candidate]| -> Vec<Arm> { candidates.iter().map(|c| c.arm.clone()).collect() };
        let mut body = vec![Stmt::set(self.is_arriving, false), Stmt::First(arms(&main))];
        body.extend(background.chunks(1).map(|one| Stmt::First(arms(one))));
        let test = Expr::Slot(self.is_arriving);
        called(builder, "an arrival", span, vec![Stmt::While { test, body, rounds: ARRIVALS_IN_A_ROW, span }])
    }
}

/// A call to `body`, so that the many turns which share it stay small.
fn called(builder: &mut Builder<'_>, name: &str, span: Span, body: Block) -> Block {
    if body.is_empty() {
        return body;
    }
    let routine = builder.routine(name, span);
    builder.define(routine, body);
    vec![Stmt::Call(routine)]
}
