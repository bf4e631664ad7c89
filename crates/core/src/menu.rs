//! Menus within menus, and the party that some of them manage.

use std::sync::Arc;

use serde::Serialize;

use crate::Game;

/// A choice that gives a command, or opens more choices.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Menu {
    pub label: String,
    pub image: Option<Arc<str>>,
    /// A few words beside the label, such as a cost.
    pub note: Option<String>,
    pub description: Vec<String>,
    pub command: Option<String>,
    pub options: Vec<Menu>,
    /// Why it cannot be chosen.
    pub barred: Option<String>,
    /// The keys of the combatants that it would be aimed at.
    pub aimed_at: Vec<u32>,
}

impl Menu {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// It is barred if none of the options can be chosen, and `if_none` says why when there are none.
    pub fn holding(self, options: Vec<Menu>, if_none: &str) -> Self {
        let reason = options.first().map_or(Some(if_none.to_owned()), |first| first.barred.clone());
        let barred = reason.filter(|_| options.iter().all(|option| option.barred.is_some()));
        Self { options, barred, ..self }
    }

    /// Each choice that opens no more, with the menus that lead to it from this one.
    pub fn leaves(&self) -> Vec<Vec<&Menu>> {
        let below = self.options.iter().flat_map(Self::leaves).map(|path| [vec![self], path].concat());
        if self.options.is_empty() { vec![vec![self]] } else { below.collect() }
    }
}

/// One of the party, outside a battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Member {
    pub id: String,
    pub name: String,
    pub portrait: Option<Arc<str>>,
    pub class: String,
    pub level: u32,
    /// Each of these is how much there is, and the most. For experience that is what the next level needs.
    pub xp: [u32; 2],
    pub hp: [u32; 2],
    pub tp: [u32; 2],
    /// The id, the name and the value of each.
    pub stats: Vec<(String, String, u32)>,
    /// Effort points that are yet to be spent.
    pub points: u32,
    pub equipment: Vec<Menu>,
    pub skills: Vec<Menu>,
    pub effort: Vec<Menu>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Roster {
    pub members: Vec<Member>,
    /// The items that can be used on a member, each under the id that it has in the inventory.
    pub remedies: Vec<(String, Menu)>,
}

impl Member {
    /// Such as "Mae, Scout 3. HP 12/20, TP 30/30. XP 40/64. Attack 14, Defence 11."
    pub fn summary(&self, game: &Game) -> String {
        let Self { name, class, level, xp, hp, tp, .. } = self;
        let stats: Vec<String> = self.stats.iter().map(|(_, name, value)| format!("{name} {value}")).collect();
        let tp = if tp[1] > 0 { format!(", {} {}/{}", game.word("TP"), tp[0], tp[1]) } else { String::new() };
        let [hp, xp] =
            [(game.word("HP"), hp), (game.word("XP"), xp)].map(|(word, [now, most])| format!("{word} {now}/{most}"));
        format!("{name}, {class} {level}. {hp}{tp}. {xp}. {}.", stats.join(", "))
    }
}
