//! Values that may be known only roughly, and arithmetic on them.

use talewright_core::{
    SlotDef, Value,
    rules::{Binary, Unary},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rough {
    Exact(Value),
    /// A number from the first to the second.
    Between(Value, Value),
    Anything,
}

/// What an operator gives, which is nothing if it must fault, and whether it can fault.
pub(crate) type Applied = (Option<Rough>, bool);

fn exact(result: Result<Value, &'static str>) -> Applied {
    (result.as_ref().ok().cloned().map(Rough::Exact), result.is_err())
}

impl Rough {
    pub fn between(low: f64, high: f64) -> Self {
        let (low, high) = (Value::Number(low), Value::Number(high));
        if low == high { Self::Exact(low) } else { Self::Between(low, high) }
    }

    pub fn as_exact(&self) -> Option<&Value> {
        if let Self::Exact(value) = self { Some(value) } else { None }
    }

    pub fn bounds(&self) -> (f64, f64) {
        match self {
            Self::Exact(value) => (value.number(), value.number()),
            Self::Between(low, high) => (low.number(), high.number()),
            Self::Anything => (f64::MIN, f64::MAX),
        }
    }

    /// The smallest range that holds these results, of an operator that moves one way only between them.
    fn spanning(results: impl Iterator<Item = Result<Value, &'static str>>) -> Self {
        let numbers = results.flatten().map(|value| value.number());
        let (low, high) = numbers.fold((f64::MAX, f64::MIN), |(low, high), number| (low.min(number), high.max(number)));
        Self::between(low, high)
    }

    fn ends(&self) -> [Value; 2] {
        <[f64; 2]>::from(self.bounds()).map(Value::Number)
    }

    pub fn fit(self, slot: &SlotDef) -> Self {
        match self {
            Self::Exact(value) => Self::Exact(slot.fit(value)),
            Self::Between(low, high) => Self::between(slot.fit(low).number(), slot.fit(high).number()),
            Self::Anything => Self::Anything,
        }
    }

    pub fn unary(&self, operator: Unary) -> Applied {
        use Unary::{Ceil, Decrement, Floor, Increment, Negate, Round, Truncate};
        match (self, operator) {
            (Self::Exact(value), _) => exact(operator.apply(value)),
            (_, Negate | Floor | Ceil | Round | Truncate | Increment | Decrement) => {
                (Some(Self::spanning(self.ends().iter().map(|end| operator.apply(end)))), false)
            }
            _ => (Some(Self::Anything), operator.can_fail()),
        }
    }

    pub fn binary(&self, operator: Binary, right: &Self) -> Applied {
        use Binary::{
            Add, Divide, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, Max, Min, Multiply, NotEqual, Subtract,
        };
        if let (Self::Exact(left), Self::Exact(right)) = (self, right) {
            return exact(operator.apply(left, right));
        }
        let corners = || self.ends().into_iter().flat_map(|a| right.ends().map(|b| operator.apply(&a, &b)));
        let ((low, high), (right_low, right_high)) = (self.bounds(), right.bounds());
        let result = match operator {
            Add | Subtract | Multiply | Min | Max => Self::spanning(corners()),
            Divide if right_low > 0.0 || right_high < 0.0 => Self::spanning(corners()),
            Less | LessOrEqual | Greater | GreaterOrEqual => match Self::spanning(corners()) {
                Self::Exact(agreed) => Self::Exact((agreed.number() == 1.0).into()),
                _ => Self::Anything,
            },
            Equal | NotEqual if high < right_low || right_high < low => Self::Exact((operator == NotEqual).into()),
            _ => return (Some(Self::Anything), operator.can_fail(right.as_exact())),
        };
        (Some(result), false)
    }
}
