//! The author's console, and `play --from`.

use std::fs;

use serde_json::Value;
use talewright::{Seeded, Session, Setup};
use talewright_host::Author;

use crate::support::{ROOMS, compile, files, folder, run};

const RULES: &str = r#"
<item id="key" found="b"/><item id="coin" unique="false"/><var id="tries" start="1"/><var id="mood" start="calm"/>
<event id="bell" at="b"><text>A bell.</text></event>
<event id="owl" at="b"><text>An owl.</text></event>
<event id="gate" item="key" at="b" requires="owl" needs="coin" if="$tries gt 2 and $mood == 'calm' and not has(key)" chance="50%"/>"#;

/// What each command said, or why it was refused.
fn said(flags: &str, commands: &str) -> Vec<String> {
    let game = folder(&files("", &format!("{ROOMS}{RULES}")));
    let lines = run(game.path(), &format!("play . --json {flags}"), commands.replace(';', "\n")).json_lines();
    let words = |line: &Value| {
        Vec::from_iter(
            line["text"].as_array().unwrap().iter().chain(line.get("error")).map(|text| text.as_str().unwrap()),
        )
        .join("|")
    };
    lines[1..].iter().map(words).collect()
}

#[test]
fn why_names_each_clause_that_is_false() {
    assert_eq!(
        said("--seed 1", "why gate")[0],
        "`gate` (world.xml:5) is tried on `use key`. It then has a chance of 50%.\
         |It needs the player at `b`, and they are at `a`.|It requires `owl`, which has not fired.\
         |It needs `coin`, which is not held.|`key` is not held.|`$tries gt 2` is false (world.xml:5): `$tries` is 1."
    );
    let later = said("--seed 1", "give key; set $tries = 3; why gate; why gaet");
    assert!(later[2].ends_with("`not has(key)` is false (world.xml:5): `has(key)` is true."), "{}", later[2]);
    assert_eq!(later[3], "There is no event `gaet`. Did you mean `gate`?");
}

#[test]
fn why_names_the_event_that_shadows_before_and_after() {
    let said = said("--seed 1", "why owl; go b; why owl; why bell; wait; why owl");
    assert!(said[0].contains("It is shadowed by `bell` (world.xml:3)"), "{}", said[0]);
    assert!(said[2].contains("On the last turn it was shadowed by `bell`"), "{}", said[2]);
    assert!(said[3].ends_with("It has fired already, and fires only once."), "{}", said[3]);
    assert!(said[5].ends_with("Nothing else keeps it from firing."), "{}", said[5]);
}

#[test]
fn eval_set_and_undo_agree() {
    let said = said(
        "--seed 1",
        "give coin 7; set mood to 'cross'; eval count(coin) * 2; eval $mood; undo; eval $mood; undo; eval has(coin); undo; eval $moood; set tries = true; eval dice(6); give key 2; goto c",
    );
    assert_eq!(
        [&said[2], &said[3], &said[5], &said[7], &said[8]],
        ["14", "\"cross\"", "\"calm\"", "false", "There is nothing to undo."]
    );
    for (said, wanted) in
        said[9..].iter().zip(["did you mean `mood`", "holds a number", "cannot roll dice", "only one", "no place `c`"])
    {
        assert!(said.contains(wanted), "{said}");
    }
}

#[test]
fn what_the_console_did_is_recorded_and_can_be_started_from() {
    let game = folder(&files("", &format!("{ROOMS}{RULES}")));
    let recorded = run(
        game.path(),
        "play . --json --seed 4 --record tests/t.play",
        "give coin 2\ngo b\nundo\ngoto b\nset tries = 2\n",
    );
    assert_eq!(recorded.json_lines()[5]["ok"], false);
    assert_eq!(fs::read_to_string(game.path().join("tests/t.play")).unwrap(), "@seed 4\n@give coin 2\n@goto b\n");
    let first = run(game.path(), "play . --json --from t", "").json_lines().remove(0);
    assert_eq!((&first["place"], &first["inventory"]["coin"]), (&"b".into(), &2.into()));
    fs::write(game.path().join("bad.play"), "go b\ngo nowhere\n").unwrap();
    let refused = run(game.path(), "play . --cli --from bad.play", "");
    assert!(refused.code == 2 && refused.err.contains("bad.play:2"), "{}", refused.err);
    let refused = run(game.path(), "play . --cli --record world.xml", "");
    assert!(refused.code == 2 && refused.err.contains("is not a playthrough"), "{}", refused.err);
}

#[test]
fn in_every_game_the_console_goes_anywhere_gives_anything_and_explains_any_event() {
    for name in talewright::bundled_names() {
        let game = compile(&talewright::bundled(&name).unwrap());
        let ids = |wanted: &str| {
            Vec::from_iter(game.names().filter(|(kind, _)| *kind == wanted).flat_map(|(_, names)| names.ids()))
        };
        let mut session = Session::start(game.clone(), &Setup::default(), &mut Seeded).unwrap();
        let obey = |session: &Session, typed: String| {
            Author::default().obey(session, &typed).unwrap_or_else(|error| panic!("{name}: {typed}: {error}"))
        };
        for item in
            ids("item").into_iter().filter(|item| session.now().inspect(&format!("has({item})")).unwrap() == "false")
        {
            let given = obey(&session, format!("give {item}")).changed.unwrap().0;
            assert_eq!(given.now().inspect(&format!("count({item})")).unwrap(), "1", "{name}: {item}");
        }
        for place in ids("place").repeat(2) {
            session = obey(&session, format!("goto {place}")).changed.unwrap().0;
            assert_eq!(session.now().place(), place, "{name}");
            assert_eq!(session.carried_over(game.clone()).unwrap().0.hash(), session.hash(), "{name}: {place}");
            // The next leap then starts from whatever this begins, such as a conversation or a fight.
            let mut next = session.clone();
            let offers = session.offers();
            let offer =
                offers.iter().find(|offer| offer.starts_with("fight") || offer.starts_with("talk")).or(offers.first());
            next.command(offer.unwrap(), &mut Seeded);
            session = if next.now().ending().is_none() { next } else { session };
        }
        ids("event").into_iter().for_each(|event| assert!(obey(&session, format!("why {event}")).text.len() > 1));
    }
}
