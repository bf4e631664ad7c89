//! The effects that move the player and characters about.

use std::{cell::RefCell, rc::Rc};

use talewright_content::{Field, Record, Span};
use talewright_core::{
    Builder, Heading, Scope, SlotDef, SlotId,
    rules::{Arm, Block, Expr, RoutineId, Stmt},
};
use talewright_world::{Characters, Naming};

use crate::{
    atlas::{Atlas, Landing, coordinates},
    shapes,
    sites::{Moves, Source},
};

const USUAL_SPEED: u32 = 3;

/// One character's walk to one tile.
pub(crate) struct ScriptedWalk {
    pub chart: usize,
    pub site: usize,
    pub to: [u32; 2],
    /// Runs as the walk starts, to tell `check` if it is blocked.
    pub watch: RoutineId,
    pub span: Span,
}

pub(crate) fn declare(builder: &mut Builder<'_>, atlas: &Rc<RefCell<Atlas>>) {
    type Effect = fn(&mut Atlas, &mut Builder<'_>, &Record) -> Option<Block>;
    let effects: [(_, Effect); 4] = [
        (&shapes::LOAD_MAP, |atlas, builder, record| Some(atlas.journey(builder, record, "map")?.1)),
        (&shapes::MOVE_NPC, move_npc),
        (&shapes::MOVE_PLAYER, move_player),
        (&shapes::FACE, face),
    ];
    for (shape, expand) in effects {
        let atlas = atlas.clone();
        builder.effect(shape, move |builder, record| expand(&mut atlas.borrow_mut(), builder, record));
    }
}

fn speed(builder: &mut Builder<'_>, record: &Record) -> Expr {
    let speed = builder.number(record, "speed").unwrap_or(USUAL_SPEED.into());
    if let Some(field) = record.get("speed").filter(|_| !(0.1..=100.0).contains(&speed)) {
        builder.error(
            field.span,
            format!("`speed` cannot be `{}`", field.text),
            "write tiles a second, from 0.1 to 100",
        );
    }
    Expr::Const(talewright_core::Value::Number(speed))
}

fn is_player(name: &Field) -> bool {
    ["player", "you"].contains(&&*name.text.to_lowercase())
}

/// The first placement of a character on each map that has one.
fn placements(atlas: &Atlas, builder: &mut Builder<'_>, name: &Field) -> Vec<(usize, usize)> {
    let (characters, wanted) = (Characters::declare(builder), Naming::loose(&name.text));
    let meant = characters.called(&name.text).map(|character| &character.naming.id);
    let found = atlas.charts.iter().enumerate().filter_map(|(chart, placed)| {
        let site = placed.sites.iter().position(|site| match &site.source {
            Source::Defined(Characters::KIND, _) => Some(&site.id) == meant || site.id == name.text,
            Source::Implied(record) => record.is(Characters::KIND) && Naming::loose(&site.id) == wanted,
            _ => false,
        });
        Some((chart, site?))
    });
    let found: Vec<_> = found.collect();
    let is_known = found.is_empty() && (meant.is_some() || builder.resolve(Characters::KIND, name).is_some());
    if is_known && atlas.charts.iter().all(|chart| chart.file.is_some()) {
        builder.error(
            name.span,
            format!("`{}` is on no map", name.text),
            "place them, with a line like `4 4 NAME` under a map's rows",
        );
    }
    found
}

/// One block runs wherever the player is. Of several, the one for the player's map does.
fn on_their_map(atlas: &Atlas, mut blocks: Vec<(usize, Block)>, is_anywhere: bool) -> Option<Block> {
    if is_anywhere && blocks.len() == 1 {
        return blocks.pop().map(|(_, block)| block);
    }
    let arm =
        |(chart, block): (usize, Block)| Arm::new(Expr::is(atlas.places().here, atlas.charts[chart].place), block);
    Some(vec![Stmt::First(blocks.into_iter().map(arm).collect())])
}

fn own_slot(atlas: &Atlas, builder: &mut Builder<'_>, (chart, site): (usize, usize), part: &str) -> SlotId {
    let (map, id) = (atlas.places().key(atlas.charts[chart].place), &atlas.charts[chart].sites[site].id);
    builder.slot(Scope::Character, SlotDef::count(format!("{map}/character:{id}/{part}"), 0, u32::MAX.into()))
}

fn move_npc(atlas: &mut Atlas, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let (name, fields) = (record.get("character")?, [record.get("x")?, record.get("y")?]);
    if is_player(name) {
        return move_player(atlas, builder, record);
    }
    let (all, to, pace) = (placements(atlas, builder, name), coordinates(builder, fields)?, speed(builder, record));
    let is_open =
        |&&(chart, _): &&(usize, usize)| atlas.charts[chart].file.as_ref().is_some_and(|file| file.map.is_walkable(to));
    let possible: Vec<_> = all.iter().filter(is_open).copied().collect();
    if possible.is_empty() {
        atlas.tile(builder, all.first()?.0, fields);
    }
    let mut blocks = Vec::new();
    for (chart, site) in possible {
        if atlas.charts[chart].sites[site].moves.is_none() {
            let [post, pace] = ["post", "pace"].map(|part| own_slot(atlas, builder, (chart, site), part));
            atlas.charts[chart].sites[site].moves = Some(Moves { post, pace, targets: <_>::default() });
        }
        let placed = &mut atlas.charts[chart].sites[site];
        let (is_home, moves) = (placed.tiles[0] == to, placed.moves.as_mut()?);
        moves.targets.extend((!is_home).then_some(to));
        let (watch, post) =
            (builder.routine("a scripted walk", record.span()), if is_home { 0 } else { Moves::code(to) });
        blocks.push((chart, vec![Stmt::Call(watch), Stmt::set(moves.post, post), Stmt::Set(moves.pace, pace.clone())]));
        atlas.walks.push(ScriptedWalk { chart, site, to, watch, span: record.span() });
    }
    on_their_map(atlas, blocks, all.len() == 1)
}

fn move_player(atlas: &mut Atlas, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let fields = [record.get("x")?, record.get("y")?];
    let (at, pace) = (coordinates(builder, fields)?, speed(builder, record));
    let is_open = |&chart: &usize| atlas.charts[chart].file.as_ref().is_none_or(|file| file.map.is_walkable(at));
    let possible: Vec<usize> = (0..atlas.charts.len()).filter(is_open).collect();
    if possible.is_empty() {
        builder.error(
            fields[0].span,
            format!("no map has a tile `{} {}` that can be walked on", at[0], at[1]),
            "tiles count from `0 0`",
        );
    }
    let block = |chart| {
        let landing = atlas.landing(builder, Landing { chart, at, is_arrival: false }, fields[0].span);
        (chart, vec![Stmt::Call(landing), Stmt::Set(atlas.slots.pace, pace.clone())])
    };
    let blocks = possible.into_iter().map(block).collect();
    on_their_map(atlas, blocks, false)
}

pub(crate) fn heading(builder: &mut Builder<'_>, record: &Record, attribute: &str) -> Option<Heading> {
    let named = Heading::ALL.map(|heading| (heading.name(), heading));
    Heading::read(&record.get(attribute)?.text).or_else(|| builder.keyword(record, attribute, &named))
}

fn face(atlas: &mut Atlas, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let (name, heading) = (record.get("character")?, heading(builder, record, "direction")? as u32);
    if is_player(name) {
        return Some(vec![Stmt::set(atlas.slots.facing, heading)]);
    }
    let found = placements(atlas, builder, name);
    let turn = |(chart, site): (usize, usize)| {
        let turned =
            atlas.charts[chart].sites[site].turned.unwrap_or_else(|| own_slot(atlas, builder, (chart, site), "facing"));
        atlas.charts[chart].sites[site].turned = Some(turned);
        (chart, vec![Stmt::set(turned, heading + 1)])
    };
    let blocks = found.into_iter().map(turn).collect();
    on_their_map(atlas, blocks, true)
}
