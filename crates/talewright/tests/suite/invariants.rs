//! The rules of the architecture that can be read from the source tree.

use std::fs;

use crate::support::{files_below, root};

/// A crate imports only crates before it. `systems` stands for each crate in that folder.
const LAYERS: [&str; 11] =
    ["content", "core", "world", "kit", "systems", "engine", "prove", "host", "wasm", "server", "talewright"];
const PURE: [&str; 7] = ["content", "core", "world", "kit", "systems", "engine", "host"];
const PURE_LIBRARIES: [&str; 19] = [
    "compact_str",
    "annotate-snippets",
    "csv",
    "encoding_rs",
    "imagesize",
    "indexmap",
    "libm",
    "rand_pcg",
    "roxmltree",
    "rustc-hash",
    "serde",
    "smallvec",
    "serde_json",
    "strsim",
    "ts-rs",
    "unicode-normalization",
    "base64",
    "flate2",
    "ruzstd",
];

/// Each crate's layer, its manifest, and the names under its `[dependencies]`.
fn crates() -> Vec<(String, String, Vec<String>)> {
    let manifests = files_below(&root().join("crates"), "Cargo.toml");
    let read = |path: std::path::PathBuf| {
        let layer =
            path.strip_prefix(root().join("crates")).unwrap().iter().next().unwrap().to_string_lossy().into_owned();
        let text = fs::read_to_string(path).unwrap();
        let lines =
            text.lines().skip_while(|line| *line != "[dependencies]").skip(1).take_while(|line| !line.is_empty());
        let names = lines.map(|line| line.split(['.', ' ']).next().unwrap().to_owned()).collect();
        (layer, text, names)
    };
    manifests.into_iter().map(read).collect()
}

#[test]
fn a_crate_imports_only_the_layers_before_it() {
    let position = |name: &str| LAYERS.iter().position(|layer| *layer == name).unwrap_or(4);
    for (layer, _, imports) in crates() {
        assert!(LAYERS.contains(&&*layer), "add `{layer}` to the layers");
        for import in imports.iter().filter_map(|name| name.strip_prefix("talewright-")) {
            assert!(position(import) < position(&layer), "{layer} imports {import}");
            assert!(
                position(import) != 4 || ["engine", "talewright"].contains(&&*layer),
                "{layer} names the system {import}"
            );
        }
    }
}

#[test]
fn the_pure_crates_deny_io_and_use_only_pure_libraries() {
    for (layer, manifest, imports) in crates().into_iter().filter(|(layer, ..)| PURE.contains(&&**layer)) {
        assert!(manifest.contains("[lints]\nworkspace = true"), "{layer} escapes the bans of clippy.toml");
        for library in imports.iter().filter(|name| !name.starts_with("talewright-")) {
            assert!(PURE_LIBRARIES.contains(&&**library), "{layer} uses {library}");
        }
    }
}

#[test]
fn no_engine_code_names_a_bundled_game() {
    let names = talewright::bundled_names();
    let words = names.iter().flat_map(|name| [name.clone(), name.replace('-', " "), name.replace('-', "_")]);
    // A society has provinces, so that word counts only where it is used as a name.
    let words = words.map(|word| if word == "provinces" { format!("\"{word}\"") } else { word });
    let words: Vec<String> = words.chain(["sheep", "otyugh"].map(String::from)).collect();
    let sources = ["crates", "web/src"].map(|folder| files_below(&root().join(folder), "")).concat();
    for path in sources.iter().filter(|path| path.strip_prefix(root()).unwrap().iter().any(|part| part == "src")) {
        let text = fs::read_to_string(path).unwrap().to_lowercase();
        assert_eq!(words.iter().find(|word| text.contains(*word)), None, "{}", path.display());
    }
}

#[test]
fn crossroads_uses_every_system() {
    let ini = fs::read_to_string(root().join("games/crossroads/game.ini")).unwrap();
    let listed = ini.lines().find(|line| line.starts_with("systems")).unwrap();
    for system in fs::read_dir(root().join("crates/systems")).unwrap().map(|entry| entry.unwrap().file_name()) {
        assert!(listed.split(' ').any(|word| system == word), "{system:?}");
    }
}
