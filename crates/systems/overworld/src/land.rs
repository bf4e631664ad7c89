//! A game's maps, compiled.

use std::{cell::RefCell, collections::BTreeSet, sync::Arc};

use talewright_content::{Record, Span, map::TileMap};
use talewright_core::{
    Builder, Halt, Phrase, Reader, SlotId, Sprite, Table, Turn, Variants, ZoneId,
    rules::{Arm, Block, Expr, Gate, RoutineId, Stmt},
};
use talewright_kit::{Plot, Story, wilds::Range};
use talewright_world::Sprites;

use crate::{
    abroad::{Abroad, Footing},
    atlas::{Atlas, Landing, Slots},
    fixtures::{Compiled, Fixture, Kind},
    hazards,
    live::{self, Living},
    regions::{NOWHERE, Regions},
    shapes,
    sites::Moves,
};

/// How often a group of enemies takes a step while it gives chase. It is chance, so that a way past always exists.
const CHASE_CHANCE: f64 = 0.7;
pub(crate) const MOST_FOLLOWERS: usize = 8;

pub(crate) struct Ground {
    pub place: u32,
    pub id: Arc<str>,
    pub tiles: Arc<TileMap>,
    pub fixtures: Vec<Fixture>,
    pub regions: Regions,
    /// The fixtures that move by themselves.
    pub roamers: Vec<usize>,
    pub entrance: [u32; 2],
    pub hero: Option<Arc<Sprite>>,
    pub texts: Variants<Phrase>,
    pub music: Variants<Arc<str>>,
    /// For a real-time map: its zone, and where its creatures can go.
    pub live: Option<(ZoneId, Range)>,
    /// For a generated map: its title and its description.
    pub generated: Option<(String, Vec<String>)>,
}

pub(crate) struct Land {
    pub plot: Arc<Plot>,
    pub slots: Slots,
    pub grounds: Vec<Ground>,
    /// Puts a new player on their tile, if the game starts on a map.
    pub start: Option<RoutineId>,
    /// Lets what an action has caused have its `arrive` events.
    pub settle: Block,
    /// Those who can join the party, each with the slot that says whether they have.
    pub followers: Vec<(Fixture, SlotId)>,
    /// By item that can come to lie on a map: whether there is room for it, and what taking it does.
    pub takes: Vec<Option<(Expr, Block)>>,
    pub chase: Gate,
    pub living: Option<Living>,
    pub abroad: Option<Abroad>,
    displaced: Phrase,
}

impl Ground {
    /// Fires the first trigger that is armed, of those that a step comes into.
    pub fn triggered(&self, from: Option<[u32; 2]>, to: [u32; 2]) -> Vec<&Fixture> {
        let is_new = |trigger: &&usize| from.is_none_or(|from| !self.regions.marks(from).triggers.contains(trigger));
        self.regions.marks(to).triggers.iter().filter(is_new).map(|&trigger| &self.fixtures[trigger]).collect()
    }

    pub fn firing(&self, from: Option<[u32; 2]>, to: [u32; 2]) -> Block {
        let arms = self
            .triggered(from, to)
            .into_iter()
            .map(|trigger| Arm::new(trigger.is_ready.clone(), trigger.action.clone()));
        Some(arms.collect::<Vec<_>>()).filter(|arms| !arms.is_empty()).map(Stmt::First).into_iter().collect()
    }

    /// Whether a walk can roll dice.
    pub fn has_dangers(&self) -> bool {
        self.fixtures.iter().any(|fixture| fixture.kind == Kind::Area || fixture.kind == Kind::Foe && fixture.range > 0)
    }
}

impl Land {
    pub fn finish(
        builder: &mut Builder<'_>,
        atlas: &RefCell<Atlas>,
        Compiled { by_map, cast, residents }: Compiled,
    ) -> Self {
        let atlas = &mut *atlas.borrow_mut();
        let recruits = atlas.party.recruits();
        let start = start(builder, atlas);
        let records = builder.definitions(shapes::MAP.name);
        let grounds = by_map.into_iter().zip(records).enumerate();
        let grounds =
            grounds.map(|(chart, (fixtures, record))| ground(builder, atlas, chart, record, fixtures, &recruits));
        let (mut grounds, mut code): (Vec<Option<Ground>>, _) = (grounds.collect(), 1);
        for Ground { regions, .. } in grounds.iter_mut().flatten() {
            (regions.first_code, code) = (Some(code), code + regions.crossings.len() as u32);
        }
        let living = atlas.live.clone().map(|bustle| live::settle(builder, bustle, atlas, &mut grounds));
        let (plot, items) = (atlas.story.plot(builder), &atlas.story.nouns.items);
        let take = |item| {
            let def = items.get(item);
            let told = Stmt::Say(builder.words("Taken: {}.", vec![Expr::constant(&*def.naming.name)]));
            let may_lie = items.limit().is_some()
                || def.is_droppable
                || items.is_placed(item)
                || def.found.iter().any(|&place| atlas.chart_of(place).is_some());
            may_lie.then(|| (items.has_room_for(item), [items.pick_up(item), vec![told]].concat()))
        };
        let mut land = Self {
            takes: items.indices().map(take).collect(),
            // A game with a map that could not be read is never played.
            grounds: grounds.into_iter().collect::<Option<_>>().unwrap_or_default(),
            settle: vec![Stmt::Call(atlas.story.arrivals)],
            followers: recruits
                .iter()
                .filter_map(|(character, slot)| Some((cast.get(character)?.clone(), *slot)))
                .collect(),
            chase: builder.gate(Expr::TRUE, "chase", CHASE_CHANCE),
            displaced: builder
                .words("The map has changed where you stood, so you are back at its entrance.", Vec::new()),
            abroad: Abroad::finish(builder, atlas.places(), atlas.slots, residents),
            slots: atlas.slots,
            living,
            plot,
            start,
        };
        let is_start = |abroad: &&Abroad| abroad.place == atlas.places().start;
        land.start = land.start.or(land.abroad.as_ref().filter(is_start).and_then(|abroad| abroad.entrance));
        if !land.grounds.is_empty() {
            atlas
                .landings
                .iter()
                .for_each(|(&landing, &(routine, span))| land.define_landing(builder, landing, routine, span));
            hazards::watch(builder, &land, atlas);
        }
        land
    }

    fn define_landing(
        &self,
        builder: &mut Builder<'_>,
        Landing { chart, at, is_arrival }: Landing,
        routine: RoutineId,
        span: Span,
    ) {
        let (ground, slots) = (&self.grounds[chart], self.slots);
        if ground.regions.at(at) == NOWHERE {
            let blocker = ground.regions.posts.get(&at).map(|posted| &ground.fixtures[posted[0].0].naming.id);
            if let Some(blocker) = blocker.filter(|_| is_arrival) {
                let message =
                    format!("the tile `{} {}` of `{}` is always taken by `{blocker}`", at[0], at[1], ground.id);
                builder.error(span, message, "choose a tile beside it");
            }
            return;
        }
        let placed = [(slots.x, at[0]), (slots.y, at[1]), (slots.region, ground.regions.code_at(at)), (slots.trail, 0)];
        let mut body: Block = placed.into_iter().map(|(slot, value)| Stmt::set(slot, value)).collect();
        if is_arrival {
            body.extend([Stmt::set(slots.pace, 0), Stmt::Set(slots.crowd, Expr::constant(Table::EMPTY))]);
            let returning = ground.fixtures.iter().filter(|fixture| fixture.returns).filter_map(|foe| foe.done);
            body.extend(returning.map(|beaten| Stmt::set(beaten, false)));
            let is_free = Expr::all(builder.game().pursuits.iter().map(|pursuit| Expr::is(pursuit.slot, 0)));
            body.push(Stmt::when(is_free, ground.firing(None, at)));
        }
        builder.define(routine, body);
    }

    /// The map that the actor is on.
    pub fn map(&self, now: &Reader<'_>) -> Option<Footing<'_>> {
        let place = self.plot.nouns.places.now(now);
        if let Some(abroad) = self.abroad.as_ref().filter(|abroad| abroad.place == place) {
            return abroad.ground(now).map(Footing::Generated);
        }
        let ground = self.grounds.get(place.checked_sub(self.grounds.first()?.place)? as usize);
        ground.filter(|_| now.zone.id == Story::ZONE || self.living.is_some()).map(Footing::Written)
    }

    /// Puts right whatever the author's edits have made impossible.
    pub fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        for Moves { post, targets, .. } in
            self.grounds.iter().flat_map(|ground| &ground.fixtures).filter_map(|body| body.moves.as_ref())
        {
            if targets.iter().all(|&at| Moves::code(at) != turn.now().get(*post).index()) {
                turn.set(*post, 0.into());
            }
        }
        let Some(ground) = self.map(&turn.now()) else { return Ok(()) };
        let mut at = [self.slots.x, self.slots.y].map(|slot| turn.now().get(slot).index());
        if ground.regions.at(at) == NOWHERE {
            at = ground.entrance;
            turn.describe(&self.displaced);
            turn.run(&[
                Stmt::set(self.slots.x, at[0]),
                Stmt::set(self.slots.y, at[1]),
                Stmt::set(self.slots.trail, 0),
            ])?;
        }
        turn.set(self.slots.region, ground.regions.code_at(at).into());
        if !crate::crowd::is_sound(&ground, turn.now().get(self.slots.crowd).table()) {
            turn.set(self.slots.crowd, Table::EMPTY.into());
        }
        Ok(())
    }
}

/// `start` in `game.ini` may give a tile after its map.
fn start(builder: &mut Builder<'_>, atlas: &mut Atlas) -> Option<RoutineId> {
    let (place, written) = (atlas.places().start, builder.settings.get("start")?);
    let chart = atlas.chart_of(place)?;
    match &written.list()[..] {
        [_] => atlas.places().get(place).entrance,
        [_, x, y] => {
            let at = atlas.tile(builder, chart, [x, y])?;
            atlas.charts[chart].start.get_or_insert((at, x.span));
            Some(atlas.landing(builder, Landing { chart, at, is_arrival: true }, x.span))
        }
        _ => {
            builder.error(written.span, "`start` cannot be read", "write a map and a tile, as in `start = town 4 5`");
            None
        }
    }
}

fn ground(
    builder: &mut Builder<'_>,
    atlas: &mut Atlas,
    chart: usize,
    record: &Record,
    mut fixtures: Vec<Fixture>,
    recruits: &[(u32, SlotId)],
) -> Option<Ground> {
    let (texts, mut music) = (builder.texts(record, "text"), builder.music(record));
    let stated =
        record.get("x").zip(record.get("y")).and_then(|(x, y)| Some((atlas.tile(builder, chart, [x, y])?, x.span)));
    let (place, file) = (atlas.charts[chart].place, atlas.charts[chart].file.take()?);
    music.0.extend(file.music.as_ref().and_then(|name| builder.track(name)).map(|name| (Expr::TRUE, name)));
    let id: Arc<str> = atlas.places().get(place).naming.id.as_str().into();
    let tiles = builder.publish(&id, file);
    for (fixture, site) in fixtures.iter_mut().zip(&atlas.charts[chart].sites) {
        (fixture.moves, fixture.turned) = (site.moves.clone(), site.turned);
        let joined = recruits.iter().find(|(character, _)| Some(*character) == fixture.character);
        fixture.present =
            Expr::all(joined.map(|&(_, slot)| Expr::Slot(slot).negated()).into_iter().chain([fixture.present.clone()]));
        if fixture.kind != Kind::Door {
            fixture.action.push(Stmt::Call(atlas.story.endings));
        }
        if !fixture.is_body() && fixture.tiles.iter().all(|&at| !tiles.is_walkable(at)) {
            builder.error(
                site.span,
                format!("`{}` is in a wall, where nobody can step", site.id),
                "move it, or make its tile walkable",
            );
        }
        match (atlas.charts[chart].zone, fixture.needs_time) {
            (None, Some(span)) => {
                let message = format!("this needs a real-time map, and `{}` is placed on `{id}`", site.id);
                builder.error(span, message, crate::sites::REAL_TIME);
            }
            (Some(_), _) if fixture.kind == Kind::Foe => fixture.range = 0,
            _ => {}
        }
        if fixture.moves.is_some() && std::mem::take(&mut fixture.range) > 0 {
            builder.warn(fixture.naming.span, "a character whom a cutscene moves does not wander", "remove `wander`");
        }
    }

    let taken: BTreeSet<[u32; 2]> = fixtures
        .iter()
        .filter(|fixture| fixture.kind != Kind::Area)
        .flat_map(|fixture| &fixture.tiles)
        .copied()
        .collect();
    let landed = atlas.landings.iter().find(|(landing, _)| landing.chart == chart && landing.is_arrival);
    let first_free = || {
        (0..tiles.blocked.len() as u32)
            .map(|index| tiles.tile(index))
            .find(|at| tiles.is_walkable(*at) && !taken.contains(at))
    };
    let entrance = stated.or(atlas.charts[chart].start).or(landed.map(|(landing, &(_, span))| (landing.at, span)));
    let (entrance, span) = entrance.unwrap_or_else(|| (first_free().unwrap_or_default(), record.span()));
    if !tiles.is_walkable(entrance) {
        builder.error(
            span,
            format!("the player would land in a wall of `{id}`"),
            "choose a tile that can be walked on",
        );
    }
    let landing = atlas.landing(builder, Landing { chart, at: entrance, is_arrival: true }, span);
    builder.define(atlas.places().get(place).entrance?, vec![Stmt::Call(landing)]);

    let landings = atlas.landings.keys().filter(|landing| landing.chart == chart).map(|landing| landing.at).collect();
    let regions = Regions::of(&tiles, &fixtures, &landings);
    for fixture in
        fixtures.iter_mut().filter(|fixture| fixture.range > 0 && !regions.merged.contains(&fixture.tiles[0]))
    {
        fixture.range = 0;
        if fixture.kind == Kind::Person {
            let message = format!(
                "`{}` stands in a narrow way, or is hemmed in by a door, a trigger or other people, and so does not wander",
                fixture.naming.id
            );
            builder.warn(fixture.naming.span, message, "place them on open ground");
        }
    }
    let hero = builder.settings.get("sprite").and_then(|field| Sprites::on_map(builder, field, Some(&tiles), false));
    let is_private = atlas.charts[chart].zone.is_none();
    let roamers = (0..fixtures.len()).filter(|&index| is_private && fixtures[index].range > 0).collect();
    Some(Ground {
        place,
        id,
        tiles,
        fixtures,
        regions,
        roamers,
        entrance,
        hero,
        texts,
        music,
        live: None,
        generated: None,
    })
}
