//! Moves a game that has outgrown its cookie to the store, where it then stays. The handlers still see a whole cookie.

use axum::{
    extract::{ConnectInfo, Path, Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::Response,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    Answer, Trouble,
    seat::{COOKIE_BYTES, cookie},
};
use crate::{guard, outlet::Peer, routes::Venue, secret::random, site::Hosted};

/// Starts a cookie that holds a ticket. No sealed game has a full stop in it.
const MARK: &str = "stored.";

fn unreachable(hosted: &Hosted, error: &sqlx::Error) -> Trouble {
    tracing::error!(%error, "the database failed a request about a game on the pages");
    let advice = "The server cannot reach its database. Try again in a minute.";
    Trouble::new(Some(hosted), StatusCode::SERVICE_UNAVAILABLE, "That could not be saved", advice)
}

/// The sealed game in a response's cookie, and the cookie's attributes.
fn new_cookie<'a>(response: &'a Response, hosted: &Hosted) -> Option<(&'a str, &'a str)> {
    let line = str::from_utf8(response.headers().get(header::SET_COOKIE)?.as_bytes()).ok()?;
    line.strip_prefix(&hosted.cookie_name)?.strip_prefix('=')?.split_once(';')
}

pub(crate) async fn through_the_store(
    State(venue): State<Venue>,
    Path(id): Path<String>,
    ConnectInfo(peer): ConnectInfo<Peer>,
    mut request: Request,
    next: Next,
) -> Answer {
    let site = venue.site.borrow().clone();
    let Some((registry, hosted)) = venue.registry.as_ref().zip(site.games.get(&id)) else {
        return Ok(next.run(request).await);
    };
    let (name, mut held) = (&hosted.cookie_name, None);
    let ticket = cookie(request.headers(), name).and_then(|own| Some(own.value().strip_prefix(MARK)?.to_owned()));
    if let Some(ticket) = ticket
        && let Some((revision, sealed)) = registry.store.overflow(&ticket).await.map_err(|e| unreachable(hosted, &e))?
    {
        // The first of a name is the one that is read.
        let lines = Vec::from_iter(request.headers().get_all(header::COOKIE).iter().cloned());
        request.headers_mut().remove(header::COOKIE);
        for line in HeaderValue::try_from(format!("{name}={sealed}")).into_iter().chain(lines) {
            request.headers_mut().append(header::COOKIE, line);
        }
        held = Some((ticket, revision));
    }
    let address = crate::accounts::address(peer.address, request.headers());
    let mut response = next.run(request).await;
    let is_too_long =
        |(sealed, attributes): &(&str, &str)| name.len() + sealed.len() + attributes.len() + 2 > COOKIE_BYTES;
    let Some((sealed, attributes)) = new_cookie(&response, hosted).filter(|new| held.is_some() || is_too_long(new))
    else {
        return Ok(response);
    };
    if held.is_none() && !registry.admits_newcomer(address) {
        let advice = "That has been tried too often. Wait a minute.";
        return Err(Trouble::new(Some(hosted), StatusCode::TOO_MANY_REQUESTS, "That could not be saved", advice));
    }
    let (ticket, revision) = held.unwrap_or_else(|| (URL_SAFE_NO_PAD.encode(random::<18>()), 0));
    if !registry.store.keep_overflow(&ticket, revision, sealed).await.map_err(|e| unreachable(hosted, &e))? {
        return Ok(guard::see_other(&format!("{}?stale", hosted.base)));
    }
    let line = HeaderValue::try_from(format!("{name}={MARK}{ticket};{attributes}"));
    line.into_iter().for_each(|line| _ = response.headers_mut().insert(header::SET_COOKIE, line));
    Ok(response)
}
