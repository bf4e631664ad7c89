//! Plays the runs of a trial.

use std::ops::Range;

use smallvec::SmallVec;
use talewright_core::{
    Game, Roll, SlotId, Stream, Value,
    rules::{Env, Fault},
};

use super::{Leg, Policy, Simulator, Tally, Trial, lineup::Recruit};
use crate::{
    book::{Book, Troop},
    fight::{Battle, Fighter, Memory, Order, Referee, Stage, Verdict, careful_order},
};

/// A game as it starts, with dice of its own.
struct Table<'a> {
    game: &'a Game,
    stream: Stream,
}

impl Env for Table<'_> {
    fn get(&self, slot: SlotId) -> &Value {
        &self.game.slot(slot).initial
    }

    #[inline]
    fn roll(&mut self, roll: &Roll<'_>) -> u32 {
        roll.sample(&mut self.stream)
    }
}

/// One of the party in the course of a run.
#[derive(Clone)]
struct Traveller {
    xp: u32,
    is_here: bool,
    /// At full strength, and what it lacks of that.
    fresh: Fighter,
    wear: [f64; 2],
}

fn fighter(book: &Book, table: &Table<'_>, at: usize, recruit: &Recruit, level: u32) -> Result<Fighter, Fault> {
    let mut build = crate::book::Build { level, ..recruit.build.clone() };
    for &stat in recruit.effort.iter().take(book.points(table, &build)? as usize) {
        build.effort[stat as usize] = (build.effort[stat as usize] + 1).min(book.growth.most_effort);
    }
    Fighter::member(book, table, at as u32, &build)
}

fn careless_order(book: &Book, battle: &Battle, table: &mut Table<'_>, user: usize) -> Result<Order, Fault> {
    let mut skills = SmallVec::<[u32; 13]>::from_elem(book.combat.attack, 1);
    for &skill in &battle.fighters[user].skills {
        skills.extend(battle.hindrance(book, table, user, skill)?.is_none().then_some(skill));
    }
    let skill = skills[table.stream.below(skills.len() as u32) as usize];
    let orders: SmallVec<[Order; 8]> = battle.orders(book, user, skill).collect();
    Ok(orders[table.stream.below(orders.len() as u32) as usize])
}

/// One run, part of the way along its route.
struct Run<'a> {
    book: &'a Book,
    trial: &'a Trial,
    memory: &'a Memory,
    reflexes: [f64; 2],
    table: Table<'a>,
    party: Vec<Traveller>,
    items: Vec<u32>,
}

impl Run<'_> {
    fn fight(&mut self, troop: &Troop, tally: &mut Tally) -> Result<Battle, Fault> {
        let (book, present) = (self.book, self.party.iter().filter(|one| one.is_here).take(self.book.growth.party));
        let members = present.map(|one| one.fresh.clone().worn_down(one.wear)).collect();
        let mut battle = Battle::new(members, troop, |enemy| self.memory.creature(book, &self.table, enemy, 1))?;
        loop {
            let (stage, items) = (battle.stage, &mut self.items);
            let order = match (stage, self.trial.policy) {
                (Stage::Over(_), _) => return Ok(battle),
                (Stage::Timing(_, order), _) => order,
                (Stage::Choosing(user), Policy::Careless) => careless_order(book, &battle, &mut self.table, user)?,
                (Stage::Choosing(user), Policy::Careful) => {
                    careful_order(book, &battle, (&self.table, self.memory), user, |item| items.contains(&item))?
                }
            };
            let mut referee = Referee::new(book, &mut battle, &mut self.table, self.trial.is_timed);
            match stage {
                Stage::Timing(user, _) => {
                    let is_in_time = referee
                        .happens("timing", self.reflexes[usize::from(referee.battle.fighters[user].now.is_enemy)]);
                    referee.react(user, order, is_in_time)?;
                }
                Stage::Choosing(user) => {
                    if let Some(at) =
                        book.skill(order.skill).item.and_then(|item| items.iter().position(|&held| held == item))
                    {
                        items.swap_remove(at);
                        referee.battle.spent.push(order.skill);
                    }
                    referee.obey(user, order)?;
                }
                Stage::Over(_) => {}
            }
            referee.problems.into_iter().for_each(|problem| tally.note(*problem));
        }
    }

    /// Takes a victory's experience, and the items among its drops that can be used.
    fn collect(&mut self, troop: &Troop) -> Result<(), Fault> {
        let (book, enemies) = (self.book, troop.enemies.iter().map(|&enemy| self.book.creature(enemy)));
        let xp: u32 = enemies.clone().map(|enemy| enemy.xp).sum();
        for drop in
            enemies.flat_map(|enemy| &enemy.drops).filter(|drop| book.usable.iter().any(|(item, _)| *item == drop.item))
        {
            let count = if self.table.stream.fraction() < drop.chance { drop.count.min(100) } else { 0 };
            self.items.extend((0..count).map(|_| drop.item));
        }
        for (at, one) in self.party.iter_mut().enumerate().filter(|(_, one)| one.is_here) {
            one.xp = one.xp.saturating_add(xp);
            if book.growth.level(one.xp) != one.fresh.now.level {
                one.fresh = fighter(book, &self.table, at, &self.trial.party.recruits[at], book.growth.level(one.xp))?;
            }
        }
        Ok(())
    }

    fn travel(mut self, tally: &mut Tally) -> Result<(), Fault> {
        let (book, mut fights) = (self.book, 0..);
        tally.runs += 1;
        for leg in &self.trial.route.0 {
            let Leg::Fight(troop) = leg else {
                self.party.iter_mut().for_each(|one| one.wear = [0.0; 2]);
                continue;
            };
            for (one, recruit) in self.party.iter_mut().zip(&self.trial.party.recruits) {
                one.is_here |= recruit.joins.as_ref() == Some(&troop.naming.id);
            }
            let battle = self.fight(troop, tally)?;
            let (mut spent, mut lack, mut most) = ([0.0; 2], [0.0; 2], [0.0; 2]);
            for (one, after) in self
                .party
                .iter_mut()
                .filter(|one| one.is_here)
                .zip(battle.fighters.iter().filter(|one| one.is_member()))
            {
                let (full, before) = ([one.fresh.now.hp, one.fresh.now.tp], one.wear);
                let left = [after.now.hp, after.now.tp];
                one.wear = after.wear(book);
                for at in 0..2 {
                    let missing = (full[at] - left[at]).max(0.0);
                    (spent[at], lack[at], most[at]) =
                        (spent[at] + missing - before[at], lack[at] + missing, most[at] + full[at]);
                }
            }
            let is_won = battle.stage == Stage::Over(Verdict::Victory);
            tally.count_fight(
                fights.next().unwrap_or_default(),
                is_won,
                battle.round,
                spent,
                [0, 1].map(|at| lack[at] / most[at].max(1.0)),
                battle.spent.len(),
            );
            if !is_won {
                return Ok(());
            }
            self.collect(troop)?;
        }
        tally.levels += u64::from(self.party[0].fresh.now.level);
        Ok(())
    }
}

impl Simulator<'_> {
    /// Plays these runs. Each has dice of its own, so the figures do not depend on how the runs are shared out.
    pub fn run(self, trial: &Trial, seed: u64, runs: Range<u64>) -> Result<Tally, Fault> {
        let (book, mut tally) = (&self.campaign.book, Tally::new(&trial.route));
        let table = |run: u64| Table {
            game: self.game,
            stream: Stream::new(seed ^ run.wrapping_mul(0x9e37_79b9_7f4a_7c15), "sim"),
        };
        let traveller = |(at, recruit): (usize, &Recruit)| {
            let is_here = recruit.joins.is_none();
            let fresh = fighter(book, &table(0), at, recruit, recruit.build.level)?;
            Ok(Traveller { xp: book.growth.thresholds[recruit.build.level as usize], is_here, fresh, wear: [0.0; 2] })
        };
        let party: Vec<Traveller> =
            trial.party.recruits.iter().enumerate().map(traveller).collect::<Result<_, Fault>>()?;
        let reflexes = self.campaign.trials.reflexes[trial.policy as usize];
        let memory = &Memory::new();
        for run in runs {
            Run {
                book,
                trial,
                memory,
                reflexes,
                table: table(run),
                party: party.clone(),
                items: trial.party.items.clone(),
            }
            .travel(&mut tally)?;
        }
        Ok(tally)
    }
}
