//! The markup of every page. All text goes through maud, which escapes it.

mod battle;
mod grid;
mod interview;
mod menu;
mod picture;
mod play;
mod speech;
mod walk;

use std::sync::LazyLock;

use maud::{DOCTYPE, Markup, html};
pub(crate) use menu::{menu, replacements};
pub(crate) use play::play;
use talewright_core::stable_hash;

use crate::{assets::client_entry, site::Hosted};

pub(crate) const STYLE: &str = include_str!("style.css");
pub(crate) const ICON: &str = include_str!("icon.svg");

static STYLE_ADDRESS: LazyLock<String> =
    LazyLock::new(|| format!("/style.css?v={:x}", stable_hash(STYLE.bytes()) >> 40));

fn shell(hosted: Option<&Hosted>, title: &str, head: Markup, body: Markup) -> Markup {
    let manifest = hosted.map(|hosted| &hosted.game.manifest);
    let accent = manifest.and_then(|manifest| manifest.accent.as_ref()).map(|accent| format!("--accent:{accent}"));
    html! {
        (DOCTYPE)
        html lang=(manifest.map_or("en", |manifest| &manifest.language)) style=[accent] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width,initial-scale=1";
                title { (title) @if let Some(manifest) = manifest { " · " (manifest.title) } }
                link rel="stylesheet" href=(*STYLE_ADDRESS);
                link rel="icon" href="/icon.svg";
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
                nav aria-label="Game" {
                    @if hosted.has_siblings { a href="/" { "All games" } }
                    a href={ (hosted.base) "menu" } { "Save, load or restart" }
                }
            }
        }
        (body)
    };
    shell(hosted, title, Markup::default(), body)
}

/// A browser without JavaScript goes on to the pages.
pub(crate) fn live(hosted: &Hosted) -> Markup {
    let head = html! {
        link rel="stylesheet" href=(client_entry(".css"));
        script type="module" src=(client_entry(".js")) {}
        noscript { meta http-equiv="refresh" content={ "0;url=" (hosted.base) }; }
    };
    let manifest = &hosted.game.manifest;
    let body = html! {
        #client data-title=(manifest.title) data-pages=(hosted.base) data-version=(hosted.version)
            data-launcher[hosted.has_siblings] data-kept[hosted.kept.is_some()] data-files=(manifest.files)
            data-accounts[hosted.has_accounts] data-shared[hosted.is_shared]
            data-cover=[&manifest.cover] data-music=[&manifest.title_music] data-about=(manifest.description) {}
        noscript { p { a href=(hosted.base) { "Play without JavaScript" } } }
    };
    shell(Some(hosted), "Play", head, body)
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
    let body = html! {
        main.sheet {
            h1 { (title) }
            @for paragraph in paragraphs { p { (paragraph) } }
            @match (choices, hosted) {
                (Some(choices), _) => (choices),
                (None, Some(hosted)) => p { a.button href=(hosted.base) { "Back to the game" } },
                (None, None) => p { a.button href="/" { "See the games" } },
            }
        }
    };
    document(hosted, title, body)
}
