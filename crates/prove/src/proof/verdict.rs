//! Works toward a verdict, a little harder each round.

use rustc_hash::FxHashSet;

use super::{
    Prover,
    decide::Answer,
    dooms::Doom,
    lemma::{Context, Settled},
    milestones::Milestone,
};
use crate::{
    Verdict,
    budget::Spent,
    play::Path,
    program::{Truth, Var},
};

/// What is known so far of one program's verdict.
pub(super) struct Case {
    pub walkthrough: Option<Path>,
    pub is_unwinnable: bool,
    pub dooms: Vec<(Truth, Doom)>,
    /// A path to a dead end, and the variables that showed it to be one.
    pub dead_end: Option<(Path, Vec<Var>)>,
    /// The milestones that are still to be settled. The win is the last, until it is proved.
    pub milestones: Vec<Milestone>,
    pub lemmas: usize,
    pub context: Context,
}

impl Case {
    pub fn verdict(&self) -> Verdict {
        let are_dooms_settled = self.dooms.iter().all(|(_, doom)| !matches!(doom, Doom::Open));
        match (&self.walkthrough, &self.dead_end) {
            _ if self.is_unwinnable => Verdict::Unwinnable,
            (Some(_), Some(_)) => Verdict::DeadEnd,
            (Some(_), None) if self.milestones.is_empty() && are_dooms_settled => Verdict::Proved,
            _ => Verdict::Unknown,
        }
    }
}

impl Prover<'_> {
    pub(super) fn open_case(&self) -> Result<Case, Spent> {
        let dooms = self.player.engine.game.doomed.iter().map(|(doom, _)| (self.program.condition(doom), Doom::Open));
        let mut case = Case {
            walkthrough: None,
            is_unwinnable: false,
            dooms: dooms.collect(),
            dead_end: None,
            milestones: Vec::new(),
            lemmas: 0,
            context: Context {
                latches: Vec::new(),
                region: 0,
                home: None,
                doomed: Truth::of(false),
                hints: Vec::new(),
                escort: None,
            },
        };
        self.start_lemmas(&mut case)?;
        Ok(case)
    }

    /// The lemmas rest on which states are excused, so they start again whenever that changes.
    fn start_lemmas(&self, case: &mut Case) -> Result<(), Spent> {
        let standing = case.dooms.iter().filter(|(_, doom)| !matches!(doom, Doom::Refuted(_)));
        case.milestones = vec![Milestone::Win];
        case.context.doomed = standing.fold(Truth::of(false), |any, (doom, _)| self.program.either(any, *doom));
        case.context.latches = vec![None; self.program.domains.all.len()];
        case.context.escort = Some((self.starts[0].clone(), Vec::new()));
        (case.context.region, case.context.home, case.lemmas) = (0, None, 0);
        case.milestones = self.milestones()?;
        Ok(())
    }

    pub(super) fn argue(&mut self, case: &mut Case) -> Result<(), Spent> {
        let won = self.program.won.into();
        if case.walkthrough.is_none() {
            self.meter.report(|| "looking for a way to win".to_owned());
            case.walkthrough = self.meter.within(self.effort, || self.pursue(won))?.flatten();
        }
        if case.walkthrough.is_none() && self.rule_out_win(self.starts)?.is_some() {
            case.is_unwinnable = true;
            return Ok(());
        }
        if case.walkthrough.is_none() && self.meter.has_cut_short.get() {
            case.walkthrough = self.pursue(won)?;
        }
        if case.walkthrough.is_none() {
            match self.try_to_decide(self.starts, won, &[])? {
                Answer::Never(_) => {
                    case.is_unwinnable = true;
                    return Ok(());
                }
                Answer::Reached(path) => case.walkthrough = Some(path),
                Answer::Open => {}
            }
        }
        for index in 0..case.dooms.len() {
            if let (doom, Doom::Open) = case.dooms[index] {
                self.meter.report(|| "confirming a <doomed>".to_owned());
                case.dooms[index].1 = self.weigh(doom)?;
                if matches!(case.dooms[index].1, Doom::Refuted(_)) {
                    self.start_lemmas(case)?;
                }
            }
        }
        if case.walkthrough.is_none() {
            self.wander(case)?;
        }
        if case.walkthrough.is_some() {
            case.context.escort = None;
        }
        if case.dead_end.is_none() {
            self.settle_lemmas(case)?;
        }
        if let Some((_, moves)) =
            case.context.escort.take_if(|(spot, _)| self.program.surely(self.program.won, &spot.state))
        {
            case.walkthrough = Some(Path { start: 0, moves });
        }
        Ok(())
    }

    fn settle_lemmas(&mut self, case: &mut Case) -> Result<(), Spent> {
        // The escort cannot follow a proof that goes by way of home.
        if case.context.home.is_none() && case.context.escort.is_none() {
            let home = self.meter.within(self.effort, || self.find_home(case.context.doomed))?;
            case.context.home = home.flatten().map(Into::into);
        }
        // Later lemmas lean on earlier ones, so after a few failures it is better to go back with more effort.
        const FAILURES: usize = 3;
        let (total, mut index, mut failures) = (case.milestones.len(), 0, 0);
        let mut waited = FxHashSet::default();
        while let Some(&milestone) = case.milestones.get(index) {
            if failures >= FAILURES && milestone != Milestone::Win {
                index += 1;
                continue;
            }
            self.meter.report(|| format!("milestone {} of {total}", total - case.milestones.len() + index + 1));
            let later = case.milestones[index + 1..].iter().filter_map(|later| later.latch());
            // Never twice for one pair, whichever of them waited.
            let has_waited =
                |other: Var| milestone.latch().is_none_or(|own| waited.contains(&(own.min(other), own.max(other))));
            let patience: Vec<Var> = later.filter(|&other| !has_waited(other)).collect();
            let mut settled = Settled::Open;
            for is_exact in [false, true].into_iter().filter(|&is_exact| !is_exact || milestone == Milestone::Win) {
                if let Settled::Open = settled {
                    let attempt = self
                        .meter
                        .within(self.effort, || self.settle(milestone, &mut case.context, &patience, is_exact))?;
                    settled = attempt.unwrap_or(Settled::Open);
                }
            }
            case.lemmas += usize::from(matches!(settled, Settled::Holds));
            match settled {
                Settled::Holds if milestone == Milestone::Win => case.milestones.clear(),
                Settled::Holds | Settled::Needless => _ = case.milestones.remove(index),
                Settled::DeadEnd(path, hints) => {
                    case.dead_end = Some((path, hints));
                    break;
                }
                Settled::After(other) => {
                    waited.extend(milestone.latch().map(|own| (own.min(other), own.max(other))));
                    let last = case.milestones.iter().position(|later| later.latch() == Some(other)).unwrap_or(index);
                    case.milestones[index..=last].rotate_left(1);
                }
                Settled::Open => {
                    if failures == 0 && case.walkthrough.is_some() {
                        self.wander(case)?;
                    }
                    if case.dead_end.is_some() {
                        break;
                    }
                    (index, failures) = (index + 1, failures + 1);
                }
            }
        }
        Ok(())
    }
}
