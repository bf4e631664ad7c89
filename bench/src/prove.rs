//! The prover beside the unreduced search. Each run is a process of its own, so that its peak memory can be read.

use std::{
    fs,
    process::Command,
    time::{Duration, Instant},
};

use talewright::{Files, Setup};
use talewright_generate::{Flaw, Story, Valley, shuffle};
use talewright_prove::{Budget, Reach, Start, Verdict};

use crate::{Outcome, bundled, compile, given};

pub const ONE: &str = "prove-one";
const REFEREE_TIME: Duration = Duration::from_secs(3);

pub fn run(folders: &[String]) -> Outcome {
    let mut games = Vec::new();
    for folder in folders {
        let (name, files) = given(folder)?;
        games.extend([(name.clone(), files.clone()), (format!("{name}, shuffled"), shuffled(&files)?)]);
    }
    for name in talewright::bundled_names() {
        let (files, game) = bundled(&name).and_then(|files| compile(&files).map(|game| (files, game)))?;
        // A game with only goals has no win to prove.
        if game.endings.iter().filter(|ending| ending.win).count() > game.aims.len() {
            games.push((name, files));
        }
    }
    let story = Story::default();
    let stories = [
        ("A story of 5 chapters", story),
        ("A story of 50 chapters", Story { chapters: 50, ..story }),
        ("5 chapters, an item left behind", Story { flaw: Some(Flaw::LeftBehind), ..story }),
        ("50 chapters, an item left behind", Story { flaw: Some(Flaw::LeftBehind), chapters: 50, ..story }),
        ("One open world of 100 puzzles", Story { chapters: 1, puzzles: 100, ..story }),
        ("5 chapters, two hands", Story { inventory_limit: 2, ..story }),
        ("One open world of 50 puzzles, two hands", Story { chapters: 1, puzzles: 50, inventory_limit: 2, ..story }),
    ];
    games.extend(stories.map(|(name, story)| (name.to_owned(), story.files())));
    for towns in [1, 3] {
        games
            .push((format!("An RPG, with towns on one purse: {towns}"), Valley { towns, ..Valley::default() }.files()));
    }
    println!("| Game | Verdict | Time | Memory | Unreduced search, given {REFEREE_TIME:?} |\n|---|---|---|---|---|");
    for (name, files) in games {
        let folder = tempfile::tempdir()?;
        for (path, bytes) in files.iter() {
            let path = folder.path().join(path);
            path.parent().into_iter().try_for_each(fs::create_dir_all)?;
            fs::write(path, bytes)?;
        }
        let row = |method| -> Outcome<String> {
            let output = Command::new(std::env::current_exe()?).args([ONE, method]).arg(folder.path()).output()?;
            Ok(String::from_utf8(output.stdout)?.trim().to_owned())
        };
        println!("| {name} | {} | {} |", row("prover")?, row("referee")?);
    }
    Ok(())
}

pub fn run_one(method: &str, folder: &str) -> Outcome {
    let (files, started) = (given(folder)?.1, Instant::now());
    let game = compile(&files)?;
    let start = Start::New(Setup::default().world(&game)?);
    if method == "referee" {
        let finding = talewright_prove::referee(&game, &start, &Budget { time: REFEREE_TIME, ..Budget::default() });
        let states =
            finding.account.split(" states").next().and_then(|text| text.rsplit(' ').next()).unwrap_or_default();
        let outcome = if finding.verdict == Verdict::Unknown {
            "No verdict".to_owned()
        } else {
            format!("{:.2?}", started.elapsed())
        };
        println!("{outcome}, {states} states");
        return Ok(());
    }
    let finding = talewright_prove::check(&game, &start, &Budget::default());
    let (time, memory) = (started.elapsed().as_secs_f64(), crate::peak_memory());
    let undecided = if finding.goals.contains(&Reach::Undecided) { ", lists undecided" } else { "" };
    println!("{}{undecided} | {time:.2} s | {memory}", finding.verdict.name());
    Ok(())
}

/// The game with the definitions in each file in another order.
fn shuffled(files: &Files) -> Outcome<Files> {
    let mut copy = files.clone();
    for (path, bytes) in files.with_extension("xml") {
        let text = talewright_content::decode(bytes);
        let document = roxmltree::Document::parse(&text)?;
        let mut definitions: Vec<&str> = document.root_element().children().map(|node| &text[node.range()]).collect();
        shuffle(&mut definitions, 1);
        copy.insert(path, format!("<game>{}</game>", definitions.concat()).as_bytes());
    }
    Ok(copy)
}
