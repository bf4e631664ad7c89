//! Generates a province as the game loads, to find what its conditions rule out.

use std::sync::Arc;

use talewright_content::Span;
use talewright_core::Builder;

use super::Canon;
use crate::{
    land::Land,
    province::{Address, SETTLEMENTS},
};

/// A second province is made only for what the first had no place for.
const SEEDS: [u64; 3] = [1, 2, 3];

/// `span` is that of the `<society>`. The definitions must have had no other error.
pub(crate) fn try_out(builder: &mut Builder<'_>, canon: &Arc<Canon>, span: Span) {
    let ways = canon.plots.iter().flat_map(|(id, plot)| (0..plot.ways.len()).map(move |way| (id, plot, way)));
    let mut unused = Vec::from_iter(ways);
    for seed in SEEDS {
        let province = Land::new(canon, seed).generated(Address::default());
        if let Some(town) = (0..SETTLEMENTS).find(|&town| province.offered(town).len() < 3) {
            let (name, count) = (&province.places[town].name, province.offered(town).len());
            let message =
                format!("each town needs 3 quests, and with seed {seed} these plots give {name} only {count}");
            return builder.error(span, message, "add a plot with no `if` that names only `giver` and `other`");
        }
        unused.retain(|&(id, plot, way)| !province.can_stage(id, plot, way));
        if unused.is_empty() {
            return;
        }
    }
    for (id, plot, way) in &unused {
        const HELP: &str = "loosen its `if`, name fewer roles, or see that some town can have its conflict";
        let among = if plot.pin.is_some() { "first towns" } else { "generated provinces" };
        if unused.iter().filter(|(other, ..)| other == id).count() < plot.ways.len() {
            builder.warn(plot.span, format!("nobody in three {among} could offer way {} of `{id}`", way + 1), HELP);
        } else if *way == 0 {
            builder.error(plot.span, format!("nobody in three {among} could offer the plot `{id}`"), HELP);
        }
    }
}
