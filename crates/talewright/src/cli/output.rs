//! Printing. A closed pipe is never an error: whoever was reading has had enough.

use std::{fmt::Display, io::Write};

use crate::{Diagnostic, Severity};
use anstyle::{AnsiColor, Style};

use crate::cli::Failure;

pub const BOLD: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

/// Prints a line, and says whether anybody is still reading.
pub fn say(line: impl Display) -> bool {
    write_line(anstream::stdout().lock(), line)
}

pub fn say_json(value: &serde_json::Value) -> bool {
    write_line(std::io::stdout().lock(), value)
}

fn write_line(mut out: impl Write, line: impl Display) -> bool {
    is_written(out.write_all(format!("{line}\n").as_bytes()).and_then(|()| out.flush()))
}

/// Any failure to write to standard output, other than a closed pipe, ends the process.
pub fn is_written(result: std::io::Result<()>) -> bool {
    match result {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            explain(&Failure::Message(format!("cannot write to standard output: {error}")));
            std::process::exit(crate::cli::Exit::Unusable as i32)
        }
        written => written.is_ok(),
    }
}

/// Prints a line on standard error.
pub fn mention(line: impl Display) {
    _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn diagnose(diagnostics: &[Diagnostic]) {
    diagnostics.iter().for_each(|diagnostic| mention(format_args!("{}\n", diagnostic.render(true))));
}

pub fn explain(failure: &Failure) {
    match failure {
        Failure::Message(message) => mention(format_args!("{BAD}error{BAD:#}: {}", harmless(message))),
        Failure::Diagnostics(diagnostics) => {
            diagnose(diagnostics);
            let errors = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).count();
            mention(format_args!("{BAD}error{BAD:#}: this does not load, because of {}", counted(errors, "error")));
        }
    }
}

/// Text from an author or a player, with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\n' { ' ' } else { c }).collect()
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn wrapped(text: &str, indent: &str) -> String {
    const WIDEST: usize = 100;
    let width = textwrap::termwidth().clamp(30, WIDEST);
    textwrap::fill(&harmless(text), textwrap::Options::new(width).initial_indent(indent).subsequent_indent(indent))
}
