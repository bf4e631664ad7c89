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
use crate::{
    atlas::{self, on_the_map},
    province::Province,
    quests::{Held, Need},
    words::{capitalised, listed},
};

impl Visit<'_> {
    pub fn show(&self, view: &mut View) {
        let (is_here, is_free) = (self.society.is_here(&self.now), self.now.is_free());
        let journal = self.journal(is_here && is_free);
        if !journal.is_empty() {
            view.list(Role::Journal, "Journal", journal);
        }
        if !is_here || self.now.ending().is_some() {
            return;
        }
        let is_chatting = self.now.doing() == Some(CHATTING);
        if is_free || is_chatting {
            let label = self.society.items().get(self.canon.setting.currency).naming.name.clone();
            view.panels.push(Panel::Gauge(Gauge { id: "purse", label, value: self.purse().to_string(), level: 0.0 }));
            let day = self.diary.day.saturating_add(1).to_string();
            view.panels.push(Panel::Gauge(Gauge { id: "day", label: "Day".to_owned(), value: day, level: 0.0 }));
        }
        if let Some(lead) = self.lead().filter(|_| is_free || self.talk.is_some()) {
            view.panels.push(Panel::Hint { text: lead.text, commands: Vec::from_iter(lead.command) });
        }
        if is_free {
            let paper = |id: &str| Entry {
                id: id.to_owned(),
                label: capitalised(id),
                count: 1,
                command: Some(id.to_owned()),
                ..Entry::default()
            };
            view.list(Role::Papers, "Papers", ["map", "people", "guilds"].map(paper).into());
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
                format!("who will pay {}", self.money(held.pay()))
            };
            let mut description = vec![held.task(&province, self.now)];
            description.extend(
                held.goods(&province)
                    .map(|(good, count, _)| format!("You have {} of the {count}.", self.holding(good).min(count))),
            );
            description.extend(
                (!things.is_empty())
                    .then(|| format!("You carry {}.", listed(things.iter().map(|thing| thing.to_string())))),
            );
            description.push(format!("For {} of {town}, {terms}.", province.full_name(giver)));
            let command =
                (can_follow && self.diary.following != Following::Quest(number)).then(|| format!("follow {number}"));
            Entry { command, ..entry(format!("quest_{number}"), &held.quest.title(&province, self.now), description) }
        };
        let mut entries: Vec<Entry> = self.diary.quests.iter().map(quest).collect();
        for (&guild, standing) in &self.diary.standing {
            let title = format!("For {}", self.province.guilds[guild].name);
            entries.extend(standing.mission.iter().map(|mission| {
                let progress = mission.progress(&self.province_at(mission.address), guild);
                let description = vec![progress, format!("“{}” It pays {}.", mission.text, self.money(mission.pay))];
                entry(format!("objective_{}", guild + 1), &title, description)
            }));
            entries.extend(standing.consignment.map(|(address, hub, cut)| {
                let province = self.province_at(address);
                let (hub, town) = (&province.shops[hub].name, &province.places[province.shops[hub].place].name);
                let task = format!("Take its goods to {hub} in {town}, for a cut of {}.", self.money(cut));
                entry(format!("consignment_{}", guild + 1), &title, vec![task])
            }));
        }
        let closed = self.diary.closed.iter().zip(1..).map(|([title, ending], index)| Entry {
            note: Some("done".to_owned()),
            ..entry(format!("closed_{index}"), title, vec![ending.clone()])
        });
        entries.into_iter().chain(closed).collect()
    }

    fn interview(&self, talk: &Talk, offers: Vec<Offer>, is_for_author: bool) -> Interview {
        let plain =
            |name: &str, about: String| Interview { name: name.to_owned(), about: vec![about], ..Interview::default() };
        let (province, town) = (&self.province, &self.province.places[self.town()].name);
        let mut interview = match talk.party {
            Party::Person(person) => {
                let search = Some(["Ask about anyone, or anywhere".to_owned(), "ask".to_owned()]);
                Interview { search, ..self.likeness(province, person, is_for_author) }
            }
            Party::Page(address, person) => self.likeness(&self.province_at(address), person, is_for_author),
            Party::Coach => plain("The coach", format!("From {town}. Each link takes a day.")),
            Party::Bench(shop) => plain("Workbench", capitalised(&province.shops[shop].name)),
            Party::Shelf(shop) => plain("Shelf", capitalised(&province.shops[shop].name)),
            Party::Map => {
                let (dimension, [x, y]) = (&self.canon.dimensions[self.address().dimension].name, self.address().at);
                let firmness = ["fragile", "shaky", "steady", "firm"][(province.grip as usize / 20).clamp(1, 4) - 1];
                let rule = format!("Ruled by {}, whose hold is {firmness}", province.guilds[province.ruler].name);
                Interview {
                    about: vec![format!("Province {x}, {y} of {dimension}"), rule],
                    ..plain(&province.name, String::new())
                }
            }
            Party::People(address) => {
                plain("People", format!("Whom you have met in {}", self.province_at(address).name))
            }
            Party::Guilds => plain("Guilds", "Any hub has work for you.".to_owned()),
        };
        let leave = if self.listener().is_some() { "Goodbye" } else { "Close" };
        interview.leave = Menu { command: Some("bye".to_owned()), ..Menu::new(leave) };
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
        interview
            .topics
            .sort_by_key(|topics| self.listener().is_some() && ["Quests", "Services"].contains(&&*topics.label));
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
