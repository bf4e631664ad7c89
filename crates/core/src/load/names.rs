//! The ids that a game defines, by kind.

use std::sync::Arc;

use talewright_content::{Diagnostics, Field, Problem, Span, is_id};

use super::{Builder, Shape};
use crate::Map;

/// The ids of one kind of definition, in order. A thing's position here is its index everywhere.
#[derive(Clone, Debug, Default)]
pub struct Names {
    ids: Arc<Map<String, Span>>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    pub fn find(&self, id: &str) -> Option<u32> {
        self.ids.get_index_of(id).map(|index| index as u32)
    }

    pub fn id(&self, index: u32) -> &str {
        self.ids.get_index(index as usize).map_or("", |(id, _)| id)
    }

    /// Where its id is written.
    pub fn span(&self, index: u32) -> Span {
        self.ids.get_index(index as usize).map_or(Span::default(), |(_, span)| *span)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> + Clone {
        self.ids.keys().map(String::as_str)
    }
}

/// Every kind of name, and what is needed to explain one that is not found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Directory {
    pub kinds: Map<&'static str, Names>,
    pub families: Map<&'static str, Vec<&'static str>>,
    /// Ids that may be defined where the loader could not read them. Reporting those too would be noise.
    pub excused: Map<String, ()>,
}

impl Directory {
    pub fn resolve(&self, kind: &str, id: &str, span: Span, diagnostics: &mut Diagnostics) -> Option<u32> {
        let names = self.kinds.get(kind);
        let found = names.and_then(|names| names.find(id));
        if found.is_some() || self.excused.contains_key(id) {
            return found;
        }
        let message = format!("there is no {kind} `{id}`");
        let other_kind = self.kinds.iter().find(|(_, names)| names.find(id).is_some());
        match (other_kind, names.filter(|names| !names.is_empty())) {
            (Some((other, _)), _) => diagnostics.error(span, message, format!("`{id}` is the id of a `<{other}>`")),
            (None, Some(names)) => diagnostics.unknown(span, message, id, names.ids().filter(|id| is_id(id))),
            (None, None) => diagnostics.error(
                span,
                message,
                format!("define it with `<{} id=\"{id}\">`", self.families.get(kind).map_or(kind, |kinds| kinds[0])),
            ),
        }
        None
    }
}

pub(super) fn declare(builder: &mut Builder<'_>, shapes: &[&'static Shape]) {
    for shape in shapes.iter().filter(|shape| shape.is_named()) {
        let mut names = Names::default();
        let definitions = builder.definitions(shape.name);
        for record in &definitions {
            let id = record.get("id").filter(|id| is_usable(builder, shape.name, id, &names));
            // A definition with no usable id keeps its position, so that the rest of it is still checked.
            let stand_in = || (format!("({} {})", shape.name, names.len()), record.span());
            let (id, span) = id.map_or_else(stand_in, |id| (id.text.clone(), id.span));
            Arc::make_mut(&mut names.ids).insert(id, span);
        }
        for (record, id) in definitions.iter().zip(names.ids()) {
            for old in record.get("was").map(Field::list).unwrap_or_default() {
                let key = |id: &str| format!("{}:{id}", shape.name);
                if names.find(&old.text).is_some() || builder.game.renames.insert(key(&old.text), key(id)).is_some() {
                    let message = format!("another {} has, or had, the id `{}`", shape.name, old.text);
                    builder.error(old.span, message, "a save could not tell them apart; give the other a fresh id");
                }
            }
        }
        builder.game.language.directory.kinds.insert(shape.name, names);
    }
    for (family, kind) in shapes.iter().filter_map(|shape| Some((shape.family?, shape.name))) {
        join_family(builder, family, kind);
    }
    let misnamed = builder.records.iter().filter(|record| !shapes.iter().any(|shape| record.is(shape.name)));
    let ids = misnamed.filter_map(|record| record.get("id")).map(|id| (id.text.clone(), ()));
    builder.game.language.directory.excused.extend(ids);
}

fn join_family(builder: &mut Builder<'_>, family: &'static str, kind: &'static str) {
    let mut all = builder.names(family);
    for (id, &span) in builder.names(kind).ids.iter() {
        let is_fresh = !is_id(id) || is_usable(builder, family, &Field::new(id, span), &all);
        let id = if is_fresh { id.clone() } else { format!("({family} {})", all.len()) };
        Arc::make_mut(&mut all.ids).insert(id, span);
    }
    let directory = &mut builder.game.language.directory;
    directory.kinds.insert(family, all);
    directory.families.entry(family).or_default().push(kind);
}

/// The ids that a file which could not be parsed seems to define.
pub(super) fn salvage(text: &str) -> impl Iterator<Item = &str> {
    let attributes = text.split(" id=").skip(1).filter_map(|rest| rest.split(['"', '\'']).nth(1));
    let first_cells = text.lines().filter_map(|line| line.split([',', ';', '\t']).next());
    attributes.chain(first_cells).filter(|id| is_id(id))
}

fn is_usable(builder: &mut Builder<'_>, kind: &str, id: &Field, names: &Names) -> bool {
    const LONGEST: usize = 200;
    let problem = if !is_id(&id.text) || id.text.chars().count() > LONGEST {
        Problem::error(id.span, format!("`{}` cannot be an id", id.text))
            .help("use up to 200 letters, digits, `_`, `-` and `.`, with no spaces; `name` is what players see")
    } else if let Some(&first) = names.ids.get(&id.text) {
        Problem::error(id.span, format!("the {kind} `{}` is defined twice", id.text))
            .help(format!("rename this one, or the one at {}", builder.game.sources.mention(first)))
    } else {
        return true;
    };
    builder.diagnostics.push(problem);
    false
}
