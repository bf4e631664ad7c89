//! Works out what each placement of a map stands for.

use std::collections::BTreeSet;

use talewright_content::{Field, Record, Span, map::Placement};
use talewright_core::{Builder, Map, SlotId};
use talewright_kit::{
    Fights, Scripts,
    wilds::{CREATURE, FOOD},
};
use talewright_world::{Characters, Naming};

use crate::{atlas::Atlas, shapes};

/// The kinds of definition that can be placed, in the order that they are tried.
pub(crate) const KINDS: [&str; 8] =
    [Characters::KIND, "sign", "chest", "door", "trigger", "area", Fights::ENCOUNTER, Fights::ENEMY];

#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    /// A kind, and a position among its definitions.
    Defined(&'static str, u32),
    /// A definition that the placement makes by itself: a door, or a character or a trigger for a node.
    Implied(Record),
    Enemies(Vec<u32>),
}

/// The slots and the tiles of a character whom cutscenes move.
#[derive(Clone)]
pub(crate) struct Moves {
    /// 0 at home, and else [`Moves::code`] of their tile.
    pub post: SlotId,
    pub pace: SlotId,
    pub targets: BTreeSet<[u32; 2]>,
}

impl Moves {
    /// It is the same whatever the map's size, and so after an edit.
    pub fn code([x, y]: [u32; 2]) -> u32 {
        let diagonal = u64::from(x) + u64::from(y);
        (1 + diagonal * (diagonal + 1) / 2 + u64::from(y)) as u32
    }
}

pub(crate) struct Site {
    pub source: Source,
    /// Unique on its map.
    pub id: String,
    pub span: Span,
    pub tiles: Vec<[u32; 2]>,
    pub sprite: Option<Field>,
    pub stamp: Option<u32>,
    pub moves: Option<Moves>,
    /// One more than the heading that a cutscene has turned them to.
    pub turned: Option<SlotId>,
}

/// By a name in its loose form: each definition that has it, those with it as their id first.
struct Directory(Map<String, Vec<(&'static str, u32)>>);

impl Directory {
    fn of(builder: &Builder<'_>) -> Self {
        let mut all: Map<String, Vec<_>> = Map::default();
        let kinds = || KINDS.into_iter().chain([CREATURE.name, FOOD.name]);
        for (attribute, kind) in
            ["id", "name"].into_iter().flat_map(|attribute| kinds().map(move |kind| (attribute, kind)))
        {
            for (record, index) in builder.definitions(kind).into_iter().zip(0..) {
                if let Some(name) = record
                    .get(attribute)
                    .filter(|_| kind != Characters::KIND || Characters::is_for_maps(builder, record))
                {
                    all.entry(Naming::loose(&name.text)).or_default().push((kind, index));
                }
            }
        }
        Self(all)
    }

    fn find(&self, name: &Field, kinds: &[&str]) -> Option<(&'static str, u32)> {
        self.0.get(&Naming::loose(&name.text))?.iter().copied().find(|(kind, _)| kinds.contains(kind))
    }
}

pub(crate) fn resolve(builder: &mut Builder<'_>, atlas: &mut Atlas) {
    let directory = Directory::of(builder);
    for chart in &mut atlas.charts {
        let Some(file) = &mut chart.file else { continue };
        let (mut twins, mut pieces): (Map<String, u32>, _) = (Map::default(), Vec::new());
        for mut placement in std::mem::take(&mut file.placements) {
            let is_start = |name: &str| ["start", "player", "playerstart", "spawn"].contains(&&*Naming::loose(name));
            let is_named_start = matches!(&placement.names[..], [name] if is_start(&name.text) && directory.find(name, &KINDS).is_none());
            if is_named_start || placement.class.as_deref().is_some_and(is_start) {
                chart.start = placement.tiles.first().map(|&at| (at, placement.span));
                pieces.extend(placement.piece);
                continue;
            }
            if let Some((kind, is_food)) = spawned(builder, &directory, &placement) {
                match (placement.tiles.last(), chart.zone) {
                    (Some(&at), Some(_)) => {
                        let tile = file.map.index(at) as usize;
                        file.map.blocked[tile] |= u8::from(is_food);
                        chart.spawns.push((kind, at, placement.span));
                        pieces.extend(placement.piece);
                    }
                    (None, _) => builder.error(placement.span, "this object is off the map", "move it onto a tile"),
                    (_, None) => builder.error(placement.span, "creatures and food need a real-time map", REAL_TIME),
                }
                continue;
            }
            let Some((source, id)) = identify(builder, &directory, &placement) else { continue };
            if placement.tiles.is_empty() {
                builder.error(placement.span, "this object is off the map", "move it onto a tile");
                continue;
            }
            if let Source::Defined(kind @ ("trigger" | "area"), index) = source {
                let record = builder.definitions(kind)[index as usize];
                let [across, down] =
                    ["width", "height"].map(|side| builder.whole(record, side, 1..=1_000).unwrap_or(1));
                if let [[left, top]] = placement.tiles[..] {
                    let tiles = (top..top + down).flat_map(|y| (left..left + across).map(move |x| [x, y]));
                    placement.tiles = tiles.filter(|&at| file.map.contains(at)).collect();
                }
            }
            // Tiles that are placed one after another as the same door, trigger or area are one.
            let is_spread = matches!(source, Source::Defined("door" | "trigger" | "area", _));
            if let Some(last) = chart.sites.last_mut().filter(|last| is_spread && last.source == source) {
                last.tiles.extend(placement.tiles);
                continue;
            }
            let number = twins.entry(Naming::loose(&id)).and_modify(|count| *count += 1).or_insert(1);
            let is_body = !is_spread && !matches!(&source, Source::Implied(record) if !record.is(Characters::KIND));
            let piece = placement.piece.filter(|_| is_body);
            pieces.extend(piece);
            chart.sites.push(Site {
                id: if *number == 1 { id } else { format!("{id}.{number}") },
                // Someone drawn taller than a tile stands on the lowest.
                tiles: if is_body { placement.tiles.split_off(placement.tiles.len() - 1) } else { placement.tiles },
                stamp: piece.map(|[layer, piece]| file.map.layers[layer].pieces[piece].stamp),
                span: placement.span,
                sprite: placement.sprite,
                moves: None,
                turned: None,
                source,
            });
        }
        pieces.sort_unstable();
        pieces.into_iter().rev().for_each(|[layer, piece]| _ = file.map.layers[layer].pieces.remove(piece));
    }
}

pub(crate) const REAL_TIME: &str = "add `realtime=\"true\"` to its `<map>`, or `online = true` to game.ini";

/// The kind of body that a placement stands for, and whether that is a food.
fn spawned(builder: &Builder<'_>, directory: &Directory, placement: &Placement) -> Option<(u32, bool)> {
    let [name] = &placement.names[..] else { return None };
    let kinds = [CREATURE.name, FOOD.name];
    let class = placement.class.as_deref().filter(|class| !class.is_empty());
    let is_meant = class.map_or(directory.find(name, &KINDS).is_none(), |class| kinds.contains(&class));
    let (kind, index) = directory.find(name, &kinds).filter(|_| is_meant)?;
    Some(if kind == FOOD.name { (builder.names(CREATURE.name).len() as u32 + index, true) } else { (index, false) })
}

/// What a placement is, and its id. `None` for scenery, and for a mistake.
fn identify(builder: &mut Builder<'_>, directory: &Directory, placement: &Placement) -> Option<(Source, String)> {
    let span = placement.span;
    let kinds: &[&str] = match placement.class.as_deref() {
        Some("npc" | "character") => &KINDS[..1],
        Some("enemy" | "enemies" | "encounter") => &KINDS[6..],
        Some("loading_zone" | "loadingzone") => &KINDS[3..4],
        class => KINDS.iter().find(|kind| Some(**kind) == class).map_or(&KINDS, std::slice::from_ref),
    };
    let is_meant = placement.class.as_deref().is_none_or(|class| [CREATURE.name, FOOD.name].contains(&class))
        || kinds.len() < KINDS.len();
    let defined = placement.names.first().and_then(|name| directory.find(name, kinds));
    if let Some((to, tile)) = placement.door.as_ref().filter(|_| defined.is_none() && kinds.contains(&"door")) {
        let tile = tile.iter().flat_map(|[x, y]| [("x", x.clone()), ("y", y.clone())]);
        let door = Record::implied(shapes::DOOR.name, span, [("to", to.clone())].into_iter().chain(tile));
        return Some((Source::Implied(door), to.text.split('.').next().unwrap_or_default().replace(' ', "_")));
    }
    let Some(name) = placement.names.first() else {
        is_meant.then(|| builder.error(span, "this object has no name", "name it after what it places"));
        return None;
    };
    if placement.names.len() > 1 && is_meant || matches!(defined, Some((Fights::ENEMY, _))) {
        let enemy = |name| {
            directory.find(name, &[Fights::ENEMY]).map(|found| found.1).or_else(|| builder.resolve(Fights::ENEMY, name))
        };
        let enemies: Vec<Option<u32>> = placement.names.iter().map(enemy).collect();
        let enemies: Vec<u32> = enemies.into_iter().collect::<Option<_>>()?;
        let id = builder.names(Fights::ENEMY).id(enemies[0]).to_owned();
        return Some((Source::Enemies(enemies), id));
    }
    if let Some((kind, index)) = defined {
        let id = builder.names(kind).id(index).to_owned();
        let is_twin =
            |other: &&&str| ![kind, Fights::ENEMY].contains(other) && builder.names(other).find(&id).is_some();
        // A character often shares their id with the fight against them.
        if let Some(other) = kinds.iter().find(is_twin).filter(|_| kind != Characters::KIND) {
            let message = format!("this places the `<{kind}>` `{id}`, and not the `<{other}>` of that id");
            builder.warn(name.span, message, "give one of them another id");
        }
        return Some((Source::Defined(kind, index), id));
    }
    // In Tiled, a shape with a name and no class is either a note of the author's or a placement.
    let is_bare = placement.class.as_deref() == Some("") && placement.piece.is_none();
    let scripts = builder.find::<Scripts>().filter(|_| is_meant || is_bare);
    if let Some(title) = scripts.as_ref().and_then(|scripts| scripts.titled(&name.text)) {
        let is_person = placement.sprite.is_some() || placement.piece.is_some() || kinds == [Characters::KIND];
        let (kind, extra) = if is_person {
            (Characters::KIND, ("name", name.clone()))
        } else {
            ("trigger", ("once", Field::new("true", span)))
        };
        let record = Record::implied(kind, span, [("node", Field::new(title, name.span)), extra]);
        return Some((Source::Implied(record), title.to_lowercase()));
    }
    if (is_meant || is_bare) && !builder.is_excused(&name.text) {
        report_unknown(builder, directory, name, kinds, is_meant);
    }
    None
}

/// A name that may be only a note is reported if it looks like a slip.
fn report_unknown(builder: &mut Builder<'_>, directory: &Directory, name: &Field, kinds: &[&str], is_meant: bool) {
    let names: Vec<_> = kinds.iter().chain(&[CREATURE.name, FOOD.name]).map(|kind| builder.names(kind)).collect();
    let meant = talewright_content::nearest(&name.text, names.iter().flat_map(|names| names.ids()));
    let message = format!("nothing is defined as `{}`", name.text);
    match (directory.find(name, &KINDS), meant) {
        (Some((kind, _)), _) => {
            let message = format!("`{}` is a `<{kind}>`, and this object's class places a `<{}>`", name.text, kinds[0]);
            builder.error(name.span, message, "change the class, or remove it");
        }
        (_, Some(meant)) if is_meant => builder.error(name.span, message, format!("did you mean `{meant}`?")),
        (_, Some(meant)) if meant.len().abs_diff(name.text.len()) < 2 => {
            builder.warn(name.span, message, format!("did you mean `{meant}`? If it is a note, give it a class"));
        }
        _ if is_meant => {
            let help = format!("define it, as in `<{} id=\"{}\">`", kinds[0], name.text.replace(' ', "_"));
            builder.error(name.span, message, help);
        }
        _ => {}
    }
}
