//! Keeps each player's animal beside them, feeds it, and lets its food grow back.

use std::sync::Arc;

use talewright_core::{
    ActorId, Body, Builder, Clock, Deed, Gauge, Glimpse, Halt, Look, Model, Panel, Reader, Refusal, Rules, Turn, Verb,
    View, Who,
    rules::{Arm, Binary, Block, Expr, Stmt},
};
use talewright_kit::wilds::{CREATURE, FOOD, Fauna, Kind, Sort, Wilds, is_adjacent};

use crate::Slots;

const GRAZE: u8 = 0;
static VERBS: [Verb; 2] =
    [Verb::new("@graze", &[], "", "Have your animal eat once"), Verb::new("@lose", &[], "", "Have your animal killed")];
/// How long an animal that is as heavy as it can be goes without food.
const FOR_GOOD: u64 = 1 << 40;

struct Breed {
    heaviest: u32,
    /// Each weight from which it has another look, in order.
    stages: Vec<(u32, u32)>,
}

/// These are in ticks, but for the HP that a mouthful heals.
struct Fodder {
    regrows: u32,
    chew: u32,
    heals: u32,
}

pub(crate) struct Pasture {
    fauna: Arc<Fauna>,
    slots: Slots,
    /// By creature, and by food.
    breeds: Vec<Breed>,
    fodder: Vec<Fodder>,
}

impl Pasture {
    pub fn compile(builder: &mut Builder<'_>, wilds: &Arc<Wilds>, slots: Slots, weights: &[[u32; 2]]) -> Self {
        Wilds::require_map(builder, "herding");
        let (fauna, mut breeds, mut news) = (wilds.fauna(builder), Vec::new(), Vec::new());
        for (((record, kind), &[_, heaviest]), number) in
            builder.definitions(CREATURE.name).into_iter().zip(&fauna.kinds).zip(weights).zip(1..)
        {
            let mut stages = vec![(0, kind.look)];
            for stage in record.children("stage") {
                let (weight, like) = (
                    builder.whole(stage, "weight", 1..=heaviest).unwrap_or(1),
                    builder.game().looks[kind.look as usize].clone(),
                );
                let (id, name) =
                    (format!("{}/{weight}", like.id), builder.label(stage, "name").unwrap_or(like.name.clone()));
                stages.push((weight, Kind::restyled(builder, Look { id, name, ..like }, stage.get("sprite"))));
            }
            stages.sort_unstable();
            breeds.push(Breed { heaviest, stages });
            let told = builder.words("You have lost your {}.", vec![Expr::constant(&*kind.naming.name.to_lowercase())]);
            news.push(Arm::new(Expr::is(slots.kind, number), vec![Stmt::Say(told)]));
        }
        builder.extend(wilds.bereft, [vec![Stmt::First(news)], slots.parting()].concat());
        builder.extend(wilds.died, vec![Stmt::Call(wilds.bereft)]);
        let records = builder.definitions(FOOD.name);
        let fodder = records.into_iter().map(|record| {
            let mut number = |name, range, usual| builder.whole(record, name, range).unwrap_or(usual);
            Fodder {
                regrows: number("regrows", 1..=1_000_000, 200),
                chew: number("chew", 1..=500, 50),
                heals: number("heals", 0..=1_000_000, 0),
            }
        });
        Self { fodder: fodder.collect(), fauna, slots, breeds }
    }

    fn fodder(&self, food: &Body) -> Option<&Fodder> {
        self.fodder.get((food.kind as usize).checked_sub(self.breeds.len())?)
    }

    /// The creature and the weight of a player's animal.
    #[inline]
    fn animal(&self, now: &Reader<'_>) -> Option<(u32, u32)> {
        Some((now.get(self.slots.kind).index().checked_sub(1)?, now.get(self.slots.weight).index()))
    }

    fn look(&self, (kind, weight): (u32, u32)) -> u32 {
        self.breeds[kind as usize].stages.iter().rfind(|(from, _)| *from <= weight).map_or(0, |(_, look)| *look)
    }

    /// The position of the body that is this player's animal.
    fn body(&self, now: &Reader<'_>) -> Option<u32> {
        let (index, (kind, _)) = (now.get(self.slots.body).index().checked_sub(1)?, self.animal(now)?);
        now.zone.commons().body(index).filter(|body| body.owner == now.actor() && body.kind == kind).map(|_| index)
    }

    fn bring(&self, turn: &mut Turn<'_>) {
        let now = turn.now();
        let Some(animal @ (kind, _)) = self.animal(&now) else { return };
        let born = self.fauna.kinds[kind as usize].body(kind, self.fauna.wilds.footing.at(&now));
        let hp = born.amounts[1].saturating_sub(now.get(self.slots.wounds).index()).max(1);
        // It starts on a full mouthful, so that going in and out of a door fattens nothing.
        let acts_at = now.zone.ticks + self.fodder.iter().map(|fodder| u64::from(fodder.chew)).min().unwrap_or(0);
        let index = turn.add_body(Body {
            owner: now.actor(),
            look: self.look(animal),
            amounts: [hp, born.amounts[1]],
            acts_at,
            ..born
        });
        turn.set(self.slots.body, (index + 1).into());
    }

    /// Has an animal eat, if it is beside its food and ready.
    fn tend(&self, turn: &mut Turn<'_>, index: u32, mut body: Body) {
        let (now, time) = (turn.now(), turn.now().zone.ticks);
        let Some((kind, mut weight)) = self.animal(&now) else { return };
        let heaviest = self.breeds[kind as usize].heaviest;
        let wanted = if let Some(Who::Body(food)) = body.target {
            now.zone.commons().body(food).map(|found| (food, *found))
        } else {
            None
        };
        let meal =
            wanted.filter(|(_, food)| time >= body.acts_at && food.amounts[0] > 0 && is_adjacent(food.at, body.at));
        if let Some(((place, food), fodder)) = meal.and_then(|meal| Some((meal, self.fodder(&meal.1)?))) {
            let acts_at =
                if food.amounts[0] == food.amounts[1] { time + u64::from(fodder.regrows) } else { food.acts_at };
            turn.set_body(place, Body { amounts: [food.amounts[0] - 1, food.amounts[1]], acts_at, ..food });
            (weight, body.acts_at) = ((weight + 1).min(heaviest), time + u64::from(fodder.chew));
            body.amounts[0] = (body.amounts[0] + fodder.heals).min(body.amounts[1]);
            turn.set(self.slots.weight, weight.into());
            let sound = turn.game.audio.effects.get_key_value("munch").map(|(name, _)| name.clone());
            Fauna::show(
                turn,
                Glimpse {
                    key: Who::Body(index).into(),
                    at: body.at,
                    text: "+1".to_owned(),
                    sound,
                    ..Glimpse::default()
                },
            );
        }
        body.acts_at = match (weight >= heaviest && body.amounts[0] == body.amounts[1], body.acts_at >= FOR_GOOD) {
            (true, _) => FOR_GOOD,
            (false, true) => time,
            (false, false) => body.acts_at,
        };
        turn.set(self.slots.wounds, (body.amounts[1] - body.amounts[0]).into());
        turn.set_body(index, Body { look: self.look((kind, weight)), ..body });
    }

    fn regrow(&self, turn: &mut Turn<'_>, index: u32, food: Body, time: u64) {
        let Some(Fodder { regrows, .. }) = self.fodder(&food) else { return };
        let (grown, [held, most]) = (1 + (time - food.acts_at) / u64::from(*regrows), food.amounts);
        let amounts = [(u64::from(held) + grown).min(most.into()) as u32, most];
        turn.set_body(index, Body { amounts, acts_at: food.acts_at + grown * u64::from(*regrows), ..food });
    }

    /// Each of its directives, where the game has a use for it: the place, the guard and the effects.
    fn summaries(&self) -> Vec<(u8, u32, Expr, Block)> {
        let mut all = Vec::new();
        for (haunt, (breed, creature)) in
            self.fauna.haunts().iter().flat_map(|haunt| self.breeds.iter().zip(0..).map(move |breed| (haunt, breed)))
        {
            let is_there = [haunt.is_at_hand.clone(), Expr::is(self.slots.kind, creature + 1)];
            let (animal, other) = (&self.fauna.kinds[creature as usize], &self.fauna.kinds[haunt.kind as usize]);
            if animal.eats(haunt.kind) {
                let guard = Expr::all(
                    is_there.into_iter().chain([Expr::Slot(self.slots.weight).binary(Binary::Less, breed.heaviest)]),
                );
                all.push((GRAZE, haunt.place, guard, vec![Stmt::add(self.slots.weight, 1)]));
            } else if other.can_attack(Some(creature)) {
                all.push((GRAZE + 1, haunt.place, Expr::all(is_there), vec![Stmt::Call(self.fauna.wilds.bereft)]));
            }
        }
        all
    }

    fn summary(&self, now: &Reader<'_>, verb: u8) -> Option<Block> {
        let here = self.fauna.plot.nouns.places.now(now);
        self.summaries()
            .into_iter()
            .find(|(own, place, guard, _)| (*own, *place) == (verb, here) && now.holds(guard))
            .map(|found| found.3)
    }
}

impl Rules for Pasture {
    fn verbs(&self) -> &[Verb] {
        &VERBS
    }

    fn parse(&self, _: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        VERBS[verb as usize].require_target(words).map(|()| Deed::new(verb, [0, 0]))
    }

    fn spell(&self, deed: &Deed) -> String {
        VERBS[deed.verb as usize].name.to_owned()
    }

    fn candidates(&self, _: &Reader<'_>, _: &mut dyn FnMut(Deed)) {}

    fn search_candidates(&self, _: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        (0..VERBS.len() as u8).for_each(|verb| found(Deed::new(verb, [0, 0])));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        Refusal::unless(self.summary(now, deed.verb).is_some(), "That cannot happen to an animal of yours here.")
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        turn.run(&self.summary(&turn.now(), deed.verb).unwrap_or_default())
    }

    fn elapse(&self, turn: &mut Turn<'_>, ticks: u32) -> Result<(), Halt> {
        let zone = turn.now().zone;
        let (time, def) = (zone.ticks + u64::from(ticks), &turn.game.zones[zone.id.0 as usize]);
        if def.clock != Clock::Ticks {
            return Ok(());
        }
        for index in 0..zone.commons().bodies().len() as u32 {
            let zone = turn.now();
            let Some(&body) = zone.zone.commons().body(index) else { continue };
            match body.owner {
                Some(owner) if zone.as_actor(owner).and_then(|now| self.body(&now)) == Some(index) => {
                    turn.as_actor(owner, |turn| {
                        self.tend(turn, index, body);
                        Ok(())
                    })?;
                }
                Some(_) => turn.set_body(index, Body { is_present: false, ..body }),
                None if body.amounts[0] < body.amounts[1]
                    && time >= body.acts_at
                    && self.fauna.kind(&body).sort == Sort::Food =>
                {
                    self.regrow(turn, index, body, time);
                }
                None => {}
            }
        }
        let waiting = turn
            .now()
            .zone
            .readers(turn.game)
            .filter(|now| self.animal(now).is_some() && self.body(now).is_none() && self.fauna.is_here(now));
        for owner in waiting.filter_map(|now| now.actor()).collect::<Vec<ActorId>>() {
            turn.as_actor(owner, |turn| {
                self.bring(turn);
                Ok(())
            })?;
        }
        Ok(())
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        let is_beside_them = self.fauna.is_here(now) && now.game.is_real_time_zone(now.zone.id);
        let Some(animal @ (kind, weight)) = self.animal(now).filter(|_| is_beside_them) else { return };
        let (heaviest, label) =
            (self.breeds[kind as usize].heaviest, now.game.looks[self.look(animal) as usize].name.clone());
        let (value, level) = (format!("weight {weight} of {heaviest}"), weight as f32 / heaviest as f32);
        view.panels.push(Panel::Gauge(Gauge { id: "animal", label, value, level }));
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        model
            .assumptions
            .push("an animal can graze wherever its food grows, and be killed wherever it is hunted".to_owned());
        for (verb, place, guard, body) in self.summaries() {
            model.add_timeless(
                Deed::new(verb, [0, 0]),
                [place].into(),
                guard,
                body,
                self.fauna.plot.nouns.places.get(place).naming.span,
            );
        }
    }
}
