//! The guilds, which are the same in every province of a seed.

use std::sync::Arc;

use super::PlaceKind;
use crate::words::phrase;
use crate::{
    data::{Calling, Canon, Craft},
    luck::Luck,
};

/// How kind a guild is to the first, how close with the second, and how hard on the third.
pub(crate) const POLICIES: [&str; 3] = ["members", "money", "rivals"];

pub(crate) struct Guild {
    /// With its article.
    pub name: String,
    pub focus: usize,
    /// Which of its focus's stories it has, counting round.
    pub story: usize,
    pub subgroups: Vec<String>,
    pub policies: [i32; 3],
}

impl Guild {
    pub fn found_all(canon: &Canon, seed: u64) -> Arc<[Self]> {
        let (luck, naming) = (&mut Luck::new(seed, "society/guilds"), &mut Luck::new(seed, "society/guild names"));
        let [fewest, most] = canon.setting.guilds;
        let count = fewest + luck.below(most - fewest + 1);
        let mut foci = luck.shuffled(0..canon.foci.len());
        // Each kind of site has a guild that it suits as well as it could suit any.
        let mut needed: Vec<usize> = Vec::new();
        for kind in [PlaceKind::Mine, PlaceKind::Farm, PlaceKind::Ruin] {
            needed.extend(foci.iter().rev().max_by_key(|&&focus| canon.claim(focus, kind)));
        }
        foci.sort_by_key(|focus| !needed.contains(focus));
        foci.truncate(count);
        let foci = luck.shuffled(foci);
        let found = |focus: usize| {
            let def = &canon.foci[focus];
            Self {
                name: phrase!(canon, "the {1}", def.names[naming.below(def.names.len())]),
                story: naming.below(1_000),
                subgroups: naming.shuffled(&def.subgroups).into_iter().take(3).cloned().collect(),
                policies: [(); 3].map(|()| luck.score()),
                focus,
            }
        };
        foci.into_iter().map(found).collect()
    }
}

impl Canon {
    /// How well a kind of site suits a focus.
    pub(super) fn claim(&self, focus: usize, kind: PlaceKind) -> u8 {
        let trades = self.trades.iter().filter(|trade| trade.calling == Calling::Focus(focus));
        let works_it = trades.flat_map(|trade| &trade.makes).any(|&good| self.goods[good].is_found_at(Some(kind)));
        match (kind, self.foci[focus].craft) {
            (PlaceKind::Ruin, craft) => u8::from(craft == Craft::Magic),
            (_, craft) => 2 * u8::from(works_it) + u8::from(craft == Craft::Gathering),
        }
    }
}
