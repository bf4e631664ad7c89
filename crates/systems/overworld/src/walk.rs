//! Carries out the commands of a map.

use talewright_core::{Halt, Heading, Turn, Walk};
use talewright_kit::Trigger;

use crate::{
    fixtures::Kind,
    land::{Ground, Land, MOST_FOLLOWERS},
    stand::Stand,
    verbs::{Move, STEP_TICKS},
};

/// Whether a walk can go on after a step.
#[derive(PartialEq)]
pub(crate) enum Going {
    On,
    Interrupted,
}

impl Land {
    /// Asks something of the map that a command was checked on.
    pub(crate) fn ask<T>(&self, turn: &Turn<'_>, question: impl FnOnce(&Stand<'_>) -> Option<T>) -> Option<T> {
        question(&self.stand(&turn.now())?)
    }

    pub(crate) fn carry_out(&self, turn: &mut Turn<'_>, chosen: Move) -> Result<(), Halt> {
        let Some(ground) = self.map(&turn.now()) else { return Ok(()) };
        let ground = &*ground;
        if let Move::Take(item) = chosen {
            return self.plot.play(
                turn,
                Trigger::Other,
                self.takes[item as usize].as_ref().map_or(&[], |take| &take.1),
            );
        }
        turn.count_as_turn(false);
        match chosen {
            Move::Face(heading) => self.face(turn, heading),
            Move::Step(heading) => {
                let (is_facing, blocker, is_open) = self
                    .ask(turn, |stand| {
                        let (ahead, is_foe) = (stand.ahead(heading), stand.foe_at(stand.ahead(heading)).is_some());
                        let blocker = ahead.and_then(|at| stand.body_at(at)).filter(|_| !is_foe);
                        Some((stand.facing == heading, blocker, stand.can_step(heading)))
                    })
                    .unwrap_or_default();
                self.face(turn, heading);
                let is_through = is_open && blocker.is_none_or(|body| is_facing && !self.shoo(turn, ground, body));
                if is_through && self.step(turn, ground, heading)? == Going::On {
                    self.wander(turn, ground, STEP_TICKS);
                }
            }
            Move::Wait(ticks) => self.wait(turn, ground, ticks)?,
            Move::Walk(to) => _ = self.walk(turn, ground, to, false)?,
            Move::Confirm => {
                let body = self.ask(turn, |stand| stand.body_at(stand.ahead(stand.facing)?));
                body.map_or(Ok(()), |body| self.meet(turn, ground, body))?;
            }
            Move::Approach([_, index]) | Move::Enter([_, index]) => {
                let (index, is_body) = (index as usize, ground.fixtures[index as usize].is_body());
                let Some((_, to)) = self.ask(turn, |stand| stand.errand(index)) else { return Ok(()) };
                let has_come = self.walk(turn, ground, to, is_body)? == Going::On;
                if has_come && is_body && self.ask(turn, |stand| stand.whereabouts(index)) == Some(to) {
                    self.meet(turn, ground, index)?;
                }
            }
            Move::Take(_) => {}
        }
        Ok(())
    }

    pub(crate) fn face(&self, turn: &mut Turn<'_>, heading: Heading) {
        turn.set(self.slots.facing, (heading as u32).into());
    }

    /// Does what a body is for.
    pub(crate) fn meet(&self, turn: &mut Turn<'_>, ground: &Ground, body: usize) -> Result<(), Halt> {
        if ground.fixtures[body].kind == Kind::Foe && ground.fixtures[body].range > 0 {
            self.send_home(turn, ground, body);
        }
        self.refer(turn, &ground.fixtures[body], ground.fixtures[body].tiles[0])?;
        turn.run(&ground.fixtures[body].action)?;
        turn.run(&self.settle)
    }

    /// Those who wander stand still meanwhile, so that the way stays as it was planned.
    pub(crate) fn walk(
        &self,
        turn: &mut Turn<'_>,
        ground: &Ground,
        to: [u32; 2],
        stops_short: bool,
    ) -> Result<Going, Halt> {
        let Some(mut route) = self.ask(turn, |stand| stand.route(to)) else { return Ok(Going::Interrupted) };
        let last = route.pop_if(|_| stops_short);
        for heading in route {
            self.face(turn, heading);
            if self.step(turn, ground, heading)? == Going::Interrupted {
                return Ok(Going::Interrupted);
            }
        }
        last.into_iter().for_each(|heading| self.face(turn, heading));
        Ok(Going::On)
    }

    /// Takes a step that nothing firm is in the way of. No dice are rolled on one that leaves a region.
    pub(crate) fn step(&self, turn: &mut Turn<'_>, ground: &Ground, heading: Heading) -> Result<Going, Halt> {
        let is_met = |to| ground.regions.posts.contains_key(&to) || !ground.roamers.is_empty();
        let step = self.ask(turn, |stand| {
            stand.ahead(heading).map(|to| (stand.at, to, is_met(to).then(|| stand.body_at(to)).flatten()))
        });
        let Some((from, to, body)) = step else { return Ok(Going::Interrupted) };
        match body {
            Some(foe) if ground.fixtures[foe].kind == Kind::Foe => {
                return self.meet(turn, ground, foe).map(|()| Going::Interrupted);
            }
            Some(wanderer) => self.change_places(turn, ground, wanderer, from),
            None => {}
        }
        let (regions, slots) = (&ground.regions, self.slots);
        if let Some(door) = regions.marks(to).door {
            if self.refer(turn, &ground.fixtures[door], to)? {
                return Ok(Going::Interrupted);
            }
            turn.count_as_turn(true);
            return self.plot.play(turn, Trigger::Other, &ground.fixtures[door].action).map(|()| Going::Interrupted);
        }
        let pace = Walk::TICKS_A_SECOND / STEP_TICKS;
        for (slot, value) in
            [(slots.x, to[0]), (slots.y, to[1]), (slots.region, regions.code_at(to)), (slots.pace, pace)]
        {
            turn.set(slot, value.into());
        }
        if self.followers.iter().any(|(_, joined)| turn.now().get(*joined).is_true()) {
            let trail = turn.now().get(slots.trail).index() * 5 + heading as u32 + 1;
            turn.set(slots.trail, (trail % 5u32.pow(MOST_FOLLOWERS as u32)).into());
        }
        let is_crossing = regions.at(from) != regions.at(to);
        let candidates = match is_crossing {
            true => ground.triggered(Some(from), to),
            false => regions.marks(to).areas.iter().map(|&area| &ground.fixtures[area]).collect(),
        };
        for fixture in candidates {
            if turn.now().test(&fixture.is_ready)? {
                if fixture.gate.as_ref().map_or(Ok(true), |gate| turn.opens(gate))? {
                    turn.run(&fixture.action)?;
                    return turn.run(&self.settle).map(|()| Going::Interrupted);
                }
                break;
            }
        }
        if is_crossing { Ok(Going::On) } else { self.chase(turn, ground) }
    }

    fn wait(&self, turn: &mut Turn<'_>, ground: &Ground, ticks: u32) -> Result<(), Halt> {
        let mut left = if ground.roamers.is_empty() { 0 } else { ticks };
        while left > 0 {
            let to_beat = STEP_TICKS - turn.now().get(self.slots.clock).index() % STEP_TICKS;
            self.wander(turn, ground, to_beat.min(left));
            if left >= to_beat && self.chase(turn, ground)? == Going::Interrupted {
                break;
            }
            left = left.saturating_sub(to_beat);
        }
        Ok(())
    }
}
