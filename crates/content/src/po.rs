//! Reads gettext's PO files, and keeps each entry's own lines so that a tool can write it back unchanged.

use crate::{Diagnostics, Field, FileId, Problem, Sources, Span};

#[derive(Clone, Debug, Default)]
pub struct PoEntry {
    /// Empty for the header.
    pub id: Field,
    pub text: Field,
    pub flags: Vec<String>,
    /// Whether it is commented out with `#~`, as one is that the game no longer has.
    pub is_obsolete: bool,
    /// The lines above it, with their `#`.
    pub comments: Vec<String>,
    /// Its `msgid` and `msgstr` as they are written, less any `#~`.
    pub body: Vec<String>,
}

impl PoEntry {
    pub fn has_flag(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Comments,
    Id,
    Text,
    /// The rest of an entry that has been reported.
    Broken,
}

/// Comments after the last entry come as an obsolete one with no body.
pub fn read_po(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) -> Vec<PoEntry> {
    let (mut entries, mut entry, mut part) = (Vec::new(), PoEntry::default(), Part::Comments);
    let mut finish = |entry: &mut PoEntry, part: &mut Part, diagnostics: &mut Diagnostics| match (
        std::mem::take(entry),
        std::mem::take(part),
    ) {
        (entry, Part::Id) => diagnostics.error(entry.id.span, "this `msgid` has no `msgstr`", "add `msgstr \"\"`"),
        (entry, Part::Text) => entries.push(entry),
        (entry, Part::Comments) if !entry.comments.is_empty() => entries.push(PoEntry { is_obsolete: true, ..entry }),
        _ => {}
    };
    for line in sources.lines(file).into_iter().map(Field::trimmed).filter(|line| !line.text.is_empty()) {
        let struck = line.text.strip_prefix("#~").filter(|rest| !rest.starts_with('|') && !rest.is_empty());
        let line = struck.map_or(line.clone(), |rest| line.part(rest.trim_start()));
        let is_start = line.text.starts_with('#') || ["msgid", "msgctxt"].contains(&keyword(&line.text));
        if is_start && part != Part::Comments {
            finish(&mut entry, &mut part, diagnostics);
        }
        if line.text.starts_with('#') {
            let flags = line.text.strip_prefix("#,").into_iter().flat_map(|flags| flags.split(','));
            entry.flags.extend(flags.map(|flag| flag.trim().to_owned()).filter(|flag| !flag.is_empty()));
            entry.comments.push(line.text);
        } else if part != Part::Broken {
            entry.is_obsolete = struck.is_some();
            part = extend(&mut entry, part, &line).map_err(|problem| diagnostics.push(problem)).unwrap_or(Part::Broken);
            entry.body.push(line.text);
        }
    }
    finish(&mut entry, &mut part, diagnostics);
    entries
}

fn keyword(line: &str) -> &str {
    &line[..line.find(|c: char| c == '"' || c.is_whitespace()).unwrap_or(line.len())]
}

fn extend(entry: &mut PoEntry, part: Part, line: &Field) -> Result<Part, Problem> {
    let word = keyword(&line.text);
    let wrong = |message: String, help: &str| Err(Problem::error(line.span, message).help(help));
    let part = match (word, part) {
        ("msgid", _) => Part::Id,
        ("msgstr", Part::Id) => Part::Text,
        ("", Part::Id | Part::Text) => part,
        ("msgstr" | "", _) => return wrong("this has no `msgid` of its own".to_owned(), "add one above, or remove it"),
        _ if word == "msgctxt" || word == "msgid_plural" || word.starts_with("msgstr[") => {
            return wrong(format!("a translation has no use for `{word}`"), "leave one `msgid` and one `msgstr`");
        }
        _ => return wrong(format!("`{word}` cannot start a line"), "write `msgid \"…\"`, `msgstr \"…\"` or `# …`"),
    };
    let (quoted, field) = (line.part(line.text[word.len()..].trim_start()), [&mut entry.id, &mut entry.text]);
    let [id, text] = field;
    let field = if part == Part::Id { id } else { text };
    field.text += &unquote(&quoted)?;
    field.span = if word.is_empty() { Span { end: quoted.span.end, ..field.span } } else { quoted.span };
    Ok(part)
}

fn unquote(quoted: &Field) -> Result<String, Problem> {
    let wrong = |at: usize, message: &str, help: &str| {
        Problem::error(quoted.span_of(at..quoted.text.ceil_char_boundary(at + 1)), message).help(help)
    };
    let (mut text, mut letters) = (String::new(), quoted.text.char_indices());
    if letters.next() != Some((0, '"')) {
        return Err(wrong(0, "this text is not in quotes", "put it between two straight `\"`"));
    }
    while let Some((at, letter)) = letters.next() {
        text.push(match letter {
            '"' if at + 1 == quoted.text.len() => return Ok(text),
            '"' => return Err(wrong(at, "this `\"` ends the text too early", "write `\\\"` to show one")),
            '\\' => match letters.next().map(|(_, escaped)| escaped) {
                Some('n') => '\n',
                Some('t' | 'r') => ' ',
                Some(own @ ('"' | '\\' | '\'')) => own,
                _ => return Err(wrong(at, "this is no escape", "write `\\\\` to show a backslash")),
            },
            _ => letter,
        });
    }
    Err(wrong(0, "this `\"` is never closed", "end the line with `\"`, and start each further line with one"))
}

/// A keyword and its text, with a line for each paragraph.
pub fn po_lines(keyword: &str, text: &str) -> Vec<String> {
    let quote = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"));
    if !text.contains("\n\n") {
        return vec![format!("{keyword} {}", quote(text))];
    }
    [format!("{keyword} \"\"")].into_iter().chain(text.split_inclusive("\n\n").map(quote)).collect()
}
