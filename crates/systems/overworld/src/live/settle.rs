//! Loads real-time maps: their slots, and the bodies that each starts with.

use std::sync::Arc;

use talewright_content::Field;
use talewright_core::{
    Body, Builder, Habitat, Look, Presence, Scope, SlotDef, SlotId,
    rules::{Block, Expr, Stmt},
    stable_hash,
};
use talewright_kit::wilds::{Fauna, Haunt, Kind, Range, Sort, Wilds};
use talewright_world::Characters;

use super::Living;
use crate::{
    atlas::{Atlas, Chart},
    fixtures,
    land::Ground,
    regions::NOWHERE,
};

/// What a player on a real-time map is in the middle of.
#[derive(Clone)]
pub(crate) struct Bustle {
    pub wilds: Arc<Wilds>,
    /// The steps still to take, a digit for each heading, and one more than the fixture that they lead to.
    pub route: SlotId,
    pub bound_for: SlotId,
    /// The tick at which their last step is over, and the one at which their wait is.
    pub rested_at: SlotId,
    pub waits_until: SlotId,
    /// Whether the wait ends with their attack.
    pub is_watching: SlotId,
    /// The pile that they have open.
    pub opened: SlotId,
    /// One more than the character who attends to them, and than the named keyword that was said last.
    pub listener: SlotId,
    pub topic: SlotId,
}

impl Bustle {
    pub fn declare(builder: &mut Builder<'_>) -> Self {
        let (wilds, people) = (Wilds::declare(builder), builder.names(Characters::KIND));
        let people = ["nobody".to_owned()].into_iter().chain(people.ids().map(|id| format!("character:{id}")));
        let people = Arc::new(people.map(|key| (Arc::new(key), ())).collect());
        let mut slot = |def: SlotDef| builder.slot(Scope::Character, def);
        let [bound_for, rested_at, waits_until] =
            ["walk/goal", "walk/rested", "wait"].map(|key| slot(SlotDef::count(key, 0, 9e15).fleeting()));
        let bustle = Self {
            route: slot(SlotDef::new("walk/route", "").fleeting()),
            is_watching: slot(SlotDef::new("wait/watching", false).fleeting()),
            opened: slot(SlotDef::count("pile", 0, 2e9)),
            listener: slot(SlotDef::named("listener", 0, &people)),
            topic: slot(SlotDef::count("topic", 0, 1e4)),
            wilds,
            bound_for,
            rested_at,
            waits_until,
        };
        builder.extend(bustle.wilds.died, bustle.afresh());
        bustle
    }

    /// Ends all that was under way, for a player who comes to a zone.
    pub fn afresh(&self) -> Block {
        let counts = [self.bound_for, self.rested_at, self.waits_until, self.opened, self.wilds.quarry];
        let others = [Stmt::Set(self.route, Expr::constant("")), Stmt::set(self.is_watching, false)];
        counts.map(|slot| Stmt::set(slot, 0)).into_iter().chain(others).collect()
    }
}

fn populate(builder: &mut Builder<'_>, fauna: &Fauna, chart: &Chart, ground: &mut Ground) {
    let (Some(zone), tiles, regions) = (chart.zone, &ground.tiles, &ground.regions) else { return };
    let is_open = |at: [u32; 2]| {
        let is_taken =
            regions.posts.get(&at).is_some_and(|posts| posts.iter().any(|(body, _)| ground.fixtures[*body].range == 0));
        regions.at(at) != NOWHERE && regions.marks(at).door.is_none() && !is_taken
    };
    let open: Vec<bool> = (0..tiles.blocked.len() as u32).map(|index| is_open(tiles.tile(index))).collect();
    let mut homes: Vec<Body> = Vec::new();
    for &(index, at, span) in &chart.spawns {
        let kind = &fauna.kinds[index as usize];
        if kind.sort == Sort::Creature && !open[tiles.index(at) as usize] {
            builder.error(
                span,
                format!("`{}` is placed where it cannot stand", kind.naming.id),
                "move it onto open ground",
            );
        }
        homes.push(kind.body(index, at));
    }
    let (first, mut is_rooted) =
        (fauna.kinds.partition_point(|kind| kind.sort != Sort::Person) as u32, vec![false; homes.len()]);
    for person in ground.fixtures.iter_mut().filter(|one| one.kind == fixtures::Kind::Person) {
        let Some(index) = person.character.filter(|_| person.range > 0 || !person.keywords.is_empty()) else {
            continue;
        };
        if person.present != Expr::TRUE || person.moves.is_some() {
            let message = format!(
                "every player sees the same `{}`, who therefore cannot come, go or be moved for one",
                person.naming.id
            );
            builder.error(
                person.naming.span,
                message,
                "remove `present`, `join` and `move_npc`, or the keywords and the wandering",
            );
        }
        let body = fauna.kinds[(first + index) as usize].body(first + index, person.tiles[0]);
        person.life = Some(homes.len() as u32);
        homes.push(Body { facing: person.facing, ..body });
        is_rooted.push(person.range == 0);
    }
    let names = builder.game().looks.iter().map(|look| &*look.id).collect::<Vec<_>>().join(" ");
    let placed =
        homes.iter().flat_map(|home| [home.kind, home.at[0], home.at[1], home.amounts[1]]).flat_map(u32::to_le_bytes);
    let signature = stable_hash(names.bytes().chain(placed).chain(open.iter().map(|&is_open| is_open.into())));
    let size = [tiles.width, tiles.height];
    builder.populate(zone, Habitat { size, homes, kinds: fauna.kinds.len() as u32, signature });
    ground.live = Some((zone, Range { size, open, is_rooted }));
}

pub(crate) fn settle(
    builder: &mut Builder<'_>,
    bustle: Bustle,
    atlas: &Atlas,
    grounds: &mut [Option<Ground>],
) -> Living {
    let (fauna, settings) = (bustle.wilds.fauna(builder), builder.settings);
    let step_ticks = builder.whole(settings, "step_ticks", 1..=100).unwrap_or(2);
    let sprites = settings.get("sprites").map(Field::list).or(settings.get("sprite").map(|one| vec![one.clone()]));
    let sprites: Vec<Option<Field>> =
        sprites.filter(|all| !all.is_empty()).map_or(vec![None], |all| all.into_iter().map(Some).collect());
    let look = |(number, sprite): (usize, &Option<Field>)| {
        let (id, name, role) = (format!("player:{number}"), "Player".to_owned(), Presence::Companion);
        Kind::restyled(
            builder,
            Look { id, name, sprite: None, size: 1.0, role, verb: None, is_tally: false, step_ticks },
            sprite.as_ref(),
        )
    };
    let (player_looks, mut haunts) = (sprites.iter().enumerate().map(look).collect(), Vec::<Haunt>::new());
    for (chart, ground) in
        atlas.charts.iter().zip(grounds).filter_map(|(chart, ground)| Some((chart, ground.as_mut()?)))
    {
        populate(builder, &fauna, chart, ground);
        for &(kind, at, _) in &chart.spawns {
            let haunt =
                Haunt { kind, place: chart.place, is_at_hand: ground.regions.is_within(atlas.slots.region, at, 1) };
            let is_same =
                |other: &Haunt| (other.kind, other.place, &other.is_at_hand) == (kind, chart.place, &haunt.is_at_hand);
            if !haunts.iter().any(is_same) {
                haunts.push(haunt);
            }
        }
    }
    let is_sure = builder.diagnostics.errors() == 0;
    for (kind, index) in fauna.kinds.iter().zip(0..).filter(|(kind, _)| is_sure && kind.is_wild()) {
        if !haunts.iter().any(|haunt| haunt.kind == index) {
            let help = format!("place it, with a line like `4 4 {}` under a map's rows", kind.naming.id);
            builder.warn(kind.naming.span, format!("`{}` is on no map", kind.naming.id), help);
        }
    }
    _ = bustle.wilds.haunts.set(haunts);
    Living {
        pile_ticks: builder.whole(settings, "pile_ticks", 1..=1_000_000_000).unwrap_or(6_000),
        earshot: builder.whole(settings, "earshot", 1..=20).unwrap_or(5),
        patience: builder.whole(settings, "patience", 1..=100_000).unwrap_or(300),
        spread: builder.whole(settings, "spread", 0..=4_096).unwrap_or(0),
        quotation: builder.words("{}: {}", Vec::new()),
        sounds: ["drop", "pick"].map(|name| builder.usual_sound(name)),
        bustle,
        fauna,
        player_looks,
        step_ticks,
    }
}
