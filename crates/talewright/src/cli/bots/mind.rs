//! What a bot does next. It follows the game's own hints, and between them it walks, talks, and passes things on.

use std::{collections::VecDeque, time::Duration};

use serde::Deserialize;
use talewright_core::{Heading, Stream};
use talewright_host::online::Mirror;

/// How many ticks lie between two commands.
const PACE_TICKS: f32 = 5.0;
const REMARKS: [&str; 5] = ["Good day!", "Fine weather.", "Mind how you go.", "Has anyone seen my hat?", "After you."];

/// The few parts of an update that a bot looks at.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Heard {
    kind: String,
    reason: String,
    tick_ms: Option<f32>,
    view: View,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct View {
    panels: Vec<Panel>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Panel {
    role: String,
    commands: Vec<String>,
    entries: Vec<Entry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    id: String,
    command: Option<String>,
}

pub struct Mind {
    dice: Stream,
    view: View,
    plan: VecDeque<String>,
    pace: Duration,
    heading: Heading,
    /// Whether its last command was to talk, so that its plan goes on only if someone listens.
    has_hailed: bool,
}

impl Mind {
    pub fn new(number: u32) -> Self {
        let dice = Stream::new(number.into(), "bot");
        Self {
            dice,
            view: View::default(),
            plan: VecDeque::new(),
            pace: Duration::ZERO,
            heading: Heading::South,
            has_hailed: false,
        }
    }

    /// Says whether it was a refusal.
    pub fn hear(&mut self, text: &str) -> Result<bool, String> {
        let heard: Heard = serde_json::from_str(text).map_err(|error| format!("an update was malformed: {error}"))?;
        match heard.kind.as_str() {
            "welcome" => self.pace = Duration::from_millis((PACE_TICKS * heard.tick_ms.unwrap_or(100.0)) as u64),
            "scene" => self.view = heard.view,
            "refusal" if self.view.panels.iter().any(|panel| !panel.commands.is_empty()) => self.stroll(),
            "refusal" => self.heading = Heading::ALL[self.dice.below(4) as usize],
            "farewell" => return Err(heard.reason),
            "stalled" => return Err("the server's database stalled".to_owned()),
            _ => {}
        }
        Ok(heard.kind == "refusal")
    }

    pub fn dither(&mut self) -> Duration {
        self.pace * self.dice.below(1000) / 1000
    }

    fn entries(&self, role: &str) -> Option<&[Entry]> {
        self.view.panels.iter().find(|panel| panel.role == role).map(|panel| &*panel.entries)
    }

    fn step(&mut self) -> String {
        if self.dice.below(6) == 0 {
            self.heading = Heading::ALL[self.dice.below(4) as usize];
        }
        format!("move {}", self.heading.name())
    }

    /// Gives up its plan for a few steps.
    fn stroll(&mut self) {
        self.plan = match self.entries("buy").and(self.entries("actions")) {
            Some(actions) => actions.iter().filter_map(|entry| entry.command.clone()).collect(),
            None => (0..2 + self.dice.below(8)).map(|_| self.step()).collect(),
        };
    }

    fn make_plan(&mut self, mirror: &Mirror) {
        let hinted = Vec::from_iter(self.view.panels.iter().flat_map(|panel| panel.commands.clone()));
        let (held, choice) =
            (self.entries("inventory").and_then(<[Entry]>::first).map(|entry| entry.id.clone()), self.dice.below(20));
        let near = |at: [u32; 2]| mirror.at().is_some_and(|own| (0..2).all(|axis| own[axis].abs_diff(at[axis]) <= 1));
        let is_by_pile =
            || mirror.sights.values().any(|sight| sight.key.pile().is_some() && sight.amounts[0] > 0 && near(sight.at));
        match (choice, held) {
            _ if hinted.is_empty() => self.plan = [self.step()].into(),
            _ if is_by_pile() => self.plan = ["take all".to_owned(), self.step()].into(),
            (0, _) => self.plan = [format!("say {}", REMARKS[self.dice.below(REMARKS.len() as u32) as usize])].into(),
            (1, Some(held)) => self.plan = [format!("drop {held} 1"), self.step(), self.step()].into(),
            (2..5, _) => self.stroll(),
            _ => self.plan = hinted.into(),
        }
    }

    /// The command, and the least time before the next.
    pub fn next(&mut self, mirror: &Mirror) -> (String, Duration) {
        if self.has_hailed
            && self.entries("words").is_none()
            && self.plan.front().is_some_and(|next| next.starts_with("say"))
        {
            self.stroll();
        }
        if self.plan.is_empty() {
            self.make_plan(mirror);
        }
        let command = self.plan.pop_front().unwrap_or_else(|| self.step());
        self.has_hailed = command.starts_with("talk");
        (command, self.pace)
    }
}
