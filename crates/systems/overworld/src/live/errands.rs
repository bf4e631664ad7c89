//! Carries out the commands of a real-time map, some at once and some tick by tick.

use talewright_core::{Halt, Heading, Reader, Sight, Sparing, Turn, Value};
use talewright_kit::wilds::{Fauna, heading_to, is_adjacent};

use super::{Living, verbs::Act};
use crate::{
    fixtures::Kind,
    land::{Ground, Land},
    verbs::{LONGEST_WAIT, Move},
    walk::Going,
};

/// How long a bare `wait` lasts when there is no attack to see through.
const PAUSE: u32 = 10;

fn is_empty(text: &Value) -> bool {
    !matches!(text, Value::Text(text) if !text.is_empty())
}

impl Living {
    /// Ends what a command does not spare.
    pub(super) fn interrupt(&self, turn: &mut Turn<'_>, sparing: Sparing) {
        if sparing < Sparing::All {
            self.halt(turn);
        }
        if sparing < Sparing::Attack {
            turn.set(self.bustle.wilds.quarry, 0.into());
        }
    }

    fn halt(&self, turn: &mut Turn<'_>) {
        if !is_empty(turn.now().get(self.bustle.route)) {
            turn.set(self.bustle.route, "".into());
        }
        turn.set(self.bustle.bound_for, 0.into());
    }

    pub(super) fn is_busy(&self, now: &Reader<'_>) -> bool {
        let until = now.get(self.bustle.rested_at).number().max(now.get(self.bustle.waits_until).number());
        self.fauna.is_out(now)
            && ((now.zone.ticks as f64) < until || now.is_free() && !is_empty(now.get(self.bustle.route)))
    }

    pub(super) fn carry_out(&self, land: &Land, turn: &mut Turn<'_>, act: Act) -> Result<(), Halt> {
        let Some(ground) = land.map(&turn.now()) else { return Ok(()) };
        let ground = &*ground;
        match act {
            Act::Go(Move::Step(heading)) => _ = self.stride(land, turn, ground, heading)?,
            Act::Go(Move::Wait(ticks)) => {
                let is_watching = ticks == 0 && turn.now().get(self.bustle.wilds.quarry).index() != 0;
                let ticks = if is_watching {
                    LONGEST_WAIT
                } else if ticks == 0 {
                    PAUSE
                } else {
                    ticks
                };
                turn.set(self.bustle.waits_until, Value::Number((turn.now().zone.ticks + u64::from(ticks)) as f64));
                turn.set(self.bustle.is_watching, is_watching.into());
                turn.sparing = Sparing::All;
            }
            Act::Go(Move::Walk(to)) => {
                self.set_out(turn, land.ask(turn, |stand| stand.route(to)), None);
            }
            Act::Go(Move::Approach([_, index]) | Move::Enter([_, index])) => {
                self.head_for(land, turn, ground, index as usize)?
            }
            Act::AtOnce(chosen @ Move::Approach([_, index])) => {
                self.in_the_voice_of(turn, &ground.fixtures[index as usize], |turn| land.carry_out(turn, chosen))?
            }
            Act::Go(chosen) | Act::AtOnce(chosen) => land.carry_out(turn, chosen)?,
            Act::Hail([_, index]) => {
                let index = index as usize;
                self.in_the_voice_of(turn, &ground.fixtures[index], |turn| land.meet(turn, ground, index))?
            }
            Act::Prompt { person: [_, index], keyword } => {
                self.answer(land, turn, &ground.fixtures[index as usize], keyword as usize)?
            }
            Act::Say(text) => {
                turn.sparing = Sparing::Attack;
                self.say(land, turn, &text)?;
            }
            Act::Drop { item, count } => {
                // It lies under the player, where they would not see it.
                let pile = self.fauna.put_down(turn, item, count, self.pile_ticks)?;
                turn.set(self.bustle.opened, pile.into());
                turn.run(&self.sounds[0])?;
            }
            Act::Open(pile) => turn.set(self.bustle.opened, pile.into()),
            Act::Take { pile, item } => {
                let all =
                    || turn.now().zone.commons().piles().get(&pile).map(|pile| pile.items.clone()).unwrap_or_default();
                for (item, count) in item.map_or_else(all, |one| vec![one]) {
                    if self.fauna.has_room_in_hand(&turn.now(), item, count) {
                        self.fauna.pick_up(turn, pile, item, count)?;
                    }
                }
                turn.run(&self.sounds[1])?;
            }
        }
        Ok(())
    }

    /// Takes a step if the way is open, and otherwise only turns.
    fn stride(&self, land: &Land, turn: &mut Turn<'_>, ground: &Ground, heading: Heading) -> Result<Going, Halt> {
        let now = turn.now();
        let is_open = land.out(&now).is_some_and(|out| out.is_clear(heading) && out.stand.can_step(heading));
        let rested_at = now.get(self.bustle.rested_at).number().max(now.zone.ticks as f64) + f64::from(self.step_ticks);
        land.face(turn, heading);
        if !is_open {
            return Ok(Going::Interrupted);
        }
        turn.set(self.bustle.rested_at, Value::Number(rested_at));
        land.step(turn, ground, heading)
    }

    fn set_out(&self, turn: &mut Turn<'_>, route: Option<Vec<Heading>>, bound_for: Option<usize>) {
        self.interrupt(turn, Sparing::Nothing);
        if let Some(route) = route.filter(|route| !route.is_empty()) {
            let digits: String = route.into_iter().rev().map(|heading| char::from(b'0' + heading as u8)).collect();
            turn.set(self.bustle.route, digits.as_str().into());
            turn.set(self.bustle.bound_for, bound_for.map_or(0, |index| index as u32 + 1).into());
        }
        turn.sparing = Sparing::All;
    }

    /// Does what a fixture is for if it is at hand, and otherwise sets out for it.
    fn head_for(&self, land: &Land, turn: &mut Turn<'_>, ground: &Ground, index: usize) -> Result<(), Halt> {
        let (now, fixture) = (turn.now(), &ground.fixtures[index]);
        let Some(out) = land.out(&now) else { return Ok(()) };
        let (from, to) = (out.stand.at, out.stand.whereabouts(index));
        let is_heard = out.can_hear(index);
        if !is_heard && to.is_none_or(|to| talewright_kit::Pathfinder::distance(from, to) > 1) {
            let mut route = out.stand.errand(index).and_then(|(_, to)| out.stand.route(to));
            route.iter_mut().for_each(|route| _ = route.pop_if(|_| fixture.is_body()));
            self.set_out(turn, route, Some(index));
            return Ok(());
        }
        self.interrupt(turn, Sparing::Nothing);
        to.and_then(|to| heading_to(from, to)).into_iter().for_each(|heading| land.face(turn, heading));
        match is_heard {
            true => self.greet(land, turn, ground, index),
            false if turn.now().test(&fixture.is_ready)? => land.meet(turn, ground, index),
            false => Ok(()),
        }
    }

    /// Takes the next step of a walk. A collision stops a walk to a tile, and one to a door or a person goes round.
    fn walk_on(&self, land: &Land, turn: &mut Turn<'_>, ground: &Ground) -> Result<(), Halt> {
        let mut route = turn.now().get(self.bustle.route).to_string();
        let heading = Heading::ALL[route.pop().map_or(0, |digit| digit as usize % 4)];
        let goal = turn.now().get(self.bustle.bound_for).index().checked_sub(1).map(|index| index as usize);
        let goal = goal.filter(|&index| index < ground.fixtures.len());
        let is_blocked = land.out(&turn.now()).is_some_and(|out| !out.is_clear(heading));
        turn.set(self.bustle.route, route.as_str().into());
        match (self.stride(land, turn, ground, heading)?, goal) {
            (Going::On, Some(index)) if route.is_empty() && ground.fixtures[index].kind != Kind::Door => {
                self.head_for(land, turn, ground, index)?
            }
            (Going::On, _) => {}
            (Going::Interrupted, Some(index)) if is_blocked => {
                self.head_for(land, turn, ground, index)?;
                let next = turn.now().get(self.bustle.route).to_string().pop();
                if next == Some(char::from(b'0' + heading as u8)) {
                    self.halt(turn);
                }
            }
            (Going::Interrupted, _) => self.halt(turn),
        }
        Ok(())
    }

    /// An attack follows its target for as long as that is in sight and there is a way.
    fn pursue(
        &self,
        land: &Land,
        turn: &mut Turn<'_>,
        ground: &Ground,
        quarry: u32,
        is_rested: bool,
    ) -> Result<(), Halt> {
        let now = turn.now();
        let (from, commons) = (self.bustle.wilds.footing.at(&now), now.zone.commons());
        let to = commons.body(quarry).map(|body| body.at).filter(|&to| Sight::is_in_reach(from, to) && now.is_free());
        let way = |to| ground.live.as_ref()?.1.step_toward(from, to, |at| commons.is_taken(at));
        match to {
            Some(to) if is_adjacent(from, to) => {
                heading_to(from, to).into_iter().for_each(|heading| land.face(turn, heading))
            }
            Some(_) if !is_rested => {}
            _ => match to.and_then(way) {
                Some(heading) => _ = self.stride(land, turn, ground, heading)?,
                None => turn.set(self.bustle.wilds.quarry, 0.into()),
            },
        }
        Ok(())
    }

    fn go_on(&self, land: &Land, turn: &mut Turn<'_>, ground: &Ground) -> Result<(), Halt> {
        let (now, slots) = (turn.now(), &self.bustle);
        let is_rested = now.get(slots.rested_at).number() <= now.zone.ticks as f64;
        if let Some(quarry) = now.get(slots.wilds.quarry).index().checked_sub(1) {
            self.pursue(land, turn, ground, quarry, is_rested)?;
        } else if now.get(slots.is_watching).is_true() {
            turn.set(slots.is_watching, false.into());
            turn.set(slots.waits_until, 0.into());
        } else if is_rested && now.is_free() && !is_empty(now.get(slots.route)) {
            self.walk_on(land, turn, ground)?;
        }
        let now = turn.now();
        let opened = now.zone.commons().piles().get(&now.get(slots.opened).index());
        if opened.is_none_or(|pile| !is_adjacent(pile.at, slots.wilds.footing.at(&now))) {
            turn.set(slots.opened, 0.into());
        }
        if turn.now().get(slots.listener).index() != 0 { self.forget_listener(land, turn) } else { Ok(()) }
    }

    pub(super) fn tick(&self, land: &Land, turn: &mut Turn<'_>, ticks: u32) -> Result<(), Halt> {
        let zone = turn.now().zone;
        let found = land
            .grounds
            .iter()
            .find_map(|ground| Some((ground, &ground.live.as_ref().filter(|live| live.0 == zone.id)?.1)));
        let Some((ground, range)) = found else { return Ok(()) };
        let now = zone.ticks + u64::from(ticks);
        if ticks > 1 || now.is_multiple_of(10) {
            Fauna::rot(turn, now);
        }
        if ticks > 1 {
            return Ok(());
        }
        self.release(turn, ground);
        let slots = &self.bustle;
        let is_occupied = |now: &Reader<'_>| {
            [slots.wilds.quarry, slots.opened, slots.listener].iter().any(|&slot| now.get(slot).number() != 0.0)
                || now.get(slots.is_watching).is_true()
                || !is_empty(now.get(slots.route))
        };
        let occupied = turn
            .now()
            .zone
            .readers(turn.game)
            .filter(is_occupied)
            .filter(|now| self.fauna.is_here(now))
            .filter_map(|now| now.actor());
        for actor in Vec::from_iter(occupied) {
            turn.as_actor(actor, |turn| self.go_on(land, turn, ground))?;
        }
        self.fauna.steer(turn, range);
        Ok(())
    }
}
