use std::{fs, path::Path, process::Command};

fn run(task: &str, game: &Path) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_fishing")).arg(task).arg(game).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn the_mechanic_is_played_and_proved_like_the_engines_own() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("game");
    assert_eq!([run("test", &game).0, run("check", &game).0], [0, 0]);

    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-restocking");
    fs::create_dir_all(&copy).unwrap();
    fs::write(copy.join("game.ini"), fs::read(game.join("game.ini")).unwrap()).unwrap();
    fs::write(
        copy.join("world.xml"),
        fs::read_to_string(game.join("world.xml")).unwrap().replace(r#"<restock pool="weir"/>"#, ""),
    )
    .unwrap();
    let (code, report) = run("check", &copy);
    assert!(code == 1 && report.contains("dead-end: "), "{report}");
}
