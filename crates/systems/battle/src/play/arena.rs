//! The panel of a battle.

use talewright_core::{Arena, Menu, Reader, Refusal};

use super::{
    Campaign,
    deeds::{Act, Tactic},
};
use crate::fight::{Battle, Order, Stage};

impl Campaign {
    /// A skill's name, cost and description.
    pub(super) fn skill_menu(&self, now: &Reader<'_>, skill: u32) -> Menu {
        let own = self.book.skill(skill);
        let entry = own.item.map(|item| self.plot.entry(now, item, self.items().held_now(now, item)));
        let about = own.about.as_ref().map(|about| about.line(now).paragraphs(now.game));
        Menu {
            note: entry
                .as_ref()
                .map(|entry| format!("× {}", entry.count))
                .or((own.tp > 0.0).then(|| format!("{} TP", own.tp))),
            image: entry.as_ref().and_then(|entry| entry.image.clone()),
            description: about.or(entry.map(|entry| entry.description)).unwrap_or_default(),
            ..Menu::new(&*own.naming.name)
        }
    }

    fn choice(&self, now: &Reader<'_>, battle: &Battle, menu: Menu, tactic: Tactic) -> Menu {
        let barred = self.allow_in_battle(now, battle, &tactic).err().map(|refusal| refusal.reason);
        Menu { command: barred.is_none().then(|| self.write(&Act::Battle(tactic))), barred, ..menu }
    }

    /// It opens a choice of targets if there can be more than one.
    fn order_menu(&self, now: &Reader<'_>, battle: &Battle, user: usize, skill: u32) -> Menu {
        let (book, menu) = (&self.book, self.skill_menu(now, skill));
        let aimed = |menu: Menu, order: Order| {
            let targets =
                order.target.map_or_else(|| battle.reach(book, user, book.skill(skill).aim).collect(), |at| vec![at]);
            let menu = Menu { aimed_at: targets.into_iter().map(|at| at as u32).collect(), ..menu };
            self.choice(now, battle, menu, self.tactic(battle, order))
        };
        let option = |order: Order| aimed(Menu::new(battle.name(book, order.target.unwrap_or(user))), order);
        match battle.orders(book, user, skill).collect::<Vec<_>>()[..] {
            [] => aimed(menu, Order { skill, target: None }),
            [only] => aimed(menu, only),
            ref several => menu.holding(several.iter().copied().map(option).collect(), ""),
        }
    }

    fn battle_menu(&self, now: &Reader<'_>, battle: &Battle) -> Menu {
        let (book, user) = match battle.stage {
            Stage::Choosing(user) => (&self.book, user),
            Stage::Timing(_, order) => return Menu::new(&*self.book.skill(order.skill).naming.name),
            Stage::Over(_) => {
                return Menu::new("Game over")
                    .holding(vec![self.choice(now, battle, Menu::new("Retry battle"), Tactic::Retry)], "");
            }
        };
        let order = |skill: u32| self.order_menu(now, battle, user, skill);
        let called = |label: &str, skill: u32| Menu { label: label.to_owned(), ..order(skill) };
        let held = book.usable.iter().filter(|(item, _)| self.holds(now, *item)).map(|(_, skill)| order(*skill));
        let mut options = vec![
            called("Fight", book.combat.attack),
            Menu::new("Skill")
                .holding(battle.fighters[user].skills.iter().copied().map(order).collect(), "No skill is known yet."),
            Menu::new("Item").holding(held.collect(), "There is nothing to use."),
        ];
        options.extend(book.combat.guard.map(|guard| called("Guard", guard)));
        options.push(self.choice(now, battle, Menu::new("Run"), Tactic::Run));
        Menu::new(battle.name(book, user)).holding(options, "")
    }

    pub(super) fn arena(&self, now: &Reader<'_>) -> Result<Option<Arena>, Refusal> {
        let (Some((_, fixture)), book) = (self.fixture(now), &self.book) else { return Ok(None) };
        let (battle, troop) = (self.battle(now)?, &fixture.troop);
        let phase = battle.setting.and_then(|creature| book.creature(creature).phase.as_ref());
        let (acting, timing) = match battle.stage {
            Stage::Choosing(user) => (Some(user), None),
            Stage::Timing(user, _) if battle.fighters[user].now.is_enemy => {
                (Some(user), book.combat.guard_timing.clone())
            }
            Stage::Timing(user, order) => (Some(user), book.skill(order.skill).timing.clone()),
            Stage::Over(_) => (None, None),
        };
        let is_lost = acting.is_none();
        let music = phase.and_then(|phase| phase.music.clone()).or(troop.music.clone());
        Ok(Some(Arena {
            id: troop.naming.id.clone(),
            round: battle.round,
            background: phase.and_then(|phase| phase.background.clone()).or(troop.background.clone()),
            combatants: (0..battle.fighters.len())
                .map(|at| self.introduced(&battle, battle.combatant(book, at)))
                .collect(),
            acting: acting.map(|at| at as u32),
            menu: self.battle_menu(now, &battle),
            is_timed: now.get(self.slots.is_timed).is_true(),
            timing_commands: ["timing off", "timing on"],
            music: book.combat.defeat_music.clone().filter(|_| is_lost).or(music),
            timing,
            is_lost,
        }))
    }
}
