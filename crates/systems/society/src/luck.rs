//! The chance that generates. It depends on a seed and a name, and never on what was generated before.

use talewright_core::Stream;

/// A sequence of draws, for what is generated all at once.
pub(crate) struct Luck(Stream);

impl Luck {
    pub fn new(seed: u64, path: &str) -> Self {
        Self(Stream::new(seed, path))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.below(count.max(1) as u32) as usize
    }

    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    pub fn score(&mut self) -> i32 {
        self.between(0, 100)
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(0, 99) < chance
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len())).copied()
    }

    /// A position among the weights, or the first if they are all 0.
    pub fn weighted(&mut self, weights: impl Iterator<Item = usize> + Clone) -> usize {
        let drawn = self.below(weights.clone().sum());
        landing(drawn, weights)
    }

    pub fn shuffled<T>(&mut self, all: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut all = Vec::from_iter(all);
        (1..all.len()).rev().for_each(|last| all.swap(last, self.below(last + 1)));
        all
    }
}

/// A single draw, for what is worked out on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Whim(pub u64);

impl Whim {
    /// The mix is SplitMix64's.
    pub fn of(self, part: usize) -> Self {
        let mixed = self.0.wrapping_add((part as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ mixed >> 31)
    }

    pub fn on(self, matter: &str) -> Self {
        Self(self.0 ^ talewright_core::stable_hash(matter.bytes())).of(0)
    }

    pub fn below(self, count: usize) -> usize {
        (self.0 % count.max(1) as u64) as usize
    }

    pub fn score(self) -> i32 {
        self.below(101) as i32
    }

    pub fn pick<T: Copy>(self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len())).copied()
    }

    pub fn weighted(self, weights: impl Iterator<Item = usize> + Clone) -> usize {
        landing(self.below(weights.clone().sum()), weights)
    }

    /// All of `0..count`, from one of them round.
    pub fn round(self, count: usize) -> impl Iterator<Item = usize> + Clone {
        let first = self.below(count);
        (first..count).chain(0..first)
    }
}

fn landing(drawn: usize, mut weights: impl Iterator<Item = usize>) -> usize {
    let mut passed = 0;
    let is_reached = |weight| {
        passed += weight;
        passed > drawn
    };
    weights.position(is_reached).unwrap_or_default()
}
