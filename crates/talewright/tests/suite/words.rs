//! The lists of the faces' own words are made from their sources. `UPDATE=1` rewrites them.

use std::{collections::BTreeSet, fs};

use crate::support::{files_below, root};

/// The text that is the first argument of each of these calls.
fn literals(folders: &[&str], calls: &[&str]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for path in folders.iter().flat_map(|folder| files_below(&root().join(folder), "")) {
        let text = fs::read_to_string(path).unwrap();
        for (at, call) in calls.iter().flat_map(|call| text.match_indices(call)) {
            let is_whole = !text[..at].ends_with(|c: char| c.is_alphanumeric()) || call.starts_with('.');
            let literal = text[at + call.len()..].trim_start().strip_prefix('"').filter(|_| is_whole);
            found.extend(literal.and_then(|rest| rest.split('"').next()).map(str::to_owned));
        }
    }
    found
}

/// These answer a forged request, a socket's handshake, or an address that is no game's.
const UNSEEN: [&str; 7] = [
    "That connection came from another site.",
    "That is not a request about an account.",
    "That request came from another site.",
    "There is no page at this address.",
    "This game is played at the address that `talewright play` printed.",
    "This server keeps no accounts for that game.",
    "Try again in a minute.",
];

#[test]
fn each_sentence_that_the_server_has_for_a_player_is_listed() {
    let (folder, mut sources) = (root().join("crates/server/src"), String::new());
    let files = ["accounts", "live", "pages"].iter().flat_map(|part| files_below(&folder.join(part), "rs"));
    for path in files.chain([folder.join("world/socket.rs")]) {
        let text = fs::read_to_string(path).unwrap();
        let code = text.lines().map(str::trim).filter(|line| !line.starts_with("//"));
        sources.extend(code.map(|line| line.trim_end_matches('\\').replace("\\\"", "'")));
    }
    let gapless = |text: &str| String::from_iter(text.replace('"', "'").split(['{', '}']).step_by(2));
    let faces = fs::read_to_string(root().join("crates/talewright/src/cli/strings/faces.txt")).unwrap();
    let listed =
        BTreeSet::from_iter(talewright_server::CLIENT_WORDS.lines().chain(faces.lines()).chain(UNSEEN).map(gapless));
    let is_sentence = |text: &&str| text.starts_with(char::is_uppercase) && text.ends_with('.');
    let sentences = Vec::from_iter(sources.split('"').skip(1).step_by(2).filter(is_sentence).map(gapless));
    let is_listed =
        |text: &str| listed.contains(text) || text.split_inclusive(". ").all(|part| listed.contains(part.trim_end()));
    let missing = Vec::from_iter(sentences.iter().filter(|text| !is_listed(text)));
    assert!(sentences.len() > 40 && missing.is_empty(), "add these to notices.txt: {missing:#?}");
}

#[test]
fn the_faces_words_are_listed_for_translators() {
    let faces = ["crates/core/src", "crates/host/src", "crates/server/src", "crates/talewright/src"];
    let lists = [
        ("crates/server/src/client-words.txt", literals(&["web/src"], &["t(", "word("])),
        ("crates/talewright/src/cli/strings/faces.txt", literals(&faces, &[".word(", ".fill("])),
    ];
    for (path, words) in lists {
        let text: String = words.iter().map(|words| format!("{words}\n")).collect();
        if std::env::var_os("UPDATE").is_some() {
            fs::write(root().join(path), &text).unwrap();
        }
        assert!(fs::read_to_string(root().join(path)).unwrap() == text, "run this test with UPDATE=1");
    }
}
