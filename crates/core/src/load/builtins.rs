//! The functions that every game has.

use talewright_content::Span;

use super::{Argument, Builder, Function, Parameter};
use crate::{
    Type,
    rules::{Binary, Expr, Unary},
};

const NUMBER: Parameter = Parameter::Value(Type::Number);
/// A random fraction has finitely many values, so that a search can try each.
const FRACTION_STEPS: u32 = 1_000;

pub(super) fn declare(builder: &mut Builder<'_>) {
    for (name, operator) in [
        ("floor", Unary::Floor),
        ("ceil", Unary::Ceil),
        ("round", Unary::Round),
        ("int", Unary::Truncate),
        ("decimal", Unary::Fraction),
        ("abs", Unary::Abs),
        ("inc", Unary::Increment),
        ("dec", Unary::Decrement),
    ] {
        builder.function(name, Function::new(&[NUMBER], Type::Number, move |given| given[0].value().unary(operator)));
    }
    for (name, operator) in
        [("min", Binary::Min), ("max", Binary::Max), ("pow", Binary::Power), ("round_places", Binary::RoundPlaces)]
    {
        let expand = move |given: &[Argument], span| {
            Expr::Binary(operator, Box::new([given[0].value(), given[1].value()]), span)
        };
        builder.function(name, numeric(2, expand));
    }
    for (name, operator, result) in [
        ("string", Unary::ToText, Type::Text),
        ("format_invariant", Unary::ToText, Type::Text),
        ("bool", Unary::ToBool, Type::Bool),
    ] {
        builder.function(
            name,
            Function::new(&[Parameter::AnyValue], result, move |given| given[0].value().unary(operator)),
        );
    }
    let to_number = |given: &[Argument], span| match &given[0] {
        Argument::Value(text, Type::Text) => Ok(Expr::Unary(Unary::Parse, Box::new(text.clone()), span)),
        other => Ok(Expr::Sum(vec![other.value()])),
    };
    builder.function("number", Function::checked(&[Parameter::AnyValue], Type::Number, to_number));

    builder.function("dice", numeric(1, |given, span| roll(1.into(), given[0].value(), span)));
    builder.function("random_range", numeric(2, |given, span| roll(given[0].value(), given[1].value(), span)));
    builder.function("random", numeric(0, |_, span| fraction(span)));
    builder.function(
        "random_range_float",
        Function::checked(&[NUMBER, NUMBER], Type::Number, |given, span| {
            let (low, high) = (given[0].value(), given[1].value());
            // The lower bound is used twice, which would roll twice and, nested, double the expression each time.
            if !matches!(low, Expr::Const(_) | Expr::Slot(_)) {
                let problem = talewright_content::Problem::error(span, "this range starts at a calculation");
                return Err(problem.help("start it at a number or a variable"));
            }
            let width = high.binary(Binary::Subtract, low.clone());
            Ok(low.binary(Binary::Add, width.binary(Binary::Multiply, fraction(span))))
        }),
    );
}

fn numeric(count: usize, expand: impl Fn(&[Argument], Span) -> Expr + Send + Sync + 'static) -> Function {
    Function::checked(&vec![NUMBER; count], Type::Number, move |given, span| Ok(expand(given, span)))
}

fn roll(low: Expr, high: Expr, span: Span) -> Expr {
    Expr::Roll(Box::new([low, high]), span)
}

fn fraction(span: Span) -> Expr {
    roll(0.into(), (FRACTION_STEPS - 1).into(), span).binary(Binary::Divide, FRACTION_STEPS)
}
