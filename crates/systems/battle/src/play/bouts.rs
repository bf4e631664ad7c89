//! What follows from each fight, and from using an item, as statements that play and the prover share.

use std::sync::Arc;

use talewright_core::{
    Builder, Phrase, Pursuit, Scope, SlotDef, SlotId, Stage,
    rules::{Arm, Block, Expr, Stmt},
};
use talewright_kit::{Bout, Fights, Story};
use talewright_world::{Items, Naming};

use super::FIGHTING;
use crate::{
    book::{Book, Creature, Troop, Word, refuse_crowd},
    fight::Verdict,
    party::Party,
};

#[derive(Clone, Copy)]
pub(crate) struct Slots {
    /// One more than the position of the fight that is under way.
    pub bout: SlotId,
    /// How that fight stands. It is empty until the player's first command.
    pub state: SlotId,
    pub is_timed: SlotId,
}

impl Slots {
    pub fn declare(builder: &mut Builder<'_>, story: &Story) -> Self {
        let none = || (Arc::new("none".to_owned()), ());
        let mut slot = |def| builder.slot(Scope::Character, def);
        let bout = slot(SlotDef::named("battle", 0, &Arc::new([none()].into_iter().collect())));
        let (state, is_timed) = (slot(SlotDef::new("battle/state", "")), slot(SlotDef::new("battle/timed", false)));
        builder.pursuit(Pursuit { kind: FIGHTING, slot: bout, rank: 3 });
        story.fights.stage_in(bout);
        let fights = story.fights.clone();
        builder.postpone(Stage::Compiled, move |builder| {
            let keys = fights.bouts().into_keys().map(|key| (Arc::new(key), ()));
            builder.name_values(bout, [none()].into_iter().chain(keys).collect());
        });
        Self { bout, state, is_timed }
    }
}

/// One way in which a battle can start, and how it can end.
pub(crate) struct Fixture {
    pub troop: Troop,
    /// The encounter's own note of whether it was won.
    pub won: Option<SlotId>,
    pub xp: u32,
    /// The items that a victory can pay.
    pub prizes: Vec<u32>,
    /// Ends the fight as a victory, and pays for it.
    pub spoils: Block,
    /// By [`Verdict`]: what the story does next. Without one for a defeat, the player tries again.
    sequels: [Option<Block>; 3],
}

impl Fixture {
    pub fn sequel(&self, verdict: Verdict) -> Option<&Block> {
        self.sequels[verdict as usize].as_ref()
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        Verdict::ALL.into_iter().filter(|&verdict| self.sequel(verdict).is_some())
    }

    /// All that it does, but for the battle's own state.
    pub fn conclusion(&self, verdict: Verdict) -> Block {
        let spoils = if verdict == Verdict::Victory { &self.spoils[..] } else { &[] };
        [spoils, self.sequel(verdict).map_or(&[], Vec::as_slice)].concat()
    }
}

/// What is known of the fights before the other systems have said where they start.
pub(crate) struct Outcomes {
    story: Arc<Story>,
    party: Arc<Party>,
    usual: Troop,
    currency: Option<u32>,
    creatures: Vec<Creature>,
    /// By encounter: its troop, what an escape does, and whether the story goes on after a defeat.
    encounters: Vec<(Troop, Block, bool)>,
}

impl Outcomes {
    pub fn compile(builder: &mut Builder<'_>, book: &Book, story: &Arc<Story>, party: &Arc<Party>) -> Self {
        party.compile_presence(builder);
        let mut encounters = Vec::new();
        for (record, troop) in builder.definitions(Fights::ENCOUNTER).into_iter().zip(&book.troops) {
            if let Some(escape) = record.children("escape").next().filter(|_| !troop.is_escapable) {
                builder.error(
                    escape.span(),
                    "nobody can escape from this fight",
                    "remove this, or `escapable=\"false\"`",
                );
            }
            let escape = record.children("escape").flat_map(|escape| builder.effects(&escape.children)).collect();
            encounters.push((troop.clone(), escape, record.children(Fights::DEFEAT.name).next().is_some()));
        }
        let (usual, currency, creatures) = (book.combat.usual.clone(), book.combat.currency, book.creatures.clone());
        if let Some(rich) = creatures.iter().find(|creature| creature.gold > 0 && currency.is_none()) {
            let message = format!("`{}` pays gold, and the game has not said which item that is", rich.naming.id);
            builder.error(rich.naming.span, message, "name it, as in `<combat currency=\"coin\">`");
        }
        Self { story: story.clone(), party: party.clone(), usual, currency, creatures, encounters }
    }

    pub fn fixtures(&self, builder: &mut Builder<'_>, slots: Slots) -> Vec<Fixture> {
        self.story.fights.bouts().values().map(|bout| self.fixture(builder, bout, slots)).collect()
    }

    fn troop(&self, builder: &mut Builder<'_>, bout: &Bout) -> Troop {
        if let Some(encounter) = bout.encounter {
            return self.encounters[encounter as usize].0.clone();
        }
        let fights = &self.story.fights;
        let ids: Vec<&str> = bout.enemies.iter().map(|&enemy| &*fights.enemies[enemy as usize].id).collect();
        let naming =
            Naming { id: ids.join(","), name: fights.name(&bout.enemies), aliases: Vec::new(), span: bout.span };
        let troop = Troop { naming, enemies: bout.enemies.clone(), ..self.usual.clone() };
        refuse_crowd(builder, &troop);
        troop
    }

    fn fixture(&self, builder: &mut Builder<'_>, bout: &Bout, slots: Slots) -> Fixture {
        let (items, troop) = (&self.story.nouns.items, self.troop(builder, bout));
        let enemies = || bout.enemies.iter().filter_map(|&enemy| self.creatures.get(enemy as usize));
        let (xp, gold) = enemies()
            .fold((0, 0), |(xp, gold): (u32, u32), one| (xp.saturating_add(one.xp), gold.saturating_add(one.gold)));
        let encounter =
            bout.encounter.map(|at| (&self.story.fights.encounters[at as usize], &self.encounters[at as usize]));
        let won = encounter.map(|(encounter, _)| encounter.won);

        let (over, arrivals) = (Stmt::set(slots.bout, 0), Stmt::Call(self.story.arrivals));
        let mut spoils: Block = [over.clone()].into_iter().chain(won.map(|won| Stmt::set(won, true))).collect();
        spoils.extend(if xp > 0 { self.party.earn(builder, &xp.into()) } else { Vec::new() });
        let mut prizes = Vec::from_iter(self.currency.filter(|_| gold > 0));
        spoils.extend(prizes.iter().flat_map(|&coin| items.give(builder, coin, gold.into())).collect::<Block>());
        for drop in enemies().flat_map(|enemy| &enemy.drops).filter(|drop| drop.chance > 0.0) {
            let (gate, then) =
                (builder.gate(Expr::TRUE, "drop", drop.chance), items.give(builder, drop.item, drop.count.into()));
            spoils.push(Stmt::First(vec![Arm { gate: Arc::new(gate), then }]));
            prizes.extend((!prizes.contains(&drop.item)).then_some(drop.item));
        }
        spoils.extend(bout.if_won.iter().cloned());

        let victory =
            encounter.map(|(encounter, _)| Stmt::Call(encounter.victory)).into_iter().chain([arrivals.clone()]);
        let escape = encounter.map_or(&[][..], |(_, own)| &own.1);
        let escape = troop.is_escapable.then(|| [vec![over.clone()], escape.to_vec(), vec![arrivals.clone()]].concat());
        let defeat =
            encounter.filter(|(_, own)| own.2).map(|(encounter, _)| vec![over, Stmt::Call(encounter.defeat), arrivals]);
        Fixture { troop, won, xp, prizes, spoils, sequels: [Some(victory.collect()), escape, defeat] }
    }
}

/// What using each item costs, and the sounds of things that are done outside a battle.
pub(crate) struct Supplies {
    /// By skill: what spends one of its item, and what gives that back.
    moves: Vec<[Block; 2]>,
    sounds: Vec<(Word, Block)>,
    pub restarted: Phrase,
}

impl Supplies {
    pub fn compile(builder: &mut Builder<'_>, book: &Book, items: &Items) -> Self {
        let mut moves = |item| [items.take(item, 1.into()), items.give(builder, item, 1.into())];
        let moves = book.skills.iter().map(|skill| skill.item.map(&mut moves).unwrap_or_default()).collect();
        let words = [Word::Heals, Word::Levels, Word::Equips, Word::Enchants, Word::Disenchants];
        let sounds =
            words.map(|word| (word, book.words.sound(word).map(|name| builder.usual_sound(&name)).unwrap_or_default()));
        let restarted =
            builder.words("The game has changed since this fight was saved, so the fight starts again.", Vec::new());
        Self { moves, sounds: sounds.into(), restarted }
    }

    pub fn spending(&self, skill: u32) -> &Block {
        &self.moves[skill as usize][0]
    }

    pub fn refund(&self, skill: u32) -> &Block {
        &self.moves[skill as usize][1]
    }

    pub fn sound(&self, word: Word) -> &[Stmt] {
        self.sounds.iter().find(|(own, _)| *own == word).map_or(&[], |(_, block)| block)
    }
}
