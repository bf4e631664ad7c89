//! One live client's game. It is kept in their account, or else by their browser, as a sealed token.

use std::sync::Arc;

use talewright_core::{Save, Seeded};
use talewright_host::{Feed, Field, Recap, Reply, Request, Session, Setup, Update};
use tokio::sync::watch;

use super::Cabinet;
use crate::{Change, Keeper, Site, pages::Trouble, sealed::Contents, secret::random, site::Hosted};

/// Leaves room for the rest of the message that brings it back.
const TOKEN_BYTES: usize = 2_000_000;

pub(super) struct Player {
    site: Arc<Site>,
    game: usize,
    has_greeted: bool,
    /// `None` until a game is opened.
    session: Option<Session>,
    /// Of the shared session, when this client last saw it.
    serial: u32,
    feed: Feed,
    pub cabinet: Option<Cabinet>,
    /// These follow the answer to a request.
    announcements: Vec<Update>,
}

impl Player {
    pub fn new(site: Arc<Site>, id: &str) -> Result<Self, Trouble> {
        let game = site.games.get_index_of(id).ok_or_else(Trouble::not_found)?;
        Ok(Self {
            site,
            game,
            has_greeted: false,
            session: None,
            serial: 0,
            feed: Feed::default(),
            cabinet: None,
            announcements: Vec::new(),
        })
    }

    pub fn hosted(&self) -> &Hosted {
        &self.site.games[self.game]
    }

    pub fn due_at(&self) -> Option<std::time::Instant> {
        self.cabinet.as_ref()?.due_at
    }

    pub fn flush(&mut self) -> Vec<Update> {
        let waiting = self.cabinet.as_mut().filter(|cabinet| cabinet.due_at.is_some()).zip(self.session.as_ref());
        waiting.and_then(|(cabinet, session)| cabinet.keep(session, false).ok()).unwrap_or_default()
    }

    pub fn serials(&self) -> Option<watch::Receiver<u32>> {
        self.hosted().kept.as_ref().map(|kept| kept.serial.subscribe())
    }

    pub fn answer(&mut self, request: Request) -> Vec<Update> {
        let kept = self.hosted().kept.clone();
        // Held to the end, so that two tabs cannot both play from one state.
        let mut keeper = kept.as_ref().map(|kept| kept.lock());
        let mut updates = Vec::new();
        if let Request::Hello { .. } = request {
            (self.has_greeted, updates) = (true, self.hosted().welcome(None));
        } else if let Some(keeper) = &keeper {
            updates.extend(self.follow(&***keeper));
        }
        let answer = self.fulfil(request, keeper.as_mut().map(|keeper| &mut ***keeper as &mut dyn Keeper));
        updates.push(answer.unwrap_or_else(|reason| Update::Refusal { reason }));
        updates.append(&mut self.announcements);
        updates
    }

    fn fulfil(&mut self, request: Request, keeper: Option<&mut dyn Keeper>) -> Result<Update, String> {
        let (game, unchanged) =
            (self.hosted().game.clone(), |cause: &dyn std::fmt::Display| format!("Nothing has changed: {cause}."));
        let fresh = || Setup { seed: u32::from_le_bytes(random()).into(), options: Vec::new() };
        let playing = || self.session.as_ref().ok_or("No game is open.");
        let setup = match request {
            Request::Hello { token, .. } => match (&keeper, &mut self.cabinet, token) {
                (Some(keeper), ..) => return Ok(self.adopt(&**keeper, Vec::new())),
                (None, Some(cabinet), _) => match cabinet.open().map_err(|cause| unchanged(&cause))? {
                    Some(save) => {
                        return Ok(self.resume(save.map(|save| (save, None)).map_err(|error| error.to_string())));
                    }
                    None => fresh(),
                },
                (None, None, Some(token)) => {
                    let contents = Contents::open(&self.site.secret, &game.manifest.id, &token);
                    let damaged = || "it is damaged, or was sealed with another server's secret".to_owned();
                    return Ok(
                        self.resume(contents.map(|contents| (contents.save, Some(contents.recap))).ok_or_else(damaged))
                    );
                }
                (None, None, None) => fresh(),
            },
            Request::Command { text } => {
                let mut next = playing()?.clone();
                return match next.command(&text, &mut Seeded) {
                    Reply::Played(spelled) => self.keep(next, Change::Played(&spelled), Vec::new(), keeper),
                    Reply::Looked => Ok(Update::Answer { text: next.view().description() }),
                    Reply::Answered(text) => Ok(Update::Answer { text }),
                    Reply::Refused(reason) => Err(reason),
                };
            }
            Request::Export => return Ok(Update::Save { text: playing()?.save().to_json() }),
            Request::Import { save } => {
                let resumed = Save::from_json(save.as_bytes()).and_then(|save| Session::resume(game, &save));
                let (session, notes) = resumed.map_err(|error| unchanged(&error))?;
                return self.keep(session, Change::Imported, notes, keeper);
            }
            Request::Restart => Setup::of(playing()?),
            Request::NewGame { options } => {
                let mut setup = fresh();
                setup.fill(&game, |id| options.get(id)).map_err(|cause| unchanged(&cause))?;
                setup
            }
        };
        let session = Session::start(game, &setup, &mut Seeded).map_err(|cause| unchanged(&cause))?;
        self.keep(session, Change::Started(&setup), Vec::new(), keeper)
    }

    fn resume(&mut self, opened: Result<(Save, Option<Recap>), String>) -> Update {
        let game = &self.hosted().game;
        let resume =
            |(save, recap)| Ok((Session::resume(game.clone(), &save).map_err(|error| error.to_string())?, recap));
        match opened.and_then(resume) {
            Ok(((mut session, notes), recap)) => {
                session.recap = recap.unwrap_or(session.recap);
                self.show(session, false, notes, None)
            }
            Err(reason) => Update::Unopened { reason, fields: Field::all(game, &Setup::default()) },
        }
    }

    fn keep(
        &mut self,
        session: Session,
        change: Change<'_>,
        notes: Vec<String>,
        keeper: Option<&mut dyn Keeper>,
    ) -> Result<Update, String> {
        let is_turn = matches!(change, Change::Played(_));
        if let Some((keeper, kept)) = keeper.zip(self.hosted().kept.clone()) {
            keeper.keep(session, change).map_err(|cause| format!("Nothing has changed: {cause}."))?;
            kept.serial.send_modify(|serial| *serial = serial.wrapping_add(1));
            self.serial = *kept.serial.borrow();
            return Ok(self.show(keeper.session().clone(), is_turn, notes, None));
        }
        if let Some(cabinet) = &mut self.cabinet {
            let is_step = |spelled: &str| ["move ", "face ", "wait "].iter().any(|verb| spelled.starts_with(verb));
            let is_only_a_step = matches!(change, Change::Played(spelled) if is_step(spelled))
                && session.now().is_free()
                && session.telling() == Default::default();
            self.announcements =
                cabinet.keep(&session, is_only_a_step).map_err(|cause| format!("Nothing has changed: {cause}."))?;
            return Ok(self.show(session, is_turn, notes, None));
        }
        let contents = Contents { serial: 0, save: session.save(), recap: session.recap.clone() };
        let token = contents.seal(&self.site.secret, &session.game().manifest.id, TOKEN_BYTES);
        let token = token
            .ok_or("The game has outgrown what a browser can keep. Download your save, and carry on with `--save`.")?;
        Ok(self.show(session, is_turn, notes, Some(token)))
    }

    fn show(&mut self, session: Session, is_turn: bool, notes: Vec<String>, token: Option<String>) -> Update {
        let mut scene = self.feed.scene(self.session.insert(session), is_turn, notes);
        scene.token = token;
        Update::Scene(Box::new(scene))
    }

    fn adopt(&mut self, keeper: &dyn Keeper, notes: Vec<String>) -> Update {
        self.serial = self.hosted().kept.as_ref().map_or(0, |kept| *kept.serial.borrow());
        self.show(keeper.session().clone(), false, notes, None)
    }

    /// The shared session, if this client has not seen it as it is.
    fn follow(&mut self, keeper: &dyn Keeper) -> Option<Update> {
        let is_same_game =
            self.session.as_ref().is_some_and(|session| Arc::ptr_eq(session.game(), keeper.session().game()));
        let is_current = is_same_game && self.serial == *self.hosted().kept.as_ref()?.serial.borrow();
        (self.has_greeted && !is_current)
            .then(|| self.adopt(keeper, if is_same_game { Vec::new() } else { self.hosted().notes.clone() }))
    }

    pub fn catch_up(&mut self) -> Vec<Update> {
        self.hosted().kept.clone().and_then(|kept| self.follow(&**kept.lock())).into_iter().collect()
    }

    /// Carries the game over to the author's latest files.
    pub fn move_to(&mut self, site: Arc<Site>) -> Vec<Update> {
        self.site = site;
        let (mut updates, game) =
            (if self.has_greeted { self.hosted().welcome(None) } else { Vec::new() }, self.hosted().game.clone());
        match self.session.as_ref().filter(|session| !Arc::ptr_eq(session.game(), &game)) {
            _ if self.hosted().kept.is_some() => updates.extend(self.catch_up()),
            Some(session) => updates.push(match session.carried_over(game) {
                Ok((session, notes)) => self.show(session, false, notes, None),
                Err(error) => {
                    Update::Errors { diagnostics: vec![format!("This game cannot go on with the new files: {error}")] }
                }
            }),
            None => {}
        }
        updates
    }
}
