//! The bodies and piles of a real-time zone, in a save.

use serde::{Deserialize, Serialize};

use super::Loader;
use crate::{ActorId, Body, Game, Heading, Key, Map, Pile, Who, Zone};

/// Well above the homes of any map and the animals of any crowd.
const MOST_BODIES: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCommons {
    /// After an edit that changes it, every body starts from home again.
    signature: u32,
    /// Each that has changed, as its position and then its numbers.
    bodies: Vec<String>,
    piles_made: u32,
    piles: Vec<SavedPile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPile {
    id: u32,
    at: [u32; 2],
    corpse: Option<String>,
    items: Map<String, u32>,
    rots_at: u64,
}

fn written(index: usize, body: &Body) -> String {
    let key = |who: Option<Who>| who.map_or(0, |who| u64::from(Key::from(who).0) + 1);
    let flags = u32::from(body.is_present) | u32::from(body.is_solid) << 1 | (body.facing as u32) << 2;
    let small = [
        index as u32,
        body.kind,
        body.look,
        body.at[0],
        body.at[1],
        flags,
        body.amounts[0],
        body.amounts[1],
        body.waypoint,
    ];
    let others = [key(body.owner.map(Who::Actor)), key(body.target), key(body.threat)];
    let times = [body.calms_at, body.steps_at, body.acts_at, body.calls_at];
    let numbers = small.into_iter().map(u64::from).chain(others).chain(times);
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

fn read(text: &str) -> Option<(u32, Body)> {
    let numbers: Vec<u64> =
        text.split(' ').map(|word| word.parse().ok().filter(|&number| number < 1 << 53)).collect::<Option<_>>()?;
    let (small, [calms_at, steps_at, acts_at, calls_at]) =
        numbers.split_last_chunk().map(|(small, times)| (small, *times))?;
    let small: Vec<u32> = small.iter().map(|&number| number.try_into().ok()).collect::<Option<_>>()?;
    let [index, kind, look, x, y, flags, amount, most, waypoint, owner, target, threat] = small.try_into().ok()?;
    let who = |key: u32| Key(key.checked_sub(1)?).who();
    let body = Body {
        facing: Heading::ALL[(flags >> 2 & 3) as usize],
        is_present: flags & 1 != 0,
        is_solid: flags & 2 != 0,
        amounts: [amount.min(most), most],
        owner: owner.checked_sub(1).map(|key| ActorId(key >> 2)),
        target: who(target),
        threat: who(threat),
        calms_at,
        steps_at,
        acts_at,
        calls_at,
        waypoint,
        ..Body::new(kind, look, [x, y], most)
    };
    Some((index, body))
}

impl SavedCommons {
    pub fn of(game: &Game, zone: &Zone, has_bodies: bool) -> Option<Self> {
        let (commons, habitat) = (zone.commons(), &game.zones[zone.id.0 as usize].habitat);
        let bodies = commons
            .bodies
            .iter()
            .enumerate()
            .filter(|&(index, body)| has_bodies && habitat.homes.get(index) != Some(body));
        let pile = |(&id, pile): (&u32, &Pile)| SavedPile {
            id,
            at: pile.at,
            corpse: pile.corpse.map(|look| game.looks[look as usize].id.clone()),
            items: pile
                .items
                .iter()
                .map(|&(item, count)| (format!("item:{}", game.stocks[item as usize].id), count))
                .collect(),
            rots_at: pile.rots_at,
        };
        let saved = Self {
            signature: habitat.signature as u32,
            bodies: bodies.map(|(index, body)| written(index, body)).collect(),
            piles_made: commons.piles_made,
            piles: commons.piles.iter().map(pile).collect(),
        };
        (!saved.bodies.is_empty() || saved.piles_made > 0).then_some(saved)
    }
}

impl Loader<'_> {
    pub(super) fn commons(&mut self, saved: &SavedCommons, zone: usize) {
        let (game, habitat) = (self.game, &self.game.zones[zone].habitat);
        if self.world.zones[zone].commons.is_none() {
            return;
        }
        let is_on_map = |at: [u32; 2]| at[0] < habitat.size[0] && at[1] < habitat.size[1];
        let bodies = saved.bodies.iter().filter(|_| saved.signature == habitat.signature as u32);
        for (index, body) in bodies.take(MOST_BODIES).filter_map(|text| read(text)) {
            let is_of_its_kind =
                habitat.homes.get(index as usize).map_or(body.kind < habitat.kinds, |home| home.kind == body.kind);
            if is_of_its_kind && is_on_map(body.at) && (body.look as usize) < game.looks.len() {
                self.world.zones[zone].commons_mut().put(index, Some(body));
            }
        }
        self.world.zones[zone].commons_mut().piles_made = saved.piles_made % Key::IDS;
        for pile in saved.piles.iter().filter(|pile| (1..Key::IDS).contains(&pile.id)) {
            let mut items = Vec::new();
            for (key, &count) in pile.items.iter().filter(|(_, count)| **count > 0) {
                match self.renamed(key).strip_prefix("item:").and_then(|id| game.stocks.get_index_of(id)) {
                    Some(item) => items.push((item as u32, count)),
                    None => self
                        .notes
                        .push(format!("Dropped from the save: {} is no longer in the game.", super::describe(key))),
                }
            }
            let corpse =
                pile.corpse.as_ref().and_then(|id| game.looks.iter().position(|look| look.id == self.renamed(id)));
            if corpse.is_some() || !items.is_empty() {
                let at = [0, 1].map(|axis| pile.at[axis].min(habitat.size[axis].saturating_sub(1)));
                let laid = Pile { at, corpse: corpse.map(|look| look as u32), items, rots_at: pile.rots_at };
                self.world.zones[zone].commons_mut().lay(pile.id, Some(laid));
            }
        }
    }
}
