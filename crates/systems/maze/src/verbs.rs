//! The commands of a maze: their words, and when they may be given.

use std::sync::Arc;

use talewright_core::{Deed, Heading, Refusal, Verb};

use crate::{Crawl, visit::Visit};

#[derive(Clone, Debug)]
pub(crate) enum Move {
    Step(Heading),
    PickTreasure,
    Pick(u32),
    /// The distance is in digits, with no leading zero.
    Shoot(Heading, Arc<str>),
    Leave,
}

const MOVE: u8 = 0;
const PICK: u8 = 1;
pub(crate) const SHOOT: u8 = 2;
pub(crate) const LEAVE: u8 = 3;
const TREASURE: u32 = u32::MAX;
/// Any distance can be typed.
const DISTANCES_OFFERED: [&str; 3] = ["1", "2", "3"];

pub(crate) static VERBS: [Verb; 4] = [
    Verb::new(
        "move",
        &["m", "go"],
        "DIRECTION",
        "Walk north, east, south or west. Every word can be its first letter: `m n`",
    ),
    Verb::new(
        "pick",
        &["p", "take", "get"],
        "THING",
        "Pick up all the treasure here, or all of one other thing: `p t`",
    ),
    Verb::new("shoot", &["s"], "DIRECTION DISTANCE", "Shoot as far as that many caves. Tunnels do not count: `s e 2`"),
    Verb::new("leave", &[], "", "Go back out, at the entrance"),
];

impl From<Move> for Deed {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Step(heading) => Deed::new(MOVE, [heading as u32, 0]),
            Move::PickTreasure => Deed::new(PICK, [TREASURE, 0]),
            Move::Pick(item) => Deed::new(PICK, [item, 0]),
            Move::Shoot(heading, distance) => Deed { text: Some(distance), ..Deed::new(SHOOT, [heading as u32, 0]) },
            Move::Leave => Deed::new(LEAVE, [0, 0]),
        }
    }
}

impl From<&Deed> for Move {
    fn from(deed: &Deed) -> Self {
        let (target, heading) = (deed.targets[0], Heading::ALL[deed.targets[0] as usize % 4]);
        match deed.verb {
            MOVE => Self::Step(heading),
            PICK if target == TREASURE => Self::PickTreasure,
            PICK => Self::Pick(target),
            SHOOT => Self::Shoot(heading, deed.text.clone().unwrap_or_default()),
            _ => Self::Leave,
        }
    }
}

/// Whether the word is this one, or its first letter.
fn abbreviates(word: &str, whole: &str) -> bool {
    let whole = whole.to_lowercase();
    word == whole || (word.chars().count() == 1 && whole.starts_with(word))
}

fn heading(word: &str) -> Result<Heading, Refusal> {
    let found = Heading::ALL.into_iter().find(|heading| abbreviates(word, heading.name()));
    found.ok_or_else(|| Refusal::new("The directions are north, east, south and west."))
}

impl Crawl {
    pub(crate) fn write(&self, chosen: &Move) -> String {
        match chosen {
            Move::Step(heading) => format!("move {}", heading.name()),
            Move::PickTreasure => "pick treasure".to_owned(),
            Move::Pick(item) => format!("pick {}", self.plot.nouns.items.get(*item).naming.id),
            Move::Shoot(heading, distance) => format!("shoot {} {distance}", heading.name()),
            Move::Leave => "leave".to_owned(),
        }
    }
}

impl Visit<'_> {
    pub(crate) fn read(&self, verb: u8, words: &str) -> Result<Move, Refusal> {
        VERBS[verb as usize].require_target(words)?;
        let lowered = words.to_lowercase();
        match (verb, &lowered.split(' ').collect::<Vec<_>>()[..]) {
            (MOVE, [direction]) => heading(direction).map(Move::Step),
            (PICK, _) => {
                self.find_thing(words).or_else(|| self.find_thing(lowered.strip_prefix("up ")?)).ok_or_else(|| {
                    let ammunition = &self.crawl.plot.nouns.items.get(self.maze.ammunition).naming.id;
                    Refusal::new(format!(
                        "There is nothing like that here. Try `pick treasure` or `pick {ammunition}`."
                    ))
                })
            }
            (SHOOT, [direction, distance]) => {
                let (heading, digits) = (heading(direction)?, distance.trim_start_matches('0'));
                let is_whole = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
                Refusal::unless(is_whole, "The distance is a number of caves: a whole number, 1 or more.")?;
                Ok(Move::Shoot(heading, digits.into()))
            }
            (LEAVE, _) => Ok(Move::Leave),
            _ => Err(VERBS[verb as usize].usage()),
        }
    }

    fn find_thing(&self, words: &str) -> Option<Move> {
        let (items, ammunition, lowered) = (&self.crawl.plot.nouns.items, self.maze.ammunition, words.to_lowercase());
        let singular = lowered.strip_suffix('s').unwrap_or(&lowered);
        let find =
            |is_meant: &dyn Fn(u32) -> bool| items.find(words, is_meant).or_else(|| items.find(singular, is_meant));
        let is_at_hand = |item| item == ammunition || self.lying_here(item) > 0;
        if abbreviates(singular, "treasure") {
            return Some(Move::PickTreasure);
        }
        let by_letter =
            || items.indices().find(|&item| is_at_hand(item) && abbreviates(&lowered, &items.get(item).naming.id));
        let by_kind = || find(&|item| self.maze.treasure.contains(&item)).map(|_| Move::PickTreasure);
        find(&is_at_hand).or_else(by_letter).map(Move::Pick).or_else(by_kind)
    }

    pub(crate) fn each_candidate(&self, found: &mut dyn FnMut(Move)) {
        let exits = Heading::among(self.layout.get(self.cell).exits());
        exits.clone().for_each(|heading| found(Move::Step(heading)));
        found(Move::PickTreasure);
        found(Move::Pick(self.maze.ammunition));
        self.belongings()
            .filter(|&(item, ..)| item != self.maze.ammunition)
            .for_each(|(item, ..)| found(Move::Pick(item)));
        exits.for_each(|heading| {
            DISTANCES_OFFERED.into_iter().for_each(|distance| found(Move::Shoot(heading, distance.into())))
        });
        found(Move::Leave);
    }

    pub(crate) fn allow(&self, chosen: &Move) -> Result<(), Refusal> {
        const FULL: &str = "You cannot carry any more. Drop something first.";
        let items = &self.crawl.plot.nouns.items;
        let is_open = |heading: Heading| self.layout.get(self.cell).exits() & heading.bit() != 0;
        let has_room = |item| self.now.holds(&items.has_room_for(item));
        match *chosen {
            Move::Step(heading) if !is_open(heading) => {
                Err(Refusal::new(format!("There is a wall to the {}.", heading.name())))
            }
            Move::Step(_) => Ok(()),
            Move::PickTreasure => {
                let pieces = self.treasure(self.cell);
                Refusal::unless(!pieces.is_empty(), "There is no treasure here.")?;
                Refusal::unless(pieces.iter().any(|&kind| has_room(self.maze.treasure[kind])), FULL)
            }
            Move::Pick(item) if self.lying_here(item) == 0 => {
                Err(Refusal::new(format!("There is no {} here.", items.get(item).naming.name.to_lowercase())))
            }
            Move::Pick(item) => Refusal::unless(has_room(item), FULL),
            Move::Shoot(heading, _) => {
                Refusal::unless(self.held() > 0, "You have nothing left to shoot.")?;
                Refusal::unless(is_open(heading), "That would only hit the wall.")
            }
            Move::Leave => {
                Refusal::unless(self.maze.retreat.is_some(), "There is no way back. You must find the end.")?;
                Refusal::unless(self.cell == self.layout.start, "You can leave only where you came in.")
            }
        }
    }
}
