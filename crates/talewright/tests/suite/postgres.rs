//! The tests of the store again, on a real PostgreSQL, and a world's move to it.

use std::cell::RefCell;

use xtask::Postgres;

use crate::{
    client::{Server, admin},
    market,
    support::{folder, root},
};

thread_local! {
    static ADDRESS: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Of the database that this test's servers and commands use in place of SQLite.
pub fn address() -> Option<String> {
    ADDRESS.with_borrow(Clone::clone)
}

pub fn using<T>(postgres: &Postgres, work: impl FnOnce() -> T) -> T {
    ADDRESS.set(Some(postgres.url()));
    (work(), ADDRESS.set(None)).0
}

macro_rules! again {
    ($($module:ident::$test:ident,)*) => {$(
        #[test]
        fn $test() {
            using(&Postgres::new().unwrap(), crate::$module::$test);
        }
    )*};
}

again! {
    accounts::a_guest_who_registers_keeps_their_character_and_achievements_in_any_browser,
    accounts::bad_names_short_passwords_and_forged_requests_are_refused,
    accounts::a_guesser_is_stopped_and_the_accounts_own_player_is_not,
    accounts::a_new_password_a_log_out_and_a_deletion_each_end_what_they_should,
    accounts::friends_see_each_others_presence_and_write,
    accounts::a_solo_game_moves_into_an_account_and_survives_a_kill,
    pages::a_state_too_large_for_the_cookie_moves_to_the_store,
    hosting::an_operator_lists_mutes_kicks_bans_and_resets_while_the_server_runs,
    hosting::a_backup_is_made_and_restored_under_a_running_server,
    hosting::bots_play_the_games_loop_and_report,
}

/// There are few, since each new server waits some seconds to be sure that the last is dead.
#[test]
fn kills_under_trading_players_lose_and_duplicate_nothing() {
    using(&Postgres::new().unwrap(), || crate::crashes::kill_under_trading_players(4));
}

#[test]
fn a_world_moves_from_sqlite_whole_and_only_into_an_empty_database() {
    let (files, data, postgres) = (folder(&market::files()), tempfile::tempdir().unwrap(), Postgres::new().unwrap());
    let (frozen, file) = (root().join("crates/talewright/tests/frozen/schema-1.db"), data.path().join("talewright.db"));
    std::fs::copy(&frozen, &file).unwrap();
    let absent = admin(data.path(), "move postgres://someone:hunter2@127.0.0.1:1/nothing");
    assert!(absent.code == 2 && absent.err.contains("is running") && !absent.err.contains("hunter2"), "{}", absent.err);
    let relocate = || using(&postgres, || admin(data.path(), &format!("move {}", postgres.url())));
    let running = Server::start(&[files.path()], data.path());
    assert!(relocate().err.contains("stop it first"));
    drop(running);
    assert!(relocate().code == 0 && admin(data.path(), "list").err.contains("there is no database"));
    std::fs::copy(&frozen, &file).unwrap();
    assert!(relocate().code == 2 && file.exists());
    let elsewhere = tempfile::tempdir().unwrap();
    let server = using(&postgres, || Server::start(&[files.path()], elsewhere.path()));
    let mut ada = server.browser("market");
    ada.log_in("Ada", "correct horse");
    assert!(ada.account["letters"][0]["text"] == "Hello" && ada.account["medals"][0]["is_earned"] == true);
    let mut player = ada.connect();
    player.act("take all");
    assert_eq!((player.count("token"), player.count("coin")), (1, 100));
    assert_eq!(server.browser("market").guest().account["name"], "Guest 3");
}
