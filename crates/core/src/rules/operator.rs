//! What each operator computes.

use std::sync::Arc;

use talewright_content::parse_number;

use crate::{Value, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Not,
    Negate,
    Floor,
    Ceil,
    Round,
    Truncate,
    Fraction,
    Abs,
    Increment,
    Decrement,
    ToText,
    ToBool,
    /// Text to a number. The only one that can fail.
    Parse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Power,
    RoundPlaces,
    Join,
}

/// Overflow stops at the largest number, so that only a few operators can fail.
fn finite(number: f64) -> Value {
    Value::Number(number.clamp(f64::MIN, f64::MAX) + 0.0)
}

impl Unary {
    pub fn can_fail(self) -> bool {
        self == Self::Parse
    }

    #[inline]
    pub fn apply(self, value: &Value) -> Result<Value, &'static str> {
        let number = value.number();
        Ok(match self {
            Self::Not => Value::Bool(!value.is_true()),
            Self::Negate => finite(-number),
            Self::Floor => finite(libm::floor(number)),
            Self::Ceil => finite(libm::ceil(number)),
            Self::Round => finite(libm::round(number)),
            Self::Truncate => finite(libm::trunc(number)),
            Self::Fraction => finite(number - libm::trunc(number)),
            Self::Abs => finite(libm::fabs(number)),
            Self::Increment => finite(libm::floor(number) + 1.0),
            Self::Decrement => finite(libm::ceil(number) - 1.0),
            Self::ToText => Value::Text(Arc::new(value.to_string())),
            Self::ToBool => Value::Bool(match value {
                Value::Text(text) => text.eq_ignore_ascii_case("true"),
                _ => number != 0.0,
            }),
            Self::Parse => finite(parse_number(&value.to_string()).ok_or("this text is not a number")?),
        })
    }
}

impl Binary {
    pub fn is_comparison(self) -> bool {
        matches!(
            self,
            Self::Equal | Self::NotEqual | Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual
        )
    }

    /// Whether it can fail, given its right side where that is a constant.
    pub fn can_fail(self, right: Option<&Value>) -> bool {
        let right = right.map(Value::number);
        match self {
            Self::Divide | Self::Remainder => right.is_none_or(|divisor| divisor == 0.0),
            Self::Power => right.is_none_or(|power| power < 0.0 || libm::trunc(power) != power),
            Self::Join => true,
            _ => false,
        }
    }

    #[inline]
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, &'static str> {
        let (a, b) = (left.number(), right.number());
        Ok(match self {
            Self::Equal => Value::Bool(left == right),
            Self::NotEqual => Value::Bool(left != right),
            Self::Less => Value::Bool(a < b),
            Self::LessOrEqual => Value::Bool(a <= b),
            Self::Greater => Value::Bool(a > b),
            Self::GreaterOrEqual => Value::Bool(a >= b),
            Self::Join => {
                let joined = format!("{left}{right}");
                if joined.len() > limits::TEXT_VALUE_BYTES {
                    return Err("this text grows past the limit of 10,000 bytes");
                }
                Value::Text(Arc::new(joined))
            }
            _ => Value::Number(self.calculate(a, b)?),
        })
    }

    /// For the operators that give a number.
    #[inline]
    pub(super) fn calculate(self, a: f64, b: f64) -> Result<f64, &'static str> {
        const BY_ZERO: &str = "this divides by zero";
        let number = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide | Self::Remainder if b == 0.0 => return Err(BY_ZERO),
            Self::Divide => a / b,
            Self::Remainder => libm::fmod(a, b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Power if a == 0.0 && b < 0.0 => return Err(BY_ZERO),
            Self::Power if a < 0.0 && libm::trunc(b) != b => return Err("this power is not a number"),
            Self::Power => libm::pow(a, b),
            Self::RoundPlaces => {
                let scale = libm::pow(10.0, libm::trunc(b).clamp(0.0, 15.0));
                if (a * scale).is_finite() { libm::round(a * scale) / scale } else { a }
            }
            _ => 0.0,
        };
        Ok(finite(number).number())
    }
}
