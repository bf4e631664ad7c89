//! Yarn's markup, such as `[b]this[/b]`, which is read after a line's values have been put in.

use serde::Serialize;

/// Words that are all styled alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Run {
    pub text: String,
    /// The names of the markers that are open.
    pub styles: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marked {
    pub runs: Vec<Run>,
    /// Where, in the plain text, the colon is that ends a speaker's name.
    colon: Option<usize>,
}

const MOST_OPEN: usize = 32;

impl Marked {
    /// `\[`, `\]`, `\:` and `\\` stand for themselves. The error says what is wrong, and how to repair it.
    pub fn read(line: &str) -> Result<Self, (String, &'static str)> {
        let (mut marked, mut open, mut rest) = (Self::default(), Vec::<String>::new(), line);
        let mut length = 0;
        while let Some(at) = rest.find(['[', '\\', ':']) {
            length += marked.add(&rest[..at], &open);
            let after = &rest[at + 1..];
            rest = match rest.as_bytes()[at] {
                b'\\' if after.starts_with(['[', ']', ':', '\\']) => {
                    length += marked.add(&after[..1], &open);
                    &after[1..]
                }
                b'[' => {
                    let is_spaced = marked.runs.last().is_none_or(|run| run.text.ends_with(char::is_whitespace));
                    let (words, rest) = marker(after, &mut open, is_spaced)?;
                    length += marked.add(&words, &open);
                    rest
                }
                plain => {
                    marked.colon = marked.colon.or((plain == b':').then_some(length));
                    length += marked.add(&rest[at..=at], &open);
                    after
                }
            };
        }
        marked.add(rest, &open);
        Ok(marked)
    }

    /// As [`Self::read`], for a line that must be shown whatever its values have done to it.
    pub fn shown(line: &str) -> Self {
        let as_written = |_| Self { runs: vec![Run { text: line.to_owned(), styles: Vec::new() }], colon: None };
        Self::read(line).unwrap_or_else(as_written)
    }

    fn add(&mut self, text: &str, open: &[String]) -> usize {
        match self.runs.last_mut() {
            Some(last) if last.styles == open => last.text.push_str(text),
            _ if text.is_empty() => {}
            _ => self.runs.push(Run { text: text.to_owned(), styles: open.to_vec() }),
        }
        text.len()
    }

    pub fn plain(&self) -> String {
        self.runs.iter().map(|run| run.text.as_str()).collect()
    }

    /// Who speaks, and what they say.
    pub fn spoken(mut self) -> (Option<String>, Vec<Run>) {
        const LONGEST_NAME: usize = 60;
        let plain = self.plain();
        let is_name = |&colon: &usize| (1..=LONGEST_NAME).contains(&colon) && plain[colon + 1..].starts_with(' ');
        let Some(colon) = self.colon.filter(is_name) else { return (None, self.runs) };
        let mut skipped = plain.len() - plain[colon + 1..].trim_start().len();
        for run in &mut self.runs {
            skipped -= run.text.drain(..skipped.min(run.text.len())).as_str().len();
        }
        self.runs.retain(|run| !run.text.is_empty());
        (Some(plain[..colon].trim().to_owned()), self.runs)
    }
}

const ESCAPE: &str = "write markup as `[b]this[/b]`, or `\\[` to show a bracket";

/// Reads a marker from just after its `[`. Gives the words that stand for it, and the rest of the line.
fn marker<'a>(
    text: &'a str,
    open: &mut Vec<String>,
    is_spaced: bool,
) -> Result<(String, &'a str), (String, &'static str)> {
    let unclosed = || ("this marker cannot be read".to_owned(), ESCAPE);
    let word =
        |text: &'a str| text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    let mut rest = text.trim_start();
    if let Some(closing) = rest.strip_prefix('/') {
        let (name, after) = word(closing.trim_start());
        match open.iter().rposition(|known| known == name) {
            Some(index) => _ = open.remove(index),
            None if name.is_empty() => open.clear(),
            None => return Err((format!("`[/{name}]` closes nothing"), ESCAPE)),
        }
        return Ok((String::new(), after.trim_start().strip_prefix(']').ok_or_else(unclosed)?));
    }
    let (name, mut properties) = (word(rest).0, Vec::<(&str, String)>::new());
    while !rest.starts_with([']', '/']) || name.is_empty() {
        let (key, after) = Some(word(rest)).filter(|(key, _)| !key.is_empty()).ok_or_else(unclosed)?;
        rest = after.trim_start();
        if let Some(after) = rest.strip_prefix('=') {
            let (value, after) = value(after.trim_start()).ok_or_else(unclosed)?;
            properties.push((key, value));
            rest = after.trim_start();
        }
    }
    let is_alone = rest.starts_with('/');
    let rest = rest.trim_start_matches('/').trim_start().strip_prefix(']').ok_or_else(unclosed)?;
    let property = |name: &str| properties.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str());
    match name {
        "select" | "plural" | "ordinal" => {
            let missing = || (format!("this `{name}` has no `value`"), "add one like `value={$count}`");
            let value = property("value").ok_or_else(missing)?;
            let case = if name == "select" { value } else { category(value, name == "ordinal") };
            let words = property(case).or(property(&case.to_lowercase())).or(property("other")).unwrap_or(value);
            Ok((words.split("\\%").map(|part| part.replace('%', value)).collect::<Vec<_>>().join("%"), rest))
        }
        "nomarkup" if !is_alone => {
            let (raw, rest) = rest.split_once("[/nomarkup]").unwrap_or((rest, ""));
            Ok((raw.replace("\\\\", "\\"), rest))
        }
        // A marker between two words leaves one space.
        _ if is_alone => {
            let is_trimmed = is_spaced && property("trimwhitespace") != Some("false");
            Ok((String::new(), rest.strip_prefix(' ').filter(|_| is_trimmed).unwrap_or(rest)))
        }
        _ if open.len() == MOST_OPEN => Err(("more than the limit of 32 markers are open".to_owned(), ESCAPE)),
        _ => {
            open.push(name.to_owned());
            Ok((String::new(), rest))
        }
    }
}

fn value(text: &str) -> Option<(String, &str)> {
    let Some(quoted) = text.strip_prefix('"') else {
        let (value, rest) = text.split_at(text.find(|c: char| c.is_whitespace() || c == ']' || c == '/')?);
        return Some((value.to_owned(), rest));
    };
    let (mut value, mut chars) = (String::new(), quoted.char_indices());
    loop {
        match chars.next()? {
            (at, '"') => return Some((value, &quoted[at + 1..])),
            (_, '\\') => match chars.next()?.1 {
                '%' => value.push_str("\\%"),
                escaped => value.push(escaped),
            },
            (_, c) => value.push(c),
        }
    }
}

/// The plural category of a number in English.
fn category(number: &str, is_ordinal: bool) -> &'static str {
    match number.trim_start_matches('-').parse::<u64>().map(|number| (number, number % 100, number % 10)) {
        Ok((1, ..)) => "one",
        Ok((_, 11..=13, _)) => "other",
        Ok((.., 1)) if is_ordinal => "one",
        Ok((.., 2)) if is_ordinal => "two",
        Ok((.., 3)) if is_ordinal => "few",
        _ => "other",
    }
}
