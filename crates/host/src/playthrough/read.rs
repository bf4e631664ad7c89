//! Reads a playthrough.

use talewright_content::{Diagnostic, Diagnostics, Field, Span, decode, limits, parse_bool};
use talewright_core::{Game, Roll};

use super::{Playthrough, Step};
use crate::Setup;

const DIRECTIVES: [&str; 10] =
    ["@seed", "@option", "@force", "@chance", "@start", "@refused", "@expect", "@says", "@ending", "@autoplay"];

impl Playthrough {
    /// Reports every mistake in the file at once.
    pub fn read(game: &Game, path: &str, bytes: &[u8]) -> Result<Self, Vec<Diagnostic>> {
        if bytes.len() > limits::TEXT_FILE_BYTES {
            return Err(vec![Diagnostic::of_file(path, "this file is larger than the limit of 32 MiB", "split it")]);
        }
        let (mut sources, text) = (game.sources.clone(), decode(bytes));
        let file = sources.add(path, &text);
        let playthrough = Self { sources, setup: Setup { seed: 1, options: Vec::new() }, steps: Vec::new() };
        let mut reader = Reader { game, playthrough, diagnostics: Diagnostics::default(), has_started: false };
        let mut start = 0;
        for line in text.split('\n') {
            reader.line(&Field::new(line, Span::new(file, start..start + line.len())).trimmed());
            start += line.len() + 1;
        }
        let Reader { playthrough, diagnostics, .. } = reader;
        if diagnostics.errors() == 0 { Ok(playthrough) } else { Err(diagnostics.finish(&playthrough.sources)) }
    }
}

struct Reader<'a> {
    game: &'a Game,
    playthrough: Playthrough,
    diagnostics: Diagnostics,
    has_started: bool,
}

fn first_word(field: &Field) -> (Field, Field) {
    let end = field.text.find(char::is_whitespace).unwrap_or(field.text.len());
    (field.slice(0..end), field.slice(end..field.text.len()).trimmed())
}

impl Reader<'_> {
    fn line(&mut self, line: &Field) {
        let step = match line.text.chars().next() {
            None | Some('#' | ';') => None,
            Some('@') => self.directive(line),
            Some(_) => Some(Step::Command(line.text.clone())),
        };
        if let Some(step) = step {
            self.has_started |= !matches!(step, Step::Force { .. } | Step::Chance(_) | Step::Refused);
            self.playthrough.steps.push((step, line.span));
        }
    }

    fn misused<T>(&mut self, line: &Field, example: &str) -> Option<T> {
        self.diagnostics.error(line.span, "this directive cannot be read", format!("write it like `{example}`"));
        None
    }

    fn directive(&mut self, line: &Field) -> Option<Step> {
        let (name, rest) = first_word(line);
        match name.text.to_lowercase().as_str() {
            "@seed" | "@option" | "@start" if self.has_started => {
                let message = format!("`{}` comes after the game has started", name.text);
                self.diagnostics.error(name.span, message, "move it to the top");
                None
            }
            "@seed" => {
                self.playthrough.setup.seed = rest.text.parse().ok().or_else(|| self.misused(line, "@seed 7"))?;
                None
            }
            "@option" => self.option(&rest).and(None),
            "@force" => self.force(&rest).or_else(|| self.misused(line, "@force EVENT")),
            "@chance" => parse_bool(&rest.text).map(Step::Chance).or_else(|| self.misused(line, "@chance off")),
            "@start" | "@refused" | "@autoplay" if !rest.text.is_empty() => self.misused(line, &name.text),
            "@start" => Some(Step::Start),
            "@refused" => Some(Step::Refused),
            "@expect" => Some(Step::Expect(self.game.condition(&rest, &mut self.diagnostics))),
            "@says" if rest.text.is_empty() => self.misused(line, "@says The lock gives."),
            "@says" => Some(Step::Says(rest.text.split_whitespace().collect::<Vec<_>>().join(" "))),
            "@ending" => {
                let (state, id) = first_word(&rest);
                let state = ["win", "lose", "none"].into_iter().find(|known| state.text.eq_ignore_ascii_case(known));
                let state = state.or_else(|| self.misused(line, "@ending win"))?;
                Some(Step::Ending { state, id: Some(id.text).filter(|id| !id.is_empty()) })
            }
            "@autoplay" => Some(Step::Autoplay),
            own if self.game.directives().any(|known| known == own) => Some(Step::Command(line.text.clone())),
            wrong => {
                self.diagnostics.unknown(
                    name.span,
                    format!("there is no directive `{}`", name.text),
                    wrong,
                    DIRECTIVES.into_iter().chain(self.game.directives()),
                );
                None
            }
        }
    }

    fn option(&mut self, words: &Field) -> Option<()> {
        let (id, value) = first_word(words);
        let Some(option) = self.game.options.iter().find(|option| option.id == id.text) else {
            let known = self.game.options.iter().map(|option| option.id.as_str());
            self.diagnostics.unknown(id.span, format!("the game has no option `{}`", id.text), &id.text, known);
            return None;
        };
        let message = format!("`{}` cannot be `{}`", id.text, value.text);
        let refuse = |wanted| self.diagnostics.error(value.span, message, format!("write {wanted}"));
        let value = option.kind.read(&value.text).map_err(refuse).ok()?;
        self.playthrough.setup.options.push((id.text, value));
        Some(())
    }

    fn force(&mut self, words: &Field) -> Option<Step> {
        let (roll, outcome) =
            match (words.text.split_once('='), words.text.split_whitespace().collect::<Vec<_>>().as_slice()) {
                (Some((roll, outcome)), _) => (roll.trim(), outcome.trim()),
                (None, &[event]) => (event, Roll::HIT),
                (None, &["not", event]) => (event, Roll::MISS),
                _ => return None,
            };
        let events = self
            .game
            .goals
            .iter()
            .filter(|goal| goal.list == "events")
            .map(|goal| goal.id.as_str())
            .chain(self.game.chances.iter().copied());
        if roll != "dice" && !roll.contains(':') && !events.clone().any(|event| event == roll) {
            self.diagnostics.unknown(words.span, format!("there is no event `{roll}`"), roll, events);
        }
        Some(Step::Force { roll: roll.to_owned(), outcome: outcome.to_owned() })
    }
}
