//! Source text, and places within it.

use std::{collections::BTreeMap, sync::Arc};

use crate::Picture;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A range of bytes in one source file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, range: std::ops::Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }
}

#[derive(Clone, Debug)]
struct Source {
    path: Arc<str>,
    text: Arc<str>,
    line_starts: Arc<[u32]>,
}

/// Every text that spans point into, and the sheets that maps name. Cloning is cheap.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<Source>,
    sheets: BTreeMap<String, Result<Picture, String>>,
}

impl Sources {
    pub fn add(&mut self, path: &str, text: &str) -> FileId {
        let breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        self.files.push(Source { path: path.into(), text: text.into(), line_starts });
        FileId(self.files.len() as u32 - 1)
    }

    /// Many maps share a sheet, and parsing a large SVG for each would be most of a game's load.
    pub(crate) fn sheet(&mut self, path: &str, bytes: &Arc<[u8]>) -> Result<Picture, String> {
        self.sheets.entry(path.to_owned()).or_insert_with(|| Picture::read(path, bytes)).clone()
    }

    pub fn path(&self, file: FileId) -> &str {
        &self.files[file.0 as usize].path
    }

    pub fn text(&self, file: FileId) -> &Arc<str> {
        &self.files[file.0 as usize].text
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| &*file.path)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| &*file.text)
    }

    /// Each line of a file, without its line break.
    pub fn lines(&self, file: FileId) -> Vec<crate::Field> {
        let text = self.text(file);
        let line = |line| crate::Field::new(line, Span::new(file, crate::record::range_within(text, line)));
        text.split('\n').map(line).collect()
    }

    /// The line on which a span starts, from 1.
    pub fn line(&self, span: Span) -> usize {
        self.files[span.file.0 as usize].line_starts.partition_point(|&start| start <= span.start)
    }

    /// The text of the span's first line, and the byte offset at which that line starts.
    pub(crate) fn line_text(&self, span: Span) -> (&str, usize) {
        let source = &self.files[span.file.0 as usize];
        let line = self.line(span);
        let start = source.line_starts[line - 1] as usize;
        let end = source.line_starts.get(line).map_or(source.text.len(), |&next| next as usize - 1);
        (&source.text[start..end], start)
    }

    /// `path:line`, for a message that mentions a second place.
    pub fn mention(&self, span: Span) -> String {
        format!("{}:{}", self.path(span.file), self.line(span))
    }
}
