//! Walks the maps that another system generates, as it does those that are written.

use std::{collections::BTreeSet, ops::Deref, sync::Arc};

use talewright_core::{
    Builder, Command, Deed, Halt, Model, Reader, Sprite, Table, Turn, Variants,
    rules::{Expr, RoutineId, Stmt},
};
use talewright_kit::{
    Rehearsal,
    country::{Country, Frontier, Locale, Spot, SpotKind, Written},
};
use talewright_world::{Naming, Places, Sprites};

use crate::{
    atlas::Slots,
    fixtures::{Fixture, Kind},
    land::{Ground, Land},
    regions::Regions,
};

/// A summary: the way to one of the residents, and the meeting.
pub(crate) const CALL_ON: u8 = Deed::SUMMARY;

pub(crate) struct Abroad {
    pub place: u32,
    pub country: Arc<dyn Country>,
    pub entrance: Option<RoutineId>,
    residents: Vec<(Written, Fixture)>,
    hero: Option<Arc<Sprite>>,
}

/// A map that is the game's own, or one that lasts while someone holds it.
#[derive(Clone)]
pub(crate) enum Footing<'a> {
    Written(&'a Ground),
    Generated(Arc<Ground>),
}

impl Deref for Footing<'_> {
    type Target = Ground;

    #[inline]
    fn deref(&self) -> &Ground {
        match self {
            Self::Written(ground) => ground,
            Self::Generated(ground) => ground,
        }
    }
}

impl Abroad {
    pub fn finish(
        builder: &mut Builder<'_>,
        places: &Places,
        slots: Slots,
        residents: Vec<(Written, Fixture)>,
    ) -> Option<Self> {
        let frontier = builder.find::<Frontier>()?;
        let muster = Stmt::Set(slots.crowd, Expr::constant(Table::EMPTY));
        builder.define(frontier.muster, vec![muster.clone()]);
        let at_rest = [slots.region, slots.trail, slots.pace].map(|slot| Stmt::set(slot, 0));
        builder.define(frontier.alight, at_rest.into_iter().chain([muster]).collect());
        let place = places.of_kind(Places::COUNTRY).next()?;
        let hero = builder.settings.get("sprite").and_then(|field| Sprites::on_map(builder, field, None, false));
        Some(Self {
            place,
            country: frontier.country.get()?.clone(),
            entrance: places.get(place).entrance,
            residents,
            hero,
        })
    }

    pub fn ground(&self, now: &Reader<'_>) -> Option<Arc<Ground>> {
        let locale = self.country.locale(now)?;
        locale.surveyed.get_or_init(|| Box::new(Arc::new(self.survey(&locale)))).downcast_ref().cloned()
    }

    fn survey(&self, locale: &Locale) -> Ground {
        let mut fixtures: Vec<Fixture> = locale.spots.iter().filter_map(|spot| self.fixture(spot)).collect();
        let mut regions = Regions::of(&locale.tiles, &fixtures, &BTreeSet::new());
        regions.first_code = None;
        for fixture in fixtures.iter_mut().filter(|fixture| !regions.merged.contains(&fixture.tiles[0])) {
            fixture.range = 0;
        }
        Ground {
            place: self.place,
            id: locale.key.clone(),
            tiles: locale.tiles.clone(),
            roamers: (0..fixtures.len()).filter(|&index| fixtures[index].range > 0).collect(),
            entrance: locale.entrance,
            hero: self.hero.clone(),
            texts: Variants(Vec::new()),
            music: Variants(locale.music.iter().map(|name| (Expr::TRUE, name.clone())).collect()),
            live: None,
            generated: Some((locale.title.clone(), locale.prose.clone())),
            fixtures,
            regions,
        }
    }

    fn fixture(&self, spot: &Spot) -> Option<Fixture> {
        let plain = |kind| {
            let naming = Naming {
                id: spot.id.clone(),
                name: spot.name.clone(),
                aliases: spot.aliases.clone(),
                span: Default::default(),
            };
            Fixture {
                sprite: spot.sprite.clone(),
                token: Some((spot.token, spot.about.clone())),
                ..Fixture::new(kind, naming)
            }
        };
        let fixture = match spot.kind {
            SpotKind::Person { range, facing } => Fixture { range, facing, ..plain(Kind::Person) },
            SpotKind::Sign => plain(Kind::Sign),
            SpotKind::Thing => plain(Kind::Chest),
            SpotKind::Door => plain(Kind::Door),
            SpotKind::Written(written) => self.residents.iter().find(|(known, _)| *known == written)?.1.clone(),
        };
        Some(Fixture { tiles: spot.tiles.clone(), ..fixture })
    }

    /// The country is one region, in which every resident is within reach.
    pub fn lower(&self, land: &Land, model: &mut Model) {
        let mut lowering = land.plot.lowering(model, [self.place].into_iter());
        crate::lower::add_takings(land, &mut lowering);
        for ((_, fixture), index) in self.residents.iter().zip(0..) {
            let (deed, span) = (Deed::new(CALL_ON, [index, 0]), fixture.naming.span);
            let guard = Expr::all([fixture.present.clone(), fixture.is_ready.clone()]);
            if fixture.kind == Kind::Door {
                lowering.add_leap(deed, [self.place].into(), &fixture.action, &guard, span);
            } else {
                let body = [&fixture.action[..], &land.settle].concat();
                lowering.model.add_timeless(deed, [self.place].into(), guard, body, span);
            }
        }
    }

    pub fn spell(&self, summary: &Deed) -> String {
        self.residents[summary.targets[0] as usize].1.command()
    }

    pub fn rehearse(&self, now: &Reader<'_>, summary: &Deed) -> Option<Vec<Command>> {
        let (written, fixture) = &self.residents[summary.targets[0] as usize];
        let is_here = |now: &Reader<'_>| {
            let locale = self.country.locale(now).filter(|_| now.is_free());
            locale.is_some_and(|locale| locale.spots.iter().any(|spot| spot.kind == SpotKind::Written(*written)))
        };
        let mut rehearsal = Rehearsal::from(now)?;
        rehearsal.follow(is_here, |now| self.country.way_to(now, *written))?;
        rehearsal.play(&fixture.command()).map(|()| rehearsal.script)
    }
}

impl Land {
    /// Hands a generated fixture to its country, and says whether it was one.
    pub(crate) fn refer(&self, turn: &mut Turn<'_>, fixture: &Fixture, at: [u32; 2]) -> Result<bool, Halt> {
        let Some(((token, _), abroad)) = fixture.token.as_ref().zip(self.abroad.as_ref()) else { return Ok(false) };
        abroad.country.meet(turn, *token, at).map(|()| true)
    }
}
