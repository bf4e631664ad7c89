//! The logic that systems share.

mod brain;
pub mod country;
mod fights;
mod formula;
mod guidance;
mod party;
mod paths;
mod quests;
mod rehearsal;
pub mod stalls;
mod story;
pub mod wilds;

pub use brain::{Brain, Scripts};
pub use fights::{Bout, Encounter, Fights};
pub use formula::{Formula, Unplayed};
pub use party::Party;
pub use paths::Pathfinder;
pub use rehearsal::Rehearsal;
pub use story::{Cue, Lasting, Lowering, Nouns, Plot, Story, Storytelling, Trigger};
