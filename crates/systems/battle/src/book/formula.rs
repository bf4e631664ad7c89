//! Tries a game's formulas as it loads.

use talewright_core::{Builder, rules::Fault};
use talewright_kit::Unplayed;

use super::{Book, Build};

impl Book {
    /// Works out the stats of every class and creature, and the blows between them, so that a formula's mistakes show
    /// before a player meets them.
    pub(super) fn try_formulas(&self, builder: &mut Builder<'_>) {
        const MOST_VALUES: usize = 60;
        let state = Unplayed(builder.game());
        let attempt = || -> Result<(), Fault> {
            let mut all = Vec::new();
            for (class, level) in
                (0..self.classes.len() as u32).flat_map(|class| self.growth.levels().map(move |level| (class, level)))
            {
                self.combat.points.of(&state, &[level.into(), 0.0])?;
                all.push(self.stats_of(&state, &Build { class, level, ..Build::default() })?);
            }
            for creature in &self.creatures {
                all.insert(0, self.stats_of_creature(&state, creature, creature.level.unwrap_or(1))?);
            }
            let pairs = self.stats.all.iter().enumerate().filter_map(|(attack, stat)| Some((attack, stat.against?)));
            for (attack, defence) in pairs {
                for (one, other) in all
                    .iter()
                    .take(MOST_VALUES)
                    .flat_map(|one| all.iter().take(MOST_VALUES).map(move |other| (one, other)))
                {
                    self.combat.damage.of(&state, &[one[attack], other[defence], 1.0, self.combat.variance.0])?;
                }
            }
            self.combat.escape.of(&state, &[0.0, 1.0, 1.0]).map(|_| ())
        };
        if let Err(fault) = attempt() {
            builder.diagnostics.push(*fault);
        }
    }
}
