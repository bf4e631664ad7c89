//! Resolves names in expressions and checks their types.

use std::sync::Arc;

use talewright_content::{
    Diagnostics, Field, Problem, Span, nearest,
    syntax::{self, Kind, Node, Operator},
};

use super::names::Directory;
use crate::{
    Map, SlotId, Type, Value,
    rules::{Binary, Expr, Unary},
};

#[derive(Clone, Copy, Debug)]
pub enum Parameter {
    /// The id of a definition of this kind, bare or in quotes.
    Name(&'static str),
    Value(Type),
    AnyValue,
    /// Text, which may be one bare word.
    Word,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Name(u32),
    Value(Expr, Type),
}

impl Argument {
    pub fn index(&self) -> usize {
        if let Self::Name(index) = self { *index as usize } else { 0 }
    }

    pub fn value(&self) -> Expr {
        if let Self::Value(value, _) = self { value.clone() } else { Expr::FALSE }
    }
}

type Expand = dyn Fn(&[Argument], Span) -> Result<Expr, Problem> + Send + Sync;

/// A function that expressions can call. It expands to an expression over slots when the game loads.
#[derive(Clone)]
pub struct Function {
    parameters: Vec<Parameter>,
    result: Type,
    is_for_text_alone: bool,
    expand: Arc<Expand>,
}

impl Function {
    pub fn new(
        parameters: &[Parameter],
        result: Type,
        expand: impl Fn(&[Argument]) -> Expr + Send + Sync + 'static,
    ) -> Self {
        Self::checked(parameters, result, move |arguments, _| Ok(expand(arguments)))
    }

    /// For a function that refuses some arguments, or that needs the place of its call.
    pub fn checked(
        parameters: &[Parameter],
        result: Type,
        expand: impl Fn(&[Argument], Span) -> Result<Expr, Problem> + Send + Sync + 'static,
    ) -> Self {
        Self { parameters: parameters.to_vec(), result, is_for_text_alone: false, expand: Arc::new(expand) }
    }

    pub fn signature(&self) -> (&[Parameter], Type) {
        (&self.parameters, self.result)
    }

    /// Keeps what a player typed out of the rules, since no proof could try every answer.
    pub fn for_text_alone(self) -> Self {
        Self { is_for_text_alone: true, ..self }
    }
}

/// Where an expression stands, which decides what it may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    Condition,
    Effect,
    Description,
    /// Text that a turn says.
    Speech,
}

/// Variables and functions that only some formulas can use, such as a fighter's health. They hide the game's own.
#[derive(Clone, Default)]
pub struct Vocabulary {
    pub variables: Map<&'static str, (Expr, Type)>,
    pub functions: Map<&'static str, Function>,
}

#[derive(Clone, Default)]
pub(crate) struct Language {
    pub(super) local: Arc<Vocabulary>,
    pub(crate) directory: Directory,
    pub(crate) variables: Map<String, (SlotId, Type)>,
    /// Variables that stand for an expression.
    pub(super) formulas: Map<String, (Expr, Type)>,
    pub(super) enums: super::enums::Enums,
    pub(crate) functions: Map<&'static str, Function>,
}

impl Language {
    pub(crate) fn condition(&self, field: &Field, diagnostics: &mut Diagnostics) -> Expr {
        self.typed(field, Type::Bool, Context::Condition, diagnostics).unwrap_or(Expr::FALSE)
    }

    /// An expression that an author has typed, which has no place in any file.
    pub(crate) fn typed_in(&self, text: &str) -> Result<(Expr, Type), String> {
        let (field, mut diagnostics) = (Field::new(text, Span::default()), Diagnostics::default());
        let compiled = self.compile(&field, Context::Description, &mut diagnostics);
        match (diagnostics.into_first_error(), compiled) {
            (None, Some(compiled)) => Ok(compiled),
            (Some(Problem { message, help: Some(help), .. }), _) => Err(format!("{message}; {help}")),
            (problem, _) => Err(problem.map_or("that is no expression".to_owned(), |problem| problem.message)),
        }
    }

    /// A value as an expression would have it.
    pub(crate) fn spell(&self, value: &Value, kind: Type) -> String {
        let cases = if let Type::Case(index) = kind { self.enums.0.get_index(index as usize) } else { None };
        let case = cases.and_then(|(name, cases)| Some((name, cases.iter().find(|(_, own)| *own == value)?.0)));
        match (case, value) {
            (Some((name, case)), _) => format!("{name}.{case}"),
            (None, Value::Text(text)) => format!("\"{text}\""),
            _ => value.to_string(),
        }
    }

    pub(super) fn typed(
        &self,
        field: &Field,
        wanted: Type,
        context: Context,
        diagnostics: &mut Diagnostics,
    ) -> Option<Expr> {
        let node = syntax::parse(field).map_err(|problem| diagnostics.push(problem)).ok()?;
        Compiler { language: self, field, context, diagnostics }.typed(&node, wanted)
    }

    pub(super) fn compile(
        &self,
        field: &Field,
        context: Context,
        diagnostics: &mut Diagnostics,
    ) -> Option<(Expr, Type)> {
        let node = syntax::parse(field).map_err(|problem| diagnostics.push(problem)).ok()?;
        Compiler { language: self, field, context, diagnostics }.node(&node)
    }

    pub(super) fn variable(&self, name: &str, span: Span, diagnostics: &mut Diagnostics) -> Option<(SlotId, Type)> {
        let found = self.variables.get(name).copied();
        if found.is_none() && !self.directory.excused.contains_key(name) {
            let local = self.local.variables.keys().copied();
            let help = match nearest(name, local.clone().chain(self.variables.keys().map(String::as_str).take(10_000)))
            {
                Some(meant) => format!("did you mean `{meant}`?"),
                None if local.len() > 0 => format!("this formula has `${}`", Vec::from_iter(local).join("`, `$")),
                None => format!("declare it with `<var id=\"{name}\" start=\"0\"/>`"),
            };
            diagnostics.error(span, format!("there is no variable `{name}`"), help);
        }
        found
    }
}

struct Compiler<'a> {
    language: &'a Language,
    field: &'a Field,
    context: Context,
    diagnostics: &'a mut Diagnostics,
}

impl Compiler<'_> {
    fn span(&self, node: &Node) -> Span {
        self.field.span_of(node.range.clone())
    }

    fn fail<T>(&mut self, span: Span, message: String, help: impl Into<String>) -> Option<T> {
        self.diagnostics.error(span, message, help);
        None
    }

    fn typed(&mut self, node: &Node, wanted: Type) -> Option<Expr> {
        let compiled = self.expected(node, Some(wanted))?;
        self.expect(compiled, wanted, self.span(node))
    }

    /// What is expected settles which enum a case with no name before its dot belongs to.
    fn expected(&mut self, node: &Node, wanted: Option<Type>) -> Option<(Expr, Type)> {
        let Some((owner, case)) = node.as_case() else { return self.node(node) };
        let found = self.language.enums.case(owner, case, wanted, self.span(node));
        found.map(|(value, kind)| (Expr::Const(value), kind)).map_err(|problem| self.diagnostics.push(problem)).ok()
    }

    fn expect(&mut self, (value, found): (Expr, Type), wanted: Type, span: Span) -> Option<Expr> {
        let help = match (found, wanted) {
            _ if found == wanted => return Some(value),
            (Type::Case(_), _) | (_, Type::Case(_)) => {
                let [found, wanted] = [found, wanted].map(|kind| self.language.enums.describe(kind));
                let help = "a case goes only with others of its enum; `string(…)` or `number(…)` gives its value";
                return self.fail(span, format!("this is {found}, where {wanted} is needed"), help);
            }
            (Type::Number, Type::Bool) => "compare it, as in `$tries gt 0`; to negate a comparison, write `not (…)`",
            (Type::Text, Type::Bool) => "compare it, as in `$mood == 'calm'`",
            (_, Type::Text) => "put text in single quotes, or convert the value with `string(…)`",
            (Type::Bool, _) => "convert it with `number(…)`; a variable is true or false only if its `start` is",
            _ => "convert it with `number(…)`",
        };
        self.fail(span, format!("this is {found}, where {wanted} is needed"), help)
    }

    fn node(&mut self, node: &Node) -> Option<(Expr, Type)> {
        let span = self.span(node);
        Some(match &node.kind {
            Kind::Number(number) => (Expr::Const(Value::Number(*number)), Type::Number),
            Kind::Text(text) => (Expr::constant(text.as_str()), Type::Text),
            Kind::Bool(value) => (Expr::constant(*value), Type::Bool),
            Kind::Variable(name) if self.language.local.variables.contains_key(name.as_str()) => {
                self.language.local.variables[name.as_str()].clone()
            }
            Kind::Variable(name) if self.language.formulas.contains_key(name) => self.language.formulas[name].clone(),
            Kind::Case(..) => return self.expected(node, None),
            Kind::Name(_) if node.as_case().is_some() => return self.expected(node, None),
            Kind::Variable(name) => {
                let (slot, kind) = self.language.variable(name, span, self.diagnostics)?;
                (Expr::Slot(slot), kind)
            }
            Kind::Name(name) => return self.bare_word(name, span),
            Kind::Call(name, arguments) => return self.call(name, arguments, node),
            Kind::Not(operand) => (self.typed(operand, Type::Bool)?.negated(), Type::Bool),
            Kind::Negate(operand) => match self.typed(operand, Type::Number)? {
                Expr::Const(value) => (Expr::Const(Value::Number(0.0 - value.number())), Type::Number),
                value => (value.unary(Unary::Negate), Type::Number),
            },
            Kind::Chain(first, rest) => return self.chain(first, rest),
        })
    }

    fn bare_word<T>(&mut self, word: &str, span: Span) -> Option<T> {
        let takes = |function: &Function| match function.parameters[..] {
            [Parameter::Name(kind)] => self.language.directory.kinds.get(kind).is_some_and(|n| n.find(word).is_some()),
            _ => false,
        };
        let help = if self.language.variables.contains_key(word) {
            format!("did you mean `${word}`?")
        } else if let Some((function, _)) = self.language.functions.iter().find(|(_, function)| takes(function)) {
            format!("did you mean `{function}({word})`?")
        } else if self.language.functions.contains_key(word) {
            format!("did you mean `{word}()`?")
        } else {
            format!("a variable starts with `$`, and text stands in quotes: `'{word}'`")
        };
        self.fail(span, format!("`{word}` alone is not a value"), help)
    }

    fn chain(&mut self, first: &Node, rest: &[(Operator, Node)]) -> Option<(Expr, Type)> {
        if let Some([_, (_, after)]) =
            rest.windows(2).find(|pair| (pair[0].0, pair[1].0) == (Operator::Or, Operator::And))
        {
            let message = "`and` and `or` bind equally, so `a or b and c` means `(a or b) and c`";
            self.diagnostics
                .push(Problem::warning(self.span(after), message).help("add brackets to say which you mean"));
        }
        let mut left = self.node(first);
        let mut left_span = self.span(first);
        for (operator, node) in rest {
            let (right, right_span) = (self.expected(node, left.as_ref().map(|left| left.1)), self.span(node));
            let whole = Span { end: right_span.end, ..left_span };
            left = left
                .zip(right)
                .and_then(|(left, right)| self.apply(*operator, [(left, left_span), (right, right_span)], whole));
            left_span = whole;
        }
        left
    }

    fn apply(&mut self, operator: Operator, sides: [((Expr, Type), Span); 2], span: Span) -> Option<(Expr, Type)> {
        use Type::{Bool, Number, Text};
        let left_type = sides[0].0.1;
        let (binary, wanted, result) = match operator {
            Operator::And | Operator::Or | Operator::Xor => (Binary::NotEqual, Bool, Bool),
            Operator::Equal => (Binary::Equal, left_type, Bool),
            Operator::NotEqual => (Binary::NotEqual, left_type, Bool),
            Operator::Less => (Binary::Less, Number, Bool),
            Operator::LessOrEqual => (Binary::LessOrEqual, Number, Bool),
            Operator::Greater => (Binary::Greater, Number, Bool),
            Operator::GreaterOrEqual => (Binary::GreaterOrEqual, Number, Bool),
            Operator::Add if left_type == Text => (Binary::Join, Text, Text),
            Operator::Add => (Binary::Add, Number, Number),
            Operator::Subtract => (Binary::Subtract, Number, Number),
            Operator::Multiply => (Binary::Multiply, Number, Number),
            Operator::Divide => (Binary::Divide, Number, Number),
            Operator::Remainder => (Binary::Remainder, Number, Number),
        };
        let [left, right] = sides.map(|(side, span)| self.expect(side, wanted, span));
        let value = match (operator, left?, right?) {
            (Operator::And, Expr::All(mut parts), right) => Expr::All({
                parts.push(right);
                parts
            }),
            (Operator::Or, Expr::Any(mut parts), right) => Expr::Any({
                parts.push(right);
                parts
            }),
            (Operator::And, left, right) => Expr::All(vec![left, right]),
            (Operator::Or, left, right) => Expr::Any(vec![left, right]),
            (_, left, right) => Expr::Binary(binary, Box::new([left, right]), span),
        };
        Some((value, result))
    }

    fn call(&mut self, name: &str, nodes: &[Node], whole: &Node) -> Option<(Expr, Type)> {
        let (span, local, functions) = (self.span(whole), &self.language.local.functions, &self.language.functions);
        let Some(function) = local.get(name).or(functions.get(name)) else {
            let known = local.keys().chain(functions.keys()).copied();
            self.diagnostics.unknown(span, format!("there is no function `{name}`"), name, known);
            return None;
        };
        if nodes.len() != function.parameters.len() {
            let describe = |parameter: &Parameter| match parameter {
                Parameter::Name(kind) => kind.to_uppercase(),
                Parameter::Value(Type::Number) => "NUMBER".to_owned(),
                _ => "VALUE".to_owned(),
            };
            let parameters: Vec<String> = function.parameters.iter().map(describe).collect();
            let message = format!("`{name}` takes {} in its brackets, and this has {}", parameters.len(), nodes.len());
            return self.fail(span, message, format!("write `{name}({})`", parameters.join(", ")));
        }
        if function.is_for_text_alone && matches!(self.context, Context::Condition | Context::Effect) {
            return self.fail(
                span,
                format!("`{name}()` can only be shown"),
                format!("use it in text, as `{{{name}()}}`"),
            );
        }
        let arguments: Vec<_> =
            nodes.iter().zip(&function.parameters).map(|(node, p)| self.argument(node, *p)).collect();
        let arguments: Vec<Argument> = arguments.into_iter().collect::<Option<_>>()?;
        let value = (function.expand)(&arguments, span).map_err(|problem| self.diagnostics.push(problem)).ok()?;
        let mut rolls = false;
        value.walk(&mut |part| rolls |= matches!(part, Expr::Roll(..)));
        if rolls && matches!(self.context, Context::Condition | Context::Description) {
            let help = "give the event a `chance`, or store a roll with `<set>` and use the variable";
            return self.fail(span, "a condition or a description cannot roll dice".to_owned(), help);
        }
        Some((value, function.result))
    }

    fn argument(&mut self, node: &Node, parameter: Parameter) -> Option<Argument> {
        match parameter {
            Parameter::Name(kind) => {
                let id = if let Kind::Text(id) = &node.kind { id } else { &self.field.text[node.range.clone()] };
                self.language.directory.resolve(kind, id, self.span(node), self.diagnostics).map(Argument::Name)
            }
            Parameter::Word => match &node.kind {
                Kind::Name(word) => Some(Argument::Value(Expr::constant(word.as_str()), Type::Text)),
                _ => self.argument(node, Parameter::Value(Type::Text)),
            },
            // A function is given the value of a case.
            Parameter::Value(_) | Parameter::AnyValue => {
                let (value, found) = self.node(node)?;
                let found = self.language.enums.underlying(found);
                let wanted = if let Parameter::Value(wanted) = parameter { wanted } else { found };
                self.expect((value, found), wanted, self.span(node)).map(|value| Argument::Value(value, wanted))
            }
        }
    }
}
