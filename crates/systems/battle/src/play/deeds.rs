//! The system's verbs, and its deeds in a form that can be matched on.

use std::sync::Arc;

use talewright_core::{Deed, Verb};

use super::{Campaign, FIGHTING};
use crate::{fight::Verdict, party::Forge};

macro_rules! verbs {
    ($($name:ident $during:expr, $verb:literal $synonyms:expr, $target:literal $help:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Kind { $($name),* }

        const KINDS: &[Kind] = &[$(Kind::$name),*];
        pub(super) static VERBS: [Verb; KINDS.len()] =
            [$(Verb { during: $during, ..Verb::new($verb, $synonyms, $target, $help) }),*];
    };
}

const BATTLE: Option<&str> = Some(FIGHTING);
const FORGE: Option<&str> = Some(Forge::ACTIVITY);

verbs! {
    Fight BATTLE, "fight" &["attack", "hit"], "[ENEMY]" "Attack";
    Skill BATTLE, "skill" &["cast"], "SKILL [on TARGET]" "Use a skill";
    Item BATTLE, "item" &["use"], "ITEM [on TARGET]" "Use an item";
    Guard BATTLE, "guard" &["defend"], "" "Guard for this round";
    Run BATTLE, "run" &["flee", "escape"], "" "Try to get away";
    React BATTLE, "react" &[], "hit|miss" "Give the result of a timed action";
    Timing BATTLE, "timing" &[], "on|off" "Turn timed actions on or off";
    Retry BATTLE, "retry" &[], "" "Fight a lost battle again";
    Outcome BATTLE, "@outcome" &[], "ENCOUNTER victory|escape|defeat" "End the battle";
    Waste BATTLE, "@spend" &[], "ITEM" "Use an item up";
    Spend None, "@spend" &[], "ITEM" "Use an item up";
    Cast None, "skill" &["cast"], "SKILL [by MEMBER] [on MEMBER]" "Use a skill that restores";
    Dose None, "item" &[], "ITEM [on MEMBER]" "Use an item that restores";
    Equip None, "equip" &["wear", "wield"], "PIECE [on MEMBER] [in SLOT]" "Put something on";
    Unequip None, "unequip" &[], "PIECE [from MEMBER]" "Take something off";
    Train None, "train" &[], "STAT [for MEMBER]" "Spend an effort point";
    Ready None, "ready" &[], "SKILL [for MEMBER] [in SLOT]" "Choose a skill to fight with";
    Enchant FORGE, "enchant" &[], "PIECE with RECIPE" "Enchant something";
    Disenchant FORGE, "disenchant" &[], "PIECE" "Undo every enchantment, for a full refund";
    Leave FORGE, "leave" &["done", "close"], "" "Leave the forge";
}

impl Kind {
    pub fn of(verb: u8) -> Self {
        KINDS[verb as usize]
    }

    pub fn verb(self) -> &'static Verb {
        &VERBS[self as usize]
    }
}

/// A command in a battle.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Tactic {
    /// The target is named as it is typed, since a deed is spelled without the battle at hand.
    Use {
        skill: u32,
        target: Option<Arc<str>>,
    },
    Run,
    React(bool),
    Timing(bool),
    Retry,
}

/// A command outside a battle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chore {
    Treat { skill: u32, user: u32, patient: u32 },
    Equip { piece: u32, member: u32, place: usize },
    Unequip { piece: u32, member: u32 },
    Train { stat: usize, member: u32 },
    Ready { skill: u32, member: u32, place: usize },
    Enchant { piece: u32, recipe: u32 },
    Disenchant(u32),
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Act {
    Battle(Tactic),
    Camp(Chore),
    Outcome(u32, Verdict),
    Spend { skill: u32, is_in_battle: bool },
}

/// Two numbers in one of a deed's targets. A game's limit on slots keeps its members below 65,536.
fn pair(high: u32, low: usize) -> u32 {
    high << 16 | low as u32
}

/// `Use` and `Treat` each stand for several verbs of one activity, which only their spelling tells apart.
impl From<Act> for Deed {
    fn from(act: Act) -> Self {
        let (kind, targets) = match act {
            Act::Battle(Tactic::Use { skill, target }) => {
                return Self { text: target, ..Self::new(Kind::Skill as u8, [skill, 0]) };
            }
            Act::Battle(Tactic::Run) => (Kind::Run, [0, 0]),
            Act::Battle(Tactic::React(is_in_time)) => (Kind::React, [is_in_time.into(), 0]),
            Act::Battle(Tactic::Timing(is_on)) => (Kind::Timing, [is_on.into(), 0]),
            Act::Battle(Tactic::Retry) => (Kind::Retry, [0, 0]),
            Act::Outcome(bout, verdict) => (Kind::Outcome, [bout, verdict as u32]),
            Act::Spend { skill, is_in_battle } => (if is_in_battle { Kind::Waste } else { Kind::Spend }, [skill, 0]),
            Act::Camp(Chore::Treat { skill, user, patient }) => (Kind::Cast, [skill, pair(user, patient as usize)]),
            Act::Camp(Chore::Equip { piece, member, place }) => (Kind::Equip, [piece, pair(member, place)]),
            Act::Camp(Chore::Unequip { piece, member }) => (Kind::Unequip, [piece, member]),
            Act::Camp(Chore::Train { stat, member }) => (Kind::Train, [stat as u32, member]),
            Act::Camp(Chore::Ready { skill, member, place }) => (Kind::Ready, [skill, pair(member, place)]),
            Act::Camp(Chore::Enchant { piece, recipe }) => (Kind::Enchant, [piece, recipe]),
            Act::Camp(Chore::Disenchant(piece)) => (Kind::Disenchant, [piece, 0]),
            Act::Camp(Chore::Leave) => (Kind::Leave, [0, 0]),
        };
        Self::new(kind as u8, targets)
    }
}

impl From<&Deed> for Act {
    fn from(deed: &Deed) -> Self {
        let [first, second] = deed.targets;
        let (member, place) = (second >> 16, (second & 0xffff) as usize);
        match Kind::of(deed.verb) {
            Kind::Fight | Kind::Skill | Kind::Item | Kind::Guard => {
                Self::Battle(Tactic::Use { skill: first, target: deed.text.clone() })
            }
            Kind::Run => Self::Battle(Tactic::Run),
            Kind::React => Self::Battle(Tactic::React(first == 1)),
            Kind::Timing => Self::Battle(Tactic::Timing(first == 1)),
            Kind::Retry => Self::Battle(Tactic::Retry),
            Kind::Outcome => Self::Outcome(first, Verdict::ALL[second as usize]),
            kind @ (Kind::Waste | Kind::Spend) => Self::Spend { skill: first, is_in_battle: kind == Kind::Waste },
            Kind::Cast | Kind::Dose => Self::Camp(Chore::Treat { skill: first, user: member, patient: place as u32 }),
            Kind::Equip => Self::Camp(Chore::Equip { piece: first, member, place }),
            Kind::Unequip => Self::Camp(Chore::Unequip { piece: first, member: second }),
            Kind::Train => Self::Camp(Chore::Train { stat: first as usize, member: second }),
            Kind::Ready => Self::Camp(Chore::Ready { skill: first, member, place }),
            Kind::Enchant => Self::Camp(Chore::Enchant { piece: first, recipe: second }),
            Kind::Disenchant => Self::Camp(Chore::Disenchant(first)),
            Kind::Leave => Self::Camp(Chore::Leave),
        }
    }
}

impl Campaign {
    pub(super) fn has_use_for(&self, verb: u8) -> bool {
        let book = &self.book;
        let is_remedy =
            |is_item: bool| book.skills.iter().any(|skill| skill.item.is_some() == is_item && skill.is_remedy());
        match Kind::of(verb) {
            Kind::Item => !book.usable.is_empty(),
            Kind::Guard => book.combat.guard.is_some(),
            Kind::React | Kind::Timing => book.has_timing(),
            Kind::Cast => is_remedy(false),
            Kind::Dose => is_remedy(true),
            Kind::Equip | Kind::Unequip => !book.gear.is_empty(),
            Kind::Train => book.growth.most_effort > 0,
            Kind::Ready => book.classes.iter().any(|class| class.learns.len() + book.clubs.len() > book.growth.skills),
            _ => true,
        }
    }
}
