//! The panels that show a conversation by topics, and a map of settlements and routes.

use std::sync::Arc;

use serde::Serialize;

use crate::Menu;

/// Someone, or something, that the player chooses topics of.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Interview {
    pub name: String,
    /// A few lines under the name.
    pub about: Vec<String>,
    pub portrait: Option<Arc<str>>,
    pub emblem: Option<Arc<str>>,
    /// The label of the last topic.
    pub asked: String,
    /// What came of it, as the turn has also told it.
    pub answer: Vec<String>,
    /// What follows from the answer.
    pub replies: Vec<Menu>,
    /// By category.
    pub topics: Vec<Menu>,
    /// The label of a field in which any name can be typed, and the verb that goes before that.
    pub search: Option<[String; 2]>,
    pub leave: Menu,
}

/// Lengths run from 0 to 1, across and down.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Atlas {
    pub name: String,
    /// `#rrggbb`, as are the others.
    pub colour: String,
    pub you: Option<[f32; 2]>,
    pub landmarks: Vec<Landmark>,
    pub routes: Vec<Route>,
    /// From the strongest down.
    pub powers: Vec<Power>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Landmark {
    pub name: String,
    pub kind: &'static str,
    pub at: [f32; 2],
    /// From 1 for a town up, and 0 for what is no settlement.
    pub size: u32,
    /// Whose it is, by position among the powers.
    pub power: u32,
    /// Whether its name has more room above it than below.
    pub is_named_above: bool,
    /// Whether the player is being led there.
    pub is_sought: bool,
    /// What takes the player there.
    pub command: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Route {
    /// Positions among the landmarks.
    pub ends: [u32; 2],
    pub kind: &'static str,
    /// From 0 for the cheapest kind up.
    pub grade: u32,
    pub fare: u32,
    /// It curves through this point, where its fare has room to be written.
    pub via: [f32; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Power {
    pub name: String,
    pub colour: String,
    pub emblem: Arc<str>,
    pub note: String,
}

impl Atlas {
    /// A line for each settlement, with who rules it and its fares.
    pub fn lines(&self) -> Vec<String> {
        let line = |(landmark, index): (&Landmark, u32)| {
            let fares = self.routes.iter().filter(|route| route.ends.contains(&index)).map(|route| {
                let other = route.ends[usize::from(route.ends[0] == index)];
                format!("{} {}", self.landmarks[other as usize].name, route.fare)
            });
            let (ruler, fares) = (&self.powers[landmark.power as usize].name, Vec::from_iter(fares).join(", "));
            format!("{} ({}; {ruler}): {fares}.", landmark.name, landmark.kind)
        };
        self.landmarks.iter().zip(0..).filter(|(landmark, _)| landmark.size > 0).map(line).collect()
    }
}
