//! The author's console: commands that look into a game in play, or change it from outside its rules.

use std::{collections::VecDeque, sync::Arc};

use talewright_core::{Reader, Seeded};

use crate::{Change, Reply, Session};

const MOST_UNDONE: usize = 200;

/// What a console's command comes to, for one who can only look at the game or give it commands.
pub(crate) enum Inquiry {
    Answer(Vec<String>),
    Directive(String),
    /// One that needs the whole session.
    Change,
}

/// The earlier states of one session.
#[derive(Default)]
pub struct Author {
    /// Each with the number of turns that led on from it.
    history: VecDeque<(Session, usize)>,
}

/// What a command of the console has done.
pub struct Obeyed {
    pub text: Vec<String>,
    pub changed: Option<(Session, Change)>,
}

fn verb_and_rest(typed: &str) -> (String, &str) {
    let typed = typed.trim();
    let (verb, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
    (verb.trim_start_matches(['/', '@']).to_lowercase(), rest.trim())
}

/// `fired` are the events of the last turn. The error is for the author.
pub(crate) fn inquire(now: &Reader<'_>, fired: &[Arc<str>], typed: &str) -> Result<Inquiry, String> {
    let (verb, rest) = verb_and_rest(typed);
    let usage = Author::COMMANDS.iter().map(|(usage, _)| usage).find(|usage| usage.split(' ').next() == Some(&verb));
    match (&*verb, usage) {
        ("help" | "?", _) => Ok(Inquiry::Answer(Author::help())),
        (_, None) => Err(format!("The console has no command `{verb}`. Try `help`.")),
        (_, Some(usage)) if rest.is_empty() == usage.contains(' ') => Err(format!("Type it as `{usage}`.")),
        ("eval", _) => now.inspect(rest).map(|value| Inquiry::Answer(vec![value])),
        ("why", _) => now.game.why(now, rest, fired).map(Inquiry::Answer),
        ("goto" | "give", _) => Ok(Inquiry::Directive(format!("@{verb} {rest}"))),
        _ => Ok(Inquiry::Change),
    }
}

impl Author {
    const COMMANDS: [(&str, &str); 6] = [
        ("goto PLACE [X Y]", "Be somewhere else, with no event fired"),
        ("give ITEM [COUNT]", "Have something"),
        ("set $VARIABLE = VALUE", "Change a variable"),
        ("eval EXPRESSION", "Work something out, such as `has(key) and $tries gt 2`"),
        ("why EVENT", "Say what keeps an event from firing"),
        ("undo", "Take back a turn"),
    ];

    pub fn help() -> Vec<String> {
        Self::COMMANDS.iter().map(|(usage, help)| format!("{usage}: {help}.")).collect()
    }

    pub fn has_command(typed: &str) -> bool {
        let verb = verb_and_rest(typed).0;
        Self::COMMANDS.iter().any(|(usage, _)| usage.split(' ').next() == Some(&verb))
    }

    /// Is told of each change that has been kept.
    pub fn note(&mut self, before: Session, after: &Session, change: &Change) {
        match (change, self.history.back_mut()) {
            // A live client lets time pass many times a second, and none of that is a turn of the author's.
            (Change::Played(spelled), Some((_, turns)))
                if spelled.starts_with("wait ") && after.telling() == Default::default() =>
            {
                *turns += 1
            }
            (Change::Played(_) | Change::Altered, _) => {
                self.history.drain(..self.history.len().saturating_sub(MOST_UNDONE - 1));
                self.history.push_back((before, 1));
            }
            (Change::Undone(_), _) => _ = self.history.pop_back(),
            (Change::Started(_) | Change::Imported, _) => self.history.clear(),
            (Change::Revised, _) => {}
        }
    }

    /// The error is for the author.
    pub fn obey(&self, session: &Session, typed: &str) -> Result<Obeyed, String> {
        let (verb, rest) = verb_and_rest(typed);
        let mut next = session.clone();
        let (text, change) = match inquire(&session.now(), &session.telling().events, typed)? {
            Inquiry::Answer(text) => return Ok(Obeyed { text, changed: None }),
            Inquiry::Directive(directive) => match next.direct(&directive, &mut Seeded) {
                Reply::Played(spelled) if verb == "goto" => {
                    (format!("You are at `{}`.", next.now().place()), Change::Played(spelled))
                }
                Reply::Played(spelled) => {
                    (format!("You have been given `{}`.", &spelled["@give ".len()..]), Change::Played(spelled))
                }
                Reply::Refused(reason) => return Err(reason),
                _ => return Err("That did nothing.".to_owned()),
            },
            Inquiry::Change if verb == "undo" => {
                let (earlier, turns) = self.history.back().ok_or("There is nothing to undo.")?;
                next =
                    earlier.in_edition(session.game()).map_err(|error| format!("That cannot be undone: {error}."))?;
                ("The last turn has been undone.".to_owned(), Change::Undone(*turns))
            }
            Inquiry::Change => {
                let parts = ["=", " to ", " "].into_iter().find_map(|joint| rest.split_once(joint));
                let (name, value) = parts.ok_or("Type it as `set $VARIABLE = VALUE`.")?;
                let (name, (slot, value)) =
                    (name.trim().trim_start_matches('$'), session.now().assignment(name.trim(), value)?);
                next.overwrite(slot, value).map_err(|error| error.to_string())?;
                (format!("`${name}` is {}.", next.now().inspect(&format!("${name}"))?), Change::Altered)
            }
        };
        Ok(Obeyed { text: vec![text], changed: Some((next, change)) })
    }
}
