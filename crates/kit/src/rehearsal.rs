//! Plays typed commands on a copy of a zone, to find out what a summary stands for.

use talewright_core::{ActorId, Command, Game, Input, Reader, Seeded, SlotId, Zone, parse, step};

#[derive(Clone)]
pub struct Rehearsal<'a> {
    game: &'a Game,
    zone: Zone,
    actor: ActorId,
    pub script: Vec<Command>,
}

impl<'a> Rehearsal<'a> {
    const MOST_COMMANDS: usize = 20_000;

    pub fn from(now: &Reader<'a>) -> Option<Self> {
        Some(Self { game: now.game, zone: now.zone.clone(), actor: now.actor()?, script: Vec::new() })
    }

    /// Sets these slots of the copy, with no rule run.
    pub fn suppose(&mut self, values: impl IntoIterator<Item = (SlotId, u32)>) {
        values.into_iter().for_each(|(slot, value)| self.zone.overwrite(self.actor, slot, value.into()));
    }

    /// `None` once the actor has gone to another zone.
    pub fn now(&self) -> Option<Reader<'_>> {
        self.zone.reader(self.game, self.actor)
    }

    /// `None` if it is refused.
    pub fn play(&mut self, typed: &str) -> Option<()> {
        let command = parse(&self.now()?, typed).ok().filter(|_| self.script.len() < Self::MOST_COMMANDS)?;
        step(self.game, &mut self.zone, Input::Act(self.actor, command.clone()), &mut Seeded).ok()?;
        self.script.push(command);
        Some(())
    }

    /// Plays what `next` gives until `is_done` holds.
    pub fn follow(
        &mut self,
        is_done: impl Fn(&Reader<'_>) -> bool,
        next: impl Fn(&Reader<'_>) -> Option<String>,
    ) -> Option<()> {
        while !is_done(&self.now()?) {
            let typed = next(&self.now()?)?;
            self.play(&typed)?;
        }
        Some(())
    }
}
