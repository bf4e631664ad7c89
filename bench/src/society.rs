//! The time and memory to generate a province, and what a long walk does to memory and to a save.

use std::{sync::Arc, time::Duration};

use talewright::{Game, Seeded, Session, Setup};
use talewright_core::{Form, Survey, World};

use crate::{Outcome, bundled, compile, median_time, memory_kb};

/// Each province is kept by a world of its own.
const PROVINCES: u64 = 300;
/// About how many random numbers a person takes.
const DRAWS: u32 = 30;

fn setup(seed: u64) -> Setup {
    Setup { seed, options: Vec::new() }
}

fn resident_kb() -> Outcome<u64> {
    Ok(memory_kb("VmRSS:").ok_or("this system does not say how much memory is in use")?)
}

/// Writing the gazetteer makes every quest, and words it.
fn generate(game: &Game, seed: u64) -> Outcome<(World, u32)> {
    let (world, mut gazetteer) = (setup(seed).world(game)?, String::new());
    world.catalogue(game, Survey { form: Form::Text, ..Survey::default() }, &mut gazetteer)?;
    let people = gazetteer.split_once(" people.").and_then(|(before, _)| before.rsplit(' ').next()?.parse().ok());
    Ok((world, people.ok_or("the gazetteer does not say how many people there are")?))
}

pub fn run() -> Outcome {
    let game: Arc<Game> = compile(&bundled("provinces")?)?.into();
    walk(&game)?;
    let (before, mut kept, mut times) = (resident_kb()?, Vec::new(), Vec::<Duration>::new());
    for seed in 1..=PROVINCES {
        times.push(median_time(1, || kept.push(generate(&game, seed))));
    }
    let (used, kept) = (resident_kb()? - before, kept.into_iter().collect::<Outcome<Vec<_>>>()?);
    let people: u32 = kept.iter().map(|(_, people)| people).sum();
    let (mean, bytes) = (people / PROVINCES as u32, used * 1024 / u64::from(people));
    let mut draws: Vec<u32> = (0..mean * DRAWS).collect();
    let baseline = median_time(9, || talewright_generate::shuffle(&mut draws, 1));
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let (rate, ratio) = (f64::from(mean) / median.as_secs_f64(), median.div_duration_f64(baseline));
    println!(
        "\n| People | Median | Slowest | People a second | Bytes a person | Against the baseline |\n|---|---|---|---|---|---|"
    );
    println!("| {mean} | {median:.1?} | {slowest:.1?} | {rate:.0} | {bytes} | {ratio:.1} |");
    Ok(())
}

fn walk(game: &Arc<Game>) -> Outcome {
    let (mut session, mut crossed, mut first) = (Session::start(game.clone(), &setup(1), &mut Seeded)?, 0, None);
    println!("| Provinces walked through | Memory | Against the first row | Save |\n|---|---|---|---|");
    for wanted in [10, 100, 1_000] {
        while crossed < wanted {
            let talewright::Reply::Played(_) = session.command("go east", &mut Seeded) else {
                return Err("the way east is barred".into());
            };
            crossed += session.telling().paragraphs.len();
        }
        let (memory, save) = (resident_kb()?, session.save().to_json().len());
        let ratio = memory as f64 / *first.get_or_insert(memory) as f64;
        println!("| {crossed} | {:.1} MB | {ratio:.2} | {save} bytes |", memory as f64 / 1000.0);
    }
    Ok(())
}
