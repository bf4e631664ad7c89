//! The proof by milestones.
//!
//! A milestone is something that stays true once it is true. Each lemma shows that from every reachable state with the
//! earlier milestones, the next one or a win can be reached. The last milestone is the win, so by induction every state
//! can win. A lemma needs only the few variables that bear on one step of the story, however many others are in play.

use rustc_hash::FxHashMap;

use super::Prover;
use crate::{
    Safeguard,
    budget::Spent,
    play::{Move, Path, Spot},
    program::{Program, Target, Truth, Values, Var},
    relax::Fact,
    symbolic::{Diagrams, Lens, Made, Mode, Rings, Set, Slice, View},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Milestone {
    Latch(Fact),
    /// Being in this region or a later one.
    Region(u32),
    Win,
}

impl Milestone {
    pub fn latch(self) -> Option<Var> {
        if let Self::Latch((var, _)) = self { Some(var) } else { None }
    }
}

/// What the lemmas so far have shown can be reached from everywhere.
pub(super) struct Context {
    pub latches: Vec<Option<u32>>,
    pub region: u32,
    /// States that need not win.
    pub doomed: Truth,
    /// Variables that earlier lemmas needed and later ones are likely to.
    pub hints: Vec<Var>,
    /// A real game that follows the lemmas, when no other way to win has been found.
    pub escort: Option<(Spot, Vec<Move>)>,
}

impl Context {
    fn assume(&mut self, milestone: Milestone, hints: Vec<Var>, program: &Program) {
        match milestone {
            Milestone::Latch((var, value)) => self.latches[var as usize] = Some(value),
            Milestone::Region(region) => self.region = self.region.max(region),
            Milestone::Win => {}
        }
        self.hints.extend(hints);
        self.hints.retain(|&var| {
            self.latches[var as usize].is_none() && program.structure.usage(var).last_read >= self.region
        });
    }
}

struct Lemma<'v> {
    milestone: Milestone,
    target: Target,
    /// Holds of a state in play that has neither the milestone nor a doom.
    pending: Truth,
    /// What is assumed.
    latches: &'v [Option<u32>],
    region: u32,
    lens: Lens,
    /// Whether the reachable states are overestimated further, to save time.
    is_hasty: bool,
    without: Option<Without>,
}

pub(super) enum Settled {
    Holds,
    /// A path to a dead end, and the variables that showed it to be one.
    DeadEnd(Path, Vec<Var>),
    /// A player can miss this milestone and still win.
    Needless,
    /// From some states the way to it leads through this other milestone.
    After(Var),
    Open,
}

/// By variable: the values that it can have while a latch has never been set. A slice cannot see that the way on
/// depends on its milestone through a long chain of other events, and this can.
struct Without(Vec<Values>);

impl Without {
    /// The assumed latches, and the hidden variables that cannot change. Late in the turn that sets the latch they
    /// can, so this is good for guessing what matters and not for proof.
    fn fixed(&self, slice: &Slice<'_>, latches: &[Option<u32>]) -> Vec<Option<u32>> {
        let only = |var: Var| self.0[var as usize].only().filter(|_| slice.level(var).is_none());
        (0..).zip(latches).map(|(var, latch)| latch.or_else(|| only(var))).collect()
    }

    fn narrow(&self, slice: &mut Slice<'_>, sets: &mut [Set]) -> Made<()> {
        let possible = slice.cube(|var| Some(self.0[var as usize].clone()))?;
        for (place, set) in (0..).zip(sets) {
            *set = if self.0[slice.program.here as usize].contains(place) {
                slice.sets.and(*set, possible)?
            } else {
                Set::EMPTY
            };
        }
        Ok(())
    }
}

/// One attempt at a lemma, on one slice.
pub(super) struct Attempt<'a, 'v> {
    pub slice: Slice<'a>,
    /// From the start, with nothing assumed.
    pub whole: View<'v>,
    /// With the earlier milestones assumed.
    pub later: View<'v>,
    pub reached: Vec<Set>,
    /// The reached states with the earlier milestones.
    pub within: Vec<Set>,
    /// Those of them that the lemma is about.
    pub duty: Vec<Set>,
    /// Holds of a state in play that has neither the milestone nor a doom.
    pub pending: Truth,
}

impl<'a> Prover<'a> {
    /// In the order of a relaxed plan for the win.
    pub(super) fn milestones(&self) -> Result<Vec<Milestone>, Spent> {
        let (program, mut milestones, mut region) = (self.program, Vec::new(), 0);
        for planned in self.relax(self.starts, program.won.into()).plan()?.iter().flat_map(|plan| &plan.facts) {
            let (var, value) = planned.fact;
            // Having picked a thing up may last too, but the lemma for its use covers that.
            let is_flag = !program.is_named(var) && !program.structure.usage(program.ending).companions.contains(&var);
            let lasts = (is_flag && program.structure.usage(var).latch == Some(value))
                || (![program.here, program.ending].contains(&var) && !self.meter.keeps(Safeguard::LastingMilestones));
            if var == program.here && program.structure.region(value) > region {
                region = program.structure.region(value);
                milestones.push(Milestone::Region(region));
            } else if lasts && planned.time > 0 {
                milestones.push(Milestone::Latch(planned.fact));
            }
        }
        milestones.push(Milestone::Win);
        Ok(milestones)
    }

    fn truth_of(&self, milestone: Milestone) -> Truth {
        match milestone {
            Milestone::Latch((var, value)) => self.program.cube([(var, Values::one(value))]),
            Milestone::Region(first) => {
                let places = (0..).zip(&self.program.structure.regions).filter(|(_, region)| **region >= first);
                self.program.cube([(self.program.here, places.map(|(place, _)| place).collect())])
            }
            Milestone::Win => Truth::of(false),
        }
    }

    /// With `is_exact` it starts from the widest slice. A lemma that holds is added to the context.
    /// It may ask to wait for any of the latches in `patience`.
    pub(super) fn settle(
        &mut self,
        milestone: Milestone,
        context: &mut Context,
        patience: &[Var],
        is_exact: bool,
    ) -> Made<Settled> {
        let (program, met) = (self.program, self.truth_of(milestone));
        let safe =
            if self.meter.keeps(Safeguard::DoomedMilestones) { context.doomed.negated() } else { Truth::of(true) };
        let arrived = program.both(program.in_play, program.both(met, safe));
        let pending = program.both(program.in_play, program.either(met, context.doomed).negated());
        let latches = context.latches.clone();
        let mut lemma = Lemma {
            milestone,
            target: if milestone == Milestone::Win { program.won } else { arrived }.into(),
            pending,
            latches: &latches,
            region: context.region,
            lens: Lens::new(program.vars(pending)),
            is_hasty: !is_exact,
            without: None,
        };
        if is_exact {
            self.close(&mut lemma.lens, lemma.target, &[])?;
        }
        let mut recurring = Vec::new();
        for step in 0.. {
            let mut attempt = self.attempt(&mut lemma)?;
            let suspects = match self.prove(&mut lemma, &mut attempt, step)? {
                Ok(rings) => {
                    self.escort(context, &attempt.slice, &rings, lemma.target)?;
                    context.assume(milestone, recurring, program);
                    return Ok(Settled::Holds);
                }
                Err(suspects) => suspects,
            };
            let mut wanted: Vec<Var> = suspects.iter().map(|suspect| suspect.0).collect();
            let things = wanted.iter().filter(|&&var| program.is_named(var));
            let mut needed = things.flat_map(|&var| &program.structure.usage(var).dependents);
            if let Some(&latch) = needed.find(|latch| patience.contains(latch) && lemma.lens.vars.contains(latch)) {
                return Ok(Settled::After(latch));
            }
            // A win does as well as the milestone, but counting on one too soon draws in all that it needs.
            let either = Target::from(program.either(program.won, arrived));
            if wanted.is_empty() || step > 3 {
                if milestone != Milestone::Win && std::mem::replace(&mut lemma.target, either) != either {
                    continue;
                }
                match self.examine(&mut attempt, milestone, &lemma.lens)? {
                    Ok(settled) => return Ok(settled),
                    Err(more) if wanted.is_empty() => wanted = more,
                    Err(_) => {}
                }
            }
            let recurs = |&&(var, is_counted): &&(Var, bool)| {
                let usage = program.structure.usage(var);
                step > 0 && (is_counted || program.is_derived(var) || usage.is_hub || usage.latch.is_some())
            };
            recurring.extend(suspects.iter().filter(recurs).map(|suspect| suspect.0));
            wanted.extend(context.hints.iter().filter(|_| step == 0));
            if lemma.lens.add(wanted) || std::mem::replace(&mut lemma.is_hasty, false) {
                continue;
            }
            if lemma.lens.is_closed {
                self.note_overflow(&mut attempt.slice, &attempt.reached)?;
                break;
            }
            if !lemma.lens.add(attempt.whole.doubted(&attempt.slice)) {
                self.close(&mut lemma.lens, lemma.target, &[])?;
            }
        }
        Ok(Settled::Open)
    }

    /// The rings that lead every state of the lemma to its target, or else the hidden variables that stand in the way.
    fn prove(
        &self,
        lemma: &mut Lemma<'_>,
        attempt: &mut Attempt<'_, '_>,
        step: u32,
    ) -> Made<Result<Rings, Vec<(Var, bool)>>> {
        let Attempt { slice, later, within, duty, .. } = attempt;
        let w0 = self.meter.work.get(); // TRACE
        let (sure, rings) = later.backward(slice, None, within, Mode::Must)?;
        let mut unsure = slice.each(duty, &sure, Diagrams::minus)?;
        let holds = |unsure: &[Set]| unsure.iter().all(|set| set.is_empty());
        let mut suspects = later.suspects(slice, &unsure, (&sure, true))?;
        if std::env::var("TRACE").is_ok() {
            eprintln!(
                "step {step} lens {:?} unsure {} suspects {} work {w0} {}",
                slice
                    .vars
                    .iter()
                    .take(30)
                    .map(|&v| self.player.engine.game.slot(self.program.domains[v].slot).key.to_string())
                    .collect::<Vec<_>>()
                    .join(" "),
                unsure.iter().filter(|s| !s.is_empty()).count(),
                suspects.len(),
                self.meter.work.get() - w0
            );
        } // TRACE
        if let Milestone::Latch((latch, _)) = lemma.milestone
            && (lemma.without.is_some() || !(1..=4).contains(&suspects.len()) || step > 3)
            && !holds(&unsure)
        {
            let without = match &mut lemma.without {
                Some(known) => known,
                unknown => unknown.insert(self.reach_without(latch)?),
            };
            without.narrow(slice, duty)?;

            unsure = slice.each(duty, &sure, Diagrams::minus)?;
            let fixed = without.fixed(slice, lemma.latches);
            let likely = View::new(lemma.target, &fixed).suspects(slice, &unsure, (&sure, true))?;
            // If nothing else is in the way, it is enough for the slice to see a variable that cannot change.
            let constant = suspects.iter().copied().find(|suspect| fixed[suspect.0 as usize].is_some());
            suspects = if likely.is_empty() { constant.into_iter().collect() } else { likely };
        }
        Ok(if holds(&unsure) { Ok(rings) } else { Err(suspects) })
    }

    fn escort(&mut self, context: &mut Context, slice: &Slice<'_>, rings: &Rings, target: Target) -> Made<()> {
        let is_there =
            |spot: &Spot| [target.state, self.program.won].iter().any(|&truth| self.program.surely(truth, &spot.state));
        if let Some((spot, moves)) = context.escort.take_if(|(spot, _)| !is_there(spot)) {
            let more = self.descend(slice, rings, &spot, Some(target))?;
            context.escort = more.map(|more| (self.player.spot.clone(), [moves, more].concat()));
        }
        Ok(())
    }

    fn reach_without(&self, latch: Var) -> Made<Without> {
        let (mut relaxation, barred) = (self.relax(self.starts, Truth::of(false).into()), [latch]);
        relaxation.barred = &barred;
        relaxation.exhaust()?;
        Ok(Without((0..self.program.domains.all.len() as Var).map(|var| relaxation.values(var)).collect()))
    }

    fn attempt<'v>(&mut self, lemma: &mut Lemma<'v>) -> Made<Attempt<'a, 'v>> {
        let Lemma { target, pending, latches, region, is_hasty, ref mut lens, .. } = *lemma;
        // An assumed latch says something of what was written along with it, such as that an item has been given.
        let written = lens.vars.iter().filter(|&&var| !self.program.is_derived(var));
        let companions = written.flat_map(|&var| &self.program.structure.usage(var).companions);
        lens.add(companions.copied().filter(|&var| latches[var as usize].is_some()).collect::<Vec<_>>());
        self.last_seen.clone_from(&lens.vars);

        let mut slice = Slice::new(self.program, lens, self.meter)?;
        let (mut whole, later) = (View::new(target, &[]), View::new(target, latches));
        let mut seeds = self.seeds(&mut slice, self.starts)?;
        let first_region = if is_hasty { self.skip_ahead(&mut slice, region, &mut seeds)? } else { 0 };
        // Where one thing can be seldom depends on where another is, and their combinations are many.
        let is_roaming = |&var: &Var| {
            self.program.is_named(var) && self.program.domains[var].size() > 6 && !slice.asked.contains(&var)
        };
        let roaming: Vec<Var> = slice.vars.iter().copied().filter(is_roaming).collect();
        let reached = if is_hasty && roaming.len() > 1 {
            let mut all = vec![slice.consistent; seeds.len()];
            for var in &roaming {
                let mut view = View::new(target, &[]);
                view.ignored = roaming.iter().copied().filter(|other| other != var).collect();
                let reached = view.forward(&mut slice, seeds.clone(), first_region, latches)?.reached;
                all = slice.each(&all, &reached, Diagrams::and)?;
            }
            all
        } else {
            whole.forward(&mut slice, seeds, first_region, latches)?.reached
        };
        let assumed = slice.cube(|var| latches[var as usize].map(Values::one))?;
        let (mut within, mut duty) = (vec![Set::EMPTY; reached.len()], vec![Set::EMPTY; reached.len()]);
        for place in
            (0..reached.len()).filter(|&at| !reached[at].is_empty() && self.program.structure.regions[at] >= region)
        {
            within[place] = slice.sets.and(reached[place], assumed)?;
            duty[place] = whole
                .at(&mut slice, pending.yes, place as u32, 0)
                .and_then(|set| slice.sets.and(within[place], set))?;
        }
        Ok(Attempt { slice, whole, later, reached, within, duty, pending })
    }

    /// Until the first region that changes the slice, its variables are as they began. So the search can start on that
    /// region's doorsteps, which keeps the work for a long story linear. Gives that region.
    fn skip_ahead(&mut self, slice: &mut Slice<'_>, region: u32, seeds: &mut [Set]) -> Made<u32> {
        let (program, structure) = (self.program, &self.program.structure);
        let written =
            slice.vars.iter().filter(|&&var| !program.is_derived(var)).map(|&var| structure.usage(var).first_written);
        let first = written.filter(|_| self.meter.keeps(Safeguard::EarlyRegions)).fold(region, u32::min);
        let is_earlier = |place: u32| structure.region(place) < first;
        if !self.starts.iter().any(|start| is_earlier(start.state[program.here as usize])) {
            return Ok(0);
        }
        if slice.vars.iter().any(|&var| program.is_derived(var)) {
            self.find_derived_values()?;
        }
        let mut unchanged = Set::EMPTY;
        for start in self.starts {
            let derived = |var| self.derived_values.as_ref()?.get(&var).cloned();
            let cube = slice.cube(|var| derived(var).or_else(|| Some(Values::one(start.state[var as usize]))))?;
            unchanged = slice.sets.or(unchanged, cube)?;
        }
        unchanged = slice.sets.and(unchanged, slice.consistent)?;
        (0..).zip(&mut *seeds).filter(|(place, _)| is_earlier(*place)).for_each(|(_, seed)| *seed = Set::EMPTY);
        for &(place, _) in structure.gateways.iter().filter(|&&(place, latest)| is_earlier(place) && latest >= first) {
            seeds[place as usize] = unchanged;
        }
        Ok(first)
    }

    fn find_derived_values(&mut self) -> Made<()> {
        if self.derived_values.is_none() {
            let lens = Lens::new(self.program.invariants.iter().map(|invariant| invariant.0));
            let mut slice = Slice::new(self.program, &lens, self.meter)?;
            let seeds = self.seeds(&mut slice, self.starts)?;
            let reached = View::new(Truth::of(false).into(), &[]).forward(&mut slice, seeds, 0, &[])?.reached;
            let values = lens
                .vars
                .iter()
                .map(|&var| Ok((var, slice.values_in(&reached, var, 0..self.program.domains[var].size())?)));
            self.derived_values = Some(values.collect::<Made<FxHashMap<_, _>>>()?);
        }
        Ok(())
    }
}
