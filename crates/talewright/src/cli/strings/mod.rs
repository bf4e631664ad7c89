//! `strings`: writes and updates a translation, and says what one lacks.

mod merge;

use talewright_content::{Diagnostics, Problem, Sources, Span, decode, encode_like, nearest, po_charset, read_po};
use talewright_core::{Tongue, translations};

use crate::{
    Diagnostic, Files, Game, Severity,
    cli::{Exit, Failure, arguments::Strings, disk, open, output},
};

/// The words of the terminal and the pages, one to a line.
const FACE_WORDS: &str = include_str!("faces.txt");

/// A text that a player can see.
struct Original {
    text: String,
    /// `None` for the engine's own.
    span: Option<Span>,
}

/// The author's texts in the order of their files, and then the engine's.
fn originals(files: &Files) -> Result<(Game, Vec<Original>), Vec<Diagnostic>> {
    let mut game = open::engine().load(files, Tongue::Listed)?.game;
    let mut all = std::mem::take(&mut game.originals);
    for words in FACE_WORDS.lines().chain(talewright_server::CLIENT_WORDS.lines()) {
        all.entry(words.to_owned()).or_default();
    }
    let is_written = |span: &Span| files.get(game.sources.path(span.file)).is_some();
    let mut all = Vec::from_iter(all.into_iter().map(|(text, span)| Original { text, span: span.filter(is_written) }));
    all.sort_by_key(|original| (original.span.is_none(), original.span));
    Ok((game, all))
}

/// The code of one of a game's languages, as its file spells it. The error names those that it has.
pub fn language(files: &Files, own: &str, wanted: &str) -> Result<String, String> {
    let known = Vec::from_iter(translations(files).map(|(code, _)| code).chain([own]));
    let found = known.iter().find(|code| code.eq_ignore_ascii_case(wanted));
    found.map(|code| (*code).to_owned()).ok_or_else(|| {
        let meant = nearest(wanted, known.iter().copied()).map(|meant| format!("did you mean `{meant}`? "));
        let (meant, known) = (meant.unwrap_or_default(), known.join(", "));
        format!("this game has no language `{wanted}`; {meant}it has {known}, and `talewright strings GAME --lang {wanted}` starts another")
    })
}

pub fn run(Strings { game: folder, lang }: &Strings) -> Result<Exit, Failure> {
    let is_code = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    if !lang.starts_with(|first: char| first.is_ascii_alphabetic()) || lang.len() > 35 || !lang.chars().all(is_code) {
        return Err(format!("`{lang}` is not a language's code; give one such as `de` or `pt-BR`").into());
    }
    if open::bundled_files(folder).is_some() {
        return Err("a bundled game cannot be written to; give a folder".to_owned().into());
    }
    let files = open::files(folder)?;
    let (game, wanted) = originals(&files)?;
    let found = translations(&files).find(|(code, _)| code.eq_ignore_ascii_case(lang));
    let path = found.map_or_else(|| format!("lang/{lang}.po"), |(_, path)| path.to_owned());
    let (old, mut sources, mut diagnostics) =
        (files.get(&path).cloned().unwrap_or_default(), Sources::default(), Diagnostics::default());
    let file = sources.add(&path, &decode(&old));
    let entries = read_po(&sources, file, &mut diagnostics);
    if diagnostics.errors() > 0 {
        return Err(diagnostics.finish(&sources).into());
    }
    let (text, tally) = merge::merge(&game, lang, entries, &wanted);
    // An older encoding may lack a letter of the new originals.
    let new = match po_charset(&text).filter(|charset| !charset.to_lowercase().starts_with("utf")) {
        Some(charset) => text.replacen(&format!("charset={charset}"), "charset=UTF-8", 1).into_bytes(),
        None => encode_like(&old, &text),
    };
    if new != *old {
        disk::write_atomically(&folder.join(&path), new)?;
    }
    output::say(format_args!(
        "{}: {} translated, {} changed and marked fuzzy, {} missing",
        output::harmless(&folder.join(path).to_string_lossy()),
        tally.translated,
        tally.fuzzy,
        tally.missing
    ));
    Ok(Exit::Success)
}

/// What is wrong with each of a game's translations, and what each lacks.
pub fn audit(files: &Files) -> Vec<Diagnostic> {
    const NAMED: usize = 10;
    let Some((game, wanted)) = translations(files).next().and_then(|_| originals(files).ok()) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for (code, path) in translations(files) {
        let edition = match open::engine().load(files, Tongue::Other(code)) {
            Ok(edition) => edition.game,
            Err(all) => {
                found.extend(all.into_iter().filter(|one| one.severity == Severity::Error));
                continue;
            }
        };
        let help =
            format!("run `talewright strings GAME --lang {code}`, and fill in each `msgstr` that is empty or fuzzy");
        let missing = Vec::from_iter(wanted.iter().filter(|original| !edition.translates(&original.text)));
        for Original { text, span } in missing.iter().take(NAMED) {
            let start = text[..text.ceil_char_boundary(60)].replace('\n', " ");
            let message =
                format!("{path} has no translation of `{start}{}`", if start.len() < text.len() { "…" } else { "" });
            found.extend(span.map(|span| Problem::warning(span, message).locate(&game.sources)));
        }
        if !missing.is_empty() {
            let engines = missing.iter().filter(|original| original.span.is_none()).count();
            let message = format!(
                "{} of {} strings are missing from `{code}`: {} of the game's, and {engines} of the engine's",
                missing.len(),
                wanted.len(),
                missing.len() - engines
            );
            found.push(Diagnostic::of_file(path, message, &help).as_warning());
        }
    }
    found
}
