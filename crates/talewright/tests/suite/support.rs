use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
};

use talewright::{Diagnostic, Files, Game, Session};
use talewright_host::Playthrough;

pub const INI: &str = "[game]\nid = test\ntitle = Test\nsystems = scenes\nstart = a\n";

/// Two scenes that lead to each other.
pub const ROOMS: &str = r#"<scene id="a"><exit to="b"/></scene><scene id="b"><exit to="a"/></scene>"#;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `settings` are added to `game.ini`.
pub fn files(settings: &str, definitions: &str) -> Files {
    Files::from_iter([("game.ini", format!("{INI}{settings}")), ("world.xml", format!("<game>{definitions}</game>"))])
}

pub const TILE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='32' height='32'/>";

/// A game on the map `a`, which starts at its top left. `.` is floor and `#` is wall.
pub fn walked(map: &str, definitions: &str, yarn: &str) -> Files {
    Files::from_iter([
        ("game.ini", "[game]\nid = test\ntitle = Test\nsystems = overworld dialogue trade\nstart = a 0 0\n"),
        ("maps/tiles.txt", ".\ntile.svg\nTrue\n\n#\ntile.svg\nFalse\n"),
        ("maps/tile.svg", TILE),
        ("maps/a.map", map),
        ("world.xml", &format!("<game>{definitions}</game>")),
        ("talk.yarn", yarn),
    ])
}

pub fn template(name: &str) -> Files {
    talewright::read_folder(&root().join("crates/talewright/templates").join(name)).unwrap()
}

/// Replaces the first place where a file of the game has this text.
#[track_caller]
pub fn edit(files: &mut Files, before: &str, after: &str) {
    let mut texts = files.iter().map(|(path, bytes)| (path.to_owned(), String::from_utf8_lossy(bytes).into_owned()));
    let (path, text) = texts.find(|(_, text)| text.contains(before)).expect("the text to edit is there");
    drop(texts);
    files.insert(&path, text.replacen(before, after, 1).as_bytes());
}

pub fn checked(game: &Path, flags: &str) -> (i32, serde_json::Value) {
    let ran = run(game, format!("check . --json {flags}").trim(), "");
    (ran.code, ran.json_lines().remove(0))
}

pub fn compile(files: &Files) -> Arc<Game> {
    match talewright::load(files) {
        Ok(loaded) => loaded.game.into(),
        Err(errors) => panic!("{}", render(&errors)),
    }
}

pub fn game(settings: &str, definitions: &str) -> Arc<Game> {
    compile(&files(settings, definitions))
}

pub fn render(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|diagnostic| format!("{diagnostic}\n")).collect()
}

pub fn errors(files: &Files) -> Vec<Diagnostic> {
    talewright::load(files).err().expect("the game should not load")
}

/// Runs a playthrough, in which `;` also ends a line.
#[track_caller]
pub fn play(game: &Arc<Game>, script: &str) -> Session {
    let script = script.replace(';', "\n");
    let playthrough =
        Playthrough::read(game, "test.play", script.as_bytes()).unwrap_or_else(|e| panic!("{}", render(&e)));
    let run = playthrough.run(game).unwrap();
    assert!(run.failures.is_empty(), "{}", run.failures.iter().map(|f| f.render(false)).collect::<Vec<_>>().join("\n"));
    run.session
}

/// Plays a script in the two rooms, with these definitions added.
#[track_caller]
pub fn check(definitions: &str, script: &str) -> Session {
    play(&game("", &format!("{ROOMS}{definitions}")), script)
}

pub fn write(folder: &Path, files: &Files) {
    for (path, bytes) in files.iter() {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

pub fn folder(files: &Files) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), files);
    folder
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn binary() -> Command {
    Command::new(env!("CARGO_BIN_EXE_talewright"))
}

/// Runs the real binary in `folder`.
pub fn run(folder: &Path, words: &str, input: impl AsRef<[u8]>) -> Ran {
    run_by(&mut binary(), folder, words, input)
}

pub fn run_by(command: &mut Command, folder: &Path, words: &str, input: impl AsRef<[u8]>) -> Ran {
    command.args(words.split(' ')).current_dir(folder);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Every file below a folder whose name ends like this.
pub fn files_below(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files_below(&path, ending));
        } else if path.to_string_lossy().ends_with(ending) {
            found.push(path);
        }
    }
    found
}

/// A number from the environment.
pub fn setting(name: &str, otherwise: u64) -> u64 {
    std::env::var(name).map_or(otherwise, |value| value.parse().unwrap())
}
