//! The command line.

mod arguments;
mod check;
mod disk;
mod new;
mod open;
mod output;
mod play;
mod serve;
mod test;

use std::process::ExitCode;

use arguments::{Arguments, Task};
use clap::{CommandFactory, Parser};

/// The exit codes that scripts rely on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    Faults = 1,
    Unusable = 2,
    NoVerdict = 3,
}

/// Why a command could not do its work.
enum Failure {
    Message(String),
    Diagnostics(Vec<talewright::Diagnostic>),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<Vec<talewright::Diagnostic>> for Failure {
    fn from(diagnostics: Vec<talewright::Diagnostic>) -> Self {
        Self::Diagnostics(diagnostics)
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse_from(arguments::set_game_options_apart(std::env::args_os().collect()));
    let result = match arguments.task {
        None => serve::launcher(&arguments.browser),
        Some(Task::New(arguments)) => new::run(&arguments),
        Some(Task::Play(arguments)) => play::run(&arguments),
        Some(Task::Serve(arguments)) => serve::run(&arguments),
        Some(Task::Check(arguments)) => check::run(&arguments),
        Some(Task::Test(arguments)) => test::run(&arguments),
        Some(Task::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "talewright", &mut script);
            output::say(String::from_utf8_lossy(&script).trim_end());
            Ok(Exit::Success)
        }
    };
    let exit = result.unwrap_or_else(|failure| {
        output::explain(&failure);
        Exit::Unusable
    });
    ExitCode::from(exit as u8)
}
