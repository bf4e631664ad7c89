//! Reads a game's folder from disk, and nothing outside it.

use std::{
    fs, io,
    io::Read,
    path::{Path, PathBuf},
};

use talewright_content::{Diagnostic, Files, is_dropping, limits};

/// The most that is read of a file with this name, or `None` if the engine has no use for its contents.
pub(crate) fn size_limit(name: &str) -> Option<usize> {
    match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "ini" | "xml" | "csv" | "play" | "notes" | "yarn" | "txt" | "map" | "tmx" | "tmj" | "tsx" | "tsj" | "tx"
        | "tj" | "json" | "po" => Some(limits::TEXT_FILE_BYTES),
        "svg" | "png" | "jpg" | "jpeg" | "webp" | "gif" | "ogg" | "mp3" | "wav" => Some(limits::ASSET_BYTES),
        _ => None,
    }
}

/// Reads the files of the game in this folder, within the limits of `docs/limits.md`.
pub fn read_folder(folder: &Path) -> Result<Files, Vec<Diagnostic>> {
    let unreadable = |error: io::Error| {
        let message = format!("this folder cannot be read: {error}");
        vec![Diagnostic::of_file(&folder.to_string_lossy(), message, "give the folder that holds game.ini")]
    };
    let root = folder.canonicalize().map_err(unreadable)?;
    // Without this, a slip such as `check /` would read a whole disk before it said what was wrong.
    if !fs::read_dir(&root)
        .map_err(unreadable)?
        .flatten()
        .any(|entry| entry.file_name().eq_ignore_ascii_case("game.ini"))
    {
        return Ok(Files::default());
    }
    let mut walk = Walk { root: root.clone(), files: Files::default(), errors: Vec::new(), entries: 0, bytes: 0 };
    if let Err(fatal) = walk.folder(&mut vec![root], "") {
        walk.errors.push(*fatal);
    }
    walk.errors.sort_by(|a, b| a.file.cmp(&b.file));
    if walk.errors.is_empty() { Ok(walk.files) } else { Err(walk.errors) }
}

struct Walk {
    root: PathBuf,
    files: Files,
    errors: Vec<Diagnostic>,
    entries: usize,
    bytes: usize,
}

impl Walk {
    /// `trail` holds the real path of each folder from the root to this one. An error ends the whole walk.
    fn folder(&mut self, trail: &mut Vec<PathBuf>, prefix: &str) -> Result<(), Box<Diagnostic>> {
        let fatal = |path: &str, message: &str, help: &str| Err(Box::new(Diagnostic::of_file(path, message, help)));
        if trail.len() > limits::FOLDER_DEPTH + 1 {
            return fatal(prefix, "folders are nested past the limit of 32", "move these files higher up");
        }
        let entries = match fs::read_dir(&trail[trail.len() - 1]) {
            Ok(entries) => entries,
            Err(error) => {
                return fatal(prefix, &format!("this folder cannot be read: {error}"), "check its permissions");
            }
        };
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_dropping(&name) {
                continue;
            }
            let path = format!("{prefix}{name}");
            self.entries += 1;
            if self.entries > limits::FILES {
                return fatal(
                    &path,
                    "the game has more than the limit of 50,000 files",
                    "move out what it does not use",
                );
            }
            let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
            let real = if is_link { entry.path().canonicalize().unwrap_or_default() } else { entry.path() };
            let limit = size_limit(&name);
            if !real.is_dir() && limit.is_none() {
                // Its name is kept, so that a mention of it is told that it is no picture.
                self.files.insert(&path, []);
            } else if !real.starts_with(&self.root) {
                self.refuse(&path, "this link leads outside the game's folder, or nowhere", "replace it with a copy");
            } else if trail.contains(&real) {
                self.refuse(&path, "this link leads back to a folder that holds it", "remove it");
            } else if real.is_dir() {
                trail.push(real);
                self.folder(trail, &format!("{path}/"))?;
                trail.pop();
            } else {
                self.file(&real, &path, limit.unwrap_or_default());
            }
            if self.bytes > limits::GAME_BYTES {
                return fatal(&path, "the game is larger than the limit of 1 GiB", "make its pictures smaller");
            }
        }
        Ok(())
    }

    fn refuse(&mut self, path: &str, message: &str, help: &str) {
        self.errors.push(Diagnostic::of_file(path, message, help));
    }

    fn file(&mut self, real: &Path, path: &str, limit: usize) {
        let mut bytes = Vec::new();
        match fs::metadata(real) {
            Ok(found) if !found.is_file() => self.refuse(path, "this is not an ordinary file", "remove it"),
            Ok(found) if found.len() > limit as u64 => {
                let message = format!("this file is larger than the limit of {} MiB", limit >> 20);
                self.refuse(path, &message, "split it, or make it smaller");
            }
            _ => match fs::File::open(real).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)) {
                Ok(length) => {
                    self.bytes += length;
                    self.files.insert(path, bytes);
                }
                Err(error) => self.refuse(path, &format!("this file cannot be read: {error}"), "check its permissions"),
            },
        }
    }
}
