//! Finds a visitor's game, and keeps it when it changes.

use std::sync::MutexGuard;

use axum::{
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::Response,
};
use cookie::Cookie;
use talewright_core::Seeded;
use talewright_host::{Change, Session, Setup};

use super::Trouble;
use crate::{Keeper, Kept, Site, guard, sealed::Contents, secret::random, site::Hosted};

/// Browsers promise to keep this much, counting the name and the attributes.
pub(super) const COOKIE_BYTES: usize = 4096;
const STORED_BYTES: usize = 2_000_000;

/// Random, so that a form from one game does nothing in the next.
pub(crate) fn first_serial() -> u32 {
    u32::from_le_bytes(random()) >> 8
}

pub(super) fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<Cookie<'a>> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)
}

pub(super) struct Seat {
    pub session: Session,
    pub serial: u32,
    /// What the author's edits did to the saved game.
    pub notes: Vec<String>,
}

/// One request's dealings with one game.
pub(super) struct Visit<'a> {
    site: &'a Site,
    pub hosted: &'a Hosted,
    headers: &'a HeaderMap,
    /// Held for the whole request, so that two clicks cannot both see the same serial.
    kept: Option<(MutexGuard<'a, Box<dyn Keeper>>, &'a Kept)>,
    new_cookie: Option<HeaderValue>,
}

impl<'a> Visit<'a> {
    pub fn to_read(site: &'a Site, hosted: &'a Hosted, headers: &'a HeaderMap) -> Self {
        let kept = hosted.kept.as_ref().map(|kept| (kept.lock(), &**kept));
        Self { site, hosted, headers, kept, new_cookie: None }
    }

    pub fn to_write(site: &'a Site, hosted: &'a Hosted, headers: &'a HeaderMap) -> Result<Self, Trouble> {
        if guard::is_same_origin(headers) {
            return Ok(Self::to_read(site, hosted, headers));
        }
        let advice = "That request came from another site, so it did nothing. If this server is behind a proxy, \
            the proxy must pass on the Host header.";
        Err(Trouble::new(Some(hosted), StatusCode::FORBIDDEN, "Refused", advice))
    }

    pub fn setup(&self) -> Setup {
        let fresh = || Setup { seed: u32::from_le_bytes(random()).into(), options: Vec::new() };
        self.kept.as_ref().map_or_else(fresh, |kept| kept.0.setup())
    }

    /// `None` for a visitor who has no game yet.
    pub fn seat(&self) -> Result<Option<Seat>, Trouble> {
        if let Some(kept) = &self.kept {
            return Ok(Some(Seat {
                session: kept.0.session().in_edition(&self.hosted.game).unwrap_or_else(|_| kept.0.session().clone()),
                serial: *kept.1.serial.borrow(),
                notes: Vec::new(),
            }));
        }
        let Hosted { game, cookie_name, .. } = self.hosted;
        let Some(cookie) = cookie(self.headers, cookie_name) else { return Ok(None) };
        let contents = Contents::open(&self.site.secret, &game.manifest.id, cookie.value()).ok_or_else(|| {
            Trouble::unopened(self.hosted, "the cookie is damaged, or was sealed with another server's secret")
        })?;
        let (mut session, notes) = Session::resume(game.clone(), &contents.save)
            .map_err(|error| Trouble::unopened(self.hosted, &error.to_string()))?;
        session.recap = contents.recap;
        Ok(Some(Seat { session, serial: contents.serial, notes }))
    }

    pub fn seat_or_new(&mut self) -> Result<Seat, Trouble> {
        if let Some(seat) = self.seat()? {
            return Ok(seat);
        }
        let (setup, serial) = (self.setup(), first_serial());
        let session = Session::start(self.hosted.game.clone(), &setup, &mut Seeded)
            .map_err(|cause| Trouble::impossible(self.hosted, &cause.message))?;
        self.keep(&session, serial, &Change::Started(setup))?;
        Ok(Seat { session, serial, notes: Vec::new() })
    }

    pub fn keep(&mut self, session: &Session, serial: u32, change: &Change) -> Result<(), Trouble> {
        let Hosted { game, cookie_name, base, .. } = self.hosted;
        let unkept = |advice: &str| {
            Trouble::new(Some(self.hosted), StatusCode::INSUFFICIENT_STORAGE, "That could not be saved", advice)
        };
        if let Some(kept) = &mut self.kept {
            kept.0
                .keep(session.clone(), change)
                .map_err(|cause| unkept(&format!("{cause}. Your game is unchanged.")))?;
            kept.1.serial.send_replace(serial);
            return Ok(());
        }
        // 400 days is the longest that browsers allow.
        let secure = if guard::is_https(self.headers) { "; Secure" } else { "" };
        let attributes = format!("; Path={base}; Max-Age=34560000; HttpOnly; SameSite=Lax{secure}");
        let room = COOKIE_BYTES.saturating_sub(cookie_name.len() + 1 + attributes.len());
        let contents = Contents { serial, save: session.save(), recap: session.recap.clone() };
        let (seal, has_store) =
            (|room| contents.seal(&self.site.secret, &game.manifest.id, room), self.hosted.has_accounts);
        let value = seal(room).or_else(|| seal(STORED_BYTES).filter(|_| has_store)).ok_or_else(|| {
            let outgrown = match has_store {
                true => "the 2,000,000 bytes that this server keeps",
                false => "the 4,096 bytes of a cookie, and this server has no data folder",
            };
            unkept(&format!(
                "The game has outgrown {outgrown}, so it stays as it was. Download your save from the menu, and carry on \
                with `talewright play GAME --save FILE`."
            ))
        })?;
        self.new_cookie = HeaderValue::try_from(format!("{cookie_name}={value}{attributes}")).ok();
        Ok(())
    }

    pub fn finish(self, mut response: Response) -> Response {
        response.headers_mut().extend(self.new_cookie.map(|cookie| (header::SET_COOKIE, cookie)));
        response
    }
}
