//! A turn's changes to the bodies and piles of a real-time zone.

use super::Turn;
use crate::{Body, Key, Pile};

impl Turn<'_> {
    #[inline]
    pub fn set_body(&mut self, index: u32, body: Body) {
        if self.zone.commons().bodies().get(index as usize) != Some(&body) {
            let old = self.zone.commons_mut().put(index, Some(body));
            self.journal.bodies.push((index, old));
        }
    }

    /// It takes the position of one that was added and is gone, if there is one.
    pub fn add_body(&mut self, body: Body) -> u32 {
        let (bodies, homes) =
            (self.zone.commons().bodies(), self.game.zones[self.zone.id.0 as usize].habitat.homes.len());
        let index = (homes..bodies.len()).find(|&index| !bodies[index].is_present).unwrap_or(bodies.len()) as u32;
        self.set_body(index, body);
        index
    }

    /// `None` removes it.
    pub fn set_pile(&mut self, id: u32, pile: Option<Pile>) {
        let old = self.zone.commons_mut().lay(id, pile);
        self.piles_before.push((id, old));
    }

    pub fn add_pile(&mut self, pile: Pile) -> u32 {
        let commons = self.zone.commons_mut();
        commons.piles_made = commons.piles_made % (Key::IDS - 1) + 1;
        let id = commons.piles_made;
        self.set_pile(id, Some(pile));
        id
    }

    pub(super) fn undo_commons(&mut self) {
        while let Some((index, body)) = self.journal.bodies.pop() {
            self.zone.commons_mut().put(index, body);
        }
        while let Some((id, pile)) = self.piles_before.pop() {
            self.zone.commons_mut().lay(id, pile);
            self.zone.commons_mut().piles_made = self.piles_made_before;
        }
    }
}
