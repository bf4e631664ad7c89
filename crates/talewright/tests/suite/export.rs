//! What `export` refuses, and what it leaves alone. `web/tests/export.test.js` plays what it writes.

use std::{fs, io::Read, process::Command};

use crate::support::{ROOMS, binary, files, files_below, folder, root, run, run_by, write};

#[test]
fn an_export_replaces_only_an_earlier_one() {
    let here = tempfile::tempdir().unwrap();
    let at = |path: &str| here.path().join(path);
    // The header of an empty module, since nothing here runs it.
    fs::write(at("engine"), b"\0asm\x01\0\0\0").unwrap();
    let export = |words: &str| {
        let mut command = binary();
        run_by(command.env("TALEWRIGHT_ENGINE", at("engine")), here.path(), &format!("export game {words}"), "")
    };
    let mut game = files("music = tune", ROOMS);
    game.insert("assets/audio/music/tune.ogg", &b"OggS and then the rest of the recording"[..]);
    game.insert("tests/spoiler.play", &b"go b"[..]);
    write(&at("game"), &game);
    assert_eq!(export("out").code, 0);
    let mut pack = String::new();
    flate2::read::GzDecoder::new(fs::File::open(at("out/game.pack")).unwrap()).read_to_string(&mut pack).unwrap();
    assert!(pack.contains(ROOMS) && !pack.contains("spoiler") && !pack.contains("the recording"), "{pack}");
    assert_eq!(files_below(&at("out"), ".ogg").len(), 1);

    fs::write(at("out/CNAME"), "mine").unwrap();
    fs::remove_dir_all(at("game")).unwrap();
    write(&at("game"), &files("", ROOMS));
    assert!(export("out").code == 0 && at("out/CNAME").exists() && files_below(&at("out"), ".ogg").is_empty());
    assert_eq!([export("game.zip --zip").code, export("game.zip --zip").code], [0, 0]);
    let zip = zip::ZipArchive::new(fs::File::open(at("game.zip")).unwrap()).unwrap();
    assert!(zip.index_for_name("index.html").is_some() && zip.file_names().all(|name| !name.contains("studio")));

    fs::create_dir(at("notes")).unwrap();
    fs::write(at("notes/index.html"), "mine").unwrap();
    for (words, wanted) in [
        ("notes", "not empty"),
        ("notes/index.html", "is a file"),
        ("notes/index.html --zip", "no export made it"),
        ("game/out", "inside the game"),
        ("gone/../notes", "not empty"),
        ("gone/../notes/index.html --zip", "no export made it"),
    ] {
        let refused = export(words);
        assert!(refused.code == 2 && refused.err.contains(wanted), "{words}: {}", refused.err);
    }
    assert_eq!(
        (files_below(&at("notes"), "").len(), fs::read_to_string(at("notes/index.html")).unwrap()),
        (1, "mine".to_owned())
    );
}

#[test]
fn a_game_that_does_not_load_is_not_exported() {
    let (game, out) = (folder(&files("", "<scene id='a'><exit to='b'/></scene>")), tempfile::tempdir().unwrap());
    let refused = run(game.path(), &format!("export . {}", out.path().join("out").display()), "");
    assert!(
        refused.code == 2 && refused.err.contains("world.xml:1") && !out.path().join("out").exists(),
        "{}",
        refused.err
    );
}

#[test]
fn the_schema_that_new_links_accepts_every_game_and_refuses_mistakes() {
    let here = tempfile::tempdir().unwrap();
    run(here.path(), "new game", "");
    assert!(
        fs::read_to_string(here.path().join("game/world.xml"))
            .unwrap()
            .contains("noNamespaceSchemaLocation=\"talewright.xsd\"")
    );
    let validate = |paths: &[std::path::PathBuf]| {
        let output = Command::new("xmllint")
            .args(["--noout", "--schema"])
            .arg(here.path().join("game/talewright.xsd"))
            .args(paths)
            .output();
        let output = output.expect("`cargo xtask test` installs xmllint");
        (output.status.success(), String::from_utf8_lossy(&output.stderr).into_owned())
    };
    let folders = [root().join("games"), root().join("crates/talewright/templates"), here.path().to_owned()];
    let (is_valid, said) = validate(&folders.map(|folder| files_below(&folder, ".xml")).concat());
    assert!(is_valid, "{}", Vec::from_iter(said.lines().filter(|line| !line.ends_with("validates"))).join("\n"));
    for wrong in [
        "<sceen id='a'/>",
        "<scene id='a' nmae='A'/>",
        "<scene/>",
        "<event id='e'><give/></event>",
        "<item id='i'><exit to='a'/></item>",
    ] {
        fs::write(here.path().join("wrong.xml"), format!("<game>{wrong}</game>")).unwrap();
        assert!(!validate(&[here.path().join("wrong.xml")]).0, "{wrong}");
    }
}
