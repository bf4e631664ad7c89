//! The games inside the binary.

use rust_embed::Embed;
use talewright_content::Files;

#[derive(Embed)]
#[folder = "../../games"]
struct Games;

/// The names of the bundled games, in order.
pub fn bundled_names() -> Vec<String> {
    let mut names: Vec<String> =
        Games::iter().filter_map(|path| path.strip_suffix("/game.ini").map(str::to_owned)).collect();
    names.sort();
    names
}

/// The files of the bundled game with this name.
pub fn bundled(name: &str) -> Option<Files> {
    bundled_names().iter().find(|known| *known == name)?;
    let mut files = Files::default();
    for path in Games::iter() {
        if let Some((_, inner)) = path.split_once('/').filter(|(game, _)| *game == name) {
            files.insert(inner, &*Games::get(&path)?.data);
        }
    }
    Some(files)
}
