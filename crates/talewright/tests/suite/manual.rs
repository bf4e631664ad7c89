//! The manual's games are taken from its text, and run.

use std::collections::BTreeMap;

use talewright::Files;

use crate::support::{folder, root, run};

/// Each code block whose first line names its file, such as `; cloak/game.ini`, by game.
fn games() -> BTreeMap<String, Files> {
    let text = ["tutorial", "maze", "battles"]
        .map(|page| std::fs::read_to_string(root().join(format!("docs/{page}.md"))).unwrap())
        .concat();
    let mut games: BTreeMap<String, Files> = BTreeMap::new();
    for block in text.split("```").skip(1).step_by(2) {
        let contents = block.split_once('\n').unwrap().1;
        let mut first = contents.lines().next().unwrap().split(' ');
        if let (Some(";" | "#" | "<!--"), Some((game, path))) =
            (first.next(), first.next().and_then(|path| path.split_once('/')))
        {
            games.entry(game.to_owned()).or_default().insert(path, contents.as_bytes());
        }
    }
    games
}

#[test]
fn the_manuals_games_pass_their_tests_and_are_proved() {
    let games = games();
    assert_eq!(games.keys().collect::<Vec<_>>(), ["burrow", "cloak", "ferry", "pantry"]);
    for (name, files) in games {
        let game = folder(&files);
        let (tested, checked) = (run(game.path(), "test .", ""), run(game.path(), "check .", ""));
        assert!(tested.code == 0 && (tested.out.contains("ok ") || name == "burrow"), "{name}: {}", tested.err);
        assert!(checked.code == 0 && !checked.out.contains("warning"), "{name}: {}", checked.out);
    }
}
