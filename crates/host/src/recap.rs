//! What a turn did, kept small enough for a cookie and spelled out on demand.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use talewright_core::{Beat, Event, Flight, Game, Glimpse, Line, Outcome, Signal, Topic, View};

/// Where among a turn's text the description of the place belongs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Description {
    #[default]
    Omitted,
    /// The player arrived, and then things happened.
    First,
    /// Things happened, and the player ended up here.
    Last,
}

/// It names texts and things as saves do, so it survives the author's edits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recap {
    description: Description,
    lines: Vec<Line>,
    signals: Vec<(Signal, i32)>,
    faults: Vec<String>,
    /// These belong to the moment, and are not shown again.
    #[serde(skip)]
    moments: Vec<Moment>,
    /// The lines that come before `lines`.
    #[serde(skip)]
    skipped: Vec<Line>,
    /// The positions among all the lines of those that come with a beat.
    #[serde(skip)]
    performed: Vec<usize>,
}

const MOST_LINES_KEPT: usize = 60;

/// Something to see or hear as a turn is played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Moment {
    Sound {
        name: Arc<str>,
    },
    /// An empty name stops every sound effect.
    Hush {
        name: Arc<str>,
    },
    Flight(Flight),
    Beat {
        beat: Box<Beat>,
    },
    Glimpse {
        glimpse: Box<Glimpse>,
    },
}

/// A turn in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Telling {
    pub paragraphs: Vec<String>,
    /// Those of them that are not lines of a conversation or of a battle.
    pub narration: Vec<String>,
    /// The story events that fired.
    pub events: Vec<Arc<str>>,
    /// Drawn over the place for this turn alone.
    pub pictures: Vec<Arc<str>>,
    /// The name of each thing that the rules gave, or with a negative amount took.
    pub received: Vec<(String, i32)>,
    /// Mistakes in the game's rules that it went on after.
    pub faults: Vec<String>,
    description: Description,
}

impl Recap {
    pub(crate) fn resumed() -> Self {
        Self { description: Description::First, ..Self::default() }
    }

    pub(crate) fn of(game: &Game, outcome: Outcome, has_moved: bool) -> Self {
        let mut recap = Self::default();
        let mut last_arrival = None;
        for event in outcome.events {
            match event {
                Event::Said(line) => recap.lines.push(line),
                Event::Beat(mut beat, line) => {
                    if let Some(line) = line {
                        beat.text = line.paragraphs(game).join(" ");
                        recap.performed.push(recap.lines.len());
                        recap.lines.push(line);
                    }
                    recap.moments.push(Moment::Beat { beat });
                }
                Event::Glimpsed(mut glimpse) => {
                    if let Some(line) = glimpse.line.take() {
                        recap.performed.push(recap.lines.len());
                        recap.lines.push(line);
                    }
                    glimpse.text = game.reworded(glimpse.text);
                    recap.moments.push(Moment::Glimpse { glimpse });
                }
                Event::Stirred | Event::For(_) => {}
                Event::Fault(fault) => recap.faults.push(fault.locate(&game.sources).to_string()),
                Event::Flew(flight) => recap.moments.push(Moment::Flight(*flight)),
                Event::Signal(signal, amount) => match game.signal(signal) {
                    Signal { topic: Topic::Stock | Topic::Command | Topic::Aloud | Topic::Hazard, .. } => {}
                    Signal { topic: Topic::Sound, name } => recap.moments.push(Moment::Sound { name: name.clone() }),
                    Signal { topic: Topic::Hush, name } => recap.moments.push(Moment::Hush { name: name.clone() }),
                    Signal { topic: Topic::Entered, name } => last_arrival = Some((name, recap.lines.len())),
                    signal => recap.signals.push((signal.clone(), amount as i32)),
                },
            }
        }
        recap.description = match last_arrival {
            Some((_, 0)) => Description::First,
            Some(_) => Description::Last,
            None if has_moved => Description::Last,
            None => Description::Omitted,
        };
        // A long cutscene that is skipped must still fit in a cookie.
        recap.skipped = recap.lines.drain(..recap.lines.len().saturating_sub(MOST_LINES_KEPT)).collect();
        recap.signals.extend(last_arrival.map(|(name, _)| (Signal { topic: Topic::Entered, name: name.clone() }, 1)));
        recap
    }

    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub(crate) fn tell(&self, game: &Game, place: &str) -> Telling {
        let mut telling = Telling { description: self.description, faults: self.faults.clone(), ..Telling::default() };
        let lines = self.skipped.iter().chain(&self.lines);
        telling.paragraphs = lines.clone().flat_map(|line| line.paragraphs(game)).collect();
        let narrated =
            lines.enumerate().filter(|(at, line)| !line.is_dialogue(game) && self.performed.binary_search(at).is_err());
        telling.narration = narrated.flat_map(|(_, line)| line.paragraphs(game)).collect();
        for (Signal { topic, name }, amount) in &self.signals {
            match topic {
                Topic::Event => telling.events.push(name.clone()),
                Topic::Picture if game.pictures.contains_key(name) => telling.pictures.push(name.clone()),
                Topic::Received => match (game.stocks.get(&**name), telling.received.last_mut()) {
                    (Some(stock), Some((last, total))) if *last == stock.name && total.signum() == amount.signum() => {
                        *total = total.saturating_add(*amount)
                    }
                    (stock, _) => telling.received.extend(stock.map(|stock| (stock.name.clone(), *amount))),
                },
                // An event has moved the player on from where they arrived.
                Topic::Entered if **name != *place => telling.description = Description::Last,
                _ => {}
            }
        }
        telling
    }
}

impl Telling {
    /// Whether the player has come to a place, so that a face which scrolls should describe it.
    pub fn describes(&self) -> bool {
        self.description != Description::Omitted
    }

    /// Whether the place's description reads best before the turn's own text.
    pub fn describes_first(&self) -> bool {
        self.description == Description::First
    }

    /// All that the player reads for this turn, the description of a new place included.
    pub fn text(&self, view: &View) -> Vec<String> {
        let (told, described) =
            (self.paragraphs.clone(), if self.describes() { view.description() } else { Vec::new() });
        let mut text = if self.describes_first() { [described, told] } else { [told, described] }.concat();
        text.extend(self.untold(view));
        text
    }

    /// The line that a conversation is at, if the player has come back to it and this turn did not say it.
    pub fn untold(&self, view: &View) -> Option<String> {
        view.speech()
            .map(|speech| speech.line.clone())
            .filter(|line| !line.is_empty() && !self.paragraphs.contains(line))
    }
}
