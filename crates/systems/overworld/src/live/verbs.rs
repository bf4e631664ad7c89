//! The commands of a real-time map: their words, and when they may be given.

use std::sync::Arc;

use talewright_core::{Deed, Heading, Key, Pile, Refusal, Verb, Who, fit};
use talewright_kit::{Pathfinder, wilds::is_adjacent};
use talewright_world::Naming;

use super::{
    Out,
    keywords::{Keyword, LONGEST_SPEECH},
};
use crate::{
    fixtures::Fixture,
    land::Land,
    lower::last_move,
    verbs::{self as walking, GO, MOVE, Move, NOBODY, TAKE, TALK, WAIT, WALK},
};

/// How many steps a player may be ahead of the clock, so that steps which a network has bunched up still count.
const SLACK_STEPS: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Act {
    /// `Wait(0)` lasts as long as an attack does.
    Go(Move),
    Say(Arc<str>),
    Drop {
        item: u32,
        count: u32,
    },
    Open(u32),
    /// With no item it is all that can be carried.
    Take {
        pile: u32,
        item: Option<(u32, u32)>,
    },
    /// These three are directives, which take no time.
    AtOnce(Move),
    Hail([u32; 2]),
    Prompt {
        person: [u32; 2],
        keyword: u32,
    },
}

const SAY: u8 = 7;
const DROP: u8 = 8;
const OPEN: u8 = 9;
const LOOT: u8 = 10;
const AT_ONCE: [u8; 3] = [WALK, TALK, GO];
const PROMPT: u8 = 14;
const HAIL: u8 = 15;

pub(super) static VERBS: [Verb; 16] = [
    walking::VERBS[0],
    walking::VERBS[1],
    walking::VERBS[2],
    Verb::new("talk", &["t", "read", "fight"], "[NAME]", "Walk up to someone and greet them, or to a sign and read it"),
    walking::VERBS[4],
    walking::VERBS[5],
    Verb::new("wait", &["z"], "[TICKS]", "Let so many ticks pass. With no number, see an attack through"),
    Verb {
        during: Verb::ALWAYS,
        ..Verb::new("say", &["chat"], "TEXT", "Speak to everyone here. People answer to `hi`")
    },
    Verb::new("drop", &[], "ITEM [COUNT]", "Put something on the ground, for anyone to take"),
    Verb::new("open", &["search"], "THING", "Look in a corpse or a pile beside you, or open a chest"),
    Verb::new("take", &["get", "loot"], "ITEM|all [COUNT] [from THING]", "Pick something up from beside you"),
    Verb::new("@walk", &[], "X Y", "Walk there in no time"),
    Verb::new("@talk", &[], "NAME", "Walk up to it in no time"),
    Verb::new("@go", &[], "DOOR", "Take a way out in no time"),
    Verb::new("@say", &[], "KEYWORD", "Say it to whoever was last greeted"),
    Verb::new("@hail", &[], "NAME", "Greet someone who is within earshot"),
];

impl From<Act> for Deed {
    fn from(act: Act) -> Self {
        let noted = |number: u32, deed| Deed { text: Some(number.to_string().into()), ..deed };
        match act {
            Act::Go(chosen) => chosen.into(),
            Act::Say(text) => Deed { text: Some(text), ..Deed::new(SAY, [0, 0]) },
            Act::Drop { item, count } => Deed::new(DROP, [item, count]),
            Act::Open(pile) => Deed::new(OPEN, [pile, 0]),
            Act::Take { pile, item: None } => Deed::new(LOOT, [pile, 0]),
            Act::Take { pile, item: Some((item, count)) } => noted(count, Deed::new(LOOT, [pile, item])),
            Act::AtOnce(chosen) => {
                let deed = Deed::from(chosen);
                Deed {
                    verb: AT_ONCE
                        .iter()
                        .position(|&verb| verb == deed.verb)
                        .map_or(deed.verb, |at| LOOT + 1 + at as u8),
                    ..deed
                }
            }
            Act::Prompt { person, keyword } => noted(keyword, Deed::new(PROMPT, person)),
            Act::Hail(person) => Deed::new(HAIL, person),
        }
    }
}

impl From<&Deed> for Act {
    fn from(deed: &Deed) -> Self {
        let ([first, second], noted) = (deed.targets, || deed.text.as_ref().and_then(|text| text.parse().ok()));
        match deed.verb {
            ..SAY => Self::Go(deed.into()),
            SAY => Self::Say(deed.text.clone().unwrap_or_default()),
            DROP => Self::Drop { item: first, count: second },
            OPEN => Self::Open(first),
            LOOT => Self::Take { pile: first, item: noted().map(|count| (second, count)) },
            PROMPT => Self::Prompt { person: deed.targets, keyword: noted().unwrap_or_default() },
            HAIL => Self::Hail(deed.targets),
            11..PROMPT => Self::AtOnce((&Deed::new(AT_ONCE[usize::from(deed.verb - 11)], deed.targets)).into()),
            _ => Self::AtOnce(last_move(deed)),
        }
    }
}

pub(super) fn write(land: &Land, act: &Act) -> String {
    let (item, pile) = (|item: u32| &land.plot.nouns.items.get(item).naming.id, |id: &u32| Key::of_pile(*id));
    let fixture = |[map, index]: [u32; 2]| &land.grounds[map as usize].fixtures[index as usize];
    match act {
        Act::Go(Move::Wait(0)) => "wait".to_owned(),
        Act::Go(chosen) => land.write(*chosen),
        Act::Say(text) => format!("say {text}"),
        Act::Drop { item: own, count } => format!("drop {} {count}", item(*own)),
        Act::Open(id) => format!("open {}", pile(id)),
        Act::Take { pile: id, item: None } => format!("take all from {}", pile(id)),
        Act::Take { pile: id, item: Some((own, count)) } => format!("take {} {count} from {}", item(*own), pile(id)),
        Act::AtOnce(Move::Approach(target)) => format!("@talk {}", fixture(*target).naming.id),
        Act::Hail(person) => format!("@hail {}", fixture(*person).naming.id),
        Act::AtOnce(chosen) => format!("@{}", land.write(*chosen)),
        Act::Prompt { person, keyword } => format!("@say {}", fixture(*person).keywords[*keyword as usize].phrases[0]),
    }
}

const BAD_COUNT: &str = "A count is a whole number, from 1 up to as many as there are.";
const TOO_FAR: &str = "That is too far away.";

impl<'a> Out<'a> {
    /// Those within reach, the open one and then the nearest first.
    pub(super) fn piles(&self) -> Vec<(u32, &'a Pile)> {
        let (piles, opened) =
            (self.stand.now.zone.commons().piles().iter(), self.stand.now.get(self.living.bustle.opened).index());
        let mut near: Vec<_> =
            piles.filter(|(_, pile)| is_adjacent(pile.at, self.stand.at)).map(|(&id, pile)| (id, pile)).collect();
        near.sort_by_key(|(id, pile)| {
            (*id != opened, pile.items.is_empty(), Pathfinder::distance(pile.at, self.stand.at))
        });
        near
    }

    fn pile_named(&self, words: &str) -> Option<u32> {
        let is_meant = |(_, pile): &(u32, &Pile)| {
            let look = &self.stand.now.game.looks[self.living.fauna.look_of(pile) as usize];
            fit(words, if pile.corpse.is_some() { "corpse" } else { "pile" }, &look.name, &[]).is_some()
        };
        Key::read(words).map_or_else(|| self.piles().into_iter().find(is_meant).map(|(id, _)| id), Key::pile)
    }

    /// An item, with the count that follows or comes before it. A count that is no whole number is 0.
    fn counted(&self, words: &str, is_at_hand: impl Fn(u32) -> bool + Copy) -> Option<(u32, Option<u32>)> {
        let item = |words| self.stand.land.plot.nouns.items.find(words, is_at_hand);
        let [last, first] = [words.rsplit_once(' '), words.split_once(' ').map(|(count, name)| (name, count))];
        let counted = [last, first]
            .into_iter()
            .flatten()
            .find_map(|(name, count)| Some((item(name)?, Some(count.parse().unwrap_or(0)))));
        item(words).map(|item| (item, None)).or(counted)
    }

    fn read_take(&self, words: &str) -> Result<Act, Refusal> {
        let (words, named) = words.rsplit_once(" from ").map_or((words, None), |(words, pile)| (words, Some(pile)));
        let named = named.map(|pile| self.pile_named(pile).ok_or_else(|| Refusal::new(NOBODY))).transpose()?;
        let all = self.stand.now.zone.commons().piles();
        let piles = named.map_or_else(|| self.piles(), |id| Vec::from_iter(all.get(&id).map(|pile| (id, pile))));
        let from = |(id, pile): (u32, &Pile)| match words {
            "all" | "" => Some(Act::Take { pile: id, item: None }),
            _ => {
                let held = |item| pile.items.iter().find(|(own, _)| *own == item).map(|(_, count)| *count);
                let (item, count) = self.counted(words, |item| held(item).is_some())?;
                Some(Act::Take { pile: id, item: Some((item, count.or(held(item))?)) })
            }
        };
        piles.into_iter().find_map(from).map_or_else(|| self.stand.read(TAKE, words).map(Act::Go), Ok)
    }

    fn read_talk(&self, words: &str) -> Result<Move, Refusal> {
        let living = |wanted: &dyn Fn(u32) -> bool| {
            self.stand.ground.fixtures.iter().position(|one| one.life.is_some_and(wanted))
        };
        let (commons, ahead) = (self.stand.now.zone.commons(), self.stand.ahead(self.stand.facing));
        let index = match Key::read(words).and_then(Key::who) {
            Some(Who::Body(body)) => living(&|life| life == body),
            _ if words.is_empty() && ahead.and_then(|at| self.stand.body_at(at)).is_none() => {
                living(&|life| commons.body(life).map(|body| body.at) == ahead).or(self.nearest_hearer())
            }
            _ if words.is_empty() => ahead.and_then(|at| self.stand.body_at(at)),
            _ => None,
        };
        index.map_or_else(|| self.stand.read(TALK, words), |index| Ok(Move::Approach(self.stand.target(index))))
    }

    pub(super) fn read(&self, verb: u8, words: &str) -> Result<Act, Refusal> {
        let (items, now) = (&self.stand.land.plot.nouns.items, &self.stand.now);
        match verb {
            TALK => self.read_talk(words).map(Act::Go),
            WAIT if words.is_empty() => Ok(Act::Go(Move::Wait(0))),
            WAIT => self.stand.read(verb, words).and_then(|wait| self.stand.allow(wait).map(|()| Act::Go(wait))),
            TAKE | LOOT => self.read_take(words),
            MOVE..SAY => self.stand.read(verb, words).map(Act::Go),
            // These marks would reorder the text that follows in another player's log.
            SAY => Ok(Act::Say(
                words.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "").trim().into(),
            )),
            DROP => {
                let (item, count) = self
                    .counted(words, |item| items.held_now(now, item) > 0)
                    .ok_or_else(|| Refusal::new("You do not have that."))?;
                Ok(Act::Drop { item, count: count.unwrap_or(items.held_now(now, item)) })
            }
            OPEN => self.pile_named(words).map_or_else(|| self.read_talk(words).map(Act::Go), |id| Ok(Act::Open(id))),
            PROMPT => {
                let (index, keyword) =
                    self.keyword_in(words).ok_or_else(|| Refusal::new("Nobody would answer to that now."))?;
                Ok(Act::Prompt { person: self.stand.target(index), keyword: keyword as u32 })
            }
            HAIL => {
                let hearers = (0..self.stand.ground.fixtures.len()).filter(|&index| self.may_hail(index));
                let named = Naming::find(words, hearers.map(|index| (index, &self.stand.fixture(index).naming)));
                named.map(|index| Act::Hail(self.stand.target(index))).ok_or_else(|| Refusal::new(TOO_FAR))
            }
            _ => self.stand.read(AT_ONCE[usize::from(verb - 11)], words).map(Act::AtOnce),
        }
    }

    pub(super) fn guess(&self, words: &str) -> Option<Act> {
        self.is_keyword(words).then(|| Act::Say(words.into()))
    }

    /// Whether nothing that moves is in the way.
    pub(super) fn is_clear(&self, heading: Heading) -> bool {
        self.stand.ahead(heading).is_none_or(|to| !self.stand.now.zone.commons().is_taken(to))
    }

    pub(super) fn allow(&self, act: &Act) -> Result<(), Refusal> {
        let (now, fauna, items) = (&self.stand.now, &self.living.fauna, &self.stand.land.plot.nouns.items);
        let pile = |id: &u32| {
            let pile = now.zone.commons().piles().get(id).ok_or_else(|| Refusal::new("That is no longer there."))?;
            Refusal::unless(is_adjacent(pile.at, self.stand.at), TOO_FAR).map(|()| pile)
        };
        match act {
            Act::Go(chosen @ Move::Step(heading)) => {
                let slack = u64::from(SLACK_STEPS * self.living.step_ticks);
                Refusal::unless(
                    now.get(self.living.bustle.rested_at).number() as u64 <= now.zone.ticks + slack,
                    "You cannot walk that fast.",
                )?;
                Refusal::unless(*heading != self.stand.facing || self.is_clear(*heading), "Something is in the way.")?;
                self.stand.allow(*chosen)
            }
            Act::Go(Move::Wait(0)) => Ok(()),
            Act::Go(Move::Approach(target))
                if *target == self.stand.target(target[1] as usize) && self.can_hear(target[1] as usize) =>
            {
                Ok(())
            }
            Act::Go(chosen) | Act::AtOnce(chosen) => self.stand.allow(*chosen),
            Act::Say(text) => {
                Refusal::unless((1..=LONGEST_SPEECH).contains(&text.chars().count()), "Say from 1 to 200 characters.")
            }
            &Act::Drop { item, count } => {
                Refusal::unless(items.get(item).is_droppable && fauna.is_good(item), "You had better keep that.")?;
                Refusal::unless((1..=items.held_now(now, item)).contains(&count), BAD_COUNT)?;
                Refusal::unless(fauna.has_room_on_ground(now, item, count), "There is no room on the ground.")
            }
            Act::Open(id) => pile(id).map(|_| ()),
            Act::Take { pile: id, item } => {
                let held = &pile(id)?.items;
                Refusal::unless(!held.is_empty(), "There is nothing in it.")?;
                let is_there = |&(item, count): &(u32, u32)| {
                    held.iter().any(|&(own, most)| own == item && (1..=most).contains(&count))
                };
                Refusal::unless(item.as_ref().is_none_or(is_there), BAD_COUNT)?;
                let fits = |&(item, count): &(u32, u32)| fauna.has_room_in_hand(now, item, count);
                Refusal::unless(
                    item.as_ref().map_or_else(|| held.iter().any(fits), fits),
                    "That is more than you can carry.",
                )
            }
            &Act::Hail(person) => {
                let index = person[1] as usize;
                Refusal::unless(person == self.stand.target(index) && self.may_hail(index), TOO_FAR)
            }
            &Act::Prompt { person, keyword } => {
                let is_listening = self.listener().is_some_and(|(index, _)| self.stand.target(index) == person);
                let index = person[1] as usize;
                Refusal::unless(
                    is_listening && now.holds(&self.living.earshot_of(self.stand.land, &self.stand.ground, index)),
                    TOO_FAR,
                )?;
                Refusal::unless(
                    now.test(&self.stand.fixture(index).keywords[keyword as usize].is_open)?,
                    "Nobody would answer to that now.",
                )
            }
        }
    }

    fn may_hail(&self, index: usize) -> bool {
        let (ground, now) = (&self.stand.ground, &self.stand.now);
        let is_ready = |person: &Fixture| !person.keywords.is_empty() && now.holds(&person.is_ready);
        ground.fixtures.get(index).is_some_and(is_ready)
            && now.holds(&self.living.earshot_of(self.stand.land, ground, index))
    }

    pub(super) fn droppable(&self) -> impl Iterator<Item = (u32, u32)> {
        let items = &self.stand.land.plot.nouns.items;
        let goods = items.indices().filter(|&item| items.get(item).is_droppable && self.living.fauna.is_good(item));
        goods.map(|item| (item, items.held_now(&self.stand.now, item))).filter(|(_, held)| *held > 0)
    }

    /// The words that are on buttons.
    pub(super) fn words(&self) -> Vec<&Keyword> {
        let keywords = self.listener().into_iter().flat_map(|(_, listener)| listener.keywords.iter());
        keywords.filter(|keyword| !keyword.is_secret && self.stand.now.holds(&keyword.is_open)).collect()
    }

    pub(super) fn candidates(&self) -> Vec<Act> {
        if !self.stand.now.is_free() {
            return Vec::new();
        }
        let moves = self.stand.candidates().into_iter().filter(|chosen| *chosen != Move::Confirm);
        let mut all: Vec<Act> = moves.chain([Move::Wait(10)]).map(Act::Go).collect();
        all.extend(self.words().into_iter().map(|keyword| Act::Say(keyword.phrases[0].as_str().into())));
        all.extend(self.droppable().map(|(item, count)| Act::Drop { item, count }));
        for (pile, Pile { items, .. }) in self.piles() {
            let takings = [None].into_iter().chain(items.iter().copied().map(Some));
            all.extend([Act::Open(pile)].into_iter().chain(takings.map(|item| Act::Take { pile, item })));
        }
        all
    }

    pub(super) fn searched(&self) -> Vec<Act> {
        let directive = |chosen: Move| match chosen {
            Move::Step(heading) => self.stand.ahead(heading).map(|to| Act::AtOnce(Move::Walk(to))),
            Move::Walk(_) | Move::Approach(_) | Move::Enter(_) => Some(Act::AtOnce(chosen)),
            Move::Take(_) => Some(Act::Go(chosen)),
            Move::Face(_) | Move::Confirm | Move::Wait(_) => None,
        };
        let mut all: Vec<Act> = self.stand.candidates().into_iter().filter_map(directive).collect();
        all.extend(self.droppable().map(|(item, _)| Act::Drop { item, count: 1 }));
        let hearers = (0..self.stand.ground.fixtures.len()).filter(|&index| self.may_hail(index));
        all.extend(hearers.map(|index| Act::Hail(self.stand.target(index))));
        if let Some((index, listener)) = self.listener() {
            all.extend(
                (0..listener.keywords.len() as u32)
                    .map(|keyword| Act::Prompt { person: self.stand.target(index), keyword }),
            );
        }
        all
    }
}
