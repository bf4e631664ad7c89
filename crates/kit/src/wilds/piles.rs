//! Things on the ground and in corpses. Nothing enters or leaves the world here without its signal.

use talewright_core::{
    Builder, Event, Halt, Look, Pile, Presence, Reader, SlotId, Sprite, Turn, Value,
    rules::{Block, Expr},
};
use talewright_world::Items;

use super::Fauna;
use crate::Plot;

/// The most in one zone, and of one item in one.
const MOST_PILES: usize = 1_000;
const MOST_COPIES: u32 = 1_000_000_000;

pub(super) fn goods(builder: &mut Builder<'_>, plot: &Plot, count: SlotId) -> Vec<Option<(u32, [Block; 2])>> {
    let (items, records) = (&plot.nouns.items, builder.definitions(Items::KIND));
    let good = |item: u32| {
        let naming = &Some(items.get(item)).filter(|def| def.is_unlimited())?.naming;
        let sprite = plot.pictures(item).0.last().map(|(_, image)| Sprite::still(image.clone()));
        let (id, name, role, verb) =
            (format!("item:{}", naming.id), naming.name.clone(), Presence::Litter, Some("open"));
        let look = builder.look(Look { id, name, sprite, size: 0.75, role, verb, is_tally: false, step_ticks: 1 });
        Some((look, [items.take(item, Expr::Slot(count)), items.give(builder, item, Expr::Slot(count))]))
    };
    (0..records.len() as u32).map(good).collect()
}

fn stock(turn: &mut Turn<'_>, item: u32, change: f64) {
    turn.announce(Event::Signal(turn.game.stocks[item as usize].signal, change));
}

impl Fauna {
    /// Whether an item can pass from player to player. A unique one is each player's own.
    pub fn is_good(&self, item: u32) -> bool {
        self.goods[item as usize].is_some()
    }

    pub fn look_of(&self, pile: &Pile) -> u32 {
        let first = || pile.items.iter().find_map(|&(item, _)| Some(self.goods[item as usize].as_ref()?.0));
        pile.corpse.or_else(first).unwrap_or_default()
    }

    /// The pile that something dropped on this tile would join.
    fn heap_at(zone: &Reader<'_>, at: [u32; 2]) -> Option<(u32, Pile)> {
        let mut piles = zone.zone.commons().piles().iter();
        piles.find(|(_, pile)| pile.at == at && pile.corpse.is_none()).map(|(&id, pile)| (id, pile.clone()))
    }

    pub fn has_room_on_ground(&self, now: &Reader<'_>, item: u32, count: u32) -> bool {
        match Self::heap_at(now, self.wilds.footing.at(now)) {
            Some((_, pile)) => {
                pile.items.iter().all(|&(own, held)| own != item || held.saturating_add(count) <= MOST_COPIES)
            }
            None => now.zone.commons().piles().len() < MOST_PILES,
        }
    }

    pub fn has_room_in_hand(&self, now: &Reader<'_>, item: u32, count: u32) -> bool {
        let items = &self.plot.nouns.items;
        items.held_now(now, item).saturating_add(count) <= MOST_COPIES
            && items.can_bear(now, items.get(item).weight * f64::from(count))
            && now.holds(&items.has_room_for(item))
    }

    /// Takes from the actor, or gives to them, without that counting as a source or a sink.
    fn pass(&self, turn: &mut Turn<'_>, item: u32, count: u32, is_given: bool) -> Result<(), Halt> {
        turn.set(self.count, count.into());
        turn.run(self.goods[item as usize].as_ref().map_or(&[], |(_, blocks)| &blocks[usize::from(is_given)]))?;
        turn.set(self.count, Value::Number(0.0));
        stock(turn, item, if is_given { -1.0 } else { 1.0 } * f64::from(count));
        Ok(())
    }

    /// The actor holds that many, and there is room for them.
    /// Gives the pile that it is now in.
    pub fn put_down(&self, turn: &mut Turn<'_>, item: u32, count: u32, lasts: u32) -> Result<u32, Halt> {
        let (at, rots_at) = (self.wilds.footing.at(&turn.now()), turn.now().zone.ticks + u64::from(lasts));
        let id = match Self::heap_at(&turn.now(), at) {
            Some((id, mut pile)) => {
                match pile.items.iter_mut().find(|(own, _)| *own == item) {
                    Some((_, held)) => *held += count,
                    None => pile.items.push((item, count)),
                }
                turn.set_pile(id, Some(Pile { rots_at, ..pile }));
                id
            }
            None => turn.add_pile(Pile { at, corpse: None, items: vec![(item, count)], rots_at }),
        };
        self.pass(turn, item, count, false).map(|()| id)
    }

    /// The pile has that many, and the actor has room for them.
    pub fn pick_up(&self, turn: &mut Turn<'_>, id: u32, item: u32, count: u32) -> Result<(), Halt> {
        let Some(mut pile) = turn.now().zone.commons().piles().get(&id).cloned() else { return Ok(()) };
        pile.items.iter_mut().filter(|(own, _)| *own == item).for_each(|(_, held)| *held -= count);
        pile.items.retain(|(_, held)| *held > 0);
        turn.set_pile(id, Some(pile).filter(|pile| pile.corpse.is_some() || !pile.items.is_empty()));
        self.pass(turn, item, count, true)
    }

    /// Brings a corpse's things into the world. In a zone that is full, the corpse that would rot first makes way.
    pub fn leave_corpse(turn: &mut Turn<'_>, corpse: Pile) {
        let zone = turn.now().zone;
        let corpses = zone.commons().piles().iter().filter(|(_, pile)| pile.corpse.is_some());
        let oldest = (zone.commons().piles().len() >= MOST_PILES).then(|| corpses.min_by_key(|(_, pile)| pile.rots_at));
        oldest.flatten().map(|(&id, _)| id).into_iter().for_each(|id| Self::remove(turn, id));
        corpse.items.iter().for_each(|&(item, count)| stock(turn, item, count.into()));
        turn.add_pile(corpse);
    }

    fn remove(turn: &mut Turn<'_>, id: u32) {
        let items = turn.now().zone.commons().piles().get(&id).map(|pile| pile.items.clone());
        items.into_iter().flatten().for_each(|(item, count)| stock(turn, item, -f64::from(count)));
        turn.set_pile(id, None);
    }

    /// Clears away what has lain too long by this tick.
    pub fn rot(turn: &mut Turn<'_>, now: u64) {
        let rotten =
            turn.now().zone.commons().piles().iter().filter(|(_, pile)| pile.rots_at <= now).map(|(&id, _)| id);
        Vec::from_iter(rotten).into_iter().for_each(|id| Self::remove(turn, id));
    }
}
