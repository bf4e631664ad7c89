//! Compiles events, and indexes them by what triggers them.

use std::{collections::BTreeSet, sync::Arc};

use talewright_content::Record;
use talewright_core::{
    Builder, Ending, Goal, Map, Phrase, SlotDef, SlotId, Topic, Variants,
    rules::{Arm, Block, Expr, Gate, RoutineId, Stmt},
};
use talewright_world::{Heroes, Items};

use super::{Nouns, Trigger, shapes, things::Thing, why::Grounds};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Once,
    Permanent,
    Repeat,
    Background,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum On {
    Use,
    Do,
    Arrive,
    Turn,
    Call,
    /// One of the cues that systems have declared.
    Cue(usize),
}

/// The groups in which a turn tries its events.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Permanent,
    Commanded,
    Certain,
    Random,
    Background,
}

/// An event, ready to be tried for one trigger.
#[derive(Clone)]
pub(super) struct Candidate {
    /// Its group, and then its position among the definitions.
    pub order: (Rank, u32),
    /// Whether `use` or `do` triggers it.
    pub is_commanded: bool,
    pub is_sure_ending: bool,
    /// The places outside which its gate stays shut. Everywhere if `None`.
    pub at: Option<Arc<[u32]>>,
    pub arm: Arm,
}

impl Candidate {
    pub(super) fn is_background(&self) -> bool {
        self.order.0 == Rank::Background
    }
}

pub(super) struct ByPlace<T> {
    pub by_place: Vec<Vec<T>>,
    pub anywhere: Vec<T>,
}

impl<T: Clone> ByPlace<T> {
    fn new(places: u32) -> Self {
        Self { by_place: vec![Vec::new(); places as usize], anywhere: Vec::new() }
    }

    fn add(&mut self, at: Option<&[u32]>, entry: T) {
        match at {
            Some(places) => places.iter().for_each(|&place| self.by_place[place as usize].push(entry.clone())),
            None => self.anywhere.push(entry),
        }
    }

    pub(super) fn at(&self, place: u32) -> [&[T]; 2] {
        [&self.by_place[place as usize], &self.anywhere]
    }
}

/// What a permanent event leaves in its places.
pub struct Lasting {
    pub(super) position: u32,
    pub(super) done: SlotId,
    pub image: Option<Arc<str>>,
    pub texts: Variants<Phrase>,
}

/// Each list of candidates is sorted by order.
pub(super) struct Events {
    pub on_arrival: ByPlace<Arc<Candidate>>,
    pub on_turn: ByPlace<Arc<Candidate>>,
    /// By the item used, and the one that it is used with.
    pub on_use: Map<(u32, Option<u32>), Vec<Arc<Candidate>>>,
    pub on_do: Map<u32, Vec<Arc<Candidate>>>,
    /// By cue, each with the characters that it must happen to.
    pub on_cue: Vec<Vec<(Candidate, Option<Vec<u32>>)>>,
    pub lasting: ByPlace<Arc<Lasting>>,
    /// The items that some event uses or needs, which are therefore not food.
    pub named_items: BTreeSet<u32>,
    pub combines_items: bool,
    /// By event.
    pub grounds: Vec<Grounds>,
}

/// What other rules may know of an event before it is compiled.
pub(super) struct Handle {
    pub done: SlotId,
    /// Fires the event if its gate opens.
    pub attempt: RoutineId,
}

pub(super) fn declare(builder: &mut Builder<'_>) -> Arc<[Handle]> {
    let (records, names) = (builder.definitions(shapes::EVENT.name), builder.names(shapes::EVENT.name));
    let handles = records.into_iter().zip(names.ids()).map(|(record, id)| {
        let scope = builder.scope(record);
        Handle {
            done: builder.slot(scope, SlotDef::new(format!("event:{id}"), false)),
            attempt: builder.routine(id, record.span()),
        }
    });
    handles.collect()
}

pub(super) fn compile(
    builder: &mut Builder<'_>,
    nouns: &Nouns,
    handles: &[Handle],
    things: &[Thing],
    cues: &[(&'static str, bool)],
) -> Events {
    let places = nouns.places.count();
    let events = Events {
        on_arrival: ByPlace::new(places),
        on_turn: ByPlace::new(places),
        on_use: Map::default(),
        on_do: Map::default(),
        on_cue: vec![Vec::new(); cues.len()],
        lasting: ByPlace::new(places),
        named_items: BTreeSet::new(),
        combines_items: false,
        grounds: Vec::new(),
    };
    let (records, names) = (builder.definitions(shapes::EVENT.name), builder.names(shapes::EVENT.name));
    let mut compiler = Compiler { builder, nouns, handles, things, cues, events };
    for ((record, id), position) in records.into_iter().zip(names.ids()).zip(0..) {
        compiler.event(record, id, position);
    }
    let mut events = compiler.events;
    let indexed = [&mut events.on_arrival, &mut events.on_turn].into_iter();
    let indexed = indexed.flat_map(|index| index.by_place.iter_mut().chain([&mut index.anywhere]));
    for list in indexed.chain(events.on_use.values_mut()).chain(events.on_do.values_mut()) {
        list.sort_by_key(|candidate| candidate.order);
    }
    events.on_cue.iter_mut().for_each(|list| list.sort_by_key(|(candidate, _)| candidate.order));
    events
}

struct Compiler<'a, 'b> {
    builder: &'a mut Builder<'b>,
    nouns: &'a Nouns,
    handles: &'a [Handle],
    things: &'a [Thing],
    cues: &'a [(&'static str, bool)],
    events: Events,
}

impl Compiler<'_, '_> {
    fn event(&mut self, record: &Record, id: &str, position: u32) {
        let kinds = [
            ("once", Kind::Once),
            ("permanent", Kind::Permanent),
            ("repeat", Kind::Repeat),
            ("background", Kind::Background),
        ];
        let kind = self.builder.keyword(record, "kind", &kinds).unwrap_or(Kind::Once);
        let on = self.trigger(record);
        let at: Option<Arc<[u32]>> = self.builder.references(record, "at", self.nouns.places.kind).map(Arc::from);
        let needs = self.builder.references(record, "needs", Items::KIND).unwrap_or_default();
        let handle = &self.handles[position as usize];
        let mut grounds = Grounds {
            span: record.span(),
            who: self.builder.references(record, "who", Heroes::KIND),
            requires: self.builder.references(record, "requires", shapes::EVENT.name).unwrap_or_default(),
            is_once: matches!(kind, Kind::Once | Kind::Permanent),
            done: handle.done,
            condition: record.get("if").cloned(),
            chance: self.builder.chance(record, "chance"),
            cue: if let On::Cue(cue) = on { self.cues[cue].0 } else { "" },
            triggers: Vec::new(),
            at: at.clone(),
            needs: needs.clone(),
            on,
        };
        let gate = self.gate(record, id, &grounds);
        // Whether a character turns up is for its own system to say.
        let mut is_optional = record.get("character").is_some();
        gate.when.each_read(|slot| is_optional |= self.builder.game().is_fixed(&slot.into()));
        let arm = Arm::new(gate, vec![Stmt::Call(self.firing(record, id, handle.done, &needs, is_optional))]);
        self.builder.define(handle.attempt, vec![Stmt::First(vec![arm.clone()])]);
        self.lasting(record, kind, at.as_deref(), position);

        let is_commanded = matches!(on, On::Use | On::Do);
        let rank = match kind {
            Kind::Permanent => Rank::Permanent,
            Kind::Background => Rank::Background,
            _ if is_commanded => Rank::Commanded,
            _ if record.get("chance").is_none() => Rank::Certain,
            _ => Rank::Random,
        };
        // The turn's one event may move the player before a background event is tried.
        let at = at.filter(|_| kind != Kind::Background);
        let is_sure_ending = record.get("ending").is_some() && record.get("chance").is_none();
        let candidate =
            Arc::new(Candidate { order: (rank, position), is_commanded, is_sure_ending, at: at.clone(), arm });
        let used = self.builder.references(record, "item", Items::KIND).unwrap_or_default();
        let partners = self.builder.references(record, "with", Items::KIND);
        let actions = self.builder.references(record, "action", shapes::ACTION.name).unwrap_or_default();
        let is_kept = self.builder.flag(record, "keep") == Some(true);
        self.events.named_items.extend(used.iter().chain(partners.iter().flatten()).chain(&needs));
        let partner = partners.as_ref().and_then(|partners| partners.first().copied());
        grounds.triggers.extend(used.iter().map(|&item| Trigger::Use(item, partner)));
        grounds.triggers.extend(actions.iter().map(|&action| Trigger::Do(action)));
        self.events.grounds.push(grounds);
        match on {
            On::Arrive => self.events.on_arrival.add(at.as_deref(), candidate),
            On::Turn => self.events.on_turn.add(at.as_deref(), candidate),
            On::Do => actions
                .into_iter()
                .for_each(|action| self.events.on_do.entry(action).or_default().push(candidate.clone())),
            On::Use => self.index_uses(record, &candidate, &used, partners, |item| !is_kept && !needs.contains(&item)),
            On::Cue(cue) => {
                let characters = self.builder.references(record, "character", "character");
                self.events.on_cue[cue].push(((*candidate).clone(), characters));
            }
            On::Call => {}
        }
    }

    fn trigger(&mut self, record: &Record) -> On {
        let mut ons =
            vec![("use", On::Use), ("do", On::Do), ("arrive", On::Arrive), ("turn", On::Turn), ("call", On::Call)];
        ons.extend(self.cues.iter().enumerate().map(|(cue, (word, _))| (*word, On::Cue(cue))));
        // A character alone means the first cue that has one.
        let meeting = self.cues.iter().position(|(_, has_character)| *has_character);
        let given = |name: &str| record.get(name).is_some();
        let implied = if given("item") || given("with") {
            On::Use
        } else if given("action") {
            On::Do
        } else if let Some(cue) = meeting.filter(|_| given("character")) {
            On::Cue(cue)
        } else {
            On::Arrive
        };
        let on = self.builder.keyword(record, "on", &ons).unwrap_or(implied);
        if let Some(field) = record.get("character").filter(|_| !matches!(on, On::Cue(cue) if self.cues[cue].1)) {
            let words: Vec<String> =
                self.cues.iter().filter(|cue| cue.1).map(|(word, _)| format!("`on=\"{word}\"`")).collect();
            let help = if words.is_empty() {
                "remove it; no system of this game has characters".to_owned()
            } else {
                format!("write {}", words.join(" or "))
            };
            self.builder.error(field.span, "`character` does not go with this event", help);
        }
        for (name, with, word) in [("item", On::Use, "use"), ("with", On::Use, "use"), ("action", On::Do, "do")] {
            match record.get(name) {
                Some(field) if on != with => {
                    let help =
                        if with == On::Use { "to test for an item, write `if=\"has(…)\"`" } else { "remove it" };
                    self.builder.error(field.span, format!("`{name}` goes with `on=\"{word}\"` alone"), help);
                }
                None if on == with && name != "with" => {
                    self.builder.error(
                        record.span(),
                        format!("this `{word}` event has no `{name}`"),
                        format!("add `{name}=\"…\"`"),
                    );
                }
                _ => {}
            }
        }
        on
    }

    fn gate(&mut self, record: &Record, id: &str, grounds: &Grounds) -> Gate {
        let Grounds { at, who, requires, needs, .. } = grounds;
        let mut parts = vec![self.nouns.places.at_any(at.as_deref()), self.nouns.heroes.playing_any(who.as_deref())];
        parts.extend(grounds.is_once.then(|| Expr::Slot(grounds.done).negated()));
        parts.extend(requires.iter().map(|&event| Expr::Slot(self.handles[event as usize].done)));
        parts.extend(needs.iter().map(|&item| self.nouns.items.has(item)));
        parts.push(self.builder.condition(record, "if"));
        Gate::new(Expr::all(parts), id, grounds.chance.unwrap_or(1.0))
    }

    /// The routine that does what the event does.
    fn firing(&mut self, record: &Record, id: &str, done: SlotId, needs: &[u32], is_optional: bool) -> RoutineId {
        let builder = &mut *self.builder;
        let span = record.get("id").map_or(record.span(), |id| id.span);
        let fired = builder.signal(Topic::Event, id);
        builder.goal(Goal {
            list: "events",
            id: id.to_owned(),
            if_unmet: "never fires",
            span,
            signal: Some(fired),
            holds: done.into(),
            is_optional,
        });
        let mut body = vec![Stmt::set(done, true), Stmt::signal(fired)];
        let pictures = builder.pictures(record).0.into_iter();
        let shown =
            pictures.map(|(when, path)| Arm::new(when, vec![Stmt::signal(builder.signal(Topic::Picture, &path))]));
        body.extend(Some(shown.collect::<Vec<_>>()).filter(|arms| !arms.is_empty()).map(Stmt::First));
        body.extend(needs.iter().flat_map(|&item| self.nouns.items.take(item, 1.into())));
        body.extend(builder.effects(&record.children));
        if let Some(win) = builder.keyword(record, "ending", &[("win", true), ("lose", false)]) {
            let ending = Ending { id: id.to_owned(), win, title: builder.label(record, "title"), span };
            body.extend(builder.ending(format!("event:{id}"), ending));
        } else if let Some(title) = record.get("title").filter(|_| record.get("ending").is_none()) {
            builder.warn(
                title.span,
                "`title` names an ending, and this event is none",
                "add `ending=\"win\"`, or remove it",
            );
        }
        let routine = builder.routine(id, span);
        builder.define(routine, body);
        routine
    }

    fn lasting(&mut self, record: &Record, kind: Kind, at: Option<&[u32]>, position: u32) {
        let (image, texts) =
            (self.builder.picture(record, "lasting_image"), self.builder.texts(record, "lasting_text"));
        if image.is_none() && texts.0.is_empty() {
            return;
        }
        if kind == Kind::Permanent {
            let done = self.handles[position as usize].done;
            self.events.lasting.add(at, Arc::new(Lasting { position, done, image, texts }));
        } else {
            self.builder.error(
                record.span(),
                "only a permanent event leaves a lasting image or text",
                "add `kind=\"permanent\"`",
            );
        }
    }

    fn index_uses(
        &mut self,
        record: &Record,
        event: &Candidate,
        used: &[u32],
        partners: Option<Vec<u32>>,
        is_spent: impl Fn(u32) -> bool,
    ) {
        /// Each combination holds a copy of the event's condition.
        const MOST_COMBINATIONS: usize = 2_000;
        /// Where items combine, every pair that is held is on offer.
        const MOST_ITEMS: usize = 500;
        if partners.is_some()
            && !std::mem::replace(&mut self.events.combines_items, true)
            && self.things.len() > MOST_ITEMS
        {
            let help = "use `needs`, or test for the second item with `if=\"has(…)\"`";
            self.builder.error(record.span(), "a game that uses `with` has a limit of 500 items", help);
        }
        let partners: Vec<Option<u32>> = partners.map_or(vec![None], |items| items.into_iter().map(Some).collect());
        if used.len() * partners.len() > MOST_COMBINATIONS {
            let message = "this event has more than the limit of 2,000 items, or pairs of items";
            return self.builder.error(record.span(), message, "split it into several");
        }
        let items = &self.nouns.items;
        for (&item, &partner) in used.iter().flat_map(|item| partners.iter().map(move |partner| (item, partner))) {
            if partner == Some(item) {
                continue;
            }
            let ready =
                [self.things[item as usize].is_ready.clone(), partner.map_or(Expr::TRUE, |p| items.is_charged(p))];
            let when = Expr::all(ready.into_iter().chain([event.arm.gate.when.clone()]));
            let spent: Block =
                [item].into_iter().chain(partner).filter(|&i| is_spent(i)).flat_map(|i| items.spend(i)).collect();
            let arm = Arm::new(
                Gate { when, chance: event.arm.gate.chance.clone() },
                [spent, event.arm.then.clone()].concat(),
            );
            self.events
                .on_use
                .entry(pair(item, partner))
                .or_default()
                .push(Arc::new(Candidate { arm, ..event.clone() }));
        }
    }
}

/// Two items combine alike in either order.
pub(super) fn pair(item: u32, partner: Option<u32>) -> (u32, Option<u32>) {
    partner.map_or((item, None), |partner| (item.min(partner), Some(item.max(partner))))
}
