//! Adding to a game in data, before it starts and while it runs.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
    sync::Arc,
};

use serde_json::{Value, json};
use talewright::{Files, Game, Session};

use crate::support::{binary, compile, errors, folder, play, render, root, run};

const INI: &str = "[game]\nid = test\nsystems = maze scenes\nstart = m\n";
/// One row, so the start is at one end and the monster at the other. With seed 1 the way is east.
const ROW: &str = r#"<maze id="m" rows="1" columns="7" extra="0" monsters="1" percent="0" ammunition="dart" MORE/>
    <item id="dart" unique="false" held="true" count="3"/>"#;

fn files(attributes: &str, definitions: &str) -> Files {
    Files::from_iter([
        ("game.ini", INI.to_owned()),
        ("world.xml", format!("<game>{}{definitions}</game>", ROW.replace("MORE", attributes))),
    ])
}

fn row(attributes: &str, definitions: &str) -> Arc<Game> {
    compile(&files(attributes, definitions))
}

#[test]
fn events_subscribe_to_what_happens_in_a_maze() {
    let count = |cue: &str| {
        format!(
            r#"<var id="{cue}"/><event id="{cue}" kind="repeat" on="{cue}"><set var="{cue}" to="${cue} + 1"/></event>"#
        )
    };
    let game = row("", &["step", "shoot", "wound", "kill", "finish"].map(count).concat());
    let script =
        "m e;s w 1;s e 1;@expect $wound == 1 and monsters_left(m) == 1;s e 1;@expect not in_cave();m e;m e;m e;m e;m e";
    play(&game, &format!("{script};@expect $step == 6 and $shoot == 3 and $kill == 1 and $finish == 1;@ending win"));
}

#[test]
fn a_character_is_met_flees_and_vanishes() {
    let game = row(
        "",
        r#"<character id="imp" count="100"><near>Giggles.</near></character>
        <var id="met"/><event id="meet" kind="repeat" character="imp"><set var="met" to="$met + 1"/><vanish/></event>"#,
    );
    play(
        &game,
        "m e;@says Giggles.;@expect $met == 0 and not sees(imp);m e;m e;m e;m e;@expect $met == 100;m w;m w;@expect $met == 100",
    );
    play(&row("", r#"<character id="imp" count="100"/>"#), "m e;m e;@expect sees(imp);m w;@expect not sees(imp)");
    let game = row("", r#"<character id="imp" wander="100%"/><event id="meet" character="imp"><flee/></event>"#);
    let mut session = play(&game, "");
    let has_met = (0..200).any(|_| {
        session.command("wait", &mut talewright::Seeded);
        !session.telling().events.is_empty()
    });
    assert!(has_met && session.view().grid().unwrap().figures.iter().all(|figure| figure.label != "imp"));
}

#[test]
fn an_item_is_carried_both_ways_and_lies_where_it_is_dropped() {
    let world = r#"<scene id="hall"><exit to="m"/></scene><item id="lamp" found="hall" droppable="true"/>
        <event id="out" on="finish"><give item="dart"/></event>"#;
    let script = "leave;@expect at(hall);take lamp;go m;m e;drop lamp;m e;@refused;pick lamp;@refused;leave;m w;pick lamp;@refused;take nothing";
    let session = play(
        &row(r#"back="hall" to="hall""#, world),
        &format!("{script};s e 1;s e 1;m e;m e;m e;m e;m e;@expect at(hall) and has(lamp) and count(dart) == 2;go m"),
    );
    assert_eq!(session.view().grid().unwrap().at, [0, 0]);
}

#[test]
fn progress_in_a_maze_survives_edits_unless_they_change_the_maze() {
    let save = play(&row("", ""), "m e;s e 1").save();
    let (kept, notes) = Session::resume(row(r#"name="Renamed""#, r#"<item id="new"/>"#), &save).unwrap();
    assert_eq!((kept.view().grid().unwrap().at, notes), ([1, 0], vec![]));
    let mut longer = files("", "");
    longer.insert("world.xml", format!("<game>{}</game>", ROW.replace("MORE", "").replace('7', "9")).as_bytes());
    let (renewed, notes) = Session::resume(compile(&longer), &save).unwrap();
    assert!(renewed.view().grid().unwrap().cells.len() == 1 && notes[0].contains("afresh"), "{notes:?}");
}

#[test]
fn mistakes_in_a_maze_are_diagnostics() {
    for (attributes, definitions, clue) in [
        (r#"wrap="yes""#, "", "from 3 to"),
        (r#"treasure="gem""#, r#"<item id="gem"/>"#, "unique=\"false\""),
        (r#"to="m""#, "", "into itself"),
        (r#"music="tune""#, "", "assets/audio/music"),
        ("", r#"<scene id="m"/>"#, "defined twice"),
        ("", r#"<event id="e" on="stepp"/>"#, "`step`"),
        ("", r#"<character id="c"/><event id="e" on="step" character="c"/>"#, "on=\"meet\""),
        ("", r#"<var id="v"/><maze id="n" ammunition="dart" rows="$v"/>"#, "<option>"),
    ] {
        let text = render(&errors(&files(attributes, definitions)));
        assert!(text.contains(clue) && text.contains("world.xml:"), "{clue}: {text}");
    }
}

#[test]
fn the_prover_gives_no_verdict_on_what_a_summary_leaves_out() {
    let verdict = |attributes, definitions: &str| {
        let game = folder(&files(attributes, &format!(r#"{definitions}<doomed if="not winnable()"/>"#)));
        let report = run(game.path(), "check . --json --budget 3", "").json_lines().remove(0);
        (report["verdict"].clone(), report["account"].as_str().unwrap().contains("one by one"))
    };
    let vault = r#"<scene id="vault"/><item id="key"/><event id="won" at="vault" if="has(key)" ending="win"/>"#;
    assert_eq!(verdict(r#"to="vault""#, vault), (json!("unwinnable"), false));
    let found = vault.replace(r#"id="key""#, r#"id="key" found="m""#);
    assert_eq!(verdict(r#"to="vault""#, &found), (json!("dead-end"), false), "the key can be left behind");
    // This maze is small enough for the referee, which takes over.
    let granted = format!(r#"{vault}<event id="gift" on="step"><give item="key"/></event>"#);
    assert_eq!(verdict(r#"to="vault""#, &granted), (json!("proved"), true));
}

const LISTEN: &str = r#"<game><action id="listen"/><item id="shell" held="true"/>
    <event id="heard" action="listen"><text>The sea, smelling {smell()}.</text></event></game>"#;

#[test]
fn define_adds_a_verb_and_keeps_the_state_and_a_bad_definition_changes_nothing() {
    let place =
        folder(&Files::from_iter([("listen.xml", LISTEN), ("bad.xml", "<game>\n<action id='x' if='smel()'/></game>")]));
    let typed = "m n\ns s 1\nlisten\ndefine bad.xml\ndefine nothing.xml\ndefine listen.xml\ndefine listen.xml\nlisten\nquit\nm s";
    let lines = run(place.path(), "play dungeon-master --json --seed 3", typed).json_lines();
    let oks: Vec<bool> = lines.iter().map(|line| line["ok"] == true).collect();
    assert_eq!(oks, [true, true, true, false, false, false, true, true, true, true]);
    assert!(lines[4]["error"].as_str().unwrap().contains("bad.xml:2:20") && lines[4]["offers"] == lines[2]["offers"]);
    assert!(lines[6]["offers"].as_array().unwrap().contains(&json!("do listen")));
    assert_eq!(
        [&lines[8]["at"], &lines[8]["inventory"], &lines[8]["events"]],
        [&lines[2]["at"], &json!({"arrow": 2, "shell": 1}), &json!(["heard"])]
    );
}

#[test]
fn saving_a_file_takes_effect_on_the_next_command() {
    let game = folder(&files("", ""));
    let mut child = binary()
        .args(["play", ".", "--json", "--seed", "1"])
        .current_dir(&game)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines().skip(1));
    let mut give = |typed: &str| -> Value {
        writeln!(input, "{typed}").unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    give("m e");
    fs::write(game.path().join("more.xml"), "<game><actoin id='listen'/></game>").unwrap();
    let broken = give("m e");
    assert!(
        broken["at"] == json!([2, 0]) && broken["warnings"][0].as_str().unwrap().contains("more.xml:1:8"),
        "{broken}"
    );
    fs::write(game.path().join("more.xml"), LISTEN).unwrap();
    let mended = give("listen");
    assert_eq!([&mended["events"], &mended["at"]], [&json!(["heard"]), &json!([2, 0])]);
    drop(input);
    child.wait().unwrap();
}

#[test]
fn the_maze_template_passes_its_test_and_its_check() {
    let place = tempfile::tempdir().unwrap();
    for words in ["new m --template maze", "test m", "check m --seed 1..5", "gen m"] {
        let ran = run(place.path(), words, "");
        assert!(
            ran.code == 0 && !ran.out.contains("warning") && !ran.out.contains("No playthroughs"),
            "{words}: {}{}",
            ran.out,
            ran.err
        );
    }
    assert_eq!(run(&root(), "gen odd-jobs", "").code, 2);
}
