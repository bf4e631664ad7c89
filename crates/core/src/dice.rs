//! Chance. Every roll is a choice among known faces, so it can be sampled, forced or enumerated.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::stable_hash;

/// A seeded stream of numbers. Its seed and how far it has run are all that a save needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream {
    generator: Pcg32,
    draws: u64,
}

impl Stream {
    /// Streams of one seed with different paths are independent.
    pub fn new(seed: u64, path: &str) -> Self {
        let state = stable_hash(seed.to_le_bytes().into_iter().chain(path.bytes()));
        Self { generator: Pcg32::new(state, stable_hash(path.bytes())), draws: 0 }
    }

    pub(crate) fn skip(&mut self, draws: u64) {
        self.generator.advance(draws);
        self.draws = self.draws.wrapping_add(draws);
    }

    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// From 0 up to, and never reaching, 1.
    pub fn fraction(&mut self) -> f64 {
        self.draws = self.draws.wrapping_add(1);
        f64::from(self.generator.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// A whole number below `count`.
    pub fn below(&mut self, count: u32) -> u32 {
        (self.fraction() * f64::from(count)) as u32
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Faces<'a> {
    /// Face 0 misses, and face 1 hits with this probability, which is above 0 and below 1.
    Chance(f64),
    /// Whole numbers from `low`, equally likely.
    Range { low: f64, count: u32 },
    /// Equally likely alternatives.
    Named(&'a [&'a str]),
}

#[derive(Clone, Copy, Debug)]
pub struct Roll<'a> {
    /// What a playthrough calls it: an event's id, or `dice`.
    pub name: &'a str,
    pub faces: Faces<'a>,
}

impl Roll<'_> {
    pub const HIT: &'static str = "hit";
    pub const MISS: &'static str = "miss";

    pub fn count(&self) -> u32 {
        match self.faces {
            Faces::Chance(_) => 2,
            Faces::Range { count, .. } => count,
            Faces::Named(names) => names.len() as u32,
        }
    }

    pub fn label(&self, face: u32) -> String {
        match self.faces {
            Faces::Chance(_) => [Self::MISS, Self::HIT][face as usize].to_owned(),
            Faces::Range { low, .. } => (low + f64::from(face)).to_string(),
            Faces::Named(names) => names[face as usize].to_owned(),
        }
    }

    pub fn face(&self, label: &str) -> Option<u32> {
        match self.faces {
            Faces::Range { low, count } => {
                let face = label.parse::<f64>().ok()? - low;
                (face >= 0.0 && face < f64::from(count) && face == f64::from(face as u32)).then_some(face as u32)
            }
            _ => (0..self.count()).find(|&face| self.label(face) == label),
        }
    }

    pub fn sample(&self, stream: &mut Stream) -> u32 {
        match self.faces {
            Faces::Chance(probability) => u32::from(stream.fraction() < probability),
            _ => stream.below(self.count()),
        }
    }
}

pub trait Dice {
    /// The face that comes up, below `roll.count()`. `stream` is the zone's own.
    fn choose(&mut self, roll: &Roll<'_>, stream: &mut Stream) -> u32;
}

/// Honest dice: each roll comes from the zone's stream.
#[derive(Clone, Copy, Debug)]
pub struct Seeded;

impl Dice for Seeded {
    fn choose(&mut self, roll: &Roll<'_>, stream: &mut Stream) -> u32 {
        roll.sample(stream)
    }
}
