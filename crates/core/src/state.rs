//! State: plain values, owned by a character, a zone or the realm.

use std::{cell::RefCell, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    Commons, Ending, Game, Scope, SlotId, Stream, Value,
    generated::Terrain,
    rules::{Env, Expr, Fault},
    turn::Journal,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ActorId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ZoneId(pub u32);

/// Something that an actor is in the middle of. It narrows what they may do and pauses nobody else.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Activity {
    /// Only verbs that name this under `during` can be used while it is on top.
    pub kind: String,
    /// Names and numbers, never positions, since a save keeps them as they are.
    pub data: Vec<Value>,
}

/// What travels with a player from zone to zone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Character {
    pub actor: ActorId,
    pub(crate) values: Vec<Value>,
    pub(crate) activities: Vec<Activity>,
    /// False until the character first joins a zone, which starts their game.
    pub(crate) begun: bool,
}

pub(crate) fn initial_values(game: &Game, scope: Scope) -> Vec<Value> {
    game.slots[scope as usize].iter().map(|def| def.initial.clone()).collect()
}

impl Character {
    pub fn new(game: &Game, actor: ActorId) -> Self {
        Self { actor, values: initial_values(game, Scope::Character), activities: Vec::new(), begun: false }
    }

    pub fn named(mut self, game: &Game, name: &str) -> Self {
        game.name.into_iter().for_each(|slot| self.values[slot.index as usize] = name.into());
        self
    }

    /// The zone that they must join. A new character's game starts in the first.
    pub fn zone(&self, game: &Game) -> ZoneId {
        game.zone_for(&self.values).filter(|_| self.begun).unwrap_or_default()
    }
}

static NO_COMMONS: Commons = Commons::NONE;

/// One unit of simulation. It shares no memory with any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    pub id: ZoneId,
    /// Ticks so far, which in a turn-based zone are turns.
    pub ticks: u64,
    pub(crate) values: Vec<Value>,
    /// This zone's copy of the realm's values, kept current by messages.
    pub(crate) realm: Vec<Value>,
    /// In order of actor.
    pub(crate) characters: Vec<Character>,
    pub(crate) stream: Stream,
    pub(crate) terrain: Terrain,
    /// Copies of a world share it until it changes. Only a real-time zone has one.
    pub(crate) commons: Option<Arc<Commons>>,
    pub(crate) journal: Journal,
}

impl Zone {
    pub fn new(game: &Game, id: ZoneId, seed: u64) -> Self {
        let def = &game.zones[id.0 as usize];
        Self {
            id,
            ticks: 0,
            commons: (def.clock == crate::Clock::Ticks).then(|| Commons::new(&def.habitat)),
            values: initial_values(game, Scope::Zone),
            realm: initial_values(game, Scope::Realm),
            characters: Vec::new(),
            terrain: Terrain::default(),
            journal: Journal::default(),
            stream: Stream::new(seed, &def.id),
        }
    }

    pub fn actors(&self) -> impl Iterator<Item = ActorId> {
        self.characters.iter().map(|character| character.actor)
    }

    #[inline]
    pub fn commons(&self) -> &Commons {
        self.commons.as_deref().unwrap_or(&NO_COMMONS)
    }

    pub(crate) fn commons_mut(&mut self) -> &mut Commons {
        Arc::make_mut(self.commons.get_or_insert_default())
    }

    /// Each character here, as their own rules see the zone.
    pub fn readers<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = Reader<'a>> {
        self.characters.iter().map(move |character| Reader {
            game,
            zone: self,
            character: Some(character),
            faults: None,
        })
    }

    pub fn onlooker<'a>(&'a self, game: &'a Game) -> Reader<'a> {
        Reader { game, zone: self, character: None, faults: None }
    }

    pub fn character(&self, actor: ActorId) -> Option<&Character> {
        self.characters.get(self.seat(actor).ok()?)
    }

    /// Where the actor is among `characters`, or else where they would go.
    pub(crate) fn seat(&self, actor: ActorId) -> Result<usize, usize> {
        self.characters.binary_search_by_key(&actor, |character| character.actor)
    }

    /// The state as this actor's rules see it, if they are here.
    pub fn reader<'a>(&'a self, game: &'a Game, actor: ActorId) -> Option<Reader<'a>> {
        Some(Reader { game, zone: self, character: Some(&self.characters[self.seat(actor).ok()?]), faults: None })
    }

    /// Changes a slot with no rule run, in a copy that is only to be tried out.
    pub fn overwrite(&mut self, actor: ActorId, slot: SlotId, value: Value) {
        self.value_mut(self.seat(actor).ok(), slot).into_iter().for_each(|held| *held = value.clone());
    }

    /// A character's slot has no value to change when nobody is acting.
    #[inline]
    pub(crate) fn value_mut(&mut self, seat: Option<usize>, slot: SlotId) -> Option<&mut Value> {
        let values = match slot.scope {
            Scope::Character => &mut self.characters[seat?].values,
            Scope::Zone => &mut self.values,
            Scope::Realm => &mut self.realm,
        };
        Some(&mut values[slot.index as usize])
    }
}

/// Read access to a zone, from the point of view of one actor or of nobody.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub game: &'a Game,
    pub zone: &'a Zone,
    pub(crate) character: Option<&'a Character>,
    /// Collects the faults that a description passes over.
    pub(crate) faults: Option<&'a RefCell<Vec<Fault>>>,
}

impl<'a> Reader<'a> {
    /// With no actor, a character's slot reads as it does in a new game.
    #[inline]
    pub fn get(&self, slot: SlotId) -> &'a Value {
        let values = match (slot.scope, self.character) {
            (Scope::Character, Some(character)) => &character.values,
            (Scope::Character, None) => return &self.game.slot(slot).initial,
            (Scope::Zone, _) => &self.zone.values,
            (Scope::Realm, _) => &self.zone.realm,
        };
        &values[slot.index as usize]
    }

    #[inline]
    pub fn actor(&self) -> Option<ActorId> {
        self.character.map(|character| character.actor)
    }

    /// The same zone, as another who is in it sees it.
    pub fn as_actor(&self, actor: ActorId) -> Option<Self> {
        Some(Self { character: Some(self.zone.character(actor)?), ..*self })
    }

    pub fn evaluate(&self, expression: &Expr) -> Result<Value, Fault> {
        expression.evaluate(&mut { *self })
    }

    pub fn test(&self, condition: &Expr) -> Result<bool, Fault> {
        condition.test(&mut { *self })
    }

    /// For display, where a condition that faults counts as false.
    pub fn holds(&self, condition: &Expr) -> bool {
        self.test(condition).map_err(|fault| self.note(fault)).unwrap_or(false)
    }

    /// Adds to the faults of the view that is being made.
    pub fn note(&self, fault: Fault) {
        if let Some(mut faults) = self.faults.map(RefCell::borrow_mut).filter(|faults| !faults.contains(&fault)) {
            faults.push(fault);
        }
    }

    /// From the bottom of the stack up.
    pub fn activities(&self) -> &'a [Activity] {
        self.character.map_or(&[], |character| &character.activities)
    }

    pub fn activity(&self) -> Option<&'a Activity> {
        self.activities().last()
    }

    /// The kind of activity that has the actor's attention, wherever that is kept.
    #[inline]
    pub fn doing(&self) -> Option<&'a str> {
        let pursued = || self.game.pursuits.iter().find(|pursuit| self.get(pursuit.slot).index() != 0);
        self.activity().map(|activity| activity.kind.as_str()).or_else(|| Some(pursued()?.kind))
    }

    /// The id of the place where the actor is.
    pub fn place(&self) -> &'a str {
        let key = self.game.place.and_then(|slot| match &self.game.slot(slot).kind {
            crate::SlotKind::Named(table) => table.get_index(self.get(slot).index() as usize),
            _ => None,
        });
        key.and_then(|(key, ())| key.split_once(':')).map_or("", |(_, id)| id)
    }

    pub fn ending(&self) -> Option<&'a Ending> {
        self.game.endings.get(self.get(Game::ENDING).index().checked_sub(1)? as usize)
    }
}

impl Env for Reader<'_> {
    #[inline]
    fn get(&self, slot: SlotId) -> &Value {
        Reader::get(self, slot)
    }
}
