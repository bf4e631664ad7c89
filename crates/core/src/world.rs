//! All of a game's zones, and the routing among them.

use std::collections::VecDeque;

use crate::{
    ActorId, Character, Command, Dice, Game, GameOption, Input, Message, Outcome, Reader, Refusal, Scope, SlotId,
    Value, Zone, ZoneId, limits, stable_hash, state::initial_values, step,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub seed: u64,
    pub(crate) zones: Vec<Zone>,
    pub(crate) realm: Vec<Value>,
}

impl World {
    /// A world with nobody in it.
    pub fn new(game: &Game, seed: u64) -> Self {
        let zones = (0..game.zones.len() as u32).map(|id| Zone::new(game, ZoneId(id), seed)).collect();
        Self { seed, zones, realm: initial_values(game, Scope::Realm) }
    }

    /// Sets an option. That is for a world that nobody has joined yet.
    pub fn set_option(&mut self, option: &GameOption, value: Value) {
        self.overwrite(ActorId::default(), option.slot, value);
    }

    /// Changes a slot with no rule run, as a search does to rebuild a state that it has seen.
    pub fn overwrite(&mut self, actor: ActorId, slot: SlotId, value: Value) {
        if slot.scope == Scope::Realm {
            self.realm[slot.index as usize] = value.clone();
        }
        for zone in &mut self.zones {
            let seat = zone.seat(actor).ok();
            if let Some(held) = zone.value_mut(seat, slot).filter(|_| seat.is_some() || slot.scope == Scope::Realm) {
                *held = value.clone();
            }
        }
    }

    /// Puts each character in the zone of their place, with no rule run.
    pub fn sort_characters(&mut self, game: &Game) {
        for index in (0..self.zones.len()).filter(|_| !game.zones_of_places.is_empty()) {
            let is_astray = |character: &mut Character| {
                game.zone_for(&character.values).is_some_and(|zone| zone.0 as usize != index)
            };
            for character in self.zones[index].characters.extract_if(.., is_astray).collect::<Vec<_>>() {
                let zone = &mut self.zones[character.zone(game).0 as usize];
                zone.characters.insert(zone.seat(character.actor).unwrap_or_else(|seat| seat), character);
            }
        }
    }

    pub fn into_zones(self) -> Vec<Zone> {
        self.zones
    }

    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    pub fn reader<'a>(&'a self, game: &'a Game, actor: ActorId) -> Option<Reader<'a>> {
        self.zones.iter().find_map(|zone| zone.reader(game, actor))
    }

    /// The first zone, as nobody in it sees it.
    pub fn onlooker<'a>(&'a self, game: &'a Game) -> Reader<'a> {
        self.zones[0].onlooker(game)
    }

    fn zone_of(&self, actor: ActorId) -> Option<ZoneId> {
        self.zones.iter().find(|zone| zone.seat(actor).is_ok()).map(|zone| zone.id)
    }

    /// Starts a new character's game in the first zone.
    pub fn begin(&mut self, game: &Game, actor: ActorId, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        if self.zone_of(actor).is_some() {
            return Err(Refusal::new("That character is playing already."));
        }
        self.step(game, ZoneId::default(), Input::Join(Character::new(game, actor)), dice)
    }

    /// Gives a command in whichever zone the actor is in.
    pub fn act(
        &mut self,
        game: &Game,
        actor: ActorId,
        command: Command,
        dice: &mut dyn Dice,
    ) -> Result<Outcome, Refusal> {
        let zone = self.zone_of(actor).ok_or_else(Refusal::absent)?;
        self.step(game, zone, Input::Act(actor, command), dice)
    }

    /// Lets ticks pass in the actor's zone for as long as their last command takes, as a face with no clock does.
    pub fn let_finish(&mut self, game: &Game, actor: ActorId, outcome: &mut Outcome, dice: &mut dyn Dice) {
        for _ in 0..limits::BUSY_TICKS {
            let Some(zone) = self.reader(game, actor).filter(|now| game.is_busy(now)).map(|now| now.zone.id) else {
                break;
            };
            match self.step(game, zone, Input::Tick, dice) {
                Ok(more) => outcome.events.extend(more.events),
                Err(refusal) => return outcome.events.extend(refusal.fault.map(crate::Event::Fault)),
            }
        }
    }

    /// Steps one zone, then delivers the messages that follow, oldest first. The outcome holds every event,
    /// and the messages that are left for the host: characters who left, and any past the limit.
    pub fn step(&mut self, game: &Game, zone: ZoneId, input: Input, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let mut outcome = step(game, &mut self.zones[zone.0 as usize], input, dice)?;
        if outcome.messages.is_empty() {
            return Ok(outcome);
        }
        let mut queue = VecDeque::from(std::mem::take(&mut outcome.messages));
        for _ in 0..limits::MESSAGES {
            let Some(message) = queue.pop_front() else { break };
            let receivers = match &message {
                Message::HandOver(to, _) => to.0 as usize..to.0 as usize + 1,
                Message::RealmChanged(slot, value) => {
                    self.realm[slot.index as usize] = value.clone();
                    0..self.zones.len()
                }
                Message::Left(_) => 0..0,
            };
            // Real-time zones keep one time, though only those with someone in them are ticked.
            let (mut is_delivered, is_arrival) = (false, matches!(message, Message::HandOver(..)));
            let time = self.zones.iter().filter(|zone| zone.commons.is_some()).map(|zone| zone.ticks).max();
            for zone in &mut self.zones[receivers] {
                if is_arrival {
                    outcome.events.extend(zone.catch_up(game, time.unwrap_or_default(), dice).events);
                }
                if let Ok(more) = step(game, zone, Input::Receive(message.clone()), dice) {
                    outcome.events.extend(more.events);
                    queue.extend(more.messages);
                    is_delivered = true;
                }
            }
            if !is_delivered {
                outcome.messages.push(message);
            }
        }
        outcome.messages.extend(queue);
        Ok(outcome)
    }

    /// The same on every platform for the same state.
    pub fn digest(&self, game: &Game) -> u64 {
        stable_hash(self.save(game).to_json().into_bytes())
    }
}
