//! The nouns that systems share: places, heroes, characters, items and sprites.
//!
//! Each is declared once for a game, by whichever system asks first, so that there is one inventory and one
//! idea of where the player is.

mod characters;
mod footing;
mod heroes;
mod items;
mod naming;
mod places;
mod sprites;

pub use characters::{Character, Characters};
pub use footing::Footing;
pub use heroes::{Hero, Heroes};
pub use items::{Item, Items};
pub use naming::Naming;
pub use places::{Place, Places};
pub use sprites::Sprites;
