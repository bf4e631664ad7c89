//! Hosts one zone, or all of a world's, and knows where each of its players is.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use talewright_core::{ActorId, Character, Game, Save, SaveError, ZoneId};

use super::{Custody, Dossier, Errands, Parcel, Ticket, room::Room, seat::Seat};
use crate::{Request, Update};

/// How long a character stays after its connection has dropped, so that a refresh shows nobody leaving and closing the
/// tab is no way out of a fight.
const LINGER_MS: u64 = 5_000;

pub struct Hall {
    game: Arc<Game>,
    rooms: BTreeMap<ZoneId, Room>,
    whereabouts: BTreeMap<ActorId, ZoneId>,
    /// Those whose dossiers have been asked for.
    lobby: BTreeMap<ActorId, Seat>,
    /// Those whom the store has been asked to release, each with the zone that they are bound for.
    porch: BTreeMap<ActorId, (Seat, Option<ZoneId>)>,
    time: u64,
    pub errands: Errands,
}

impl Hall {
    /// It hosts `only` that zone, or else all. `parts` are the stored saves of the zones and the realm. What the
    /// author's edits cost them goes to the log.
    pub fn open(game: Arc<Game>, seed: u64, parts: Vec<Save>, only: Option<ZoneId>) -> Result<Self, SaveError> {
        let restored = Save::assemble(&game, seed, parts).restore(&game)?;
        let zones = restored.world.into_zones().into_iter().filter(|zone| only.is_none_or(|only| only == zone.id));
        let rooms = zones.map(|zone| (zone.id, Room::new(game.clone(), seed, zone))).collect();
        let (errands, (whereabouts, lobby, porch)) =
            (Errands { faults: restored.notes, ..Errands::default() }, Default::default());
        Ok(Self { game, rooms, whereabouts, lobby, porch, time: 0, errands })
    }

    /// Those who are connected, lingering or on their way.
    pub fn players(&self) -> usize {
        self.whereabouts.len() + self.lobby.len() + self.porch.len()
    }

    pub fn has(&mut self, actor: ActorId) -> bool {
        self.seat(actor).is_some()
    }

    /// Whether nobody is here, and everything is stored.
    pub fn is_idle(&self) -> bool {
        self.players() == 0 && !self.rooms.values().any(Room::is_committing)
    }

    fn seat(&mut self, actor: ActorId) -> Option<&mut Seat> {
        match self.whereabouts.get(&actor) {
            Some(zone) => self.rooms.get_mut(zone)?.seats.get_mut(&actor),
            None => self.lobby.get_mut(&actor).or(self.porch.get_mut(&actor).map(|(seat, _)| seat)),
        }
    }

    /// A second connection takes over from the first, which is sent nothing more.
    pub fn connect(&mut self, actor: ActorId, name: &str, is_muted: bool, mut ticket: Ticket) {
        let waiting = std::mem::take(&mut ticket.waiting);
        self.errands.departures.retain(|(other, _)| *other != actor);
        self.errands.parcels.retain(|(other, _)| *other != actor);
        let is_renamed = self.seat(actor).is_some_and(|seat| seat.name != name);
        if self.seat(actor).is_none() {
            self.load(actor, Seat::default());
        }
        let edition = ticket.language.as_ref().and_then(|language| self.game.editions.get(language)).cloned();
        if let Some(seat) = self.seat(actor) {
            seat.connect(name, is_muted, ticket);
            seat.edition = edition;
        }
        waiting.into_iter().for_each(|request| self.ask(actor, request));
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
        let everyone = self.whereabouts.keys().chain(self.lobby.keys()).chain(self.porch.keys());
        Vec::from_iter(everyone.copied()).into_iter().for_each(|actor| self.dismiss(actor));
    }

    pub fn mute(&mut self, actor: ActorId, is_muted: bool) {
        self.seat(actor).into_iter().for_each(|seat| seat.is_muted = is_muted);
    }

    /// It is carried out at the next tick.
    pub fn ask(&mut self, actor: ActorId, request: Request) {
        if let Some(room) = self.whereabouts.get(&actor).and_then(|zone| self.rooms.get_mut(zone)) {
            room.ask(actor, request);
        } else if let Some(seat) = self.seat(actor) {
            seat.ask(request);
        }
    }

    fn load(&mut self, actor: ActorId, seat: Seat) {
        self.lobby.insert(actor, seat);
        self.errands.custody.push(Custody::Claim(actor));
    }

    fn release(&mut self, actor: ActorId, seat: Seat, bound_for: Option<ZoneId>) {
        self.porch.insert(actor, (seat, bound_for));
        self.errands.custody.push(Custody::Release(actor));
    }

    /// The store has let another hall have this character.
    pub fn released(&mut self, actor: ActorId) {
        if let Some((seat, zone)) = self.porch.remove(&actor).filter(|(seat, _)| seat.leaves_at.is_none()) {
            self.errands.departures.push((actor, seat.into_ticket(zone.map(|zone| zone.0))));
        }
    }

    /// With no dossier, another hall has them. A save that cannot be opened is left in the store as it is.
    pub fn loaded(&mut self, actor: ActorId, dossier: Option<Dossier>) {
        let Some(mut seat) = self.lobby.remove(&actor) else { return };
        let Some(dossier) = dossier.filter(|_| seat.leaves_at.is_none()) else {
            return self.release(actor, seat, None);
        };
        let open = |bytes: Vec<u8>| Save::from_json(&bytes)?.restore_character(&self.game, actor);
        match dossier.save.map_or_else(|| Ok((Character::new(&self.game, actor), Vec::new())), open) {
            Ok((character, notes)) => {
                (seat.achievements, seat.notes) = (dossier.achievements, notes);
                self.admit(seat, character);
            }
            Err(error) => {
                self.errands.faults.push(format!("the character of `{}` cannot be opened: {error}", seat.name));
                let own = seat.edition.as_ref().unwrap_or(&self.game);
                let cause = own.reworded(error.to_string());
                let reason =
                    own.fill("Your character cannot be opened, because {1}. It has been kept as it is.", &[&cause]);
                self.errands
                    .parcels
                    .push((actor, Parcel { updates: vec![Update::Farewell { reason }], frame: Vec::new() }));
                seat.leaves_at = Some(self.time);
                self.release(actor, seat, None);
            }
        }
    }

    fn admit(&mut self, seat: Seat, character: Character) {
        let (zone, time) = (character.zone(&self.game), self.time);
        if !self.rooms.contains_key(&zone) {
            return self.release(character.actor, seat, Some(zone));
        }
        self.whereabouts.insert(character.actor, zone);
        self.in_room(zone, |room, out| room.admit(time, seat, character, out));
    }

    /// A panic costs this zone what it had not yet stored, which no player has been shown, and costs the others nothing.
    fn in_room(&mut self, zone: ZoneId, work: impl FnOnce(&mut Room, &mut Errands)) {
        let (Some(room), out) = (self.rooms.get_mut(&zone), &mut self.errands) else { return };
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
            self.rooms.values_mut().for_each(|room| room.hear(message.clone()));
        }
    }

    /// `time` counts ticks since the hall was opened. A zone with nobody in it is not touched.
    pub fn tick(&mut self, time: u64) {
        self.time = time;
        for zone in (0..self.game.zones.len() as u32).map(ZoneId) {
            if self.rooms.get(&zone).is_some_and(|room| !room.seats.is_empty()) {
                self.in_room(zone, |room, out| room.tick(time, out));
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
                _ if seat.leaves_at.is_some() => self.release(actor, seat, None),
                Some(character) => self.admit(seat, character),
                None => self.load(actor, seat),
            }
        }
    }
}
