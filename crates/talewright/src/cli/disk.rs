//! Reading and writing a player's files.

use std::{
    fs, io,
    io::{Read, Write},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use crate::{Game, Save, Session};
use talewright_core::limits;

/// The file holds its old contents or the new, whenever the machine stops.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), String> {
    let write = || -> io::Result<()> {
        // A link stays a link.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |temporary| fs::File::create_new(temporary))?;
        existing.into_iter().try_for_each(|existing| file.as_file().set_permissions(existing.permissions()))?;
        file.write_all(contents.as_ref())?;
        file.as_file().sync_data()?;
        file.persist(&target).map(drop).map_err(|refused| refused.error)
    };
    write().map_err(|error| format!("cannot write `{}`: {error}", path.display()))
}

/// Where a path leads, through every link, whether or not anything is there yet.
pub fn resolved(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            _ => real = real.join(part).canonicalize().unwrap_or_else(|_| real.join(part)),
        }
    }
    real
}

/// Refuses to replace a file that a game could be made of, unless it has this ending.
pub fn require_kind(path: &Path, ending: &str, kind: &str) -> Result<(), String> {
    let is_own = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    if is_own || !path.exists() || crate::folder::size_limit(&path.to_string_lossy()).is_none() {
        return Ok(());
    }
    Err(format!(
        "`{}` exists and is not {kind}; name the file `{}`",
        path.display(),
        path.with_extension(ending).display()
    ))
}

/// Reads one byte past the limit for a save at most, which is enough to know that it is too large.
pub fn read_bounded(path: &Path) -> Result<Vec<u8>, String> {
    let read = || -> io::Result<Vec<u8>> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(limits::SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| format!("cannot read `{}`: {error}", path.display()))
}

/// Also gives what the player should be told of the author's edits since the save was made.
pub fn resume(game: &Arc<Game>, path: &Path) -> Result<(Session, Vec<String>), String> {
    Save::from_json(&read_bounded(path)?)
        .and_then(|save| Session::resume(game.clone(), &save))
        .map_err(|error| format!("cannot open `{}`: {error}. The file is left as it is", path.display()))
}
