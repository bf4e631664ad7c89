//! A compact set of the real engine's states.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use talewright_core::{Activity, Map, Scope, SlotId, Value, World, ZoneId};

use crate::engine::Engine;

/// Numbers states in the order that they are added. The dice's stream and the clock are no part of a state.
pub(crate) struct Store<'a> {
    engine: &'a Engine<'a>,
    slots: Vec<SlotId>,
    /// A world for each zone and stack of activities. A state is its difference from one of these.
    templates: Map<(ZoneId, Vec<Activity>), World>,
    values: IndexSet<Value, FxBuildHasher>,
    states: IndexSet<Box<[u8]>, FxBuildHasher>,
    bytes: usize,
}

fn write_number(key: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}

fn read_number(key: &mut &[u8]) -> Option<usize> {
    let length = key.iter().position(|byte| *byte < 0x80)? + 1;
    let bytes = key.split_off(..length)?;
    Some(bytes.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
}

impl<'a> Store<'a> {
    /// What a hash table and the allocator spend on each entry.
    const OVERHEAD_BYTES: usize = 64;

    pub fn new(engine: &'a Engine<'a>) -> Self {
        let slots = Scope::ALL.into_iter().flat_map(|scope| engine.game.slots(scope)).map(|(slot, _)| slot).collect();
        Self { engine, slots, templates: Map::default(), values: <_>::default(), states: <_>::default(), bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The state's number, and whether it is new.
    pub fn insert(&mut self, world: &World) -> (u32, bool) {
        let now = self.engine.read(world);
        let entry = self.templates.entry((now.zone.id, now.activities().to_vec()));
        let mut key = Vec::with_capacity(64);
        write_number(&mut key, entry.index());
        let template = self.engine.read(entry.or_insert_with(|| world.clone()));
        for (position, &slot) in self.slots.iter().enumerate() {
            let value = now.get(slot);
            if value != template.get(slot) {
                let (index, is_new) = self.values.insert_full(value.clone());
                if is_new {
                    self.bytes += Self::OVERHEAD_BYTES + if let Value::Text(text) = value { text.len() } else { 0 };
                }
                write_number(&mut key, position);
                write_number(&mut key, index);
            }
        }
        if let Some(known) = self.states.get_index_of(key.as_slice()) {
            return (known as u32, false);
        }
        self.bytes += Self::OVERHEAD_BYTES + key.len();
        (self.states.insert_full(key.into()).0 as u32, true)
    }

    pub fn world(&self, state: u32) -> World {
        let mut key = &*self.states[state as usize];
        let mut world = self.templates[read_number(&mut key).unwrap_or_default()].clone();
        while let Some((position, value)) = read_number(&mut key).zip(read_number(&mut key)) {
            world.overwrite(self.engine.actor(), self.slots[position], self.values[value].clone());
        }
        world
    }
}
