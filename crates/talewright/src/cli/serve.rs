//! `serve`, the launcher, and playing in the browser.

use std::{
    net::TcpListener,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use crate::{Game, Loaded};
use talewright_server::{Hosting, Secret, Server, Site};
use tracing_subscriber::filter::LevelFilter;

use crate::cli::{
    Exit, Failure,
    arguments::{Browser, Serve},
    open, output,
};

/// The pages generate a player's maze afresh for each request.
const MOST_CELLS_FOR_STRANGERS: u32 = 250_000;
/// A browser keeps the live client's game for one port, so the same one is used whenever it is free.
const USUAL_ADDRESS: &str = "127.0.0.1:7253";
/// Each connection is an open file, and many systems start a process with room for a thousand.
pub const MOST_OPEN_FILES: u64 = 65_536;

pub fn run(arguments: &Serve) -> Result<Exit, Failure> {
    let mut games: Vec<Arc<Game>> = Vec::new();
    for name in &arguments.games {
        let Loaded { mut game, warnings } = open::engine().load_editions(&open::files(name)?)?;
        output::diagnose(&warnings);
        game.most_cells = MOST_CELLS_FOR_STRANGERS;
        game.editions
            .values_mut()
            .filter_map(Arc::get_mut)
            .for_each(|edition| edition.most_cells = MOST_CELLS_FOR_STRANGERS);
        if games.iter().any(|other| other.manifest.id == game.manifest.id) {
            let (id, name) = (&game.manifest.id, name.display());
            return Err(format!("two games have the id `{id}`; change `id` in the game.ini of `{name}`").into());
        }
        games.push(game.into());
    }
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(std::io::stderr)
        .log_internal_errors(false)
        .init();
    let site = Site::new(games, secret(arguments.data.as_deref())?);
    let hosting = hosting(&site, arguments.data.as_deref(), arguments.database.clone())?.map(|hosting| Hosting {
        nats: arguments.nats.clone(),
        zone_players: arguments.zone_players as usize,
        tick: arguments.tick_ms.map(Duration::from_millis),
        seed: arguments.seed,
        ..hosting
    });
    listen(site, hosting, arguments.max_players as usize, &arguments.listen, false)
}

pub fn launcher(browser: &Browser) -> Result<Exit, Failure> {
    let bundled = crate::bundled_names().into_iter().filter_map(|name| crate::bundled(&name));
    let games = bundled
        .map(|files| open::engine().load_editions(&files).map(|loaded| loaded.game.into()))
        .collect::<Result<_, _>>()?;
    in_browser(Site::new(games, secret(browser.data.as_deref())?), true, browser)
}

/// With no accounts, an online game is played alone.
pub fn in_browser(site: Site, has_accounts: bool, browser: &Browser) -> Result<Exit, Failure> {
    let warnings = tracing_subscriber::fmt().with_max_level(LevelFilter::WARN).with_target(false);
    warnings.with_writer(std::io::stderr).log_internal_errors(false).init();
    let usual = || if TcpListener::bind(USUAL_ADDRESS).is_ok() { USUAL_ADDRESS } else { "127.0.0.1:0" };
    let hosting = if has_accounts { hosting(&site, browser.data.as_deref(), None)? } else { None };
    let hosting = hosting.map(|hosting| Hosting { is_lenient: true, ..hosting });
    listen(site, hosting, Server::MOST_PLAYERS, browser.listen.as_deref().unwrap_or_else(|| usual()), !browser.no_open)
}

pub fn data_folder(data: Option<&Path>) -> Result<PathBuf, String> {
    let usual = || directories::ProjectDirs::from("", "", "talewright").map(|folders| folders.data_dir().to_owned());
    data.map(PathBuf::from).or_else(usual).ok_or("you have no data folder; give one with --data".to_owned())
}

fn phrase() -> Option<std::ffi::OsString> {
    std::env::var_os("TALEWRIGHT_SECRET").filter(|phrase| !phrase.is_empty())
}

/// A server that is given its secret and no folder writes nothing, unless it has a world to keep.
fn hosting(site: &Site, data: Option<&Path>, database: Option<String>) -> Result<Option<Hosting>, String> {
    let is_stateless = phrase().is_some() && data.is_none() && database.is_none() && !site.has_online_games();
    let usual = |folder| Hosting {
        folder,
        database,
        nats: None,
        zone_players: Server::MOST_PLAYERS,
        tick: None,
        seed: None,
        is_lenient: false,
    };
    (!is_stateless).then(|| data_folder(data).map(usual)).transpose()
}

pub fn secret(data: Option<&Path>) -> Result<Secret, String> {
    if let Some(phrase) = phrase() {
        return Ok(Secret::from_phrase(&phrase.to_string_lossy()));
    }
    const HELP: &str = "give a folder with --data, or set TALEWRIGHT_SECRET";
    let folder = data_folder(data)?;
    Secret::in_folder(&folder)
        .map_err(|error| format!("cannot keep a secret in `{}`: {error}; {HELP}", folder.display()))
}

fn listen(
    mut site: Site,
    hosting: Option<Hosting>,
    most_players: usize,
    address: &str,
    opens_browser: bool,
) -> Result<Exit, Failure> {
    let refused =
        |error| format!("cannot listen on `{address}`: {error}; give a free address, like --listen 127.0.0.1:8081");
    let listener = TcpListener::bind(address).map_err(refused)?;
    let bound = listener.local_addr().map_err(refused)?;
    let url = format!("http://{bound}{}", site.front_door());
    // Any other address may be there for other players.
    site.has_console &= bound.ip().is_loopback();
    let invitation = if site.front_door() == "/studio/" { "The studio is at" } else { "Play at" };
    _ = rlimit::increase_nofile_limit(MOST_OPEN_FILES);
    let announce = || {
        output::say(format_args!("{invitation} {url}\nCtrl-C stops the server."));
        if opens_browser && ::open::that_detached(&url).is_err() {
            output::mention("No browser could be opened. Open that address yourself.");
        }
    };
    Server::open(site, hosting, most_players)?
        .serve(listener, announce)
        .map_err(|error| format!("the server stopped: {error}"))?;
    Ok(Exit::Success)
}
