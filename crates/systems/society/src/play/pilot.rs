//! Leads a player to what they are following, one command at a time. It knows no more than asking about would tell.

use talewright_core::Heading;
use talewright_kit::country::SpotKind;

use super::{
    CHATTING,
    act::Act,
    choices::Choice,
    diary::{Following, Party, Plea, Thread},
    politics::CONFIDED_IN,
    spots::Token,
    travel::{way_to_person, way_to_place, way_to_shop},
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    data::{Haunt, Origin, Resident},
    locale::Mark,
    province::{Address, CHUNKS, NEXUS, SETTLEMENTS, distance, heading_to},
    quests::{Held, Need, Role},
    words::{Scene, capitalised},
};

pub(super) struct Lead {
    pub text: String,
    /// `None` where the next thing is for the player to work out.
    pub command: Option<String>,
}

impl Visit<'_> {
    pub fn lead(&self) -> Option<Lead> {
        let (address, province) = (self.address(), &self.province);
        let lead = |text: String, command| Some(Lead { text: capitalised(&text), command });
        match self.diary.following {
            Following::Nothing => None,
            Following::Work => Some(self.lead_to_work()),
            Following::Quest(number) => {
                let held = self.owed_for(self.diary.quest(number)?);
                let (task, theirs) =
                    (held.task(&self.province_at(held.address), self.now), self.province_at(held.address));
                let wanted =
                    held.goods(&theirs).filter(|&(good, count, to_make)| to_make > 0 || self.holding(good) < count);
                let command = self.pursue(held);
                let is_making =
                    wanted.is_some_and(|(good, count, to_make)| to_make > 0 || self.seller(good, count).is_none());
                let first = std::iter::successors(wanted.filter(|_| is_making).map(|(good, ..)| good), |&good| {
                    self.shortfall(good).map(|(input, _)| input)
                });
                match first.skip(1).last().map(|good| &self.canon.goods[good].called) {
                    Some(called) => lead(phrase!(self.canon, "{1} First you need {2}.", task, called), command),
                    None => lead(task, command),
                }
            }
            Following::Person(there, _) | Following::Shop(there, _) | Following::Place(there, _)
                if there != address =>
            {
                lead(phrase!(self.canon, "Go back to {1}.", self.province_at(there).name), self.reach_province(there))
            }
            Following::Person(_, person) => {
                let way =
                    way_to_person(province, self.place, Some(person).filter(|&person| person < province.people.len())?);
                match self.open_offer(person) {
                    Some(_) => lead(
                        self.guide(self.scene(person).with(Role::Them, person).at(way), "guide_find"),
                        self.take_on(person, None),
                    ),
                    None => {
                        lead(phrase!(self.canon, "{1} is {2}.", province.full_name(person), way), self.meet(person))
                    }
                }
            }
            Following::Shop(_, shop) => {
                let def = province.shops.get(shop).filter(|shop| shop.is_in_town())?;
                lead(
                    phrase!(self.canon, "{1} is {2}.", def.name, way_to_shop(province, self.place, shop)),
                    self.reach(def.place, Some(shop)),
                )
            }
            Following::Place(_, place) => {
                let name = &province.places.get(place)?.name;
                lead(
                    phrase!(self.canon, "{1} is {2}.", name, way_to_place(province, self.chunk, place)),
                    self.reach(place, None),
                )
            }
        }
    }

    fn guide(&self, scene: Scene<'_>, id: &str) -> String {
        if self.now.get(self.society.slots.helped).index() == 0 { scene.say(id) } else { scene.say_plainly(id) }
    }

    /// The favour that a quest is waiting on, or else itself.
    fn owed_for<'h>(&'h self, held: &'h Held) -> &'h Held {
        let favours = std::iter::successors(Some(held), |held| {
            self.diary.quests.iter().find(|other| other.price_of.is_some_and(|(of, _)| of == held.number))
        });
        favours.take(3).last().unwrap_or(held)
    }

    /// The nearest settlement in which someone has a quest that suits.
    pub fn work(&self, suits: impl Fn(usize) -> bool) -> Option<(usize, usize)> {
        let mut towns = Vec::from_iter(0..SETTLEMENTS);
        towns.sort_by_key(|&town| distance(self.province.places[town].chunk, self.chunk));
        towns.into_iter().find_map(|town| Some((town, self.givers(town).into_iter().find(|&giver| suits(giver))?)))
    }

    fn lead_to_work(&self) -> Lead {
        let province = &self.province;
        let Some((town, giver)) = self.work(|_| true) else {
            return Lead { text: "Nobody in this province needs help. Try the next.".to_owned(), command: None };
        };
        let (inn, scene) = (province.inn(town), self.scene(giver).with(Role::Them, giver));
        if self.diary.asked_at != Some((self.address(), town)) {
            let name = &province.shops[inn].name;
            let name = if self.place == Some(town) {
                name.clone()
            } else {
                phrase!(self.canon, "{1} in {2}", name, province.places[town].name)
            };
            let keeper =
                self.listener().filter(|&me| province.people[me].life.shop == inn).unwrap_or(province.leader(inn));
            return Lead {
                text: self.guide(scene.about(name), "guide_inn"),
                command: self.meet(keeper).or_else(|| self.choose(Choice::Rumours)),
            };
        }
        let informant = self.listener().filter(|&me| province.knows(me, giver)).unwrap_or(province.leader(inn));
        let ask = || if informant == giver { self.take_on(giver, None) } else { self.choose(Choice::Person(giver)) };
        Lead { text: self.guide(scene, "guide_ask"), command: self.meet(informant).or_else(ask) }
    }

    /// By this way, or else by the first.
    pub fn take_on(&self, giver: usize, way: Option<usize>) -> Option<String> {
        let way = way.or(self.open_offer(giver)?.ways(&self.province).first().copied())?;
        self.meet(giver).or_else(|| self.choose_any(|choice| [Choice::Accept(way), Choice::Trouble].contains(&choice)))
    }

    pub fn pursue(&self, held: &Held) -> Option<String> {
        let (held, province) = (self.owed_for(held), &self.province);
        if held.address != self.address() {
            return self.reach_province(held.address);
        }
        match held.goods(province) {
            Some((good, _, 1..)) => return self.make(good),
            Some((good, count, _)) if self.holding(good) < count => return self.acquire(good, count),
            _ => {}
        }
        if self.bars_step(held).is_some() {
            return None;
        }
        let (step, number) = (Choice::Step(held.number), held.number);
        match held.need(province) {
            Need::People(people) => {
                let person = self.handiest(&people)?;
                self.meet(person).or_else(|| match self.thread() {
                    Some(Thread::Refusal(of)) if *of == number => self.choose(Choice::Favour(number)),
                    Some(Thread::Plea(Plea::Quest(of))) if *of == number => {
                        self.choose_any(|choice| matches!(choice, Choice::Appeal(..)))
                    }
                    _ => self.choose(step),
                })
            }
            Need::Bench(shop) => {
                self.sit_at(Party::Bench(shop), province.shops[shop].place, Some(shop)).or_else(|| self.choose(step))
            }
            Need::Bundle(place) => self.reach(place, None).or_else(|| self.touch(|mark, _| mark == Mark::Bundle)),
            Need::Landmark(place) => self.reach(place, None).or_else(|| self.touch(|mark, _| mark == Mark::Landmark)),
            Need::Wisps(place) => self
                .reach(place, None)
                .or_else(|| self.touch(|mark, wisp| mark == Mark::Wisp && !held.seen.contains(&wisp))),
        }
    }

    fn thread(&self) -> Option<&Thread> {
        self.talk.as_ref().as_ref()?.thread.as_ref()
    }

    /// The nearest. Each move towards them keeps them so.
    fn handiest(&self, people: &[usize]) -> Option<usize> {
        let province = &self.province;
        people.iter().copied().min_by_key(|&person| {
            let room = Some(province.people[person].life.shop).filter(|_| !province.is_outdoors(person));
            let away = distance(province.places[province.place_of(person)].chunk, self.chunk);
            (self.listener() != Some(person), away, room != self.shop, room.is_some())
        })
    }

    fn choose(&self, wanted: Choice) -> Option<String> {
        self.choose_any(|choice| choice == wanted)
    }

    fn choose_any(&self, is_wanted: impl Fn(Choice) -> bool) -> Option<String> {
        let offer = self.offer_where(|offer| offer.barred.is_none() && is_wanted(offer.choice))?;
        Some(self.leave_stall().unwrap_or_else(|| super::verbs::command(&offer)))
    }

    fn is_shopping(&self) -> bool {
        self.talk.is_some() && self.now.doing() != Some(CHATTING)
    }

    fn leave_stall(&self) -> Option<String> {
        self.is_shopping().then(|| "leave".to_owned())
    }

    pub fn break_off(&self) -> Option<String> {
        self.leave_stall().or_else(|| self.talk.is_some().then(|| "bye".to_owned()))
    }

    /// Walks up to the nearest spot that is wanted.
    fn approach(&self, is_wanted: impl Fn(Token) -> bool) -> Option<String> {
        let (locale, [x, y]) = (self.locale(), self.society.footing.at(&self.now));
        let spots = locale
            .spots
            .iter()
            .filter(|spot| !matches!(spot.kind, SpotKind::Written(_)) && is_wanted(Token::decode(spot.token)));
        let spot = spots.min_by_key(|spot| spot.tiles[0][0].abs_diff(x) + spot.tiles[0][1].abs_diff(y))?;
        let verb = match spot.kind {
            SpotKind::Door => "go",
            SpotKind::Sign => "read",
            SpotKind::Thing => "touch",
            _ => "talk",
        };
        Some(self.break_off().unwrap_or_else(|| format!("{verb} {}", spot.id)))
    }

    /// `is_wanted` is also told how many of its sort come before it.
    fn touch(&self, is_wanted: impl Fn(Mark, usize) -> bool) -> Option<String> {
        let plan = self.plan();
        self.approach(
            |token| matches!(token, Token::Mark(index) if is_wanted(plan.marks[index].0, plan.ordinal(index))),
        )
    }

    fn walk(&self, heading: Heading) -> Option<String> {
        self.approach(|token| token == Token::Edge(heading)).or_else(|| self.touch(|mark, _| mark == Mark::WayOut))
    }

    /// `None` once they are talking.
    fn meet(&self, person: usize) -> Option<String> {
        let province = &self.province;
        let room = Some(province.people[person].life.shop).filter(|_| !province.is_outdoors(person));
        let is_talking = self.listener() == Some(person);
        (!is_talking).then(|| {
            self.reach(province.place_of(person), room)
                .or_else(|| self.approach(|token| token == Token::Person(person)))
        })?
    }

    /// `None` once they are at the coach or the bench.
    fn sit_at(&self, party: Party, place: usize, shop: Option<usize>) -> Option<String> {
        let is_there = self.talk.as_ref().as_ref().is_some_and(|talk| talk.party == party);
        let wanted = if party == Party::Coach { Mark::Coach } else { Mark::Bench };
        (!is_there).then(|| self.reach(place, shop).or_else(|| self.touch(|mark, _| mark == wanted)))?
    }

    /// `None` once they are there. It takes the coach where that is affordable and saves a walk.
    fn reach(&self, place: usize, shop: Option<usize>) -> Option<String> {
        let (province, town) = (&self.province, self.town());
        if self.place == Some(place) {
            let door = |mark, _| mark == Mark::WayOut || Some(mark) == shop.map(Mark::Door);
            return (self.shop != shop).then(|| self.touch(door))?;
        }
        let (goal, base) = (province.places[place].chunk, province.places[place].near);
        let stop = province.places[town].chunk;
        let is_worth_riding = base != town
            && distance(self.chunk, stop) + 2 < distance(self.chunk, goal)
            && province.fares_from(town)[base].0 <= self.purse();
        match heading_to(self.chunk, if is_worth_riding { stop } else { goal }) {
            Some(heading) => self.walk(heading),
            None => self.sit_at(Party::Coach, town, None).or_else(|| self.choose(Choice::Ride(base))),
        }
    }

    fn reach_province(&self, address: Address) -> Option<String> {
        let (province, here) = (&self.province, self.address());
        if address.dimension != here.dimension {
            let guild = self.diary.standing.iter().find(|(_, standing)| standing.level() >= CONFIDED_IN)?.0;
            let hub = province.nearest_hub(self.town(), *guild)?;
            return self.meet(province.leader(hub)).or_else(|| self.choose(Choice::Conduit(address.dimension)));
        }
        let heading = heading_to(here.at, address.at)?;
        let gate = crate::province::Province::gate(heading);
        let has_permit =
            [Some(here), here.beyond(heading)].iter().flatten().any(|one| self.diary.permits.contains(one));
        let can_ride = has_permit
            && self
                .settlement()
                .is_some_and(|town| province.fares_from(town)[gate].0 + super::travel::BORDER_FARE <= self.purse());
        let by_coach =
            can_ride.then(|| self.sit_at(Party::Coach, gate, None).or_else(|| self.choose(Choice::Cross(heading))));
        by_coach.flatten().or_else(|| self.walk(heading))
    }

    pub fn way_to_resident(&self, resident: &Resident) -> Option<String> {
        let town = match resident.haunt {
            Haunt::Home if self.province.home.is_none() => return self.reach_province(Address::default()),
            Haunt::Home => self.province.home?,
            Haunt::Nexus => NEXUS,
            Haunt::Everywhere => self.town(),
        };
        self.reach(town, resident.is_at_inn.then(|| self.province.inn(town))).or_else(|| self.break_off())
    }

    /// A shop of this town at which the player can afford to make up the count.
    fn seller(&self, good: usize, count: u32) -> Option<usize> {
        let (province, short) = (&self.province, count - self.holding(good));
        let is_seller = |&shop: &usize| {
            let ware = province.makes(shop).contains(&good).then(|| self.for_sale(shop, good));
            let can_bear = |item| {
                self.society.items().can_bear(&self.now, self.society.items().get(item).weight * f64::from(short))
            };
            ware.is_some_and(|ware| {
                ware.left >= Some(short) && ware.price * short <= self.purse() && can_bear(ware.item)
            })
        };
        self.settlement().and_then(|town| province.places[town].shops.clone().find(is_seller))
    }

    /// Buys it if that can be done here, and else gathers or makes it.
    fn acquire(&self, good: usize, count: u32) -> Option<String> {
        let (province, short) = (&self.province, count - self.holding(good));
        if let Some(shop) = self.seller(good, count) {
            let is_served = self.counter() == Some(shop);
            return match is_served && self.is_shopping() {
                true => Some(format!("buy {} {short}", self.canon.goods[good].id)),
                false => (!is_served)
                    .then(|| self.meet(province.leader(shop)))
                    .flatten()
                    .or_else(|| self.choose(Choice::Trade)),
            };
        }
        let Origin::Gathered(site, _) = self.canon.goods[good].origin else { return self.make(good) };
        let way = site.and_then(|kind| self.reach(province.site_nearest(self.chunk, kind), None));
        // Nodes grow back behind whoever leaves, and the open country always has the wild ones.
        let onward = Heading::ALL
            .into_iter()
            .filter(|heading| (0..2).all(|axis| (0..CHUNKS).contains(&(self.chunk[axis] + heading.offset()[axis]))));
        let onward = heading_to(self.chunk, province.places[self.town()].chunk).or(onward.into_iter().next());
        way.or_else(|| self.touch(|mark, _| mark == Mark::Node(good))).or_else(|| self.walk(onward?))
    }

    fn make(&self, good: usize) -> Option<String> {
        if let Some((input, count)) = self.shortfall(good) {
            return self.acquire(input, count);
        }
        let shop = self.shop.unwrap_or(self.province.inn(self.town()));
        self.sit_at(Party::Bench(shop), self.town(), Some(shop)).or_else(|| self.choose(Choice::Make(good)))
    }
}

impl Act<'_> {
    pub fn follow(&mut self, following: Following) {
        self.notes.following = following;
        self.sitting = None;
    }

    /// Goes back to the latest quest, or to looking for one.
    pub fn stop_following(&mut self) {
        self.notes.following = self.notes.quests.last().map_or(Following::Work, |held| Following::Quest(held.number));
    }
}
