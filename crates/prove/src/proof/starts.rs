//! The states that play can start from, found on the real engine.

use talewright_core::{Scope, Value, World};

use crate::{
    Witness,
    budget::Spent,
    engine::{Engine, steps},
    program::Obstacle,
    store::Store,
};

/// Each state after the opening turn and any question that comes with it, and a way to get there.
pub(super) struct Starts(pub Vec<(World, Witness)>);

impl Starts {
    const MOST: usize = 2_000;

    pub fn find(engine: &Engine<'_>) -> Result<Self, Obstacle> {
        let (mut store, mut found) = (Store::new(engine), Vec::new());
        let mut add = |found: &mut Vec<(World, Witness)>, world: World, witness: Witness| {
            engine.credit_state(&world, 0..engine.game.goals.len());
            found.extend(store.insert(&world).1.then_some((world, witness)));
            if found.len() > Self::MOST {
                Err(Spent::Effort)
            } else {
                engine.meter.check_memory(found.len() * 20 * store.slots())
            }
        };
        let mut search = || -> Result<(), Spent> {
            engine.each_opening(|next| {
                engine.credit_signals(&next.outcome);
                add(&mut found, next.world, Witness { opening: next.rolls.to_vec(), steps: Vec::new() })
            })?;
            let mut index = 0;
            while let Some((world, witness)) = found.get(index).cloned() {
                for command in engine.read(&world).activity().map(|_| engine.offers(&world)).unwrap_or_default() {
                    engine.each_outcome(&world, &command, |next| {
                        let mut witness = witness.clone();
                        witness.steps.extend(steps(&command, next.sequel.as_ref(), next.rolls));
                        engine.credit_signals(&next.outcome);
                        add(&mut found, next.world, witness)
                    })?;
                }
                index += 1;
            }
            Ok(())
        };
        let unsupported = |what: &str| Obstacle::Unsupported(what.to_owned());
        search().map_err(|spent| {
            if spent == Spent::Effort {
                unsupported("the opening turn has more than 2,000 outcomes")
            } else {
                spent.into()
            }
        })?;
        let (asking, free): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|(world, _)| engine.read(world).activity().is_some());
        // One opening question is as good as none. Anything more could be a dead end in itself.
        let is_doomed = |world| engine.game.doomed.iter().any(|(doom, _)| engine.read(world).holds(doom));
        match &asking[..] {
            [] => Ok(Self(free)),
            [(world, _)]
                if !is_doomed(world) && !free.is_empty() && free.iter().all(|(_, way)| !way.steps.is_empty()) =>
            {
                Ok(Self(free))
            }
            _ => Err(unsupported("the game starts in the middle of something that cannot be lowered")),
        }
    }

    /// Every slot's value in each.
    pub fn values(&self, engine: &Engine<'_>) -> Vec<Vec<Value>> {
        let slots = || Scope::ALL.into_iter().flat_map(|scope| engine.game.slots(scope));
        self.0
            .iter()
            .map(|(world, _)| slots().map(|(slot, _)| engine.read(world).get(slot).clone()).collect())
            .collect()
    }
}
