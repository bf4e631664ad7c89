//! What people can be asked about.

use talewright_core::fit;

use super::{
    choices::{Choice, Offer, Offers},
    diary::{Following, Thread},
    visit::Visit,
};
use crate::{
    data::{Calling, Resident},
    province::{NEXUS, PlaceKind, Province, SETTLEMENTS, Sort},
    quests::{Need, Trouble},
    words::{Scene, capitalised, phrase, slug},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Work,
    Boss,
    Guild,
    Town,
    Travels,
    Comforts,
    Interest,
    Leisure,
    Ambition,
    Ruler,
    Overlord,
    Customs,
    History,
    Craft,
}

impl Topic {
    /// With the word and the label of each. The first nine are of the speaker.
    pub const ALL: [(Self, &str, &str); 14] = [
        (Self::Work, "work", "Your work"),
        (Self::Boss, "boss", "Who is in charge"),
        (Self::Guild, "guild", "Your guild"),
        (Self::Town, "town", "Life here"),
        (Self::Travels, "travels", "Your travels"),
        (Self::Comforts, "comforts", "Your comforts"),
        (Self::Interest, "interests", "Your interests"),
        (Self::Leisure, "leisure", "Your days off"),
        (Self::Ambition, "hopes", "Your hopes"),
        (Self::Ruler, "ruler", "Who runs the town"),
        (Self::Overlord, "province", "Who runs the province"),
        (Self::Customs, "customs", "Local customs"),
        (Self::History, "history", "Your guild's history"),
        (Self::Craft, "craft", "Your trade"),
    ];
    pub const PERSONAL: usize = 9;
    /// Beside the topics' bits in the diary: the player has finished a quest of theirs.
    pub const HELPED: u32 = 1 << 31;

    pub fn bit(self) -> u32 {
        1 << self as u32
    }

    /// What may come up in the answer.
    pub fn troubles(self) -> &'static [Trouble] {
        match self {
            Self::Work => &[Trouble::HatedJob],
            Self::Boss => &[Trouble::BadLeader],
            Self::Guild => &[Trouble::DividedLoyalty],
            Self::Town => &[Trouble::WishToLeave],
            Self::Travels => &[Trouble::Wanderlust, Trouble::RoadWeariness],
            _ => &[],
        }
    }

    /// With the lore that it opens.
    pub fn answer(self, scene: Scene<'_>, me: usize) -> (String, Option<usize>) {
        let (province, canon) = (scene.province, &scene.province.canon);
        let (shop, town) = (province.shop_of(me), &province.places[province.places[province.place_of(me)].near]);
        let pursuit = |kind: usize| &canon.pursuits[kind][province.people[me].pursuits[kind]];
        let or_named = |(said, opens): (String, Option<usize>), name: &str| {
            if said.is_empty() { scene.clone().about(name).say_opening("no_comment") } else { (said, opens) }
        };
        match self {
            Self::Work => scene.say_opening("work"),
            Self::Boss => scene.say_opening(if province.leads(me) { "leading" } else { "boss" }),
            Self::Guild => {
                let (said, opens) = scene.say_opening("guild");
                let doubt = province.conflict(me, Trouble::DividedLoyalty);
                let doubt = doubt.map(|doubt| Scene { rival: doubt.rival, ..scene }.say("guild_doubt"));
                (doubt.into_iter().fold(said, |said, doubt| format!("{said} {doubt}")), opens)
            }
            Self::Town => scene.say_opening("town"),
            Self::Travels => scene.say_opening("travels"),
            Self::Comforts => scene.say_opening("comforts"),
            Self::Interest | Self::Leisure | Self::Ambition => {
                let taste = pursuit(self as usize - Self::Interest as usize);
                or_named(scene.offer(&taste.lines), &taste.name)
            }
            Self::Ruler => scene.counting(town.grip).say_opening("ruler"),
            Self::Overlord => scene.counting(province.grip).say_opening("overlord"),
            Self::Customs => {
                let culture = &canon.cultures[town.cultures[me % 2]];
                or_named(scene.offer(&culture.lines), &culture.name)
            }
            Self::History => {
                let story = shop.state.guild.map(|guild| super::pages::story_of(&scene, guild));
                or_named((story.unwrap_or_default(), None), &province.guild_name(shop))
            }
            Self::Craft => or_named(scene.offer(&canon.trades[shop.trade].lines), &canon.trades[shop.trade].name),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Shop(usize),
    Place(usize),
}

impl Destination {
    pub fn name(self, province: &Province) -> &str {
        match self {
            Self::Shop(shop) => &province.shops[shop].name,
            Self::Place(place) => &province.places[place].name,
        }
    }
}

pub(super) fn key_of(province: &Province, person: usize) -> String {
    slug(&province.full_name(person))
}

fn add_person<'l>(list: &'l mut Offers, province: &Province, person: usize) -> &'l mut Offer {
    list.add(Choice::Person(person), key_of(province, person), province.full_name(person))
}

fn add_destination<'l>(list: &'l mut Offers, province: &Province, to: Destination) -> &'l mut Offer {
    let kind = match to {
        Destination::Shop(shop) if province.shops[shop].sort == Sort::Hub => {
            phrase!(province.canon, "hub of {1}", province.guild_name(&province.shops[shop]))
        }
        Destination::Shop(shop) => province.canon.trades[province.shops[shop].trade].name.clone(),
        Destination::Place(place) => province.places[place].kind.name().to_owned(),
    };
    list.add(Choice::Directions(to), slug(to.name(province)), capitalised(to.name(province))).noting(kind)
}

impl Visit<'_> {
    pub fn offer_links(&self, list: &mut Offers, me: usize, thread: &Thread) {
        let province = &self.province;
        match thread {
            Thread::Lore(id) => {
                let found = self.canon.lore.iter().enumerate().filter(|(_, lore)| lore.id == *id);
                found.for_each(|(index, lore)| {
                    _ = list.add(Choice::Lore(index), id, phrase!(self.canon, "Tell me about {1}.", lore.name))
                });
            }
            &Thread::Person(them) if them < province.people.len() => {
                add_person(list, province, them).label =
                    phrase!(self.canon, "Tell me about {1}.", province.first_name(them));
            }
            Thread::Rumours => {
                for giver in self.givers(province.place_of(me)).into_iter().filter(|&giver| giver != me) {
                    add_person(list, province, giver).label =
                        phrase!(self.canon, "Where is {1}?", province.full_name(giver));
                }
            }
            _ => {}
        }
    }

    /// A player who has heard of quests at the inn can ask anyone for the first.
    pub fn offer_next_giver(&self, list: &mut Offers, me: usize, thread: Option<&Thread>) {
        let is_looking =
            self.diary.following == Following::Work && self.diary.asked_at == Some((self.address(), self.town()));
        let giver = (is_looking && thread.is_none()).then(|| self.givers(self.town()).first().copied()).flatten();
        if let Some(giver) = giver.filter(|&giver| giver != me) {
            add_person(list, &self.province, giver).label =
                phrase!(self.canon, "Where is {1}?", self.province.full_name(giver));
        }
    }

    /// Those whom the player has reason to look for.
    pub fn sought(&self) -> Vec<usize> {
        let rumoured = self.diary.asked_at.filter(|(address, town)| *address == self.address() && *town < SETTLEMENTS);
        let mut sought = rumoured.map(|(_, town)| self.givers(town)).unwrap_or_default();
        for held in self.quests() {
            sought.extend(Some(held.need(&self.province)).into_iter().flat_map(|need| match need {
                Need::People(people) if people.len() == 1 => people,
                _ => Vec::new(),
            }));
        }
        sought
    }

    pub fn offer_topics(&self, list: &mut Offers, me: usize) {
        let (province, shop) = (&self.province, self.province.shop_of(me));
        let (town, own) = (province.places[shop.place].near, province.people[me].life.shop);
        let add = |list: &mut Offers, topics: &[(Topic, &str, &str)]| {
            topics.iter().for_each(|&(topic, key, label)| _ = list.add(Choice::Topic(topic), key, label));
        };
        list.under("Themselves");
        add(list, &Topic::ALL[..Topic::PERSONAL]);

        list.under("People");
        let (ties, sought) = (province.people[me].life.ties.iter().map(|tie| tie.with), self.sought());
        let mut listed = vec![me];
        for them in sought.iter().copied().chain(ties).chain(shop.staff.iter().copied()) {
            if !listed.contains(&them) {
                listed.push(them);
                add_person(list, province, them).noting(if sought.contains(&them) {
                    "sought"
                } else {
                    province.bond_name(me, them)
                });
            }
        }

        list.under("The world");
        add(list, &Topic::ALL[Topic::PERSONAL..Topic::History as usize + usize::from(shop.state.guild.is_some())]);
        for (index, lore) in self.canon.lore.iter().enumerate() {
            if lore.is_known || self.diary.lore.contains(&lore.id) {
                list.add(Choice::Lore(index), &lore.id, capitalised(&lore.name));
            }
        }

        list.under("Directions");
        let is_notable =
            |&shop: &usize| province.shops[shop].sort == Sort::Hub || province.shops[shop].state.guild.is_none();
        let sites = [PlaceKind::Farm, PlaceKind::Mine, PlaceKind::Ruin, PlaceKind::Outpost];
        let sites = sites.into_iter().map(|kind| province.nearest_site(town, kind)).filter(|&site| site != shop.place);
        let shops = province.places[town].shops.clone().filter(is_notable).filter(|&shop| Some(shop) != self.shop);
        for to in shops.map(Destination::Shop).chain(sites.map(Destination::Place)) {
            add_destination(list, province, to);
        }

        if let Some(seat) = province
            .seat(NEXUS)
            .filter(|&seat| Some(seat) != self.shop && !self.diary.permits.contains(&self.address()))
        {
            list.add(Choice::Directions(Destination::Shop(seat)), "permit", "A permit to cross the border");
        }

        list.under("Their trade");
        add(list, &Topic::ALL[Topic::Craft as usize..]);
        if shop.is_in_town() {
            list.add(Choice::Hiring, "hiring", "Who is taking on hands");
        }
        let wanted = self.quests().filter_map(|held| held.goods(province)).map(|(good, ..)| good);
        let wanted = wanted.flat_map(|good| self.canon.goods[good].inputs().iter().copied().chain([good]));
        for good in std::collections::BTreeSet::from_iter(wanted.chain(province.needs(own))) {
            let def = &self.canon.goods[good];
            list.add(Choice::Source(good), &def.id, phrase!(self.canon, "Where to get {1}", def.called));
        }
    }

    /// Whoever or wherever in the province these words name, for someone to be asked about. The nearest is meant.
    pub fn named(&self, words: &str) -> Option<Offer> {
        let (me, province, mut list) = (self.listener()?, &self.province, Offers::default());
        list.under("People");
        let is_named = |resident: &Resident| fit(words, &resident.id, &resident.name, &[]).is_some();
        if let Some(index) = self.society.residents.iter().position(is_named) {
            let resident = &self.society.residents[index];
            list.add(Choice::Resident(index), &resident.id, &resident.name);
        } else if let Some(them) = self.person_named(province, words, |_| true) {
            if them == me {
                list.add(Choice::Topic(Topic::Work), "work", province.full_name(me));
            } else {
                add_person(&mut list, province, them);
            }
        } else {
            add_destination(&mut list, province, self.destination_named(words)?);
        }
        list.all.pop()
    }

    pub fn person_named(&self, province: &Province, words: &str, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let (wanted, town, is_here) = (slug(words), self.town(), province.address == self.address());
        let is_named = |&person: &usize| {
            let names = [province.first_name(person), &self.canon.names.family[province.people[person].family]];
            // Most names fail on their first letter, which saves making a key of each.
            let may_be = |name: &&str| {
                name.chars().flat_map(char::to_lowercase).find(|one| one.is_alphanumeric()) == wanted.chars().next()
            };
            let mut names = names.into_iter().filter(may_be).peekable();
            names.peek().is_some() && (names.any(|name| slug(name) == wanted) || key_of(province, person) == wanted)
        };
        let found = (0..province.people.len()).filter(is_named).filter(|&person| is_wanted(person));
        let sought = self.sought();
        found.min_by_key(|&person| {
            let is_near = province.places[province.place_of(person)].near == town;
            is_here.then(|| {
                (
                    self.listener() != Some(person),
                    !sought.contains(&person),
                    !is_near,
                    self.open_offer(person).is_none(),
                )
            })
        })
    }

    pub fn destination_named(&self, words: &str) -> Option<Destination> {
        let (province, town) = (&self.province, self.town());
        let sites = [PlaceKind::Farm, PlaceKind::Mine, PlaceKind::Ruin, PlaceKind::Outpost];
        if let Some(kind) = sites.into_iter().find(|kind| kind.name() == slug(words)) {
            return Some(Destination::Place(province.site_nearest(self.chunk, kind)));
        }
        if slug(words) == "permit" {
            return province.seat(NEXUS).map(Destination::Shop);
        }
        let shops = (0..province.shops.len()).filter(|&shop| province.shops[shop].is_in_town());
        let mut shops: Vec<usize> = shops.collect();
        shops.sort_by_key(|&shop| province.shops[shop].place != town);
        let all = (0..province.places.len()).map(Destination::Place).chain(shops.into_iter().map(Destination::Shop));
        let wanted = slug(words);
        let is_of_trade = |to: &Destination| matches!(*to, Destination::Shop(shop) if fit(words, "", &self.canon.trades[province.shops[shop].trade].name, &[]).is_some());
        all.clone().find(|to| slug(to.name(province)) == wanted).or_else(|| all.into_iter().find(is_of_trade))
    }

    pub fn is_at_the_inn(&self, person: usize) -> bool {
        self.province.calling(self.province.people[person].life.shop) == Calling::Inn
    }
}
