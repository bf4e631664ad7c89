//! What the systems that walk and trade ask of a society.

use std::sync::{Arc, Weak};

use talewright_core::{Halt, Reader, Turn};
use talewright_kit::{
    country::{Country, Locale, Written},
    stalls::{Keeper, Stall, Ware},
};

use super::{
    Society, Sound,
    act::Act,
    diary::{Party, Whereabouts},
    spots::Token,
    visit::Terrain,
};
use crate::{
    locale::{Mark, Tile},
    province::SETTLEMENTS,
    quests::Need,
};

/// What one node gives. It grows back when the player has left.
const YIELD: u32 = 2;

pub(super) struct Agent(pub Weak<Society>);

impl Country for Agent {
    fn locale(&self, now: &Reader<'_>) -> Option<Arc<Locale>> {
        let (society, terrain) = (self.0.upgrade()?, now.generated::<Terrain>()?);
        let key =
            [society.slots.whereabouts, society.slots.history, society.slots.diary].map(|slot| now.get(slot).clone());
        terrain
            .latest
            .find(|known| *known == key)
            .or_else(|| Some(terrain.latest.keep(key, society.visit(now)?.locale())))
    }

    fn meet(&self, turn: &mut Turn<'_>, token: u32, at: [u32; 2]) -> Result<(), Halt> {
        self.0.upgrade().map_or(Ok(()), |society| society.act(turn, |act| act.meet(Token::decode(token), at)))
    }

    fn beacon(&self, now: &Reader<'_>) -> Option<String> {
        let command = self.0.upgrade()?.visit(now)?.lead()?.command?;
        command.split_once(' ').map(|(_, id)| id.to_owned())
    }

    fn way_to(&self, now: &Reader<'_>, written: Written) -> Option<String> {
        let society = self.0.upgrade()?;
        society.visit(now)?.way_to_resident(society.residents.iter().find(|resident| resident.written == written)?)
    }
}

impl Keeper for Agent {
    fn stall(&self, now: &Reader<'_>) -> Option<Stall> {
        let society = self.0.upgrade()?;
        let visit = society.visit(now)?;
        Some(visit.stall(visit.counter()?))
    }

    fn deal(&self, turn: &mut Turn<'_>, ware: Ware, count: u32) -> Result<(), Halt> {
        self.0.upgrade().map_or(Ok(()), |society| society.act(turn, |act| act.deal(ware, count)))
    }
}

impl Act<'_> {
    fn meet(&mut self, token: Token, at: Tile) {
        let index = match token {
            Token::Person(person) => return self.greet(person),
            Token::Edge(heading) => return self.walk_on(heading, at),
            Token::Mark(index) => index,
        };
        let (plan, place) = (self.plan(), self.place.unwrap_or_default());
        let premises = self.shop.unwrap_or(self.province.places[place].shops.start);
        match plan.marks[index].0 {
            Mark::Door(shop) => self.enter(shop),
            Mark::WayOut => self.step_out(),
            Mark::Coach => self.open(Party::Coach),
            Mark::Shelf => self.open(Party::Shelf(premises)),
            Mark::Bench => {
                self.open(Party::Bench(premises));
                if self.offers_at_bench(premises) == 0 {
                    self.say(
                        "You have no blueprint. Some quests pay in them, and any that wants something made lends one."
                            .to_owned(),
                    );
                }
            }
            Mark::Signpost => self.tell(self.fingers()),
            Mark::Landmark if self.come_upon(&Need::Landmark(place), 0) => {}
            Mark::Landmark => self.admire(place),
            Mark::Bundle => _ = self.come_upon(&Need::Bundle(place), 0),
            Mark::Wisp => {
                self.sound(Sound::Wisp);
                self.come_upon(&Need::Wisps(place), plan.ordinal(index));
            }
            Mark::Node(good) => {
                self.destination =
                    Some(Whereabouts { picked: self.at.picked | 1 << plan.ordinal(index), ..(*self.at).clone() });
                self.give(self.canon.goods[good].item, YIELD);
                self.sound(Sound::Pick);
            }
            Mark::Post(_) | Mark::Resident => {}
        }
    }

    fn offers_at_bench(&self, shop: usize) -> usize {
        let mut list = super::choices::Offers::default();
        self.offer_work(&mut list, shop);
        list.all.len()
    }

    fn admire(&mut self, index: usize) {
        let (province, place) = (&self.visit.province, &self.visit.province.places[index]);
        let scene = self
            .visit
            .scene(province.leader(province.inn(index)))
            .about(&place.name)
            .at(&province.guilds[place.ruler].name);
        self.tell(scene.say(&format!("see_{}", if index < SETTLEMENTS { "town" } else { place.kind.name() })));
    }
}
