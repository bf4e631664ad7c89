//! The real host under a simulated network and store.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use talewright::{Game, Save};
use talewright_core::{ActorId, Glimpse, Heading, Role, Sight, Stream, View, ZoneId};
use talewright_host::{
    Request, Update,
    online::{Batch, Custody, Dossier, Hall, Mirror, Ticket, Write},
};

use crate::{market, support::compile};

#[derive(Default)]
pub struct Client {
    pub mirror: Mirror,
    pub view: View,
    pub glimpses: Vec<Glimpse>,
    /// All but the scenes.
    pub updates: Vec<Update>,
    bytes: usize,
    wing: usize,
}

impl Client {
    pub fn count(&self, item: &str) -> u32 {
        self.view.entries(Role::Inventory).find(|entry| entry.id == item).map_or(0, |entry| entry.count)
    }
}

/// One lease's hall, and what is on its way between that and the store.
struct Wing {
    hall: Hall,
    batches: VecDeque<Batch>,
    acknowledgements: VecDeque<u64>,
    custody: VecDeque<Custody>,
}

/// It has a wing for each zone, as a server does, unless the zones share a realm.
pub struct Rig {
    game: Arc<Game>,
    wings: Vec<Wing>,
    pub clients: BTreeMap<u32, Client>,
    time: u64,
    characters: BTreeMap<u32, String>,
    zones: BTreeMap<Option<ZoneId>, String>,
    /// By player, the wing that the store has given them to.
    seats: BTreeMap<u32, usize>,
    /// Unless a test collects them here, a fault fails it.
    pub faults: Option<Vec<String>>,
}

impl Rig {
    pub fn new(game: &Arc<Game>) -> Self {
        let (wings, clients, characters, zones, seats) = Default::default();
        let mut rig = Self { game: game.clone(), wings, clients, time: 0, characters, zones, seats, faults: None };
        rig.wings =
            (0..if game.has_shared_realm() { 1 } else { game.zones.len() }).map(|wing| rig.open(wing)).collect();
        rig
    }

    fn open(&self, wing: usize) -> Wing {
        let saves = self.zones.values().map(|text| Save::from_json(text.as_bytes()).unwrap()).collect();
        let only = (!self.game.has_shared_realm()).then_some(ZoneId(wing as u32));
        let (mut hall, (batches, acknowledgements, custody)) =
            (Hall::open(self.game.clone(), 1, saves, only).unwrap(), Default::default());
        hall.tick(self.time);
        Wing { hall, batches, acknowledgements, custody }
    }

    fn hall_of(&mut self, id: u32) -> Option<&mut Hall> {
        Some(&mut self.wings[self.clients.get(&id)?.wing].hall)
    }

    /// With nothing to go by, it tries the first wing.
    fn join(&mut self, id: u32, ticket: Ticket) {
        let named = ticket.zone.map(|zone| zone as usize).filter(|&zone| zone < self.wings.len());
        let wing = self.seats.get(&id).copied().or(named).unwrap_or(0);
        self.clients.get_mut(&id).unwrap().wing = wing;
        self.wings[wing].hall.connect(ActorId(id), &format!("Player{id}"), false, ticket);
    }

    pub fn connect(&mut self, id: u32) {
        self.disconnect(id);
        self.clients.insert(id, Client::default());
        self.join(id, Ticket::default());
    }

    pub fn disconnect(&mut self, id: u32) {
        self.hall_of(id).into_iter().for_each(|hall| hall.disconnect(ActorId(id)));
        self.clients.remove(&id);
    }

    pub fn mute(&mut self, id: u32) {
        self.hall_of(id).unwrap().mute(ActorId(id), true);
    }

    pub fn ask(&mut self, id: u32, text: &str) {
        self.hall_of(id).unwrap().ask(ActorId(id), Request::Command { text: text.into() });
    }

    fn deliver(&mut self) {
        (0..self.wings.len()).for_each(|wing| self.deliver_from(wing));
    }

    fn deliver_from(&mut self, wing: usize) {
        let errands = std::mem::take(&mut self.wings[wing].hall.errands);
        match &mut self.faults {
            Some(faults) => faults.extend(errands.faults),
            None => assert_eq!(errands.faults, [""; 0]),
        }
        self.wings[wing].batches.extend(errands.batches);
        self.wings[wing].custody.extend(errands.custody);
        for (actor, parcel) in errands.parcels {
            let Some(client) = self.clients.get_mut(&actor.0).filter(|client| client.wing == wing) else { continue };
            for update in parcel.updates {
                match update {
                    Update::Scene(scene) => client.view = scene.view,
                    update => client.updates.push(update),
                }
            }
            client.bytes += parcel.frame.len();
            if !parcel.frame.is_empty() {
                client
                    .glimpses
                    .extend(client.mirror.read(&parcel.frame).expect("a frame speaks only of what is known"));
            }
        }
        for (actor, ticket) in errands.departures {
            if self.clients.get(&actor.0).is_some_and(|client| client.wing == wing) {
                self.join(actor.0, ticket);
                self.deliver();
            }
        }
    }

    fn tick(&mut self) {
        self.time += 1;
        self.wings.iter_mut().for_each(|wing| wing.hall.tick(self.time));
        self.deliver();
    }

    fn commit(&mut self, wing: usize) -> bool {
        let Some(batch) = self.wings[wing].batches.pop_front() else { return false };
        for write in batch.writes {
            if let Write::Character(actor, _) = write {
                assert_eq!(self.seats.get(&actor.0), Some(&wing), "only the wing that has a character writes it");
            }
            match write {
                Write::Character(actor, Some(save)) => self.characters.insert(actor.0, save.to_compact_json()),
                Write::Character(actor, None) => self.characters.remove(&actor.0),
                Write::Zone(zone, save) => self.zones.insert(Some(zone), save.to_compact_json()),
                Write::Realm(save) => self.zones.insert(None, save.to_compact_json()),
                Write::Achievement(..) => None,
            };
        }
        self.wings[wing].acknowledgements.push_back(batch.number);
        true
    }

    fn answer(&mut self, index: usize, times: u32) -> bool {
        let wing = &mut self.wings[index];
        if let Some(number) = wing.acknowledgements.pop_front() {
            (0..times).for_each(|_| wing.hall.acknowledge(number));
        } else {
            match wing.custody.pop_front() {
                Some(Custody::Claim(actor)) => {
                    let save = self.characters.get(&actor.0).map(|text| text.clone().into_bytes());
                    let is_granted = *self.seats.entry(actor.0).or_insert(index) == index;
                    wing.hall.loaded(actor, is_granted.then_some(Dossier { save, achievements: Vec::new() }));
                }
                Some(Custody::Release(actor)) => {
                    self.seats.retain(|id, holder| (*id, *holder) != (actor.0, index));
                    wing.hall.released(actor);
                }
                None => return false,
            }
        }
        self.deliver();
        true
    }

    fn settle(&mut self) {
        self.deliver();
        while (0..self.wings.len()).any(|wing| self.commit(wing) || self.answer(wing, 1)) {}
    }

    /// With a store that answers at once.
    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.settle();
            self.tick();
            self.settle();
        }
    }

    /// Gives each command, and lets it finish.
    pub fn play(&mut self, id: u32, script: &str) -> &Client {
        for command in script.split(';') {
            self.ask(id, command.trim());
            self.run(2);
            while self.clients[&id].mirror.is_busy {
                self.run(1);
            }
        }
        self.run(1);
        &self.clients[&id]
    }

    /// Its lease ends, and another server takes its zones.
    fn crash(&mut self, wing: usize) {
        self.wings[wing] = self.open(wing);
        self.seats.retain(|_, holder| *holder != wing);
        self.clients.retain(|_, client| client.wing != wing);
    }

    pub fn stored_in_realm(&self, name: &str) -> u32 {
        let save = self.zones.get(&None).map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
        let value = |save: serde_json::Value| {
            save["realm"].as_object()?.iter().find(|(key, _)| key.ends_with(name))?.1.as_f64()
        };
        save.and_then(value).unwrap_or(0.0) as u32
    }

    fn audit(&self) -> market::Ledger {
        market::audit(&self.game, self.characters.values().chain(self.zones.values()))
    }
}

fn market_with(players: u32) -> Rig {
    let mut rig = Rig::new(&compile(&market::files()));
    (1..=players).for_each(|id| rig.connect(id));
    rig.run(2);
    rig
}

#[test]
fn nothing_shown_is_lost_and_nothing_is_duplicated_whatever_fails() {
    let (games, mut seen) = ([compile(&market::files()), compile(&market::with_a_realm())], [0; 3]);
    assert_eq!(games.each_ref().map(|game| game.has_shared_realm()), [false, true]);
    for seed in 0..30 {
        let game = &games[usize::from(seed % 3 == 0)];
        let (mut rig, mut dice, mut ledger) = (Rig::new(game), Stream::new(seed, "faults"), market::Ledger::default());
        for _ in 0..2_500 {
            let (id, wing) = (1 + dice.below(4), dice.below(rig.wings.len() as u32) as usize);
            match dice.below(80) {
                0..3 => rig.connect(id),
                3 => rig.disconnect(id),
                4..16 if rig.clients.contains_key(&id) => rig.ask(id, market::trade(&mut dice)),
                16 => Vec::from_iter(rig.clients.keys().copied()).into_iter().for_each(|id| rig.ask(id, "take gem")),
                17..26 => rig.tick(),
                // The audit is of what a crash at this commit would leave.
                26..48 if rig.commit(wing) => {
                    ledger = rig.audit();
                    if game.has_shared_realm() {
                        assert_eq!(rig.stored_in_realm("minted"), ledger.tokens.values().sum::<u32>(), "seed {seed}");
                    }
                    if dice.below(30) == 0 {
                        rig.crash(wing);
                        seen[0] += 1;
                    }
                }
                _ => _ = rig.answer(wing, 1 + dice.below(2)),
            }
            for (id, client) in &rig.clients {
                assert!(client.count("token") <= ledger.tokens.get(id).copied().unwrap_or(0), "seed {seed}");
                let newest = client.mirror.sights.keys().filter_map(|key| key.pile()).max().unwrap_or(0);
                assert!(
                    u64::from(newest) <= ledger.piles_made.get(&client.view.place).copied().unwrap_or(0),
                    "seed {seed}"
                );
                seen[1] += u32::from(newest > 0 && client.count("token") > 0);
                seen[2] += u32::from(client.view.place == "b");
            }
        }
        rig.wings.iter_mut().for_each(|wing| wing.hall.close());
        rig.settle();
        assert!(rig.wings.iter().all(|wing| wing.hall.is_idle()) && rig.seats.is_empty());
        assert_eq!(rig.audit().tokens.len(), 4);
    }
    assert!(seen[0] > 50 && seen[1] > 1_000 && seen[2] > 1_000, "{seen:?}");
}

#[test]
fn of_two_who_reach_for_one_thing_the_first_to_ask_has_it() {
    let mut rig = market_with(3);
    rig.play(1, "drop gem");
    [3, 2].into_iter().for_each(|id| rig.ask(id, "take gem"));
    rig.run(1);
    assert_eq!([1, 2, 3].map(|id| rig.clients[&id].count("gem")), [0, 1, 2]);
    assert!(matches!(rig.clients[&2].updates[..], [Update::Refusal { .. }]));
}

#[test]
fn a_second_log_in_takes_over_the_same_character_and_one_who_has_gone_costs_nothing() {
    let mut rig = market_with(2);
    rig.play(1, "drop coin 5; move west");
    rig.connect(1);
    rig.run(1);
    assert_eq!((rig.clients[&1].count("coin"), rig.clients[&1].mirror.at()), (95, Some([0, 0])));
    let players = |rig: &Rig| rig.clients[&2].mirror.sights.values().filter(|sight| sight.name.is_some()).count();
    rig.disconnect(1);
    rig.run(45);
    assert_eq!(players(&rig), 2);
    let bytes = rig.clients[&2].bytes;
    rig.run(100);
    assert_eq!((players(&rig), rig.clients[&2].bytes - bytes), (1, 3), "one frame, to say who has gone");
    rig.disconnect(2);
    rig.run(51);
    rig.tick();
    assert!(rig.wings.iter().all(|wing| wing.hall.is_idle() && wing.batches.is_empty()));
}

#[test]
fn a_position_is_stored_within_five_seconds() {
    let mut rig = market_with(1);
    rig.ask(1, "move west");
    rig.run(45);
    (0..rig.wings.len()).for_each(|wing| rig.crash(wing));
    rig.connect(1);
    rig.run(1);
    assert_eq!(rig.clients[&1].mirror.at(), Some([0, 0]));
}

#[test]
fn a_store_that_does_not_answer_holds_back_only_what_depends_on_it_and_then_stops_the_zone() {
    let mut rig = market_with(2);
    rig.ask(1, "do mint");
    rig.ask(2, "move west");
    rig.tick();
    assert_eq!((rig.clients[&1].count("token"), rig.clients[&2].mirror.at()), (0, Some([0, 0])));
    for _ in 0..200 {
        rig.ask(1, "do mint");
        rig.tick();
    }
    assert!(
        rig.wings.iter().flat_map(|wing| &wing.batches).count() == 1
            && rig.clients[&1].count("token") == 0
            && rig.clients[&2].updates.contains(&Update::Stalled)
    );
    rig.run(1);
    assert_eq!((rig.clients[&1].count("token"), rig.clients[&1].mirror.handled), (30, 201));
}

#[test]
fn a_flood_is_refused_and_the_muted_are_heard_only_by_themselves() {
    let mut rig = market_with(2);
    (0..500).for_each(|_| rig.ask(1, "say <b>hello</b>"));
    rig.ask(2, "move west");
    rig.run(1);
    assert_eq!((rig.clients[&2].glimpses.len(), rig.clients[&2].mirror.at()), (8, Some([0, 0])));
    assert_eq!((&*rig.clients[&2].glimpses[0].text, rig.clients[&1].mirror.handled), ("<b>hello</b>", 500));
    rig.mute(2);
    rig.play(2, "say rude");
    assert_eq!([1, 2].map(|id| rig.clients[&id].glimpses.iter().any(|glimpse| glimpse.text == "rude")), [false, true]);
}

#[test]
fn deltas_add_up_to_exactly_what_is_within_twelve_tiles() {
    let game = compile(&talewright::bundled("shepherd").unwrap());
    let (mut rigs, mut dice, mut most) = ([Rig::new(&game), Rig::new(&game)], Stream::new(3, "walk"), 0);
    for rig in &mut rigs {
        (1..=5).for_each(|id| rig.connect(id));
        rig.run(2);
        (1..=5).for_each(|id| _ = rig.play(id, "go farm"));
    }
    for tick in 0..1_200 {
        // The second rig tells its first player everything afresh, each tick.
        rigs[1].connect(1);
        let (id, heading) = (1 + tick % 5, Heading::ALL[dice.below(4) as usize].name());
        let command = match dice.below(40) {
            0..3 => format!("walk {} {}", 1 + dice.below(29), 1 + dice.below(22)),
            3 => ["attack rat", "drop coin 1", "take all"][dice.below(3) as usize].to_owned(),
            4 => format!("move {heading}"),
            _ => "look".to_owned(),
        };
        for rig in &mut rigs {
            rig.ask(id, &command);
            rig.run(1);
        }
        let [own, fresh] = rigs.each_ref().map(|rig| &rig.clients[&1].mirror);
        if fresh.at().is_some() {
            assert_eq!(own.sights, fresh.sights, "tick {tick}");
            assert!(own.sights.values().all(|sight| Sight::is_in_reach(own.at().unwrap(), sight.at)));
            most = most.max(own.sights.len());
        }
    }
    assert!(most > 10 && rigs[0].clients[&1].bytes < 20_000, "{most}");
}

#[test]
fn new_players_are_spread_over_the_tiles_that_they_could_walk_to() {
    let mut files = market::files();
    let settings = "[game]\nid = market\ntitle = Market\nsystems = overworld\nonline = true\nstart = a\nspread = 5\n";
    files.insert("game.ini", settings.as_bytes());
    files.insert("maps/tiles.txt", ".\ntile.svg\nTrue\n\n#\ntile.svg\nFalse\n".as_bytes());
    files.insert("maps/a.map", "12 1\n\n..#.........\n\n4 0 start\n11|0|b|1|0\n".as_bytes());
    let mut rig = Rig::new(&compile(&files));
    (1..=60).for_each(|id| rig.connect(id));
    rig.run(3);
    let starts =
        std::collections::BTreeSet::from_iter(rig.clients.values().map(|client| client.mirror.at().unwrap()[0]));
    assert_eq!(starts, (3..=9).collect());
}
