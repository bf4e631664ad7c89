//! Text that players see. A turn records which text was said, and a face spells it out later.

use talewright_content::markup::Marked;

use crate::{
    Game, Reader, Value,
    rules::{Arm, Expr, Stmt},
};

/// FNV-1a with a final mix: the same on every platform and in every release, since saves depend on it.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let fold = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, fold);
    (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Names a text by its wording, so it means the same after the game is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct TextId(pub(crate) u64);

#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    /// The words round each gap.
    pub words: Vec<String>,
    /// Yarn spells `True` and `False` with capitals.
    pub is_yarn: bool,
    /// In a translation: which value goes in each gap.
    pub order: Option<Box<[usize]>>,
    pub has_markup: bool,
}

/// A text with an expression for each gap in it.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub text: TextId,
    pub values: Vec<Expr>,
    pub(crate) bytes: u32,
}

/// A text with a value for each gap in it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Line {
    pub text: TextId,
    pub values: Vec<Value>,
}

impl Line {
    /// Its paragraphs. A line from an earlier version of the game may have none.
    pub fn paragraphs(&self, game: &Game) -> Vec<String> {
        let whole = match game.texts.get(&self.text) {
            Some(wording) if wording.has_markup => self.marked(game).plain(),
            wording => wording.map(|wording| self.filled(wording, game)).unwrap_or_default(),
        };
        whole.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty()).map(str::to_owned).collect()
    }

    pub fn is_dialogue(&self, game: &Game) -> bool {
        game.texts.get(&self.text).is_some_and(|wording| wording.is_yarn)
    }

    /// A line of dialogue, with its styles.
    pub fn marked(&self, game: &Game) -> Marked {
        game.texts.get(&self.text).map(|wording| Marked::shown(self.filled(wording, game).trim())).unwrap_or_default()
    }

    fn filled(&self, wording: &Wording, game: &Game) -> String {
        let mut whole = String::new();
        for (gap, words) in wording.words.iter().enumerate() {
            whole.push_str(words);
            let value = wording.order.as_ref().map_or(Some(gap), |order| order.get(gap).copied());
            match value.and_then(|value| self.values.get(value)) {
                Some(Value::Text(text))
                    if let Some(found) = game.translation.as_ref().and_then(|own| own.of_value(text)) =>
                {
                    whole.push_str(found)
                }
                Some(Value::Bool(value)) if wording.is_yarn => whole.push_str(if *value { "True" } else { "False" }),
                Some(value) => whole.extend(value.to_string().chars().map(|c| if c.is_control() { ' ' } else { c })),
                None => {}
            }
        }
        whole
    }
}

impl Phrase {
    /// What saying it costs, which bounds the text that one turn can make.
    pub fn fuel(&self) -> u64 {
        const GAP: u64 = 200;
        u64::from(self.bytes) + GAP * (self.values.len() as u64 + 1)
    }

    /// The engine's own words, with these values in their gaps.
    pub fn with(&self, values: Vec<Value>) -> Line {
        Line { text: self.text, values }
    }

    /// The phrase as a description, in which a value that faults shows as `?`.
    pub fn line(&self, now: &Reader<'_>) -> Line {
        let values = self
            .values
            .iter()
            .map(|value| now.evaluate(value).map_err(|fault| now.note(fault)).unwrap_or_else(|()| "?".into()));
        Line { text: self.text, values: values.collect() }
    }
}

/// Alternatives, of which the first whose condition holds is shown.
#[derive(Clone, Debug)]
pub struct Variants<T>(pub Vec<(Expr, T)>);

impl<T> Variants<T> {
    pub fn pick(&self, now: &Reader<'_>) -> Option<&T> {
        self.0.iter().find(|(when, _)| now.holds(when)).map(|(_, variant)| variant)
    }
}

impl Variants<Phrase> {
    pub fn paragraphs(&self, now: &Reader<'_>) -> Vec<String> {
        self.pick(now).map(|phrase| phrase.line(now).paragraphs(now.game)).unwrap_or_default()
    }

    /// A statement that says the first that holds.
    pub fn said(self) -> Stmt {
        Stmt::First(self.0.into_iter().map(|(when, phrase)| Arm::new(when, vec![Stmt::Say(phrase)])).collect())
    }
}
