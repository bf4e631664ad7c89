//! Lowers maps for the prover. Each action is a walk within one region, and then one step or one meeting.

use std::{collections::BTreeMap, sync::Arc};

use talewright_core::{
    Deed, Model,
    rules::{Block, Expr, Stmt},
};
use talewright_kit::{Lowering, Pathfinder};

use crate::{
    fixtures::Kind,
    land::{Ground, Land},
    regions::NOWHERE,
    sites::Moves,
    stand::Stand,
    verbs::Move,
};

/// An errand's verb is that of its last move, counted from here.
const ERRAND: u8 = Deed::ERRAND;
/// A step onto a tile of an area, on which the roll for a fight comes up.
const AMBUSH: u8 = ERRAND + 32;

fn errand(last: Move) -> Deed {
    let deed = Deed::from(last);
    Deed { verb: ERRAND + deed.verb, ..deed }
}

/// The move that a deed is, or that an errand ends with.
pub(crate) fn last_move(deed: &Deed) -> Move {
    match deed.verb {
        AMBUSH => Move::Walk(deed.targets),
        ERRAND.. => Move::from(&Deed::new(deed.verb - ERRAND, deed.targets)),
        _ => deed.into(),
    }
}

/// Adds the maps that are real-time, or else those that are not.
pub(crate) fn lower(land: &Land, model: &mut Model, is_live: bool) {
    let grounds = || land.grounds.iter().zip(0..).filter(move |(ground, _)| ground.live.is_some() == is_live);
    if grounds().any(|(ground, _)| ground.has_dangers()) {
        model
            .assumptions
            .push("roaming enemies and random fights are chance, so a player can always slip past them".to_owned());
    }
    model.whereabouts.insert(land.slots.region);
    grounds().for_each(|(ground, _)| gloss(land, ground, model));
    let mut lowering = land.plot.lowering(model, grounds().map(|(ground, _)| ground.place));
    add_takings(land, &mut lowering);
    for (ground, map) in grounds() {
        let (regions, places): (_, Arc<[u32]>) = (&ground.regions, [ground.place].into());
        let settled = |block: Block| [block, land.settle.clone()].concat();
        for (region, way) in
            (0..).zip(&regions.crossings).flat_map(|(region, all)| all.iter().map(move |way| (region, way)))
        {
            let guard = [Expr::is(land.slots.region, regions.code(region)), way.is_clear.clone()];
            if way.is_clear == Expr::FALSE {
                continue;
            }
            if let Some(index) = regions.marks(way.to).door {
                let door = &ground.fixtures[index];
                let guard = Expr::all(guard.into_iter().chain([door.is_ready.clone()]));
                lowering.add_leap(
                    errand(Move::Enter([map, index as u32])),
                    places.clone(),
                    &door.action,
                    &guard,
                    door.naming.span,
                );
                continue;
            }
            let body =
                [vec![Stmt::set(land.slots.region, regions.code_at(way.to))], ground.firing(Some(way.from), way.to)]
                    .concat();
            let posted = regions.posts.get(&way.to).map(|posted| &ground.fixtures[posted[0].0]);
            let cause = ground.triggered(Some(way.from), way.to).first().copied().or(posted);
            let span = cause.map_or(&land.plot.nouns.places.get(ground.place).naming, |fixture| &fixture.naming).span;
            lowering.model.add_timeless(
                errand(Move::Walk(way.to)),
                places.clone(),
                Expr::all(guard),
                settled(body),
                span,
            );
        }
        for (body, index) in
            ground.fixtures.iter().zip(0..).filter(|(body, _)| body.is_body() && body.is_ready != Expr::FALSE)
        {
            let beside = |(at, when)| Expr::all([regions.is_beside(land.slots.region, at), when]);
            let guard = Expr::all([Expr::any(body.posts().into_iter().map(beside)), body.is_ready.clone()]);
            let deed = errand(Move::Approach([map, index]));
            lowering.model.add_timeless(deed, places.clone(), guard, settled(body.action.clone()), body.naming.span);
        }
        for ((region, areas), at) in ambush_spots(ground) {
            let mut guard = vec![Expr::is(land.slots.region, regions.code(region))];
            for area in areas.iter().map(|&area| &ground.fixtures[area]) {
                let own = Expr::all(guard.iter().cloned().chain([area.is_ready.clone()]));
                lowering.model.add_timeless(
                    Deed::new(AMBUSH, at),
                    places.clone(),
                    own,
                    settled(area.action.clone()),
                    area.naming.span,
                );
                guard.push(area.is_ready.clone().negated());
            }
        }
    }
}

pub(crate) fn add_takings(land: &Land, lowering: &mut Lowering<'_>) {
    let items = &land.plot.nouns.items;
    for (item, (has_room, take)) in items.indices().filter_map(|item| Some((item, land.takes[item as usize].as_ref()?)))
    {
        let can_take = Expr::all([items.lies_with(item, land.plot.nouns.places.here), has_room.clone()]);
        lowering.add_anywhere(Move::Take(item).into(), take, &can_take, items.get(item).naming.span);
    }
}

/// Puts each region, and each tile that a character can be sent to, in an author's words.
fn gloss(land: &Land, ground: &Ground, model: &mut Model) {
    let (regions, map) = (&ground.regions, &ground.id);
    for [x, y] in regions.crossings.iter().flatten().flat_map(|way| [way.from, way.to]) {
        let place = || format!("the part of `{map}` with the tile `{x} {y}`");
        model.glosses.entry((land.slots.region, regions.code_at([x, y]))).or_insert_with(place);
    }
    for (body, moves) in ground.fixtures.iter().filter_map(|body| Some((body, body.moves.as_ref()?))) {
        let posts = moves.targets.iter().map(|&at| (Moves::code(at), at)).chain([(0, body.tiles[0])]);
        let stands = |[x, y]: [u32; 2]| format!("`{}` stands at `{x} {y}` of `{map}`", body.naming.id);
        model.glosses.extend(posts.map(|(code, at)| ((moves.post, code), stands(at))));
    }
}

/// A tile beside this one, in its region, that nobody is ever posted on.
fn approach(ground: &Ground, at: [u32; 2]) -> Option<[u32; 2]> {
    let regions = &ground.regions;
    regions.neighbours(at).find(|&next| regions.at(next) == regions.at(at) && !regions.posts.contains_key(&next))
}

/// One tile for each region and each list of areas in it.
fn ambush_spots(ground: &Ground) -> BTreeMap<(u32, &[usize]), [u32; 2]> {
    let (regions, mut spots) = (&ground.regions, BTreeMap::new());
    let has_areas = ground.fixtures.iter().any(|fixture| fixture.kind == Kind::Area);
    for at in (0..ground.tiles.blocked.len() as u32).take_while(|_| has_areas).map(|index| ground.tiles.tile(index)) {
        let kind = (regions.at(at), &regions.marks(at).areas[..]);
        let is_new = kind.0 != NOWHERE && !kind.1.is_empty() && !spots.contains_key(&kind);
        if is_new && !regions.posts.contains_key(&at) && approach(ground, at).is_some() {
            spots.insert(kind, at);
        }
    }
    spots
}

/// Where a walk can roll dice it is a command of its own, on which they all miss.
pub(crate) fn expand(stand: &Stand<'_>, summary: &Deed) -> Option<Vec<(Deed, Vec<u32>)>> {
    let (ground, last) = (&*stand.ground, last_move(summary));
    let to = match last {
        Move::Approach([_, index]) | Move::Enter([_, index]) => stand.errand(index as usize)?.1,
        _ => summary.targets,
    };
    // The prover may try an errand whose guard does not hold, and a real command would then walk further afield.
    ground.regions.beside(to).contains(&stand.region()).then_some(())?;
    let before = match summary.verb {
        AMBUSH => approach(ground, to).filter(|&before| ground.regions.at(before) == stand.region())?,
        _ if !ground.has_dangers() => stand.at,
        _ => {
            let size = [ground.tiles.width, ground.tiles.height];
            stand.route(to)?.last().map_or(Some(to), |heading| Pathfinder::step(size, to, heading.opposite()))?
        }
    };
    let walk = (before != stand.at).then(|| (Move::Walk(before).into(), Vec::new()));
    Some(walk.into_iter().chain([(last.into(), if summary.verb == AMBUSH { vec![1] } else { Vec::new() })]).collect())
}
