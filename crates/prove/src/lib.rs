//! Decides whether a player can get stuck. It names no system.
//!
//! [`check`] is the prover. [`referee`] visits every state of the real engine, and is what the prover is tested against.

mod budget;
mod dice;
mod engine;
mod finding;
mod play;
mod program;
mod proof;
mod referee;
mod relax;
mod safeguard;
mod store;
mod summary;
mod symbolic;

pub use budget::Budget;
pub use engine::{Rolled, Start, Step, Witness};
pub use finding::{Cause, Finding, Reach, Verdict};
pub use proof::{check, check_without_referee};
pub use referee::referee;
pub use safeguard::Safeguard;
