//! The engine's own wording of labels, notices and directions, which a game can replace.

use std::fmt::{Display, Write};

use talewright_content::nearest;
use talewright_core::Map;

use crate::{data::Scribe, shapes};

/// One on each line.
const ALL: &str = include_str!("phrases.txt");

/// Fills a phrase, in the wording of this [`Canon`](crate::data::Canon).
macro_rules! phrase {
    ($canon:expr, $usual:literal $(, $gap:expr)* $(,)?) => {
        $canon.phrases.fill($usual, &[$(&$gap),*])
    };
}
pub(crate) use phrase;

/// The game's own, by the engine's.
pub(crate) struct Phrases(Map<String, String>);

impl Phrases {
    /// For a phrase with no gaps. Any other text is left as it is.
    pub fn reword(&self, text: &mut String) {
        if let Some(own) = self.0.get(text.trim_start()) {
            text.replace_range(text.len() - text.trim_start().len().., own);
        }
    }

    pub fn of(&self, usual: impl Into<String>) -> String {
        let mut text = usual.into();
        self.reword(&mut text);
        text
    }

    /// What fills a gap may be a phrase itself.
    pub fn fill(&self, usual: &str, gaps: &[&dyn Display]) -> String {
        let (wording, mut text) = (self.of(usual), String::new());
        for (words, gap) in pieces(&wording) {
            text += words;
            match gap.and_then(|number| gaps.get(number.checked_sub(1)?)) {
                Some(gap) if self.0.is_empty() => _ = write!(text, "{gap}"),
                Some(gap) => text += &self.of(gap.to_string()),
                None => {}
            }
        }
        text
    }

    /// Such as "Ann, Bob and Col".
    pub fn list(&self, names: impl IntoIterator<Item = String>) -> String {
        match &Vec::from_iter(names.into_iter().map(|name| self.of(name)))[..] {
            [others @ .., last] if !others.is_empty() => self.fill("{1} and {2}", &[&others.join(", "), last]),
            few => few.concat(),
        }
    }
}

/// Each run of words, with the number of the gap after it. A gap that is no number counts as 0.
fn pieces(wording: &str) -> impl Iterator<Item = (&str, Option<usize>)> {
    wording.split_inclusive('}').map(|piece| match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
        Some((words, gap)) => (words, Some(gap.parse().unwrap_or_default())),
        None => (piece, None),
    })
}

impl Scribe<'_, '_> {
    pub fn phrases(&mut self) -> Phrases {
        let mut own = Map::default();
        for record in self.builder.definitions(shapes::PHRASE.name) {
            let Some((field, usual)) = record.get("for").zip(self.builder.verbatim(record, "for")) else { continue };
            let words = record
                .prose
                .iter()
                .flat_map(|prose| prose.text.split(|one: char| one.is_whitespace() || one.is_control()));
            let wording = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
            let gaps = pieces(&usual).filter_map(|(_, gap)| gap).max().unwrap_or_default();
            if !ALL.lines().any(|line| line == usual) {
                let help = nearest(&usual, ALL.lines()).map(|meant| format!("did you mean `{meant}`?"));
                let help =
                    help.unwrap_or_else(|| "copy one from the list that docs/society-data.md links to".to_owned());
                self.builder.error(field.span, "the engine has no such phrase", help);
            } else if wording.is_empty()
                || pieces(&wording).filter_map(|(_, gap)| gap).any(|gap| !(1..=gaps).contains(&gap))
            {
                let help = "write the new wording inside it, with no gaps but those of `for`, such as `{1}`";
                self.builder.error(record.span(), "this phrase is empty, or has a gap that nothing fills", help);
            } else if own
                .insert(usual, self.builder.shown_template(&wording, Some(record.span())).unwrap_or(wording))
                .is_some()
            {
                self.builder.error(field.span, "this phrase is reworded twice", "remove one");
            }
        }
        for usual in ALL.lines() {
            let translated = (!own.contains_key(usual)).then(|| self.builder.shown_template(usual, None)).flatten();
            own.extend(translated.map(|translated| (usual.to_owned(), translated)));
        }
        Phrases(own)
    }
}
