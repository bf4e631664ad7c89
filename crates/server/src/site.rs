//! The games that one server hosts.

use std::{
    borrow::Cow,
    sync::Arc,
    time::{Duration, Instant},
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use talewright_content::{Diagnostic, Sound};
use talewright_core::{Game, Map, stable_hash};
use talewright_host::Update;
use tokio::sync::watch;

use crate::{Kept, Secret, world::World};

pub(crate) fn encoded(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
    utf8_percent_encode(text, ESCAPED).to_string()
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
    picture_addresses: Arc<Map<Arc<str>, String>>,
    /// Its own, and then those of its translations.
    pub languages: Vec<String>,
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
        let (picture_addresses, cookie_name) = (Arc::new(addresses.collect()), format!("tw-{id}"));
        Self {
            languages: [&game.manifest.language]
                .into_iter()
                .chain(game.editions.keys().filter(|other| **other != game.manifest.language))
                .cloned()
                .collect(),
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

    /// The same in one of its other languages, or else as it is.
    pub fn edition(&self, language: Option<&str>) -> Cow<'_, Self> {
        match language.and_then(|language| self.game.editions.get(language)) {
            Some(edition) => Cow::Owned(Self { game: edition.clone(), ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// `tick` is that of a shared world.
    pub fn welcome(&self, tick: Option<Duration>) -> Vec<Update> {
        let welcome = Update::welcome(&self.game, self.version.clone(), tick.map(|tick| 1000.0 * tick.as_secs_f32()));
        vec![welcome, Update::Errors { diagnostics: self.errors.clone() }]
    }

    pub fn picture(&self, path: &str) -> &str {
        self.picture_addresses.get(path).map_or("", String::as_str)
    }

    fn revised(&self, game: Arc<Game>) -> Result<Self, String> {
        let (old, new) = (&self.game.manifest, &game.manifest);
        if self.kept.is_none() && (&new.id, new.is_online) != (&old.id, old.is_online) {
            return Err(
                "The game's `id` or `online` has changed. Stop `talewright play`, and start it again.".to_owned()
            );
        }
        let notes = self.kept.as_ref().map_or(Ok(Vec::new()), |kept| kept.lock().revise(&game))?;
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
    pub(crate) annex: Option<axum::Router>,
    /// Whether a player may use the author's console.
    pub has_console: bool,
    /// In place of what a player's browser would choose.
    pub language: Option<String>,
}

impl Site {
    /// Each player's game is kept by their browser. Of two games with one id, the later is served.
    pub fn new(games: Vec<Arc<Game>>, secret: Secret) -> Self {
        let has_siblings = games.len() > 1;
        let games = games.into_iter().map(|game| (game.manifest.id.clone(), Hosted::new(game, has_siblings, None)));
        Self {
            games: games.collect(),
            secret: secret.into(),
            reviser: None,
            annex: None,
            has_console: false,
            language: None,
        }
    }

    /// Every visitor plays the keeper's one session, so this is for loopback.
    pub fn kept(game: Arc<Game>, kept: Arc<Kept>) -> Self {
        let mut site = Self::new(vec![game], Secret::from_phrase(""));
        site.games[0].kept = Some(kept);
        site
    }

    /// Adds an author's own routes under `/studio`. The whole site then answers only to its own pages, on this machine.
    pub fn with_annex(self, annex: axum::Router) -> Self {
        Self { annex: Some(annex), ..self }
    }

    /// Its one game follows its author's edits.
    pub fn revised_by(self, reviser: Reviser) -> Self {
        Self { reviser: Some(reviser), ..self }
    }

    pub fn has_online_games(&self) -> bool {
        self.games.values().any(|hosted| hosted.game.manifest.is_online)
    }

    /// The path at which a player starts.
    pub fn front_door(&self) -> &str {
        if self.annex.is_some() {
            "/studio/"
        } else if self.games.len() == 1 {
            &self.games[0].live
        } else {
            "/"
        }
    }
}

pub(crate) fn follow(mut reviser: Reviser, current: &watch::Sender<Arc<Site>>, worlds: &Map<String, Arc<World>>) {
    const LEAST_PAUSE: Duration = Duration::from_millis(25);
    /// Looking at a large folder takes at most one part in this many of a core.
    const SHARE: u32 = 20;
    loop {
        let began = Instant::now();
        let Some(revision) = reviser() else {
            std::thread::sleep((began.elapsed() * SHARE).clamp(LEAST_PAUSE, Duration::from_secs(1)));
            continue;
        };
        let site = current.borrow().clone();
        let (old, rendered) =
            (&site.games[0], |errors: Vec<Diagnostic>| errors.iter().map(|error| error.render(false)).collect());
        let hosted = revision.map_err(rendered).and_then(|game| old.revised(game).map_err(|cause| vec![cause]));
        let hosted = hosted.unwrap_or_else(|errors| Hosted { errors, ..old.clone() });
        let revised = Some(hosted.game.clone()).filter(|game| !Arc::ptr_eq(game, &old.game));
        let games = Map::from_iter([(hosted.game.manifest.id.clone(), hosted)]);
        let (secret, language) = (site.secret.clone(), site.language.clone());
        current.send_replace(Arc::new(Site { games, secret, language, reviser: None, annex: None, ..*site }));
        revised.zip(worlds.first()).into_iter().for_each(|(game, (_, world))| world.revise(game));
    }
}
