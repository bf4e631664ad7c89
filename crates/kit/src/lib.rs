//! The logic that systems share.

mod brain;
mod fights;
mod formula;
mod guidance;
mod party;
mod paths;
mod quests;
mod story;
pub mod wilds;

pub use brain::{Brain, Scripts};
pub use fights::{Bout, Encounter, Fights};
pub use formula::{Formula, Unplayed};
pub use party::Party;
pub use paths::Pathfinder;
pub use story::{Cue, Lasting, Lowering, Nouns, Plot, Story, Storytelling, Trigger};
