//! Search by playing the real engine. Whatever it finds has really happened, so nothing here has to be sound.

mod planner;
mod player;
mod rehearsal;
mod search;
mod trim;

pub(crate) use player::{Move, Path, Player, Spot};
