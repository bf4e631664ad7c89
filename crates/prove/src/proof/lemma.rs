//! The proof by milestones.
//!
//! A milestone is something that stays true once it is true. Each lemma shows that from every reachable state with the
//! earlier milestones, the next one or a win can be reached. The last milestone is the win, so by induction every state
//! can win. A lemma needs only the few variables that bear on one step of the story, however many others are in play.

use std::rc::Rc;

use super::{Prover, milestones::Milestone, reach::Bounds};
use crate::{
    Safeguard,
    play::{Move, Path, Spot},
    program::{Program, Target, Truth, Values, Var},
    symbolic::{Diagrams, Fixed, Lens, Made, Mode, Rings, Set, Slice, View},
};

/// What the lemmas so far have shown can be reached from everywhere.
pub(super) struct Context {
    pub latches: Vec<Option<u32>>,
    pub region: u32,
    /// Covers a state that can be reached from every other. A lemma need only start from such states.
    pub home: Option<Rc<Bounds>>,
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
    home: Option<&'v Bounds>,
    lens: Lens,
    /// Whether the reachable states are overestimated further, to save time.
    is_hasty: bool,
    /// Whether only the plainest ways are tried: no leaps, and no luck.
    is_on_foot: bool,
}

impl Lemma<'_> {
    fn view<'f>(&self, fixed: &'f Fixed) -> View<'f> {
        let mut view = View::new(self.target, fixed);
        (view.is_calm, view.is_on_foot) = (self.is_on_foot, self.is_on_foot);
        view
    }
}

/// Hidden variables, each with whether a visible one counts it.
type Suspects = Vec<(Var, bool)>;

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
        let (latches, home) = (context.latches.clone(), context.home.clone());
        let mut lemma = Lemma {
            milestone,
            target: if milestone == Milestone::Win { program.won } else { arrived }.into(),
            pending,
            latches: &latches,
            region: context.region,
            home: home.as_deref().filter(|_| !is_exact),
            lens: Lens::new(program.vars(pending)),
            is_hasty: !is_exact,
            is_on_foot: !is_exact && home.is_some(),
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
                    self.note_plenty(&attempt.slice, &attempt.reached);
                    context.assume(milestone, recurring, program);
                    return Ok(Settled::Holds);
                }
                Err(suspects) => suspects,
            };
            let mut wanted: Vec<Var> = suspects.iter().map(|suspect| suspect.0).collect();
            let things = wanted.iter().filter(|&&var| program.is_named(var));
            let mut needed =
                things.map(|&var| &program.structure.usage(var).dependents).filter(|uses| uses.len() <= 6).flatten();
            if let Some(&latch) = needed.find(|latch| patience.contains(latch) && lemma.lens.vars.contains(latch)) {
                return Ok(Settled::After(latch));
            }
            // A win does as well as the milestone, but counting on one too soon draws in all that it needs.
            let either = Target::from(program.either(program.won, arrived));
            if wanted.is_empty() && std::mem::replace(&mut lemma.is_on_foot, false) {
                continue;
            }
            if wanted.is_empty() || (step > 3 && !lemma.is_on_foot) {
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
            // Several piles of one thing make sense only beside the rest of them, their total, and the amounts moved.
            for piles in &program.piles {
                if piles.iter().filter(|var| wanted.contains(var)).count() > 1 {
                    wanted.extend(piles.iter().chain(&program.working));
                }
            }
            wanted.extend(context.hints.iter().filter(|_| step == 0));
            if lemma.lens.add(wanted) || std::mem::replace(&mut lemma.is_hasty, false) {
                continue;
            }
            if lemma.lens.is_closed {
                self.note_overflow(&attempt.slice, &attempt.reached);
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
        &mut self,
        lemma: &mut Lemma<'_>,
        attempt: &mut Attempt<'_, '_>,
        step: u32,
    ) -> Made<Result<Rings, Suspects>> {
        let Attempt { slice, later, within, duty, .. } = attempt;
        let (sure, rings) = later.backward(slice, None, within, Mode::Cover(duty))?;
        let holds = |unsure: &[Set]| unsure.iter().all(|set| set.is_empty());
        let mut unsure = slice.each(duty, &sure, Diagrams::minus)?;
        let mut suspects = self.suspects(lemma, slice, later, &unsure, (within, &sure))?;
        if let Some(latch) = lemma.milestone.latch().filter(|_| !holds(&unsure))
            && (self.without.contains_key(&latch) || !(1..=4).contains(&suspects.len()) || step > 3)
        {
            let without = self.bounds_without(latch)?;
            without.narrow(slice, duty)?;
            unsure = slice.each(duty, &sure, Diagrams::minus)?;
            let fixed = without.fixed(slice, lemma.latches);
            let likely = self.suspects(lemma, slice, &mut lemma.view(&fixed), &unsure, (within, &sure))?;
            // If nothing else is in the way, it is enough for the slice to see a variable that cannot change.
            let constant = suspects.iter().copied().find(|suspect| fixed[suspect.0 as usize].is_some());
            suspects = if likely.is_empty() { constant.into_iter().collect() } else { likely };
        }
        Ok(if holds(&unsure) { Ok(rings) } else { Err(suspects) })
    }

    fn suspects(
        &self,
        lemma: &Lemma<'_>,
        slice: &mut Slice<'_>,
        view: &mut View<'_>,
        unsure: &[Set],
        (within, sure): (&[Set], &[Set]),
    ) -> Made<Suspects> {
        if lemma.home.is_none() || unsure.iter().all(|set| set.is_empty()) {
            return view.suspects(slice, unsure, (sure, true));
        }
        // Home may be several turns from any that succeeds. What is surely near it is looked at first.
        let around = view.forward(slice, unsure.to_vec(), 0, lemma.latches)?.reached;
        let mut suspects = Vec::new();
        for from in [slice.each(&around, within, Diagrams::and)?, within.to_vec()] {
            if suspects.is_empty() {
                suspects = slice
                    .each(&from, sure, Diagrams::minus)
                    .and_then(|from| view.suspects(slice, &from, (sure, true)))?;
            }
        }
        Ok(suspects)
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

    fn attempt<'v>(&mut self, lemma: &mut Lemma<'v>) -> Made<Attempt<'a, 'v>> {
        let Lemma { target, pending, latches, region, home, is_hasty, ref mut lens, .. } = *lemma;
        // An assumed latch says something of what was written along with it, such as that an item has been given.
        let written = lens.vars.iter().filter(|&&var| !self.program.is_derived(var));
        let companions = written.flat_map(|&var| &self.program.structure.usage(var).companions);
        lens.add(companions.copied().filter(|&var| latches[var as usize].is_some()).collect::<Vec<_>>());
        self.last_seen.clone_from(&lens.vars);

        let mut slice = Slice::new(self.program, lens, self.meter)?;
        let (mut whole, later) = (View::new(target, &[]), lemma.view(latches));
        let is_hasty = is_hasty && !lemma.lens.is_closed;
        let mut reached = if is_hasty {
            self.estimate(&mut slice, &mut whole, region, latches)?
        } else {
            self.seeds(&mut slice, self.starts).and_then(|seeds| whole.forward(&mut slice, seeds, 0, latches))?.reached
        };
        if !is_hasty {
            slice.spell_out(&mut reached)?;
        }
        let sharp = slice.sharp()?;
        // What cannot be changed on foot stays as it is at home.
        let settled = |var: Var| {
            Some(home?.0[var as usize].clone())
                .filter(|_| lemma.is_on_foot && !self.program.structure.usage(var).changes_on_foot)
        };
        let assumed = slice.cube(|var| latches[var as usize].map(Values::one).or_else(|| settled(var)))?;
        let (mut within, mut duty) = (vec![Set::EMPTY; reached.len()], vec![Set::EMPTY; reached.len()]);
        for place in
            (0..reached.len()).filter(|&at| !reached[at].is_empty() && self.program.structure.regions[at] >= region)
        {
            within[place] = slice.sets.and(reached[place], assumed)?;
            duty[place] = whole
                .at(&mut slice, pending.yes, place as u32, 0)
                .and_then(|set| slice.sets.and(within[place], set))?;
        }
        duty = slice.each(&duty, &vec![sharp; duty.len()], Diagrams::and)?;
        home.iter().try_for_each(|home| home.narrow(&mut slice, &mut duty))?;
        Ok(Attempt { slice, whole, later, reached, within, duty, pending })
    }
}
