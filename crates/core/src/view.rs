//! What an audience may know, as panels that any face can draw.

use std::{cell::RefCell, sync::Arc};

use serde::Serialize;

use crate::{ActorId, Arena, Audio, Game, Grid, Heading, Menu, Reader, Roster, Speech, Walk, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Actor(ActorId),
    /// The game's author, looking over this actor's shoulder. Systems may show what players cannot see.
    Author(ActorId),
}

/// How much of a map a view holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// Within [`Grid::REACH`] of the actor, so that a turn costs the same on any map.
    #[default]
    Near,
    Whole,
    /// Only what is the actor's own, for a host that sends them the sights of their zone by other means.
    Own,
}

/// Something about the actor that is always on show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Gauge {
    /// Its key in `play --json`.
    pub id: &'static str,
    pub label: String,
    pub value: String,
    /// From 0 to 1.
    pub level: f32,
}

/// A box in a picture's own units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Layer {
    pub image: Arc<str>,
    /// The whole picture if absent.
    pub area: Option<Area>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hotspot {
    pub area: Area,
    pub role: Role,
    pub button: Button,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    /// As it would be typed.
    pub command: String,
}

/// One thing in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Entry {
    pub id: String,
    pub label: String,
    pub image: Option<Arc<str>>,
    pub count: u32,
    /// A few words on its state: charges left, or why it cannot be chosen.
    pub note: Option<String>,
    /// What examining it shows.
    pub description: Vec<String>,
    /// Other words that a player may type for it.
    pub aliases: Vec<String>,
    /// What choosing it does, if it can be chosen.
    pub command: Option<String>,
    /// What else can be done with it.
    pub buttons: Vec<Button>,
}

impl Entry {
    /// Its label, with its count if that is not 1.
    pub fn counted_label(&self) -> String {
        if self.count != 1 { format!("{} × {}", self.label, self.count) } else { self.label.clone() }
    }
}

/// What a list is for, which tells a face where to put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Exits,
    Things,
    Actions,
    Party,
    Inventory,
    /// People and things on a map that can be walked up to.
    Nearby,
    /// What a shop sells, and what it would buy.
    Buy,
    Sell,
    Journal,
    /// What can be said to whoever is listening.
    Words,
    /// Maps and notebooks that the player can open.
    Papers,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Panel {
    /// Layers from the bottom up.
    Picture {
        width: f64,
        height: f64,
        layers: Vec<Layer>,
        hotspots: Vec<Hotspot>,
    },
    Grid(Box<Grid>),
    Walk(Box<Walk>),
    Speech(Box<Speech>),
    Interview(Box<crate::Interview>),
    Atlas(Box<crate::Atlas>),
    Arena(Box<Arena>),
    Roster(Box<Roster>),
    /// A menu that has the actor's attention.
    Menu(Box<Menu>),
    Outfit(Box<crate::Outfit>),
    /// What the player might do next. `commands` would do it.
    Hint {
        text: String,
        commands: Vec<String>,
    },
    Gauge(Gauge),
    /// A choice of heading and distance. The command is `verb`, the heading and the distance, with spaces between.
    Aim {
        label: String,
        verb: String,
        headings: Vec<Heading>,
        unit: String,
    },
    Prose {
        paragraphs: Vec<String>,
    },
    List {
        role: Role,
        title: String,
        entries: Vec<Entry>,
        capacity: Option<u32>,
    },
    /// A question. The command is `verb`, a space and the answer.
    Prompt {
        question: String,
        verb: String,
        suggestion: String,
        max_length: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ended {
    pub id: String,
    pub win: bool,
    pub title: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    /// The id of the place where the actor is.
    pub place: String,
    pub title: String,
    pub panels: Vec<Panel>,
    pub ending: Option<Ended>,
    /// Mistakes in the rules that describe this place, each with where it is written.
    pub faults: Vec<String>,
    /// The name of the music that plays.
    pub music: Option<Arc<str>>,
    #[serde(skip)]
    pub is_for_author: bool,
    #[serde(skip)]
    pub extent: Extent,
    /// By an item's id: what other systems can do with it, for the inventory to list.
    #[serde(skip)]
    pub uses: Vec<(String, Button)>,
}

impl View {
    /// The entries of every list with this role.
    pub fn entries(&self, wanted: Role) -> impl Iterator<Item = &Entry> {
        self.panels.iter().flat_map(move |panel| match panel {
            Panel::List { role, entries, .. } if *role == wanted => entries.as_slice(),
            _ => &[],
        })
    }

    pub fn grid(&self) -> Option<&Grid> {
        self.panels.iter().find_map(|panel| if let Panel::Grid(grid) = panel { Some(&**grid) } else { None })
    }

    pub fn walk(&self) -> Option<&Walk> {
        self.panels.iter().find_map(|panel| if let Panel::Walk(walk) = panel { Some(&**walk) } else { None })
    }

    pub fn speech(&self) -> Option<&Speech> {
        self.panels.iter().find_map(|panel| if let Panel::Speech(speech) = panel { Some(&**speech) } else { None })
    }

    pub fn interview(&self) -> Option<&crate::Interview> {
        self.panels.iter().find_map(|panel| if let Panel::Interview(talk) = panel { Some(&**talk) } else { None })
    }

    pub fn atlas(&self) -> Option<&crate::Atlas> {
        self.panels.iter().find_map(|panel| if let Panel::Atlas(atlas) = panel { Some(&**atlas) } else { None })
    }

    pub fn arena(&self) -> Option<&Arena> {
        self.panels.iter().find_map(|panel| if let Panel::Arena(arena) = panel { Some(&**arena) } else { None })
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.panels.iter().find_map(|panel| if let Panel::Roster(roster) = panel { Some(&**roster) } else { None })
    }

    pub fn outfit(&self) -> Option<&crate::Outfit> {
        self.panels.iter().find_map(|panel| if let Panel::Outfit(outfit) = panel { Some(&**outfit) } else { None })
    }

    pub fn hint(&self) -> Option<(&str, &[String])> {
        self.panels.iter().find_map(|panel| {
            if let Panel::Hint { text, commands } = panel { Some((&**text, &**commands)) } else { None }
        })
    }

    pub fn gauges(&self) -> impl Iterator<Item = &Gauge> {
        self.panels.iter().filter_map(|panel| if let Panel::Gauge(gauge) = panel { Some(gauge) } else { None })
    }

    /// Adds to the list with this role, which gets this title if it is new.
    pub fn list(&mut self, role: Role, title: &str, more: Vec<Entry>) {
        match self.panels.iter_mut().find(|panel| matches!(panel, Panel::List { role: found, .. } if *found == role)) {
            Some(Panel::List { entries, .. }) => entries.extend(more),
            _ => self.panels.push(Panel::List { role, title: title.to_owned(), entries: more, capacity: None }),
        }
    }

    /// The description, and the line that a conversation is at.
    pub fn situation(&self) -> Vec<String> {
        let line = self.speech().map(|speech| speech.line.clone()).filter(|line| !line.is_empty());
        let answer = self.interview().into_iter().flat_map(|interview| interview.answer.iter().cloned());
        self.description().into_iter().chain(line).chain(answer).collect()
    }

    /// The prose, and any question that is being asked.
    pub fn description(&self) -> Vec<String> {
        let paragraphs = self.panels.iter().flat_map(|panel| match panel {
            Panel::Prose { paragraphs } => paragraphs.as_slice(),
            Panel::Prompt { question, .. } => std::slice::from_ref(question),
            _ => &[],
        });
        paragraphs.cloned().collect()
    }
}

/// An audience whose actor is not in the zone sees nothing.
pub fn view(game: &Game, zone: &Zone, audience: Audience, extent: Extent) -> View {
    let (Audience::Actor(actor) | Audience::Author(actor)) = audience;
    let mut view = View { is_for_author: matches!(audience, Audience::Author(_)), extent, ..View::default() };
    let faults = RefCell::default();
    if let Some(now) = zone.reader(game, actor).map(|now| Reader { faults: Some(&faults), ..now }) {
        view.ending = now.ending().map(|end| Ended { id: end.id.clone(), win: end.win, title: end.title.clone() });
        game.systems.iter().filter(|rules| rules.is_active(&now)).for_each(|rules| rules.view(&now, &mut view));
        let chosen = game.audio.chosen.map(|slot| now.get(slot).to_string()).filter(|name| !name.is_empty());
        let fought_to = view.arena().and_then(|arena| arena.music.clone());
        let music = fought_to.or(chosen.map(Arc::from)).or(view.music.take()).or_else(|| game.audio.usual.clone());
        view.music = music.filter(|name| **name != *Audio::SILENCE && game.audio.music.contains_key(name));
    }
    view.faults = faults.take().iter().map(|fault| fault.locate(&game.sources).to_string()).collect();
    view
}

impl Reader<'_> {
    /// Whether the actor is free to use the verbs that belong to no activity.
    pub fn is_free(&self) -> bool {
        self.ending().is_none() && self.doing().is_none()
    }
}

impl Game {
    pub fn is_busy(&self, now: &Reader<'_>) -> bool {
        now.zone.commons.is_some() && now.ending().is_none() && self.systems.iter().any(|rules| rules.is_busy(now))
    }

    pub fn sights(&self, zone: &Zone, sights: &mut Vec<crate::Sight>) {
        self.systems.iter().for_each(|rules| rules.sights(&zone.onlooker(self), sights));
    }
}
