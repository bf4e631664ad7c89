//! What the readers of every kind of map share: finding files, pictures and sizes.

use std::sync::Arc;

use super::{MapFile, Sheet, TileMap, moving_ai, text, tiled};
use crate::{Diagnostics, Field, FileId, Files, Problem, Severity, Sources, Span, decode, limits};

/// Where a map's files come from.
pub trait Shelf {
    /// The file at this path in any letter case, with its true path.
    fn fetch(&self, path: &str) -> Option<(String, Arc<[u8]>)>;

    /// The path of a file with this name in any folder.
    fn named(&self, name: &str) -> Option<String>;

    /// How many folders above a map's own may hold its `tiles.txt`.
    fn folders_above(&self) -> usize;

    /// Whether a map that cannot be drawn in full is in error.
    fn needs_pictures(&self) -> bool;
}

impl Shelf for Files {
    fn fetch(&self, path: &str) -> Option<(String, Arc<[u8]>)> {
        self.get_any_case(path).map(|(path, bytes)| (path.to_owned(), bytes.clone()))
    }

    fn named(&self, name: &str) -> Option<String> {
        Files::named(self, name).map(str::to_owned)
    }

    fn folders_above(&self) -> usize {
        limits::FOLDER_DEPTH
    }

    fn needs_pictures(&self) -> bool {
        true
    }
}

/// The path of a file that another names. It starts with `..` if it leads above where paths start.
pub fn beside(file: &str, written: &str) -> String {
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in written.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        match parts.last() {
            Some(&last) if part == ".." && !matches!(last, ".." | "." | "") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// `None` if the map has an error, and then every one that could be found has been reported.
pub fn read_map(
    shelf: &dyn Shelf,
    file: FileId,
    sources: &mut Sources,
    diagnostics: &mut Diagnostics,
) -> Option<MapFile> {
    let (errors, text) = (diagnostics.errors(), sources.text(file).clone());
    let is_tiled = [".tmx", ".tmj"].iter().any(|ending| sources.path(file).to_lowercase().ends_with(ending));
    let mut reader = Reader { shelf, sources, diagnostics, read: MapFile::default() };
    let start = text.trim_start();
    let finished = if is_tiled || start.starts_with(['<', '{']) {
        tiled::read(&mut reader, file)
    } else if start.get(..5).is_some_and(|word| word.eq_ignore_ascii_case("type ")) {
        moving_ai::read(&mut reader, file)
    } else {
        text::read(&mut reader, file)
    };
    let read = reader.read;
    if let Some(extra) = read.placements.get(limits::PLACEMENTS) {
        diagnostics.error(extra.span, "this map has more than the limit of 10,000 placements", "split it in two");
    }
    finished
        .map_err(|problem| diagnostics.push(problem))
        .ok()
        .filter(|()| diagnostics.errors() == errors)
        .map(|()| read)
}

pub(super) struct Reader<'a> {
    pub shelf: &'a dyn Shelf,
    pub sources: &'a mut Sources,
    pub diagnostics: &'a mut Diagnostics,
    pub read: MapFile,
}

impl Reader<'_> {
    /// Gives the map its size, with nothing blocked.
    pub fn measure(&mut self, [width, height]: [u64; 2], tile_size: [u32; 2], span: Span) -> Result<(), Problem> {
        let tiles = width.saturating_mul(height);
        if !(1..=limits::MAP_TILES as u64).contains(&tiles) {
            let message = format!("a map of {width} by {height} is outside the limit of 1 to 4,000,000 tiles");
            return Err(Problem::error(span, message).help("correct its size, or split it into several maps"));
        }
        let (width, height, blocked) = (width as u32, height as u32, vec![0; tiles as usize]);
        self.read.map = TileMap { width, height, tile_size, blocked, ..std::mem::take(&mut self.read.map) };
        Ok(())
    }

    /// The file that a field names, from the folder of the file that holds the field.
    pub fn fetch(&mut self, written: &Field) -> Option<(String, Arc<[u8]>)> {
        let wanted = beside(self.sources.path(written.span.file), &written.text);
        let is_absolute = written.text.starts_with(['/', '\\', '~']) || written.text.contains(':');
        let (path, bytes) = self.shelf.fetch(&wanted).filter(|_| !is_absolute)?;
        if written.text.contains('\\') || path != wanted && path.eq_ignore_ascii_case(&wanted) {
            let message = format!("`{}` has backslashes or the wrong letter case", written.text);
            self.diagnostics.push(Problem::warning(written.span, message).help(format!("the file is `{path}`")));
        }
        Some((path, bytes))
    }

    pub fn open(&mut self, path: &str, bytes: &[u8]) -> FileId {
        self.sources.add(path, &decode(bytes))
    }

    /// Reports something that only spoils how the map looks.
    pub fn blemish(&mut self, problem: Problem) {
        let severity = if self.shelf.needs_pictures() { Severity::Error } else { Severity::Warning };
        self.diagnostics.push(Problem { severity, ..problem });
    }

    /// Adds the picture that a field names, or else one of the `stated` size that cannot be drawn.
    pub fn sheet(&mut self, written: &Field, stated: [f32; 2], transparent: Option<[u8; 3]>) -> u32 {
        let found = self.fetch(written).or_else(|| {
            let (file, path) = (self.sources.path(written.span.file), written.text.trim_start_matches(['/', '\\']));
            let mut above = (1..=self.shelf.folders_above()).map(|up| beside(file, &("../".repeat(up) + path)));
            let by_name = || self.shelf.fetch(&self.shelf.named(&path.replace('\\', "/"))?);
            above.find_map(|path| self.shelf.fetch(&path)).or_else(by_name)
        });
        let image: Arc<str> = found.as_ref().map_or(&written.text, |(path, _)| path).as_str().into();
        let is_same = |sheet: &Sheet| sheet.image == image && sheet.transparent == transparent;
        if let Some(known) = self.read.map.sheets.iter().position(is_same).filter(|_| found.is_some()) {
            return known as u32;
        }
        let picture = match found.map(|(path, bytes)| self.sources.sheet(&path, &bytes)) {
            Some(Ok(picture)) => Ok(picture),
            Some(Err(cause)) => Err((format!("`{image}` cannot be shown: {cause}"), "export it again as PNG or SVG")),
            None => Err((
                format!("there is no picture `{image}`"),
                "its path starts at the folder of this file, and must stay inside the game's",
            )),
        };
        let picture = picture.map_err(|(message, help)| self.blemish(Problem::error(written.span, message).help(help)));
        let size = picture.as_ref().map_or(stated, |picture| [picture.width as f32, picture.height as f32]);
        self.read.map.sheets.push(Sheet { image, size, transparent });
        self.read.pictures.push(picture.ok());
        self.read.map.sheets.len() as u32 - 1
    }
}
