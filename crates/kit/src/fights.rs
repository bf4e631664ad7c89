//! Enemies, the encounters that they make up, and what follows from a fight.

use std::sync::Arc;

use talewright_content::{Field, Span};
use talewright_core::{
    Argument, Builder, Function, Parameter, Scope, Shape, SlotDef, SlotId, Type,
    rules::{Block, Expr, RoutineId, Stmt},
};
use talewright_world::Naming;

static VICTORY: Shape = Shape::new("victory", &[], &[]).with_effects();
static DEFEAT: Shape = Shape::new("defeat", &[], &[]).with_effects();
pub(crate) static ENEMY: Shape = Shape::new(Fights::ENEMY, &["id"], &["name", "sprite", "was"]);
pub(crate) static ENCOUNTER: Shape =
    Shape::new(Fights::ENCOUNTER, &["id", "enemies"], &["name", "sprite", "win_if", "escapable", "returns", "was"])
        .with_children(&[&VICTORY, &DEFEAT]);
static BATTLE: Shape = Shape::new("battle", &["encounter"], &[]);
static HEAL: Shape = Shape::new("heal", &[], &[]);

pub struct Encounter {
    pub naming: Naming,
    pub enemies: Vec<u32>,
    /// Whether the last such fight was won.
    pub won: SlotId,
    /// Decides it, and sets `won`.
    settle: RoutineId,
    /// Runs what the author wrote for that outcome.
    conclude: RoutineId,
}

pub struct Fights {
    pub enemies: Vec<Naming>,
    pub encounters: Vec<Encounter>,
    /// A system that gives the party health adds to this what restores it.
    pub heal: RoutineId,
}

impl Fights {
    pub const ENEMY: &'static str = "enemy";
    pub const ENCOUNTER: &'static str = "encounter";

    pub(crate) fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        let (records, names) = (builder.definitions(Self::ENEMY), builder.names(Self::ENEMY));
        let enemies =
            records.into_iter().zip(names.ids()).map(|(record, id)| Naming::read(builder, record, id, "name"));
        let (enemies, heal) = (enemies.collect(), builder.routine("heal", Span::default()));
        let mut fights = Self { enemies, encounters: Vec::new(), heal };
        for (record, id) in builder.definitions(Self::ENCOUNTER).into_iter().zip(builder.names(Self::ENCOUNTER).ids()) {
            let listed = record.get("enemies").map(Field::list).unwrap_or_default();
            let enemies: Vec<u32> = listed.iter().filter_map(|enemy| builder.resolve(Self::ENEMY, enemy)).collect();
            let name = builder.label(record, "name").unwrap_or_else(|| fights.name(&enemies));
            builder.flag(record, "escapable");
            fights.encounters.push(Encounter {
                naming: Naming { name, ..Naming::read(builder, record, id, "name") },
                won: builder.slot(Scope::Character, SlotDef::new(format!("encounter:{id}/won"), false)),
                settle: builder.routine(id, record.span()),
                conclude: builder.routine(id, record.span()),
                enemies,
            });
        }
        let fights = Arc::new(fights);
        let known = fights.clone();
        builder.effect(&BATTLE, move |builder, record| {
            Some(known.fight(builder.reference(record, "encounter", Self::ENCOUNTER)?, Vec::new()))
        });
        builder.effect(&HEAL, move |_, _| Some(vec![Stmt::Call(heal)]));
        let known = fights.clone();
        let won = move |given: &[Argument]| known.encounters[given[0].index()].won.into();
        builder.function("won", Function::new(&[Parameter::Name(Self::ENCOUNTER)], Type::Bool, won));
        fights
    }

    pub(crate) fn compile(&self, builder: &mut Builder<'_>) {
        for (record, encounter) in builder.definitions(Self::ENCOUNTER).into_iter().zip(&self.encounters) {
            let decide = Stmt::Set(encounter.won, builder.condition(record, "win_if"));
            let settle = [Self::announce(builder, &encounter.naming.name), vec![decide]].concat();
            builder.define(encounter.settle, settle);
            let [victory, defeat] = [(&VICTORY, "You win."), (&DEFEAT, "You are beaten.")].map(|(shape, usual)| {
                let written: Vec<_> = record.children(shape.name).collect();
                let is_told = written.iter().any(|outcome| outcome.children("text").next().is_some());
                let told = (!is_told).then(|| Stmt::Say(builder.words(usual, Vec::new())));
                told.into_iter().chain(written.iter().flat_map(|outcome| builder.effects(&outcome.children))).collect()
            });
            builder.define(encounter.conclude, vec![Stmt::either(encounter.won.into(), victory, defeat)]);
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

    /// `if_won` runs before the author's own effects for a victory.
    pub fn fight(&self, encounter: u32, if_won: Block) -> Block {
        let Encounter { won, settle, conclude, .. } = self.encounters[encounter as usize];
        vec![Stmt::Call(settle), Stmt::when(won.into(), if_won), Stmt::Call(conclude)]
    }

    /// A fight with enemies for which no encounter is written, and which so has nothing to lose by.
    pub fn skirmish(&self, builder: &mut Builder<'_>, enemies: &[u32], if_won: Block) -> Block {
        let told = Stmt::Say(builder.words("You win.", Vec::new()));
        [Self::announce(builder, &self.name(enemies)), if_won, vec![told]].concat()
    }
}
