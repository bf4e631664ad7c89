//! One province: its settlements and sites, their shops, and the web of its people.

mod address;
mod changes;
mod commerce;
mod geography;
mod guilds;
mod kin;
mod people;
mod power;
mod routes;
mod shops;
mod web;

use std::{ops::Range, sync::Arc};

pub(crate) use address::Address;
pub(crate) use changes::Changes;
pub(crate) use geography::{CHUNK, CHUNKS, CHUNKS_IN_A_CELL};
pub(crate) use guilds::{Guild, POLICIES};
pub(crate) use routes::{distance, heading_to};
use serde::{Deserialize, Serialize};

use crate::{
    data::{Calling, Canon, MOST_GUILDS, MOST_TRAITS},
    luck::{Luck, Whim},
    words::phrase,
};

/// The nexus is the first place, and the cities and the towns follow it. The sites come after them all.
pub(crate) const SETTLEMENTS: usize = 14;
pub(crate) const NEXUS: usize = 0;

#[derive(Clone)]
pub(crate) struct Province {
    pub canon: Arc<Canon>,
    pub guilds: Arc<[Guild]>,
    pub address: Address,
    pub whim: Whim,
    pub name: String,
    pub landscape: usize,
    /// The town where play starts, if it starts in this province.
    pub home: Option<usize>,
    pub places: Vec<Place>,
    pub links: Vec<Link>,
    pub shops: Vec<Shop>,
    pub people: Vec<Person>,
    pub ruler: usize,
    /// How firm the rule is, from 0 to 100.
    pub grip: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlaceKind {
    Outpost,
    Farm,
    Mine,
    Ruin,
    Town,
    City,
    Nexus,
}

impl PlaceKind {
    pub fn name(self) -> &'static str {
        ["outpost", "farm", "mine", "ruin", "town", "city", "nexus"][self as usize]
    }

    /// From 1 for a town up, and 0 for a site.
    pub fn size(self) -> u32 {
        (self as u32).saturating_sub(Self::Ruin as u32)
    }
}

/// A settlement or a site. Each fills a chunk.
#[derive(Clone)]
pub(crate) struct Place {
    pub name: String,
    pub kind: PlaceKind,
    pub chunk: [i32; 2],
    /// The nearest settlement, which may be itself.
    pub near: usize,
    /// The guild that rules it, or that owns it.
    pub ruler: usize,
    pub grip: i32,
    /// A focus.
    pub specialty: usize,
    pub power: i32,
    pub cultures: [usize; 2],
    /// A settlement's inn is the first.
    pub shops: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LinkKind {
    Local,
    Edge,
    City,
    Nexus,
}

impl LinkKind {
    pub fn name(self) -> &'static str {
        ["local", "edge", "city", "nexus"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub ends: [usize; 2],
    pub kind: LinkKind,
    pub price: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sort {
    Plain,
    Hub,
    /// A guild's elite, at an outpost or a farm.
    Elders,
    /// An adventurer's, at a mine or a ruin.
    Camp,
}

/// A shop, or the household of a site.
#[derive(Clone)]
pub(crate) struct Shop {
    pub name: String,
    pub place: usize,
    pub trade: usize,
    pub sort: Sort,
    /// How many it would employ.
    pub posts: usize,
    /// Settles its rank among those that fit its guild as well.
    pub luck: i32,
    pub staff: Vec<usize>,
    pub state: Fortune,
}

impl Shop {
    pub fn is_in_town(&self) -> bool {
        matches!(self.sort, Sort::Plain | Sort::Hub)
    }
}

/// What play can change of a shop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fortune {
    pub guild: Option<usize>,
    pub leader: usize,
    pub value: i32,
    /// By guild.
    pub loyalty: [i32; MOST_GUILDS],
    #[serde(default, skip_serializing_if = "crate::land::is_usual")]
    pub is_supplied: bool,
}

#[derive(Clone)]
pub(crate) struct Person {
    /// Each of these is a position in its list.
    pub given: usize,
    pub family: usize,
    pub guise: usize,
    pub voice: Option<usize>,
    pub pursuits: [usize; 3],
    pub is_woman: bool,
    /// Whether they spend the day in the street.
    pub is_out: bool,
    pub life: Life,
}

impl Person {
    pub fn score(&self, of: usize) -> i32 {
        self.life.traits[of].into()
    }
}

/// What play can change of a person.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Life {
    pub shop: usize,
    /// Elders and adventurers have none.
    pub job: Option<usize>,
    pub traits: [u8; MOST_TRAITS],
    #[serde(skip_serializing_if = "crate::land::is_usual")]
    pub ties: Vec<Tie>,
    /// What has been done for their mood.
    #[serde(skip_serializing_if = "crate::land::is_usual")]
    pub cheer: i32,
    #[serde(skip_serializing_if = "crate::land::is_usual")]
    pub is_content: bool,
    #[serde(skip_serializing_if = "crate::land::is_usual")]
    pub is_settled: bool,
    /// A bit for each kind of conflict that they are rid of.
    #[serde(skip_serializing_if = "crate::land::is_usual")]
    pub solved: u16,
}

/// What another person is to the one who has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tie {
    pub with: usize,
    pub bond: Bond,
    /// Whether they are family who have fallen out.
    #[serde(default, skip_serializing_if = "crate::land::is_usual")]
    pub is_sour: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Bond {
    Sibling,
    Cousin,
    Parent,
    Child,
    Partner,
    Friend,
    Rival,
}

impl Bond {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Partner => "partner",
            Self::Friend => "friend",
            Self::Rival => "rival",
            _ => "family",
        }
    }

    pub fn is_family(self) -> bool {
        !matches!(self, Self::Partner | Self::Friend | Self::Rival)
    }

    /// As the other sees it.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Parent => Self::Child,
            Self::Child => Self::Parent,
            same => same,
        }
    }
}

impl Province {
    /// Names are drawn apart from all else, so that an author can edit them without changing who is who.
    pub fn generate(canon: &Arc<Canon>, guilds: &Arc<[Guild]>, seed: u64, address: Address) -> Self {
        let luck = |part: &str| Luck::new(seed, &format!("society/{address}/{part}"));
        let mut province = Self {
            canon: canon.clone(),
            guilds: guilds.clone(),
            whim: Whim(seed).on(&address.to_string()),
            name: String::new(),
            landscape: address.landscape(canon, seed),
            home: None,
            places: Vec::new(),
            links: Vec::new(),
            shops: Vec::new(),
            people: Vec::new(),
            ruler: 0,
            grip: 0,
            address,
        };
        province.lay_out(&mut luck("places"));
        province.open_shops(&mut luck("shops"));
        province.name_places(&mut luck("names"));
        province.populate(&mut luck("people"));
        province.relate(&mut luck("ties"));
        province.name_people(&mut luck("faces"));
        province.settle_power();
        province.give_voices();
        province
    }

    pub fn shop_of(&self, person: usize) -> &Shop {
        &self.shops[self.people[person].life.shop]
    }

    pub fn place_of(&self, person: usize) -> usize {
        self.shop_of(person).place
    }

    pub fn leads(&self, person: usize) -> bool {
        self.shop_of(person).state.leader == person
    }

    pub fn leader(&self, shop: usize) -> usize {
        self.shops[shop].state.leader
    }

    pub fn dwellers(&self, place: usize) -> impl Iterator<Item = usize> + Clone {
        self.shops[self.places[place].shops.clone()].iter().flat_map(|shop| shop.staff.iter().copied())
    }

    /// Of the nearest settlement.
    pub fn inn(&self, place: usize) -> usize {
        self.places[self.places[place].near].shops.start
    }

    pub fn calling(&self, shop: usize) -> Calling {
        self.canon.trades[self.shops[shop].trade].calling
    }

    pub fn first_name(&self, person: usize) -> &str {
        let person = &self.people[person];
        &self.canon.names.given[usize::from(person.is_woman)][person.given]
    }

    pub fn full_name(&self, person: usize) -> String {
        format!("{} {}", self.first_name(person), self.canon.names.family[self.people[person].family])
    }

    pub fn job_name(&self, person: usize) -> &str {
        match self.people[person].life.job {
            Some(job) => &self.canon.jobs[job].name,
            None if self.shop_of(person).sort == Sort::Camp => "adventurer",
            None => "elder",
        }
    }

    pub fn guild_name(&self, shop: &Shop) -> String {
        let neutral = || phrase!(self.canon, "the {1}", self.canon.trades[shop.trade].guild);
        shop.state.guild.map_or_else(neutral, |guild| self.guilds[guild].name.clone())
    }

    pub fn subgroup(&self, person: usize) -> String {
        let shop = self.shop_of(person);
        let subgroups = shop.state.guild.map(|guild| &self.guilds[guild].subgroups);
        subgroups.map_or_else(|| self.guild_name(shop), |all| all[person % all.len()].clone())
    }

    /// Whether they are to be found outside their shop.
    pub fn is_outdoors(&self, person: usize) -> bool {
        !self.shop_of(person).is_in_town() || self.people[person].is_out && !self.leads(person)
    }
}
