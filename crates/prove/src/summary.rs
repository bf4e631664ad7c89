//! Plays a model's summaries on the real engine, and keeps what they leave out from being reported as known.

use talewright_core::{Command, Model, Outcome, Refusal, World, spell};

use crate::{
    Reach, Rolled, Step, Witness,
    dice::{Loaded, Odometer},
    engine::{Aim, Engine},
};

impl Engine<'_> {
    /// What one of a summary's commands costs, in the meter's steps.
    const WALK_STEPS: u64 = 300;

    /// Records that the model cannot reach an aim, which settles it unless the model leaves out what bears on it.
    pub fn rule_out(&self, model: &Model, aim: Aim) {
        let mut is_blurred = !model.doubts.is_empty();
        for blur in &model.blurs {
            match aim {
                Aim::Goal(goal) => self.game.goals[goal]
                    .holds
                    .each_read(|slot| is_blurred |= blur.slots.contains(&slot) || blur.rough.contains(&slot)),
                Aim::Ending(ending) => is_blurred |= blur.endings.contains(&self.game.endings[ending].id),
            }
        }
        if is_blurred { self.shelved.borrow_mut().push(aim) } else { self.settle(aim, Reach::Unreachable) }
    }

    /// Plays the real commands that a summary stands for, and gives them with all that they caused. `dice` serve the
    /// last of them, after any faces that the summary itself needs.
    pub fn play_summary(
        &self,
        world: &mut World,
        summary: &Command,
        dice: &mut Odometer,
    ) -> Result<(Vec<Step>, Outcome), Refusal> {
        let script =
            self.game.expand(&self.read(world), summary).ok_or_else(|| Refusal::new("The summary does not apply."))?;
        // Whoever next spends will find out if this was too much.
        _ = self.meter.spend(Self::WALK_STEPS * script.len().min(4) as u64);
        let (mut after, mut steps, mut whole, last) = (world.clone(), Vec::new(), Outcome::default(), script.len());
        for ((command, faces), number) in script.into_iter().zip(1..) {
            if self.has_won(&after) {
                break;
            }
            // A fight that starts on the way is a part of the summary.
            if let Some(command) = self.interruption(&after).filter(|_| number > 1) {
                let mut dice = Odometer::loaded([], true);
                whole.events.extend(after.act(self.game, self.actor(), command.clone(), &mut dice)?.events);
                steps.push(Step { command, rolls: dice.rolled, follows_on: false });
            }
            let mut loaded = Loaded {
                first: Odometer::loaded(faces.iter().copied(), true),
                count: faces.len(),
                rest: (number == last).then_some(&mut *dice),
            };
            whole.events.extend(after.act(self.game, self.actor(), command.clone(), &mut loaded)?.events);
            let rolls = [loaded.first.rolled, loaded.rest.map(|dice| dice.rolled.clone()).unwrap_or_default()].concat();
            steps.push(Step { command, rolls, follows_on: false });
        }
        let sequel = self.follow_on(&mut after, &mut whole, dice);
        steps.extend(sequel.map(|(command, before)| Step {
            command,
            rolls: dice.rolled[before..].to_vec(),
            follows_on: true,
        }));
        *world = after;
        Ok((steps, whole))
    }

    /// The first directive that gets the player out of an activity, if they are in one that has any.
    fn interruption(&self, world: &World) -> Option<Command> {
        self.read(world).doing()?;
        self.offers(world).into_iter().next().filter(|command| spell(self.game, command).starts_with('@'))
    }

    /// Plays each of the model's tours from where a path first comes to its place, to credit what they reach.
    pub fn take_tours(&self, model: &Model, path: &Witness) {
        let mut tours: Vec<&(u32, Command)> = model.blurs.iter().flat_map(|blur| &blur.tours).collect();
        let loaded = |rolls: &[Rolled]| Odometer::loaded(rolls.iter().map(|roll| roll.face), false);
        let (mut world, _) = self.open(&mut loaded(&path.opening));
        for step in &path.steps {
            let here = self.game.place.map(|slot| self.read(&world).get(slot).index());
            for (_, tour) in tours.extract_if(.., |tour| Some(tour.0) == here && self.read(&world).is_free()) {
                let mut visited = world.clone();
                if let Ok((_, outcome)) = self.play_summary(&mut visited, tour, &mut Odometer::default()) {
                    self.credit_signals(&outcome);
                    self.credit_state(&visited, 0..self.game.goals.len());
                }
            }
            if tours.is_empty()
                || world.act(self.game, self.actor(), step.command.clone(), &mut loaded(&step.rolls)).is_err()
            {
                return;
            }
        }
    }
}
