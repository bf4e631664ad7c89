//! Dead ends that cross systems, planted in copies of the bundled games. `tests/planted.json` lists them.

use serde::Deserialize;

use crate::support::{folder, run};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plant {
    name: String,
    game: String,
    systems: Vec<String>,
    /// Each a path, a text that the file has once, and what replaces it.
    edits: Vec<[String; 3]>,
    /// What the report must say.
    clue: String,
}

#[test]
fn every_planted_dead_end_is_found_and_blamed() {
    let plants: Vec<Plant> = serde_json::from_str(include_str!("../planted.json")).unwrap();
    assert!(plants.len() >= 20);
    for Plant { name, game, systems, edits, clue } in plants {
        let mut files = talewright::bundled(&game).unwrap();
        let settings = String::from_utf8(files.get("game.ini").unwrap().to_vec()).unwrap();
        assert!(systems.len() > 1 && systems.iter().all(|system| settings.contains(system)), "{name}");
        for [path, before, after] in edits {
            let text = String::from_utf8(files.get(&path).unwrap().to_vec()).unwrap();
            assert_eq!(text.matches(&before).count(), 1, "{name}: {before}");
            files.insert(&path, text.replace(&before, &after).into_bytes());
        }
        let ran = run(folder(&files).path(), "check .", "");
        let said = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(ran.code == 1 && said.contains("dead-end: ") && said.contains(&clue), "{name}: {}{}", ran.out, ran.err);
    }
}
