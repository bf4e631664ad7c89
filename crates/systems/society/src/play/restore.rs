//! Opens a save whose game has been edited since, or that has been edited itself.

use talewright_core::{Event, Halt, Turn, rules::Stmt};

use super::{
    Society,
    diary::{Diary, Following, Party, Standing},
    visit::{Terrain, Visit},
};
use crate::{data::Plot, land::History, province::Address};

impl Society {
    pub(super) fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let (now, slots) = (turn.now(), self.slots);
        let (Some(terrain), signature) = (now.generated::<Terrain>(), now.get(slots.signature).index()) else {
            return Ok(());
        };
        let held = [slots.history, slots.diary, slots.whereabouts, slots.talk];
        if held.iter().all(|&slot| *now.get(slot) == "".into()) {
            return turn.run(&[Stmt::set(slots.is_chatting, 0)]);
        }
        let is_legible =
            terrain.histories.is_readable(&now, slots.history) && terrain.diaries.is_readable(&now, slots.diary);
        let is_same_world = signature == terrain.land.signature();
        let Some(visit) = self.visit(&now) else { return Ok(()) };
        let (history, diary) = match is_same_world {
            true => (visit.sound_history(), visit.sound_diary()),
            false => (History::default(), Diary { quests: Vec::new(), ..visit.diary.lasting() }),
        };
        let has_lost = history != *visit.history || diary != *visit.diary;
        let note = match () {
            () if !is_same_world => {
                "The game's society has been rewritten, so its people are new, and your quests among the old ones are over."
            }
            () if has_lost || !is_legible => {
                "Some of your doings in the society no longer fit the game, and have been dropped."
            }
            () => "",
        };
        // A pinned quest that has been dropped is on offer again.
        let pins = self.canon.plots.iter().filter(|(id, _)| diary.quests.iter().all(|held| held.quest.plot != **id));
        let pins = pins.filter_map(|(_, plot)| plot.pin).filter(|&pin| now.get(pin).index() != Plot::FINISHED);
        let mut writes = Vec::from_iter(pins.map(|pin| (pin, 0.into())));
        let is_chatting = note.is_empty() && self.is_here(&now) && visit.is_talk_sound();
        writes.push((slots.is_chatting, u32::from(is_chatting).into()));
        writes.extend((!is_chatting).then(|| (slots.talk, "".into())));
        writes.extend((!is_same_world).then(|| (slots.whereabouts, "".into())));
        let entrance = self.plot.nouns.places.get(self.place).entrance.filter(|_| !is_same_world && self.is_here(&now));
        let repairs = entrance.into_iter().chain((!is_chatting).then_some(self.bazaar.close));
        if !note.is_empty() {
            writes.push((slots.signature, terrain.land.signature().into()));
            writes.extend([
                (slots.history, terrain.histories.write(history)),
                (slots.diary, terrain.diaries.write(diary)),
            ]);
            turn.announce(Event::Said(self.news.with(vec![self.canon.phrases.of(note).as_str().into()])));
        }
        writes.into_iter().for_each(|(slot, value)| turn.set(slot, value));
        repairs.into_iter().try_for_each(|routine| turn.call(routine))
    }
}

impl Diary {
    /// What refers to nobody in particular.
    fn lasting(&self) -> Self {
        let Self { day, taken, closed, lore, blueprints, loan, .. } = self.clone();
        Self { day, taken, closed, lore, blueprints, loan, ..Self::default() }
    }
}

impl Visit<'_> {
    fn exists(&self, address: Address) -> bool {
        address.dimension < self.canon.dimensions.len()
    }

    /// Changes that do not fit their province are passed over when it is next made.
    fn sound_history(&self) -> History {
        let mut history = (*self.history).clone();
        history.provinces.retain(|address, _| self.exists(*address));
        history
    }

    fn sound_diary(&self) -> Diary {
        let mut diary = (*self.diary).clone();
        let province = |address: Address| self.exists(address).then(|| self.province_at(address));
        diary.quests.retain(|held| {
            province(held.address).is_some_and(|province| held.is_sound(&province) && held.lapse(&province).is_none())
        });
        let numbers = Vec::from_iter(diary.quests.iter().map(|held| held.number));
        diary.quests.retain(|held| held.price_of.is_none_or(|(of, _)| of < held.number && numbers.contains(&of)));
        diary.met.retain(|address, _| self.exists(*address));
        diary.standing.retain(|guild, _| *guild < self.province.guilds.len());
        for Standing { mission, consignment, .. } in diary.standing.values_mut() {
            mission.take_if(|mission| !province(mission.address).is_some_and(|province| mission.is_sound(&province)));
            consignment
                .take_if(|(address, hub, _)| province(*address).is_none_or(|province| *hub >= province.shops.len()));
        }
        let is_followable = match diary.following {
            Following::Quest(number) => diary.quest(number).is_some(),
            Following::Person(address, _) | Following::Shop(address, _) | Following::Place(address, _) => {
                self.exists(address)
            }
            _ => true,
        };
        Diary { following: if is_followable { diary.following } else { Following::Work }, ..diary }
    }

    fn is_talk_sound(&self) -> bool {
        let is_met = |address: Address, person| self.exists(address) && person < self.province_at(address).people.len();
        self.talk.as_ref().as_ref().is_some_and(|talk| match talk.party {
            Party::Person(person) => is_met(self.address(), person),
            Party::Bench(shop) | Party::Shelf(shop) => shop < self.province.shops.len(),
            Party::Page(address, person) => is_met(address, person),
            Party::People(address) => self.exists(address),
            Party::Coach | Party::Map | Party::Guilds => true,
        })
    }
}
