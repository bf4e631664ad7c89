//! Duels in the simulator on one core, against the same duel played on its map through a session.

use std::{hint::black_box, sync::Arc};

use talewright::{Seeded, Session, Setup};
use talewright_melee::duel::Lists;

use crate::{Outcome, bundled, compile, median_time};

const RUNS: u64 = 100_000;
const PLAYED_RUNS: u64 = 50;

/// A level 2 player, who starts beside a wolf that neither calls nor flees.
fn played_rate() -> Outcome<f64> {
    let mut files = bundled("shepherd")?;
    let text =
        |path: &str| files.get(path).map(|bytes| String::from_utf8_lossy(bytes).into_owned()).ok_or("a file has moved");
    let (ini, creatures) = (text("game.ini")?.replace("start = village", "start = ring"), text("creatures.xml")?);
    let creatures =
        Vec::from_iter(creatures.lines().filter(|line| !line.contains("<flee below") && !line.contains("<call ")))
            .join("\n");
    for (path, text) in [
        ("game.ini", &*ini),
        ("creatures.xml", &creatures),
        ("ring/tiles.txt", ".\nart/items/gem.svg\nTrue\n"),
        ("ring/ring.map", "2 1\n\n..\n\n0 0 start\n1 0 wolf\n"),
        ("ring/ring.xml", r#"<game><event id="train" at="ring"><earn xp="128"/></event></game>"#),
    ] {
        files.insert(path, text.as_bytes());
    }
    let game = Arc::new(compile(&files)?);
    let start = |seed| Session::start(game.clone(), &Setup { seed, options: Vec::new() }, &mut Seeded);
    let sessions = (0..PLAYED_RUNS).map(start).collect::<Result<Vec<_>, _>>().map_err(|cause| cause.message)?;
    let fight = |mut session: Session| {
        let replies = ["attack wolf", "wait"].map(|typed| session.command(typed, &mut Seeded));
        (replies, session.world().zones().iter().map(|zone| zone.ticks).max())
    };
    fight(sessions[0].clone()).1.filter(|&ticks| ticks > 100).ok_or("the duel was not fought")?;
    let time = median_time(3, || sessions.iter().for_each(|session| _ = black_box(fight(session.clone()))));
    Ok(PLAYED_RUNS as f64 / time.as_secs_f64())
}

pub fn run() -> Outcome {
    let game = compile(&bundled("shepherd")?)?;
    let duel = Lists::of(&game).ok_or("the game has no duels")?.duel(2, &[], "wolf")?.map_err(|fault| fault.message)?;
    let seconds = median_time(5, || _ = black_box(duel.run(1, 0..RUNS))).as_secs_f64();
    println!("| Duels | Seconds, one core | Against play on a map |\n|---|---|---|");
    println!("| {RUNS} | {seconds:.2} | {:.0} × |", RUNS as f64 / seconds / played_rate()?);
    Ok(())
}
