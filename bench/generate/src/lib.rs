//! Seeded games for tests and benchmarks.

mod hunter;
mod purse;
mod random;
mod rpg;
mod story;
mod valley;

pub use hunter::hunt;
pub use purse::random_purse;
pub use random::random_game;
pub use rpg::{random_campaign, random_rpg};
pub use story::{Flaw, Story};
use talewright_content::Files;
use talewright_core::Stream;
pub use valley::Valley;

/// `#` is a wall and `.` a floor. `maps` are each map's id and its text.
fn walked_game(settings: &str, definitions: &str, yarn: &str, maps: Vec<(String, String)>) -> Files {
    let ini = format!("[game]\nid = generated\nsystems = overworld dialogue trade scenes\n{settings}");
    let mut files = Files::from_iter([
        ("game.ini", &*ini),
        ("world.xml", &format!("<game>\n{definitions}\n</game>\n")),
        ("talk.yarn", yarn),
        ("tiles.txt", "#\ntile.svg\nFalse\n.\ntile.svg\nTrue\n"),
        ("tile.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'/>"),
    ]);
    maps.into_iter().for_each(|(id, text)| files.insert(&format!("{id}.map"), text.as_bytes()));
    files
}

fn game(settings: &str, definitions: &[String]) -> Files {
    let ini = format!("[game]\nid = generated\nsystems = scenes\nstart = s0\n{settings}");
    Files::from_iter([("game.ini", ini), ("world.xml", format!("<game>\n{}\n</game>\n", definitions.join("\n")))])
}

/// Puts a list in a random order.
pub fn shuffle<T>(list: &mut [T], seed: u64) {
    let mut dice = Stream::new(seed, "shuffle");
    (1..list.len()).for_each(|last| list.swap(last, dice.below(last as u32 + 1) as usize));
}
