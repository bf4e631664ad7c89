//! Formulas over a few named numbers, such as `$level`.

use std::sync::Arc;

use talewright_content::{Field, Problem, Span, parse_number};
use talewright_core::{
    Builder, Game, SlotId, Type, Value, Vocabulary,
    rules::{Env, Expr, Fault},
};

#[derive(Clone)]
pub struct Formula {
    expression: Expr,
    names: &'static [&'static str],
    pub span: Span,
}

/// The state of a game, and the numbers that a formula is given.
struct Given<'a, E>(&'a E, &'a [f64]);

impl<E: Env> Env for Given<'_, E> {
    fn get(&self, slot: SlotId) -> &Value {
        self.0.get(slot)
    }

    #[inline]
    fn local(&self, number: u32) -> Value {
        Value::Number(self.1[number as usize])
    }
}

/// The state of a game that has yet to start.
pub struct Unplayed<'a>(pub &'a Game);

impl Env for Unplayed<'_> {
    fn get(&self, slot: SlotId) -> &Value {
        &self.0.slot(slot).initial
    }
}

impl Formula {
    /// One that is absent, or in error, is the number `usual`.
    pub fn read(builder: &mut Builder<'_>, field: Option<&Field>, names: &'static [&'static str], usual: f64) -> Self {
        Self::typed(builder, field, names, (Type::Number, usual))
    }

    /// One that is true or false gives 1 or 0.
    pub fn typed(
        builder: &mut Builder<'_>,
        field: Option<&Field>,
        names: &'static [&'static str],
        (kind, usual): (Type, f64),
    ) -> Self {
        let variables = names.iter().zip(0..).map(|(name, number)| (*name, (Expr::Local(number), Type::Number)));
        let vocabulary = Arc::new(Vocabulary { variables: variables.collect(), ..Vocabulary::default() });
        let expression = field.and_then(|field| match parse_number(&field.text).filter(|_| kind == Type::Number) {
            Some(number) => Some(Expr::Const(Value::Number(number))),
            None => builder.using(&vocabulary, |builder| Some(builder.formula(field, Some(kind))?.0)),
        });
        let span = field.map(|field| field.span).unwrap_or_default();
        Self { expression: expression.unwrap_or(Expr::Const(Value::Number(usual))), names, span }
    }

    pub fn uses(&self, name: &str) -> bool {
        let mut is_used = false;
        self.expression
            .walk(&mut |part| is_used |= matches!(part, Expr::Local(at) if self.names[*at as usize] == name));
        is_used
    }

    /// A fault says what the numbers were.
    #[inline]
    pub fn of(&self, state: &impl Env, numbers: &[f64]) -> Result<f64, Fault> {
        self.expression.number(&mut Given(state, numbers)).map_err(|fault| self.explain(*fault, numbers))
    }

    #[cold]
    fn explain(&self, fault: Problem, numbers: &[f64]) -> Fault {
        let used = self.names.iter().zip(numbers).filter(|(name, _)| self.uses(name));
        let values: Vec<String> =
            used.map(|(name, number)| format!("`${name}` is {}", Value::Number(*number))).collect();
        let when = if values.is_empty() { String::new() } else { format!(" when {}", values.join(" and ")) };
        let help = "keep that part above 0, as in `max(1, …)`";
        Box::new(Problem::error(fault.span, format!("{}{when}", fault.message)).help(help))
    }

    /// Its value as a whole number of at least 0, for a formula that is worked out as the game loads.
    pub fn fixed(&self, builder: &mut Builder<'_>, numbers: &[f64]) -> Option<u32> {
        let mut reads_state = false;
        self.expression.each_read(|_| reads_state = true);
        let problem = match self.of(&Unplayed(builder.game()), numbers) {
            Ok(_) if reads_state => Problem::error(self.span, "this formula is worked out before the game starts")
                .help(format!("use only numbers and `${}`", self.names.join("`, `$"))),
            Ok(number) => return Some(number.clamp(0.0, 1e9) as u32),
            Err(fault) => *fault,
        };
        builder.diagnostics.push(problem);
        None
    }
}
