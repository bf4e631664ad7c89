//! A game's words in another language.
//!
//! What an author wrote is translated as the game loads. What a system words in Rust is translated as it leaves the
//! engine, by finding which of that system's listed templates it fills.

use std::{fmt::Display, sync::Arc};

use talewright_content::{Diagnostics, FileId, Sources, Span, Template, read_po};

use crate::{Game, Map, Menu, Panel, View};

/// Lets a translation leave out a gap, as one of a language without pronouns must.
const DROPS_GAPS: &str = "drops-placeholders";

#[derive(Debug, Default)]
pub(crate) struct Translation {
    /// By the original, each with where it is written.
    entries: Map<String, (Template, Span)>,
    /// A name that has been translated may be another's original, and must not be translated twice.
    results: Map<String, ()>,
    /// The originals with gaps that a system words in Rust, and then the rest. In each the wordiest come first.
    patterns: [Vec<Template>; 2],
}

impl Translation {
    /// Entries that are empty, marked `fuzzy` or in error are left out.
    pub fn read(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) -> Self {
        let (mut own, mut seen) = (Self::default(), Map::<String, Span>::default());
        for entry in read_po(sources, file, diagnostics).into_iter().filter(|entry| !entry.is_obsolete) {
            if let Some(first) = seen.insert(entry.id.text.clone(), entry.id.span) {
                let help = format!("remove this one, or the one at {}", sources.mention(first));
                diagnostics.error(entry.id.span, "this `msgid` comes twice", help);
            }
            let original = Template::read(&entry.id.text).filter(|_| !entry.id.text.is_empty());
            let Some(original) = original.filter(|_| !entry.text.text.trim().is_empty() && !entry.has_flag("fuzzy"))
            else {
                continue;
            };
            let paragraphs = entry.text.text.split("\n\n").map(|paragraph| paragraph.replace(char::is_control, " "));
            match matched(&original, &Vec::from_iter(paragraphs).join("\n\n"), entry.has_flag(DROPS_GAPS)) {
                Ok(translated) => {
                    own.results.extend(translated.gaps.is_empty().then(|| (translated.words[0].clone(), ())));
                    own.entries.insert(original.to_string(), (translated, entry.text.span));
                    own.patterns[1].extend((!original.gaps.is_empty()).then_some(original));
                }
                Err((message, help)) => diagnostics.error(entry.text.span, message, help),
            }
        }
        let wordiness = |pattern: &Template| pattern.words.iter().map(String::len).sum::<usize>();
        own.patterns[1].sort_by_key(|pattern| std::cmp::Reverse(wordiness(pattern)));
        own
    }

    /// Names the templates that systems word in Rust.
    pub(crate) fn expect(&mut self, listed: &[&str]) {
        let [own, others] = &mut self.patterns;
        own.extend(others.extract_if(.., |pattern| listed.contains(&&*pattern.to_string())));
    }

    pub(crate) fn find(&self, original: &Template) -> Option<&(Template, Span)> {
        self.entries.get(&original.to_string())
    }

    /// Of a name or a sentence with no gaps, unless it is a translation already.
    pub(crate) fn of_value(&self, text: &str) -> Option<&str> {
        let found = self.entries.get(text).filter(|_| !self.results.contains_key(text));
        found.filter(|(found, _)| found.gaps.is_empty()).map(|(found, _)| &*found.words[0])
    }

    fn reword(&self, text: &str, lists: &[Vec<Template>], depth: u8) -> Option<String> {
        const JOINTS: [&str; 4] = [". ", "; ", ": ", ", "];
        if let Some(found) = self.of_value(text) {
            return Some(found.to_owned());
        }
        let inner = |part: &str| self.reword(part, lists, depth.checked_sub(1)?);
        let filled = || {
            lists.iter().flatten().find_map(|pattern| {
                let values = pattern.gaps_in(text).filter(|values| !values.iter().any(|value| is_cut_short(value)))?;
                let value = |gap: &str| values[pattern.gaps.iter().position(|own| own == gap).unwrap_or_default()];
                Some(self.find(pattern)?.0.fill(|gap| inner(value(gap)).unwrap_or_else(|| value(gap).to_owned())))
            })
        };
        let in_parts = |joint: &&str| {
            let parts = Vec::from_iter(text.split_inclusive(joint));
            let part = |part: &str| {
                let bare = part.strip_suffix(joint).unwrap_or(part);
                let whole = inner(part.trim_end()).map(|found| found + &part[part.trim_end().len()..]);
                whole.or_else(|| Some(inner(bare)? + &part[bare.len()..]))
            };
            let found = Vec::from_iter(parts.iter().filter(|_| parts.len() > 1).map(|one| part(one)));
            let rest = found.iter().zip(&parts).map(|(found, part)| found.as_deref().unwrap_or(part));
            found.iter().any(Option::is_some).then(|| rest.collect())
        };
        let as_a_sentence = || Some(inner(text.strip_suffix('.')?)? + ".");
        let as_a_clause = || {
            let found = self.of_value(&with_initial(text, char::to_uppercase))?;
            Some(with_initial(found, char::to_lowercase))
        };
        let whole = in_parts(&JOINTS[0]).or_else(filled).or_else(as_a_sentence).or_else(as_a_clause);
        whole.or_else(|| JOINTS[1..].iter().find_map(in_parts))
    }
}

/// The start of a list, as `north and` would be if `{1} south` were taken for all of `north and south`.
fn is_cut_short(value: &str) -> bool {
    [",", " and", " or"].iter().any(|joint| value.ends_with(joint))
}

fn with_initial<Letters: Iterator<Item = char>>(text: &str, change: impl Fn(char) -> Letters) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(change).chain(letters).collect()
}

/// The error is a message and its repair.
fn matched(original: &Template, text: &str, may_drop: bool) -> Result<Template, (String, String)> {
    let unpaired = || ("a brace in this has no partner".to_owned(), "close it, or double it to show one".to_owned());
    let translated = Template::read(text).ok_or_else(unpaired)?;
    let listed = Vec::from_iter(original.gaps.iter().map(|gap| format!("`{{{gap}}}`"))).join(", ");
    if let Some(extra) = translated.gaps.iter().find(|gap| !original.gaps.contains(gap)) {
        let help = if listed.is_empty() { "it has none; remove this".to_owned() } else { format!("it has {listed}") };
        return Err((format!("the placeholder `{{{extra}}}` is not in the original"), help));
    }
    match original.gaps.iter().find(|gap| !may_drop && !translated.gaps.contains(gap)) {
        Some(lost) => Err((
            format!("the placeholder `{{{lost}}}` is missing from this translation"),
            format!("copy it in as it is written; if that is meant, put the line `#, {DROPS_GAPS}` above the entry"),
        )),
        None => Ok(translated),
    }
}

impl Game {
    /// The game in one of its other languages, or else as it is.
    pub fn edition(self: &Arc<Self>, language: &str) -> &Arc<Self> {
        self.editions.get(language).unwrap_or(self)
    }

    pub fn is_translated(&self) -> bool {
        self.translation.is_some()
    }

    /// Whether its translation has this original.
    pub fn translates(&self, original: &str) -> bool {
        self.translation.as_ref().is_some_and(|own| own.entries.contains_key(original))
    }

    /// One of a face's own words, in this game's language.
    pub fn word<'a>(&'a self, original: &'a str) -> &'a str {
        let found = self.translation.as_ref().and_then(|translation| translation.entries.get(original));
        found.map_or(original, |(found, _)| &found.words[0])
    }

    /// As [`Self::word`], with gaps that count from `{1}`.
    pub fn fill(&self, original: &str, values: &[&dyn Display]) -> String {
        let value = |gap: &str| Some(values.get(gap.parse::<usize>().ok()?.checked_sub(1)?)?.to_string());
        let own = Template::read(original).unwrap_or_else(|| Template::plain(original));
        let found = self.translation.as_ref().and_then(|translation| translation.find(&own));
        found.map_or(&own, |(found, _)| found).fill(|gap| value(gap).unwrap_or_default())
    }

    /// The translation of one of a face's templates, for a face that fills it itself.
    pub fn template(&self, original: &str) -> Option<String> {
        Some(self.translation.as_ref()?.entries.get(original)?.0.to_string())
    }

    /// What a system has worded in Rust, in this game's language.
    pub fn reworded(&self, text: impl Into<String>) -> String {
        let text = text.into();
        self.translation.as_ref().and_then(|own| own.reword(&text, &own.patterns[..1], 5)).unwrap_or(text)
    }

    /// What was spelled out before its reader's language was known, as a shared world's speech and a server's notices are.
    pub fn retold(&self, text: &str) -> String {
        self.translation.as_ref().and_then(|own| own.reword(text, &own.patterns, 2)).unwrap_or_else(|| text.to_owned())
    }
}

impl View {
    /// Translates what systems have worded in Rust. The rest is in the game's language already.
    pub fn reworded(mut self, game: &Game) -> Self {
        if game.translation.is_some() {
            let reword = &mut |text: &mut String| *text = game.reworded(std::mem::take(text));
            reword(&mut self.title);
            self.panels.iter_mut().for_each(|panel| each_text(panel, reword));
        }
        self
    }
}

fn each_text(panel: &mut Panel, visit: &mut dyn FnMut(&mut String)) {
    match panel {
        Panel::Picture { hotspots, .. } => hotspots.iter_mut().for_each(|spot| visit(&mut spot.button.label)),
        Panel::Grid(grid) => grid.figures.iter_mut().for_each(|figure| visit(&mut figure.label)),
        Panel::Walk(walk) => walk.walkers.iter_mut().for_each(|walker| visit(&mut walker.label)),
        Panel::Arena(arena) => in_menu(&mut arena.menu, visit),
        Panel::Menu(menu) => in_menu(menu, visit),
        Panel::Roster(roster) => {
            let own = roster.members.iter_mut().flat_map(|one| [&mut one.equipment, &mut one.skills, &mut one.effort]);
            own.flatten().chain(roster.remedies.iter_mut().map(|(_, menu)| menu)).for_each(|menu| in_menu(menu, visit));
        }
        Panel::Gauge(gauge) => [&mut gauge.label, &mut gauge.value].into_iter().for_each(visit),
        Panel::Aim { label, unit, .. } => [label, unit].into_iter().for_each(visit),
        Panel::Prose { paragraphs } => paragraphs.iter_mut().for_each(visit),
        Panel::Prompt { question, .. } => visit(question),
        Panel::List { title, entries, .. } => {
            visit(title);
            for entry in entries {
                let buttons = entry.buttons.iter_mut().map(|button| &mut button.label);
                let own = [&mut entry.label].into_iter().chain(&mut entry.note).chain(&mut entry.description);
                own.chain(buttons).for_each(&mut *visit);
            }
        }
        Panel::Speech(_) | Panel::Interview(_) | Panel::Atlas(_) | Panel::Outfit(_) | Panel::Hint { .. } => {}
    }
}

fn in_menu(menu: &mut Menu, visit: &mut dyn FnMut(&mut String)) {
    let own = [&mut menu.label].into_iter().chain(&mut menu.note).chain(&mut menu.barred).chain(&mut menu.description);
    own.for_each(&mut *visit);
    menu.options.iter_mut().for_each(|option| in_menu(option, visit));
}
