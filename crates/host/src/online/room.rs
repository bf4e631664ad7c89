//! One zone and its players. It shares nothing with any other, and hears of the realm's changes as messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use talewright_core::{
    ActorId, Audience, Character, Event, Extent, Game, Glimpse, GlimpseKind, Input, Message, Outcome, Refusal, Save,
    Seeded, Zone, parse, parse_as_author, step, view,
};

use super::{
    Errands, Parcel, Write,
    horizon::Horizon,
    progress::Progress,
    seat::{Departure, Seat, in_edition},
};
use crate::{
    Reply, Request, Update,
    author::{Inquiry, inquire},
    free,
};

/// Each is a burst, and the ticks in which one more is allowed.
const COMMANDS: [u64; 2] = [12, 1];
const SPEECHES: [u64; 2] = [8, 10];
const POSITION_MS: u64 = 4_000;
const NEIGHBOURS: u32 = 256;

/// What the next batch will hold.
#[derive(Default)]
struct Unsaved {
    characters: BTreeSet<ActorId>,
    is_zone: bool,
    writes: Vec<Write>,
}

pub(super) struct Room {
    game: Arc<Game>,
    seed: u64,
    zone: Zone,
    /// The zone as the store will have it, to go back to after a panic.
    stored: Save,
    pub seats: BTreeMap<ActorId, Seat>,
    /// Those with requests, in the order in which they asked.
    askers: Vec<ActorId>,
    glimpses: Vec<Glimpse>,
    horizon: Horizon,
    frame: Vec<u8>,
    /// The host's time at the last tick.
    time: u64,
    unsaved: Unsaved,
    /// The hall's, which it copies here before any work.
    pub progress: Progress,
    /// The last batch that holds a change which anyone here could see.
    common_awaits: u64,
    /// For the other zones.
    pub news: Vec<Message>,
    last_fault: String,
}

impl Room {
    pub fn new(game: Arc<Game>, seed: u64, zone: Zone) -> Self {
        Self {
            stored: Save::of_zone(&game, seed, &zone),
            seats: BTreeMap::new(),
            askers: Vec::new(),
            glimpses: Vec::new(),
            horizon: Horizon::default(),
            frame: Vec::new(),
            time: 0,
            unsaved: Unsaved::default(),
            progress: Progress::default(),
            common_awaits: 0,
            news: Vec::new(),
            last_fault: String::new(),
            game,
            seed,
            zone,
        }
    }

    /// The realm has changed, here or elsewhere. Nobody is shown that before it is stored.
    pub fn hear(&mut self, message: Message) {
        _ = step(&self.game, &mut self.zone, Input::Receive(message), &mut Seeded);
        self.common_awaits = self.progress.next();
        if !self.game.is_real_time_zone(self.zone.id) {
            self.seats.values_mut().for_each(|seat| seat.is_scene_stale = true);
        }
    }

    pub fn admit(&mut self, time: u64, mut seat: Seat, character: Character, out: &mut Errands) {
        let (game, actor) = (self.game.clone(), character.actor);
        if self.seats.is_empty() {
            let woken = self.zone.ticks + time.saturating_sub(std::mem::replace(&mut self.time, time));
            let outcome = self.zone.catch_up(&game, woken, &mut Seeded);
            self.absorb(None, Ok(outcome), out);
        }
        seat.arrive();
        let character = character.named(&game, &seat.name);
        self.askers.extend((!seat.queue.is_empty()).then_some(actor));
        self.seats.insert(actor, seat);
        self.apply(Some(actor), Input::Join(character), out);
        self.mark_changed(actor);
    }

    pub fn ask(&mut self, actor: ActorId, request: Request) {
        if let Some(seat) = self.seats.get_mut(&actor) {
            self.askers.extend(seat.queue.is_empty().then_some(actor));
            seat.ask(request);
        }
    }

    /// Their character leaves the zone. If they are still connected it comes back, once it has been stored.
    pub fn dismiss(&mut self, actor: ActorId, out: &mut Errands) {
        if self.zone.character(actor).is_some() {
            self.apply(Some(actor), Input::Leave(actor), out);
        }
    }

    fn apply(&mut self, actor: Option<ActorId>, input: Input, out: &mut Errands) {
        let outcome = step(&self.game, &mut self.zone, input, &mut Seeded);
        self.absorb(actor, outcome, out);
    }

    fn mark_changed(&mut self, actor: ActorId) {
        if let Some(seat) = self.seats.get_mut(&actor) {
            (seat.awaits, seat.is_scene_stale) = (self.progress.next(), true);
            self.unsaved.characters.insert(actor);
        }
    }

    fn report(&mut self, fault: String, out: &mut Errands) {
        if fault != self.last_fault {
            out.faults.push(fault.clone());
            self.last_fault = fault;
        }
    }

    fn absorb(&mut self, mut audience: Option<ActorId>, outcome: Result<Outcome, Refusal>, out: &mut Errands) {
        let outcome = match outcome {
            Ok(outcome) => outcome,
            Err(refusal) => {
                let reason = refusal.explain(&self.game);
                audience.and_then(|actor| self.seats.get_mut(&actor)).into_iter().for_each(|seat| seat.refuse(&reason));
                return refusal.fault.into_iter().for_each(|_| self.report(reason.clone(), out));
            }
        };
        for event in outcome.events {
            match (event, audience.and_then(|actor| self.seats.get_mut(&actor))) {
                (Event::For(actor), _) => audience = actor,
                (Event::Glimpsed(glimpse), _) => self.glimpses.push(*glimpse),
                (Event::Fault(fault), _) => self.report(fault.locate(&self.game.sources).to_string(), out),
                (event, Some(seat)) => {
                    seat.is_scene_stale = true;
                    seat.events.extend(seat.leaves_at.is_none().then_some(event));
                }
                (_, None) => {}
            }
        }
        outcome.changed.iter().for_each(|&actor| self.mark_changed(actor));
        if outcome.has_changed_zone || !outcome.changed.is_empty() {
            self.common_awaits = self.progress.next();
        }
        if outcome.has_changed_zone {
            self.unsaved.is_zone = true;
            let is_turn_based = !self.game.is_real_time_zone(self.zone.id);
            self.seats.values_mut().for_each(|seat| seat.is_scene_stale |= seat.has_pile_open || is_turn_based);
        }
        for message in outcome.messages {
            match message {
                Message::HandOver(_, character) | Message::Left(character) => {
                    self.depart(character.actor, Some(character))
                }
                Message::RealmChanged(..) => {
                    self.common_awaits = self.progress.next();
                    self.news.push(message);
                }
            }
        }
    }

    fn depart(&mut self, actor: ActorId, character: Option<Character>) {
        let save = character.as_ref().map(|character| Save::of_character(&self.game, self.seed, character));
        self.unsaved.writes.push(Write::Character(actor, save));
        if let Some(seat) = self.seats.get_mut(&actor) {
            seat.departure = Some(Departure { batch: self.progress.next(), character });
        }
    }

    fn serve(&mut self, actor: ActorId, request: Request, out: &mut Errands) {
        let (game, Some(seat)) = (&*self.game, self.seats.get_mut(&actor)) else { return };
        let Some(now) = self.zone.reader(game, actor) else { return };
        seat.handled = seat.handled.wrapping_add(1);
        let edition = seat.edition.clone();
        let own = in_edition(&now, &edition);
        let text = match request {
            _ if !seat.commands.spend(self.time, COMMANDS) => {
                return seat.refuse(own.game.word("That is too much at once. Slow down."));
            }
            Request::Command { text } => text,
            Request::Console { text } if seat.has_console => return self.obey(actor, &text, out),
            Request::Restart | Request::NewGame { .. } if now.ending().is_some() => {
                _ = step(game, &mut self.zone, Input::Leave(actor), &mut Seeded);
                return self.depart(actor, None);
            }
            _ => return seat.refuse(own.game.word("This world is shared, so it has no saves, and it goes on.")),
        };
        let seen = || view(own.game, now.zone, Audience::Actor(actor), Extent::Near).reworded(own.game);
        let command = match free::answer(&own, &seen, &text) {
            Some(Reply::Refused(reason)) => return seat.refuse(reason),
            Some(Reply::Answered(text)) => return seat.updates.push(Update::Answer { text }),
            Some(_) => return seat.updates.push(Update::Answer { text: seen().description() }),
            None => parse(&now, &text),
        };
        seat.is_scene_stale |= command.is_ok() && !game.is_real_time_zone(self.zone.id);
        let earlier = self.glimpses.len();
        let outcome = command.and_then(|command| step(game, &mut self.zone, Input::Act(actor, command), &mut Seeded));
        self.absorb(Some(actor), outcome, out);
        // What a muted player says is still answered, but only they hear either half.
        let is_speech = |glimpse: &Glimpse| glimpse.kind == GlimpseKind::Speech;
        if let Some(seat) = self.seats.get_mut(&actor).filter(|_| self.glimpses[earlier..].iter().any(is_speech))
            && (seat.is_muted || !seat.speeches.spend(self.time, SPEECHES))
        {
            seat.asides.extend(self.glimpses.extract_if(earlier.., |glimpse| is_speech(glimpse)));
            let own = edition.as_ref().unwrap_or(&self.game);
            let unheard = match seat.is_muted {
                true => own.word("No other player heard that: you are muted."),
                false => own.word("No other player heard that: you are talking too fast."),
            };
            seat.updates.push(Update::Answer { text: vec![unheard.to_owned()] });
        }
    }

    /// A command of the author's console.
    fn obey(&mut self, actor: ActorId, typed: &str, out: &mut Errands) {
        let Some((now, seat)) = self.zone.reader(&self.game, actor).zip(self.seats.get_mut(&actor)) else { return };
        let (answer, command) = match inquire(&now, &seat.fired, typed) {
            Ok(Inquiry::Answer(text)) => (Ok(text), None),
            Ok(Inquiry::Directive(directive)) => match parse_as_author(&now, &directive) {
                Ok(command) => (Ok(vec!["Done.".to_owned()]), Some(command)),
                Err(refusal) => (Err(refusal.reason), None),
            },
            Ok(Inquiry::Change) => (Err("That needs a game of your own. Add `--seed 1` to `play`.".to_owned()), None),
            Err(reason) => (Err(reason), None),
        };
        let (is_refusal, text) = (answer.is_err(), answer.unwrap_or_else(|reason| vec![reason]));
        seat.updates.push(Update::Console { text, is_refusal });
        seat.is_scene_stale = true;
        command.into_iter().for_each(|command| self.apply(Some(actor), Input::Act(actor, command), out));
    }

    pub fn tick(&mut self, time: u64, out: &mut Errands) {
        self.time = time;
        if self.progress.is_stalled() {
            return self.stall(out);
        }
        let mut askers = std::mem::take(&mut self.askers);
        for actor in askers.drain(..) {
            let next = |seat: &mut Seat| seat.departure.is_none().then(|| seat.queue.pop_front())?;
            while let Some(request) = self.seats.get_mut(&actor).and_then(next) {
                self.serve(actor, request, out);
            }
        }
        self.askers = askers;
        if self.game.is_real_time_zone(self.zone.id) {
            let before = self.zone.ticks;
            self.apply(None, Input::Tick, out);
            // A tick that a fault has undone still passes, so that players can walk away from its cause.
            self.zone.ticks = before + 1;
            self.horizon.survey(&self.game, &self.zone, self.glimpses.drain(..));
        }
        let period = (POSITION_MS / u64::from(self.game.manifest.tick_ms)).max(1);
        // Rows that lie together are written together, in four commits for each period.
        let is_due = |actor: &ActorId| (u64::from(actor.0 / NEIGHBOURS % 4) * period / 4 + time).is_multiple_of(period);
        self.unsaved.characters.extend(self.zone.actors().filter(is_due));
        self.compose(out);
        let lapsed = self.seats.iter().filter(|(_, seat)| seat.leaves_at.is_some_and(|leaves_at| leaves_at <= time));
        for actor in Vec::from_iter(lapsed.map(|(&actor, _)| actor)) {
            self.dismiss(actor, out);
        }
    }

    fn stall(&mut self, out: &mut Errands) {
        self.askers.clear();
        for (&actor, seat) in &mut self.seats {
            seat.handled = seat.handled.wrapping_add(seat.queue.drain(..).count() as u32);
            if self.progress.is_stall_news() && seat.leaves_at.is_none() {
                out.parcels.push((actor, Parcel { updates: vec![Update::Stalled], frame: Vec::new() }));
            }
        }
    }

    fn compose(&mut self, out: &mut Errands) {
        let game = &*self.game;
        for (now, actor) in self.zone.readers(game).zip(self.zone.actors()) {
            let Some(seat) = self.seats.get_mut(&actor).filter(|seat| seat.leaves_at.is_none()) else { continue };
            if seat.is_scene_stale {
                seat.tell_scene(&now, actor);
                for id in seat.earn(&now) {
                    self.unsaved.writes.push(Write::Achievement(actor, id));
                    seat.awaits = self.progress.next();
                }
            }
            self.frame.clear();
            let is_weighty = seat.write_frame(game, &now, &self.horizon, &mut self.frame) || !seat.updates.is_empty();
            if self.frame.is_empty() && seat.updates.is_empty() {
                continue;
            }
            let awaits = seat.awaits.max(if is_weighty { self.common_awaits } else { 0 });
            let frame = std::mem::replace(&mut self.frame, out.spare_frames.pop().unwrap_or_default());
            let parcel = Parcel { updates: std::mem::take(&mut seat.updates), frame };
            if self.progress.has_stored(awaits) && seat.held.is_empty() {
                out.parcels.push((actor, parcel));
            } else {
                seat.held.push_back((awaits, parcel));
            }
        }
    }

    /// Whether the next batch must be sent for this zone's sake.
    pub fn is_waiting(&self, batch: u64) -> bool {
        let Unsaved { characters, is_zone, writes } = &self.unsaved;
        *is_zone || !characters.is_empty() || !writes.is_empty() || self.common_awaits == batch
    }

    /// All that is unsaved, but for the realm. It counts as unsaved until [`Self::sent`].
    pub fn writes(&mut self) -> Vec<Write> {
        let (game, seed, mut writes) = (&*self.game, self.seed, std::mem::take(&mut self.unsaved.writes));
        let present = self.unsaved.characters.iter().filter_map(|&actor| self.zone.character(actor));
        writes.extend(present.map(|one| Write::Character(one.actor, Some(Save::of_character(game, seed, one)))));
        writes.extend(self.unsaved.is_zone.then(|| Write::Zone(self.zone.id, Save::of_zone(game, seed, &self.zone))));
        writes
    }

    pub fn realm(&self) -> Save {
        Save::of_realm(&self.game, self.seed, &self.zone)
    }

    /// These writes, among them its own, are on their way to the store.
    pub fn sent(&mut self, writes: &[Write]) {
        let own = |write: &Write| match write {
            Write::Zone(zone, save) if *zone == self.zone.id => Some(save.clone()),
            _ => None,
        };
        if let Some(save) = std::mem::take(&mut self.unsaved).is_zone.then(|| writes.iter().find_map(own)).flatten() {
            self.stored = save;
        }
    }

    /// Sends what was held for the batch that has been stored, and gives those who can now go on.
    pub fn release(&mut self, was_stalled: bool, out: &mut Errands) -> Vec<(ActorId, Seat)> {
        let progress = self.progress;
        for (&actor, seat) in &mut self.seats {
            seat.is_scene_stale |= was_stalled;
            while let Some((_, parcel)) = seat.held.pop_front_if(|(awaits, _)| progress.has_stored(*awaits)) {
                out.parcels.push((actor, parcel));
            }
        }
        let is_free = |_: &ActorId, seat: &mut Seat| {
            seat.departure.as_ref().is_some_and(|departure| progress.has_stored(departure.batch))
        };
        self.seats.extract_if(.., is_free).collect()
    }

    /// Forgets all that has not been sent to the store. Each player is loaded again, once what has been sent is there.
    pub fn recover(&mut self, realm: Save) {
        let restored = Save::assemble(&self.game, self.seed, [self.stored.clone(), realm]).restore(&self.game);
        let zone = restored.map(|restored| restored.world.into_zones().swap_remove(self.zone.id.0 as usize));
        self.zone = zone.unwrap_or_else(|_| Zone::new(&self.game, self.zone.id, self.seed));
        (self.unsaved, self.horizon, self.common_awaits) =
            (Unsaved::default(), Horizon::default(), self.progress.next());
        (self.askers, self.glimpses, self.news) = Default::default();
        for seat in self.seats.values_mut() {
            seat.handled = seat.handled.wrapping_add(seat.queue.drain(..).count() as u32);
            (seat.held, seat.events, seat.updates) = Default::default();
            seat.departure = Some(Departure { batch: self.progress.next(), character: None });
        }
    }
}
