//! The people and creatures that a player meets, in whatever kind of place.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{Builder, Shape};

use crate::{Naming, Places};

static WHEN: Shape = Shape::new("when", &[], &["if", "node", "once"]).with_effects();
static BRAIN: Shape = Shape::new("brain", &[], &[]).with_children(&[&WHEN]);
static NEAR: Shape = Shape::new("near", &[], &["if"]).with_prose();
static PATROL: Shape = Shape::new("patrol", &[], &["radius", "path", "every", "chance"]);
static KEYWORD: Shape = Shape::new("keyword", &["words"], &["if", "name", "after", "secret"]).with_effects();
static CHARACTER: Shape = Shape::new(
    Characters::KIND,
    &["id"],
    &["name", "sprite", "portrait", "present", "wander", "facing", "node", "in", "where", "count", "aliases", "was"],
)
.with_children(&[&Shape::TEXT, &NEAR, &BRAIN, &PATROL, &KEYWORD]);

pub struct Character {
    pub naming: Naming,
    pub portrait: Option<Arc<str>>,
}

pub struct Characters {
    pub all: Vec<Character>,
}

impl Characters {
    pub const KIND: &'static str = "character";
    /// The rest of a definition is read by the system whose places the character is in.
    pub const SHAPE: &'static Shape = &CHARACTER;
    pub const BRAIN: &'static Shape = &BRAIN;
    pub const PATROL: &'static Shape = &PATROL;

    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        builder.shared(|builder| {
            let (records, names) = (builder.definitions(Self::KIND), builder.names(Self::KIND));
            let all = records.into_iter().zip(names.ids()).map(|(record, id)| Character {
                naming: Naming::read(builder, record, id, "name"),
                portrait: record.get("portrait").and_then(|path| builder.picture_named(path)),
            });
            Arc::new(Self { all: all.collect() })
        })
    }

    /// In a game with maps, a character is theirs unless `in` says otherwise.
    pub fn is_for_maps(builder: &Builder<'_>, record: &Record) -> bool {
        record.get("in").is_none() && [Places::MAP, Places::COUNTRY].iter().any(|kind| !builder.names(kind).is_empty())
    }

    /// Reports the attributes and elements of these names, which mean nothing where the character is.
    pub fn refuse(builder: &mut Builder<'_>, record: &Record, names: &[&str], place: &str) {
        let written = record.attributes.iter().map(|attribute| &attribute.name);
        for name in written.chain(record.children.iter().map(|child| &child.name)) {
            if names.contains(&name.text.as_str()) {
                builder.error(
                    name.span,
                    format!("`{}` does not go with a character in {place}", name.text),
                    "remove it",
                );
            }
        }
    }

    /// Whoever has this name, or this id, in any letter case.
    pub fn called(&self, name: &str) -> Option<&Character> {
        let wanted = Naming::loose(name);
        let is_called = |naming: &Naming| {
            [&naming.name, &naming.id].into_iter().chain(&naming.aliases).any(|own| Naming::loose(own) == wanted)
        };
        self.all.iter().find(|character| is_called(&character.naming))
    }
}
