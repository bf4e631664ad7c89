//! Which province of the endless world.

use std::fmt;

use serde::{Deserialize, Serialize};
use talewright_core::Heading;

use crate::{data::Canon, luck::Whim};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Address {
    pub dimension: usize,
    /// East and south are positive.
    pub at: [i32; 2],
}

impl Address {
    /// Provinces from the first, each way.
    pub const FURTHEST: i64 = 1_000_000_000;

    pub fn new(dimension: usize, at: [i64; 2]) -> Option<Self> {
        let is_within = at.iter().all(|length| (-Self::FURTHEST..=Self::FURTHEST).contains(length));
        is_within.then(|| Self { dimension, at: at.map(|length| length as i32) })
    }

    pub fn beyond(self, heading: Heading) -> Option<Self> {
        Self::new(self.dimension, [0, 1].map(|axis| i64::from(self.at[axis]) + i64::from(heading.offset()[axis])))
    }

    /// Neighbours differ in look, as far as the dimension has landscapes for that.
    pub(super) fn landscape(self, canon: &Canon, seed: u64) -> usize {
        let all = &canon.dimensions[self.dimension].landscapes;
        let [x, y] = self.at.map(i64::from);
        let stride = if all.len() > 2 { 2 } else { 1 };
        let turn = Whim(seed).on("landscapes").below(all.len()) as i64 + x + y * stride;
        all[turn.rem_euclid(all.len() as i64) as usize]
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.at[0], self.at[1], self.dimension)
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parts: Option<Vec<i64>> = text.split(',').map(|part| part.parse().ok()).collect();
        let found = match parts.as_deref() {
            Some(&[x, y, dimension]) => usize::try_from(dimension).ok().and_then(|one| Self::new(one, [x, y])),
            _ => None,
        };
        found.ok_or("this is no province")
    }
}
