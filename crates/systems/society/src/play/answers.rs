//! What people answer.

use super::{
    act::Act,
    diary::{Following, Party, Thread},
    topics::{Destination, Topic},
    travel::{way_to_person, way_to_place, way_to_shop},
};
use crate::{
    data::{Haunt, Origin},
    province::{Bond, NEXUS},
    quests::{Need, Role, Trouble},
    words::phrase,
};

impl Act<'_> {
    pub fn greet(&mut self, me: usize) {
        self.open(Party::Person(me));
        let known = self.diary.met.get(&self.address()).and_then(|met| met.get(&me));
        let greeting = match known {
            _ if self.is_wanted() => "greet_thief",
            Some(known) if known & Topic::HELPED != 0 => "greet_grateful",
            Some(_) => "greet_again",
            None => "greet",
        };
        let scene = self.visit.scene(me).on(self.diary.day as usize);
        let trouble = self.open_offer(me).map(|_| format!(" {}", scene.say("troubled")));
        self.say(scene.say(greeting) + &trouble.unwrap_or_default());
        self.note(me, 0);
        if self.notes.following == Following::Person(self.address(), me) && self.open_offer(me).is_none() {
            self.stop_following();
        }
    }

    pub fn note(&mut self, person: usize, bits: u32) {
        *self.notes.met.entry(self.visit.address()).or_default().entry(person).or_default() |= bits;
    }

    fn say_opening(&mut self, (said, opens): (String, Option<usize>)) {
        self.say(said);
        if let Some(lore) = opens.map(|lore| &self.visit.canon.lore[lore]) {
            self.notes.lore.extend((!lore.is_known).then(|| lore.id.clone()));
            self.leave_open(Thread::Lore(lore.id.clone()));
        }
    }

    pub fn speak_on(&mut self, me: usize, topic: Topic) {
        if topic == Topic::Boss && !self.province.leads(me) {
            self.leave_open(Thread::Person(self.province.shop_of(me).state.leader));
        }
        self.say_opening(topic.answer(self.visit.scene(me), me));
        self.note(me, topic.bit());
        self.invite_advice(me, topic.troubles());
    }

    pub fn speak_of(&mut self, me: usize, them: usize) {
        let (province, scene) = (&self.visit.province, self.visit.scene(me).with(Role::Them, them));
        if !province.knows(me, them) {
            return self.say(scene.say("unknown"));
        }
        let tie = province.tie(me, them);
        self.say_opening(scene.say_opening(if tie.is_some() { "close" } else { "acquainted" }));
        let is_sought = self.sought().contains(&them);
        if is_sought || self.shop != Some(province.people[them].life.shop) {
            self.say(scene.at(way_to_person(province, self.place, them)).say("whereabouts"));
        }
        let quest = self.quests().find(|held| held.need(province) == Need::People(vec![them]));
        match quest.map(|held| held.number) {
            Some(number) => self.notes.following = Following::Quest(number),
            None if is_sought || tie.is_none() && self.shop != Some(province.people[them].life.shop) => {
                self.notes.following = Following::Person(self.address(), them);
            }
            None => {}
        }
        match tie {
            Some(tie) if tie.bond == Bond::Rival && province.tied(me, |tie| tie.bond == Bond::Rival) == Some(them) => {
                self.invite_advice(me, &[Trouble::Feud]);
            }
            Some(tie) if tie.is_sour => self.invite_advice(me, &[Trouble::Estrangement]),
            _ => {}
        }
    }

    pub fn speak_of_lore(&mut self, me: usize, lore: usize) {
        let (visit, def) = (self.visit, &self.visit.canon.lore[lore]);
        let (said, opens) = visit.scene(me).offer(&def.lines);
        let said = if said.is_empty() { visit.scene(me).about(&def.name).say("no_comment") } else { said };
        self.say_opening((said, opens.filter(|&opened| opened != lore)));
        let is_on_it = |&good: &usize| matches!(visit.canon.goods[good].origin, Origin::Book(on) if on == lore);
        let books = Vec::from_iter((0..visit.canon.goods.len()).filter(is_on_it));
        let whim = visit.province.whim.of(me).of(lore);
        let Some(book) = whim.pick(&books).filter(|_| whim.of(0).below(3) > 0) else { return };
        let province = &visit.province;
        let has_it = |shop: usize| province.makes(shop).contains(&book) || visit.lends(shop);
        if let Some(shop) = province.nearest_shop(province.place_of(me), has_it).map(|shop| &province.shops[shop]) {
            let (title, at) = (
                &visit.canon.goods[book].called,
                phrase!(self.canon, "{1} in {2}", shop.name, province.places[shop.place].name),
            );
            self.say(visit.scene(me).about(title).at(at).say("recommend"));
        }
    }

    pub fn direct(&mut self, me: usize, to: Destination) {
        let (province, address) = (&self.visit.province, self.address());
        let (place, way, following) = match to {
            Destination::Shop(shop) => {
                (province.shops[shop].place, way_to_shop(province, self.place, shop), Following::Shop(address, shop))
            }
            Destination::Place(place) => {
                (place, way_to_place(province, self.chunk, place), Following::Place(address, place))
            }
        };
        let scene = self.visit.scene(me).about(to.name(province));
        let is_nearest =
            place == province.nearest_site(province.places[province.place_of(me)].near, province.places[place].kind);
        if !is_nearest && place != NEXUS && !province.knows_place(me, place) {
            return self.say(scene.say("no_directions"));
        }
        self.say(scene.at(way).say("directions"));
        self.notes.following = following;
    }

    pub fn direct_to_resident(&mut self, me: usize, index: usize) {
        let (province, resident) = (&self.visit.province, &self.visit.society.residents[index]);
        let scene = self.visit.scene(me).about(&resident.name);
        let town = match resident.haunt {
            Haunt::Home => province.home,
            Haunt::Nexus => Some(NEXUS),
            Haunt::Everywhere => Some(self.town()),
        };
        let Some(town) = town.map(|town| &province.places[town].name) else { return self.say(scene.say("no_comment")) };
        let way = if resident.is_at_inn {
            phrase!(self.canon, "at the inn in {1}", town)
        } else {
            phrase!(self.canon, "on the square in {1}", town)
        };
        self.say(scene.at(way).say("directions"));
    }

    pub fn name_source(&mut self, me: usize, good: usize) {
        let (province, def) = (&self.visit.province, &self.visit.canon.goods[good]);
        let (place, scene) = (province.place_of(me), self.visit.scene(me).about(&def.called));
        let shop = province.cheapest(place, good).map(|shop| &province.shops[shop]);
        let source = match (shop, &def.origin) {
            (Some(shop), _) if shop.place == place => shop.name.clone(),
            (_, Origin::Gathered(Some(site), _)) => province.places[province.nearest_site(place, *site)].name.clone(),
            (_, Origin::Gathered(None, _)) => "the open country, just outside any town".to_owned(),
            (Some(shop), _) => phrase!(self.canon, "{1} in {2}", shop.name, province.places[shop.place].name),
            (None, _) => "a workbench, with the makings".to_owned(),
        };
        self.say(scene.at(source).say("source"));
    }

    pub fn name_givers(&mut self, me: usize) {
        let (province, town) = (&self.visit.province, self.province.place_of(me));
        let (givers, scene) = (self.givers(town), self.visit.scene(me));
        let name = |&giver: &usize| if giver == me { "myself".to_owned() } else { province.full_name(giver) };
        let named = scene.counting(givers.len()).about(self.canon.phrases.list(givers.iter().map(name)));
        self.say(named.say(if givers.is_empty() { "inn_no_quests" } else { "inn_quests" }));
        self.notes.asked_at = Some((self.address(), town));
        self.leave_open(Thread::Rumours);
    }

    pub fn name_vacancies(&mut self, me: usize) {
        let province = &self.visit.province;
        let hiring = province.places[province.place_of(me)].shops.clone().filter(|&shop| province.is_hiring(shop));
        let names = self.canon.phrases.list(hiring.map(|shop| province.shops[shop].name.clone()));
        self.say(self.visit.scene(me).about(&names).say(if names.is_empty() { "not_hiring" } else { "hiring" }));
    }
}
