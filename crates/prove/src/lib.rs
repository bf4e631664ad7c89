//! Decides whether a player can get stuck. It names no system.

mod budget;
mod engine;
mod finding;
mod referee;
mod store;

pub use budget::Budget;
pub use engine::{Rolled, Start, Step, Witness};
pub use finding::{Finding, Reach, Verdict};
pub use referee::referee;
pub use referee::referee as check;
