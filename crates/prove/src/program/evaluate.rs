//! Works out an expression for every state at once: as conditions, or as cases.

use talewright_content::Span;
use talewright_core::{
    Map, SlotId, Value,
    rules::{Binary, Expr, Unary},
};

use super::{Cond, Conds, Domains, Rough, Truth, Values, Var, rough::Applied};

/// What is known of some variables at a point in a turn, sorted by variable. The rest may hold anything.
#[derive(Clone, Default)]
pub(super) struct Known(pub Vec<(Var, Values)>);

impl Known {
    pub fn get(&self, var: Var) -> Option<&Values> {
        self.0.binary_search_by_key(&var, |entry| entry.0).ok().map(|index| &self.0[index].1)
    }

    pub fn set(&mut self, var: Var, values: Values) {
        match self.0.binary_search_by_key(&var, |entry| entry.0) {
            Ok(index) => self.0[index].1 = values,
            Err(index) => self.0.insert(index, (var, values)),
        }
    }

    pub fn widen(&mut self, other: &Self) {
        self.0.retain_mut(|(var, values)| other.get(*var).map(|more| *values = values.union(more)).is_some());
    }
}

/// An expression's value in each case. The cases never overlap, and leave out the states in which it must fault.
pub(super) enum Cases {
    /// By the value of the one variable that it depends on.
    Table(Var, Vec<(u32, Rough)>),
    Split(Vec<(Cond, Rough)>),
}

impl Cases {
    fn always(value: Rough) -> Self {
        Self::Split(vec![(Cond::TRUE, value)])
    }

    fn constant(&self) -> Option<&Rough> {
        if let Self::Split(cases) = self
            && let [(Cond::TRUE, value)] = &cases[..]
        {
            Some(value)
        } else {
            None
        }
    }
}

pub(super) struct Evaluator<'a> {
    domains: &'a Domains,
    pub conds: &'a mut Conds,
    known: &'a Known,
    /// Where the part in hand is evaluated at all, since `and` and `or` stop early.
    reached: Cond,
    /// Where it may fault.
    pub faults: Vec<(Cond, Span)>,
    /// Whether it has met a rough value, so that a fault that may happen also may not.
    pub is_rough: bool,
    pub steps: u64,
    pub pairs: u64,
}

impl<'a> Evaluator<'a> {
    /// An operator with more pairs of cases than this is worked out roughly.
    const MOST_PAIRS: usize = 40_000;

    pub fn new(domains: &'a Domains, conds: &'a mut Conds, known: &'a Known) -> Self {
        Self { domains, conds, known, reached: Cond::TRUE, faults: Vec::new(), is_rough: false, steps: 0, pairs: 0 }
    }

    fn possible(&self, var: Var) -> Values {
        self.known.get(var).cloned().unwrap_or_else(|| Values::range(0, self.domains[var].size()))
    }

    fn literal(&mut self, var: Var, values: Values) -> Cond {
        match self.known.get(var).map(|known| (known, known.intersection(&values))) {
            Some((_, common)) if common.is_empty() => Cond::FALSE,
            Some((known, common)) if *known == common => Cond::TRUE,
            _ => self.conds.literal(var, values),
        }
    }

    fn literal_truth(&mut self, var: Var, values: Values) -> Truth {
        let yes = self.literal(var, values);
        self.conds.exactly(yes)
    }

    fn fault(&mut self, when: Cond, span: Span) {
        let when = self.conds.all([self.reached, when]);
        self.faults.extend((when != Cond::FALSE).then_some((when, span)));
    }

    pub fn truth(&mut self, expression: &Expr) -> Truth {
        self.steps += 1;
        match expression {
            Expr::Among(slot, numbers) => self.among(*slot, numbers),
            Expr::Unary(Unary::Not, operand, _) => self.truth(operand).negated(),
            Expr::All(parts) => self.all(parts, false),
            Expr::Any(parts) => self.all(parts, true).negated(),
            _ => self.equality(expression).unwrap_or_else(|| {
                let cases = self.cases(expression);
                self.truth_of(cases)
            }),
        }
    }

    pub fn truth_of(&mut self, cases: Cases) -> Truth {
        let cases = self.split(cases);
        let [no, yes] = [false, true].map(|wanted| {
            let possible = cases.iter().filter(|(_, value)| value.as_exact().is_none_or(|v| v.is_true() == wanted));
            self.conds.any(possible.map(|case| case.0))
        });
        Truth { yes, no }
    }

    fn all(&mut self, parts: &[Expr], negates: bool) -> Truth {
        let (outer, mut yes, mut no) = (self.reached, Vec::new(), Vec::new());
        for part in parts {
            if part.can_fail() {
                self.reached = self.conds.all(yes.iter().copied().chain([outer]));
            }
            let truth = if negates { self.truth(part).negated() } else { self.truth(part) };
            yes.push(truth.yes);
            no.push(truth.no);
            if truth.yes == Cond::FALSE {
                break;
            }
        }
        self.reached = outer;
        Truth { yes: self.conds.all(yes), no: self.conds.any(no) }
    }

    fn among(&mut self, slot: SlotId, numbers: &[u32]) -> Truth {
        let var = self.domains.var(slot);
        let (domain, possible) = (&self.domains[var], self.possible(var));
        let (mut yes, mut no) = (Vec::new(), Vec::new());
        for position in possible.iter() {
            let (low, high) = domain.value(position).bounds();
            let first = numbers.get(numbers.partition_point(|&number| number < low as u32));
            let may_match = first.is_some_and(|&number| number <= high as u32);
            yes.extend(may_match.then_some(position));
            no.extend((!may_match || low as u32 != high as u32).then_some(position));
            self.is_rough |= position >= domain.listed();
        }
        if yes.len() + no.len() == possible.iter().count() {
            return self.literal_truth(var, yes.into_iter().collect());
        }
        Truth { yes: self.literal(var, yes.into_iter().collect()), no: self.literal(var, no.into_iter().collect()) }
    }

    /// Two slots that each hold a place are equal in a few cases, and there is no need to try every pair.
    fn equality(&mut self, expression: &Expr) -> Option<Truth> {
        let Expr::Binary(Binary::Equal, sides, _) = expression else { return None };
        let [Expr::Slot(left), Expr::Slot(right)] = &**sides else { return None };
        let (left, right) = (self.domains.var(*left), self.domains.var(*right));
        (!self.domains[left].is_open && !self.domains[right].is_open).then_some(())?;
        let mut matches = Vec::new();
        for position in self.possible(right).iter() {
            if let Some(same) = self.domains[left].position(&self.domains[right].value(position)) {
                let both = [self.literal(left, Values::one(same)), self.literal(right, Values::one(position))];
                matches.push(self.conds.all(both));
            }
        }
        self.steps += 2;
        let yes = self.conds.any(matches);
        Some(self.conds.exactly(yes))
    }

    pub fn cases(&mut self, expression: &Expr) -> Cases {
        self.steps += 1;
        match expression {
            Expr::Const(value) => Cases::always(Rough::Exact(value.clone())),
            Expr::Local(_) => Cases::always(Rough::Anything),
            Expr::Slot(slot) => {
                let var = self.domains.var(*slot);
                let mut table: Vec<_> = self.possible(var).iter().map(|at| (at, self.domains[var].value(at))).collect();
                self.is_rough |= table.iter().any(|(_, value)| value.as_exact().is_none());
                self.pairs += table.len() as u64;
                if table.len() == 1 { Cases::always(table.remove(0).1) } else { Cases::Table(var, table) }
            }
            Expr::Among(..) | Expr::All(_) | Expr::Any(_) => {
                let Truth { yes, no } = self.truth(expression);
                let (surely, surely_not) = (self.conds.not(no), self.conds.not(yes));
                let cases = [([yes, surely], Some(true)), ([no, surely_not], Some(false)), ([yes, no], None)];
                let cases = cases.into_iter().take(if self.is_rough { 3 } else { 2 }).map(|(both, value)| {
                    let when = if self.is_rough { self.conds.all(both) } else { both[0] };
                    (when, value.map_or(Rough::Anything, |value| Rough::Exact(value.into())))
                });
                Cases::Split(cases.filter(|case| case.0 != Cond::FALSE).collect())
            }
            Expr::Sum(parts) => self.sum(parts, f64::MAX),
            Expr::Unary(operator, operand, span) => {
                let cases = self.cases(operand);
                self.map(cases, *span, |value| value.unary(*operator))
            }
            Expr::Binary(operator, sides, span) => {
                let (left, right) = (self.cases(&sides[0]), self.cases(&sides[1]));
                self.combine(left, right, *span, |a, b| a.binary(*operator, b))
            }
            // The compiler branches on the rolls that it can. What is left is known only by its ends.
            Expr::Roll(ends, span) => {
                let (low, high) = (self.cases(&ends[0]), self.cases(&ends[1]));
                self.is_rough = true;
                self.combine(low, high, *span, |low, high| match (low, high) {
                    (Rough::Exact(low), Rough::Exact(high)) => {
                        let die = Expr::die(low, high).ok();
                        (die.map(|(low, count)| Rough::between(low, low + f64::from(count - 1))), die.is_none())
                    }
                    _ => (Some(Rough::Anything), true),
                })
            }
        }
    }

    /// Sums above `most` are not told apart, which keeps a long sum of counts small.
    pub fn sum(&mut self, parts: &[Expr], most: f64) -> Cases {
        parts.iter().rev().fold(Cases::always(Rough::Exact(0.into())), |rest, part| {
            let part = self.cases(part);
            self.combine(part, rest, Span::default(), |a, b| match a.binary(Binary::Add, b) {
                (Some(sum), _) if sum.bounds().0 > most => (Some(Rough::between(most.next_up(), f64::MAX)), false),
                sum => sum,
            })
        })
    }

    pub fn map(&mut self, cases: Cases, span: Span, apply: impl Fn(&Rough) -> Applied) -> Cases {
        fn each<K: Copy>(cases: &[(K, Rough)], apply: impl Fn(&Rough) -> Applied) -> (Vec<(K, Rough)>, Vec<K>) {
            let (mut results, mut faulty) = (Vec::new(), Vec::new());
            for (key, value) in cases {
                let (result, may_fault) = apply(value);
                results.extend(result.map(|result| (*key, result)));
                faulty.extend(may_fault.then_some(*key));
            }
            (results, faulty)
        }
        let (mapped, faulty) = match cases {
            Cases::Table(var, table) => {
                let (results, faulty) = each(&table, apply);
                (Cases::Table(var, results), self.literal(var, faulty.into_iter().collect()))
            }
            Cases::Split(cases) => {
                let (results, faulty) = each(&cases, apply);
                (Cases::Split(self.grouped(results)), self.conds.any(faulty))
            }
        };
        self.fault(faulty, span);
        mapped
    }

    pub fn combine(
        &mut self,
        left: Cases,
        right: Cases,
        span: Span,
        apply: impl Fn(&Rough, &Rough) -> Applied,
    ) -> Cases {
        if let Some(right) = right.constant() {
            return self.map(left, span, |left| apply(left, right));
        }
        if let Some(left) = left.constant() {
            return self.map(right, span, |right| apply(left, right));
        }
        let (left, right) = (self.split(left), self.split(right));
        if left.len() * right.len() > Self::MOST_PAIRS {
            self.is_rough = true;
            return self.map(Cases::always(Rough::Anything), span, |any| apply(any, any));
        }
        self.pairs += (left.len() * right.len()) as u64;
        let (mut results, mut faulty) = (Vec::new(), Vec::new());
        for ((first, a), (second, b)) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            let when = self.conds.all([*first, *second]);
            let (result, may_fault) = apply(a, b);
            results.extend(result.filter(|_| when != Cond::FALSE).map(|result| (when, result)));
            faulty.extend(may_fault.then_some(when));
        }
        let faulty = self.conds.any(faulty);
        self.fault(faulty, span);
        Cases::Split(self.grouped(results))
    }

    fn grouped(&mut self, cases: Vec<(Cond, Rough)>) -> Vec<(Cond, Rough)> {
        if cases.len() < 2 {
            return cases;
        }
        let mut groups: Map<Rough, Vec<Cond>> = Map::default();
        cases.into_iter().for_each(|(when, value)| groups.entry(value).or_default().push(when));
        groups.into_iter().map(|(value, whens)| (self.conds.any(whens), value)).collect()
    }

    /// One case for each value.
    pub fn split(&mut self, cases: Cases) -> Vec<(Cond, Rough)> {
        match cases {
            Cases::Split(cases) => cases,
            Cases::Table(var, table) => {
                let mut groups: Map<Rough, Vec<u32>> = Map::default();
                table.into_iter().for_each(|(position, value)| groups.entry(value).or_default().push(position));
                groups
                    .into_iter()
                    .map(|(value, positions)| (self.literal(var, positions.into_iter().collect()), value))
                    .collect()
            }
        }
    }
}

/// The expression with its first roll replaced by a value, where the compiler can branch on that roll.
pub(super) fn with_first_roll(
    expression: &Expr,
    is_skippable: bool,
    face: &mut impl FnMut(&[Expr; 2]) -> Option<Value>,
) -> Option<Expr> {
    let is_skippable = is_skippable || matches!(expression, Expr::All(_) | Expr::Any(_));
    for (index, operand) in expression.operands().iter().enumerate() {
        if let Some(replaced) = with_first_roll(operand, is_skippable, face) {
            let mut copy = expression.clone();
            copy.operands_mut()[index] = replaced;
            return Some(copy);
        }
    }
    match expression {
        // A roll that can fault must not be made ahead of an `and` that might have skipped it.
        Expr::Roll(ends, _) if !(is_skippable && expression.can_fail()) => face(ends).map(Expr::Const),
        _ => None,
    }
}
