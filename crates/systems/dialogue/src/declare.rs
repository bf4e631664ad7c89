//! Reads a game's Yarn files, and declares what other systems may refer to.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    rc::Rc,
    sync::{Arc, OnceLock},
};

use talewright_content::{
    Span, decode,
    yarn::{Node, Statement, read_yarn},
};
use talewright_core::{
    Builder, Map, Pursuit, Scope, Shape, SlotDef, Stage,
    rules::{Expr, RoutineId, Stmt},
};
use talewright_kit::Scripts;

use crate::{
    Dialogue, Saliency, groups,
    script::{PENDING, Slots, TALKING},
    variables,
    visits::{self, Visits},
};

static TALK: Shape = Shape::new("talk", &["node"], &[]);

/// The nodes that share a title. Several, or one with `when:`, are a group.
pub(crate) struct Title {
    pub nodes: Vec<Node>,
    pub entry: RoutineId,
}

pub(crate) struct Declared {
    pub titles: Map<String, Title>,
    pub slots: Slots,
    pub visits: Arc<Visits>,
    /// By title: how each node of a group is chosen. Empty for a node that is in none.
    pub members: Arc<OnceLock<Vec<Vec<groups::Member>>>>,
    pub queueable: Arc<OnceLock<Vec<u32>>>,
    /// Ends a conversation.
    pub end: RoutineId,
    pub saliency: Saliency,
    pub is_rehearsal: bool,
}

impl Title {
    pub fn is_group(&self) -> bool {
        self.nodes[0].headers("when").next().is_some()
    }
}

pub(crate) fn declare(builder: &mut Builder<'_>, system: Dialogue) -> Rc<Declared> {
    let titles = read(builder);
    let keys = ["none".to_owned()].into_iter().chain(titles.keys().map(|title| format!("node:{title}")));
    let table = Arc::new(keys.map(|key| (Arc::new(key), ())).collect());
    let mut slot = |def| builder.slot(Scope::Character, def);
    let slots = Slots {
        at: slot(SlotDef::new("conversation", 0)),
        title: slot(SlotDef::named("conversation/node", 0, &table)),
        queued: slot(SlotDef::named("conversation/next", 0, &table)),
        waited: slot(SlotDef::count("conversation/waited", 0, 1e9)),
    };
    builder.pursuit(Pursuit { kind: TALKING, slot: slots.at, rank: 0 });
    let start = |title: &Title| if system.is_rehearsal { Vec::new() } else { slots.run(title.entry) };
    builder.shared(|_| Arc::new(Scripts::new(titles.iter().map(|(name, title)| (name.clone(), start(title))))));
    let stated = builder.keyword(builder.settings, "saliency", &Saliency::NAMED);
    let declared = Rc::new(Declared {
        visits: visits::declare(builder, &titles),
        members: groups::declare(builder, &titles),
        queueable: Arc::default(),
        end: builder.routine("the end of a conversation", Span::default()),
        saliency: system.saliency.or(stated).unwrap_or_default(),
        is_rehearsal: system.is_rehearsal,
        titles,
        slots,
    });
    declare_talk(builder, &declared);
    let known = declared.clone();
    builder.postpone(Stage::Compiled, move |builder| warn_of_unused_nodes(builder, &known));
    let known = declared.clone();
    builder.postpone(Stage::Declared, move |builder| {
        variables::declare(builder, &known.titles.values().flat_map(|title| &title.nodes).collect::<Vec<_>>());
        _ = known.members.set(groups::compile_members(builder, &known.titles));
    });
    declared
}

fn read(builder: &mut Builder<'_>) -> Map<String, Title> {
    let mut titles: Map<String, Title> = Map::default();
    for (path, bytes) in builder.files().with_extension("yarn") {
        let (sources, diagnostics) = builder.reading();
        let (file, errors) = (sources.add(path, &decode(bytes)), diagnostics.errors());
        let nodes = read_yarn(sources, file, diagnostics);
        if diagnostics.errors() > errors {
            let text = sources.text(file).clone();
            text.lines()
                .filter_map(|line| line.trim().strip_prefix("title:"))
                .for_each(|title| builder.excuse(title.trim()));
        }
        for node in nodes {
            let (name, span) = (node.title.text.clone(), node.title.span);
            for old in node.headers("was").flat_map(talewright_content::Field::list) {
                builder.alias(format!("node:{}", old.text), format!("node:{name}"));
            }
            match titles.get_mut(&name) {
                None => {
                    _ = titles.insert(name.clone(), Title { entry: builder.routine(&name, span), nodes: vec![node] })
                }
                Some(title) if title.is_group() && node.headers("when").next().is_some() => title.nodes.push(node),
                Some(title) => {
                    let first = builder.game().sources.mention(title.nodes[0].title.span);
                    let help =
                        format!("rename this one or the one at {first}; or give each a `when:`, to make a group");
                    builder.error(span, format!("there are two nodes `{name}`"), help);
                }
            }
        }
    }
    titles
}

fn declare_talk(builder: &mut Builder<'_>, declared: &Rc<Declared>) {
    let (named, Slots { at, title, queued, .. }) = (Rc::new(RefCell::new(BTreeSet::new())), declared.slots);
    let (known, noted) = (declared.clone(), named.clone());
    builder.effect(&TALK, move |builder, record| {
        let node = record.get("node")?;
        let start = Scripts::start(builder, node).filter(|_| !known.is_rehearsal)?;
        let index = known.titles.get_index_of(&node.text)? as u32;
        noted.borrow_mut().insert(index);
        Some(vec![Stmt::either(Expr::is(at, 0), start, vec![Stmt::set(queued, index + 1)])])
    });
    let known = declared.clone();
    builder.postpone(Stage::Compiled, move |builder| {
        let is_idle = if named.borrow().is_empty() { Expr::TRUE } else { Expr::is(queued, 0) };
        let ended = Stmt::either(is_idle, vec![Stmt::set(at, 0)], vec![Stmt::set(at, PENDING)]);
        let story = builder.find::<talewright_kit::Story>().filter(|_| !known.is_rehearsal);
        let endings = story.map(|story| Stmt::Call(story.endings));
        builder.extend(known.end, [Stmt::set(title, 0), ended].into_iter().chain(endings).collect());
        _ = known.queueable.set(named.take().into_iter().collect());
    });
}

fn warn_of_unused_nodes(builder: &mut Builder<'_>, declared: &Declared) {
    // A file with a mistake may be the one that names them.
    let is_sure = !declared.is_rehearsal && builder.diagnostics.errors() == 0;
    let Some(scripts) = builder.find::<Scripts>().filter(|_| is_sure) else { return };
    for (name, title) in declared.titles.iter().filter(|(name, _)| !scripts.is_named(name)) {
        let mut has_words = false;
        for node in &title.nodes {
            Statement::walk(&node.body, &mut |one| {
                has_words |= matches!(one, Statement::Line(_) | Statement::Options(_) | Statement::Group(_))
            });
        }
        // Authors keep their declarations in a node that never runs, and `talk` begins at `Start`.
        if name != "Start" && has_words {
            let help = format!("give a character `node=\"{name}\"`, or lead to it with `<talk>` or `<<jump>>`");
            builder.warn(title.nodes[0].title.span, format!("nothing starts the node `{name}`"), help);
        }
    }
}
