//! Which address leads to which handler.

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, FromRef},
    http::StatusCode,
    routing::{get, post},
};
use talewright_core::{Map, limits};
use tokio::sync::{Semaphore, watch};
use tower_http::compression::CompressionLayer;

use crate::{Site, accounts, assets, guard, html, live, metrics, pages, world::World};

/// All that a handler can reach.
#[derive(Clone)]
pub(crate) struct Venue {
    /// The site as it is now, which an author's edit replaces whole.
    pub site: watch::Sender<Arc<Site>>,
    /// One for each live connection.
    pub seats: Arc<Semaphore>,
    pub registry: Option<Arc<accounts::Registry>>,
    /// By the id of their game.
    pub worlds: Arc<Map<String, Arc<World>>>,
    pub metrics: Arc<metrics::Metrics>,
}

impl FromRef<Venue> for Arc<Site> {
    fn from_ref(venue: &Venue) -> Self {
        venue.site.borrow().clone()
    }
}

pub(crate) fn router(venue: Venue, annex: Option<Router>) -> Router {
    const FORM_BYTES: usize = 64 << 10;
    let import = post(pages::import).layer(DefaultBodyLimit::max(limits::SAVE_BYTES + FORM_BYTES));
    let files = Router::new()
        .route("/style.css", get(async || guard::asset("text/css; charset=utf-8", html::STYLE)))
        .route("/icon.svg", get(async || guard::asset("image/svg+xml", html::ICON)))
        .route("/client/{name}", get(assets::client))
        .route("/pages/{game}/art/{*path}", get(assets::picture))
        .route("/play/{game}/map/{name}", get(assets::map))
        .route("/play/{game}/music/{*name}", get(assets::music))
        .route("/play/{game}/sfx/{*name}", get(assets::effect))
        .layer(CompressionLayer::new());
    let turns = Router::new()
        .route("/pages/{game}/", get(pages::show).post(pages::play).layer(DefaultBodyLimit::max(FORM_BYTES)))
        .route("/pages/{game}/menu", get(pages::menu))
        .route("/pages/{game}/new", post(pages::restart).layer(DefaultBodyLimit::max(FORM_BYTES)))
        .route("/pages/{game}/language", post(pages::choose_language).layer(DefaultBodyLimit::max(FORM_BYTES)))
        .route("/pages/{game}/save", get(pages::export))
        .route("/pages/{game}/load", import)
        .route_layer(axum::middleware::from_fn_with_state(venue.clone(), pages::through_the_store));
    let router = Router::new()
        .route("/", get(pages::launcher))
        .route("/healthz", get(metrics::health))
        .route("/metrics", get(metrics::show))
        .route("/games.json", get(live::games))
        .route("/play/{game}/account", get(accounts::show).post(accounts::petition))
        .merge(turns)
        .route("/pages/{game}", get(pages::to_game))
        .route("/play/{game}/", get(live::page))
        .route("/play/{game}/socket", get(live::connect))
        .route("/play/{game}", get(live::to_game))
        .merge(files)
        .fallback(async || pages::Trouble::not_found())
        .method_not_allowed_fallback(async || {
            pages::Trouble::new(None, StatusCode::METHOD_NOT_ALLOWED, "Not like that", "Use the game's own buttons.")
        })
        .with_state(venue);
    match annex {
        Some(annex) => router.merge(annex).layer(axum::middleware::from_fn(guard::keep_private)),
        None => router,
    }
}
