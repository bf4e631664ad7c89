//! One player's connection, as the zone that they are in knows it. It goes with them from zone to zone.

use std::{collections::VecDeque, sync::Arc};

use talewright_core::{
    ActorId, Audience, Character, Event, Extent, Game, Glimpse, Key, Outcome, Reader, SignalId, view,
};

use super::{Parcel, Ticket, horizon::Horizon, wire};
use crate::{Feed, Recap, Request, Update};

/// Past this, requests that have not been looked at yet are dropped.
const LONGEST_QUEUE: usize = 64;

/// A limit on how often something is done.
#[derive(Clone, Copy, Default)]
pub(super) struct Allowance {
    /// The tick at which all that has been spent is back.
    full_at: u64,
}

impl Allowance {
    pub fn spend(&mut self, time: u64, [burst, ticks_each]: [u64; 2]) -> bool {
        let full_at = self.full_at.max(time) + ticks_each;
        let is_allowed = full_at <= time + burst * ticks_each;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}

/// A player who has left their zone, and who goes on once the batch of this number is stored.
pub(super) struct Departure {
    pub batch: u64,
    /// With none, they are loaded from the store.
    pub character: Option<Character>,
}

/// What the client has been told by its frames.
#[derive(Clone, Copy, PartialEq)]
struct Known {
    at: Option<[u32; 2]>,
    handled: u32,
    is_busy: bool,
}

#[derive(Default)]
pub(super) struct Seat {
    pub name: String,
    pub is_muted: bool,
    /// The game in their language, if that is not its own.
    pub edition: Option<Arc<Game>>,
    pub has_console: bool,
    /// For the console: the events of the last scene.
    pub fired: Vec<Arc<str>>,
    pub achievements: Vec<String>,
    /// With no connection: the tick at which their character leaves the world.
    pub leaves_at: Option<u64>,
    pub departure: Option<Departure>,
    pub queue: VecDeque<Request>,
    pub handled: u32,
    pub commands: Allowance,
    pub speeches: Allowance,
    /// The last batch that holds a lasting change to their character.
    pub awaits: u64,
    /// These are for the next parcel.
    pub events: Vec<Event>,
    pub updates: Vec<Update>,
    pub notes: Vec<String>,
    pub asides: Vec<Glimpse>,
    pub is_scene_stale: bool,
    pub has_pile_open: bool,
    /// Each with the batch that must be stored before it is sent.
    pub held: VecDeque<(u64, Parcel)>,
    feed: Feed,
    has_had_scene: bool,
    known: Option<Known>,
}

/// The same state, as the game in a player's language reads it.
pub(super) fn in_edition<'a>(now: &Reader<'a>, edition: &'a Option<Arc<Game>>) -> Reader<'a> {
    edition.as_ref().and_then(|edition| now.zone.reader(edition, now.actor()?)).unwrap_or(*now)
}

impl Seat {
    /// A connection that knows no more than its ticket says.
    pub fn connect(&mut self, name: &str, is_muted: bool, ticket: Ticket) {
        let signals = ticket.signals.into_iter().map(|(signal, amount)| Event::Signal(SignalId(signal), amount));
        let Self { achievements, departure, commands, speeches, awaits, .. } = std::mem::take(self);
        let name = name.to_owned();
        *self = Self {
            name,
            is_muted,
            achievements,
            departure,
            commands,
            speeches,
            awaits,
            is_scene_stale: true,
            handled: ticket.handled,
            has_console: ticket.has_console,
            events: signals.chain(ticket.lines.into_iter().map(Event::Said)).collect(),
            has_had_scene: ticket.is_under_way,
            ..Self::default()
        };
    }

    pub fn into_ticket(self, zone: Option<u32>) -> Ticket {
        let (handled, waiting, is_under_way) = (self.handled, self.queue.into(), self.has_had_scene);
        let mut ticket = Ticket { zone, handled, waiting, is_under_way, ..Ticket::default() };
        for event in self.events {
            match event {
                Event::Said(line) => ticket.lines.push(line),
                Event::Signal(signal, amount) => ticket.signals.push((signal.0, amount)),
                _ => {}
            }
        }
        ticket
    }

    pub fn arrive(&mut self) {
        (self.known, self.awaits, self.is_scene_stale) = (None, 0, true);
    }

    pub fn ask(&mut self, request: Request) {
        if self.queue.len() < LONGEST_QUEUE {
            self.queue.push_back(request);
        } else {
            self.handled = self.handled.wrapping_add(1);
        }
    }

    pub fn refuse(&mut self, reason: impl Into<String>) {
        let reason = reason.into();
        let refusal =
            Update::Refusal { reason: self.edition.as_ref().map_or(reason.clone(), |own| own.retold(&reason)) };
        if self.updates.last() != Some(&refusal) {
            self.updates.push(refusal);
        }
    }

    /// Gives the ids of those that are new.
    pub fn earn(&mut self, now: &Reader<'_>) -> Vec<String> {
        let earned = Update::earned(&in_edition(now, &self.edition), &mut self.achievements);
        earned.into_iter().map(|(id, update)| (id, self.updates.push(update)).0).collect()
    }

    pub fn tell_scene(&mut self, now: &Reader<'_>, actor: ActorId) {
        let edition = self.edition.clone();
        let now = &in_edition(now, &edition);
        let outcome = Outcome { events: std::mem::take(&mut self.events), ..Outcome::default() };
        let recap = Recap::of(now.game, outcome, !self.feed.has_shown(now.place()));
        let is_real_time = now.game.is_real_time_zone(now.zone.id);
        let seen = |extent| {
            let extent = if is_real_time { Extent::Own } else { extent };
            view(now.game, now.zone, Audience::Actor(actor), extent).reworded(now.game)
        };
        if self.has_console {
            self.fired = recap.tell(now.game, now.place()).events;
        }
        let scene = self.feed.show(now, seen, &recap, self.has_had_scene, std::mem::take(&mut self.notes));
        self.has_pile_open = scene.view.walk().and_then(|walk| walk.live.as_ref()?.opened).is_some();
        (self.has_had_scene, self.is_scene_stale) = (true, false);
        self.updates.insert(0, Update::Scene(Box::new(scene)));
    }

    /// Writes this tick's frame, or nothing if there is nothing to say. Says whether it is weighty, as
    /// [`Horizon::describe`] does.
    pub fn write_frame(&mut self, game: &Game, now: &Reader<'_>, horizon: &Horizon, out: &mut Vec<u8>) -> bool {
        let actor = now.actor().unwrap_or_default();
        let known = Known { at: horizon.whereabouts(actor), handled: self.handled, is_busy: game.is_busy(now) };
        let before = self.known.replace(known);
        let has_handled = before.is_none_or(|before| before.handled != known.handled);
        let flags = [(before.is_none(), wire::AFRESH), (known.is_busy, wire::BUSY), (has_handled, wire::HANDLED)];
        out.push(flags.into_iter().map(|(is_set, bit)| u8::from(is_set) * bit).sum());
        if before.is_none() {
            wire::number(out, Key::from(actor).0);
        }
        if has_handled {
            wire::number(out, known.handled);
        }
        let is_weighty = known
            .at
            .is_some_and(|at| horizon.describe(before.and_then(|before| before.at), at, self.edition.as_deref(), out));
        self.asides.drain(..).for_each(|glimpse| wire::glimpse(out, &glimpse));
        if out.len() == 1 && before == Some(known) {
            out.clear();
        }
        is_weighty
    }
}
