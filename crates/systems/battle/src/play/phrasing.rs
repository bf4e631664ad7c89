//! Reads commands as they are typed, and spells them.

use talewright_core::{Reader, Refusal, fit};
use talewright_world::Naming;

use super::{
    Campaign, FIGHTING,
    deeds::{Act, Chore, Kind, Tactic},
};
use crate::{
    book::Aim,
    fight::{Battle, Stage, Verdict},
};

/// Finds a thing at the start of the words, by the longest name that fits. What is left loses its first joining word.
fn leading<T>(words: &str, find: impl Fn(&str) -> Option<T>) -> Option<(T, &str)> {
    let ends = words.match_indices(' ').map(|(at, _)| at).chain([words.len()]);
    let (thing, rest) = ends.rev().find_map(|end| Some((find(&words[..end])?, words[end..].trim_start())))?;
    let joined = ["on ", "at ", "for ", "from ", "with ", "by "].iter().find_map(|word| rest.strip_prefix(word));
    Some((thing, joined.unwrap_or(rest)))
}

/// Takes a closing "in 2" off, and counts it from 0.
fn without_slot(words: &str) -> (&str, Option<usize>) {
    let numbered = words.rsplit_once(" in ").and_then(|(rest, number)| Some((rest, number.parse::<usize>().ok()?)));
    numbered.map_or((words, None), |(rest, number)| (rest, Some(number.wrapping_sub(1))))
}

impl Campaign {
    /// A skill that is an item goes by that item's names.
    fn typed_naming(&self, skill: u32) -> &Naming {
        let skill = self.book.skill(skill);
        skill.item.map_or(&skill.naming, |item| &self.items().get(item).naming)
    }

    fn skill_among<'w>(&self, words: &'w str, skills: &[u32]) -> Option<(u32, &'w str)> {
        leading(words, |words| Naming::find(words, skills.iter().map(|&skill| (skill, self.typed_naming(skill)))))
    }

    fn item_in<'w>(&self, now: &Reader<'_>, words: &'w str) -> Result<(u32, &'w str), Refusal> {
        let held: Vec<u32> =
            self.book.usable.iter().filter(|(item, _)| self.holds(now, *item)).map(|(_, skill)| *skill).collect();
        self.skill_among(words, &held).ok_or_else(|| Refusal::new("You have nothing like that to use."))
    }

    fn piece_in<'w>(&self, now: &Reader<'_>, words: &'w str) -> Result<(u32, &'w str), Refusal> {
        let held = || self.book.gear.iter().zip(0..).filter(|(gear, _)| self.holds(now, gear.item));
        let found = leading(words, |words| Naming::find(words, held().map(|(gear, piece)| (piece, &gear.naming))));
        found.ok_or_else(|| Refusal::new("You have no equipment like that."))
    }

    fn find_member(&self, now: &Reader<'_>, words: &str) -> Option<u32> {
        Naming::find(words, self.present(now).into_iter().map(|member| (member, &self.party.member(member).naming)))
    }

    /// With no words, it is the first who suits, or else the first of all.
    fn member_in(&self, now: &Reader<'_>, words: &str, suits: impl Fn(u32) -> bool) -> Result<u32, Refusal> {
        if words.is_empty() {
            return Ok(self.present(now).into_iter().find(|&member| suits(member)).unwrap_or_default());
        }
        self.find_member(now, words).ok_or_else(|| Refusal::new(format!("There is no `{words}` in the party.")))
    }

    /// With no words, it is the first enemy who can be chosen, or the ally who is worst off.
    fn order(&self, battle: &Battle, skill: u32, words: &str) -> Result<Act, Refusal> {
        let (aim, user) = (self.book.skill(skill).aim, if let Stage::Choosing(user) = battle.stage { user } else { 0 });
        let (open, health) = (battle.reach(&self.book, user, aim), |at: usize| {
            battle.fighters[at].now.hp / battle.fighters[at].max_hp(&self.book)
        });
        let named = |at: usize| {
            Some((fit(words, &self.typed_id(battle, at), &battle.name(&self.book, at), &self.kinds(battle, at))?, at))
        };
        let target = match (words, aim) {
            _ if !aim.is_chosen() => None,
            ("", Aim::Ally) => open.min_by(|&one, &other| health(one).total_cmp(&health(other))),
            ("", _) => open.first(),
            _ => {
                let best = open.filter_map(named).min().or_else(|| (0..battle.fighters.len()).filter_map(named).min());
                Some(best.ok_or_else(|| Refusal::new(format!("There is no `{words}` in this fight.")))?.1)
            }
        };
        Ok(Act::Battle(Tactic::Use { skill, target: target.map(|at| self.typed_id(battle, at).into()) }))
    }

    fn read_tactic(&self, now: &Reader<'_>, kind: Kind, words: &str) -> Result<Act, Refusal> {
        let (battle, combat) = (self.battle(now)?, &self.book.combat);
        let (skill, target) = match (kind, battle.stage) {
            (Kind::Skill, Stage::Choosing(user)) => {
                let found = self.skill_among(words, &battle.fighters[user].skills);
                found.ok_or_else(|| {
                    Refusal::new(format!("{} has no such skill ready.", battle.name(&self.book, user)))
                })?
            }
            (Kind::Item, Stage::Choosing(_)) => self.item_in(now, words)?,
            (Kind::Guard, _) => (combat.guard.ok_or_else(|| Refusal::new("Nobody guards in this game."))?, ""),
            (_, Stage::Choosing(_)) => (combat.attack, words.strip_prefix("on ").unwrap_or(words)),
            _ => (combat.attack, ""),
        };
        self.order(&battle, skill, target)
    }

    fn read_treatment(&self, now: &Reader<'_>, kind: Kind, words: &str) -> Result<Chore, Refusal> {
        let known = |member| self.book.known_skills(&self.build(now, member));
        let (skill, mut rest) = match kind {
            Kind::Dose => self.item_in(now, words)?,
            _ => {
                let all: Vec<u32> = self.present(now).into_iter().flat_map(known).collect();
                self.skill_among(words, &all).ok_or_else(|| Refusal::new("Nobody in the party knows that."))?
            }
        };
        let mut user = self.member_in(now, "", |member| known(member).contains(&skill))?;
        if words.strip_suffix(rest).is_some_and(|before| before.ends_with(" by ")) {
            (user, rest) = leading(rest, |words| self.find_member(now, words)).ok_or_else(|| kind.verb().usage())?;
        }
        let patient =
            self.member_in(now, rest, |patient| self.allow_chore(now, &self.treatment(skill, user, patient)).is_ok())?;
        Ok(self.treatment(skill, user, patient))
    }

    fn read_chore(&self, now: &Reader<'_>, kind: Kind, words: &str) -> Result<Chore, Refusal> {
        let (book, (words, slot)) = (&self.book, without_slot(words));
        let no_slot = || Refusal::new("There is no such slot.");
        Ok(match kind {
            Kind::Equip => {
                let (piece, rest) = self.piece_in(now, words)?;
                let (member, mut places) =
                    (self.member_in(now, rest, |_| true)?, book.growth.like(book.gear[piece as usize].slot));
                let free = places.clone().position(|place| self.worn(now, member, place).is_none());
                Chore::Equip { piece, member, place: places.nth(slot.or(free).unwrap_or(0)).ok_or_else(no_slot)? }
            }
            Kind::Unequip => {
                let (piece, rest) = self.piece_in(now, words)?;
                Chore::Unequip {
                    piece,
                    member: self
                        .member_in(now, rest, |member| self.wearers(now, piece).any(|wearer| wearer.0 == member))?,
                }
            }
            Kind::Train => {
                let stats = || book.stats.all.iter().enumerate().map(|(at, stat)| (at, &stat.naming));
                let (stat, rest) = leading(words, |words| Naming::find(words, stats()))
                    .ok_or_else(|| Refusal::new("There is no such stat."))?;
                Chore::Train {
                    stat,
                    member: self
                        .member_in(now, rest, |member| self.allow_chore(now, &Chore::Train { stat, member }).is_ok())?,
                }
            }
            Kind::Ready => {
                let known = |member| book.known_skills(&self.build(now, member));
                let all: Vec<u32> = self.present(now).into_iter().flat_map(known).collect();
                let (skill, rest) =
                    self.skill_among(words, &all).ok_or_else(|| Refusal::new("Nobody in the party knows that."))?;
                let place = Some(slot.unwrap_or(book.growth.skills - 1)).filter(|&place| place < book.growth.skills);
                Chore::Ready {
                    skill,
                    member: self.member_in(now, rest, |member| known(member).contains(&skill))?,
                    place: place.ok_or_else(no_slot)?,
                }
            }
            Kind::Enchant => {
                let (piece, rest) = self.piece_in(now, words)?;
                let held = book.recipes.iter().zip(0..).filter(|(recipe, _)| self.holds(now, recipe.item));
                let recipe = Naming::find(rest, held.map(|(recipe, at)| (at, &recipe.naming)));
                let unknown = || {
                    if rest.is_empty() { kind.verb().usage() } else { Refusal::new("You have not found that recipe.") }
                };
                Chore::Enchant { piece, recipe: recipe.ok_or_else(unknown)? }
            }
            Kind::Disenchant => Chore::Disenchant(self.piece_in(now, words)?.0),
            Kind::Leave => Chore::Leave,
            _ => self.read_treatment(now, kind, words)?,
        })
    }

    fn read_outcome(&self, now: &Reader<'_>, words: &str) -> Result<Act, Refusal> {
        let usage = || Kind::Outcome.verb().usage();
        let ((id, verdict), (bout, fixture)) = words.rsplit_once(' ').zip(self.fixture(now)).ok_or_else(usage)?;
        let own = &fixture.troop.naming.id;
        Refusal::unless(id == own, &format!("The fight that is under way is `{own}`."))?;
        Ok(Act::Outcome(bout, Verdict::ALL.into_iter().find(|known| known.name() == verdict).ok_or_else(usage)?))
    }

    pub(super) fn read(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Act, Refusal> {
        let kind = Kind::of(verb);
        if kind != Kind::Fight {
            kind.verb().require_target(words)?;
        }
        let either = |yes: &str, no: &str| match words.to_lowercase() {
            word if word == yes || word == no => Ok(word == yes),
            _ => Err(kind.verb().usage()),
        };
        Ok(match kind {
            Kind::Fight | Kind::Skill | Kind::Item | Kind::Guard => self.read_tactic(now, kind, words)?,
            Kind::Run => Act::Battle(Tactic::Run),
            Kind::React => Act::Battle(Tactic::React(either("hit", "miss")?)),
            Kind::Timing => Act::Battle(Tactic::Timing(either("on", "off")?)),
            Kind::Retry => Act::Battle(Tactic::Retry),
            Kind::Outcome => self.read_outcome(now, words)?,
            Kind::Waste | Kind::Spend => {
                Act::Spend { skill: self.item_in(now, words)?.0, is_in_battle: kind == Kind::Waste }
            }
            _ => Act::Camp(self.read_chore(now, kind, words)?),
        })
    }

    /// A skill's name alone in a battle, and `use` outside one for an item that the story has no use for.
    pub(super) fn surmise(&self, now: &Reader<'_>, words: &str) -> Option<Act> {
        match now.doing() {
            Some(FIGHTING) => self.read_tactic(now, Kind::Skill, words).ok(),
            None => self.read_treatment(now, Kind::Dose, words.strip_prefix("use ")?).ok().map(Act::Camp),
            Some(_) => None,
        }
    }

    fn write_chore(&self, chore: Chore) -> String {
        let book = &self.book;
        let (who, what) =
            (|member: u32| &self.party.member(member).naming.id, |piece: u32| &book.gear[piece as usize].naming.id);
        match chore {
            Chore::Treat { skill, user, patient } => {
                let (id, own) = (&self.typed_naming(skill).id, book.skill(skill));
                let deed =
                    if own.item.is_some() { format!("item {id}") } else { format!("skill {id} by {}", who(user)) };
                if own.aim == Aim::Ally || own.aim == Aim::Itself && own.item.is_some() {
                    format!("{deed} on {}", who(patient))
                } else {
                    deed
                }
            }
            Chore::Equip { piece, member, place } => {
                let alike = book.growth.like(place);
                let slot =
                    alike.clone().nth(1).map(|_| format!(" in {}", alike.take_while(|&other| other <= place).count()));
                format!("equip {} on {}{}", what(piece), who(member), slot.unwrap_or_default())
            }
            Chore::Unequip { piece, member } => format!("unequip {} from {}", what(piece), who(member)),
            Chore::Train { stat, member } => format!("train {} for {}", book.stats.all[stat].naming.id, who(member)),
            Chore::Ready { skill, member, place } => {
                format!("ready {} for {} in {}", book.skill(skill).naming.id, who(member), place + 1)
            }
            Chore::Enchant { piece, recipe } => {
                format!("enchant {} with {}", what(piece), book.recipes[recipe as usize].naming.id)
            }
            Chore::Disenchant(piece) => format!("disenchant {}", what(piece)),
            Chore::Leave => "leave".to_owned(),
        }
    }

    pub(super) fn write(&self, act: &Act) -> String {
        match act {
            Act::Battle(Tactic::Use { skill, target }) => {
                let (combat, id) = (&self.book.combat, &self.typed_naming(*skill).id);
                let (deed, joint) = match self.book.skill(*skill).item {
                    _ if *skill == combat.attack => ("fight".to_owned(), ""),
                    _ if Some(*skill) == combat.guard && target.is_none() => ("guard".to_owned(), ""),
                    Some(_) => (format!("item {id}"), " on"),
                    None => (format!("skill {id}"), " on"),
                };
                target.as_ref().map(|target| format!("{deed}{joint} {target}")).unwrap_or(deed)
            }
            Act::Battle(Tactic::Run) => "run".to_owned(),
            Act::Battle(Tactic::React(is_in_time)) => format!("react {}", if *is_in_time { "hit" } else { "miss" }),
            Act::Battle(Tactic::Timing(is_on)) => format!("timing {}", if *is_on { "on" } else { "off" }),
            Act::Battle(Tactic::Retry) => "retry".to_owned(),
            Act::Outcome(bout, verdict) => {
                format!("@outcome {} {}", self.fixtures()[*bout as usize].troop.naming.id, verdict.name())
            }
            Act::Spend { skill, .. } => format!("@spend {}", self.typed_naming(*skill).id),
            Act::Camp(chore) => self.write_chore(*chore),
        }
    }
}
