//! The finite list of values that each slot is given.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use talewright_core::{
    Game, Keep, Model, Scope, SlotDef, SlotId, SlotKind, Type, Value,
    rules::{Expr, Stmt},
};

use super::{Rough, Values, Var, stride::Stride};
use crate::budget::{Meter, Spent};

type ValueSet = IndexSet<Value, FxBuildHasher>;

/// The values that are listed, in order. An open domain has three more positions: below them, above them and anything.
pub(crate) struct Domain {
    pub slot: SlotId,
    listed: ValueSet,
    pub is_open: bool,
    /// False if nothing that happens can depend on it.
    pub is_read: bool,
    pub is_named: bool,
    pub(super) bounds: (f64, f64),
    /// Kept only if the list has every value that can lie between its ends.
    stride: Option<Stride>,
    /// How far from 0 the furthest constant is that it is compared with.
    compared_up_to: f64,
}

impl Domain {
    pub fn listed(&self) -> u32 {
        self.listed.len() as u32
    }

    pub fn size(&self) -> u32 {
        self.listed() + if self.is_open { 3 } else { 0 }
    }

    /// The position that says nothing of the value.
    pub fn anything(&self) -> Option<u32> {
        self.is_open.then(|| self.listed() + 2)
    }

    /// These values in every guise: all that an `anything` among them stands for, and `anything` itself.
    pub fn covering(&self, values: Values) -> Values {
        match self.anything() {
            Some(anything) if values.contains(anything) => Values::range(0, self.size()),
            Some(anything) => values.union(&Values::one(anything)),
            None => values,
        }
    }

    fn edges(&self) -> Option<(f64, f64)> {
        let (first, last) = self.listed.first().zip(self.listed.last())?;
        (first.kind() == Type::Number).then(|| (first.number(), last.number()))
    }

    pub fn value(&self, position: u32) -> Rough {
        let (min, max) = self.bounds;
        match (position.checked_sub(self.listed()), self.edges()) {
            (None, _) => Rough::Exact(self.listed[position as usize].clone()),
            (Some(0), Some((least, _))) => Rough::between(min, least.next_down().max(min)),
            (Some(1), Some((_, most))) => Rough::between(most.next_up().min(max), max),
            (_, Some(_)) => Rough::between(min, max),
            (_, None) => Rough::Anything,
        }
    }

    /// For a purse that has just been paid from while it held more than is listed: each position that it may now have.
    pub fn positions_within(&self, value: &Rough) -> Option<Vec<u32>> {
        const MOST: usize = 300;
        let ((least, most), (low, high)) = (self.stride.and(self.edges())?, value.bounds());
        let is_within = |&position: &u32| (low..=high).contains(&self.listed[position as usize].number());
        let marks = [(low < least, self.listed()), (high > most, self.listed() + 1)];
        let marks = marks.into_iter().filter_map(|(is_possible, mark)| is_possible.then_some(mark));
        let positions: Vec<u32> = marks.chain((0..self.listed()).filter(is_within)).collect();
        Some(positions).filter(|positions| positions.len() <= MOST)
    }

    /// The most that is listed of a purse, and the position of any more.
    pub fn plenty(&self) -> Option<(f64, u32)> {
        self.stride.filter(|_| self.is_open).and(self.edges()).map(|(_, most)| (most, self.listed() + 1))
    }

    pub fn position_of_listed(&self, value: &Value) -> Option<u32> {
        self.listed.get_index_of(value).map(|position| position as u32)
    }

    /// `None` if the domain would have to be open to hold it.
    pub fn position(&self, value: &Rough) -> Option<u32> {
        value.as_exact().and_then(|exact| self.position_of_listed(exact)).or_else(|| {
            let side = match (self.edges(), value.bounds()) {
                (Some((least, _)), (_, high)) if high < least => 0,
                (Some((_, most)), (low, _)) if low > most => 1,
                _ => 2,
            };
            self.is_open.then(|| self.listed() + side)
        })
    }
}

pub(crate) struct Domains {
    pub all: Vec<Domain>,
    scope_starts: [u32; 3],
}

/// How many numbers or texts a variable may list, where an earlier list proved too short.
pub(crate) type Caps = FxHashMap<Var, usize>;

impl std::ops::Index<Var> for Domains {
    type Output = Domain;

    fn index(&self, var: Var) -> &Domain {
        &self.all[var as usize]
    }
}

impl Domains {
    pub fn var(&self, slot: SlotId) -> Var {
        self.scope_starts[slot.scope as usize] + slot.index
    }

    /// Lists what the rules could ever assign, whatever guards them, starting from what each slot holds in `starts`.
    pub fn find(game: &Game, model: &Model, starts: &[Vec<Value>], caps: &Caps, meter: &Meter) -> Result<Self, Spent> {
        let mut domains = Self { all: Vec::new(), scope_starts: [0; 3] };
        for scope in Scope::ALL {
            domains.scope_starts[scope as usize] = domains.all.len() as u32;
            domains.all.extend(game.slots(scope).map(|(slot, def)| {
                let bounds =
                    if let SlotKind::Number { min, max } = def.kind { (min, max) } else { (f64::MIN, f64::MAX) };
                Domain {
                    slot,
                    listed: ValueSet::default(),
                    is_open: false,
                    is_read: false,
                    is_named: matches!(def.kind, SlotKind::Named(_)),
                    bounds,
                    stride: None,
                    compared_up_to: 0.0,
                }
            }));
        }
        let assignments = domains.mark_reads(game, model);
        let strides = domains.strides(&assignments, starts);
        for (domain, stride) in domains.all.iter_mut().zip(strides) {
            domain.stride = stride.filter(|stride| stride.income.is_some());
        }
        let mut closure = Closure::new(game, &domains, &assignments, starts);
        closure.run(caps, meter)?;
        let Closure { seen, listed, .. } = closure;
        for ((domain, seen), mut listed) in domains.all.iter_mut().zip(seen).zip(listed) {
            domain.is_open = seen.len() > listed.len() || !domain.is_read;
            listed.sort_by(|a, b| a.number().total_cmp(&b.number()));
            let ends = listed.first().zip(listed.last()).map(|(least, most)| (least.number(), most.number()));
            let is_dense =
                |step: f64| ends.is_some_and(|(least, most)| (most - least) / step < 4.0 * listed.len() as f64);
            domain.stride.take_if(|stride| !domain.is_open || !is_dense(stride.step));
            if let Some((Stride { step, .. }, (least, most))) = domain.stride.zip(ends) {
                let values = (0..).map(|index| least + f64::from(index) * step).take_while(|value| *value <= most);
                listed = values.map(Value::Number).collect();
            }
            domain.listed = listed.into_iter().collect();
        }
        Ok(domains)
    }

    fn note_comparison(&mut self, expression: &Expr) {
        if let Expr::Binary(operator, sides, _) = expression
            && let [Expr::Slot(slot), Expr::Const(value)] | [Expr::Const(value), Expr::Slot(slot)] = &**sides
            && operator.is_comparison()
        {
            let var = self.var(*slot) as usize;
            self.all[var].compared_up_to = self.all[var].compared_up_to.max(value.number().abs());
        }
    }

    /// How many computed values each variable lists at first: enough to pass what it is compared with, within reason.
    fn first_caps(&self, game: &Game) -> Vec<usize> {
        let is_count = |domain: &&Domain| matches!(game.slot(domain.slot).keep, Keep::Derived(Expr::Sum(_)));
        // Counts are copied from one to another, so they share one limit.
        let most_counted = self.all.iter().filter(is_count).map(|domain| domain.compared_up_to).fold(0.0, f64::max);
        let cap = |domain: &Domain| match domain.bounds.1 - domain.bounds.0 {
            range @ ..=32.0 => range.max(12.0),
            _ if is_count(&domain) && most_counted > 0.0 => most_counted.min(120.0),
            _ if domain.compared_up_to <= 120.0 => (domain.compared_up_to + 2.0).max(12.0),
            _ => 12.0,
        };
        // A purse has room for the dearest thing, on top of one of each gift.
        let purse = |domain: &Domain| {
            let Stride { step, income } = domain.stride?;
            Some((domain.compared_up_to + income?) / step + 2.0).filter(|&room| room <= 250.0)
        };
        self.all.iter().map(|domain| cap(domain).max(purse(domain).unwrap_or_default()) as usize).collect()
    }

    /// Finds the slots that are read, and gives every assignment to one.
    fn mark_reads<'a>(&mut self, game: &'a Game, model: &'a Model) -> Vec<(Var, &'a Expr)> {
        let mut tested: Vec<&Expr> = model.actions.iter().map(|action| &action.guard).collect();
        tested.extend(game.goals.iter().map(|goal| &goal.holds).chain(game.doomed.iter().map(|doom| &doom.0)));
        let mut assignments: IndexSet<(Var, &Expr), FxBuildHasher> = IndexSet::default();
        let mut tails: Vec<_> = model.actions.iter().map(|action| &action.tail).collect();
        tails.dedup_by(|a, b| Arc::ptr_eq(a, b));
        let bodies = model
            .actions
            .iter()
            .map(|action| &action.body)
            .chain(tails.into_iter().map(|tail| &**tail))
            .chain(game.routines.iter().map(|routine| &routine.body));
        for body in bodies {
            Stmt::walk(body, &mut |statement| match statement {
                Stmt::Set(slot, value) => {
                    assignments.insert((self.var(*slot), value));
                    tested.extend(Some(value).filter(|value| value.can_fail()));
                }
                Stmt::First(arms) => tested.extend(arms.iter().map(|arm| &arm.gate.when)),
                Stmt::Pick(_, choices) => tested.extend(choices.iter().map(|choice| &choice.when)),
                Stmt::While { test, .. } | Stmt::Signal(_, test) => tested.push(test),
                Stmt::Say(phrase) => tested.extend(phrase.values.iter().filter(|value| value.can_fail())),
                Stmt::Call(_) | Stmt::Goto(_) | Stmt::Fail(..) | Stmt::Stop => {}
            });
        }
        let mut sources: Vec<Vec<&Expr>> = vec![Vec::new(); self.all.len()];
        assignments.iter().for_each(|&(var, value)| sources[var as usize].push(value));
        let mut slots: Vec<SlotId> = [Game::ENDING].into_iter().chain(game.place).collect();
        loop {
            for expression in tested.drain(..) {
                expression.each_read(|slot| slots.push(slot));
                expression.walk(&mut |part| self.note_comparison(part));
            }
            let Some(slot) = slots.pop() else { break };
            let var = self.var(slot) as usize;
            if !std::mem::replace(&mut self.all[var].is_read, true) {
                tested.append(&mut sources[var]);
                tested.extend(if let Keep::Derived(definition) = &game.slot(slot).keep {
                    Some(definition)
                } else {
                    None
                });
            }
        }
        assignments.into_iter().filter(|&(var, _)| self[var].is_read).collect()
    }
}

/// Admits values one at a time, those nearest to the first value first, so that a counter's list has no gaps.
struct Closure<'a> {
    game: &'a Game,
    domains: &'a Domains,
    readers: Vec<Vec<(Var, &'a Expr)>>,
    seen: Vec<ValueSet>,
    listed: Vec<Vec<Value>>,
    /// The bits of a distance, which order as it does; a variable; a position in its `seen`.
    pending: BinaryHeap<Reverse<(u64, Var, usize)>>,
}

impl<'a> Closure<'a> {
    /// An expression with more results than this gets no more of them listed.
    const MOST_RESULTS: usize = 20_000;

    fn new(game: &'a Game, domains: &'a Domains, assignments: &[(Var, &'a Expr)], starts: &[Vec<Value>]) -> Self {
        let count = domains.all.len();
        let (seen, listed) = (vec![ValueSet::default(); count], vec![Vec::new(); count]);
        let mut closure =
            Self { game, domains, readers: vec![Vec::new(); count], seen, listed, pending: BinaryHeap::new() };
        for (domain, var) in domains.all.iter().zip(0..) {
            let whole: Vec<Value> = match &game.slot(domain.slot) {
                SlotDef { initial: Value::Bool(_), .. } => vec![false.into(), true.into()],
                SlotDef { kind: SlotKind::Named(table), .. }
                    if [Some(Game::ENDING), game.place].contains(&Some(domain.slot)) =>
                {
                    (0..table.len() as u32).map(Value::from).collect()
                }
                _ => Vec::new(),
            };
            let given = starts.iter().map(|start| start[var as usize].clone());
            given.chain(whole).for_each(|value| closure.offer(var, value, true));
        }
        for &(var, value) in assignments {
            let mut reads = Vec::new();
            value.each_read(|slot| reads.push(domains.var(slot)));
            reads.sort_unstable();
            reads.dedup();
            reads.iter().for_each(|&read| closure.readers[read as usize].push((var, value)));
            if reads.is_empty() {
                let results = closure.results(value, None);
                results.into_iter().for_each(|result| closure.offer(var, result, value.as_constant().is_some()));
            }
        }
        closure
    }

    fn offer(&mut self, var: Var, value: Value, is_given: bool) {
        let def = self.game.slot(self.domains[var].slot);
        let (value, seen) = (def.fit(value), &mut self.seen[var as usize]);
        let distance = match &def.kind {
            SlotKind::Named(table) if value.index() as usize >= table.len() => return,
            SlotKind::Named(_) => 0.0,
            _ if is_given => 0.0,
            _ => seen.first().map_or(0.0, |first| (value.number() - first.number()).abs()).max(f64::MIN_POSITIVE),
        };
        if let (position, true) = seen.insert_full(value) {
            self.pending.push(Reverse((distance.to_bits(), var, position)));
        }
    }

    fn run(&mut self, caps: &Caps, meter: &Meter) -> Result<(), Spent> {
        let (first_caps, mut computed, mut bytes) = (self.domains.first_caps(self.game), vec![0; self.listed.len()], 0);
        while let Some(Reverse((distance, var, position))) = self.pending.pop() {
            computed[var as usize] += usize::from(distance > 0);
            if distance > 0 && computed[var as usize] > *caps.get(&var).unwrap_or(&first_caps[var as usize]) {
                continue;
            }
            let value = self.seen[var as usize][position].clone();
            self.listed[var as usize].push(value.clone());
            for index in 0..self.readers[var as usize].len() {
                let (target, expression) = self.readers[var as usize][index];
                let (results, before) =
                    (self.results(expression, Some((var, &value))), self.seen[target as usize].len());
                meter.spend(1 + results.len() as u64)?;
                let size =
                    results.first().map_or(0, |result| if let Value::Text(text) = result { text.len() } else { 0 });
                results.into_iter().for_each(|result| self.offer(target, result, false));
                bytes += (self.seen[target as usize].len() - before) * (64 + size);
                meter.check_memory(bytes)?;
            }
        }
        Ok(())
    }

    /// What an expression can give, with one variable held at the value that it has just gained.
    fn results(&self, expression: &Expr, held: Option<(Var, &Value)>) -> ValueSet {
        let of = |part: &Expr| self.results(part, held);
        let pairs = |left: ValueSet, right: ValueSet, apply: &dyn Fn(&Value, &Value) -> Vec<Value>| -> ValueSet {
            left.iter().flat_map(|a| right.iter().flat_map(move |b| apply(a, b))).take(Self::MOST_RESULTS).collect()
        };
        match expression {
            Expr::Const(value) => ValueSet::from_iter([value.clone()]),
            Expr::Local(_) => ValueSet::default(),
            Expr::Slot(slot) => match held.filter(|(var, _)| *var == self.domains.var(*slot)) {
                Some((_, value)) => ValueSet::from_iter([value.clone()]),
                None => self.listed[self.domains.var(*slot) as usize].iter().cloned().collect(),
            },
            Expr::Among(..) | Expr::All(_) | Expr::Any(_) => ValueSet::from_iter([false.into(), true.into()]),
            Expr::Sum(parts) => parts.iter().fold(ValueSet::from_iter([0.into()]), |sums, part| {
                pairs(sums, of(part), &|a, b| vec![Value::Number(a.number() + b.number())])
            }),
            Expr::Unary(operator, operand, _) => of(operand).iter().flat_map(|value| operator.apply(value)).collect(),
            Expr::Binary(operator, sides, _) => {
                pairs(of(&sides[0]), of(&sides[1]), &|a, b| operator.apply(a, b).into_iter().collect())
            }
            Expr::Roll(ends, _) => pairs(of(&ends[0]), of(&ends[1]), &|low, high| {
                let (low, count) = Expr::die(low, high).unwrap_or_default();
                (0..count).take(Self::MOST_RESULTS).map(|face| Value::Number(low + f64::from(face))).collect()
            }),
        }
    }
}
