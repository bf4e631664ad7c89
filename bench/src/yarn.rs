//! The time to compile a game that is all dialogue.

use std::hint::black_box;

use talewright::Files;

use crate::{Outcome, compile, median_time};

const ROUNDS: usize = 21;

/// A node of 20 lines, with a menu, conditions, commands, markup and a jump.
fn node(number: usize, next: usize) -> String {
    format!(
        "title: Node{number}
---
<<declare $met{number} = false>>
Mae: This is the [b]stall[/b] numbered {number}, and you have {{$coins}} coins. #line:greeting{number}
<<if $met{number} and $coins > 3>>
    Mae: Back again?
<<else>>
    Mae: I have not seen you here before.
<<endif>>
-> Buy a bun. <<if $coins >= 2>>
    <<set $coins to $coins - 2>>
    <<give bun>>
    Mae: It was fresh this morning.
-> Ask the way.
    Mae: Past the well, and on to stall {next}.
    <<set $met{number} to true>>
=> Mae: Mind how you go.
=> Mae: Come again.
<<jump Node{next}>>
===
"
    )
}

pub fn run() -> Outcome {
    println!("| Lines | Compile | Baseline: split the text into words | Ratio |\n|---|---|---|---|");
    for nodes in [50, 500, 5000] {
        let yarn: String = (0..nodes).map(|number| node(number, (number + 1) % nodes)).collect();
        let files = Files::from_iter([
            ("game.ini", "[game]\nid = talk\ntitle = Talk\nsystems = scenes dialogue\nstart = a\n"),
            ("talk.yarn", &yarn),
            (
                "world.xml",
                r#"<game><scene id="a"/><item id="bun" unique="false"/><var id="coins" start="9"/>
                <event id="met" at="a"><talk node="Node0"/></event></game>"#,
            ),
        ]);
        compile(&files)?;
        let compiling = median_time(ROUNDS, || drop(black_box(compile(&files))));
        let splitting =
            median_time(ROUNDS, || drop(black_box(yarn.split_whitespace().map(str::to_owned).collect::<Vec<_>>())));
        let (lines, ratio) = (yarn.lines().count(), compiling.div_duration_f64(splitting));
        println!("| {lines} | {compiling:.1?} | {splitting:.1?} | {ratio:.1} |");
    }
    Ok(())
}
