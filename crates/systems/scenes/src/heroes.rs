//! How heroes look in a scene, and what they do while idle.

use std::{collections::BTreeMap, sync::Arc};

use talewright_content::Record;
use talewright_core::{
    Area, Builder, Phrase, Variants,
    rules::{Arm, Block, Choice, Expr, Gate, Stmt},
};
use talewright_kit::Nouns;
use talewright_world::{Heroes, Items};

use crate::{scene::Scene, shapes};

pub(crate) struct Role {
    pub texts: Variants<Phrase>,
    pub portraits: Variants<Arc<str>>,
    pub figure: Option<(Arc<str>, Area)>,
    /// Puts this hero in play.
    pub take_over: Block,
}

/// Each hero's part, and the statements in which the idle ones run their errands.
pub(crate) fn compile(builder: &mut Builder<'_>, nouns: &Nouns, scenes: &[Scene]) -> (Vec<Role>, Block) {
    let (mut cast, mut errands) = (Vec::new(), Vec::new());
    let changes = nouns.heroes.changes(builder, &nouns.items);
    for ((record, mut take_over), hero) in builder.definitions(Heroes::KIND).into_iter().zip(changes).zip(0..) {
        let name = Expr::constant(&*nouns.heroes.all[hero as usize].naming.name);
        take_over.push(Stmt::Say(builder.words("You are now {}.", vec![name])));
        if record.get("figure").is_some() != record.get("area").is_some() {
            builder.error(record.span(), "a hero's `figure` and `area` go together", "give both, or neither");
        }
        errands.extend(record.children("wander").map(|record| wander(builder, nouns, scenes, record, hero)));
        cast.push(Role {
            texts: builder.texts(record, "text"),
            portraits: builder.pictures(record),
            figure: builder.picture(record, "figure").zip(builder.area(record)),
            take_over,
        });
    }
    (cast, errands)
}

fn wander(builder: &mut Builder<'_>, nouns: &Nouns, scenes: &[Scene], record: &Record, hero: u32) -> Stmt {
    const USUAL_CHANCE: f64 = 0.25;
    let Nouns { items, heroes, places } = nouns;
    let def = &heroes.all[hero as usize];
    let range = builder.references(record, "in", places.kind);
    let moved = builder.references(record, "moves", Items::KIND).unwrap_or_default();
    if let Some(field) = record.get("moves").filter(|_| moved.iter().any(|&item| !items.get(item).is_unique())) {
        builder.error(field.span, "an idle hero moves only unique items", "remove the item with copies from this list");
    }
    let probability = builder.chance(record, "chance").unwrap_or(USUAL_CHANCE);
    let mut if_seen = |wording: &str, what: Option<&str>| {
        let values = [def.naming.name.as_str()].into_iter().chain(what).map(Expr::constant).collect();
        Stmt::when(heroes.waits_here(hero), vec![Stmt::Say(builder.words(wording, values))])
    };

    let mut neighbours: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    let pictured = places.of_kind(shapes::SCENE.name);
    for (scene, from) in scenes.iter().zip(pictured.clone()) {
        let open =
            scene.exits.iter().filter(|exit| exit.when == Expr::TRUE && exit.to != from && pictured.contains(&exit.to));
        for exit in open.filter(|exit| range.as_ref().is_none_or(|range| range.binary_search(&exit.to).is_ok())) {
            neighbours.entry(exit.to).or_default().push(from);
        }
    }
    let mut choices = Vec::new();
    for (to, from) in neighbours {
        let destination = &places.get(to).naming;
        let leaves = if_seen("{} wanders off to {}.", Some(&destination.name));
        let then = vec![leaves, Stmt::set(def.place, to), if_seen("{} wanders in.", None)];
        choices.push(Choice { name: format!("go {}", destination.id), when: Expr::among(def.place, from), then });
    }
    for item in moved {
        let naming = &items.get(item).naming;
        let can_take = Expr::all([items.lies_with(item, def.place), items.idle_hero_has_room(hero)]);
        for (verb, when, wording) in [
            ("take", can_take, "{} picks something up: {}."),
            ("drop", items.is_stowed(item, hero), "{} puts something down: {}."),
        ] {
            let mut then = items.move_by_idle_hero(item, hero, verb == "take");
            then.push(if_seen(wording, Some(&naming.name)));
            choices.push(Choice { name: format!("{verb} {}", naming.id), when, then });
        }
    }
    // The second part follows from the first, but a prover that sees only some of the state cannot know that.
    let is_idle = Expr::all([heroes.playing(hero).negated(), Expr::among(def.place, 0..places.count())]);
    let gate = Gate::new(is_idle, &format!("wander:{}", def.naming.id), probability);
    Stmt::First(vec![Arm::new(gate, vec![Stmt::Pick(format!("errand:{}", def.naming.id).into(), choices)])])
}
