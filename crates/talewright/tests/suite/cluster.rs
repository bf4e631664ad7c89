//! Several real servers on one world, with a real PostgreSQL and NATS, and everything that can go wrong between them.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{sleep, spawn},
    time::{Duration, Instant},
};

use serde_json::json;
use talewright_core::Stream;
use tempfile::TempDir;
use xtask::{Nats, Postgres};

use crate::{
    client::{Browser, Player, Server, eventually},
    crashes::stored,
    market, postgres,
    support::{binary, compile, folder},
};

const PATIENCE: Duration = Duration::from_secs(1);

struct Cluster {
    postgres: Postgres,
    nats: Nats,
    game: TempDir,
    data: TempDir,
}

impl Cluster {
    fn new() -> Self {
        let (game, data) = (folder(&market::files()), tempfile::tempdir().unwrap());
        Self { postgres: Postgres::new().unwrap(), nats: Nats::new().unwrap(), game, data }
    }

    fn start(&self) -> Server {
        self.start_with(self.game.path(), &self.nats.url(), &[])
    }

    fn start_with(&self, game: &Path, nats: &str, flags: &[&str]) -> Server {
        let mut command = xtask::member(binary(), game, self.data.path(), [&self.postgres.url(), nats]).unwrap();
        Server::spawn(command.args(["--tick-ms", "25"]).args(flags))
    }

    /// Of all the servers.
    fn log(&self) -> String {
        std::fs::read_to_string(self.data.path().join("log")).unwrap()
    }

    fn audit(&self) -> market::Ledger {
        let saves = postgres::using(&self.postgres, || stored(self.data.path()));
        market::audit(&compile(&market::files()), saves.iter())
    }
}

fn sees(player: &mut Player, players: usize) {
    player.until(|player| player.mirror.sights.values().filter(|one| one.name.is_some()).count() == players).unwrap();
}

#[test]
fn players_on_two_servers_meet_chat_trade_cross_zones_and_outlast_an_upgrade() {
    let cluster = Cluster::new();
    let [mut first, second] = [(); 2].map(|()| cluster.start());
    let (mut ada, bob) = (first.browser("market").registered("Ada"), second.browser("market").registered("Bob"));
    let (mut one, mut other) = (ada.connect(), bob.connect());
    sees(&mut one, 2);
    other.act("say Good day").unwrap();
    one.hear("Good day");
    ada.ask(json!({"kind": "befriend", "name": "Bob"}));
    other.hear("nudge");
    one.act("drop gem 1").unwrap();
    other.act("take gem").unwrap();
    assert_eq!((one.count("gem"), other.count("gem")), (0, 2));

    other.act("move east").unwrap();
    sees(&mut one, 1);
    other.act("drop coin 30").unwrap();
    one.act("move east").unwrap();
    sees(&mut one, 2);
    one.act("take all").unwrap();
    assert!(one.count("coin") == 130 && first.metric("zones") > 0 && second.metric("zones") == 1);

    let mut again = bob.at(&first).connect();
    other.hear("another window");
    again.act("move east").unwrap();
    first.process.signal("TERM");
    assert!(first.process.0.wait().unwrap().success());
    assert_eq!([&ada, &bob].map(|browser| browser.at(&second).reconnect().count("coin")), [130, 70]);
    assert!(second.metric("zones") == 2 && !cluster.log().contains("gone silent"), "{}", cluster.log());
    cluster.audit();
}

#[test]
fn a_paused_server_that_wakes_without_its_lease_writes_nothing() {
    let cluster = Cluster::new();
    let [sleeper, other] = [(); 2].map(|()| cluster.start());
    let (ada, bob) = (sleeper.browser("market").guest(), other.browser("market").guest());
    let mut stale = ada.connect();
    stale.act("drop gem 1").unwrap();
    sleeper.process.signal("STOP");
    let mut taker = bob.reconnect();
    taker.act("take gem").unwrap();
    stale.send("take gem").unwrap();
    sleeper.process.signal("CONT");
    assert!(stale.until(|player| player.count("gem") == 1).is_none() && taker.count("gem") == 2);
    assert_eq!(ada.reconnect().count("gem"), 0);
    cluster.audit();
    let log = cluster.log();
    assert!(
        ["gone silent", "took this one for dead", "written nothing"].iter().all(|line| log.contains(line)),
        "{log}"
    );
}

#[test]
fn a_server_with_another_version_of_the_game_stands_by_until_the_old_one_stops() {
    let (cluster, edited) = (Cluster::new(), folder(&market::files()));
    std::fs::write(edited.path().join("more.xml"), r#"<game><item id="hat" unique="false" held="true"/></game>"#)
        .unwrap();
    let (old, new) = (cluster.start(), cluster.start_with(edited.path(), &cluster.nats.url(), &[]));
    let ada = old.browser("market").guest();
    ada.connect().act("do mint").unwrap();
    let (status, health) = new.get("/healthz");
    assert!(status == 503 && health.contains("stands by") && cluster.log().contains("stands by"));
    assert!(ada.at(&new).try_to_connect(None).is_none());
    old.process.signal("TERM");
    let player = ada.at(&new).reconnect();
    assert_eq!((player.count("token"), player.count("hat")), (1, 1));
    eventually(|| new.get("/healthz").0 == 200);
}

#[test]
fn a_crowded_zone_opens_another_instance_with_piles_of_its_own() {
    let cluster = Cluster::new();
    let start = || cluster.start_with(cluster.game.path(), &cluster.nats.url(), &["--zone-players", "2"]);
    let servers = [start(), start()];
    let [mut first, mut second, mut third] = [0, 1, 1].map(|index| servers[index].browser("market").guest().connect());
    sees(&mut first, 2);
    third.act("drop coin 10").unwrap();
    first.act("drop coin 5").unwrap();
    second.act("take all").unwrap();
    sees(&mut third, 1);
    assert_eq!((second.count("coin"), cluster.audit().lying), (105, 10));
    first.act("move east").unwrap();
    third.act("move east").unwrap();
    sees(&mut third, 2);
}

#[test]
fn a_server_that_alone_loses_nats_gives_up_its_zones_and_one_without_it_stands_by() {
    let (cluster, mut other_nats) = (Cluster::new(), Nats::new().unwrap());
    let (lonely, other) = (cluster.start_with(cluster.game.path(), &other_nats.url(), &[]), cluster.start());
    let ada = lonely.browser("market").guest();
    ada.connect().act("do mint").unwrap();
    other_nats.stop();
    assert_eq!(ada.at(&other).reconnect().count("token"), 1);
    assert!(lonely.get("/healthz").1.contains("cannot reach NATS"));
    let forgetful = postgres::using(&cluster.postgres, || Server::start(&[cluster.game.path()], cluster.data.path()));
    assert!(forgetful.get("/healthz").1.contains("without --nats"));
}

/// Stands between NATS and one server. Of each hundred messages to it, it loses `losses` and delivers the rest twice.
fn careless_courier(nats: u16, losses: Arc<AtomicU32>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("nats://{}", listener.local_addr().unwrap());
    spawn(move || -> std::io::Result<()> {
        let (mut server, broker) = (listener.accept()?.0, TcpStream::connect(("127.0.0.1", nats))?);
        server.set_nodelay(true).and(broker.set_nodelay(true))?;
        let (mut from, mut to) = (server.try_clone()?, broker.try_clone()?);
        spawn(move || std::io::copy(&mut from, &mut to));
        let (mut broker, mut dice, mut message) = (BufReader::new(broker), Stream::new(1, "post"), Vec::new());
        while broker.read_until(b'\n', &mut message)? > 0 {
            let mut copies = 1;
            if let Some(heading) = String::from_utf8_lossy(&message.clone()).strip_prefix("MSG ") {
                let length: u64 = heading.split_whitespace().last().unwrap().parse().unwrap();
                broker.by_ref().take(length + 2).read_to_end(&mut message)?;
                copies = if dice.below(100) < losses.load(Relaxed) { 0 } else { 2 };
            }
            server.write_all(&std::mem::take(&mut message).repeat(copies))?;
        }
        Ok(())
    });
    address
}

#[test]
fn a_message_that_comes_twice_or_never_duplicates_and_loses_nothing() {
    let (cluster, losses) = (Cluster::new(), Arc::new(AtomicU32::new(0)));
    let start = || cluster.start_with(cluster.game.path(), &careless_courier(cluster.nats.port, losses.clone()), &[]);
    let (holder, gate) = (start(), start());
    let _resident = holder.browser("market").guest().connect();
    let ada = gate.browser("market").guest();
    let mut player = ada.connect();
    (0..10).for_each(|_| player.act("do mint").unwrap());
    assert_eq!((player.count("token"), gate.metric("zones")), (10, 0));

    losses.store(10, Relaxed);
    let (mut dice, mut shown) = (Stream::new(1, "trader"), 0);
    for _ in 0..8 {
        // Unless its character stays in the other server's zone, nothing more would go through NATS.
        while player.act(market::trade(&mut dice).replace("east", "north").as_str()).is_some() {}
        shown = player.count("token");
        player = ada.reconnect();
        assert!(player.count("token") >= shown);
    }
    assert!(cluster.audit().tokens[&2] >= shown && cluster.log().contains("a message between servers was lost"));
}

#[test]
fn three_servers_under_trading_players_outlast_fifty_kills_pauses_and_restarts() {
    let mut cluster = Cluster::new();
    let mut servers = [(); 3].map(|()| cluster.start());
    let (hosts, is_over) = (Mutex::new(servers.each_ref().map(|server| server.host.clone())), AtomicBool::new(false));
    // One of these stays in each zone, to see whether it is served.
    let probes = [(); 2].map(|()| servers[0].browser("market").guest());
    let mut traveller = probes[1].at(&servers[1]).connect();
    ["move east", "do mint"].into_iter().for_each(|command| traveller.act(command).unwrap());
    let traders = [(); 6].map(|()| servers[0].browser("market").guest());
    let trade = |browser: &Browser, number| {
        let (mut dice, mut shown) = (Stream::new(number, "trader"), 0);
        while !is_over.load(Relaxed) {
            let host = hosts.lock().unwrap()[dice.below(3) as usize].clone();
            let player = Browser { host, ..browser.clone() }.connect_within(PATIENCE, None);
            if let Some(mut player) = player.filter(|player| !player.scene.is_null()) {
                assert!(player.count("token") >= shown, "a token that was shown has been lost");
                while !is_over.load(Relaxed) && player.act(market::trade(&mut dice)).is_some() {
                    player.heard.clear();
                }
                shown = player.count("token");
            }
            sleep(Duration::from_millis(50));
        }
        shown
    };
    let is_served = |probe: Browser| {
        let Some(mut player) = probe.connect_within(PATIENCE / 2, None) else { return false };
        let before = player.count("token");
        player.act("do mint").is_some() && player.count("token") > before
    };
    let (mut dice, mut slowest) = (Stream::new(1, "faults"), [Duration::ZERO; 5]);
    let shown = std::thread::scope(|scope| {
        let trading =
            Vec::from_iter(traders.iter().zip(0..).map(|(one, number)| scope.spawn(move || trade(one, number))));
        let rounds = scope.spawn(|| {
            for round in 0..50 {
                let holders = Vec::from_iter((0..3).filter(|&index| servers[index].metric("zones") > 0));
                let victim = holders.get(dice.below(holders.len().max(1) as u32) as usize).map_or(0, |&index| index);
                sleep(Duration::from_millis(100 + u64::from(dice.below(300))));
                let (fault, outage) = (
                    [0, 1, 2, 0, 3, 1, 4, 0, 2, 3][round % 10],
                    if round < 5 { 4_000 } else { dice.below(1_000).into() },
                );
                match fault {
                    0 | 1 | 4 => servers[victim].process.signal(["KILL", "STOP", "", "", "TERM"][fault]),
                    2 => {
                        (
                            cluster.postgres.stop(),
                            sleep(Duration::from_millis(outage)),
                            cluster.postgres.start().unwrap(),
                        )
                            .0
                    }
                    _ => (cluster.nats.stop(), sleep(Duration::from_millis(outage)), cluster.nats.start().unwrap()).0,
                }
                let began = Instant::now();
                for (probe, step) in probes.iter().zip(1..) {
                    eventually(|| is_served(probe.at(&servers[(victim + step) % 3])));
                }
                slowest[fault] = slowest[fault].max(began.elapsed());
                if fault == 1 {
                    servers[victim].process.signal("CONT");
                } else if fault % 4 == 0 {
                    servers[victim] = cluster.start();
                    hosts.lock().unwrap()[victim] = servers[victim].host.clone();
                }
                cluster.audit();
            }
        });
        let outcome = rounds.join();
        is_over.store(true, Relaxed);
        outcome.unwrap();
        Vec::from_iter(trading.into_iter().map(|trader| trader.join().unwrap()))
    });
    let (ledger, log) = (cluster.audit(), cluster.log());
    println!("The slowest recovery from a kill, a pause, PostgreSQL, NATS and SIGTERM: {slowest:.1?}. {ledger:?}");
    assert!(ledger.tokens.values().skip(2).zip(&shown).all(|(kept, &shown)| *kept >= shown && shown > 5), "{shown:?}");
    assert!(ledger.tokens.len() == 8 && ledger.piles_made.len() == 2);
    assert!(
        ["NATS cannot be reached", "database cannot be reached", "working again"].iter().all(|line| log.contains(line))
    );
}
