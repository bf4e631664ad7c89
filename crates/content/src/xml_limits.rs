//! Refuses XML that would exhaust the parser, before the parser sees it.
//!
//! `roxmltree` recurses once an element and compares attributes and entities pairwise.

use std::collections::BTreeMap;

use crate::{FileId, Problem, Span, limits};

pub(crate) fn check(text: &str, file: FileId) -> Result<(), Problem> {
    let refuse =
        |at: usize, message: String, help: &str| Problem::error(Span::new(file, at..at + 1), message).help(help);
    let mut entities: BTreeMap<&str, &str> = BTreeMap::new();
    let mut declared = 0;
    let mut depth = 0usize;
    let mut at = 0;
    while let Some(start) = text[at..].find('<').map(|found| at + found) {
        let rest = &text[start..];
        let opaque = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((open, close)) = opaque.into_iter().find(|(open, _)| rest.starts_with(open)) {
            at = rest[open.len()..].find(close).map_or(text.len(), |end| start + open.len() + end + close.len());
            continue;
        }
        let (tag, quoted) = scan_tag(rest);
        at = start + tag.len();
        if let Some(declaration) = tag.strip_prefix("<!ENTITY") {
            declared += 1;
            let name = declaration.split_whitespace().find(|word| *word != "%").unwrap_or_default();
            if declared > limits::ENTITIES || declaration.matches('<').count() > limits::ELEMENT_DEPTH {
                let message = format!("more than the limit of {} entities, or of 32 tags in one", limits::ENTITIES);
                return Err(refuse(start, message, "write the text out in place"));
            }
            entities.entry(name).or_insert(declaration);
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") {
            if quoted > limits::ATTRIBUTES {
                let message = format!("this element has more than the limit of {} attributes", limits::ATTRIBUTES);
                return Err(refuse(start, message, "remove those that the element does not use"));
            }
            depth += usize::from(!tag.ends_with("/>"));
            if depth > limits::ELEMENT_DEPTH {
                return Err(too_deep(Span::new(file, start..start + 1)));
            }
        }
    }
    let mut budget = limits::ENTITY_BYTES;
    for (at, name) in references(text).filter(|_| !entities.is_empty()) {
        if !spend(name, &entities, &mut budget, 0) {
            let message =
                "entities refer to themselves, nest more than 10 deep, or expand past the limit of 1 MiB".to_owned();
            return Err(refuse(at, message, "write the text out in place"));
        }
    }
    Ok(())
}

pub(crate) fn too_deep(span: Span) -> Problem {
    Problem::error(span, format!("elements are nested past the limit of {}", limits::ELEMENT_DEPTH))
        .help("close the elements above, or move the inner effects to an event and `<call>` it")
}

/// The tag at the start of `text`, and how many quoted values it has.
fn scan_tag(text: &str) -> (&str, usize) {
    let mut quote = None;
    let mut quoted = 0;
    for (at, byte) in text.bytes().enumerate().skip(1) {
        match (quote, byte) {
            (Some(open), _) if open == byte => quote = None,
            (Some(_), _) => {}
            (None, b'"' | b'\'') => (quote, quoted) = (Some(byte), quoted + 1),
            (None, b'>') => return (&text[..=at], quoted),
            // A DOCTYPE's own declarations start here.
            (None, b'<') => return (&text[..at], quoted),
            (None, _) => {}
        }
    }
    (text, quoted)
}

fn references(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('&').filter_map(|(at, _)| {
        let rest = &text[at + 1..];
        let end = rest.find([';', '&', '<', ' '])?;
        rest[end..].starts_with(';').then(|| (at, &rest[..end]))
    })
}

fn spend(name: &str, entities: &BTreeMap<&str, &str>, budget: &mut usize, depth: usize) -> bool {
    const ENTITY_DEPTH: usize = 10;
    let Some(value) = entities.get(name) else { return true };
    let Some(left) = budget.checked_sub(value.len()).filter(|_| depth < ENTITY_DEPTH) else { return false };
    *budget = left;
    references(value).all(|(_, inner)| spend(inner, entities, budget, depth + 1))
}
