//! The panels of a society: the journal, the lead, a conversation and the map.

use talewright_core::{Atlas, Entry, Gauge, Interview, Menu, Panel, Role, View};

use super::{
    CHATTING,
    choices::{Choice, Offer},
    diary::{Following, Party, Talk},
    pages::{allegiance, occupation},
    verbs::command,
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    atlas::{self, on_the_map},
    province::{Address, Province},
    quests::{Held, Need},
    words::capitalised,
};

impl Visit<'_> {
    pub fn show(&self, view: &mut View) {
        let (is_here, is_free) = (self.society.is_here(&self.now), self.now.is_free());
        let journal = self.journal(is_here && is_free);
        if !journal.is_empty() {
            view.list(Role::Journal, &self.canon.phrases.of("Journal"), journal);
        }
        if !is_here || self.now.ending().is_some() {
            return;
        }
        let is_chatting = self.now.doing() == Some(CHATTING);
        if is_free || is_chatting {
            let label = self.society.items().get(self.canon.setting.currency).naming.name.clone();
            view.panels.push(Panel::Gauge(Gauge { id: "purse", label, value: self.purse().to_string(), level: 0.0 }));
            let day = self.diary.day.saturating_add(1).to_string();
            view.panels.push(Panel::Gauge(Gauge {
                id: "day",
                label: self.canon.phrases.of("Day"),
                value: day,
                level: 0.0,
            }));
        }
        // The game's own hint matters more than the way to yet another quest.
        let gives_way = self.diary.following == Following::Work && self.society.plot.has_hint(&self.now);
        if let Some(lead) = self.lead().filter(|_| !gives_way && (is_free || self.talk.is_some())) {
            view.panels
                .push(Panel::Hint { text: self.canon.phrases.of(lead.text), commands: Vec::from_iter(lead.command) });
        }
        if is_free {
            let paper = |id: &str| Entry {
                id: id.to_owned(),
                label: self.canon.phrases.of(capitalised(id)),
                count: 1,
                command: Some(id.to_owned()),
                ..Entry::default()
            };
            view.list(Role::Papers, &self.canon.phrases.of("Papers"), ["map", "people", "guilds"].map(paper).into());
        }
        if let Some(talk) = self.talk.as_ref().as_ref().filter(|_| is_chatting) {
            let offers = self.offers();
            if matches!(talk.party, Party::Map | Party::Coach) {
                view.panels.push(Panel::Atlas(Box::new(self.atlas(&offers))));
            }
            view.panels.push(Panel::Interview(Box::new(self.interview(talk, offers, view.is_for_author))));
        }
    }

    fn journal(&self, can_follow: bool) -> Vec<Entry> {
        let entry = |id: String, label: &str, description| Entry {
            id,
            label: label.to_owned(),
            count: 1,
            description,
            ..Entry::default()
        };
        let quest = |held: &Held| {
            let (province, number) = (self.province_at(held.address), held.number);
            let (giver, things) = (held.quest.giver(), held.carried(&province));
            let town = &province.places[province.place_of(giver)].name;
            let terms = if held.price_of.is_some() {
                "as a favour".to_owned()
            } else {
                phrase!(self.canon, "who will pay {1}", self.money(held.pay()))
            };
            let mut description = vec![held.task(&province, self.now)];
            description.extend(held.goods(&province).map(|(good, count, _)| {
                phrase!(self.canon, "You have {1} of the {2}.", self.holding(good).min(count), count)
            }));
            description.extend((!things.is_empty()).then(|| {
                phrase!(
                    self.canon,
                    "You carry {1}.",
                    self.canon.phrases.list(things.iter().map(|thing| thing.to_string()))
                )
            }));
            description.push(phrase!(self.canon, "For {1} of {2}, {3}.", province.full_name(giver), town, terms));
            description.extend(self.abroad(held.address));
            let command =
                (can_follow && self.diary.following != Following::Quest(number)).then(|| format!("follow {number}"));
            Entry { command, ..entry(format!("quest_{number}"), &held.quest.title(&province, self.now), description) }
        };
        let mut entries: Vec<Entry> = self.diary.quests.iter().map(quest).collect();
        for (&guild, standing) in &self.diary.standing {
            let title = phrase!(self.canon, "For {1}", self.province.guilds[guild].name);
            entries.extend(standing.mission.iter().map(|mission| {
                let progress = mission.progress(&self.province_at(mission.address), guild);
                let description =
                    vec![progress, phrase!(self.canon, "“{1}” It pays {2}.", mission.text, self.money(mission.pay))];
                entry(
                    format!("objective_{}", guild + 1),
                    &title,
                    description.into_iter().chain(self.abroad(mission.address)).collect(),
                )
            }));
            entries.extend(standing.consignment.map(|(address, hub, cut)| {
                let province = self.province_at(address);
                let (hub, town) = (&province.shops[hub].name, &province.places[province.shops[hub].place].name);
                let task =
                    phrase!(self.canon, "Take its goods to {1} in {2}, for a cut of {3}.", hub, town, self.money(cut));
                entry(format!("consignment_{}", guild + 1), &title, vec![task])
            }));
        }
        let closed = self.diary.closed.iter().zip(1..).map(|([title, ending], index)| Entry {
            note: Some(self.canon.phrases.of("done")),
            ..entry(format!("closed_{index}"), title, vec![self.canon.phrases.of(ending)])
        });
        for entry in entries.iter_mut().filter(|entry| can_follow && !entry.id.starts_with("quest")) {
            entry.command =
                self.guild_errand(&entry.id).filter(|&to| !self.is_at(to)).map(|_| format!("follow {}", entry.id));
        }
        entries.into_iter().chain(closed).collect()
    }

    /// Says where a province is, unless the player is in it.
    fn abroad(&self, address: Address) -> Option<String> {
        let (dimension, [x, y]) = (&self.canon.dimensions[address.dimension].name, address.at);
        (address != self.address()).then(|| {
            phrase!(
                self.canon,
                "That is in {1}, province {2}, {3} of {4}.",
                self.province_at(address).name,
                x,
                y,
                dimension
            )
        })
    }

    fn interview(&self, talk: &Talk, offers: Vec<Offer>, is_for_author: bool) -> Interview {
        let plain = |name: &str, about: String| Interview {
            name: self.canon.phrases.of(name),
            about: vec![self.canon.phrases.of(about)],
            ..Interview::default()
        };
        let (province, town) = (&self.province, &self.province.places[self.town()].name);
        let mut interview = match talk.party {
            Party::Person(person) => {
                let search = Some([self.canon.phrases.of("Ask about anyone, or anywhere"), "ask".to_owned()]);
                Interview { search, ..self.likeness(province, person, is_for_author) }
            }
            Party::Page(address, person) => self.likeness(&self.province_at(address), person, is_for_author),
            Party::Coach => plain("The coach", phrase!(self.canon, "From {1}. Each link takes a day.", town)),
            Party::Bench(shop) => plain("Workbench", capitalised(&province.shops[shop].name)),
            Party::Shelf(shop) => plain("Shelf", capitalised(&province.shops[shop].name)),
            Party::Map => {
                let (dimension, [x, y]) = (&self.canon.dimensions[self.address().dimension].name, self.address().at);
                let firmness = ["fragile", "shaky", "steady", "firm"][(province.grip as usize / 20).clamp(1, 4) - 1];
                let rule = phrase!(
                    self.canon,
                    "Ruled by {1}, whose hold is {2}",
                    province.guilds[province.ruler].name,
                    firmness
                );
                Interview {
                    about: vec![phrase!(self.canon, "Province {1}, {2} of {3}", x, y, dimension), rule],
                    ..plain(&province.name, String::new())
                }
            }
            Party::People(address) => {
                plain("People", phrase!(self.canon, "Whom you have met in {1}", self.province_at(address).name))
            }
            Party::Guilds => plain("Guilds", "Any hub has work for you.".to_owned()),
        };
        let leave = if self.listener().is_some() { "Goodbye" } else { "Close" };
        interview.leave = Menu { command: Some("bye".to_owned()), ..Menu::new(self.canon.phrases.of(leave)) };
        (interview.asked, interview.answer) = (talk.asked.clone(), talk.answer.clone());
        for offer in offers {
            let command = offer.barred.is_none().then(|| command(&offer));
            let menu =
                Menu { command, note: offer.note, image: offer.image, barred: offer.barred, ..Menu::new(offer.label) };
            match offer.category {
                None => interview.replies.push(menu),
                Some(category) => match interview.topics.iter_mut().find(|topics| topics.label == category) {
                    Some(topics) => topics.options.push(menu),
                    None => interview.topics.push(Menu { options: vec![menu], ..Menu::new(category) }),
                },
            }
        }
        // A person is asked about themselves before they are asked for a bed.
        interview.topics.sort_by_key(|topics| {
            self.listener().is_some()
                && ["Quests", "Services"].map(|last| self.canon.phrases.of(last)).contains(&topics.label)
        });
        interview
    }

    fn likeness(&self, province: &Province, person: usize, is_for_author: bool) -> Interview {
        let mut about = vec![occupation(province, person), allegiance(province, person)];
        if is_for_author {
            let traits = self
                .canon
                .traits
                .iter()
                .enumerate()
                .map(|(index, def)| (&*def.name, province.people[person].score(index)));
            let feelings = [
                ("job liking", province.job_liking(person)),
                ("town liking", province.town_liking(person)),
                ("guild loyalty", province.guild_loyalty(person)),
                ("mood", province.mood(person)),
                ("shop value", province.shop_of(person).state.value),
            ];
            about.push(capitalised(
                &Vec::from_iter(traits.chain(feelings).map(|(name, score)| format!("{name} {score}"))).join(", "),
            ));
        }
        let emblem = province
            .shop_of(person)
            .state
            .guild
            .map(|guild| self.canon.foci[province.guilds[guild].focus].emblem.image.clone());
        Interview {
            name: province.full_name(person),
            portrait: Some(self.portrait(province, person)),
            about,
            emblem,
            ..Interview::default()
        }
    }

    /// The place of this province that the player is being led to.
    fn goal(&self) -> Option<usize> {
        let province = &self.province;
        match self.diary.following {
            Following::Quest(number) => Some(match self.quests().find(|held| held.number == number)?.need(province) {
                Need::People(people) => people
                    .iter()
                    .map(|&person| province.place_of(person))
                    .min_by_key(|&place| crate::province::distance(province.places[place].chunk, self.chunk))?,
                Need::Bench(shop) => province.shops[shop].place,
                Need::Bundle(place) | Need::Wisps(place) | Need::Landmark(place) => place,
            }),
            Following::Person(address, person) if address == self.address() => {
                Some(province.shops[province.people.get(person)?.life.shop].place)
            }
            Following::Shop(address, shop) if address == self.address() => Some(province.shops.get(shop)?.place),
            Following::Place(address, place) if address == self.address() => Some(place),
            _ => None,
        }
    }

    fn atlas(&self, offers: &[Offer]) -> Atlas {
        let (mut atlas, goal) = (atlas::of(&self.province), self.goal());
        atlas.you = Some(on_the_map(&self.province, self.chunk));
        for (index, landmark) in atlas.landmarks.iter_mut().enumerate() {
            let choices = [Choice::Ride(index), Choice::Follow(Following::Place(self.address(), index))];
            landmark.command =
                offers.iter().find(|offer| offer.barred.is_none() && choices.contains(&offer.choice)).map(command);
            landmark.is_sought = goal == Some(index);
        }
        atlas
    }
}
