//! Reads the party as it now is.

use talewright_core::{Reader, rules::Fault};

use crate::{
    Campaign,
    book::{Build, Stats},
    fight::Fighter,
};

impl Campaign {
    /// The members who are with the party. The first few of them fight.
    pub(crate) fn present(&self, now: &Reader<'_>) -> Vec<u32> {
        let presence = self.party.presence.get().into_iter().flatten().zip(0..);
        presence.filter(|(is_here, _)| now.holds(is_here)).map(|(_, member)| member).collect()
    }

    /// Each member and place that a piece is meant for, in the order in which they get a copy.
    pub(crate) fn wearers(&self, now: &Reader<'_>, piece: u32) -> impl Iterator<Item = (u32, usize)> {
        let gear = &self.book.gear[piece as usize];
        let places = (0..self.party.members.len() as u32)
            .flat_map(|member| self.book.growth.like(gear.slot).map(move |place| (member, place)));
        let meant =
            places.filter(move |&(member, place)| now.get(self.party.member(member).worn[place]).index() == piece + 1);
        meant.take(self.items().held_now(now, gear.item) as usize)
    }

    /// A piece stays in the inventory while it is worn, so one that is sold or taken comes off by itself.
    pub(crate) fn worn(&self, now: &Reader<'_>, member: u32, place: usize) -> Option<u32> {
        let piece = now.get(self.party.member(member).worn[place]).index().checked_sub(1)?;
        self.wearers(now, piece).any(|wearer| wearer == (member, place)).then_some(piece)
    }

    /// What a piece adds, with its enchantments.
    pub(crate) fn bonus(&self, now: &Reader<'_>, piece: u32) -> Stats {
        let recipes = self.forge.enchantments(now, piece).map(|recipe| &self.book.recipes[recipe as usize].bonus);
        recipes.fold(self.book.gear[piece as usize].bonus, added)
    }

    pub(crate) fn build(&self, now: &Reader<'_>, index: u32) -> Build {
        let (member, mut build) = (self.party.member(index), Build::default());
        (build.class, build.level) =
            (now.get(member.class).index(), self.book.growth.level(now.get(member.xp).index()));
        build.effort.iter_mut().zip(&member.effort).for_each(|(effort, slot)| *effort = now.get(*slot).index());
        build.clubs =
            member.clubs.iter().zip(0..).filter(|(slot, _)| now.get(**slot).is_true()).map(|(_, club)| club).collect();
        build.chosen = member.chosen.iter().map(|slot| now.get(*slot).index().checked_sub(1)).collect();
        let worn = (0..member.worn.len()).filter_map(|place| self.worn(now, index, place));
        Build { bonus: worn.fold(build.bonus, |sum, piece| added(sum, &self.bonus(now, piece))), ..build }
    }

    pub(crate) fn unspent(&self, now: &Reader<'_>, build: &Build) -> Result<u32, Fault> {
        Ok(self.book.points(now, build)?.saturating_sub(build.effort.iter().sum()))
    }

    pub(crate) fn fighter(&self, now: &Reader<'_>, member: u32) -> Result<Fighter, Fault> {
        let wear = self.party.member(member).wear.map(|slot| now.get(slot).number());
        Ok(Fighter::member(&self.book, now, member, &self.build(now, member))?.worn_down(wear))
    }
}

pub(crate) fn added(sum: Stats, more: &Stats) -> Stats {
    std::array::from_fn(|stat| sum[stat] + more[stat])
}
