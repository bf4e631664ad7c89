//! What each element may hold, and the check that it holds nothing else.

use std::cell::OnceCell;

use talewright_content::{Diagnostics, Field, Problem, Record, nearest};

use super::Builder;
use crate::System;

/// The form of a definition, an effect, or a part of one.
#[derive(Debug)]
pub struct Shape {
    pub name: &'static str,
    /// A definition that requires `id` declares a name, of the kind that the shape is named.
    pub required: &'static [&'static str],
    pub optional: &'static [&'static str],
    pub children: &'static [&'static Shape],
    /// Whether any effect may stand among its children.
    pub has_effects: bool,
    pub has_prose: bool,
    /// Kinds of one family, such as scenes and mazes, share their ids, so that one attribute can name any of them.
    pub family: Option<&'static str>,
    /// Whether it may have other attributes, which its system checks.
    pub is_open: bool,
    /// Whether it takes the place of the shape of the same name in a part that its system needs.
    pub is_richer: bool,
}

/// What a game's files may hold.
#[derive(Clone, Debug, Default)]
pub struct Grammar {
    pub systems: Vec<&'static str>,
    pub definitions: Vec<&'static Shape>,
    pub effects: Vec<&'static Shape>,
    /// The keys of `game.ini`.
    pub settings: Vec<&'static str>,
}

impl Shape {
    pub const fn new(name: &'static str, required: &'static [&'static str], optional: &'static [&'static str]) -> Self {
        Self {
            name,
            required,
            optional,
            children: &[],
            has_effects: false,
            has_prose: false,
            family: None,
            is_open: false,
            is_richer: false,
        }
    }

    pub const fn with_children(self, children: &'static [&'static Shape]) -> Self {
        Self { children, ..self }
    }

    pub const fn with_effects(self) -> Self {
        Self { has_effects: true, ..self }
    }

    pub const fn with_prose(self) -> Self {
        Self { has_prose: true, ..self }
    }

    pub const fn in_family(self, family: &'static str) -> Self {
        Self { family: Some(family), ..self }
    }

    pub const fn open(self) -> Self {
        Self { is_open: true, ..self }
    }

    pub const fn richer(self) -> Self {
        Self { is_richer: true, ..self }
    }

    /// Whether a misnamed element looks like one of these in other ways too.
    fn could_be(&self, record: &Record) -> bool {
        let is_known = |name: &str| self.required.contains(&name) || self.optional.contains(&name);
        self.required.iter().all(|name| record.get(name).is_some())
            && (record.attributes.is_empty() || record.attributes.iter().any(|found| is_known(&found.name.text)))
            && (record.children.is_empty() || self.has_effects || !self.children.is_empty())
    }

    pub(super) fn is_named(&self) -> bool {
        self.required.contains(&"id")
    }

    /// `<text if="...">`.
    pub const TEXT: Self = Self::new("text", &[], &["if"]).with_prose();
    /// `<music name="..." if="...">`, in a place.
    pub const MUSIC: Self = Self::new("music", &["name"], &["if"]);
    /// `<image src="..." if="...">`.
    pub const IMAGE: Self = Self::new("image", &[], &["src", "image", "if"]);
}

pub(super) fn check_root(root: &Record, diagnostics: &mut Diagnostics) {
    for attribute in &root.attributes {
        diagnostics.error(attribute.name.span, "`<game>` takes no attributes", "a game's parameters go in game.ini");
    }
    if let Some(prose) = &root.prose {
        diagnostics.error(prose.span, "this text is outside every definition", "put it in a `<text>`, or in a comment");
    }
}

/// The systems that a game does not use, so that an author who writes one's words can be told to add it.
#[derive(Default)]
pub(super) struct Absentees<'a>(Vec<(&'a dyn System, OnceCell<Grammar>)>);

impl<'a> Absentees<'a> {
    pub fn of(available: &[&'a dyn System], chosen: &[&dyn System]) -> Self {
        let absent = available.iter().filter(|system| chosen.iter().all(|other| other.name() != system.name()));
        Self(absent.map(|&system| (system, OnceCell::new())).collect())
    }

    /// The error for a word that is in one of their lists. The smallest is named, since it brings the least with it.
    fn claim(&self, word: &Field, list: impl Fn(&Grammar) -> &[&'static Shape]) -> Option<Problem> {
        let all = self.0.iter().map(|(system, grammar)| (system, grammar.get_or_init(|| super::grammar(&[*system]))));
        let owners = all.filter(|(_, grammar)| list(grammar).iter().any(|shape| shape.name == word.text));
        let system = owners.min_by_key(|(_, grammar)| grammar.systems.len())?.0.name();
        let message = format!("`<{}>` belongs to the system `{system}`, which this game does not use", word.text);
        Some(Problem::error(word.span, message).help("add it to `systems` in game.ini"))
    }
}

impl Builder<'_> {
    /// Reports this word if it is an effect of a system that the game does not use, and says whether it is.
    #[doc(hidden)]
    pub fn refuse_absent_effect(&mut self, word: &Field) -> bool {
        self.absentees.claim(word, |grammar| &grammar.effects).map(|problem| self.diagnostics.push(problem)).is_some()
    }
}

pub(super) fn check_definitions(builder: &mut Builder<'_>, shapes: &[&'static Shape]) {
    let (effects, absentees) = (builder.effect_shapes(), &builder.absentees);
    let mut checker = Checker { diagnostics: &mut builder.diagnostics, effects: &effects, absentees };
    for record in builder.records {
        if let Some(shape) = shapes.iter().find(|shape| record.is(shape.name)) {
            checker.check(record, shape);
        } else if let Some(problem) = absentees.claim(&record.name, |grammar| &grammar.definitions) {
            checker.diagnostics.push(problem);
        } else {
            checker.unknown(record, "game", shapes);
        }
    }
}

struct Checker<'a, 's> {
    absentees: &'a Absentees<'s>,
    diagnostics: &'a mut Diagnostics,
    effects: &'a [&'static Shape],
}

impl Checker<'_, '_> {
    fn check(&mut self, record: &Record, shape: &Shape) {
        let known = shape.required.iter().chain(shape.optional).copied();
        let mut misspelt = Vec::new();
        let is_known = |name: &str| shape.is_open || known.clone().any(|known| known == name);
        for attribute in record.attributes.iter().filter(|found| !is_known(&found.name.text)) {
            let name = &attribute.name;
            // It cannot be a slip for one that is there already.
            let unused = known.clone().filter(|known| record.get(known).is_none());
            misspelt.extend(nearest(&name.text, unused.clone()));
            let message = format!("`<{}>` has no attribute `{}`", shape.name, name.text);
            self.diagnostics.unknown(name.span, message, &name.text, unused);
        }
        for name in shape.required.iter().filter(|name| record.get(name).is_none() && !misspelt.contains(name)) {
            let message = format!("this `<{}>` has no `{name}`", shape.name);
            self.diagnostics.error(record.span(), message, format!("add `{name}=\"…\"`"));
        }
        if let Some(prose) = record.prose.as_ref().filter(|_| !shape.has_prose) {
            let message = format!("text cannot stand directly in `<{}>`", shape.name);
            let takes_text = shape.has_effects || shape.children.iter().any(|child| child.name == "text");
            self.diagnostics.error(
                prose.span,
                message,
                if takes_text { "put it in `<text>` … `</text>`" } else { "remove it" },
            );
        }
        let effects = if shape.has_effects { self.effects } else { &[] };
        for child in &record.children {
            match shape.children.iter().chain(effects).find(|shape| child.is(shape.name)) {
                Some(shape) => self.check(child, shape),
                None if shape.has_prose => self.diagnostics.error(
                    child.span(),
                    format!("`<{}>` holds plain text, and no `<{}>`", shape.name, child.name.text),
                    "write `&lt;` to show a `<`, and leave a blank line to start a paragraph",
                ),
                None => {
                    match shape.has_effects.then(|| self.absentees.claim(&child.name, |all| &all.effects)).flatten() {
                        Some(problem) => self.diagnostics.push(problem),
                        None => self.unknown(child, shape.name, &[shape.children, effects].concat()),
                    }
                }
            }
        }
    }

    /// Reports the element. Its contents are still checked as what it most likely is, so that one run finds all.
    fn unknown(&mut self, record: &Record, parent: &str, known: &[&'static Shape]) {
        let (name, names) = (&record.name.text, known.iter().map(|shape| shape.name));
        let message = format!("`<{parent}>` cannot hold `<{name}>`");
        if known.is_empty() {
            return self.diagnostics.error(record.span(), message, format!("close `<{parent}>` with `/>` before this"));
        }
        self.diagnostics.unknown(record.span(), message, name, names.clone());
        let meant = nearest(name, names).and_then(|meant| known.iter().find(|shape| shape.name == meant));
        if let Some(shape) = meant.filter(|shape| shape.could_be(record)) {
            self.check(record, shape);
        }
    }
}
