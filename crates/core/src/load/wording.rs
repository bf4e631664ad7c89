//! Every text that a player can see passes through here as its game loads, to be translated or listed.

use std::collections::BTreeSet;

use talewright_content::{Field, Files, Piece, Record, Span, Template, markup::Marked};

use super::{Builder, Reading};
use crate::{
    Phrase, System, TextId, Translation, Value,
    rules::{Expr, Stmt},
    stable_hash,
    text::Wording,
};

/// The words in which a game is loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tongue<'a> {
    #[default]
    Own,
    /// Its own, with each text listed in [`crate::Game::originals`].
    Listed,
    /// Those of `lang/CODE.po`.
    Other(&'a str),
}

/// The code and the path of each translation.
pub fn translations(files: &Files) -> impl Iterator<Item = (&str, &str)> {
    files.with_extension("po").filter_map(|(path, _)| {
        let (folder, name) = path.split_once('/')?;
        (folder.eq_ignore_ascii_case("lang") && !name.contains('/')).then(|| (&name[..name.len() - 3], path))
    })
}

pub(super) fn read(reading: &mut Reading<'_>, language: &str) -> Option<Translation> {
    let (_, path) = translations(reading.files).find(|(code, _)| *code == language)?;
    let file = reading.open(path, reading.files.get(path)?)?;
    Some(Translation::read(&reading.sources, file, &mut reading.diagnostics))
}

/// Takes in what systems word in Rust, once they have been compiled.
pub(super) fn finish(builder: &mut Builder<'_>, systems: &[&dyn System]) {
    let lists = [include_str!("../words.txt")].into_iter().chain(systems.iter().map(|system| system.words()));
    let listed = Vec::from_iter(lists.flat_map(str::lines));
    builder.game.translation.iter_mut().for_each(|translation| translation.expect(&listed));
    if builder.originals.is_none() {
        return;
    }
    list_shown_values(builder);
    let helps = builder.game.verbs().map(|verb| verb.help);
    listed.into_iter().chain(helps).for_each(|words| _ = builder.own_words(words));
    builder.game.originals = builder.originals.take().unwrap_or_default().into_inner();
}

/// The text that a variable can hold is seen, if any text shows that variable.
fn list_shown_values(builder: &Builder<'_>) {
    let list = |value: &Expr, span| {
        value.walk(&mut |part| {
            if let Expr::Const(Value::Text(text)) = part {
                builder.shown(text, span);
            }
        })
    };
    let mut shown = BTreeSet::new();
    for (value, span) in &builder.gap_values {
        list(value, *span);
        value.each_read(|slot| {
            if builder.game.slot(slot).key.starts_with("var:") && shown.insert(slot) {
                list(&Expr::Const(builder.game.slot(slot).initial.clone()), *span);
            }
        });
    }
    for routine in &builder.game.routines {
        Stmt::walk(&routine.body, &mut |statement| match statement {
            Stmt::Set(slot, value) if shown.contains(slot) => list(value, routine.span),
            _ => {}
        });
    }
}

impl Builder<'_> {
    fn is_worded_plainly(&self) -> bool {
        self.originals.is_none() && self.game.translation.is_none()
    }

    /// `span` is `None` for the engine's own words.
    fn translated(&self, original: &Template, span: Option<Span>) -> Option<&(Template, Span)> {
        if let Some(originals) =
            self.originals.as_ref().filter(|_| original.words.concat().contains(char::is_alphabetic))
        {
            let mut originals = originals.borrow_mut();
            let known = originals.entry(original.to_string()).or_default();
            *known = known.or(span);
        }
        self.game.translation.as_ref()?.find(original)
    }

    /// A name or a sentence with no gaps, in the language that the game is being loaded in.
    pub fn shown(&self, text: &str, span: Span) -> String {
        let found = (!self.is_worded_plainly()).then(|| self.translated(&Template::plain(text), Some(span)));
        found.flatten().map_or_else(|| text.to_owned(), |(found, _)| found.words[0].replace("\n\n", " "))
    }

    /// As [`Self::shown`], for a text whose gaps its system fills. `span` is `None` for the engine's own.
    pub fn shown_template(&self, text: &str, span: Option<Span>) -> Option<String> {
        let original = (!self.is_worded_plainly()).then(|| Template::read(text))??;
        self.translated(&original, span).map(|(found, _)| found.to_string())
    }

    /// One of the engine's own words, with no gaps.
    pub fn own_words(&self, text: &str) -> String {
        self.shown_template(text, None).unwrap_or_else(|| text.to_owned())
    }

    /// An attribute on one line, with nothing that could drive a terminal. It is never translated.
    pub fn verbatim(&self, record: &Record, name: &str) -> Option<String> {
        record.get(name).map(one_line)
    }

    /// A short text for players.
    pub fn label(&self, record: &Record, name: &str) -> Option<String> {
        record.get(name).map(|field| self.labelled(field))
    }

    pub fn labelled(&self, field: &Field) -> String {
        if self.is_worded_plainly() { one_line(field) } else { self.shown(&one_line(field), field.span) }
    }

    /// As [`Self::label`], for a thing whose id serves if it has none.
    pub fn name(&self, record: &Record, attribute: &str, id: &str) -> String {
        self.label(record, attribute).unwrap_or_else(|| self.shown(&id.replace('_', " "), record.span()))
    }

    /// The engine's own words, with a value for each `{}`.
    pub fn words(&mut self, wording: &str, values: Vec<Expr>) -> Phrase {
        let wording = Wording { words: wording.split("{}").map(str::to_owned).collect(), ..Wording::default() };
        let gaps = 1..wording.words.len();
        self.worded(wording, values, || gaps.map(|gap| gap.to_string()).collect(), None)
    }

    /// An author's text, with the value of each of its expressions.
    pub(super) fn pieced(&mut self, pieces: &[Piece], values: Vec<Expr>, manner: Wording, span: Span) -> Phrase {
        let words =
            pieces.iter().filter_map(|piece| if let Piece::Words(words) = piece { Some(words.clone()) } else { None });
        let gaps = pieces.iter().filter_map(|piece| match piece {
            Piece::Expression(field) => Some(Template::gap_name(&field.text)),
            Piece::Words(_) => None,
        });
        if self.originals.is_some() {
            self.gap_values.extend(values.iter().map(|value| (value.clone(), span)));
        }
        self.worded(Wording { words: words.collect(), ..manner }, values, || gaps.collect(), Some(span))
    }

    /// Its id comes from the original, so that a turn that was played in one language can be told in another.
    pub(super) fn worded(
        &mut self,
        mut wording: Wording,
        values: Vec<Expr>,
        gaps: impl FnOnce() -> Vec<String>,
        span: Option<Span>,
    ) -> Phrase {
        let manner = [wording.is_yarn, wording.has_markup].into_iter().filter(|&holds| holds).map(u8::from);
        let text = TextId(stable_hash(wording.words.iter().flat_map(|words| words.bytes().chain([0])).chain(manner)));
        let bytes = wording.words.iter().map(String::len).sum::<usize>() as u32;
        if !self.is_worded_plainly() && !wording.words.is_empty() {
            let mut original = Template { words: wording.words.clone(), gaps: gaps() };
            original.words.iter_mut().take(1).for_each(|words| *words = words.trim_start().to_owned());
            original.words.last_mut().into_iter().for_each(|words| words.truncate(words.trim_end().len()));
            if let Some((found, written)) = self.translated(&original, span).cloned() {
                if let Some((message, help)) =
                    Marked::read(&found.fill(|_| "0".to_owned())).err().filter(|_| wording.has_markup)
                {
                    self.error(written, message, help);
                }
                let position = |gap: &String| original.gaps.iter().position(|own| own == gap).unwrap_or_default();
                (wording.order, wording.words) = (Some(found.gaps.iter().map(position).collect()), found.words);
            }
        }
        self.game.texts.entry(text).or_insert(wording);
        Phrase { text, values, bytes }
    }
}

fn one_line(field: &Field) -> String {
    let words = field.text.split(|c: char| c.is_ascii_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
