//! What has been worked out already. Most blows and creatures are the same from one turn, and one run, to the next.

use std::cell::{Cell, RefCell};

use talewright_core::rules::{Env, Fault};

use super::Fighter;
use crate::book::Book;

const KEPT_BITS: u32 = 9;

/// The numbers of a blow, and its damage.
type Blow = ([f64; 4], f64);

/// It holds for one state of the game, since a formula can read that.
pub(crate) struct Memory {
    blows: Vec<Cell<Option<Blow>>>,
    /// By creature and level.
    creatures: RefCell<Vec<([u32; 2], Fighter)>>,
}

impl Memory {
    pub fn new() -> Self {
        Self { blows: vec![Cell::new(None); 1 << KEPT_BITS], creatures: RefCell::default() }
    }

    #[inline]
    pub(super) fn damage(&self, book: &Book, state: &impl Env, numbers: [f64; 4]) -> Result<f64, Fault> {
        let [attack, defence, power, _] = numbers.map(f64::to_bits);
        let mixed = (attack.rotate_right(40) ^ defence.rotate_right(20) ^ power).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let kept = &self.blows[(mixed >> (64 - KEPT_BITS)) as usize];
        match kept.get() {
            Some((known, damage)) if known == numbers => Ok(damage),
            _ => book.damage(state, numbers).inspect(|&damage| kept.set(Some((numbers, damage)))),
        }
    }

    pub fn creature(&self, book: &Book, state: &impl Env, creature: u32, level: u32) -> Result<Fighter, Fault> {
        let mut creatures = self.creatures.borrow_mut();
        match creatures.iter().find(|(known, _)| *known == [creature, level]) {
            Some((_, fighter)) => Ok(fighter.clone()),
            None => Fighter::creature(book, state, creature, level)
                .inspect(|new| creatures.push(([creature, level], new.clone()))),
        }
    }
}
