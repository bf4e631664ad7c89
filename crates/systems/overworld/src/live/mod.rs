//! Real-time maps. Each is a zone, in which a step takes time and the players share its creatures, people and piles.
//!
//! `docs/realtime.md` states their rules.

mod errands;
mod keywords;
mod lower;
mod settle;
mod verbs;
mod view;

use std::sync::Arc;

pub(crate) use keywords::{Keyword, declare_speech};
pub(crate) use settle::{Bustle, settle};
use talewright_core::{
    Builder, Compile, Deed, Halt, Model, Phrase, Reader, Refusal, Rules, Shape, Sight, Stream, System, Turn, Verb,
    View, rules::Block,
};
use talewright_kit::wilds::Fauna;
use verbs::Act;

use crate::{Walking, land::Land, stand::Stand};

/// The part of the overworld that has the verbs of real-time maps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RealTime;

impl System for RealTime {
    fn name(&self) -> &'static str {
        "real time"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        Vec::new()
    }

    fn declare(&self, _: &mut Builder<'_>) -> Compile {
        Box::new(|builder| Box::new(Roaming(Walking(Walking::share(builder)))))
    }
}

/// What a game's real-time maps have in common.
pub(crate) struct Living {
    pub bustle: Bustle,
    pub fauna: Arc<Fauna>,
    player_looks: Vec<u32>,
    step_ticks: u32,
    /// How long what is dropped lies there.
    pile_ticks: u32,
    /// How near a player must be to be heard by a character, and for how long one waits.
    earshot: u32,
    patience: u32,
    /// How far from the start a new player may begin.
    spread: u32,
    /// A name and what they say.
    quotation: Phrase,
    sounds: [Block; 2],
}

struct Roaming(Walking);

/// A player on a real-time map.
struct Out<'a> {
    stand: Stand<'a>,
    living: &'a Living,
}

impl Land {
    fn out<'a>(&'a self, now: &Reader<'a>) -> Option<Out<'a>> {
        Some(Out { living: self.living.as_ref()?, stand: self.stand(now).filter(|stand| stand.ground.live.is_some())? })
    }
}

impl Out<'_> {
    /// It is in the start's region, so that it changes nothing of what a player can reach.
    fn own_start(&self) -> Option<[u32; 2]> {
        let (Stand { ground, at, now, .. }, spread) = (&self.stand, self.living.spread);
        let (range, mut dice) = (&ground.live.as_ref()?.1, Stream::new(now.actor()?.0.into(), "spread"));
        let draw = |_| {
            [0, 1].map(|axis| {
                let first = at[axis].saturating_sub(spread);
                first + dice.below((at[axis] + spread + 1).min(range.size[axis]) - first)
            })
        };
        let is_fit = |&tile: &[u32; 2]| {
            ground.regions.at(tile) == self.stand.region() && range.open[ground.tiles.index(tile) as usize]
        };
        (0..64).map(draw).find(is_fit)
    }
}

impl Roaming {
    fn out<'a>(&'a self, now: &Reader<'a>) -> Result<Out<'a>, Refusal> {
        self.0.land().out(now).ok_or_else(|| Refusal::new("You are not on a map."))
    }

    fn living(&self) -> Option<(&Land, &Living)> {
        Some((self.0.land(), self.0.land().living.as_ref()?))
    }
}

impl Rules for Roaming {
    fn verbs(&self) -> &[Verb] {
        if self.0.0.get().is_some_and(|land| land.living.is_some()) { &verbs::VERBS } else { &[] }
    }

    fn uses(&self, verb: u8) -> bool {
        verb != crate::verbs::TAKE
    }

    fn has_own_places(&self) -> bool {
        true
    }

    #[inline]
    fn is_active(&self, now: &Reader<'_>) -> bool {
        self.living().is_some_and(|(_, living)| living.fauna.is_out(now))
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        self.out(now)?.read(verb, words).map(Deed::from)
    }

    fn guess(&self, now: &Reader<'_>, words: &str) -> Option<Deed> {
        self.0.guess(now, words).or_else(|| self.out(now).ok()?.guess(words).map(Deed::from))
    }

    fn spell(&self, deed: &Deed) -> String {
        verbs::write(self.0.land(), &deed.into())
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.out(now).into_iter().flat_map(|out| out.candidates()).for_each(|act| found(act.into()));
    }

    fn search_candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.out(now).into_iter().flat_map(|out| out.searched()).for_each(|act| found(act.into()));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        self.out(now)?.allow(&deed.into())
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        self.living().map_or(Ok(()), |(land, living)| living.carry_out(land, turn, Act::from(deed)))
    }

    fn enter(&self, turn: &mut Turn<'_>, is_new: bool) -> Result<(), Halt> {
        let Some((land, living)) = self.living() else { return Ok(()) };
        if let Some([x, y]) = land.out(&turn.now()).filter(|_| is_new).and_then(|out| out.own_start()) {
            turn.set(land.slots.x, x.into());
            turn.set(land.slots.y, y.into());
        }
        turn.run(&living.bustle.afresh())
    }

    #[inline]
    fn after_deed(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.living().into_iter().for_each(|(_, living)| living.interrupt(turn, turn.sparing));
        Ok(())
    }

    #[inline]
    fn elapse(&self, turn: &mut Turn<'_>, ticks: u32) -> Result<(), Halt> {
        self.living().map_or(Ok(()), |(land, living)| living.tick(land, turn, ticks))
    }

    fn is_busy(&self, now: &Reader<'_>) -> bool {
        self.living().is_some_and(|(_, living)| living.is_busy(now))
    }

    fn sights(&self, zone: &Reader<'_>, sights: &mut Vec<Sight>) {
        self.living().into_iter().for_each(|(_, living)| living.fauna.sights(zone, &living.player_looks, sights));
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        self.out(now).iter().for_each(|out| out.show(view));
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, start: &Reader<'_>, model: &mut Model) {
        self.living().into_iter().for_each(|(land, living)| lower::lower(land, living, start.game, model));
    }

    #[cfg(not(target_family = "wasm"))]
    fn expand(&self, now: &Reader<'_>, summary: &Deed) -> Option<Vec<(Deed, Vec<u32>)>> {
        let at_once = |(deed, faces): (Deed, _)| (Act::AtOnce((&deed).into()).into(), faces);
        Some(self.0.expand(now, summary)?.into_iter().map(at_once).collect())
    }
}
