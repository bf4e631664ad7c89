//! An endless country of provinces, guilds and people, whose conflicts become quests.
//!
//! `docs/society.md` states its rules, and `docs/society-data.md` what it generates from.

mod atlas;
mod catalogue;
mod data;
mod land;
mod locale;
mod luck;
mod picture;
mod play;
mod province;
mod quests;
mod recent;
mod shapes;
mod words;

use talewright_content::{Files, Record, Sources};
use talewright_core::{Builder, Compile, Shape, System};
use talewright_kit::Storytelling;

/// The `society` system. `overworld` walks its maps, and `trade` deals at its shops.
pub struct Societies;

impl System for Societies {
    fn name(&self) -> &'static str {
        "society"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        shapes::ALL.to_vec()
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn imply(&self, _: &Files, _: &[Record], sources: &mut Sources) -> Vec<Record> {
        words::usual_lines(sources)
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        play::declare(builder)
    }
}
