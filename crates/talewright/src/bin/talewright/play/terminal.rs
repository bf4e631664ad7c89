//! `play --cli`: the game as scrolling text.

use std::io::IsTerminal;

use rustyline::DefaultEditor;
use talewright::{Reply, Session, View};
use talewright_core::{Entry, Panel, Role};
use talewright_server::Keeper;

use super::{Desk, input};
use crate::output::{self, BAD, BOLD, GOOD, NOTABLE, QUIET, harmless, wrapped};

const OWN_COMMANDS: [&str; 4] =
    ["export FILE: Write a save.", "import FILE: Load a save.", "restart: Start a new game.", "quit: Stop playing."];

pub fn play(mut desk: Desk, notes: &[String]) {
    let mut editor = std::io::stdin().is_terminal().then(|| DefaultEditor::new().ok()).flatten();
    let title = format!("{BOLD}{}{BOLD:#}", harmless(&desk.session().game().manifest.title));
    let mut blocks = [vec![format!("{title}\n{QUIET}Type `help` for the commands.{QUIET:#}")], prose(notes)].concat();
    blocks.extend(turn(desk.session(), &[]));
    while output::say(format_args!("\n{}\n", blocks.join("\n\n"))) {
        let line = match &mut editor {
            Some(editor) => editor.readline("> ").ok().inspect(|line| _ = editor.add_history_entry(line)),
            None => input::next_line().inspect(|line| _ = output::say(format_args!("> {}", harmless(line)))),
        };
        let Some(line) = line else { break };
        let (line, before) = (answered(line, desk.session()), lists(&desk.session().view()));
        blocks = match (desk.command(&line), line.trim().to_lowercase().as_str()) {
            (Reply::Played(_), _) => turn(desk.session(), &before),
            (Reply::Looked, _) => {
                let view = desk.session().view();
                [place(&view), vec![lists(&view).join("\n")]].concat()
            }
            (Reply::Answered(lines), "help" | "?") => {
                vec![wrapped(&[lines.join("\n"), OWN_COMMANDS.join("\n")].join("\n"), "  ")]
            }
            (Reply::Answered(text), _) => prose(&text),
            (Reply::Refused(_), "quit" | "q" | "exit") => break,
            (Reply::Refused(_), "restart") => {
                desk.restart().map_or_else(|cause| prose(&[cause]), |()| turn(desk.session(), &[]))
            }
            (Reply::Refused(reason), _) => prose(&[reason]),
        };
        blocks.retain(|block| !block.is_empty());
    }
}

/// While a question is being asked, words that are no command are its answer.
fn answered(line: String, session: &Session) -> String {
    let first = line.split_whitespace().next().unwrap_or("help").to_lowercase();
    let is_command = ["help", "?", "look", "quit", "restart", "import", "export"].contains(&&*first)
        || session.game().verbs().any(|verb| verb.name == first);
    let verb = session
        .view()
        .panels
        .into_iter()
        .find_map(|panel| if let Panel::Prompt { verb, .. } = panel { Some(verb) } else { None });
    verb.filter(|_| !is_command).map_or(line.clone(), |verb| format!("{verb} {line}"))
}

fn prose(paragraphs: &[String]) -> Vec<String> {
    paragraphs.iter().map(|paragraph| wrapped(paragraph, "")).collect()
}

fn place(view: &View) -> Vec<String> {
    [vec![format!("{NOTABLE}{}{NOTABLE:#}", harmless(&view.title))], prose(&view.description())].concat()
}

/// A list is shown on arrival, and again when it differs from the one in `shown`.
fn turn(session: &Session, shown: &[String]) -> Vec<String> {
    let (telling, view) = (session.telling(), session.view());
    let mut told = prose(&[&telling.faults[..], &view.faults, &telling.paragraphs].concat());
    for (name, amount) in &telling.received {
        let count = if amount.abs() > 1 { format!(" × {}", amount.abs()) } else { String::new() };
        told.push(format!(
            "{QUIET}({}: {}{count}){QUIET:#}",
            if *amount > 0 { "Gained" } else { "Gone" },
            harmless(name)
        ));
    }
    let described = if telling.describes() { place(&view) } else { Vec::new() };
    let mut blocks = if telling.describes_first() { [described, told] } else { [told, described] }.concat();
    if let Some(ending) = &view.ending {
        let (style, outcome) = if ending.win { (GOOD, "You have won.") } else { (BAD, "You have lost.") };
        let title = ending.title.as_deref().map_or(String::new(), |title| harmless(title) + "\n");
        blocks.push(format!("{style}{title}The end. {outcome}{style:#}\n{QUIET}Type `restart` or `quit`.{QUIET:#}"));
    } else {
        let fresh: Vec<String> =
            lists(&view).into_iter().filter(|list| telling.describes() || !shown.contains(list)).collect();
        blocks.push(fresh.join("\n"));
    }
    blocks
}

fn lists(view: &View) -> Vec<String> {
    let lists = view.panels.iter().filter_map(|panel| match panel {
        Panel::List { role, title, entries, capacity } if !entries.is_empty() => {
            let room = capacity.map_or(String::new(), |capacity| format!(" ({} of {capacity})", entries.len()));
            let rows: Vec<String> = entries.iter().map(|entry| row(*role, entry)).collect();
            Some(format!("{QUIET}{title}{room}{QUIET:#}\n{}", rows.join("\n")))
        }
        Panel::Prompt { suggestion, .. } => Some(format!("Type your answer, such as: {}", harmless(suggestion))),
        _ => None,
    });
    lists.collect()
}

fn row(role: Role, entry: &Entry) -> String {
    let note = entry.note.as_ref().map_or(String::new(), |note| format!(" ({note})"));
    let blank = if role == Role::Inventory { entry.id.as_str() } else { "-" };
    let command = harmless(entry.command.as_deref().unwrap_or(blank));
    format!("  {BOLD}{command:<22}{BOLD:#} {}", harmless(&(entry.counted_label() + &note)))
}
