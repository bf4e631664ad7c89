//! `sim`, and the balance targets that `test` holds a game to.

use serde_json::Value;
use talewright::{Files, Seeded};

use crate::{
    dojo::{self, IDLE},
    support::{compile, edit, folder, play, run, template},
};

fn simulated(files: &Files, flags: &str) -> Vec<Value> {
    let ran = run(folder(files).path(), &format!("sim . --json {flags}"), "");
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
    ran.json_lines()[0]["results"].as_array().unwrap().clone()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn it_finds_odds_that_are_known_exactly() {
    // Ann needs three blows, so she must live through two that each kill a quarter of the time: 0.75² = 0.5625.
    let mut files = dojo::duel(r#"<skill id="smite"><fall chance="25%"/></skill>"#, r#"<rule use="smite"/>"#, "");
    edit(&mut files, r#"hp="3000""#, r#"hp="450""#);
    let result = &simulated(&files, "--foe test --policy careless --no-timing --runs 40000")[0];
    let [low, high] = [0, 1].map(|end| number(&result["interval"][end]));
    assert!(low < 0.5625 && 0.5625 < high && (0.009..0.0105).contains(&(high - low)), "{result}");
    assert_eq!(number(&result["mean_rounds"]), 3.0);
}

#[test]
fn wounds_carry_over_between_fights_until_a_rest() {
    // Each fight takes eight rounds, in which Ann loses 7 × 150 of her 3,000 HP.
    let mut files = dojo::duel("", r#"<rule use="basic"/>"#, "");
    edit(&mut files, r#"hp="3000""#, r#"hp="1200""#);
    let after =
        |route: &str| simulated(&files, &format!("--foe {route} --policy careless --no-timing --runs 10")).remove(0);
    let two = after("test,test");
    assert_eq!([&two["win_rate"], &two["hp_spent"], &two["fights"][1]["hp"]].map(number), [1.0, 0.7, 1050.0]);
    assert_eq!(number(&after("test,test,test")["win_rate"]), 0.0);
    assert_eq!(number(&after("test,test,rest,test")["win_rate"]), 1.0);
}

#[test]
fn it_agrees_with_real_play() {
    let mut files = template("rpg");
    edit(&mut files, r#"hp="13" attack="6""#, r#"hp="19" attack="7""#);
    edit(
        &mut files,
        "<trigger id=\"opening\"",
        r#"<event id="ambush" at="home"><battle encounter="bats"/></event><trigger id="opening""#,
    );
    let game = compile(&files);
    let is_won = |seed: &u32| {
        let mut session = play(&game, &format!("@seed {seed};@start"));
        while let Some(typed) = session.advice() {
            session.command(&typed, &mut Seeded);
        }
        session.view().arena().is_none()
    };
    let played = (0..2_000).filter(is_won).count() as f64 / 2_000.0;
    let simulated = number(&simulated(&files, "--foe bats --policy careful --no-timing")[0]["win_rate"]);
    assert!((0.2..0.9).contains(&played) && (played - simulated).abs() < 0.04, "{played} and {simulated}");
}

#[test]
fn the_figures_depend_on_the_seed_and_not_on_the_threads() {
    let with = |flags: &str| simulated(&template("rpg"), &format!("--foe bat+bat+bat --runs 3000 {flags}"));
    assert_eq!(with("--threads 1"), with("--threads 5"));
    assert_ne!(with("--seed 1"), with("--seed 2"));
    let [careless, careful] = &with("--threads 2")[..] else { panic!("there are two policies") };
    assert!(number(&careless["win_rate"]) + 0.1 < number(&careful["win_rate"]));
}

#[test]
fn a_sweep_of_levels_is_charted() {
    let game = folder(&template("rpg"));
    let ran = run(
        game.path(),
        "sim . --foe bat+bat+bat+bat --level 1..6 --policy careful --runs 500 --chart out.svg --json",
        "",
    );
    let wins: Vec<f64> =
        ran.json_lines()[0]["results"].as_array().unwrap().iter().map(|one| number(&one["win_rate"])).collect();
    assert!(wins.len() == 6 && wins.is_sorted() && wins[0] < wins[5], "{wins:?}");
    let chart = std::fs::read(game.path().join("out.svg")).unwrap();
    assert!(talewright_content::Picture::read("out.svg", &chart.into()).is_ok());
}

#[test]
fn a_missed_target_fails_the_games_tests() {
    let mut files = template("rpg");
    assert!(run(folder(&files).path(), "test .", "").out.contains("ok      balance bats_are_fair"));
    edit(&mut files, r#"rounds="2..5""#, r#"rounds="..2""#);
    let ran = run(folder(&files).path(), "test .", "");
    assert!(ran.code == 1 && ran.out.contains("FAILED  balance bats_are_fair"), "{}", ran.out);
    assert!(ran.err.contains("battle.xml:") && ran.err.contains("outside `..2`"), "{}", ran.err);
}

#[test]
fn the_bundled_games_meet_their_targets() {
    for name in ["after-the-bell", "crossroads"] {
        let ran = run(&std::env::temp_dir(), &format!("test {name}"), "");
        assert!(ran.code == 0 && ran.out.contains("ok      balance"), "{}{}", ran.out, ran.err);
    }
}

#[test]
fn a_wrong_flag_is_told_how_to_be_right() {
    let game = folder(&dojo::duel("", IDLE, ""));
    for (flags, clue) in [
        ("--foe dumy", "dummy"),
        ("--party histry", "history"),
        ("--level 99", "0 to 20"),
        ("--gear rular", "ruler"),
        ("--party ann,ann,ann,ann", "at most 3"),
        ("--gear ruler,recorder", "no `weapon` slot left for `recorder`"),
        ("--runs 0", "--runs"),
        ("--chart out.png", "out.svg"),
    ] {
        let ran = run(game.path(), &format!("sim . {flags}"), "");
        assert!(ran.code == 2 && ran.err.contains(clue), "{flags}: {}", ran.err);
    }
}
