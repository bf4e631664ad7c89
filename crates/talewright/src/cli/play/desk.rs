//! One player's session, with the files that follow it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{Game, Seeded, Session, Setup};
use talewright_core::Value;
use talewright_host::{Playthrough, Recording};
use talewright_server::{Change, Keeper};

use crate::cli::{arguments::Play, disk};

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
            let (mut session, mut notes) = disk::resume(game, path)?;
            session.sees_all = play.debug;
            if !options.is_empty() {
                notes.push("The save keeps the options that its game was started with.".to_owned());
            }
            let record = play.record.as_ref().map(|path| continued(&session, path)).transpose()?;
            return Ok((Self { session, seed, options, save, record }, notes));
        }
        let setup = setup(seed, &options);
        let mut session = Session::start(game.clone(), &setup, &mut Seeded).map_err(|cause| cause.message)?;
        session.sees_all = play.debug;
        let record = play.record.clone().map(|path| (path, Recording::new(&setup)));
        let mut desk = Self { session: session.clone(), seed, options, save, record };
        desk.keep(session, Change::Started(&setup))?;
        Ok((desk, Vec::new()))
    }

    pub fn is_recording(&self) -> bool {
        self.record.is_some()
    }

    /// The same seed and options, from the beginning.
    pub fn restart(&mut self) -> Result<(), String> {
        let setup = Setup::of(&self.session);
        let session =
            Session::start(self.session.game().clone(), &setup, &mut Seeded).map_err(|cause| cause.message)?;
        self.keep(session, Change::Started(&setup))
    }
}

/// A playthrough starts at the beginning, so a resumed game can only extend the one that leads to it.
fn continued(session: &Session, path: &Path) -> Result<(PathBuf, Recording), String> {
    let game = session.game();
    let bytes = disk::read_bounded(path).unwrap_or_default();
    match Playthrough::read(game, "recording", &bytes).map(|playthrough| playthrough.run(game)) {
        Ok(Ok(run)) if run.session.save() == session.save() => {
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

    fn keep(&mut self, mut session: Session, change: Change<'_>) -> Result<(), String> {
        session.sees_all = self.session.sees_all;
        let mut record = self.record.clone();
        if let Some((path, recording)) = &mut record {
            match change {
                Change::Started(setup) => *recording = Recording::new(setup),
                Change::Played(command) => recording.add(command, &session),
                Change::Revised => {}
                Change::Imported => return Err("a save cannot be loaded while a playthrough is recorded".to_owned()),
            }
            disk::write_atomically(path, recording.text())?;
        }
        self.save.iter().try_for_each(|path| disk::write_atomically(path, session.save().to_json()))?;
        (self.session, self.record) = (session, record);
        Ok(())
    }
}
