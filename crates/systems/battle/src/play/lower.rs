//! A fight as the prover sees it: each way that it can end, and the items that it can use up.

use std::sync::Arc;

use talewright_core::{
    Game, Model, Reader,
    rules::{Block, Expr},
};

use super::{
    Campaign, FIGHTING,
    deeds::{Act, Chore},
};
use crate::{book::Aim, fight::Verdict, party::Forge};

const ASSUMPTION: &str = "every battle can be won, can be fled if it is escapable, and can use up, or leave a need for, any item that works in one";

impl Campaign {
    /// Each item that can be used, and its skill.
    fn spendable(&self, is_in_battle: bool) -> impl Iterator<Item = (u32, u32)> {
        self.book.usable.iter().copied().filter(move |(_, skill)| self.can_spend(*skill, is_in_battle) != Expr::FALSE)
    }

    /// As much of what an item's skill needs as is known without a battle.
    pub(super) fn can_spend(&self, skill: u32, is_in_battle: bool) -> Expr {
        let (skill, mut is_about_fighters) = (self.book.skill(skill), false);
        skill.when.walk(&mut |part| is_about_fighters |= matches!(part, Expr::Local(_)));
        let is_alone = self.party.members.len().min(self.book.growth.party) == 1;
        let is_of_use = !self.fixtures().is_empty()
            && (is_in_battle || skill.is_remedy())
            && !(is_alone && skill.aim == Aim::Fallen);
        let held = skill.item.filter(|_| is_of_use).map(|item| self.items().has(item));
        held.map_or(Expr::FALSE, |held| {
            Expr::all([held, if is_about_fighters { Expr::TRUE } else { skill.when.clone() }])
        })
    }

    /// A victory comes first, since that is how a summary's own fights are taken to end.
    pub(super) fn searched_acts(&self, now: &Reader<'_>) -> Vec<Act> {
        let spends =
            |is_in_battle| self.spendable(is_in_battle).map(move |(_, skill)| Act::Spend { skill, is_in_battle });
        match (now.doing(), self.fixture(now)) {
            (Some(FIGHTING), Some((bout, fixture))) => {
                fixture.verdicts().map(|verdict| Act::Outcome(bout, verdict)).chain(spends(true)).collect()
            }
            (Some(Forge::ACTIVITY), _) => self.forge_acts(now),
            (None, _) => spends(false).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn add_actions(&self, model: &mut Model) {
        let book = &self.book;
        model.assumptions.extend((!self.fixtures().is_empty()).then(|| ASSUMPTION.to_owned()));
        for (fixture, bout) in self.fixtures().iter().zip(0..) {
            let (stage, troop) = ((self.slots.bout, bout + 1), &fixture.troop);
            model.glosses.insert(stage, format!("the fight `{}`", troop.naming.id));
            for verdict in fixture.verdicts() {
                model.add_within(
                    stage,
                    Act::Outcome(bout, verdict).into(),
                    Expr::TRUE,
                    fixture.conclusion(verdict),
                    troop.naming.span,
                );
            }
            for (_, skill) in self.spendable(true) {
                let (deed, body) =
                    (Act::Spend { skill, is_in_battle: true }.into(), self.supplies.spending(skill).clone());
                model.add_within(stage, deed, self.can_spend(skill, true), body, book.skill(skill).naming.span);
            }
        }
        let everywhere: Arc<[u32]> = (0..self.plot.nouns.places.count()).collect();
        for (_, skill) in self.spendable(false) {
            let (deed, body) =
                (Act::Spend { skill, is_in_battle: false }.into(), self.supplies.spending(skill).clone());
            model.add_timeless(
                deed,
                everywhere.clone(),
                self.can_spend(skill, false),
                body,
                book.skill(skill).naming.span,
            );
        }
        let Some(open) = self.forge.open else { return };
        let chores = book
            .gear
            .iter()
            .zip(0..)
            .flat_map(|(gear, piece)| self.forge_chores(piece).map(|chore| (chore, gear.naming.span)));
        for (chore, span) in chores.chain([(Chore::Leave, self.forge.span)]) {
            let (needs, body) = self.forging(&chore);
            model.add_within(
                (open, 1),
                Act::Camp(chore).into(),
                Expr::all(needs.into_iter().map(|need| need.0)),
                body,
                span,
            );
        }
    }

    /// A fight that can start within another system's summary is left out with the rest of it.
    pub(super) fn weigh_summaries(&self, game: &Game, starts: &[Reader<'_>], model: &mut Model) {
        if starts.iter().any(|start| !self.spent(start).is_empty()) {
            model.doubts.push("a retry would give back the items that the saved battle has used".to_owned());
        }
        for blur in 0..model.blurs.len() {
            let mut done = vec![false; self.fixtures().len()];
            while model.blurs[blur].slots.remove(&self.slots.bout) {
                let slots = model.blurs[blur].slots.clone();
                let mut has_more = false;
                for (fixture, is_done) in self.fixtures().iter().zip(&mut done) {
                    if fixture.won.is_some_and(|won| slots.contains(&won)) && !std::mem::replace(is_done, true) {
                        let spends = self.spendable(true).map(|(_, skill)| self.supplies.spending(skill).clone());
                        let effects: Block = Verdict::ALL
                            .into_iter()
                            .map(|verdict| fixture.conclusion(verdict))
                            .chain(spends)
                            .flatten()
                            .collect();
                        model.blur_effects(game, blur, &effects, &format!("the fight `{}`", fixture.troop.naming.id));
                        has_more = true;
                    }
                }
                if !has_more {
                    break;
                }
            }
        }
    }
}
