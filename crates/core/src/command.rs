//! Commands: reading them, spelling them, and deciding which can be given.

use std::{borrow::Cow, fmt, sync::Arc};

use talewright_content::{Problem, nearest};

use crate::{ActorId, Game, Reader, Rules, Zone, limits, rules::Fault};

#[derive(Clone, Copy, Debug)]
pub struct Verb {
    pub name: &'static str,
    pub synonyms: &'static [&'static str],
    /// What follows it, as `help` shows it. Two systems cannot claim one verb on one target.
    pub target: &'static str,
    pub help: &'static str,
    /// The activity that it belongs to. A verb with none can be used only outside every activity.
    pub during: Option<&'static str>,
}

impl Verb {
    /// Under `during`: it can be used in any activity, and outside them.
    pub const ALWAYS: Option<&'static str> = Some("");

    pub const fn new(
        name: &'static str,
        synonyms: &'static [&'static str],
        target: &'static str,
        help: &'static str,
    ) -> Self {
        Self { name, synonyms, target, help, during: None }
    }

    /// Whether only a playthrough, a search or the game's author can use it. Its name then starts with `@`.
    pub fn is_directive(&self) -> bool {
        self.name.starts_with('@')
    }

    /// The refusal that shows how to type it.
    pub fn usage(&self) -> Refusal {
        Refusal::new(format!("Type it as `{}`.", [self.name, self.target].join(" ").trim_end()))
    }

    /// Refuses words after a verb that takes none, and none after a verb that needs some.
    pub fn require_target(&self, words: &str) -> Result<(), Refusal> {
        if words.is_empty() == self.target.is_empty() { Ok(()) } else { Err(self.usage()) }
    }
}

/// A verb of one system, and what it is done to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deed {
    /// A position in the system's verbs.
    pub verb: u8,
    pub targets: [u32; 2],
    /// Free text, such as a name.
    pub text: Option<Arc<str>>,
}

impl Deed {
    /// Verbs from this number up are summaries, which only a [`crate::Model`] holds and no player can give.
    pub const SUMMARY: u8 = 128;
    /// Summaries from this number up leave nothing out that a rule can test: each is a walk, and then one command.
    pub const ERRAND: u8 = 192;

    pub fn new(verb: u8, targets: [u32; 2]) -> Self {
        Self { verb, targets, text: None }
    }
}

/// Only [`parse`], [`offers`] and a [`crate::Model`] make these, and each belongs to the game that made it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    pub(crate) system: u8,
    pub(crate) deed: Deed,
}

/// Why an input changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub reason: String,
    /// Set when the cause is a mistake in the game's rules.
    pub fault: Option<Box<Problem>>,
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), fault: None }
    }

    #[inline]
    pub fn unless(holds: bool, reason: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(reason)) }
    }

    /// The reason, with the place of the fault if there is one.
    pub fn explain(&self, game: &Game) -> String {
        match &self.fault {
            Some(fault) => format!("{} {}", game.reworded(&self.reason), fault.locate(&game.sources)),
            None => game.reworded(&self.reason),
        }
    }

    pub(crate) fn absent() -> Self {
        Self::new("You are not in this place.")
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self { reason: "A mistake in the game's rules undid this turn.".to_owned(), fault: Some(fault) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Refusal {}

impl Game {
    pub fn verbs(&self) -> impl Iterator<Item = &Verb> + Clone {
        self.systems.iter().flat_map(|rules| rules.verbs()).filter(|verb| !verb.is_directive())
    }

    /// The names of the verbs that no player can use.
    pub fn directives(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.systems.iter().flat_map(|rules| rules.verbs()).filter(|verb| verb.is_directive()).map(|verb| verb.name)
    }

    /// What a careful player would do next, in an activity that has such advice.
    pub fn advise(&self, now: &Reader<'_>) -> Option<Command> {
        self.systems.iter().zip(0..).find_map(|(rules, system)| Some(Command { system, deed: rules.advise(now)? }))
    }

    /// The verbs that mean something where the actor is.
    pub fn verbs_in_use(&self, now: &Reader<'_>) -> impl Iterator<Item = &Verb> {
        self.systems
            .iter()
            .filter(move |rules| rules.is_active(now))
            .flat_map(|rules| rules.verbs().iter().zip(0..).filter(|&(_, i)| rules.uses(i)).map(|(verb, _)| verb))
            .filter(|verb| !verb.is_directive())
    }
}

const NOT_HERE: &str = "You cannot do that here.";

/// Whether the actor is in a position to use this verb on anything.
fn permit(now: &Reader<'_>, verb: &Verb) -> Result<(), Refusal> {
    if now.ending().is_some() {
        return Err(Refusal::new("The game is over."));
    }
    let activity = now.doing();
    if verb.during == activity || verb.during == Verb::ALWAYS {
        return Ok(());
    }
    let needed = now.game.verbs().filter(|verb| activity.is_some() && verb.during == activity);
    let needed: Vec<String> = needed.map(|verb| [verb.name, verb.target].join(" ").trim_end().to_owned()).collect();
    Err(match needed.into_iter().reduce(|others, last| now.game.fill("{1}, or {2}", &[&others, &last])) {
        None => Refusal::new("You cannot do that now."),
        Some(needed) => Refusal::new(format!("First: {needed}")),
    })
}

pub(crate) fn check(now: &Reader<'_>, command: &Command) -> Result<(), Refusal> {
    let rules = &now.game.systems[command.system as usize];
    let verb = rules.verbs().get(command.deed.verb as usize).filter(|_| rules.is_active(now));
    permit(now, verb.ok_or_else(|| Refusal::new(NOT_HERE))?)?;
    rules.check(now, &command.deed)
}

/// What the actor can do now.
pub fn offers(game: &Game, zone: &Zone, actor: ActorId) -> Vec<Command> {
    accepted(game, zone, actor, |rules, now, found| rules.candidates(now, found))
}

/// What a search tries, which reaches all that rules can tell apart of what [`offers`] do.
pub fn search_offers(game: &Game, zone: &Zone, actor: ActorId) -> Vec<Command> {
    accepted(game, zone, actor, |rules, now, found| rules.search_candidates(now, found))
}

fn accepted(
    game: &Game,
    zone: &Zone,
    actor: ActorId,
    candidates: impl Fn(&dyn Rules, &Reader<'_>, &mut dyn FnMut(Deed)),
) -> Vec<Command> {
    let mut offers = Vec::new();
    let Some(now) = zone.reader(game, actor).filter(|now| now.ending().is_none()) else { return offers };
    for (rules, system) in game.systems.iter().zip(0..).filter(|(rules, _)| rules.is_active(&now)) {
        candidates(&**rules, &now, &mut |deed| {
            let command = Command { system, deed };
            if check(&now, &command).is_ok() {
                offers.push(command);
            }
        });
    }
    offers
}

/// The command as it can be typed.
pub fn spell(game: &Game, command: &Command) -> String {
    game.systems[command.system as usize].spell(&command.deed)
}

/// The words with one space between each two.
fn tidied(typed: &str) -> Cow<'_, str> {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    if words.clone().eq(typed.split(' ')) { typed.into() } else { Vec::from_iter(words).join(" ").into() }
}

/// The first word in lower case, and the words after it. What a client sends is tidy already, and is not copied.
pub fn split_verb(typed: &str) -> Option<[Cow<'_, str>; 2]> {
    let [verb, rest] = match tidied(typed) {
        Cow::Borrowed(line) => <[_; 2]>::from(line.split_once(' ').unwrap_or((line, ""))).map(Cow::Borrowed),
        Cow::Owned(line) if line.is_empty() => return None,
        Cow::Owned(line) => return Some(split_verb(&line)?.map(|part| part.into_owned().into())),
    };
    let is_lower = verb.bytes().all(|byte| byte.is_ascii_lowercase());
    Some([if is_lower { verb } else { verb.to_lowercase().into() }, rest])
}

/// Reads a typed command that can be given now.
pub fn parse(now: &Reader<'_>, typed: &str) -> Result<Command, Refusal> {
    if typed.contains('@') && split_verb(typed).is_some_and(|[word, _]| now.game.directives().any(|name| name == word))
    {
        return Err(Refusal::new("That is a directive, for playthroughs and for `play --debug`."));
    }
    parse_as_author(now, typed)
}

/// As [`parse`], but it also reads directives.
pub fn parse_as_author(now: &Reader<'_>, typed: &str) -> Result<Command, Refusal> {
    if typed.len() > limits::COMMAND_BYTES {
        return Err(Refusal::new("That command is longer than the limit of 1,000 bytes."));
    }
    let [word, rest] = split_verb(typed).ok_or_else(|| Refusal::new("Type a command, or `help`."))?;
    let (mut first_refusal, mut barred) = (None, None);
    let mut attempt = |system: u8, deed: Result<Deed, Refusal>| {
        let checked =
            deed.map(|deed| Command { system, deed }).and_then(|command| check(now, &command).map(|()| command));
        checked.map_err(|refusal| _ = first_refusal.get_or_insert(refusal)).ok()
    };
    let systems = || now.game.systems.iter().zip(0..).filter(|(rules, _)| rules.is_active(now));
    for (rules, system) in systems() {
        let named =
            rules.verbs().iter().zip(0..).filter(|(verb, _)| verb.name == word || verb.synonyms.contains(&&*word));
        for (verb, index) in named {
            if let Err(refusal) = permit(now, verb) {
                barred.get_or_insert(refusal);
            } else if let Some(command) = attempt(system, rules.parse(now, index, &rest)) {
                return Ok(command);
            }
        }
    }
    for (rules, system) in systems() {
        if let Some(command) = rules.guess(now, &tidied(typed)).and_then(|deed| attempt(system, Ok(deed))) {
            return Ok(command);
        }
    }
    Err(first_refusal.or(barred).unwrap_or_else(|| match nearest(&word, now.game.verbs().map(|verb| verb.name)) {
        Some(verb) if verb == word => Refusal::new(NOT_HERE),
        Some(verb) => Refusal::new(format!("There is no command `{word}`. Did you mean `{verb}`?")),
        None => Refusal::new(format!("There is no command `{word}`. Try `help`.")),
    }))
}

/// How well typed words name a thing, if they do. Lower is better, and an exact id always wins.
pub fn fit(words: &str, id: &str, name: &str, aliases: &[String]) -> Option<u8> {
    if words == id {
        return Some(0);
    }
    let plain = |text: &str| {
        let text = text.to_lowercase().replace('_', " ");
        ["the ", "an ", "a "].iter().find_map(|article| text.strip_prefix(article)).unwrap_or(&text).to_owned()
    };
    let (words, name) = (plain(words), plain(name));
    let fits = [
        plain(id) == words,
        aliases.iter().any(|alias| plain(alias) == words),
        name == words,
        name.split(' ').any(|word| word == words),
    ];
    fits.iter().position(|&fits| fits).map(|rank| rank as u8 + 1)
}
