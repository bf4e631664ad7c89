//! The one shape that XML elements, INI sections and CSV rows are read into.

use std::ops::Range;

use crate::Span;

/// A piece of text and where it was written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    pub text: String,
    pub span: Span,
    /// Pairs of (offset in `text`, offset in the span), one after each escape that changed the length.
    pub(crate) shifts: Vec<(u32, u32)>,
}

impl Field {
    pub fn new(text: impl Into<String>, span: Span) -> Self {
        Self { text: text.into(), span, shifts: Vec::new() }
    }

    /// Where a range of the text was written.
    pub fn span_of(&self, range: Range<usize>) -> Span {
        let source = |offset: usize| {
            let passed = self.shifts.partition_point(|&(text, _)| text as usize <= offset);
            let (text, written) = passed.checked_sub(1).map_or((0, 0), |last| self.shifts[last]);
            (self.span.start + written + (offset as u32 - text)).min(self.span.end)
        };
        Span { file: self.span.file, start: source(range.start), end: source(range.end) }
    }

    pub fn slice(&self, range: Range<usize>) -> Field {
        let span = self.span_of(range.clone());
        let first = self.shifts.partition_point(|&(text, _)| text as usize <= range.start);
        let inside = self.shifts[first..].iter().take_while(|&&(text, _)| text as usize <= range.end);
        let skipped = span.start - self.span.start;
        let shifts = inside.map(|&(text, written)| (text - range.start as u32, written.saturating_sub(skipped)));
        Field { shifts: shifts.collect(), text: self.text[range].to_owned(), span }
    }

    pub fn trimmed(self) -> Field {
        let end = self.text.trim_end().len();
        let start = end - self.text[..end].trim_start().len();
        if end - start == self.text.len() { self } else { self.slice(start..end) }
    }

    /// The field for a part of its own text.
    pub fn part(&self, part: &str) -> Field {
        self.slice(range_within(&self.text, part))
    }

    /// The entries of a list that is split by commas or spaces.
    pub fn list(&self) -> Vec<Field> {
        let entries = self.text.split(|c: char| c == ',' || c.is_whitespace()).filter(|entry| !entry.is_empty());
        entries.map(|entry| self.slice(range_within(&self.text, entry))).collect()
    }
}

/// Where `part`, which is a slice of `whole`, lies in it.
pub(crate) fn range_within(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - whole.as_ptr() as usize;
    start..start + part.len()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    pub name: Field,
    pub value: Field,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub name: Field,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Record>,
    /// The text directly inside, unless that is all white space.
    pub prose: Option<Field>,
}

impl Record {
    pub fn is(&self, name: &str) -> bool {
        self.name.text == name
    }

    /// An element that no file holds, which stands for something written another way.
    pub fn implied<'a>(name: &str, span: Span, attributes: impl IntoIterator<Item = (&'a str, Field)>) -> Self {
        let attribute = |(name, value): (&str, Field)| Attribute { name: Field::new(name, value.span), value };
        let attributes = attributes.into_iter().map(attribute).collect();
        Self { name: Field::new(name, span), attributes, ..Self::default() }
    }

    pub fn span(&self) -> Span {
        self.name.span
    }

    /// An attribute's value. An empty one counts as absent, as an empty cell of a sheet does.
    pub fn get(&self, attribute: &str) -> Option<&Field> {
        self.get_even_empty(attribute).filter(|value| !value.text.is_empty())
    }

    pub fn get_even_empty(&self, attribute: &str) -> Option<&Field> {
        self.attributes.iter().find(|found| found.name.text == attribute).map(|found| &found.value)
    }

    pub fn children<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Record> {
        self.children.iter().filter(move |child| child.is(name))
    }
}

pub(crate) fn is_id_char(c: char) -> bool {
    // Combining marks are not alphanumeric, and many scripts cannot be written without them.
    c.is_alphanumeric() || matches!(c, '_' | '-' | '.') || !(c.is_ascii() || c.is_whitespace() || c.is_control())
}

pub fn is_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_id_char)
}

pub fn parse_bool(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" | "1" => Some(true),
        "false" | "no" | "n" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// A finite number, with a decimal point or a decimal comma that is not ambiguous.
pub fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim().replace('\u{2212}', "-");
    text.replacen(',', ".", 1).parse::<f64>().ok().filter(|number| number.is_finite() && !is_ambiguous_number(&text))
}

/// Whether it is like `1,000`, which is one in Berlin and a thousand in Boston.
pub fn is_ambiguous_number(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = text.trim_start_matches('-').split_once(',');
    parts
        .is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction) && fraction.len() == 3 && whole != "0")
}
