//! Which quests a place has on offer.

use std::cmp::Reverse;

use super::{Cast, Conflict, Quest, Role, Trouble};
use crate::{
    data::{Errand, Plot, Reach},
    province::{PlaceKind, Province},
};

impl Province {
    /// `first` are those that it had as it was generated, which stay for as long as they can be done.
    pub fn offers(&self, place: usize, first: Option<&[Quest]>) -> Vec<Quest> {
        let wanted = match self.places[place].kind {
            PlaceKind::Town => 3 + self.whim.of(place).on("quests").below(2),
            PlaceKind::City | PlaceKind::Nexus => 4,
            kind => usize::from(kind == PlaceKind::Outpost),
        };
        let mut offers = match first {
            Some(first) => first.iter().filter(|quest| self.is_still_offered(quest)).cloned().collect(),
            None if self.home == Some(place) => self.pinned(place),
            None => Vec::new(),
        };
        if offers.len() >= wanted {
            return offers;
        }
        // It takes one of each kind if it can, then any that are sharp, and last those that are mild.
        let troubled = self.troubled(place);
        let sharp = [true, false].into_iter().flat_map(|is_fussy| troubled.iter().map(move |case| (*case, is_fussy)));
        let mild = self.dwellers(place).flat_map(|person| Trouble::ALL.map(|(_, kind)| ((person, kind), false)));
        for ((giver, kind), is_fussy) in sharp.chain(mild) {
            if !offers.iter().any(|quest| quest.giver() == giver || is_fussy && quest.conflict.kind == kind) {
                offers.extend(self.cast_conflict(giver, kind).and_then(|conflict| self.quest(conflict)));
            }
            if offers.len() == wanted {
                break;
            }
        }
        offers
    }

    /// From the sharpest down. Each place is touchier about some kinds than others, so that towns differ.
    fn troubled(&self, place: usize) -> Vec<(usize, Trouble)> {
        const TOUCHINESS: usize = 70;
        let mut troubled = Vec::new();
        for (_, kind) in Trouble::ALL {
            let solved = self.solved(place, kind);
            let touchiness = self.whim.of(place).of(kind as usize).below(TOUCHINESS) as i32 - 25 * solved as i32;
            // Someone who has been helped already lets others have their turn.
            let modesty = |person: usize| 50 * self.people[person].life.solved.count_ones() as i32;
            let sharpness =
                |person| Some((Reverse(self.sharpness(person, kind)? + touchiness - modesty(person)), person, kind));
            troubled.extend(self.dwellers(place).filter_map(sharpness));
        }
        troubled.sort_unstable();
        troubled.into_iter().map(|(_, person, kind)| (person, kind)).collect()
    }

    fn solved(&self, place: usize, kind: Trouble) -> usize {
        self.dwellers(place).filter(|&person| self.people[person].life.solved & kind.bit() != 0).count()
    }

    fn is_still_offered(&self, quest: &Quest) -> bool {
        if quest.plot(self).pin.is_some() {
            return self.people[quest.giver()].life.solved & quest.conflict.kind.bit() == 0;
        }
        self.ending_of(&quest.conflict).is_none() && !quest.ways(self).is_empty()
    }

    /// Each goes to the sharpest case of its conflict that can play all its ways.
    fn pinned(&self, place: usize) -> Vec<Quest> {
        let mut offers: Vec<Quest> = Vec::new();
        for (id, plot) in self.canon.plots.iter().filter(|(_, plot)| plot.pin.is_some()) {
            let free = self.dwellers(place).filter(|&person| offers.iter().all(|quest| quest.giver() != person));
            let mut people: Vec<usize> = free.collect();
            people.sort_by_key(|&person| Reverse(self.sharpness(person, plot.trouble)));
            let conflicts = people.into_iter().filter_map(|person| self.cast_conflict(person, plot.trouble));
            let quests: Vec<Quest> = conflicts.filter_map(|conflict| self.plotted(conflict, id, plot)).collect();
            offers.extend(quests.into_iter().rev().max_by_key(|quest| quest.ways(self).len()));
        }
        offers
    }

    /// Whether anyone here could offer this way of a plot.
    pub fn can_stage(&self, id: &str, plot: &Plot, way: usize) -> bool {
        let mut people =
            (0..self.people.len()).filter(|&person| plot.pin.is_none() || Some(self.place_of(person)) == self.home);
        people.any(|person| {
            let favour =
                (plot.trouble == Trouble::Favour).then(|| self.favour(person, (person + 1) % self.people.len()));
            let quest = favour
                .or_else(|| self.cast_conflict(person, plot.trouble))
                .and_then(|conflict| self.plotted(conflict, id, plot));
            quest.is_some_and(|quest| quest.ways(self).contains(&way))
        })
    }

    /// The conflict of someone who has refused to help another.
    pub fn favour(&self, giver: usize, other: usize) -> Conflict {
        Conflict {
            kind: Trouble::Favour,
            giver,
            other,
            shop: self.people[giver].life.shop,
            good: None,
            rival: None,
            haven: None,
        }
    }

    /// Plots take turns, so that a province uses all that there are before it repeats one.
    pub fn quest(&self, conflict: Conflict) -> Option<Quest> {
        let (kind, place) = (conflict.kind, self.shops[conflict.shop].place);
        let plots = self.canon.plots.iter().filter(|(_, plot)| plot.trouble == kind && plot.pin.is_none());
        let turn = if kind == Trouble::Favour { conflict.giver } else { place + 3 * self.solved(place, kind) };
        let (count, turn) = (plots.clone().count(), turn + self.whim.of(kind as usize).below(1_000));
        let mut plots = plots.cycle().skip(turn % count.max(1)).take(count);
        plots.find_map(|(id, plot)| self.plotted(conflict.clone(), id, plot))
    }

    fn plotted(&self, conflict: Conflict, id: &str, plot: &Plot) -> Option<Quest> {
        let quest = Quest { cast: Cast::of(self, &conflict), conflict, plot: id.to_owned(), pay: 0 };
        let scene = quest.scene(self, None);
        let ways = if scene.supplies().covers(plot.mentions) && scene.holds(&plot.when) {
            quest.ways(self)
        } else {
            Vec::new()
        };
        let pay = ways.into_iter().map(|way| self.worth(&quest, way)).max()?;
        Some(Quest { pay: if quest.conflict.kind == Trouble::Favour { 0 } else { pay }, ..quest })
    }

    /// Enough to cover the fares and the goods, and something for each step, rounded to 5.
    fn worth(&self, quest: &Quest, way: usize) -> u32 {
        let home = self.places[quest.place(self)].near;
        let fares = self.fares_from(home);
        let trip = |place: usize| 2 * fares[self.places[place].near].0;
        let call = |role: &Role| quest.cast.get(*role).map_or(0, |person| trip(self.place_of(person)));
        let outing = |kind: PlaceKind| 6 + trip(self.nearest_site(quest.place(self), kind));
        let steps = quest.steps(self, &quest.plot(self).ways[way]).unwrap_or_default();
        let costs = steps.iter().map(|step| match &step.job {
            Errand::Bring { good, count, to, .. } => {
                call(to) + good.or(quest.good(self)).map_or(0, |good| self.canon.goods[good].price * count)
            }
            Errand::Deliver { to, .. } => to.iter().map(call).sum(),
            Errand::Pickup { from: role, .. }
            | Errand::Ask { near: role, .. }
            | Errand::Persuade(role)
            | Errand::Sabotage(role)
            | Errand::VisitTown(role) => call(role),
            Errand::Find { at, .. } | Errand::VisitSite(at) => outing(*at),
            Errand::Clear => 6 + outing(PlaceKind::Ruin),
            Errand::Post(Reach::Elsewhere) => self.linked(home).map(|(_, fare)| 2 * fare).min().unwrap_or_default(),
            Errand::Post(_) | Errand::Story(_) => 0,
        });
        let means = self.shops[quest.conflict.shop].state.value.unsigned_abs() / 5;
        (5 + means + costs.map(|cost| 6 + cost).sum::<u32>()).next_multiple_of(5)
    }
}
