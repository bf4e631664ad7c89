//! The cookie that says who is logged in. The database holds only its hash.

use axum::http::{HeaderMap, header};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use cookie::{Cookie, SameSite, time::Duration};
use sha2::{Digest, Sha256};

use crate::{
    secret::random,
    store::{Holder, Store, Stored, now},
};

const COOKIE: &str = "talewright-session";
/// From the last visit.
const LIFE: Duration = Duration::days(365);

#[derive(Clone)]
pub(crate) struct Visitor {
    pub holder: Holder,
    pub(super) token: String,
}

fn digest(purpose: &str, token: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::new_with_prefix(purpose).chain_update(token).finalize())
}

pub(super) fn hash(token: &str) -> String {
    digest("session\n", token)
}

pub(super) fn new_token() -> String {
    URL_SAFE_NO_PAD.encode(random::<32>())
}

pub(super) fn expiry() -> i64 {
    now() + LIFE.whole_seconds()
}

/// With no visitor it clears the cookie.
pub(super) fn cookie(visitor: Option<&Visitor>, is_https: bool) -> String {
    let (token, life) = visitor.map_or(("", Duration::ZERO), |visitor| (&visitor.token, LIFE));
    Cookie::build((COOKIE, token))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_https)
        .max_age(life)
        .to_string()
}

impl Visitor {
    pub async fn of(store: &Store, headers: &HeaderMap) -> Stored<Option<Self>> {
        let lines = headers
            .get_all(header::COOKIE)
            .into_iter()
            .map(|line| String::from_utf8_lossy(line.as_bytes()).into_owned());
        let found = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE);
        match found.map(|cookie| cookie.value().to_owned()) {
            Some(token) => Self::with_token(store, token).await,
            None => Ok(None),
        }
    }

    pub(super) async fn with_token(store: &Store, token: String) -> Stored<Option<Self>> {
        Ok(store.holder_of_session(&hash(&token)).await?.map(|holder| Self { holder, token }))
    }

    pub fn token_hash(&self) -> String {
        hash(&self.token)
    }

    pub(super) fn csrf(&self) -> String {
        digest("csrf\n", &self.token)
    }
}
