//! What a thing is called, and the words that a player may type for it.

use talewright_content::{Field, Record, Span};
use talewright_core::{Builder, Entry};

#[derive(Clone, Debug)]
pub struct Naming {
    pub id: String,
    /// What players see.
    pub name: String,
    pub aliases: Vec<String>,
    pub span: Span,
}

impl Naming {
    /// `attribute` holds the name. Without one, the id serves.
    pub fn read(builder: &Builder<'_>, record: &Record, id: &str, attribute: &str) -> Self {
        let aliases = record.get("aliases").map(Field::list).unwrap_or_default();
        let (name, mut aliases) =
            (builder.name(record, attribute, id), Vec::from_iter(aliases.into_iter().map(|alias| alias.text)));
        // Other files call the thing by the name that its author wrote, in whatever language it is played.
        aliases.extend(
            record
                .get(attribute)
                .map(|own| own.text.clone())
                .filter(|own| own.split_whitespace().ne(name.split_whitespace())),
        );
        Self { id: id.to_owned(), name, aliases, span: record.get("id").map_or(record.span(), |id| id.span) }
    }

    /// The form in which `Opening Scene`, `opening_scene` and `OpeningScene` are one name.
    pub fn loose(name: &str) -> String {
        name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-')).flat_map(char::to_lowercase).collect()
    }

    /// Which of these the words mean.
    pub fn find<'a, T>(words: &str, among: impl Iterator<Item = (T, &'a Naming)>) -> Option<T> {
        let fits = among.filter_map(|(thing, naming)| {
            Some((talewright_core::fit(words, &naming.id, &naming.name, &naming.aliases)?, thing))
        });
        fits.min_by_key(|(fit, _)| *fit).map(|(_, thing)| thing)
    }

    pub fn entry(&self) -> Entry {
        Entry {
            id: self.id.clone(),
            label: self.name.clone(),
            aliases: self.aliases.clone(),
            count: 1,
            ..Entry::default()
        }
    }
}
