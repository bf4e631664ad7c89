//! Shops that are not written out. One system keeps them, and another has the player buy and sell at them.

use std::sync::{Arc, OnceLock};

use talewright_core::{Builder, Halt, Reader, Turn, rules::RoutineId};

/// A shop's terms at one moment.
pub struct Stall {
    pub name: String,
    pub currency: u32,
    pub wares: Vec<Ware>,
}

#[derive(Clone, Copy)]
pub struct Ware {
    pub item: u32,
    pub price: u32,
    /// Whether the player is the buyer.
    pub is_purchase: bool,
    /// How many more the shop will deal in.
    pub left: Option<u32>,
}

pub trait Keeper: Send + Sync {
    /// The one that the actor is at.
    fn stall(&self, now: &Reader<'_>) -> Option<Stall>;

    /// Carries out a deal that the actor can afford.
    fn deal(&self, turn: &mut Turn<'_>, ware: Ware, count: u32) -> Result<(), Halt>;
}

/// What the two systems share.
pub struct Bazaar {
    /// Has the actor start shopping at the keeper's stall.
    pub open: RoutineId,
    /// Has them stop, if they are.
    pub close: RoutineId,
    pub keeper: OnceLock<Arc<dyn Keeper>>,
}

impl Bazaar {
    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        builder.shared(|builder| {
            let [open, close] = ["a stall", "leaving a stall"].map(|name| builder.routine(name, Default::default()));
            Arc::new(Self { open, close, keeper: OnceLock::new() })
        })
    }
}
