//! The guilds, which are the same in every province of a seed.

use std::sync::Arc;

use crate::{data::Canon, luck::Luck};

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
        let foci = luck.shuffled(0..canon.foci.len());
        let found = |focus: usize| {
            let def = &canon.foci[focus];
            Self {
                name: format!("the {}", def.names[naming.below(def.names.len())]),
                story: naming.below(1_000),
                subgroups: naming.shuffled(&def.subgroups).into_iter().take(3).cloned().collect(),
                policies: [(); 3].map(|()| luck.score()),
                focus,
            }
        };
        foci.into_iter().take(count).map(found).collect()
    }
}
