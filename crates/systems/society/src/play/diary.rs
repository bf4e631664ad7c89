//! What a save holds of one player's life in a society.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    land::is_usual,
    province::Address,
    quests::{Held, Trouble},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Whereabouts {
    pub address: Address,
    /// With none, it is the first town's.
    pub chunk: Option<[i32; 2]>,
    pub shop: Option<usize>,
    /// A bit for each of this map's nodes that has been gathered.
    pub picked: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Diary {
    pub day: u32,
    pub quests: Vec<Held>,
    /// How many have ever been taken.
    pub taken: u32,
    /// The title of each of the last few that are over, and how it ended.
    pub closed: Vec<[String; 2]>,
    /// For each person, a bit for each [`super::topics::Topic`] that they have spoken on.
    #[serde(skip_serializing_if = "is_usual")]
    pub met: BTreeMap<Address, BTreeMap<usize, u32>>,
    /// These three hold ids.
    #[serde(skip_serializing_if = "is_usual")]
    pub lore: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_usual")]
    pub blueprints: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_usual")]
    pub loan: Option<String>,
    /// By guild.
    #[serde(skip_serializing_if = "is_usual")]
    pub standing: BTreeMap<usize, Standing>,
    /// Settlements.
    #[serde(skip_serializing_if = "is_usual")]
    pub wanted: BTreeSet<(Address, usize)>,
    #[serde(skip_serializing_if = "is_usual")]
    pub permits: BTreeSet<Address>,
    /// How often each thing has been done that can be done only so often in a day.
    #[serde(skip_serializing_if = "is_usual")]
    pub today: BTreeMap<String, u32>,
    /// The settlement at whose inn they last asked who needs help.
    #[serde(skip_serializing_if = "is_usual")]
    pub asked_at: Option<(Address, usize)>,
    pub following: Following,
}

impl Diary {
    /// Favours are held beside these.
    pub const MOST_QUESTS: usize = 6;
    const MOST_CLOSED: usize = 12;

    pub fn quest(&self, number: u32) -> Option<&Held> {
        self.quests.iter().find(|held| held.number == number)
    }

    pub fn quest_mut(&mut self, number: u32) -> Option<&mut Held> {
        self.quests.iter_mut().find(|held| held.number == number)
    }

    pub fn is_full(&self) -> bool {
        self.quests.iter().filter(|held| held.price_of.is_none()).count() >= Self::MOST_QUESTS
    }

    pub fn record(&mut self, title: String, ending: String) {
        self.closed.insert(0, [title, ending]);
        self.closed.truncate(Self::MOST_CLOSED);
    }

    pub fn pass_days(&mut self, days: u32) {
        self.day = self.day.saturating_add(days);
        self.today.clear();
    }

    pub fn level(&self, guild: usize) -> u32 {
        self.standing.get(&guild).map_or(1, Standing::level)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Following {
    /// The way to the next quest on offer.
    #[default]
    Work,
    Nothing,
    Quest(u32),
    Person(Address, usize),
    Shop(Address, usize),
    Place(Address, usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Standing {
    pub merit: u32,
    pub votes: BTreeSet<(Address, usize)>,
    pub is_elected: bool,
    pub mission: Option<Mission>,
    /// How many objectives have been set.
    pub missions: u32,
    /// The hub that the guild's goods are for, and the cut.
    pub consignment: Option<(Address, usize, u32)>,
}

impl Standing {
    /// What each level takes. The last takes an election too.
    pub const MERITS: [u32; 5] = [0, 50, 150, 350, 600];
    pub const TITLES: [&str; 5] = ["Stranger", "Runner", "Agent", "Confidant", "Elder"];

    pub fn level(&self) -> u32 {
        if self.is_elected {
            5
        } else {
            Self::MERITS[..4].iter().filter(|&&needed| self.merit >= needed).count() as u32
        }
    }

    pub fn may_stand(&self) -> bool {
        !self.is_elected && self.merit >= Self::MERITS[4]
    }
}

/// An objective that has been set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mission {
    /// Its id.
    pub objective: String,
    pub address: Address,
    /// The shop that it is about. For a settlement it is the inn, and for a donation or the province the hub.
    pub shop: usize,
    pub good: Option<String>,
    pub count: i32,
    pub pay: u32,
    /// As it was put.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Talk {
    pub party: Party,
    pub thread: Option<Thread>,
    pub asked: String,
    pub answer: Vec<String>,
}

/// Who or what has the player's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Party {
    Person(usize),
    Coach,
    /// Each of these two is a shop's.
    Bench(usize),
    Shelf(usize),
    Map,
    People(Address),
    Page(Address, usize),
    Guilds,
}

/// What the last answer has left open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Thread {
    Offer,
    Plea(Plea),
    /// Of the quest with this number.
    Refusal(u32),
    Advice(Trouble),
    /// A link to some lore, by its id, or to a person.
    Lore(String),
    Person(usize),
    /// Those whom the inn has named.
    Rumours,
}

/// What an appeal would be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Plea {
    Quest(u32),
    /// Each of these two is for a guild.
    Sway(usize),
    Vote(usize),
}
