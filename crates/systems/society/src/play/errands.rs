//! Taking a quest, doing its steps, and being paid.

use talewright_core::rules::Stmt;

use super::{
    Sound,
    act::Act,
    choices::{Choice, Offers},
    diary::{Following, Party, Plea, Thread},
    topics::Topic,
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    data::{Errand, Plot},
    province::Province,
    quests::{Held, Need, Quest, Role, WISPS},
};

/// What a finished quest adds to the giver's shop, and to the player's merit with their guild.
const GOODWILL: i32 = 3;
const MERIT: u32 = 5;

/// Four appeals, of which the first is to the strongest of those traits and the others are to the weakest.
fn appeals(province: &Province, person: usize) -> Vec<usize> {
    let mut traits =
        Vec::from_iter((0..province.canon.traits.len()).filter(|&one| province.canon.traits[one].appeal.is_some()));
    traits.sort_by_key(|&one| province.people[person].score(one));
    Vec::from_iter(traits.pop().into_iter().chain(traits.into_iter().take(3)))
}

impl Visit<'_> {
    pub fn offer_appeals(&self, list: &mut Offers, me: usize, plea: Plea) {
        let (mut traits, province) = (appeals(&self.province, me), &self.province);
        traits.sort_unstable();
        let tried = match plea {
            Plea::Quest(number) => {
                let is_due = |held: &&Held| matches!(held.need(province), Need::People(people) if people == [me]);
                let is_plea =
                    |held: &&Held| held.current(province).is_some_and(|step| matches!(step.job, Errand::Persuade(_)));
                let Some(held) = self.quests().find(|held| held.number == number).filter(is_due).filter(is_plea) else {
                    return;
                };
                &held.seen[..]
            }
            _ if self.bars_plea(me, plea).is_some() => return,
            _ => &[],
        };
        for to in traits {
            let def = &self.canon.traits[to];
            let offer = list.add(
                Choice::Appeal(plea, to),
                format!("appeal_{}", def.id),
                def.appeal.clone().unwrap_or_default(),
            );
            // The right one is never barred, even if what suits them has changed.
            offer.unless(tried.contains(&to) && appeals(province, me)[0] != to, "You have tried that.");
        }
    }

    /// Why the player cannot do a quest's step with the one whom it needs.
    pub fn bars_step(&self, held: &Held) -> Option<String> {
        if let Some(Errand::Story(condition)) = held.current(&self.province).map(|step| &step.job) {
            return (!self.now.holds(condition)).then(|| "That is still to be done.".to_owned());
        }
        let (good, count, to_make) = held.goods(&self.province)?;
        let (called, holding) = (&self.canon.goods[good].called, self.holding(good));
        match to_make {
            0 => (holding < count).then(|| phrase!(self.canon, "You have {1} of the {2} {3}.", holding, count, called)),
            _ => Some(phrase!(self.canon, "You have {1} still to make, at a workbench.", to_make)),
        }
    }

    pub fn offer_errands(&self, list: &mut Offers, me: usize, thread: Option<&Thread>) {
        let province = &self.province;
        match (self.open_offer(me), thread) {
            (Some(quest), Some(Thread::Offer)) => {
                for way in quest.ways(province) {
                    let label = &quest.plot(province).ways[way].label;
                    let offer = list.add(Choice::Accept(way), format!("accept_{}", way + 1), label);
                    offer.unless(self.diary.is_full(), "Your journal is full. Finish a quest, or give one up.");
                }
                list.add(Choice::Decline, "decline", "Not just now.");
            }
            (Some(_), _) => _ = list.add(Choice::Trouble, "trouble", "What is the matter?").noting("quest"),
            (None, _) => {}
        }
        let is_due = |held: &&Held| matches!(held.need(province), Need::People(people) if people.contains(&me));
        for held in self.quests().filter(is_due) {
            let (number, title) = (held.number, held.quest.title(province, self.now));
            let has_favour = self.quests().any(|other| other.price_of.is_some_and(|(of, _)| of == number));
            if thread == Some(&Thread::Refusal(number)) {
                list.add(Choice::Bribe(number), format!("bribe_{number}"), "Would this help?")
                    .costing(self, held.bribe());
                list.add(Choice::Favour(number), format!("favour_{number}"), "What do you want done?")
                    .unless(has_favour, "You owe a favour for this already.");
            } else if thread != Some(&Thread::Plea(Plea::Quest(number))) {
                let label = held.current(province).map_or("It is done.", |step| &step.label);
                list.add(Choice::Step(number), format!("quest_{number}"), label).noting(title).barred =
                    self.bars_step(held);
            }
        }
        if self.is_at_the_inn(me) && thread != Some(&Thread::Rumours) {
            list.add(Choice::Rumours, "quests", "Who needs help?");
        }
        for held in self.quests().filter(|held| held.quest.giver() == me) {
            let (number, title) = (held.number, held.quest.title(province, self.now));
            list.under("Quests");
            list.add(Choice::Waiting(number), format!("waiting_{number}"), "I am working on it").noting(&title);
            if held.quest.plot(province).pin.is_none() {
                list.add(Choice::Abandon(number), format!("abandon_{number}"), "I am giving it up").noting(title);
            }
        }
        list.as_replies();
    }
}

impl Act<'_> {
    pub fn hear_out(&mut self, me: usize) {
        let visit = self.visit;
        let Some(quest) = visit.open_offer(me) else { return };
        let (scene, plot) = (quest.scene(&visit.province, Some(visit.now)), quest.plot(&visit.province));
        self.say(format!("{} {}", visit.scene(me).say("preamble"), scene.tell(&plot.asks)));
        let terms = visit.scene(me).counting(quest.pay).about(visit.money(quest.pay)).say("terms");
        let blueprint = plot.pays_blueprint.then(|| format!(" {}", visit.scene(me).say("blueprint")));
        self.say(terms + &blueprint.unwrap_or_default());
        self.leave_open(Thread::Offer);
    }

    fn hold(&mut self, quest: Quest, way: usize, price_of: Option<(u32, u32)>) {
        self.notes.taken = self.notes.taken.wrapping_add(1);
        let held = Held { price_of, ..Held::new(self.notes.taken, self.address(), quest, way) };
        self.tell(phrase!(
            self.canon,
            "New quest: {1}. {2}",
            held.quest.title(&self.province, self.now),
            held.task(&self.province, self.now)
        ));
        self.notes.following = Following::Quest(held.number);
        self.notes.quests.push(held);
        self.sound(Sound::Quest);
    }

    pub fn accept(&mut self, me: usize, way: usize) {
        let visit = self.visit;
        let Some(quest) = visit.open_offer(me) else { return };
        self.say(visit.scene(me).say("accepted"));
        self.hold(quest.clone(), way, None);
        let plot = quest.plot(&visit.province);
        if let Some(progress) = plot.pin {
            if !plot.accepted.is_empty() {
                self.break_up();
            }
            self.run(visit.society.acceptance(plot, progress, way));
        }
    }

    pub fn do_step(&mut self, number: u32) {
        let (visit, province) = (self.visit, &self.visit.province);
        let (Some(held), Some(talk)) = (visit.diary.quest(number), &*visit.talk) else { return };
        let Party::Person(me) = talk.party else {
            if let Party::Bench(shop) = talk.party {
                self.edit().add_value(shop, -10);
                self.complete(number, held.quest.giver(), 0);
            }
            return;
        };
        if held.favour_for(province, me).is_some() {
            self.notes.quest_mut(number).into_iter().for_each(|held| held.is_refused = true);
            self.say(
                visit
                    .scene(me)
                    .with(Role::Giver, held.quest.giver())
                    .counting(held.bribe())
                    .about(visit.money(held.bribe()))
                    .say("refuse"),
            );
            return self.leave_open(Thread::Refusal(number));
        }
        match held.current(province).map(|step| &step.job) {
            None => self.finish(number),
            Some(Errand::Persuade(_)) => self.plead(me, Plea::Quest(number)),
            _ => self.complete(number, me, me),
        }
    }

    /// Gives the step's reply, and moves the quest on by a person or a wisp.
    fn complete(&mut self, number: u32, speaker: usize, seen: usize) {
        let (visit, province) = (self.visit, &self.visit.province);
        let Some(mut held) = self.notes.quest(number).cloned() else { return };
        let Some(step) = held.current(province) else { return };
        if let Some((good, count, _)) = held.goods(province) {
            self.take(visit.canon.goods[good].item, count);
        }
        if matches!(step.job, Errand::Post(_)) {
            held.quest.cast = held.quest.cast.with(Role::Employer, Some(speaker));
        }
        let (scene, before) = (held.quest.scene(province, Some(visit.now)).with(Role::Me, speaker), held.seen.len());
        let was_at = held.step;
        held.advance(province, seen);
        self.say(match step.job {
            Errand::Clear if held.step == was_at => {
                visit.scene(speaker).counting(WISPS - before - 1).on(seen).say("wisp")
            }
            Errand::Ask { .. } | Errand::Deliver { .. } if before > 0 || held.step == was_at => {
                scene.tell_in_turn(&step.replies, before)
            }
            _ => scene.tell(&step.replies),
        });
        let is_over = held.current(province).is_none() && visit.listener() == Some(held.quest.giver());
        let next = (held.step > was_at && !is_over).then(|| held.task(province, visit.now));
        self.notes.quest_mut(number).into_iter().for_each(|kept| *kept = held.clone());
        self.notes.following = Following::Quest(number);
        if let Some(next) = next {
            self.tell(next);
            self.sound(Sound::Pick);
        } else if is_over {
            self.finish(number);
        }
    }

    /// The player has come to a bundle, a wisp or a landmark. Says whether a quest needed that.
    pub fn come_upon(&mut self, need: &Need, which: usize) -> bool {
        let (visit, is_a_wisp) = (self.visit, matches!(need, Need::Wisps(_)));
        let wanting = visit
            .quests()
            .filter(|held| held.need(&visit.province) == *need && !(is_a_wisp && held.seen.contains(&which)));
        wanting.map(|held| self.complete(held.number, held.quest.giver(), which)).count() > 0
    }

    pub fn plead(&mut self, me: usize, plea: Plea) {
        self.say(self.visit.scene(me).say("convince_me"));
        self.leave_open(Thread::Plea(plea));
    }

    pub fn appeal(&mut self, me: usize, plea: Plea, to: usize) {
        let is_right = appeals(&self.province, me)[0] == to;
        match plea {
            Plea::Quest(number) if is_right => self.complete(number, me, me),
            Plea::Quest(number) => {
                for held in self.notes.quest_mut(number).into_iter() {
                    held.seen.push(to);
                    held.slips = held.slips.saturating_add(1);
                }
            }
            Plea::Sway(guild) => self.sway(me, guild, is_right),
            Plea::Vote(guild) => self.canvass(me, guild, is_right),
        }
        if !is_right {
            self.say(self.visit.scene(me).on(to).say("unmoved"));
            self.leave_open(Thread::Plea(plea));
        }
    }

    fn appease(&mut self, number: u32) {
        self.notes.quest_mut(number).into_iter().for_each(|held| held.is_appeased = true);
        self.notes.following = Following::Quest(number);
    }

    pub fn bribe(&mut self, me: usize, number: u32) {
        self.spend(self.diary.quest(number).map_or(0, Held::bribe));
        self.say(self.visit.scene(me).say("bribed"));
        self.close_favours_for(number, "You paid instead.");
        self.appease(number);
    }

    pub fn promise_favour(&mut self, me: usize, number: u32) {
        let (visit, province) = (self.visit, &self.visit.province);
        let Some(held) = visit.diary.quest(number) else { return };
        let Some(favour) = held.favour_for(province, me) else { return };
        self.say(favour.scene(province, Some(visit.now)).tell(&favour.plot(province).asks));
        let way = province.whim.of(me).pick(&favour.ways(province)).unwrap_or_default();
        self.hold(favour, way, Some((number, held.price_of.map_or(1, |(_, depth)| depth + 1))));
    }

    fn finish(&mut self, number: u32) {
        let (visit, province) = (self.visit, &self.visit.province);
        let Some(held) = self.notes.quest(number).cloned() else { return };
        let (quest, way, giver) = (&held.quest, held.way(province), held.quest.giver());
        self.say(quest.scene(province, Some(visit.now)).tell(&way.thanks));
        let news = quest.resolve(self.edit(), &way.changes);
        self.sound(Sound::Quest);
        if let Some((of, _)) = held.price_of {
            self.close(number, "Done, as a favour.".to_owned());
            return self.appease(of);
        }
        let ending =
            phrase!(self.canon, "Done for {1}, who paid {2}.", province.full_name(giver), visit.money(held.pay()));
        self.close(
            number,
            [ending].iter().chain(&news).map(|news| crate::words::capitalised(news)).collect::<Vec<_>>().join(" "),
        );
        self.tell(phrase!(self.canon, "Quest finished: {1}.", quest.title(province, visit.now)));
        news.into_iter().for_each(|news| self.tell(news));
        self.edit().add_value(quest.conflict.shop, GOODWILL);
        self.note(giver, Topic::HELPED);
        self.earn(held.pay());
        let plot = quest.plot(province);
        if plot.pays_blueprint {
            self.teach(quest.conflict.shop);
        }
        province.shops[quest.conflict.shop].state.guild.into_iter().for_each(|guild| self.add_merit(guild, MERIT));
        if !way.finished.is_empty() {
            self.break_up();
        }
        self.run(visit.society.completion(plot.pin.map(|progress| (progress, way))));
    }

    /// A blueprint for something that this shop makes, or else for the cheapest thing that the player cannot make.
    fn teach(&mut self, shop: usize) {
        let (visit, goods) = (self.visit, &self.visit.canon.goods);
        let unknown = (0..goods.len())
            .filter(|&good| !goods[good].inputs().is_empty() && !self.notes.blueprints.contains(&goods[good].id));
        match unknown.min_by_key(|good| (!visit.province.makes(shop).contains(good), goods[*good].price)) {
            Some(good) => {
                self.notes.blueprints.insert(goods[good].id.clone());
                self.tell(phrase!(
                    self.canon,
                    "You have a blueprint for {1}, which any workbench will make.",
                    goods[good].called
                ));
            }
            None => self.earn(20),
        }
    }

    pub fn abandon(&mut self, me: usize, number: u32) {
        self.say(self.visit.scene(me).say("declined"));
        self.close(number, "You gave it up.".to_owned());
    }

    fn close(&mut self, number: u32, ending: String) {
        let Some(held) = self.notes.quests.extract_if(.., |held| held.number == number).next() else { return };
        self.notes.record(held.quest.title(&self.visit.province, self.visit.now), ending);
        self.close_favours_for(number, "The favour is no longer needed.");
        if self.notes.following == Following::Quest(number) {
            self.stop_following();
        }
    }

    fn close_favours_for(&mut self, number: u32, ending: &str) {
        let favour = self.notes.quests.iter().find(|held| held.price_of.is_some_and(|(of, _)| of == number));
        favour.map(|held| held.number).into_iter().for_each(|favour| self.close(favour, ending.to_owned()));
    }

    /// Cancels those that can no longer be done, and says who has moved.
    pub fn review_quests(&mut self) {
        let (visit, before) = (self.visit, &self.visit.province);
        for held in self.notes.quests.clone().iter().filter(|held| held.address == visit.address()) {
            let (title, after) = (|| held.quest.title(before, visit.now), self.latest());
            let awaited = if let Need::People(people) = held.need(after) { people } else { Vec::new() };
            if let Some(reason) = held.lapse(after) {
                self.tell(phrase!(self.canon, "Quest cancelled: {1}. {2}", title(), reason));
                self.close(held.number, phrase!(self.canon, "Cancelled. {1}", reason));
            } else if let [person] = awaited[..]
                && before.people[person].life.shop != after.people[person].life.shop
            {
                let (name, shop) = (after.full_name(person), &after.shop_of(person).name);
                self.tell(phrase!(self.canon, "Quest updated: {1}. {2} is now at {3}.", title(), name, shop));
            }
        }
    }
}

impl super::Society {
    pub(super) fn acceptance(&self, plot: &Plot, progress: talewright_core::SlotId, way: usize) -> Vec<Stmt> {
        [&[Stmt::set(progress, way as u32 + 1)], &plot.accepted[..], std::slice::from_ref(&self.endings)].concat()
    }

    /// What the rest of the game sees of a finished quest, which may be a pinned one.
    pub(super) fn completion(&self, pinned: Option<(talewright_core::SlotId, &crate::data::Way)>) -> Vec<Stmt> {
        let own = pinned.map(|(progress, way)| [&[Stmt::set(progress, Plot::FINISHED)], &way.finished[..]].concat());
        [vec![Stmt::add(self.slots.helped, 1)], own.unwrap_or_default(), vec![self.endings.clone()]].concat()
    }
}
