//! The games that one server hosts.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use talewright_content::{Diagnostic, Sound};
use talewright_core::{Game, Map, stable_hash};
use talewright_host::Update;
use tokio::sync::watch;

use crate::{Change, Keeper, Secret, pages, world::World};

pub(crate) fn encoded(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// The one session that every visitor shares, under `play`.
pub(crate) struct Kept {
    keeper: Mutex<Box<dyn Keeper>>,
    /// Changes with the session, while `keeper` is locked.
    pub serial: watch::Sender<u32>,
}

impl Kept {
    pub fn lock(&self) -> MutexGuard<'_, Box<dyn Keeper>> {
        self.keeper.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A game, with its addresses.
#[derive(Clone)]
pub(crate) struct Hosted {
    pub game: Arc<Game>,
    /// `/pages/ID/` and `/play/ID/`.
    pub base: String,
    pub live: String,
    pub cookie_name: String,
    /// Changes with any picture, sound or map, so that each can be cached for good.
    pub version: String,
    picture_addresses: Map<Arc<str>, String>,
    pub kept: Option<Arc<Kept>>,
    /// Whether there is a launcher to go back to.
    pub has_siblings: bool,
    pub has_accounts: bool,
    /// Whether the server runs one world of it for everyone.
    pub is_shared: bool,
    /// Why the author's latest files are not the ones in play.
    pub errors: Vec<String>,
    /// What the last change of files did to the kept session.
    pub notes: Vec<String>,
}

impl Hosted {
    fn new(game: Arc<Game>, has_siblings: bool, kept: Option<Arc<Kept>>) -> Self {
        let id = encoded(&game.manifest.id);
        let (base, live) = (format!("/pages/{id}/"), format!("/play/{id}/"));
        let pictures = game.pictures.values().map(|picture| stable_hash(picture.bytes.iter().copied()));
        let sounds = game.audio.music.values().chain(game.audio.effects.values()).map(|sound| match sound {
            Sound::Notes(score) => stable_hash(serde_json::to_vec(score).unwrap_or_default()),
            Sound::Recording { bytes, .. } => stable_hash(bytes.iter().copied()),
        });
        let maps = game.maps.values().map(|map| stable_hash(postcard::to_allocvec(map).unwrap_or_default()));
        let version = format!("{:x}", stable_hash(pictures.chain(sounds).chain(maps).flat_map(u64::to_le_bytes)) >> 32);
        let addresses =
            game.pictures.keys().map(|path| (path.clone(), format!("{base}art/{}?v={version}", encoded(path))));
        let (picture_addresses, cookie_name) = (addresses.collect(), format!("tw-{id}"));
        Self {
            cookie_name,
            picture_addresses,
            version,
            base,
            live,
            game,
            kept,
            has_siblings,
            has_accounts: false,
            is_shared: false,
            errors: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// `tick` is that of a shared world.
    pub fn welcome(&self, tick: Option<Duration>) -> Vec<Update> {
        let (effects, looks) = (self.game.audio.effects.keys().cloned().collect(), self.game.looks.clone());
        let tick_ms = tick.map(|tick| 1000.0 * tick.as_secs_f32());
        vec![
            Update::Welcome { version: self.version.clone(), effects, looks, tick_ms },
            Update::Errors { diagnostics: self.errors.clone() },
        ]
    }

    pub fn picture(&self, path: &str) -> &str {
        self.picture_addresses.get(path).map_or("", String::as_str)
    }

    fn revised(&self, game: Arc<Game>) -> Result<Self, String> {
        if (&game.manifest.id, game.manifest.is_online) != (&self.game.manifest.id, self.game.manifest.is_online) {
            return Err(
                "The game's `id` or `online` has changed. Stop `talewright play`, and start it again.".to_owned()
            );
        }
        let mut notes = Vec::new();
        if let Some(kept) = &self.kept {
            let mut keeper = kept.lock();
            let carried = keeper.session().carried_over(game.clone()).map_err(|error| error.to_string())?;
            keeper.keep(carried.0, Change::Revised)?;
            notes = carried.1;
        }
        Ok(Self {
            notes,
            has_accounts: self.has_accounts,
            is_shared: self.is_shared,
            ..Self::new(game, self.has_siblings, self.kept.clone())
        })
    }
}

/// Gives the game anew, or the reasons why it does not load, whenever its author has changed it.
pub type Reviser = Box<dyn FnMut() -> Option<Result<Arc<Game>, Vec<Diagnostic>>> + Send + Sync>;

/// A launcher, and the two faces of each game.
pub struct Site {
    pub(crate) games: Map<String, Hosted>,
    pub(crate) secret: Arc<Secret>,
    pub(crate) reviser: Option<Reviser>,
}

impl Site {
    /// Each player's game is kept by their browser. Of two games with one id, the later is served.
    pub fn new(games: Vec<Arc<Game>>, secret: Secret) -> Self {
        let has_siblings = games.len() > 1;
        let games = games.into_iter().map(|game| (game.manifest.id.clone(), Hosted::new(game, has_siblings, None)));
        Self { games: games.collect(), secret: secret.into(), reviser: None }
    }

    /// Every visitor plays the keeper's one session, so this is for loopback.
    pub fn kept(keeper: Box<dyn Keeper>) -> Self {
        let mut site = Self::new(vec![keeper.session().game().clone()], Secret::from_phrase(""));
        site.games[0].kept =
            Some(Arc::new(Kept { keeper: Mutex::new(keeper), serial: watch::Sender::new(pages::first_serial()) }));
        site
    }

    /// The first game follows its author's edits.
    pub fn revised_by(self, reviser: Reviser) -> Self {
        Self { reviser: Some(reviser), ..self }
    }

    pub fn has_online_games(&self) -> bool {
        self.games.values().any(|hosted| hosted.game.manifest.is_online)
    }

    /// The path at which a player starts.
    pub fn front_door(&self) -> &str {
        if self.games.len() == 1 { &self.games[0].live } else { "/" }
    }
}

pub(crate) fn follow(mut reviser: Reviser, current: &watch::Sender<Arc<Site>>, worlds: &Map<String, Arc<World>>) {
    const PAUSE: Duration = Duration::from_millis(150);
    loop {
        std::thread::sleep(PAUSE);
        let Some(revision) = reviser() else { continue };
        let site = current.borrow().clone();
        let (mut games, rendered) =
            (site.games.clone(), |errors: Vec<Diagnostic>| errors.iter().map(|error| error.render(false)).collect());
        match revision.map_err(rendered).and_then(|game| games[0].revised(game).map_err(|cause| vec![cause])) {
            Ok(revised) => games[0] = revised,
            Err(errors) => games[0].errors = errors,
        }
        let revised = Some(games[0].game.clone()).filter(|game| !Arc::ptr_eq(game, &site.games[0].game));
        current.send_replace(Arc::new(Site { games, secret: site.secret.clone(), reviser: None }));
        revised.zip(worlds.first()).into_iter().for_each(|(game, (_, world))| world.revise(game));
    }
}
