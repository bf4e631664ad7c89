//! What a live client and its server say to each other about an account.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use talewright_core::{Achievement, View};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Petition {
    Guest,
    /// A guest who registers keeps all that they have.
    Register {
        name: String,
        password: String,
    },
    LogIn {
        name: String,
        password: String,
    },
    LogOut,
    ChangePassword {
        old: String,
        new: String,
    },
    Delete {
        password: String,
    },
    /// Asks, or accepts.
    Befriend {
        name: String,
    },
    Unfriend {
        name: String,
    },
    Write {
        name: String,
        text: String,
    },
    /// Marks this friend's messages as read.
    Read {
        name: String,
    },
    /// Moves a game that the browser keeps into the first free file from this one on.
    Adopt {
        file: u32,
        token: String,
        seconds: u32,
    },
    Erase {
        file: u32,
    },
}

/// With the files and the achievements of one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Account {
    pub name: String,
    pub is_guest: bool,
    /// Goes in the `X-CSRF-Token` header of each petition.
    pub csrf: String,
    pub files: Vec<(u32, Card)>,
    pub medals: Vec<Medal>,
    pub friends: Vec<Friend>,
    /// The latest, oldest first.
    pub letters: Vec<Letter>,
}

/// What a list of files says of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Card {
    pub place: String,
    pub party: Vec<Portrait>,
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Portrait {
    pub name: String,
    pub class: String,
    pub level: u32,
    pub portrait: Option<Arc<str>>,
}

impl Card {
    /// A view with no roster, such as a battle's, leaves the party as it was.
    pub fn follow(&mut self, view: &View) {
        self.place.clone_from(&view.title);
        if let Some(roster) = view.roster() {
            let members = roster.members.iter().cloned();
            self.party = members
                .map(|one| Portrait { name: one.name, class: one.class, level: one.level, portrait: one.portrait })
                .collect();
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Medal {
    pub name: String,
    pub about: String,
    pub image: Option<Arc<str>>,
    pub is_earned: bool,
}

impl Medal {
    pub fn of(achievement: &Achievement, is_earned: bool) -> Self {
        let Achievement { name, about, image, .. } = achievement.clone();
        Self { name, about, image, is_earned }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Friendship {
    Mutual,
    /// The player has asked, and waits.
    Asked,
    /// The other has asked.
    Asking,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Friend {
    pub name: String,
    pub friendship: Friendship,
    /// The title of the game that they are in. Only a mutual friend is told.
    pub playing: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Letter {
    pub friend: String,
    pub is_own: bool,
    pub is_unread: bool,
    pub text: String,
    /// In seconds since 1970.
    pub sent_at: f64,
}
