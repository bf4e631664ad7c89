//! The engine's core: a compiled [`Game`], plain state, and [`step`], [`offers`] and [`view`] over them.
//!
//! This crate knows no mechanic. A [`System`] brings one.

mod arena;
mod bodies;
mod command;
mod dice;
mod game;
mod generated;
mod grid;
mod inspect;
mod interview;
pub mod limits;
mod load;
mod menu;
mod model;
pub mod rules;
mod save;
mod sight;
mod slot;
mod speech;
mod state;
mod step;
mod system;
mod table;
mod text;
mod translation;
mod turn;
mod value;
mod view;
mod walk;
mod world;

pub use arena::{Arena, Badge, Beat, BeatKind, Combatant, Strip, Timing, TimingKind};
pub use bodies::{Body, Commons, Habitat, Pile, Who};
pub use command::{
    Command, Deed, Refusal, Verb, fit, offers, parse, parse_as_author, search_offers, spell, split_verb,
};
pub use dice::{Dice, Faces, Roll, Seeded, Stream};
pub use game::{
    Achievement, Aim, Audio, Clock, Ending, Game, GameOption, Goal, Manifest, OptionKind, Pursuit, Signal, SignalId,
    Stock, Theme, Topic, ZoneDef,
};
pub use generated::{Form, Generated, Impossible, Survey};
pub use grid::{Cell, Figure, Flight, Grid, Haze, Heading, Sprite, Tile, Way};
pub use interview::{Atlas, Interview, Landmark, Power, Route};
pub use load::{
    Argument, Builder, Function, Grammar, Loaded, Names, Parameter, Shape, Stage, Tongue, Vocabulary, grammar, load,
    translations,
};
pub use menu::{Member, Menu, Roster};
pub use model::{Action, Blur, Model};
pub use save::{Restored, Save, SaveError};
pub use sight::{Glimpse, GlimpseKind, Key, Live, Look, Outfit, Sight};
pub use slot::{Keep, Scope, SlotDef, SlotId, SlotKind};
pub use speech::{Answer, Speech};
pub use state::{Activity, ActorId, Character, Reader, Zone, ZoneId};
pub use step::{Event, Input, Message, Outcome, step};
pub use system::{Compile, Rules, System};
pub use table::Table;
pub use text::{Line, Phrase, TextId, Variants, stable_hash};
use translation::Translation;
pub use turn::{Halt, Sparing, Turn};
pub use value::{Type, Value};
pub use view::{Area, Audience, Button, Ended, Entry, Extent, Gauge, Hotspot, Layer, Panel, Role, View, view};
pub use walk::{Presence, Walk, Walker};
pub use world::World;

/// A map that iterates in the order of insertion, so that no result depends on a hash.
pub type Map<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
