//! A society as the prover sees it: one place, in which a player can finish another quest, or get on with a pinned one.
//!
//! Each of those is a summary, which the pilot expands into real commands.

use std::{collections::BTreeSet, sync::Arc};

use talewright_core::{
    Blur, Command, Deed, Model, Reader, SlotId,
    rules::{Binary, Expr},
};
use talewright_kit::Rehearsal;

use super::{MOST_HELPED, Society, visit::Visit};
use crate::{locale::CROSSING, quests::Held};

const HELP: u8 = Deed::SUMMARY;
/// The targets of these two are a plot and a way.
const ACCEPT: u8 = HELP + 1;
const FINISH: u8 = HELP + 2;

impl Society {
    pub(super) fn lower(&self, model: &mut Model) {
        let (here, slots): (Arc<[u32]>, _) = ([self.place].into(), self.slots);
        let can_count = Expr::Slot(slots.helped).binary(Binary::Less, MOST_HELPED);
        model.add_timeless(Deed::new(HELP, [0, 0]), here.clone(), can_count, self.completion(None), self.span);
        for (plot, index) in self.canon.plots.values().zip(0..) {
            let Some(progress) = plot.pin else { continue };
            for (way, number) in plot.ways.iter().zip(0..) {
                let acceptance = self.acceptance(plot, progress, number as usize);
                model.add_timeless(
                    Deed::new(ACCEPT, [index, number]),
                    here.clone(),
                    Expr::is(progress, 0),
                    acceptance,
                    plot.span,
                );
                let is_due = Expr::all([Expr::is(progress, number + 1)].into_iter().chain(way.story().cloned()));
                let completion = self.completion(Some((progress, way)));
                model.add_timeless(Deed::new(FINISH, [index, number]), here.clone(), is_due, completion, plot.span);
            }
        }
        let dealt_in = self.canon.goods.iter().map(|good| good.item).chain([self.canon.setting.currency]);
        let mut blurred: BTreeSet<SlotId> = dealt_in.flat_map(|item| self.items().slots_in_play(item)).collect();
        blurred.extend([slots.history, slots.signature, slots.diary, slots.whereabouts, slots.talk]);
        model.blurs.push(Blur { name: "the society".to_owned(), slots: blurred, ..Blur::default() });
        model.assumptions.push(
            "the society is checked on its starting province; its other provinces and its later quests follow the same rules"
                .to_owned(),
        );
    }

    /// Plays each way of each quest on offer, from the first town's square, with the money that play starts with.
    pub(super) fn try_every_quest(&self, start: &Reader<'_>, model: &mut Model) {
        let Some(mut square) = Rehearsal::from(start) else { return };
        let stance =
            [(self.plot.nouns.places.here, self.place), (self.footing.x, CROSSING[0]), (self.footing.y, CROSSING[1])];
        square.suppose(stance.into_iter().chain(start.game.pursuits.iter().map(|pursuit| (pursuit.slot, 0))));
        let Some(visit) = square.now().and_then(|now| self.visit(&now)) else { return };
        let province = &visit.province;
        let quests = Vec::from_iter((0..province.places.len()).flat_map(|place| province.offered(place)));
        let mut ways = 0;
        for quest in &quests {
            for way in quest.ways(province) {
                ways += 1;
                let mut rehearsal = square.clone();
                // A `story` step is the prover's own business.
                let is_left = |visit: &Visit<'_>, held: &Held| {
                    held.way(province).story().is_some() && held.step + 1 == held.steps(&visit.province).len()
                };
                if self
                    .take_on(&mut rehearsal, quest.giver(), Some(way))
                    .and_then(|number| self.see_through(&mut rehearsal, number, is_left))
                    .is_none()
                {
                    let (place, giver) =
                        (start.game.sources.mention(quest.plot(province).span), province.full_name(quest.giver()));
                    model.unsupported.push(format!(
                        "way {} of the plot at {place}, which {giver} offers, could not be played to its end",
                        way + 1
                    ));
                }
            }
        }
        for (id, plot) in self.canon.plots.iter().filter(|(_, plot)| plot.pin.is_some()) {
            if !quests.iter().any(|quest| quest.plot == *id && quest.ways(province).len() == plot.ways.len()) {
                let place = start.game.sources.mention(plot.span);
                model.unsupported.push(format!(
                    "with this seed, nobody in the first town can play every way of the pinned plot at {place}"
                ));
            }
        }
        model.notes.push(format!(
            "each of the {} quests on offer in {} was played to its end, in all {ways} ways",
            quests.len(),
            province.name
        ));
    }

    /// Gives the quest's number.
    fn take_on(&self, rehearsal: &mut Rehearsal<'_>, giver: usize, way: Option<usize>) -> Option<u32> {
        let taken = |now: &Reader<'_>| self.visit(now).map(|visit| visit.diary.taken);
        let before = taken(&rehearsal.now()?);
        rehearsal.follow(|now| taken(now) != before, |now| self.visit(now)?.take_on(giver, way))?;
        taken(&rehearsal.now()?)
    }

    /// Plays until the quest has been finished, or until the rest is to be left.
    fn see_through(
        &self,
        rehearsal: &mut Rehearsal<'_>,
        number: u32,
        is_left: impl Fn(&Visit<'_>, &Held) -> bool,
    ) -> Option<()> {
        let helped = rehearsal.now()?.get(self.slots.helped).clone();
        let is_done = |now: &Reader<'_>| {
            let is_left = |visit: Visit<'_>| visit.diary.quest(number).is_some_and(|held| is_left(&visit, held));
            *now.get(self.slots.helped) != helped || self.visit(now).is_some_and(is_left)
        };
        rehearsal.follow(is_done, |now| self.visit(now).and_then(|visit| visit.pursue(visit.diary.quest(number)?)))
    }

    pub(super) fn rehearse(&self, now: &Reader<'_>, summary: &Deed) -> Option<Vec<Command>> {
        let (visit, mut rehearsal) = (self.visit(now).filter(|_| self.is_here(now))?, Rehearsal::from(now)?);
        let ([plot, way], province) = (summary.targets.map(|target| target as usize), &visit.province);
        let id = self.canon.plots.get_index(plot)?.0;
        match summary.verb {
            HELP => {
                let (_, giver) = visit
                    .work(|giver| visit.open_offer(giver).is_some_and(|quest| quest.plot(province).pin.is_none()))?;
                let number = self.take_on(&mut rehearsal, giver, None)?;
                self.see_through(&mut rehearsal, number, |_, _| false)?;
            }
            ACCEPT => {
                let quest = province.offered(province.home?).iter().find(|quest| quest.plot == *id)?;
                self.take_on(&mut rehearsal, quest.giver(), Some(way))?;
            }
            FINISH => {
                self.see_through(&mut rehearsal, visit.quests().find(|held| held.quest.plot == *id)?.number, |_, _| {
                    false
                })?
            }
            _ => return None,
        }
        let is_out = |now: &Reader<'_>| now.ending().is_some() || now.get(self.slots.is_chatting).index() == 0;
        rehearsal.follow(is_out, |now| self.visit(now)?.break_off()).map(|()| rehearsal.script)
    }
}
