//! Walking a map.

use talewright::{Files, Seeded};

use crate::support::{compile, edit, errors, play, render, walked};

const WOLF: &str = r#"<item id="pelt" unique="false"/><enemy id="wolf"/>
    <encounter id="pack" enemies="wolf"><victory><give item="pelt"/></victory></encounter>"#;

fn two_maps(placements: &str, definitions: &str) -> Files {
    let mut files = walked(&format!("4 2\n....\n.#..\n{placements}"), definitions, "");
    files.insert("maps/b.map", "2 1\n.#".as_bytes());
    files
}

#[test]
fn walls_people_and_barred_doors_stop_a_walk() {
    let things = r#"<item id="lamp"/><chest id="box"><give item="lamp"/></chest><sign id="post"><text>Halt.</text></sign>
        <door id="gate" to="b" x="0" y="0" if="has(lamp)"><barred>Too dark.</barred></door>"#;
    let game = compile(&two_maps("0 1 box\n2 0 gate\n3 1 post", things));
    play(&game, "@refused;walk 1 1;@refused;walk 3 0;@refused;walk 9 9;move east;@refused;move east;@expect at(a)");
    play(&game, "face south;talk;@expect has(lamp) and opened(box);move east;move east;@expect at(b)");
}

#[test]
fn the_first_entry_of_a_brain_that_holds_wins() {
    let ann = r#"<var id="n"/><character id="ann"><brain><when if="$n == 1" node="Two"/><when if="$n lt 2" node="One"/></brain></character>"#;
    let yarn = "title: One\n---\n<<set $n to 1>>\nFirst.\n===\ntitle: Two\n---\nSecond.\n===";
    play(&compile(&walked("2 1\n..\n1 0 ann", ann, yarn)), "talk ann;@says First.;next;talk ann;@says Second.");
}

#[test]
fn a_trigger_fires_once_or_on_each_entry() {
    let triggers = r#"<var id="n"/><var id="m"/><trigger id="once" once="true"><set var="n" to="$n + 1"/></trigger>
        <trigger id="each" width="2"><set var="m" to="$m + 1"/></trigger>"#;
    let game = compile(&walked("5 1\n.....\n1 0 once\n2 0 each", triggers, ""));
    play(
        &game,
        "move east;move east;move east;move east;@expect $n == 1 and $m == 1;move west;move west;move west;@expect $n == 1 and $m == 2",
    );
}

#[test]
fn a_follower_never_blocks_the_way_and_comes_through_doors() {
    let mut files = two_maps("1 0 pip\n3|0|b|0|0", r#"<character id="pip" node="Pip"/>"#);
    files.insert("talk.yarn", "title: Pip\n---\n<<join pip>>\n===".as_bytes());
    let session =
        play(&compile(&files), "@refused;walk 2 0;talk pip;walk 2 1;walk 0 1;go b;@expect at(b) and in_party(pip)");
    assert!(serde_json::to_string(&session.view()).unwrap().contains("pip"));
}

#[test]
fn an_enemy_chases_only_a_player_who_is_near() {
    let rows = [".".repeat(12).as_str(); 5].join("\n");
    let game = compile(&walked(&format!("12 5\n{rows}\n9 2 pack"), WOLF, ""));
    play(
        &game,
        "wait 300;@expect not won(pack);walk 6 2;wait 90;@expect won(pack) and count(pelt) == 1;wait 300;@expect count(pelt) == 1",
    );
}

#[test]
fn random_fights_start_only_in_their_area() {
    let area = format!(r#"{WOLF}<area id="grass" encounters="pack" chance="99%"/>"#);
    let game = compile(&walked("4 1\n....\n3 0 grass", &area, ""));
    play(&game, "@seed 1;move east;move east;@expect count(pelt) == 0;move east;@expect count(pelt) == 1");
}

#[test]
fn a_fight_starts_at_random_on_a_whole_map_or_from_a_script() {
    let wild = format!(r#"{WOLF}<map id="a" encounters="pack" chance="99%"/>"#);
    play(
        &compile(&walked("2 1\n..", &wild, "")),
        "@seed 1;@expect count(pelt) == 0;move east;@expect count(pelt) == 1",
    );
    let ann = format!(r#"{WOLF}<character id="ann" node="Ann"/>"#);
    let yarn = "title: Ann\n---\n<<battle pack>>\n<<if won(pack)>>\nWell fought.\n<<endif>>\n===";
    play(&compile(&walked("2 1\n..\n1 0 ann", &ann, yarn)), "talk ann;@says Well fought.;@expect count(pelt) == 1");
}

#[test]
fn a_scripted_walk_that_is_blocked_arrives_anyway() {
    let people = r#"<character id="ann" node="Ann"/><character id="bob"/>"#;
    let yarn = "title: Ann\n---\n\\MoveNPC ann 4 0 3\n===";
    let session = play(&compile(&walked("5 1\n.....\n1 0 ann\n3 0 bob", people, yarn)), "talk ann;walk 2 0");
    assert!(session.view().walk().unwrap().walkers.iter().any(|walker| walker.at == [4, 0]));
}

#[test]
fn each_placement_with_bars_does_what_it_names() {
    let things = r#"<item id="key" held="true"/><enemy id="blob"/><character id="bobby" node="Bobby"/>
        <trigger id="opening_scene" node="Opening" once="true"/>"#;
    let mut files = two_maps("0|1|Bobby|tile.svg\n1|0|Opening Scene\n3|1|Blob,Blob|tile.svg", things);
    let yarn = "title: Bobby\n---\n\\TakeItem key\n\\LoadMap b 0 0\n===\ntitle: Opening\n---\nCurtain up.\n===";
    files.insert("talk.yarn", yarn.as_bytes());
    let game = compile(&files);
    play(&game, "talk bobby;@expect at(b) and not has(key)");
    let mut session = play(&game, "@chance off;move east;@says Curtain up.;next");
    let fight = session.offers().into_iter().find(|offer| offer.starts_with("fight ")).unwrap();
    session.command(&fight, &mut Seeded);
    assert!(!session.offers().contains(&fight), "the beaten group is gone");
}

#[test]
fn a_wanderer_cannot_shut_the_player_in() {
    let game = compile(&walked(
        "7 3\n...####\n.......\n...####\n1 1 cat\n6 1 end",
        r#"<character id="cat" wander="4"/><var id="out" start="false"/>
        <trigger id="end"><set var="out" to="true"/></trigger>"#,
        "",
    ));
    for pause in 0..20 {
        play(&game, &format!("wait {};walk 6 1;@expect $out", 10 + 13 * pause));
    }
}

#[test]
fn a_bad_text_map_is_diagnosed_where_it_is() {
    for (before, after, place, clue) in [
        (".#..", ".#.", "a.map:3:", "4"),
        (".#..", ".#...", "a.map:3:", "4"),
        (".#..", ".?..", "a.map:3:2", "`?`"),
        ("b|0|0", "b|1|0", "a.map:4:", "wall"),
        ("b|0|0", "b|7|0", "a.map:4:", "off the map"),
        ("b|0|0", "bb|0|0", "a.map:4:", "`b`"),
        ("3|0|b|0|0", "3 0 nobody", "a.map:4:", "`nobody`"),
        ("3|0|", "8|0|", "a.map:4:", "off the map"),
        ("4 2\n", "99999 99999\n", "a.map:1:", "4,000,000"),
        ("True", "Maybe", "tiles.txt:3:", "True"),
    ] {
        let mut files = two_maps("3|0|b|0|0", "");
        edit(&mut files, before, after);
        let found = render(&errors(&files));
        assert!(found.contains(place) && found.contains(clue), "{after}: {found}");
    }
}
