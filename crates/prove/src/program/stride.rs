//! Finds the variables that hold only whole numbers, and the step between the values that each can have.

use talewright_core::{
    Type, Value,
    rules::{Binary, Expr, Unary},
};

use super::{Domains, Var};

/// What is known of a variable that is always its first value plus a multiple of `step`.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub step: f64,
    /// The sum of the different constants that are added to it, if others are also taken from it.
    pub income: Option<f64>,
}

fn whole(value: &Value) -> Option<f64> {
    Some(value.number()).filter(|number| value.kind() == Type::Number && number.fract() == 0.0)
}

fn common_divisor(one: f64, other: f64) -> f64 {
    if other == 0.0 { one.abs() } else { common_divisor(other, one % other) }
}

impl Domains {
    pub(super) fn strides(&self, assignments: &[(Var, &Expr)], starts: &[Vec<Value>]) -> Vec<Option<Stride>> {
        let is_whole_at_first = |var: usize| {
            let (min, max) = self.all[var].bounds;
            let is_number = !self.all[var].is_named && starts.iter().all(|start| whole(&start[var]).is_some());
            is_number && min.fract() == 0.0 && max.fract() == 0.0
        };
        let mut is_whole: Vec<bool> = (0..self.all.len()).map(is_whole_at_first).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &(var, value) in assignments {
                if is_whole[var as usize] && !self.gives_whole(value, &is_whole) {
                    (is_whole[var as usize], has_changed) = (false, true);
                }
            }
        }
        let mut offsets: Vec<Vec<f64>> = vec![Vec::new(); self.all.len()];
        let mut steps = vec![0.0; self.all.len()];
        let first = |var: usize| starts[0][var].number();
        for &(var, value) in assignments.iter().filter(|(var, _)| is_whole[*var as usize]) {
            let (slot, var) = (self[var].slot, var as usize);
            let offset = match (value, value.operands()) {
                (Expr::Binary(operator, ..), [Expr::Slot(read), Expr::Const(amount)]) if *read == slot => {
                    match operator {
                        Binary::Add => Some(amount.number()),
                        Binary::Subtract => Some(-amount.number()),
                        _ => None,
                    }
                }
                _ => None,
            };
            let leap = offset.or(value.as_constant().map(|value| value.number() - first(var))).unwrap_or(1.0);
            steps[var] = common_divisor(steps[var], leap);
            offsets[var].extend(offset);
        }
        let stride = |var: usize| {
            let (min, max) = self.all[var].bounds;
            let edges = [min, max].into_iter().filter(|edge| edge.abs() < f64::MAX);
            let others = starts.iter().map(|start| start[var].number()).chain(edges);
            let step = others.fold(steps[var], |step, other| common_divisor(step, other - first(var)));
            let is_spent = offsets[var].iter().any(|offset| *offset < 0.0);
            let income = is_spent.then(|| offsets[var].iter().filter(|offset| **offset > 0.0).sum());
            Stride { step: step.max(1.0), income }
        };
        (0..self.all.len()).map(|var| is_whole[var].then(|| stride(var))).collect()
    }

    fn gives_whole(&self, expression: &Expr, is_whole: &[bool]) -> bool {
        let are_parts_whole = || expression.operands().iter().all(|part| self.gives_whole(part, is_whole));
        match expression {
            Expr::Const(value) => whole(value).is_some(),
            Expr::Slot(slot) => is_whole[self.var(*slot) as usize],
            Expr::Unary(Unary::Floor | Unary::Ceil | Unary::Round | Unary::Truncate, ..) => true,
            Expr::Sum(_)
            | Expr::Unary(Unary::Negate | Unary::Abs, ..)
            | Expr::Binary(Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Min | Binary::Max, ..) => {
                are_parts_whole()
            }
            _ => false,
        }
    }
}
