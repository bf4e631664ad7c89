//! Loads the system in its two halves: what other rules may refer to, and then its own.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{
    Argument, Builder, Ending, Function, Keep, Parameter, Phrase, Scope, SlotDef, SlotId, Table, Topic, Type, Value,
    Variants,
    rules::{Binary, Block, Expr, Gate, Stmt},
};
use talewright_kit::{Plot, Story};
use talewright_world::Items;

use crate::{
    Crawl, Cues, characters,
    looks::Looks,
    settings::Recipe,
    shapes,
    solve::Toughness,
    words::{Message, Words},
};

/// What rules can ask about the cell that the player is in.
#[derive(Clone, Copy)]
pub(crate) struct Senses {
    pub smell: SlotId,
    pub in_cave: SlotId,
    pub lot: SlotId,
    /// What an event has told the character that it is about to do.
    pub order: SlotId,
}

/// One player's progress in one maze.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    /// 0 for the start, which is where a player who is elsewhere will enter. Otherwise one more than the cell.
    pub cell: SlotId,
    /// By cell: its [`crate::visit::Marks`].
    pub marks: SlotId,
    /// By item that has been put down: one more than its cell.
    pub spots: SlotId,
    pub is_finished: SlotId,
    pub signature: SlotId,
    pub monsters_left: SlotId,
    /// The least ammunition with which the end can still be reached.
    pub need: SlotId,
    /// Whether no ammunition can be picked up without a shot, before the maze is finished.
    pub is_stripped: SlotId,
    /// Whether there was treasure on the near side of every monster, and all of it has been taken.
    pub is_gleaned: SlotId,
}

pub(crate) struct Sounds {
    pub step: Block,
    pub pick: Block,
    pub shoot: Block,
    pub miss: Block,
    pub wound: Block,
    pub kill: Block,
    pub escape: Block,
    /// For a faint smell and for a strong one.
    pub smells: [Block; 2],
}

pub(crate) struct Maze {
    pub place: u32,
    pub slots: Slots,
    pub recipe: Recipe,
    pub ammunition: u32,
    pub treasure: Vec<u32>,
    pub is_winnable: Expr,
    /// Adds one to the inventory, for the ammunition and then for each kind of treasure.
    pub gains: Vec<Block>,
    pub monster: String,
    pub texts: Variants<Phrase>,
    pub music: Variants<Arc<str>>,
    pub words: Words,
    pub looks: Looks,
    pub sounds: Sounds,
    /// Opens for a player who gets past a wounded monster.
    pub survival: Gate,
    pub death: Block,
    /// All that reaching the end does.
    pub finale: Block,
    /// Whether the game can go on after the finale.
    pub has_sequel: bool,
    /// The place that the entrance leads back to, and the way there.
    pub retreat: Option<(u32, Block)>,
}

/// The part of a maze that must be known before any rule is compiled.
struct Frame {
    place: u32,
    slots: Slots,
    ammunition: u32,
    is_winnable: Expr,
    onward: Option<(u32, Block)>,
    retreat: Option<(u32, Block)>,
}

pub(crate) struct Declared {
    story: Arc<Story>,
    /// By definition. `None` for one with no usable ammunition.
    frames: Vec<Option<Frame>>,
    senses: Senses,
    cues: Cues,
    /// By character: whether one is in the player's cell.
    sightings: Arc<[SlotId]>,
}

fn rebuilt(builder: &mut Builder<'_>, key: &str, initial: impl Into<Value>) -> SlotId {
    builder.slot(Scope::Character, SlotDef::new(key, initial).keep(Keep::Rebuilt))
}

pub(crate) fn declare(builder: &mut Builder<'_>) -> Declared {
    let story = Story::declare(builder);
    let places = story.nouns.places.of_kind(shapes::MAZE.name);
    story.make_brisk(places.clone());
    let records = builder.definitions(shapes::MAZE.name).into_iter().zip(places);
    let frames: Vec<Option<Frame>> = records.map(|(record, place)| frame(builder, &story, record, place)).collect();

    let mut sense = |name, initial: Value| {
        let (kind, slot) = (initial.kind(), rebuilt(builder, name, initial));
        builder.function(name, Function::new(&[], kind, move |_| slot.into()));
        slot
    };
    let senses = Senses {
        smell: sense("smell", "none".into()),
        in_cave: sense("in_cave", false.into()),
        lot: sense("lot", 0.into()),
        order: rebuilt(builder, "order", 0),
    };
    let elsewhere = |frame: &Frame| Expr::is(story.nouns.places.here, frame.place).negated();
    let winnable =
        Expr::all(frames.iter().flatten().map(|frame| Expr::any([elsewhere(frame), frame.is_winnable.clone()])));
    builder.function("winnable", Function::new(&[], Type::Bool, move |_| winnable.clone()));
    let left: Vec<Expr> =
        frames.iter().map(|frame| frame.as_ref().map_or(0.into(), |frame| frame.slots.monsters_left.into())).collect();
    let monsters_left = move |given: &[Argument]| left[given[0].index()].clone();
    builder
        .function("monsters_left", Function::new(&[Parameter::Name(shapes::MAZE.name)], Type::Number, monsters_left));
    let open: Vec<Expr> =
        frames.iter().map(|frame| frame.as_ref().map_or(Expr::TRUE, |frame| frame.is_winnable.clone())).collect();
    let can_finish = move |given: &[Argument]| open[given[0].index()].clone();
    builder.function("can_finish", Function::new(&[Parameter::Name(shapes::MAZE.name)], Type::Bool, can_finish));
    let sightings = characters::declare(builder);
    builder.effect(&shapes::FLEE, move |_, _| Some(vec![Stmt::set(senses.order, characters::FLEE)]));
    builder.effect(&shapes::VANISH, move |_, _| Some(vec![Stmt::set(senses.order, characters::VANISH)]));

    let [meet, strike] = ["meet", "strike"].map(|word| story.cue(word, true));
    let [step, pick, shoot, wound, kill, finish] =
        ["step", "pick", "shoot", "wound", "kill", "finish"].map(|word| story.cue(word, false));
    Declared { story, frames, senses, sightings, cues: Cues { meet, strike, step, pick, shoot, wound, kill, finish } }
}

/// The items that an attribute lists, which the maze makes any number of.
fn supplies(builder: &mut Builder<'_>, items: &Items, record: &Record, attribute: &str) -> Vec<u32> {
    let mut found = Vec::new();
    for field in record.get(attribute).map(|field| field.list()).unwrap_or_default() {
        let Some(item) = builder.resolve(Items::KIND, &field) else { continue };
        if !items.get(item).is_unlimited() {
            let message = format!("a maze makes any number of `{}`", field.text);
            builder.error(field.span, message, "give that item `unique=\"false\"`, and no `max`");
        }
        found.push(item);
    }
    found
}

fn frame(builder: &mut Builder<'_>, story: &Story, record: &Record, place: u32) -> Option<Frame> {
    let (places, items) = (&story.nouns.places, &story.nouns.items);
    let key = |part: &str| format!("{}/{part}", places.key(place));
    let mut saved = |part, initial: Value| builder.slot(Scope::Character, SlotDef::new(key(part), initial));
    let slots = Slots {
        cell: saved("cell", 0.into()),
        marks: saved("marks", Table::EMPTY.into()),
        spots: saved("spots", Table::EMPTY.into()),
        is_finished: saved("finished", false.into()),
        signature: saved("generator", "".into()),
        monsters_left: rebuilt(builder, &key("monsters"), 0),
        need: rebuilt(builder, &key("need"), 0),
        is_stripped: rebuilt(builder, &key("stripped"), false),
        is_gleaned: rebuilt(builder, &key("gleaned"), false),
    };
    let [onward, retreat] = ["to", "back"].map(|attribute| {
        let (to, span) = (builder.reference(record, attribute, places.kind)?, record.get(attribute)?.span);
        if to == place {
            builder.error(span, "a maze cannot lead into itself", "name a scene, or another maze");
        }
        Some((to, story.arrival(to, span)))
    });
    let listed = supplies(builder, items, record, "ammunition");
    if let Some(field) = record.get("ammunition").filter(|field| field.list().len() != 1) {
        builder.error(field.span, "a maze has one kind of ammunition", "name one item");
    }
    let ammunition = *listed.first()?;
    let is_winnable = Expr::Sum(vec![items.count(ammunition), items.lying(ammunition, place)])
        .binary(Binary::GreaterOrEqual, slots.need);
    Some(Frame { place, slots, ammunition, is_winnable, onward, retreat })
}

impl Declared {
    pub(crate) fn compile(self, builder: &mut Builder<'_>) -> Crawl {
        let (plot, cues) = (self.story.plot(builder), self.cues);
        let framed = builder.definitions(shapes::MAZE.name).into_iter().zip(self.frames);
        let mazes: Vec<Maze> =
            framed.filter_map(|(record, frame)| Some(maze(builder, &plot, cues, record, frame?))).collect();
        let characters = characters::compile(builder, &plot, cues, &self.sightings);
        Crawl { plot, aftermath: self.story.aftermath, mazes, characters, senses: self.senses, cues }
    }
}

fn maze(builder: &mut Builder<'_>, plot: &Plot, cues: Cues, record: &Record, frame: Frame) -> Maze {
    let (places, items, none) = (&plot.nouns.places, &plot.nouns.items, Record::default());
    let Frame { place, slots, ammunition, is_winnable, onward, retreat } = frame;
    for extra in ["monster", "pictures"].into_iter().filter_map(|name| record.children(name).nth(1)) {
        builder.error(
            extra.span(),
            format!("a maze has one `<{}>`", extra.name.text),
            "join them; other creatures are each a `<character>`",
        );
    }
    let beast = record.children("monster").next().unwrap_or(&none);
    let monster = builder.label(beast, "name").unwrap_or_else(|| builder.own_words("monster"));
    let toughness = Toughness {
        hits: builder.whole(beast, "hits", 1..=100).unwrap_or(2),
        survival: builder.chance(beast, "survival").unwrap_or(0.5),
    };
    let (words, treasure) = (Words::read(builder, record, &monster), supplies(builder, items, record, "treasure"));

    let endings: Vec<_> = record
        .children("ending")
        .map(|child| (builder.keyword(child, "for", &[("win", true), ("lose", false)]), child))
        .collect();
    let mut ending = |win: bool, name: &str| {
        let child = endings.iter().find(|(kind, _)| *kind == Some(win)).map_or(&none, |found| found.1);
        let (naming, title) = (&places.get(place).naming, builder.label(child, "title"));
        let picture = builder.picture(child, "image").map(|path| Stmt::signal(builder.signal(Topic::Picture, &path)));
        let ending = Ending { id: format!("{}_{name}", naming.id), win, title, span: naming.span };
        [Vec::from_iter(picture), builder.ending(format!("{}/{name}", places.key(place)), ending)].concat()
    };
    let death = [vec![words.get(Message::Eaten).clone().said()], ending(false, "eaten")].concat();
    let has_sequel = onward.is_some() || plot.subscribers(cues.finish, None).next().is_some();
    let way_out = onward.map_or_else(|| ending(true, "finished"), |(_, way)| way);
    let done = [Stmt::set(slots.is_finished, true), Stmt::set(slots.need, 0), Stmt::set(slots.is_stripped, false)];
    let way_out = Stmt::when(Expr::is(places.here, place), way_out);
    let finale =
        [&done[..], &[words.get(Message::Finish).clone().said()], &plot.answer(cues.finish, None), &[way_out]].concat();

    let mut sound = |name| builder.usual_sound(name);
    Maze {
        sounds: Sounds {
            step: sound("step"),
            pick: sound("pick"),
            shoot: sound("shoot"),
            miss: sound("miss"),
            wound: sound("hit"),
            kill: sound("kill"),
            escape: sound("escape"),
            smells: [sound("smell-faint"), sound("smell-strong")],
        },
        survival: builder.gate(Expr::TRUE, "survive", toughness.survival),
        recipe: Recipe::read(builder, record, items.count(ammunition), toughness),
        gains: [ammunition].iter().chain(&treasure).map(|&item| items.give(builder, item, 1.into())).collect(),
        texts: builder.texts(record, "text"),
        music: builder.music(record),
        looks: Looks::read(builder, record, beast),
        place,
        slots,
        ammunition,
        treasure,
        is_winnable,
        monster,
        words,
        death,
        finale,
        has_sequel,
        retreat,
    }
}
