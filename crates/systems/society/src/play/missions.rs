//! Guild objectives, which state an outcome and no method.

use super::{
    Sound,
    act::Act,
    diary::{Following, Mission},
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    data::{Objective, Outcome},
    luck::Whim,
    province::{PlaceKind, Province, SETTLEMENTS, Sort, distance},
};

/// What an objective adds to the player's merit, for each of its levels.
const MERIT: u32 = 25;

/// What has been done for the moods of a guild's members in a settlement.
fn cheer(province: &Province, guild: usize, town: usize) -> i32 {
    let members = province.dwellers(town).filter(|&person| province.shop_of(person).state.guild == Some(guild));
    members.map(|person| province.people[person].life.cheer).sum()
}

/// The shop that an outcome could be about, and the figure to reach.
fn target(province: &Province, outcome: Outcome, hub: usize, guild: usize, whim: Whim) -> Option<(usize, i32)> {
    let (here, shops) = (province.shops[hub].place, &province.shops);
    let is_hostile = |rival: usize| {
        province
            .pacts(here)
            .iter()
            .any(|(pair, are_allies)| !are_allies && pair.contains(&rival) && pair.contains(&guild))
    };
    let nearest = |is_wanted: &dyn Fn(usize) -> bool| {
        let away = |shop: usize| distance(province.places[shops[shop].place].chunk, province.places[here].chunk);
        (0..shops.len()).filter(|&shop| is_wanted(shop)).min_by_key(|&shop| away(shop) + whim.of(shop).below(25) as i32)
    };
    let state = |shop: usize| &shops[shop].state;
    let is_own = |shop: usize| shops[shop].is_in_town() && state(shop).guild == Some(guild);
    let is_rival = |shop: usize| state(shop).guild.is_some_and(|other| other != guild);
    let is_robbable = |shop: usize| {
        is_rival(shop) && state(shop).value >= 30 && !province.canon.trades[shops[shop].trade].makes.is_empty()
    };
    let is_inn = |shop: usize| shops[shop].place < SETTLEMENTS && province.inn(shops[shop].place) == shop;
    match outcome {
        Outcome::Donate => Some((hub, 2 + whim.below(3) as i32)),
        Outcome::Cheer => nearest(&is_own)
            .map(|shop| (province.inn(shops[shop].place), cheer(province, guild, shops[shop].place) + 15)),
        Outcome::Enrich => nearest(&|shop| is_own(shop) && state(shop).value <= 80 && !province.makes(shop).is_empty())
            .map(|shop| (shop, state(shop).value + 5)),
        Outcome::Loyalty => nearest(&|shop| is_own(shop) && state(shop).loyalty[guild] <= 60)
            .map(|shop| (shop, state(shop).loyalty[guild] + 25)),
        Outcome::Weaken => {
            let is_fair_game = |shop: usize| shops[shop].is_in_town() && is_robbable(shop);
            let hostile = nearest(&|shop| {
                is_fair_game(shop) && shops[shop].place == here && state(shop).guild.is_some_and(is_hostile)
            });
            hostile.or_else(|| nearest(&is_fair_game)).map(|shop| (shop, state(shop).value - 12))
        }
        Outcome::Raid => {
            nearest(&|shop| province.places[shops[shop].place].kind == PlaceKind::Outpost && is_robbable(shop))
                .map(|shop| (shop, state(shop).value - 20))
        }
        Outcome::Convert => nearest(&|shop| province.may_defect(shop, guild)).map(|shop| (shop, 0)),
        Outcome::TakeTown => {
            // No hub ever changes its guild, so there must be two other shops to be had.
            let can_be_taken = |town: usize| {
                let all = province.places[town].shops.clone();
                all.filter(|&shop| is_own(shop) || shops[shop].sort == Sort::Plain && is_rival(shop)).count() >= 2
            };
            nearest(&|shop| {
                is_inn(shop) && province.places[shops[shop].place].ruler != guild && can_be_taken(shops[shop].place)
            })
            .map(|shop| (shop, 0))
        }
        Outcome::TakeProvince => (province.ruler != guild).then_some((hub, 0)),
    }
}

impl Mission {
    /// Whether it has come true, or has ceased to matter.
    fn is_over(&self, province: &Province, guild: usize) -> bool {
        let (shop, objective) = (&province.shops[self.shop], &province.canon.objectives[&self.objective]);
        let is_own = shop.state.guild == Some(guild);
        match objective.outcome {
            Outcome::Donate => false,
            Outcome::Cheer => {
                cheer(province, guild, shop.place) >= self.count || province.shop_counts(shop.place)[guild] == 0
            }
            Outcome::Enrich => !is_own || shop.state.value >= self.count,
            Outcome::Loyalty => !is_own || shop.state.loyalty[guild] >= self.count,
            Outcome::Weaken | Outcome::Raid => is_own || shop.state.value <= self.count,
            Outcome::Convert => is_own,
            Outcome::TakeTown => province.places[shop.place].ruler == guild,
            Outcome::TakeProvince => province.ruler == guild,
        }
    }

    fn goal(&self, province: &Province) -> Following {
        match province.canon.objectives[&self.objective].outcome {
            Outcome::Cheer | Outcome::Raid | Outcome::TakeTown => {
                Following::Place(self.address, province.shops[self.shop].place)
            }
            _ => Following::Shop(self.address, self.shop),
        }
    }

    pub fn is_sound(&self, province: &Province) -> bool {
        self.shop < province.shops.len()
            && province.canon.objectives.contains_key(&self.objective)
            && self.good.as_ref().is_none_or(|good| province.canon.good(good).is_some())
    }

    /// What would make it come true, and how near that is.
    pub fn progress(&self, province: &Province, guild: usize) -> String {
        let (shop, count) = (&province.shops[self.shop], self.count);
        let (place, name) = (&province.places[shop.place], &province.guilds[guild].name);
        let at = if shop.is_in_town() {
            phrase!(province.canon, "{1} in {2}", shop.name, place.name)
        } else {
            place.name.clone()
        };
        match province.canon.objectives[&self.objective].outcome {
            Outcome::Donate => {
                let good = self.good.as_ref().and_then(|good| province.canon.good(good));
                phrase!(
                    province.canon,
                    "Give {1} {2} to {3}.",
                    count,
                    good.map_or("", |good| &province.canon.goods[good].called),
                    at
                )
            }
            Outcome::Cheer => phrase!(
                province.canon,
                "Make its members happier in {1}. A quest or good advice will do it, and a drink helps.",
                place.name
            ),
            Outcome::Enrich => {
                phrase!(province.canon, "Raise the value of {1} to {2}. It is {3}.", at, count, shop.state.value)
            }
            Outcome::Loyalty => phrase!(
                province.canon,
                "Raise the loyalty of {1} to {2}. It is {3}.",
                at,
                count,
                shop.state.loyalty[guild]
            ),
            Outcome::Weaken | Outcome::Raid => {
                phrase!(province.canon, "Lower the value of {1} to {2}. It is {3}.", at, count, shop.state.value)
            }
            Outcome::Convert => phrase!(province.canon, "Bring {1} over to {2}.", at, name),
            Outcome::TakeTown => {
                let counts = province.shop_counts(shop.place);
                phrase!(
                    province.canon,
                    "Win {1} for {2}, which has {3} shops there to its ruler's {4}.",
                    place.name,
                    name,
                    counts[guild],
                    counts[place.ruler]
                )
            }
            Outcome::TakeProvince => {
                let [own, theirs] = [guild, province.ruler].map(|guild| province.settlements_of(guild));
                phrase!(
                    province.canon,
                    "Win {1} for {2}, which has {3} settlements to its ruler's {4}.",
                    province.name,
                    name,
                    own,
                    theirs
                )
            }
        }
    }
}

impl Visit<'_> {
    /// One of the highest level that the player has reached and that has anything to be done.
    pub fn next_mission(&self, me: usize, guild: usize) -> Option<Mission> {
        let (province, hub) = (&self.province, self.province.people[me].life.shop);
        let set = self.diary.standing.get(&guild).map_or(0, |standing| standing.missions) as usize;
        let (all, whim) = (&self.canon.objectives, province.whim.of(hub).of(set));
        let turn = (province.whim.of(guild).below(all.len()) + set) % all.len().max(1);
        let mut open: Vec<(&String, &Objective)> =
            all.iter().filter(|(_, one)| one.level <= self.diary.level(guild)).collect();
        let count = open.len();
        open.rotate_left(turn % count.max(1));
        open.sort_by_key(|(_, one)| std::cmp::Reverse(one.level));
        let top = open.iter().take_while(|(_, one)| one.level == open[0].1.level).count();
        open[..top].rotate_left(set % top.max(1));
        open.into_iter().find_map(|(id, objective)| {
            let (shop, count) = target(province, objective.outcome, hub, guild, whim)?;
            let gathered =
                self.canon.goods.iter().filter(|good| matches!(good.origin, crate::data::Origin::Gathered(..)));
            let place = &province.places[province.shops[shop].place];
            let (what, good) = match objective.outcome {
                Outcome::Donate => {
                    whim.of(1).pick(&Vec::from_iter(gathered)).map(|good| (&good.called, Some(good.id.clone())))?
                }
                Outcome::Cheer | Outcome::TakeTown => (&place.name, None),
                Outcome::TakeProvince => (&province.name, None),
                _ => (&province.shops[shop].name, None),
            };
            let scene = self.scene(me).about(what).at(&province.places[place.near].name).counting(count);
            let behind = province.settlements_of(province.ruler) - province.settlements_of(guild);
            let pay = (objective.pay * (100 + 15 * behind as u32) / 100).next_multiple_of(5);
            Some(Mission {
                objective: id.clone(),
                address: self.address(),
                shop,
                good,
                count,
                pay,
                text: scene.tell(&objective.lines),
            })
        })
    }
}

impl Act<'_> {
    pub fn take_mission(&mut self, me: usize, guild: usize) {
        let (visit, level) = (self.visit, self.diary.level(guild));
        let held = visit.diary.standing.get(&guild).and_then(|standing| standing.mission.as_ref());
        self.say(visit.scene(me).about(&visit.province.guilds[guild].name).counting(level).say("hub_welcome"));
        let Some(mission) = held.cloned().or_else(|| visit.next_mission(me, guild)) else { return };
        self.say(format!(
            "{} {}",
            mission.text,
            visit.scene(me).counting(mission.pay).about(visit.money(mission.pay)).say("terms")
        ));
        if held.is_none() {
            self.tell(phrase!(self.canon, "New objective: {1}", mission.progress(&visit.province, guild)));
            let goal = mission.goal(&visit.province);
            self.notes.following = if self.is_at(goal) { self.notes.following } else { goal };
            let standing = self.notes.standing.entry(guild).or_default();
            (standing.mission, standing.missions) = (Some(mission), standing.missions.wrapping_add(1));
            self.sound(Sound::Quest);
        }
    }

    pub fn resign(&mut self, me: usize, guild: usize) {
        self.notes.standing.entry(guild).or_default().mission = None;
        self.count_today("resign", guild, 1);
        self.say(self.visit.scene(me).say("declined"));
    }

    pub fn donate(&mut self, me: usize, guild: usize) {
        let Some((good, count)) = self.donation(guild) else { return };
        self.take(self.canon.goods[good].item, count);
        self.say(self.visit.scene(me).say("donated"));
        self.pay_mission(guild);
    }

    fn pay_mission(&mut self, guild: usize) {
        let Some(mission) = self.notes.standing.entry(guild).or_default().mission.take() else { return };
        let (name, pay) = (&self.visit.province.guilds[guild].name, self.money(mission.pay));
        self.tell(phrase!(self.canon, "An objective is met, and {1} pays {2}.", name, pay));
        self.notes
            .record(phrase!(self.canon, "For {1}", name), phrase!(self.canon, "{1} Done, for {2}.", mission.text, pay));
        self.earn(mission.pay);
        self.sound(Sound::Quest);
        self.add_merit(guild, MERIT * self.canon.objectives[&mission.objective].level);
    }

    pub fn review_missions(&mut self) {
        for guild in Vec::from_iter(self.notes.standing.keys().copied()) {
            let mission =
                self.notes.standing[&guild].mission.as_ref().filter(|mission| mission.address == self.address());
            if mission.is_some_and(|mission| mission.is_over(self.latest(), guild)) {
                self.pay_mission(guild);
            }
        }
    }
}

impl Visit<'_> {
    /// Where the journal's entry with this id, which is for a guild, would have the player go.
    pub fn guild_errand(&self, id: &str) -> Option<Following> {
        let (kind, number) = id.split_once('_')?;
        let standing = self.diary.standing.get(&number.parse::<usize>().ok()?.checked_sub(1)?)?;
        let Some(mission) = standing.mission.as_ref().filter(|_| kind == "objective") else {
            return standing
                .consignment
                .filter(|_| kind == "consignment")
                .map(|(address, hub, _)| Following::Shop(address, hub));
        };
        Some(mission.goal(&self.province_at(mission.address)))
    }

    /// The goods that a guild is waiting for, and how many.
    pub fn donation(&self, guild: usize) -> Option<(usize, u32)> {
        let mission = self.diary.standing.get(&guild)?.mission.as_ref()?;
        Some((self.canon.good(mission.good.as_ref()?)?, mission.count.unsigned_abs()))
    }
}
