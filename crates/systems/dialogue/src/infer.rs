//! Gives each variable that is never declared the type that its uses need.

use std::collections::{BTreeMap, BTreeSet};

use talewright_content::{
    Field, Piece, Span, nearest,
    syntax::{self, Kind, Operator},
    yarn::{Line, Node, Statement, read_when},
};
use talewright_core::{Builder, Parameter, Type};

/// An expression, and what its place asks of it.
struct Use<'a> {
    tree: syntax::Node,
    field: Field,
    wanted: Option<Type>,
    /// The variable that it is the value of.
    assigned_to: Option<&'a Field>,
}

fn uses<'a>(nodes: &[&'a Node]) -> Vec<Use<'a>> {
    let mut found = Vec::new();
    let mut add = |field: &Field, wanted, assigned_to: Option<&'a Field>| {
        let tree = (field.text.contains('$') || assigned_to.is_some()).then(|| syntax::parse(field).ok()).flatten();
        found.extend(tree.map(|tree| Use { tree, field: field.clone(), wanted, assigned_to }));
    };
    for &node in nodes {
        node.headers("when")
            .filter_map(|when| read_when(when).test)
            .for_each(|test| add(&test, Some(Type::Bool), None));
        Statement::walk(&node.body, &mut |statement| {
            let (mut lines, mut pieces): (Vec<&Line>, &[Piece]) = (Vec::new(), &[]);
            match statement {
                Statement::Line(line) => lines.push(line),
                Statement::Options(items) | Statement::Group(items) => {
                    lines.extend(items.iter().map(|item| &item.line))
                }
                Statement::If(branches) => {
                    branches
                        .iter()
                        .flat_map(|branch| &branch.guard.test)
                        .for_each(|test| add(test, Some(Type::Bool), None));
                }
                Statement::Set { variable, operator, value } => {
                    add(value, operator.filter(|&operator| operator != '+').map(|_| Type::Number), Some(variable));
                }
                Statement::Declare { variable, value, .. } => add(value, None, Some(variable)),
                Statement::Jump { target, is_computed: true, .. } => add(target, Some(Type::Text), None),
                Statement::Call(call) => add(call, None, None),
                Statement::Command(command) => pieces = &command.pieces,
                _ => {}
            }
            lines.iter().flat_map(|line| &line.guard.test).for_each(|test| add(test, Some(Type::Bool), None));
            for piece in lines.iter().flat_map(|line| &line.pieces).chain(pieces) {
                if let Piece::Expression(field) = piece {
                    add(field, None, None);
                }
            }
        });
    }
    found
}

struct Inference<'a, 'b> {
    builder: &'a Builder<'b>,
    found: BTreeMap<String, Type>,
}

impl Inference<'_, '_> {
    fn variable(&mut self, name: &str, wanted: Option<Type>) -> Option<Type> {
        let known = self.builder.type_of_variable(name).or_else(|| self.found.get(name).copied());
        self.found.extend(wanted.filter(|_| known.is_none()).map(|wanted| (name.to_owned(), wanted)));
        known.or(wanted)
    }

    /// The type of an expression as far as it is known, having learnt what can be from `wanted`.
    fn visit(&mut self, node: &syntax::Node, wanted: Option<Type>) -> Option<Type> {
        if let Some((owner, case)) = node.as_case() {
            return self.builder.case(owner, case).map(|case| case.1);
        }
        match &node.kind {
            Kind::Number(_) => Some(Type::Number),
            Kind::Text(_) => Some(Type::Text),
            Kind::Bool(_) => Some(Type::Bool),
            Kind::Name(_) | Kind::Case(..) => None,
            Kind::Variable(name) => self.variable(name, wanted),
            Kind::Not(operand) => self.visit(operand, Some(Type::Bool)).and(None).or(Some(Type::Bool)),
            Kind::Negate(operand) => self.visit(operand, Some(Type::Number)).and(None).or(Some(Type::Number)),
            Kind::Call(name, arguments) => {
                let (parameters, result) = self.builder.function_named(name)?.signature();
                for (argument, parameter) in arguments.iter().zip(parameters) {
                    self.visit(argument, if let Parameter::Value(kind) = parameter { Some(*kind) } else { None });
                }
                Some(result)
            }
            Kind::Chain(first, rest) => {
                let operands = || [&**first].into_iter().chain(rest.iter().map(|link| &link.1));
                let has = |wanted: &[Operator]| rest.iter().any(|link| wanted.contains(&link.0));
                let (each, result) = match rest[0].0 {
                    Operator::And | Operator::Or | Operator::Xor => (Some(Type::Bool), Some(Type::Bool)),
                    Operator::Equal | Operator::NotEqual => (None, Some(Type::Bool)),
                    Operator::Add if !has(&[Operator::Subtract]) => (wanted, None),
                    Operator::Add
                    | Operator::Subtract
                    | Operator::Multiply
                    | Operator::Divide
                    | Operator::Remainder => (Some(Type::Number), None),
                    _ => (Some(Type::Number), Some(Type::Bool)),
                };
                let each = operands().fold(each, |each, operand| {
                    let own = self.visit(operand, each);
                    each.or(own)
                });
                for operand in operands() {
                    if let Kind::Variable(name) = &operand.kind {
                        self.variable(name, each);
                    }
                }
                result.or(each)
            }
        }
    }
}

/// `formulas` are the smart variables, which are declared afterwards.
pub(crate) fn declare_the_rest(builder: &mut Builder<'_>, nodes: &[&Node], formulas: &BTreeSet<&str>) {
    /// Each round carries a type back across one more assignment.
    const ROUNDS: usize = 16;
    let (uses, mut inference) = (uses(nodes), Inference { builder, found: BTreeMap::new() });
    for _ in 0..ROUNDS {
        let before = inference.found.len();
        for Use { tree, wanted, assigned_to, .. } in &uses {
            let wanted = assigned_to.and_then(|name| inference.variable(&name.text, *wanted)).or(*wanted);
            let own = inference.visit(tree, wanted);
            assigned_to.and_then(|name| inference.variable(&name.text, own));
        }
        if inference.found.len() == before {
            break;
        }
    }
    let found = inference.found;
    let mut mentions: BTreeMap<String, (Span, bool)> = BTreeMap::new();
    for Use { tree, field, assigned_to, .. } in &uses {
        tree.walk(&mut |part| {
            if let Kind::Variable(name) = &part.kind {
                mentions.entry(name.clone()).or_insert((field.span_of(part.range.clone()), false));
            }
        });
        assigned_to.iter().for_each(|name| mentions.entry(name.text.clone()).or_insert((name.span, true)).1 = true);
    }
    for (name, &(span, is_assigned)) in &mentions {
        if builder.type_of_variable(name).is_some() || formulas.contains(&**name) || builder.is_excused(name) {
            continue;
        }
        let Some(&kind) = found.get(name) else {
            // What is wrong with a value is reported where it is compiled.
            if !is_assigned
                || uses
                    .iter()
                    .all(|one| one.assigned_to.is_none_or(|to| to.text != *name) || one.field.text.contains('$'))
            {
                let help = format!("declare it, as in `<<declare ${name} = 0>>`");
                builder.error(span, format!("nothing says what type `${name}` is"), help);
            }
            builder.excuse(name);
            continue;
        };
        let set_elsewhere = mentions.iter().filter(|(_, mention)| mention.1).map(|(name, _)| name.as_str());
        if let Some(meant) = nearest(name, set_elsewhere.take(2_000)).filter(|_| !is_assigned && name.len() > 3) {
            builder.warn(span, format!("`${name}` is never declared or set"), format!("did you mean `${meant}`?"));
        }
        builder.declare_variable(name, kind, None);
    }
}
