//! Answers the live client of one player's own game, whether it runs on a server or in their browser.

use std::sync::Arc;

use talewright_core::{Game, Save, Seeded};

use crate::{Author, Feed, Field, Recap, Reply, Request, Session, Setup, Update};

/// What has just happened to a session.
#[derive(Clone, Debug)]
pub enum Change {
    Started(Setup),
    /// With the command in its standard spelling.
    Played(String),
    Imported,
    /// The author has changed the game, and the session has been carried over.
    Revised,
    /// The author has changed its state by hand.
    Altered,
    /// The author has taken back this many turns.
    Undone(usize),
}

/// What a vault holds for a player who has just come.
pub enum Stored {
    Nothing,
    Session(Session),
    Save(Save, Option<Recap>),
    /// With the reason why it cannot be opened.
    Damaged(String),
}

/// What a client is to hear once its game has been kept.
#[derive(Default)]
pub struct Receipt {
    pub token: Option<String>,
    pub announcements: Vec<Update>,
}

/// Where a game is kept between visits. Each error is for the player, and leaves the game as it was.
pub trait Vault {
    /// For a new game.
    fn seed(&mut self) -> u64;

    fn open(&mut self, token: Option<String>) -> Result<Stored, String>;

    fn keep(&mut self, session: &Session, change: &Change) -> Result<Receipt, String>;
}

pub struct Solo {
    /// In its own language, with its editions.
    game: Arc<Game>,
    language: String,
    /// `None` until a game is opened.
    session: Option<Session>,
    feed: Feed,
    /// With none, there is no console.
    author: Option<Author>,
}

impl Solo {
    pub fn new(game: Arc<Game>, has_console: bool) -> Self {
        let author = has_console.then(Author::default);
        Self { game, language: String::new(), session: None, feed: Feed::default(), author }
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// The game in the player's language.
    pub fn edition(&self) -> &Arc<Game> {
        self.game.edition(&self.language)
    }

    pub fn answer(&mut self, request: Request, vault: &mut dyn Vault) -> Vec<Update> {
        self.fulfil(request, vault).unwrap_or_else(|reason| vec![Update::Refusal { reason }])
    }

    fn unchanged(&self, cause: impl std::fmt::Display) -> String {
        self.edition().fill("Nothing has changed: {1}.", &[&self.edition().retold(&cause.to_string())])
    }

    fn fulfil(&mut self, request: Request, vault: &mut dyn Vault) -> Result<Vec<Update>, String> {
        if let Request::Hello { language, .. } = &request {
            self.language = language.clone().unwrap_or_default();
        }
        let (game, playing) = (self.edition().clone(), self.session.as_ref().ok_or("No game is open."));
        let setup = match request {
            Request::Hello { token, .. } => match vault.open(token).map_err(|cause| self.unchanged(cause))? {
                Stored::Nothing => Setup { seed: vault.seed(), options: Vec::new() },
                Stored::Session(session) => return Ok(vec![self.adopt(&session, Vec::new())]),
                Stored::Save(save, recap) => return Ok(vec![self.resume(&save, recap)]),
                Stored::Damaged(reason) => return Ok(vec![self.unopened(reason)]),
            },
            Request::Command { text } => {
                let mut next = playing?.clone();
                return match next.command(&text, &mut Seeded) {
                    Reply::Played(spelled) => self.keep(next, &Change::Played(spelled), Vec::new(), vault),
                    Reply::Looked => Ok(vec![Update::Answer { text: next.view().description() }]),
                    Reply::Answered(text) => Ok(vec![Update::Answer { text }]),
                    Reply::Refused(reason) => Err(reason),
                };
            }
            Request::Console { text } => {
                let obeyed = self.author.as_ref().ok_or("There is no console here.")?.obey(playing?, &text);
                let kept = obeyed.and_then(|obeyed| {
                    let kept = obeyed.changed.map(|(session, change)| self.keep(session, &change, Vec::new(), vault));
                    Ok([
                        kept.transpose()?.unwrap_or_default(),
                        vec![Update::Console { text: obeyed.text, is_refusal: false }],
                    ])
                });
                return Ok(kept.map_or_else(
                    |reason| vec![Update::Console { text: vec![reason], is_refusal: true }],
                    |all| all.concat(),
                ));
            }
            Request::Export => return Ok(vec![Update::Save { text: playing?.save().to_json() }]),
            Request::Import { save } => {
                let resumed = Save::from_json(save.as_bytes()).and_then(|save| Session::resume(game, &save));
                let (session, notes) = resumed.map_err(|error| self.unchanged(error))?;
                return self.keep(session, &Change::Imported, notes, vault);
            }
            Request::Restart => Setup::of(playing?),
            Request::NewGame { options } => {
                let mut setup = Setup { seed: vault.seed(), options: Vec::new() };
                setup.fill(&game, |id| options.get(id)).map_err(|cause| self.unchanged(cause))?;
                setup
            }
        };
        let session = Session::start(game, &setup, &mut Seeded).map_err(|cause| self.unchanged(cause))?;
        self.keep(session, &Change::Started(setup), Vec::new(), vault)
    }

    fn unopened(&self, reason: String) -> Update {
        Update::Unopened {
            reason: self.edition().retold(&reason),
            fields: Field::all(self.edition(), &Setup::default()),
        }
    }

    fn resume(&mut self, save: &Save, recap: Option<Recap>) -> Update {
        match Session::resume(self.edition().clone(), save) {
            Ok((mut session, notes)) => {
                session.recap = recap.unwrap_or(session.recap);
                self.show(session, false, notes, None)
            }
            Err(error) => self.unopened(error.to_string()),
        }
    }

    fn keep(
        &mut self,
        mut session: Session,
        change: &Change,
        notes: Vec<String>,
        vault: &mut dyn Vault,
    ) -> Result<Vec<Update>, String> {
        session.sees_all = self.session.as_ref().is_some_and(|before| before.sees_all);
        let Receipt { token, mut announcements } =
            vault.keep(&session, change).map_err(|cause| self.unchanged(cause))?;
        if let Some((author, before)) = self.author.as_mut().zip(self.session.take()) {
            author.note(before, &session, change);
        }
        let is_turn = matches!(change, Change::Played(spelled) if !spelled.starts_with("@goto"));
        announcements.insert(0, self.show(session, is_turn, notes, token));
        Ok(announcements)
    }

    fn show(&mut self, session: Session, is_turn: bool, notes: Vec<String>, token: Option<String>) -> Update {
        let mut scene = self.feed.scene(self.session.insert(session), is_turn, notes);
        scene.token = token;
        Update::Scene(Box::new(scene))
    }

    /// Shows a session that has been played elsewhere.
    pub fn adopt(&mut self, session: &Session, notes: Vec<String>) -> Update {
        let session = session.in_edition(self.edition()).unwrap_or_else(|_| session.clone());
        self.show(session, false, notes, None)
    }

    /// Takes up the author's latest files, for whatever is opened or adopted next.
    pub fn revise(&mut self, game: Arc<Game>) {
        self.game = game;
    }

    /// Carries the open game over to those files, if it is not there yet.
    pub fn carry_over(&mut self) -> Option<Update> {
        let session = self.session.as_ref().filter(|session| !Arc::ptr_eq(session.game(), self.edition()))?;
        Some(match session.carried_over(self.edition().clone()) {
            Ok((session, notes)) => self.show(session, false, notes, None),
            Err(error) => {
                Update::Errors { diagnostics: vec![format!("This game cannot go on with the new files: {error}")] }
            }
        })
    }
}
