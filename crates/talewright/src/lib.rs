//! An engine for adventure games and RPGs that proves that no player can get stuck.
//!
//! ```
//! use talewright::{Reply, Seeded, Session, Setup};
//!
//! let files = talewright::bundled(&talewright::bundled_names()[0]).unwrap();
//! let game = talewright::load(&files).unwrap().game;
//! let mut session = Session::start(game.into(), &Setup::default(), &mut Seeded);
//! let first = session.offers().remove(0);
//! assert_eq!(session.command(&first, &mut Seeded), Reply::Played(first));
//! ```

mod bundled;
mod folder;

pub use bundled::{bundled, bundled_names};
pub use folder::read_folder;
pub use talewright_content::{Diagnostic, Files, Severity};
pub use talewright_core::{Game, Loaded, Save, SaveError, Seeded, View};
pub use talewright_host::{Reply, Session, Setup};

/// Compiles a game with the engine's own systems. An error comes with every other diagnostic.
pub fn load(files: &Files) -> Result<Loaded, Vec<Diagnostic>> {
    talewright_core::load(files, &[&talewright_scenes::Scenes])
}
