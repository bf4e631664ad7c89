//! Compiled expressions.

use std::sync::Arc;

use talewright_content::{Problem, Span};

use super::{Binary, Unary};
use crate::{Faces, Roll, SlotId, Value, limits};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Const(Value),
    Slot(SlotId),
    /// A value that only the system which evaluates a formula knows. See [`crate::Vocabulary`].
    Local(u32),
    /// Whether the slot holds one of these whole numbers, which are sorted.
    Among(SlotId, Arc<[u32]>),
    /// Stops at the first that is false.
    All(Vec<Expr>),
    /// Stops at the first that is true.
    Any(Vec<Expr>),
    /// `true` counts as 1.
    Sum(Vec<Expr>),
    Unary(Unary, Box<Expr>, Span),
    Binary(Binary, Box<[Expr; 2]>, Span),
    /// A whole number from the first to the second.
    Roll(Box<[Expr; 2]>, Span),
}

/// A mistake in a game's rules that shows only when they run.
pub type Fault = Box<Problem>;

/// What an expression is evaluated against.
pub trait Env {
    fn get(&self, slot: SlotId) -> &Value;

    fn local(&self, _number: u32) -> Value {
        Value::Bool(false)
    }

    /// Conditions and descriptions are compiled without rolls, so only a turn overrides this.
    fn roll(&mut self, _roll: &Roll<'_>) -> u32 {
        0
    }

    /// Called once for each part that is evaluated.
    fn count_step(&mut self) {}
}

#[cold]
fn fault(span: Span, message: &str) -> Fault {
    Box::new(Problem::error(span, message).help("test for that case first, with `if`"))
}

impl Expr {
    pub const TRUE: Self = Self::Const(Value::Bool(true));
    pub const FALSE: Self = Self::Const(Value::Bool(false));

    pub fn constant(value: impl Into<Value>) -> Self {
        Self::Const(value.into())
    }

    pub fn is(slot: SlotId, value: u32) -> Self {
        Self::Among(slot, Arc::new([value]))
    }

    pub fn among(slot: SlotId, values: impl IntoIterator<Item = u32>) -> Self {
        let mut values: Vec<u32> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        Self::Among(slot, values.into())
    }

    pub fn all(parts: impl IntoIterator<Item = Expr>) -> Self {
        let mut parts: Vec<Expr> = parts.into_iter().filter(|part| *part != Self::TRUE).collect();
        if parts.len() > 1 { Self::All(parts) } else { parts.pop().unwrap_or(Self::TRUE) }
    }

    pub fn any(parts: impl IntoIterator<Item = Expr>) -> Self {
        let mut parts: Vec<Expr> = parts.into_iter().filter(|part| *part != Self::FALSE).collect();
        if parts.len() > 1 { Self::Any(parts) } else { parts.pop().unwrap_or(Self::FALSE) }
    }

    /// For an operator that cannot fail, and so needs no place in the source.
    pub fn unary(self, operator: Unary) -> Self {
        Self::Unary(operator, Box::new(self), Span::default())
    }

    /// For an operator that cannot fail, and so needs no place in the source.
    pub fn binary(self, operator: Binary, right: impl Into<Expr>) -> Self {
        Self::Binary(operator, Box::new([self, right.into()]), Span::default())
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Const(value) => Self::constant(!value.is_true()),
            other => other.unary(Unary::Not),
        }
    }

    pub fn operands(&self) -> &[Expr] {
        match self {
            Self::Const(_) | Self::Slot(_) | Self::Local(_) | Self::Among(..) => &[],
            Self::All(parts) | Self::Any(parts) | Self::Sum(parts) => parts,
            Self::Unary(_, operand, _) => std::slice::from_ref(operand),
            Self::Binary(_, sides, _) | Self::Roll(sides, _) => &**sides,
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Expr] {
        match self {
            Self::Const(_) | Self::Slot(_) | Self::Local(_) | Self::Among(..) => &mut [],
            Self::All(parts) | Self::Any(parts) | Self::Sum(parts) => parts,
            Self::Unary(_, operand, _) => std::slice::from_mut(operand),
            Self::Binary(_, sides, _) | Self::Roll(sides, _) => &mut **sides,
        }
    }

    /// Calls `visit` on the expression and each part of it.
    pub fn walk(&self, visit: &mut impl FnMut(&Expr)) {
        visit(self);
        self.operands().iter().for_each(|operand| operand.walk(visit));
    }

    pub fn each_read(&self, mut visit: impl FnMut(SlotId)) {
        self.walk(&mut |part| {
            if let Self::Slot(slot) | Self::Among(slot, _) = part {
                visit(*slot);
            }
        });
    }

    /// The same, with each local value replaced.
    pub fn with_locals(mut self, value: &impl Fn(u32) -> Expr) -> Self {
        fn replace(part: &mut Expr, value: &impl Fn(u32) -> Expr) {
            match part {
                Expr::Local(number) => *part = value(*number),
                _ => part.operands_mut().iter_mut().for_each(|operand| replace(operand, value)),
            }
        }
        replace(&mut self, value);
        self
    }

    pub fn as_constant(&self) -> Option<&Value> {
        if let Self::Const(value) = self { Some(value) } else { None }
    }

    /// Whether evaluating it could be a fault in some state.
    pub fn can_fail(&self) -> bool {
        let itself = match self {
            Self::Unary(operator, ..) => operator.can_fail(),
            Self::Binary(operator, sides, _) => operator.can_fail(sides[1].as_constant()),
            Self::Roll(ends, _) => match (ends[0].as_constant(), ends[1].as_constant()) {
                (Some(low), Some(high)) => Self::die(low, high).is_err(),
                _ => true,
            },
            _ => false,
        };
        itself || self.operands().iter().any(Self::can_fail)
    }

    /// The lowest face, and the number of faces, of a die between two numbers.
    pub fn die(low: &Value, high: &Value) -> Result<(f64, u32), &'static str> {
        let low = libm::ceil(low.number());
        match libm::floor(high.number()) - low + 1.0 {
            ..1.0 => Err("this die has no faces"),
            count @ ..=limits::DIE_FACES => Ok((low + 0.0, count as u32)),
            _ => Err("this die has more than the limit of 1,000,000 faces"),
        }
    }

    pub fn test(&self, env: &mut impl Env) -> Result<bool, Fault> {
        env.count_step();
        match self {
            Self::Const(value) => Ok(value.is_true()),
            Self::Slot(slot) => Ok(env.get(*slot).is_true()),
            Self::Among(slot, values) => Ok(values.binary_search(&env.get(*slot).index()).is_ok()),
            Self::All(parts) | Self::Any(parts) => {
                let decisive = matches!(self, Self::Any(_));
                for part in parts {
                    if part.test(env)? == decisive {
                        return Ok(decisive);
                    }
                }
                Ok(!decisive)
            }
            Self::Unary(Unary::Not, operand, _) => Ok(!operand.test(env)?),
            _ => Ok(self.compute(env)?.is_true()),
        }
    }

    pub fn evaluate(&self, env: &mut impl Env) -> Result<Value, Fault> {
        match self {
            Self::Among(..) | Self::All(_) | Self::Any(_) => self.test(env).map(Value::Bool),
            _ => {
                env.count_step();
                self.compute(env)
            }
        }
    }

    /// As [`Self::evaluate`] for a number. Plain arithmetic makes no [`Value`]s on the way, and spends no fuel.
    pub fn number(&self, env: &mut impl Env) -> Result<f64, Fault> {
        match self {
            Self::Const(value) => Ok(value.number()),
            Self::Local(number) => Ok(env.local(*number).number()),
            Self::Unary(Unary::Floor, operand, _) => Ok(libm::floor(operand.number(env)?) + 0.0),
            Self::Binary(operator, sides, span) if !operator.is_comparison() && *operator != Binary::Join => {
                let (left, right) = (sides[0].number(env)?, sides[1].number(env)?);
                operator.calculate(left, right).map_err(|message| fault(*span, message))
            }
            _ => self.evaluate(env).map(|value| value.number()),
        }
    }

    fn compute(&self, env: &mut impl Env) -> Result<Value, Fault> {
        match self {
            Self::Const(value) => Ok(value.clone()),
            Self::Slot(slot) => Ok(env.get(*slot).clone()),
            Self::Local(number) => Ok(env.local(*number)),
            Self::Among(..) | Self::All(_) | Self::Any(_) => self.test(env).map(Value::Bool),
            Self::Sum(parts) => {
                parts.iter().try_fold(0.0, |sum, part| Ok(sum + part.evaluate(env)?.number())).map(Value::Number)
            }
            Self::Unary(operator, operand, span) => {
                operator.apply(&operand.evaluate(env)?).map_err(|message| fault(*span, message))
            }
            Self::Binary(operator, sides, span) => {
                let (left, right) = (sides[0].evaluate(env)?, sides[1].evaluate(env)?);
                operator.apply(&left, &right).map_err(|message| fault(*span, message))
            }
            Self::Roll(ends, span) => {
                let (low, high) = (ends[0].evaluate(env)?, ends[1].evaluate(env)?);
                let (low, count) = Self::die(&low, &high).map_err(|message| fault(*span, message))?;
                let face = env.roll(&Roll { name: "dice", faces: Faces::Range { low, count } });
                Ok(Value::Number(low + f64::from(face)))
            }
        }
    }
}

impl From<SlotId> for Expr {
    fn from(slot: SlotId) -> Self {
        Self::Slot(slot)
    }
}

impl From<u32> for Expr {
    fn from(number: u32) -> Self {
        Self::constant(number)
    }
}

impl From<bool> for Expr {
    fn from(value: bool) -> Self {
        Self::constant(value)
    }
}
