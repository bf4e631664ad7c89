//! The list of the engine's own systems, which the command line and the browser's worker both load games with.

use talewright_content::{Diagnostic, Files};
use talewright_core::{Grammar, Loaded, System, Tongue, translations};
use talewright_dialogue::Dialogue;

/// The systems that a game may list.
#[derive(Default)]
pub struct Engine<'a> {
    pub dialogue: Dialogue,
    /// Beside the engine's own.
    pub extra: &'a [&'a dyn System],
}

impl Engine<'_> {
    fn systems(&self) -> Vec<&dyn System> {
        let own: [&dyn System; 9] = [
            &talewright_scenes::Scenes,
            &talewright_maze::Mazes,
            &talewright_overworld::Overworld,
            &self.dialogue,
            &talewright_trade::Trade,
            &talewright_battle::Battles,
            &talewright_melee::Melee,
            &talewright_herding::Herding,
            &talewright_society::Societies,
        ];
        [&own, self.extra].concat()
    }

    /// An error comes with every other diagnostic.
    pub fn load(&self, files: &Files, tongue: Tongue<'_>) -> Result<Loaded, Vec<Diagnostic>> {
        talewright_core::load(files, &self.systems(), tongue)
    }

    /// The game in its own language, with an edition for each of its translations.
    pub fn load_editions(&self, files: &Files) -> Result<Loaded, Vec<Diagnostic>> {
        let (mut loaded, mut errors) = (self.load(files, Tongue::Own)?, Vec::new());
        for (language, path) in translations(files) {
            match self.load(files, Tongue::Other(language)) {
                Ok(edition) => _ = loaded.game.editions.insert(language.to_owned(), edition.game.into()),
                Err(found) => errors
                    .extend(found.into_iter().filter(|found| found.file == path || !loaded.warnings.contains(found))),
            }
        }
        if errors.is_empty() { Ok(loaded) } else { Err([loaded.warnings, errors].concat()) }
    }

    pub fn grammar(&self) -> Grammar {
        talewright_core::grammar(&self.systems())
    }
}
