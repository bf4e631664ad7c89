//! What `talewright gen` prints of a province.

use std::fmt::{self, Write};

use serde_json::{Map, Value, json};
use talewright_core::{Form, Heading, Impossible, Reader, Survey};

use crate::{
    atlas,
    data::{Craft, Errand, Step},
    land::{History, Land, Web},
    picture,
    play::story_of,
    province::{Address, CHUNKS_IN_A_CELL, POLICIES, Place, Province, SETTLEMENTS, Shop, Sort},
    quests::{Held, Need, Quest, Role},
    words::{Scene, capitalised},
};

pub(crate) fn write(
    land: &Land,
    history: &History,
    now: Reader<'_>,
    survey: Survey<'_>,
    out: &mut dyn Write,
) -> Result<(), Impossible> {
    let refuse = |message: String| Impossible { option: None, message };
    let ids = land.canon.dimensions.iter().map(|dimension| dimension.id.as_str());
    let dimension = survey.dimension.map_or(Ok(0), |wanted| {
        let all = || Vec::from_iter(ids.clone()).join(", ");
        ids.clone()
            .position(|id| id == wanted)
            .ok_or_else(|| refuse(format!("there is no dimension `{wanted}`; `--dimension` is one of {}", all())))
    })?;
    let address = Address::new(dimension, survey.province.unwrap_or_default()).ok_or_else(|| {
        refuse(format!(
            "the world ends {} provinces from the first, so each number of `--province` is at most that far from 0",
            Address::FURTHEST
        ))
    })?;
    let survey_of = Gazetteer { province: &land.province(history, address), now };
    Ok(match survey.form {
        Form::Json => writeln!(out, "{}", survey_of.json(land.seed)),
        Form::Text => survey_of.text(land.seed, out),
        Form::Picture => picture::draw(&atlas::of(survey_of.province), out),
    }?)
}

struct Gazetteer<'a> {
    province: &'a Web,
    now: Reader<'a>,
}

fn id(kind: char, index: usize) -> String {
    format!("{kind}{}", index + 1)
}

/// Sites are numbered apart from the settlements.
fn place_id(place: usize) -> String {
    place.checked_sub(SETTLEMENTS).map_or_else(|| id('s', place), |site| id('x', site))
}

impl Gazetteer<'_> {
    fn scene(&self) -> Scene<'_> {
        Scene::new(self.province, Some(self.now), 0)
    }

    fn ask(&self, quest: &Quest) -> String {
        quest.scene(self.province, Some(self.now)).tell(&quest.plot(self.province).asks)
    }

    /// Each step with its task. Whoever would offer a post is taken to be the first who could.
    fn steps(&self, quest: &Quest, way: usize) -> Vec<(&Step, String)> {
        let mut held = Held::new(0, self.province.address, quest.clone(), way);
        let mut steps = Vec::new();
        while let Some(step) = held.current(self.province) {
            steps.push((step, held.task(self.province, self.now)));
            if let (Errand::Post(_), Need::People(people)) = (&step.job, held.need(self.province)) {
                held.quest.cast = held.quest.cast.with(Role::Employer, people.first().copied());
            }
            held.step += 1;
        }
        steps
    }

    fn json(&self, seed: u64) -> Value {
        let (province, canon) = (self.province, &self.province.canon);
        let ranks: Vec<Vec<usize>> = (0..province.guilds.len()).map(|guild| province.ranked(guild)).collect();
        let in_town = province.shops.iter().take_while(|shop| shop.is_in_town()).count();
        let (town, afield): (Vec<usize>, Vec<usize>) =
            (0..province.people.len()).partition(|&person| province.shop_of(person).is_in_town());
        let quests = |places: std::ops::Range<usize>, first: usize| {
            let offered = places.flat_map(|place| province.offered(place).iter().map(move |quest| (place, quest)));
            Vec::from_iter(offered.zip(first..).map(|((place, quest), index)| self.quest(quest, index, place)))
        };
        let town_quests = quests(0..SETTLEMENTS, 0);
        json!({
            "seed": seed,
            "province": province.address.at,
            "dimension": canon.dimensions[province.address.dimension].id,
            "name": province.name,
            "landscape": canon.landscapes[province.landscape].name,
            "guilds": Vec::from_iter((0..province.guilds.len()).map(|guild| self.guild(guild))),
            "ruler": id('g', province.ruler),
            "grip": province.grip,
            "settlements": Vec::from_iter((0..SETTLEMENTS).map(|place| self.settlement(place))),
            "links": Vec::from_iter(province.links.iter().map(|link| {
                json!({"from": place_id(link.ends[0]), "to": place_id(link.ends[1]), "kind": link.kind, "price": link.price})
            })),
            "shops": Vec::from_iter((0..in_town).map(|shop| self.shop(shop, &ranks))),
            "npcs": Vec::from_iter(town.into_iter().map(|person| self.person(person))),
            "sites": Vec::from_iter((SETTLEMENTS..province.places.len()).map(|site| self.site(site))),
            "site_npcs": Vec::from_iter(afield.into_iter().map(|person| self.person(person))),
            "site_quests": quests(SETTLEMENTS..province.places.len(), town_quests.len()),
            "quests": town_quests,
        })
    }

    fn guild(&self, index: usize) -> Value {
        let (guild, canon) = (&self.province.guilds[index], &self.province.canon);
        let focus = &canon.foci[guild.focus];
        let kind = Craft::ALL.iter().find(|(_, craft)| *craft == focus.craft).map(|(name, _)| name);
        json!({
            "id": id('g', index),
            "name": capitalised(&guild.name),
            "focus": focus.name,
            "kind": kind,
            "story": story_of(&self.scene(), index),
            "subgroups": guild.subgroups,
            "traits": Map::from_iter(POLICIES.iter().zip(guild.policies).map(|(name, score)| (name.to_string(), score.into()))),
        })
    }

    fn settlement(&self, index: usize) -> Value {
        let (place, canon) = (&self.province.places[index], &self.province.canon);
        let pacts = |are_allies: bool| {
            let pacts = self.province.pacts(index).into_iter().filter(|pact| pact.1 == are_allies);
            Vec::from_iter(pacts.map(|(guilds, _)| guilds.map(|guild| id('g', guild))))
        };
        json!({
            "id": place_id(index),
            "name": place.name,
            "kind": place.kind,
            "cell": place.chunk.map(|length| length / CHUNKS_IN_A_CELL),
            "ruler": id('g', place.ruler),
            "grip": place.grip,
            "specialty": canon.foci[place.specialty].name,
            "power": place.power,
            "cultures": place.cultures.map(|culture| &canon.cultures[culture].name),
            "border": Heading::ALL.into_iter().find(|&heading| Province::gate(heading) == index).map(Heading::name),
            "allies": pacts(true),
            "enemies": pacts(false),
        })
    }

    fn site(&self, index: usize) -> Value {
        let Place { name, kind, chunk, near, ruler, shops, .. } = &self.province.places[index];
        let value = self.province.shops[shops.clone()].first().map(|household| household.state.value);
        json!({"id": place_id(index), "name": name, "kind": kind, "chunk": chunk, "near": place_id(*near), "owner": id('g', *ruler), "value": value})
    }

    fn shop(&self, index: usize, ranks: &[Vec<usize>]) -> Value {
        let (province, Shop { name, place, trade, sort, state, .. }) = (self.province, &self.province.shops[index]);
        let goods = &province.canon.goods;
        let loyalty = (0..province.guilds.len()).map(|guild| (id('g', guild), state.loyalty[guild].into()));
        json!({
            "id": id('p', index),
            "name": capitalised(name),
            "trade": province.canon.trades[*trade].name,
            "settlement": place_id(*place),
            "guild": state.guild.map(|guild| id('g', guild)),
            "hub": *sort == Sort::Hub,
            "rank": state.guild.and_then(|guild| ranks[guild].iter().position(|&shop| shop == index)).map(|rank| rank + 1),
            "loyalty": Map::from_iter(loyalty),
            "leader": id('n', state.leader),
            "value": state.value,
            "hiring": province.is_hiring(index),
            "makes": Vec::from_iter(province.makes(index).iter().map(|&good| &goods[good].id)),
            "needs": std::collections::BTreeSet::from_iter(province.needs(index).map(|good| &goods[good].id)),
        })
    }

    fn person(&self, index: usize) -> Value {
        let (province, canon, person) = (self.province, &self.province.canon, &self.province.people[index]);
        let traits = canon.traits.iter().enumerate().map(|(of, def)| (def.id.clone(), person.score(of).into()));
        let tie =
            |tie: &crate::province::Tie| json!({"with": id('n', tie.with), "kind": tie.bond.kind(), "is": tie.bond});
        let [interest, leisure, ambition] = [0, 1, 2].map(|kind| &canon.pursuits[kind][person.pursuits[kind]].name);
        let mut all = json!({
            "id": id('n', index),
            "name": province.full_name(index),
            "job": province.job_name(index),
            "traits": Map::from_iter(traits),
            "interest": interest,
            "leisure": leisure,
            "ambition": ambition,
            "job_liking": province.job_liking(index),
            "town_liking": province.town_liking(index),
            "guild_loyalty": province.guild_loyalty(index),
            "mood": province.mood(index),
            "ties": Vec::from_iter(person.life.ties.iter().map(tie)),
        });
        if province.shop_of(index).is_in_town() {
            all["shop"] = id('p', person.life.shop).into();
        } else {
            all["site"] = place_id(province.place_of(index)).into();
            all["guilds"] = Vec::from_iter(province.served(index).into_iter().map(|guild| id('g', guild))).into();
        }
        all
    }

    fn quest(&self, quest: &Quest, index: usize, place: usize) -> Value {
        let way = |way: usize| {
            Vec::from_iter(
                self.steps(quest, way).into_iter().map(|(step, text)| json!({"kind": step.kind, "text": text})),
            )
        };
        let solutions = Vec::from_iter(quest.ways(self.province).into_iter().map(way));
        let mut all = json!({
            "id": id('q', index),
            "giver": id('n', quest.giver()),
            "conflict": quest.conflict.kind.name(),
            "plot": quest.plot,
            "title": quest.title(self.province, self.now),
            "text": self.ask(quest),
            "pay": quest.pay,
            "steps": solutions.first(),
            "solutions": solutions,
        });
        all[if place < SETTLEMENTS { "settlement" } else { "site" }] = place_id(place).into();
        all
    }

    fn text(&self, seed: u64, out: &mut dyn Write) -> fmt::Result {
        let (province, canon) = (self.province, &self.province.canon);
        let (dimension, [x, y]) = (&canon.dimensions[province.address.dimension].name, province.address.at);
        let (landscape, ruler) =
            (capitalised(&canon.landscapes[province.landscape].name), &province.guilds[province.ruler].name);
        writeln!(out, "{}: province {x},{y} of {dimension}, from seed {seed}", province.name)?;
        writeln!(
            out,
            "{landscape}, with {} people. Ruled by {ruler}, with a grip of {}.\n",
            province.people.len(),
            province.grip
        )?;
        picture::sketch(&atlas::of(province), out)?;
        writeln!(out, "\nGuilds")?;
        for (index, guild) in province.guilds.iter().enumerate() {
            let hubs = province
                .ranked(index)
                .into_iter()
                .take(3)
                .map(|hub| province.places[province.shops[hub].place].name.clone());
            let (focus, ruled) = (&canon.foci[guild.focus].name, province.settlements_of(index));
            writeln!(
                out,
                "  {} ({focus}) rules {ruled}, and has hubs in {}.",
                capitalised(&guild.name),
                province.canon.phrases.list(hubs)
            )?;
            writeln!(out, "    {}", story_of(&self.scene(), index))?;
        }
        (0..SETTLEMENTS).try_for_each(|settlement| self.entry(settlement, out))
    }

    fn entry(&self, index: usize, out: &mut dyn Write) -> fmt::Result {
        let (province, canon, place) = (self.province, &self.province.canon, &self.province.places[index]);
        let guild = |guild: usize| &province.guilds[guild].name;
        let cultures = province.canon.phrases.list(place.cultures.map(|culture| canon.cultures[culture].name.clone()));
        writeln!(out, "\n{}, a {} of {} people", place.name, place.kind.name(), province.dwellers(index).count())?;
        writeln!(out, "  Ruled by {}, with a grip of {}. Power {}.", guild(place.ruler), place.grip, place.power)?;
        writeln!(out, "  Known for {}, and for {cultures}.", canon.foci[place.specialty].name)?;
        let fares = province.linked(index).map(|(to, fare)| format!("{} {fare}", province.places[to].name));
        writeln!(out, "  Fares: {}.", Vec::from_iter(fares).join(", "))?;
        for ([one, other], are_allies) in province.pacts(index) {
            writeln!(
                out,
                "  The hubs of {} and {} are {}.",
                guild(one),
                guild(other),
                if are_allies { "allies" } else { "enemies" }
            )?;
        }
        for shop in &province.shops[place.shops.clone()] {
            let side = shop.state.guild.map_or("neutral".to_owned(), |own| {
                format!("{}{}", if shop.sort == Sort::Hub { "hub of " } else { "" }, guild(own))
            });
            let (trade, leader) = (&canon.trades[shop.trade].name, province.full_name(shop.state.leader));
            writeln!(out, "  - {}: {trade}, {side}, led by {leader}", capitalised(&shop.name))?;
        }
        let around =
            Vec::from_iter((SETTLEMENTS..province.places.len()).filter(|&site| province.places[site].near == index));
        let sites = around
            .iter()
            .map(|&site| &province.places[site])
            .map(|site| format!("{} ({} of {})", site.name, site.kind.name(), guild(site.ruler)));
        writeln!(
            out,
            "  Near it: {}.",
            Some(province.canon.phrases.list(sites)).filter(|sites| !sites.is_empty()).unwrap_or("nothing".to_owned())
        )?;
        for quest in [index].iter().chain(&around).flat_map(|&place| province.offered(place)) {
            let (giver, title) = (quest.giver(), quest.title(province, self.now));
            let (name, shop, kind) =
                (province.full_name(giver), &province.shop_of(giver).name, quest.conflict.kind.name());
            writeln!(out, "  * {title} ({}), from {name} at {shop}, for {}", kind.replace('_', " "), quest.pay)?;
            writeln!(out, "    \"{}\"", self.ask(quest))?;
            for way in quest.ways(province) {
                writeln!(
                    out,
                    "    {}. {}",
                    way + 1,
                    Vec::from_iter(self.steps(quest, way).into_iter().map(|(_, task)| task)).join(" ")
                )?;
            }
        }
        Ok(())
    }
}
