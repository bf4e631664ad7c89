//! A tick of fighting: who strikes whom, and what follows from a death.

use talewright_core::{
    ActorId, Body, Event, Faces, Glimpse, GlimpseKind, Halt, Key, Pile, Reader, Roll, Turn, Value, Who, rules::Env,
};
use talewright_kit::wilds::{Fauna, Sort, is_adjacent};

use crate::{Brawl, code::Blow, play::Word};

impl Brawl {
    fn roll(&self, turn: &mut Turn<'_>, attack: u32, defence: u32) -> Result<Blow, Halt> {
        let faces = [("r1", self.code.dice[0]), ("r2", self.code.dice[1])]
            .map(|(name, count)| turn.roll(&Roll { name, faces: Faces::Range { low: 1.0, count } }));
        Ok(self.code.strike(turn, attack, defence, faces)?)
    }

    fn show(&self, turn: &mut Turn<'_>, blow: Blow, [by, on]: [Who; 2], at: [u32; 2]) {
        let name = |who: Who| match who {
            Who::Body(index) => {
                turn.now().zone.commons().body(index).map(|body| self.fauna.kind(body).naming.name.as_str().into())
            }
            Who::Actor(_) => None,
        };
        let (damage, names) = (blow.damage(), [name(by), name(on)]);
        let (kind, sound) = match (blow, on) {
            _ if damage == 0 => (GlimpseKind::Miss, "miss"),
            (Blow::Critical(_), _) => (GlimpseKind::Critical, "critical"),
            (_, Who::Actor(_)) => (GlimpseKind::Hit, "hurt"),
            _ => (GlimpseKind::Hit, "hit"),
        };
        let word = match names {
            [None, _] => Word::YouHit,
            [_, None] => Word::HitsYou,
            _ => Word::Hits,
        };
        let line = (damage > 0)
            .then(|| self.words[word as usize].with(names.into_iter().flatten().chain([damage.into()]).collect()));
        let (key, by, sound) = (on.into(), Some(Key::from(by)), self.sound(turn, sound));
        Fauna::show(turn, Glimpse { kind, key, by, amount: damage, sound, at, line, ..Glimpse::default() });
    }

    pub(crate) fn sound(&self, turn: &Turn<'_>, name: &str) -> Option<std::sync::Arc<str>> {
        turn.game.audio.effects.get_key_value(name).map(|(name, _)| name.clone())
    }

    fn later(turn: &Turn<'_>, ticks: u32) -> u64 {
        turn.now().zone.ticks + u64::from(ticks)
    }

    fn strike_body(&self, turn: &mut Turn<'_>, by: Who, attack: u32, index: u32) -> Result<(), Halt> {
        let Some(&body) = turn.now().zone.commons().body(index) else { return Ok(()) };
        let blow = self.roll(turn, attack, self.beasts[body.kind as usize].stats[1])?;
        self.show(turn, blow, [by, Who::Body(index)], body.at);
        let (amounts, calms_at) =
            ([body.amounts[0].saturating_sub(blow.damage()), body.amounts[1]], Self::later(turn, self.code.calm));
        if amounts[0] > 0 {
            turn.set_body(index, Body { amounts, threat: Some(by), calms_at, ..body });
            return Ok(());
        }
        self.kill(turn, index, body, by)
    }

    fn kill(&self, turn: &mut Turn<'_>, index: u32, body: Body, by: Who) -> Result<(), Halt> {
        let (kind, beast, quarry) = (self.fauna.kind(&body), &self.beasts[body.kind as usize], self.fauna.wilds.quarry);
        let steps_at = Self::later(turn, kind.respawn_ticks);
        turn.set_body(index, Body { is_present: false, amounts: [0, body.amounts[1]], target: None, steps_at, ..body });
        let mut items: Vec<(u32, u32)> = Vec::new();
        for loot in &beast.loot {
            if turn.opens(&loot.gate)? {
                let [least, most] = loot.count;
                let faces = Faces::Range { low: least.into(), count: most - least + 1 };
                let count = least + if least < most { turn.roll(&Roll { name: "drop:count", faces }) } else { 0 };
                match items.iter_mut().find(|(item, _)| *item == loot.item) {
                    Some((_, held)) => *held = held.saturating_add(count),
                    None => items.push((loot.item, count)),
                }
            }
        }
        Fauna::leave_corpse(
            turn,
            Pile { at: body.at, corpse: kind.corpse, items, rots_at: Self::later(turn, self.code.corpse) },
        );
        if let Some(owner) = body.owner {
            turn.as_actor(owner, |turn| turn.call(self.fauna.wilds.bereft))?;
        }
        let is_in_it = |now: &Reader<'_>| {
            now.get(quarry).index() == index + 1 && is_adjacent(self.fauna.wilds.footing.at(now), body.at)
        };
        let hands: Vec<ActorId> =
            turn.now().zone.readers(turn.game).filter(is_in_it).filter_map(|now| now.actor()).collect();
        for &actor in &hands {
            let share =
                beast.xp / hands.len() as u32 + if by == Who::Actor(actor) { beast.xp % hands.len() as u32 } else { 0 };
            turn.as_actor(actor, |turn| {
                turn.announce(Event::Said(
                    self.words[Word::Slain as usize].with(vec![kind.naming.name.as_str().into(), share.into()]),
                ));
                turn.set(self.slots.xp, Value::Number(turn.now().get(self.slots.xp).number() + f64::from(share)));
                turn.set(quarry, 0.into());
                turn.run(&self.kill_sound)?;
                turn.run(&beast.slain)?;
                self.take_stock(turn)
            })?;
        }
        Ok(())
    }

    fn strike_player(&self, turn: &mut Turn<'_>, by: u32, attack: u32, actor: ActorId) -> Result<(), Halt> {
        let wilds = &self.fauna.wilds;
        let blow = self.roll(turn, attack, self.stats(&turn.now())[1])?;
        self.show(turn, blow, [Who::Body(by), Who::Actor(actor)], wilds.footing.at(&turn.now()));
        turn.set(self.slots.mends_at, Value::Number(Self::later(turn, self.code.calm) as f64));
        let wounds = turn.now().get(wilds.wounds).index().saturating_add(blow.damage());
        if wounds < turn.now().get(wilds.most_hp).index() {
            self.wound(turn, wounds);
            return Ok(());
        }
        turn.run(&self.death)?;
        self.take_stock(turn)
    }

    /// A hint may turn on health, so the view is sent afresh at each quarter of it.
    pub(crate) fn wound(&self, turn: &mut Turn<'_>, wounds: u32) {
        let (wilds, now) = (&self.fauna.wilds, turn.now());
        let quarter = |wounds: u32| (4 * u64::from(wounds)).div_ceil(now.get(wilds.most_hp).index().max(1).into());
        if quarter(wounds) != quarter(now.get(wilds.wounds).index()) {
            turn.announce(Event::Stirred);
        }
        turn.set(wilds.wounds, wounds.into());
    }

    /// The players strike first.
    pub(crate) fn tick(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let (wilds, now) = (&*self.fauna.wilds, turn.now().zone.ticks);
        let is_mending_time = now.is_multiple_of(self.code.mends_every.into());
        let has_business = |one: &Reader<'_>| {
            one.get(wilds.quarry).number() != 0.0 || is_mending_time && one.get(wilds.wounds).number() != 0.0
        };
        for actor in
            Vec::from_iter(turn.now().zone.readers(turn.game).filter(has_business).filter_map(|one| one.actor()))
        {
            turn.as_actor(actor, |turn| self.tick_player(turn, actor, is_mending_time))?;
        }
        for index in 0..turn.now().zone.commons().bodies().len() as u32 {
            let zone = turn.now();
            let Some(body) = zone.zone.commons().body(index) else { continue };
            let is_at_ease = body.target.is_none() && (!is_mending_time || body.amounts[0] == body.amounts[1]);
            if is_at_ease || self.fauna.kind(body).sort != Sort::Creature {
                continue;
            }
            let (body, attack) = (*body, self.beasts[body.kind as usize].stats[0]);
            let is_flesh = |who: &Who| match *who {
                Who::Body(other) => {
                    zone.zone.commons().body(other).is_some_and(|other| self.fauna.kind(other).sort == Sort::Creature)
                }
                Who::Actor(_) => true,
            };
            let is_at_hand = |who: &Who| self.fauna.whereabouts(&zone, *who).is_some_and(|at| is_adjacent(at, body.at));
            match body.target.filter(|_| now >= body.acts_at).filter(is_flesh).filter(is_at_hand) {
                Some(victim) => {
                    turn.set_body(index, Body { acts_at: Self::later(turn, self.code.round), ..body });
                    match victim {
                        Who::Actor(actor) => {
                            turn.as_actor(actor, |turn| self.strike_player(turn, index, attack, actor))?
                        }
                        Who::Body(other) => self.strike_body(turn, Who::Body(index), attack, other)?,
                    }
                }
                None if body.target.is_none() && body.owner.is_none() && now >= body.calms_at => {
                    let [hp, most] = body.amounts;
                    turn.set_body(index, Body { amounts: [(hp + most.div_ceil(50)).min(most), most], ..body });
                }
                None => {}
            }
        }
        Ok(())
    }

    fn tick_player(&self, turn: &mut Turn<'_>, actor: ActorId, is_mending_time: bool) -> Result<(), Halt> {
        let (wilds, now) = (&*self.fauna.wilds, turn.now());
        let is_due = |slot| now.get(slot).number() <= now.zone.ticks as f64;
        let is_at_hand = |index: &u32| {
            let body = now.zone.commons().body(*index).filter(|body| self.fauna.kind(body).is_hostile);
            body.is_some_and(|body| is_adjacent(body.at, wilds.footing.at(&now)))
        };
        let quarry =
            now.get(wilds.quarry).index().checked_sub(1).filter(|_| now.is_free() && is_due(self.slots.strikes_at));
        if let Some(index) = quarry.filter(is_at_hand) {
            let attack = self.stats(&now)[0];
            for (slot, ticks) in [(self.slots.strikes_at, self.code.round), (self.slots.mends_at, self.code.calm)] {
                turn.set(slot, Value::Number(Self::later(turn, ticks) as f64));
            }
            return self.strike_body(turn, Who::Actor(actor), attack, index);
        }
        if is_mending_time && is_due(self.slots.mends_at) {
            let left = now.get(wilds.wounds).index().saturating_sub(self.levels.stats[self.level(&now) as usize][3]);
            self.wound(turn, left);
        }
        Ok(())
    }
}
