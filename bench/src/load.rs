//! The time to compile a game that is in memory.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use talewright_generate::Story;

use crate::{Outcome, compile, given};

const ROUNDS: usize = 41;

pub fn run(folders: &[String]) -> Outcome {
    let story = |chapters| (format!("A story of {chapters} chapters"), Story { chapters, ..Story::default() }.files());
    let games: Vec<_> =
        folders.iter().map(|folder| given(folder)).chain([Ok(story(5)), Ok(story(46))]).collect::<Outcome<_>>()?;
    let mut times = vec![[Vec::new(), Vec::new()]; games.len()];
    // The games take turns, so that a slow moment falls on all, and none finds itself in the processor's cache.
    for _ in 0..ROUNDS {
        for ((_, files), [loading, parsing]) in games.iter().zip(&mut times) {
            let started = Instant::now();
            let _game = compile(files)?;
            loading.push(started.elapsed());
            let texts: Vec<String> =
                files.with_extension("xml").map(|(_, bytes)| talewright_content::decode(bytes)).collect();
            let started = Instant::now();
            texts.iter().for_each(|text| drop(black_box(roxmltree::Document::parse(text))));
            parsing.push(started.elapsed());
        }
    }
    println!("| Game | XML | Load | Baseline: parse the XML alone | Ratio |\n|---|---|---|---|---|");
    for ((name, files), times) in games.iter().zip(times) {
        let [loading, parsing] = times.map(|mut times: Vec<Duration>| *times.select_nth_unstable(ROUNDS / 2).1);
        let size = files.with_extension("xml").map(|(_, bytes)| bytes.len()).sum::<usize>() / 1000;
        println!("| {name} | {size} kB | {loading:.1?} | {parsing:.1?} | {:.1} |", loading.div_duration_f64(parsing));
    }
    Ok(())
}
