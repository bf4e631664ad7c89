//! The real binary: its commands, JSON and exit codes.

use std::fs;

use serde_json::json;

use crate::support::{ROOMS, files, folder, run};

fn door() -> tempfile::TempDir {
    let definitions = r#"<option id="lives" flags="-l" min="1" max="9" default="3"/><item id="key" found="a"/>
        <event id="open" item="key" at="b" ending="win"><text>Open, with {$lives} lives.</text></event>"#;
    folder(&files("", &format!("{ROOMS}{definitions}")))
}

#[test]
fn play_prints_one_object_at_the_start_and_one_for_each_line() {
    let input = [b"take key\r\n\ngo \xff\nlook\n", &[b'x'; 100_000][..], b"\ngo b\nuse key\nwait"].concat();
    let ran = run(door().path(), "play . -l 5 --json", input);
    let lines = ran.json_lines();
    assert_eq!(ran.code, 0);
    assert_eq!(
        lines.iter().map(|line| line["ok"] == true).collect::<Vec<_>>(),
        [true, true, false, false, true, false, true, true, false]
    );
    assert_eq!(lines[1]["offers"], json!(["go b", "use key", "wait"]));
    assert!(lines[3]["error"].is_string());
    let won = json!({"ok": true, "place": "b", "inventory": {"key": 1}, "events": ["open"], "offers": [],
        "text": ["Open, with 5 lives."], "ending": "win"});
    assert_eq!(lines[7], won);
}

#[test]
fn wrong_usage_exits_2_and_names_the_repair() {
    for (words, repair) in [
        ("play . --cli --lives 10", "from 1 to 9"),
        ("play . --cli --livs 3", "`--lives`"),
        ("play . --cli --sed 3", "`--seed`"),
        ("check . --budget -1", "-1"),
        ("check seven-citys", "did you mean"),
        ("new .", "not empty"),
        ("new x --template opera", "adventure"),
        ("serve . . --data data", "two games"),
    ] {
        let ran = run(door().path(), words, "");
        assert!(ran.code == 2 && ran.err.contains(repair), "{words}: {}", ran.err);
    }
}

#[test]
fn a_save_and_a_recording_follow_the_game_across_runs() {
    let game = door();
    run(game.path(), "play . --json --save s --record tests/t.play --lives 2", "take key\nnonsense\n");
    let second = run(game.path(), "play . --cli --save s --record tests/t.play", "go b\nexport copy\nuse key\n");
    assert!(second.out.contains("You have won"), "{}", second.out);
    assert_eq!(run(game.path(), "play . --json", "import copy\n").json_lines()[1]["place"], "b");
    assert_eq!(run(game.path(), "test .", "").code, 0);

    let world = game.path().join("world.xml");
    fs::write(&world, fs::read_to_string(&world).unwrap().replace("Open,", "Ajar,")).unwrap();
    let failed = run(game.path(), "test .", "");
    assert!(failed.code == 1 && failed.err.contains("tests/t.play:6:1"), "{}", failed.err);
    assert_eq!(run(game.path(), "test . --update", "").code, 0);
    assert!(fs::read_to_string(game.path().join("tests/t.play")).unwrap().contains("@says Ajar, with 2 lives."));
}

#[test]
fn a_damaged_save_is_never_overwritten() {
    let game = door();
    fs::write(game.path().join("s"), "{\"format\": 1, ").unwrap();
    let ran = run(game.path(), "play . --json --save s", "wait\n");
    assert!(ran.code == 2 && ran.err.contains("damaged") && ran.json_lines()[0]["ok"] == false);
    assert_eq!(run(game.path(), "play . --json", "export s\n").json_lines()[1]["ok"], false);
    assert_eq!(fs::read_to_string(game.path().join("s")).unwrap(), "{\"format\": 1, ");
}

#[test]
fn a_new_game_passes_its_test_and_its_check() {
    let place = tempfile::tempdir().unwrap();
    for words in ["new Été", "test Été", "check Été --record Été/tests", "test Été"] {
        assert_eq!(run(place.path(), words, "").code, 0, "{words}");
    }
    assert!(fs::read_to_string(place.path().join("Été/game.ini")).unwrap().contains("id = été\n"));
}

#[test]
fn a_game_that_does_not_load_has_a_null_verdict() {
    let ran = run(folder(&files("", "<scene id='a'>\n  <exit to='x'/></scene>")).path(), "check . --json", "");
    let report = &ran.json_lines()[0];
    assert!(ran.code == 2 && report["verdict"].is_null());
    let error = &report["diagnostics"][0];
    assert_eq!(
        [&error["severity"], &error["file"], &error["line"], &error["column"]],
        [&json!("error"), &json!("world.xml"), &json!(2), &json!(13)]
    );
}

#[test]
fn text_cannot_control_the_terminal() {
    let game =
        folder(&files("ask_name = Who?", "<scene id='a' name='&#x9b;2J'><text>&#x9b;31m {your_name()}</text></scene>"));
    let ran = run(game.path(), "play . --cli", "name \x1b[2JEve\n");
    assert!(ran.out.contains("Eve") && !ran.out.contains(['\x1b', '\u{9b}']), "{:?}", ran.out);
}

#[test]
fn completions_name_the_commands() {
    assert!(run(door().path(), "completions bash", "").out.contains("--budget"));
}
