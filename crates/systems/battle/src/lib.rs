//! The `battle` system: a party that grows, fights in turns, and can be simulated.
//!
//! `docs/battles.md` and `docs/party.md` state its rules, and `docs/balance.md` the simulator's.

mod book;
mod fight;
mod party;
mod play;
mod shapes;
pub mod sim;

use std::sync::{Arc, OnceLock};

pub use play::Campaign;
use talewright_content::{Files, Record, Sources};
use talewright_core::{Builder, Compile, Shape, Stage, System};
use talewright_kit::{Story, Storytelling};

/// Party battles.
#[derive(Clone, Copy, Debug)]
pub struct Battles;

impl System for Battles {
    fn name(&self) -> &'static str {
        "battle"
    }

    fn files(&self) -> &'static [&'static str] {
        &["equipment.txt"]
    }

    fn words(&self) -> &'static str {
        include_str!("words.txt")
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        shapes::ALL.to_vec()
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn imply(&self, files: &Files, written: &[Record], sources: &mut Sources) -> Vec<Record> {
        book::imply(files, written, sources)
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let (story, growth) = (Story::declare(builder), book::Growth::read(builder));
        let party = party::Party::declare(builder, &story, &growth);
        let (slots, forge) = (play::Slots::declare(builder, &story), party::Forge::declare(builder));
        Box::new(move |builder| {
            let (plot, book) = (story.plot(builder), book::Book::compile(builder, &story, growth));
            let (forge, trials) = (forge.compile(builder, &book, &story), sim::Trials::read(builder, &book));
            let (fixtures, supplies) =
                (Arc::new(OnceLock::new()), play::Supplies::compile(builder, &book, &story.nouns.items));
            let (finished, outcomes) = (fixtures.clone(), play::Outcomes::compile(builder, &book, &story, &party));
            // Other systems start fights too, so they are all known only at the end.
            builder.postpone(Stage::Compiled, move |builder| _ = finished.set(outcomes.fixtures(builder, slots)));
            Box::new(Campaign { book, party, forge, trials, plot, slots, supplies, fixtures })
        })
    }
}
