//! Finds the cutscene walks that something may stand in the way of, and has each signal `check` when it does.

use std::collections::{BTreeMap, BTreeSet};

use talewright_core::{
    Builder, Game, Goal, Topic,
    rules::{Expr, RoutineId, Stmt},
};
use talewright_kit::Pathfinder;

use crate::{
    atlas::{Atlas, Landing},
    cutscenes::ScriptedWalk,
    fixtures::Fixture,
    land::{Ground, Land},
    regions::NOWHERE,
};

pub(crate) fn watch(builder: &mut Builder<'_>, land: &Land, atlas: &Atlas) {
    let stands = player_tiles(builder.game(), land, atlas);
    for walk in &atlas.walks {
        let (ground, [x, y]) = (&land.grounds[walk.chart], walk.to);
        let mut causes: BTreeMap<String, Vec<Expr>> = BTreeMap::new();
        for (from, is_there) in ground.fixtures[walk.site].posts().into_iter().filter(|(from, _)| *from != walk.to) {
            for (cause, when) in blockers(land, ground, walk, from, stands.get(&walk.watch).unwrap_or(&BTreeSet::new()))
            {
                causes.entry(cause).or_default().push(Expr::all([is_there.clone(), when]));
            }
        }
        for (cause, when) in causes {
            let id = format!(
                "the cutscene walk of `{}` to `{x} {y}` can be blocked by {cause}",
                ground.fixtures[walk.site].naming.id
            );
            let signal = builder.signal(Topic::Hazard, &format!("{id} {}", walk.watch.0));
            builder.extend(walk.watch, vec![Stmt::when(Expr::any(when), vec![Stmt::signal(signal)])]);
            let if_unmet =
                "they arrive anyway, by going through; leave a way round, or move whoever is in the way first";
            let (list, span, signal) = (Goal::HAZARDS, walk.span, Some(signal));
            builder.goal(Goal { list, id, if_unmet, span, signal, holds: Expr::FALSE, is_optional: true });
        }
    }
}

/// What can by itself keep a walk from its end, each with when it does.
fn blockers(
    land: &Land,
    ground: &Ground,
    walk: &ScriptedWalk,
    from: [u32; 2],
    player: &BTreeSet<[u32; 2]>,
) -> Vec<(String, Expr)> {
    let (regions, size) = (&ground.regions, [ground.tiles.width, ground.tiles.height]);
    let mut finder = Pathfinder::new(size);
    let mut route = |shut: Option<[u32; 2]>| {
        finder.find(from, walk.to, |tile| {
            let at = ground.tiles.tile(tile);
            Some(at) != shut
                && (regions.at(at) != NOWHERE || ground.tiles.is_walkable(at) && !regions.posts.contains_key(&at))
        })
    };
    let Some(steps) = route(None) else {
        return vec![("a wall, or something that never moves".to_owned(), Expr::TRUE)];
    };
    let mut found = Vec::new();
    for at in
        steps.into_iter().scan(from, |at, heading| Pathfinder::step(size, *at, heading).inspect(|next| *at = *next))
    {
        let others = regions
            .posts
            .get(&at)
            .into_iter()
            .flatten()
            .filter(|(body, _)| *body != walk.site && ground.fixtures[*body].range == 0);
        let mut here: Vec<_> =
            others.map(|(body, when)| (format!("`{}`", ground.fixtures[*body].naming.id), when.clone())).collect();
        if player.contains(&at) {
            let is_near =
                [Expr::is(land.plot.nouns.places.here, ground.place), Expr::is(land.slots.region, regions.code_at(at))];
            here.push((format!("the player, standing at `{} {}`", at[0], at[1]), Expr::all(is_near)));
        }
        if !here.is_empty() && (at == walk.to || route(Some(at)).is_none()) {
            found.append(&mut here);
        }
    }
    found
}

/// The map and tile that a scene has put the player on, if it has.
type Moved = Option<(usize, [u32; 2])>;

/// By the routine that watches a walk: the tiles that the player can be on, as it starts, in a scene that they set off.
fn player_tiles(game: &Game, land: &Land, atlas: &Atlas) -> BTreeMap<RoutineId, BTreeSet<[u32; 2]>> {
    let landings: BTreeMap<RoutineId, Landing> =
        atlas.landings.iter().map(|(&landing, &(routine, _))| (routine, landing)).collect();
    let walks: BTreeMap<RoutineId, &ScriptedWalk> = atlas.walks.iter().map(|walk| (walk.watch, walk)).collect();
    let mut found: BTreeMap<RoutineId, BTreeSet<[u32; 2]>> = BTreeMap::new();
    let all = land
        .grounds
        .iter()
        .enumerate()
        .flat_map(|(chart, ground)| ground.fixtures.iter().map(move |one| (chart, ground, one)));
    for (chart, ground, fixture) in all.take_while(|_| !walks.is_empty()) {
        let mut unexplored: Vec<(&[Stmt], &[RoutineId], Moved)> = vec![(&fixture.action, &[], None)];
        let mut seen = BTreeSet::new();
        while let Some((block, sequels, mut moved)) = unexplored.pop() {
            let mut onward = Vec::new();
            Stmt::walk(block, &mut |statement| {
                let (Stmt::Call(routine) | Stmt::Goto(routine)) = statement else { return };
                let on = moved.map_or(chart, |(chart, _)| chart);
                if let Some(landing) = landings.get(routine).filter(|landing| landing.is_arrival || landing.chart == on)
                {
                    moved = Some((landing.chart, landing.at));
                } else if walks.get(routine).is_some_and(|walk| walk.chart == on) {
                    found
                        .entry(*routine)
                        .or_default()
                        .extend(moved.map_or_else(|| setting_off(ground, fixture), |(_, at)| vec![at]));
                } else {
                    onward.push((*routine, moved));
                }
            });
            for (routine, moved) in onward.into_iter().chain(sequels.iter().map(|&sequel| (sequel, moved))) {
                let next = game.routine(routine);
                unexplored.extend(seen.insert((routine, moved)).then_some((&next.body[..], &next.sequels[..], moved)));
            }
        }
    }
    found
}

/// The tiles from which a fixture is set off, while a body is at home.
fn setting_off(ground: &Ground, fixture: &Fixture) -> Vec<[u32; 2]> {
    if fixture.is_body() { ground.regions.neighbours(fixture.tiles[0]).collect() } else { fixture.tiles.clone() }
}
