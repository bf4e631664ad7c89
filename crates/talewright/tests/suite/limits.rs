//! A downloaded game is refused by name before it can do harm.

use talewright::Files;

use crate::support::{INI, ROOMS, errors, files, folder, render, run};

#[track_caller]
fn refused(xml: &str) {
    let found = render(&errors(&Files::from_iter([("game.ini", INI), ("world.xml", xml)])));
    assert!(found.contains("limit"), "{found}");
}

#[test]
fn deep_nesting_is_refused() {
    let deep =
        |open: &str, middle: &str, close: &str| format!("{}{middle}{}", open.repeat(100_000), close.repeat(100_000));
    refused(&format!("<game>{ROOMS}<event id='e'>{}</event></game>", deep("<if test='true'>", "", "</if>")));
    for condition in
        [deep("(", "true", ")"), deep("not ", "true", ""), deep("1 + ", "1 gt 0", ""), deep("floor(", "1", ")")]
    {
        refused(&format!("<game>{ROOMS}<event id='e' if='{condition}'/></game>"));
    }
}

#[test]
fn entity_bombs_are_refused() {
    let doubling: String = (1..30).map(|n| format!("<!ENTITY e{n} '&e{0};&e{0};'>", n - 1)).collect();
    refused(&format!(
        "<!DOCTYPE game [<!ENTITY e0 'ha'>{doubling}]><game><scene id='a'><text>&e29;</text></scene></game>"
    ));
    let (wide, uses) = ("x".repeat(100_000), "&w;".repeat(50_000));
    refused(&format!("<!DOCTYPE game [<!ENTITY w '{wide}'>]><game><scene id='a'><text>{uses}</text></scene></game>"));
}

#[test]
fn a_huge_file_is_refused_unread() {
    let game = folder(&files("", ROOMS));
    std::fs::File::create(game.path().join("big.xml")).unwrap().set_len(1 << 33).unwrap();
    let ran = run(game.path(), "check .", "");
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("big.xml") && ran.err.contains("32 MiB"), "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn links_cannot_lead_out_of_the_folder_or_round_in_circles() {
    use std::os::unix::fs::symlink;
    let outside = folder(&Files::from_iter([("secret.xml", "<game><hunter2/></game>")]));
    let game = folder(&files("", ROOMS));
    symlink(outside.path().join("secret.xml"), game.path().join("file.xml")).unwrap();
    symlink(outside.path(), game.path().join("folder")).unwrap();
    symlink(game.path(), game.path().join("loop")).unwrap();
    let found = talewright::read_folder(game.path()).unwrap_err();
    assert_eq!(found.iter().map(|error| &*error.file).collect::<Vec<_>>(), ["file.xml", "folder", "loop"]);
    assert!(!render(&found).contains("hunter2"));
}

#[test]
fn what_would_grow_faster_than_the_game_is_refused() {
    let items: String = (0..600).map(|item| format!("<item id='i{item}' held='true'/>")).collect();
    refused(&format!("<game>{ROOMS}{items}<event id='e' item='i0' with='i1'/></game>"));
    refused(&format!(
        "<game><var id='s' start='x'/><scene id='a'><text>{}</text></scene></game>",
        "{$s}".repeat(40_000)
    ));
}
