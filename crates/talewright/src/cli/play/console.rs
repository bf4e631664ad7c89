//! The commands that only the terminal and `--json` have, since they read and write the player's own files.

use std::path::Path;

use talewright_host::{Author, Change, Obeyed};
use talewright_server::Keeper;

use super::{Desk, Workshop};
use crate::{
    Game, Reply, Seeded, Session, Setup,
    cli::{Failure, disk},
};

pub fn help(game: &Game) -> Vec<String> {
    let own = [
        ("export FILE", game.word("Write a save")),
        ("import FILE", game.word("Load a save")),
        ("restart", game.word("Start again")),
        ("quit", game.word("Stop playing")),
    ];
    let authors =
        ["\nFor the game's author:", "define FILE.xml: Add definitions to the game as it runs."].map(String::from);
    own.iter().map(|(usage, help)| format!("{usage}: {help}.")).chain(authors).chain(Author::help()).collect()
}

pub struct Console {
    pub desk: Desk,
    pub workshop: Workshop,
    pub author: Author,
}

pub enum Answer {
    Reply(Reply),
    /// The game has begun again.
    Restarted,
    Quit,
}

impl Console {
    pub fn session(&self) -> &Session {
        self.desk.session()
    }

    /// Takes up what the author has saved since the last command, and gives what the player should be told of that.
    pub fn catch_up(&mut self) -> Vec<String> {
        let Some(revision) = self.workshop.revision() else { return Vec::new() };
        match revision.map_err(Failure::from).and_then(|game| Ok(self.desk.revise(&game)?)) {
            Ok(notes) => [vec!["The game's files have changed, and it goes on with them.".to_owned()], notes].concat(),
            Err(failure) => {
                vec![format!("The game goes on as it was, because its new files cannot be used: {failure}")]
            }
        }
    }

    fn keep(&mut self, session: Session, change: &Change) -> Result<(), String> {
        let before = self.session().clone();
        self.desk.keep(session, change)?;
        self.author.note(before, self.desk.session(), change);
        Ok(())
    }

    /// The same seed and options, from the beginning.
    fn restart(&mut self) -> Result<(), Failure> {
        let setup = Setup::of(self.session());
        let session = Session::start(self.session().game().clone(), &setup, &mut Seeded)?;
        Ok(self.keep(session, &Change::Started(setup))?)
    }

    fn obey(&mut self, typed: &str) -> Reply {
        let obeyed = self.author.obey(self.session(), typed).and_then(|Obeyed { mut text, changed }| {
            let Some((session, change)) = changed else { return Ok(text) };
            let has_moved = session.now().place() != self.session().now().place();
            text.extend(if has_moved { session.view().situation() } else { Vec::new() });
            self.keep(session, &change).map(|()| text).map_err(|cause| format!("Nothing has changed: {cause}."))
        });
        obeyed.map_or_else(Reply::Refused, Reply::Answered)
    }

    /// The game has the first claim on any word.
    pub fn command(&mut self, typed: &str) -> Answer {
        let mut next = self.session().clone();
        let reply = next.command(typed, &mut Seeded);
        let (verb, file) = typed.trim().split_once(char::is_whitespace).unwrap_or((typed.trim(), ""));
        let (verb, file) = (verb.to_lowercase(), Path::new(file.trim()));
        let is_bare = file.as_os_str().is_empty();
        let done = match (&reply, verb.as_str()) {
            (Reply::Played(spelled), _) => {
                self.keep(next, &Change::Played(spelled.clone())).map(|()| reply.clone()).map_err(Failure::from)
            }
            (Reply::Refused(_), "quit" | "q" | "exit") if is_bare => return Answer::Quit,
            (Reply::Refused(_), "restart") if is_bare => match self.restart() {
                Ok(()) => return Answer::Restarted,
                Err(cause) => Err(cause),
            },
            (Reply::Refused(_), "export" | "save" | "import" | "load" | "define") if is_bare => {
                Ok(Reply::Refused(format!("Type it as `{verb} FILE`.")))
            }
            (Reply::Refused(_), "export" | "save") => self.export(file),
            (Reply::Refused(_), "import" | "load") => self.import(file),
            (Reply::Refused(_), "define") => self.define(file),
            (Reply::Refused(_), _) if Author::has_command(typed) => Ok(self.obey(typed)),
            _ => Ok(reply),
        };
        Answer::Reply(done.unwrap_or_else(|cause| Reply::Refused(format!("Nothing has changed: {cause}"))))
    }

    fn export(&self, path: &Path) -> Result<Reply, Failure> {
        if path.exists() && disk::resume(self.session().game(), path).is_err() {
            return Err(
                format!("`{}` exists and is not a save of this game; choose another name", path.display()).into()
            );
        }
        disk::write_atomically(path, self.session().save().to_json())?;
        Ok(Reply::Answered(vec![self.session().game().fill("Saved to {1}.", &[&path.display()])]))
    }

    fn import(&mut self, path: &Path) -> Result<Reply, Failure> {
        let (session, notes) = disk::resume(self.session().game(), path)?;
        self.keep(session, &Change::Imported)?;
        let loaded = self.session().game().fill("Loaded {1}.", &[&path.display()]);
        Ok(Reply::Answered([vec![loaded], notes, self.session().view().description()].concat()))
    }

    fn define(&mut self, path: &Path) -> Result<Reply, Failure> {
        if self.desk.is_recording() {
            return Err("a playthrough could not replay a `define`; put the file in the game's folder"
                .to_owned()
                .into());
        }
        let ((workshop, game), before) = (self.workshop.defining(path)?, self.session().offers());
        let notes = self.desk.revise(&game)?;
        self.workshop = workshop;
        let fresh: Vec<String> = self.session().offers().into_iter().filter(|offer| !before.contains(offer)).collect();
        let offered = (!fresh.is_empty()).then(|| format!("You can now: {}.", fresh.join(", ")));
        Ok(Reply::Answered([format!("Defined {}.", path.display())].into_iter().chain(notes).chain(offered).collect()))
    }
}
