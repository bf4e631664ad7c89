//! The parties that are simulated.

use talewright_content::{Record, nearest};
use talewright_core::Builder;
use talewright_kit::Fights;
use talewright_world::{Items, Naming};

use super::{Simulator, Trial};
use crate::{
    book::{Book, Build, Unplayed, listed},
    party::{added, outfit},
    shapes::{CLASS, CLUB, SKILL, STAT},
};

#[derive(Clone)]
pub(super) struct Recruit {
    /// Such as "scout 3".
    pub label: String,
    pub build: Build,
    /// The stats that its effort points go to, in order, as they are earned.
    pub effort: Vec<u32>,
    /// The id of the first fight that it is there for.
    pub joins: Option<String>,
}

/// A party, and the items that it sets out with.
#[derive(Clone)]
pub struct Troupe {
    pub(super) recruits: Vec<Recruit>,
    pub(super) items: Vec<u32>,
}

/// The position of the one with this id, or what to say if there is none.
pub(super) fn find<'a>(kind: &str, id: &str, all: impl Iterator<Item = &'a Naming> + Clone) -> Result<u32, String> {
    let ids = all.map(|naming| &*naming.id);
    ids.clone().position(|known| known == id).map(|at| at as u32).ok_or_else(|| match nearest(id, ids.clone()) {
        Some(meant) => format!("there is no {kind} `{id}`; did you mean `{meant}`?"),
        None => format!("there is no {kind} `{id}`; the game has: {}", ids.take(30).collect::<Vec<_>>().join(", ")),
    })
}

impl Troupe {
    fn new(book: &Book, mut recruits: Vec<Recruit>, items: Vec<u32>) -> Self {
        for Recruit { label, build, .. } in &mut recruits {
            *label = format!("{} {}", book.classes[build.class as usize].naming.id, build.level);
        }
        Self { recruits, items }
    }
}

impl Trial {
    /// Those who take part, such as "scout 3, cleric 2".
    pub fn party_label(&self) -> String {
        let takes_part =
            |one: &&Recruit| one.joins.as_ref().is_none_or(|joins| self.route.fights().any(|id| id == joins));
        self.party.recruits.iter().filter(takes_part).map(|one| &*one.label).collect::<Vec<_>>().join(", ")
    }
}

/// A lineup has one party for each class that its first fighter lists.
pub(super) fn read(builder: &mut Builder<'_>, book: &Book, lineup: &Record) -> Vec<Troupe> {
    let mut fighters = Vec::new();
    for (at, record) in lineup.children("fighter").enumerate() {
        let (classes, beside) =
            (listed(builder, record.get("class"), CLASS.name), listed(builder, record.get("beside"), CLASS.name));
        if at > 0 && classes.len() > 1 || at == 0 && record.get("beside").or(record.get("joins")).is_some() {
            builder.error(
                record.span(),
                "a lineup turns on its first fighter",
                "list several classes only for the first, and give `beside` and `joins` only to the others",
            );
        }
        let worn = outfit(builder, record, &book.growth)
            .into_iter()
            .filter_map(|piece| book.gear.get(piece.checked_sub(1)? as usize));
        let build = Build {
            level: builder.whole(record, "level", book.growth.levels()).unwrap_or(1),
            bonus: worn.fold(Build::default().bonus, |sum, gear| added(sum, &gear.bonus)),
            clubs: listed(builder, record.get("clubs"), CLUB.name),
            chosen: listed(builder, record.get("skills"), SKILL.name).into_iter().map(Some).collect(),
            ..Build::default()
        };
        let joins =
            builder.reference(record, "joins", Fights::ENCOUNTER).map(|at| book.troops[at as usize].naming.id.clone());
        fighters.push((
            classes,
            beside,
            Recruit { label: String::new(), build, effort: listed(builder, record.get("effort"), STAT.name), joins },
        ));
    }
    if fighters.is_empty() {
        builder.error(lineup.span(), "this lineup has nobody in it", "add `<fighter class=\"…\"/>`");
    }
    let items = listed(builder, lineup.get("items"), Items::KIND);
    let troupe = |&leader: &u32| {
        let present =
            fighters.iter().enumerate().filter(|(_, (_, beside, _))| beside.is_empty() || beside.contains(&leader));
        let recruits = present.filter_map(|(at, (classes, _, recruit))| {
            let class = if at == 0 { leader } else { *classes.first()? };
            Some(Recruit { build: Build { class, ..recruit.build.clone() }, ..recruit.clone() })
        });
        Troupe::new(book, recruits.collect(), items.clone())
    };
    fighters.first().into_iter().flat_map(|first| &first.0).map(troupe).collect()
}

impl Simulator<'_> {
    /// One party for each class that the lineup's first fighter lists.
    pub fn lineup(self, id: &str) -> Result<Vec<Troupe>, String> {
        let all = &self.campaign.trials.lineups;
        Ok(all[find("lineup", id, all.iter().map(|lineup| &lineup.0))? as usize].1.clone())
    }

    /// Each word is a member or a class, with any `:LEVEL` and then any `+PIECE`s. With none, it is the first member.
    /// `level` is for those who have none of their own, and `gear` is worn by the first or else carried.
    pub fn party(self, words: &[&str], level: Option<u32>, gear: &[&str]) -> Result<Troupe, String> {
        let (book, party, start) = (&self.campaign.book, &self.campaign.party, Unplayed(self.game));
        let is_piece = |id: &&str| book.gear.iter().any(|gear| gear.naming.id == *id);
        let first = [&*party.members[0].naming.id];
        let recruit = |(at, word): (usize, &&str)| {
            let mut parts = word.split('+');
            let name = parts.next().unwrap_or_default();
            let (name, own) = name.split_once(':').map_or((name, None), |(name, level)| (name, Some(level)));
            let own = own
                .map(|level| level.parse().map_err(|_| format!("`{level}` is no level; write it as `{name}:3`")))
                .transpose()?;
            let initial = |slot| talewright_core::rules::Env::get(&start, slot).index();
            let (class, usual, mut pieces) = match party.members.iter().find(|member| member.naming.id == name) {
                Some(member) => {
                    let worn = member.worn.iter().filter_map(|slot| initial(*slot).checked_sub(1));
                    (initial(member.class), book.growth.level(initial(member.xp)), worn.collect())
                }
                None => {
                    let known = book
                        .classes
                        .iter()
                        .map(|class| &class.naming)
                        .chain(party.members.iter().map(|one| &one.naming));
                    (find("member or class", name, known)?, 1, Vec::new())
                }
            };
            let mut asked = Vec::new();
            for id in parts.chain(gear.iter().copied().filter(|id| at == 0 && is_piece(id))) {
                let piece = find("equipment", id, book.gear.iter().map(|gear| &gear.naming))?;
                let slot = book.gear[piece as usize].slot;
                asked.push(slot);
                if asked.iter().filter(|&&other| other == slot).count() > book.growth.like(slot).count() {
                    let slot = &book.growth.slots[slot];
                    return Err(format!("`{name}` has no `{slot}` slot left for `{id}`; leave a piece out"));
                }
                // It takes the place of the first of its kind, once those places are full.
                let alike: Vec<usize> =
                    (0..pieces.len()).filter(|&at| book.gear[pieces[at] as usize].slot == slot).collect();
                if alike.len() >= book.growth.like(slot).count() {
                    pieces.remove(alike[0]);
                }
                pieces.push(piece);
            }
            let level = own.or(level).unwrap_or(usual);
            if !book.growth.levels().contains(&level) {
                return Err(format!("this game's levels run from 0 to {}", book.growth.levels().end()));
            }
            let bonus = pieces
                .iter()
                .fold(Build::default().bonus, |sum, &piece: &u32| added(sum, &book.gear[piece as usize].bonus));
            Ok(Recruit {
                label: String::new(),
                build: Build { class, level, bonus, ..Build::default() },
                effort: Vec::new(),
                joins: None,
            })
        };
        if words.len() > book.growth.party {
            return Err(format!("at most {} fight at once in this game", book.growth.party));
        }
        let recruits = (if words.is_empty() { &first[..] } else { words })
            .iter()
            .enumerate()
            .map(recruit)
            .collect::<Result<_, String>>()?;
        let items = self.campaign.items();
        let known = || {
            book.usable
                .iter()
                .map(|(item, _)| &items.get(*item).naming)
                .chain(book.gear.iter().map(|gear| &gear.naming))
        };
        let carried = gear
            .iter()
            .filter(|id| !is_piece(id))
            .map(|id| Ok(book.usable[find("equipment or usable item", id, known())? as usize].0));
        Ok(Troupe::new(book, recruits, carried.collect::<Result<_, String>>()?))
    }
}
