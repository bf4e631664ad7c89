//! A game's folder, held in memory.

use std::{collections::BTreeMap, sync::Arc};

use unicode_normalization::UnicodeNormalization;

use crate::{Field, Problem, nearest};

/// Files by their path from the game's folder, with `/` between the parts.
#[derive(Clone, Debug, Default)]
pub struct Files {
    by_path: BTreeMap<String, Arc<[u8]>>,
    by_lowercase: BTreeMap<String, String>,
}

/// Whether a file or folder of this name is left by an editor or a tool, and is no part of the game.
pub fn is_dropping(name: &str) -> bool {
    name.starts_with(['.', '#'])
        || name.starts_with("~$")
        || name.ends_with('~')
        || matches!(name, "__MACOSX" | "node_modules")
}

/// macOS may save `é` in a file's name as two characters.
pub fn composed(path: &str) -> String {
    // An export has composed its paths and its texts already, so its engine does without the tables.
    if path.is_ascii() || cfg!(target_family = "wasm") { path.to_owned() } else { path.nfc().collect() }
}

impl Files {
    pub fn insert(&mut self, path: &str, bytes: impl Into<Arc<[u8]>>) {
        if !path.split('/').any(is_dropping) {
            self.by_lowercase.insert(composed(path).to_lowercase(), path.to_owned());
            self.by_path.insert(path.to_owned(), bytes.into());
        }
    }

    pub fn remove(&mut self, path: &str) {
        self.by_lowercase.remove(&composed(path).to_lowercase());
        self.by_path.remove(path);
    }

    pub fn get(&self, path: &str) -> Option<&Arc<[u8]>> {
        self.by_path.get(path)
    }

    /// The file at this path in any letter case, with its true path.
    pub fn get_any_case(&self, path: &str) -> Option<(&str, &Arc<[u8]>)> {
        let found = self.by_path.get_key_value(path);
        let (path, bytes) =
            found.or_else(|| self.by_path.get_key_value(self.by_lowercase.get(&composed(path).to_lowercase())?))?;
        Some((path, bytes))
    }

    /// Every file, in path order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> + Clone {
        self.by_path.iter().map(|(path, bytes)| (path.as_str(), bytes))
    }

    pub fn with_extension<'a>(&'a self, extension: &'a str) -> impl Iterator<Item = (&'a str, &'a Arc<[u8]>)> {
        self.iter()
            .filter(move |(path, _)| path.rsplit_once('.').is_some_and(|(_, e)| e.eq_ignore_ascii_case(extension)))
    }

    /// The first file of this name in any folder.
    pub fn named(&self, name: &str) -> Option<&str> {
        let ending = format!("/{}", composed(name).to_lowercase());
        self.by_lowercase.iter().find(|(path, _)| path.ends_with(&ending)).map(|(_, path)| path.as_str())
    }

    /// Finds the file that an author named. A path that works only on some systems comes with a warning.
    pub fn resolve(&self, written: &Field) -> Result<(&str, Option<Problem>), Problem> {
        let slashed = written.text.replace('\\', "/");
        let outside = || {
            Problem::error(written.span, format!("`{}` is outside the game's folder", written.text))
                .help("copy the file into the folder and give its path from there, such as `art/gate.svg`")
        };
        if slashed.starts_with(['/', '~']) || slashed.contains(':') {
            return Err(outside());
        }
        let mut parts = Vec::new();
        for part in slashed.split('/').filter(|part| !matches!(*part, "" | ".")) {
            if part == ".." {
                parts.pop().ok_or_else(outside)?;
            } else {
                parts.push(part);
            }
        }
        let wanted = parts.join("/");
        let Some((path, _)) = self.get_any_case(&wanted) else {
            let help = match nearest(&wanted, self.by_path.keys().map(String::as_str)) {
                Some(path) => format!("did you mean `{path}`?"),
                None => "paths start at the folder that holds game.ini".to_owned(),
            };
            return Err(Problem::error(written.span, format!("there is no file `{}`", written.text)).help(help));
        };
        let fault = if written.text.contains('\\') {
            Some("has backslashes")
        } else {
            (composed(path) != composed(&wanted)).then_some("differs from the file's name in letter case")
        };
        let warning = fault.map(|fault| {
            Problem::warning(written.span, format!("`{}` {fault}", written.text)).help(format!("write `{path}`"))
        });
        Ok((path, warning))
    }
}

impl<'a, B: AsRef<[u8]>> FromIterator<(&'a str, B)> for Files {
    fn from_iter<I: IntoIterator<Item = (&'a str, B)>>(entries: I) -> Self {
        let mut files = Self::default();
        for (path, bytes) in entries {
            files.insert(path, bytes.as_ref());
        }
        files
    }
}
