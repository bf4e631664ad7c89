//! The compiled game, which never changes while it is played.

use std::sync::Arc;

use talewright_content::{Diagnostics, Field, Picture, Sound, Sources, Span, map::TileMap, parse_bool, parse_number};

use crate::{
    Habitat, Look, Map, Rules, Scope, SlotDef, SlotId, TextId, Value, ZoneId,
    load::Language,
    rules::{Block, Expr, Routine, RoutineId},
};

/// What `game.ini` says of every game.
#[derive(Clone, Debug, Default)]
pub struct Manifest {
    pub id: String,
    pub title: String,
    pub version: u32,
    pub description: String,
    pub author: String,
    pub cover: Option<Arc<str>>,
    /// `#rrggbb`.
    pub accent: Option<String>,
    pub theme: Theme,
    /// Lines for the title screen.
    pub credits: Vec<String>,
    /// The one that it has been loaded in.
    pub language: String,
    /// How many games a player can keep. With any, the live client opens on a title screen.
    pub files: u32,
    /// Whether it opens on one anyway.
    pub has_title_screen: bool,
    pub cover_has_title: bool,
    pub title_music: Option<Arc<str>>,
    /// Whether a server's players share one world.
    pub is_online: bool,
    /// The length of a tick in a real-time zone.
    pub tick_ms: u32,
}

/// The colours and the lettering of the page round a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme(pub(crate) usize);

impl Theme {
    pub const NAMES: [&'static str; 5] = ["night", "paper", "forest", "sea", "terminal"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self.0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Topic {
    /// A story event fired.
    Event,
    /// The actor arrived at a place.
    Entered,
    /// A picture is shown for this turn.
    Picture,
    /// The actor received some of a thing, or with a negative amount parted with it, other than by their own hand.
    Received,
    /// Some of a thing came into the world, or with a negative amount left it.
    Stock,
    /// A sound effect starts.
    Sound,
    /// A sound effect stops, or with no name all of them do.
    Hush,
    /// The text that follows is a command which is shown instead of being run.
    Command,
    /// The text that follows is spoken aloud.
    Aloud,
    /// Something happened that `check` warns of.
    Hazard,
}

/// Something that can happen, which faces and tests listen for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Signal {
    pub topic: Topic,
    pub name: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SignalId(pub u32);

#[derive(Clone, Debug)]
pub struct Ending {
    pub id: String,
    pub win: bool,
    pub title: Option<String>,
    pub span: Span,
}

/// Something that an author expects a player to be able to meet.
#[derive(Clone, Debug)]
pub struct Goal {
    /// The list that it is reported under, such as `items`.
    pub list: &'static str,
    pub id: String,
    /// What follows its id in a warning, such as "is never held".
    pub if_unmet: &'static str,
    pub span: Span,
    /// It is met by a turn that sends this signal, or that ends with `holds` true.
    pub signal: Option<SignalId>,
    pub holds: Expr,
    /// Whether an option decides if it can be met, so that it is no mistake if it cannot.
    pub is_optional: bool,
}

impl Goal {
    /// The list of what an author would rather no player met. The `id` of each is the warning if one can, and its
    /// `if_unmet` is the repair.
    pub const HAZARDS: &'static str = "hazards";
}

/// A thing that is counted. Its total changes only by the amounts of its signal.
#[derive(Clone, Debug)]
pub struct Stock {
    pub id: String,
    pub name: String,
    pub total: Expr,
    pub signal: SignalId,
}

/// An activity that is kept in a slot, where rules can start it and the prover can follow it.
#[derive(Clone, Copy, Debug)]
pub struct Pursuit {
    /// What its verbs name under `during`.
    pub kind: &'static str,
    /// Holds 0 outside the activity.
    pub slot: SlotId,
    /// When several are under way, the highest has the player's attention.
    pub rank: u8,
}

/// Who supplies a zone's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Each accepted command is a tick.
    Turns,
    /// The host sends ticks.
    Ticks,
}

#[derive(Clone, Debug)]
pub struct ZoneDef {
    pub id: String,
    pub clock: Clock,
    pub habitat: Arc<Habitat>,
}

/// Something that an account remembers its player for.
#[derive(Clone, Debug)]
pub struct Achievement {
    pub id: String,
    pub name: String,
    pub about: String,
    pub image: Option<Arc<str>>,
    pub when: Expr,
}

/// A state that a player must always be able to get back to. `check` proves each as if it were a win.
#[derive(Clone, Debug)]
pub struct Aim {
    pub id: String,
    /// Its position among the endings.
    pub ending: usize,
    /// Holds one more than the position of the aim that is being proved.
    pub slot: SlotId,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionKind {
    Boolean,
    Number { min: f64, max: f64 },
    Choice(Vec<String>),
}

/// A variable that the player sets before the game starts.
#[derive(Clone, Debug)]
pub struct GameOption {
    pub id: String,
    pub label: String,
    pub flags: Vec<String>,
    pub kind: OptionKind,
    pub default: Value,
    pub slot: SlotId,
}

impl GameOption {
    /// How a message names it, whether it was set by a flag or in a form.
    pub fn mention(&self) -> String {
        format!("{} (`{}`)", self.label, self.flags.join("`, `"))
    }
}

impl OptionKind {
    /// The error says what would be accepted.
    pub fn read(&self, text: &str) -> Result<Value, String> {
        let value = match self {
            Self::Boolean => parse_bool(text).map(Value::Bool),
            Self::Number { min, max } => {
                parse_number(text).filter(|n| libm::trunc(*n) == *n && (min..=max).contains(&n)).map(Value::Number)
            }
            Self::Choice(choices) => choices
                .iter()
                .find(|choice| choice.eq_ignore_ascii_case(text.trim()))
                .map(|found| found.as_str().into()),
        };
        value.ok_or_else(|| self.accepted())
    }

    pub fn choices(&self) -> impl Iterator<Item = &str> {
        if let Self::Choice(choices) = self { &choices[..] } else { &[] }.iter().map(String::as_str)
    }

    pub fn accepted(&self) -> String {
        match self {
            Self::Boolean => "true or false".to_owned(),
            Self::Number { min, max } => format!("a whole number from {min} to {max}"),
            Self::Choice(choices) => format!("one of {}", choices.join(", ")),
        }
    }
}

/// A game's sounds, by name.
#[derive(Clone, Debug, Default)]
pub struct Audio {
    pub music: Map<Arc<str>, Sound>,
    pub effects: Map<Arc<str>, Sound>,
    /// What plays where a place names nothing.
    pub(crate) usual: Option<Arc<str>>,
    /// Holds the music that an effect has chosen, or else is empty.
    pub(crate) chosen: Option<SlotId>,
}

impl Audio {
    pub(crate) const SILENCE: &'static str = "none";
}

/// A game's folder with every name resolved and every expression parsed.
#[derive(Default)]
pub struct Game {
    pub manifest: Manifest,
    pub sources: Sources,
    /// The pictures that the game uses, by path.
    pub pictures: Map<Arc<str>, Picture>,
    /// The tile maps, by the id of their place.
    pub maps: Map<Arc<str>, Arc<TileMap>>,
    pub audio: Audio,
    /// The most cells that a player's options may make a generator fill. A host for strangers lowers it.
    pub most_cells: u32,
    pub options: Vec<GameOption>,
    pub zones: Vec<ZoneDef>,
    /// The slot that says where an actor is.
    pub place: Option<SlotId>,
    /// By place. It is empty if no place has a zone of its own.
    pub zones_of_places: Vec<ZoneId>,
    /// The slot that holds an actor's name.
    pub name: Option<SlotId>,
    pub looks: Vec<Look>,
    pub achievements: Vec<Achievement>,
    pub aims: Vec<Aim>,
    /// From the highest rank down.
    pub pursuits: Vec<Pursuit>,
    /// The names of the chances that systems roll, which a playthrough can force.
    pub chances: Vec<&'static str>,
    pub endings: Vec<Ending>,
    /// By the id of an ending that the author has called off: what happens instead.
    pub(crate) reprieves: Map<String, RoutineId>,
    pub goals: Vec<Goal>,
    pub stocks: Map<String, Stock>,
    /// States that the author means to be dead ends.
    pub doomed: Vec<(Expr, Span)>,
    pub routines: Vec<Routine>,
    /// The same game in its other languages, by their codes, for a host that offers them. All have the same slots.
    pub editions: Map<String, Arc<Game>>,
    /// Under [`crate::Tongue::Listed`]: each text that a player can see, and where the author first wrote it.
    pub originals: Map<String, Option<Span>>,
    pub grammar: crate::Grammar,
    pub(crate) translation: Option<crate::Translation>,
    pub(crate) systems: Vec<Box<dyn Rules>>,
    pub(crate) slots: [Vec<SlotDef>; 3],
    pub(crate) slots_by_key: Map<Arc<str>, SlotId>,
    pub(crate) signals: Map<Signal, ()>,
    pub(crate) texts: Map<TextId, crate::text::Wording>,
    pub(crate) language: Language,
    /// From a `kind:id` that a thing had to the one that it has.
    pub(crate) renames: Map<String, String>,
    /// What a save needs to leave each version, in order.
    pub(crate) migrations: Vec<(u32, Block)>,
    /// Makes a character consistent again after loading, whatever the author has edited.
    pub(crate) repairs: Block,
    /// What a tick does to the timed variables of each character, and to those that are shared.
    pub(crate) character_countdown: Block,
    pub(crate) shared_countdown: Block,
}

impl Game {
    /// 0 while the game goes on, and then one more than the ending's position in `endings`.
    pub const ENDING: SlotId = SlotId { scope: Scope::Character, index: 0 };

    #[inline]
    pub fn slot(&self, slot: SlotId) -> &SlotDef {
        &self.slots[slot.scope as usize][slot.index as usize]
    }

    pub fn slots(&self, scope: Scope) -> impl Iterator<Item = (SlotId, &SlotDef)> {
        self.slots[scope as usize].iter().zip(0..).map(move |(def, index)| (SlotId { scope, index }, def))
    }

    pub fn routine(&self, routine: RoutineId) -> &Routine {
        &self.routines[routine.0 as usize]
    }

    pub fn signal(&self, signal: SignalId) -> &Signal {
        self.signals.get_index(signal.0 as usize).expect("a signal belongs to the game that made it").0
    }

    /// Whether a place has a zone of its own, with a clock.
    #[inline]
    pub fn is_real_time(&self, place: u32) -> bool {
        self.zones_of_places.get(place as usize).is_some_and(|&zone| self.is_real_time_zone(zone))
    }

    #[inline]
    pub fn is_real_time_zone(&self, zone: ZoneId) -> bool {
        self.zones[zone.0 as usize].clock == Clock::Ticks
    }

    /// The zone that a character with these values belongs in, if their place decides that.
    #[inline]
    pub(crate) fn zone_for(&self, values: &[Value]) -> Option<ZoneId> {
        self.zones_of_places.get(values[self.place?.index as usize].index() as usize).copied()
    }

    /// Whether play can change anything that its zones share, so that they must take their turns on one thread.
    pub fn has_shared_realm(&self) -> bool {
        let fixed = || self.options.iter().map(|option| option.slot).chain(self.aims.iter().map(|aim| aim.slot));
        self.slots(Scope::Realm).any(|(slot, _)| fixed().all(|other| other != slot))
    }

    /// Whether an expression reads nothing but options.
    pub fn is_fixed(&self, expression: &Expr) -> bool {
        let mut is_fixed = true;
        expression.each_read(|slot| is_fixed &= self.options.iter().any(|option| option.slot == slot));
        is_fixed
    }

    /// Whether the game defines anything of this kind.
    pub fn has_any(&self, kind: &str) -> bool {
        self.language.directory.kinds.get(kind).is_some_and(|names| !names.is_empty())
    }

    /// The ids of each kind of definition.
    pub fn names(&self) -> impl Iterator<Item = (&'static str, &crate::Names)> {
        self.language.directory.kinds.iter().map(|(kind, names)| (*kind, names))
    }

    pub fn variable_names(&self) -> impl Iterator<Item = &str> {
        self.language.variables.keys().map(String::as_str)
    }

    pub fn function_names(&self) -> impl Iterator<Item = &'static str> {
        self.language.functions.keys().copied()
    }

    /// What keeps an event from firing. `fired` are the events of the last turn.
    pub fn why(&self, now: &crate::Reader<'_>, event: &str, fired: &[Arc<str>]) -> Result<Vec<String>, String> {
        let answer = self.systems.iter().find_map(|rules| rules.why(now, event, fired));
        answer.unwrap_or_else(|| Err("This game has no events.".to_owned()))
    }

    /// The compiled system of this type, if the game uses it.
    pub fn rules<T: Rules>(&self) -> Option<&T> {
        self.systems.iter().find_map(|rules| (&**rules as &dyn std::any::Any).downcast_ref())
    }

    /// The slot of one of the game's variables.
    pub fn variable(&self, id: &str) -> Option<SlotId> {
        self.language.variables.get(id).map(|variable| variable.0)
    }

    /// Compiles a condition that is written outside the game's definitions, such as in a playthrough.
    pub fn condition(&self, field: &Field, diagnostics: &mut Diagnostics) -> Expr {
        self.language.condition(field, diagnostics)
    }
}
