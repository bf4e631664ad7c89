//! An operator's commands, the limits on a shared world's sockets, and the bots.

use std::path::Path;

use serde_json::json;
use tungstenite::Message;

use crate::{
    accounts::market_server,
    client::{Server, admin, eventually},
    market,
    support::{binary, folder, root, run},
};

#[test]
pub fn an_operator_lists_mutes_kicks_bans_and_resets_while_the_server_runs() {
    let (server, data) = market_server();
    let (mut ada, mut listener) =
        (server.browser("market").registered("Ada"), server.browser("market").guest().connect());
    let mut player = ada.connect();
    let listed = json!({"name": "Ada", "guest": false, "muted": false, "banned": false, "playing": "Market"});
    eventually(|| admin(data.path(), "list --json").json_lines()[0]["accounts"][0] == listed);
    admin(data.path(), "mute ada");
    player.hear("nudge");
    player.act("say rude");
    player.hear("you are muted");
    listener.act("say polite");
    assert!(listener.has_heard("polite") && !listener.has_heard("rude"));

    admin(data.path(), "kick ada");
    player.hear("operator");
    let mut player = ada.connect();
    admin(data.path(), "ban ada");
    player.hear("banned");
    assert!(ada.connect().has_heard("banned") && server.browser("market").log_in("Ada", "correct horse") == 403);
    admin(data.path(), "unban ada");
    let reset = admin(data.path(), "reset-password ada").out;
    assert!(ada.read().is_null() && ada.log_in("Ada", reset.split_whitespace().last().unwrap()) == 200);
    let unknown = admin(data.path(), "kick nobody");
    assert!(unknown.code == 2 && unknown.err.contains("admin list"));
}

#[test]
pub fn a_backup_is_made_and_restored_under_a_running_server() {
    let (server, data) = market_server();
    let ada = server.browser("market").registered("Ada");
    let mut player = ada.connect();
    player.act("do mint");
    assert_eq!([(); 2].map(|()| admin(data.path(), "backup copy.db").code), [0, 2], "a backup replaces no file");
    for command in ["do mint", "drop coin 40"] {
        player.act(command);
    }
    let mut bob = server.browser("market").registered("Bob");
    std::fs::write(data.path().join("junk"), "not a database").unwrap();
    assert!(admin(data.path(), "restore junk").code == 2 && !bob.read().is_null());

    assert_eq!(admin(data.path(), "restore copy.db").err, "");
    assert!(player.until(|_| false).is_none() && bob.read().is_null());
    eventually(|| {
        ada.try_to_connect(None).is_some_and(|player| (player.count("token"), player.count("coin")) == (1, 100))
    });
}

#[test]
fn the_frozen_database_opens_whole() {
    let (server, data) = market_server();
    let frozen = root().join("crates/talewright/tests/frozen/schema-1.db");
    if std::env::var_os("FREEZE").is_some() {
        let [mut ada, mut bob] = ["Ada", "Bob"].map(|name| server.browser("market").registered(name));
        ada.ask(json!({"kind": "befriend", "name": "Bob"}));
        bob.ask(json!({"kind": "befriend", "name": "Ada"}));
        bob.ask(json!({"kind": "write", "name": "Ada", "text": "Hello"}));
        let mut player = ada.connect();
        ["do mint", "drop coin 40"].into_iter().for_each(|command| player.act(command).unwrap());
        admin(data.path(), &format!("backup {}", frozen.display()));
    }
    let (files, data) = (folder(&market::files()), tempfile::tempdir().unwrap());
    std::fs::copy(frozen, data.path().join("talewright.db")).unwrap();
    let server = Server::start(&[files.path()], data.path());
    let mut ada = server.browser("market");
    ada.log_in("Ada", "correct horse");
    assert!(ada.account["letters"][0]["text"] == "Hello" && ada.account["medals"][0]["is_earned"] == true);
    let mut player = ada.connect();
    assert_eq!((player.count("token"), player.count("coin")), (1, 60));
    player.act("take all");
    assert_eq!(player.count("coin"), 100);
}

#[test]
fn a_second_server_and_a_damaged_database_are_refused_by_name() {
    let (files, data) = (folder(&market::files()), tempfile::tempdir().unwrap());
    let serve = || run(data.path(), &format!("serve {} --listen 127.0.0.1:0 --data .", files.path().display()), "");
    let server = Server::start(&[files.path()], data.path());
    assert!(serve().err.contains("another server is hosting `market`"));
    drop(server);
    std::fs::remove_file(data.path().join("talewright.db-wal")).unwrap();
    std::fs::write(data.path().join("talewright.db"), "x".repeat(5_000)).unwrap();
    let damaged = serve();
    assert!(damaged.code == 2 && damaged.err.contains("talewright.db"), "{}", damaged.err);
    let restored =
        admin(data.path(), &format!("restore {}", root().join("crates/talewright/tests/frozen/schema-1.db").display()));
    assert!(restored.err.contains("damaged-") && admin(data.path(), "list").out.contains("Ada"));
}

#[test]
fn an_oversized_frame_and_a_slow_reader_cost_only_their_own_connections() {
    let (server, _data) = market_server();
    let [mut large, mut slow, mut other] = [(); 3].map(|()| server.browser("market").guest().connect());
    large.socket.send(Message::text("x".repeat(5_000))).unwrap();
    assert!(large.until(|_| false).is_none());
    // It asks for long answers and reads none, until the buffers between are full.
    let asking = std::thread::spawn(move || while slow.send("help").is_some() {});
    while !asking.is_finished() {
        other.act("face north").unwrap();
        if !server.get("/metrics").1.contains("slow_readers_total 0") {
            break;
        }
    }
    eventually(|| server.get("/metrics").1.contains(r#"players{game="market"} 1"#));
    other.act("do mint").unwrap();
    assert_eq!(other.count("token"), 1);
}

#[test]
pub fn bots_play_the_games_loop_and_report() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(&[Path::new("shepherd")], data.path());
    let report = run(data.path(), &format!("bots http://{} --players 6 --seconds 6 --json", server.host), "")
        .json_lines()
        .remove(0);
    assert_eq!((&report["connected"], &report["errors"]), (&json!(6), &json!(0)));
    for figure in ["p50_ms", "p99_ms", "bytes_per_player_s"]
        .map(|key| &report[key])
        .into_iter()
        .chain(["move", "say", "talk", "go"].map(|verb| &report["verbs"][verb]))
    {
        assert!(figure.as_f64().is_some_and(|figure| figure > 0.0), "{report}");
    }
    let metrics = server.get("/metrics").1;
    assert!(
        ["tick_seconds_sum", "late_ticks_total", "players{", "commit_seconds_count"]
            .iter()
            .all(|name| metrics.contains(name))
    );
    let absent = run(data.path(), &format!("bots {}/play/nothing/", server.host), "");
    assert!(absent.code == 2 && absent.err.contains("no online game"));
}

#[test]
fn a_full_server_turns_a_newcomer_away_and_serves_the_rest() {
    let (files, data) = (folder(&market::files()), tempfile::tempdir().unwrap());
    let mut command = binary();
    command.arg("serve").arg(files.path()).args(["--listen", "127.0.0.1:0", "--max-players", "2", "--data"]);
    let server = Server::spawn(command.arg(data.path()).stderr(std::process::Stdio::null()));
    let late = server.browser("market").guest();
    let [mut first, second] = [(); 2].map(|()| server.browser("market").guest().connect());
    assert!(late.connect().has_heard("full") && server.metric("turned_away_total") == 1);
    first.act("do mint").unwrap();
    assert_eq!(first.count("token"), 1);
    drop(second);
    eventually(|| late.connect().count("coin") == 100);
}
