//! From the words on a command line to a game and its set-up.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use crate::{Diagnostic, Files, Game, Loaded, Setup, sdk::System};
use talewright_content::{nearest, parse_bool};
use talewright_core::{OptionKind, Tongue, Value};
use talewright_engine::Engine;

use crate::cli::{Failure, output};

/// A folder with no `game.ini` does not hide the bundled game of the same name.
pub fn bundled_files(name: &Path) -> Option<Files> {
    name.to_str().filter(|_| !name.join("game.ini").exists()).and_then(crate::bundled)
}

pub fn files(name: &Path) -> Result<Files, Failure> {
    if let Some(files) = bundled_files(name) {
        return Ok(files);
    }
    if name.is_dir() {
        return Ok(crate::read_folder(name)?);
    }
    let (shown, names) = (name.to_string_lossy(), crate::bundled_names());
    let help = match nearest(&shown, names.iter().map(String::as_str)) {
        _ if name.exists() => "give the folder that holds game.ini".to_owned(),
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the bundled games are {}", names.join(", ")),
    };
    Err(format!("`{shown}` is neither a folder nor a bundled game; {help}").into())
}

/// The systems of the program that has embedded the command line.
pub static EXTRA_SYSTEMS: OnceLock<&[&dyn System]> = OnceLock::new();

pub fn engine() -> Engine<'static> {
    Engine { extra: EXTRA_SYSTEMS.get().copied().unwrap_or_default(), ..Engine::default() }
}

pub fn load(files: &Files) -> Result<Loaded, Vec<Diagnostic>> {
    engine().load(files, Tongue::Own)
}

/// Loads a game, and prints its warnings on standard error.
pub fn compile(files: &Files) -> Result<Arc<Game>, Failure> {
    let Loaded { game, warnings } = load(files)?;
    output::diagnose(&warnings);
    Ok(game.into())
}

pub fn game(name: &Path) -> Result<Arc<Game>, Failure> {
    compile(&files(name)?)
}

/// Reads the game's own flags.
pub fn options(game: &Game, words: &[String]) -> Result<Vec<(String, Value)>, String> {
    let (mut chosen, mut words) = (Vec::new(), words.iter().map(String::as_str).peekable());
    let mut misfit = None;
    while let Some(word) = words.next() {
        let (flag, attached) = word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
        let option = game.options.iter().find(|option| option.flags.iter().any(|known| known == flag));
        let option = option.ok_or_else(|| unknown_flag(game, flag))?;
        let text = attached.or_else(|| match option.kind {
            OptionKind::Boolean => words.next_if(|next| parse_bool(next).is_some()).or(Some("true")),
            _ => words.next(),
        });
        let text = text.ok_or_else(|| format!("`{flag}` needs a value: {}", option.kind.accepted()))?;
        let value = option.kind.read(text).unwrap_or_else(|wanted| {
            misfit.get_or_insert((option, format!("`{flag}` cannot be `{text}`"), wanted));
            if let OptionKind::Number { max, .. } = option.kind { Value::Number(max) } else { option.default.clone() }
        });
        chosen.retain(|(id, _)| *id != option.id);
        chosen.push((option.id.clone(), value));
    }
    let Some((option, refusal, wanted)) = misfit else { return Ok(chosen) };
    // The other options may narrow its range, which its greatest value brings to light.
    let narrower =
        Setup { seed: 1, options: chosen }.world(game).err().filter(|cause| cause.option == Some(option.slot));
    Err(narrower.map_or_else(|| format!("{refusal}; give {wanted}"), |cause| format!("{refusal}; {cause}")))
}

fn unknown_flag(game: &Game, flag: &str) -> String {
    let command = <crate::cli::Arguments as clap::CommandFactory>::command();
    let ours = command.get_subcommands().flat_map(|task| task.get_arguments()).filter_map(|known| known.get_long());
    let theirs: Vec<String> = game.options.iter().flat_map(|option| option.flags.clone()).collect();
    let known: Vec<String> = ours.map(|long| format!("--{long}")).chain(theirs.clone()).collect();
    let help = match nearest(flag, known.iter().map(String::as_str).filter(|known| *known != flag)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if theirs.is_empty() => "this game has no options of its own. See `--help`".to_owned(),
        None => format!("this game's own options are {}. See also `--help`", theirs.join(", ")),
    };
    format!("unexpected argument `{flag}`; {help}")
}

/// The folder of the game that a file is in, and the file's path from there.
pub fn game_around(file: &Path) -> Option<(PathBuf, String)> {
    const FOLDERS_TRIED: usize = 8;
    let file = file.canonicalize().ok()?;
    let root = file.ancestors().skip(1).take(FOLDERS_TRIED).find(|folder| folder.join("game.ini").is_file())?;
    Some((root.to_owned(), file.strip_prefix(root).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/")))
}

/// An ordinary file, within the limit for its kind.
pub fn file(path: &Path) -> Result<Vec<u8>, String> {
    let limit =
        crate::folder::size_limit(&path.to_string_lossy()).unwrap_or(talewright_content::limits::TEXT_FILE_BYTES);
    let unreadable = |cause: &dyn std::fmt::Display| format!("cannot read `{}`: {cause}", path.display());
    match std::fs::metadata(path).map_err(|error| unreadable(&error))? {
        found if !found.is_file() => Err(unreadable(&"it is not an ordinary file")),
        found if found.len() > limit as u64 => {
            Err(unreadable(&format_args!("it is larger than the limit of {} MiB", limit >> 20)))
        }
        _ => std::fs::read(path).map_err(|error| unreadable(&error)),
    }
}
