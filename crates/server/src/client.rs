//! The bundle of `web/`, and what a page tells it about its game.

use std::sync::Arc;

use serde::Serialize;
use talewright_core::{Game, Map};

/// Each file of the bundle. A name holds a hash of its contents.
pub static CLIENT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/client.rs"));

/// The live client's own words, and the server's notices to a player, one to a line. A notice is worded in English, and
/// is translated by the page or the client that shows it.
pub const CLIENT_WORDS: &str = concat!(include_str!("client-words.txt"), include_str!("notices.txt"));

/// The name of the first script or style sheet of `main` or `studio`.
pub(crate) fn entry(page: &str, extension: &str) -> &'static str {
    let is_meant =
        |name: &str| name.strip_prefix(page).is_some_and(|rest| rest.starts_with('-') && rest.ends_with(extension));
    CLIENT.iter().map(|file| file.0).find(|name| is_meant(name)).unwrap_or_default()
}

/// What the client shows in one language before any game is open.
#[derive(Serialize)]
pub(crate) struct Playbill<'a> {
    title: &'a str,
    about: &'a str,
    credits: Vec<&'a str>,
    words: Map<&'a str, String>,
}

/// By language, with the game's own first.
pub(crate) fn playbills(game: &Arc<Game>) -> Map<&str, Playbill<'_>> {
    let mut all = Map::default();
    for game in [game].into_iter().chain(game.editions.values()) {
        let manifest = &game.manifest;
        let own = CLIENT_WORDS.lines().chain(game.options.iter().flat_map(|option| option.kind.choices()));
        let credits = [&manifest.author].into_iter().chain(&manifest.credits).map(String::as_str);
        let playbill = Playbill {
            title: &manifest.title,
            about: &manifest.description,
            credits: credits.filter(|line| !line.is_empty()).collect(),
            words: own.filter_map(|original| Some((original, game.template(original)?))).collect(),
        };
        all.insert(&*manifest.language, playbill);
    }
    all
}
