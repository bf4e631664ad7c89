//! The panels of the party and of the Forge.

use talewright_core::{Gauge, Member, Menu, Panel, Reader, Refusal, Roster, View};

use super::{
    Campaign, FIGHTING,
    deeds::{Act, Chore},
};
use crate::{
    book::{Build, Stats},
    party::{Forge, added},
};

impl Campaign {
    pub(super) fn show(&self, now: &Reader<'_>, view: &mut View) {
        let panels = || -> Result<Vec<Panel>, Refusal> {
            let roster = || self.roster(now).map(|roster| Panel::Roster(Box::new(roster)));
            Ok(match now.doing().filter(|_| now.ending().is_none()) {
                Some(FIGHTING) => self.arena(now)?.map(|arena| Panel::Arena(Box::new(arena))).into_iter().collect(),
                Some(Forge::ACTIVITY) => {
                    let (label, held) = (
                        self.items().get(self.forge.crystal).naming.name.clone(),
                        self.items().held_now(now, self.forge.crystal),
                    );
                    let purse = Gauge { id: "purse", label, value: held.to_string(), level: 0.0 };
                    vec![Panel::Menu(Box::new(self.forge_menu(now))), Panel::Gauge(purse), roster()?]
                }
                _ => vec![roster()?],
            })
        };
        match panels() {
            Ok(panels) => view.panels.extend(panels),
            Err(refusal) => refusal.fault.into_iter().for_each(|fault| now.note(fault)),
        }
    }

    fn chore_menu(&self, now: &Reader<'_>, menu: Menu, chore: Chore) -> Menu {
        let barred = self.allow_chore(now, &chore).err().map(|refusal| refusal.reason);
        Menu { command: barred.is_none().then(|| self.write(&Act::Camp(chore))), barred, ..menu }
    }

    /// A piece with what it adds, and what has been done to it.
    fn piece_menu(&self, now: &Reader<'_>, piece: u32) -> Menu {
        let entry = self.plot.entry(now, self.book.gear[piece as usize].item, 1);
        let label = match self.forge.enchantments(now, piece).count() {
            0 => entry.label,
            count => format!("{} +{count}", entry.label),
        };
        let description = [self.book.stats.describe(&self.bonus(now, piece))].into_iter().chain(entry.description);
        Menu {
            image: entry.image,
            description: description.filter(|line| !line.is_empty()).collect(),
            ..Menu::new(label)
        }
    }

    /// Such as "Attack 11 → 41, Defence 12 → 9".
    fn changes(&self, now: &Reader<'_>, old: &Stats, new: &Build) -> Result<String, Refusal> {
        let (new, names) = (self.book.stats_of(now, new)?, self.book.stats.all.iter().map(|stat| &stat.naming.name));
        let changed = names.zip(old.iter().zip(new)).filter(|(_, (old, new))| *old != new);
        Ok(changed.map(|(name, (old, new))| format!("{name} {old} → {new}")).collect::<Vec<_>>().join(", "))
    }

    fn place_menu(
        &self,
        now: &Reader<'_>,
        member: u32,
        place: usize,
        (build, stats): (&Build, &Stats),
    ) -> Result<Menu, Refusal> {
        let (book, worn) = (&self.book, self.worn(now, member, place));
        let bare = worn.map_or(build.bonus, |piece| added(build.bonus, &self.bonus(now, piece).map(|bonus| -bonus)));
        let compared = |menu: Menu, bonus: Stats| -> Result<Menu, Refusal> {
            let changes = Some(self.changes(now, stats, &Build { bonus, ..build.clone() })?)
                .filter(|changes| !changes.is_empty());
            Ok(Menu {
                description: changes.into_iter().chain(menu.description.iter().skip(1).cloned()).collect(),
                ..menu
            })
        };
        let mut options = Vec::new();
        for (gear, piece) in book.gear.iter().zip(0..) {
            if book.growth.like(place).any(|like| like == gear.slot)
                && self.holds(now, gear.item)
                && worn != Some(piece)
            {
                let wearer = self
                    .wearers(now, piece)
                    .nth(self.items().held_now(now, gear.item) as usize - 1)
                    .map(|(wearer, _)| wearer);
                let note = wearer.map(|wearer| format!("on {}", self.party.member(wearer).naming.name));
                let bonus = if wearer == Some(member) { bare } else { added(bare, &self.bonus(now, piece)) };
                let menu = compared(Menu { note, ..self.piece_menu(now, piece) }, bonus)?;
                options.push(self.chore_menu(now, menu, Chore::Equip { piece, member, place }));
            }
        }
        if let Some(piece) = worn {
            options.push(self.chore_menu(now, compared(Menu::new("Nothing"), bare)?, Chore::Unequip { piece, member }));
        }
        let own = worn.map_or_else(|| Menu::new("Nothing"), |piece| self.piece_menu(now, piece));
        Ok(Menu { label: book.growth.slot_labels[place].clone(), note: Some(own.label.clone()), ..own }
            .holding(options, "You have nothing for this slot."))
    }

    fn treatment_menus(&self, now: &Reader<'_>, skill: u32, user: u32) -> Vec<Menu> {
        let all = self.treatments(now, skill, user);
        let menu = |&chore: &Chore| match chore {
            Chore::Treat { patient, .. } if all.len() > 1 => {
                self.chore_menu(now, Menu::new(format!("Use on {}", self.party.member(patient).naming.name)), chore)
            }
            _ => self.chore_menu(now, Menu::new("Use"), chore),
        };
        all.iter().map(menu).collect()
    }

    fn skill_menus(&self, now: &Reader<'_>, member: u32, build: &Build) -> Vec<Menu> {
        let (book, ready) = (&self.book, self.book.ready_skills(build));
        let menu = |skill: u32| {
            let mut menu = self.skill_menu(now, skill);
            menu.options.extend(if book.skill(skill).is_remedy() {
                self.treatment_menus(now, skill, member)
            } else {
                Vec::new()
            });
            if !ready.contains(&skill) {
                menu.note = Some(menu.note.map_or("not ready".to_owned(), |cost| format!("{cost}, not ready")));
                let swap = |(place, &old): (usize, &u32)| {
                    self.chore_menu(
                        now,
                        Menu::new(format!("Ready it in place of {}", book.skill(old).naming.name)),
                        Chore::Ready { skill, member, place },
                    )
                };
                menu.options.extend(ready.iter().enumerate().map(swap));
            }
            menu
        };
        ready
            .iter()
            .copied()
            .chain(book.known_skills(build).into_iter().filter(|skill| !ready.contains(skill)))
            .map(menu)
            .collect()
    }

    fn member(&self, now: &Reader<'_>, index: u32) -> Result<Member, Refusal> {
        let (book, own, build) = (&self.book, self.party.member(index), self.build(now, index));
        let (fighter, thresholds) = (self.fighter(now, index)?, &book.growth.thresholds);
        let mut effort = Vec::new();
        for (stat, def) in
            book.stats.all.iter().enumerate().filter(|(_, def)| def.takes_effort && book.growth.most_effort > 0)
        {
            let mut more = build.clone();
            more.effort[stat] += 1;
            let (note, changes) = (
                format!("{} of {}", build.effort[stat], book.growth.most_effort),
                self.changes(now, &fighter.base, &more)?,
            );
            let about = if changes.is_empty() {
                "At this level one more point is too little to change the number. It still counts.".to_owned()
            } else {
                changes
            };
            let menu = Menu { note: Some(note), description: vec![about], ..Menu::new(&*def.naming.name) };
            effort.push(self.chore_menu(now, menu, Chore::Train { stat, member: index }));
        }
        let others = book
            .stats
            .all
            .iter()
            .zip(fighter.base)
            .enumerate()
            .filter(|(at, _)| *at != book.stats.hp && Some(*at) != book.stats.tp);
        Ok(Member {
            id: own.naming.id.clone(),
            name: own.naming.name.clone(),
            portrait: own.portrait.as_ref().map(|portrait| portrait.image.clone()),
            class: book.classes[build.class as usize].naming.name.clone(),
            level: build.level,
            xp: [now.get(own.xp).index(), thresholds[(build.level as usize + 1).min(thresholds.len() - 1)]],
            hp: [fighter.now.hp as u32, fighter.max_hp(book) as u32],
            tp: [fighter.now.tp as u32, fighter.max_tp(book) as u32],
            stats: others
                .map(|(_, (stat, value))| (stat.naming.id.clone(), stat.naming.name.clone(), value as u32))
                .collect(),
            points: self.unspent(now, &build)?,
            equipment: (0..own.worn.len())
                .map(|place| self.place_menu(now, index, place, (&build, &fighter.base)))
                .collect::<Result<_, _>>()?,
            skills: self.skill_menus(now, index, &build),
            effort,
        })
    }

    fn roster(&self, now: &Reader<'_>) -> Result<Roster, Refusal> {
        let held = self
            .book
            .usable
            .iter()
            .filter(|(item, skill)| self.holds(now, *item) && self.book.skill(*skill).is_remedy());
        let remedy = |&(item, skill): &(u32, u32)| {
            (
                self.items().get(item).naming.id.clone(),
                self.skill_menu(now, skill).holding(self.treatment_menus(now, skill, 0), ""),
            )
        };
        let members = self.present(now).into_iter().map(|member| self.member(now, member)).collect::<Result<_, _>>()?;
        Ok(Roster { members, remedies: held.map(remedy).collect() })
    }

    fn forge_menu(&self, now: &Reader<'_>) -> Menu {
        let (book, crystal) = (&self.book, &self.items().get(self.forge.crystal).naming.name);
        let option = |chore: Chore| match chore {
            Chore::Enchant { piece, recipe } => {
                let own = Some(&book.recipes[recipe as usize]).filter(|own| self.holds(now, own.item))?;
                let (entry, cost) = (self.plot.entry(now, own.item, 1), self.forge.cost(now, piece, recipe));
                let description = [book.stats.describe(&own.bonus)].into_iter().chain(entry.description).collect();
                let menu = Menu {
                    image: entry.image,
                    note: cost.map(|cost| format!("{crystal} × {cost}")),
                    description,
                    ..Menu::new(entry.label)
                };
                Some(self.chore_menu(now, menu, chore))
            }
            Chore::Disenchant(piece) => {
                let note = Some(self.forge.paid(now, piece))
                    .filter(|&paid| paid > 0)
                    .map(|paid| format!("{crystal} × {paid} back"));
                Some(self.chore_menu(now, Menu { note, ..Menu::new("Disenchant") }, chore))
            }
            _ => None,
        };
        let held = book.gear.iter().zip(0..).filter(|(gear, _)| gear.is_unique && self.holds(now, gear.item));
        // A piece opens even when nothing can be done to it, so that the prices can be seen.
        let pieces = held.map(|(_, piece)| {
            let options: Vec<Menu> = self.forge_chores(piece).filter_map(option).collect();
            let is_idle = options.len() == 1 && options[0].barred.is_some();
            let note = self
                .wearers(now, piece)
                .next()
                .map(|(wearer, _)| format!("on {}", self.party.member(wearer).naming.name));
            let barred = is_idle.then(|| "You have not found a recipe that works on this.".to_owned());
            Menu { options: if is_idle { Vec::new() } else { options }, note, barred, ..self.piece_menu(now, piece) }
        });
        Menu {
            options: pieces.chain([self.chore_menu(now, Menu::new("Leave"), Chore::Leave)]).collect(),
            ..Menu::new(&*self.forge.name)
        }
    }
}
