//! The handlers of the pages face. A turn is a POST that redirects, so Refresh and Back only ever read.

mod overflow;
mod seat;
mod trouble;

use std::{borrow::Cow, sync::Arc};

use axum::{
    Form,
    body::Bytes,
    extract::{Multipart, Path, Query, State, multipart::MultipartRejection, rejection::FormRejection},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
pub(crate) use overflow::through_the_store;
pub(crate) use seat::first_serial;
use seat::{Seat, Visit};
use serde::Deserialize;
use talewright_core::{Map, Save, SaveError, Seeded};
use talewright_host::{Change, Reply, Session, Setup};
pub(crate) use trouble::Trouble;

use crate::{
    Site, guard, html,
    site::{Hosted, encoded},
};

const LANGUAGE_COOKIE: &str = "tw.language";

pub(crate) type Answer = Result<Response, Trouble>;
pub(crate) type Shared = State<Arc<Site>>;

impl Site {
    pub(crate) fn hosted(&self, id: &str) -> Result<&Hosted, Trouble> {
        self.games.get(id).ok_or_else(Trouble::not_found)
    }

    /// For a request that reads or plays a game. It comes in the language that the pages are to be in.
    pub(crate) fn admit(&self, id: &str, headers: &HeaderMap) -> Result<Cow<'_, Hosted>, Trouble> {
        let advice = "This game is played at the address that `talewright play` printed.";
        let hosted = self.hosted(id)?;
        if hosted.kept.is_none() || guard::is_addressed_directly(headers) {
            let chosen = (hosted.languages.len() > 1).then(|| seat::cookie(headers, LANGUAGE_COOKIE)).flatten();
            Ok(hosted.edition(chosen.as_ref().map(|cookie| cookie.value()).or(self.language.as_deref())))
        } else {
            Err(Trouble::new(None, StatusCode::FORBIDDEN, "Refused", advice))
        }
    }
}

pub(crate) async fn launcher(State(site): Shared) -> Response {
    guard::page(StatusCode::OK, html::launcher(site.games.values()))
}

pub(crate) async fn to_game(State(site): Shared, Path(id): Path<String>) -> Answer {
    Ok(guard::see_other(&site.hosted(&id)?.base))
}

#[derive(Deserialize)]
pub(crate) struct Aside {
    /// A command that played no turn. It is tried again on a copy, to show its answer.
    tried: Option<String>,
    stale: Option<String>,
}

pub(crate) async fn show(
    State(site): Shared,
    Path(id): Path<String>,
    Query(aside): Query<Aside>,
    headers: HeaderMap,
) -> Answer {
    let hosted = &*site.admit(&id, &headers)?;
    let mut visit = Visit::to_read(&site, hosted, &headers);
    let seat = visit.seat_or_new()?;
    let mut notes = Vec::from_iter(seat.notes.into_iter().map(|note| hosted.game.reworded(note)));
    notes.extend(hosted.errors.iter().cloned());
    if aside.stale.is_some() {
        notes.push(
            hosted
                .game
                .word("That click was on an earlier page, so it did nothing. This is where the game stands.")
                .to_owned(),
        );
    }
    match aside.tried.map(|typed| seat.session.clone().command(&typed, &mut Seeded)) {
        Some(Reply::Refused(reason)) => notes.push(reason),
        Some(Reply::Answered(text)) => notes.extend(text),
        _ => {}
    }
    let markup = html::play(visit.hosted, &seat.session, seat.serial, &notes);
    Ok(visit.finish(guard::page(StatusCode::OK, markup)))
}

#[derive(Deserialize)]
pub(crate) struct Click {
    command: String,
    /// What the player typed after the command's verb.
    words: Option<String>,
    more: Option<String>,
    turn: Option<String>,
}

pub(crate) async fn play(
    State(site): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    click: Result<Form<Click>, FormRejection>,
) -> Answer {
    let hosted = &*site.admit(&id, &headers)?;
    let mut visit = Visit::to_write(&site, hosted, &headers)?;
    let Form(click) = click.map_err(|rejection| Trouble::bad_form(hosted, rejection.status()))?;
    let mut seat = match visit.seat()? {
        Some(seat) => seat,
        None if click.turn.is_some() => return Err(Trouble::no_cookie(hosted)),
        None => visit.seat_or_new()?,
    };
    if click.turn.is_some_and(|turn| turn != seat.serial.to_string()) {
        return Ok(guard::see_other(&format!("{}?stale", hosted.base)));
    }
    let typed = [click.command].into_iter().chain(click.words).chain(click.more).collect::<Vec<_>>().join(" ");
    let location = match seat.session.command(&typed, &mut Seeded) {
        Reply::Played(spelled) => {
            visit.keep(&seat.session, seat.serial.wrapping_add(1), &Change::Played(spelled))?;
            hosted.base.clone()
        }
        _ => {
            let shown = &typed[..typed.ceil_char_boundary(talewright_core::limits::COMMAND_BYTES + 1)];
            format!("{}?tried={}", hosted.base, encoded(shown))
        }
    };
    Ok(visit.finish(guard::see_other(&location)))
}

pub(crate) async fn menu(State(site): Shared, Path(id): Path<String>, headers: HeaderMap) -> Answer {
    let hosted = &*site.admit(&id, &headers)?;
    let visit = Visit::to_read(&site, hosted, &headers);
    let seat = visit.seat().ok().flatten();
    let setup = seat.as_ref().map_or_else(|| visit.setup(), |seat| Setup::of(&seat.session));
    Ok(guard::page(StatusCode::OK, html::menu(visit.hosted, &setup, seat.map(|seat| seat.serial))))
}

pub(crate) async fn choose_language(
    State(site): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    fields: Result<Form<Map<String, String>>, FormRejection>,
) -> Answer {
    let hosted = &*site.admit(&id, &headers)?;
    Visit::to_write(&site, hosted, &headers)?;
    let chosen = fields.ok().and_then(|Form(mut fields)| fields.swap_remove("language"));
    let chosen = chosen.filter(|chosen| hosted.languages.contains(chosen));
    let chosen = chosen.ok_or_else(|| Trouble::bad_form(hosted, StatusCode::BAD_REQUEST))?;
    let cookie = format!(
        "{LANGUAGE_COOKIE}={}; Path={}; Max-Age=34560000; HttpOnly; SameSite=Lax",
        encoded(&chosen),
        hosted.base
    );
    Ok(([(header::SET_COOKIE, cookie)], guard::see_other(&hosted.base)).into_response())
}

/// A form that replaces the whole game is as stale as any other once the game has moved on.
fn is_stale(visit: &Visit<'_>, turn: Option<&String>) -> bool {
    turn.zip(visit.seat().ok().flatten()).is_some_and(|(turn, seat)| *turn != seat.serial.to_string())
}

pub(crate) async fn restart(
    State(site): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    fields: Result<Form<Map<String, String>>, FormRejection>,
) -> Answer {
    let hosted = &*site.admit(&id, &headers)?;
    let mut visit = Visit::to_write(&site, hosted, &headers)?;
    let Form(fields) = fields.map_err(|rejection| Trouble::bad_form(hosted, rejection.status()))?;
    if is_stale(&visit, fields.get("turn")) {
        return Ok(guard::see_other(&format!("{}?stale", hosted.base)));
    }
    let mut setup = visit.setup();
    if let Some(again) = visit.seat().ok().flatten().map(|seat| Setup::of(&seat.session)) {
        setup = if fields.contains_key("same") { again } else { Setup { seed: setup.seed, ..again } };
    }
    setup
        .fill(&hosted.game, |id| fields.get(&format!("option-{id}")))
        .map_err(|cause| Trouble::impossible(hosted, &cause))?;
    let session = Session::start(hosted.game.clone(), &setup, &mut Seeded)
        .map_err(|cause| Trouble::impossible(hosted, &cause.message))?;
    visit.keep(&session, first_serial(), &Change::Started(setup))?;
    Ok(visit.finish(guard::see_other(&hosted.base)))
}

pub(crate) async fn export(State(site): Shared, Path(id): Path<String>, headers: HeaderMap) -> Answer {
    let hosted = &*site.admit(&id, &headers)?;
    let mut visit = Visit::to_read(&site, hosted, &headers);
    let Seat { session, .. } = visit.seat_or_new()?;
    let headers = [
        (header::CONTENT_TYPE, "application/json".to_owned()),
        (header::CACHE_CONTROL, "no-store".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}.save\"", encoded(&id))),
    ];
    Ok(visit.finish((headers, session.save().to_json()).into_response()))
}

pub(crate) async fn import(
    State(site): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    upload: Result<Multipart, MultipartRejection>,
) -> Answer {
    let hosted = &*site.admit(&id, &headers)?;
    Visit::to_write(&site, hosted, &headers)?;
    let refuse = |error: SaveError| {
        let advice = format!("It was not loaded, because {error}. Your game is unchanged.");
        Trouble::new(Some(hosted), StatusCode::BAD_REQUEST, "That save cannot be loaded", &advice)
    };
    let unreadable = |error: axum::extract::multipart::MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => refuse(SaveError::TooLarge),
        status => Trouble::bad_form(hosted, status),
    };
    let mut upload = upload.map_err(|rejection| Trouble::bad_form(hosted, rejection.status()))?;
    let (mut bytes, mut turn) = (Bytes::new(), None);
    while let Some(field) = upload.next_field().await.map_err(unreadable)? {
        match field.name() {
            Some("turn") => turn = Some(field.text().await.map_err(unreadable)?),
            _ => bytes = field.bytes().await.map_err(unreadable)?,
        }
    }
    let mut visit = Visit::to_write(&site, hosted, &headers)?;
    if is_stale(&visit, turn.as_ref()) {
        return Ok(guard::see_other(&format!("{}?stale", hosted.base)));
    }
    let save = Save::from_json(&bytes).map_err(refuse)?;
    let (session, notes) = Session::resume(hosted.game.clone(), &save).map_err(refuse)?;
    visit.keep(&session, first_serial(), &Change::Imported)?;
    Ok(visit.finish(if notes.is_empty() {
        guard::see_other(&hosted.base)
    } else {
        guard::page(StatusCode::OK, html::message(Some(hosted), "Your save is loaded", &notes, None))
    }))
}
