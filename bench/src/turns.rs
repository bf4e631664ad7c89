//! Turns a second on one core, in random play.

use std::hint::black_box;

use talewright::{Game, Seeded};
use talewright_core::{ActorId, Command, Stream, World, offers};

use crate::{Outcome, bundled, compile, median_time};

const ACTOR: ActorId = ActorId(0);
const GAMES: u64 = 200;
const LONGEST_GAME: usize = 2_000;

fn begun(game: &Game, seed: u64) -> World {
    let mut world = World::new(game, seed);
    _ = world.begin(game, ACTOR, &mut Seeded);
    world
}

/// Plays random offers, and gives them.
fn wander(game: &Game, seed: u64) -> Vec<Command> {
    let (mut world, mut dice) = (begun(game, seed), Stream::new(seed, "player"));
    let turn = |_| {
        let mut offers = offers(game, &world.zones()[0], ACTOR);
        let chosen = (!offers.is_empty()).then(|| offers.swap_remove(dice.below(offers.len() as u32) as usize))?;
        world.act(game, ACTOR, chosen.clone(), &mut Seeded).ok().map(|_| chosen)
    };
    (0..LONGEST_GAME).map_while(turn).collect()
}

pub fn run() -> Outcome {
    let game = compile(&bundled("seven-cities")?)?;
    let played: Vec<Vec<Command>> = (0..GAMES).map(|seed| wander(&game, seed)).collect();
    let (turns, world) = (played.iter().map(Vec::len).sum::<usize>(), begun(&game, 0));
    let copying = median_time(5, || (0..turns).for_each(|_| drop(black_box(world.clone()))));
    let stepping = median_time(5, || {
        for (commands, seed) in played.iter().zip(0..) {
            let mut world = begun(&game, seed);
            commands.iter().for_each(|command| drop(black_box(world.act(&game, ACTOR, command.clone(), &mut Seeded))));
        }
    });
    let choosing = median_time(5, || (0..GAMES).for_each(|seed| drop(black_box(wander(&game, seed)))));
    println!("| Work | A second | Time, against the baseline |\n|---|---|---|");
    for (work, time) in [
        ("Baseline: copy the state once", copying),
        ("Play a turn", stepping),
        ("List the offers, and play one", choosing),
    ] {
        println!(
            "| {work} | {:.2} million | {:.2} |",
            turns as f64 / time.as_secs_f64() / 1e6,
            time.div_duration_f64(copying)
        );
    }
    Ok(())
}
