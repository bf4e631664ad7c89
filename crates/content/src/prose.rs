//! Folds an author's prose and finds the `{expressions}` in it.

use crate::{Field, Problem};

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Words, with `\n\n` between paragraphs and no other line break.
    Words(String),
    Expression(Field),
}

pub fn read_prose(field: &Field) -> Result<Vec<Piece>, Problem> {
    let mut pieces = Vec::new();
    let mut words = String::new();
    let mut chars = field.text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => {
                words.push(chars.next_if(|&(_, next)| matches!(next, '{' | '}' | '\\')).map_or(c, |(_, next)| next))
            }
            '{' => {
                let mut quote = None;
                let close = chars.find(|&(_, c)| {
                    if matches!(c, '"' | '\'') && quote.is_none_or(|open| open == c) {
                        quote = quote.xor(Some(c));
                    }
                    c == '}' && quote.is_none()
                });
                let Some((end, _)) = close else {
                    return Err(Problem::error(field.span_of(at..at + 1), "this `{` is never closed")
                        .help("end the expression with `}`, or write `\\{` to show a brace"));
                };
                pieces.push(Piece::Words(std::mem::take(&mut words)));
                pieces.push(Piece::Expression(field.slice(at + 1..end)));
            }
            ' ' | '\t' | '\n' => {
                let mut breaks = usize::from(c == '\n');
                while let Some((_, next)) = chars.next_if(|&(_, next)| matches!(next, ' ' | '\t' | '\n')) {
                    breaks += usize::from(next == '\n');
                }
                words.push_str(if breaks > 1 { "\n\n" } else { " " });
            }
            // A control character could drive the player's terminal.
            _ if c.is_control() => words.push(char::REPLACEMENT_CHARACTER),
            _ => words.push(c),
        }
    }
    pieces.push(Piece::Words(words));
    Ok(pieces)
}
