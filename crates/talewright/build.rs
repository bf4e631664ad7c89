//! Embeds the WebAssembly engine, if `cargo xtask wasm` has built it from today's sources.

use std::{env, fs, io, path::Path, time::SystemTime};

/// The crates that the engine is made of.
const SOURCES: [&str; 8] = ["content", "core", "world", "kit", "systems", "engine", "host", "wasm"];

fn last_change(path: &Path) -> Option<SystemTime> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().filter_map(|entry| last_change(&entry.path())).max(),
        Err(_) => fs::metadata(path).ok()?.modified().ok(),
    }
}

fn main() -> io::Result<()> {
    // The folders are embedded, and a file that is added to one changes no Rust source.
    ["../../games", "templates", "engine"].iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    let sources = SOURCES.map(|name| Path::new("..").join(name));
    sources.iter().filter(|path| path.exists()).for_each(|path| println!("cargo::rerun-if-changed={}", path.display()));
    let built = Path::new("engine/engine.wasm");
    let is_current = built.exists() && sources.iter().all(|source| last_change(source) <= last_change(built));
    let engine = if is_current { fs::read(built)? } else { Vec::new() };
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("engine.wasm"), engine)
}
