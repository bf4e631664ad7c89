//! Reads `equipment.txt`: blocks of a name, a slot, `Stat Name:+30` lines and a description.

use talewright_content::{Attribute, Field, FileId, Files, Record, Sources, Span};

use super::stats::plain;
use crate::shapes::{COMBAT, EQUIPMENT, ITEM_ATTRIBUTES, STAT};

/// The names that tell a block's lines apart, each in its plain form.
struct Known {
    slots: Vec<String>,
    stats: Vec<String>,
}

impl Known {
    fn of(written: &[Record]) -> Self {
        let all = |kind: &'static str| written.iter().filter(move |record| record.is(kind));
        let listed = |kind, name| all(kind).filter_map(move |record| record.get(name)).flat_map(Field::list);
        let names = all(STAT.name).flat_map(|stat| [stat.get("id"), stat.get("name")]).flatten().cloned();
        Self {
            slots: listed(COMBAT.name, "slots").map(|slot| plain(&slot.text)).collect(),
            stats: names.chain(listed(STAT.name, "aliases")).map(|name| plain(&name.text)).collect(),
        }
    }

    fn is_slot(&self, line: &Field) -> bool {
        self.slots.contains(&plain(&line.text))
    }

    /// A line is prose unless it is a stat and a number, or has a colon with a stat before that or a number after it.
    fn attribute(&self, line: &Field) -> Option<Attribute> {
        let unmarked =
            || line.text.find(['+', '-', '–', '−', '=']).or(line.text.rfind(' ')).map(|at| line.text.split_at(at));
        let is_stat =
            |(name, value): &(&str, &str)| self.stats.contains(&plain(name)) && !value.contains(char::is_alphabetic);
        let unmarked = unmarked().filter(is_stat).map(|(name, value)| (name, value.trim_start_matches('=')));
        let (name, value) = line.text.split_once(':').or(unmarked)?;
        let (name, value) = (line.part(name).trimmed(), line.part(value).trimmed());
        if let Some(own) = ITEM_ATTRIBUTES.iter().find(|own| own.eq_ignore_ascii_case(&name.text)) {
            return Some(Attribute { name: Field::new(*own, name.span), value });
        }
        let is_number = value.text.contains(|c: char| c.is_ascii_digit()) && !value.text.contains(char::is_alphabetic);
        (is_number || self.stats.contains(&plain(&name.text))).then_some(Attribute { name, value })
    }
}

/// Such as `pocket_calculator` for "Pocket Calculator".
fn id_of(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    name.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

fn record(lines: &[Field], known: &Known, files: &Files) -> Record {
    let name = &lines[0];
    let mut record = Record::implied(EQUIPMENT.name, name.span, [("name", name.clone())]);
    let slot = lines.get(1).filter(|line| known.attribute(line).is_none());
    let mut prose: Vec<&Field> = Vec::new();
    for line in &lines[1 + usize::from(slot.is_some())..] {
        match known.attribute(line) {
            Some(attribute) => record.attributes.push(attribute),
            None => prose.push(line),
        }
    }
    let id = record.get("id").map_or_else(|| id_of(&name.text), |id| id.text.clone());
    let image = ["svg", "png", "webp"].into_iter().find_map(|kind| files.named(&format!("{id}.{kind}")));
    let image = image.map(|path| Field::new(path, name.span));
    for (key, value) in [("id", Some(Field::new(id, name.span))), ("slot", slot.cloned()), ("image", image)] {
        let value = value.filter(|_| record.get(key).is_none());
        record.attributes.extend(value.map(|value| Attribute { name: Field::new(key, value.span), value }));
    }
    if let Some((first, last)) = prose.first().zip(prose.last()) {
        let words = prose.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" ");
        let text = Field::new(words.replace('{', "\\{"), Span { end: last.span.end, ..first.span });
        record.children.push(Record { prose: Some(text), ..Record::implied("text", first.span, []) });
    }
    record
}

/// A block starts at each line that has a slot after it, so blank lines may be missing or doubled. One also starts
/// after a blank line if a stat follows, so that a wrong slot is reported and not taken for a description.
pub(super) fn read(sources: &Sources, file: FileId, written: &[Record], files: &Files) -> Vec<Record> {
    let (known, mut lines, mut follows_gap) = (Known::of(written), Vec::new(), Vec::new());
    let mut is_after_gap = true;
    for line in sources.lines(file).into_iter().map(Field::trimmed) {
        if line.text.is_empty() {
            is_after_gap = true;
        } else if !["#", ";", "//"].iter().any(|mark| line.text.starts_with(mark)) {
            follows_gap.push(std::mem::take(&mut is_after_gap));
            lines.push(line);
        }
    }
    let is_spaced_out = follows_gap.iter().all(|&gap| gap);
    let starts = |at: usize| {
        let (is_stat, is_slot) = (
            |at: usize| lines.get(at).is_some_and(|line| known.attribute(line).is_some()),
            |at: usize| lines.get(at).is_some_and(|line| known.is_slot(line)),
        );
        let is_one_word = lines.get(at + 1).is_some_and(|line| line.text.chars().all(char::is_alphabetic));
        let looks_like_one =
            !is_stat(at) && !is_slot(at) && (is_stat(at + 1) || is_one_word || is_stat(at + 2) && !is_spaced_out);
        at == 0
            || is_slot(at + 1)
            || follows_gap[at] && looks_like_one && !is_slot(at + 2) && (!is_spaced_out || is_one_word)
    };
    let bounds: Vec<usize> = (0..lines.len()).filter(|&at| starts(at)).chain([lines.len()]).collect();
    bounds.windows(2).map(|pair| record(&lines[pair[0]..pair[1]], &known, files)).collect()
}
