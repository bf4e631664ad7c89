//! `check` on games with maps, dialogue and shops.

use std::fs;

use serde_json::json;
use talewright_generate::Valley;

use crate::support::{checked, edit, folder, render, run, template, walked};

#[test]
fn the_template_is_proved_with_no_warning() {
    let (code, report) = checked(folder(&template("rpg")).path(), "");
    assert_eq!((code, &report["verdict"], &report["diagnostics"]), (0, &json!("proved"), &json!([])));
}

#[track_caller]
fn is_found(edits: &[(&str, &str)], clues: &[&str]) {
    let mut files = template("rpg");
    edits.iter().for_each(|(before, after)| edit(&mut files, before, after));
    let game = folder(&files);
    let ran = run(game.path(), "check . --record found", "");
    let text = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(ran.code == 1 && text.contains("dead-end: "), "{}{}", ran.out, ran.err);
    assert!(clues.iter().all(|clue| text.contains(clue)), "{clues:?} in {}", ran.out);

    fs::remove_dir_all(game.path().join("tests")).unwrap();
    fs::rename(game.path().join("found"), game.path().join("tests")).unwrap();
    assert_eq!(run(game.path(), "test .", "").code, 0, "both paths replay as playthroughs");
}

#[test]
fn a_key_item_that_can_be_sold_is_found() {
    let buys = r#"<buys item="pelt" price="4"/>"#;
    is_found(&[(buys, &format!(r#"{buys}<buys item="pass" price="1"/>"#))], &["after `sell pass`", "world.xml:"]);
}

#[test]
fn a_one_way_door_is_found() {
    let door = r#"<door id="front" to="home" x="5" y="5" if="has(ring)"/></game>"#;
    is_found(&[("6|6|home|5|5", "6 6 front"), ("</game>", door)], &["after `go village`", "home.map:"]);
}

#[test]
fn an_option_that_never_returns_is_found() {
    let halt = "Sergeant Plum: Nineteen years";
    let once = format!("-> Here it is.\n-> Catch!\n    <<take pass>>\n    <<stop>>\n{halt}");
    is_found(&[(halt, &once)], &["after `choose 2`", "village.yarn:"]);
}

#[test]
fn a_character_who_blocks_a_corridor_is_found() {
    let rests = "Sergeant Plum: So this is what it's like over here. Roomy.";
    is_found(&[(rests, &format!("{rests}\n<<move_npc guard 20 5>>"))], &["`guard` stands at `20 5`", "village.yarn:"]);
}

#[test]
fn money_that_runs_out_is_found() {
    is_found(&[(r#"stock="2""#, r#"stock="3""#)], &["after `buy bun`", "`coin`"]);
}

#[test]
fn a_row_of_towns_gets_the_verdict_that_it_was_built_to_have() {
    for (careless_shop, verdict) in [(None, "proved"), (Some(0), "dead-end")] {
        let valley = Valley { towns: 2, careless_shop, ..Valley::default() };
        assert_eq!(checked(folder(&valley.files()).path(), "").1["verdict"], verdict, "{valley:?}");
    }
}

#[test]
fn money_that_can_be_earned_without_end_is_summarised() {
    let report = |wage: &str| {
        let things = r#"<item id="coin" unique="false"/><item id="lamp"/><item id="bun" unique="false"/>
            <character id="boss" node="Boss"/><character id="mae" node="Mae"/><event id="lit" on="turn" if="has(lamp)" ending="win"/>
            <shop id="stall" currency="coin"><sells item="lamp" price="500"/><sells item="bun" price="25"/></shop>"#;
        let yarn = format!("title: Boss\n---\n{wage}\n===\ntitle: Mae\n---\n<<shop stall>>\n===");
        checked(folder(&walked("3 2\n...\n...\n2 0 boss\n0 1 mae", things, &yarn)).path(), "").1
    };
    let endless = report("<<give coin 50>>");
    assert_eq!(endless["verdict"], "proved");
    assert!(endless["assumptions"][0].as_str().unwrap().contains("`coin`"), "{endless}");
    // A fortune is no income: it can all go on buns.
    assert_eq!(report("<<once>>\n<<give coin 900>>\n<<endonce>>")["verdict"], "dead-end");
}

#[test]
fn a_money_loop_is_warned_of_across_shops_and_currencies() {
    let warnings = |price| {
        let shops = format!(
            r#"<item id="coin" unique="false"/><item id="gem" unique="false"/><item id="fish" unique="false"/>
            <shop id="quay" currency="coin"><sells item="fish" price="6"/><buys item="gem" price="{price}"/></shop>
            <shop id="inn" currency="gem"><buys item="fish" price="2"/></shop>"#
        );
        render(&talewright::load(&walked("1 1\n.", &shops, "")).ok().unwrap().warnings)
    };
    assert!(!warnings(3).contains("money"), "{}", warnings(3));
    assert!(["world.xml:", "money", "fish", "gem"].iter().all(|clue| warnings(4).contains(clue)), "{}", warnings(4));
}

#[test]
fn a_cutscene_walk_that_can_be_blocked_is_warned_of() {
    let warnings = |rows| {
        let people = r#"<character id="ann" node="Ann"/><character id="bob"/>"#;
        let files = walked(
            &format!("5 3\n.....\n{rows}\n1 0 ann\n3 0 bob"),
            people,
            "title: Ann\n---\n<<move_npc ann 4 0>>\n===",
        );
        checked(folder(&files).path(), "").1["diagnostics"].to_string()
    };
    assert_eq!(warnings(".....\n....."), "[]");
    let narrow = warnings("#####\n#####");
    assert!(["talk.yarn", "can be blocked", "never moves"].iter().all(|clue| narrow.contains(clue)), "{narrow}");
}

#[test]
fn a_key_item_that_a_battle_can_use_up_is_found() {
    let skill = r#"<skill id="throw" item="lamp"><hit/></skill><skill id="eat_bun""#;
    is_found(
        &[(r#"<skill id="eat_bun""#, skill), (r#"name="The bats' hoard""#, r#"if="has(lamp)""#)],
        &["`@spend lamp`"],
    );
}

#[test]
fn a_fight_that_can_be_fled_and_never_comes_again_is_found() {
    let ambush =
        r#"<event id="ambush" at="cave"><battle encounter="once"/></event><encounter id="once" enemies="bat"/></game>"#;
    let edits = [(r#"name="The bats' hoard""#, r#"if="won(once)""#), ("</game>", ambush)];
    is_found(&edits, &["`@outcome once escape`"]);
}
