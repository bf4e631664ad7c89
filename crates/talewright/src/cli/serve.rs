//! `serve`, the launcher, and playing in the browser.

use std::{
    net::TcpListener,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{Game, Loaded};
use talewright_server::{Secret, Site};

use crate::cli::{
    Exit, Failure,
    arguments::{Browser, Serve},
    open, output,
};

/// The pages generate a player's maze afresh for each request.
const MOST_CELLS_FOR_STRANGERS: u32 = 250_000;
/// A browser keeps the live client's game for one port, so the same one is used whenever it is free.
const USUAL_ADDRESS: &str = "127.0.0.1:7253";

pub fn run(arguments: &Serve) -> Result<Exit, Failure> {
    let mut games: Vec<Arc<Game>> = Vec::new();
    for name in &arguments.games {
        let Loaded { mut game, warnings } = open::load(&open::files(name)?)?;
        output::diagnose(&warnings);
        game.most_cells = MOST_CELLS_FOR_STRANGERS;
        if games.iter().any(|other| other.manifest.id == game.manifest.id) {
            let (id, name) = (&game.manifest.id, name.display());
            return Err(format!("two games have the id `{id}`; change `id` in the game.ini of `{name}`").into());
        }
        games.push(game.into());
    }
    listen(Site::new(games, secret(arguments.data.as_deref())?), &arguments.listen, false)
}

pub fn launcher(browser: &Browser) -> Result<Exit, Failure> {
    let bundled = crate::bundled_names().into_iter().filter_map(|name| crate::bundled(&name));
    let games = bundled.map(|files| open::compile(&files)).collect::<Result<_, _>>()?;
    in_browser(Site::new(games, secret(browser.data.as_deref())?), browser)
}

pub fn in_browser(site: Site, browser: &Browser) -> Result<Exit, Failure> {
    let usual = || if TcpListener::bind(USUAL_ADDRESS).is_ok() { USUAL_ADDRESS } else { "127.0.0.1:0" };
    listen(site, browser.listen.as_deref().unwrap_or_else(|| usual()), !browser.no_open)
}

pub fn secret(data: Option<&Path>) -> Result<Secret, String> {
    if let Some(phrase) = std::env::var_os("TALEWRIGHT_SECRET").filter(|phrase| !phrase.is_empty()) {
        return Ok(Secret::from_phrase(&phrase.to_string_lossy()));
    }
    const HELP: &str = "give a folder with --data, or set TALEWRIGHT_SECRET";
    let usual = || directories::ProjectDirs::from("", "", "talewright").map(|folders| folders.data_dir().to_owned());
    let folder = data.map(PathBuf::from).or_else(usual).ok_or(format!("you have no data folder; {HELP}"))?;
    Secret::in_folder(&folder)
        .map_err(|error| format!("cannot keep a secret in `{}`: {error}; {HELP}", folder.display()))
}

fn listen(site: Site, address: &str, opens_browser: bool) -> Result<Exit, Failure> {
    let refused =
        |error| format!("cannot listen on `{address}`: {error}; give a free address, like --listen 127.0.0.1:8081");
    let listener = TcpListener::bind(address).map_err(refused)?;
    let url = format!("http://{}{}", listener.local_addr().map_err(refused)?, site.front_door());
    output::say(format_args!("Play at {url}\nCtrl-C stops the server."));
    if opens_browser && ::open::that_detached(&url).is_err() {
        output::mention("No browser could be opened. Open that address yourself.");
    }
    site.serve(listener).map_err(|error| format!("the server stopped: {error}"))?;
    Ok(Exit::Success)
}
