//! Duels to the death between a player and a creature, in which the player strikes first and nobody heals or flees.

use std::ops::{Range, RangeInclusive};

use talewright_content::{Problem, Span, nearest};
use talewright_core::{Game, Stream, rules::Fault};
use talewright_kit::Unplayed;

use crate::Brawl;

const MOST_ROUNDS: u64 = 100_000;

/// A game's duels.
#[derive(Clone, Copy)]
pub struct Lists<'a> {
    game: &'a Game,
    brawl: &'a Brawl,
}

/// One pairing: by side, its HP and the damage that it does for each way that the dice can fall.
pub struct Duel([(u32, Vec<u32>); 2], Span);

/// Sums over some duels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub runs: u64,
    pub wins: u64,
    pub rounds: u64,
    pub hp_lost: u64,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            runs: self.runs + other.runs,
            wins: self.wins + other.wins,
            rounds: self.rounds + other.rounds,
            hp_lost: self.hp_lost + other.hp_lost,
        }
    }
}

fn position<'a>(kind: &str, id: &str, all: impl Iterator<Item = (u32, &'a str)> + Clone) -> Result<u32, String> {
    let ids = all.clone().map(|(_, id)| id);
    all.clone().find(|(_, known)| *known == id).map(|(index, _)| index).ok_or_else(|| match nearest(id, ids.clone()) {
        Some(meant) => format!("there is no {kind} `{id}`; did you mean `{meant}`?"),
        None => format!("there is no {kind} `{id}`; the game has: {}", ids.take(30).collect::<Vec<_>>().join(", ")),
    })
}

impl<'a> Lists<'a> {
    /// `None` if the game has no real-time fights.
    pub fn of(game: &'a Game) -> Option<Self> {
        Some(Self { game, brawl: game.rules()? })
    }

    pub fn levels(self) -> RangeInclusive<u32> {
        0..=self.brawl.levels.thresholds.len() as u32 - 1
    }

    fn creatures(self) -> impl Iterator<Item = (u32, &'a str)> + Clone {
        self.brawl.fauna.kinds[..self.brawl.beasts.len()].iter().zip(0..).map(|(kind, index)| (index, &*kind.naming.id))
    }

    pub fn has(self, foe: &str) -> bool {
        self.creatures().any(|(_, id)| id == foe)
    }

    /// The creatures that a player can attack.
    pub fn foes(self) -> impl Iterator<Item = &'a str> {
        self.creatures().filter(move |(index, _)| self.brawl.fauna.kinds[*index as usize].is_hostile).map(|(_, id)| id)
    }

    /// The outer error is a mistake in what was asked for, and the inner one in the game's rules.
    pub fn duel(self, level: u32, gear: &[&str], foe: &str) -> Result<Result<Duel, Fault>, String> {
        let (brawl, state) = (self.brawl, Unplayed(self.game));
        let &[attack, defence, hp, _] = brawl
            .levels
            .stats
            .get(level as usize)
            .ok_or_else(|| format!("this game's levels run from 0 to {}", self.levels().end()))?;
        let pieces =
            brawl.items().all.iter().zip(0..).filter(|(_, item)| !brawl.gear.pieces[*item as usize].slots.is_empty());
        let (pieces, mut worn) = (pieces.map(|(def, item)| (item, &*def.naming.id)), Vec::<u32>::new());
        for id in gear {
            let item = position("gear", id, pieces.clone())?;
            let slots = |item: u32| &brawl.gear.pieces[item as usize].slots;
            if let Some(&other) = worn.iter().find(|&&other| slots(other).iter().any(|slot| slots(item).contains(slot)))
            {
                return Err(format!(
                    "`{id}` and `{}` need the same slot; leave one out",
                    brawl.items().get(other).naming.id
                ));
            }
            worn.push(item);
        }
        let (own, foe) = (
            brawl.gear.with([attack, defence], worn.into_iter()),
            position("creature", foe, self.creatures())? as usize,
        );
        let (other, most) = (brawl.beasts[foe].stats, brawl.fauna.kinds[foe].most);
        let tables = || {
            Ok(Duel(
                [
                    (hp, brawl.code.table(&state, own[0], other[1])?),
                    (most, brawl.code.table(&state, other[0], own[1])?),
                ],
                brawl.fauna.kinds[foe].naming.span,
            ))
        };
        Ok(tables())
    }
}

impl Duel {
    /// The player's.
    pub fn hp(&self) -> u32 {
        self.0[0].0
    }

    /// The figures depend on the seed and on where the range starts.
    pub fn run(&self, seed: u64, runs: Range<u64>) -> Result<Tally, Fault> {
        let ([(full, own), (foes, other)], mut tally) = (&self.0, Tally::default());
        let mut dice = Stream::new(seed, &format!("duel {}", runs.start));
        for _ in runs {
            let (mut hp, mut left, mut rounds) = (*full, *foes, 0);
            while hp > 0 && left > 0 {
                if rounds == MOST_ROUNDS {
                    let problem =
                        Problem::error(self.1, "neither side had ended a duel with this after 100,000 rounds");
                    return Err(Box::new(problem.help("let one of them do some damage, as a critical hit can")));
                }
                rounds += 1;
                left = left.saturating_sub(own[dice.below(own.len() as u32) as usize]);
                hp = hp.saturating_sub(if left > 0 { other[dice.below(other.len() as u32) as usize] } else { 0 });
            }
            tally = tally + Tally { runs: 1, wins: (left == 0).into(), rounds, hp_lost: (full - hp).into() };
        }
        Ok(tally)
    }
}
