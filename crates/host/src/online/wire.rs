//! The binary frames that carry what a player sees. `docs/realtime.md` has their layout.

use std::{collections::BTreeMap, sync::Arc};

use talewright_core::{Glimpse, GlimpseKind, Heading, Key, Sight};

/// The bits of a frame's first byte.
pub(super) const AFRESH: u8 = 1;
pub(super) const BUSY: u8 = 2;
pub(super) const HANDLED: u8 = 4;

/// The first byte of each record. A step and a turn have their heading added.
const STEP: u8 = 0;
const TURN: u8 = 4;
const GONE: u8 = 8;
const AMOUNTS: u8 = 9;
const WHOLE: u8 = 10;
const GLIMPSE: u8 = 11;

const GLIMPSES: [GlimpseKind; 6] = {
    use GlimpseKind::*;
    [Speech, Cry, Miss, Hit, Critical, Heal]
};

#[inline]
pub(super) fn number(out: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

#[inline]
fn record<const N: usize>(out: &mut Vec<u8>, kind: u8, key: Key, numbers: [u32; N]) {
    out.push(kind);
    number(out, key.0);
    numbers.into_iter().for_each(|one| number(out, one));
}

fn text(out: &mut Vec<u8>, text: &str) {
    number(out, text.len() as u32);
    out.extend(text.as_bytes());
}

fn optional(key: Option<Key>) -> u32 {
    key.map_or(0, |key| key.0 + 1)
}

pub(super) fn gone(out: &mut Vec<u8>, key: Key) {
    record(out, GONE, key, []);
}

pub(super) fn whole(out: &mut Vec<u8>, sight: &Sight) {
    let Sight { look, at: [x, y], amounts: [amount, most], .. } = *sight;
    record(out, WHOLE, sight.key, [look, x, y, sight.facing as u32, amount, most, optional(sight.owner)]);
    text(out, sight.name.as_deref().map_or("", String::as_str));
}

fn stepped([x, y]: [u32; 2], heading: Heading) -> [u32; 2] {
    match heading {
        Heading::North => [x, y.wrapping_sub(1)],
        Heading::East => [x.wrapping_add(1), y],
        Heading::South => [x, y.wrapping_add(1)],
        Heading::West => [x.wrapping_sub(1), y],
    }
}

pub(super) fn change(out: &mut Vec<u8>, before: &Sight, after: &Sight) {
    let (has_moved, key, heading) = (before.at != after.at, after.key, after.facing as u8);
    let is_same = before.look == after.look && before.owner == after.owner && before.name == after.name;
    if !is_same || has_moved && stepped(before.at, after.facing) != after.at {
        return whole(out, after);
    }
    if has_moved || before.facing != after.facing {
        record(out, if has_moved { STEP } else { TURN } + heading, key, []);
    }
    if before.amounts != after.amounts {
        record(out, AMOUNTS, key, after.amounts);
    }
}

pub(super) fn glimpse(out: &mut Vec<u8>, glimpse: &Glimpse) {
    record(out, GLIMPSE, glimpse.key, [glimpse.kind as u32, optional(glimpse.by), glimpse.amount]);
    for words in [&glimpse.name, &glimpse.text, glimpse.sound.as_deref().unwrap_or_default()] {
        text(out, words);
    }
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in (0..32).step_by(7) {
            let byte = self.byte()?;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn pair(&mut self) -> Option<[u32; 2]> {
        Some([self.number()?, self.number()?])
    }

    fn key(&mut self) -> Option<Option<Key>> {
        Some(self.number()?.checked_sub(1).map(Key))
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.number()? as usize;
        str::from_utf8(self.0.split_off(..length)?).ok()
    }
}

/// What a client knows from its frames.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    pub you: Key,
    pub sights: BTreeMap<Key, Sight>,
    /// How many of this connection's commands have been carried out or refused.
    pub handled: u32,
    /// Whether the last of them is still taking its time.
    pub is_busy: bool,
}

impl Mirror {
    /// Gives what was glimpsed, or `None` if the frame is malformed.
    pub fn read(&mut self, frame: &[u8]) -> Option<Vec<Glimpse>> {
        let (mut cursor, mut glimpses) = (Cursor(frame), Vec::new());
        let flags = cursor.byte()?;
        self.is_busy = flags & BUSY != 0;
        if flags & AFRESH != 0 {
            (self.you, self.sights) = (Key(cursor.number()?), BTreeMap::new());
        }
        if flags & HANDLED != 0 {
            self.handled = cursor.number()?;
        }
        let was = self.at();
        while let Some(kind) = cursor.byte() {
            let key = Key(cursor.number()?);
            match kind {
                ..GONE => {
                    let sight = self.sights.get_mut(&key)?;
                    sight.facing = Heading::ALL[usize::from(kind % 4)];
                    sight.at = if kind < TURN { stepped(sight.at, sight.facing) } else { sight.at };
                }
                GONE => _ = self.sights.remove(&key)?,
                AMOUNTS => self.sights.get_mut(&key)?.amounts = cursor.pair()?,
                WHOLE => {
                    let (look, at) = (cursor.number()?, cursor.pair()?);
                    let facing = *Heading::ALL.get(cursor.number()? as usize)?;
                    let (amounts, owner, name) = (cursor.pair()?, cursor.key()?, cursor.text()?);
                    let name = (!name.is_empty()).then(|| Arc::new(name.to_owned()));
                    self.sights.insert(key, Sight { key, look, at, facing, amounts, name, owner });
                }
                GLIMPSE => {
                    let (kind, by, amount) =
                        (*GLIMPSES.get(cursor.number()? as usize)?, cursor.key()?, cursor.number()?);
                    let (name, text, sound) = (cursor.text()?.to_owned(), cursor.text()?.to_owned(), cursor.text()?);
                    let sound = (!sound.is_empty()).then(|| sound.into());
                    glimpses.push(Glimpse { kind, key, by, amount, name, text, sound, ..Glimpse::default() });
                }
                _ => return None,
            }
        }
        // What the player has walked away from is forgotten without a word.
        if let Some(at) = self.at().filter(|&at| Some(at) != was) {
            self.sights.retain(|_, sight| Sight::is_in_reach(at, sight.at));
        }
        Some(glimpses)
    }

    pub fn at(&self) -> Option<[u32; 2]> {
        self.sights.get(&self.you).map(|you| you.at)
    }
}
