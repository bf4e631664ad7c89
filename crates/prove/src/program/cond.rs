//! Conditions over variables: shared, and with negation only in their leaves.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Values, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cond(pub u32);

impl Cond {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub fn of(holds: bool) -> Self {
        Self(holds.into())
    }
}

/// Where a test may pass, and where it may fail. Both hold in a state that is known too vaguely to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Truth {
    pub yes: Cond,
    pub no: Cond,
}

impl Truth {
    pub fn of(holds: bool) -> Self {
        Self { yes: Cond::of(holds), no: Cond::of(!holds) }
    }

    pub fn negated(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    In(Var, Values),
    All(Box<[Cond]>),
    Any(Box<[Cond]>),
}

pub(crate) struct Conds {
    shapes: IndexSet<Shape, FxBuildHasher>,
    negations: FxHashMap<Cond, Cond>,
    /// The size of each variable's domain.
    sizes: Vec<u32>,
    parts: usize,
}

impl Conds {
    pub fn new(sizes: Vec<u32>) -> Self {
        let shapes = [Shape::Any([].into()), Shape::All([].into())].into_iter().collect();
        Self { shapes, negations: FxHashMap::default(), sizes, parts: 0 }
    }

    pub fn len(&self) -> usize {
        self.shapes.len()
    }

    pub fn bytes(&self) -> usize {
        self.len() * 96 + self.parts * size_of::<Cond>()
    }

    pub fn shape(&self, cond: Cond) -> &Shape {
        &self.shapes[cond.0 as usize]
    }

    pub fn literal(&mut self, var: Var, values: Values) -> Cond {
        match values.ranges() {
            [] => Cond::FALSE,
            [(0, end)] if *end == self.sizes[var as usize] => Cond::TRUE,
            _ => Cond(self.shapes.insert_full(Shape::In(var, values)).0 as u32),
        }
    }

    pub fn is(&mut self, var: Var, value: u32) -> Cond {
        self.literal(var, Values::one(value))
    }

    pub fn all(&mut self, parts: impl IntoIterator<Item = Cond>) -> Cond {
        self.join(true, parts.into_iter().collect())
    }

    pub fn any(&mut self, parts: impl IntoIterator<Item = Cond>) -> Cond {
        self.join(false, parts.into_iter().collect())
    }

    fn join(&mut self, is_all: bool, mut parts: Vec<Cond>) -> Cond {
        parts.retain(|part| *part != Cond::of(is_all));
        parts.sort_unstable_by_key(|&part| match self.shape(part) {
            Shape::In(var, _) => (*var, part),
            _ => (Var::MAX, part),
        });
        parts.dedup();
        parts.dedup_by(|next, kept| match (self.shape(*kept), self.shape(*next)) {
            (Shape::In(var, first), Shape::In(other, second)) if var == other => {
                *kept = self.literal(*var, if is_all { first.intersection(second) } else { first.union(second) });
                true
            }
            _ => false,
        });
        match parts[..] {
            _ if parts.contains(&Cond::of(!is_all)) => Cond::of(!is_all),
            [only] => only,
            _ => {
                let (length, shape) = (parts.len(), if is_all { Shape::All } else { Shape::Any });
                let (index, is_new) = self.shapes.insert_full(shape(parts.into()));
                self.parts += if is_new { length } else { 0 };
                Cond(index as u32)
            }
        }
    }

    pub fn not(&mut self, cond: Cond) -> Cond {
        if let Some(&known) = self.negations.get(&cond) {
            return known;
        }
        let negation = match self.shape(cond).clone() {
            Shape::In(var, values) => self.literal(var, values.complement(self.sizes[var as usize])),
            ref shape @ (Shape::All(ref parts) | Shape::Any(ref parts)) => {
                let parts = parts.iter().map(|&part| self.not(part)).collect();
                self.join(matches!(shape, Shape::Any(_)), parts)
            }
        };
        self.negations.insert(cond, negation);
        negation
    }

    /// A test that is never in doubt.
    pub fn exactly(&mut self, cond: Cond) -> Truth {
        Truth { yes: cond, no: self.not(cond) }
    }

    pub fn both(&mut self, first: Truth, second: Truth) -> Truth {
        Truth { yes: self.all([first.yes, second.yes]), no: self.any([first.no, second.no]) }
    }

    pub fn either(&mut self, first: Truth, second: Truth) -> Truth {
        self.both(first.negated(), second.negated()).negated()
    }

    pub fn holds(&self, cond: Cond, state: &[u32]) -> bool {
        self.holds_below(cond, state, 0, &mut FxHashMap::default())
    }

    /// Only arithmetic makes a condition deep, and there its parts are shared so much that they must be remembered.
    fn holds_below(&self, cond: Cond, state: &[u32], depth: u32, seen: &mut FxHashMap<Cond, bool>) -> bool {
        let (parts, decisive) = match self.shape(cond) {
            Shape::In(var, values) => return values.contains(state[*var as usize]),
            Shape::All(parts) => (parts, false),
            Shape::Any(parts) => (parts, true),
        };
        if let Some(&known) = seen.get(&cond) {
            return known;
        }
        let holds = parts.iter().any(|&part| self.holds_below(part, state, depth + 1, seen) == decisive) == decisive;
        if depth > 2 {
            seen.insert(cond, holds);
        }
        holds
    }

    /// Sorted, with none twice.
    pub fn vars(&self, conds: impl IntoIterator<Item = Cond>) -> Vec<Var> {
        let (mut stack, mut seen, mut vars): (Vec<Cond>, _, _) =
            (conds.into_iter().collect(), FxHashSet::default(), Vec::new());
        while let Some(cond) = stack.pop() {
            match self.shape(cond) {
                Shape::In(var, _) => vars.push(*var),
                Shape::All(parts) | Shape::Any(parts) if seen.insert(cond) => stack.extend(parts),
                _ => {}
            }
        }
        vars.sort_unstable();
        vars.dedup();
        vars
    }
}
