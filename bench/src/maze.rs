//! The time and memory to generate a maze, and how often a player who goes by smell wins one.

use std::{process::Command, sync::Arc, time::Instant};

use talewright::{Game, Seeded, Session, Setup};

use crate::{Outcome, bundled, compile, median_time, peak_memory};

pub const ONE: &str = "maze-one";
const SEEDS: u64 = 2_000;

fn game() -> Outcome<Arc<Game>> {
    Ok(compile(&bundled("dungeon-master")?)?.into())
}

pub fn run() -> Outcome {
    println!("| Maze | Time | For each cell | Memory | Against the baseline |\n|---|---|---|---|---|");
    for side in ["100", "316", "1000", "2000"] {
        Command::new(std::env::current_exe()?).args([ONE, side]).status()?;
    }
    let game = game()?;
    let wins = |seed| {
        Session::start(game.clone(), &Setup { seed, options: Vec::new() }, &mut Seeded)
            .is_ok_and(|mut session| talewright_generate::hunt(&mut session))
    };
    let won = (1..=SEEDS).filter(|&seed| wins(seed)).count();
    println!("\nThe hunter won {won} of {SEEDS} default mazes.");
    Ok(())
}

/// A process of its own, so that its peak memory can be read. The baseline shuffles one number for each wall, which
/// any generator of random spanning trees must do.
pub fn run_one(side: &str) -> Outcome {
    let (game, side): (_, u32) = (game()?, side.parse()?);
    let setup = Setup { seed: 1, options: ["rows", "columns"].map(|id| (id.to_owned(), side.into())).to_vec() };
    let started = Instant::now();
    drop(Session::start(game, &setup, &mut Seeded)?);
    let (time, memory) = (started.elapsed(), peak_memory());
    let mut walls: Vec<u32> = (0..2 * side * side).collect();
    let baseline = median_time(3, || talewright_generate::shuffle(&mut walls, 1));
    let (each, ratio) = (time / (side * side), time.div_duration_f64(baseline));
    println!("| {side} by {side} | {time:.1?} | {each:.0?} | {memory} | {ratio:.1} |");
    Ok(())
}
