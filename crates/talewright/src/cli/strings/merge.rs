//! Brings a PO file up to date. An entry that still fits keeps its place, its comments and its lines.

use std::collections::{BTreeMap, BTreeSet};

use talewright_content::{Field, PoEntry, po_lines};

use super::Original;
use crate::Game;

/// How alike an old text and a new one must be, for the old translation to be offered as a start.
const ALIKE: f64 = 0.6;
/// Past this many comparisons, a changed text is known only by its place.
const MOST_COMPARED: usize = 2_000_000;
const ENGINES: &str = "#. The engine's own words";

#[derive(Default)]
pub struct Tally {
    pub translated: usize,
    pub fuzzy: usize,
    pub missing: usize,
}

fn header(game: &Game, language: &str) -> PoEntry {
    let fields = [
        format!("Project-Id-Version: {}", game.manifest.id),
        format!("Language: {language}"),
        "MIME-Version: 1.0".to_owned(),
        "Content-Type: text/plain; charset=UTF-8".to_owned(),
        "Content-Transfer-Encoding: 8bit".to_owned(),
    ];
    let body = ["msgid \"\"", "msgstr \"\""]
        .map(String::from)
        .into_iter()
        .chain(fields.map(|field| format!("\"{field}\\n\"")));
    let advice = "# Copy each {placeholder} as it is written. It can stand anywhere in the sentence.";
    PoEntry { comments: vec![advice.to_owned()], body: body.collect(), ..PoEntry::default() }
}

fn origin(game: &Game, original: &Original) -> String {
    original.span.map_or(ENGINES.to_owned(), |span| format!("#: {}", game.sources.mention(span)))
}

fn set_origin(entry: &mut PoEntry, origin: Option<String>) {
    let is_origin = |line: &String| line.starts_with("#:") || line == ENGINES;
    let flags =
        entry.comments.iter().position(|line| is_origin(line) || line.starts_with("#,") || line.starts_with("#|"));
    let at = flags.unwrap_or(entry.comments.len());
    entry.comments.retain(|line| !is_origin(line));
    entry.comments.splice(at..at, origin);
}

/// Gives an entry a new original, and marks its translation as one to look at again.
fn reword(entry: &mut PoEntry, text: &str) {
    let was_fuzzy = entry.has_flag("fuzzy") && entry.comments.iter().any(|line| line.starts_with("#|"));
    if !was_fuzzy {
        entry.flags.retain(|flag| flag != "fuzzy");
        entry.flags.insert(0, "fuzzy".to_owned());
        entry.comments.retain(|line| !line.starts_with("#,") && !line.starts_with("#|"));
        entry.comments.push(format!("#, {}", entry.flags.join(", ")));
        entry.comments.extend(po_lines("msgid", &entry.id.text).iter().map(|line| format!("#| {line}")));
    }
    let translation = entry.body.iter().position(|line| line.starts_with("msgstr")).unwrap_or_default();
    entry.body.splice(..translation, po_lines("msgid", text));
    entry.id.text = text.to_owned();
}

/// Pairs each new text with the translated entry that it most likely replaces.
fn successors(game: &Game, entries: &[PoEntry], orphans: &[usize], new: &[&Original]) -> Vec<(usize, usize)> {
    let (is_few, mut pairs) = (orphans.len() * new.len() <= MOST_COMPARED, Vec::new());
    for (at, original) in new.iter().enumerate() {
        let place = original.span.map(|_| origin(game, original));
        for &orphan in orphans {
            let likeness = if is_few { strsim::sorensen_dice(&entries[orphan].id.text, &original.text) } else { 0.0 };
            let is_in_place = place.as_ref().is_some_and(|place| entries[orphan].comments.contains(place));
            pairs.extend((likeness >= ALIKE || is_in_place).then_some((likeness, at, orphan)));
        }
    }
    pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (mut paired, mut taken) = (BTreeSet::new(), BTreeSet::new());
    let free = pairs
        .into_iter()
        .filter(|&(_, at, orphan)| !taken.contains(&orphan) && paired.insert(at) && taken.insert(orphan));
    free.map(|(_, at, orphan)| (at, orphan)).collect()
}

pub fn merge(game: &Game, language: &str, mut entries: Vec<PoEntry>, wanted: &[Original]) -> (String, Tally) {
    if !entries.iter().any(|entry| entry.id.text.is_empty() && !entry.is_obsolete) {
        entries.insert(0, header(game, language));
    }
    let mut positions: BTreeMap<String, usize> = BTreeMap::new();
    for (at, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.id.text.is_empty()) {
        let known = positions.entry(entry.id.text.clone()).or_insert(at);
        *known = if entries[*known].is_obsolete { at } else { *known };
    }
    let in_use: BTreeSet<usize> = wanted.iter().filter_map(|original| positions.get(&original.text).copied()).collect();
    let is_orphan =
        |&at: &usize| !in_use.contains(&at) && !entries[at].id.text.is_empty() && !entries[at].text.text.is_empty();
    let orphans = Vec::from_iter((0..entries.len()).filter(is_orphan));
    let new = Vec::from_iter(wanted.iter().filter(|original| !positions.contains_key(&original.text)));
    for (at, orphan) in successors(game, &entries, &orphans, &new) {
        reword(&mut entries[orphan], &new[at].text);
        positions.insert(new[at].text.clone(), orphan);
    }
    // A new entry follows the one that it follows in the game.
    let (mut followers, mut tally) = (vec![Vec::new(); entries.len()], Tally::default());
    let mut last = entries.iter().position(|entry| entry.id.text.is_empty() && !entry.is_obsolete).unwrap_or_default();
    entries.iter_mut().filter(|entry| !entry.id.text.is_empty()).for_each(|entry| entry.is_obsolete = true);
    for original in wanted {
        let entry = match positions.get(&original.text) {
            Some(&at) => {
                last = at;
                &mut entries[at]
            }
            None => followers[last].push_mut(PoEntry {
                id: Field::new(&*original.text, Default::default()),
                body: [po_lines("msgid", &original.text), po_lines("msgstr", "")].concat(),
                ..PoEntry::default()
            }),
        };
        entry.is_obsolete = false;
        set_origin(entry, Some(origin(game, original)));
        *match (entry.text.text.trim().is_empty(), entry.has_flag("fuzzy")) {
            (true, _) => &mut tally.missing,
            (false, true) => &mut tally.fuzzy,
            (false, false) => &mut tally.translated,
        } += 1;
    }
    let all = entries.into_iter().zip(followers).flat_map(|(entry, followers)| [entry].into_iter().chain(followers));
    (Vec::from_iter(all.filter_map(written)).join("\n"), tally)
}

/// One that the game no longer has is kept as a comment, unless nobody has worked on it.
fn written(mut entry: PoEntry) -> Option<String> {
    if entry.is_obsolete {
        set_origin(&mut entry, None);
        entry.body.iter_mut().for_each(|line| line.insert_str(0, "#~ "));
    }
    let is_worth_keeping = !entry.is_obsolete || !entry.text.text.is_empty() || !entry.comments.is_empty();
    is_worth_keeping.then(|| entry.comments.iter().chain(&entry.body).map(|line| format!("{line}\n")).collect())
}
