//! What finishing a quest changes.

use super::{Quest, Role};
use crate::words::phrase;
use crate::{
    data::{Change, Effect, Side, Way},
    province::{Bond, Province, Sort, Tie},
};

impl Quest {
    /// Why a way's changes could not be made now.
    pub fn obstacle(&self, province: &Province, way: &Way) -> Option<usize> {
        let barred = way.changes.iter().find(|change| !self.can_make(province, **change))?;
        Some(self.cast.get(barred.who).unwrap_or(self.giver()))
    }

    fn side(&self, province: &Province, who: usize, side: Side) -> Option<usize> {
        match side {
            Side::Own => province.shop_of(who).state.guild,
            Side::Giver => province.shop_of(self.giver()).state.guild,
            Side::Rival => self.conflict.rival,
        }
    }

    pub fn can_make(&self, province: &Province, change: Change) -> bool {
        // Whoever will offer a post is not known until they have.
        let Some(who) = self.cast.get(change.who) else { return change.who == Role::Employer };
        let (shop, own) = (province.people[who].life.shop, province.shop_of(who));
        match change.effect {
            Effect::Move => province.may_move(who),
            Effect::Promote => !province.leads(who),
            Effect::Tie(with, bond) => self.cast.get(with).map_or(with == Role::Employer, |with| {
                let is_kin = province.tie(who, with).is_some_and(|tie| tie.bond.is_family());
                let may_wed = province.is_single(who) && province.is_single(with) && !is_kin;
                with != who && (bond != Some(Bond::Partner) || may_wed)
            }),
            Effect::Defect(side) => self.side(province, who, side).is_some_and(|to| province.may_defect(shop, to)),
            Effect::Loyalty(side, _) => {
                self.side(province, who, side).is_some_and(|to| own.sort == Sort::Plain || own.state.guild != Some(to))
            }
            _ => true,
        }
    }

    /// Makes those that can be made, rids the giver of the conflict, and says what anyone could see of it all.
    pub fn resolve(&self, province: &mut Province, changes: &[Change]) -> Vec<String> {
        let mut news = Vec::new();
        for &change in changes {
            if let Some(who) = self.cast.get(change.who).filter(|_| self.can_make(province, change)) {
                news.extend(self.make(province, who, change.effect));
            }
        }
        province.cheer(self.giver(), 15);
        province.people[self.giver()].life.solved |= self.conflict.kind.bit();
        news
    }

    fn make(&self, province: &mut Province, who: usize, effect: Effect) -> Option<String> {
        let (shop, name) = (province.people[who].life.shop, province.full_name(who));
        match effect {
            Effect::Move => {
                let to = Some(province.people[self.cast.get(Role::Employer)?].life.shop).filter(|&to| to != shop)?;
                province.transfer(who, to);
                let (to, job) = (&province.shops[to], province.job_name(who));
                return Some(phrase!(
                    province.canon,
                    "{1} now works as {2} at {3}, in {4}.",
                    name,
                    job,
                    to.name,
                    province.places[to.place].name
                ));
            }
            Effect::Promote => {
                province.promote(who);
                return Some(phrase!(province.canon, "{1} now runs {2}.", name, province.shops[shop].name));
            }
            Effect::Tie(with, bond) => {
                let with = self.cast.get(with)?;
                return retie(province, who, with, bond)
                    .map(|now| phrase!(province.canon, "{1} and {2} {3}.", name, province.full_name(with), now));
            }
            Effect::Defect(side) => {
                province.defect(shop, self.side(province, who, side)?);
                let shop = &province.shops[shop];
                return Some(phrase!(
                    province.canon,
                    "{1} has gone over to {2}.",
                    shop.name,
                    province.guild_name(shop)
                ));
            }
            Effect::Content => province.people[who].life.is_content = true,
            Effect::Settle => province.people[who].life.is_settled = true,
            Effect::Loyalty(side, by) => province.add_loyalty(shop, self.side(province, who, side)?, by),
            Effect::Value(by) => province.add_value(shop, by),
            Effect::Mood(by) => province.cheer(who, by),
            Effect::Trait(of, by) => province.add_trait(who, of, by),
            Effect::Supply => province.shops[shop].state.is_supplied = true,
        }
        None
    }
}

/// Family stay family, and partners partners unless they are parted outright.
fn retie(province: &mut Province, who: usize, with: usize, bond: Option<Bond>) -> Option<&'static str> {
    let is_sour = bond == Some(Bond::Rival);
    match (province.tie(who, with), bond) {
        (Some(tie), _) if tie.bond.is_family() => {
            province.set_tie(who, Tie { is_sour, ..tie });
            (tie.is_sour != is_sour).then_some(if is_sour { "have fallen out" } else { "are speaking again" })
        }
        (Some(tie), Some(bond)) if tie.bond == bond || (tie.bond, bond) == (Bond::Partner, Bond::Friend) => None,
        (_, Some(bond)) => {
            province.set_tie(who, Tie { with, bond, is_sour: false });
            Some(match bond {
                Bond::Partner => "are together",
                Bond::Rival => "are now rivals",
                _ => "are now friends",
            })
        }
        (tie, None) => {
            province.cut_tie(who, with);
            tie.map(|tie| if tie.bond == Bond::Rival { "have let it drop" } else { "have gone their own ways" })
        }
    }
}
