//! The verbs of a society, and its part in the engine's loop.

use std::{fmt, sync::Arc};

use talewright_core::{
    Command, Deed, Game, Generated, Halt, Impossible, Model, Reader, Refusal, Rules, Survey, Turn, Verb, View,
};

use super::{
    CHATTING, Society,
    choices::Offer,
    diary::{Following, Party},
    topics::Destination,
    visit::{Terrain, Visit},
};
use crate::{catalogue, land::Land, province::Address};

const ASK: u8 = 0;
const REPLY: u8 = 1;
const BYE: u8 = 2;
const MAP: u8 = 3;
const PEOPLE: u8 = 4;
const GUILDS: u8 = 5;
const FOLLOW: u8 = 6;

const fn chatting(verb: Verb) -> Verb {
    Verb { during: Some(CHATTING), ..verb }
}

static VERBS: [Verb; 7] = [
    chatting(Verb::new("ask", &["a"], "TOPIC", "Raise a topic, or ask about anyone or anywhere by name")),
    chatting(Verb::new("reply", &["r"], "CHOICE", "Choose a reply, by its word or its number")),
    chatting(Verb::new("bye", &["leave", "close"], "", "End a conversation, or put a paper away")),
    Verb::new("map", &[], "", "Open the province's map"),
    Verb::new("people", &[], "[NAME]", "Open your pages on those whom you have met"),
    Verb::new("guilds", &[], "", "See how the guilds stand, and how you stand with them"),
    Verb::new(
        "follow",
        &[],
        "WHAT",
        "Be led through a quest by its number, to `work`, a place or someone you have met, or to `nothing`",
    ),
];

fn deed(offer: &Offer) -> Deed {
    Deed {
        text: Some(offer.key.as_str().into()),
        ..Deed::new(if offer.category.is_some() { ASK } else { REPLY }, [0, 0])
    }
}

fn spelled(deed: &Deed) -> String {
    let name = VERBS[deed.verb as usize].name;
    deed.text.as_ref().map_or(name.to_owned(), |words| format!("{name} {words}"))
}

pub(super) fn command(offer: &Offer) -> String {
    spelled(&deed(offer))
}

/// It is empty in a game that failed to load.
pub(super) struct Socialising(pub Option<Arc<Society>>);

impl Socialising {
    fn visit<'a>(&'a self, now: &Reader<'a>) -> Result<Visit<'a>, Refusal> {
        let society = self.0.as_ref().filter(|society| society.is_here(now));
        society.and_then(|society| society.visit(now)).ok_or_else(|| Refusal::new("You cannot do that here."))
    }
}

impl Visit<'_> {
    fn chosen(&self, deed: &Deed) -> Result<Offer, Refusal> {
        let unknown =
            if self.listener().is_some() { "That means nothing to them." } else { "That is not one of the choices." };
        let offer = self
            .offer(deed.text.as_deref().unwrap_or_default())
            .ok_or_else(|| Refusal::new(self.canon.phrases.of(unknown)))?;
        offer.barred.clone().map_or(Ok(offer), |reason| Err(Refusal::new(reason)))
    }

    /// One of this province if there is one, and else of another.
    fn acquaintance(&self, words: &str) -> Option<(Address, usize)> {
        let mut provinces = Vec::from_iter(&self.diary.met);
        provinces.sort_by_key(|(address, _)| **address != self.address());
        provinces.into_iter().find_map(|(&address, met)| {
            Some((address, self.person_named(&self.province_at(address), words, |person| met.contains_key(&person))?))
        })
    }

    fn paper(&self, deed: &Deed) -> Result<Party, Refusal> {
        Ok(match (deed.verb, &deed.text) {
            (MAP, _) => Party::Map,
            (GUILDS, _) => Party::Guilds,
            (_, None) => Party::People(self.address()),
            (_, Some(name)) => self
                .acquaintance(name)
                .map(|(address, person)| Party::Page(address, person))
                .ok_or_else(|| Refusal::new("You have met nobody of that name."))?,
        })
    }

    fn followed(&self, deed: &Deed) -> Result<Following, Refusal> {
        let (words, address) = (deed.text.as_deref().unwrap_or_default(), self.address());
        let found = match (&*words.to_lowercase(), words.trim_start_matches("quest_").parse()) {
            ("work", _) => Some(Following::Work),
            ("nothing", _) => Some(Following::Nothing),
            (id, _) if id.starts_with("objective_") || id.starts_with("consignment_") => self.guild_errand(id),
            (_, Ok(number)) => self.diary.quest(number).map(|_| Following::Quest(number)),
            _ => self.acquaintance(words).map(|(address, person)| Following::Person(address, person)).or_else(|| {
                self.destination_named(words).map(|to| match to {
                    Destination::Shop(shop) => Following::Shop(address, shop),
                    Destination::Place(place) => Following::Place(address, place),
                })
            }),
        };
        let found = found.ok_or_else(|| {
            Refusal::new("That is no quest of yours, no place in this province, and nobody whom you have met.")
        })?;
        Refusal::unless(!self.is_at(found), "You are there.").map(|()| found)
    }

    pub fn is_at(&self, goal: Following) -> bool {
        let (place, shop) =
            (|place| Following::Place(self.address(), place), |shop| Following::Shop(self.address(), shop));
        [self.place.map(place), self.shop.map(shop)].contains(&Some(goal))
    }
}

impl Rules for Socialising {
    fn verbs(&self) -> &[Verb] {
        &VERBS
    }

    fn parse(&self, now: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        if verb != PEOPLE {
            VERBS[verb as usize].require_target(words)?;
        }
        let words = words.strip_prefix("about ").unwrap_or(words);
        let typed = Deed { text: (!words.is_empty()).then(|| words.into()), ..Deed::new(verb, [0, 0]) };
        if matches!(verb, ASK | REPLY) { self.visit(now)?.chosen(&typed).map(|offer| deed(&offer)) } else { Ok(typed) }
    }

    fn guess(&self, now: &Reader<'_>, words: &str) -> Option<Deed> {
        self.visit(now).ok().filter(|_| now.doing() == Some(CHATTING))?.offer(words).map(|offer| deed(&offer))
    }

    fn spell(&self, deed: &Deed) -> String {
        if deed.verb >= Deed::SUMMARY { "reply quest".to_owned() } else { spelled(deed) }
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        let Ok(visit) = self.visit(now) else { return };
        let offers = visit.offers();
        // A topic that is also a reply is spelled as the reply.
        let is_first = |index: &usize| offers[..*index].iter().all(|earlier| earlier.key != offers[*index].key);
        (0..offers.len()).filter(is_first).for_each(|index| found(deed(&offers[index])));
        [BYE, MAP, PEOPLE, GUILDS].into_iter().for_each(|verb| found(Deed::new(verb, [0, 0])));
    }

    /// No rule outside the society depends on a topic or a paper.
    fn search_candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        let offers = self.visit(now).map(|visit| visit.offers()).unwrap_or_default();
        offers.iter().filter(|offer| offer.category.is_none()).for_each(|offer| found(deed(offer)));
        found(Deed::new(BYE, [0, 0]));
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        let visit = self.visit(now)?;
        match deed.verb {
            ASK | REPLY => visit.chosen(deed).map(drop),
            FOLLOW => visit.followed(deed).map(drop),
            BYE => Ok(()),
            _ => visit.paper(deed).map(drop),
        }
        .map_err(|refusal| Refusal::new(visit.canon.phrases.of(refusal.reason)))
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        let Some(society) = &self.0 else { return Ok(()) };
        turn.count_as_turn(false);
        let now = turn.now();
        let visit = self.visit(&now).ok().filter(|_| matches!(deed.verb, ASK | REPLY));
        let offer = visit.as_ref().and_then(|visit| visit.chosen(deed).ok());
        let gate = visit.zip(offer.as_ref()).and_then(|(visit, offer)| visit.gate(offer.choice).cloned());
        let has_come_up = gate.map_or(Ok(false), |gate| turn.opens(&gate))?;
        society.act(turn, |act| match (deed.verb, offer) {
            (_, Some(offer)) => act.choose(&offer, has_come_up),
            (FOLLOW, _) => act.followed(deed).into_iter().for_each(|following| act.follow(following)),
            (MAP | PEOPLE | GUILDS, _) => act.paper(deed).into_iter().for_each(|paper| act.turn_to(paper)),
            _ => act.sitting = None,
        })
    }

    fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.0.as_ref().map_or(Ok(()), |society| society.restore(turn))
    }

    fn generate(&self, _: &Reader<'_>, seed: u64) -> Result<Option<Generated>, Impossible> {
        Ok(self.0.as_ref().map(|society| Arc::new(Terrain::new(Land::new(&society.canon, seed))) as Generated))
    }

    #[cfg(not(target_family = "wasm"))]
    fn catalogue(
        &self,
        now: &Reader<'_>,
        survey: Survey<'_>,
        out: &mut dyn fmt::Write,
    ) -> Option<Result<(), Impossible>> {
        let terrain = now.generated::<Terrain>()?;
        let history = terrain.histories.read(now, self.0.as_ref()?.slots.history);
        Some(catalogue::write(&terrain.land, &history, *now, survey, out))
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        // Elsewhere in a game there is only the journal to show, so a new diary spares the generating.
        let has_anything = |society: &&Arc<Society>| society.is_here(now) || *now.get(society.slots.diary) != "".into();
        self.0
            .as_ref()
            .filter(has_anything)
            .and_then(|society| society.visit(now))
            .into_iter()
            .for_each(|visit| visit.show(view));
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        self.0.iter().for_each(|society| society.lower(model));
    }

    #[cfg(not(target_family = "wasm"))]
    fn conclude(&self, _: &Game, starts: &[Reader<'_>], model: &mut Model) {
        self.0.iter().zip(starts).for_each(|(society, start)| society.try_every_quest(start, model));
    }

    #[cfg(not(target_family = "wasm"))]
    fn rehearse(&self, now: &Reader<'_>, summary: &Deed) -> Option<Vec<Command>> {
        self.0.as_ref()?.rehearse(now, summary)
    }
}
