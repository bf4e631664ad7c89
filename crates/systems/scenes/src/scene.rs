//! Compiles scenes and their exits.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{
    Area, Builder, Ending, Map, Phrase, Variants,
    rules::{Arm, Block, Expr, Stmt},
};
use talewright_kit::Nouns;
use talewright_world::{Items, Naming, Places};

use crate::shapes;

pub(crate) struct Exit {
    pub to: u32,
    /// Has the destination's id, and the exit's own label.
    pub naming: Naming,
    pub when: Expr,
    pub area: Option<Area>,
    pub barred: Variants<Phrase>,
}

pub(crate) struct Overlay {
    pub when: Expr,
    pub image: Arc<str>,
    pub area: Option<Area>,
}

pub(crate) struct Scene {
    pub music: Variants<Arc<str>>,
    pub texts: Variants<Phrase>,
    pub pictures: Variants<Arc<str>>,
    pub overlays: Vec<Overlay>,
    pub exits: Vec<Exit>,
    /// By destination: whether any exit to it is open.
    pub ways: Map<u32, Expr>,
}

/// The scenes, and the statements that kill a player who ends a turn in a fatal one.
pub(crate) fn compile(builder: &mut Builder<'_>, nouns: &Nouns) -> (Vec<Scene>, Block) {
    let records = builder.definitions(shapes::SCENE.name);
    let (mut scenes, mut deaths) = (Vec::new(), Vec::new());
    for (record, index) in records.into_iter().zip(nouns.places.of_kind(shapes::SCENE.name)) {
        let exits: Vec<Exit> =
            record.children("exit").filter_map(|exit| read_exit(builder, exit, &nouns.places)).collect();
        let mut conditions: Map<u32, Vec<Expr>> = Map::default();
        for exit in &exits {
            conditions.entry(exit.to).or_default().push(exit.when.clone());
        }
        let overlays = record.children("layer").filter_map(|layer| {
            let (when, area) = (builder.condition(layer, "if"), builder.area(layer));
            Some(Overlay { when, area, image: builder.picture(layer, "image")? })
        });
        let overlays = overlays.collect();
        for (number, fatal) in record.children("fatal").enumerate() {
            deaths.push(read_fatal(builder, nouns, fatal, index, number));
        }
        scenes.push(Scene {
            music: builder.music(record),
            texts: builder.texts(record, "text"),
            pictures: builder.pictures(record),
            overlays,
            exits,
            ways: conditions.into_iter().map(|(to, conditions)| (to, Expr::any(conditions))).collect(),
        });
    }
    (scenes, if deaths.is_empty() { Vec::new() } else { vec![Stmt::First(deaths)] })
}

fn read_exit(builder: &mut Builder<'_>, record: &Record, places: &Places) -> Option<Exit> {
    let (when, area, barred) = (builder.condition(record, "if"), builder.area(record), builder.texts(record, "barred"));
    if let Some(barred) = record.children("barred").next().filter(|_| record.get("if").is_none()) {
        builder.warn(barred.span(), "this exit is never barred", "give the exit an `if`");
    }
    let to = builder.reference(record, "to", places.kind)?;
    let destination = &places.get(to).naming;
    let mut naming = Naming::read(builder, record, &destination.id, "label");
    naming.aliases.extend(destination.aliases.iter().cloned());
    if record.get("label").is_some() {
        naming.aliases.push(destination.name.clone());
    } else {
        naming.name = destination.name.clone();
    }
    Some(Exit { to, naming, when, area, barred })
}

fn read_fatal(builder: &mut Builder<'_>, nouns: &Nouns, record: &Record, scene: u32, number: usize) -> Arm {
    let needed = builder.references(record, "without", Items::KIND);
    let lacks =
        needed.map_or(Expr::TRUE, |items| Expr::any(items.into_iter().map(|item| nouns.items.has(item).negated())));
    let when = Expr::all([Expr::is(nouns.places.here, scene), lacks, builder.condition(record, "if")]);
    let id = nouns.places.names.id(scene).to_owned();
    let ending = Ending { id, win: false, title: builder.label(record, "title"), span: record.span() };
    let mut then = vec![Stmt::Say(builder.text(record))];
    then.extend(builder.ending(format!("{}/fatal:{}", nouns.places.key(scene), number + 1), ending));
    Arm::new(when, then)
}
