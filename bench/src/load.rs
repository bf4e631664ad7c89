//! The time to compile a game that is in memory.

use std::hint::black_box;

use talewright_generate::Story;

use crate::{Outcome, compile, given, median_time};

pub fn run(folders: &[String]) -> Outcome {
    let story = |chapters| (format!("A story of {chapters} chapters"), Story { chapters, ..Story::default() }.files());
    let games = folders.iter().map(|folder| given(folder)).chain([Ok(story(5)), Ok(story(50))]);
    println!("| Game | XML | Load | Baseline: parse the XML alone | Ratio |\n|---|---|---|---|---|");
    for game in games {
        let (name, files) = game?;
        compile(&files)?;
        let texts: Vec<String> =
            files.with_extension("xml").map(|(_, bytes)| talewright_content::decode(bytes)).collect();
        let parsing =
            median_time(41, || texts.iter().for_each(|text| drop(black_box(roxmltree::Document::parse(text)))));
        let loading = median_time(41, || drop(black_box(talewright::load(&files))));
        let size = texts.iter().map(String::len).sum::<usize>() / 1000;
        println!("| {name} | {size} kB | {loading:.1?} | {parsing:.1?} | {:.1} |", loading.div_duration_f64(parsing));
    }
    Ok(())
}
