//! Carries out what a player does. It is worked out on copies, and then written to the turn at once.

use std::ops::Deref;

use talewright_core::{
    Event, Halt, Heading, Turn, Value,
    rules::{Block, Stmt},
};

use super::{
    Society, Sound,
    diary::{Diary, Party, Talk, Thread, Whereabouts},
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    locale::Tile,
    province::{Province, SETTLEMENTS},
    words::capitalised,
};

enum Sequel {
    /// What the panel shows as well.
    Speech(String),
    News(String),
    Run(Block),
}

/// It reads as the visit that it started from.
pub(super) struct Act<'v> {
    pub visit: &'v Visit<'v>,
    /// The diary, as it is to be.
    pub notes: Diary,
    pub destination: Option<Whereabouts>,
    pub sitting: Option<Talk>,
    changed: Option<Province>,
    sequels: Vec<Sequel>,
}

impl<'v> Deref for Act<'v> {
    type Target = Visit<'v>;

    fn deref(&self) -> &Visit<'v> {
        self.visit
    }
}

impl Society {
    pub(super) fn act(&self, turn: &mut Turn<'_>, work: impl FnOnce(&mut Act<'_>)) -> Result<(), Halt> {
        let now = turn.now();
        let Some(visit) = self.visit(&now) else { return Ok(()) };
        let (notes, sitting) = ((*visit.diary).clone(), (*visit.talk).clone());
        let mut act = Act { visit: &visit, notes, sitting, destination: None, changed: None, sequels: Vec::new() };
        work(&mut act);
        act.review();
        let Act { notes, destination, sitting, changed, sequels, .. } = act;
        let (terrain, slots) = (visit.terrain, self.slots);
        let mut writes = vec![(slots.is_chatting, u32::from(sitting.is_some()).into())];
        writes.push((slots.signature, terrain.land.signature().into()));
        writes.extend((notes != *visit.diary).then(|| (slots.diary, terrain.diaries.write(notes))));
        writes.extend((sitting != *visit.talk).then(|| (slots.talk, terrain.talks.write(sitting))));
        writes.extend(destination.map(|at| (slots.whereabouts, terrain.whereabouts.write(at))));
        if let Some(changed) = changed {
            let mut history = (*visit.history).clone();
            terrain.land.record(&mut history, changed);
            writes.push((slots.history, terrain.histories.write(history)));
        }
        writes.into_iter().for_each(|(slot, value)| turn.set(slot, value));
        for sequel in sequels {
            match sequel {
                Sequel::Speech(text) => turn.announce(Event::Said(self.speech.with(vec![Value::Text(text.into())]))),
                Sequel::News(text) => turn.announce(Event::Said(self.news.with(vec![Value::Text(text.into())]))),
                Sequel::Run(block) => turn.run(&block)?,
            }
        }
        Ok(())
    }
}

impl Act<'_> {
    /// The province, with whatever has been changed so far.
    pub fn latest(&self) -> &Province {
        self.changed.as_ref().unwrap_or(&self.visit.province)
    }

    pub fn edit(&mut self) -> &mut Province {
        self.changed.get_or_insert_with(|| Province::clone(&self.visit.province))
    }

    pub fn open(&mut self, party: Party) {
        self.sitting = Some(Talk { party, thread: None, asked: String::new(), answer: Vec::new() });
    }

    /// Ends a conversation whose last words are still to be read, since what follows may take the player anywhere.
    pub fn break_up(&mut self) {
        self.sitting = None;
        for sequel in &mut self.sequels {
            if let Sequel::Speech(text) = sequel {
                *sequel = Sequel::News(std::mem::take(text));
            }
        }
    }

    pub fn leave_open(&mut self, thread: Thread) {
        self.sitting.iter_mut().for_each(|talk| talk.thread = Some(thread.clone()));
    }

    /// Adds to the answer of whoever or whatever the player is attending to.
    pub fn say(&mut self, text: String) {
        let text = self.canon.phrases.of(text);
        let Some(talk) = self.sitting.as_mut().filter(|_| !text.is_empty()) else { return self.tell(text) };
        let speaker =
            if let Party::Person(person) = talk.party { Some(self.visit.province.first_name(person)) } else { None };
        self.sequels.push(Sequel::Speech(speaker.map_or(text.clone(), |name| format!("{name}: {text}"))));
        talk.answer.push(text);
    }

    pub fn tell(&mut self, text: String) {
        let text = capitalised(&self.canon.phrases.of(text));
        self.sequels.extend((!text.is_empty()).then_some(Sequel::News(text)));
    }

    pub fn run(&mut self, block: Block) {
        self.sequels.push(Sequel::Run(block));
    }

    pub fn sound(&mut self, sound: Sound) {
        self.run(self.society.sounds[sound as usize].clone());
    }

    pub fn give(&mut self, item: u32, count: u32) {
        let amount = self.society.slots.amount;
        self.run(
            [&[Stmt::set(amount, count)], &self.society.gifts[item as usize][..], &[Stmt::set(amount, 0)]].concat(),
        );
    }

    pub fn take(&mut self, item: u32, count: u32) {
        self.run(if count > 0 { self.society.items().take(item, count.into()) } else { Vec::new() });
    }

    pub fn earn(&mut self, amount: u32) {
        self.give(self.canon.setting.currency, amount);
    }

    pub fn spend(&mut self, amount: u32) {
        self.take(self.canon.setting.currency, amount);
    }

    pub fn count_today(&mut self, what: &str, to: usize, times: u32) {
        let count = self.notes.today.entry(self.visit.deed_of_the_day(what, to)).or_default();
        *count = count.saturating_add(times);
    }

    pub fn land(&mut self, destination: Whereabouts, [x, y]: Tile, facing: Heading) {
        (self.destination, self.sitting) = (Some(destination), None);
        let footing = self.society.footing;
        let stance = [(footing.x, x), (footing.y, y), (footing.facing, facing as u32)];
        let alight = Stmt::Call(self.society.frontier.alight);
        self.run(stance.into_iter().map(|(slot, value)| Stmt::set(slot, value)).chain([alight]).collect());
    }

    /// Follows up what has changed: who rules, which quests can still be done, and which objectives have come true.
    fn review(&mut self) {
        let Some(changed) = &mut self.changed else { return };
        changed.settle_power();
        let (before, after) = (&self.visit.province, &*changed);
        let passed = (0..SETTLEMENTS).filter(|&town| before.places[town].ruler != after.places[town].ruler);
        let passed = passed.map(|town| (&after.places[town].name, after.places[town].ruler));
        let passed = passed.chain((before.ruler != after.ruler).then_some((&after.name, after.ruler)));
        let news: Vec<String> = passed
            .map(|(name, to)| phrase!(after.canon, "{1} has passed to {2}.", name, after.guilds[to].name))
            .collect();
        let has_anyone_moved = before
            .shops
            .iter()
            .zip(&after.shops)
            .any(|(was, is)| was.staff != is.staff || was.state.leader != is.state.leader);
        news.into_iter().for_each(|news| self.tell(news));
        if has_anyone_moved {
            self.run(vec![Stmt::Call(self.society.frontier.muster)]);
        }
        self.review_quests();
        self.review_missions();
    }
}
