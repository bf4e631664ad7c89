//! Enemies, the encounters that they make up, and what follows from a fight.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use talewright_content::{Field, Span};
use talewright_core::{
    Argument, Builder, Function, Map, Parameter, Scope, Shape, SlotDef, SlotId, Type,
    rules::{Block, Expr, RoutineId, Stmt},
};
use talewright_world::Naming;

static VICTORY: Shape = Shape::new("victory", &[], &[]).with_effects();
static DEFEAT: Shape = Shape::new("defeat", &[], &[]).with_effects();
pub(crate) static ENEMY: Shape = Shape::new(Fights::ENEMY, &["id"], &["name", "sprite", "was"]);
pub(crate) static ENCOUNTER: Shape =
    Shape::new(Fights::ENCOUNTER, &["id", "enemies"], &["name", "sprite", "win_if", "escapable", "returns", "was"])
        .with_children(&[&Shape::TEXT, &VICTORY, &DEFEAT]);
static BATTLE: Shape = Shape::new("battle", &["encounter"], &[]);
static HEAL: Shape = Shape::new("heal", &[], &[]);

pub struct Encounter {
    pub naming: Naming,
    pub enemies: Vec<u32>,
    /// Whether the last such fight was won.
    pub won: SlotId,
    /// What the author wrote for a victory, and for a defeat.
    pub victory: RoutineId,
    pub defeat: RoutineId,
    /// Whether `win_if` decides it, even in a game that has battles.
    is_scripted: bool,
    /// Announces it, and sets `won` as far as that is known.
    start: RoutineId,
}

/// One way in which a battle can start.
#[derive(Clone)]
pub struct Bout {
    pub encounter: Option<u32>,
    pub enemies: Vec<u32>,
    /// Runs before the author's own effects for a victory.
    pub if_won: Block,
    pub span: Span,
}

pub struct Fights {
    pub enemies: Vec<Naming>,
    pub encounters: Vec<Encounter>,
    /// A system that gives the party health adds to this what restores it.
    pub heal: RoutineId,
    /// In a game that has battles: the slot that holds one more than the position of the bout that is under way.
    staged_in: OnceLock<SlotId>,
    /// By the key that a save holds.
    bouts: Mutex<Map<String, Bout>>,
}

impl Fights {
    pub const ENEMY: &'static str = "enemy";
    pub const ENCOUNTER: &'static str = "encounter";
    pub const VICTORY: &'static Shape = &VICTORY;
    pub const DEFEAT: &'static Shape = &DEFEAT;

    pub(crate) fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        let (records, names) = (builder.definitions(Self::ENEMY), builder.names(Self::ENEMY));
        let enemies =
            records.into_iter().zip(names.ids()).map(|(record, id)| Naming::read(builder, record, id, "name"));
        let (enemies, heal) = (enemies.collect(), builder.routine("heal", Span::default()));
        let mut fights =
            Self { enemies, encounters: Vec::new(), heal, staged_in: OnceLock::new(), bouts: Mutex::default() };
        for (record, id) in builder.definitions(Self::ENCOUNTER).into_iter().zip(builder.names(Self::ENCOUNTER).ids()) {
            let listed = record.get("enemies").map(Field::list).unwrap_or_default();
            let enemies: Vec<u32> = listed.iter().filter_map(|enemy| builder.resolve(Self::ENEMY, enemy)).collect();
            let name = builder.label(record, "name").unwrap_or_else(|| fights.name(&enemies));
            builder.flag(record, "escapable");
            fights.encounters.push(Encounter {
                naming: Naming { name, ..Naming::read(builder, record, id, "name") },
                won: builder.slot(Scope::Character, SlotDef::new(format!("encounter:{id}/won"), false)),
                start: builder.routine(id, record.span()),
                victory: builder.routine(id, record.span()),
                defeat: builder.routine(id, record.span()),
                is_scripted: record.get("win_if").is_some(),
                enemies,
            });
        }
        let fights = Arc::new(fights);
        let known = fights.clone();
        builder.effect(&BATTLE, move |builder, record| {
            Some(known.fight(builder.reference(record, "encounter", Self::ENCOUNTER)?, None))
        });
        builder.effect(&HEAL, move |_, _| Some(vec![Stmt::Call(heal)]));
        let known = fights.clone();
        let won = move |given: &[Argument]| known.encounters[given[0].index()].won.into();
        builder.function("won", Function::new(&[Parameter::Name(Self::ENCOUNTER)], Type::Bool, won));
        fights
    }

    pub(crate) fn compile(&self, builder: &mut Builder<'_>) {
        for (record, encounter) in builder.definitions(Self::ENCOUNTER).into_iter().zip(&self.encounters) {
            let is_won = if self.is_staged(encounter) { Expr::FALSE } else { builder.condition(record, "win_if") };
            let mut start = Self::announce(builder, &encounter.naming.name);
            start.extend([builder.texts(record, "text").said(), Stmt::Set(encounter.won, is_won)]);
            builder.define(encounter.start, start);
            let [victory, defeat] = [(&VICTORY, "You win."), (&DEFEAT, "You are beaten.")].map(|(shape, usual)| {
                let written: Vec<_> = record.children(shape.name).collect();
                let is_told = written.iter().any(|outcome| outcome.children("text").next().is_some());
                let is_told = is_told || self.is_staged(encounter);
                let told = (!is_told).then(|| Stmt::Say(builder.words(usual, Vec::new())));
                told.into_iter().chain(written.iter().flat_map(|outcome| builder.effects(&outcome.children))).collect()
            });
            builder.define(encounter.victory, victory);
            builder.define(encounter.defeat, defeat);
        }
    }

    fn announce(builder: &mut Builder<'_>, name: &str) -> Block {
        [builder.usual_sound("battle"), vec![Stmt::Say(builder.words("A fight: {}!", vec![Expr::constant(name)]))]]
            .concat()
    }

    /// Such as "Cave bat × 2, Rat".
    pub fn name(&self, enemies: &[u32]) -> String {
        let groups =
            enemies.chunk_by(PartialEq::eq).map(|alike| match (&self.enemies[alike[0] as usize].name, alike.len()) {
                (name, 1) => name.clone(),
                (name, count) => format!("{name} × {count}"),
            });
        groups.collect::<Vec<_>>().join(", ")
    }

    /// Has fights wait for a system to play them out. While one does, `slot` holds one more than its bout's position.
    pub fn stage_in(&self, slot: SlotId) {
        _ = self.staged_in.set(slot);
    }

    /// Whether it is played out as a battle, and not settled at once.
    pub fn is_staged(&self, encounter: &Encounter) -> bool {
        self.staged_in.get().is_some() && !encounter.is_scripted
    }

    /// They are all known once every rule has been compiled.
    pub fn bouts(&self) -> Map<String, Bout> {
        self.bouts.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn stage(&self, slot: SlotId, key: String, bout: Bout) -> Block {
        let (span, mut bouts) = (bout.span, self.bouts.lock().unwrap_or_else(PoisonError::into_inner));
        let number = bouts.insert_full(key, bout).0 as u32 + 1;
        let help =
            "a battle is fought after the turn that starts it, so start the second from the `<victory>` of the first";
        let clash = Stmt::Fail(span, "this battle starts while another is about to", help);
        vec![Stmt::when(Expr::is(slot, 0).negated(), vec![clash]), Stmt::set(slot, number)]
    }

    /// `foe` is the key of the group that is fought, if it is placed somewhere, and what beating it does.
    pub fn fight(&self, index: u32, foe: Option<(&str, Block)>) -> Block {
        let encounter @ Encounter { naming, won, start, victory, defeat, .. } = &self.encounters[index as usize];
        let (key, if_won) =
            foe.map_or((format!("encounter:{}", naming.id), Vec::new()), |foe| (foe.0.to_owned(), foe.1));
        match self.staged_in.get().filter(|_| self.is_staged(encounter)) {
            Some(&slot) => {
                let bout =
                    Bout { encounter: Some(index), enemies: encounter.enemies.clone(), if_won, span: naming.span };
                [self.stage(slot, key, bout), vec![Stmt::Call(*start)]].concat()
            }
            None => {
                let victory = [if_won, vec![Stmt::Call(*victory)]].concat();
                vec![Stmt::Call(*start), Stmt::either((*won).into(), victory, vec![Stmt::Call(*defeat)])]
            }
        }
    }

    /// A fight with enemies for which no encounter is written. Without battles it has nothing to lose by.
    pub fn skirmish(&self, builder: &mut Builder<'_>, enemies: &[u32], (key, if_won): (&str, Block)) -> Block {
        let announce = Self::announce(builder, &self.name(enemies));
        if let Some(&slot) = self.staged_in.get() {
            let span = self.enemies[enemies[0] as usize].span;
            let bout = Bout { encounter: None, enemies: enemies.to_vec(), if_won, span };
            return [self.stage(slot, key.to_owned(), bout), announce].concat();
        }
        let told = Stmt::Say(builder.words("You win.", Vec::new()));
        [announce, if_won, vec![told]].concat()
    }
}
