//! Seeded games for tests and benchmarks.

mod hunter;
mod random;
mod story;

pub use hunter::hunt;
pub use random::random_game;
pub use story::{Flaw, Story};
use talewright_content::Files;
use talewright_core::Stream;

fn game(settings: &str, definitions: &[String]) -> Files {
    let ini = format!("[game]\nid = generated\nsystems = scenes\nstart = s0\n{settings}");
    Files::from_iter([("game.ini", ini), ("world.xml", format!("<game>\n{}\n</game>\n", definitions.join("\n")))])
}

/// Puts a list in a random order.
pub fn shuffle<T>(list: &mut [T], seed: u64) {
    let mut dice = Stream::new(seed, "shuffle");
    (1..list.len()).for_each(|last| list.swap(last, dice.below(last as u32 + 1) as usize));
}
