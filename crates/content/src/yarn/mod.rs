//! Parses Yarn Spinner 3 into nodes and statements. Expressions stay as text, for a game to compile.

mod body;
mod line;

use crate::{Diagnostics, Field, FileId, Piece, Sources, Span};

#[derive(Clone, Debug)]
pub struct Node {
    pub title: Field,
    /// Keys and values, less the title.
    pub headers: Vec<(Field, Field)>,
    pub body: Vec<Statement>,
}

/// What something needs in order to run: `<<if X>>`, `<<once>>` or `<<once if X>>`.
#[derive(Clone, Debug, Default)]
pub struct Guard {
    pub is_once: bool,
    pub test: Option<Field>,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// Words and expressions by turns. The words keep their markup, and the escapes that only markup reads.
    pub pieces: Vec<Piece>,
    /// Its words as they are written.
    pub written: Field,
    pub guard: Guard,
    /// Without their `#`.
    pub tags: Vec<Field>,
}

/// An option, or one line of a group.
#[derive(Clone, Debug)]
pub struct Item {
    pub line: Line,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub guard: Guard,
    pub span: Span,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub struct Command {
    /// Without its brackets or its backslash.
    pub text: Field,
    pub pieces: Vec<Piece>,
    pub has_backslash: bool,
}

#[derive(Clone, Debug)]
pub enum Statement {
    Line(Line),
    Options(Vec<Item>),
    Group(Vec<Item>),
    /// `<<if>>` or `<<once>>`, with its other branches.
    If(Vec<Branch>),
    /// `operator` is the `+` of `+=`.
    Set {
        variable: Field,
        operator: Option<char>,
        value: Field,
    },
    Declare {
        variable: Field,
        value: Field,
        kind: Option<Field>,
    },
    /// Each case may have a value.
    Enum {
        name: Field,
        cases: Vec<(Field, Option<Field>)>,
    },
    /// The target is a title, or with `is_computed` an expression.
    Jump {
        target: Field,
        is_computed: bool,
        is_detour: bool,
    },
    Return,
    Stop,
    Call(Field),
    Command(Command),
}

impl Line {
    /// What follows `#name:`.
    pub fn tag(&self, name: &str) -> Option<Field> {
        let mut tags = self.tags.iter();
        tags.find_map(|tag| Some(tag.part(tag.text.strip_prefix(name)?.strip_prefix(':')?)))
    }
}

impl Node {
    pub fn headers<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a Field> {
        self.headers.iter().filter(move |(name, _)| name.text == key).map(|(_, value)| value)
    }
}

impl Statement {
    /// Calls `visit` on each statement of a body and of the bodies within it.
    pub fn walk<'a>(body: &'a [Self], visit: &mut impl FnMut(&'a Self)) {
        for statement in body {
            visit(statement);
            match statement {
                Self::Options(items) | Self::Group(items) => {
                    items.iter().for_each(|item| Self::walk(&item.body, visit))
                }
                Self::If(branches) => branches.iter().for_each(|branch| Self::walk(&branch.body, visit)),
                _ => {}
            }
        }
    }
}

pub fn is_name(text: &str) -> bool {
    !text.is_empty() && !text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(crate::syntax::is_word_char)
}

/// The nodes of a file. Each mistake is reported, and reading goes on from the next line.
pub fn read_yarn(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) -> Vec<Node> {
    let (lines, mut nodes) = (sources.lines(file), Vec::new());
    let mut rest = &lines[..];
    loop {
        let is_mark = |line: &Field, mark: &str| line::without_comment(&line.text).trim() == mark;
        let is_idle = |line: &Field| line.text.trim_start().starts_with('#') || is_mark(line, "");
        rest = &rest[rest.iter().take_while(|line| is_idle(line)).count()..];
        let Some(first) = rest.first().map(|line| line.clone().trimmed().span) else { return nodes };
        let end = rest.iter().position(|line| is_mark(line, "==="));
        let (node, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after.get(1..).unwrap_or_default();
        let Some(divider) = node.iter().position(|line| is_mark(line, "---")) else {
            diagnostics.error(first, "this node has no body", "write `title: Name`, then `---`, its lines, and `===`");
            continue;
        };
        if end.is_none() {
            diagnostics.error(first, "this node is never closed", "end it with a line of `===`");
        }
        let mut headers: Vec<_> = node[..divider].iter().filter_map(|line| header(line, diagnostics)).collect();
        let body = body::read(&node[divider + 1..], diagnostics);
        let mut titles = headers.extract_if(.., |(key, _)| key.text == "title").map(|(_, title)| title);
        match (titles.next(), titles.last()) {
            (None, _) => diagnostics.error(first, "this node has no title", "start it with a line like `title: Start`"),
            (_, Some(second)) => diagnostics.error(second.span, "this node has two titles", "remove one"),
            (Some(title), _) if !is_name(&title.text) => {
                let help = "use letters, digits and `_`, starting with a letter";
                diagnostics.error(title.span, format!("`{}` cannot be a node's title", title.text), help);
            }
            (Some(title), _) => nodes.push(Node { title, headers, body }),
        }
    }
}

fn header(line: &Field, diagnostics: &mut Diagnostics) -> Option<(Field, Field)> {
    let text = Some(line::without_comment(&line.text).trim()).filter(|text| !text.is_empty())?;
    let parts = text.split_once(':').filter(|(key, _)| is_name(key.trim()));
    if parts.is_none() {
        diagnostics.error(
            line.part(text).span,
            "this header cannot be read",
            "write `key: value`, or move it below `---`",
        );
    }
    parts.map(|(key, value)| (line.part(key.trim()), line.part(value.trim())))
}

/// Reads what follows `when:`. `always` needs nothing.
pub fn read_when(value: &Field) -> Guard {
    match line::guard(value) {
        _ if value.text == "always" => Guard::default(),
        Some(guard) if guard.is_once => guard,
        _ => Guard { is_once: false, test: Some(value.clone()) },
    }
}
