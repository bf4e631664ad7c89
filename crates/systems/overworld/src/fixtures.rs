//! Compiles what stands on maps: people, signs, chests, doors, triggers, areas and enemies.

use std::{cell::RefCell, collections::BTreeMap, sync::Arc};

use talewright_content::{Field, Record, Span};
use talewright_core::{
    Builder, Heading, Phrase, Scope, SlotDef, SlotId, Sprite, Variants,
    rules::{Block, Choice, Expr, Gate, Stmt},
};
use talewright_kit::{
    Brain, Fights,
    country::{Frontier, Written},
};
use talewright_world::{Characters, Naming, Sprites};

use crate::{
    atlas::Atlas,
    cutscenes,
    live::Keyword,
    sites::{KINDS, Moves, Source},
};

const FURTHEST_WANDER: u32 = 30;
const USUAL_AMBUSH_CHANCE: f64 = 0.05;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Person,
    Sign,
    Chest,
    Foe,
    Door,
    Trigger,
    Area,
}

#[derive(Clone)]
pub(crate) struct Fixture {
    pub kind: Kind,
    pub naming: Naming,
    /// A body has one, which is its home.
    pub tiles: Vec<[u32; 2]>,
    pub sprite: Option<Arc<Sprite>>,
    pub stamp: Option<u32>,
    pub facing: Heading,
    pub present: Expr,
    /// Whether talking to it, opening it or stepping on it does anything.
    pub is_ready: Expr,
    pub barred: Variants<Phrase>,
    pub action: Block,
    /// What examining it shows.
    pub texts: Variants<Phrase>,
    /// How far from home it goes by itself.
    pub range: u32,
    /// Holds once a chest is open, a trigger is spent or a foe is beaten.
    pub done: Option<SlotId>,
    /// Whether a beaten foe is back on the next visit.
    pub returns: bool,
    pub is_secret: bool,
    /// For an area: the roll for a fight.
    pub gate: Option<Gate>,
    pub character: Option<u32>,
    pub moves: Option<Moves>,
    pub turned: Option<SlotId>,
    pub keywords: Arc<[Keyword]>,
    /// On a real-time map: the position of the body that all its players see it as.
    pub life: Option<u32>,
    /// The first of its parts that needs a real-time map.
    pub needs_time: Option<Span>,
    /// For one that is generated: what its country knows it by, and what examining it shows.
    pub token: Option<(u32, String)>,
}

/// By map, the fixtures of its sites and then perhaps an area for the whole of it; and by character, their sprite.
pub(crate) struct Compiled {
    pub by_map: Vec<Vec<Fixture>>,
    pub cast: BTreeMap<u32, Fixture>,
    /// Those that stand on generated maps.
    pub residents: Vec<(Written, Fixture)>,
}

impl Fixture {
    pub fn new(kind: Kind, naming: Naming) -> Self {
        Self {
            kind,
            naming,
            tiles: Vec::new(),
            sprite: None,
            stamp: None,
            facing: Heading::South,
            present: Expr::TRUE,
            is_ready: Expr::TRUE,
            barred: Variants(Vec::new()),
            action: Vec::new(),
            texts: Variants(Vec::new()),
            range: 0,
            done: None,
            returns: false,
            is_secret: false,
            gate: None,
            character: None,
            moves: None,
            turned: None,
            keywords: Arc::default(),
            life: None,
            needs_time: None,
            token: None,
        }
    }

    /// What a player types to walk up to it and do what it is for.
    pub fn command(&self) -> String {
        let verb = match self.kind {
            Kind::Sign => "read",
            Kind::Chest if self.token.is_some() => "touch",
            Kind::Chest => "open",
            Kind::Foe => "fight",
            Kind::Door => "go",
            _ => "talk",
        };
        format!("{verb} {}", self.naming.id)
    }

    /// Whether it takes up its tile.
    pub fn is_body(&self) -> bool {
        matches!(self.kind, Kind::Person | Kind::Sign | Kind::Chest | Kind::Foe)
    }

    /// Each tile that a body can be posted at, and when it is there.
    pub fn posts(&self) -> Vec<([u32; 2], Expr)> {
        let Some(Moves { post, targets, .. }) = &self.moves else { return vec![(self.tiles[0], self.present.clone())] };
        let codes = [(self.tiles[0], 0)].into_iter().chain(targets.iter().map(|&at| (at, Moves::code(at))));
        codes.map(|(at, code)| (at, Expr::all([self.present.clone(), Expr::is(*post, code)]))).collect()
    }
}

/// Compiling an effect can add to the atlas, so it is borrowed only for a moment at a time.
pub(crate) fn compile(builder: &mut Builder<'_>, atlas: &RefCell<Atlas>) -> Compiled {
    let mut defined = BTreeMap::new();
    for kind in &KINDS[..6] {
        for ((record, id), index) in builder.definitions(kind).into_iter().zip(builder.names(kind).ids()).zip(0..) {
            if *kind != Characters::KIND || Characters::is_for_maps(builder, record) {
                defined.insert((*kind, index), define(builder, atlas, record, &format!("{kind}:{id}"), Some(index)));
            }
        }
    }
    let (mut by_map, mut unplaced) = (Vec::new(), defined.clone());
    for (chart, map) in builder.definitions(crate::shapes::MAP.name).into_iter().enumerate() {
        let (place, sites) = (atlas.borrow().charts[chart].place, atlas.borrow().charts[chart].sites.len());
        let (key, mut fixtures) = (atlas.borrow().places().key(place), Vec::new());
        for site in 0..sites {
            let source = atlas.borrow().charts[chart].sites[site].source.clone();
            let id = atlas.borrow().charts[chart].sites[site].id.clone();
            let mut fixture = match &source {
                Source::Defined(Fights::ENCOUNTER, _) | Source::Enemies(_) => {
                    foe(builder, &atlas.borrow(), &source, &format!("{key}/enemy:{id}"))
                }
                Source::Defined(kind, index) => {
                    unplaced.remove(&(*kind, *index));
                    defined[&(*kind, *index)].clone()
                }
                Source::Implied(record) => {
                    define(builder, atlas, record, &format!("{key}/{}:{id}", record.name.text), None)
                }
            };
            let atlas = atlas.borrow();
            let (placed, file) = (&atlas.charts[chart].sites[site], atlas.charts[chart].file.as_ref());
            let field = placed.sprite.clone().or_else(|| sprite_field(builder, &source));
            let opens = matches!(fixture.kind, Kind::Chest | Kind::Door);
            fixture.sprite =
                field.and_then(|field| Sprites::on_map(builder, &field, file.map(|file| &file.map), opens));
            (fixture.tiles, fixture.stamp, fixture.naming.id) = (placed.tiles.clone(), placed.stamp, id);
            if !matches!(source, Source::Defined(..)) {
                fixture.naming.span = placed.span;
            }
            fixtures.push(fixture);
        }
        fixtures.extend(map.get("encounters").is_some().then(|| define_area(builder, &atlas.borrow(), map, &key)));
        by_map.push(fixtures);
    }
    let abroad = builder.find::<Frontier>().and_then(|frontier| frontier.residents.get().cloned()).unwrap_or_default();
    let resident = |written: Written| {
        let mut fixture = defined.get(&written)?.clone();
        let (opens, field) = (
            matches!(fixture.kind, Kind::Chest | Kind::Door),
            sprite_field(builder, &Source::Defined(written.0, written.1)),
        );
        fixture.sprite = field.and_then(|field| Sprites::on_map(builder, &field, None, opens));
        fixture.action.extend((fixture.kind != Kind::Door).then(|| Stmt::Call(atlas.borrow().story.endings)));
        unplaced.remove(&written);
        Some((written, fixture))
    };
    let residents = abroad.into_iter().filter_map(resident).collect();
    let has_every_map = atlas.borrow().charts.iter().all(|chart| chart.file.is_some());
    for (&(kind, index), fixture) in unplaced.iter().filter(|_| has_every_map) {
        // A character who has no words of their own may be only a portrait, or a follower.
        let record = builder.definitions(kind)[index as usize];
        let has_words =
            record.get("node").is_some() || record.children.iter().any(|part| part.is("brain") || part.is("keyword"));
        if fixture.kind == Kind::Person && !has_words {
            continue;
        }
        let help = format!("place it, with a line like `4 4 {}` under a map's rows", fixture.naming.id);
        builder.warn(fixture.naming.span, format!("the {kind} `{}` is on no map", fixture.naming.id), help);
    }
    let people =
        defined.into_iter().filter(|((kind, _), _)| *kind == Characters::KIND).map(|((kind, index), mut person)| {
            let (field, atlas) = (sprite_field(builder, &Source::Defined(kind, index)), atlas.borrow());
            let map = atlas.charts.first().and_then(|chart| chart.file.as_ref()).map(|file| &file.map);
            person.sprite = field.and_then(|field| Sprites::on_map(builder, &field, map, false));
            (index, person)
        });
    Compiled { by_map, cast: people.collect(), residents }
}

fn sprite_field(builder: &Builder<'_>, source: &Source) -> Option<Field> {
    let own = |kind: &str, index: u32| builder.definitions(kind)[index as usize].get("sprite").cloned();
    match source {
        Source::Defined(Fights::ENCOUNTER, index) => own(Fights::ENCOUNTER, *index).or_else(|| {
            let first =
                builder.definitions(Fights::ENCOUNTER)[*index as usize].get("enemies")?.list().into_iter().next()?;
            own(Fights::ENEMY, builder.names(Fights::ENEMY).find(&first.text)?)
        }),
        Source::Defined(kind, index) => own(kind, *index),
        Source::Enemies(enemies) => own(Fights::ENEMY, enemies[0]),
        Source::Implied(_) => None,
    }
}

/// `key` names it in saves, and ends with its id. `index` is its position among the definitions of its kind.
fn define(
    builder: &mut Builder<'_>,
    atlas: &RefCell<Atlas>,
    record: &Record,
    key: &str,
    index: Option<u32>,
) -> Fixture {
    let naming = Naming::read(builder, record, key.rsplit(':').next().unwrap_or(key), "name");
    let (when, barred) = (builder.condition(record, "if"), builder.texts(record, "barred"));
    let mut fixture = match record.name.text.as_str() {
        "area" => return define_area(builder, &atlas.borrow(), record, key),
        "sign" => {
            let (brain, texts) = (Brain::read(builder, record, key), builder.texts(record, "text"));
            let is_ready = if texts.0.is_empty() { brain.has_answer() } else { Expr::TRUE };
            Fixture {
                action: vec![brain.answer(vec![texts.clone().said()])],
                is_ready,
                texts,
                ..Fixture::new(Kind::Sign, naming)
            }
        }
        "chest" => {
            let opened = atlas.borrow().opened[index.unwrap_or_default() as usize];
            let (sound, effects) = (builder.usual_sound("chest"), builder.effects(&record.children));
            let action = [vec![Stmt::set(opened, true)], sound, effects].concat();
            let is_ready = Expr::all([Expr::Slot(opened).negated(), when]);
            Fixture { done: Some(opened), action, is_ready, ..Fixture::new(Kind::Chest, naming) }
        }
        "door" => {
            let (to, journey) = atlas.borrow_mut().journey(builder, record, "to").unzip();
            let destination = to
                .filter(|_| record.get("name").is_none())
                .map(|to| atlas.borrow().places().get(to).naming.name.clone());
            let action =
                [builder.usual_sound("door"), journey.unwrap_or_default(), builder.effects(&record.children)].concat();
            let naming = Naming { name: destination.unwrap_or(naming.name), ..naming };
            Fixture { action, is_ready: when, ..Fixture::new(Kind::Door, naming) }
        }
        "trigger" => trigger(builder, record, key, naming, when),
        _ => {
            Characters::refuse(builder, record, &["where", "count", "near"], "a map");
            let (brain, texts) = (Brain::read(builder, record, key), builder.texts(record, "text"));
            let silence = builder.words("{} has nothing to say.", vec![Expr::constant(&*naming.name)]);
            let otherwise = Variants(texts.0.iter().cloned().chain([(Expr::TRUE, silence)]).collect());
            let live = atlas.borrow().live.clone().zip(index);
            let (keywords, greeting) = live.and_then(|(live, index)| live.keywords(builder, record, index)).unzip();
            let patrols = record.children(Characters::PATROL.name).next();
            Fixture {
                is_ready: (!brain.is_empty() || !texts.0.is_empty() || greeting.is_some()).into(),
                action: greeting.unwrap_or_else(|| vec![brain.answer(vec![otherwise.said()])]),
                keywords: keywords.unwrap_or_default(),
                needs_time: patrols.or(record.children("keyword").next()).map(Record::span),
                facing: cutscenes::heading(builder, record, "facing").unwrap_or(Heading::South),
                range: builder.whole(record, "wander", 0..=FURTHEST_WANDER).unwrap_or(patrols.is_some().into()),
                character: index,
                texts,
                ..Fixture::new(Kind::Person, naming)
            }
        }
    };
    (fixture.present, fixture.barred) = (builder.condition(record, "present"), barred);
    // Many placements and regions can share one copy.
    let routine = builder.routine(&fixture.naming.id, fixture.naming.span);
    builder.define(routine, std::mem::replace(&mut fixture.action, vec![Stmt::Call(routine)]));
    fixture
}

fn trigger(builder: &mut Builder<'_>, record: &Record, key: &str, naming: Naming, when: Expr) -> Fixture {
    let done =
        (builder.flag(record, "once") == Some(true)).then(|| builder.slot(Scope::Character, SlotDef::new(key, false)));
    let (brain, effects) = (Brain::read(builder, record, key), builder.effects(&record.children));
    let has_effect = if effects.is_empty() { brain.has_answer() } else { Expr::TRUE };
    let name = if record.get("name").is_some() { naming.name.clone() } else { "A spot to look into".to_owned() };
    Fixture {
        is_ready: Expr::all(done.map(|done| Expr::Slot(done).negated()).into_iter().chain([when, has_effect])),
        // Its brain comes first, since that starts a conversation whatever else is going on.
        action: done
            .map(|done| Stmt::set(done, true))
            .into_iter()
            .chain([brain.answer(Vec::new())])
            .chain(effects)
            .collect(),
        is_secret: builder.flag(record, "secret") == Some(true),
        done,
        ..Fixture::new(Kind::Trigger, Naming { name, ..naming })
    }
}

fn define_area(builder: &mut Builder<'_>, atlas: &Atlas, record: &Record, key: &str) -> Fixture {
    let naming = Naming::read(builder, record, key.rsplit(':').next().unwrap_or(key), "name");
    let chance = builder.chance(record, "chance").unwrap_or(USUAL_AMBUSH_CHANCE);
    if let Some(field) = record.get("chance").filter(|_| chance <= 0.0 || chance >= 1.0) {
        builder.error(
            field.span,
            "a random fight's chance is above 0% and below 100%",
            "for a certain fight, use a `<trigger>`",
        );
    }
    let fights = &atlas.story.fights;
    let choices =
        builder.references(record, "encounters", Fights::ENCOUNTER).unwrap_or_default().into_iter().map(|encounter| {
            Choice {
                name: fights.encounters[encounter as usize].naming.id.clone(),
                when: Expr::TRUE,
                then: fights.fight(encounter, None),
            }
        });
    Fixture {
        action: vec![Stmt::Pick("ambush:enemies".into(), choices.collect())],
        is_ready: builder.condition(record, "if"),
        gate: Some(builder.gate(Expr::TRUE, "ambush", chance)),
        ..Fixture::new(Kind::Area, naming)
    }
}

fn foe(builder: &mut Builder<'_>, atlas: &Atlas, source: &Source, key: &str) -> Fixture {
    const LEASH: u32 = 12;
    let (fights, beaten) = (&atlas.story.fights, builder.slot(Scope::Character, SlotDef::new(key, false)));
    let (encounter, enemies) = match source {
        Source::Enemies(enemies) => {
            (fights.encounters.iter().position(|written| written.enemies == *enemies), &enemies[..])
        }
        Source::Defined(_, index) => (Some(*index as usize), &[][..]),
        Source::Implied(_) => (None, &[][..]),
    };
    let foe = (key, vec![Stmt::set(beaten, true)]);
    let (naming, action) = match encounter {
        Some(index) => (fights.encounters[index].naming.clone(), fights.fight(index as u32, Some(foe))),
        None => {
            let naming = Naming { name: fights.name(enemies), ..fights.enemies[enemies[0] as usize].clone() };
            (naming, fights.skirmish(builder, enemies, foe))
        }
    };
    let returns = encounter.and_then(|index| builder.flag(builder.definitions(Fights::ENCOUNTER)[index], "returns"));
    Fixture {
        present: Expr::Slot(beaten).negated(),
        done: Some(beaten),
        returns: returns == Some(true),
        range: LEASH,
        action,
        ..Fixture::new(Kind::Foe, naming)
    }
}
