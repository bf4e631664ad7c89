//! Chooses among the lines, or the nodes, of a group.

use std::sync::{Arc, OnceLock};

use talewright_content::{
    Problem,
    syntax::{self, Kind, Operator},
    yarn::{Guard, read_when},
};
use talewright_core::{
    Argument, Builder, Function, Map, Parameter, Scope, SlotDef, SlotId, Type,
    rules::{Arm, Block, Choice, Expr, Stmt, Unary},
};

use crate::{
    declare::Title,
    keys::{self, Keys},
    visits::by_title,
};

/// How one is chosen, of those whose conditions hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saliency {
    First,
    Best,
    #[default]
    BestLeastRecentlySeen,
    RandomBestLeastRecentlySeen,
}

impl Saliency {
    pub const NAMED: [(&'static str, Self); 4] = [
        ("first", Self::First),
        ("best", Self::Best),
        ("best_least_recently_seen", Self::BestLeastRecentlySeen),
        ("random_best_least_recently_seen", Self::RandomBestLeastRecentlySeen),
    ];
}

#[derive(Clone)]
pub(crate) struct Member {
    pub is_open: Expr,
    /// Marks it as used, if it can be used only once.
    pub spend: Block,
    pub complexity: usize,
    /// The key of the slot that says whether it has been seen lately.
    pub key: String,
}

/// How many things a guard asks for.
pub(crate) fn complexity(guard: &Guard) -> usize {
    let mut count = usize::from(guard.is_once) + usize::from(guard.test.is_some());
    for test in guard.test.iter().flat_map(syntax::parse) {
        test.walk(&mut |part| {
            if let Kind::Chain(_, rest) = &part.kind {
                count +=
                    rest.iter().filter(|link| matches!(link.0, Operator::And | Operator::Or | Operator::Xor)).count();
            }
        });
    }
    count
}

pub(crate) fn flag(builder: &mut Builder<'_>, key: String) -> SlotId {
    builder.slot(Scope::Character, SlotDef::new(key, false))
}

pub(crate) fn declare(builder: &mut Builder<'_>, titles: &Map<String, Title>) -> Arc<OnceLock<Vec<Vec<Member>>>> {
    let members: Arc<OnceLock<Vec<Vec<Member>>>> = Arc::default();
    let (known, positions): (_, Map<String, usize>) = (members.clone(), titles.keys().cloned().zip(0..).collect());
    let expand = move |given: &[Argument], span| {
        let too_early = || Problem::error(span, "`has_any_content` cannot be used here").help("use it within a node");
        let members = known.get().ok_or_else(too_early)?;
        let has_any = |&title: &usize| match &members[title][..] {
            [] => Expr::TRUE,
            members => Expr::any(members.iter().map(|member| member.is_open.clone())),
        };
        by_title(&positions, given[0].value(), span, has_any).map(|any| any.unary(Unary::ToBool))
    };
    builder.function("has_any_content", Function::checked(&[Parameter::Word], Type::Bool, expand));
    members
}

pub(crate) fn compile_members(builder: &mut Builder<'_>, titles: &Map<String, Title>) -> Vec<Vec<Member>> {
    let compile = |(name, title): (&String, &Title)| {
        let (mut keys, mut members) = (Keys::new(name), Vec::new());
        for node in title.nodes.iter().filter(|_| title.is_group()) {
            let guards: Vec<Guard> = node.headers("when").map(read_when).collect();
            let words =
                node.headers("subtitle").next().map_or_else(|| keys::opening(&node.body), |name| name.text.clone());
            let used = guards.iter().any(|guard| guard.is_once).then(|| flag(builder, keys.key("spent", &words)));
            let tests = guards.iter().filter_map(|guard| builder.formula(guard.test.as_ref()?, Some(Type::Bool)));
            members.push(Member {
                is_open: Expr::all(
                    used.map(|used| Expr::Slot(used).negated()).into_iter().chain(tests.map(|test| test.0)),
                ),
                spend: used.map(|used| Stmt::set(used, true)).into_iter().collect(),
                complexity: guards.iter().map(complexity).sum(),
                key: keys.key("member", &words),
            });
        }
        members
    };
    titles.iter().map(compile).collect()
}

/// Runs the block of one member, or else `otherwise`. `name` is what a playthrough calls the roll.
pub(crate) fn choose(
    builder: &mut Builder<'_>,
    saliency: Saliency,
    name: &str,
    members: Vec<(Member, Block)>,
    otherwise: Block,
) -> Block {
    let remembers = !matches!(saliency, Saliency::First | Saliency::Best) && members.len() > 1;
    let (mut forget, mut choices) = (Vec::new(), Vec::new());
    for ((Member { mut is_open, mut spend, complexity, key }, then), number) in members.into_iter().zip(1..) {
        if remembers {
            let seen = flag(builder, key);
            forget.push(Stmt::when(is_open.clone(), vec![Stmt::set(seen, false)]));
            is_open = Expr::all([is_open, Expr::Slot(seen).negated()]);
            spend.push(Stmt::set(seen, true));
        }
        let rank = if saliency == Saliency::First { 0 } else { complexity };
        choices.push((rank, Choice { name: format!("{number}"), when: is_open, then: [spend, then].concat() }));
    }
    choices.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
    let any = |choices: &[(usize, Choice)]| Expr::any(choices.iter().map(|(_, choice)| choice.when.clone()));
    let is_random = saliency == Saliency::RandomBestLeastRecentlySeen;
    let arms = choices.chunk_by(|a, b| is_random && a.0 == b.0).map(|tier| match tier {
        [(_, only)] => Arm::new(only.when.clone(), only.then.clone()),
        _ => Arm::new(any(tier), vec![Stmt::Pick(name.into(), tier.iter().map(|tied| tied.1.clone()).collect())]),
    });
    let chosen = Stmt::First(arms.chain([Arm::new(Expr::TRUE, otherwise)]).collect());
    remembers.then(|| Stmt::when(any(&choices).negated(), forget)).into_iter().chain([chosen]).collect()
}
