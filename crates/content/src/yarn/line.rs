//! Reads one line of a node: its words, expressions, commands and tags.

use super::{Command, Guard, Line};
use crate::{Field, Piece, Problem, markup::Marked};

/// The commands that a line can start with, after a backslash.
const BACKSLASHED: [&str; 6] = ["LoadMap", "Wait", "MoveNPC", "MovePlayer", "GiveItem", "TakeItem"];

/// Where `mark` first stands outside any text in double quotes.
fn find_unquoted(text: &str, mark: &str) -> Option<usize> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let outside = text.char_indices().find(|&(at, c)| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        !is_quoted && text[at..].starts_with(mark)
    });
    // A quote that is never closed is then the expression's fault.
    outside.map(|(at, _)| at).or_else(|| text.find(mark).filter(|_| is_quoted))
}

pub(super) fn without_comment(text: &str) -> &str {
    if text.contains("//") { &text[..find_unquoted(text, "//").unwrap_or(text.len())] } else { text }
}

/// The first word, and what follows it.
pub(super) fn first_word(field: &Field) -> (&str, Field) {
    let end = field.text.find(|c: char| !crate::syntax::is_word_char(c)).unwrap_or(field.text.len());
    (&field.text[..end], field.part(field.text[end..].trim()))
}

/// Reads `if X`, `once` or `once if X`.
pub(super) fn guard(command: &Field) -> Option<Guard> {
    match first_word(command) {
        ("if", test) => Some(Guard { is_once: false, test: Some(test) }),
        ("once", rest) if rest.text.is_empty() => Some(Guard { is_once: true, test: None }),
        ("once", rest) => match first_word(&rest) {
            ("if", test) => Some(Guard { is_once: true, test: Some(test) }),
            _ => None,
        },
        _ => None,
    }
}

/// What is inside the `<<` that `text` starts with, and what follows its `>>`. `text` is a part of `line`.
pub(super) fn bracketed<'a>(line: &Field, text: &'a str) -> Result<(Field, &'a str), Problem> {
    let end = find_unquoted(text, ">>").ok_or_else(|| {
        Problem::error(line.part(&text[..2]).span, "this `<<` is never closed")
            .help("end the command with `>>` on the same line, or write `\\<\\<` to show the brackets")
    })?;
    Ok((line.part(text[2..end].trim()), text[end + 2..].trim_start()))
}

/// The tags that end a line.
pub(super) fn tags(line: &Field, text: &str) -> Result<Vec<Field>, Problem> {
    let words = text.split("//").next().unwrap_or_default().split_whitespace();
    let tag = |word: &str| {
        word.strip_prefix('#').map(|tag| line.part(tag)).ok_or_else(|| {
            Problem::error(line.part(word).span, format!("`{word}` cannot come here"))
                .help("only tags and a comment can follow a command or a tag; write `\\#` to show a `#`")
        })
    };
    words.map(tag).collect()
}

/// Reads words and expressions, as far as the end or, in speech, a command, a tag or a comment. Gives what is left.
fn pieces(line: &Field, is_speech: bool) -> Result<(Vec<Piece>, &str), Problem> {
    let (mut pieces, mut words, mut rest) = (Vec::new(), String::new(), line.text.as_str());
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        if is_speech && (c == '#' || rest.starts_with("<<") || rest.starts_with("//")) {
            break;
        }
        rest = match (c, after.chars().next()) {
            ('{', _) => {
                let end = find_unquoted(after, "}").ok_or_else(|| {
                    Problem::error(line.part(&rest[..1]).span, "this `{` is never closed")
                        .help("end the expression with `}`, or write `\\{` to show a brace")
                })?;
                pieces.push(Piece::Words(std::mem::take(&mut words)));
                pieces.push(Piece::Expression(line.part(&after[..end])));
                &after[end + 1..]
            }
            ('\\', Some(next)) if is_speech && "[]:\\\"%".contains(next) => {
                words.extend(['\\', next]);
                &after[1..]
            }
            ('\\', Some(next)) if "{}<>#/-=".contains(next) => {
                words.push(next);
                &after[1..]
            }
            ('\\', _) if is_speech => {
                let word = after.split(char::is_whitespace).next().unwrap_or_default();
                let help = match crate::nearest(word, BACKSLASHED) {
                    Some(meant) => format!("did you mean `\\{meant}`, at the start of a line?"),
                    None => "write `\\\\` to show a backslash".to_owned(),
                };
                let span = line.part(&rest[..=word.len()]).span;
                return Err(Problem::error(span, format!("`\\{word}` is neither an escape nor a command")).help(help));
            }
            _ => {
                // A control character could drive the player's terminal.
                words.push(if c == '\t' {
                    ' '
                } else if c.is_control() {
                    char::REPLACEMENT_CHARACTER
                } else {
                    c
                });
                after
            }
        };
    }
    words.truncate(words.trim_end().len());
    pieces.push(Piece::Words(words));
    Ok((pieces, rest))
}

pub(super) fn speech(line: &Field) -> Result<Line, Problem> {
    let (pieces, mut rest) = pieces(line, true)?;
    let written = line.part(line.text[..line.text.len() - rest.len()].trim_end());
    let mut own = Guard::default();
    if rest.starts_with("<<") {
        let command;
        (command, rest) = bracketed(line, rest)?;
        own = guard(&command).ok_or_else(|| {
            Problem::error(command.span, "only `<<if …>>` or `<<once>>` can follow a line")
                .help("put this command on a line of its own")
        })?;
    }
    if written.text.is_empty() {
        return Err(Problem::error(line.span, "this line has no words").help("write some, or `\\#` to show a `#`"));
    }
    if written.text.contains('[') {
        let words = pieces.iter().map(|piece| if let Piece::Words(words) = piece { words.as_str() } else { "0" });
        Marked::read(&words.collect::<String>())
            .map_err(|(message, help)| Problem::error(written.span, message).help(help))?;
    }
    Ok(Line { pieces, written, guard: own, tags: tags(line, rest)? })
}

pub(super) fn command(text: Field, has_backslash: bool) -> Result<Command, Problem> {
    Ok(Command { pieces: pieces(&text, false)?.0, text, has_backslash })
}

/// What follows the backslash, if the line is a command that starts with one.
pub(super) fn backslashed(line: &Field) -> Option<Field> {
    let text = without_comment(line.text.strip_prefix('\\')?);
    let command = line.part(text[..find_unquoted(text, " #").unwrap_or(text.len())].trim_end());
    BACKSLASHED.contains(&first_word(&command).0).then_some(command)
}
