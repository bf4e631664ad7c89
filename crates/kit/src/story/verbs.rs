//! The commands that work in every place: their words, and when they may be given.

use std::sync::Arc;

use talewright_core::{Deed, Reader, Refusal, Verb};
use talewright_world::Naming;

use super::{Plot, Trigger};

/// The activity of being asked for one's name.
pub(super) const NAMING: &str = "naming";
pub(super) const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug)]
pub(super) enum Move {
    Use(u32, Option<u32>),
    Drop(u32),
    Do(u32),
    Wait,
    Name(Arc<str>),
    Reach(u32),
    Goto(u32, Option<[u32; 2]>),
    Give(u32, u32),
}

const USE: u8 = 0;
const DROP: u8 = 1;
const DO: u8 = 2;
const WAIT: u8 = 3;
const NAME: u8 = 4;
const REACH: u8 = 5;
const GOTO: u8 = 6;
const GIVE: u8 = 7;
const NO_TARGET: u32 = u32::MAX;

pub(super) static VERBS: [Verb; 8] = [
    Verb::new("use", &[], "ITEM", "Use something that you hold"),
    Verb::new("drop", &[], "ITEM", "Put something down"),
    Verb::new("do", &[], "ACTION", "Do one of the things on offer here"),
    Verb::new("wait", &["z"], "", "Let a turn pass"),
    Verb { during: Some(NAMING), ..Verb::new("name", &[], "YOUR NAME", "Give your name") },
    Verb::new("@reach", &[], "GOAL", "End the game at a goal that holds"),
    Verb { during: Verb::ALWAYS, ..Verb::new("@goto", &[], "PLACE [X Y]", "Be somewhere else at once") },
    Verb { during: Verb::ALWAYS, ..Verb::new("@give", &[], "ITEM [COUNT]", "Have something at once") },
];

impl From<Move> for Deed {
    fn from(chosen: Move) -> Self {
        let on = |verb, target| Deed::new(verb, [target, NO_TARGET]);
        match chosen {
            Move::Use(item, partner) => Deed::new(USE, [item, partner.unwrap_or(NO_TARGET)]),
            Move::Drop(item) => on(DROP, item),
            Move::Do(action) => on(DO, action),
            Move::Reach(goal) => on(REACH, goal),
            Move::Goto(place, tile) => Deed { text: tile.map(|[x, y]| format!("{x} {y}").into()), ..on(GOTO, place) },
            Move::Give(item, count) => Deed::new(GIVE, [item, count]),
            Move::Wait => on(WAIT, NO_TARGET),
            Move::Name(name) => Deed { text: Some(name), ..on(NAME, NO_TARGET) },
        }
    }
}

impl From<&Deed> for Move {
    #[inline]
    fn from(deed: &Deed) -> Self {
        let [target, second] = deed.targets;
        match deed.verb {
            USE => Self::Use(target, (second != NO_TARGET).then_some(second)),
            DROP => Self::Drop(target),
            DO => Self::Do(target),
            WAIT => Self::Wait,
            REACH => Self::Reach(target),
            GOTO => {
                let tile = deed.text.as_ref().and_then(|tile| tile.split_once(' '));
                Self::Goto(target, tile.and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?])))
            }
            GIVE => Self::Give(target, second),
            _ => Self::Name(deed.text.clone().unwrap_or_default()),
        }
    }
}

// An unseen item or action is refused in the same words as one that does not exist.
const NOT_HELD: &str = "You are not holding that.";
const NO_PARTNER: &str = "The second is not something that you hold. To use a thing where you are, type `use ITEM`.";
const NO_ACTION: &str = "You cannot do that here.";

impl Plot {
    pub(super) fn has_use_for(&self, verb: u8) -> bool {
        let items = &self.nouns.items;
        match verb {
            USE => self.is_brisk.contains(&false) || items.indices().any(|item| self.does_something(item)),
            DROP => items.all.iter().any(|item| item.is_droppable),
            DO => !self.actions.is_empty(),
            _ => true,
        }
    }

    fn does_something(&self, item: u32) -> bool {
        let thing = &self.things[item as usize];
        !(thing.eat.is_empty() && thing.otherwise.0.is_empty() && self.commanded(Trigger::Use(item, None)).is_empty())
    }

    pub(super) fn find_action(&self, now: &Reader<'_>, words: &str) -> Option<Move> {
        let open = self.actions.iter().zip(0..).filter(|(action, _)| now.test(&action.when) != Ok(false));
        Naming::find(words, open.map(|(action, index)| (Move::Do(index), &action.naming)))
    }

    pub(super) fn read(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Move, Refusal> {
        VERBS[verb as usize].require_target(words)?;
        let items = &self.nouns.items;
        let held = |words: &str| items.find(words, |item| items.held_now(now, item) > 0);
        let (found, otherwise) = match verb {
            USE => {
                let split = words.match_indices(' ').filter_map(|(at, _)| {
                    let (joint, second) = words[at + 1..].split_once(' ')?;
                    ["with", "on"].iter().any(|word| joint.eq_ignore_ascii_case(word)).then_some((&words[..at], second))
                });
                let is_half_held = split.clone().any(|(first, _)| held(first).is_some());
                let mut pairs = split.filter_map(|(first, second)| Some(Move::Use(held(first)?, Some(held(second)?))));
                (
                    held(words).map(|item| Move::Use(item, None)).or_else(|| pairs.next()),
                    if is_half_held { NO_PARTNER } else { NOT_HELD },
                )
            }
            DROP => (held(words).map(Move::Drop), NOT_HELD),
            DO => (self.find_action(now, words), NO_ACTION),
            REACH => {
                let goal = self.guidance.goals.iter().position(|goal| goal.id == words);
                (goal.map(|goal| Move::Reach(goal as u32)), "There is no such goal.")
            }
            // A real-time map has a `wait` of its own, which lets ticks pass.
            WAIT if now.game.is_real_time(self.nouns.places.now(now)) => {
                return Err(Refusal::new("You cannot do that here."));
            }
            WAIT => return Ok(Move::Wait),
            GOTO => return self.read_goto(now, words),
            GIVE => return self.read_give(words),
            _ => return Ok(Move::Name(words.into())),
        };
        found.ok_or_else(|| Refusal::new(otherwise))
    }

    pub(super) fn write(&self, chosen: &Move) -> String {
        let item = |item: &u32| &self.nouns.items.get(*item).naming.id;
        match chosen {
            Move::Use(used, None) => format!("use {}", item(used)),
            Move::Use(used, Some(partner)) => format!("use {} with {}", item(used), item(partner)),
            Move::Drop(dropped) => format!("drop {}", item(dropped)),
            Move::Do(action) => format!("do {}", self.actions[*action as usize].naming.id),
            Move::Wait => "wait".to_owned(),
            Move::Reach(goal) => format!("@reach {}", self.guidance.goals[*goal as usize].id),
            Move::Goto(place, None) => format!("@goto {}", self.nouns.places.names.id(*place)),
            Move::Goto(place, Some([x, y])) => format!("@goto {} {x} {y}", self.nouns.places.names.id(*place)),
            Move::Give(given, count) => format!("@give {} {count}", item(given)),
            Move::Name(name) => format!("name {name}"),
        }
    }

    /// The name that is offered to a player who is asked for one.
    pub(super) fn suggested_name(&self, now: &Reader<'_>) -> String {
        now.get(self.name).to_string().chars().take(LONGEST_NAME).collect()
    }

    pub(super) fn each_candidate(&self, now: &Reader<'_>, found: &mut dyn FnMut(Move)) {
        if now.activity().is_some() {
            return found(Move::Name(self.suggested_name(now).into()));
        }
        let (here, items) = (self.nouns.places.now(now), &self.nouns.items);
        let held = || items.indices().filter(|&item| items.held_now(now, item) > 0);
        let is_here = |at: &Option<Vec<u32>>| at.as_ref().is_none_or(|at| at.binary_search(&here).is_ok());
        let actions = self.actions.iter().zip(0..).filter(|(action, _)| is_here(&action.at));
        actions.for_each(|(_, index)| found(Move::Do(index)));
        held().for_each(|item| found(Move::Use(item, None)));
        for item in held().filter(|_| self.events.combines_items) {
            held().filter(|&partner| partner != item).for_each(|partner| found(Move::Use(item, Some(partner))));
        }
        held().filter(|&item| items.get(item).is_droppable).for_each(|item| found(Move::Drop(item)));
        found(Move::Wait);
    }

    pub(super) fn allow(&self, now: &Reader<'_>, chosen: &Move) -> Result<(), Refusal> {
        let items = &self.nouns.items;
        let require_held = |item: u32| Refusal::unless(items.held_now(now, item) > 0, NOT_HELD);
        match *chosen {
            Move::Use(item, None) => {
                let is_brisk = self.is_brisk[self.nouns.places.now(now) as usize];
                require_held(item)?;
                Refusal::unless(!is_brisk || self.does_something(item), "That is not something to use by itself.")
            }
            Move::Use(item, Some(partner)) => {
                require_held(item).and(require_held(partner))?;
                Refusal::unless(self.events.combines_items, "In this game things are used one at a time: `use ITEM`.")?;
                Refusal::unless(item != partner, "That takes two different things.")
            }
            Move::Drop(item) => {
                let is_allowed = items.get(item).is_droppable && !now.game.is_real_time(self.nouns.places.now(now));
                require_held(item).and(Refusal::unless(is_allowed, "You had better keep that."))
            }
            Move::Reach(goal) => {
                Refusal::unless(now.test(&self.guidance.goals[goal as usize].when)?, "That goal does not hold.")
            }
            Move::Do(action) => Refusal::unless(now.test(&self.actions[action as usize].when)?, NO_ACTION),
            Move::Give(item, count) => self.allow_give(now, item, count),
            Move::Wait | Move::Goto(..) => Ok(()),
            Move::Name(ref name) => {
                Refusal::unless(name.chars().count() <= LONGEST_NAME, "A name can have 40 characters at most.")
            }
        }
    }
}
