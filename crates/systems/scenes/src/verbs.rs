//! The commands of a scene adventure: their words, and when they may be given.

use std::sync::Arc;

use talewright_core::{Deed, Reader, Refusal, Verb};
use talewright_world::Naming;

use crate::{Adventure, scene::Exit};

/// The activity of being asked for one's name.
pub(crate) const NAMING: &str = "naming";
pub(crate) const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug)]
pub(crate) enum Move {
    Go(u32),
    Take(u32),
    Use(u32, Option<u32>),
    Drop(u32),
    Do(u32),
    Be(u32),
    Wait,
    Name(Arc<str>),
}

const fn verb(name: &'static str, synonyms: &'static [&'static str], target: &'static str, help: &'static str) -> Verb {
    Verb { name, synonyms, target, help, during: None }
}

const GO: u8 = 0;
const TAKE: u8 = 1;
const USE: u8 = 2;
const DROP: u8 = 3;
const DO: u8 = 4;
const BE: u8 = 5;
const WAIT: u8 = 6;
const NAME: u8 = 7;
const NO_TARGET: u32 = u32::MAX;

pub(crate) static VERBS: [Verb; 8] = [
    verb("go", &["enter"], "SCENE", "Leave by an exit"),
    verb("take", &["get"], "ITEM", "Pick up something that lies here"),
    verb("use", &[], "ITEM", "Use something that you hold"),
    verb("drop", &[], "ITEM", "Put something down"),
    verb("do", &[], "ACTION", "Do one of the things on offer here"),
    verb("be", &[], "HERO", "Play as someone else"),
    verb("wait", &["z"], "", "Let a turn pass"),
    Verb { during: Some(NAMING), ..verb("name", &[], "YOUR NAME", "Give your name") },
];

impl From<Move> for Deed {
    fn from(chosen: Move) -> Self {
        let on = |verb, target| Deed::new(verb, [target, NO_TARGET]);
        match chosen {
            Move::Go(scene) => on(GO, scene),
            Move::Take(item) => on(TAKE, item),
            Move::Use(item, partner) => Deed::new(USE, [item, partner.unwrap_or(NO_TARGET)]),
            Move::Drop(item) => on(DROP, item),
            Move::Do(action) => on(DO, action),
            Move::Be(hero) => on(BE, hero),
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
            GO => Self::Go(target),
            TAKE => Self::Take(target),
            USE => Self::Use(target, (second != NO_TARGET).then_some(second)),
            DROP => Self::Drop(target),
            DO => Self::Do(target),
            BE => Self::Be(target),
            WAIT => Self::Wait,
            _ => Self::Name(deed.text.clone().unwrap_or_default()),
        }
    }
}

// A secret exit or an unseen item is refused in the same words as one that does not exist.
const NO_WAY: &str = "You cannot go that way.";
const NOT_HERE: &str = "There is nothing like that here to take.";
const NOT_HELD: &str = "You are not holding that.";
const NO_PARTNER: &str = "The second is not something that you hold. To use a thing where you are, type `use ITEM`.";
const NO_ACTION: &str = "You cannot do that here.";

fn require(holds: bool, reason: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(reason)) }
}

impl Adventure {
    pub(crate) fn has_use_for(&self, verb: u8) -> bool {
        match verb {
            DROP => self.nouns.items.all.iter().any(|item| item.is_droppable),
            DO => !self.actions.is_empty(),
            BE => self.cast.len() > 1,
            _ => true,
        }
    }

    fn exits<'a>(&'a self, now: &Reader<'_>) -> &'a [Exit] {
        &self.scenes[self.here(now) as usize].exits
    }

    fn find_exit(&self, now: &Reader<'_>, words: &str) -> Option<Move> {
        // An exit whose condition faults is found, so that the fault is reported.
        let shown =
            self.exits(now).iter().filter(|exit| now.test(&exit.when) != Ok(false) || exit.barred.pick(now).is_some());
        Naming::find(words, shown.map(|exit| (Move::Go(exit.to), &exit.naming)))
    }

    fn find_action(&self, now: &Reader<'_>, words: &str) -> Option<Move> {
        let open = self.actions.iter().zip(0..).filter(|(action, _)| now.test(&action.when) != Ok(false));
        Naming::find(words, open.map(|(action, index)| (Move::Do(index), &action.naming)))
    }

    fn find_item(&self, words: &str, is_at_hand: impl Fn(u32) -> bool) -> Option<u32> {
        let items = &self.nouns.items;
        Naming::find(
            words,
            items.indices().filter(|&item| is_at_hand(item)).map(|item| (item, &items.get(item).naming)),
        )
    }

    pub(crate) fn read(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Move, Refusal> {
        let Verb { name, target, .. } = VERBS[verb as usize];
        if words.is_empty() != target.is_empty() {
            return Err(Refusal::new(format!("Type it as `{}`.", [name, target].join(" ").trim_end())));
        }
        let items = &self.nouns.items;
        let held = |words: &str| self.find_item(words, |item| items.held_now(now, item) > 0);
        let (found, otherwise) = match verb {
            GO => (self.find_exit(now, words).or_else(|| self.find_exit(now, words.strip_prefix("to ")?)), NO_WAY),
            TAKE => {
                let lying = self.find_item(words, |item| items.lying_now(now, item, self.here(now)) > 0);
                (
                    lying.map(Move::Take),
                    if lying.is_none() && held(words).is_some() { "You have that already." } else { NOT_HERE },
                )
            }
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
            BE => {
                let heroes = self.nouns.heroes.all.iter().zip(0..).map(|(hero, index)| (Move::Be(index), &hero.naming));
                (Naming::find(words, heroes), "There is nobody of that name to be.")
            }
            WAIT => return Ok(Move::Wait),
            _ => return Ok(Move::Name(words.into())),
        };
        found.ok_or_else(|| Refusal::new(otherwise))
    }

    pub(crate) fn read_without_verb(&self, now: &Reader<'_>, words: &str) -> Option<Move> {
        self.find_exit(now, words).or_else(|| self.find_action(now, words))
    }

    pub(crate) fn write(&self, chosen: &Move) -> String {
        let item = |item: &u32| &self.nouns.items.get(*item).naming.id;
        match chosen {
            Move::Go(scene) => format!("go {}", self.scenes[*scene as usize].naming.id),
            Move::Take(taken) => format!("take {}", item(taken)),
            Move::Use(used, None) => format!("use {}", item(used)),
            Move::Use(used, Some(partner)) => format!("use {} with {}", item(used), item(partner)),
            Move::Drop(dropped) => format!("drop {}", item(dropped)),
            Move::Do(action) => format!("do {}", self.actions[*action as usize].naming.id),
            Move::Be(hero) => format!("be {}", self.nouns.heroes.all[*hero as usize].naming.id),
            Move::Wait => "wait".to_owned(),
            Move::Name(name) => format!("name {name}"),
        }
    }

    /// The name that is offered to a player who is asked for one.
    pub(crate) fn suggested_name(&self, now: &Reader<'_>) -> String {
        now.get(self.name).to_string().chars().take(LONGEST_NAME).collect()
    }

    pub(crate) fn each_candidate(&self, now: &Reader<'_>, found: &mut dyn FnMut(Move)) {
        if now.activity().is_some() {
            return found(Move::Name(self.suggested_name(now).into()));
        }
        let (here, items) = (self.here(now), &self.nouns.items);
        let held = || items.indices().filter(|&item| items.held_now(now, item) > 0);
        self.scenes[here as usize].ways.keys().for_each(|&to| found(Move::Go(to)));
        items.indices().filter(|&item| items.lying_now(now, item, here) > 0).for_each(|item| found(Move::Take(item)));
        let is_here = |at: &Option<Vec<u32>>| at.as_ref().is_none_or(|at| at.binary_search(&here).is_ok());
        self.actions
            .iter()
            .zip(0..)
            .filter(|(action, _)| is_here(&action.at))
            .for_each(|(_, index)| found(Move::Do(index)));
        held().for_each(|item| found(Move::Use(item, None)));
        for item in held().filter(|_| self.events.combines_items) {
            held().filter(|&partner| partner != item).for_each(|partner| found(Move::Use(item, Some(partner))));
        }
        held().filter(|&item| items.get(item).is_droppable).for_each(|item| found(Move::Drop(item)));
        self.nouns.heroes.indices().for_each(|hero| found(Move::Be(hero)));
        found(Move::Wait);
    }

    pub(crate) fn allow(&self, now: &Reader<'_>, chosen: &Move) -> Result<(), Refusal> {
        let items = &self.nouns.items;
        let require_held = |item: u32| require(items.held_now(now, item) > 0, NOT_HELD);
        match *chosen {
            Move::Go(to) => {
                let way = self.scenes[self.here(now) as usize].ways.get(&to);
                if way.map_or(Ok(false), |open| now.test(open))? {
                    return Ok(());
                }
                let mut reasons =
                    self.exits(now).iter().filter(|exit| exit.to == to).map(|exit| exit.barred.paragraphs(now));
                Err(Refusal::new(
                    reasons.find(|reason| !reason.is_empty()).map_or(NO_WAY.to_owned(), |reason| reason.join(" ")),
                ))
            }
            Move::Take(item) => {
                require(items.lying_now(now, item, self.here(now)) > 0, NOT_HERE)?;
                require(
                    now.test(&self.things[item as usize].has_room)?,
                    "You cannot carry any more. Drop something first.",
                )
            }
            Move::Use(item, None) => require_held(item),
            Move::Use(item, Some(partner)) => {
                require_held(item).and(require_held(partner))?;
                require(self.events.combines_items, "In this game things are used one at a time: `use ITEM`.")?;
                require(item != partner, "That takes two different things.")
            }
            Move::Drop(item) => {
                require_held(item).and(require(items.get(item).is_droppable, "You had better keep that."))
            }
            Move::Do(action) => require(now.test(&self.actions[action as usize].when)?, NO_ACTION),
            Move::Be(hero) => require(now.get(self.nouns.heroes.in_play).index() != hero, "That is who you are."),
            Move::Wait => Ok(()),
            Move::Name(ref name) => {
                require(name.chars().count() <= LONGEST_NAME, "A name can have 40 characters at most.")
            }
        }
    }
}
