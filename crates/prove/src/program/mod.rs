//! A game as finite variables and, for each place, the turns that can be played there.

mod compile;
mod cond;
mod domain;
mod draft;
mod evaluate;
mod graph;
mod rough;
mod stride;
mod structure;
mod values;

use std::cell::RefCell;

use compile::Compiler;
pub(crate) use compile::Obstacle;
pub(crate) use cond::{Cond, Conds, Shape, Truth};
pub(crate) use domain::{Caps, Domain, Domains};
use evaluate::{Evaluator, Known};
pub(crate) use graph::{Mark, Node, NodeId, Nodes};
pub(crate) use rough::Rough;
use rustc_hash::FxHashSet;
pub(crate) use structure::{Act, Structure};
use talewright_content::Span;
use talewright_core::{
    Game, Keep, Model, SignalId, Value,
    rules::{Binary, Expr},
};
pub(crate) use values::Values;

use crate::budget::Meter;

/// A position among all the slots. Its values are positions in its domain.
pub(crate) type Var = u32;

/// What a search is after: a turn that ends with `state` true, or that passes `mark`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Target {
    pub state: Truth,
    pub mark: Option<Mark>,
}

impl From<Truth> for Target {
    fn from(state: Truth) -> Self {
        Self { state, mark: None }
    }
}

impl From<Mark> for Target {
    fn from(mark: Mark) -> Self {
        Self { state: Truth::of(false), mark: Some(mark) }
    }
}

pub(crate) struct Program {
    pub domains: Domains,
    pub conds: RefCell<Conds>,
    pub nodes: Nodes,
    /// By place.
    pub acts: Vec<Vec<Act>>,
    /// Where the actor is. It and `ending` are no part of the graphs: each `Stop` states them.
    pub here: Var,
    pub ending: Var,
    /// Each derived variable, and what holds of it between turns unless a variable in it is `anything`.
    pub invariants: Vec<(Var, Cond)>,
    /// For each total of numbers alone: those numbers, and the total.
    pub piles: Vec<Vec<Var>>,
    /// The variables that matter only within a turn.
    pub working: Vec<Var>,
    pub won: Truth,
    pub in_play: Truth,
    pub structure: Structure,
}

impl Program {
    /// `starts` holds every slot's value in each state that play can start from.
    pub fn compile(
        game: &Game,
        model: &Model,
        starts: &[Vec<Value>],
        marked: &FxHashSet<SignalId>,
        caps: &Caps,
        meter: &Meter,
    ) -> Result<Self, Obstacle> {
        let place = game.place.ok_or_else(|| Obstacle::Unsupported("the game has no places".to_owned()))?;
        let mut domains = Domains::find(game, model, starts, caps, meter)?;
        let (here, ending) = (domains.var(place), domains.var(Game::ENDING));
        let (mut conds, nodes, acts, accompanied) = loop {
            let mut compiler = Compiler::new(game, &domains, [here, ending], marked, meter);
            let mut acts: Vec<Vec<Act>> = (0..domains[here].size()).map(|_| Vec::new()).collect();
            let mut bytes = 0;
            for (action, index) in model.actions.iter().zip(0..) {
                for place in compiler.likely_places(action) {
                    let root = compiler.action(action, place)?;

                    if root != NodeId::BLOCKED {
                        let act = Act::new(index, root, &compiler.nodes);
                        bytes += act.bytes();
                        meter.check_memory(bytes)?;
                        acts[place as usize].push(act);
                    }
                }
            }
            let Compiler { conds, nodes, outgrown, accompanied, .. } = compiler;
            if outgrown.is_empty() {
                break (conds, nodes, acts, accompanied);
            }
            if outgrown.contains(&here) || outgrown.contains(&ending) {
                return Err(Obstacle::Unsupported("a place or an ending is chosen by arithmetic".to_owned()));
            }
            outgrown.into_iter().for_each(|var| domains.all[var as usize].is_open = true);
        };
        let wins =
            conds.literal(ending, game.endings.iter().zip(1..).filter(|(end, _)| end.win).map(|(_, at)| at).collect());
        let (won, not_ended) = (conds.exactly(wins), conds.is(ending, 0));
        let invariants = invariants(game, &domains, &mut conds);
        let piles = invariants.iter().map(|invariant| conds.vars([invariant.1]));
        let is_working =
            |domain: &Domain| domain.is_read && matches!(game.slot(domain.slot).keep, Keep::Derived(Expr::Const(_)));
        Ok(Self {
            working: (0..).zip(&domains.all).filter(|(_, domain)| is_working(domain)).map(|(var, _)| var).collect(),
            structure: Structure::of(&acts, &nodes, &conds, &domains, &accompanied, meter)?,
            piles: piles.filter(|vars| vars.iter().all(|&var| !domains[var].is_named)).collect(),
            invariants,
            in_play: conds.exactly(not_ended),
            conds: RefCell::new(conds),
            domains,
            nodes,
            acts,
            here,
            ending,
            won,
        })
    }

    /// A condition on the state between turns. Where it faults it does not hold.
    pub fn condition(&self, expression: &Expr) -> Truth {
        let (mut conds, known) = (self.conds.borrow_mut(), Known::default());
        let mut evaluator = Evaluator::new(&self.domains, &mut conds, &known);
        let truth = evaluator.truth(expression);
        let Evaluator { faults, is_rough, .. } = evaluator;
        let faulty = conds.any(faults.into_iter().map(|(when, _)| when));
        let sound = Truth { yes: if is_rough { Cond::TRUE } else { conds.not(faulty) }, no: faulty };
        conds.both(truth, sound)
    }

    /// Holds where every one of these variables has one of its values.
    pub fn cube(&self, literals: impl IntoIterator<Item = (Var, Values)>) -> Truth {
        let mut conds = self.conds.borrow_mut();
        let literals: Vec<Cond> = literals.into_iter().map(|(var, values)| conds.literal(var, values)).collect();
        let all = conds.all(literals);
        conds.exactly(all)
    }

    pub fn both(&self, first: Truth, second: Truth) -> Truth {
        self.conds.borrow_mut().both(first, second)
    }

    pub fn either(&self, first: Truth, second: Truth) -> Truth {
        self.conds.borrow_mut().either(first, second)
    }

    pub fn surely(&self, truth: Truth, state: &[u32]) -> bool {
        !self.conds.borrow().holds(truth.no, state)
    }

    /// Without `here` and `ending`.
    pub fn vars(&self, truth: Truth) -> Vec<Var> {
        let mut vars = self.conds.borrow().vars([truth.yes, truth.no]);
        vars.retain(|var| ![self.here, self.ending].contains(var));
        vars
    }

    /// Whether it says where something is, or which of several things is meant.
    pub fn is_named(&self, var: Var) -> bool {
        self.domains[var].is_named
    }

    /// Whether all that an act needs is to hold some copies of a thing, and it moves them to another of its piles.
    pub fn scatters(&self, act: &Act) -> bool {
        let Node::Test(guard, [_, NodeId::BLOCKED]) = self.nodes[act.root] else { return false };
        let &Shape::In(held, _) = self.conds.borrow().shape(guard.yes) else { return false };
        let is_other_pile = |var: &Var| *var != held && !self.is_derived(*var) && act.writes.contains(var);
        self.piles.iter().any(|piles| piles.contains(&held) && piles.iter().any(is_other_pile))
    }

    pub fn is_derived(&self, var: Var) -> bool {
        self.invariants.iter().any(|invariant| invariant.0 == var)
    }
}

fn invariants(game: &Game, domains: &Domains, conds: &mut Conds) -> Vec<(Var, Cond)> {
    let is_sharp = |(domain, var): (&Domain, Var)| Some((var, Values::range(0, domain.anything()?)));
    let known = Known(domains.all.iter().zip(0..).filter_map(is_sharp).collect());
    let derived = domains.all.iter().zip(0..).filter(|(domain, _)| domain.is_read).filter_map(|(domain, var)| {
        let Keep::Derived(Expr::Sum(parts)) = &game.slot(domain.slot).keep else { return None };
        let mut evaluator = Evaluator::new(domains, conds, &known);
        let sum = evaluator.sum(parts, domain.value(domain.listed() - 1).bounds().1);
        let held = evaluator.cases(&Expr::Slot(domain.slot));
        let equal = evaluator.combine(held, sum, Span::default(), |a, b| a.binary(Binary::Equal, b));
        Some((var, evaluator.truth_of(equal).yes))
    });
    derived.collect()
}
