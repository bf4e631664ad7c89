//! Reads INI text into one record a section.

use std::collections::BTreeMap;

use crate::{Attribute, Diagnostics, Field, FileId, Record, Sources, Span, record::range_within};

/// Section names and keys come back in lower case. A section that is opened twice is one record.
pub fn read_ini(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) -> Vec<Record> {
    let text = sources.text(file);
    let field = |part: &str| Field::new(part, Span::new(file, range_within(text, part)));
    let lowered = |part: &str| Field::new(part.to_lowercase(), field(part).span);
    let mut sections: Vec<Record> = Vec::new();
    let mut positions: BTreeMap<String, usize> = BTreeMap::new();
    let mut seen: BTreeMap<(usize, String), Span> = BTreeMap::new();
    let mut current = None;
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with([';', '#'])) {
        if let Some(header) = line.strip_prefix('[') {
            let (name, rest) = header.split_once(']').unwrap_or((header, "unclosed"));
            if !rest.trim().is_empty() && !rest.trim().starts_with([';', '#']) {
                diagnostics.error(field(line).span, "this is not a section header", "write it as `[game]`");
            }
            let name = lowered(name.trim());
            current = Some(*positions.entry(name.text.clone()).or_insert_with(|| {
                sections.push(Record { name, ..Record::default() });
                sections.len() - 1
            }));
            continue;
        }
        let Some((key, value)) = line.split_once('=').or_else(|| line.split_once(':')) else {
            diagnostics.error(field(line).span, "this line has no `=`", "write `key = value`, or start it with `;`");
            continue;
        };
        let name = lowered(key.trim());
        let Some(section) = current else {
            diagnostics.error(name.span, "this key is in no section", "put the line `[game]` above it");
            continue;
        };
        if let Some(first) = seen.insert((section, name.text.clone()), name.span) {
            let help = format!("remove this line or the one at {}", sources.mention(first));
            diagnostics.error(name.span, format!("`{}` is set twice", name.text), help);
            continue;
        }
        sections[section].attributes.push(Attribute { name, value: field(bare_value(value.trim())) });
    }
    sections
}

/// Strips quotes and a trailing comment. `;` and `#` start one only after a space, so that
/// `a; b`, `#e0a458` and `Episode #2` stay whole.
fn bare_value(value: &str) -> &str {
    for quote in ['"', '\''] {
        if let Some((inside, rest)) = value.strip_prefix(quote).and_then(|rest| rest.split_once(quote))
            && (rest.trim().is_empty() || rest.trim().starts_with([';', '#']))
        {
            return inside;
        }
    }
    let comments = [" ;", "\t;", " # ", "\t#", "  #"].into_iter().filter_map(|mark| value.find(mark));
    value[..comments.min().unwrap_or(value.len())].trim_end()
}
