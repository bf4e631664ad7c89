//! One live client's game. It is kept by the process, in their account, or else by their browser, as a sealed token.

use std::sync::Arc;

use talewright_host::{Change, Receipt, Request, Session, Solo, Stored, Update, Vault};
use tokio::sync::watch;

use super::Cabinet;
use crate::{Keeper, Secret, Site, pages::Trouble, sealed::Contents, secret::random, site::Hosted};

/// Leaves room for the rest of the message that brings it back.
const TOKEN_BYTES: usize = 2_000_000;

pub(super) struct Player {
    site: Arc<Site>,
    game: usize,
    has_greeted: bool,
    solo: Solo,
    /// Of the shared session, when this client last saw it.
    serial: u32,
    pub cabinet: Option<Cabinet>,
}

enum Keeping<'a> {
    Process(&'a mut dyn Keeper, &'a watch::Sender<u32>),
    Account(&'a mut Cabinet),
    /// With the game's id.
    Browser(&'a Secret, &'a str),
}

impl Vault for Keeping<'_> {
    fn seed(&mut self) -> u64 {
        u32::from_le_bytes(random()).into()
    }

    fn open(&mut self, token: Option<String>) -> Result<Stored, String> {
        Ok(match (self, token) {
            (Self::Process(keeper, _), _) => Stored::Session(keeper.session().clone()),
            (Self::Account(cabinet), _) => match cabinet.open()? {
                Some(save) => {
                    save.map_or_else(|error| Stored::Damaged(error.to_string()), |save| Stored::Save(save, None))
                }
                None => Stored::Nothing,
            },
            (Self::Browser(secret, id), Some(token)) => match Contents::open(secret, id, &token) {
                Some(contents) => Stored::Save(contents.save, Some(contents.recap)),
                None => Stored::Damaged("it is damaged, or was sealed with another server's secret".to_owned()),
            },
            (Self::Browser(..), None) => Stored::Nothing,
        })
    }

    fn keep(&mut self, session: &Session, change: &Change) -> Result<Receipt, String> {
        match self {
            Self::Process(keeper, serial) => {
                keeper.keep(session.clone(), change)?;
                serial.send_modify(|serial| *serial = serial.wrapping_add(1));
                Ok(Receipt::default())
            }
            Self::Account(cabinet) => {
                let is_step = |spelled: &str| ["move ", "face ", "wait "].iter().any(|verb| spelled.starts_with(verb));
                let is_only_a_step = matches!(change, Change::Played(spelled) if is_step(spelled))
                    && session.now().is_free()
                    && session.telling() == Default::default();
                Ok(Receipt { token: None, announcements: cabinet.keep(session, is_only_a_step)? })
            }
            Self::Browser(secret, id) => {
                let contents = Contents { serial: 0, save: session.save(), recap: session.recap.clone() };
                let outgrown =
                    "the game has outgrown what a browser can keep. Download your save, and carry on with `--save`";
                Ok(Receipt {
                    token: Some(contents.seal(secret, id, TOKEN_BYTES).ok_or(outgrown)?),
                    ..Receipt::default()
                })
            }
        }
    }
}

impl Player {
    pub fn new(site: Arc<Site>, id: &str) -> Result<Self, Trouble> {
        let game = site.games.get_index_of(id).ok_or_else(Trouble::not_found)?;
        let solo = Solo::new(site.games[game].game.clone(), site.has_console);
        Ok(Self { site, game, has_greeted: false, solo, serial: 0, cabinet: None })
    }

    pub fn hosted(&self) -> &Hosted {
        &self.site.games[self.game]
    }

    pub fn due_at(&self) -> Option<std::time::Instant> {
        self.cabinet.as_ref()?.due_at
    }

    pub fn flush(&mut self) -> Vec<Update> {
        let waiting = self.cabinet.as_mut().filter(|cabinet| cabinet.due_at.is_some()).zip(self.solo.session());
        waiting.and_then(|(cabinet, session)| cabinet.keep(session, false).ok()).unwrap_or_default()
    }

    pub fn serials(&self) -> Option<watch::Receiver<u32>> {
        self.hosted().kept.as_ref().map(|kept| kept.serial.subscribe())
    }

    pub fn answer(&mut self, request: Request) -> Vec<Update> {
        let (kept, site) = (self.hosted().kept.clone(), self.site.clone());
        // Held to the end, so that two tabs cannot both play from one state.
        let mut keeper = kept.as_ref().map(|kept| (kept.lock(), &kept.serial));
        let mut updates = Vec::new();
        if let Request::Hello { language, .. } = &request {
            (self.has_greeted, updates) = (true, self.hosted().edition(language.as_deref()).welcome(None));
        } else if let Some((keeper, serial)) = &keeper {
            updates.extend(self.follow(&***keeper, *serial.borrow()));
        }
        let mut vault = match (&mut keeper, &mut self.cabinet) {
            (Some((keeper, serial)), _) => Keeping::Process(&mut ***keeper, serial),
            (None, Some(cabinet)) => Keeping::Account(cabinet),
            (None, None) => Keeping::Browser(&site.secret, &site.games[self.game].game.manifest.id),
        };
        updates.extend(self.solo.answer(request, &mut vault));
        self.serial = keeper.map_or(0, |(_held, serial)| *serial.borrow());
        updates
    }

    /// The shared session, if this client has not seen it as it is.
    fn follow(&mut self, keeper: &dyn Keeper, serial: u32) -> Option<Update> {
        let is_same_game = self.solo.session().is_some_and(|session| Arc::ptr_eq(session.game(), self.solo.edition()));
        let is_current = std::mem::replace(&mut self.serial, serial) == serial && is_same_game;
        let notes = if is_same_game { Vec::new() } else { self.hosted().notes.clone() };
        (self.has_greeted && !is_current).then(|| self.solo.adopt(keeper.session(), notes))
    }

    pub fn catch_up(&mut self) -> Vec<Update> {
        let Some(kept) = self.hosted().kept.clone() else { return Vec::new() };
        let keeper = kept.lock();
        let serial = *kept.serial.borrow();
        self.follow(&**keeper, serial).into_iter().collect()
    }

    /// Carries the game over to the author's latest files.
    pub fn move_to(&mut self, site: Arc<Site>) -> Vec<Update> {
        self.site = site;
        self.solo.revise(self.hosted().game.clone());
        let hosted = self.hosted().edition(Some(&self.solo.edition().manifest.language));
        let mut updates = if self.has_greeted { hosted.welcome(None) } else { Vec::new() };
        updates.extend(if self.hosted().kept.is_some() {
            self.catch_up()
        } else {
            Vec::from_iter(self.solo.carry_over())
        });
        updates
    }
}
