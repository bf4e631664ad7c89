//! The games that one server hosts, and its routes.

use std::{
    io,
    net::TcpListener,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    routing::{get, post},
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use talewright_core::{Game, Map, limits, stable_hash};

use crate::{Keeper, Secret, guard, html, pages};

pub(crate) fn encoded(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// A game, with its addresses.
pub(crate) struct Hosted {
    pub game: Arc<Game>,
    /// `/pages/ID/`.
    pub base: String,
    pub cookie_name: String,
    picture_addresses: Map<Arc<str>, String>,
    /// The keeper, and the serial of its session.
    pub kept: Option<Mutex<(Box<dyn Keeper>, u32)>>,
    /// Whether there is a launcher to go back to.
    pub has_siblings: bool,
}

impl Hosted {
    fn new(game: Arc<Game>, has_siblings: bool) -> Self {
        let id = encoded(&game.manifest.id);
        let base = format!("/pages/{id}/");
        let addresses = game.pictures.iter().map(|(path, picture)| {
            let version = stable_hash(picture.bytes.iter().copied()) >> 40;
            (path.clone(), format!("{base}art/{}?v={version:x}", encoded(path)))
        });
        let picture_addresses = addresses.collect();
        Self { cookie_name: format!("tw-{id}"), picture_addresses, base, game, kept: None, has_siblings }
    }

    pub fn picture(&self, path: &str) -> &str {
        self.picture_addresses.get(path).map_or("", String::as_str)
    }
}

/// A launcher, and the pages of each game.
pub struct Site {
    pub(crate) games: Map<String, Hosted>,
    pub(crate) secret: Secret,
}

impl Site {
    /// Each player's game lives in their cookie. Of two games with one id, the later is served.
    pub fn new(games: Vec<Arc<Game>>, secret: Secret) -> Self {
        let has_siblings = games.len() > 1;
        let games = games.into_iter().map(|game| (game.manifest.id.clone(), Hosted::new(game, has_siblings)));
        Self { games: games.collect(), secret }
    }

    /// Every visitor plays the keeper's one session, so this is for loopback.
    pub fn kept(keeper: Box<dyn Keeper>) -> Self {
        let mut site = Self::new(vec![keeper.session().game().clone()], Secret::from_phrase(""));
        site.games[0].kept = Some(Mutex::new((keeper, pages::first_serial())));
        site
    }

    /// The path at which a player starts.
    pub fn front_door(&self) -> &str {
        if self.games.len() == 1 { &self.games[0].base } else { "/" }
    }

    /// Serves until Ctrl-C.
    pub fn serve(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        tokio::runtime::Runtime::new()?.block_on(async {
            let server = axum::serve(tokio::net::TcpListener::from_std(listener)?, self.router().into_make_service());
            tokio::select! {
                result = server => result,
                result = tokio::signal::ctrl_c() => result,
            }
        })
    }

    fn router(self) -> Router {
        const FORM_BYTES: usize = 64 << 10;
        let import = post(pages::import).layer(DefaultBodyLimit::max(limits::SAVE_BYTES + FORM_BYTES));
        Router::new()
            .route("/", get(pages::launcher))
            .route("/healthz", get(async || "ok\n"))
            .route("/style.css", get(async || guard::asset("text/css; charset=utf-8", html::STYLE)))
            .route("/icon.svg", get(async || guard::asset("image/svg+xml", html::ICON)))
            .route("/pages/{game}/", get(pages::show).post(pages::play).layer(DefaultBodyLimit::max(FORM_BYTES)))
            .route("/pages/{game}/menu", get(pages::menu))
            .route("/pages/{game}/new", post(pages::restart).layer(DefaultBodyLimit::max(FORM_BYTES)))
            .route("/pages/{game}/save", get(pages::export))
            .route("/pages/{game}/load", import)
            .route("/pages/{game}/art/{*path}", get(pages::picture))
            .route("/pages/{game}", get(pages::to_game))
            .route("/play/{game}/", get(pages::to_game))
            .fallback(async || pages::Trouble::not_found())
            .method_not_allowed_fallback(async || {
                pages::Trouble::new(
                    None,
                    StatusCode::METHOD_NOT_ALLOWED,
                    "Not like that",
                    "Use the game's own buttons.",
                )
            })
            .with_state(Arc::new(self))
    }
}
