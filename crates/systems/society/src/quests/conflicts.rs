//! What can be wrong in a person's life, and how badly.

use serde::{Deserialize, Serialize};

use super::{Mentions, Role};
use crate::words::phrase;
use crate::{
    data::{TEMPER, TRAVEL, WANDERLUST},
    province::{Bond, PlaceKind, Province, Sort, distance},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trouble {
    HatedJob,
    BadLeader,
    DividedLoyalty,
    Feud,
    WishToLeave,
    Shortage,
    Courtship,
    Estrangement,
    FailingShop,
    TurfWar,
    Wanderlust,
    RoadWeariness,
    Haunting,
    Favour,
}

impl Trouble {
    pub const ALL: [(&str, Self); 14] = [
        ("hated_job", Self::HatedJob),
        ("bad_leader", Self::BadLeader),
        ("divided_loyalty", Self::DividedLoyalty),
        ("feud", Self::Feud),
        ("wish_to_leave", Self::WishToLeave),
        ("shortage", Self::Shortage),
        ("courtship", Self::Courtship),
        ("estrangement", Self::Estrangement),
        ("failing_shop", Self::FailingShop),
        ("turf_war", Self::TurfWar),
        ("wanderlust", Self::Wanderlust),
        ("road_weariness", Self::RoadWeariness),
        ("haunting", Self::Haunting),
        ("favour", Self::Favour),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub fn bit(self) -> u16 {
        1 << self as u16
    }

    fn is_a_leaders(self) -> bool {
        matches!(self, Self::DividedLoyalty | Self::Shortage | Self::FailingShop)
    }

    /// All that a plot on it could ever mention before its first step.
    pub fn supplies(self) -> Mentions {
        let roles = Mentions::ROLES.without(Role::Employer.into());
        let roles = if self.is_a_leaders() { roles.without(Role::Boss.into()) } else { roles };
        match self {
            Self::Shortage => roles | Mentions::GOOD,
            Self::DividedLoyalty | Self::TurfWar => roles | Mentions::RIVAL,
            Self::WishToLeave | Self::Wanderlust => roles | Mentions::HAVEN,
            _ => roles,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Conflict {
    pub kind: Trouble,
    pub giver: usize,
    pub other: usize,
    /// The giver's, when it arose.
    pub shop: usize,
    /// An id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub good: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub haven: Option<usize>,
}

impl Province {
    pub(super) fn may_have(&self, person: usize, kind: Trouble) -> bool {
        let shop = self.shop_of(person);
        self.people[person].life.solved & kind.bit() == 0
            && (!kind.is_a_leaders() || shop.is_in_town() && self.leads(person))
            && match kind {
                Trouble::HatedJob | Trouble::BadLeader | Trouble::WishToLeave => self.may_move(person),
                Trouble::DividedLoyalty => shop.sort == Sort::Plain && shop.state.guild.is_some(),
                Trouble::TurfWar => shop.is_in_town() && shop.state.guild.is_some(),
                _ => true,
            }
    }

    /// How sharp a kind of trouble is for someone, from 1 to about 100, if they have it.
    pub fn sharpness(&self, index: usize, kind: Trouble) -> Option<i32> {
        let (person, shop) = (&self.people[index], self.shop_of(index));
        let below = |score: i32, limit: i32| (score < limit).then_some(100 - 2 * score);
        let restlessness = person.score(WANDERLUST) - person.score(TRAVEL);
        match self.may_have(index, kind).then_some(kind)? {
            Trouble::HatedJob => below(self.job_liking(index), 35),
            Trouble::BadLeader => below(self.opinion(index, shop.state.leader), 30),
            Trouble::WishToLeave => below(self.town_liking(index), 35),
            Trouble::FailingShop => below(shop.state.value, 40).map(|sharpness| sharpness + 20),
            Trouble::DividedLoyalty => {
                let own = shop.state.guild?;
                Some(shop.state.loyalty[self.favourite(index)] - shop.state.loyalty[own]).filter(|&doubt| doubt >= 25)
            }
            Trouble::Feud => {
                let rival = self.tied(index, |tie| tie.bond == Bond::Rival)?;
                Some(1 + (person.score(TEMPER) + self.people[rival].score(TEMPER)) / 2)
            }
            Trouble::Shortage => self.lack(index).map(|_| 100 - shop.state.value / 2),
            Trouble::Courtship => self.admired(index).map(|admired| self.opinion(index, admired)),
            Trouble::Estrangement => self.estranged(index).map(|_| 100 - person.score(TEMPER) / 2),
            Trouble::TurfWar => {
                let is_ruled_by_others = shop.state.guild? != self.places[shop.place].ruler;
                Some(self.guild_loyalty(index)).filter(|&loyalty| is_ruled_by_others && loyalty >= 65)
            }
            Trouble::Wanderlust => (restlessness >= 35).then_some(restlessness),
            Trouble::RoadWeariness => (restlessness <= -30).then_some(20 - restlessness),
            Trouble::Haunting => {
                let ruin = &self.places[self.nearest_site(shop.place, PlaceKind::Ruin)];
                let dread = self.whim.of(index).on("dread").score() - person.score(TEMPER) / 2;
                let is_near = distance(ruin.chunk, self.places[shop.place].chunk) <= 4;
                (is_near && dread >= 50).then_some(dread)
            }
            Trouble::Favour => None,
        }
    }

    /// The guild to which their shop is the most loyal.
    fn favourite(&self, person: usize) -> usize {
        (0..self.guilds.len()).max_by_key(|&guild| self.shop_of(person).state.loyalty[guild]).unwrap_or_default()
    }

    fn lack(&self, person: usize) -> Option<usize> {
        let shop = self.people[person].life.shop;
        self.needs(shop).find(|&good| self.lacks(shop, good))
    }

    fn admired(&self, person: usize) -> Option<usize> {
        let town = self.places[self.places[self.place_of(person)].near].shops.clone();
        let staff = &self.shops[town.start + self.whim.of(person).on("admires").below(town.len())].staff;
        let admired = self.whim.of(person).pick(staff).filter(|&admired| admired != person)?;
        let is_free = self.is_single(person) && self.is_single(admired) && self.tie(person, admired).is_none();
        (is_free && self.opinion(person, admired) >= 60).then_some(admired)
    }

    fn estranged(&self, person: usize) -> Option<usize> {
        self.tied(person, |tie| tie.is_sour && self.place_of(tie.with) != self.place_of(person))
    }

    pub fn conflict(&self, giver: usize, kind: Trouble) -> Option<Conflict> {
        self.sharpness(giver, kind).and_then(|_| self.cast_conflict(giver, kind))
    }

    /// The conflict that someone would have, whether or not it is sharp.
    pub(super) fn cast_conflict(&self, giver: usize, kind: Trouble) -> Option<Conflict> {
        let (own, whim) = (self.people[giver].life.shop, self.whim.of(giver));
        let place = self.shops[own].place;
        let neighbours = self.places[self.places[place].near].shops.clone().filter(|&shop| shop != own);
        let (mut good, mut rival, mut haven) = (None, None, None);
        let other = match kind {
            Trouble::HatedJob | Trouble::BadLeader => self.leader(own),
            Trouble::DividedLoyalty => self.leader(self.nearest_hub(place, *rival.insert(self.favourite(giver)))?),
            Trouble::Feud => self.tied(giver, |tie| tie.bond == Bond::Rival)?,
            Trouble::WishToLeave | Trouble::Wanderlust => {
                let appeal = |&(town, _): &(usize, u32)| match kind {
                    Trouble::Wanderlust => whim.of(town).score(),
                    _ => self.liking_for(giver, town),
                };
                self.leader(self.inn(*haven.insert(self.linked(place).max_by_key(appeal)?.0)))
            }
            Trouble::Shortage => {
                let lack = self.lack(giver)?;
                good = Some(self.canon.goods[lack].id.clone());
                self.leader(self.nearest_shop(place, |shop| self.makes(shop).contains(&lack))?)
            }
            Trouble::Courtship => self.admired(giver)?,
            Trouble::Estrangement => self.estranged(giver)?,
            Trouble::FailingShop => self.leader(neighbours.max_by_key(|&shop| self.shops[shop].state.value)?),
            Trouble::TurfWar => {
                rival = Some(self.places[place].ruler);
                let theirs = neighbours.filter(|&shop| self.shops[shop].state.guild == rival);
                self.leader(theirs.min_by_key(|&shop| (self.shops[shop].sort == Sort::Hub, whim.of(shop).0))?)
            }
            Trouble::RoadWeariness => self.leader(neighbours.skip(1).min_by_key(|&shop| whim.of(shop).0)?),
            Trouble::Haunting => self.leader(self.inn(place)),
            Trouble::Favour => return None,
        };
        let conflict = Conflict { kind, giver, other, shop: own, good, rival, haven };
        (other != giver && self.may_have(giver, kind) && self.ending_of(&conflict).is_none()).then_some(conflict)
    }

    /// Why a conflict that there was is over, if it is.
    pub fn ending_of(&self, conflict: &Conflict) -> Option<String> {
        let Conflict { kind, giver, other, shop, rival, .. } = *conflict;
        let (life, tie) = (&self.people[giver].life, self.tie(giver, other));
        let (own, name) = (&self.shops[shop], |person| self.first_name(person));
        let ending = match kind {
            Trouble::Favour => return None,
            _ if life.shop != shop => phrase!(self.canon, "has gone to work at {1}", self.shop_of(giver).name),
            Trouble::HatedJob if life.is_content => "has come to like the job".to_owned(),
            Trouble::WishToLeave if life.is_settled => "has decided to stay".to_owned(),
            Trouble::HatedJob | Trouble::BadLeader | Trouble::WishToLeave if self.leads(giver) => {
                phrase!(self.canon, "now runs {1}", own.name)
            }
            Trouble::HatedJob | Trouble::BadLeader if own.state.leader != other => {
                phrase!(self.canon, "no longer answers to {1}", name(other))
            }
            _ if kind.is_a_leaders() && !self.leads(giver) => phrase!(self.canon, "no longer runs {1}", own.name),
            Trouble::Shortage if own.state.is_supplied => "has found a supply".to_owned(),
            Trouble::DividedLoyalty | Trouble::TurfWar if own.state.guild == rival => {
                phrase!(self.canon, "now belongs to {1}", self.guild_name(own))
            }
            Trouble::TurfWar if self.shop_of(other).state.guild != rival => {
                phrase!(self.canon, "has no quarrel with {1} now that it has changed guilds", self.shop_of(other).name)
            }
            Trouble::Feud if tie.is_none_or(|tie| tie.bond != Bond::Rival) => {
                phrase!(self.canon, "has made peace with {1}", name(other))
            }
            Trouble::Estrangement if tie.is_none_or(|tie| !tie.is_sour) => {
                phrase!(self.canon, "has made it up with {1}", name(other))
            }
            Trouble::Courtship if !self.is_single(giver) => "has found someone".to_owned(),
            Trouble::Courtship if !self.is_single(other) => {
                phrase!(self.canon, "has heard that {1} is spoken for", name(other))
            }
            _ if life.solved & kind.bit() != 0 => "has seen to it".to_owned(),
            _ => return None,
        };
        Some(phrase!(self.canon, "{1} {2}.", self.full_name(giver), ending))
    }
}
