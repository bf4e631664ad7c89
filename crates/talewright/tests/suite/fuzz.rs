//! Seeded mutation of every kind of file that is parsed. With `FUZZ_SECONDS`, each test runs for that long.

use std::{sync::Arc, time::Instant};

use talewright::{Files, Game, Save, Seeded, Session, Setup};
use talewright_content::{Diagnostics, Picture, Sources, decode, read_po};
use talewright_core::Stream;
use talewright_host::Playthrough;

use crate::{
    map_files::{layer, packed, tmj, tmx},
    support::{TILE, compile, edit, play, setting, template, walked},
};

const INI: &str = "[game]\nid = f\ntitle = F\nsystems = scenes\nstart = a\ninventory_limit = 2\nversion = 2\n";
const XML: &str = r#"<!DOCTYPE game [<!ENTITY e "é">]><game><var id="n" start="1" min="0" max="3" lasts="2"/>
<option id="o" flags="-o" min="1" max="9"/><hero id="h"/><hero id="i" start="b"><wander chance="50%" moves="k"/></hero>
<scene id="a" image="a.svg"><text if="$n gt 1">&e; {$n * 2} \{ <![CDATA[x]]></text><exit to="b" area="1 2 3 4" if="not (has(k) xor at('b'))"/></scene>
<scene id="b"><fatal if="$n == 3">End.</fatal><exit to="a"/></scene><item id="k" found="a" charges="2" was="j"/><action id="x"/>
<event id="e" kind="repeat" action="x" chance="50%"><if test="$n % 2 == 0"><set var="n" to="dice(3) / $o"/><else/><give item="c" count="2"/></if>
<while test="$n lt 2"><set var="n" to="$n + 1"/></while><move to="b" arrive="true"/></event>
<event id="w" item="k" with="c" ending="win"><call event="e"/></event><doomed if="false"/><migrate from="1"><take item="k"/></migrate></game>"#;
const CSV: &str = "Items;;\nid;unique;text\nc;no;\"A \"\"c\"\" {1,5}\"\n";
const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='4cm' viewBox='0 0 4 3'/>";
const PLAY: &str =
    "@seed 3\n@option o 2\n@chance off\n@force not e\ndo x\n@expect $n lt 9\n@says x\ntake k\n@ending none\n";
const SPLINTERS: [&str; 24] = [
    "<",
    ">",
    "\"",
    "'",
    "&",
    "&#0;",
    "&#x1F600;",
    "{",
    "}",
    "(",
    ")",
    "$",
    "\\",
    "\n",
    "\r",
    "\0",
    "é",
    "\u{feff}",
    "-",
    ",",
    "1e999",
    "99999999999999999999",
    "<!--",
    "]]>",
];

const NUMBERS: [&str; 10] = ["0", "1", "2", "-1", "0.5", "255", "65536", "2147483648", "4294967295", "1e300"];

pub fn mutate(text: impl AsRef<[u8]>, dice: &mut Stream) -> Vec<u8> {
    let text = text.as_ref();
    let mut bytes = text.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() as u32 + 1) as usize;
        let end = (at + dice.below(12) as usize).min(bytes.len());
        let from = dice.below(text.len() as u32) as usize;
        match dice.below(7) {
            0 => drop(bytes.drain(at..end)),
            1 => bytes.insert(at, dice.below(256) as u8),
            2 => drop(bytes.splice(at..end, text.iter().copied().skip(from).take(dice.below(60) as usize))),
            3 | 4 => {
                let start = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
                let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                bytes.splice(start..end, NUMBERS[dice.below(10) as usize].bytes());
            }
            _ => drop(bytes.splice(at..at, SPLINTERS[dice.below(24) as usize].bytes())),
        }
    }
    bytes
}

pub fn wander(mut session: Session, dice: &mut Stream) {
    for _ in 0..12 {
        let offers = session.offers();
        let Some(offer) = offers.get(dice.below(offers.len() as u32) as usize) else { break };
        session.command(&String::from_utf8_lossy(&mutate(offer, dice)), &mut Seeded);
        session.command(offer, &mut Seeded);
        session.telling().text(&session.view());
    }
}

/// Tries each seed, and gives how many there were and how many said yes. `FIRST_SEED` goes back to one that failed.
pub fn each_seed(usual: u64, mut try_one: impl FnMut(usize, &mut Stream) -> bool) -> [u64; 2] {
    let (first, seconds, began) = (setting("FIRST_SEED", 0), setting("FUZZ_SECONDS", 0), Instant::now());
    let (mut rounds, mut accepted, mut failed) = (0, 0, Vec::new());
    while failed.len() < 10 && if seconds > 0 { began.elapsed().as_secs() < seconds } else { rounds < usual } {
        let seed = first + rounds;
        let round = std::panic::AssertUnwindSafe(|| try_one(seed as usize, &mut Stream::new(seed, "fuzz")));
        match std::panic::catch_unwind(round) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => failed.push(seed),
        }
        rounds += 1;
    }
    println!("{accepted} of {rounds} were accepted");
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    [rounds, accepted]
}

/// As `each_seed`, where some must be accepted and some refused for the run to have shown anything.
#[track_caller]
pub fn both_ways(usual: u64, try_one: impl FnMut(usize, &mut Stream) -> bool) {
    let [rounds, accepted] = each_seed(usual, try_one);
    assert!(accepted > rounds / 50 && accepted < rounds - rounds / 50, "{accepted} of {rounds}");
}

/// Plays the game with this file mutated, or checks its errors. Says whether it loaded.
fn try_mutated(clean: &Files, path: &str, dice: &mut Stream) -> bool {
    let mut files = clean.clone();
    files.insert(path, mutate(clean.get(path).unwrap(), dice));
    match talewright::load(&files) {
        Ok(found) => Session::start(found.game.into(), &Setup::default(), &mut Seeded)
            .map(|session| wander(session, dice))
            .is_ok(),
        Err(errors) => {
            assert!(errors.iter().all(|error| error.line > 0 && error.render(false).contains(&error.file)));
            false
        }
    }
}

#[test]
fn mutated_files_are_diagnosed_or_played_and_never_panic() {
    let csv = CSV.replace("{1,5}", "{1.5}");
    let files = Files::from_iter([("game.ini", INI), ("w.xml", XML), ("items.csv", &csv), ("a.svg", SVG)]);
    let clean: Arc<Game> = compile(&files);
    let save = play(&clean, PLAY.replace("@says x\n", "").as_str()).save().to_json();
    both_ways(6_000, |seed, dice| {
        if let Ok(playthrough) = Playthrough::read(&clean, "t.play", &mutate(PLAY, dice)) {
            let failures = playthrough.run(&clean).into_iter().flat_map(|run| run.failures);
            failures.for_each(|failure| drop(failure.render(false)));
        }
        if let Ok((session, _)) =
            Save::from_json(&mutate(&save, dice)).and_then(|save| Session::resume(clean.clone(), &save))
        {
            wander(session, dice);
        }
        try_mutated(&files, ["game.ini", "w.xml", "w.xml", "w.xml", "items.csv", "a.svg"][seed % 6], dice)
    });
}

const YARN: &str = r#"title: Ann
tags: a
---
<<enum Mood>>
<<case Glad>>
<<case Sad>>
<<endenum>>
<<declare $mood = Mood.Glad>>
<<declare $n = 1 as number>>
<<declare $rich = $n > 2>>
Ann: [wave]Hi[/wave] \[{$n * 2}\] [plural value={$n} one="% bun" other="% buns" /] #line:a // note
-> One <<once if not $rich>>
    <<set $n += dice(2)>>
    \MoveNPC ann 2 1 3
    <<detour Group>>
-> Two {visited("Ann")} <<if $mood == .Sad>>
    <<shop stall>>
=> A <<if has(coin)>>
=> B
<<if $n % 2 == 0>>
    <<load_map b 0 0>>
<<elseif $n lt 9>>
    <<jump {"Ann"}>>
<<endif>>
===
title: Group
when: once if $n > 1
---
\Wait 3
<<give coin count={$n}>>
===
"#;

#[test]
fn mutated_maps_and_yarn_are_diagnosed_or_played_and_never_panic() {
    let things = r#"<character id="ann" node="Ann" wander="1"/><item id="coin" unique="false"/><item id="bun"/><enemy id="bat"/>
        <shop id="stall" currency="coin"><sells item="bun" price="1"/></shop>"#;
    let mut clean = walked("4 2\n....\n.#..\n\n1 0 ann\n3|0|b|0|0\n3|1|bat,bat|tile.svg\n0|1|c|0|0", things, YARN);
    let objects = r#"<objectgroup name="o" offsetx="1"><object class="collision" x="16" y="16" rotation="30">
        <polygon points="8,0 16,16 0,16"/></object><object gid="3" x="32" y="48" width="16" height="16"/></objectgroup>"#;
    let layers =
        layer(r#"encoding="csv""#, "1,2,1,1,1,2,1,2,1,1,1,1") + &packed("zlib", &[0; 12]) + &packed("zstd", &[0; 12]);
    clean.insert("maps/b.tmx", tmx(&(layers + objects)).as_bytes());
    clean.insert("maps/c.tmj", tmj().as_bytes());
    clean.insert("maps/d.map", &b"type octile\nheight 2\nwidth 3\nmap\n.@T\nGS.\n"[..]);
    compile(&clean);
    let paths = ["talk.yarn", "talk.yarn", "maps/a.map", "maps/tiles.txt", "maps/b.tmx", "maps/c.tmj", "maps/d.map"];
    both_ways(6_000, |seed, dice| try_mutated(&clean, paths[seed % paths.len()], dice));
}

const NOTES: &str = "tempo 120\nvoice a sine\n( C4:0.5 E4+G4:1 )x2 Bb3:0.25\n";
const EQUIPMENT: &str = "Big Stick\nWeapon\nAttack:+3\nDefence:-1\nIt is big.\n\nTwig\nWeapon\nAttack:+1\nIt is not.\n";
const PO: &str = r#"msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

#: world.xml:1
#, fuzzy
msgid "Wait"
msgstr "Warten"

msgid "You have {$n} left."
msgstr ""
"Noch {$n}, \"bitte\".\n"

#~ msgid "Old"
#~ msgstr "Alt"
"#;

#[test]
fn mutated_notes_equipment_and_translations_are_diagnosed_or_played_and_never_panic() {
    let things = r#"<var id="n" start="1"/><sign id="post"><text>You have {$n} left.</text></sign>"#;
    let mut small = walked("2 1\n..\n\n1 0 post", things, "");
    small.insert("assets/audio/music/tune.notes", NOTES.as_bytes());
    small.insert("lang/de.po", PO.as_bytes());
    let mut rpg = template("rpg");
    rpg.insert("equipment.txt", EQUIPMENT.as_bytes());
    let (_, _) = (compile(&small), compile(&rpg));
    let photo = include_bytes!("../../../../docs/images/studio.jpg");
    both_ways(2_000, |seed, dice| {
        let (mut sources, text) = (Sources::default(), decode(&mutate(PO, dice)));
        let file = sources.add("de.po", &text);
        read_po(&sources, file, &mut Diagnostics::default());
        _ = (
            Picture::read("a.jpg", &mutate(&photo[..700], dice).into()),
            Picture::read("a.svg", &mutate(TILE, dice).into()),
        );
        match seed % 9 {
            0 => try_mutated(&rpg, "equipment.txt", dice),
            1..5 => try_mutated(&small, "assets/audio/music/tune.notes", dice),
            _ => try_mutated(&small, "lang/de.po", dice),
        }
    });
}

#[test]
fn mutated_battles_are_diagnosed_or_fought_and_never_panic() {
    let mut files = template("rpg");
    let ambush = r#"<event id="ambush" at="home"><battle encounter="bats"/></event><trigger id="opening""#;
    edit(&mut files, r#"<trigger id="opening""#, ambush);
    assert!(play(&compile(&files), "").view().arena().is_some());
    both_ways(500, |_, dice| try_mutated(&files, "battle.xml", dice));
}

#[test]
fn mutated_mazes_herds_and_societies_are_diagnosed_or_played_and_never_panic() {
    let bundled =
        ["dungeon-master", "shepherd", "provinces", "crossroads"].map(|name| talewright::bundled(name).unwrap());
    let games = Vec::from_iter(["maze", "online"].map(template).into_iter().chain(bundled));
    both_ways(120, |seed, dice| {
        let files = &games[seed % games.len()];
        let is_rules = |path: &&str| [".xml", ".ini", ".csv"].iter().any(|ending| path.ends_with(ending));
        let paths = Vec::from_iter(files.iter().map(|(path, _)| path).filter(is_rules));
        try_mutated(files, paths[dice.below(paths.len() as u32) as usize], dice)
    });
}
