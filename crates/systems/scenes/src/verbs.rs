//! The commands of a scene: their words, and when they may be given.

use talewright_core::{Deed, Reader, Refusal, Verb};
use talewright_world::Naming;

use crate::Adventure;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Move {
    Go(u32),
    Take(u32),
    Be(u32),
}

const GO: u8 = 0;
const TAKE: u8 = 1;
pub(crate) const BE: u8 = 2;

pub(crate) static VERBS: [Verb; 3] = [
    Verb::new("go", &["enter"], "SCENE", "Leave by an exit"),
    Verb::new("take", &["get"], "ITEM", "Pick up something that lies here"),
    Verb::new("be", &[], "HERO", "Play as someone else"),
];

impl From<Move> for Deed {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Go(place) => Deed::new(GO, [place, 0]),
            Move::Take(item) => Deed::new(TAKE, [item, 0]),
            Move::Be(hero) => Deed::new(BE, [hero, 0]),
        }
    }
}

impl From<&Deed> for Move {
    #[inline]
    fn from(deed: &Deed) -> Self {
        match deed.verb {
            GO => Self::Go(deed.targets[0]),
            TAKE => Self::Take(deed.targets[0]),
            _ => Self::Be(deed.targets[0]),
        }
    }
}

// A secret exit or an unseen item is refused in the same words as one that does not exist.
const NO_WAY: &str = "You cannot go that way.";
const NOT_HERE: &str = "There is nothing like that here to take.";

impl Adventure {
    pub(crate) fn find_exit(&self, now: &Reader<'_>, words: &str) -> Option<Move> {
        // An exit whose condition faults is found, so that the fault is reported.
        let shown = self
            .scene(now)
            .exits
            .iter()
            .filter(|exit| now.test(&exit.when) != Ok(false) || exit.barred.pick(now).is_some());
        Naming::find(words, shown.map(|exit| (Move::Go(exit.to), &exit.naming)))
    }

    pub(crate) fn read(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Move, Refusal> {
        VERBS[verb as usize].require_target(words)?;
        let items = &self.nouns.items;
        let (found, otherwise) = match verb {
            GO => (self.find_exit(now, words).or_else(|| self.find_exit(now, words.strip_prefix("to ")?)), NO_WAY),
            TAKE => {
                let lying = items.find(words, |item| items.lying_now(now, item, self.here(now)) > 0);
                let is_held = lying.is_none() && items.find(words, |item| items.held_now(now, item) > 0).is_some();
                (lying.map(Move::Take), if is_held { "You have that already." } else { NOT_HERE })
            }
            _ => {
                let heroes = self.nouns.heroes.all.iter().zip(0..).map(|(hero, index)| (Move::Be(index), &hero.naming));
                (Naming::find(words, heroes), "There is nobody of that name to be.")
            }
        };
        found.ok_or_else(|| Refusal::new(otherwise))
    }

    pub(crate) fn write(&self, chosen: Move) -> String {
        match chosen {
            Move::Go(place) => format!("go {}", self.nouns.places.get(place).naming.id),
            Move::Take(item) => format!("take {}", self.nouns.items.get(item).naming.id),
            Move::Be(hero) => format!("be {}", self.nouns.heroes.all[hero as usize].naming.id),
        }
    }

    pub(crate) fn allow(&self, now: &Reader<'_>, chosen: Move) -> Result<(), Refusal> {
        match chosen {
            Move::Go(to) => {
                let scene = self.scene(now);
                if scene.ways.get(&to).map_or(Ok(false), |open| now.test(open))? {
                    return Ok(());
                }
                let mut reasons =
                    scene.exits.iter().filter(|exit| exit.to == to).map(|exit| exit.barred.paragraphs(now));
                Err(Refusal::new(
                    reasons.find(|reason| !reason.is_empty()).map_or(NO_WAY.to_owned(), |reason| reason.join(" ")),
                ))
            }
            Move::Take(item) => {
                Refusal::unless(self.nouns.items.lying_now(now, item, self.here(now)) > 0, NOT_HERE)?;
                Refusal::unless(
                    now.test(&self.takes[item as usize].0)?,
                    "You cannot carry any more. Drop something first.",
                )
            }
            Move::Be(hero) => {
                Refusal::unless(now.get(self.nouns.heroes.in_play).index() != hero, "That is who you are.")
            }
        }
    }
}
