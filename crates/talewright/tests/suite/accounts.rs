//! Accounts over real HTTP and sockets.

use serde_json::json;
use tempfile::TempDir;

use crate::{
    client::{Browser, Server, admin, eventually},
    market,
    support::{ROOMS, files, folder},
};

pub fn market_server() -> (Server, TempDir) {
    let (shared, solo, data) = (folder(&market::files()), folder(&files("", ROOMS)), tempfile::tempdir().unwrap());
    (Server::start(&[shared.path(), solo.path()], data.path()), data)
}

#[test]
pub fn a_guest_who_registers_keeps_their_character_and_achievements_in_any_browser() {
    let (server, data) = market_server();
    let guest = server.browser("market").guest();
    let mut player = guest.connect();
    player.act("do mint");
    player.hear("achieved");
    let mut stale = guest.clone();
    let ada = guest.registered("Ada  Löv");
    assert!(ada.set_cookie.contains("HttpOnly") && ada.set_cookie.contains("SameSite=Lax") && stale.read().is_null());

    let mut other = server.browser("market");
    assert_eq!([other.log_in("ada löv", "wrong horse"), other.log_in("ADA  LÖV", "correct horse")], [401, 200]);
    assert_eq!(other.account["medals"][0]["is_earned"], true);
    let mut player = other.connect();
    player
        .until(|player| {
            player.mirror.sights.values().any(|sight| sight.name.as_deref().is_some_and(|name| name == "Ada Löv"))
        })
        .unwrap();
    assert_eq!((player.count("token"), player.mirror.sights.len()), (1, 1));
    let mut second = ada.connect();
    player.hear("another window");
    second.act("do mint").unwrap();
    assert_eq!(second.count("token"), 2);

    admin(data.path(), "backup all.db");
    let files = std::fs::read(data.path().join("all.db")).unwrap();
    let text = String::from_utf8_lossy(&files);
    assert!(
        text.contains("$argon2id$")
            && !text.contains("correct horse")
            && !text.contains(ada.cookie.split('=').nth(1).unwrap())
    );
}

#[test]
pub fn bad_names_short_passwords_and_forged_requests_are_refused() {
    let (server, _data) = market_server();
    let mut ada = server.browser("market").registered("Ada");
    for (name, password) in [
        ("ADA", "long enough"),
        ("<b>x</b>", "long enough"),
        ("Guest 9", "long enough"),
        ("x", "long enough"),
        ("\u{410}da", "long enough"),
        ("coin", "long enough"),
        ("Bob", "short"),
    ] {
        assert_eq!(
            server.browser("market").ask(json!({"kind": "register", "name": name, "password": password})),
            400,
            "{name}"
        );
    }
    let mut forged = |header| ada.request(Some(json!({"kind": "log_out"})), &[header]);
    let statuses = [("origin", "http://elsewhere.example"), ("x-csrf-token", "guess"), ("content-type", "text/plain")]
        .map(&mut forged);
    assert_eq!((statuses, &ada.read()["name"]), ([403, 403, 415], &json!("Ada")));
    assert!(server.browser("market").connect().has_heard("not logged in"));
}

#[test]
pub fn a_guesser_is_stopped_and_the_accounts_own_player_is_not() {
    let (server, _data) = market_server();
    server.browser("market").registered("Ada");
    let guess = |password: &str, from| {
        server
            .browser("market")
            .request(Some(json!({"kind": "log_in", "name": "Ada", "password": password})), &[("x-forwarded-for", from)])
    };
    assert_eq!([(); 8].map(|()| guess("wrong horse", "192.0.2.1")), [401; 8]);
    assert_eq!([guess("correct horse", "192.0.2.1"), guess("correct horse", "192.0.2.2")], [429, 200]);
}

#[test]
pub fn a_new_password_a_log_out_and_a_deletion_each_end_what_they_should() {
    let (server, _data) = market_server();
    let (mut ada, mut other) = (server.browser("market").registered("Ada"), server.browser("market"));
    other.log_in("Ada", "correct horse");
    let mut player = other.connect();
    player.act("do mint");
    let change = |old| json!({"kind": "change_password", "old": old, "new": "battery staple"});
    assert_eq!([ada.ask(change("wrong")), ada.ask(change("correct horse"))], [401, 200]);
    assert!(player.until(|_| false).is_none() && other.read().is_null() && !ada.read().is_null());

    let mut copy = ada.clone();
    ada.ask(json!({"kind": "log_out"}));
    assert!(copy.read().is_null());
    assert_eq!([ada.log_in("Ada", "correct horse"), ada.log_in("Ada", "battery staple")], [401, 200]);
    assert_eq!(
        ["wrong", "battery staple"].map(|password| ada.ask(json!({"kind": "delete", "password": password}))),
        [401, 200]
    );
    assert_eq!(server.browser("market").registered("Ada").connect().count("token"), 0);
}

#[test]
pub fn friends_see_each_others_presence_and_write() {
    let (server, _data) = market_server();
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|name| server.browser("market").registered(name));
    let (mut playing, letter) = (bob.connect(), json!({"kind": "write", "name": "bob", "text": "<i>Hello</i>"}));
    assert_eq!([ada.ask(json!({"kind": "befriend", "name": "bob"})), ada.ask(letter.clone())], [200, 400]);
    assert_eq!(ada.account["friends"], json!([{"name": "Bob", "friendship": "asked", "playing": null}]));
    playing.hear("nudge");
    assert_eq!(bob.read()["friends"][0]["friendship"], "asking");
    bob.ask(json!({"kind": "befriend", "name": "Ada"}));
    eventually(|| ada.read()["friends"][0]["playing"] == "Market");
    ada.ask(letter);
    let received = bob.read()["letters"][0].clone();
    assert_eq!(
        [&received["friend"], &received["text"], &received["is_unread"]],
        [&json!("Ada"), &json!("<i>Hello</i>"), &json!(true)]
    );
    bob.ask(json!({"kind": "read", "name": "Ada"}));
    assert_eq!(bob.account["letters"][0]["is_unread"], false);
    drop(playing);
    eventually(|| ada.read()["friends"][0]["playing"].is_null());
    bob.ask(json!({"kind": "unfriend", "name": "Ada"}));
    assert_eq!(ada.read()["friends"], json!([]));
}

#[test]
pub fn a_solo_game_moves_into_an_account_and_survives_a_kill() {
    let (server, data) = market_server();
    let mut alone = server.browser("test").connect();
    let start = alone.scene["view"]["place"].clone();
    alone.send("go b");
    alone.until(|player| player.scene["view"]["place"] != start).unwrap();

    let mut ada = server.browser("test").registered("Ada");
    let adoption = json!({"kind": "adopt", "file": 1, "token": alone.scene["token"], "seconds": 60});
    assert_eq!([ada.ask(adoption.clone()), ada.ask(adoption)], [200, 400]);
    assert_eq!(ada.account["files"][0][1]["place"], alone.scene["view"]["title"]);
    let mut first = ada.try_to_connect(Some(1)).unwrap();
    let mut second = ada.try_to_connect(Some(1)).unwrap();
    first.hear("another window");
    assert!(second.scene["view"]["place"] == alone.scene["view"]["place"] && second.scene["token"].is_null());
    second.send(&format!("go {}", start.as_str().unwrap()));
    second.until(|player| player.scene["view"]["place"] == start).unwrap();
    drop(server);

    let server = Server::start(&[folder(&files("", ROOMS)).path()], data.path());
    let mut ada = Browser { host: server.host.clone(), ..ada };
    assert!(ada.try_to_connect(Some(1)).unwrap().scene["view"]["place"] == start && ada.read()["files"] != json!([]));
    assert!(ada.try_to_connect(Some(2)).unwrap().has_heard("no such file"));
    ada.ask(json!({"kind": "erase", "file": 1}));
    assert_eq!(ada.account["files"], json!([]));
}
