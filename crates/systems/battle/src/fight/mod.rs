//! One battle, and the rules that move it on. Play and the simulator both run these.

mod blows;
mod careful;
mod facts;
mod flow;
mod memory;
mod phases;
mod report;
mod saved;
mod several;
mod state;
mod statuses;
mod tactics;

pub(crate) use careful::careful_order;
pub(crate) use facts::{Sight, Unrolled};
pub(crate) use memory::Memory;
use several::Several;
pub(crate) use state::{Battle, Fighter, Order, Stage, Verdict, Who};
use talewright_core::{
    Beat, Faces, Line, Roll,
    rules::{Env, Fault},
};

use crate::book::Book;

/// What has happened, for those who watch.
pub(crate) type Log = Vec<(Beat, Option<Line>)>;

/// Moves a battle on, until it needs the player or is over.
pub(crate) struct Referee<'a, E> {
    pub book: &'a Book,
    pub battle: &'a mut Battle,
    /// The game's state, and its dice.
    pub world: &'a mut E,
    /// Absent when nobody watches.
    pub log: Option<Log>,
    /// Mistakes in the game's rules that the battle went on after.
    pub problems: Vec<Fault>,
    pub is_timed: bool,
    /// How many statuses have set one another off, and how many moves have been made.
    depth: u32,
    moves: u32,
}

impl<'a, E: Env> Referee<'a, E> {
    pub fn new(book: &'a Book, battle: &'a mut Battle, world: &'a mut E, is_timed: bool) -> Self {
        Self { book, battle, world, log: None, problems: Vec::new(), is_timed, depth: 0, moves: 0 }
    }

    pub fn watched(self) -> Self {
        Self { log: Some(Vec::new()), ..self }
    }

    /// A certainty or an impossibility is never rolled.
    pub fn happens(&mut self, name: &str, chance: f64) -> bool {
        chance >= 1.0 || chance > 0.0 && self.world.roll(&Roll { name, faces: Faces::Chance(chance) }) == 1
    }

    /// One of these, which are not none.
    pub fn any_of<T: Copy>(&mut self, name: &str, all: &[T]) -> T {
        let faces = Faces::Range { low: 1.0, count: all.len() as u32 };
        all[if all.len() > 1 { self.world.roll(&Roll { name, faces }) as usize } else { 0 }]
    }

    fn note(&mut self, problem: talewright_content::Problem) {
        if self.problems.iter().all(|known| known.span != problem.span) {
            self.problems.push(Box::new(problem));
        }
    }
}
