//! The values that rules compute with.

use std::{fmt, hash, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    Number,
    Text,
    /// A case of the enum at this position among the game's.
    Case(u32),
    /// For a system's own slots. No expression has this type.
    Table,
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "true or false",
            Self::Number => "a number",
            Self::Text => "text",
            Self::Case(_) => "a case of an enum",
            Self::Table => "a table",
        })
    }
}

/// A number here is always finite, which is why values can be `Eq`.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Number(f64),
    Text(Arc<String>),
    Table(Arc<Table>),
}

impl Eq for Value {}

impl hash::Hash for Value {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        match self {
            Self::Text(text) => text.hash(state),
            Self::Table(table) => table.hash(state),
            // Whole numbers differ only in their high bits, which a multiplying hasher mixes badly.
            other => (other.number() + 0.0).to_bits().swap_bytes().hash(state),
        }
    }
}

impl Value {
    pub fn kind(&self) -> Type {
        match self {
            Self::Bool(_) => Type::Bool,
            Self::Number(_) => Type::Number,
            Self::Text(_) => Type::Text,
            Self::Table(_) => Type::Table,
        }
    }

    /// `true` counts as 1, and text as 0.
    #[inline]
    pub fn number(&self) -> f64 {
        match self {
            Self::Bool(value) => f64::from(u8::from(*value)),
            Self::Number(value) => *value,
            Self::Text(_) | Self::Table(_) => 0.0,
        }
    }

    /// The value as a position in a table, or as a count.
    #[inline]
    pub fn index(&self) -> u32 {
        self.number() as u32
    }

    /// Any other value counts as an empty table.
    pub fn table(&self) -> &Table {
        static EMPTY: Table = Table::EMPTY;
        if let Self::Table(table) = self { table } else { &EMPTY }
    }

    #[inline]
    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<u32> for Value {
    fn from(value: u32) -> Self {
        Self::Number(value.into())
    }
}

impl From<Table> for Value {
    fn from(table: Table) -> Self {
        Self::Table(Arc::new(table))
    }
}

impl From<&str> for Value {
    fn from(value: &str) -> Self {
        Self::Text(Arc::new(value.to_owned()))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            // Ten places hide the noise of binary fractions, so 0.1 + 0.2 shows as 0.3.
            Self::Number(value) => match format!("{value:.10}").trim_end_matches('0').trim_end_matches('.') {
                "-0" => f.write_str("0"),
                digits => f.write_str(digits),
            },
            Self::Text(text) => text.fmt(f),
            Self::Table(table) => table.fmt(f),
        }
    }
}

/// How a value is written in JSON, where its type shows.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Plain {
    Bool(bool),
    Whole(i32),
    Number(f64),
    Text(Arc<String>),
}

/// How a value is written in a binary format, where its type needs a tag.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Plain")]
enum Tagged {
    Bool(bool),
    Whole(i32),
    Number(f64),
    Text(Arc<String>),
}

impl Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = match self {
            Self::Bool(value) => Plain::Bool(*value),
            Self::Number(value) if f64::from(*value as i32) == *value => Plain::Whole(*value as i32),
            Self::Number(value) => Plain::Number(*value),
            Self::Text(text) => Plain::Text(text.clone()),
            Self::Table(table) => Plain::Text(table.to_string().into()),
        };
        if serializer.is_human_readable() { plain.serialize(serializer) } else { Tagged::serialize(&plain, serializer) }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match if from.is_human_readable() { Plain::deserialize(from) } else { Tagged::deserialize(from) }? {
            Plain::Bool(value) => Ok(Self::Bool(value)),
            Plain::Whole(value) => Ok(Self::Number(value.into())),
            Plain::Number(value) if value.is_finite() => Ok(Self::Number(value)),
            Plain::Number(_) => Err(serde::de::Error::custom("a number is not finite")),
            Plain::Text(text) => Ok(Self::Text(text)),
        }
    }
}
