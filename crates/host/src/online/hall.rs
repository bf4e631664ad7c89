//! Hosts one zone, or all of a world's, and knows where each of its players is.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use talewright_core::{ActorId, Character, Game, Save, SaveError, ZoneId};

use super::{Batch, Custody, Dossier, Errands, Parcel, Ticket, Write, progress::Progress, room::Room, seat::Seat};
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
    progress: Progress,
    /// The realm as the store will have it, to go back to after a panic.
    stored_realm: Save,
    is_realm_unsaved: bool,
    pub errands: Errands,
}

impl Hall {
    /// It hosts `only` that zone, or else all. `parts` are the stored saves of the zones and the realm. What the
    /// author's edits cost them goes to the log.
    pub fn open(game: Arc<Game>, seed: u64, parts: Vec<Save>, only: Option<ZoneId>) -> Result<Self, SaveError> {
        let restored = Save::assemble(&game, seed, parts).restore(&game)?;
        let stored_realm = Save::of_realm(&game, seed, &restored.world.zones()[0]);
        let zones = restored.world.into_zones().into_iter().filter(|zone| only.is_none_or(|only| only == zone.id));
        let rooms = zones.map(|zone| (zone.id, Room::new(game.clone(), seed, zone))).collect();
        let (errands, (whereabouts, lobby, porch, progress)) =
            (Errands { faults: restored.notes, ..Errands::default() }, Default::default());
        Ok(Self {
            game,
            rooms,
            whereabouts,
            lobby,
            porch,
            time: 0,
            progress,
            stored_realm,
            is_realm_unsaved: false,
            errands,
        })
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
        self.players() == 0 && !self.progress.is_committing()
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
            self.commit();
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
            self.commit();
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
                self.commit();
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

    /// Says whether the work was done. A panic costs this zone what it had not yet stored, which no player has been
    /// shown. The others lose the same only if the realm has changed since, as their steps may then rest on this one's.
    fn in_room(&mut self, zone: ZoneId, work: impl FnOnce(&mut Room, &mut Errands)) -> bool {
        let (Some(room), out) = (self.rooms.get_mut(&zone), &mut self.errands) else { return true };
        room.progress = self.progress;
        if catch_unwind(AssertUnwindSafe(|| work(room, out))).is_err() {
            let id = &self.game.zones[zone.0 as usize].id;
            out.faults.push(format!("the zone `{id}` failed, and has gone back to what was last stored"));
            let is_everywhere = std::mem::take(&mut self.is_realm_unsaved);
            for (_, room) in self.rooms.iter_mut().filter(|(other, _)| is_everywhere || **other == zone) {
                room.progress = self.progress;
                room.recover(self.stored_realm.clone());
            }
            return false;
        }
        for message in std::mem::take(&mut room.news) {
            self.is_realm_unsaved = true;
            for room in self.rooms.values_mut() {
                room.progress = self.progress;
                room.hear(message.clone());
            }
        }
        true
    }

    fn zones(&self) -> impl Iterator<Item = ZoneId> + use<> {
        (0..self.game.zones.len() as u32).map(ZoneId)
    }

    fn is_peopled(&self, zone: ZoneId) -> bool {
        self.rooms.get(&zone).is_some_and(|room| !room.seats.is_empty())
    }

    /// Sends all that is unsaved as one batch, unless one is on its way. One batch serves all the zones, because a step
    /// in any of them can change the realm or rest on it.
    fn commit(&mut self) {
        let next = self.progress.next();
        if self.progress.is_committing() || !self.rooms.values().any(|room| room.is_waiting(next)) {
            return;
        }
        let mut writes = Vec::new();
        for zone in self.zones() {
            let was_realm_unsaved = self.is_realm_unsaved;
            if !self.in_room(zone, |room, _| writes.append(&mut room.writes())) && was_realm_unsaved {
                writes.clear();
            }
        }
        if let Some(room) = self.rooms.values().next().filter(|_| self.is_realm_unsaved) {
            (self.stored_realm, self.is_realm_unsaved) = (room.realm(), false);
            writes.push(Write::Realm(self.stored_realm.clone()));
        }
        self.rooms.values_mut().for_each(|room| room.sent(&writes));
        self.errands.batches.push(Batch { number: self.progress.send(), writes });
    }

    /// `time` counts ticks since the hall was opened. A zone with nobody in it is not touched.
    pub fn tick(&mut self, time: u64) {
        self.time = time;
        self.progress.tick();
        for zone in self.zones() {
            if self.is_peopled(zone) {
                self.in_room(zone, |room, out| room.tick(time, out));
            }
        }
        self.commit();
    }

    /// The store has committed this batch. A repeated acknowledgement does nothing.
    pub fn acknowledge(&mut self, number: u64) {
        let (was_stalled, mut travellers) = (self.progress.is_stalled(), Vec::new());
        if !self.progress.acknowledge(number) {
            return;
        }
        for zone in self.zones() {
            self.in_room(zone, |room, out| travellers.append(&mut room.release(was_stalled, out)));
        }
        for (actor, mut seat) in travellers {
            self.whereabouts.remove(&actor);
            match seat.departure.take().and_then(|departure| departure.character) {
                _ if seat.leaves_at.is_some() => self.release(actor, seat, None),
                Some(character) => self.admit(seat, character),
                None => self.load(actor, seat),
            }
        }
        self.commit();
    }
}
