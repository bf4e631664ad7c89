//! Advice on a conflict that has come up in talk.

use super::{
    act::Act,
    choices::{Choice, Offers},
    diary::{Following, Thread},
    visit::Visit,
};
use crate::words::phrase;
use crate::{
    data::{Change, Effect, Side, TRAVEL},
    province::Bond,
    quests::{Cast, Quest, Role, Trouble},
};

impl Visit<'_> {
    /// The conflict as a quest that they would do for themselves, and each thing that could be advised.
    fn counsels(&self, me: usize, trouble: Trouble) -> Option<(Quest, Vec<(String, Change)>)> {
        let province = &self.province;
        let conflict = province.conflict(me, trouble)?;
        let is_pinned = province.offer_of(me).is_some_and(|quest| quest.plot(province).pin.is_some());
        if is_pinned || self.times_today("advice", me) > 0 {
            return None;
        }
        let town = conflict.haven.unwrap_or(province.place_of(me));
        let post = province.vacancies(conflict.shop, |place| place == town).first().copied();
        let cast = Cast::default().with(Role::Giver, Some(me)).with(Role::Other, Some(conflict.other));
        let cast = cast.with(Role::Employer, post.map(|shop| province.leader(shop)));
        let (other, peace) = (province.first_name(conflict.other), Effect::Tie(Role::Other, Some(Bond::Friend)));
        let employer = post.map_or("", |shop| &province.shops[shop].name);
        let counsels = match trouble {
            Trouble::HatedJob => {
                vec![
                    (phrase!(self.canon, "Ask for work at {1}.", employer), Effect::Move),
                    ("Make the best of it.".to_owned(), Effect::Content),
                ]
            }
            Trouble::BadLeader => {
                vec![
                    ("You should be running this place.".to_owned(), Effect::Promote),
                    (phrase!(self.canon, "Give {1} a chance.", other), peace),
                ]
            }
            Trouble::DividedLoyalty => vec![
                (
                    phrase!(self.canon, "Go over to {1}.", province.guilds[conflict.rival?].name),
                    Effect::Defect(Side::Rival),
                ),
                ("Stand by your own guild.".to_owned(), Effect::Loyalty(Side::Own, 40)),
            ],
            Trouble::WishToLeave => vec![
                (phrase!(self.canon, "Move to {1}.", province.places[town].name), Effect::Move),
                ("Give this place a chance.".to_owned(), Effect::Settle),
            ],
            Trouble::Feud | Trouble::Estrangement => vec![(phrase!(self.canon, "Make it up with {1}.", other), peace)],
            Trouble::Wanderlust => vec![("Take to the road more.".to_owned(), Effect::Trait(TRAVEL, 30))],
            Trouble::RoadWeariness => vec![("Stay at home more.".to_owned(), Effect::Trait(TRAVEL, -30))],
            _ => return None,
        };
        let quest = Quest { conflict, plot: String::new(), cast, pay: 0 };
        let counsels = counsels.into_iter().map(|(label, effect)| (label, Change { who: Role::Giver, effect }));
        let counsels = counsels.filter(|(_, change)| quest.can_make(province, *change)).collect();
        Some((quest, counsels))
    }

    pub fn offer_advice(&self, list: &mut Offers, me: usize, trouble: Trouble) {
        for (index, (label, _)) in self.counsels(me, trouble).into_iter().flat_map(|(_, all)| all).enumerate() {
            list.add(Choice::Advise(trouble, index), format!("advice_{}", index + 1), label).noting("advice");
        }
    }
}

impl Act<'_> {
    pub fn invite_advice(&mut self, me: usize, troubles: &[Trouble]) {
        if let Some(&trouble) = troubles.iter().find(|&&trouble| self.counsels(me, trouble).is_some()) {
            self.leave_open(Thread::Advice(trouble));
        }
    }

    pub fn advise(&mut self, me: usize, trouble: Trouble, counsel: usize, is_taken: bool) {
        let Some((quest, counsels)) = self.counsels(me, trouble) else { return };
        self.count_today("advice", me, 1);
        self.say(self.visit.scene(me).on(self.diary.day as usize).say(if is_taken {
            "advice_taken"
        } else {
            "advice_spurned"
        }));
        if is_taken {
            if self.notes.following == Following::Person(self.address(), me) {
                self.stop_following();
            }
            quest.resolve(self.edit(), &[counsels[counsel].1]).into_iter().for_each(|news| self.tell(news));
        }
    }
}
