//! Declares the enums, variables and smart variables of a game's Yarn files.

use talewright_content::{
    Field, syntax,
    syntax::Kind,
    yarn::{Node, Statement},
};
use talewright_core::{Builder, Map, Type, Value};

use crate::infer;

/// A smart variable stands for its expression, so those that use each other twice over could double without end.
const LARGEST_FORMULA: usize = 10_000;

struct Declaration<'a> {
    variable: &'a Field,
    value: &'a Field,
    kind: Option<&'a Field>,
}

pub(crate) fn declare(builder: &mut Builder<'_>, nodes: &[&Node]) {
    let mut declarations = Vec::new();
    for node in nodes {
        Statement::walk(&node.body, &mut |statement| match statement {
            Statement::Enum { name, cases } => declare_enum(builder, name, cases),
            Statement::Declare { variable, value, kind } => {
                declarations.push(Declaration { variable, value, kind: kind.as_ref() })
            }
            _ => {}
        });
    }
    let (mut formulas, mut seen) = (Map::default(), Map::default());
    for declaration in declarations {
        let name = declaration.variable;
        if let Some(first) = seen.insert(&name.text, name.span) {
            let help = format!("remove this, or the one at {}", builder.game().sources.mention(first));
            builder.error(name.span, format!("`${}` is declared twice", name.text), help);
        } else if syntax::parse(declaration.value).is_ok_and(|node| !is_literal(&node)) {
            formulas.insert(name.text.as_str(), declaration);
        } else {
            declare_stored(builder, &declaration);
        }
    }
    infer::declare_the_rest(builder, nodes, &formulas.keys().copied().collect());
    declare_formulas(builder, formulas);
}

fn is_literal(node: &syntax::Node) -> bool {
    match &node.kind {
        Kind::Negate(operand) => matches!(operand.kind, Kind::Number(_)),
        kind => matches!(kind, Kind::Number(_) | Kind::Text(_) | Kind::Bool(_) | Kind::Case(..)),
    }
}

fn declare_enum(builder: &mut Builder<'_>, name: &Field, written: &[(Field, Option<Field>)]) {
    let mut cases: Map<String, Value> = Map::default();
    for ((case, given), position) in written.iter().zip(0u32..) {
        let value = match given {
            Some(given) => builder.formula(given, None).map(|(value, _)| value.as_constant().cloned()),
            None => Some(Some(position.into())),
        };
        let mistake = match &value {
            None => continue,
            _ if cases.contains_key(&case.text) => "this enum has that case already",
            _ if given.is_some() != written[0].1.is_some() => "only some of this enum's cases have a value",
            Some(None | Some(Value::Bool(_))) => "a case's value is a number, or a text in quotes",
            Some(Some(value)) if cases.values().any(|other| other.kind() != value.kind()) => {
                "this enum's values are not all of one type"
            }
            Some(Some(value)) if cases.values().any(|other| other == value) => "another case has this value",
            Some(Some(value)) => {
                cases.insert(case.text.clone(), value.clone());
                continue;
            }
        };
        builder.error(
            case.span,
            mistake,
            "give each case its own name, and either no value or its own, all of one type",
        );
    }
    if written.is_empty() {
        builder.error(name.span, "this enum has no cases", "add `<<case Name>>`");
    } else if builder.enum_named(&name.text).is_some() {
        builder.error(name.span, format!("there are two enums `{}`", name.text), "rename one");
    } else if !cases.is_empty() {
        builder.declare_enum(&name.text, cases);
    }
}

fn stated_type(builder: &mut Builder<'_>, declaration: &Declaration<'_>) -> Option<Type> {
    let name = declaration.kind?;
    let kind = match name.text.to_lowercase().as_str() {
        "number" => Some(Type::Number),
        "string" => Some(Type::Text),
        "bool" | "boolean" => Some(Type::Bool),
        _ => builder.enum_named(&name.text),
    };
    if kind.is_none() {
        builder.error(
            name.span,
            format!("there is no type `{}`", name.text),
            "write `number`, `string`, `bool` or an enum",
        );
    }
    kind
}

fn declare_stored(builder: &mut Builder<'_>, declaration: &Declaration<'_>) {
    let (name, wanted) = (declaration.variable, stated_type(builder, declaration));
    let Some((start, kind)) = builder.formula(declaration.value, wanted) else { return builder.excuse(&name.text) };
    // Yarn's editor wants a declaration even of what a `<var>` defines.
    match builder.type_of_variable(&name.text) {
        None => builder.declare_variable(&name.text, kind, start.as_constant().cloned()),
        Some(known) if known == kind => {}
        Some(known) => {
            builder.error(name.span, format!("`${}` is {known} in its `<var>`", name.text), "make the two agree")
        }
    }
}

/// Each is compiled after those that it uses.
fn declare_formulas(builder: &mut Builder<'_>, formulas: Map<&str, Declaration<'_>>) {
    let (mut users, mut waiting) = (vec![Vec::new(); formulas.len()], vec![0; formulas.len()]);
    for (index, tree) in
        formulas.values().enumerate().flat_map(|(at, one)| syntax::parse(one.value).map(|tree| (at, tree)))
    {
        tree.walk(&mut |part| {
            if let Kind::Variable(name) = &part.kind
                && let Some(used) = formulas.get_index_of(name.as_str())
            {
                users[used].push(index);
                waiting[index] += 1;
            }
        });
    }
    let mut ready: Vec<usize> = (0..formulas.len()).filter(|&index| waiting[index] == 0).collect();
    while let Some(index) = ready.pop() {
        declare_formula(builder, &formulas[index]);
        for &user in &users[index] {
            waiting[user] -= 1;
            ready.extend((waiting[user] == 0).then_some(user));
        }
    }
    for (Declaration { variable, .. }, _) in formulas.values().zip(waiting).filter(|(_, waiting)| *waiting > 0) {
        let message = format!("the smart variable `${}` depends on a loop of them", variable.text);
        builder.error(variable.span, message, "give one of them a plain value");
        builder.excuse(&variable.text);
    }
}

fn declare_formula(builder: &mut Builder<'_>, declaration: &Declaration<'_>) {
    fn depth(value: &talewright_core::rules::Expr) -> usize {
        1 + value.operands().iter().map(depth).max().unwrap_or_default()
    }
    let (name, wanted) = (declaration.variable, stated_type(builder, declaration));
    let Some((value, kind)) = builder.formula(declaration.value, wanted) else { return builder.excuse(&name.text) };
    let mut size = 0;
    value.walk(&mut |_| size += 1);
    if size > LARGEST_FORMULA || depth(&value) > talewright_content::limits::OPERATORS {
        builder.error(
            name.span,
            "this smart variable is past the limit of 10,000 parts, or 1,000 deep",
            "store a part of it",
        );
        builder.excuse(&name.text);
    } else if builder.type_of_variable(&name.text).is_some() {
        builder.error(name.span, format!("`${}` is also a `<var>`", name.text), "rename one");
    } else {
        builder.declare_formula(&name.text, value, kind);
    }
}
