//! The directives with which an author skips ahead: `@goto` and `@give`. Neither is a turn, and no event answers them.

use talewright_content::nearest;
use talewright_core::{Halt, Reader, Refusal, Turn, rules::Stmt};
use talewright_world::Naming;

use super::{Plot, verbs::Move};

const MOST_GIVEN: u32 = 1_000_000;

fn find<'a>(kind: &str, words: &str, all: impl Iterator<Item = &'a Naming> + Clone) -> Result<u32, Refusal> {
    Naming::find(words, (0..).zip(all.clone())).ok_or_else(|| {
        let meant = nearest(words, all.map(|naming| &*naming.id)).map(|meant| format!(" Did you mean `{meant}`?"));
        Refusal::new(format!("There is no {kind} `{words}`.{}", meant.unwrap_or_default()))
    })
}

/// The words before a last one that is a number, and that number.
fn numbered(words: &str) -> Option<(&str, u32)> {
    words.rsplit_once(' ').and_then(|(words, number)| Some((words, number.parse().ok()?)))
}

impl Plot {
    pub(super) fn read_goto(&self, now: &Reader<'_>, words: &str) -> Result<Move, Refusal> {
        let tile = numbered(words).and_then(|(words, y)| numbered(words).map(|(words, x)| (words, [x, y])));
        let places = &self.nouns.places;
        let place = find("place", tile.map_or(words, |tile| tile.0), places.all.iter().map(|place| &place.naming))?;
        match (tile, now.game.maps.get(places.names.id(place))) {
            (None, _) => Ok(Move::Goto(place, None)),
            (Some((_, at)), Some(map)) if map.is_walkable(at) => Ok(Move::Goto(place, Some(at))),
            (Some(_), Some(_)) => Err(Refusal::new("That tile is a wall, or is off the map.")),
            (Some(_), None) => Err(Refusal::new("Only a map has tiles.")),
        }
    }

    pub(super) fn read_give(&self, words: &str) -> Result<Move, Refusal> {
        let (words, count) = numbered(words).unwrap_or((words, 1));
        let item = find("item", words, self.nouns.items.all.iter().map(|item| &item.naming))?;
        Refusal::unless((1..=MOST_GIVEN).contains(&count), "A count is a whole number from 1 to 1,000,000.")?;
        Ok(Move::Give(item, count))
    }

    pub(super) fn allow_give(&self, now: &Reader<'_>, item: u32, count: u32) -> Result<(), Refusal> {
        let items = &self.nouns.items;
        let is_too_many = items.get(item).is_unique() && count + items.held_now(now, item) > 1;
        Refusal::unless(!is_too_many, "There is only one of that.")?;
        Refusal::unless(now.holds(&items.has_room_for(item)), "There is no room to carry it.")
    }

    pub(super) fn go_to(&self, turn: &mut Turn<'_>, place: u32, tile: Option<[u32; 2]>) -> Result<(), Halt> {
        while turn.end_activity().is_some() {}
        turn.run(&Vec::from_iter(turn.game.pursuits.iter().map(|pursuit| Stmt::set(pursuit.slot, 0))))?;
        turn.run(&self.nouns.places.get(place).arrive)?;
        if let Some((footing, [x, y])) = self.footing.zip(tile) {
            turn.run(&[Stmt::set(footing.x, x), Stmt::set(footing.y, y)])?;
        }
        turn.reorient()
    }
}
