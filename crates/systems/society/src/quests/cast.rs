//! The roles of a quest, and who plays them.

use std::{collections::BTreeMap, ops::BitOr};

use serde::{Deserialize, Serialize};
use talewright_content::{Problem, Span, suggest};

use super::{Conflict, Trouble};
use crate::province::{Bond, Province, Tie};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Me,
    Them,
    Giver,
    Other,
    Boss,
    Colleague,
    Kin,
    Partner,
    Friend,
    OtherBoss,
    OtherFriend,
    Innkeeper,
    Neighbour,
    Stranger,
    Hub,
    Elder,
    Employer,
}

impl Role {
    pub const ALL: [(&str, Self); 17] = [
        ("me", Self::Me),
        ("them", Self::Them),
        ("giver", Self::Giver),
        ("other", Self::Other),
        ("boss", Self::Boss),
        ("colleague", Self::Colleague),
        ("kin", Self::Kin),
        ("partner", Self::Partner),
        ("friend", Self::Friend),
        ("other_boss", Self::OtherBoss),
        ("other_friend", Self::OtherFriend),
        ("innkeeper", Self::Innkeeper),
        ("neighbour", Self::Neighbour),
        ("stranger", Self::Stranger),
        ("hub", Self::Hub),
        ("elder", Self::Elder),
        ("employer", Self::Employer),
    ];

    /// Only a line has a `me` and a `them`.
    pub fn read(word: &str, span: Span, is_of_quest: bool) -> Result<Self, Problem> {
        let roles = &Self::ALL[if is_of_quest { Self::Giver as usize } else { 0 }..];
        roles.iter().find(|(name, _)| *name == word).map(|(_, role)| *role).ok_or_else(|| {
            let names = roles.iter().map(|(name, _)| *name);
            let help = suggest(word, names.clone())
                .unwrap_or_else(|| format!("write one of {}", Vec::from_iter(names).join(", ")));
            Problem::error(span, format!("`{word}` is no role here")).help(help)
        })
    }
}

/// A set of roles, and of the matters of a conflict.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Mentions(u32);

impl Mentions {
    pub const GOOD: Self = Self(1 << Role::ALL.len());
    pub const RIVAL: Self = Self(Self::GOOD.0 << 1);
    pub const HAVEN: Self = Self(Self::GOOD.0 << 2);
    pub const ROLES: Self = Self(Self::GOOD.0 - 1);
    pub const ALL: Self = Self(u32::MAX);

    pub fn covers(self, other: Self) -> bool {
        other.without(self) == Self::default()
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn first_name(self) -> Option<&'static str> {
        let mut names = Role::ALL.iter().map(|(name, _)| *name).chain(["$good", "$rival", "$haven"]);
        names.nth(self.0.trailing_zeros() as usize)
    }
}

impl From<Role> for Mentions {
    fn from(role: Role) -> Self {
        Self(1 << role as u32)
    }
}

impl BitOr for Mentions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Self> for Mentions {
    fn from_iter<T: IntoIterator<Item = Self>>(all: T) -> Self {
        all.into_iter().fold(Self::default(), Self::bitor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "BTreeMap<Role, u16>", from = "BTreeMap<Role, u16>")]
pub(crate) struct Cast([Option<u16>; Role::ALL.len()]);

impl Cast {
    pub fn get(&self, role: Role) -> Option<usize> {
        self.0[role as usize].map(usize::from)
    }

    pub fn with(mut self, role: Role, person: Option<usize>) -> Self {
        self.0[role as usize] = person.map(|person| person as u16);
        self
    }

    pub fn players(&self) -> impl Iterator<Item = (Role, usize)> + Clone {
        Role::ALL.iter().filter_map(|&(_, role)| Some((role, self.get(role)?)))
    }

    pub fn filled(&self) -> Mentions {
        self.players().map(|(role, _)| role.into()).collect()
    }

    /// Whether nobody has two of these roles, other than those that the conflict makes one.
    pub(super) fn is_distinct(&self, named: Mentions, trouble: Trouble) -> bool {
        let named = (named | Role::Giver.into() | Role::Other.into()).without(match trouble {
            Trouble::HatedJob | Trouble::BadLeader => Role::Boss.into(),
            Trouble::Haunting => Role::Innkeeper.into(),
            Trouble::Estrangement => Role::Kin.into(),
            _ => Mentions::default(),
        });
        let people =
            Vec::from_iter(self.players().filter(|(role, _)| named.covers((*role).into())).map(|(_, who)| who));
        (1..people.len()).all(|index| !people[..index].contains(&people[index]))
    }

    /// Those round a person whom they might mention in talk.
    pub fn round(province: &Province, person: usize) -> Self {
        let tied = |is_wanted: fn(Tie) -> bool| province.tied(person, is_wanted);
        Self::default()
            .with(Role::Boss, Some(province.shop_of(person).state.leader).filter(|&boss| boss != person))
            .with(Role::Kin, tied(|tie| tie.bond.is_family()))
            .with(Role::Partner, tied(|tie| tie.bond == Bond::Partner))
            .with(Role::Friend, tied(|tie| tie.bond == Bond::Friend))
    }

    pub(super) fn of(province: &Province, conflict: &Conflict) -> Self {
        let Conflict { giver, other, .. } = *conflict;
        let (shop, whim, theirs) = (province.shop_of(giver), province.whim.of(giver), Self::round(province, other));
        let guild = shop.state.guild;
        let mut cast = Self::round(province, giver)
            .with(Role::Giver, Some(giver))
            .with(Role::Other, Some(other))
            .with(Role::OtherBoss, theirs.get(Role::Boss))
            .with(Role::OtherFriend, theirs.get(Role::Friend))
            .with(Role::Innkeeper, Some(province.leader(province.inn(shop.place))))
            .with(
                Role::Hub,
                guild.and_then(|guild| province.nearest_hub(shop.place, guild)).map(|hub| province.leader(hub)),
            )
            .with(Role::Elder, guild.and_then(|guild| province.outpost(guild)).map(|outpost| province.leader(outpost)));
        let leaders =
            |place: usize| Vec::from_iter(province.places[place].shops.clone().map(|shop| province.leader(shop)));
        let nearby = province.linked(shop.place).min_by_key(|(_, fare)| *fare).map(|(town, _)| leaders(town));
        for (role, among) in [
            (Role::Colleague, shop.staff.clone()),
            (Role::Neighbour, leaders(province.places[shop.place].near)),
            (Role::Stranger, nearby.unwrap_or_default()),
        ] {
            let is_free = |person: &usize| cast.players().all(|(_, player)| player != *person);
            cast = cast.with(role, whim.round(among.len()).map(|index| among[index]).find(is_free));
        }
        cast
    }
}

impl From<Cast> for BTreeMap<Role, u16> {
    fn from(cast: Cast) -> Self {
        cast.players().map(|(role, person)| (role, person as u16)).collect()
    }
}

impl From<BTreeMap<Role, u16>> for Cast {
    fn from(players: BTreeMap<Role, u16>) -> Self {
        players.into_iter().fold(Self::default(), |cast, (role, person)| cast.with(role, Some(person.into())))
    }
}
