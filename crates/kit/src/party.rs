//! The characters who travel with the player.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

use talewright_core::{
    Builder, Function, Parameter, Scope, Shape, SlotDef, SlotId, Type,
    rules::{Expr, Stmt},
};
use talewright_world::Characters;

static JOIN: Shape = Shape::new("join", &["character"], &[]);
static PART: Shape = Shape::new("part", &["character"], &[]);

pub struct Party {
    /// By character.
    members: Vec<SlotId>,
    recruits: Mutex<BTreeSet<u32>>,
}

impl Party {
    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        builder.shared(|builder| {
            let characters = Characters::declare(builder);
            let member =
                |id: &str| builder.slot(Scope::Character, SlotDef::new(format!("character:{id}/joined"), false));
            let members = characters.all.iter().map(|character| &*character.naming.id).map(member).collect();
            let party = Arc::new(Self { members, recruits: Mutex::default() });
            for (shape, is_joining, words) in [(&JOIN, true, "{} joins you."), (&PART, false, "{} leaves you.")] {
                let (party, characters) = (party.clone(), characters.clone());
                builder.effect(shape, move |builder, record| {
                    let character = builder.reference(record, "character", Characters::KIND)?;
                    party.recruits.lock().unwrap_or_else(PoisonError::into_inner).insert(character);
                    let (slot, name) =
                        (party.members[character as usize], &characters.all[character as usize].naming.name);
                    let told = Stmt::Say(builder.words(words, vec![Expr::constant(&**name)]));
                    let changes = if is_joining { Expr::Slot(slot).negated() } else { slot.into() };
                    Some(vec![Stmt::when(changes, vec![Stmt::set(slot, is_joining), told])])
                });
            }
            let members = party.members.clone();
            let in_party = move |given: &[talewright_core::Argument]| members[given[0].index()].into();
            builder.function("in_party", Function::new(&[Parameter::Name(Characters::KIND)], Type::Bool, in_party));
            party
        })
    }

    /// The slot that says whether a character has joined.
    pub fn membership(&self, character: u32) -> SlotId {
        self.members[character as usize]
    }

    /// The characters that some effect lets join, each with the slot that says whether they have. That is known once
    /// every rule has been compiled.
    pub fn recruits(&self) -> Vec<(u32, SlotId)> {
        let recruits = self.recruits.lock().unwrap_or_else(PoisonError::into_inner);
        recruits.iter().map(|&character| (character, self.members[character as usize])).collect()
    }
}
