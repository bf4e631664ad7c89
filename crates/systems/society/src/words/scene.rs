//! Who is speaking, of whom and of what, and so what fills the gaps of a line.

use std::cell::Cell;

use talewright_core::{
    Reader, SlotId, Value,
    rules::{Env, Expr},
};

use super::{
    Pool, Saying, USUAL,
    polish::polish,
    vocabulary::{Gap, Word},
};
use crate::{
    luck::Whim,
    province::{PlaceKind, Province, Sort},
    quests::{Cast, Mentions, Role},
};

#[derive(Clone)]
pub(crate) struct Scene<'a> {
    pub province: &'a Province,
    /// Without it conditions can be tested, and nothing can be said.
    pub now: Option<Reader<'a>>,
    pub cast: Cast,
    pub here: usize,
    pub good: Option<usize>,
    pub rival: Option<usize>,
    pub haven: Option<usize>,
    pub what: String,
    pub whereabouts: String,
    pub count: i32,
    /// Makes a speaker who would keep to one line take another.
    pub occasion: usize,
}

/// One line being filled in, with those that it says in turn.
#[derive(Clone, Copy)]
struct Filling<'s, 'a> {
    scene: &'s Scene<'a>,
    /// How many more lines may be said within it, which bounds both the depth and the length.
    room: &'s Cell<u32>,
    opened: &'s Cell<Option<usize>>,
}

impl<'a> Scene<'a> {
    const MOST_SAID_WITHIN: u32 = 40;

    pub fn new(province: &'a Province, now: Option<Reader<'a>>, me: usize) -> Self {
        Self {
            province,
            now,
            cast: Cast::default().with(Role::Me, Some(me)),
            here: province.place_of(me),
            good: None,
            rival: None,
            haven: None,
            what: String::new(),
            whereabouts: String::new(),
            count: 0,
            occasion: 0,
        }
    }

    pub fn with(self, role: Role, person: usize) -> Self {
        Self { cast: self.cast.with(role, Some(person)), ..self }
    }

    pub fn about(self, what: impl Into<String>) -> Self {
        Self { what: what.into(), ..self }
    }

    pub fn at(self, whereabouts: impl Into<String>) -> Self {
        Self { whereabouts: whereabouts.into(), ..self }
    }

    pub fn counting(self, count: impl TryInto<i32>) -> Self {
        Self { count: count.try_into().unwrap_or(i32::MAX), ..self }
    }

    pub fn on(self, occasion: usize) -> Self {
        Self { occasion, ..self }
    }

    pub fn supplies(&self) -> Mentions {
        let matters = [(self.good, Mentions::GOOD), (self.rival, Mentions::RIVAL), (self.haven, Mentions::HAVEN)];
        self.cast.filled() | matters.into_iter().filter_map(|(matter, bit)| matter.map(|_| bit)).collect()
    }

    fn me(&self) -> usize {
        self.cast.get(Role::Me).unwrap_or_default()
    }

    fn fill<T>(&self, work: impl FnOnce(Filling<'_, 'a>) -> T) -> T {
        work(Filling { scene: self, room: &Cell::new(Self::MOST_SAID_WITHIN), opened: &Cell::new(None) })
    }

    pub fn holds(&self, condition: &Expr) -> bool {
        self.fill(|filling| filling.holds(condition))
    }

    fn whim(&self) -> Whim {
        let them = self.cast.get(Role::Them).map_or(0, |them| them + 1);
        self.province.whim.of(self.me()).of(them).of(self.occasion).on(&self.what)
    }

    /// One of the game's `<lines>` with this id, or else of the engine's.
    pub fn say(&self, id: &str) -> String {
        self.say_opening(id).0
    }

    /// The engine's, whatever the game has.
    pub fn say_plainly(&self, id: &str) -> String {
        self.say(&format!("{USUAL}{id}"))
    }

    /// As [`Self::say`], with the lore that it opens.
    pub fn say_opening(&self, id: &str) -> (String, Option<usize>) {
        let (lines, whim) = (&self.province.canon.lines, self.whim().on(id));
        let said = |id: &str| self.fill(|filling| Some(filling.finish(filling.choose(lines.get(id)?, whim)?)));
        said(id).or_else(|| said(&format!("{USUAL}{id}"))).unwrap_or_default()
    }

    /// Nothing if none of the lines fits.
    pub fn offer(&self, pool: &Pool) -> (String, Option<usize>) {
        let whim =
            pool.0.first().map_or(self.whim(), |first| self.whim().of(pool.0.len()).of(first.phrase.fuel() as usize));
        self.fill(|filling| filling.choose(pool, whim).map(|saying| filling.finish(saying)).unwrap_or_default())
    }

    /// The first line stands in if none fits.
    pub fn tell(&self, pool: &Pool) -> String {
        let (told, _) = self.offer(pool);
        if told.is_empty() { self.tell_in_turn(pool, 0) } else { told }
    }

    /// The line at this position, counting round among those that fit.
    pub fn tell_in_turn(&self, pool: &Pool, turn: usize) -> String {
        self.fill(|filling| {
            let fitting = Vec::from_iter(pool.0.iter().filter(|saying| filling.weight(saying) > 0));
            let saying = fitting.get(turn % fitting.len().max(1)).copied().or(pool.0.first());
            saying.map(|saying| filling.finish(saying).0).unwrap_or_default()
        })
    }
}

impl Filling<'_, '_> {
    fn holds(mut self, condition: &Expr) -> bool {
        condition.test(&mut self).unwrap_or_default()
    }

    fn weight(self, saying: &Saying) -> usize {
        let voice = self.scene.province.people[self.scene.me()].voice;
        let is_voiced = voice.is_some_and(|voice| saying.voices.contains(&voice));
        let fits = (is_voiced || saying.voices.is_empty())
            && self.scene.supplies().covers(saying.mentions)
            && saying.when.as_ref().is_none_or(|when| self.holds(when));
        usize::from(fits) * if is_voiced { 4 } else { 1 } * if saying.when.is_some() { 2 } else { 1 }
    }

    fn choose(self, pool: &Pool, whim: Whim) -> Option<&Saying> {
        let weights: Vec<usize> = pool.0.iter().map(|saying| self.weight(saying)).collect();
        let chosen = whim.weighted(weights.iter().copied());
        pool.0.get(chosen).filter(|_| weights[chosen] > 0)
    }

    fn spell(mut self, saying: &Saying) -> String {
        let Some(now) = self.scene.now else { return String::new() };
        self.opened.set(self.opened.get().or(saying.opens));
        let values = saying.phrase.values.iter().map(|value| value.evaluate(&mut self).unwrap_or_else(|_| "?".into()));
        saying.phrase.with(values.collect()).paragraphs(now.game).join(" ")
    }

    fn finish(self, saying: &Saying) -> (String, Option<usize>) {
        (polish(&self.spell(saying)), self.opened.get())
    }

    fn say_within(self, lines: usize) -> String {
        let Some(room) = self.room.get().checked_sub(1) else { return String::new() };
        self.room.set(room);
        let (province, me) = (self.scene.province, self.scene.me());
        let (id, pool) = province.canon.lines.get_index(lines).unzip();
        let saying = id.zip(pool).and_then(|(id, pool)| self.choose(pool, province.whim.of(me).on(id)));
        saying.map(|saying| self.spell(saying)).unwrap_or_default()
    }

    fn of_the_scene(self, gap: Gap) -> Option<String> {
        let Scene { province, here, .. } = *self.scene;
        let (town, canon) = (&province.places[province.places[here].near], &province.canon);
        let nearest = |kind| province.places[province.nearest_site(here, kind)].name.clone();
        Some(match gap.word {
            Word::Say => self.say_within(gap.detail),
            Word::Province => province.name.clone(),
            Word::Here => town.name.clone(),
            Word::Ruler => province.guilds[town.ruler].name.clone(),
            Word::Overlord => province.guilds[province.ruler].name.clone(),
            Word::Ruin => nearest(PlaceKind::Ruin),
            Word::Mine => nearest(PlaceKind::Mine),
            Word::Farm => nearest(PlaceKind::Farm),
            Word::Outpost => nearest(PlaceKind::Outpost),
            Word::Good => canon.goods[self.scene.good?].called.clone(),
            Word::Rival => province.guilds[self.scene.rival?].name.clone(),
            Word::Haven => province.places[self.scene.haven?].name.clone(),
            Word::What => canon.phrases.of(&self.scene.what),
            Word::Where => canon.phrases.of(&self.scene.whereabouts),
            _ => return None,
        })
    }

    fn of_a_person(self, gap: Gap, who: usize) -> Value {
        let Scene { province, cast, .. } = *self.scene;
        let (person, shop, canon) = (&province.people[who], province.shop_of(who), &province.canon);
        let (town, guild) = (&province.places[shop.place], shop.state.guild);
        let beholder = cast.get(Role::Giver).filter(|&giver| giver != who).unwrap_or(self.scene.me());
        let score = |score: i32| Value::Number(score.into());
        let reworded = |usual: &str| Value::Text(canon.phrases.of(usual).into());
        let pronoun = |pronouns: [&str; 2]| reworded(pronouns[usize::from(person.is_woman)]);
        let pursuit = |kind: usize| canon.pursuits[kind][person.pursuits[kind]].name.as_str().into();
        match gap.word {
            Word::Full => province.full_name(who).as_str().into(),
            Word::First => province.first_name(who).into(),
            Word::He => pronoun(["he", "she"]),
            Word::Him => pronoun(["him", "her"]),
            Word::His => pronoun(["his", "her"]),
            Word::Job => reworded(province.job_name(who)),
            Word::Shop => shop.name.as_str().into(),
            Word::Trade => canon.trades[shop.trade].name.as_str().into(),
            Word::Town => town.name.as_str().into(),
            Word::Guild => province.guild_name(shop).as_str().into(),
            Word::Subgroup => province.subgroup(who).as_str().into(),
            Word::Interest => pursuit(0),
            Word::Leisure => pursuit(1),
            Word::Ambition => pursuit(2),
            Word::Culture => canon.cultures[town.cultures[who % 2]].name.as_str().into(),
            Word::Specialty => canon.foci[town.specialty].name.as_str().into(),
            Word::Bond => reworded(province.bond_name(beholder, who)),
            Word::Tie => province.tie(beholder, who).map_or("none", |tie| tie.bond.kind()).into(),
            Word::Trait => score(person.score(gap.detail)),
            Word::JobLiking => score(province.job_liking(who)),
            Word::TownLiking => score(province.town_liking(who)),
            Word::GuildLoyalty => score(province.guild_loyalty(who)),
            Word::Mood => score(province.mood(who)),
            Word::Opinion => score(province.opinion(beholder, who)),
            Word::Fortune => score(shop.state.value),
            Word::Policy => score(guild.map_or(50, |guild| province.guilds[guild].policies[gap.detail])),
            Word::IsWoman => person.is_woman.into(),
            Word::Leads => province.leads(who).into(),
            Word::IsNeutral => guild.is_none().into(),
            Word::IsElite => (shop.sort == Sort::Elders).into(),
            Word::IsRoaming => (shop.sort == Sort::Camp).into(),
            Word::InPower => (guild == Some(province.places[town.near].ruler)).into(),
            Word::SameTown => (shop.place == province.place_of(beholder)).into(),
            Word::SameShop => (person.life.shop == province.people[beholder].life.shop).into(),
            Word::SameGuild => (guild.is_some() && guild == province.shop_of(beholder).state.guild).into(),
            _ => "".into(),
        }
    }
}

impl Env for Filling<'_, '_> {
    fn get(&self, slot: SlotId) -> &Value {
        static NOTHING: Value = Value::Bool(false);
        self.scene.now.as_ref().map_or(&NOTHING, |now| now.get(slot))
    }

    fn local(&self, code: u32) -> Value {
        let Some(gap) = Gap::decode(code) else { return false.into() };
        if gap.word == Word::Count {
            return Value::Number(self.scene.count.into());
        }
        match self.of_the_scene(gap) {
            Some(text) => Value::Text(text.into()),
            None => self.of_a_person(gap, self.scene.cast.get(gap.role).unwrap_or(self.scene.me())),
        }
    }
}
