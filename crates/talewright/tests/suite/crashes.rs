//! The real server and its database, killed, stopped and starved of disk.

use std::{path::Path, time::Duration};

use talewright_core::Stream;
use talewright_server::Store;

use crate::{
    client::Server,
    market, postgres,
    support::{compile, folder},
};

pub fn stored(data: &Path) -> Vec<String> {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let store = match postgres::address() {
            Some(url) => Store::connect(&url).await.unwrap(),
            None => Store::open(&data.join(Store::FILE)).await.unwrap(),
        };
        let saves = store.saves("market").await.unwrap();
        store.close().await;
        saves
    })
}

#[test]
fn a_hundred_kills_under_trading_players_lose_and_duplicate_nothing() {
    let (rounds_with_piles, minted) = kill_under_trading_players(100);
    assert!(rounds_with_piles > 10 && minted > 20, "{rounds_with_piles} {minted}");
}

/// Gives how many audits found a pile, and how many tokens were minted.
pub fn kill_under_trading_players(rounds: u64) -> (u32, u32) {
    let (game, files, data) = (compile(&market::files()), folder(&market::files()), tempfile::tempdir().unwrap());
    let start = || Server::start(&[files.path()], data.path());
    let (first, mut dice, mut rounds_with_piles, mut minted) = (start(), Stream::new(1, "kills"), 0, 0);
    let browsers = [(); 4].map(|()| first.browser("market").guest());
    drop(first);
    for round in 0..rounds {
        let mut server = start();
        let players = browsers.clone().map(|browser| browser.at(&server).reconnect());
        let shown: Vec<u32> = std::thread::scope(|scope| {
            let traders = Vec::from_iter(players.into_iter().zip(0..).map(|(mut player, number)| {
                scope.spawn(move || {
                    let mut dice = Stream::new(10 * round + number, "trader");
                    while player.act(market::trade(&mut dice)).is_some() {}
                    player.count("token")
                })
            }));
            std::thread::sleep(Duration::from_micros(20_000 + u64::from(dice.below(80_000))));
            server.process.0.kill().unwrap();
            traders.into_iter().map(|trader| trader.join().unwrap()).collect()
        });
        drop(server);
        // Opening the database tidies its log, which in every other round is left to the next server.
        if round % 2 == 1 {
            let ledger = market::audit(&game, stored(data.path()).iter());
            assert!(
                ledger.tokens.len() == 4 && ledger.tokens.values().zip(&shown).all(|(kept, shown)| kept >= shown),
                "{ledger:?} {shown:?}"
            );
            (rounds_with_piles, minted) = (rounds_with_piles + u32::from(ledger.lying > 0), shown.iter().sum());
        } else {
            let server = start();
            for (browser, shown) in browsers.iter().zip(shown) {
                assert!(browser.at(&server).reconnect().count("token") >= shown);
            }
        }
    }
    (rounds_with_piles, minted)
}

#[cfg(unix)]
#[test]
fn sigterm_saves_even_the_last_step() {
    let (files, data) = (folder(&market::files()), tempfile::tempdir().unwrap());
    let mut server = Server::start(&[files.path()], data.path());
    let mut browser = server.browser("market").guest();
    let mut player = browser.connect();
    player.act("move west").unwrap();
    server.process.signal("TERM");
    assert!(server.process.0.wait().unwrap().success());
    let log = std::fs::read_to_string(data.path().join("log")).unwrap();
    let lines = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()));
    assert!(lines.iter().any(|line| line["message"] == "a player connected" && line["account"] == 1), "{log}");

    let server = Server::start(&[files.path()], data.path());
    browser.host.clone_from(&server.host);
    let mut player = browser.connect();
    player.until(|player| player.mirror.at().is_some());
    assert_eq!(player.mirror.at(), Some([0, 0]));
}

#[cfg(unix)]
#[test]
fn a_full_disk_stops_acknowledgements_and_loses_nothing_that_was_shown() {
    let (game, files, data) = (compile(&market::files()), folder(&market::files()), tempfile::tempdir().unwrap());
    // A limit on the size of a file makes writes fail as a full disk does.
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 1000; exec "$@" 2>/dev/null"#,
        "sh",
        env!("CARGO_BIN_EXE_talewright"),
    ]);
    let server = Server::start_by(limited, &[files.path()], data.path());
    let mut player = server.browser("market").guest().connect();
    assert_eq!(server.get("/healthz"), (200, "ok\n".to_owned()));
    while !player.has_heard("stalled") || server.get("/healthz").0 == 200 {
        player.heard.clear();
        player.act("do mint").unwrap();
    }
    crate::client::eventually(|| server.get("/healthz").1.contains("refuses commits"));
    assert!(!server.get("/metrics").1.contains("failed_commits_total 0"));
    drop(server);
    player.until(|_| false);
    let kept = market::audit(&game, stored(data.path()).iter()).tokens[&1];
    assert!(kept > 10 && kept == player.count("token"), "{kept}");
}
