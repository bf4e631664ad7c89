//! `play --cli`: the game as scrolling text.

use std::io::IsTerminal;

use crate::{Game, Reply, Session, View};
use rustyline::DefaultEditor;
use talewright_core::{Arena, Entry, Extent, Interview, Menu, Panel, Role, Timing};

use super::{
    console::{self, Answer, Console},
    input,
};
use crate::cli::output::{self, BAD, BOLD, GOOD, NOTABLE, QUIET, harmless, wrapped};

pub fn play(mut console: Console, notes: &[String]) {
    let mut editor = std::io::stdin().is_terminal().then(|| DefaultEditor::new().ok()).flatten();
    let title = format!("{BOLD}{}{BOLD:#}", harmless(&console.session().game().manifest.title));
    let mut blocks = [
        vec![format!("{title}\n{}", quiet(console.session().game().word("Type `help` for the commands.")))],
        prose(notes),
    ]
    .concat();
    blocks.extend(turn(console.session(), &[]));
    while output::say(format_args!("\n{}\n", blocks.join("\n\n"))) {
        let line = match &mut editor {
            Some(editor) => editor.readline("> ").ok().inspect(|line| _ = editor.add_history_entry(line)),
            None => input::next_line().inspect(|line| _ = output::say(format_args!("> {}", harmless(line)))),
        };
        let Some(line) = line else { break };
        let (line, before) =
            (answered(line, console.session()), lists(console.session().game(), &console.session().view()));
        let notes = console.catch_up();
        blocks = match console.command(&line) {
            Answer::Reply(Reply::Played(_)) => turn(console.session(), &before),
            Answer::Reply(Reply::Looked) => {
                let view = console.session().view();
                let spoken = prose(&view.situation()[view.description().len()..]);
                [place(console.session()), spoken, vec![lists(console.session().game(), &view).join("\n")]].concat()
            }
            Answer::Reply(Reply::Answered(lines)) if ["help", "h", "?"].contains(&&*line.trim().to_lowercase()) => {
                vec![wrapped(&[lines.join("\n"), console::help(console.session().game()).join("\n")].join("\n"), "  ")]
            }
            Answer::Reply(Reply::Answered(text)) => prose(&text),
            Answer::Reply(Reply::Refused(reason)) => prose(&[reason]),
            Answer::Restarted => turn(console.session(), &[]),
            Answer::Quit => break,
        };
        blocks.splice(..0, prose(&notes));
        blocks.retain(|block| !block.is_empty());
    }
}

/// While a question is being asked, words that are no command are its answer. In a conversation Enter alone goes on.
fn answered(line: String, session: &Session) -> String {
    if let Some([next, ..]) =
        session.view().speech().and_then(|speech| speech.onward).filter(|_| line.trim().is_empty())
    {
        return next.to_owned();
    }
    let first = line.split_whitespace().next().unwrap_or("help").to_lowercase();
    let is_command = ["help", "?", "look", "quit", "restart", "import", "export", "define"].contains(&&*first)
        || talewright_host::Author::has_command(&first)
        || session.game().verbs().any(|verb| verb.name == first);
    let verb = session
        .view()
        .panels
        .into_iter()
        .find_map(|panel| if let Panel::Prompt { verb, .. } = panel { Some(verb) } else { None });
    verb.filter(|_| !is_command).map_or(line.clone(), |verb| format!("{verb} {line}"))
}

fn quiet(words: impl AsRef<str>) -> String {
    format!("{QUIET}{}{QUIET:#}", harmless(words.as_ref()))
}

fn prose(paragraphs: &[String]) -> Vec<String> {
    paragraphs.iter().map(|paragraph| wrapped(paragraph, "")).collect()
}

fn place(session: &Session) -> Vec<String> {
    /// The cells that are drawn to each side of the player, across and down.
    const REACH: [i32; 2] = [5, 3];
    let view = session.view_as_far_as(if session.sees_all { Extent::Whole } else { Extent::Near });
    let map = view.grid().map(|grid| {
        let lines = grid.drawn((!session.sees_all).then_some(REACH)).join("\n");
        if session.sees_all {
            format!("{lines}\n\n{QUIET}O Cave   + Tunnel   {}{QUIET:#}", harmless(&grid.legend()))
        } else {
            lines
        }
    });
    let map = map.or(view.walk().map(|walk| {
        let [x, y] = walk.walkers[0].at;
        let mut named: Vec<String> =
            walk.walkers.iter().map(|walker| format!("{} {}", walker.symbol, walker.label)).collect();
        named.dedup();
        format!(
            "{}\n{}",
            harmless(&walk.drawn(session.game()).join("\n")),
            quiet(wrapped(&named.join(", "), "") + "\n" + &session.game().fill("You are at {1} {2}.", &[&x, &y]))
        )
    }));
    let map = map.filter(|_| view.arena().is_none());
    [vec![format!("{NOTABLE}{}{NOTABLE:#}", harmless(&view.title))], Vec::from_iter(map), prose(&view.description())]
        .concat()
}

/// A list is shown on arrival, and again when it differs from the one in `shown`.
fn turn(session: &Session, shown: &[String]) -> Vec<String> {
    let (game, telling, view) = (session.game(), session.telling(), session.view());
    let mut told = prose(&[&telling.faults[..], &view.faults, &telling.paragraphs].concat());
    if telling.paragraphs.len() > telling.narration.len()
        && (view.arena().is_some() || view.walk().is_some_and(|walk| walk.live.is_some() && walk.is_free))
    {
        // A battle's lines are short and many.
        told = vec![told.join("\n")];
    }
    for (name, amount) in &telling.received {
        let count = if amount.abs() > 1 { format!(" × {}", amount.abs()) } else { String::new() };
        let change = if *amount > 0 { game.fill("Gained: {1}", &[name]) } else { game.fill("Gone: {1}", &[name]) };
        told.push(quiet(format!("({change}{count})")));
    }
    let described = if telling.describes() { place(session) } else { Vec::new() };
    let mut blocks = if telling.describes_first() { [described, told] } else { [told, described] }.concat();
    blocks.extend(prose(&Vec::from_iter(telling.untold(&view))));
    if let Some(ending) = &view.ending {
        let (style, outcome) = if ending.win {
            (GOOD, game.word("The end. You have won."))
        } else {
            (BAD, game.word("The end. You have lost."))
        };
        let title = ending.title.as_deref().map_or(String::new(), |title| harmless(title) + "\n");
        blocks.push(format!("{style}{title}{outcome}{style:#}\n{}", quiet(game.word("Type `restart` or `quit`."))));
    } else {
        if let Some(you) = view.walk().filter(|walk| walk.is_free && !telling.describes()).map(|walk| &walk.walkers[0])
        {
            blocks.push(quiet(
                game.fill("You are at {1} {2}, facing {3}.", &[&you.at[0], &you.at[1], &game.word(you.facing.name())]),
            ));
        }
        let is_fresh = |list: &String| {
            telling.describes() || !shown.contains(list) || list.contains("choose ") || view.arena().is_some()
        };
        let fresh: Vec<String> = lists(game, &view).into_iter().filter(is_fresh).collect();
        blocks.push(fresh.join("\n"));
    }
    blocks
}

fn lists(game: &Game, view: &View) -> Vec<String> {
    let lists = view.panels.iter().filter_map(|panel| match panel {
        Panel::List { role: Role::Journal, .. } => None,
        // What is carried cannot be used in a conversation, and would only come between its lines.
        Panel::List { role: Role::Inventory, .. } if view.speech().is_some() || view.arena().is_some() => None,
        Panel::List { role: Role::Inventory, .. } if view.interview().is_some() => None,
        Panel::List { role: Role::Papers, entries, .. } => {
            let papers = entries.iter().filter_map(|entry| Some(format!("`{}`", entry.command.as_ref()?)));
            Some(quiet(format!("{}: `journal`, {}.", game.word("Papers"), Vec::from_iter(papers).join(", "))))
        }
        // A coach lists its own fares.
        Panel::Atlas(atlas) if view.interview().is_none_or(|interview| interview.replies.is_empty()) => {
            Some(prose(&atlas.lines()).join("\n"))
        }
        Panel::Arena(arena) => Some(battle(game, arena)),
        Panel::Menu(menu) => Some(format!("{QUIET}{}{QUIET:#}\n{}", harmless(&menu.label), choices(menu))),
        Panel::Speech(speech) if speech.answers.is_empty() => Some(match speech.pause {
            Some(_) => quiet(game.word("A moment passes.")),
            None => quiet(game.word("Press Enter or type `next` to go on, or `skip`.")),
        }),
        Panel::Speech(speech) => {
            let entry = |answer: &talewright_core::Answer| Entry {
                label: answer.label.clone(),
                command: answer.command.clone(),
                note: answer.command.is_none().then(|| game.word("not available").to_owned()),
                count: 1,
                ..Entry::default()
            };
            Some(speech.answers.iter().map(|answer| row(Role::Actions, &entry(answer))).collect::<Vec<_>>().join("\n"))
        }
        Panel::List { role, title, entries, capacity } if !entries.is_empty() => {
            let room = capacity.map_or(String::new(), |capacity| {
                format!(" ({})", game.fill("{1} of {2}", &[&entries.len(), &capacity]))
            });
            let rows: Vec<String> = entries.iter().map(|entry| row(*role, entry)).collect();
            Some(format!("{QUIET}{title}{room}{QUIET:#}\n{}", rows.join("\n")))
        }
        Panel::Hint { text, commands } if view.walk().is_some_and(|walk| walk.generated.is_some() && walk.is_free) => {
            let next =
                commands.first().map(|command| format!(" {}", game.fill("Try `{1}`.", &[command]))).unwrap_or_default();
            Some(format!("{QUIET}{}{QUIET:#}", wrapped(&(game.fill("Hint: {1}", &[text]) + &next), "")))
        }
        Panel::Hint { .. } if view.interview().is_some() => None,
        Panel::Hint { text, .. } => Some(format!("{QUIET}{}{QUIET:#}", wrapped(&game.fill("Hint: {1}", &[text]), ""))),
        Panel::Outfit(outfit) => {
            let gauges = view.gauges().map(|gauge| format!(" {}: {}.", gauge.label, gauge.value));
            Some(format!(
                "{QUIET}{}{QUIET:#}",
                wrapped(&gauges.fold(outfit.summary(game), |all, more| all + &more), "")
            ))
        }
        Panel::Aim { verb, unit, .. } => Some(format!("  {BOLD}{verb} DIRECTION {}{BOLD:#}", unit.to_uppercase())),
        Panel::Prompt { suggestion, .. } => Some(game.fill("Type your answer, such as: {1}", &[&harmless(suggestion)])),
        _ => None,
    });
    lists.chain(view.interview().into_iter().flat_map(|talk| interview(game, talk))).collect()
}

/// Who it is and what can be asked are shown once, and the replies whenever they change.
fn interview(game: &Game, interview: &Interview) -> [String; 2] {
    let who = format!(
        "{NOTABLE}{}{NOTABLE:#}\n{QUIET}{}{QUIET:#}",
        harmless(&interview.name),
        harmless(&interview.about.join(". "))
    );
    let topics = interview.topics.iter().map(|category| {
        let word = |topic: &Menu| {
            let word = topic.command.as_deref()?.split_once(' ')?.1;
            Some(topic.note.as_ref().map_or(word.to_owned(), |note| format!("{word} ({note})")))
        };
        let words = Vec::from_iter(category.options.iter().filter_map(word)).join(", ");
        wrapped(&format!("{}: {words}", category.label), "  ")
    });
    let how = match (&interview.search, interview.topics.is_empty()) {
        (_, true) => game.word("Type a reply or its number, or `bye`."),
        (None, _) => game.word("Type one of those words, or `bye`."),
        _ => game.word("Type one of those words, any name, a reply or its number, or `bye`."),
    };
    let replies = choices(&Menu { options: interview.replies.clone(), ..Menu::default() });
    let replies = replies.lines().zip(1..).map(|(row, number)| format!("{number:>2}{row}"));
    let lines = [who].into_iter().chain(topics).chain([format!("{QUIET}{how}{QUIET:#}")]);
    [Vec::from_iter(lines).join("\n"), Vec::from_iter(replies).join("\n")]
}

fn row(role: Role, entry: &Entry) -> String {
    let note = entry.note.as_ref().map_or(String::new(), |note| format!(" ({note})"));
    let blank = if role == Role::Inventory { entry.id.as_str() } else { "-" };
    let command = harmless(entry.command.as_deref().unwrap_or(blank));
    format!("  {BOLD}{command:<21}{BOLD:#}  {}", harmless(&(entry.counted_label() + &note)))
}

/// A row for each choice, which says why if it cannot be chosen.
fn choices(menu: &Menu) -> String {
    let rows = menu.options.iter().flat_map(Menu::leaves).map(|path| {
        let (last, notes) = (path[path.len() - 1], path.iter().filter_map(|menu| menu.note.as_deref()));
        let notes: Vec<&str> = notes.chain(last.barred.as_deref().map(|reason| reason.trim_end_matches('.'))).collect();
        let label = path.iter().map(|menu| &*menu.label).collect::<Vec<_>>().join(": ");
        let note = Some(notes.join("; ")).filter(|note| !note.is_empty());
        row(Role::Actions, &Entry { label, note, command: last.command.clone(), count: 1, ..Entry::default() })
    });
    rows.collect::<Vec<_>>().join("\n")
}

fn battle(game: &Game, arena: &Arena) -> String {
    let side = |is_enemy: bool| {
        let standing = arena
            .combatants
            .iter()
            .filter(move |one| one.is_enemy == is_enemy && (one.hp[0] > 0 || !is_enemy && !one.is_summoned));
        standing.map(move |one| format!("  {}", harmless(&one.summary(game))))
    };
    let sides = side(true).chain([quiet(game.word("against"))]).chain(side(false)).collect::<Vec<_>>().join("\n");
    let next = match &arena.timing {
        Some(Timing { commands: [hit, miss], .. }) => {
            quiet(game.fill("Type `{1}` or `{2}`, or `{3}`.", &[hit, miss, &arena.timing_commands[0]]))
        }
        None => format!("{NOTABLE}{}{NOTABLE:#}\n{}", harmless(&arena.menu.label), choices(&arena.menu)),
    };
    format!("{}\n{sides}\n\n{next}", quiet(game.fill("Round {1}", &[&arena.round])))
}
