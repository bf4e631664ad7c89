//! What a live client and its host say to each other. A client is sent only what its player may know, and each cell of
//! a map only once.

use std::{collections::BTreeSet, sync::Arc};

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use talewright_core::{Extent, Game, Look, Map, OptionKind, Panel, Reader, Roster, Value, View};

use crate::{Medal, Moment, Recap, Session, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// The first message, with the last token that the client was given.
    Hello {
        token: Option<String>,
        /// One of the save files of the player's account, which is then opened in place of the token.
        #[serde(default)]
        file: Option<u32>,
        /// The code of one of the game's translations.
        #[serde(default)]
        language: Option<String>,
    },
    /// As it would be typed.
    Command {
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        text: CompactString,
    },
    /// For the author's console, where there is one.
    Console {
        text: String,
    },
    /// The same seed and options, from the beginning.
    Restart,
    /// A new seed. The options are by id, as they would be typed.
    NewGame {
        #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
        options: Map<String, String>,
    },
    Export,
    Import {
        save: String,
    },
}

impl Request {
    /// A short command is read with no allocation, which serde's buffer for a tagged enum would need.
    pub fn read(json: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Flat<'a> {
            kind: &'a str,
            text: CompactString,
        }
        match serde_json::from_slice(json) {
            Ok(Flat { kind: "command", text }) => Some(Self::Command { text }),
            _ => serde_json::from_slice(json).ok(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Update {
    /// Comes first, and again after each of the author's edits. `version` goes in the address of every asset.
    Welcome {
        version: String,
        effects: Vec<Arc<str>>,
        looks: Vec<Look>,
        /// In a shared world, whose sights come as binary frames.
        tick_ms: Option<f32>,
    },
    Scene(Box<Scene>),
    /// The answer to a command that costs no turn.
    Answer {
        text: Vec<String>,
    },
    /// The request changed nothing.
    Refusal {
        reason: String,
    },
    /// The console's answer. It follows any scene that the command led to.
    Console {
        text: Vec<String>,
        is_refusal: bool,
    },
    /// The token could not be opened. The client keeps it until its player starts or loads another game.
    Unopened {
        reason: String,
        fields: Vec<Field>,
    },
    Save {
        text: String,
    },
    /// The author's latest files do not load, and the last good version keeps running. Empty once they do.
    Errors {
        diagnostics: Vec<String>,
    },
    Achieved {
        medal: Medal,
    },
    /// The player's friends or messages have changed.
    Nudge,
    /// The store is not answering, and the zone waits for it. Any later scene says that it is back.
    Stalled,
    /// The connection ends, and the client is not to make another by itself.
    Farewell {
        reason: String,
    },
}

impl Update {
    pub fn welcome(game: &Game, version: String, tick_ms: Option<f32>) -> Self {
        Self::Welcome {
            version,
            effects: game.audio.effects.keys().cloned().collect(),
            looks: game.looks.clone(),
            tick_ms,
        }
    }

    /// Adds to `had` the achievements that hold now, and gives each new one with its announcement.
    pub fn earned(now: &Reader<'_>, had: &mut Vec<String>) -> Vec<(String, Self)> {
        let new = now.game.achievements.iter().filter(|one| !had.contains(&one.id) && now.holds(&one.when));
        let new = Vec::from_iter(new.map(|one| (one.id.clone(), Self::Achieved { medal: Medal::of(one, true) })));
        had.extend(new.iter().map(|(id, _)| id.clone()));
        new
    }
}

/// One of the game's options, as a form shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Field {
    pub id: String,
    pub label: String,
    pub value: String,
    /// For a number.
    pub range: Option<[f64; 2]>,
    /// Empty for a number, and `true` and `false` for a switch.
    pub choices: Vec<String>,
}

/// The game as it stands, and how it came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    /// The cells of its grid add to those sent before, unless the map is new.
    pub view: View,
    pub is_map_new: bool,
    /// Whether the view's roster has been left out, because it is the last that was sent.
    pub is_roster_same: bool,
    /// Whether this follows from the last scene by one turn.
    pub is_turn: bool,
    /// Less the lines of a conversation, which has a panel.
    pub told: Vec<String>,
    pub describes_first: bool,
    pub pictures: Vec<Arc<str>>,
    pub received: Vec<(String, i32)>,
    pub moments: Vec<Moment>,
    pub notes: Vec<String>,
    pub fields: Vec<Field>,
    /// Opens this game again, for a host that stores nothing. The client cannot read it.
    pub token: Option<String>,
}

impl Field {
    pub fn all(game: &Game, setup: &Setup) -> Vec<Self> {
        let fields = game.options.iter().map(|option| {
            let chosen = setup.options.iter().find(|(id, _)| *id == option.id);
            let (range, choices) = match &option.kind {
                OptionKind::Number { min, max } => (Some([*min, *max]), Vec::new()),
                OptionKind::Boolean => (None, vec!["true".to_owned(), "false".to_owned()]),
                OptionKind::Choice(choices) => (None, choices.clone()),
            };
            let value = chosen.map_or(&option.default, |(_, value)| value).to_string();
            Self { id: option.id.clone(), label: option.label.clone(), value, range, choices }
        });
        fields.collect()
    }
}

impl Setup {
    /// Takes the options that a form has filled in. The error is for the player.
    pub fn fill<'a>(&mut self, game: &Game, typed: impl Fn(&str) -> Option<&'a String>) -> Result<(), String> {
        for (option, text) in game.options.iter().filter_map(|option| Some((option, typed(&option.id)?))) {
            let unfit = |wanted: String| game.fill("{1} must be {2}", &[&option.label, &game.reworded(wanted)]);
            let value: Value = option.kind.read(text).map_err(unfit)?;
            self.options.retain(|(id, _)| *id != option.id);
            self.options.push((option.id.clone(), value));
        }
        Ok(())
    }
}

/// What one client has been sent.
#[derive(Default)]
pub struct Feed {
    place: String,
    cells: BTreeSet<[u32; 2]>,
    roster: Option<Roster>,
    /// The key of the last tile map.
    map: Option<Arc<str>>,
}

impl Feed {
    /// `is_turn` says that the session has played one turn since the last call.
    pub fn scene(&mut self, session: &Session, is_turn: bool, notes: Vec<String>) -> Scene {
        let scene = self.show(&session.now(), |extent| session.view_as_far_as(extent), &session.recap, is_turn, notes);
        Scene { fields: Field::all(session.game(), &Setup::of(session)), ..scene }
    }

    pub(crate) fn has_shown(&self, place: &str) -> bool {
        self.place == place
    }

    pub(crate) fn show(
        &mut self,
        now: &Reader<'_>,
        seen: impl FnOnce(Extent) -> View,
        recap: &Recap,
        is_turn: bool,
        notes: Vec<String>,
    ) -> Scene {
        let is_map_new = !is_turn || !self.has_shown(now.place());
        let (mut view, telling) =
            (seen(if is_map_new { Extent::Whole } else { Extent::Near }), recap.tell(now.game, now.place()));
        if is_map_new {
            (self.place, self.cells) = (view.place.clone(), BTreeSet::new());
        }
        for panel in &mut view.panels {
            match panel {
                Panel::Grid(grid) => grid.cells.retain(|cell| self.cells.insert(cell.at)),
                Panel::Walk(walk) => {
                    let was_sent = self.map.replace(walk.map.clone()).is_some_and(|last| last == walk.map);
                    walk.generated.take_if(|_| was_sent && !is_map_new);
                }
                _ => {}
            }
        }
        let is_roster_same = is_turn && self.roster.is_some() && self.roster.as_ref() == view.roster();
        if is_roster_same {
            view.panels.retain(|panel| !matches!(panel, Panel::Roster(_)));
        } else {
            self.roster = view.roster().cloned();
        }
        let mut moments = if is_turn { recap.moments().to_vec() } else { Vec::new() };
        let ending = view.ending.as_ref().filter(|_| is_turn).map(|ending| if ending.win { "win" } else { "lose" });
        moments.extend(
            ending
                .filter(|name| now.game.audio.effects.contains_key(*name))
                .map(|name| Moment::Sound { name: name.into() }),
        );
        Scene {
            notes: [
                notes.into_iter().map(|note| now.game.reworded(note)).collect(),
                telling.faults.clone(),
                std::mem::take(&mut view.faults),
            ]
            .concat(),
            describes_first: telling.describes_first(),
            told: telling.narration,
            pictures: telling.pictures,
            received: telling.received,
            fields: Vec::new(),
            token: None,
            view,
            is_map_new,
            is_roster_same,
            is_turn,
            moments,
        }
    }
}
