//! Finds the events that never fire because another always fires in their place.

use rustc_hash::FxHashMap;
use talewright_core::{
    Game, Map, Model, SignalId,
    rules::{Arm, Expr, Stmt},
};

/// A model with a signal wherever an event that never fires is passed over for another.
pub(super) struct Probes {
    pub model: Model,
    /// The goal that is passed over and the one that fires, and the signal for that.
    pub signals: Map<(usize, usize), SignalId>,
}

/// The goal whose signal an arm sends as soon as it is taken.
fn goal_of(game: &Game, goals: &FxHashMap<SignalId, usize>, arm: &Arm) -> Option<usize> {
    let Some(Stmt::Call(routine)) = arm.then.last() else { return None };
    game.routine(*routine)
        .body
        .iter()
        .find_map(|step| if let Stmt::Signal(signal, _) = step { goals.get(signal).copied() } else { None })
}

impl Probes {
    pub fn new(game: &Game, model: &Model, never_fires: impl Fn(usize) -> bool) -> Self {
        const MOST: usize = 500;
        let goals = game.goals.iter().enumerate().filter_map(|(index, goal)| Some((goal.signal?, index))).collect();
        let (mut model, mut signals) = (model.clone(), Map::default());
        for action in &mut model.actions {
            let Some(position) = action.body.iter().rposition(
                |step| matches!(step, Stmt::First(arms) if arms.len() > 1 && goal_of(game, &goals, &arms[0]).is_some()),
            ) else {
                continue;
            };
            let Stmt::First(arms) = &action.body[position] else { continue };
            let events: Vec<(&Arm, usize)> =
                arms.iter().filter_map(|arm| Some((arm, goal_of(game, &goals, arm)?))).collect();
            let mut probes = Vec::new();
            for (index, &(late, shadowed)) in events.iter().enumerate().filter(|(_, event)| never_fires(event.1)) {
                // One that can miss does not always shadow.
                let rivals =
                    events[..index].iter().filter(|(arm, _)| arm.gate.chance.is_none()).filter_map(|&(arm, rival)| {
                        let fresh = SignalId(u32::MAX - signals.len() as u32);
                        let signal = if signals.len() < MOST {
                            *signals.entry((shadowed, rival)).or_insert(fresh)
                        } else {
                            *signals.get(&(shadowed, rival))?
                        };
                        Some(Arm::new(arm.gate.when.clone(), vec![Stmt::signal(signal)]))
                    });
                probes.push(Stmt::when(Expr::clone(&late.gate.when), vec![Stmt::First(rivals.collect())]));
            }
            action.body.splice(position..position, probes);
        }
        Self { model, signals }
    }
}
