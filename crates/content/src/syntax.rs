//! Parses expressions, which are written as in Yarn Spinner.

use std::ops::Range;

use crate::{Field, Problem, limits, record::is_id_char};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Or,
    Xor,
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
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(f64),
    Text(String),
    Bool(bool),
    Variable(String),
    /// A bare word, which only a function can take.
    Name(String),
    /// A case of an enum, whose name may be left out: `Food.Apple` or `.Apple`.
    Case(String, String),
    Call(String, Vec<Node>),
    Not(Box<Node>),
    Negate(Box<Node>),
    /// Operators of one precedence, applied from the left. Flat, so that a long one needs no deep stack.
    Chain(Box<Node>, Vec<(Operator, Node)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub kind: Kind,
    /// Where it stands in the field's text.
    pub range: Range<usize>,
}

/// From the loosest binding to the tightest. A spelling comes before any that it starts with.
const LEVELS: [&[(&str, Operator)]; 5] = {
    use Operator::*;
    [
        &[("and", And), ("&&", And), ("or", Or), ("||", Or), ("xor", Xor), ("^", Xor)],
        &[("==", Equal), ("eq", Equal), ("is", Equal), ("!=", NotEqual), ("neq", NotEqual)],
        &[
            ("<=", LessOrEqual),
            ("lte", LessOrEqual),
            (">=", GreaterOrEqual),
            ("gte", GreaterOrEqual),
            ("<", Less),
            ("lt", Less),
            (">", Greater),
            ("gt", Greater),
        ],
        &[("+", Add), ("-", Subtract)],
        &[("*", Multiply), ("/", Divide), ("%", Remainder)],
    ]
};

pub fn parse(field: &Field) -> Result<Node, Problem> {
    let mut parser = Parser { field, at: 0, depth: 0, operators: 0 };
    let node = parser.chain(0)?;
    if parser.rest().is_empty() { Ok(node) } else { Err(parser.stray()) }
}

struct Parser<'a> {
    field: &'a Field,
    at: usize,
    depth: usize,
    operators: usize,
}

pub(crate) fn is_word_char(c: char) -> bool {
    is_id_char(c) && !matches!(c, '-' | '.')
}

fn leading(text: &str, wanted: fn(char) -> bool) -> &str {
    &text[..text.find(|c| !wanted(c)).unwrap_or(text.len())]
}

impl Node {
    /// The enum, which may be empty, and the case. In a function's brackets a case is first read as an id.
    pub fn as_case(&self) -> Option<(&str, &str)> {
        match &self.kind {
            Kind::Case(owner, case) => Some((owner, case)),
            Kind::Name(id) => id.split_once('.'),
            _ => None,
        }
    }

    /// Calls `visit` on the expression and each part of it.
    pub fn walk(&self, visit: &mut impl FnMut(&Node)) {
        visit(self);
        match &self.kind {
            Kind::Call(_, arguments) => arguments.iter().for_each(|argument| argument.walk(visit)),
            Kind::Not(operand) | Kind::Negate(operand) => operand.walk(visit),
            Kind::Chain(first, rest) => {
                first.walk(visit);
                rest.iter().for_each(|(_, operand)| operand.walk(visit));
            }
            _ => {}
        }
    }
}

impl<'a> Parser<'a> {
    /// What is left after any white space.
    fn rest(&mut self) -> &'a str {
        let rest = self.field.text[self.at..].trim_start();
        self.at = self.field.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest();
        let found = if token.starts_with(is_word_char) {
            leading(rest, is_word_char) == token
        } else {
            rest.starts_with(token)
        };
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn problem(&self, range: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Problem {
        Problem::error(self.field.span_of(range), message).help(help)
    }

    fn next_token(&mut self) -> &'a str {
        let rest = self.rest();
        let word = leading(rest, is_word_char);
        if word.is_empty() { &rest[..rest.ceil_char_boundary(1)] } else { word }
    }

    fn stray(&mut self) -> Problem {
        let token = self.next_token();
        let words = LEVELS.iter().flat_map(|level| level.iter().map(|&(spelling, _)| spelling));
        let help = match token {
            "" => return self.problem(self.at..self.at, "a `)` is missing", "close each `(`"),
            "=" => "compare with `==` or `eq`".to_owned(),
            "&" | "|" | "," => "join conditions with `and` or `or`".to_owned(),
            ")" => "remove it, or add the `(` that it closes".to_owned(),
            _ => match crate::nearest(token, words.filter(|word| word.starts_with(is_word_char))) {
                Some(word) => format!("did you mean `{word}`?"),
                None => "put an operator such as `and` or `+` before it".to_owned(),
            },
        };
        self.problem(self.at..self.at + token.len(), format!("`{token}` cannot come here"), help)
    }

    fn chain(&mut self, level: usize) -> Result<Node, Problem> {
        let Some(spellings) = LEVELS.get(level) else { return self.operand() };
        let first = self.chain(level + 1)?;
        let mut rest: Vec<(Operator, Node)> = Vec::new();
        while let Some(&(_, operator)) = spellings.iter().find(|(spelling, _)| self.eat(spelling)) {
            let extends_list =
                matches!(operator, Operator::And | Operator::Or) && rest.last().is_some_and(|last| last.0 == operator);
            self.operators += usize::from(!extends_list);
            if self.operators > limits::OPERATORS {
                let message = format!("more than the limit of {} operators in one expression", limits::OPERATORS);
                return Err(self.problem(self.at..self.at, message, "keep a part of it in a variable"));
            }
            rest.push((operator, self.chain(level + 1)?));
        }
        Ok(match rest.last() {
            Some((_, last)) => Node { range: first.range.start..last.range.end, kind: Kind::Chain(first.into(), rest) },
            None => first,
        })
    }

    fn operand(&mut self) -> Result<Node, Problem> {
        self.rest();
        let start = self.at;
        self.depth += 1;
        if self.depth > limits::EXPRESSION_DEPTH {
            let message = format!("this expression is nested past the limit of {}", limits::EXPRESSION_DEPTH);
            return Err(self.problem(start..start + 1, message, "keep a part of it in a variable"));
        }
        let kind = self.operand_kind()?;
        self.depth -= 1;
        Ok(Node { kind, range: start..start + self.field.text[start..self.at].trim_end().len() })
    }

    fn operand_kind(&mut self) -> Result<Kind, Problem> {
        let start = self.at;
        if self.eat("not") || self.eat("!") {
            return Ok(Kind::Not(self.operand()?.into()));
        }
        if self.eat("-") {
            return Ok(Kind::Negate(self.operand()?.into()));
        }
        if self.eat("(") {
            let inner = self.chain(0)?;
            return if self.eat(")") { Ok(inner.kind) } else { Err(self.stray()) };
        }
        let rest = self.rest();
        if let Some(quote) = rest.chars().next().filter(|c| matches!(c, '"' | '\'')) {
            return self.text(quote);
        }
        if let Some(after) = rest.strip_prefix('$') {
            let name = leading(after, is_word_char);
            self.at += 1 + name.len();
            return Ok(Kind::Variable(name.to_owned()));
        }
        let (owner, after) = rest.split_at(leading(rest, is_word_char).len());
        let case = leading(after.strip_prefix('.').unwrap_or_default(), is_word_char);
        if crate::yarn::is_name(case) && (owner.is_empty() || crate::yarn::is_name(owner)) {
            self.at += owner.len() + 1 + case.len();
            return Ok(Kind::Case(owner.to_owned(), case.to_owned()));
        }
        let digits = leading(rest, |c| c.is_ascii_digit() || c == '.');
        if !digits.is_empty() {
            self.at += digits.len();
            let number = digits.parse::<f64>().ok().filter(|number| number.is_finite());
            let wrong = || self.problem(start..self.at, "this is not a number", "write one like `3` or `0.5`");
            return number.map(Kind::Number).ok_or_else(wrong);
        }
        let word = leading(rest, is_word_char);
        if word.is_empty() {
            let token = self.next_token();
            let message =
                if token.is_empty() { "a value is missing here".into() } else { format!("`{token}` is not a value") };
            let help = match token.is_empty() && self.field.text.trim_end().ends_with('%') {
                true => "here `%` gives a remainder; write the number alone",
                false => "write a number, a `$variable`, a text in quotes or a call such as `has(key)`",
            };
            return Err(self.problem(start..start + token.len(), message, help));
        }
        self.at += word.len();
        if self.eat("(") {
            return Ok(Kind::Call(word.to_owned(), self.arguments()?));
        }
        Ok(word.to_ascii_lowercase().parse().map_or_else(|_| Kind::Name(word.to_owned()), Kind::Bool))
    }

    fn text(&mut self, quote: char) -> Result<Kind, Problem> {
        let mut text = String::new();
        let mut chars = self.field.text[self.at..].char_indices().skip(1);
        while let Some((offset, c)) = chars.next() {
            if c == quote {
                self.at += offset + 1;
                return Ok(Kind::Text(text));
            }
            text.push(if c == '\\' { chars.next().map_or(c, |(_, escaped)| escaped) } else { c });
        }
        Err(self.problem(self.at..self.at + 1, "this text is never closed", format!("end it with `{quote}`")))
    }

    fn arguments(&mut self) -> Result<Vec<Node>, Problem> {
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() && !self.eat(",") {
                return Err(self.stray());
            }
            // An id such as `2nd-key` or `or` would not parse as an expression.
            let rest = self.rest();
            let id = leading(rest, is_id_char);
            let is_name = id.contains(|c: char| !c.is_ascii() || c.is_alphabetic() || c == '_')
                && id.to_ascii_lowercase().parse::<bool>().is_err()
                && rest[id.len()..].trim_start().starts_with([',', ')']);
            if is_name {
                arguments.push(Node { kind: Kind::Name(id.to_owned()), range: self.at..self.at + id.len() });
                self.at += id.len();
            } else {
                arguments.push(self.chain(0)?);
            }
        }
        Ok(arguments)
    }
}
