//! What the party does between battles: healing, equipment, effort, skills and the Forge.

use talewright_core::{
    Event, Halt, Reader, Refusal, Turn, Value,
    rules::{Block, Expr, Fault},
};

use super::{
    Campaign,
    deeds::{Act, Chore},
};
use crate::{
    book::{Aim, Troop, Word},
    fight::{Battle, Fighter, Order, Referee, Unrolled},
};

impl Campaign {
    /// Whoever takes an item uses it, and a skill for its user or for everyone has its user as its patient.
    pub(super) fn treatment(&self, skill: u32, user: u32, patient: u32) -> Chore {
        let own = self.book.skill(skill);
        let (user, patient) = match (own.item, own.aim) {
            (Some(_), Aim::Allies) => (0, 0),
            (Some(_), _) => (patient, patient),
            (None, Aim::Ally) => (user, patient),
            (None, _) => (user, user),
        };
        Chore::Treat { skill, user, patient }
    }

    /// The party with no enemy, the position of the one who acts, and their order.
    fn ward(&self, now: &Reader<'_>, skill: u32, user: u32, patient: u32) -> Result<(Battle, usize, Order), Fault> {
        let present = self.present(now);
        let fighters: Vec<Fighter> =
            present.iter().map(|&member| self.fighter(now, member)).collect::<Result<_, _>>()?;
        let nobody = Troop { enemies: Vec::new(), ..self.book.combat.usual.clone() };
        let battle = Battle {
            names: self.party.names(),
            ..Battle::new(fighters, &nobody, |enemy| crate::fight::Fighter::creature(&self.book, now, enemy, 1))?
        };
        let at = |member| present.iter().position(|&other| other == member).unwrap_or_default();
        Ok((battle, at(user), Order { skill, target: self.book.skill(skill).aim.is_chosen().then(|| at(patient)) }))
    }

    fn allow_treatment(&self, now: &Reader<'_>, skill: u32, user: u32, patient: u32) -> Result<(), Refusal> {
        let own = self.book.skill(skill);
        let is_known = || self.book.known_skills(&self.build(now, user)).contains(&skill);
        Refusal::unless(own.item.map_or_else(is_known, |item| self.holds(now, item)), "They do not have that.")?;
        Refusal::unless(own.is_remedy(), "That can be used only in a battle.")?;
        let (mut battle, user, order) = self.ward(now, skill, user, patient)?;
        if let Some(reason) = battle.hindrance(&self.book, now, user, skill)? {
            return Err(Refusal::new(reason));
        }
        let before = battle.fighters.clone();
        Referee::new(&self.book, &mut battle, &mut Unrolled(now), false).treat(user, order)?;
        let gains = |(old, new): (&Fighter, &Fighter)| new.now.hp > old.now.hp || new.now.tp > old.now.tp;
        Refusal::unless(before.iter().zip(&battle.fighters).any(gains), "There is no need for that now.")
    }

    /// What must hold for one of the Forge's commands, with why, and what it then does.
    pub(super) fn forging(&self, chore: &Chore) -> (Vec<(Expr, &'static str)>, Block) {
        match *chore {
            Chore::Enchant { piece, recipe } => self.forge.enchanting(&self.book, self.items(), [piece, recipe]),
            Chore::Disenchant(piece) => self.forge.disenchanting(&self.book, self.items(), piece),
            _ => (Vec::new(), self.forge.leaving()),
        }
    }

    pub(super) fn allow_chore(&self, now: &Reader<'_>, chore: &Chore) -> Result<(), Refusal> {
        let book = &self.book;
        let is_here = |member| Refusal::unless(self.present(now).contains(&member), "They are not in the party.");
        match *chore {
            Chore::Treat { skill, user, patient } => {
                is_here(user).and(is_here(patient)).and_then(|()| self.allow_treatment(now, skill, user, patient))
            }
            Chore::Equip { piece, member, place } => {
                is_here(member)?;
                Refusal::unless(self.holds(now, book.gear[piece as usize].item), "You do not have that.")?;
                Refusal::unless(self.worn(now, member, place) != Some(piece), "They have that on already.")
            }
            Chore::Unequip { piece, member } => {
                Refusal::unless(self.wearers(now, piece).any(|wearer| wearer.0 == member), "They do not have that on.")
            }
            Chore::Train { stat, member } => {
                let build = is_here(member).map(|()| self.build(now, member))?;
                Refusal::unless(book.stats.all[stat].takes_effort, "Effort makes no difference to that.")?;
                Refusal::unless(build.effort[stat] < book.growth.most_effort, "That can take no more effort.")?;
                Refusal::unless(self.unspent(now, &build)? > 0, "There are no effort points to spend.")
            }
            Chore::Ready { skill, member, place } => {
                let build = is_here(member).map(|()| self.build(now, member))?;
                Refusal::unless(book.known_skills(&build).contains(&skill), "They do not know that.")?;
                let ready = book.ready_skills(&build);
                Refusal::unless(ready.get(place).is_some_and(|&own| own != skill), "That is ready already.")
            }
            _ => self.forging(chore).0.iter().try_for_each(|(need, reason)| Refusal::unless(now.test(need)?, reason)),
        }
    }

    fn say(&self, turn: &mut Turn<'_>, word: Word, names: &[&str]) -> Result<(), Halt> {
        turn.announce(Event::Said(self.book.words.line(word, names.iter().map(|&name| name.into()).collect())));
        turn.run(self.supplies.sound(word))
    }

    fn treat(&self, turn: &mut Turn<'_>, skill: u32, user: u32, patient: u32) -> Result<(), Halt> {
        let (mut battle, user, order) = self.ward(&turn.now(), skill, user, patient)?;
        let mut referee = Referee::new(&self.book, &mut battle, turn, false).watched();
        referee.treat(user, order)?;
        let lines = referee.log.into_iter().flatten().filter_map(|(_, line)| line);
        lines.for_each(|line| turn.announce(Event::Said(line)));
        self.keep_wear(turn, &battle.fighters);
        turn.run(self.supplies.spending(skill))?;
        turn.run(self.supplies.sound(Word::Heals))
    }

    /// If every copy is being worn, the last who wears one gives it up.
    fn equip(&self, turn: &mut Turn<'_>, piece: u32, member: u32, place: usize) {
        let now = turn.now();
        let spare = self.items().held_now(&now, self.book.gear[piece as usize].item) as usize - 1;
        let keepers: Vec<(u32, usize)> = self.wearers(&now, piece).take(spare).collect();
        for (other, who) in self.party.members.iter().zip(0..) {
            for (at, &slot) in other.worn.iter().enumerate() {
                if turn.now().get(slot).index() == piece + 1 && !keepers.contains(&(who, at)) {
                    turn.set(slot, 0.into());
                }
            }
        }
        turn.set(self.party.member(member).worn[place], (piece + 1).into());
    }

    pub(super) fn do_chore(&self, turn: &mut Turn<'_>, chore: &Chore) -> Result<(), Halt> {
        let book = &self.book;
        let (who, what) = (
            |member: u32| &*self.party.member(member).naming.name,
            |piece: u32| &*book.gear[piece as usize].naming.name,
        );
        match *chore {
            Chore::Treat { skill, user, patient } => self.treat(turn, skill, user, patient),
            Chore::Equip { piece, member, place } => {
                self.equip(turn, piece, member, place);
                self.say(turn, Word::Equips, &[who(member), what(piece)])
            }
            Chore::Unequip { piece, member } => {
                let place = self.wearers(&turn.now(), piece).filter(|wearer| wearer.0 == member).last();
                place.into_iter().for_each(|(_, place)| turn.set(self.party.member(member).worn[place], 0.into()));
                self.say(turn, Word::Unequips, &[who(member), what(piece)])
            }
            Chore::Train { stat, member } => {
                let slot = self.party.member(member).effort[stat];
                turn.set(slot, (turn.now().get(slot).index() + 1).into());
                self.say(turn, Word::Trains, &[who(member), &book.stats.all[stat].naming.name])
            }
            Chore::Ready { skill, member, place } => {
                let mut ready = book.ready_skills(&self.build(&turn.now(), member));
                match ready.iter().position(|&own| own == skill) {
                    Some(old) => ready.swap(old, place),
                    None => ready[place] = skill,
                }
                self.party
                    .member(member)
                    .chosen
                    .iter()
                    .zip(ready)
                    .for_each(|(&slot, skill)| turn.set(slot, (skill + 1).into()));
                self.say(turn, Word::Readies, &[who(member), &book.skill(skill).naming.name])
            }
            Chore::Enchant { piece, recipe } => {
                turn.run(&self.forging(chore).1)?;
                self.say(
                    turn,
                    Word::Enchants,
                    &[what(piece), &book.stats.describe(&book.recipes[recipe as usize].bonus)],
                )
            }
            Chore::Disenchant(piece) => {
                turn.run(&self.forging(chore).1).and_then(|()| self.say(turn, Word::Disenchants, &[what(piece)]))
            }
            Chore::Leave => turn.run(&self.forging(chore).1),
        }
    }

    /// Each way of using a skill outside a battle.
    pub(super) fn treatments(&self, now: &Reader<'_>, skill: u32, user: u32) -> Vec<Chore> {
        let mut all: Vec<Chore> =
            self.present(now).into_iter().map(|patient| self.treatment(skill, user, patient)).collect();
        all.dedup();
        all
    }

    pub(super) fn camp_acts(&self, now: &Reader<'_>) -> Vec<Act> {
        let (book, mut chores) = (&self.book, Vec::new());
        let remedies =
            book.usable.iter().filter(|(item, skill)| self.holds(now, *item) && book.skill(*skill).is_remedy());
        chores.extend(remedies.flat_map(|(_, skill)| self.treatments(now, *skill, 0)));
        for member in self.present(now) {
            let build = self.build(now, member);
            let (known, ready) = (book.known_skills(&build), book.ready_skills(&build));
            chores.extend(
                known
                    .iter()
                    .filter(|&&skill| book.skill(skill).is_remedy())
                    .flat_map(|&skill| self.treatments(now, skill, member)),
            );
            for (gear, piece) in book.gear.iter().zip(0..).filter(|(gear, _)| self.holds(now, gear.item)) {
                chores.extend(book.growth.like(gear.slot).map(|place| Chore::Equip { piece, member, place }));
                chores.push(Chore::Unequip { piece, member });
            }
            chores.extend((0..book.stats.all.len()).map(|stat| Chore::Train { stat, member }));
            for skill in known.into_iter().filter(|skill| !ready.contains(skill)) {
                chores.extend((0..ready.len()).map(|place| Chore::Ready { skill, member, place }));
            }
        }
        chores.into_iter().map(Act::Camp).collect()
    }

    /// Each of the Forge's commands for a piece.
    pub(super) fn forge_chores(&self, piece: u32) -> impl Iterator<Item = Chore> {
        let recipes = (0..self.book.recipes.len() as u32)
            .filter(move |&recipe| crate::party::Forge::suits(&self.book, piece, recipe));
        recipes.map(move |recipe| Chore::Enchant { piece, recipe }).chain([Chore::Disenchant(piece)])
    }

    pub(super) fn forge_acts(&self, now: &Reader<'_>) -> Vec<Act> {
        let held = self.book.gear.iter().zip(0..).filter(|(gear, _)| self.holds(now, gear.item));
        held.flat_map(|(_, piece)| self.forge_chores(piece)).chain([Chore::Leave]).map(Act::Camp).collect()
    }

    /// Says which members have gone up a level since the player was last told, and what that brings them.
    pub(super) fn tell_of_levels(&self, turn: &mut Turn<'_>, is_in_battle: bool) -> Result<(), Halt> {
        for (member, index) in self.party.members.iter().zip(0..) {
            let now = turn.now();
            let (told, level) = (now.get(member.told).index(), self.book.growth.level(now.get(member.xp).index()));
            if level <= told {
                continue;
            }
            let (build, name) = (self.build(&now, index), Value::from(&*member.naming.name));
            let learnt =
                self.book.classes[build.class as usize].learns.iter().filter(|(at, _)| (told + 1..=level).contains(at));
            let mut news = vec![(Word::Levels, level.into())];
            news.extend(learnt.map(|(_, skill)| (Word::Learns, Value::from(&*self.book.skill(*skill).naming.name))));
            news.extend(
                Some(self.unspent(&now, &build)?)
                    .filter(|&points| points > 0 && index == 0)
                    .map(|points| (Word::Points, points.into())),
            );
            turn.set(member.told, level.into());
            for (word, value) in news {
                match is_in_battle {
                    true => self.reward(turn, word, vec![name.clone(), value]),
                    false => self.say(turn, word, &[&member.naming.name, &value.to_string()])?,
                }
            }
        }
        Ok(())
    }
}
