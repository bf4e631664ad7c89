//! Where `check` summarises a maze or a real-time map, the summary must leave out nothing that a player can do.

use serde_json::Value;
use talewright::Files;

use crate::support::{TILE, checked, compile, edit, folder, play, run};

fn report(files: &Files) -> Value {
    checked(folder(files).path(), "").1
}

fn maze(world: &str) -> Files {
    let things = r#"<item id="shot" unique="false" held="true" count="3"/><item id="gem" unique="false"/><scene id="b"/>
<maze id="z" rows="5" columns="5" monsters="1" percent="0" ammunition="shot" treasure="gem" to="b"/>"#;
    Files::from_iter([
        ("game.ini", "[game]\nid = g\ntitle = G\nsystems = maze scenes\nstart = z".to_owned()),
        ("world.xml", format!("<game>{things}<doomed if='at(z) and not winnable()'/>{world}</game>")),
    ])
}

fn live(map: &str, world: &str) -> Files {
    let melee = r#"<melee atk="3" def="1" hp="40" xp="50 * $level * $level" damage="max(0, $atk - $def)" wake="pit"/>"#;
    Files::from_iter([
        ("game.ini", "[game]\nid = g\ntitle = G\nsystems = overworld melee\nstart = m 0 0\nonline = true".to_owned()),
        ("t.svg", TILE.to_owned()),
        ("tiles.txt", ".\nt.svg\nTrue\n\n#\nt.svg\nFalse".to_owned()),
        ("maps/m.txt", map.to_owned()),
        ("maps/pit.txt", "2 1\n\n..\n\n0 0 start".to_owned()),
        ("world.xml", format!("<game>{melee}<map id='pit'/>{world}</game>")),
    ])
}

#[test]
fn a_player_can_leave_a_maze_with_fewer_shots_than_they_might() {
    // One wasted shot loses, unless the maze has another lying about.
    let needs_one = report(&maze(r#"<event id="w" item="shot" at="b" ending="win"/>"#));
    assert!(needs_one["account"].as_str().unwrap().starts_with("a player seems able to get stuck"), "{needs_one}");
    assert!(!needs_one["diagnostics"].to_string().contains("error"), "{needs_one}");
    let action = r#"<action id="q" at="b"/><event id="w" action="q" if="not has(shot)" ending="win"/>"#;
    assert_eq!(report(&maze(action))["verdict"], "dead-end");
}

#[test]
fn a_character_hears_across_a_wall() {
    let world = |effect: &str, goal: &str| {
        let person = format!("<character id='n' sprite='t.svg'><keyword words='swap'>{effect}</keyword></character>");
        let things = "<item id='key' held='true'/><item id='bun'/>";
        report(&live("5 3\n\n.....\n#####\n.....\n\n2 2 n", &format!("{things}{person}<goal id='g' if='{goal}'/>")))
    };
    let (robbed, served) = (world("<take item='key'/>", "has(key)"), world("<give item='bun'/>", "has(bun)"));
    assert!(robbed["verdict"] == "dead-end" && robbed.to_string().contains("@hail n"), "{robbed}");
    assert_eq!(served["verdict"], "proved", "{served}");
}

#[test]
fn a_creature_strikes_across_a_corner() {
    let rat = "<creature id='rat' sprite='t.svg' hp='200' atk='50'><retaliate/></creature><goal id='g' if='at(m)'/>";
    let found = report(&live("2 2\n\n.#\n#.\n\n1 1 rat", rat));
    assert!(found["verdict"] == "dead-end" && found.to_string().contains("@die"), "{found}");
}

#[test]
fn a_file_that_no_chosen_system_reads_is_a_warning() {
    let mut files = maze(r#"<event id="w" at="b" ending="win"/>"#);
    files.insert("talk.yarn", b"title: A\n---\nHello.\n===\n".to_vec());
    let ran = run(folder(&files).path(), "check .", "");
    assert!((ran.out + &ran.err).contains("add `dialogue` to `systems`"));
}

#[test]
fn a_dead_end_that_a_reprieve_might_open_is_not_reported_as_certain() {
    let mut files =
        maze(r#"<reprieve ending="z_eaten"><text>No.</text></reprieve><event id="w" at="b" ending="win"/>"#);
    edit(&mut files, "<doomed if='at(z) and not winnable()'/>", "");
    let found = report(&files);
    assert!(found["account"].as_str().unwrap().starts_with("a player seems able to get stuck"), "{found}");
}

#[test]
fn whoever_survives_the_last_cave_has_finished_the_maze() {
    let game = compile(&maze(r#"<reprieve ending="z_eaten"><text>No.</text></reprieve>"#));
    let way = ["south", "south", "east", "east", "south", "west", "south"].map(|way| format!("move {way}\n"));
    play(&game, &(way.concat() + "wait\n@expect at(b)"));
}

#[test]
fn what_is_dropped_in_a_society_can_be_taken_again() {
    let mut files = talewright::bundled("crossroads").unwrap();
    edit(&mut files, r#"<item id="key""#, r#"<item id="key" droppable="true""#);
    assert_eq!(report(&files)["verdict"], "proved");
}

#[test]
fn a_drop_that_can_be_larger_than_its_least_closes_no_way() {
    let verdict = |count: &str, goal: &str| {
        let rat = format!(
            r#"<var id="kills" start="0" max="2"/><item id="fang" unique="false" droppable="true"/><item id="crown"/>
<creature id="rat" sprite="t.svg" hp="1"><drop item="fang" count="{count}"/><slain><set var="kills" to="$kills + 1"/></slain></creature>
<goal id="g" if="{goal}"/>"#
        );
        report(&live("2 1\n\n..\n\n1 0 rat", &rat))["verdict"].clone()
    };
    let three_from_one = "count(fang) == 3 and $kills == 1";
    assert_eq!([verdict("1", three_from_one), verdict("1..3", three_from_one)], ["unwinnable", "unknown"]);
    assert_eq!([verdict("1..3", "has(crown)"), verdict("1..3", "has(fang)")], ["unwinnable", "proved"]);
}

#[test]
fn a_win_that_any_turn_can_bring_may_come_within_a_maze() {
    let idol = r#"<item id="idol" found="z"/><event id="w" on="turn" if="has(idol)" ending="win"/>"#;
    let mut files = maze(idol);
    assert_eq!(report(&files)["verdict"], "dead-end", "it can be left behind");
    edit(&mut files, r#"<scene id="b"/>"#, r#"<scene id="b"><exit to="z"/></scene>"#);
    edit(&mut files, "<doomed if='at(z) and not winnable()'/>", "");
    let found = report(&files);
    assert!(found["verdict"] == "proved" && found["walkthrough"].to_string().ends_with(r#"pick idol"]"#), "{found}");
}

#[test]
fn wasting_every_shot_before_a_second_maze_is_a_dead_end() {
    let mut files = maze(r#"<maze id="y" rows="5" columns="5" monsters="1" ammunition="shot"/>"#);
    edit(&mut files, r#"to="b""#, r#"to="y""#);
    edit(&mut files, "<doomed if='at(z) and not winnable()'/>", "");
    assert_eq!(report(&files)["verdict"], "dead-end");
}

#[test]
fn a_zones_own_variable_hinders_a_proof_only_if_the_goal_depends_on_it() {
    let verdict = |goal: &str| {
        let tide = r#"<var id="tide" start="false" scope="zone"/><action id="x"/>
<event id="e" kind="repeat" action="x"><set var="tide" to="not $tide"/></event>"#;
        let files = live("2 1\n\n..", &format!("{tide}<goal id='g' if='{goal}'/>"));
        checked(folder(&files).path(), "--budget 2").1["account"].to_string()
    };
    assert!(verdict("at(m)").contains("milestone"));
    assert!(!verdict("$tide").contains("milestone"));
}

#[test]
fn a_fight_that_no_party_wins_is_a_warning() {
    let mut files = crate::support::template("rpg");
    let says = |files: &Files| report(files)["diagnostics"].to_string().contains("no trial of `bats` was won");
    assert!(!says(&files));
    edit(&mut files, r#"enemies="bat bat""#, r#"enemies="ogre""#);
    files.insert("ogre.xml", &br#"<game><enemy id="ogre" hp="90000" attack="5000"/></game>"#[..]);
    assert!(says(&files));
}

#[test]
fn a_win_can_depend_on_a_mazes_treasure() {
    let stall = r#"<item id="lamp"/><shop id="s" currency="gem"><sells item="lamp" price="2"/></shop>
<action id="haggle" at="b"/><event id="e" kind="repeat" action="haggle"><shop id="s"/></event>
<event id="w" item="lamp" at="b" ending="win"/>"#;
    let mut files = maze(stall);
    edit(&mut files, r#"percent="0""#, r#"percent="100""#);
    edit(&mut files, "maze scenes", "maze scenes trade");
    let found = report(&files);
    assert!(found["verdict"] == "dead-end" && found["walkthrough"].to_string().contains("pick treasure"), "{found}");
    edit(&mut files, r#"<scene id="b"/>"#, r#"<scene id="b"><exit to="z"/></scene>"#);
    assert_eq!(report(&files)["verdict"], "proved");
    edit(&mut files, r#"price="2""#, r#"price="900""#);
    assert_eq!(report(&files)["verdict"], "unknown", "it may be that no haul is enough");
}
