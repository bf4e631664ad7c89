//! The player's papers: the province's map, a page for each person met, and the guilds.

use super::{
    act::Act,
    choices::{Choice, Offers},
    diary::{Following, Party, Standing},
    politics::PERKS,
    topics::{Topic, key_of},
    travel::way_to_person,
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    province::{Address, Province, SETTLEMENTS, Sort, distance},
    words::{Scene, capitalised, slug},
};

/// Such as "Smith at the Gilt Anvil".
pub(super) fn occupation(province: &Province, person: usize) -> String {
    let shop = province.shop_of(person);
    let role = if province.leads(person) && shop.is_in_town() { ", and its leader" } else { "" };
    phrase!(province.canon, "{1} at {2}{3}", capitalised(province.job_name(person)), shop.name, role)
}

pub(super) fn allegiance(province: &Province, person: usize) -> String {
    let shop = province.shop_of(person);
    match shop.sort {
        Sort::Camp => phrase!(
            province.canon,
            "Serves {1}",
            province
                .canon
                .phrases
                .list(province.served(person).into_iter().map(|guild| province.guilds[guild].name.clone()))
        ),
        _ if shop.state.guild.is_none() => {
            phrase!(province.canon, "{1}, which takes no side", capitalised(&province.guild_name(shop)))
        }
        _ => phrase!(
            province.canon,
            "{1}, among {2}",
            capitalised(&province.guild_name(shop)),
            province.subgroup(person)
        ),
    }
}

pub(crate) fn story_of(scene: &Scene<'_>, guild: usize) -> String {
    let guild = &scene.province.guilds[guild];
    scene.tell_in_turn(&scene.province.canon.foci[guild.focus].stories, guild.story)
}

impl Visit<'_> {
    /// Those of a province whom the player has met, each with what they have spoken of.
    pub fn acquaintances(&self, province: &Province) -> Vec<(usize, u32)> {
        let met = self.diary.met.get(&province.address).into_iter().flatten();
        met.map(|(person, topics)| (*person, *topics)).filter(|(person, _)| *person < province.people.len()).collect()
    }

    pub fn offer_pages(&self, list: &mut Offers, party: Party) {
        match party {
            Party::Map => {
                let province = &self.province;
                let mut places =
                    Vec::from_iter(province.places.iter().enumerate().filter(|(index, _)| Some(*index) != self.place));
                places.sort_by_key(|(index, place)| (*index >= SETTLEMENTS, distance(place.chunk, self.chunk)));
                for (index, place) in places {
                    list.under(if index < SETTLEMENTS { "Lead me to a settlement" } else { "Lead me to a site" });
                    let note = if index < SETTLEMENTS {
                        place.kind.name().to_owned()
                    } else {
                        phrase!(self.canon, "{1}, near {2}", place.kind.name(), province.places[place.near].name)
                    };
                    list.add(Choice::Follow(Following::Place(self.address(), index)), slug(&place.name), &place.name)
                        .noting(note);
                }
            }
            Party::People(address) => self.offer_acquaintances(list, address),
            Party::Page(address, person) => {
                list.add(Choice::Follow(Following::Person(address, person)), "follow", "Lead me to them");
                self.offer_acquaintances(list, address);
            }
            Party::Guilds => {
                list.under("Lead me to a hub");
                for (guild, def) in self.province.guilds.iter().enumerate() {
                    let Some(hub) = self.province.nearest_hub(self.town(), guild) else { continue };
                    let town = &self.province.places[self.province.shops[hub].place].name;
                    let offer = list.add(
                        Choice::Follow(Following::Shop(self.address(), hub)),
                        slug(&def.name),
                        capitalised(&def.name),
                    );
                    offer.noting(town).image = Some(self.canon.foci[def.focus].emblem.image.clone());
                }
            }
            _ => {}
        }
    }

    fn offer_acquaintances(&self, list: &mut Offers, address: Address) {
        let province = self.province_at(address);
        let mut met = self.acquaintances(&province);
        let town = |person: usize| province.places[province.place_of(person)].near;
        met.sort_by_key(|&(person, _)| (town(person) != self.town(), town(person)));
        for (person, _) in met {
            list.under(&province.places[town(person)].name);
            let offer = list.add(
                Choice::Turn(Party::Page(address, person)),
                key_of(&province, person),
                province.full_name(person),
            );
            offer.noting(province.job_name(person)).image = Some(self.portrait(&province, person));
        }
        list.under("Other provinces");
        for (&other, met) in self.diary.met.iter().filter(|(other, _)| **other != address) {
            let label = phrase!(
                self.canon,
                "Province {1}, {2} of {3}",
                other.at[0],
                other.at[1],
                self.canon.dimensions[other.dimension].name
            );
            list.add(Choice::Turn(Party::People(other)), format!("province_{other}"), label).noting(phrase!(
                self.canon,
                "{1} met",
                met.len()
            ));
        }
    }

    pub fn portrait(&self, province: &Province, person: usize) -> std::sync::Arc<str> {
        let person = &province.people[person];
        self.canon.guises[usize::from(person.is_woman)][person.guise].portrait.clone()
    }

    /// What they would say now, on each personal topic that the player has raised.
    fn page(&self, province: &Province, person: usize) -> Vec<String> {
        let known =
            self.acquaintances(province).into_iter().find(|(met, _)| *met == person).map_or(0, |(_, known)| known);
        let mut page = vec![phrase!(province.canon, "To be found {1}.", way_to_person(province, None, person))];
        page.extend((known & Topic::HELPED != 0).then(|| "You have done them a good turn.".to_owned()));
        let met = self.acquaintances(province);
        for tie in
            province.people[person].life.ties.iter().filter(|tie| met.iter().any(|(other, _)| *other == tie.with))
        {
            page.push(phrase!(
                self.canon,
                "{1} is their {2}.",
                province.full_name(tie.with),
                province.bond_name(person, tie.with)
            ));
        }
        for (topic, _, label) in Topic::ALL[..Topic::PERSONAL].iter().filter(|(topic, ..)| known & topic.bit() != 0) {
            page.push(phrase!(
                province.canon,
                "{1}: “{2}”",
                label,
                topic.answer(self.scene_in(province, person), person).0
            ));
        }
        page
    }

    fn guild_pages(&self) -> Vec<String> {
        let province = &self.province;
        let mut guilds = Vec::from_iter(0..province.guilds.len());
        let merit = |guild: usize| self.diary.standing.get(&guild).map_or(0, |standing| standing.merit);
        guilds.sort_by_key(|&guild| std::cmp::Reverse((merit(guild), province.settlements_of(guild))));
        let page = |guild: usize| {
            let (def, level) = (&province.guilds[guild], self.diary.level(guild) as usize);
            let next =
                Standing::MERITS.get(level).map(|needed| phrase!(self.canon, " of {1}", needed)).unwrap_or_default();
            let rank = phrase!(
                self.canon,
                " You are its {1}, level {2}, with {3} merit{4}. {5}",
                Standing::TITLES[level - 1],
                level,
                merit(guild),
                next,
                Vec::from_iter(PERKS[..level].iter().map(|perk| self.canon.phrases.of(*perk))).join(" ")
            );
            let rule = if province.ruler == guild {
                phrase!(self.canon, ", and so {1}", province.name)
            } else {
                String::new()
            };
            let (name, focus, ruled) =
                (capitalised(&def.name), &self.canon.foci[def.focus].name, province.settlements_of(guild));
            phrase!(
                self.canon,
                "{1} ({2}) rules {3} of the {4} settlements{5}.{6}",
                name,
                focus,
                ruled,
                SETTLEMENTS,
                rule,
                if merit(guild) > 0 { &rank } else { "" }
            )
        };
        guilds.into_iter().map(page).collect()
    }
}

impl Act<'_> {
    pub fn turn_to(&mut self, party: Party) {
        self.open(party);
        let lines = match party {
            Party::Page(address, person) => self.page(&self.province_at(address), person),
            Party::People(_) if self.diary.met.is_empty() => vec!["You have met nobody yet.".to_owned()],
            Party::Guilds => self.guild_pages(),
            _ => Vec::new(),
        };
        lines.into_iter().for_each(|line| self.say(line));
    }
}
