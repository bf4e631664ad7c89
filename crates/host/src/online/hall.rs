//! Knows where each player is, so that there is never a second copy of one, and routes among the zones.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use talewright_core::{ActorId, Character, Game, Save, SaveError, ZoneId};

use super::{Dossier, Errands, Parcel, room::Room, seat::Seat};
use crate::{Request, Update};

/// How long a character stays after its connection has dropped, so that a refresh shows nobody leaving and closing the
/// tab is no way out of a fight.
const LINGER_MS: u64 = 5_000;

pub struct Hall {
    game: Arc<Game>,
    rooms: Vec<Room>,
    whereabouts: BTreeMap<ActorId, ZoneId>,
    /// Those whose dossiers have been asked for.
    lobby: BTreeMap<ActorId, Seat>,
    time: u64,
    pub errands: Errands,
}

impl Hall {
    /// `parts` are the stored saves of the zones and the realm. What the author's edits cost them goes to the log.
    pub fn open(game: Arc<Game>, seed: u64, parts: Vec<Save>) -> Result<Self, SaveError> {
        let restored = Save::assemble(&game, seed, parts).restore(&game)?;
        let rooms = restored.world.into_zones().into_iter().map(|zone| Room::new(game.clone(), seed, zone)).collect();
        let errands = Errands { faults: restored.notes, ..Errands::default() };
        Ok(Self { game, rooms, whereabouts: BTreeMap::new(), lobby: BTreeMap::new(), time: 0, errands })
    }

    /// Those who are connected, lingering or on their way.
    pub fn players(&self) -> usize {
        self.whereabouts.len() + self.lobby.len()
    }

    /// Whether nobody is here, and everything is stored.
    pub fn is_idle(&self) -> bool {
        self.players() == 0 && !self.rooms.iter().any(Room::is_committing)
    }

    fn seat(&mut self, actor: ActorId) -> Option<&mut Seat> {
        match self.whereabouts.get(&actor) {
            Some(zone) => self.rooms[zone.0 as usize].seats.get_mut(&actor),
            None => self.lobby.get_mut(&actor),
        }
    }

    /// A second connection takes over from the first, which is sent nothing more.
    pub fn connect(&mut self, actor: ActorId, name: &str, is_muted: bool) {
        self.errands.parcels.retain(|(other, _)| *other != actor);
        let is_renamed = self.seat(actor).is_some_and(|seat| seat.name != name);
        if self.seat(actor).is_none() {
            self.load(actor, Seat::default());
        }
        self.seat(actor).into_iter().for_each(|seat| seat.connect(name, is_muted));
        if let Some(&zone) = self.whereabouts.get(&actor).filter(|_| is_renamed) {
            self.in_room(zone, |room, out| room.dismiss(actor, out));
        }
    }

    pub fn disconnect(&mut self, actor: ActorId) {
        let leaves_at = self.time + LINGER_MS / u64::from(self.game.manifest.tick_ms);
        self.seat(actor).into_iter().for_each(|seat| seat.leaves_at = seat.leaves_at.or(Some(leaves_at)));
    }

    /// As [`Self::disconnect`], but their character leaves at once.
    pub fn dismiss(&mut self, actor: ActorId) {
        self.disconnect(actor);
        if let Some(&zone) = self.whereabouts.get(&actor) {
            self.in_room(zone, |room, out| room.dismiss(actor, out));
        }
    }

    /// Everyone leaves. It is idle once their batches have been acknowledged.
    pub fn close(&mut self) {
        self.lobby.clear();
        Vec::from_iter(self.whereabouts.keys().copied()).into_iter().for_each(|actor| self.dismiss(actor));
    }

    pub fn mute(&mut self, actor: ActorId, is_muted: bool) {
        self.seat(actor).into_iter().for_each(|seat| seat.is_muted = is_muted);
    }

    /// It is carried out at the next tick.
    pub fn ask(&mut self, actor: ActorId, request: Request) {
        match self.whereabouts.get(&actor) {
            Some(zone) => self.rooms[zone.0 as usize].ask(actor, request),
            None => self.lobby.get_mut(&actor).into_iter().for_each(|seat| seat.ask(request.clone())),
        }
    }

    fn load(&mut self, actor: ActorId, seat: Seat) {
        self.lobby.insert(actor, seat);
        self.errands.loads.push(actor);
    }

    /// A save that cannot be opened is left in the store as it is.
    pub fn loaded(&mut self, actor: ActorId, dossier: Dossier) {
        let Some(mut seat) = self.lobby.remove(&actor).filter(|seat| seat.leaves_at.is_none()) else { return };
        let open = |bytes: Vec<u8>| Save::from_json(&bytes)?.restore_character(&self.game, actor);
        match dossier.save.map_or_else(|| Ok((Character::new(&self.game, actor), Vec::new())), open) {
            Ok((character, notes)) => {
                (seat.achievements, seat.notes) = (dossier.achievements, notes);
                self.admit(seat, character);
            }
            Err(error) => {
                self.errands.faults.push(format!("the character of `{}` cannot be opened: {error}", seat.name));
                let reason = format!("Your character cannot be opened, because {error}. It has been kept as it is.");
                self.errands
                    .parcels
                    .push((actor, Parcel { updates: vec![Update::Farewell { reason }], frame: Vec::new() }));
            }
        }
    }

    fn admit(&mut self, seat: Seat, character: Character) {
        let (zone, time) = (character.zone(&self.game), self.time);
        self.whereabouts.insert(character.actor, zone);
        self.in_room(zone, |room, out| room.admit(time, seat, character, out));
    }

    /// A panic costs this zone what it had not yet stored, which no player has been shown, and costs the others nothing.
    fn in_room(&mut self, zone: ZoneId, work: impl FnOnce(&mut Room, &mut Errands)) {
        let (room, out) = (&mut self.rooms[zone.0 as usize], &mut self.errands);
        let whole = || {
            work(room, out);
            room.commit(out);
        };
        if catch_unwind(AssertUnwindSafe(whole)).is_err() {
            let id = &self.game.zones[zone.0 as usize].id;
            out.faults.push(format!("the zone `{id}` failed, and has gone back to what was last stored"));
            room.recover();
            room.commit(out);
        }
        for message in std::mem::take(&mut room.news) {
            self.rooms.iter_mut().for_each(|room| room.hear(message.clone()));
        }
    }

    /// `time` counts ticks since the hall was opened. A zone with nobody in it is not touched.
    pub fn tick(&mut self, time: u64) {
        self.time = time;
        for zone in 0..self.rooms.len() {
            if !self.rooms[zone].seats.is_empty() {
                self.in_room(ZoneId(zone as u32), |room, out| room.tick(time, out));
            }
        }
    }

    /// The store has committed this batch.
    pub fn acknowledge(&mut self, zone: ZoneId, number: u64) {
        let mut travellers = Vec::new();
        self.in_room(zone, |room, out| travellers = room.acknowledge(number, out));
        for (actor, mut seat) in travellers {
            self.whereabouts.remove(&actor);
            match seat.departure.take().and_then(|departure| departure.character) {
                _ if seat.leaves_at.is_some() => {}
                Some(character) => self.admit(seat, character),
                None => self.load(actor, seat),
            }
        }
    }
}
