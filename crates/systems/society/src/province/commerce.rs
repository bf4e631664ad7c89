//! What shops make and need, and the prices that follow.

use super::Province;
use crate::data::{Calling, Origin};

impl Province {
    pub fn makes(&self, shop: usize) -> &[usize] {
        let shop = &self.shops[shop];
        if shop.is_in_town() { &self.canon.trades[shop.trade].makes } else { &[] }
    }

    pub fn needs(&self, shop: usize) -> impl Iterator<Item = usize> + Clone {
        self.makes(shop).iter().flat_map(|&good| self.canon.goods[good].inputs()).copied()
    }

    fn neighbours(&self, shop: usize) -> impl Iterator<Item = usize> {
        self.places[self.shops[shop].place].shops.clone().filter(move |&other| other != shop)
    }

    /// Whether a shop needs a good that nobody in its town makes.
    pub fn lacks(&self, shop: usize, good: usize) -> bool {
        let mut town = self.places[self.shops[shop].place].shops.clone();
        !self.shops[shop].state.is_supplied && town.all(|other| !self.makes(other).contains(&good))
    }

    /// What a shop asks for one, in hundredths of the good's price. It is never less than any shop pays.
    pub fn mark_up(&self, shop: usize, good: usize) -> u32 {
        let makers = self.neighbours(shop).filter(|&other| self.makes(other).contains(&good)).count() as i32;
        let users = self.neighbours(shop).filter(|&other| self.needs(other).any(|need| need == good)).count() as i32;
        let lacked = self.canon.goods[good].inputs().iter().filter(|&&input| self.lacks(shop, input)).count() as i32;
        (90 + self.shops[shop].state.value / 2 + 10 * lacked + 6 * users - 8 * makers).max(100) as u32
    }

    /// What a shop pays for one, likewise.
    pub fn bid(&self, shop: usize, good: usize) -> Option<u32> {
        let is_gathered = matches!(self.canon.goods[good].origin, Origin::Gathered(..));
        match self.calling(shop) {
            _ if self.needs(shop).any(|need| need == good) => Some(if self.lacks(shop, good) { 80 } else { 65 }),
            Calling::Store if is_gathered => Some(55),
            Calling::Pawn => Some(50),
            _ => self.makes(shop).contains(&good).then_some(50),
        }
    }

    /// How many of each good it sells in a day.
    pub fn stock(&self, shop: usize) -> u32 {
        2 + self.shops[shop].state.value.unsigned_abs() / 12
    }

    pub fn cheapest(&self, place: usize, good: usize) -> Option<usize> {
        let town = self.places[self.places[place].near].shops.clone();
        let makes = |shop: usize| self.makes(shop).contains(&good);
        let here = town.filter(|&shop| makes(shop)).min_by_key(|&shop| self.mark_up(shop, good));
        here.or_else(|| self.nearest_shop(place, makes))
    }
}
