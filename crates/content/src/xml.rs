//! Reads XML into records.

use std::{borrow::Cow, ops::Range};

use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::{Attribute, Diagnostics, Field, FileId, Problem, Record, Sources, Span, limits, xml_limits};

/// The file's root element. A stray `&` or `<` is reported and passed over, so that the rest is still checked.
pub fn read_xml(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) -> Result<Record, Problem> {
    const MOST_REPAIRS: usize = 20;
    let mut text = without_double_dashes(without_declaration(sources.text(file)));
    for _ in 0..MOST_REPAIRS {
        let problem = match parse(&text, file) {
            Ok(document) => return Reader { text: &text, file }.element(document.root_element(), 0),
            Err(problem) => problem,
        };
        // Each stand-in is as long as what it replaces, and as good in a condition.
        let at = problem.span.start as usize;
        let stand_in = match text.as_bytes().get(at..).unwrap_or_default() {
            _ if problem.message.contains("limit") => return Err(problem),
            [b'&', b'&', ..] => "||",
            [b'&', ..] => "|",
            [b'<', b' ' | b'=' | b'$' | b'0'..=b'9', ..] => ">",
            _ => return Err(problem),
        };
        text.to_mut().replace_range(at..at + stand_in.len(), stand_in);
        diagnostics.push(problem);
    }
    Reader { text: &text, file }.element(parse(&text, file)?.root_element(), 0)
}

/// XML forbids `--` inside a comment, but people write dashes.
fn without_double_dashes(mut text: Cow<'_, str>) -> Cow<'_, str> {
    let mut at = 0;
    while let Some(start) = text[at..].find("<!").map(|found| at + found) {
        let (is_comment, is_data) = (text[start..].starts_with("<!--"), text[start..].starts_with("<![CDATA["));
        let (inside, close) =
            if is_comment { (start + 4, "-->") } else { (start + 2, if is_data { "]]>" } else { "" }) };
        let Some(length) = text[inside..].find(close) else { break };
        at = inside + length;
        if is_comment && (text[inside..at].contains("--") || text[inside..at].ends_with('-')) {
            let plain = text[inside..at].replace('-', "_");
            text.to_mut().replace_range(inside..at, &plain);
        }
    }
    text
}

pub(crate) fn parse(text: &str, file: FileId) -> Result<Document<'_>, Problem> {
    xml_limits::check(text, file)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| explain(&error, text, file))
}

/// Blanks the declaration. The text is decoded already, and XML forbids even a blank line above one.
pub(crate) fn without_declaration(text: &str) -> Cow<'_, str> {
    let declared = text.find("<?xml").filter(|&start| text[start + 5..].starts_with(char::is_whitespace));
    let before_root = declared.filter(|&start| !text[..start].contains("<game") && !text[..start].contains("<svg"));
    match before_root.and_then(|start| Some((start, start + text[start..].find("?>")? + 2))) {
        Some((start, end)) => {
            let blank: String = text[start..end].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
            Cow::Owned([&text[..start], &blank, &text[end..]].concat())
        }
        None => Cow::Borrowed(text),
    }
}

fn explain(error: &Error, text: &str, file: FileId) -> Problem {
    let at = match error {
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => text.trim_end().len(),
        _ => {
            let position = error.pos();
            let line_start: usize = text.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
            let columns = text[line_start..].chars().take(position.col as usize - 1);
            line_start + columns.map(char::len_utf8).sum::<usize>()
        }
    };
    let (message, help) = match error {
        Error::UnexpectedCloseTag(open, found, _) => (
            format!("`</{found}>` comes while `<{open}>` is still open"),
            format!("write `</{open}>` first, or end that tag with `/>`"),
        ),
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            ("the file ends inside an element".into(), "close each open tag, and end with `</game>`".into())
        }
        Error::NoRootNode => ("the file has no element".into(), "put its definitions in `<game>` … `</game>`".into()),
        Error::DuplicatedAttribute(name, _) => (format!("`{name}` is given twice"), "remove one".into()),
        Error::UnknownEntityReference(name, _) => {
            (format!("XML has no entity `&{name};`"), "type the character itself, or `&amp;` for an ampersand".into())
        }
        Error::MalformedEntityReference(_) => {
            ("`&` starts an entity in XML".into(), "write `&amp;` in text, or `and` in a condition".into())
        }
        _ if text[at..].starts_with('<') && text[..at].rsplit('<').next().is_some_and(|tag| !tag.contains('>')) => (
            "`<` cannot stand inside a tag".into(),
            "in a condition write `lt` or `lte`; otherwise a `\"` or `>` is missing before this".into(),
        ),
        _ => {
            let described = error.to_string();
            let cause = described.rsplit_once(" at ").map_or(described.as_str(), |(cause, _)| cause);
            let help = "attributes are `name=\"value\"`, a `<` in text is `&lt;`, and one `<game>` holds everything";
            (format!("this is not well-formed XML: {cause}"), help.into())
        }
    };
    Problem::error(Span::new(file, at..at + 1), message).help(help)
}

struct Reader<'a> {
    text: &'a str,
    file: FileId,
}

impl Reader<'_> {
    fn element(&self, node: Node<'_, '_>, depth: usize) -> Result<Record, Problem> {
        let name = node.tag_name().name();
        let name_start = node.range().start + 1;
        let name = Field::new(name, Span::new(self.file, name_start..name_start + name.len()));
        if depth > limits::ELEMENT_DEPTH {
            return Err(xml_limits::too_deep(name.span));
        }
        // XML's own attributes, such as a schema's location, are addressed to editors.
        let is_for_editors =
            |found: &roxmltree::Attribute<'_, '_>| found.namespace().is_some_and(|space| space.contains("www.w3.org/"));
        let written = |found: &roxmltree::Attribute<'_, '_>| {
            found.namespace().and(self.text.get(found.range_qname())).unwrap_or(found.name()).to_owned()
        };
        let attributes = node.attributes().filter(|found| !is_for_editors(found)).map(|found| Attribute {
            name: Field::new(written(&found), Span::new(self.file, found.range_qname())),
            value: self.field(found.value().to_owned(), found.range_value()).trimmed(),
        });
        // Exact capacities keep a large game's records within the processor's cache.
        let elements = || node.children().filter(Node::is_element);
        let mut record = Record {
            name,
            attributes: Vec::with_capacity(node.attributes().len()),
            children: Vec::with_capacity(elements().count()),
            prose: self.prose(node),
        };
        record.attributes.extend(attributes);
        for child in elements() {
            record.children.push(self.element(child, depth + 1)?);
        }
        Ok(record)
    }

    fn prose(&self, node: Node<'_, '_>) -> Option<Field> {
        let texts = || node.children().filter(Node::is_text);
        let is_blank = |text: &Node<'_, '_>| text.text().unwrap_or_default().trim().is_empty();
        let start = texts().find(|text| !is_blank(text))?.range().start;
        let prose = texts().skip_while(is_blank).filter_map(|text| text.text()).collect();
        let mut field = self.field(prose, start..node.range().end.max(start));
        // A line that held only a comment is not a blank line.
        for at in field.shifts.clone().into_iter().map(|shift| shift.0 as usize) {
            let is_padding = [' ', '\t'];
            let end = field.text.len() - field.text[at..].trim_start_matches(is_padding).len();
            if field.text[..at].trim_end_matches(is_padding).ends_with('\n') && field.text[end..].starts_with('\n') {
                field.text.replace_range(end..=end, " ");
            }
        }
        Some(field.trimmed())
    }

    /// Lines the text up with how it was written, so that a place within it can be found again.
    fn field(&self, text: String, range: Range<usize>) -> Field {
        let written = self.text.get(range.clone()).unwrap_or_default();
        let mut field = Field::new(text, Span::new(self.file, range));
        if written.starts_with(&field.text) {
            return field;
        }
        let (mut at_text, mut at_written) = (0, 0);
        while let (Some(next), Some(rest)) = (field.text[at_text..].chars().next(), written.get(at_written..)) {
            let through = |close: &str| rest.find(close).map(|end| end + close.len());
            let (skipped, produced) = match rest.as_bytes() {
                [b'&', ..] => (through(";"), next.len_utf8()),
                [b'<', b'!', b'-', ..] => (through("-->"), 0),
                [b'<', b'!', b'[', ..] => (Some("<![CDATA[".len()), 0),
                [b']', b']', b'>', ..] => (Some("]]>".len()), 0),
                _ => (Some(next.len_utf8()), next.len_utf8()),
            };
            let Some(skipped) = skipped else { break };
            (at_text, at_written) = (at_text + produced, at_written + skipped);
            if skipped != produced {
                field.shifts.push((at_text as u32, at_written as u32));
            }
        }
        field
    }
}
