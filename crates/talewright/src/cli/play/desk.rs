//! One player's session, with the files that follow it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use talewright_content::decode;
use talewright_core::Value;
use talewright_host::{Change, Playthrough, Recording};
use talewright_server::Keeper;

use crate::{
    Game, Seeded, Session, Setup,
    cli::{Failure, arguments::Play, disk},
};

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

/// Where a session starts, the playthrough that leads there, and what its player should be told.
type Outset = (Session, Option<Recording>, Vec<String>);

impl Desk {
    /// `game` is in its own language. Also gives what the player should be told of their save.
    pub fn open(
        game: &Arc<Game>,
        language: &str,
        play: &Play,
        options: Vec<(String, Value)>,
    ) -> Result<(Self, Vec<String>), Failure> {
        let (seed, save, edition) = (play.seed, play.save.clone(), game.edition(language));
        if save.is_some() && save == play.record {
            return Err("--save and --record name the same file; give each its own".to_owned().into());
        }
        play.record.iter().try_for_each(|path| disk::require_kind(path, "play", "a playthrough"))?;
        let (session, recording, notes) = match (&play.from, save.as_ref().filter(|path| path.exists())) {
            (Some(_), Some(path)) => {
                return Err(
                    format!("--from would replace the game in `{}`; give --save a new file", path.display()).into()
                );
            }
            (Some(path), None) if options.is_empty() => played_through(game, &beside(path, &play.game))?,
            (Some(_), None) => return Err("a playthrough sets its own options; leave these out".to_owned().into()),
            (None, Some(path)) => {
                let (session, mut notes) = disk::resume(game, path)?;
                notes.extend(
                    (!options.is_empty())
                        .then(|| "The save keeps the options that its game was started with.".to_owned()),
                );
                let recording = play.record.as_ref().map(|path| continued(&session, path)).transpose()?;
                (session, recording, notes)
            }
            (None, None) => {
                let setup = setup(seed, &options);
                (Session::start(edition.clone(), &setup, &mut Seeded)?, Some(Recording::new(&setup)), Vec::new())
            }
        };
        let mut session = session.in_edition(edition).map_err(|error| error.to_string())?;
        session.sees_all = play.debug;
        let is_resumed = save.as_ref().is_some_and(|path| path.exists());
        let mut desk =
            Self { session: session.clone(), seed, options, save, record: play.record.clone().zip(recording) };
        if !is_resumed {
            desk.keep(session, &Change::Revised)?;
        }
        Ok((desk, notes))
    }

    pub fn is_recording(&self) -> bool {
        self.record.is_some()
    }
}

/// A file that is not where it is said to be is looked for in the game's folder, and then in its `tests`.
fn beside(path: &Path, game: &Path) -> PathBuf {
    let tests = game.join("tests").join(path);
    let mut tried = [path.to_owned(), game.join(path), tests.with_extension("play"), tests].into_iter();
    tried.find(|path| path.is_file()).unwrap_or(path.to_owned())
}

fn played_through(game: &Arc<Game>, path: &Path) -> Result<Outset, Failure> {
    let bytes = disk::read_bounded(path)?;
    let run = Playthrough::read(game, &path.to_string_lossy(), &bytes)?.run(game).map_err(|cause| vec![*cause])?;
    if run.is_cut_short {
        return Err(run.failures.into());
    }
    let notes = run.failures.iter().map(|failure| failure.to_string()).collect();
    Ok((run.session, Some(Recording::continuing(&decode(&bytes))), notes))
}

/// A playthrough starts at the beginning, so a resumed game can only extend the one that leads to it.
fn continued(session: &Session, path: &Path) -> Result<Recording, String> {
    match played_through(session.game(), path) {
        Ok((played, Some(recording), _)) if played.save() == session.save() => Ok(recording),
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

    fn keep(&mut self, mut session: Session, change: &Change) -> Result<(), String> {
        session.sees_all = self.session.sees_all;
        let mut record = self.record.clone();
        if let Some((path, recording)) = &mut record {
            match change {
                Change::Started(setup) => *recording = Recording::new(setup),
                Change::Played(command) => recording.add(command, &session),
                Change::Undone(turns) => recording.undo(*turns),
                Change::Revised => {}
                Change::Imported => return Err("a save cannot be loaded while a playthrough is recorded".to_owned()),
                Change::Altered => return Err("a playthrough could not replay that".to_owned()),
            }
            disk::write_atomically(path, recording.text())?;
        }
        self.save.iter().try_for_each(|path| disk::write_atomically(path, session.save().to_json()))?;
        (self.session, self.record) = (session, record);
        Ok(())
    }
}
