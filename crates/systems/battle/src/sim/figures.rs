//! Counts what happens in runs, and turns the counts into figures with intervals.

use serde::Serialize;
use talewright_content::Problem;

use super::Route;

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_964;
/// Shares are summed in these parts, since whole numbers add up alike in any order.
const PARTS: f64 = 1e6;

#[derive(Clone, Default)]
struct FightTally {
    id: String,
    fought: u64,
    /// The rest are of the fights that were won. This is how many took each number of rounds, from 1.
    by_rounds: Vec<u64>,
    spent: [i128; 2],
    lacking: [u64; 2],
    items: u64,
}

/// What has happened in some runs.
#[derive(Clone)]
pub struct Tally {
    pub(super) runs: u64,
    /// The sum of the first fighter's level at the end of each run that was won.
    pub(super) levels: u64,
    fights: Vec<FightTally>,
    /// Mistakes in the rules that the fights went on after, once each.
    pub problems: Vec<Problem>,
}

/// A mean, and the range that holds the true one 95 times in 100.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub interval: [f64; 2],
}

#[derive(Clone, Debug, Serialize)]
pub struct FightFigures {
    pub id: String,
    /// How many runs got this far.
    pub fought: u64,
    pub wins: Estimate,
    /// These are means over the fights that were won.
    pub rounds: Estimate,
    pub hp: f64,
    pub tp: f64,
    pub items: f64,
    /// The share of the party's HP, and of its TP, that is gone by the end of this fight.
    pub hp_spent: f64,
    pub tp_spent: f64,
    /// How many were won in 1 round, in 2, and so on.
    pub by_rounds: Vec<u64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    pub runs: u64,
    /// The share of runs in which every fight was won.
    pub win_rate: f64,
    pub interval: [f64; 2],
    /// Of each fight, over those that were won.
    pub mean_rounds: f64,
    /// As for the last fight.
    pub hp_spent: f64,
    pub tp_spent: f64,
    /// The first fighter's, at the end of a run that was won.
    pub level: f64,
    pub fights: Vec<FightFigures>,
}

fn mean(sum: f64, count: u64) -> f64 {
    sum / count.max(1) as f64
}

impl Estimate {
    /// Wilson's interval, which is sound even at 0% and 100%.
    pub fn of_share(hits: u64, tries: u64) -> Self {
        let (share, tries) = (mean(hits as f64, tries), tries as f64);
        let centre = (share * tries + Z * Z / 2.0) / (tries + Z * Z);
        let spread = Z * (share * (1.0 - share) * tries + Z * Z / 4.0).sqrt() / (tries + Z * Z);
        Self { mean: share, interval: [(centre - spread).clamp(0.0, share), (centre + spread).clamp(share, 1.0)] }
    }
}

impl FightTally {
    fn wins(&self) -> u64 {
        self.by_rounds.iter().sum()
    }

    fn figures(&self) -> FightFigures {
        let (wins, counts) = (self.wins(), || {
            self.by_rounds.iter().zip(1..).map(|(&count, rounds): (_, u32)| (count as f64, f64::from(rounds)))
        });
        let rounds = mean(counts().map(|(count, rounds)| count * rounds).sum(), wins);
        let variance =
            mean(counts().map(|(count, own)| count * (own - rounds) * (own - rounds)).sum(), wins.saturating_sub(1));
        let (spread, [hp, tp]) = (Z * mean(variance, wins).sqrt(), self.spent.map(|sum| mean(sum as f64, wins)));
        let [hp_spent, tp_spent] = self.lacking.map(|sum| mean(sum as f64 / PARTS, wins));
        FightFigures {
            id: self.id.clone(),
            fought: self.fought,
            wins: Estimate::of_share(wins, self.fought),
            rounds: Estimate { mean: rounds + 0.0, interval: [rounds - spread + 0.0, rounds + spread + 0.0] },
            items: mean(self.items as f64, wins),
            by_rounds: self.by_rounds.clone(),
            hp,
            tp,
            hp_spent,
            tp_spent,
        }
    }
}

impl Tally {
    pub fn new(route: &Route) -> Self {
        let fights = route.fights().map(|id| FightTally { id: id.to_owned(), ..FightTally::default() }).collect();
        Self { runs: 0, levels: 0, fights, problems: Vec::new() }
    }

    pub(super) fn note(&mut self, problem: Problem) {
        if let Err(at) = self.problems.binary_search_by_key(&problem.span, |known| known.span) {
            self.problems.insert(at, problem);
        }
    }

    pub(super) fn count_fight(
        &mut self,
        at: usize,
        is_won: bool,
        rounds: u32,
        spent: [f64; 2],
        lacking: [f64; 2],
        items: usize,
    ) {
        let (fight, rounds) = (&mut self.fights[at], rounds as usize);
        fight.fought += 1;
        if is_won {
            fight.by_rounds.resize(fight.by_rounds.len().max(rounds), 0);
            fight.by_rounds[rounds - 1] += 1;
            fight.spent = [0, 1].map(|at| fight.spent[at] + spent[at] as i128);
            fight.lacking = [0, 1].map(|at| fight.lacking[at] + (lacking[at] * PARTS) as u64);
            fight.items += items as u64;
        }
    }

    /// Adds more runs of the same trial.
    pub fn merge(&mut self, other: Self) {
        (self.runs, self.levels) = (self.runs + other.runs, self.levels + other.levels);
        other.problems.into_iter().for_each(|problem| self.note(problem));
        for (own, more) in self.fights.iter_mut().zip(other.fights) {
            own.by_rounds.resize(own.by_rounds.len().max(more.by_rounds.len()), 0);
            own.by_rounds.iter_mut().zip(more.by_rounds).for_each(|(own, more)| *own += more);
            (own.fought, own.items) = (own.fought + more.fought, own.items + more.items);
            own.spent = [0, 1].map(|at| own.spent[at] + more.spent[at]);
            own.lacking = [0, 1].map(|at| own.lacking[at] + more.lacking[at]);
        }
    }

    pub fn figures(&self) -> Figures {
        let fights: Vec<FightFigures> = self.fights.iter().map(FightTally::figures).collect();
        let (wins, all_wins) =
            (self.fights.last().map_or(0, FightTally::wins), self.fights.iter().map(FightTally::wins).sum());
        let rounds = self.fights.iter().zip(&fights).map(|(tally, fight)| tally.wins() as f64 * fight.rounds.mean);
        let Estimate { mean: win_rate, interval } = Estimate::of_share(wins, self.runs);
        let (hp_spent, tp_spent) = fights.last().map_or((0.0, 0.0), |last| (last.hp_spent, last.tp_spent));
        let (mean_rounds, level) = (mean(rounds.sum(), all_wins), mean(self.levels as f64, wins));
        Figures { runs: self.runs, win_rate, interval, mean_rounds, hp_spent, tp_spent, level, fights }
    }
}
