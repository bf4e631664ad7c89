//! Accounts over HTTP: one address for each game, which tells a player of theirs and takes their petitions.

mod limits;
mod passwords;
mod petitions;
mod sessions;
mod switchboard;
mod upkeep;

use axum::{
    Json,
    extract::{ConnectInfo, Path, State, rejection::JsonRejection},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
pub(crate) use limits::address;
pub use passwords::fresh_password;
pub(crate) use sessions::Visitor;
pub(crate) use switchboard::{ELSEWHERE, Plug, Signal, Switchboard};
use talewright_core::Game;
use talewright_host::{Account, Medal, Petition};
pub(crate) use upkeep::upkeep;

use crate::{
    guard,
    outlet::Peer,
    routes::Venue,
    store::{Store, Stored},
};

/// All that accounts need while a server runs.
pub(crate) struct Registry {
    pub store: Store,
    pub switchboard: Switchboard,
    limits: limits::Limits,
    passwords: passwords::Passwords,
}

/// Why a petition changed nothing, in words for the player.
pub(crate) struct Denial(StatusCode, String);

impl Denial {
    fn new(reason: impl Into<String>) -> Self {
        Self(StatusCode::BAD_REQUEST, reason.into())
    }
}

impl From<sqlx::Error> for Denial {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed a request about an account");
        Self(StatusCode::SERVICE_UNAVAILABLE, "The server cannot reach its database. Try again in a minute.".to_owned())
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        (self.0, [(header::CACHE_CONTROL, "no-store")], Json(serde_json::json!({"error": self.1}))).into_response()
    }
}

impl Registry {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            switchboard: Switchboard::default(),
            limits: limits::Limits::new(),
            passwords: passwords::Passwords::new(),
        }
    }

    /// Whether this address may take up more of the database, which a new account also does.
    pub fn admits_newcomer(&self, address: std::net::IpAddr) -> bool {
        self.limits.add_account(address).is_ok()
    }

    async fn account(&self, visitor: &Visitor, game: &Game) -> Stored<Account> {
        let (store, holder) = (&self.store, &visitor.holder);
        let earned = store.achievements(holder.id, &game.manifest.id).await?;
        Ok(Account {
            name: holder.name.clone(),
            is_guest: holder.is_guest(),
            csrf: visitor.csrf(),
            files: store.cards(holder.id, &game.manifest.id).await?,
            medals: game.achievements.iter().map(|one| Medal::of(one, earned.contains(&one.id))).collect(),
            friends: store.friends(holder.id).await?.into_iter().map(|(_, friend)| friend).collect(),
            letters: store.letters(holder.id).await?,
        })
    }

    async fn answer(&self, visitor: Option<Visitor>, game: &Game, headers: &HeaderMap) -> Result<Response, Denial> {
        let account = match &visitor {
            Some(visitor) => Some(self.account(visitor, game).await?),
            None => None,
        };
        let cookie = sessions::cookie(visitor.as_ref(), guard::is_https(headers));
        Ok(([(header::CACHE_CONTROL, "no-store"), (header::SET_COOKIE, &cookie)], Json(account)).into_response())
    }
}

fn absent() -> Denial {
    Denial(StatusCode::NOT_FOUND, "This server keeps no accounts for that game.".to_owned())
}

pub(crate) async fn show(
    State(venue): State<Venue>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Denial> {
    let site = venue.site.borrow().clone();
    let (registry, hosted) = venue.registry.as_ref().zip(site.games.get(&id)).ok_or_else(absent)?;
    let Some(visitor) = Visitor::of(&registry.store, &headers).await?.filter(|visitor| !visitor.holder.is_banned)
    else {
        // It sets no cookie, since a log-in in another tab may be setting one now.
        return Ok(([(header::CACHE_CONTROL, "no-store")], Json(None::<Account>)).into_response());
    };
    // A full disk must not keep a player from seeing their account.
    _ = registry.store.prolong_session(&visitor.token_hash(), sessions::expiry()).await;
    registry.answer(Some(visitor), &hosted.game, &headers).await
}

pub(crate) async fn petition(
    State(venue): State<Venue>,
    Path(id): Path<String>,
    ConnectInfo(peer): ConnectInfo<Peer>,
    headers: HeaderMap,
    petition: Result<Json<Petition>, JsonRejection>,
) -> Result<Response, Denial> {
    let site = venue.site.borrow().clone();
    let (registry, hosted) = venue.registry.as_ref().zip(site.games.get(&id)).ok_or_else(absent)?;
    let forbidden = |reason: &str| Denial(StatusCode::FORBIDDEN, reason.to_owned());
    if !guard::is_same_origin(&headers) {
        return Err(forbidden("That request came from another site."));
    }
    let Json(petition) = petition
        .map_err(|rejection| Denial(rejection.status(), "That is not a request about an account.".to_owned()))?;
    let visitor = Visitor::of(&registry.store, &headers).await?;
    // One who is banned can use another account, but cannot go on as a new guest in the same browser.
    let is_leaving = matches!(petition, Petition::LogIn { .. } | Petition::LogOut);
    match &visitor {
        Some(visitor) if visitor.holder.is_banned && is_leaving => {}
        Some(visitor) if visitor.holder.is_banned => return Err(forbidden(petitions::BANNED)),
        Some(visitor) if headers.get("x-csrf-token").is_none_or(|token| *token != visitor.csrf()) => {
            return Err(forbidden("This page is out of date. Reload it, and try again."));
        }
        _ => {}
    }
    let hearing = petitions::Hearing {
        registry,
        game: &hosted.game,
        secret: &site.secret,
        address: limits::address(peer.address, &headers),
    };
    registry.answer(hearing.decide(visitor, petition).await?, &hosted.game, &headers).await
}
