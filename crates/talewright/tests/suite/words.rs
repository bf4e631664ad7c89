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
