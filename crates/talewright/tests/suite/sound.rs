//! Note lists, and which music plays.

use talewright::Files;
use talewright_content::Sound;
use talewright_core::Stream;
use talewright_host::Moment;

use crate::support::{compile, errors, files, play, render};

const TUNE: &str =
    "tempo 120 ; comment\nbar 2\nvoice a bell echo=0.5\n( C4:1/3 r E4+Gb4 | A4>A3:1 )x2 |\nvoice b noise\nC6:2";
const WAVE: &[u8] = b"RIFF....WAVEfmt ";

fn with_sounds(definitions: &str, tune: &[u8]) -> Files {
    let mut files = files("music = day", definitions);
    files.insert("assets/audio/music/day.notes", tune);
    files.insert("assets/audio/music/night.wav", WAVE);
    files.insert("assets/audio/sfx/ding.WAV", WAVE);
    files
}

#[test]
fn a_note_list_becomes_timed_notes_and_a_short_voice_repeats() {
    let game = compile(&with_sounds("<scene id='a'/>", TUNE.replace("| A", "A").as_bytes()));
    let Sound::Notes(score) = &game.audio.music["day"] else { panic!() };
    let notes = |voice: usize| {
        score.voices[voice].notes.iter().map(|note| ((note.at * 6.0).round(), note.pitch, note.to)).collect::<Vec<_>>()
    };
    assert_eq!(notes(0)[..5], [(0.0, 60, 60), (2.0, 64, 64), (2.0, 66, 66), (3.0, 69, 57), (6.0, 60, 60)]);
    assert_eq!((score.seconds, notes(1)), (2.0, vec![(0.0, 84, 84), (6.0, 84, 84)]));
}

#[test]
fn mistakes_in_a_note_list_have_their_place() {
    for (tune, clue) in [
        (TUNE, "this bar is too short by 1 "),
        ("voice a sien\nC4", "`sine`"),
        ("voice a sine volum=1\nC4", "`volume`"),
        ("voice a sine\nH4", "day.notes:2:1: `H4` is no note"),
        ("voice a sine\nC4:1/0", "no length"),
        ("voice a sine\nC4:3\nvoice b sine\nC4:2", "do not divide"),
        ("voice a sine\n( ( ( C4:0.01 )x999 )x999 )x999", "limit of 20,000"),
        ("voice a sine\n( C4", "never closed"),
        ("", "empty"),
    ] {
        let text = render(&errors(&with_sounds("<scene id='a'/>", tune.as_bytes())));
        assert!(text.contains(clue), "{clue}: {text}");
    }
}

#[test]
fn a_damaged_note_list_never_panics() {
    let (dice, pieces) = (
        &mut Stream::new(1, "notes"),
        ["(", ")x65535", "|", ":", ">", "+", "\n", "voice", "é", "1e308", "/", "r:1000", " ", "=", "#"],
    );
    for _ in 0..3_000 {
        let mut tune = TUNE.as_bytes().to_vec();
        for _ in 0..1 + dice.below(5) {
            let at = dice.below(tune.len() as u32) as usize;
            tune.splice(at..at + dice.below(2) as usize, pieces[dice.below(pieces.len() as u32) as usize].bytes());
        }
        if let Err(found) = talewright::load(&with_sounds("<scene id='a'/>", &tune)) {
            assert!(found.iter().all(|found| found.render(false).contains("day.notes")));
        }
    }
}

#[test]
fn music_follows_the_place_until_an_effect_chooses() {
    let world = r#"<scene id="a"><exit to="b"/></scene><scene id="b" music="none"><music name="night.wav" if="done(dusk)"/></scene>
        <action id="dusk"/><action id="hush"/><action id="again"/><event id="dusk" action="dusk"><sound name="ding"/></event>
        <event id="hush" action="hush"><stop_audio/></event><event id="again" action="again"><music/></event>"#;
    let game = compile(&with_sounds(world, b"voice a sine\nC4"));
    let music = |script| play(&game, script).view().music.map(|name| name.to_string());
    let heard = ["", "go b", "go b;dusk", "hush", "dusk;hush;go b;again"].map(music);
    assert_eq!(heard.each_ref().map(Option::as_deref), [Some("day"), None, Some("night"), None, Some("night")]);
    assert_eq!(play(&game, "dusk").recap.moments(), [Moment::Sound { name: "ding".into() }]);
    assert_eq!(play(&game, "hush").recap.moments(), [Moment::Hush { name: "".into() }]);
}
