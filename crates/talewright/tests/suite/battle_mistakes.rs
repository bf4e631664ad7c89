//! Rules that cannot work are reported, at load if they can be and otherwise in play, and nothing hangs.

use talewright::{Files, Reply, Seeded};

use crate::{
    dojo::{self, IDLE, wounds},
    support::{compile, edit, errors, folder, play, render, run},
};

#[track_caller]
fn is_refused(files: &Files, clues: &[&str]) {
    let text = render(&errors(files));
    assert!(clues.iter().all(|clue| text.contains(clue)), "{clues:?} in {text}");
}

/// What `sim` says of it.
#[track_caller]
fn simulated(files: &Files) -> String {
    let ran = run(folder(files).path(), "sim . --foe test --runs 20", "");
    assert_eq!(ran.code, 1, "{}{}", ran.out, ran.err);
    ran.err
}

#[test]
fn a_formula_that_divides_by_zero_or_is_no_number_is_refused() {
    for (before, after, clue) in [
        ("(100 * ($A + $D))", "($A - $D)", "zero"),
        ("15 + 5 * $level", "15 / $level", "`$level` is 0"),
        ("15 + 5 * $level", "pow(-1, 0.5 + $level)", "number"),
        ("15 + 5 * $level", "'plenty'", "number"),
        ("0.6 + 0.2 * $tries", "1 / $tries", "`$tries` is 0"),
        ("$cost * pow(3, $enchantments)", "$cost / $enchantments", "`$enchantments` is 0"),
    ] {
        let mut files = dojo::duel("", IDLE, "");
        edit(&mut files, before, after);
        is_refused(&files, &["battle/rules.xml:", clue]);
    }
}

#[test]
fn a_division_by_zero_in_play_undoes_the_turn_and_names_its_place() {
    let files = dojo::duel(r#"<skill id="one" tp="5"><hit/><harm hp="10 / ($round - 2)"/></skill>"#, IDLE, "");
    let mut session = play(&compile(&files), "do fight;fight");
    let before = session.save();
    let Reply::Refused(reason) = session.command("skill one", &mut Seeded) else { panic!("it was played") };
    assert!(reason.contains("world.xml:2") && reason.contains("zero") && session.save() == before, "{reason}");
    assert!(simulated(&files).contains("zero"));
}

#[test]
fn a_mistake_in_an_enemys_move_costs_it_that_move_and_check_finds_it() {
    let files = dojo::duel("", r#"<rule use="basic" if="1 / ($round - 1) > 0"/>"#, "");
    let session = play(&compile(&files), "do fight;fight;fight");
    assert_eq!(wounds(&session), [150, 300]);
    assert!(
        run(folder(&files).path(), "play . --json", "do fight\nfight\n").json_lines()[2]["warnings"][0]
            .to_string()
            .contains("zero")
    );
    assert!(run(folder(&files).path(), "check .", "").out.contains("zero"));
}

#[test]
fn the_proof_spends_no_item_that_could_not_be_used() {
    let things = r#"<item id="bomb" held="true"/><item id="match"/><skill id="light" item="bomb" if="has(match)"><hit/></skill>
        <event id="rid" on="turn" if="not has(bomb)" ending="win"/>"#;
    let mut files = dojo::duel("", IDLE, things);
    assert!(run(folder(&files).path(), "check .", "").out.contains("unwinnable:"));
    edit(&mut files, r#"id="match""#, r#"id="match" held="true""#);
    assert!(run(folder(&files).path(), "check .", "").out.contains("proved:"));
}

#[test]
fn a_status_that_triggers_itself_is_reported() {
    let ring = |guard: &str| {
        let statuses = format!(
            r#"<status id="ping"><on_start><inflict status="pong" {guard}/></on_start></status>
            <status id="pong"><on_start><inflict status="ping"/></on_start></status>"#
        );
        dojo::duel(r#"<skill id="one"><inflict status="ping"/></skill>"#, IDLE, &statuses)
    };
    is_refused(&ring(""), &["world.xml:", "`ping` triggers itself"]);
    let files = ring(r#"if="$round > 0""#);
    play(&compile(&files), "do fight;@refused;skill one;@says triggers itself, past the limit;fight");
    assert!(simulated(&files).contains("triggers itself"));
}

#[test]
fn two_who_answer_every_hit_do_not_go_on_for_ever() {
    let skills = r#"<skill id="one" target="enemy"><inflict status="thorns"/><inflict status="thorns" on="self"/><hit/></skill>"#;
    let game = dojo::game(skills, IDLE, r#"<status id="thorns"><on_hit><hit on="target"/></on_hit></status>"#);
    assert_eq!(wounds(&play(&game, "do fight;skill one")), [150, 150]);
}

#[test]
fn tactics_with_no_legal_move_lose_a_turn_and_are_reported() {
    let mut files = dojo::duel(
        r#"<skill id="dear" tp="999"><hit/></skill><tactics id="fussy"><rule use="dear"/></tactics>"#,
        "",
        "",
    );
    edit(&mut files, r#"<enemy id="dummy""#, r#"<enemy id="dummy" tactics="fussy""#);
    assert!(render(&talewright::load(&files).unwrap().warnings).contains("no legal move"));
    let mut session = play(&compile(&files), "do fight");
    session.command("fight", &mut Seeded);
    assert!(session.telling().faults[0].contains("no legal move") && wounds(&session) == [0, 150]);
    assert!(simulated(&files).contains("lost its turn"));
}

#[test]
fn a_fight_that_neither_side_can_end_is_called_off_and_reported() {
    let files =
        dojo::duel(r#"<skill id="mend" target="self"><restore hp="9999"/></skill>"#, r#"<rule use="mend"/>"#, "");
    let mut session = play(&compile(&files), &format!("do fight;{}", "fight;".repeat(99)));
    session.command("fight", &mut Seeded);
    assert!(session.view().arena().is_none() && session.telling().faults[0].contains("after 100 rounds"));
    assert!(simulated(&files).contains("neither side"));

    // With everyone asleep for good, no command comes between the rounds.
    let skills = r#"<skill id="one"><inflict status="coma"/><inflict status="coma" on="self"/></skill><status id="coma" skips="true"/>"#;
    let mut session = play(&dojo::game(skills, IDLE, ""), "do fight");
    session.command("skill one", &mut Seeded);
    assert!(session.view().arena().is_none() && session.telling().faults[0].contains("neither side"));
}

#[test]
fn rings_and_crowds_are_refused() {
    is_refused(&dojo::duel("", r#"<phase becomes="dummy"/>"#, ""), &["could never fall"]);
    is_refused(&dojo::duel("", "", r#"<enemy id="a" extends="b"/><enemy id="b" extends="a"/>"#), &["extends itself"]);
    let horde = format!(r#"<encounter id="horde" enemies="{}"/>"#, "dummy ".repeat(9));
    is_refused(&dojo::duel("", "", &horde), &["limit of 8 enemies"]);
}
