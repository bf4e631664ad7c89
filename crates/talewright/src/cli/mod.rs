//! The command line.

mod admin;
mod arguments;
mod bots;
mod check;
mod disk;
mod export;
mod generate;
mod map;
mod new;
mod open;
mod output;
mod play;
mod schema;
mod serve;
mod sim;
mod strings;
mod studio;
mod talk;
mod test;

use std::{fmt, process::ExitCode};

use arguments::{Arguments, Check, Gen, Play, Task};
use clap::{CommandFactory, Parser};
use output::BOLD;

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
    Diagnostics(Vec<crate::Diagnostic>),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<Vec<crate::Diagnostic>> for Failure {
    fn from(diagnostics: Vec<crate::Diagnostic>) -> Self {
        Self::Diagnostics(diagnostics)
    }
}

impl From<crate::Impossible> for Failure {
    fn from(cause: crate::Impossible) -> Self {
        Self::Message(cause.message)
    }
}

impl Failure {
    /// `summary` is the error for a failure that has diagnostics.
    fn to_json(&self, summary: &str) -> serde_json::Value {
        match self {
            Self::Message(message) => serde_json::json!({"ok": false, "error": message}),
            Self::Diagnostics(all) => serde_json::json!({"ok": false, "error": summary, "diagnostics": all}),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(message) => write!(f, "{message}."),
            Self::Diagnostics(all) => all.iter().try_for_each(|diagnostic| write!(f, "\n{diagnostic}")),
        }
    }
}

/// The whole `talewright` command line, for games that may also list these systems. It reads the process's arguments.
pub fn run(extra: &'static [&'static dyn crate::sdk::System]) -> ExitCode {
    _ = open::EXTRA_SYSTEMS.set(extra);
    let arguments = Arguments::parse_from(arguments::set_game_options_apart(std::env::args_os().collect()));
    let result = match arguments.task {
        Some(
            Task::Play(Play { game, options, .. })
            | Task::Check(Check { game, options, .. })
            | Task::Gen(Gen { game, options, .. }),
        ) if options.iter().any(|word| ["-h", "--help", "-V", "--version"].contains(&word.as_str())) => {
            introduce(&game, &options)
        }
        Some(Task::Gen(arguments)) => generate::run(&arguments),
        None => serve::launcher(&arguments.browser),
        Some(Task::New(arguments)) => new::run(&arguments),
        Some(Task::Play(arguments)) => play::run(&arguments),
        Some(Task::Serve(arguments)) => serve::run(&arguments),
        Some(Task::Admin(arguments)) => admin::run(&arguments),
        Some(Task::Bots(arguments)) => bots::run(&arguments),
        Some(Task::Check(arguments)) => check::run(&arguments),
        Some(Task::Test(arguments)) => test::run(&arguments),
        Some(Task::Sim(arguments)) => sim::run(&arguments),
        Some(Task::Map(task)) => map::run(&task),
        Some(Task::Talk(arguments)) => talk::run(&arguments),
        Some(Task::Studio(arguments)) => studio::run(&arguments),
        Some(Task::Strings(arguments)) => strings::run(&arguments),
        Some(Task::Export(arguments)) => export::run(&arguments),
        Some(Task::Schema) => schema::run(),
        Some(Task::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "talewright", &mut script);
            output::say(String::from_utf8_lossy(&script).trim_end());
            Ok(Exit::Success)
        }
        Some(Task::Man { dir }) => std::fs::create_dir_all(&dir)
            .and_then(|()| clap_mangen::generate_to(Arguments::command(), &dir))
            .map(|()| Exit::Success)
            .map_err(|error| format!("cannot write in {}: {error}; name a folder that you own", dir.display()).into()),
    };
    let exit = result.unwrap_or_else(|failure| {
        output::explain(&failure);
        Exit::Unusable
    });
    ExitCode::from(exit as u8)
}

/// `--version`, or `--help` with the game's own options.
fn introduce(game: &std::path::Path, words: &[String]) -> Result<Exit, Failure> {
    let mut command = Arguments::command();
    if words.iter().any(|word| word == "-V" || word == "--version") {
        output::say(command.render_version().trim_end());
        return Ok(Exit::Success);
    }
    command.build();
    let task =
        std::env::args_os().nth(1).and_then(|name| command.find_subcommand_mut(name).map(|task| task.render_help()));
    output::say(task.unwrap_or_default().ansi());
    let game = open::game(game)?;
    for (option, index) in game.options.iter().zip(0..) {
        let heading = if index == 0 {
            format!("{BOLD}Options of {}:{BOLD:#}\n", output::harmless(&game.manifest.title))
        } else {
            String::new()
        };
        let about = format!("{}: {} [default: {}]", option.label, option.kind.accepted(), option.default);
        output::say(format_args!(
            "{heading}  {BOLD}{}{BOLD:#}\n{}",
            output::harmless(&option.flags.join(", ")),
            output::wrapped(&about, "          ")
        ));
    }
    Ok(Exit::Success)
}
