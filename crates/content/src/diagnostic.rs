//! Mistakes in a game's files, each with its place and a repair.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{Sources, Span, limits, suggest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// A mistake whose place is still a span.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, span, message: message.into(), help: None }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn locate(&self, sources: &Sources) -> Diagnostic {
        /// Bytes of a very long line that are shown on each side of the place.
        const CONTEXT: usize = 200;
        let (line, line_start) = sources.line_text(self.span);
        let start = line.floor_char_boundary((self.span.start as usize).saturating_sub(line_start));
        let end = (self.span.end as usize).saturating_sub(line_start).clamp(start, start + CONTEXT);
        let end = line.ceil_char_boundary(end);
        let from = line.floor_char_boundary(start.saturating_sub(CONTEXT));
        let to = line.ceil_char_boundary(end + CONTEXT);
        Diagnostic {
            severity: self.severity,
            file: printable(sources.path(self.span.file)),
            line: sources.line(self.span),
            column: line[..start].chars().count() + 1,
            message: printable(&self.message),
            help: self.help.as_deref().map(printable),
            excerpt: Excerpt { text: line[from..to].to_owned(), marked: start - from..end - from },
        }
    }
}

/// Keeps a message that quotes a hostile file short, and free of terminal controls.
fn printable(text: &str) -> String {
    const LONGEST: usize = 1_500;
    let mut shown: String = text.chars().take(LONGEST).map(visible).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

fn visible(c: char) -> char {
    if c.is_control() && c != '\t' && c != '\n' { char::REPLACEMENT_CHARACTER } else { c }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Excerpt {
    text: String,
    marked: std::ops::Range<usize>,
}

/// A mistake, ready to show. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub help: Option<String>,
    excerpt: Excerpt,
}

impl Diagnostic {
    /// An error about a whole file.
    pub fn of_file(file: &str, message: impl AsRef<str>, help: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            file: printable(file),
            line: 1,
            column: 1,
            message: printable(message.as_ref()),
            help: Some(help.into()),
            excerpt: Excerpt::default(),
        }
    }

    #[must_use]
    pub fn as_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// The message with its source line, as a compiler would print it.
    pub fn render(&self, colour: bool) -> String {
        self.render_as(if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING }, colour)
    }

    /// As [`Self::render`], under a heading other than `error` or `warning`.
    pub fn render_named(&self, heading: &'static str, colour: bool) -> String {
        self.render_as(Level::ERROR.with_name(heading), colour)
    }

    fn render_as(&self, level: Level<'static>, colour: bool) -> String {
        let Excerpt { text, marked } = &self.excerpt;
        let width = |text: &str| text.chars().map(|c| visible(c).len_utf8()).sum::<usize>();
        let marked = width(&text[..marked.start])..width(&text[..marked.end]);
        let text: String = text.chars().map(visible).collect();
        let title = level.primary_title(self.message.as_str());
        let mut group = if text.is_empty() {
            title.element(annotate_snippets::Origin::path(self.file.as_str()).line(self.line).char_column(self.column))
        } else {
            let snippet = Snippet::source(text).path(self.file.as_str()).line_start(self.line);
            title.element(snippet.annotation(AnnotationKind::Primary.span(marked)))
        };
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help.as_str()));
        }
        let rendered = if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group]);
        // The excerpt of a very long line starts part of the way along it, which the renderer cannot know.
        let shown_column = self.excerpt.text[..self.excerpt.marked.start].chars().count() + 1;
        let place = |column: usize| format!("{}:{}:{column}", self.file, self.line);
        rendered.replacen(&place(shown_column), &place(self.column), 1)
    }
}

impl std::fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}: {}", self.file, self.line, self.column, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

/// In JSON the message includes the repair, so that a script which shows only that loses nothing.
impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let message = self.help.as_ref().map_or(self.message.clone(), |help| format!("{}; {help}", self.message));
        let mut object = serializer.serialize_struct("Diagnostic", 5)?;
        object.serialize_field("severity", &self.severity)?;
        object.serialize_field("file", &self.file)?;
        object.serialize_field("line", &self.line)?;
        object.serialize_field("column", &self.column)?;
        object.serialize_field("message", &message)?;
        object.end()
    }
}

/// Collects problems, so that one run reports them all.
#[derive(Debug, Default)]
pub struct Diagnostics {
    problems: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

impl Diagnostics {
    pub fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }

    pub fn push(&mut self, problem: Problem) {
        let count = if problem.severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        *count += 1;
        if *count <= limits::DIAGNOSTICS {
            self.problems.push(problem);
        }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.push(Problem::error(span, message).help(help));
    }

    /// Reports a name that is not among `known`, with the nearest that is.
    pub fn unknown<'a>(
        &mut self,
        span: Span,
        message: String,
        wrong: &str,
        known: impl IntoIterator<Item = &'a str> + Clone,
    ) {
        // Each suggestion reads every name, so only the errors that a person might read get one.
        const SUGGESTED: usize = 200;
        let help = (self.errors < SUGGESTED).then(|| suggest(wrong, known)).flatten();
        self.push(Problem { help, ..Problem::error(span, message) });
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn into_first_error(self) -> Option<Problem> {
        self.problems.into_iter().find(|problem| problem.severity == Severity::Error)
    }

    /// The problems in the order of their places.
    pub fn finish(mut self, sources: &Sources) -> Vec<Diagnostic> {
        self.problems.sort_by_key(|problem| problem.span);
        self.problems.dedup();
        let mut located: Vec<Diagnostic> = self.problems.iter().map(|problem| problem.locate(sources)).collect();
        if let Some(last) = located.last().filter(|_| self.errors > limits::DIAGNOSTICS) {
            let message = format!("{} more errors are not shown", self.errors - limits::DIAGNOSTICS);
            located.push(Diagnostic::of_file(&last.file, message, "repair the others first"));
        }
        located
    }
}
