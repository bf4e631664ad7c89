//! All that can be chosen in a conversation, at a counter or on a page. One list serves to show, to check and to do.

use talewright_core::{Heading, fit, rules::Gate};

use super::{
    act::Act,
    diary::{Following, Party, Plea, Thread},
    topics::{Destination, Topic},
    visit::Visit,
};
use crate::{data::DEFIANCE, quests::Trouble};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Topic(Topic),
    Person(usize),
    Lore(usize),
    Directions(Destination),
    Resident(usize),
    Source(usize),
    Rumours,
    Hiring,
    Advise(Trouble, usize),

    Trouble,
    Accept(usize),
    Decline,
    /// Each of these five is of the quest with that number.
    Step(u32),
    Waiting(u32),
    Abandon(u32),
    Bribe(u32),
    Favour(u32),
    Plead(Plea),
    /// To a trait.
    Appeal(Plea, usize),

    Trade,
    Treat,
    Rest,
    Fine,
    Borrow(usize),
    Return,
    Make(usize),
    Steal(usize),
    Sabotage,

    /// Each of these six is for a guild.
    Mission(usize),
    Resign(usize),
    Donate(usize),
    Consign(usize),
    HandOver(usize),
    Join(usize),

    Permit,
    Ride(usize),
    Cross(Heading),
    Conduit(usize),

    Turn(Party),
    Follow(Following),
}

pub(super) struct Offer {
    pub choice: Choice,
    /// The word that is typed for it.
    pub key: String,
    pub label: String,
    /// With none it is a reply.
    pub category: Option<String>,
    pub note: Option<String>,
    pub image: Option<std::sync::Arc<str>>,
    pub barred: Option<String>,
}

impl Offer {
    pub fn noting(&mut self, note: impl Into<String>) -> &mut Self {
        self.note = Some(note.into());
        self
    }

    /// The first reason stands.
    pub fn unless(&mut self, is_barred: bool, reason: &str) -> &mut Self {
        self.barred = self.barred.take().or(is_barred.then(|| reason.to_owned()));
        self
    }

    pub fn costing(&mut self, visit: &Visit<'_>, price: u32) -> &mut Self {
        let note = if price == 0 { "free".to_owned() } else { visit.money(price) };
        self.noting(note).unless(visit.purse() < price, "You cannot afford that.")
    }
}

#[derive(Default)]
pub(super) struct Offers {
    pub all: Vec<Offer>,
    category: Option<String>,
}

impl Offers {
    /// Those that follow are topics of this category.
    pub fn under(&mut self, category: &str) {
        self.category = Some(category.to_owned());
    }

    pub fn as_replies(&mut self) {
        self.category = None;
    }

    /// One choice may be offered twice, as a reply and as a topic.
    pub fn add(&mut self, choice: Choice, key: impl Into<String>, label: impl Into<String>) -> &mut Offer {
        let (mut key, count) = (key.into(), self.all.len());
        while self.all.iter().any(|other| other.key == key && other.choice != choice) {
            key.push('_');
        }
        let category = self.category.clone();
        self.all.push(Offer { choice, key, label: label.into(), category, note: None, image: None, barred: None });
        &mut self.all[count]
    }
}

impl Visit<'_> {
    pub fn offers(&self) -> Vec<Offer> {
        self.offers_of(true)
    }

    /// Most commands are replies, which are few and are listed first.
    pub fn offer_where(&self, is_wanted: impl Fn(&Offer) -> bool) -> Option<Offer> {
        [false, true].into_iter().find_map(|has_topics| self.offers_of(has_topics).into_iter().find(&is_wanted))
    }

    fn offers_of(&self, has_topics: bool) -> Vec<Offer> {
        let (mut offers, Some(talk)) = (Offers::default(), &*self.talk) else { return Vec::new() };
        let list = &mut offers;
        match talk.party {
            Party::Person(person) => {
                match &talk.thread {
                    Some(Thread::Plea(plea)) => self.offer_appeals(list, person, *plea),
                    Some(Thread::Advice(trouble)) => self.offer_advice(list, person, *trouble),
                    Some(thread) => self.offer_links(list, person, thread),
                    None => {}
                }
                self.offer_errands(list, person, talk.thread.as_ref());
                self.offer_next_giver(list, person, talk.thread.as_ref());
                self.offer_objective(list, person);
                self.offer_services(list, person);
                if has_topics {
                    self.offer_topics(list, person);
                    self.offer_politics(list, person);
                }
            }
            Party::Coach => self.offer_rides(list),
            Party::Bench(shop) => self.offer_work(list, shop),
            Party::Shelf(shop) => self.offer_thefts(list, shop),
            party => self.offer_pages(list, party),
        }
        for Offer { label, category, note, barred, .. } in &mut offers.all {
            [Some(label), category.as_mut(), note.as_mut(), barred.as_mut()]
                .into_iter()
                .flatten()
                .for_each(|text| self.canon.phrases.reword(text));
        }
        offers.all
    }

    /// By its key, its number among the replies, its label, or the name of anyone or anywhere.
    pub fn offer(&self, words: &str) -> Option<Offer> {
        if let Some(offer) = self.offer_where(|offer| offer.key == words) {
            return Some(offer);
        }
        let mut offers = self.offers();
        let numbered = || {
            words
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&index| offers.get(index).is_some_and(|offer| offer.category.is_none()))
        };
        let plain = |text: &str| text.trim_end_matches(['.', '?', '!']).to_lowercase();
        let labelled = || offers.iter().position(|offer| plain(&offer.label) == plain(words));
        let fitting = || {
            let fits = offers
                .iter()
                .enumerate()
                .filter_map(|(index, offer)| Some((fit(words, &offer.key, &offer.label, &[])?, index)));
            fits.min().map(|(_, index)| index)
        };
        let exact = numbered().or_else(labelled);
        let named = if exact.is_none() { self.named(words) } else { None };
        let found = exact.or_else(fitting);
        named.or_else(|| found.map(|index| offers.swap_remove(index)))
    }

    pub fn listener(&self) -> Option<usize> {
        let Party::Person(person) = self.talk.as_ref().as_ref()?.party else { return None };
        (person < self.province.people.len()).then_some(person)
    }

    /// The chance on which a choice turns.
    pub fn gate(&self, choice: Choice) -> Option<&Gate> {
        match choice {
            Choice::Steal(_) | Choice::Sabotage => Some(&self.society.caught),
            Choice::Advise(..) => {
                Some(&self.society.heeds[self.province.people[self.listener()?].score(DEFIANCE) as usize / 34])
            }
            _ => None,
        }
    }
}

impl Act<'_> {
    pub fn choose(&mut self, offer: &Offer, has_come_up: bool) {
        let Some(talk) = &mut self.sitting else { return };
        (talk.thread, talk.asked, talk.answer) = (None, offer.label.clone(), Vec::new());
        // Only choices of the right kind are offered, so whichever of these is used is meant.
        let (Party::Person(party) | Party::Bench(party) | Party::Shelf(party)) = talk.party else {
            return self.choose_alone(offer.choice);
        };
        match offer.choice {
            Choice::Topic(topic) => self.speak_on(party, topic),
            Choice::Person(them) => self.speak_of(party, them),
            Choice::Lore(lore) => self.speak_of_lore(party, lore),
            Choice::Directions(to) => self.direct(party, to),
            Choice::Resident(index) => self.direct_to_resident(party, index),
            Choice::Source(good) => self.name_source(party, good),
            Choice::Rumours => self.name_givers(party),
            Choice::Hiring => self.name_vacancies(party),
            Choice::Advise(trouble, counsel) => self.advise(party, trouble, counsel, has_come_up),
            Choice::Trouble => self.hear_out(party),
            Choice::Accept(way) => self.accept(party, way),
            Choice::Decline => self.say(self.scene(party).say("declined")),
            Choice::Step(number) => self.do_step(number),
            Choice::Waiting(_) => self.say(self.scene(party).on(self.diary.day as usize).say("waiting")),
            Choice::Abandon(number) => self.abandon(party, number),
            Choice::Bribe(number) => self.bribe(party, number),
            Choice::Favour(number) => self.promise_favour(party, number),
            Choice::Plead(plea) => self.plead(party, plea),
            Choice::Appeal(plea, to) => self.appeal(party, plea, to),
            Choice::Trade => self.open_stall(),
            Choice::Treat => self.treat(party),
            Choice::Rest => self.rest(party),
            Choice::Fine => self.pay_fine(party),
            Choice::Borrow(book) => self.borrow(party, book),
            Choice::Return => self.return_book(party),
            Choice::Make(good) => self.make(good),
            Choice::Steal(good) => self.steal(party, good, has_come_up),
            Choice::Sabotage => self.sabotage(party, has_come_up),
            Choice::Mission(guild) => self.take_mission(party, guild),
            Choice::Resign(guild) => self.resign(party, guild),
            Choice::Donate(guild) => self.donate(party, guild),
            Choice::Consign(guild) => self.consign(party, guild),
            Choice::HandOver(guild) => self.hand_over(party, guild),
            Choice::Join(guild) => self.convert(party, guild),
            Choice::Permit => self.buy_permit(party),
            other => self.choose_alone(other),
        }
    }

    fn choose_alone(&mut self, choice: Choice) {
        match choice {
            Choice::Ride(to) => self.ride(to),
            Choice::Cross(heading) => self.cross(heading),
            Choice::Conduit(dimension) => self.take_conduit(dimension),
            Choice::Turn(page) => self.turn_to(page),
            Choice::Follow(following) => self.follow(following),
            _ => {}
        }
    }
}
