//! Close ties, which come with a province and agree from both sides.

use super::{Bond, Province, SETTLEMENTS, Tie};
use crate::luck::Luck;

impl Province {
    pub(super) fn relate(&mut self, luck: &mut Luck) {
        let towns: Vec<Vec<usize>> = (0..SETTLEMENTS).map(|town| self.dwellers(town).collect()).collect();
        for person in 0..self.people.len() {
            let town = self.places[self.place_of(person)].near;
            let linked: Vec<usize> = self.linked(town).map(|(other, _)| other).collect();
            let has = |province: &Self, who: usize, is_it: &dyn Fn(Bond) -> bool| {
                province.people[who].life.ties.iter().any(|tie| is_it(tie.bond))
            };
            let kin = luck.pick(&[Bond::Sibling, Bond::Sibling, Bond::Cousin, Bond::Parent, Bond::Child]);
            let chances = [(kin, 45), (Some(Bond::Partner), 30), (Some(Bond::Friend), 55), (Some(Bond::Rival), 12)];
            for (bond, chance) in chances.into_iter().filter_map(|(bond, chance)| Some((bond?, chance))) {
                let is_away = bond.is_family() && luck.percent(50);
                let among = &towns[luck.pick(&linked).filter(|_| is_away).unwrap_or(town)];
                let is_wanted = luck.percent(chance);
                let other = luck.pick(among).filter(|&other| other != person && self.tie(person, other).is_none());
                let is_like = |found: Bond| found.kind() == bond.kind();
                // One relative each keeps a family's name and its generations consistent.
                let is_taken = |who| bond != Bond::Friend && has(self, who, &is_like);
                if let Some(other) = other.filter(|&other| is_wanted && !is_taken(person) && !is_taken(other)) {
                    self.set_tie(person, Tie { with: other, bond, is_sour: is_away && luck.percent(25) });
                }
            }
        }
    }

    pub fn tie(&self, person: usize, other: usize) -> Option<Tie> {
        self.people[person].life.ties.iter().copied().find(|tie| tie.with == other)
    }

    /// The first to whom they have a tie of this sort.
    pub fn tied(&self, person: usize, is_wanted: impl Fn(Tie) -> bool) -> Option<usize> {
        self.people[person].life.ties.iter().find(|tie| is_wanted(**tie)).map(|tie| tie.with)
    }

    pub fn is_single(&self, person: usize) -> bool {
        self.tied(person, |tie| tie.bond == Bond::Partner).is_none()
    }

    pub fn cut_tie(&mut self, person: usize, other: usize) {
        self.people[person].life.ties.retain(|tie| tie.with != other);
        self.people[other].life.ties.retain(|tie| tie.with != person);
    }

    pub fn set_tie(&mut self, person: usize, tie: Tie) {
        self.cut_tie(person, tie.with);
        self.people[person].life.ties.push(tie);
        self.people[tie.with].life.ties.push(Tie { with: person, bond: tie.bond.mirrored(), ..tie });
    }

    /// What the other is to this person.
    pub fn bond_name(&self, person: usize, other: usize) -> &'static str {
        let by_sex = |words: [&'static str; 2]| words[usize::from(self.people[other].is_woman)];
        match self.tie(person, other).map(|tie| tie.bond) {
            Some(Bond::Sibling) => by_sex(["brother", "sister"]),
            Some(Bond::Parent) => by_sex(["father", "mother"]),
            Some(Bond::Child) => by_sex(["son", "daughter"]),
            Some(Bond::Cousin) => "cousin",
            Some(bond) => bond.kind(),
            None if self.people[person].life.shop == self.people[other].life.shop => "colleague",
            None => "acquaintance",
        }
    }
}
