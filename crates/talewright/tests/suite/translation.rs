//! Translations: `strings`, `play --lang`, what `check` says of them, and whether anything escapes them.

use std::{collections::BTreeSet, fs, path::Path, sync::Arc};

use serde_json::Value;
use talewright::{Files, Game, Reply, Seeded, Session, Setup};
use talewright_content::{Diagnostics, Sources, Template, po_lines, read_po};
use talewright_core::Stream;
use talewright_engine::Engine;
use talewright_host::Playthrough;

use crate::support::{ROOMS, checked, files, folder, render, run, walked};

fn read(folder: &Path) -> String {
    fs::read_to_string(folder.join("lang/de.po")).unwrap()
}

fn translate(folder: &Path, pairs: &[(&str, &str)]) {
    let fill = |text: String, (from, to): &(&str, &str)| {
        let empty = format!("msgid \"{from}\"\nmsgstr \"\"");
        assert!(text.contains(&empty), "{from}");
        text.replace(&empty, &format!("msgid \"{from}\"\nmsgstr \"{to}\""))
    };
    fs::write(folder.join("lang/de.po"), pairs.iter().fold(read(folder), fill)).unwrap();
}

const RULES: &str = r#"<item id="key" name="Brass key" found="a"/><var id="n" start="2"/><var id="mood" start="calm"/>
<event id="e" at="b"><text>{$n} doors, and you are {$mood}.</text></event>
<event id="w" item="key" at="b" ending="win"><text>The old lock gives way at last.</text></event>"#;

fn started() -> tempfile::TempDir {
    let game = folder(&files("", &format!("{ROOMS}{RULES}")));
    assert_eq!(run(game.path(), "strings . --lang de", "").code, 0);
    let pairs = [
        ("Brass key", "Messingschlüssel"),
        ("{$n} doors, and you are {$mood}.", "Du bist {$mood}, vor {$n} Türen."),
        ("calm", "ruhig"),
        ("The old lock gives way at last.", "Das alte Schloss gibt nach."),
        ("Taken: {1}.", "{1} genommen."),
        ("You cannot go that way.", "Da geht es nicht weiter."),
        ("There is no command `{1}`. Try `help`.", "`{1}` ist kein Befehl."),
    ];
    translate(game.path(), &pairs);
    game
}

#[test]
fn the_games_words_and_the_engines_are_translated_and_a_save_works_in_both() {
    let game = started();
    let lines = run(game.path(), "play . --json --lang DE --save s", "take key\ngo up\nxyzzy\ngo b\n").json_lines();
    assert_eq!(lines[1]["text"][0], "Messingschlüssel genommen.");
    assert_eq!([&lines[2]["error"], &lines[3]["error"]], ["Da geht es nicht weiter.", "`xyzzy` ist kein Befehl."]);
    assert_eq!(lines[4]["text"][0], "Du bist ruhig, vor 2 Türen.");
    let lines = run(game.path(), "play . --json --save s", "use key\n").json_lines();
    assert_eq!((&lines[1]["text"][0], lines[0].get("warnings")), (&"The old lock gives way at last.".into(), None));
    let refused = run(game.path(), "play . --cli --lang fr", "");
    assert!(refused.code == 2 && refused.err.contains("it has de, en"), "{}", refused.err);
}

#[test]
fn yarn_is_translated_with_its_speakers_options_and_markup() {
    let yarn = "title: Bob\n---\nBob: I have [b]{1 + 1}[/b] hats.\n-> Give me one\n    Bob: No.\n===\n";
    let game = folder(&walked("2 1\n\n..\n\n1|0|Bob|maps/tile.svg\n", "", yarn));
    run(game.path(), "strings . --lang de", "");
    translate(
        game.path(),
        &[("Bob: I have [b]{1 + 1}[/b] hats.", "Bob: [b]{1 + 1}[/b] Hüte habe ich."), ("Give me one", "Gib mir einen")],
    );
    let line = run(game.path(), "play . --json --lang de", "talk bob\n").json_lines().remove(1);
    assert_eq!([&line["text"][0], &line["options"][0]["text"]], ["Bob: 2 Hüte habe ich.", "Gib mir einen"]);
    translate(game.path(), &[("Bob: No.", "Bob: Nein.[/i]")]);
    assert!(checked(game.path(), "").1["diagnostics"].to_string().contains("`[/i]` closes nothing"));
}

#[test]
fn an_update_keeps_what_is_translated_and_marks_what_changed() {
    let game = started();
    let own = read(game.path())
        .replace("msgid \"Brass key\"", "# Not gold.\nmsgid \"\"\n\"Brass \"\n\"key\"")
        .replace('\n', "\r\n");
    fs::write(game.path().join("lang/de.po"), &own).unwrap();
    run(game.path(), "strings . --lang de", "");
    assert_eq!(read(game.path()), own);

    let edited = RULES.replace("at last", "in the end").replace(", and you are {$mood}.", " lead on.")
        + "\n<action id='x' label='Wholly new.'/>";
    fs::write(game.path().join("world.xml"), format!("<game>{ROOMS}{edited}</game>")).unwrap();
    let said = run(game.path(), "strings . --lang de", "").out;
    assert!(said.contains("4 translated, 2 changed"), "{said}");
    let text = read(game.path());
    assert!(!text.replace("\r\n", "").contains('\n'));
    for wanted in [
        "# Not gold.\nmsgid \"\"\n\"Brass \"\n\"key\"\nmsgstr \"Messingschlüssel\"",
        "#, fuzzy\n#| msgid \"The old lock gives way at last.\"\nmsgid \"The old lock gives way in the end.\"\nmsgstr \"Das alte Schloss gibt nach.\"",
        "msgid \"Wholly new.\"\nmsgstr \"\"",
        "#~ msgid \"calm\"\n#~ msgstr \"ruhig\"",
    ] {
        assert!(text.replace('\r', "").contains(wanted), "{wanted}");
    }
    let lines = run(game.path(), "play . --json --lang de", "take key\ngo b\nuse key\n").json_lines();
    assert_eq!(lines[3]["text"][0], "The old lock gives way in the end.");
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_names() {
    let game = folder(&files("", &format!("{ROOMS}{RULES}")));
    let header = "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=KOI8-R\\n\"\n\n";
    fs::create_dir(game.path().join("lang")).unwrap();
    let entry = b"msgid \"Brass key\"\nmsgstr \"\xeb\xcc\xc0\xde\"\n";
    fs::write(game.path().join("lang/de.po"), [header.as_bytes(), entry].concat()).unwrap();
    for _ in ["as written", "as updated"] {
        assert!(run(game.path(), "play . --json --lang de", "take key\n").out.contains("Ключ"));
        run(game.path(), "strings . --lang de", "");
        assert!(read(game.path()).contains("charset=UTF-8"));
    }
}

#[test]
fn check_reports_what_is_missing_and_each_mistake() {
    let game = started();
    let (good, (code, report)) = (read(game.path()), checked(game.path(), ""));
    assert!(
        code == 0 && report["diagnostics"].to_string().contains("lang/de.po has no translation of `Test`"),
        "{report}"
    );
    for (before, after, wanted) in [
        ("vor {$n}", "vor {$m}", "`{$m}` is not in the original"),
        ("vor {$n}", "vor", "`{$n}` is missing"),
        ("vor {$n}", "vor {$n", "has no partner"),
        ("\"ruhig\"", "\"ruhig", "never closed"),
        ("\"ruhig\"", "\"ru\"hig\"", "ends the text too early"),
        ("msgstr \"ruhig\"", "msgstr[0] \"ruhig\"", "no use for"),
        ("msgstr \"ruhig\"", "mgsstr \"ruhig\"", "cannot start a line"),
        ("msgstr \"ruhig\"", "msgstr \"a\\qb\"", "no escape"),
    ] {
        fs::write(game.path().join("lang/de.po"), good.replace(before, after)).unwrap();
        let (line, (code, report)) = (
            good[..good.find(before).unwrap()].lines().count() + usize::from(before.starts_with('m')),
            checked(game.path(), ""),
        );
        let found = &report["diagnostics"][0];
        assert!(
            code == 1 && report["verdict"] == "proved" && found["message"].as_str().unwrap().contains(wanted),
            "{report}"
        );
        assert_eq!((&found["file"], &found["line"]), (&"lang/de.po".into(), &line.into()), "{wanted}");
        assert_eq!(
            [run(game.path(), "play . --cli --lang de", "").code, run(game.path(), "play . --cli", "").code],
            [2, 0]
        );
    }
    let broken = read(game.path());
    assert!(run(game.path(), "strings . --lang de", "").code == 2 && read(game.path()) == broken);
    assert_eq!(run(game.path(), "strings . --lang ../x", "").code, 2);
}

/// Swaps each Latin letter for a circled one, but for what is in markup or in backticks.
fn circled(original: &str) -> String {
    let (mut template, mut closing) = (Template::read(original).unwrap(), None);
    for words in &mut template.words {
        let swap = |letter: char| {
            closing = if closing.is_some() {
                closing.filter(|&end| end != letter)
            } else {
                "]`".chars().find(|end| *end as u32 == letter as u32 + 2 * u32::from(*end == ']'))
            };
            char::from_u32(0x24d0 + (letter as u32 | 32) - 97 * u32::from(letter.is_ascii_alphabetic()))
                .filter(|_| letter.is_ascii_alphabetic() && closing.is_none())
                .unwrap_or(letter)
        };
        *words = words.chars().map(swap).collect();
    }
    template.to_string()
}

fn in_circles(files: &Files) -> Arc<Game> {
    let (copy, mut sources, mut files) = (folder(files), Sources::default(), files.clone());
    assert_eq!(run(copy.path(), "strings . --lang xx", "").code, 0);
    let file = sources.add("xx.po", &fs::read_to_string(copy.path().join("lang/xx.po")).unwrap());
    let entries =
        read_po(&sources, file, &mut Diagnostics::default()).into_iter().filter(|entry| !entry.id.text.is_empty());
    let lines = entries
        .flat_map(|entry| [po_lines("msgid", &entry.id.text), po_lines("msgstr", &circled(&entry.id.text))].concat());
    files.insert("lang/xx.po", Vec::from_iter(lines).join("\n").into_bytes());
    Engine::default().load_editions(&files).unwrap_or_else(|errors| panic!("{}", render(&errors))).game.into()
}

/// Each text of a view that a face shows, and that still has a Latin word in it.
fn escapees(value: &Value, is_shown: bool, found: &mut BTreeSet<String>) {
    const SHOWN: [&str; 16] = [
        "label",
        "title",
        "note",
        "description",
        "barred",
        "paragraphs",
        "line",
        "text",
        "name",
        "question",
        "unit",
        "value",
        "class",
        "about",
        "answer",
        "asked",
    ];
    match value {
        Value::String(text) if is_shown => {
            let prose: String = text.split('`').step_by(2).collect();
            found.extend(
                prose.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic)).then(|| text.clone()),
            );
        }
        Value::Array(all) => all.iter().for_each(|one| escapees(one, is_shown, found)),
        Value::Object(all) => all.iter().for_each(|(key, one)| escapees(one, SHOWN.contains(&&**key), found)),
        _ => {}
    }
}

#[test]
fn no_text_of_any_bundled_game_escapes_translation_and_no_language_changes_play() {
    let mut escaped = Vec::new();
    for name in talewright::bundled_names() {
        let files = talewright::bundled(&name).unwrap();
        let (game, mut found, mut dice) = (in_circles(&files), BTreeSet::new(), Stream::new(1, &name));
        let mut starts = vec![Session::start(game.clone(), &Setup::default(), &mut Seeded).unwrap()];
        for (path, bytes) in files.with_extension("play").take(3) {
            let playthrough = Playthrough::read(&game, path, bytes).unwrap();
            starts.extend([5, 15, 30, 60, 100].map(|turns| playthrough.run_for(&game, turns).unwrap().session));
        }
        for mut own in starts {
            let (mut other, notes) = own.carried_over(game.edition("xx").clone()).unwrap();
            assert_eq!(notes, [""; 0], "{name}");
            // A society's people and towns have proper names, and its diary keeps the words that it was written in.
            let is_generated = |session: &Session| session.view().walk().is_some_and(|walk| walk.generated.is_some());
            for _ in 0..25 {
                let offers = own.offers();
                let Some(offer) =
                    offers.get(dice.below(offers.len().max(1) as u32) as usize).filter(|_| !is_generated(&own))
                else {
                    break;
                };
                assert!(matches!(
                    [&mut own, &mut other].map(|one| one.command(offer, &mut Seeded)),
                    [Reply::Played(_), Reply::Played(_)]
                ));
                if !is_generated(&own) && !own.world().is_generated() {
                    assert_eq!(own.offers(), other.offers(), "{name}");
                }
                let refusal = if let Reply::Refused(reason) = other.clone().command(offers.last().unwrap(), &mut Seeded)
                {
                    reason
                } else {
                    String::new()
                };
                let seen =
                    serde_json::json!({"view": other.view(), "text": other.telling().paragraphs, "note": refusal});
                escapees(if is_generated(&own) { &Value::Null } else { &seen }, false, &mut found);
            }
        }
        // Commands stay in English, and a save holds a hero's name and a society's diary as they were written.
        found.retain(|text| !text.starts_with(&circled("First:")) && !text.contains("Ada") && !text.contains("Maud"));
        escaped.extend(found.into_iter().map(|text| format!("{name}: {text}")));
    }
    assert!(escaped.is_empty(), "{}", escaped.join("\n"));
}

#[test]
fn a_society_is_the_same_in_any_language() {
    let game = in_circles(&talewright::bundled("provinces").unwrap());
    let mut session = Session::start(game.clone(), &Setup::default(), &mut Seeded).unwrap();
    for turn in 0..120 {
        let command = session
            .view()
            .hint()
            .and_then(|(_, commands)| commands.first().cloned())
            .unwrap_or_else(|| session.offers().remove(0));
        assert!(matches!(session.command(&command, &mut Seeded), Reply::Played(_)), "{command}");
        let notes;
        (session, notes) = session.carried_over(game.edition(["xx", ""][turn / 10 % 2]).clone()).unwrap();
        assert_eq!(notes, [""; 0]);
    }
    let hint = session.carried_over(game.edition("xx").clone()).unwrap().0.view().hint().unwrap().0.to_owned();
    assert!(hint.contains(|letter| ('ⓐ'..='ⓩ').contains(&letter)), "{hint}");
}
