//! The commands of a fighter, and how they are shown.

use std::sync::Arc;

use talewright_content::{Record, Span};
use talewright_core::{
    Builder, Button, Deed, Event, Extent, Gauge, Glimpse, GlimpseKind, Halt, Key, Model, Outfit, Panel, Phrase, Reader,
    Refusal, Rules, Sight, Sparing, Turn, Verb, View, Who,
    rules::{Binary, Block, Expr, Stmt, Unary},
};
use talewright_kit::wilds::{Fauna, Sort, Wilds};
use talewright_world::{Items, Naming};

use crate::{
    Slots,
    code::{self, Code, Levels},
    gear::Gear,
    spoils::{self, Beast},
};

const ATTACK: u8 = 0;
const EQUIP: u8 = 1;
const UNEQUIP: u8 = 2;
const DRINK: u8 = 3;
pub(crate) const SLAY: u8 = 4;
pub(crate) const DIE: u8 = 5;
pub(crate) const SPEND: u8 = 6;
pub(crate) const CULL: u8 = 7;

static VERBS: [Verb; 8] = [
    Verb::new("attack", &["a", "kill", "fight"], "CREATURE", "Follow a creature, and strike it each round"),
    Verb::new("equip", &["wear", "wield"], "ITEM", "Put on armour, or take something in hand"),
    Verb::new("unequip", &[], "ITEM", "Put it back in your pack"),
    Verb::new("drink", &["eat", "use"], "POTION", "Get some HP back"),
    Verb::new("@slay", &[], "CREATURE", "Kill one, and take what it leaves"),
    Verb::new("@die", &[], "", "Be killed"),
    Verb::new("@drink", &[], "POTION", "Use one up"),
    Verb::new("@cull", &[], "CREATURE", "Kill a hundred, and take what they are sure to leave"),
];

#[derive(Clone, Copy)]
pub(crate) enum Word {
    YouHit,
    HitsYou,
    Hits,
    Slain,
    Rises,
    Falls,
    Drinks,
}

const WORDINGS: [&str; 7] = [
    "You hit the {} for {}.",
    "The {} hits you for {}.",
    "The {} hits the {} for {}.",
    "The {} is dead. You gain {} XP.",
    "You reach level {}!",
    "You are back at level {}.",
    "You recover {} HP.",
];

/// One game's real-time fights, compiled.
pub struct Brawl {
    pub(crate) fauna: Arc<Fauna>,
    pub(crate) slots: Slots,
    pub(crate) levels: Arc<Levels>,
    pub(crate) code: Code,
    pub(crate) gear: Gear,
    /// By creature.
    pub(crate) beasts: Vec<Beast>,
    pub(crate) death: Block,
    pub(crate) kill_sound: Block,
    pub(crate) words: [Phrase; 7],
    equip_sound: Block,
    pub(crate) span: Span,
}

impl Brawl {
    pub(crate) fn compile(builder: &mut Builder<'_>, wilds: &Arc<Wilds>, levels: Arc<Levels>, slots: Slots) -> Self {
        Wilds::require_map(builder, "melee");
        let (fauna, absent, story) = (wilds.fauna(builder), Record::default(), &wilds.story);
        let (record, places) = (code::definition(builder).unwrap_or(&absent), &story.nouns.places);
        let (code, beasts) = (Code::read(builder, record), spoils::read(builder, &fauna, slots.xp));
        let all = || beasts.iter().map(|beast| beast.stats).chain([[levels.stats[0][0], levels.stats[0][1]]]);
        code.try_out(builder, all().flat_map(|one| all().map(move |other| [one[0], other[1]])));

        let kept = (100.0 * (1.0 - builder.chance(record, "death_loss").unwrap_or(0.0)) * 1e4 + 0.5) as u32;
        let xp =
            Expr::Slot(slots.xp).binary(Binary::Multiply, kept).binary(Binary::Divide, 1_000_000).unary(Unary::Floor);
        let (wake, mut texts) =
            (builder.reference(record, "wake", places.kind).unwrap_or(places.start), builder.texts(record, "text"));
        // A game with no place is in error already.
        let has_bed = wake < places.count();
        let bed = if has_bed { &*places.get(wake).naming.name } else { "" };
        texts.0.push((Expr::TRUE, builder.words("You have died. You wake in {}.", vec![Expr::constant(bed)])));
        let death = [
            builder.usual_sound("die"),
            vec![texts.said(), Stmt::Call(wilds.died), Stmt::Set(slots.xp, xp), Stmt::set(wilds.wounds, 0)],
            if has_bed { story.arrival(wake, record.span()) } else { Vec::new() },
            vec![Stmt::Call(story.arrivals)],
        ];
        Self {
            gear: Gear::read(builder, record, &story.nouns.items),
            words: WORDINGS.map(|wording| builder.words(wording, Vec::new())),
            kill_sound: builder.usual_sound("kill"),
            equip_sound: builder.usual_sound("equip"),
            death: death.concat(),
            span: record.span(),
            fauna,
            slots,
            levels,
            code,
            beasts,
        }
    }

    pub(crate) fn items(&self) -> &Items {
        &self.fauna.plot.nouns.items
    }

    pub(crate) fn level(&self, now: &Reader<'_>) -> u32 {
        self.levels.of(now.get(self.slots.xp).index())
    }

    /// ATK and DEF.
    pub(crate) fn stats(&self, now: &Reader<'_>) -> [u32; 2] {
        let [attack, defence, ..] = self.levels.stats[self.level(now) as usize];
        self.gear.with([attack, defence], self.gear.all_worn(now, self.items()))
    }

    /// Brings a player's health into line with their level, and tells them if that has changed.
    pub(crate) fn take_stock(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let (wilds, level, told) =
            (&self.fauna.wilds, self.level(&turn.now()), turn.now().get(self.slots.told).index());
        let most = self.levels.stats[level as usize][2];
        turn.set(wilds.most_hp, most.into());
        turn.set(wilds.wounds, turn.now().get(wilds.wounds).index().min(most - 1).into());
        if level != told {
            turn.set(self.slots.told, level.into());
            turn.announce(Event::Said(
                self.words[if level > told { Word::Rises } else { Word::Falls } as usize].with(vec![level.into()]),
            ));
        }
        if level > told {
            let (sound, text) = (self.sound(turn, "level-up"), format!("Level {level}!"));
            Fauna::show(turn, Glimpse { text, sound, ..self.glimpse(&turn.now()) });
        }
        Ok(())
    }

    fn glimpse(&self, now: &Reader<'_>) -> Glimpse {
        Glimpse {
            key: now.actor().unwrap_or_default().into(),
            at: self.fauna.wilds.footing.at(now),
            ..Glimpse::default()
        }
    }

    fn hostile_kinds(&self) -> impl Iterator<Item = (u32, &Naming)> {
        self.fauna.kinds.iter().zip(0..).filter(|(kind, _)| kind.is_hostile).map(|(kind, index)| (index, &kind.naming))
    }

    pub fn is_deadly(&self, kind: u32) -> bool {
        self.fauna.kinds[kind as usize].sort == Sort::Creature && self.fauna.kinds[kind as usize].can_attack(None)
    }

    fn held_deeds(&self, now: &Reader<'_>, verbs: &[u8], found: &mut dyn FnMut(Deed)) {
        let held = self.items().indices().filter(|&item| self.items().held_now(now, item) > 0);
        held.for_each(|item| verbs.iter().for_each(|&verb| found(Deed::new(verb, [item, 0]))));
    }

    fn take_off(&self, turn: &mut Turn<'_>, item: u32) {
        for &(_, slot) in &self.gear.slots {
            if turn.now().get(slot).index() == item + 1 {
                turn.set(slot, 0.into());
            }
        }
    }
}

impl Rules for Brawl {
    fn verbs(&self) -> &[Verb] {
        &VERBS
    }

    fn is_active(&self, now: &Reader<'_>) -> bool {
        self.fauna.is_out(now)
    }

    fn has_own_places(&self) -> bool {
        true
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        VERBS[verb as usize].require_target(words)?;
        let (target, otherwise) = match verb {
            ATTACK => (self.fauna.find(now, words).map(|who| Key::from(who).0), "You see nothing like that."),
            SLAY | CULL => (Naming::find(words, self.hostile_kinds()), "There is no such creature."),
            DIE => (Some(0), ""),
            _ => (self.items().find(words, |item| self.items().held_now(now, item) > 0), "You do not have that."),
        };
        target.map(|target| Deed::new(verb, [target, 0])).ok_or_else(|| Refusal::new(otherwise))
    }

    fn spell(&self, deed: &Deed) -> String {
        let (verb, target) = (VERBS[deed.verb as usize].name, deed.targets[0]);
        match deed.verb {
            ATTACK => format!("{verb} {}", Key(target)),
            SLAY | CULL => format!("{verb} {}", self.fauna.kinds[target as usize].naming.id),
            DIE => verb.to_owned(),
            _ => format!("{verb} {}", self.items().get(target).naming.id),
        }
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        (0..now.zone.commons().bodies().len() as u32)
            .for_each(|index| found(Deed::new(ATTACK, [Key::from(Who::Body(index)).0, 0])));
        self.held_deeds(now, &[EQUIP, UNEQUIP, DRINK], found);
    }

    fn search_candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.hostile_kinds()
            .for_each(|(kind, _)| [SLAY, CULL].into_iter().for_each(|verb| found(Deed::new(verb, [kind, 0]))));
        found(Deed::new(DIE, [0, 0]));
        self.held_deeds(now, &[SPEND], found);
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        let (target, wilds) = (deed.targets[0], &self.fauna.wilds);
        let piece = || {
            Refusal::unless(self.items().held_now(now, target) > 0, "You do not have that.")?;
            Ok::<_, Refusal>((
                &self.gear.pieces[target as usize],
                self.gear.all_worn(now, self.items()).any(|worn| worn == target),
            ))
        };
        match deed.verb {
            ATTACK => {
                let Some(Who::Body(index)) = Key(target).who() else {
                    return Err(Refusal::new("Players cannot be attacked."));
                };
                let body =
                    now.zone.commons().body(index).filter(|body| Sight::is_in_reach(wilds.footing.at(now), body.at));
                let body = body.ok_or_else(|| Refusal::new("You see nothing like that."))?;
                Refusal::unless(self.fauna.kind(body).is_hostile, "That cannot be attacked.")
            }
            EQUIP => piece().and_then(|(piece, is_worn)| {
                Refusal::unless(!piece.slots.is_empty(), "That cannot be worn or wielded.")
                    .and(Refusal::unless(!is_worn, "You have that on already."))
            }),
            UNEQUIP => Refusal::unless(piece()?.1, "You do not have that on."),
            DRINK | SPEND => {
                Refusal::unless(piece()?.0.heals > 0, "That is nothing to eat or drink.")?;
                Refusal::unless(deed.verb == SPEND || now.get(wilds.wounds).index() > 0, "You are not hurt.")
            }
            CULL if self.beasts[target as usize].spree.is_empty() => {
                Err(Refusal::new("Those are killed one at a time."))
            }
            SLAY | CULL => Refusal::unless(self.fauna.is_about(now, target), "There is none here."),
            _ => Refusal::unless(
                self.hostile_kinds().any(|(kind, _)| self.is_deadly(kind) && self.fauna.is_about(now, kind)),
                "Nothing here could kill you.",
            ),
        }
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        let (target, wilds) = (deed.targets[0], &self.fauna.wilds);
        match deed.verb {
            ATTACK => {
                turn.set(wilds.quarry, ((target >> 2) + 1).into());
                turn.sparing = Sparing::Attack;
                Ok(())
            }
            EQUIP | UNEQUIP => {
                self.take_off(turn, target);
                for &place in self.gear.pieces[target as usize].slots.iter().filter(|_| deed.verb == EQUIP) {
                    let slot = self.gear.slots[place].1;
                    turn.now()
                        .get(slot)
                        .index()
                        .checked_sub(1)
                        .into_iter()
                        .for_each(|other| self.take_off(turn, other));
                    turn.set(slot, (target + 1).into());
                }
                turn.run(&self.equip_sound)
            }
            DRINK => {
                let (piece, wounds) = (&self.gear.pieces[target as usize], turn.now().get(wilds.wounds).index());
                let (amount, sound) = (piece.heals.min(wounds), self.sound(turn, "drink"));
                let line = Some(self.words[Word::Drinks as usize].with(vec![amount.into()]));
                Fauna::show(
                    turn,
                    Glimpse { kind: GlimpseKind::Heal, amount, sound, line, ..self.glimpse(&turn.now()) },
                );
                turn.set(wilds.wounds, (wounds - amount).into());
                turn.sparing = Sparing::Attack;
                turn.run(&piece.spend)
            }
            SLAY => turn.run(&self.beasts[target as usize].summary),
            CULL => turn.run(&self.beasts[target as usize].spree),
            DIE => turn.run(&self.death),
            _ => turn.run(&self.gear.pieces[target as usize].spend),
        }
    }

    fn enter(&self, turn: &mut Turn<'_>, _: bool) -> Result<(), Halt> {
        [self.slots.strikes_at, self.slots.mends_at].into_iter().for_each(|slot| turn.set(slot, 0.into()));
        self.take_stock(turn)
    }

    fn after_deed(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.take_stock(turn)
    }

    fn elapse(&self, turn: &mut Turn<'_>, ticks: u32) -> Result<(), Halt> {
        if ticks == 1 && turn.game.zones[turn.now().zone.id.0 as usize].clock == talewright_core::Clock::Ticks {
            self.tick(turn)
        } else {
            Ok(())
        }
    }

    fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.take_stock(turn)
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        let (items, level, [attack, defence]) = (self.items(), self.level(now), self.stats(now));
        let worn = |(slot, (name, _)): (usize, &(String, _))| {
            (name.replace('_', " "), self.gear.worn(now, items, slot).map(|item| items.get(item).naming.id.clone()))
        };
        let needed = |level: u32| self.levels.thresholds[(level as usize).min(self.levels.thresholds.len() - 1)];
        let (xp, slots) = (
            [needed(level), now.get(self.slots.xp).index(), needed(level + 1)],
            self.gear.slots.iter().enumerate().map(worn).collect(),
        );
        view.panels.push(Panel::Outfit(Box::new(Outfit { level, xp, attack, defence, slots })));
        if view.extent != Extent::Own {
            let [wounds, most] = [self.fauna.wilds.wounds, self.fauna.wilds.most_hp].map(|slot| now.get(slot).index());
            let (hp, label) = (most.saturating_sub(wounds), "HP".to_owned());
            view.panels.push(Panel::Gauge(Gauge {
                id: "hp",
                label,
                value: format!("{hp} of {most}"),
                level: hp as f32 / most.max(1) as f32,
            }));
        }
        self.held_deeds(now, &[EQUIP, UNEQUIP, DRINK], &mut |deed| {
            let piece = &self.gear.pieces[deed.targets[0] as usize];
            let adds = [("ATK", piece.bonus[0]), ("DEF", piece.bonus[1])].into_iter().filter(|(_, bonus)| *bonus != 0);
            let label = match deed.verb {
                EQUIP => adds.fold("Equip".to_owned(), |label, (stat, bonus)| format!("{label} ({stat} {bonus:+})")),
                UNEQUIP => "Take off".to_owned(),
                _ => format!("Use (HP +{})", piece.heals),
            };
            // Whether a potion would do any good changes too often to be part of the view.
            if self
                .check(now, &Deed { verb: if deed.verb == DRINK { SPEND } else { deed.verb }, ..deed.clone() })
                .is_ok()
            {
                view.uses
                    .push((items.get(deed.targets[0]).naming.id.clone(), Button { label, command: self.spell(&deed) }));
            }
        });
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, start: &Reader<'_>, model: &mut Model) {
        self.add_actions(start.game, model);
    }
}
