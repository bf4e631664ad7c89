//! One player's session, with the files that follow it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use talewright::{Game, Reply, Seeded, Session, Setup};
use talewright_core::Value;
use talewright_host::{Playthrough, Recording};
use talewright_server::{Change, Keeper};

use crate::{arguments::Play, disk};

pub struct Desk {
    session: Session,
    seed: Option<u64>,
    options: Vec<(String, Value)>,
    save: Option<PathBuf>,
    record: Option<(PathBuf, Recording)>,
}

fn setup(seed: Option<u64>, options: &[(String, Value)]) -> Setup {
    Setup { seed: seed.unwrap_or_else(|| getrandom::u32().unwrap_or(1).into()), options: options.to_vec() }
}

impl Desk {
    /// Also gives what the player should be told of their save.
    pub fn open(game: &Arc<Game>, play: &Play, options: Vec<(String, Value)>) -> Result<(Self, Vec<String>), String> {
        let (seed, save) = (play.seed, play.save.clone());
        if save.is_some() && save == play.record {
            return Err("--save and --record name the same file; give each its own".to_owned());
        }
        if let Some(path) = save.as_ref().filter(|path| path.exists()) {
            let (session, mut notes) = disk::resume(game, path)?;
            if !options.is_empty() {
                notes.push("The save keeps the options that its game was started with.".to_owned());
            }
            let record = play.record.as_ref().map(|path| continued(&session, path)).transpose()?;
            return Ok((Self { session, seed, options, save, record }, notes));
        }
        let setup = setup(seed, &options);
        let session = Session::start(game.clone(), &setup, &mut Seeded);
        let record = play.record.clone().map(|path| (path, Recording::new(&setup)));
        let mut desk = Self { session: session.clone(), seed, options, save, record };
        desk.keep(session, Change::Started(&setup))?;
        Ok((desk, Vec::new()))
    }

    /// Gives a command to the game, or else reads it as `export FILE` or `import FILE`.
    pub fn command(&mut self, typed: &str) -> Reply {
        let mut next = self.session.clone();
        let reply = next.command(typed, &mut Seeded);
        let (verb, file) = typed.trim().split_once(' ').unwrap_or((typed.trim(), ""));
        let done = match (&reply, verb.to_lowercase().as_str()) {
            (Reply::Played(spelled), _) => self.keep(next, Change::Played(spelled)).map(|()| reply.clone()),
            (Reply::Refused(_), "export" | "save" | "import" | "load") if file.is_empty() => {
                return Reply::Refused(format!("Type it as `{verb} FILE`."));
            }
            (Reply::Refused(_), "export" | "save") => self.export(Path::new(file.trim())),
            (Reply::Refused(_), "import" | "load") => self.import(Path::new(file.trim())),
            _ => Ok(reply),
        };
        done.unwrap_or_else(|cause| Reply::Refused(format!("Nothing has changed: {cause}.")))
    }

    pub fn restart(&mut self) -> Result<(), String> {
        let setup = self.setup();
        self.keep(Session::start(self.session.game().clone(), &setup, &mut Seeded), Change::Started(&setup))
    }

    fn export(&self, path: &Path) -> Result<Reply, String> {
        if path.exists() && disk::resume(self.session.game(), path).is_err() {
            return Err(format!("`{}` exists and is not a save of this game; choose another name", path.display()));
        }
        disk::write_atomically(path, &self.session.save().to_json())?;
        Ok(Reply::Answered(vec![format!("Saved to {}.", path.display())]))
    }

    fn import(&mut self, path: &Path) -> Result<Reply, String> {
        let (session, notes) = disk::resume(self.session.game(), path)?;
        self.keep(session, Change::Imported)?;
        let loaded = format!("Loaded {}.", path.display());
        Ok(Reply::Answered([vec![loaded], notes, self.session.view().description()].concat()))
    }
}

/// A playthrough starts at the beginning, so a resumed game can only extend the one that leads to it.
fn continued(session: &Session, path: &Path) -> Result<(PathBuf, Recording), String> {
    let game = session.game();
    let bytes = disk::read_bounded(path).unwrap_or_default();
    match Playthrough::read(game, "recording", &bytes).map(|playthrough| playthrough.run(game)) {
        Ok(run) if run.session.save() == session.save() => {
            Ok((path.to_owned(), Recording::continuing(&talewright_content::decode(&bytes))))
        }
        _ => Err(format!(
            "`{}` does not lead to the saved game, so it cannot be continued; record without --save, or with a new save",
            path.display()
        )),
    }
}

impl Keeper for Desk {
    fn session(&self) -> &Session {
        &self.session
    }

    fn setup(&self) -> Setup {
        setup(self.seed, &self.options)
    }

    fn keep(&mut self, session: Session, change: Change<'_>) -> Result<(), String> {
        let mut record = self.record.clone();
        if let Some((path, recording)) = &mut record {
            match change {
                Change::Started(setup) => *recording = Recording::new(setup),
                Change::Played(command) => recording.add(command, &session),
                Change::Imported => return Err("a save cannot be loaded while a playthrough is recorded".to_owned()),
            }
            disk::write_atomically(path, recording.text())?;
        }
        self.save.iter().try_for_each(|path| disk::write_atomically(path, &session.save().to_json()))?;
        (self.session, self.record) = (session, record);
        Ok(())
    }
}
