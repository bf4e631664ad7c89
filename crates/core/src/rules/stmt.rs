//! Compiled effects.

use std::sync::Arc;

use talewright_content::Span;

use super::Expr;
use crate::{Phrase, SignalId, SlotId};

pub type Block = Vec<Stmt>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoutineId(pub u32);

/// A block with a name, which others can call.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    pub name: String,
    pub span: Span,
    pub body: Block,
    /// What a later turn can run because this one did, as the next line of a conversation does.
    pub sequels: Vec<RoutineId>,
}

#[derive(Clone, Debug)]
pub struct Chance {
    pub name: Arc<str>,
    /// Above 0 and below 1.
    pub probability: f64,
}

/// A condition, and then perhaps a roll.
#[derive(Clone, Debug)]
pub struct Gate {
    pub when: Expr,
    pub chance: Option<Chance>,
}

impl Gate {
    /// A certainty or an impossibility is never rolled.
    pub fn new(when: Expr, name: &str, probability: f64) -> Self {
        match probability {
            1.0.. => when.into(),
            ..=0.0 => Expr::all([when, Expr::FALSE]).into(),
            _ => Self { when, chance: Some(Chance { name: name.into(), probability }) },
        }
    }
}

impl From<Expr> for Gate {
    fn from(when: Expr) -> Self {
        Self { when, chance: None }
    }
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub gate: Arc<Gate>,
    pub then: Block,
}

impl Arm {
    pub fn new(gate: impl Into<Gate>, then: Block) -> Self {
        Self { gate: Arc::new(gate.into()), then }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    /// What a playthrough calls this outcome.
    pub name: String,
    pub when: Expr,
    pub then: Block,
}

#[derive(Clone, Debug)]
pub enum Stmt {
    Set(SlotId, Expr),
    /// Runs the first arm whose gate opens.
    First(Vec<Arm>),
    /// Runs one of the choices whose condition holds, picked evenly, under this roll's name.
    Pick(Arc<str>, Vec<Choice>),
    /// It is a fault if the test still holds after `rounds`.
    While {
        test: Expr,
        body: Block,
        rounds: u32,
        span: Span,
    },
    Call(RoutineId),
    /// Runs a routine in place of the one that is running. Nothing may follow it in that one.
    Goto(RoutineId),
    Say(Phrase),
    /// Tells whoever listens that something happened, with an amount. An amount of 0 tells nobody.
    Signal(SignalId, Expr),
    /// A fault, with what is wrong and how to repair it.
    Fail(Span, &'static str, &'static str),
    /// Ends the turn here.
    Stop,
}

impl Stmt {
    pub fn set(slot: SlotId, value: impl Into<Expr>) -> Self {
        Self::Set(slot, value.into())
    }

    pub fn add(slot: SlotId, amount: impl Into<Expr>) -> Self {
        Self::Set(slot, Expr::Slot(slot).binary(super::Binary::Add, amount))
    }

    pub fn subtract(slot: SlotId, amount: impl Into<Expr>) -> Self {
        Self::Set(slot, Expr::Slot(slot).binary(super::Binary::Subtract, amount))
    }

    pub fn when(test: Expr, then: Block) -> Self {
        Self::First(vec![Arm::new(test, then)])
    }

    pub fn either(test: Expr, then: Block, otherwise: Block) -> Self {
        Self::First(vec![Arm::new(test, then), Arm::new(Expr::TRUE, otherwise)])
    }

    /// Calls `visit` on each statement of a block and of the blocks within it, but not of the routines that it calls.
    pub fn walk<'a>(block: &'a [Self], visit: &mut impl FnMut(&'a Self)) {
        for statement in block {
            visit(statement);
            match statement {
                Self::First(arms) => arms.iter().for_each(|arm| Self::walk(&arm.then, visit)),
                Self::Pick(_, choices) => choices.iter().for_each(|choice| Self::walk(&choice.then, visit)),
                Self::While { body, .. } => Self::walk(body, visit),
                _ => {}
            }
        }
    }

    pub fn signal(signal: SignalId) -> Self {
        Self::Signal(signal, 1.into())
    }
}
