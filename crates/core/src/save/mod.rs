//! Saves: what differs from a new game, under names.

mod commons;
mod parts;

use std::{borrow::Cow, fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    Activity, ActorId, Character, Event, Game, Halt, Impossible, Keep, Map, Message, Scope, Seeded, SlotId, SlotKind,
    Table, Turn, Value, World, limits,
};

type Values = Map<Arc<str>, Value>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: u32,
    game: String,
    version: u32,
    seed: u64,
    realm: Values,
    zones: Map<String, SavedZone>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedZone {
    ticks: u64,
    draws: u64,
    values: Values,
    characters: Vec<SavedCharacter>,
    #[serde(default)]
    commons: Option<commons::SavedCommons>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCharacter {
    actor: ActorId,
    values: Values,
    activities: Vec<Activity>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveError {
    Damaged(String),
    TooLarge,
    OtherGame { found: String, expected: String },
    NewerFormat(u32),
    NewerVersion { found: u32, current: u32 },
    Migration(String),
    Impossible(Impossible),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(f, "the save is damaged, or is not a save ({})", cause.escape_debug()),
            Self::TooLarge => write!(f, "the file is larger than the limit of 16 MiB for a save"),
            Self::OtherGame { found, expected } => {
                write!(f, "the save belongs to the game `{}`, and this is `{expected}`", found.escape_debug())
            }
            Self::NewerFormat(format) => {
                write!(f, "the save has the newer format {format}; it needs a newer Talewright")
            }
            Self::NewerVersion { found, current } => {
                write!(f, "the save is from the newer version {found} of the game, and this is version {current}")
            }
            Self::Impossible(cause) => write!(f, "the save's world cannot be made again: {cause}"),
            Self::Migration(fault) => write!(f, "the game's migration of this save failed: {fault}"),
        }
    }
}

impl std::error::Error for SaveError {}

/// A world that was loaded, and what its player should be told about that.
#[derive(Clone, Debug)]
pub struct Restored {
    pub world: World,
    pub notes: Vec<String>,
}

fn changed(game: &Game, scope: Scope, values: &[Value]) -> Values {
    let kept = game.slots[scope as usize].iter().zip(values).filter(|(def, value)| match def.keep {
        Keep::WhenChanged => def.initial != **value,
        Keep::Always => true,
        Keep::Derived(_) | Keep::Rebuilt => false,
    });
    kept.map(|(def, value)| (def.key.clone(), def.saved(value))).collect()
}

impl SavedCharacter {
    fn of(game: &Game, character: &Character) -> Self {
        let values = changed(game, Scope::Character, &character.values);
        Self { actor: character.actor, values, activities: character.activities.clone() }
    }
}

impl SavedZone {
    /// With neither its characters nor its bodies, unless it is to be whole.
    fn of(game: &Game, zone: &crate::Zone, is_whole: bool) -> Self {
        let characters = zone.characters.iter().filter(|_| is_whole);
        Self {
            ticks: zone.ticks,
            draws: zone.stream.draws(),
            values: changed(game, Scope::Zone, &zone.values),
            characters: characters.map(|character| SavedCharacter::of(game, character)).collect(),
            commons: commons::SavedCommons::of(game, zone, is_whole),
        }
    }
}

impl World {
    pub fn save(&self, game: &Game) -> Save {
        let zones =
            self.zones.iter().zip(&game.zones).map(|(zone, def)| (def.id.clone(), SavedZone::of(game, zone, true)));
        Save { realm: changed(game, Scope::Realm, &self.realm), zones: zones.collect(), ..Save::empty(game, self.seed) }
    }
}

impl Save {
    pub const FORMAT: u32 = 1;

    fn empty(game: &Game, seed: u64) -> Self {
        let (id, version) = (game.manifest.id.clone(), game.manifest.version);
        Self { format: Self::FORMAT, game: id, version, seed, realm: Map::default(), zones: Map::default() }
    }

    pub fn to_json(&self) -> String {
        // Strings, finite numbers and maps with string keys always serialise.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        if bytes.len() > limits::SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = talewright_content::decode(bytes);
        let damaged = |error: serde_json::Error| SaveError::Damaged(error.to_string().chars().take(200).collect());
        match serde_json::from_str::<Header>(&text).map_err(damaged)?.format {
            Self::FORMAT => serde_json::from_str(&text).map_err(damaged),
            0 => Err(SaveError::Damaged("there is no format 0".to_owned())),
            newer => Err(SaveError::NewerFormat(newer)),
        }
    }

    /// Opens the save under today's version of the game.
    pub fn restore(&self, game: &Game) -> Result<Restored, SaveError> {
        if self.format > Self::FORMAT {
            return Err(SaveError::NewerFormat(self.format));
        }
        if self.game != game.manifest.id {
            return Err(SaveError::OtherGame { found: self.game.clone(), expected: game.manifest.id.clone() });
        }
        if self.version > game.manifest.version {
            return Err(SaveError::NewerVersion { found: self.version, current: game.manifest.version });
        }
        let mut loader = Loader { game, world: World::new(game, self.seed), notes: Vec::new() };
        for (id, saved) in &self.zones {
            loader.zone(id, saved)?;
        }
        loader.values(&self.realm, 0, None);
        loader.world.sort_characters(game);
        loader.world.generate(game).map_err(SaveError::Impossible)?;
        loader.run_for_all(|turn| turn.as_each_actor(|turn| turn.run(&game.repairs)))?;
        loader.derive();
        loader.run_for_all(|turn| {
            turn.as_every_actor(|turn| game.systems.iter().try_for_each(|rules| rules.restore(turn)))
        })?;
        for (_, effects) in game.migrations.iter().filter(|(from, _)| *from >= self.version) {
            loader.run_for_all(|turn| turn.as_each_actor(|turn| turn.run(effects)))?;
        }
        Ok(Restored { world: loader.world, notes: loader.notes })
    }
}

struct Loader<'a> {
    game: &'a Game,
    world: World,
    notes: Vec<String>,
}

impl Loader<'_> {
    fn zone(&mut self, id: &str, saved: &SavedZone) -> Result<(), SaveError> {
        let position = |id: &str| self.game.zones.iter().position(|def| def.id == id);
        let renamed = || position(self.game.renames.get(id)?);
        let known = position(id).or_else(renamed);
        // The characters of a zone that is gone carry on in the first.
        let index = known.unwrap_or_default();
        for character in &saved.characters {
            if character.actor.0 >= crate::Key::IDS {
                return Err(SaveError::Damaged("a character's number is out of range".to_owned()));
            }
            if self.world.reader(self.game, character.actor).is_some() {
                return Err(SaveError::Damaged("it holds one character twice".to_owned()));
            }
            let is_known = |activity: &&Activity| self.game.verbs().any(|verb| verb.during == Some(&activity.kind));
            let activities: Vec<Activity> = character.activities.iter().filter(is_known).cloned().collect();
            if activities.len() < character.activities.len() {
                self.notes.push("What you were in the middle of is no longer in the game.".to_owned());
            }
            let zone = &mut self.world.zones[index];
            let seat = zone.seat(character.actor).unwrap_or_else(|seat| seat);
            zone.characters
                .insert(seat, Character { activities, begun: true, ..Character::new(self.game, character.actor) });
            self.values(&character.values, index, Some(seat));
        }
        if known.is_some() {
            self.world.zones[index].ticks = saved.ticks;
            self.world.zones[index].stream.skip(saved.draws);
            self.values(&saved.values, index, None);
            saved.commons.iter().for_each(|commons| self.commons(commons, index));
        } else if saved.ticks > 0 || !saved.values.is_empty() {
            self.notes.push(format!("The zone `{}` is no longer in the game.", id.escape_debug()));
        }
        Ok(())
    }

    fn values(&mut self, values: &Values, zone: usize, seat: Option<usize>) {
        for (key, saved) in values {
            let (slot, value) = match self.find(key, saved) {
                Ok(found) => found,
                Err(note) => {
                    self.notes.push(note);
                    continue;
                }
            };
            // An author may have changed whose it is: what was shared goes to every character.
            match (slot.scope, seat) {
                (Scope::Realm, _) => self.world.overwrite(ActorId::default(), slot, value),
                (Scope::Character, None) => {
                    let characters = self.world.zones.iter_mut().flat_map(|zone| &mut zone.characters);
                    characters.for_each(|character| character.values[slot.index as usize] = value.clone());
                }
                _ => self.world.zones[zone].value_mut(seat, slot).into_iter().for_each(|held| *held = value.clone()),
            }
        }
    }

    /// The slot and value that a saved entry means today, or a note on why it is dropped.
    fn find(&self, key: &str, saved: &Value) -> Result<(SlotId, Value), String> {
        let slot = self.game.slots_by_key.get(&*self.renamed(key)).copied();
        let slot = slot.ok_or_else(|| {
            let exists =
                |part: &str| self.game.slots_by_key.keys().any(|known| known.split('/').any(|other| other == part));
            let has_changed = self.notes.len() < 20 && self.renamed(key).split('/').take(1).all(exists);
            format!(
                "Dropped from the save: {} {}.",
                describe(key),
                if has_changed { "does not fit the game as it now is" } else { "is no longer in the game" }
            )
        })?;
        let def = self.game.slot(slot);
        let value = match (&def.kind, saved) {
            (SlotKind::Named(table), Value::Text(name)) => {
                let found = table.get_index_of(name).or_else(|| table.get_index_of(&self.renamed(name).into_owned()));
                let gone = || {
                    format!(
                        "Reset in the save: {}, because {} is no longer in the game.",
                        describe(key),
                        describe(name)
                    )
                };
                Value::from(found.ok_or_else(gone)? as u32)
            }
            (_, Value::Text(text)) if def.initial.kind() == crate::Type::Table => Table::parse(text)
                .ok_or_else(|| format!("Reset in the save: {}, because it is damaged.", describe(key)))?
                .into(),
            (SlotKind::Plain | SlotKind::Number { .. }, _) if saved.kind() == def.initial.kind() => {
                def.fit(saved.clone())
            }
            _ => return Err(format!("Reset in the save: {}, because its type has changed.", describe(key))),
        };
        Ok((slot, value))
    }

    fn renamed<'k>(&self, key: &'k str) -> Cow<'k, str> {
        if self.game.renames.is_empty() {
            return Cow::Borrowed(key);
        }
        let parts: Vec<&str> =
            key.split('/').map(|part| self.game.renames.get(part).map_or(part, String::as_str)).collect();
        Cow::Owned(parts.join("/"))
    }

    fn derive(&mut self) {
        for (slot, def) in self.game.slots(Scope::Character) {
            let Keep::Derived(expression) = &def.keep else { continue };
            for zone in &mut self.world.zones {
                for actor in zone.actors().collect::<Vec<_>>() {
                    let value = zone.reader(self.game, actor).and_then(|now| now.evaluate(expression).ok());
                    if let (Some(value), Some(held)) = (value, zone.value_mut(zone.seat(actor).ok(), slot)) {
                        *held = value;
                    }
                }
            }
        }
    }

    fn run_for_all(&mut self, work: impl Fn(&mut Turn<'_>) -> Result<(), Halt>) -> Result<(), SaveError> {
        let (game, mut moved) = (self.game, Vec::new());
        for index in 0..self.world.zones.len() {
            let zone = &mut self.world.zones[index];
            let ran = Turn::atomically(game, zone, None, &mut Seeded, &work);
            let outcome = ran.map_err(|fault| SaveError::Migration(fault.locate(&game.sources).to_string()))?;
            for event in outcome.events {
                if let Event::Said(line) = event {
                    self.notes.extend(line.paragraphs(game));
                }
            }
            for message in outcome.messages {
                match message {
                    Message::RealmChanged(slot, value) => self.world.overwrite(ActorId::default(), slot, value),
                    Message::HandOver(_, character) | Message::Left(character) => moved.push(character),
                }
            }
        }
        for character in moved {
            let zone = &mut self.world.zones[character.zone(game).0 as usize];
            zone.characters.insert(zone.seat(character.actor).unwrap_or_else(|seat| seat), character);
        }
        Ok(())
    }
}

/// `item:coin/scene:well` as "item `coin`, scene `well`".
fn describe(key: &str) -> String {
    let part = |part: &str| match part.split_once(':') {
        Some((kind, id)) => format!("{} `{}`", kind.escape_debug(), id.escape_debug()),
        None => format!("the {}", part.escape_debug()),
    };
    key.split('/').take(4).map(part).collect::<Vec<_>>().join(", ")
}
