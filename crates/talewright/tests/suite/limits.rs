//! A downloaded game is refused by name before it can do harm.

use std::{collections::BTreeMap, fs};

use serde::Deserialize;
use talewright::Files;

use crate::{
    runner::Runner,
    support::{INI, ROOMS, compile, edit, errors, files, folder, play, render, root, run, template, walked},
};

/// A row of `docs/limits.md`, and a game that reaches it. Its texts go through [`expand`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    what: String,
    limit: i64,
    /// A template or a bundled game.
    base: Option<String>,
    #[serde(default)]
    files: BTreeMap<String, String>,
    /// Each a path, a text in that file, and what replaces it.
    #[serde(default)]
    edits: Vec<[String; 3]>,
    run: Option<String>,
    #[serde(default)]
    input: String,
    says: String,
    /// Whether the limit itself is tried too.
    exact: bool,
}

/// `«N»` and `«N-2»` are numbers. `«N*text»` repeats the text, with `¤` counting from 0 and `¹` from 1.
fn expand(text: &str, n: i64) -> String {
    let part = |(at, part): (usize, &str)| {
        let (count, repeated) = part.split_once('*').map_or((part, None), |(count, text)| (count, Some(text)));
        let count = || count.strip_prefix('N').map_or_else(|| count.parse().unwrap(), |by| n + by.parse().unwrap_or(0));
        let numbered = |text: &str, at: i64| text.replace('¤', &at.to_string()).replace('¹', &(at + 1).to_string());
        match repeated {
            _ if at % 2 == 0 => part.to_owned(),
            Some(text) => (0..count()).map(|at| numbered(text, at)).collect(),
            None => count().to_string(),
        }
    };
    text.split(['«', '»']).enumerate().map(part).collect()
}

impl Case {
    fn output(&self, n: i64) -> String {
        let base = self.base.as_ref().map(|name| talewright::bundled(name).unwrap_or_else(|| template(name)));
        let mut files = base.unwrap_or_else(|| Files::from_iter([("game.ini", INI)]));
        self.files.iter().for_each(|(path, text)| files.insert(&expand(path, n), expand(text, n).into_bytes()));
        for [path, before, after] in &self.edits {
            let text = String::from_utf8_lossy(files.get(path).unwrap()).replacen(before, &expand(after, n), 1);
            files.insert(path, text.into_bytes());
        }
        let words = expand(self.run.as_deref().unwrap_or("play . --cli --json"), n);
        let ran = run(folder(&files).path(), &words, expand(&self.input, n));
        assert!(ran.code <= 2, "{}: {}", self.what, ran.err);
        ran.out + &ran.err
    }
}

/// The rows that need more than a small game, and are tested below or in `real_time.rs`.
const TESTED_APART: [&str; 8] = [
    "A text file",
    "A picture or a sound",
    "All of a game's files",
    "Files and folders in a game",
    "A save file",
    "Piles and corpses in a zone",
    "Steps that a client may be ahead of the clock",
    "Quests that a player holds, besides favours",
];

/// What each row of the manual limits, and its figure.
fn rows() -> BTreeMap<String, u64> {
    let manual = fs::read_to_string(root().join("docs/limits.md")).unwrap();
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| ")?.strip_suffix(" |")?.split_once(" | "));
    let figure = |limit: &str| limit.split([' ', '.']).next().unwrap().replace(',', "").parse().unwrap();
    rows.filter(|row| row.0 != "What").map(|(what, limit)| (what.to_owned(), figure(limit))).collect()
}

pub fn figure(what: &str) -> u64 {
    rows()[what]
}

#[test]
fn each_limit_in_the_manual_is_where_refusal_begins() {
    let (cases, mut rows): (Vec<Case>, _) = (serde_json::from_str(include_str!("../limits.json")).unwrap(), rows());
    for case in &cases {
        assert_eq!(rows.remove(&case.what), Some(case.limit as u64), "{}", case.what);
        let past = case.output(case.limit + 1);
        assert!(past.contains(&case.says), "{}: {past}", case.what);
        assert!(!case.exact || !case.output(case.limit).contains(&case.says), "{}", case.what);
    }
    let is_clamp = |what: &str| include_str!("clamps.rs").contains(&format!("figure(\"{what}\")"));
    rows.retain(|what, _| !is_clamp(what) && !TESTED_APART.contains(&&**what));
    assert_eq!(rows, BTreeMap::new());
}

#[test]
fn a_full_journal_takes_no_more_quests() {
    let mut runner = Runner::new(1);
    let is_full = |runner: &Runner| serde_json::to_string(&runner.choices()).unwrap().contains("Your journal is full");
    while !is_full(&runner) && runner.held().len() < 8 {
        let held = runner.held();
        runner.stand_free();
        runner.send("follow work");
        runner.lead_until(|runner| runner.held() != held || is_full(runner));
    }
    assert_eq!((runner.held().len(), runner.commands("reply accept").len()), (6, 0));
}

#[test]
fn the_ground_of_a_zone_holds_a_thousand_piles() {
    let mut files = walked(
        &format!("1001 1\n{}", ".".repeat(1001)),
        "<item id='pea' unique='false' droppable='true' held='true' count='2000'/>",
        "",
    );
    edit(&mut files, "start = a 0 0", "start = a 0 0\nonline = true");
    let script = "drop pea 1;move east;".repeat(1_000) + "@refused;drop pea 1;@says no room on the ground";
    play(&compile(&files), &script);
}

#[track_caller]
fn refused(xml: &str) {
    let found = render(&errors(&Files::from_iter([("game.ini", INI), ("world.xml", xml)])));
    assert!(found.contains("limit"), "{found}");
}

#[test]
fn deep_nesting_is_refused() {
    let deep =
        |open: &str, middle: &str, close: &str| format!("{}{middle}{}", open.repeat(100_000), close.repeat(100_000));
    refused(&format!("<game>{ROOMS}<event id='e'>{}</event></game>", deep("<if test='true'>", "", "</if>")));
    for condition in
        [deep("(", "true", ")"), deep("not ", "true", ""), deep("1 + ", "1 gt 0", ""), deep("floor(", "1", ")")]
    {
        refused(&format!("<game>{ROOMS}<event id='e' if='{condition}'/></game>"));
    }
}

#[test]
fn entity_bombs_are_refused() {
    let doubling: String = (1..30).map(|n| format!("<!ENTITY e{n} '&e{0};&e{0};'>", n - 1)).collect();
    refused(&format!(
        "<!DOCTYPE game [<!ENTITY e0 'ha'>{doubling}]><game><scene id='a'><text>&e29;</text></scene></game>"
    ));
    let (wide, uses) = ("x".repeat(100_000), "&w;".repeat(50_000));
    refused(&format!("<!DOCTYPE game [<!ENTITY w '{wide}'>]><game><scene id='a'><text>{uses}</text></scene></game>"));
}

#[test]
fn files_that_are_too_large_or_too_many_are_refused() {
    let cases = [
        ("xml", 1, 1 << 33, "limit of 32 MiB"),
        ("png", 1, (64 << 20) + 1, "limit of 64 MiB"),
        ("png", 17, 64 << 20, "limit of 1 GiB"),
        ("md", 50_000, 0, "limit of 50,000 files"),
    ];
    for (ending, count, bytes, says) in cases {
        let game = folder(&files("", ROOMS));
        (0..count).for_each(|at| {
            fs::File::create(game.path().join(format!("big{at}.{ending}"))).unwrap().set_len(bytes).unwrap()
        });
        let ran = run(game.path(), "check .", "");
        assert!(ran.code == 2 && ran.err.contains(says), "{}", ran.err);
    }
    let game = folder(&files("", ROOMS));
    fs::File::create(game.path().join("big.save")).unwrap().set_len((16 << 20) + 1).unwrap();
    assert!(run(game.path(), "play . --cli --save big.save", "").err.contains("limit of 16 MiB"));
}

#[cfg(unix)]
#[test]
fn links_cannot_lead_out_of_the_folder_or_round_in_circles() {
    use std::os::unix::fs::symlink;
    let outside = folder(&Files::from_iter([("secret.xml", "<game><hunter2/></game>")]));
    let game = folder(&files("", ROOMS));
    symlink(outside.path().join("secret.xml"), game.path().join("file.xml")).unwrap();
    symlink(outside.path(), game.path().join("folder")).unwrap();
    symlink(game.path(), game.path().join("loop")).unwrap();
    let found = talewright::read_folder(game.path()).unwrap_err();
    assert_eq!(found.iter().map(|error| &*error.file).collect::<Vec<_>>(), ["file.xml", "folder", "loop"]);
    assert!(!render(&found).contains("hunter2"));
}

#[test]
fn what_would_grow_faster_than_the_game_is_refused() {
    let items: String = (0..600).map(|item| format!("<item id='i{item}' held='true'/>")).collect();
    refused(&format!("<game>{ROOMS}{items}<event id='e' item='i0' with='i1'/></game>"));
    refused(&format!(
        "<game><var id='s' start='x'/><scene id='a'><text>{}</text></scene></game>",
        "{$s}".repeat(40_000)
    ));
}
