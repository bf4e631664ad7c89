//! `check`, through the real binary, on games whose verdict is known.

use std::fs;

use serde_json::{Value, json};
use talewright::Files;
use talewright_generate::{Flaw, Story};

use crate::support::{ROOMS, checked, edit, files, folder, root, run};

fn report(definitions: &str) -> (i32, Value) {
    checked(folder(&files("", &format!("{ROOMS}{definitions}"))).path(), "")
}

fn edited(name: &str, before: &str, after: &str) -> Files {
    let mut files = talewright::bundled(name).unwrap();
    edit(&mut files, before, after);
    files
}

#[test]
fn every_bundled_game_is_proved_with_no_warning() {
    for name in talewright::bundled_names() {
        let (code, report) = checked(&root().join("games").join(&name), "");
        assert_eq!((code, &report["verdict"], &report["diagnostics"]), (0, &json!("proved"), &json!([])), "{name}");
        assert!(report["undecided"].as_object().unwrap().values().all(|list| *list == json!([])), "{name}");
        assert!(report["endings"].as_array().unwrap().iter().all(|ending| ending["reachable"].is_boolean()), "{name}");
    }
}

#[test]
fn dead_ends_planted_in_the_bundled_games_are_found_and_explained() {
    let plants = [
        (
            "seven-cities",
            r#"<event id="opening""#,
            r#"<event id="gust" at="tarn" chance="5%" if="has(wool)"><take item="wool"/></event><event id="opening""#,
            ["by chance: gust", "`wool`", "`offing_rebuilt`"],
        ),
        (
            "seven-cities",
            r#"<event id="opening""#,
            r#"<event id="lodge" item="ticket" at="tollgate"/><event id="opening""#,
            ["after `use ticket`", "`ticket`", "`whistle_claimed`"],
        ),
        (
            "seven-cities",
            r#"<event id="tap_fished" item="magnet" at="tarn""#,
            r#"<event id="tap_fished" item="magnet" at="tarn" if="not done(echo_answers)""#,
            ["after `use whistle`", "`echo_answers`", "`tap_fished`"],
        ),
        (
            "odd-jobs",
            r#"<event id="eat_apple""#,
            r#"<event id="lick" item="honey" at="pond"><take item="honey"/></event><event id="eat_apple""#,
            ["after `use honey`", "`honey`", "`bake_pie`"],
        ),
        (
            "odd-jobs",
            r#"<event id="refill" kind="repeat""#,
            r#"<event id="refill" kind="repeat" requires="oil_clock""#,
            ["after `use oilcan`", "`oilcan`", "`oil_"],
        ),
    ];
    for (name, before, after, clues) in plants {
        let game = folder(&edited(name, before, after));
        let ran = run(game.path(), "check . --record found", "");
        let text = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
        println!("{}", ran.out);
        assert!(ran.code == 1 && text.contains("dead-end: ") && text.contains(".xml:"), "{}", ran.out);
        assert!(clues.iter().all(|clue| text.contains(clue)), "{clues:?} in {}", ran.out);

        fs::remove_dir_all(game.path().join("tests")).unwrap();
        fs::rename(game.path().join("found"), game.path().join("tests")).unwrap();
        assert_eq!(run(game.path(), "test .", "").code, 0, "both paths replay as playthroughs");
    }
}

#[test]
fn long_stories_get_the_verdict_that_they_were_built_to_have() {
    let stories = std::env::var("STORIES").map_or(8, |count| count.parse().unwrap());
    for (seed, flaw) in
        (1..=stories).zip([None, Some(Flaw::LeftBehind), Some(Flaw::Thief), Some(Flaw::Overshoot)].into_iter().cycle())
    {
        let story = Story { seed, flaw, is_shuffled: seed % 3 == 0, ..Story::default() };
        let verdict = if flaw.is_some() { "dead-end" } else { "proved" };
        let (_, report) = checked(folder(&story.files()).path(), "--budget 15");
        assert_eq!([&report["verdict"], &report["undecided"]["events"]], [&json!(verdict), &json!([])], "{story:?}");
    }
}

/// `TALEWRIGHT_SAMPLES` names a folder of games with an `answers.json`.
#[test]
#[ignore = "needs a folder of games with known answers"]
fn games_with_known_answers_get_them() {
    let samples = std::path::PathBuf::from(std::env::var("TALEWRIGHT_SAMPLES").unwrap());
    let answers: Value = serde_json::from_slice(&fs::read(samples.join("answers.json")).unwrap()).unwrap();
    for (name, answer) in answers.as_object().unwrap() {
        let report = checked(&samples.join(name), "").1;
        for key in ["verdict", "unreachable"].into_iter().filter(|key| answer.get(key).is_some()) {
            assert_eq!(report[key], answer[key], "{name}");
        }
    }
}

#[test]
fn an_unbounded_variable_that_matters_gives_unknown_and_is_named() {
    let counters = r#"<var id="x" start="0"/><var id="y" start="0"/><action id="p"/><action id="q"/>
        <event id="p" kind="repeat" action="p"><set var="x" to="$x + 1"/></event>
        <event id="q" kind="repeat" action="q"><set var="y" to="$y + 1"/></event>
        <event id="won" on="turn" if="$x == $y + 1" ending="win"/>"#;
    let game = folder(&files("", &format!("{ROOMS}{counters}")));
    for (flags, cause) in [("--budget 1", "time budget"), ("--budget 20 --memory 20", "memory cap")] {
        let (code, report) = checked(game.path(), flags);
        let account = report["account"].as_str().unwrap();
        assert_eq!((code, &report["verdict"]), (3, &json!("unknown")));
        assert!(account.contains("`$y`") && account.contains(cause), "{account}");
    }
}

const PIT: &str = r#"<scene id="pit"/><action id="jump" at="a"/><event id="fall" action="jump"><move to="pit"/></event>
    <event id="won" at="b" ending="win"/>"#;

#[test]
fn a_doom_accepts_dead_ends_only_if_it_is_true() {
    assert_eq!(report(PIT).1["dead_end"], json!(["do jump"]));
    let (code, accepted) = report(&format!("{PIT}<doomed if='at(pit)'/>"));
    assert_eq!((code, &accepted["verdict"], &accepted["dead_end"]), (0, &json!("proved"), &Value::Null));
    let (code, refuted) = report(&format!("{PIT}<doomed if='not at(b)'/>"));
    assert_eq!((code, &refuted["verdict"]), (1, &json!("dead-end")));
    assert!(refuted["diagnostics"][0]["message"].as_str().unwrap().contains("can still win"));
}

#[test]
fn a_save_is_checked_from_where_it_stands() {
    let game = folder(&files("", &format!("{ROOMS}{PIT}")));
    run(game.path(), "play . --json --save fallen", "do jump\n");
    assert_eq!(checked(game.path(), "--from fallen").1["verdict"], "unwinnable");

    let world = game.path().join("world.xml");
    let mended = fs::read_to_string(&world).unwrap().replace(r#"id="pit"/>"#, r#"id="pit"><exit to="b"/></scene>"#);
    fs::write(world, mended).unwrap();
    let (code, report) = checked(game.path(), "--from fallen");
    assert_eq!((code, &report["walkthrough"]), (0, &json!(["go b"])));
}

#[test]
fn an_event_that_is_always_shadowed_names_its_rival() {
    let (code, report) = report(
        r#"<event id="won" at="b" ending="win"/>
        <event id="second" at="b"/>"#,
    );
    assert_eq!((code, &report["unreachable"]["events"]), (0, &json!(["second"])));
    assert!(report["diagnostics"][0]["message"].as_str().unwrap().contains("shadowed by `won`"));
}

#[test]
fn a_random_turn_counter_that_the_win_reads_is_decided() {
    let clock = |test: &str| {
        report(&format!(
            r#"<var id="late" start="0" min="0" max="200"/><item id="key" found="a"/>
            <event id="tick" kind="background" on="turn" chance="50%"><set var="late" to="$late + 1"/></event>
            <event id="won" item="key" at="b" if="{test}" ending="win"/>"#
        ))
        .1
    };
    assert_eq!(clock("$late gte 150")["verdict"], "proved");
    let missed = clock("$late lt 150");
    assert_eq!(missed["verdict"], "dead-end");
    let rolls = missed["chance"]["dead_end"].as_array().unwrap();
    assert_eq!(rolls.iter().filter(|roll| roll["event"] == "tick" && roll["outcome"] == "hit").count(), 150);
}

#[test]
fn an_unwinnable_game_is_traced_to_what_never_comes_about() {
    let locked = r#"<scene id="c"><exit to="vault" if="$turns gte 3"/></scene><scene id="vault"/><item id="gem" found="vault"/>
        <var id="turns" max="3"/><action id="crank"/><event id="crank" action="crank"><set var="turns" to="$turns + 1"/><move to="c"/></event>
        <event id="won" item="gem" ending="win"/>"#;
    let (_, report) = report(locked);
    let message = report["diagnostics"].as_array().unwrap().last().unwrap()["message"].to_string();
    assert!(
        ["`go vault` needs", "`$turns`", "`crank` (world.xml:2)", "`gem` to be held"]
            .iter()
            .all(|clue| message.contains(clue)),
        "{message}"
    );
}

#[test]
fn puzzles_that_share_a_score_or_a_deadline_are_decided() {
    let puzzle = |n| {
        format!(
            r#"<item id="i{n}" found="b"/><event id="p{n}" item="i{n}" at="a"><set var="score" to="$score + 1"/></event>"#
        )
    };
    let story = (0..20).map(puzzle).collect::<String>()
        + r#"<var id="score" max="20"/><event id="won" at="b" if="$score == 20" ending="win"/>"#;
    assert_eq!(report(&story).1["verdict"], "proved");
    let clock = r#"<var id="hour" max="300"/><event id="tick" kind="background" on="turn"><set var="hour" to="$hour + 1"/></event>
        <event id="late" kind="permanent" on="turn" if="$hour == 300" ending="lose"/>"#;
    let (_, hurried) = checked(folder(&files("", &format!("{ROOMS}{story}{clock}"))).path(), "--budget 8");
    assert!(hurried["verdict"] == "dead-end" && hurried["no_return"].is_number(), "{hurried}");
}

#[test]
fn an_event_behind_a_passage_that_works_once_is_found_in_a_long_story() {
    let side_trip = r#"<game><scene id="cell"><exit to="s0"/></scene><scene id="nook"><exit to="s0"/></scene><scene id="far"><exit to="nook"/></scene>
        <item id="file" found="far"/><action id="climb" at="s0"/><action id="creep" at="nook"/><action id="shout" at="s0"/>
        <event id="climbed" kind="repeat" action="climb"><move to="nook"/></event><event id="crept" kind="repeat" action="creep"><move to="far"/></event>
        <event id="arrested" action="shout"><move to="cell"/></event><event id="escaped" item="file" at="cell" ending="lose"/></game>"#;
    let mut story = Story::default().files();
    story.insert("side.xml", side_trip.as_bytes());
    let (_, report) = checked(folder(&story).path(), "--budget 20");
    assert_eq!([&report["undecided"]["events"], &report["unreachable"]["events"]], [&json!([]); 2]);
}
