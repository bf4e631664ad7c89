//! `export`: a game as static files, which run the engine in the player's browser.

mod destination;

use std::{borrow::Cow, io::Write, sync::Arc};

use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use talewright_content::{Sound, composed, decode};
use talewright_core::{stable_hash, translations};
use talewright_engine::Engine;
use talewright_server::{CLIENT, ICON, STYLE, exported_page};

use crate::{
    Files, Game, Loaded,
    cli::{Exit, Failure, arguments::Export, disk, open, output},
};

/// Empty in a program that was built without it.
static ENGINE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/engine.wasm"));
/// The engine reads no more of a recording than this. The whole of it is fetched only when it is played.
const RECORDING_HEAD: usize = 16;

/// A path within the export, and its contents.
type Part = (String, Cow<'static, [u8]>);

/// Gzip of a line of JSON, which lists the files, and then of their bytes in that order.
fn pack(files: &Files, game: &Game, parts: &mut Vec<Part>) -> std::io::Result<Vec<u8>> {
    let (mut recordings, mut heads) = (serde_json::Map::new(), Vec::new());
    for (folder, sounds) in [("music", &game.audio.music), ("sfx", &game.audio.effects)] {
        for (name, sound) in sounds {
            if let Sound::Recording { bytes, media_type } = sound {
                let ending = media_type.trim_start_matches("audio/").replace("mpeg", "mp3");
                let path = format!("audio/{:016x}.{ending}", stable_hash(bytes.iter().copied()));
                recordings.insert(format!("{folder}/{name}"), path.clone().into());
                parts.extend(parts.iter().all(|(known, _)| *known != path).then(|| (path, bytes.to_vec().into())));
                heads.push(bytes.clone());
            }
        }
    }
    // What loading did not read is left out, and so are the playthroughs, which would give the game away.
    let read: std::collections::BTreeSet<&str> =
        game.sources.paths().chain(translations(files).map(|(_, path)| path)).collect();
    let has_accents = files.iter().any(|(path, _)| !path.is_ascii());
    let text = |bytes: &[u8]| if has_accents { composed(&decode(bytes)) } else { decode(bytes) };
    let packed = Vec::from_iter(files.iter().filter_map(|(path, bytes)| match game.pictures.get(path) {
        Some(picture) => Some((path, bytes.to_vec(), Some(picture.media_type))),
        None if heads.iter().any(|own| Arc::ptr_eq(own, bytes)) => {
            Some((path, bytes[..bytes.len().min(RECORDING_HEAD)].to_vec(), None))
        }
        None => read.contains(path).then(|| (path, text(bytes).into_bytes(), None)),
    }));
    let listed = Vec::from_iter(packed.iter().map(|(path, bytes, media_type)| json!([path, bytes.len(), media_type])));
    let mut pack = GzEncoder::new(Vec::new(), Compression::best());
    writeln!(pack, "{}", json!({"files": listed, "recordings": recordings}))?;
    packed.iter().try_for_each(|(_, bytes, _)| pack.write_all(bytes))?;
    pack.finish()
}

/// `TALEWRIGHT_ENGINE` names a file to use in place of the one that is built in.
fn engine() -> Result<Cow<'static, [u8]>, String> {
    let Some(path) = std::env::var_os("TALEWRIGHT_ENGINE") else { return Ok(ENGINE.into()) };
    let found = std::fs::read(&path).ok().filter(|bytes| bytes.starts_with(b"\0asm"));
    found.map(Cow::Owned).ok_or(format!("TALEWRIGHT_ENGINE names `{}`, which is no engine; unset it", path.display()))
}

fn parts(files: &Files, game: &Arc<Game>, engine: Cow<'static, [u8]>) -> std::io::Result<Vec<Part>> {
    let mut parts = Vec::new();
    let pack = pack(files, game, &mut parts)?;
    let version = format!("{:x}", stable_hash(pack.iter().chain(&*engine).copied()) >> 32);
    // The client never asks for the second of these, since it draws with WebGL or on a canvas.
    let is_unused = |name: &str| ["studio-", "WebGPURenderer-"].iter().any(|start| name.starts_with(start));
    let client = CLIENT.iter().filter(|(name, _)| !is_unused(name));
    parts.extend(client.map(|(name, bytes)| (format!("client/{name}"), Cow::Borrowed(*bytes))));
    let own = [
        ("game.pack", Cow::Owned(pack)),
        ("engine.wasm", engine),
        ("style.css", STYLE.as_bytes().into()),
        ("icon.svg", ICON.as_bytes().into()),
        ("index.html", exported_page(game, &version).into_bytes().into()),
    ];
    parts.extend(own.map(|(name, bytes)| (name.to_owned(), bytes)));
    Ok(parts)
}

pub fn run(Export { game: name, out, zip }: &Export) -> Result<Exit, Failure> {
    let files = open::files(name)?;
    let Loaded { game, warnings } = open::engine().load_editions(&files)?;
    output::diagnose(&warnings);
    let own = Engine::default().grammar().systems;
    if let Some(system) = game.grammar.systems.iter().find(|system| !own.contains(system)) {
        return Err(format!("the exported engine lacks the system `{system}`; host this game with `serve`").into());
    }
    let engine = engine()?;
    if engine.is_empty() {
        let help = "in a clone of its source, run `cargo xtask wasm`, which adds Rust's wasm32-unknown-unknown target, and build again";
        return Err(format!("this program was built without an up-to-date WebAssembly engine; {help}").into());
    }
    destination::require_outside(out, open::bundled_files(name).is_none().then_some(name))?;
    let game = Arc::new(game);
    let parts = parts(&files, &game, engine).map_err(|error| format!("cannot pack the game: {error}"))?;
    // Through a missing folder and `..`, a path would seem to lead to nothing until that folder was made.
    let out = disk::resolved(out);
    let zip = *zip || !out.is_dir() && out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let path = if zip && out.is_dir() { out.join(format!("{}.zip", game.manifest.id)) } else { out };
    let next = if zip {
        destination::write_zip(&path, &parts)?;
        "Upload it to itch.io as an HTML game."
    } else {
        destination::write_folder(&path, &parts)?;
        "Put it on any web server. A browser will not run it straight from the disk."
    };
    if game.manifest.is_online {
        output::mention("This is an online game, and its export is played alone.");
    }
    output::mention("Exporting proves nothing. `talewright check` says whether a player can get stuck.");
    output::say(format_args!("Exported {} to {}. {next}", output::harmless(&game.manifest.title), path.display()));
    Ok(Exit::Success)
}
