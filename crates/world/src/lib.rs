//! The nouns that systems share: places, heroes and items.
//!
//! Each is declared once for a game, by whichever system asks first, so that there is one inventory and one
//! idea of where the player is.

mod heroes;
mod items;
mod naming;
mod places;

pub use heroes::{Hero, Heroes};
pub use items::{Item, Items};
pub use naming::Naming;
pub use places::Places;
