//! Shortens the path to a dead end, finds its step of no return, and says what that step made impossible.

use talewright_content::Span;
use talewright_core::{
    Event, Topic, Value,
    rules::{Expr, Flow, Stmt},
};

use super::{
    Prover,
    stuck::Fate,
    words::{is_whereabouts, slot_name, spot_name},
};
use crate::{
    Cause,
    budget::Spent,
    play::{Path, Spot},
    program::{Truth, Var},
    relax::Fact,
};

impl Prover<'_> {
    /// Cuts the path back to its first dead end that is not `doomed`. Gives how many moves lead to the first dead end
    /// of any kind, and whether the state before that is known to be able to win.
    fn cut_back(&mut self, path: &mut Path, hints: &[Var], doomed: Truth) -> Result<(usize, bool), Spent> {
        let (mut low, mut dead, mut is_sharp) = (0, path.moves.len(), true);
        while low < dead {
            // The last step is the likeliest.
            let middle = if dead == path.moves.len() && low == 0 { dead - 1 } else { (low + dead) / 2 };
            match self.spot_after(path, middle).and_then(|spot| self.fate(&spot, hints))? {
                Fate::Dead(_) => dead = middle,
                fate => (low, is_sharp) = (middle + 1, matches!(fate, Fate::Alive)),
            }
        }
        self.spot_after(path, dead)?;
        let mut end = dead;
        while end < path.moves.len() && !self.player.is_at(doomed.negated().into()) {
            self.player.play(&path.moves[end])?;
            end += 1;
        }
        path.moves.truncate(end);
        Ok((dead, is_sharp))
    }

    pub(super) fn explain(&mut self, path: &mut Path, hints: &[Var], doomed: Truth) -> Result<Option<Cause>, Spent> {
        self.cut_back(path, hints, doomed)?;
        // Whatever agrees with the dead end on all that made it one is likely to be one too, which is then confirmed.
        let (end, program, mut shorter) = (self.spot_after(path, path.moves.len())?, self.program, path.clone());
        let (meter, won) = (self.meter, program.won.into());
        let is_plain = !self.relax(std::slice::from_ref(&end), won).reaches_target()?;
        self.player.trim(&self.starts[path.start], &mut shorter.moves, |player| {
            let state = &player.spot.state;
            let is_alike =
                || hints.iter().chain([&program.here]).all(|&var| state[var as usize] == end.state[var as usize]);
            let is_hopeless = || Ok(!crate::relax::Relaxation::new(program, meter, state, won).reaches_target()?);
            Ok(player.is_at(program.both(program.in_play, doomed.negated()).into())
                && if is_plain { is_hopeless()? } else { is_alike() })
        });
        if let Fate::Dead(_) =
            self.spot_after(&shorter, shorter.moves.len()).and_then(|spot| self.fate(&spot, hints))?
        {
            *path = shorter;
        }
        let (turn, is_sharp) = self.cut_back(path, hints, doomed)?;
        let Some(step) = turn.checked_sub(1).map(|index| path.moves[index].clone()) else { return Ok(None) };
        let before = self.spot_after(path, turn - 1)?;
        let Some(played) = self.player.play(&step)? else { return Ok(None) };
        let after = self.player.spot.clone();
        let barred = if let Fate::Dead(barred) = self.fate(&after, hints)? { barred } else { Vec::new() };

        let changed: Vec<Var> = played.undo.iter().map(|change| change.0).collect();
        let (blamed, consequence) = match self.loss(&before, &after, &barred)? {
            Some(loss) => loss,
            None => {
                let telling = changed
                    .iter()
                    .copied()
                    .filter(|&var| hints.contains(&var) && (var == program.here || !self.is_whereabouts(var)));
                let listed: Vec<Var> =
                    Some(telling.collect::<Vec<_>>()).filter(|vars| !vars.is_empty()).unwrap_or(changed.clone());
                let states: Vec<String> = listed.iter().take(4).map(|&var| self.state_of(&after, var)).collect();
                (
                    listed.first().copied().unwrap_or(program.here),
                    format!("{}; no way to win is left", states.join(", and ")),
                )
            }
        };
        let (model, action) = (self.player.model, self.player.act(&step).action as usize);
        let told =
            model.blurs.iter().flat_map(|blur| &blur.accounts).find(|told| told.0 == model.actions[action].command);
        if let Some((_, account)) = told {
            let consequence = format!("{account}; no way to win is left");
            return Ok(Some(Cause { turn, is_sharp: false, span: model.actions[action].span, consequence }));
        }
        let events = played.outcome.map(|outcome| outcome.events).unwrap_or_default();
        let culprit = if changed.contains(&blamed) { blamed } else { program.here };
        let span = self
            .event_behind(&events, culprit)
            .unwrap_or(self.player.model.actions[self.player.act(&step).action as usize].span);
        Ok(Some(Cause { turn, is_sharp, span, consequence }))
    }

    /// Where the author wrote the event of this turn that changed a variable.
    fn event_behind(&self, events: &[Event], var: Var) -> Option<Span> {
        let (game, slot) = (self.player.engine.game, self.program.domains[var].slot);
        let fired = events.iter().filter_map(|event| match event {
            Event::Signal(signal, _) if game.signal(*signal).topic == Topic::Event => {
                game.goals.iter().find(|goal| goal.signal == Some(*signal))
            }
            _ => None,
        });
        let writes = |span: &Span| {
            let mut writes = false;
            for routine in game.routines.iter().filter(|routine| routine.span == *span) {
                Stmt::walk(&routine.body, &mut |statement| {
                    writes |= matches!(statement, Stmt::Set(set, _) if *set == slot)
                });
            }
            writes
        };
        let mut spans = fired.map(|goal| goal.span);
        spans.clone().find(writes).or_else(|| spans.next().filter(|_| var != self.program.here))
    }

    /// Follows the plan that could win before the step down to the first thing in it that is lost.
    fn loss(&self, before: &Spot, after: &Spot, barred: &[Var]) -> Result<Option<(Var, String)>, Spent> {
        let (program, won) = (self.program, self.program.won.into());
        let Some(plan) = self.relax(std::slice::from_ref(before), won).plan()? else { return Ok(None) };
        let mut left = self.relax(std::slice::from_ref(after), won);
        left.barred = barred;
        left.exhaust()?;
        let (mut chain, mut needs): (Vec<Fact>, _) = (Vec::new(), &plan.needs);
        // The chain goes through an event where it can, so that it ends next to the one that the author must look at.
        while let Some(lost) = plan
            .facts
            .iter()
            .filter(|planned| {
                needs.contains(&planned.fact) && !left.has(planned.fact) && !chain.contains(&planned.fact)
            })
            .min_by_key(|planned| (self.event_name(planned.fact).is_none(), self.is_whereabouts(planned.fact.0)))
        {
            chain.push(lost.fact);
            needs = &lost.needs;
        }
        let Some(last) = chain.iter().rposition(|fact| !self.is_whereabouts(fact.0)) else { return Ok(None) };
        let (var, place) = (chain[last].0, self.lost_spot(&chain[last + 1..]));
        if let Some(event) = self.event_name(chain[last]) {
            return Ok(match place {
                Some(place) => {
                    Some((program.here, format!("{event} needs the player at {place}, which can no longer be reached")))
                }
                None if var == program.ending => None,
                None => {
                    let needs = plan
                        .facts
                        .iter()
                        .find(|planned| planned.fact == chain[last])
                        .map_or(&[][..], |planned| &planned.needs);
                    // Failing that, a count that has just run down is the likeliest cause.
                    let is_count = |&var: &Var| {
                        program.domains[var].is_read
                            && !program.is_named(var)
                            && !program.is_derived(var)
                            && self.event_name((var, 1)).is_none()
                    };
                    let changed = needs
                        .iter()
                        .map(|need| need.0)
                        .chain((0..program.domains.all.len() as Var).filter(is_count))
                        .find(|&var| {
                            !self.is_whereabouts(var) && before.state[var as usize] != after.state[var as usize]
                        });
                    let state = changed.map_or(String::new(), |var| format!("{}; ", self.state_of(after, var)));
                    Some((changed.unwrap_or(program.here), format!("{state}{event} can no longer happen")))
                }
            });
        }
        let user = chain[..last].iter().rev().find_map(|&fact| {
            if fact.0 == program.here {
                Some(format!("the way to {}", self.place_name(fact.1)))
            } else {
                // What a conversation or a shop leads to has no event to name it.
                let game = self.player.engine.game;
                let is_own = !self.is_whereabouts(fact.0) && !Flow::is_scratch(game, program.domains[fact.0].slot);
                let is_gain = is_own && fact.0 != var && !game.pursuits.is_empty();
                let gain = || match self.gloss(fact) {
                    Some(gloss) => format!("the step after which {gloss}"),
                    None => slot_name(self.player.engine.game, program.domains[fact.0].slot),
                };
                self.event_name(fact).or_else(|| is_gain.then(gain))
            }
        });
        let user = user.unwrap_or_else(|| "the win".to_owned());
        if let Some(gloss) = self.gloss((var, after.state[var as usize])) {
            let beyond = self.lost_spot(&chain[..last]).map_or(String::new(), |spot| format!(" to {spot}"));
            return Ok(Some((var, format!("{gloss} for good, which bars the way{beyond}; {user} needs that"))));
        }
        let wanted = match program.domains[var].value(chain[last].1).as_exact() {
            Some(Value::Bool(false)) if self.event_name((var, 1)).is_some() => " not to have".to_owned(),
            Some(Value::Bool(value)) => format!(" to be {value}"),
            _ if self.name_of_value(var, chain[last].1).is_some() => String::new(),
            Some(Value::Number(_)) if chain[last].1 > after.state[var as usize] => " to be more".to_owned(),
            _ => " to be otherwise".to_owned(),
        };
        let out_of_reach = place.map_or(String::new(), |place| format!(", and {place} can no longer be reached"));
        let mut state = self.state_of(after, var);
        if self.name_of_value(var, after.state[var as usize]).is_none_or(|name| !name.contains(':')) {
            state += &out_of_reach;
        }
        let is_spent = |&other: &Var| {
            let is_lower = after.state[other as usize] < before.state[other as usize];
            other != var && is_lower && program.domains[other].plenty().is_some() && !program.is_derived(other)
        };
        if let Some(purse) = (0..program.domains.all.len() as Var).find(is_spent) {
            state = format!("{}, and {state}", self.state_of(after, purse));
        }
        Ok(Some((var, format!("{state}; {user} needs it{wanted}"))))
    }

    fn is_whereabouts(&self, var: Var) -> bool {
        is_whereabouts(self.player.engine.game, self.player.model, self.program.domains[var].slot)
    }

    fn number_at(&self, (var, position): Fact) -> Option<u32> {
        self.program.domains[var].value(position).as_exact().map(Value::index)
    }

    fn gloss(&self, fact: Fact) -> Option<&str> {
        self.player.model.glosses.get(&(self.program.domains[fact.0].slot, self.number_at(fact)?)).map(String::as_str)
    }

    /// The most telling of the whereabouts in a chain of lost facts: the first place, or else the last of any kind.
    fn lost_spot(&self, chain: &[Fact]) -> Option<String> {
        let place = chain.iter().find(|fact| fact.0 == self.program.here);
        place.into_iter().chain(chain.iter().rev()).filter(|fact| self.is_whereabouts(fact.0)).find_map(|&fact| {
            let slot = self.program.domains[fact.0].slot;
            spot_name(self.player.engine.game, self.player.model, slot, self.number_at(fact)?)
        })
    }

    /// The event or ending that this fact records.
    fn event_name(&self, (var, value): Fact) -> Option<String> {
        let (game, slot) = (self.player.engine.game, self.program.domains[var].slot);
        let id = if var == self.program.ending {
            &game.endings.get(value.checked_sub(1)? as usize)?.id
        } else {
            &game.goals.iter().find(|goal| value == 1 && goal.signal.is_some() && goal.holds == Expr::Slot(slot))?.id
        };
        Some(format!("`{id}`"))
    }

    /// The key of a value that is one of a table, such as `scene:well` or `nowhere`.
    fn name_of_value(&self, var: Var, position: u32) -> Option<String> {
        let (domain, game) = (&self.program.domains[var], self.player.engine.game);
        let value = domain.value(position).as_exact()?.clone();
        Some(game.slot(domain.slot).saved(&value)).filter(|saved| *saved != value).map(|saved| saved.to_string())
    }

    fn place_name(&self, place: u32) -> String {
        let key = self.name_of_value(self.program.here, place).unwrap_or_default();
        format!("`{}`", key.split_once(':').map_or(&*key, |(_, id)| id))
    }

    fn state_of(&self, spot: &Spot, var: Var) -> String {
        let (engine, slot, position) = (self.player.engine, self.program.domains[var].slot, spot.state[var as usize]);
        let name = slot_name(engine.game, slot);
        if let Some(gloss) = self.gloss((var, position)) {
            return if self.is_whereabouts(var) { format!("the player is in {gloss}") } else { gloss.to_owned() };
        }
        match self.name_of_value(var, position) {
            _ if var == self.program.here => format!("the player is at {}", self.place_name(position)),
            _ if self.event_name((var, position)).is_some() => format!("{name} has happened"),
            Some(key) => match key.split_once(':') {
                Some((_, id)) => format!("{name} is left at `{id}`"),
                None => format!("{name} is {key}"),
            },
            None => format!("{name} is {}", engine.read(&spot.world).get(slot)),
        }
    }
}
