//! The places where a character or a thing can be.

use std::{ops::Range, sync::Arc};

use talewright_core::{
    Builder, Function, Game, Goal, Keep, Map, Names, Parameter, Reader, Scope, SlotDef, SlotId, Topic, Type,
    rules::{Block, Expr, RoutineId, Stmt},
};

use crate::Naming;

pub struct Place {
    /// The kind of definition that made it.
    pub kind: &'static str,
    pub naming: Naming,
    /// Puts the hero in play here.
    pub enter: Block,
    /// The same, and tells whoever listens.
    pub arrive: Block,
    /// For a map: puts them on the tile where they land when nothing says otherwise.
    pub entrance: Option<RoutineId>,
}

pub struct Places {
    /// What an attribute that names a place refers to: the family, or its only kind.
    pub kind: &'static str,
    pub names: Names,
    pub all: Vec<Place>,
    pub start: u32,
    /// Where the hero in play is.
    pub here: SlotId,
}

impl Places {
    /// The family of every kind of definition that makes a place.
    pub const FAMILY: &'static str = "place";
    /// The kind of place that has tiles.
    pub const MAP: &'static str = "map";
    /// The kind of place whose maps are generated.
    pub const COUNTRY: &'static str = "society";
    pub const SETTINGS: [&'static str; 1] = ["start"];

    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        builder.shared(|builder| {
            let (names, kinds) = (builder.names(Self::FAMILY), builder.members(Self::FAMILY));
            let kind = if let [only] = kinds[..] { only } else { Self::FAMILY };
            let start = builder.required_setting("start", names.ids().next().unwrap_or("first_scene"));
            // A map's tile may follow it.
            let on_map = start.and_then(|start| start.list().into_iter().next());
            let on_map =
                on_map.filter(|first| builder.names(Self::MAP).find(&first.text).is_some() || kind == Self::MAP);
            let start = on_map.as_ref().or(start).and_then(|start| builder.resolve(kind, start)).unwrap_or_default();
            let of_kind = |&kind| builder.definitions(kind).into_iter().map(move |record| (kind, record));
            let records: Vec<_> = kinds.iter().flat_map(of_kind).collect();
            let read = |((kind, record), id)| Place {
                kind,
                naming: Naming::read(builder, record, id, "name"),
                enter: Vec::new(),
                arrive: Vec::new(),
                entrance: [Self::MAP, Self::COUNTRY].contains(&kind).then(|| builder.routine(id, record.span())),
            };
            let all = records.into_iter().zip(names.ids()).map(read).collect();
            let mut places = Self { kind, names, all, start, here: Game::ENDING };
            // Saved even when it is the start, so that an author who moves the start moves no player.
            let here =
                builder.slot(Scope::Character, SlotDef::named("place", start, &places.table([])).keep(Keep::Always));
            places.here = here;
            builder.locate_by(here);
            for (Place { naming, enter, arrive, entrance, .. }, index) in places.all.iter_mut().zip(0..) {
                let entered = builder.signal(Topic::Entered, &naming.id);
                *enter = [Stmt::set(here, index)].into_iter().chain(entrance.map(Stmt::Call)).collect();
                *arrive = [&enter[..], &[Stmt::signal(entered)]].concat();
                let (id, span, holds) = (naming.id.clone(), naming.span, Expr::is(here, index));
                builder.goal(Goal {
                    list: "scenes",
                    id,
                    if_unmet: "is never entered",
                    span,
                    signal: Some(entered),
                    holds,
                    is_optional: false,
                });
            }
            let at = move |given: &[talewright_core::Argument]| Expr::is(here, given[0].index() as u32);
            builder.function("at", Function::new(&[Parameter::Name(kind)], Type::Bool, at));
            Arc::new(places)
        })
    }

    pub fn count(&self) -> u32 {
        self.names.len() as u32
    }

    pub fn get(&self, place: u32) -> &Place {
        &self.all[place as usize]
    }

    /// Where the hero in play is.
    #[inline]
    pub fn now(&self, now: &Reader<'_>) -> u32 {
        now.get(self.here).index()
    }

    /// The places of one kind, which are in the order of its definitions.
    pub fn of_kind(&self, kind: &str) -> Range<u32> {
        let first = self.all.iter().position(|place| place.kind == kind).unwrap_or_default();
        first as u32..(first + self.all[first..].iter().take_while(|place| place.kind == kind).count()) as u32
    }

    /// How a save names a place.
    pub fn key(&self, place: u32) -> String {
        format!("{}:{}", self.get(place).kind, self.names.id(place))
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
