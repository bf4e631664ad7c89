//! One game in a browser, which keeps it as a token that anyone could read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json, value::RawValue};
use talewright_content::{Diagnostic, Files, Sound};
use talewright_core::{Game, Save, Tongue};
use talewright_engine::Engine;
use talewright_host::{Change, Playthrough, Recap, Receipt, Request, Session, Solo, Stored, Update, Vault};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    /// One of the game's files, by its path.
    File(String),
    /// Compiles those files in a language, or with none in their own.
    Load(Option<String>),
    /// With the seed of any game that it starts, as text, since a number could not hold all 64 bits.
    Ask(Request, String),
    Map(String),
    Music(String),
    Sfx(String),
    /// Gives the hash of the state in which a playthrough ends, and leaves the player's game alone.
    Replay(String),
}

#[derive(Serialize, Deserialize)]
struct Token {
    save: Box<RawValue>,
    #[serde(default)]
    recap: Value,
}

struct Storage {
    seed: u64,
}

impl Vault for Storage {
    fn seed(&mut self) -> u64 {
        self.seed
    }

    fn open(&mut self, token: Option<String>) -> Result<Stored, String> {
        let Some(token) = token else { return Ok(Stored::Nothing) };
        let Ok(Token { save, recap }) = serde_json::from_str(&token) else {
            return Ok(Stored::Damaged("it is damaged".to_owned()));
        };
        Ok(match Save::from_json(save.get().as_bytes()) {
            Ok(save) => Stored::Save(save, Recap::deserialize(recap).ok()),
            Err(error) => Stored::Damaged(error.to_string()),
        })
    }

    fn keep(&mut self, session: &Session, _: &Change) -> Result<Receipt, String> {
        let token = RawValue::from_string(session.save().to_compact_json())
            .and_then(|save| serde_json::to_string(&Token { save, recap: json!(session.recap) }));
        Ok(Receipt { token: Some(token.map_err(|error| error.to_string())?), ..Receipt::default() })
    }
}

#[derive(Default)]
pub struct Player {
    files: Files,
    playing: Option<(Arc<Game>, Solo)>,
}

fn listed(diagnostics: Vec<Diagnostic>) -> String {
    Vec::from_iter(diagnostics.iter().map(Diagnostic::to_string)).join("\n")
}

fn score(sound: Option<&Sound>) -> Value {
    if let Some(Sound::Notes(score)) = sound { json!(score) } else { Value::Null }
}

impl Player {
    /// An object with `answer` or `error`.
    pub fn answer(&mut self, json: &[u8], bytes: &[u8]) -> Value {
        let answer =
            serde_json::from_slice(json).map_err(|error| error.to_string()).and_then(|call| self.obey(call, bytes));
        answer.map_or_else(|error| json!({"error": error}), |answer| json!({"answer": answer}))
    }

    fn obey(&mut self, call: Call, bytes: &[u8]) -> Result<Value, String> {
        let playing = self.playing.as_mut().ok_or("no game has been loaded");
        Ok(match call {
            Call::File(path) => {
                self.files.insert(&path, bytes);
                Value::Null
            }
            Call::Load(language) => {
                let tongue = language.as_deref().map_or(Tongue::Own, Tongue::Other);
                let game = Arc::new(Engine::default().load(&self.files, tongue).map_err(listed)?.game);
                self.playing = Some((game.clone(), Solo::new(game, false)));
                Value::Null
            }
            Call::Ask(request, seed) => {
                let ((game, solo), seed) = (playing?, seed.parse().map_err(|_| "the seed is not a whole number")?);
                let welcome =
                    matches!(request, Request::Hello { .. }).then(|| Update::welcome(game, String::new(), None));
                json!(Vec::from_iter(welcome.into_iter().chain(solo.answer(request, &mut Storage { seed }))))
            }
            Call::Map(name) => json!(playing?.0.maps.get(&*name)),
            Call::Music(name) => score(playing?.0.audio.music.get(&*name)),
            Call::Sfx(name) => score(playing?.0.audio.effects.get(&*name)),
            Call::Replay(text) => {
                let game = &playing?.0;
                let run = Playthrough::read(game, "playthrough", text.as_bytes()).map_err(listed)?.run(game);
                let run = run.map_err(|cause| cause.to_string())?;
                json!({"hash": run.session.hash(), "turns": run.turns, "failures": run.failures})
            }
        })
    }
}
