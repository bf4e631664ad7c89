//! The files of a game in play, which its author may change or add to.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, SystemTime},
};

use talewright_content::{is_dropping, limits};
use talewright_core::translations;

use crate::{
    Diagnostic, Files, Game,
    cli::{Failure, disk, open},
    folder,
};

/// When a file or a folder was last changed, and its size.
type Stamp = (PathBuf, Option<(SystemTime, u64)>);

fn stamp(path: PathBuf) -> Stamp {
    let found = fs::metadata(&path).ok().and_then(|found| Some((found.modified().ok()?, found.len())));
    (path, found)
}

/// Which of a game's translations are loaded with it.
#[derive(Clone)]
pub enum Languages {
    All,
    /// A terminal has one at most, and is not held up by a mistake in another.
    Only(Option<String>),
}

/// It asks the file system rather than waiting to be told, so that a command never overtakes the save before it.
#[derive(Clone)]
pub struct Workshop {
    /// `None` for a bundled game.
    root: Option<PathBuf>,
    languages: Languages,
    files: Files,
    /// Of the last game that loaded.
    pub warnings: Vec<Diagnostic>,
    /// What `define` has added, by the name that diagnostics give it.
    defined: Vec<(String, Vec<u8>)>,
    folders: Vec<Stamp>,
    contents: Vec<Stamp>,
}

impl Workshop {
    pub fn open(name: &Path, languages: Languages) -> Result<Self, Failure> {
        let root = open::bundled_files(name).is_none().then(|| name.to_owned());
        let (files, defined, folders, contents, warnings) = Default::default();
        let mut workshop = Self { root, languages, files, defined, folders, contents, warnings };
        workshop.survey();
        workshop.files = open::files(name)?;
        Ok(workshop)
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Stamps every folder, and every file that the game may be made of.
    fn survey(&mut self) {
        (self.folders, self.contents) = (self.root.clone().map(stamp).into_iter().collect(), Vec::new());
        let mut next = 0;
        while let Some((folder, _)) = self.folders.get(next).filter(|_| next + self.contents.len() <= limits::FILES) {
            next += 1;
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                if !is_dropping(&name) && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    self.folders.push(stamp(entry.path()));
                } else if !is_dropping(&name) && folder::size_limit(&name).is_some() && !name.ends_with(".play") {
                    self.contents.push(stamp(entry.path()));
                }
            }
        }
        self.contents.sort();
    }

    /// The game as its files now are, if they have changed.
    pub fn revision(&mut self) -> Option<Result<Arc<Game>, Vec<Diagnostic>>> {
        self.folders.iter().chain(&self.contents).find(|known| stamp(known.0.clone()) != **known)?;
        let before = std::mem::take(&mut self.contents);
        self.survey();
        let root = self.root.clone().filter(|_| self.contents != before)?;
        // Many editors empty a file and then write it, and what is caught in between is no revision.
        if self.contents.iter().any(|now| matches!(now.1, Some((_, 0))) && !before.contains(now)) {
            std::thread::sleep(Duration::from_millis(15));
            self.survey();
        }
        Some(crate::read_folder(&root).and_then(|files| {
            self.files = files;
            self.compile()
        }))
    }

    pub fn compile(&mut self) -> Result<Arc<Game>, Vec<Diagnostic>> {
        let mut files = self.files.clone();
        // An author who is pleased with a definition copies it into the game.
        let is_copied = |bytes: &[u8]| self.files.with_extension("xml").any(|(_, own)| **own == *bytes);
        self.defined
            .iter()
            .filter(|(_, bytes)| !is_copied(bytes))
            .for_each(|(name, bytes)| files.insert(name, bytes.as_slice()));
        if let Languages::Only(wanted) = &self.languages {
            let is_other = |code: &str| wanted.as_ref().is_none_or(|wanted| !wanted.eq_ignore_ascii_case(code));
            translations(&self.files).filter(|(code, _)| is_other(code)).for_each(|(_, path)| files.remove(path));
        }
        let loaded = open::engine().load_editions(&files)?;
        self.warnings = loaded.warnings;
        Ok(loaded.game.into())
    }

    /// A workshop that also has this file, in place of any earlier version of it, and its game.
    pub fn defining(&self, path: &Path) -> Result<(Self, Arc<Game>), Failure> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !name.to_ascii_lowercase().ends_with(".xml") || is_dropping(&name) {
            return Err(
                format!("`{}` is not an XML file; definitions go in one, under `<game>`", path.display()).into()
            );
        }
        let beside_the_game =
            self.root.as_ref().map(|root| root.join(path)).filter(|other| !path.exists() && other.exists());
        let path = beside_the_game.as_deref().unwrap_or(path);
        let (bytes, mut next) = (disk::read_bounded(path)?, self.clone());
        let inside = self.root.as_ref().and_then(|root| {
            path.canonicalize().ok()?.strip_prefix(root.canonicalize().ok()?).ok().map(Path::to_owned)
        });
        match inside {
            Some(inner) => next.files.insert(&inner.to_string_lossy().replace('\\', "/"), bytes),
            None => {
                // The folder's name puts it after the game's own files, and apart from them.
                let name = format!("~defined/{name}");
                next.defined.retain(|(earlier, _)| *earlier != name);
                next.defined.push((name, bytes));
            }
        }
        let game = next.compile()?;
        Ok((next, game))
    }
}
