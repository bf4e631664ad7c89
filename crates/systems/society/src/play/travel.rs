//! Getting about: on foot, by coach, over a border and between dimensions.

use talewright_core::Heading;

use super::{
    Sound,
    act::Act,
    choices::{Choice, Offers},
    diary::{Following, Whereabouts},
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    locale::{self, CROSSING, DOORWAY, Tile},
    province::{Address, CHUNK, CHUNKS, NEXUS, Province, SETTLEMENTS, distance},
    words::slug,
};

const PERMIT: u32 = 50;
pub(super) const BORDER_FARE: u32 = 20;

/// Such as "north-east". A way that is mostly one heading is called by that.
fn bearing(from: [i32; 2], to: [i32; 2]) -> String {
    let [x, y] = [0, 1].map(|axis| to[axis] - from[axis]);
    let words = [(y, x, ["north", "south"]), (x, y, ["west", "east"])]
        .into_iter()
        .filter(|(along, across, _)| 2 * along.abs() > across.abs());
    Vec::from_iter(words.map(|(along, _, words)| words[usize::from(along > 0)])).join("-")
}

pub(super) fn way_to_place(province: &Province, from: [i32; 2], index: usize) -> String {
    let (place, town) = (&province.places[index], &province.places[province.places[index].near]);
    let walk = |chunks: i32| if chunks <= 2 { "a short walk" } else { "a long walk" };
    match distance(from, place.chunk) {
        0 => "where you are standing".to_owned(),
        chunks if index < SETTLEMENTS && chunks > 2 => {
            phrase!(province.canon, "a coach ride to the {1}", bearing(from, place.chunk))
        }
        chunks if index < SETTLEMENTS || town.chunk == from => {
            phrase!(province.canon, "{1} to the {2}", walk(chunks), bearing(from, place.chunk))
        }
        _ => {
            phrase!(
                province.canon,
                "{1} {2} of {3}",
                walk(distance(town.chunk, place.chunk)),
                bearing(town.chunk, place.chunk),
                town.name
            )
        }
    }
}

pub(super) fn way_to_shop(province: &Province, from: Option<usize>, shop: usize) -> String {
    let place = province.shops[shop].place;
    if from == Some(place) {
        locale::bearing_of(province, shop)
    } else {
        phrase!(province.canon, "in {1}", province.places[place].name)
    }
}

pub(super) fn way_to_person(province: &Province, from: Option<usize>, person: usize) -> String {
    let (shop, place) = (province.shop_of(person), &province.places[province.place_of(person)]);
    if !shop.is_in_town() {
        let town = &province.places[place.near];
        return phrase!(province.canon, "at {1}, {2} of {3}", place.name, bearing(town.chunk, place.chunk), town.name);
    }
    let way = way_to_shop(province, from, province.people[person].life.shop);
    phrase!(province.canon, "{1} {2}, {3}", if province.is_outdoors(person) { "outside" } else { "at" }, shop.name, way)
}

impl Visit<'_> {
    pub fn offer_rides(&self, list: &mut Offers) {
        let (province, town) = (&self.province, self.town());
        let fares = province.fares_from(town);
        let mut others = Vec::from_iter((0..SETTLEMENTS).filter(|&other| other != town));
        others.sort_by_key(|&other| (fares[other].1 > 1, fares[other]));
        for heading in Heading::ALL.into_iter().filter(|&heading| Province::gate(heading) == town) {
            let Some(beyond) = self.address().beyond(heading) else { continue };
            let has_permit = [self.address(), beyond].iter().any(|address| self.diary.permits.contains(address));
            let seat = province.seat(NEXUS).map_or("", |seat| &province.shops[seat].name);
            let reason =
                phrase!(self.canon, "That takes a permit, from {1} in {2}.", seat, province.places[NEXUS].name);
            let offer = list.add(
                Choice::Cross(heading),
                "border",
                phrase!(self.canon, "Over the border, to {1}", self.province_at(beyond).name),
            );
            offer.unless(!has_permit, &reason).costing(self, BORDER_FARE);
        }
        for other in others {
            if fares[other].1 > 1 {
                list.under("With changes");
            }
            let name = &province.places[other].name;
            list.add(Choice::Ride(other), slug(name), name).costing(self, fares[other].0);
        }
    }

    fn permit_price(&self) -> u32 {
        if self.diary.level(self.province.places[NEXUS].ruler) > 1 { 0 } else { PERMIT }
    }

    pub fn offer_permit(&self, list: &mut Offers, me: usize) {
        let is_seat =
            self.place == Some(NEXUS) && self.province.seat(NEXUS) == Some(self.province.people[me].life.shop);
        if is_seat && !self.diary.permits.contains(&self.address()) {
            list.add(Choice::Permit, "permit", "A permit to cross the border").costing(self, self.permit_price());
        }
    }

    /// What a signpost says.
    pub fn fingers(&self) -> String {
        let province = &self.province;
        let mut places = Vec::from_iter(province.places.iter().filter(|place| place.chunk != self.chunk));
        places.sort_by_key(|place| distance(place.chunk, self.chunk) / if place.kind.size() > 0 { 4 } else { 1 });
        let finger = |place: &&crate::province::Place| {
            let tiles = distance(place.chunk, self.chunk) * CHUNK as i32;
            phrase!(
                self.canon,
                "{1} ({2}), {3} paces {4}.",
                place.name,
                place.kind.name(),
                tiles,
                bearing(self.chunk, place.chunk)
            )
        };
        Vec::from_iter(places.iter().take(5).map(finger)).join(" ")
    }
}

impl Act<'_> {
    fn go(&mut self, address: Address, chunk: [i32; 2], shop: Option<usize>, at: Tile, facing: Heading) {
        let province = self.province_at(address);
        let has_arrived = match self.notes.following {
            Following::Shop(there, wanted) => there == address && shop == Some(wanted),
            Following::Place(there, place) => there == address && province.place_at(chunk) == Some(place),
            _ => false,
        };
        if has_arrived {
            self.stop_following();
        }
        if address != self.address() {
            self.notes.pass_days(1);
            let (canon, ruler) = (self.canon, &province.guilds[province.ruler].name);
            let (look, dimension) =
                (&canon.landscapes[province.landscape].name, &canon.dimensions[address.dimension].name);
            self.tell(phrase!(
                self.canon,
                "You are in {1}, a province of {2}. Its {3} are ruled by {4}.",
                province.name,
                dimension,
                look,
                ruler
            ));
        }
        self.land(Whereabouts { address, chunk: Some(chunk), shop, picked: 0 }, at, facing);
    }

    pub fn enter(&mut self, shop: usize) {
        self.go(self.address(), self.chunk, Some(shop), DOORWAY, Heading::North);
        self.sound(Sound::Door);
    }

    pub fn step_out(&mut self) {
        let Some(shop) = self.shop else { return };
        self.go(self.address(), self.chunk, None, locale::doorstep(&self.province, shop), Heading::South);
        self.sound(Sound::Door);
    }

    pub fn walk_on(&mut self, heading: Heading, from: Tile) {
        let next = [0, 1].map(|axis| self.chunk[axis] + heading.offset()[axis]);
        let is_within = next.iter().all(|length| (0..CHUNKS).contains(length));
        match if is_within { Some(self.address()) } else { self.address().beyond(heading) } {
            Some(address) => {
                self.go(address, next.map(|length| length.rem_euclid(CHUNKS)), None, locale::across(from), heading)
            }
            None => self.tell("The world ends here.".to_owned()),
        }
    }

    fn alight(&mut self, address: Address, town: usize, fare: u32) {
        self.spend(fare);
        self.go(address, self.province_at(address).places[town].chunk, None, CROSSING, Heading::South);
        self.sound(Sound::Coach);
    }

    pub fn ride(&mut self, to: usize) {
        let (fare, links) = self.province.fares_from(self.town())[to];
        self.notes.pass_days(links);
        self.alight(self.address(), to, fare);
    }

    pub fn cross(&mut self, heading: Heading) {
        let Some(beyond) = self.address().beyond(heading) else { return };
        self.alight(beyond, Province::gate(heading.opposite()), BORDER_FARE);
    }

    /// It comes out in the same guild's first hub.
    pub fn take_conduit(&mut self, dimension: usize) {
        let Some(guild) = self.listener().and_then(|me| self.province.shop_of(me).state.guild) else { return };
        let beyond = self.province_at(Address { dimension, ..self.address() });
        let hub = beyond.ranked(guild)[0];
        self.go(beyond.address, beyond.places[beyond.shops[hub].place].chunk, Some(hub), DOORWAY, Heading::North);
        self.sound(Sound::Wisp);
    }

    pub fn buy_permit(&mut self, me: usize) {
        self.spend(self.permit_price());
        self.notes.permits.insert(self.visit.address());
        self.say(self.visit.scene(me).say("permit"));
    }
}
