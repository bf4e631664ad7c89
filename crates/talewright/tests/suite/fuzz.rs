//! Seeded mutation of every kind of file that is parsed. `FUZZ_ROUNDS` makes the run longer.

use std::sync::Arc;

use talewright::{Files, Game, Save, Seeded, Session, Setup};
use talewright_core::Stream;
use talewright_host::Playthrough;

use crate::{
    map_files::{layer, packed, tmj, tmx},
    support::{compile, play, walked},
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

pub fn mutate(text: &str, dice: &mut Stream) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() as u32 + 1) as usize;
        let end = (at + dice.below(12) as usize).min(bytes.len());
        let from = dice.below(text.len() as u32) as usize;
        match dice.below(5) {
            0 => drop(bytes.drain(at..end)),
            1 => bytes.insert(at, dice.below(256) as u8),
            2 => drop(bytes.splice(at..end, text.bytes().skip(from).take(dice.below(60) as usize))),
            _ => drop(bytes.splice(at..at, SPLINTERS[dice.below(24) as usize].bytes())),
        }
    }
    bytes
}

fn wander(mut session: Session, dice: &mut Stream) {
    for _ in 0..12 {
        let offers = session.offers();
        let Some(offer) = offers.get(dice.below(offers.len() as u32) as usize) else { break };
        session.command(&String::from_utf8_lossy(&mutate(offer, dice)), &mut Seeded);
        session.command(offer, &mut Seeded);
        session.telling().text(&session.view());
    }
}

pub fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(6_000, |rounds| rounds.parse().unwrap())
}

#[test]
fn mutated_files_are_diagnosed_or_played_and_never_panic() {
    let csv = CSV.replace("{1,5}", "{1.5}");
    let originals = [("game.ini", INI), ("w.xml", XML), ("items.csv", &csv), ("a.svg", SVG)];
    let clean: Arc<Game> = compile(&Files::from_iter(originals));
    let save = play(&clean, PLAY.replace("@says x\n", "").as_str()).save().to_json();
    let rounds = rounds();
    let (mut loaded, mut refused) = (0, 0);
    for seed in 0..rounds {
        let dice = &mut Stream::new(seed, "fuzz");
        let mut files = Files::from_iter(originals);
        let (path, text) = originals[[0, 1, 1, 1, 2, 3][seed as usize % 6]];
        files.insert(path, mutate(text, dice));
        match talewright::load(&files) {
            Ok(found) => {
                loaded += 1;
                wander(Session::start(found.game.into(), &Setup::default(), &mut Seeded).unwrap(), dice);
            }
            Err(errors) => {
                refused += 1;
                assert!(
                    errors.iter().all(|error| error.line > 0 && error.render(false).contains(&error.file)),
                    "seed {seed}"
                );
            }
        }
        if let Ok(playthrough) = Playthrough::read(&clean, "t.play", &mutate(PLAY, dice)) {
            playthrough.run(&clean).unwrap().failures.iter().for_each(|failure| drop(failure.render(false)));
        }
        if let Ok((session, _)) =
            Save::from_json(&mutate(&save, dice)).and_then(|save| Session::resume(clean.clone(), &save))
        {
            wander(session, dice);
        }
    }
    assert!(loaded > rounds / 50 && refused > rounds / 2, "{loaded} loaded and {refused} were refused");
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
    compile(&clean);
    let (rounds, mut loaded) = (rounds(), 0);
    for seed in 0..rounds {
        let dice = &mut Stream::new(seed, "fuzz");
        let path =
            ["talk.yarn", "talk.yarn", "maps/a.map", "maps/tiles.txt", "maps/b.tmx", "maps/c.tmj"][seed as usize % 6];
        let mut files = clean.clone();
        let original = clean.iter().find(|(name, _)| *name == path).unwrap().1;
        files.insert(path, mutate(&String::from_utf8_lossy(original), dice));
        match talewright::load(&files) {
            Ok(found) => {
                loaded += 1;
                wander(Session::start(found.game.into(), &Setup::default(), &mut Seeded).unwrap(), dice);
            }
            Err(errors) => assert!(errors.iter().all(|error| error.line > 0), "seed {seed}"),
        }
    }
    assert!(loaded > rounds / 50 && loaded < rounds / 2, "{loaded} loaded");
}
