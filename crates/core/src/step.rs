//! The one door through which a zone changes.

use crate::{
    ActorId, Character, Clock, Command, Dice, Game, Halt, Line, Refusal, SignalId, SlotId, Turn, Value, Zone, ZoneId,
    command, rules::Fault,
};

#[derive(Clone, Debug)]
pub enum Input {
    Act(ActorId, Command),
    Tick,
    /// Many ticks at once, for a zone that slept.
    Elapse(u32),
    Join(Character),
    Leave(ActorId),
    Receive(Message),
}

/// What a zone sends to the world around it.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    HandOver(ZoneId, Character),
    Left(Character),
    RealmChanged(SlotId, Value),
}

/// Something that happened in a step, for faces to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Said(Line),
    Signal(SignalId, f64),
    Flew(Box<crate::Flight>),
    /// A line of a battle, with what is to be seen as it is said.
    Beat(Box<crate::Beat>, Option<Line>),
    Glimpsed(Box<crate::Glimpse>),
    /// The actor's view has changed, though only in what is fleeting.
    Stirred,
    /// The events that follow are for this actor, or for nobody. Until the first of these they are for whoever acted.
    For(Option<ActorId>),
    /// A mistake in the rules that the game went on after, such as one in those that greet a joining character.
    Fault(Fault),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub events: Vec<Event>,
    pub messages: Vec<Message>,
    /// In an online game: those in whom something has changed that is not fleeting, perhaps more than once each.
    pub changed: Vec<ActorId>,
    /// The same for the zone's own values and piles.
    pub has_changed_zone: bool,
}

/// Applies one input. A refusal leaves the zone as it was.
pub fn step(game: &Game, zone: &mut Zone, input: Input, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
    match input {
        Input::Act(actor, command) => act(game, zone, actor, &command, dice),
        Input::Tick => elapse(game, zone, 1, dice),
        Input::Elapse(ticks) => elapse(game, zone, ticks, dice),
        Input::Join(character) | Input::Receive(Message::HandOver(_, character)) => join(game, zone, character, dice),
        Input::Leave(actor) => {
            let seat = zone.seat(actor).map_err(|_| Refusal::absent())?;
            Ok(Outcome { messages: vec![Message::Left(zone.characters.remove(seat))], ..Outcome::default() })
        }
        Input::Receive(Message::RealmChanged(slot, value)) => {
            if let Some(held) = zone.value_mut(None, slot) {
                *held = value;
            }
            Ok(Outcome::default())
        }
        Input::Receive(Message::Left(_)) => Ok(Outcome::default()),
    }
}

fn is_turn_based(game: &Game, zone: &Zone) -> bool {
    game.zones[zone.id.0 as usize].clock == Clock::Turns
}

fn act(
    game: &Game,
    zone: &mut Zone,
    actor: ActorId,
    command: &Command,
    dice: &mut dyn Dice,
) -> Result<Outcome, Refusal> {
    let seat = zone.seat(actor).map_err(|_| Refusal::absent())?;
    command::check(&crate::Reader { game, zone, character: Some(&zone.characters[seat]), faults: None }, command)?;
    let mut is_tick = is_turn_based(game, zone);
    let outcome = Turn::atomically(game, zone, Some(seat), dice, |turn| {
        let acted = game.systems[command.system as usize].act(turn, &command.deed);
        is_tick &= !turn.is_timeless;
        acted?;
        game.systems.iter().try_for_each(|rules| rules.after_deed(turn))?;
        if is_tick { end_turn(turn) } else { Ok(()) }
    })?;
    zone.ticks = zone.ticks.saturating_add(is_tick.into());
    Ok(outcome)
}

/// In a turn-based zone a character's own time passes only on their own turns.
fn end_turn(turn: &mut Turn<'_>) -> Result<(), Halt> {
    turn.run(&turn.game.character_countdown)?;
    shared_tick(turn, 1)
}

fn shared_tick(turn: &mut Turn<'_>, ticks: u32) -> Result<(), Halt> {
    turn.as_nobody(|turn| {
        count_down(turn, &turn.game.shared_countdown, ticks)?;
        turn.game.systems.iter().try_for_each(|rules| rules.elapse(turn, ticks))
    })
}

fn count_down(turn: &mut Turn<'_>, countdown: &[crate::rules::Stmt], ticks: u32) -> Result<(), Halt> {
    // No variable lasts longer, so a long sleep costs no more than a short one.
    let ticks = if countdown.is_empty() { 0 } else { ticks.min(crate::limits::LASTS + 1) };
    (0..ticks).try_for_each(|_| turn.run(countdown))
}

fn elapse(game: &Game, zone: &mut Zone, ticks: u32, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
    if is_turn_based(game, zone) {
        return Err(Refusal::new("Time passes here only through commands."));
    }
    let outcome = Turn::atomically(game, zone, None, dice, |turn| {
        if !game.character_countdown.is_empty() {
            turn.as_each_actor(|turn| count_down(turn, &game.character_countdown, ticks))?;
        }
        shared_tick(turn, ticks)
    })?;
    zone.ticks = zone.ticks.saturating_add(ticks.into());
    Ok(outcome)
}

fn join(game: &Game, zone: &mut Zone, mut character: Character, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
    let Err(seat) = zone.seat(character.actor) else { return Err(Refusal::new("That character is here already.")) };
    let is_new = !std::mem::replace(&mut character.begun, true);
    zone.characters.insert(seat, character);
    let is_turn = is_new && is_turn_based(game, zone);
    let entered = Turn::atomically(game, zone, Some(seat), dice, |turn| {
        game.systems.iter().try_for_each(|rules| rules.enter(turn, is_new))?;
        if is_turn { end_turn(turn) } else { Ok(()) }
    });
    Ok(entered.unwrap_or_else(|fault| Outcome { events: vec![Event::Fault(fault)], ..Outcome::default() }))
}

impl Zone {
    /// Brings a real-time zone that has slept up to this time.
    pub fn catch_up(&mut self, game: &Game, time: u64, dice: &mut dyn Dice) -> Outcome {
        let slept = u32::try_from(time.saturating_sub(self.ticks)).unwrap_or(u32::MAX);
        if slept == 0 || is_turn_based(game, self) {
            return Outcome::default();
        }
        let outcome = elapse(game, self, slept, dice).unwrap_or_default();
        self.ticks = time;
        outcome
    }
}
