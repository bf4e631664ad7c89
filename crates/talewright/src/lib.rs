//! An engine for adventure games and RPGs that proves that no player can get stuck.
//!
//! ```
//! use talewright::{Reply, Seeded, Session, Setup};
//!
//! let files = talewright::bundled(&talewright::bundled_names()[0]).unwrap();
//! let game = talewright::load(&files).unwrap().game;
//! let mut session = Session::start(game.into(), &Setup::default(), &mut Seeded).unwrap();
//! let first = session.offers().remove(0);
//! assert_eq!(session.command(&first, &mut Seeded), Reply::Played(first));
//! ```

mod bundled;
mod cli;
mod folder;
pub mod sdk;

pub use bundled::{bundled, bundled_names};
pub use cli::run;
pub use folder::read_folder;
pub use talewright_content::{Diagnostic, Files, Severity};
use talewright_core::Tongue;
pub use talewright_core::{Game, Impossible, Loaded, Save, SaveError, Seeded, Value, View};
use talewright_engine::Engine;
pub use talewright_host::{Reply, Session, Setup};

/// Compiles a game with the engine's own systems. An error comes with every other diagnostic.
pub fn load(files: &Files) -> Result<Loaded, Vec<Diagnostic>> {
    load_with(files, &[])
}

/// As [`load`], for a game that may also list these systems.
pub fn load_with(files: &Files, extra: &[&dyn sdk::System]) -> Result<Loaded, Vec<Diagnostic>> {
    Engine { extra, ..Engine::default() }.load(files, Tongue::Own)
}
