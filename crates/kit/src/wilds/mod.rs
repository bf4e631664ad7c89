//! What the systems of real-time maps share: creatures, how they behave, and the piles that they leave.
//!
//! A behaviour only moves a creature and picks its target. What it then does to that target is a system's business.

mod kinds;
mod parts;
mod piles;
mod steer;

use std::sync::{Arc, OnceLock};

pub use kinds::{CREATURE, FOOD, Kind, Sort};
pub use steer::Range;
use talewright_content::Span;
use talewright_core::{
    Body, Builder, Glimpse, Heading, Key, Reader, Scope, Sight, SlotDef, SlotId, Turn, Who,
    rules::{Block, Expr, RoutineId},
};
use talewright_world::{Footing, Naming};

use crate::{Pathfinder, Plot, Story};

/// Where a player can get at a kind of creature or food, as the prover knows places.
pub struct Haunt {
    pub kind: u32,
    pub place: u32,
    pub is_at_hand: Expr,
}

/// The wilds while a game's systems are being declared.
pub struct Wilds {
    pub story: Arc<Story>,
    pub footing: Footing,
    /// The HP that a player lacks, and the most that they have. A system that has health keeps them.
    pub wounds: SlotId,
    pub most_hp: SlotId,
    /// One more than the position of the body that a player is attacking, and so follows.
    pub quarry: SlotId,
    /// These two run as a player who has just died, and as one whose animal has. A system adds to them.
    pub died: RoutineId,
    pub bereft: RoutineId,
    /// The maps fill this in.
    pub haunts: OnceLock<Vec<Haunt>>,
}

/// One game's creatures, compiled.
pub struct Fauna {
    pub wilds: Arc<Wilds>,
    pub plot: Arc<Plot>,
    /// Creatures, then foods, then characters, each in the order of their definitions.
    pub kinds: Vec<Kind>,
    /// By item that can lie in a pile: its look, and what takes and gives as many as `count` holds.
    goods: Vec<Option<(u32, [Block; 2])>>,
    count: SlotId,
}

impl Wilds {
    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        builder.shared(|builder| {
            let (story, footing) = (Story::declare(builder), Footing::declare(builder));
            let mut count = |def: SlotDef| builder.slot(Scope::Character, def.fleeting());
            let [wounds, quarry] = ["wounds", "quarry"].map(|key| count(SlotDef::count(key, 0, 1e9)));
            let most_hp = count(SlotDef::count("health", 0, 1e9).keep(talewright_core::Keep::Rebuilt));
            let [died, bereft] =
                ["a death", "the loss of an animal"].map(|name| builder.routine(name, Span::default()));
            Arc::new(Self { story, footing, wounds, most_hp, quarry, died, bereft, haunts: OnceLock::new() })
        })
    }

    /// For a system's second half.
    pub fn fauna(self: &Arc<Self>, builder: &mut Builder<'_>) -> Arc<Fauna> {
        builder.shared(|builder| {
            let count = builder.slot(Scope::Character, SlotDef::count("pile/count", 0, 1e9).working());
            let (plot, kinds) = (self.story.plot(builder), kinds::read(builder));
            let goods = piles::goods(builder, &plot, count);
            Arc::new(Fauna { wilds: self.clone(), plot, kinds, goods, count })
        })
    }

    /// Reports a system that is listed in a game with nowhere for it to work.
    pub fn require_map(builder: &mut Builder<'_>, system: &str) {
        if builder.game().zones_of_places.is_empty() {
            let span = builder.settings.get("systems").map_or(builder.settings.span(), |systems| systems.span);
            let help = "list `overworld` too, and add `online = true`, or `realtime=\"true\"` to a `<map>`";
            builder.error(span, format!("the `{system}` system needs a real-time map"), help);
        }
    }
}

/// Beside each other, or corner to corner.
pub fn is_adjacent(one: [u32; 2], other: [u32; 2]) -> bool {
    span(one, other) <= 1
}

/// The larger of the distances across and down.
#[inline]
pub fn span(one: [u32; 2], other: [u32; 2]) -> u32 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1]))
}

/// `None` on the same tile.
pub fn heading_to(from: [u32; 2], to: [u32; 2]) -> Option<Heading> {
    let is_across = from[0].abs_diff(to[0]) > from[1].abs_diff(to[1]);
    let (axis, ways) =
        if is_across { (0, [Heading::West, Heading::East]) } else { (1, [Heading::North, Heading::South]) };
    (from != to).then(|| ways[usize::from(to[axis] > from[axis])])
}

impl Fauna {
    #[inline]
    pub fn kind(&self, body: &Body) -> &Kind {
        &self.kinds[body.kind as usize]
    }

    /// Whether the actor is on a real-time map.
    #[inline]
    pub fn is_out(&self, now: &Reader<'_>) -> bool {
        now.game.is_real_time(self.plot.nouns.places.now(now))
    }

    /// One who has died or taken a door stays in the zone until the tick ends, with a position on another map.
    #[inline]
    pub fn is_here(&self, now: &Reader<'_>) -> bool {
        now.game.zones_of_places[self.plot.nouns.places.now(now) as usize] == now.zone.id
    }

    pub fn haunts(&self) -> &[Haunt] {
        self.wilds.haunts.get().map_or(&[], Vec::as_slice)
    }

    /// Whether the actor, where they stand, could walk up to one of this kind.
    pub fn is_about(&self, now: &Reader<'_>, kind: u32) -> bool {
        let place = self.plot.nouns.places.now(now);
        self.haunts().iter().any(|haunt| haunt.kind == kind && haunt.place == place && now.holds(&haunt.is_at_hand))
    }

    /// Creatures leave alone a player who is in a conversation, a shop or a battle.
    #[inline]
    pub fn whereabouts(&self, zone: &Reader<'_>, who: Who) -> Option<[u32; 2]> {
        match who {
            Who::Actor(actor) => zone
                .as_actor(actor)
                .filter(|now| now.is_free() && self.is_here(now))
                .map(|now| self.wilds.footing.at(&now)),
            Who::Body(index) => zone.zone.commons().body(index).map(|body| body.at),
        }
    }

    /// The body that `#KEY` names, or the nearest in sight that the words do.
    pub fn find(&self, now: &Reader<'_>, words: &str) -> Option<Who> {
        if let Some(key) = Key::read(words) {
            return key.who();
        }
        let at = self.wilds.footing.at(now);
        let seen = now.zone.commons().bodies().iter().zip(0..);
        let mut seen: Vec<_> = seen.filter(|(body, _)| body.is_present && Sight::is_in_reach(at, body.at)).collect();
        seen.sort_by_key(|(body, _)| Pathfinder::distance(at, body.at));
        Naming::find(words, seen.into_iter().map(|(body, index)| (Who::Body(index), &self.kind(body).naming)))
    }

    pub fn show(turn: &mut Turn<'_>, glimpse: Glimpse) {
        turn.announce(talewright_core::Event::Glimpsed(Box::new(glimpse)));
    }

    /// Adds every player, body and pile of a zone.
    pub fn sights(&self, zone: &Reader<'_>, player_looks: &[u32], sights: &mut Vec<Sight>) {
        let (Wilds { footing, wounds, most_hp, .. }, commons) = (&*self.wilds, zone.zone.commons());
        for (now, actor) in zone.zone.readers(zone.game).zip(zone.zone.actors()) {
            let (most, name) = (now.get(*most_hp).index(), zone.game.name.map(|slot| now.get(slot)));
            sights.push(Sight {
                key: actor.into(),
                look: player_looks[actor.0 as usize % player_looks.len()],
                at: footing.at(&now),
                facing: footing.facing(&now),
                amounts: [most.saturating_sub(now.get(*wounds).index()), most],
                name: if let Some(talewright_core::Value::Text(name)) = name { Some(name.clone()) } else { None },
                owner: None,
            });
        }
        for (body, index) in commons.bodies().iter().zip(0..).filter(|(body, _)| body.is_present) {
            let (&Body { look, at, facing, amounts, .. }, key) = (body, Who::Body(index).into());
            sights.push(Sight { key, look, at, facing, amounts, name: None, owner: body.owner.map(Key::from) });
        }
        for (&id, pile) in commons.piles() {
            let (key, count) = (Key::of_pile(id), pile.items.len() as u32);
            let (look, at, facing) = (self.look_of(pile), pile.at, Heading::South);
            sights.push(Sight { key, look, at, facing, amounts: [count, 0], name: None, owner: None });
        }
    }
}
