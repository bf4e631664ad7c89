//! What guilds ask for.

use talewright_core::Map;

use super::Scribe;
use crate::{shapes, words::Pool};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Donate,
    Cheer,
    Enrich,
    Loyalty,
    Weaken,
    Raid,
    Convert,
    TakeTown,
    TakeProvince,
}

const OUTCOMES: [(&str, Outcome); 9] = [
    ("donate", Outcome::Donate),
    ("cheer", Outcome::Cheer),
    ("enrich", Outcome::Enrich),
    ("loyalty", Outcome::Loyalty),
    ("weaken", Outcome::Weaken),
    ("raid", Outcome::Raid),
    ("convert", Outcome::Convert),
    ("take_town", Outcome::TakeTown),
    ("take_province", Outcome::TakeProvince),
];

impl Outcome {
    /// The standing at which a player has the means to bring it about.
    fn least_level(self) -> u32 {
        match self {
            Self::Donate | Self::Cheer | Self::Enrich | Self::Weaken | Self::Raid => 1,
            Self::Loyalty => 2,
            Self::Convert | Self::TakeTown | Self::TakeProvince => 3,
        }
    }
}

pub(crate) struct Objective {
    pub outcome: Outcome,
    pub level: u32,
    pub pay: u32,
    pub lines: Pool,
}

impl Scribe<'_, '_> {
    pub(super) fn objectives(&mut self) -> Map<String, Objective> {
        let all = self.each(&shapes::OBJECTIVE, |scribe, record, id| {
            let outcome = scribe.builder.keyword(record, "kind", &OUTCOMES).unwrap_or(Outcome::Donate);
            let (level, least) = (scribe.builder.whole(record, "level", 1..=5).unwrap_or(5), outcome.least_level());
            if level < least {
                let message = format!("a player has no means to bring this about before level {least}");
                scribe.builder.error(record.span(), message, format!("write `level=\"{least}\"`, or more"));
            }
            let pay = scribe.builder.whole(record, "pay", 0..=100_000).unwrap_or_default();
            (id.to_owned(), Objective { outcome, level, pay, lines: scribe.required_pool(record, "line") })
        });
        all.into_iter().collect()
    }
}
