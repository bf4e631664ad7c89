//! Who and what stands on the map that a player is on.

use std::sync::{Arc, OnceLock};

use talewright_core::{Heading, stable_hash};
use talewright_kit::country::{Locale, Spot, SpotKind};

use super::{diary::Whereabouts, topics::key_of, visit::Visit};
use crate::words::phrase;
use crate::{
    data::{Calling, Haunt, Origin, Prop, Resident},
    land::Web,
    locale::{self, Mark, Plan, Tile},
    province::{NEXUS, PlaceKind, Sort},
    quests::{Need, WISPS},
    words::{capitalised, slug},
};

/// What a spot is, in a form that fits a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Person(usize),
    Edge(Heading),
    /// A position among the plan's marks.
    Mark(usize),
}

impl Token {
    pub fn encode(self) -> u32 {
        match self {
            Self::Person(person) => person as u32 * 3,
            Self::Edge(heading) => heading as u32 * 3 + 1,
            Self::Mark(mark) => mark as u32 * 3 + 2,
        }
    }

    pub fn decode(code: u32) -> Self {
        let index = code as usize / 3;
        [Self::Person(index), Self::Edge(Heading::ALL[index % 4]), Self::Mark(index)][code as usize % 3]
    }
}

/// All that a locale is made from.
pub(super) struct Setting {
    at: Arc<Whereabouts>,
    province: Arc<Web>,
    has_bundle: bool,
    wisps: [bool; WISPS],
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        (&self.at, self.has_bundle, self.wisps) == (&other.at, other.has_bundle, other.wisps)
            && Arc::ptr_eq(&self.province, &other.province)
    }
}

impl Plan {
    /// How many marks of its sort come before one.
    pub(super) fn ordinal(&self, index: usize) -> usize {
        let sort = std::mem::discriminant(&self.marks[index].0);
        self.marks[..index].iter().filter(|(mark, _)| std::mem::discriminant(mark) == sort).count()
    }
}

impl Visit<'_> {
    /// The banners are the only tiles that play changes.
    fn key(&self) -> Arc<str> {
        let shops = self.place.map_or(0..0, |place| self.province.places[place].shops.clone());
        let banners = self.province.shops[shops].iter().map(|shop| shop.state.guild.map_or(0, |guild| guild as u8 + 1));
        let (whim, [x, y]) = (self.province.whim.0, self.chunk);
        format!("{:x}/{x},{y}/{}", whim ^ stable_hash(banners), self.shop.map_or(0, |shop| shop + 1)).into()
    }

    pub fn plan(&self) -> Arc<Plan> {
        self.terrain.plans.get(self.key(), || Arc::new(Plan::draw(&self.province, self.chunk, self.shop)))
    }

    pub fn locale(&self) -> Arc<Locale> {
        // The map of a save is asked for before the save has been put right.
        let needs = Vec::from_iter(
            self.quests().filter(|held| held.is_sound(&self.province)).map(|held| (held.need(&self.province), held)),
        );
        let wanting = |need: fn(usize) -> Need| {
            needs.iter().filter(move |(found, _)| self.place.map(need).as_ref() == Some(found))
        };
        let wisps = std::array::from_fn(|wisp| wanting(Need::Wisps).any(|(_, held)| !held.seen.contains(&wisp)));
        let has_bundle = wanting(Need::Bundle).next().is_some();
        let setting = Setting { at: self.at.clone(), province: self.province.clone(), has_bundle, wisps };
        self.terrain.locales.get(setting, || Arc::new(self.furnish(has_bundle, wisps)))
    }

    pub fn resides_in(&self, resident: &Resident, town: usize) -> bool {
        match resident.haunt {
            Haunt::Home => self.province.home == Some(town),
            Haunt::Nexus => town == NEXUS,
            Haunt::Everywhere => true,
        }
    }

    fn furnish(&self, has_bundle: bool, wisps: [bool; WISPS]) -> Locale {
        let (plan, mut spots) = (self.plan(), Vec::new());
        spots.extend(self.people(&plan));
        let is_at_inn = self.shop.is_some_and(|shop| self.province.calling(shop) == Calling::Inn);
        let is_here = |resident: &&Resident| {
            resident.is_at_inn == is_at_inn && self.settlement().is_some_and(|town| self.resides_in(resident, town))
        };
        for (resident, at) in self.society.residents.iter().filter(is_here).zip(plan.tiles_of(Mark::Resident)) {
            spots.push(spot("", SpotKind::Written(resident.written), Token::Mark(0), vec![at]));
        }
        spots.sort_by_key(|spot| !matches!(spot.kind, SpotKind::Person { range: 1.., .. } | SpotKind::Written(_)));
        for (index, &(mark, at)) in plan.marks.iter().enumerate() {
            let is_there = match mark {
                Mark::Bundle => has_bundle,
                Mark::Wisp => wisps[plan.ordinal(index)],
                Mark::Node(_) => self.at.picked >> plan.ordinal(index) & 1 == 0,
                _ => true,
            };
            spots.extend(is_there.then(|| self.fitting(mark, Token::Mark(index), at)).flatten());
        }
        for heading in Heading::ALL.into_iter().filter(|_| self.shop.is_none()) {
            let next = self.province.place_at([0, 1].map(|axis| self.chunk[axis] + heading.offset()[axis]));
            let name = capitalised(heading.name());
            let name = next.map_or(name.clone(), |place| {
                phrase!(self.canon, "{1}, to {2}", name, self.province.places[place].name)
            });
            spots.push(Spot {
                id: heading.name().to_owned(),
                ..spot(&name, SpotKind::Door, Token::Edge(heading), locale::edge(heading))
            });
        }
        for index in 0..spots.len() {
            let (id, others) = (spots[index].id.clone(), &spots[..index]);
            let free = (1..).map(|count| if count == 1 { id.clone() } else { format!("{id}_{count}") });
            spots[index].id =
                free.into_iter().find(|id| others.iter().all(|other| other.id != *id)).unwrap_or_default();
        }
        spots
            .iter_mut()
            .flat_map(|spot| [&mut spot.name, &mut spot.about])
            .for_each(|text| self.canon.phrases.reword(text));
        let (title, prose, music) = self.description();
        let (tiles, entrance) = (plan.tiles.clone(), plan.entrance);
        Locale { key: self.key(), title, prose: vec![prose], music, tiles, spots, entrance, surveyed: OnceLock::new() }
    }

    fn people(&self, plan: &Plan) -> Vec<Spot> {
        let (province, mut spots) = (&self.province, Vec::new());
        let shops =
            self.shop.map(|shop| shop..shop + 1).or(self.place.map(|place| province.places[place].shops.clone()));
        for shop in shops.into_iter().flatten() {
            let mut staff = province.shops[shop].staff.clone();
            staff.retain(|&person| province.is_outdoors(person) == self.shop.is_none());
            staff.sort_by_key(|&person| !province.leads(person));
            for (person, at) in staff.into_iter().zip(plan.tiles_of(Mark::Post(shop))) {
                let range = if self.shop.is_none() { 2 } else { u32::from(!province.leads(person)) };
                let kind = SpotKind::Person { range, facing: Heading::South };
                let def = &province.people[person];
                spots.push(Spot {
                    id: key_of(province, person),
                    aliases: vec![province.job_name(person).to_owned()],
                    about: format!("{}.", super::pages::occupation(province, person)),
                    sprite: self.canon.guises[usize::from(def.is_woman)][def.guise].sprite.clone(),
                    ..spot(&province.full_name(person), kind, Token::Person(person), vec![at])
                });
            }
        }
        spots
    }

    fn fitting(&self, mark: Mark, token: Token, at: Tile) -> Option<Spot> {
        let prop = |prop: Prop, name: &str, kind: SpotKind, about: &str| Spot {
            sprite: self.canon.setting.props.get(prop as usize).cloned(),
            about: about.to_owned(),
            ..spot(name, kind, token, vec![at])
        };
        Some(match mark {
            Mark::Post(_) | Mark::Resident => return None,
            Mark::Door(shop) => Spot {
                about: self.shop_sign(shop),
                aliases: vec![self.canon.trades[self.province.shops[shop].trade].name.clone()],
                ..spot(&capitalised(&self.province.shops[shop].name), SpotKind::Door, token, vec![at])
            },
            Mark::WayOut => spot("Out", SpotKind::Door, token, vec![at]),
            Mark::Coach => prop(Prop::Coach, "Coach", SpotKind::Sign, "It lists the fares."),
            Mark::Landmark => prop(Prop::Landmark, "Landmark", SpotKind::Sign, ""),
            Mark::Signpost => prop(Prop::Signpost, "Signpost", SpotKind::Sign, ""),
            Mark::Shelf => prop(Prop::Shelf, "Shelf", SpotKind::Thing, "Goods, within easy reach."),
            Mark::Bench => prop(Prop::Bench, "Workbench", SpotKind::Thing, "Anyone with a blueprint can use it."),
            Mark::Bundle => prop(Prop::Bundle, "Bundle", SpotKind::Thing, "It may be what you were sent for."),
            Mark::Wisp => prop(Prop::Wisp, "Wisp", SpotKind::Thing, "A touch will lay it."),
            Mark::Node(good) => {
                let Origin::Gathered(_, sprite) = &self.canon.goods[good].origin else { return None };
                let name = &self.society.items().get(self.canon.goods[good].item).naming.name;
                Spot {
                    sprite: sprite.clone(),
                    about: "It is there for the taking.".to_owned(),
                    ..spot(name, SpotKind::Thing, token, vec![at])
                }
            }
        })
    }

    fn shop_sign(&self, index: usize) -> String {
        let (province, shop) = (&self.province, &self.province.shops[index]);
        let (trade, guild) = (capitalised(&self.canon.trades[shop.trade].name), province.guild_name(shop));
        let wares = self
            .canon
            .phrases
            .list(province.makes(index).iter().map(|&good| self.canon.goods[good].called.clone()).take(5));
        let wares = if wares.is_empty() { wares } else { phrase!(self.canon, " It sells {1}.", wares) };
        let hiring = if province.is_hiring(index) { " Hands are wanted." } else { "" };
        phrase!(
            self.canon,
            "{1}{2} of {3}.{4}{5}",
            trade,
            if shop.sort == Sort::Hub { ", and a hub" } else { "" },
            guild,
            wares,
            hiring
        )
    }

    /// The title, the prose and the music.
    fn description(&self) -> (String, String, Option<Arc<str>>) {
        let (province, setting) = (&self.province, &self.canon.setting);
        let landscape = &self.canon.landscapes[province.landscape];
        let Some(place) = self.place.map(|place| &province.places[place]) else {
            let (title, town) =
                (phrase!(self.canon, "{1} of {2}", capitalised(&landscape.name), province.name), self.town());
            let way = super::travel::way_to_place(province, self.chunk, town);
            return (
                title,
                phrase!(self.canon, "{1} is {2}.", province.places[town].name, way),
                landscape.music.clone(),
            );
        };
        if let Some(shop) = self.shop {
            let title = format!("{}, {}", capitalised(&province.shops[shop].name), place.name);
            return (title, self.shop_sign(shop), setting.inside_music.clone().or(setting.town_music.clone()));
        }
        let (ruler, kind) = (&province.guilds[place.ruler].name, place.kind.name());
        let (prose, music) = match place.kind {
            PlaceKind::Town | PlaceKind::City | PlaceKind::Nexus => {
                let (article, specialty) =
                    (if place.kind == PlaceKind::Nexus { "The" } else { "A" }, &self.canon.foci[place.specialty].name);
                let music = if place.kind == PlaceKind::Town { &setting.town_music } else { &setting.city_music };
                let music = music.as_ref().filter(|_| self.address().dimension == 0 || landscape.music.is_none());
                (
                    phrase!(
                        self.canon,
                        "{1} {2} of {3}, known for {4} and ruled by {5}.",
                        article,
                        kind,
                        province.name,
                        specialty,
                        ruler
                    ),
                    music,
                )
            }
            _ => {
                let prose = phrase!(
                    self.canon,
                    "This {1}, near {2}, belongs to {3}.",
                    kind,
                    province.places[place.near].name,
                    ruler
                );
                (prose, setting.ruin_music.as_ref().filter(|_| place.kind == PlaceKind::Ruin))
            }
        };
        (place.name.clone(), prose, music.or(landscape.music.as_ref()).cloned())
    }
}

fn spot(name: &str, kind: SpotKind, token: Token, tiles: Vec<Tile>) -> Spot {
    Spot {
        id: slug(name),
        name: name.to_owned(),
        aliases: Vec::new(),
        about: String::new(),
        kind,
        tiles,
        sprite: None,
        token: token.encode(),
    }
}
