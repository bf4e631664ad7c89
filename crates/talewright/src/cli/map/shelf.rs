//! Where the files are that a lone map names.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use talewright_content::map::Shelf;

use crate::{Files, cli::open};

/// The shelf for a map, and the map's path on it. One in a game's folder has that game's files.
pub fn around(file: &Path) -> (Box<dyn Shelf>, String) {
    let game = open::game_around(file).and_then(|(root, path)| Some((crate::read_folder(&root).ok()?, path)));
    match game {
        Some((files, path)) => (Box::new(InGame(files)), path),
        None => (Box::new(Disk), file.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")),
    }
}

struct InGame(Files);

impl Shelf for InGame {
    fn fetch(&self, path: &str) -> Option<(String, Arc<[u8]>)> {
        self.0.fetch(path)
    }

    fn named(&self, name: &str) -> Option<String> {
        Shelf::named(&self.0, name)
    }

    fn folders_above(&self) -> usize {
        self.0.folders_above()
    }

    fn needs_pictures(&self) -> bool {
        false
    }
}

struct Disk;

/// The path that differs from this one only in letter case.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    if path.as_os_str().is_empty() || path.exists() {
        return Some(path.to_owned());
    }
    let (folder, name) = (in_any_case(path.parent()?)?, path.file_name()?);
    let mut entries = std::fs::read_dir(folder.join(".")).ok()?.flatten();
    entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| folder.join(entry.file_name()))
}

impl Shelf for Disk {
    fn fetch(&self, path: &str) -> Option<(String, Arc<[u8]>)> {
        crate::folder::size_limit(path)?;
        let path = in_any_case(Path::new(path))?;
        Some((path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"), open::file(&path).ok()?.into()))
    }

    fn named(&self, _: &str) -> Option<String> {
        None
    }

    fn folders_above(&self) -> usize {
        2
    }

    fn needs_pictures(&self) -> bool {
        false
    }
}
