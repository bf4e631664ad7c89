//! What changed in a zone in one tick, encoded once and filed by where it happened.

use std::ops::Range;

use talewright_core::{ActorId, Game, Glimpse, GlimpseKind, Key, Sight, Who, Zone};

use super::wire;

/// The side of a square of the index, in tiles.
const SQUARE: u32 = 8;

/// Positions in a list, by the square that each is in.
#[derive(Default)]
struct Index {
    size: [u32; 2],
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Index {
    fn square(&self, at: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| (at[axis] / SQUARE).min(self.size[axis] - 1))
    }

    fn fill(&mut self, tiles: [u32; 2], places: impl Iterator<Item = [u32; 2]> + Clone) {
        self.size = tiles.map(|side| side / SQUARE + 1);
        let mut starts = std::mem::take(&mut self.starts);
        starts.clear();
        starts.resize((self.size[0] * self.size[1]) as usize + 2, 0);
        let number =
            |index: &Self, at| index.square(at)[1] as usize * index.size[0] as usize + index.square(at)[0] as usize;
        places.clone().for_each(|at| starts[number(self, at) + 2] += 1);
        (1..starts.len()).for_each(|square| starts[square] += starts[square - 1]);
        self.members.resize(starts[starts.len() - 1] as usize, 0);
        for (at, member) in places.zip(0..) {
            let next = &mut starts[number(self, at) + 1];
            self.members[*next as usize] = member;
            *next += 1;
        }
        self.starts = starts;
    }

    /// All that are within `reach`, and some that are not.
    #[inline]
    fn around(&self, at: [u32; 2], reach: u32, mut found: impl FnMut(usize)) {
        let [left, top] = self.square(at.map(|part| part.saturating_sub(reach)));
        let [right, bottom] = self.square(at.map(|part| part + reach));
        for row in (top..=bottom).map(|row| row * self.size[0]) {
            let [first, end] = [row + left, row + right + 1].map(|square| self.starts[square as usize] as usize);
            self.members[first..end].iter().for_each(|&member| found(member as usize));
        }
    }
}

struct Change {
    key: Key,
    /// Where it is filed: where it was, unless this is its arrival from nowhere or from afar.
    at: [u32; 2],
    is_arrival: bool,
    /// Its position among the sights.
    after: Option<u32>,
    bytes: Range<u32>,
}

struct Happening {
    at: [u32; 2],
    is_cry: bool,
    bytes: Range<u32>,
    /// If it has words, and the game has other languages.
    worded: Option<Box<Glimpse>>,
}

#[derive(Default)]
pub(super) struct Horizon {
    /// In order of key.
    sights: Vec<Sight>,
    before: Vec<Sight>,
    /// By sight: where it was a tick ago.
    origins: Vec<Option<[u32; 2]>>,
    changes: Vec<Change>,
    happenings: Vec<Happening>,
    bytes: Vec<u8>,
    /// Everyone hears this.
    speech: Vec<u8>,
    /// The same, for those who hear it in another language.
    speeches: Vec<Glimpse>,
    indexes: [Index; 3],
}

impl Horizon {
    pub fn survey(&mut self, game: &Game, zone: &Zone, glimpses: impl Iterator<Item = Glimpse>) {
        let Self { sights, before, origins, changes, happenings, bytes, speech, speeches, indexes } = self;
        std::mem::swap(sights, before);
        sights.clear();
        origins.clear();
        changes.clear();
        happenings.clear();
        bytes.clear();
        speech.clear();
        speeches.clear();
        game.sights(zone, sights);
        sights.sort_unstable_by_key(|sight| sight.key);
        let mut earlier = before.iter().peekable();
        let gone = |old: &Sight| Change { key: old.key, at: old.at, is_arrival: false, after: None, bytes: 0..0 };
        for (sight, index) in sights.iter().zip(0..) {
            while let Some(old) = earlier.next_if(|old| old.key < sight.key) {
                changes.push(gone(old));
            }
            let (old, start) = (earlier.next_if(|old| old.key == sight.key), bytes.len() as u32);
            origins.push(old.map(|old| old.at));
            if let Some(old) = old.filter(|old| *old != sight) {
                wire::change(bytes, old, sight);
                changes.push(Change { after: Some(index), bytes: start..bytes.len() as u32, ..gone(old) });
            }
            if old.is_none_or(|old| (0..2).any(|axis| old.at[axis].abs_diff(sight.at[axis]) > 1)) {
                changes.push(Change { is_arrival: true, after: Some(index), ..gone(sight) });
            }
        }
        changes.extend(earlier.map(gone));
        for glimpse in glimpses {
            let start = bytes.len() as u32;
            wire::glimpse(if glimpse.kind == GlimpseKind::Speech { speech } else { bytes }, &glimpse);
            let (at, is_cry, bytes) = (glimpse.at, glimpse.kind == GlimpseKind::Cry, start..bytes.len() as u32);
            let worded = (!glimpse.text.is_empty() && !game.editions.is_empty()).then_some(glimpse);
            if bytes.is_empty() {
                speeches.extend(worded);
            } else {
                happenings.push(Happening { at, is_cry, bytes, worded: worded.map(Box::new) });
            }
        }
        let size = game.zones[zone.id.0 as usize].habitat.size;
        indexes[0].fill(size, sights.iter().map(|sight| sight.at));
        indexes[1].fill(size, changes.iter().map(|change| change.at));
        indexes[2].fill(size, happenings.iter().map(|happening| happening.at));
    }

    pub fn whereabouts(&self, actor: ActorId) -> Option<[u32; 2]> {
        let found = self.sights.binary_search_by_key(&Key::from(actor), |sight| sight.key);
        found.ok().map(|index| self.sights[index].at)
    }

    /// Writes the records for one who is at `at`, and who a tick ago was sent what can be seen from `was`. Says whether
    /// they tell of a pile or of a feat, which a crash must not take back.
    pub fn describe(&self, was: Option<[u32; 2]>, at: [u32; 2], edition: Option<&Game>, out: &mut Vec<u8>) -> bool {
        let mut is_weighty = false;
        let copy =
            |out: &mut Vec<u8>, bytes: &Range<u32>| out.extend(&self.bytes[bytes.start as usize..bytes.end as usize]);
        let was_seen =
            |place: Option<[u32; 2]>| was.zip(place).is_some_and(|(was, place)| Sight::is_in_reach(was, place));
        let is_new = |index: usize| Sight::is_in_reach(at, self.sights[index].at) && !was_seen(self.origins[index]);
        if let Some(was) = was {
            self.indexes[1].around(was, Sight::REACH + 1, |index| {
                let (change, length) = (&self.changes[index], out.len());
                let after = change.after.map(|after| after as usize);
                if !change.is_arrival && Sight::is_in_reach(was, change.at) {
                    match after.filter(|&after| Sight::is_in_reach(at, self.sights[after].at)) {
                        Some(_) => copy(out, &change.bytes),
                        None => wire::gone(out, change.key),
                    }
                } else if let Some(after) = after.filter(|&after| was == at && is_new(after)) {
                    // One that has jumped is filed twice, and its arrival speaks for it.
                    let sight = &self.sights[after];
                    if (0..2).all(|axis| change.at[axis].abs_diff(sight.at[axis]) <= 1) {
                        wire::whole(out, sight);
                    }
                }
                is_weighty |= out.len() > length && change.key.pile().is_some();
            });
        }
        if was != Some(at) {
            self.indexes[0].around(at, Sight::REACH, |index| {
                if is_new(index) {
                    wire::whole(out, &self.sights[index]);
                    is_weighty |= self.sights[index].key.pile().is_some();
                }
            });
        }
        if !self.happenings.is_empty() {
            self.indexes[2].around(at, Sight::REACH, |index| {
                let happening = &self.happenings[index];
                if Sight::is_in_reach(at, happening.at) {
                    match edition.zip(happening.worded.as_deref()) {
                        Some((edition, glimpse)) => retell(edition, glimpse, out),
                        None => copy(out, &happening.bytes),
                    }
                    is_weighty |= happening.is_cry;
                }
            });
        }
        match edition {
            Some(edition) => self.speeches.iter().for_each(|glimpse| retell(edition, glimpse, out)),
            None => out.extend(&self.speech),
        }
        is_weighty
    }
}

/// What a player has said stays as they said it.
fn retell(edition: &Game, glimpse: &Glimpse, out: &mut Vec<u8>) {
    if glimpse.kind == GlimpseKind::Speech && matches!(glimpse.key.who(), Some(Who::Actor(_))) {
        return wire::glimpse(out, glimpse);
    }
    let [name, text] = [&glimpse.name, &glimpse.text].map(|words| edition.retold(words));
    wire::glimpse(out, &Glimpse { name, text, ..glimpse.clone() });
}
