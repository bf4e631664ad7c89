//! The places where a character or a thing can be.

use std::sync::Arc;

use talewright_core::{Builder, Function, Keep, Map, Names, Parameter, Scope, SlotDef, SlotId, Type, rules::Expr};

pub struct Places {
    /// The kind of definition that makes a place.
    pub kind: &'static str,
    pub names: Names,
    pub start: u32,
    /// Where the hero in play is.
    pub here: SlotId,
}

impl Places {
    pub const SETTINGS: [&'static str; 1] = ["start"];

    pub fn declare(builder: &mut Builder<'_>, kind: &'static str) -> Arc<Self> {
        builder.shared(|builder| {
            let names = builder.names(kind);
            let start = builder.required_setting("start", names.ids().next().unwrap_or("first_scene"));
            let start = start.and_then(|start| builder.resolve(kind, start)).unwrap_or_default();
            let mut places = Self { kind, names, start, here: talewright_core::Game::ENDING };
            // Saved even when it is the start, so that an author who moves the start moves no player.
            let here =
                builder.slot(Scope::Character, SlotDef::named("place", start, &places.table([])).keep(Keep::Always));
            places.here = here;
            builder.locate_by(here);
            let at = move |given: &[talewright_core::Argument]| Expr::is(here, given[0].index() as u32);
            builder.function("at", Function::new(&[Parameter::Name(kind)], Type::Bool, at));
            Arc::new(places)
        })
    }

    pub fn count(&self) -> u32 {
        self.names.len() as u32
    }

    /// How a save names a place.
    pub fn key(&self, place: u32) -> String {
        format!("{}:{}", self.kind, self.names.id(place))
    }

    /// The values of a slot that holds a place or one of `others`, which are numbered after the places.
    pub(crate) fn table(&self, others: impl IntoIterator<Item = String>) -> Arc<Map<Arc<String>, ()>> {
        Arc::new((0..self.count()).map(|place| self.key(place)).chain(others).map(|key| (Arc::new(key), ())).collect())
    }

    /// Whether the hero in play is at one of these places. `None` means anywhere.
    pub fn at_any(&self, places: Option<&[u32]>) -> Expr {
        places.map_or(Expr::TRUE, |places| Expr::among(self.here, places.iter().copied()))
    }
}
