//! A battle as a save holds it: by names, and without what the game's definitions decide.

use serde::{Deserialize, Serialize};
use talewright_core::rules::Env;

use super::{
    Battle, Fighter, Order, Stage, Verdict, Who,
    state::{Affliction, Condition},
};
use crate::book::{Book, LARGEST};

/// No real battle has more: a party, its summons, a troop and what that can summon.
const MOST_FIGHTERS: usize = 32;

#[derive(Serialize, Deserialize)]
struct SavedFighter {
    id: String,
    #[serde(default)]
    is_member: bool,
    now: Condition,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    statuses: Vec<(String, Affliction)>,
}

#[derive(Serialize, Deserialize)]
enum SavedStage {
    Choosing(usize),
    Timing(usize, String, Option<usize>),
    Lost,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    fighters: Vec<SavedFighter>,
    round: u32,
    stage: SavedStage,
    escape_tries: u32,
    retries: u32,
    setting: Option<String>,
    spent: Vec<String>,
}

impl Battle {
    /// `members` has the id of each of the game's members.
    pub fn to_text(&self, book: &Book, members: &[&str]) -> String {
        let (skill, creature) =
            (|skill| book.skill(skill).naming.id.clone(), |creature| book.creature(creature).naming.id.clone());
        let fighter = |one: &Fighter| SavedFighter {
            id: match one.who {
                Who::Member(member) => members[member as usize].to_owned(),
                Who::Creature(index) => creature(index),
            },
            is_member: one.is_member(),
            now: one.now,
            statuses: one.statuses.iter().map(|held| (book.status(held.status).naming.id.clone(), *held)).collect(),
        };
        let saved = Saved {
            fighters: self.fighters.iter().map(fighter).collect(),
            round: self.round,
            stage: match self.stage {
                Stage::Choosing(user) => SavedStage::Choosing(user),
                Stage::Timing(user, order) => SavedStage::Timing(user, skill(order.skill), order.target),
                Stage::Over(_) => SavedStage::Lost,
            },
            escape_tries: self.escape_tries,
            retries: self.retries,
            setting: self.setting.map(creature),
            spent: self.spent.iter().copied().map(skill).collect(),
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// The skills of the items that a saved battle has used, even if the rest of it no longer fits the game.
    pub fn spent_in(book: &Book, text: &str) -> Vec<u32> {
        let spent = serde_json::from_str::<Saved>(text).map(|saved| saved.spent).unwrap_or_default();
        spent
            .iter()
            .filter_map(|id| book.usable.iter().find(|(_, skill)| book.skill(*skill).naming.id == *id))
            .map(|found| found.1)
            .collect()
    }

    /// Carries a battle that has just begun on to where a save left it. `None` if the save does not fit the game.
    pub fn resumed(&self, book: &Book, state: &impl Env, members: &[&str], text: &str) -> Option<Self> {
        let saved: Saved =
            serde_json::from_str(text).ok().filter(|saved: &Saved| saved.fighters.len() <= MOST_FIGHTERS)?;
        let creature = |id: &str| book.creatures.iter().position(|known| known.naming.id == id).map(|at| at as u32);
        let (count, party) = (saved.fighters.len(), self.fighters.iter().filter(|one| one.is_member()).count());
        let fighter = |(at, saved): (usize, &SavedFighter)| {
            let mut one = match self.fighters.get(at).map(|one| one.who) {
                Some(Who::Member(member)) => {
                    (saved.is_member && members[member as usize] == saved.id).then(|| self.fighters[at].clone())?
                }
                _ => Fighter::creature(book, state, creature(&saved.id).filter(|_| !saved.is_member)?, saved.now.level)
                    .ok()?,
            };
            let whole = |number: f64| libm::floor(number).clamp(0.0, LARGEST);
            let (hp, tp, is_enemy) = (whole(saved.now.hp), whole(saved.now.tp), saved.now.is_enemy && at >= party);
            one.now = Condition { hp, tp, is_enemy, level: one.now.level, is_spent: hp == 0.0, ..saved.now };
            for (id, held) in saved.statuses.iter().filter(|(_, held)| held.source < count) {
                let status = book.statuses.iter().position(|known| known.naming.id == *id)? as u32;
                let status = Some(status).filter(|&status| one.affliction(status).is_none());
                one.statuses.extend(status.map(|status| Affliction {
                    status,
                    stacks: held.stacks.clamp(1, 99),
                    shield: whole(held.shield),
                    ..*held
                }));
            }
            one.refresh(book);
            Some(one)
        };
        let fighters: Vec<Fighter> =
            saved.fighters.iter().enumerate().map(fighter).collect::<Option<_>>().filter(|_| count > party)?;
        let is_up = |at: usize| fighters.get(at).is_some_and(Fighter::is_up);
        let stage = match saved.stage {
            SavedStage::Choosing(user) => (user < party && is_up(user)).then_some(Stage::Choosing(user))?,
            SavedStage::Timing(user, id, target) => {
                let skill = book.skills.iter().position(|known| known.naming.id == id)? as u32;
                let timing = if user < party { &book.skill(skill).timing } else { &book.combat.guard_timing };
                (timing.is_some() && is_up(user) && target.is_none_or(|target| target < count))
                    .then_some(Stage::Timing(user, Order { skill, target }))?
            }
            SavedStage::Lost => Stage::Over(Verdict::Defeat),
        };
        let (setting, spent) = (saved.setting.as_deref().and_then(creature), Self::spent_in(book, text));
        let battle = Self {
            fighters,
            stage,
            setting,
            spent,
            round: saved.round,
            escape_tries: saved.escape_tries,
            retries: saved.retries,
            ..self.clone()
        };
        (battle.verdict().is_none() || matches!(stage, Stage::Over(_))).then_some(battle)
    }
}
