//! The markup of every page. All text goes through maud, which escapes it.

mod battle;
mod grid;
mod interview;
mod menu;
mod picture;
mod play;
mod speech;
mod walk;

use std::sync::{Arc, LazyLock};

use axum::{http::HeaderMap, response::Response};
use maud::{DOCTYPE, Markup, html};
pub(crate) use menu::{menu, replacements};
pub(crate) use play::play;
use serde_json::{Value, json};
use talewright_core::{Game, stable_hash};

use crate::{
    Site,
    client::{entry, playbills},
    guard,
    site::Hosted,
};

pub const STYLE: &str = include_str!("style.css");
pub const ICON: &str = include_str!("icon.svg");

static STYLE_ADDRESS: LazyLock<String> =
    LazyLock::new(|| format!("style.css?v={:x}", stable_hash(STYLE.bytes()) >> 40));

/// `root` leads to the site's own files.
fn shell(game: Option<&Game>, root: &str, title: &str, head: Markup, body: Markup) -> Markup {
    let manifest = game.map(|game| &game.manifest);
    let accent = manifest.and_then(|manifest| manifest.accent.as_ref()).map(|accent| format!("--own-accent:{accent}"));
    let titles = Vec::from_iter(
        [title, manifest.map_or("", |manifest| &manifest.title)].into_iter().filter(|part| !part.is_empty()),
    );
    html! {
        (DOCTYPE)
        html lang=(manifest.map_or("en", |manifest| &manifest.language)) data-theme=[manifest.map(|manifest| manifest.theme.name())] style=[accent] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width,initial-scale=1";
                title { (titles.join(" · ")) }
                link rel="stylesheet" href={ (root) (*STYLE_ADDRESS) };
                link rel="icon" href={ (root) "icon.svg" };
                (head)
            }
            body { (body) }
        }
    }
}

fn document(hosted: Option<&Hosted>, title: &str, body: Markup) -> Markup {
    let body = html! {
        @if let Some(hosted) = hosted {
            header.bar {
                a.game href=(hosted.base) { (hosted.game.manifest.title) }
                nav aria-label=(hosted.game.word("Game")) {
                    @if hosted.has_siblings { a href="/" { (hosted.game.word("All games")) } }
                    a href={ (hosted.base) "menu" } { (hosted.game.word("Save, load or restart")) }
                }
            }
        }
        (body)
    };
    shell(hosted.map(|hosted| &*hosted.game), "/", title, Markup::default(), body)
}

/// The page of the live client, which `host` tells where its game runs.
fn client_page(game: &Arc<Game>, root: &str, host: Value, head: Markup, fallback: Markup) -> Markup {
    let manifest = &game.manifest;
    let billing = json!({
        "id": manifest.id,
        "cover": manifest.cover,
        "music": manifest.title_music,
        "files": manifest.files,
        "coverHasTitle": manifest.cover_has_title,
        "hasTitleScreen": manifest.has_title_screen,
        "playbills": playbills(game),
        "host": host,
    });
    let head = html! {
        (head)
        link rel="stylesheet" href={ (root) "client/" (entry("main", ".css")) };
        script type="module" src={ (root) "client/" (entry("main", ".js")) } {}
    };
    shell(Some(game), root, "", head, html! { #client data-billing=(billing) { (fallback) } })
}

/// A browser without JavaScript goes on to the pages.
pub(crate) fn live(hosted: &Hosted, site: &Site) -> Markup {
    let host = json!({
        "pages": hosted.base,
        "version": hosted.version,
        "language": site.language,
        "hasLauncher": hosted.has_siblings,
        "hasAccounts": hosted.has_accounts,
        "hasConsole": site.has_console,
        "isKept": hosted.kept.is_some(),
        "isShared": hosted.is_shared,
    });
    let head = html! { noscript { meta http-equiv="refresh" content={ "0;url=" (hosted.base) }; } };
    client_page(
        &hosted.game,
        "/",
        host,
        head,
        html! { noscript { p { a href=(hosted.base) { (hosted.game.word("Play without JavaScript")) } } } },
    )
}

/// The `index.html` of an export. Its words stand until the client has started.
pub fn exported_page(game: &Arc<Game>, version: &str) -> String {
    const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; \
        img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; base-uri 'none'";
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        meta name="description" content=(game.manifest.description);
    };
    let fallback = html! {
        main.sheet.belated {
            h1 { (game.manifest.title) }
            p { "This game needs JavaScript, and a web server. It cannot be opened as a file." }
        }
    };
    client_page(game, "./", json!({"version": version, "isExport": true}), head, fallback).into_string()
}

pub fn studio_page(request: &HeaderMap) -> Response {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width,initial-scale=1";
                title { "Talewright Studio" }
                link rel="icon" href="/icon.svg";
                link rel="stylesheet" href={ "/client/" (entry("studio", ".css")) };
                script type="module" src={ "/client/" (entry("studio", ".js")) } {}
            }
            body { #studio {} noscript { "The studio needs JavaScript." } }
        }
    };
    guard::scripted_page(request, page)
}

pub(crate) fn launcher<'a>(games: impl Iterator<Item = &'a Hosted>) -> Markup {
    let body = html! {
        main.launcher {
            h1 { "Talewright" }
            p.lead { "Choose a game. Your place in each is kept, so you can leave at any time." }
            ul {
                @for hosted in games {
                    @let manifest = &hosted.game.manifest;
                    li { a href=(hosted.live) lang=(manifest.language) {
                        @if let Some(cover) = &manifest.cover { img src=(hosted.picture(cover)) alt=""; }
                        h2 { (manifest.title) }
                        p { (manifest.description) }
                        @if hosted.is_shared { small { "Played together, by everyone on this server" } }
                        @if !manifest.author.is_empty() { small { (manifest.author) } }
                    } }
                }
            }
        }
    };
    document(None, "Talewright", body)
}

/// Without `choices`, it ends in a link back.
pub(crate) fn message(hosted: Option<&Hosted>, title: &str, paragraphs: &[String], choices: Option<Markup>) -> Markup {
    let retold = |text: &str| hosted.map_or_else(|| text.to_owned(), |hosted| hosted.game.retold(text));
    let title = &retold(title);
    let body = html! {
        main.sheet {
            h1 { (title) }
            @for paragraph in paragraphs { p { (retold(paragraph)) } }
            @match (choices, hosted) {
                (Some(choices), _) => (choices),
                (None, Some(hosted)) => p { a.button href=(hosted.base) { (hosted.game.word("Back to the game")) } },
                (None, None) => p { a.button href="/" { "See the games" } },
            }
        }
    };
    document(hosted, title, body)
}
