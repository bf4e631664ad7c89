use talewright::{Save, SaveError, Session};

use crate::support::{ROOMS, compile, game, play, root};

const BEFORE: &str = r#"<var id="score"/><var id="gone"/><scene id="a"><exit to="b"/></scene><scene id="b"><exit to="a"/></scene>
    <item id="key" found="a"/><item id="cup" found="a"/><item id="coin" unique="false" found="b" count="3"/><item id="hat" found="a"/>
    <event id="met" at="b"><set var="score" to="4"/><set var="gone" to="1"/></event>"#;

fn mid_game() -> Save {
    Save::from_json(play(&game("", BEFORE), "take key;take cup;go b;take coin").save().to_json().as_bytes()).unwrap()
}

#[track_caller]
fn holds(session: &Session, condition: &str) {
    let mut diagnostics = talewright_content::Diagnostics::default();
    let condition =
        session.game().condition(&talewright_content::Field::new(condition, Default::default()), &mut diagnostics);
    assert!(diagnostics.errors() == 0 && session.now().holds(&condition), "{:?}", session.save());
}

#[test]
fn a_save_survives_things_added_reordered_removed_and_renamed() {
    let after = r#"<event id="new"/><event id="greeted" was="met" at="hall"/><item id="lamp" found="hall"/><item id="hat" found="attic"/>
        <item id="penny" was="coin" unique="false" found="hall" count="3"/><item id="iron_key" was="key" found="a"/>
        <scene id="attic"/><scene id="hall" was="b"><exit to="a"/></scene><scene id="a"/><var id="extra" start="7"/><var id="points" was="score"/>"#;
    let (session, notes) = Session::resume(game("", after), &mid_game()).unwrap();
    holds(&session, "at(hall) and has(iron_key) and count(penny) == 3 and not lies(penny, hall) and done(greeted)");
    holds(&session, "$points == 4 and $extra == 7 and lies(lamp, hall) and lies(hat, attic) and not done(new)");
    assert_eq!(notes.len(), 2, "{notes:?}");
    assert!(notes.concat().contains("`gone`") && notes.concat().contains("`cup`"));
}

#[test]
fn a_player_in_a_removed_scene_returns_to_the_start() {
    let (session, notes) = Session::resume(game("", r#"<scene id="a"/><item id="key"/>"#), &mid_game()).unwrap();
    holds(&session, "at(a) and has(key)");
    assert!(notes.concat().contains("scene `b`"));
}

#[test]
fn migrations_run_once_and_in_order() {
    let migrations = r#"<migrate from="2"><set var="score" to="$score * 10"/></migrate><migrate from="1"><set var="score" to="$score + 1"/></migrate>"#;
    let newer = game("version = 3", &format!("{BEFORE}{migrations}"));
    let (session, _) = Session::resume(newer.clone(), &mid_game()).unwrap();
    holds(&Session::resume(newer, &session.save()).unwrap().0, "$score == 50");
    let older = Session::resume(game("", BEFORE), &session.save());
    assert_eq!(older.err(), Some(SaveError::NewerVersion { found: 3, current: 1 }));
}

#[test]
fn a_save_that_is_not_this_games_says_why() {
    let json = mid_game().to_json();
    let open =
        |json: &str| Save::from_json(json.as_bytes()).and_then(|save| Session::resume(game("", ROOMS), &save)).err();
    assert!(matches!(open(&json[..json.len() / 2]), Some(SaveError::Damaged(_))));
    assert!(matches!(open(&json.replace("\"test\"", "\"other\"")), Some(SaveError::OtherGame { .. })));
    assert_eq!(open(&json.replace("\"format\": 1", "\"format\": 99")), Some(SaveError::NewerFormat(99)));
}

#[test]
fn the_frozen_save_of_format_1_opens_whole() {
    let save =
        Save::from_json(&std::fs::read(root().join("crates/talewright/tests/frozen/format-1.save")).unwrap()).unwrap();
    let (session, notes) = Session::resume(compile(&talewright::bundled("odd-jobs").unwrap()), &save).unwrap();
    assert_eq!(notes, [""; 0]);
    holds(
        &session,
        "playing(hand) and at(orchard) and charges(oilcan) == 1 and count(apple) == 1 and $waltz and done(signed_in)",
    );
}

#[test]
fn what_was_held_from_the_start_stays_held() {
    let save = play(&game("", &format!("{ROOMS}<item id='k' held='true'/>")), "wait").save();
    holds(&Session::resume(game("", &format!("{ROOMS}<item id='k' found='b'/>")), &save).unwrap().0, "has(k)");
}
