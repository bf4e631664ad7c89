//! Slots: the named cells that hold all state that rules can see.

use std::sync::Arc;

use crate::{Map, Value, rules::Expr};

/// Who owns a piece of state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    #[default]
    Character,
    Zone,
    Realm,
}

impl Scope {
    pub const ALL: [Self; 3] = [Self::Character, Self::Zone, Self::Realm];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SlotId {
    pub scope: Scope,
    pub index: u32,
}

#[derive(Clone, Debug)]
pub enum SlotKind {
    /// True or false, text, or a table.
    Plain,
    Number {
        min: f64,
        max: f64,
    },
    /// A position in a table of keys. A save holds the key.
    Named(Arc<Map<Arc<String>, ()>>),
}

/// Whether a save holds a slot.
#[derive(Clone, Debug)]
pub enum Keep {
    /// Only when it differs from a new game, so that the rest follows the author's edits.
    WhenChanged,
    Always,
    /// Never. Between turns it equals this expression, and loading works it out again.
    Derived(Expr),
    /// Never. Its system keeps it current, and sets it in [`crate::Rules::restore`].
    Rebuilt,
}

#[derive(Clone, Debug)]
pub struct SlotDef {
    /// `kind:id` parts joined by `/`, such as `item:coin/scene:well`. Renaming a thing renames its part.
    pub key: Arc<str>,
    pub initial: Value,
    pub kind: SlotKind,
    pub keep: Keep,
    /// Whether it changes from moment to moment, as a position does, so that a crash may lose its last few seconds.
    pub is_fleeting: bool,
}

impl SlotDef {
    pub fn new(key: impl Into<Arc<str>>, initial: impl Into<Value>) -> Self {
        Self {
            key: key.into(),
            initial: initial.into(),
            kind: SlotKind::Plain,
            keep: Keep::WhenChanged,
            is_fleeting: false,
        }
    }

    /// A number from 0 to `max`.
    pub fn count(key: impl Into<Arc<str>>, initial: u32, max: f64) -> Self {
        Self { kind: SlotKind::Number { min: 0.0, max }, ..Self::new(key, initial) }
    }

    pub fn named(key: impl Into<Arc<str>>, initial: u32, table: &Arc<Map<Arc<String>, ()>>) -> Self {
        Self { kind: SlotKind::Named(table.clone()), ..Self::new(key, initial) }
    }

    /// For a slot that is used within a turn, and is back at its first value when the turn ends.
    pub fn working(self) -> Self {
        let keep = Keep::Derived(Expr::Const(self.initial.clone()));
        self.keep(keep).fleeting()
    }

    pub fn fleeting(self) -> Self {
        Self { is_fleeting: true, ..self }
    }

    pub fn keep(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }

    /// What the slot holds after it is set to `value`.
    #[inline]
    pub fn fit(&self, value: Value) -> Value {
        match (&self.kind, value) {
            (SlotKind::Number { min, max }, Value::Number(number)) => Value::Number(number.max(*min).min(*max) + 0.0),
            (_, value) => value,
        }
    }

    /// The value as a save holds it.
    pub fn saved(&self, value: &Value) -> Value {
        match &self.kind {
            SlotKind::Named(table) => {
                table.get_index(value.index() as usize).map_or(value.clone(), |(key, ())| Value::Text(key.clone()))
            }
            _ if value.kind() == crate::Type::Table => Value::Text(value.to_string().into()),
            _ => value.clone(),
        }
    }
}
