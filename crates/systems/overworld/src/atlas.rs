//! A game's maps while it loads: their files, and the tiles that rules can put the player on.

use std::sync::Arc;

use talewright_content::{
    Field, Files, Record, Sources, Span, decode,
    map::{MapFile, TileMap, read_map},
};
use talewright_core::{
    Argument, Builder, Clock, Function, Map, Parameter, Scope, SlotDef, SlotId, Table, Type, ZoneId,
    rules::{Block, RoutineId, Stmt},
};
use talewright_kit::{Party, Story};
use talewright_world::{Footing, Naming, Places};

use crate::{cutscenes::ScriptedWalk, live::Bustle, shapes, sites::Site};

/// The player's state on whichever map they are.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    pub x: SlotId,
    pub y: SlotId,
    pub facing: SlotId,
    /// The one that their tile is in. It is all that the prover knows of where they stand.
    pub region: SlotId,
    /// The tiles a second at which they came to their tile, or 0 if they appeared there.
    pub pace: SlotId,
    /// Their last steps, for those who follow: a digit of base 5 for each, the latest lowest.
    pub trail: SlotId,
    /// By fixture: how far one who roams is from home.
    pub crowd: SlotId,
    /// Ticks, which count only on a map where something moves.
    pub clock: SlotId,
}

pub(crate) struct Chart {
    pub place: u32,
    /// `None` if it could not be read.
    pub file: Option<MapFile>,
    pub sites: Vec<Site>,
    /// Where a placement says that the player lands.
    pub start: Option<([u32; 2], Span)>,
    /// A real-time map has one of its own.
    pub zone: Option<ZoneId>,
    /// The kind and the tile of each creature and food.
    pub spawns: Vec<(u32, [u32; 2], Span)>,
}

/// A tile that a rule puts the player on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Landing {
    pub chart: usize,
    pub at: [u32; 2],
    /// Whether they come from elsewhere, rather than walking there.
    pub is_arrival: bool,
}

pub(crate) struct Atlas {
    pub story: Arc<Story>,
    pub party: Arc<Party>,
    pub slots: Slots,
    /// In a game with a real-time map.
    pub live: Option<Bustle>,
    pub charts: Vec<Chart>,
    /// Each one's routine is defined once the regions are known.
    pub landings: Map<Landing, (RoutineId, Span)>,
    pub walks: Vec<ScriptedWalk>,
    /// By chest.
    pub opened: Vec<SlotId>,
}

fn id_of(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).split_whitespace().collect::<Vec<_>>().join("_")
}

/// A `<map>` for each file that has none.
pub(crate) fn imply(files: &Files, written: &[Record], sources: &mut Sources) -> Vec<Record> {
    let defined = written.iter().filter(|record| record.is(Places::MAP)).filter_map(|record| record.get("id"));
    let mut known: Map<String, ()> = defined.map(|id| (id.text.to_lowercase(), ())).collect();
    let paths = files.iter().map(|(path, _)| path).filter(|path| TileMap::is_at(path));
    let implied = paths.filter(|path| known.insert(id_of(path).to_lowercase(), ()).is_none()).map(|path| {
        let (id, span) = (id_of(path), Span::new(sources.add(path, ""), 0..0));
        let mut letters = id.chars().map(|c| if c == '_' { ' ' } else { c });
        let name: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Record::implied(Places::MAP, span, [("id", Field::new(id, span)), ("name", Field::new(name, span))])
    });
    implied.collect()
}

impl Atlas {
    pub fn declare(builder: &mut Builder<'_>) -> Self {
        let (story, party) = (Story::declare(builder), Party::declare(builder));
        let Footing { x, y, facing } = Footing::declare(builder);
        let mut count =
            |key: &str, start, most| builder.slot(Scope::Character, SlotDef::count(key, start, most).fleeting());
        let slots = Slots {
            x,
            y,
            facing,
            region: count("region", 0, u32::MAX.into()),
            pace: count("pace", 0, 1e3),
            trail: count("trail", 0, 1e7),
            clock: count("clock", 0, 1e7),
            crowd: builder.slot(Scope::Character, SlotDef::new("crowd", Table::EMPTY).fleeting()),
        };
        let chests = builder.names(shapes::CHEST.name);
        let opened: Vec<SlotId> =
            chests.ids().map(|id| builder.slot(Scope::Character, SlotDef::new(format!("chest:{id}"), false))).collect();
        let known = opened.clone();
        let is_opened = move |given: &[Argument]| known[given[0].index()].into();
        builder.function("opened", Function::new(&[Parameter::Name(shapes::CHEST.name)], Type::Bool, is_opened));

        let mut paths: Map<String, Vec<&str>> = Map::default();
        for (path, _) in builder.files().iter().filter(|(path, _)| TileMap::is_at(path)) {
            paths.entry(id_of(path).to_lowercase()).or_default().push(path);
        }
        let records = builder.definitions(Places::MAP);
        let chart = |(place, record): (u32, &Record)| {
            let naming = &story.nouns.places.get(place).naming;
            let file = read(builder, naming, paths.get(&naming.id.to_lowercase()).map_or(&[], Vec::as_slice));
            let is_live = builder.flag(record, "realtime").unwrap_or(builder.game().manifest.is_online);
            let zone = is_live.then(|| builder.zone(&story.nouns.places.key(place), Clock::Ticks));
            Chart { place, file, sites: Vec::new(), start: None, zone, spawns: Vec::new() }
        };
        let charts: Vec<Chart> = story.nouns.places.of_kind(Places::MAP).zip(records).map(chart).collect();
        let live = charts.iter().any(|chart| chart.zone.is_some()).then(|| {
            let mut zones = vec![Story::ZONE; story.nouns.places.count() as usize];
            charts.iter().for_each(|chart| zones[chart.place as usize] = chart.zone.unwrap_or(Story::ZONE));
            builder.zone_places(zones);
            Bustle::declare(builder)
        });
        Self { story, party, slots, live, charts, landings: Map::default(), walks: Vec::new(), opened }
    }

    pub fn places(&self) -> &Places {
        &self.story.nouns.places
    }

    pub fn chart_of(&self, place: u32) -> Option<usize> {
        Some(place.checked_sub(self.charts.first()?.place)? as usize).filter(|&chart| chart < self.charts.len())
    }

    /// The place that a field names, in any letter case and with or without a file's ending.
    pub fn place_named(&self, builder: &mut Builder<'_>, name: &Field) -> Option<u32> {
        let (names, wanted) = (&self.places().names, Naming::loose(&id_of(&name.text)));
        let loosely = || names.ids().position(|id| Naming::loose(id) == wanted).map(|place| place as u32);
        names.find(&name.text).or_else(loosely).or_else(|| builder.resolve(self.places().kind, name))
    }

    /// The tile that two fields give, if it is one of this map that can be stood on.
    pub fn tile(&self, builder: &mut Builder<'_>, chart: usize, fields: [&Field; 2]) -> Option<[u32; 2]> {
        let at = coordinates(builder, fields)?;
        let (map, id) =
            (&self.charts[chart].file.as_ref()?.map, &self.places().get(self.charts[chart].place).naming.id);
        if map.is_walkable(at) {
            return Some(at);
        }
        let open = (0..map.blocked.len() as u32).map(|index| map.tile(index)).filter(|&tile| map.is_walkable(tile));
        let help = match open.min_by_key(|&tile| talewright_kit::Pathfinder::distance(tile, at)) {
            Some([x, y]) => format!("the nearest tile that can be walked on is `{x} {y}`"),
            None => "no tile of that map can be walked on".to_owned(),
        };
        let fault = if map.contains(at) { "is a wall of" } else { "is off" };
        builder.error(fields[0].span, format!("the tile `{} {}` {fault} the map `{id}`", at[0], at[1]), help);
        None
    }

    pub fn landing(&mut self, builder: &mut Builder<'_>, landing: Landing, span: Span) -> RoutineId {
        self.landings.entry(landing).or_insert_with(|| (builder.routine("a landing", span), span)).0
    }

    /// Takes the player to the place that an element's attribute names, and to its `x` and `y` if it has them.
    pub fn journey(&mut self, builder: &mut Builder<'_>, record: &Record, attribute: &str) -> Option<(u32, Block)> {
        let name = record.get(attribute)?;
        let to = self.place_named(builder, name)?;
        let entrance = match (self.chart_of(to), record.get("x"), record.get("y")) {
            (None, None, None) => {
                return Some((to, [vec![Stmt::set(self.slots.region, 0)], self.story.arrival(to, name.span)].concat()));
            }
            (Some(_), None, None) => self.places().get(to).entrance,
            (Some(chart), Some(x), Some(y)) => {
                let at = self.tile(builder, chart, [x, y])?;
                Some(self.landing(builder, Landing { chart, at, is_arrival: true }, x.span))
            }
            _ => {
                builder.error(
                    name.span,
                    "a tile needs a map, an `x` and a `y`",
                    "give both numbers for a map, and neither for a scene",
                );
                return None;
            }
        };
        Some((to, self.story.arrival_by(entrance, to, name.span)))
    }
}

pub(crate) fn coordinates(builder: &mut Builder<'_>, [x, y]: [&Field; 2]) -> Option<[u32; 2]> {
    let record = Record::implied("tile", x.span, [("x", x.clone()), ("y", y.clone())]);
    let [x, y] = ["x", "y"].map(|name| builder.whole(&record, name, 0..=4_000_000));
    Some([x?, y?])
}

fn read(builder: &mut Builder<'_>, naming: &Naming, paths: &[&str]) -> Option<MapFile> {
    let files = builder.files();
    match paths {
        [path] => {
            let (sources, diagnostics) = builder.reading();
            let file = sources.add(path, &decode(files.get(path)?));
            return read_map(files, file, sources, diagnostics);
        }
        [] => builder.error(
            naming.span,
            format!("the map `{}` has no file", naming.id),
            format!("add maps/{}.map, or a .tmx or .tmj", naming.id),
        ),
        [first, second, ..] => {
            builder.error(naming.span, format!("`{first}` and `{second}` are one map"), "rename one, or move it out")
        }
    }
    None
}
