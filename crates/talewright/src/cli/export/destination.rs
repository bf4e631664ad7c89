//! Writes an export, and replaces nothing but an earlier one.

use std::{
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::Part;
use crate::cli::disk;

/// Lists the files of the export that is in its folder.
const MANIFEST: &str = ".talewright-export";
const MARK: &str = "Exported by Talewright";

pub fn require_outside(out: &Path, game: Option<&PathBuf>) -> Result<(), String> {
    let Some(game) = game.and_then(|game| game.canonicalize().ok()) else { return Ok(()) };
    let help =
        format!("`{}` is inside the game, which would then read its own export; give a place outside", out.display());
    (!disk::resolved(out).starts_with(game)).then_some(()).ok_or(help)
}

pub fn write_folder(folder: &Path, parts: &[Part]) -> Result<(), String> {
    let (shown, earlier) = (folder.display(), fs::read_to_string(folder.join(MANIFEST)).ok());
    let earlier = earlier.as_deref().and_then(|text| text.strip_prefix(MARK));
    if folder.exists() && !folder.is_dir() {
        return Err(format!("`{shown}` is a file; give a new folder, or add --zip"));
    }
    let has_files = fs::read_dir(folder).into_iter().flatten().flatten().any(|entry| entry.file_name() != ".git");
    if has_files && earlier.is_none() {
        return Err(format!(
            "`{shown}` is not empty, and no export made it; give a new folder, so that nothing is overwritten"
        ));
    }
    let is_plain =
        |path: &&str| !path.is_empty() && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    let stale =
        earlier.unwrap_or_default().lines().filter(is_plain).filter(|old| parts.iter().all(|(path, _)| path != old));
    let (stale, fresh) = (Vec::from_iter(stale), Vec::from_iter(parts.iter().map(|(path, _)| &**path)));
    let root = disk::resolved(folder);
    if let Some(path) = stale.iter().chain(&fresh).find(|path| !disk::resolved(&folder.join(path)).starts_with(&root)) {
        return Err(format!("`{path}` in `{shown}` is a link that leads outside it; remove that"));
    }
    // The list comes first, so that an export which is cut short can be run again.
    let list =
        |paths: &[&str]| disk::write_atomically(&folder.join(MANIFEST), format!("{MARK}\n{}\n", paths.join("\n")));
    list(&[&stale[..], &fresh].concat())?;
    parts.iter().try_for_each(|(path, bytes)| disk::write_atomically(&folder.join(path), bytes))?;
    stale.iter().for_each(|path| _ = fs::remove_file(folder.join(path)));
    list(&fresh)
}

pub fn write_zip(path: &Path, parts: &[Part]) -> Result<(), String> {
    let is_own = |file| ZipArchive::new(file).is_ok_and(|earlier| earlier.comment() == MARK.as_bytes());
    if fs::metadata(path)
        .is_ok_and(|found| !found.is_file() || found.len() > 0 && !fs::File::open(path).is_ok_and(is_own))
    {
        return Err(format!("`{}` exists, and no export made it; give another name", path.display()));
    }
    let zipped = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
        zip.set_comment(MARK);
        for (name, bytes) in parts.iter().rev() {
            zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    disk::write_atomically(path, zipped().map_err(|error| format!("cannot make the zip: {error}"))?)
}
