//! Counts the visits to nodes, and declares the functions that ask.

use std::{collections::BTreeSet, sync::Arc};

use talewright_content::{Problem, Span, suggest, yarn::Node};
use talewright_core::{
    Argument, Builder, Function, Map, Parameter, Scope, SlotDef, SlotId, Type,
    rules::{Binary, Block, Expr, Stmt},
};

use crate::declare::Title;

/// By a title, or by `Title.subtitle`: the slot that counts, if anything asks. Where only `visited` does it stops at 1,
/// so that the game has finitely many states.
pub(crate) struct Visits(Map<String, Option<SlotId>>);

fn full_name(node: &Node) -> Option<String> {
    node.headers("subtitle").next().map(|subtitle| format!("{}.{}", node.title.text, subtitle.text))
}

/// The names that are written in a function's brackets anywhere in the game. `None` is one that is worked out.
fn asked(builder: &Builder<'_>, function: &str) -> BTreeSet<Option<String>> {
    let calls = builder.game().sources.texts().flat_map(|text| text.split(function).skip(1));
    let insides = calls.filter_map(|rest| rest.trim_start().strip_prefix('(')?.split(')').next());
    let name = |inside: &str| inside.trim().trim_matches(['"', '\'']).to_owned();
    insides.map(|inside| Some(name(inside)).filter(|name| talewright_content::is_id(name))).collect()
}

pub(crate) fn declare(builder: &mut Builder<'_>, titles: &Map<String, Title>) -> Arc<Visits> {
    let (tested, counted) = (asked(builder, "visited"), asked(builder, "visited_count"));
    let mut visits = Map::default();
    for node in titles.values().flat_map(|title| &title.nodes) {
        let tracking = node.headers("tracking").next();
        if let Some(field) = tracking.filter(|field| !matches!(&*field.text, "always" | "never")) {
            builder.error(field.span, format!("`tracking` cannot be `{}`", field.text), "write `always` or `never`");
        }
        let tracking = tracking.map(|field| field.text.as_str());
        for name in [node.title.text.clone()].into_iter().chain(full_name(node)) {
            let is_in = |names: &BTreeSet<_>| names.contains(&None) || names.contains(&Some(name.clone()));
            let is_wanted = tracking.map_or(is_in(&tested) || is_in(&counted), |tracking| tracking == "always");
            let def = SlotDef::count(format!("node:{name}/visits"), 0, if is_in(&counted) { 1e9 } else { 1.0 });
            let slot: &mut Option<SlotId> = visits.entry(name).or_default();
            *slot = slot.or_else(|| is_wanted.then(|| builder.slot(Scope::Character, def)));
        }
    }
    let visits = Arc::new(Visits(visits));
    for (name, result) in [("visited", Type::Bool), ("visited_count", Type::Number)] {
        let known = visits.clone();
        let expand = move |given: &[Argument], span| {
            let count = by_title(&known.0, given[0].value(), span, |slot| slot.map_or(0.into(), Expr::Slot))?;
            Ok(if result == Type::Bool { count.binary(Binary::Greater, 0) } else { count })
        };
        builder.function(name, Function::checked(&[Parameter::Word], result, expand));
    }
    visits
}

/// The value for the title that an expression gives, as a number unless the title is written out.
pub(crate) fn by_title<T>(
    all: &Map<String, T>,
    title: Expr,
    span: Span,
    value: impl Fn(&T) -> Expr,
) -> Result<Expr, Problem> {
    let Some(written) = title.as_constant().map(ToString::to_string) else {
        let is_named = |name: &str| Expr::Sum(vec![title.clone().binary(Binary::Equal, Expr::constant(name))]);
        return Ok(Expr::Sum(
            all.iter().map(|(name, one)| is_named(name).binary(Binary::Multiply, value(one))).collect(),
        ));
    };
    all.get(&written).map(value).ok_or_else(|| {
        let help = suggest(&written, all.keys().map(String::as_str)).unwrap_or_default();
        Problem::error(span, format!("there is no node `{written}`")).help(help)
    })
}

impl Visits {
    /// Counts one, as the node is left.
    pub fn mark(&self, node: &Node) -> Block {
        let names = [node.title.text.clone()].into_iter().chain(full_name(node));
        names.filter_map(|name| *self.0.get(&name)?).map(|slot| Stmt::add(slot, 1)).collect()
    }
}
