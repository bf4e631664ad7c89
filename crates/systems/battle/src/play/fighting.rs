//! Plays a battle's commands, and carries its result back into the story.

use talewright_core::{Beat, BeatKind, Combatant, Event, Halt, Reader, Refusal, Turn, Value, rules::Fault};

use super::{
    Campaign, FIGHTING,
    deeds::{Act, Tactic},
};
use crate::{
    book::Word,
    fight::{Battle, Fighter, Memory, Order, Referee, Stage, Verdict, Who, careful_order},
};

impl Campaign {
    /// The fight that is under way, as it began.
    fn opening(&self, now: &Reader<'_>) -> Result<Option<Battle>, Fault> {
        let Some((_, fixture)) = self.fixture(now) else { return Ok(None) };
        let fighters =
            self.present(now).into_iter().take(self.book.growth.party).map(|member| self.fighter(now, member));
        let muster = |enemy| Fighter::creature(&self.book, now, enemy, 1);
        let battle = Battle::new(fighters.collect::<Result<_, _>>()?, &fixture.troop, muster)?;
        Ok(Some(Battle { names: self.party.names(), ..battle }))
    }

    fn saved(&self, now: &Reader<'_>, opening: &Battle) -> Option<Battle> {
        opening.resumed(&self.book, now, &self.party.ids(), &now.get(self.slots.state).to_string())
    }

    pub(super) fn battle(&self, now: &Reader<'_>) -> Result<Battle, Refusal> {
        let opening = self.opening(now)?.ok_or_else(|| Refusal::new("There is no fight."))?;
        Ok(self.saved(now, &opening).unwrap_or(opening))
    }

    /// The skills of the items that the fight under way has used.
    pub(super) fn spent(&self, now: &Reader<'_>) -> Vec<u32> {
        Battle::spent_in(&self.book, &now.get(self.slots.state).to_string())
    }

    /// A fight that no longer fits the game starts again, with the items that it has used.
    pub(super) fn resume(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let now = turn.now();
        let opening = self.opening(&now)?;
        if *now.get(self.slots.state) == "".into()
            || opening.as_ref().is_some_and(|opening| self.saved(&now, opening).is_some())
        {
            return Ok(());
        }
        self.spent(&now).into_iter().try_for_each(|skill| turn.run(self.supplies.refund(skill)))?;
        turn.set(self.slots.state, "".into());
        opening.iter().for_each(|_| turn.describe(&self.supplies.restarted));
        Ok(())
    }

    /// With its member's id and portrait, which a battle does not know.
    pub(super) fn introduced(&self, battle: &Battle, combatant: Combatant) -> Combatant {
        let Who::Member(member) = battle.fighters[combatant.key as usize].who else { return combatant };
        let member = self.party.member(member);
        Combatant { id: member.naming.id.clone(), picture: member.portrait.clone(), ..combatant }
    }

    pub(super) fn typed_id(&self, battle: &Battle, at: usize) -> String {
        match battle.fighters[at].who {
            Who::Member(member) => self.party.member(member).naming.id.clone(),
            Who::Creature(creature) => battle.numbered(at, &self.book.creature(creature).naming.id),
        }
    }

    /// The words for a fighter that leave its number out.
    pub(super) fn kinds(&self, battle: &Battle, at: usize) -> Vec<String> {
        let naming = match battle.fighters[at].who {
            Who::Member(member) => &self.party.member(member).naming,
            Who::Creature(creature) => &self.book.creature(creature).naming,
        };
        [&naming.id, &naming.name].into_iter().chain(&naming.aliases).cloned().collect()
    }

    pub(super) fn tactic(&self, battle: &Battle, order: Order) -> Tactic {
        Tactic::Use { skill: order.skill, target: order.target.map(|at| self.typed_id(battle, at).into()) }
    }

    /// The order that a member's command stands for, if it is legal.
    fn legal_order(
        &self,
        now: &Reader<'_>,
        battle: &Battle,
        user: usize,
        skill: u32,
        target: Option<&str>,
    ) -> Result<Order, Refusal> {
        let (book, own) = (&self.book, self.book.skill(skill));
        let is_known = skill == book.combat.attack
            || Some(skill) == book.combat.guard
            || battle.fighters[user].skills.contains(&skill);
        Refusal::unless(own.item.map_or(is_known, |item| self.holds(now, item)), "You do not have that.")?;
        if let Some(reason) = battle.hindrance(book, now, user, skill)? {
            return Err(Refusal::new(reason));
        }
        if !own.aim.is_chosen() {
            return Ok(Order { skill, target: None });
        }
        let is_meant = |at: &usize| Some(&*self.typed_id(battle, *at)) == target;
        let is_taunted = own.aim.is_hostile() && battle.standing(true).any(|at| is_meant(&at));
        let reason = if is_taunted { "Another enemy is drawing every blow." } else { "That cannot be used on them." };
        let target = battle.reach(book, user, own.aim).find(is_meant).ok_or_else(|| Refusal::new(reason))?;
        Ok(Order { skill, target: Some(target) })
    }

    pub(super) fn allow_in_battle(&self, now: &Reader<'_>, battle: &Battle, tactic: &Tactic) -> Result<(), Refusal> {
        let refuse = |reason: &str| Err(Refusal::new(reason));
        match (battle.stage, tactic) {
            (_, Tactic::Timing(_)) | (Stage::Timing(..), Tactic::React(_)) | (Stage::Over(_), Tactic::Retry) => Ok(()),
            (Stage::Over(_), _) => refuse("First: retry"),
            (Stage::Timing(..), _) => refuse("First: react hit, or react miss"),
            (_, Tactic::React(_)) => refuse("Nothing is waiting for your timing."),
            (_, Tactic::Retry) => refuse("You have not lost yet."),
            (_, Tactic::Run) => Refusal::unless(battle.is_escapable, "There is no running from this fight."),
            (Stage::Choosing(user), Tactic::Use { skill, target }) => {
                self.legal_order(now, battle, user, *skill, target.as_deref()).map(|_| ())
            }
        }
    }

    pub(super) fn allow_outcome(&self, now: &Reader<'_>, bout: u32, verdict: Verdict) -> Result<(), Refusal> {
        let fixture = self
            .fixture(now)
            .filter(|(own, _)| *own == bout)
            .ok_or_else(|| Refusal::new("That fight is not under way."))?
            .1;
        let reason = if verdict == Verdict::Escape {
            "There is no running from this fight."
        } else {
            "This fight has no `<defeat>`, so a player who loses it tries again."
        };
        Refusal::unless(fixture.sequel(verdict).is_some(), reason)
    }

    pub(super) fn battle_acts(&self, now: &Reader<'_>) -> Vec<Act> {
        let Ok(battle) = self.battle(now) else { return Vec::new() };
        let mut tactics = Vec::new();
        if let Stage::Choosing(user) = battle.stage {
            let own = [self.book.combat.attack].into_iter().chain(battle.fighters[user].skills.iter().copied());
            for skill in own.chain(self.book.usable.iter().map(|(_, skill)| *skill)).chain(self.book.combat.guard) {
                tactics.extend(battle.orders(&self.book, user, skill).map(|order| self.tactic(&battle, order)));
            }
        }
        tactics.extend([Tactic::Run, Tactic::React(true), Tactic::React(false), Tactic::Retry]);
        tactics.into_iter().map(Act::Battle).collect()
    }

    pub(super) fn advice(&self, now: &Reader<'_>) -> Option<Act> {
        let battle = (now.doing() == Some(FIGHTING) && now.ending().is_none()).then(|| self.battle(now).ok())??;
        Some(Act::Battle(match battle.stage {
            Stage::Choosing(user) => {
                let order =
                    careful_order(&self.book, &battle, (now, &Memory::new()), user, |item| self.holds(now, item));
                self.tactic(&battle, order.ok()?)
            }
            Stage::Timing(..) => Tactic::React(true),
            Stage::Over(_) => return None,
        }))
    }

    /// The party starts again rested, and with the items that it had.
    fn retry(&self, turn: &mut Turn<'_>, lost: &Battle) -> Result<(), Halt> {
        turn.run(&self.party.rest())?;
        lost.spent.iter().try_for_each(|&skill| turn.run(self.supplies.refund(skill)))?;
        let Some(mut battle) = self.opening(&turn.now())? else { return Ok(()) };
        battle.show_mercy(&self.book, lost.retries.saturating_add(1));
        turn.set(self.slots.state, battle.to_text(&self.book, &self.party.ids()).as_str().into());
        turn.announce(Event::Said(self.book.words.line(Word::Retry, Vec::new())));
        let mercy = self.book.combat.mercy.map(|status| self.book.status(status).naming.name.as_str().into());
        mercy.into_iter().for_each(|name| turn.announce(Event::Said(self.book.words.line(Word::Mercy, vec![name]))));
        Ok(())
    }

    pub(super) fn fight(&self, turn: &mut Turn<'_>, tactic: &Tactic) -> Result<(), Halt> {
        let Ok(mut battle) = self.battle(&turn.now()) else { return Ok(()) };
        let mut order = None;
        match (tactic, battle.stage) {
            (Tactic::Retry, _) => return self.retry(turn, &battle),
            (Tactic::Timing(is_on), stage) => {
                turn.set(self.slots.is_timed, (*is_on).into());
                if *is_on || !matches!(stage, Stage::Timing(..)) {
                    return Ok(());
                }
            }
            (Tactic::Use { skill, target }, Stage::Choosing(user)) => {
                order = self.legal_order(&turn.now(), &battle, user, *skill, target.as_deref()).ok();
                turn.run(self.supplies.spending(*skill))?;
                battle.spent.extend(self.book.skill(*skill).item.map(|_| *skill));
            }
            _ => {}
        }
        let (stage, is_timed) = (battle.stage, turn.now().get(self.slots.is_timed).is_true());
        let mut referee = Referee::new(&self.book, &mut battle, turn, is_timed).watched();
        match (stage, tactic, order) {
            (Stage::Choosing(user), _, Some(order)) => referee.obey(user, order)?,
            (Stage::Choosing(user), ..) => referee.run(user)?,
            (Stage::Timing(user, order), Tactic::React(is_in_time), _) => referee.react(user, order, *is_in_time)?,
            // Timing has been turned off, so the move has its full strength, whoever makes it.
            (Stage::Timing(user, order), ..) => {
                referee.react(user, order, !referee.battle.fighters[user].now.is_enemy)?
            }
            (Stage::Over(_), ..) => {}
        }
        let (log, problems) = (referee.log.unwrap_or_default(), referee.problems);
        for (beat, line) in log {
            let subject = beat.subject.map(|subject| self.introduced(&battle, subject));
            turn.announce(Event::Beat(Box::new(Beat { subject, ..beat }), line));
        }
        problems.into_iter().for_each(|problem| turn.announce(Event::Fault(problem)));
        match battle.stage {
            Stage::Over(verdict)
                if self.fixture(&turn.now()).is_some_and(|(_, fixture)| fixture.sequel(verdict).is_some()) =>
            {
                self.keep_wear(turn, &battle.fighters);
                self.settle(turn, verdict)
            }
            _ => {
                turn.set(self.slots.state, battle.to_text(&self.book, &self.party.ids()).as_str().into());
                Ok(())
            }
        }
    }

    pub(super) fn keep_wear(&self, turn: &mut Turn<'_>, fighters: &[Fighter]) {
        for fighter in fighters {
            let Who::Member(member) = fighter.who else { continue };
            let slots = self.party.member(member).wear.into_iter();
            slots.zip(fighter.wear(&self.book)).for_each(|(slot, lack)| turn.set(slot, Value::Number(lack)));
        }
    }

    pub(super) fn reward(&self, turn: &mut Turn<'_>, word: Word, values: Vec<Value>) {
        let beat = Beat { kind: BeatKind::Reward, sound: self.book.words.sound(word), ..Beat::default() };
        turn.announce(Event::Beat(Box::new(beat), Some(self.book.words.line(word, values))));
    }

    pub(super) fn settle(&self, turn: &mut Turn<'_>, verdict: Verdict) -> Result<(), Halt> {
        let Some((_, fixture)) = self.fixture(&turn.now()) else { return Ok(()) };
        turn.set(self.slots.state, "".into());
        if verdict == Verdict::Victory {
            let held = |turn: &Turn<'_>| {
                Vec::from_iter(fixture.prizes.iter().map(|&item| self.items().held_now(&turn.now(), item)))
            };
            let before = held(turn);
            turn.run(&fixture.spoils)?;
            if fixture.xp > 0 {
                self.reward(turn, Word::Earns, vec![fixture.xp.into()]);
            }
            for ((&item, before), after) in
                fixture.prizes.iter().zip(before).zip(held(turn)).filter(|((_, before), after)| after > before)
            {
                self.reward(
                    turn,
                    Word::Finds,
                    vec![self.items().get(item).naming.name.as_str().into(), (after - before).into()],
                );
            }
            self.tell_of_levels(turn, true)?;
        }
        turn.run(fixture.sequel(verdict).map_or(&[], Vec::as_slice))
    }
}
