//! The pages over real HTTP. `web/tests` drives them in a browser.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Stdio},
};

use crate::support::{ROOMS, binary, files, folder, root, write};

struct Server {
    child: Child,
    url: String,
}

struct Page {
    status: u16,
    /// The whole `Set-Cookie` line, and its `name=value`.
    set_cookie: Option<(String, String)>,
    text: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Server {
    fn start(task: &str, game: &Path, secret: &str, more: &[&str]) -> Self {
        let mut command = binary();
        command.arg(task).arg(game).args(["--listen", "127.0.0.1:0"]).args(more).env("TALEWRIGHT_SECRET", secret);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, url: line.rsplit(' ').next().unwrap().replace("/play/", "/pages/") }
    }

    fn serve(game: &Path, secret: &str) -> Self {
        Self::start("serve", game, secret, &[])
    }

    fn send(&self, path: &str, cookie: &str, form: Option<&str>, origin: Option<&str>) -> Page {
        let config = ureq::Agent::config_builder().max_redirects(0).http_status_as_error(false).proxy(None).build();
        let mut request = ureq::http::Request::builder().uri(format!("{}{path}", self.url)).header("cookie", cookie);
        if let Some(origin) = origin {
            request = request.header("origin", origin);
        }
        request = request
            .method(if form.is_some() { "POST" } else { "GET" })
            .header("content-type", "application/x-www-form-urlencoded");
        let mut response = config.new_agent().run(request.body(form.unwrap_or_default()).unwrap()).unwrap();
        let line = response.headers().get("set-cookie").map(|line| line.to_str().unwrap().to_owned());
        Page {
            status: response.status().as_u16(),
            set_cookie: line.map(|line| (line.clone(), line.split(';').next().unwrap().to_owned())),
            text: response.body_mut().read_to_string().unwrap(),
        }
    }

    fn play(&self, cookie: &str, command: &str) -> String {
        let (line, cookie) = self.send("", cookie, Some(&format!("command={command}")), None).set_cookie.unwrap();
        assert!(line.len() <= 4096);
        cookie
    }

    fn place(&self, cookie: &str) -> String {
        self.send("", cookie, None, None)
            .text
            .split(['<', '>'])
            .skip_while(|part| *part != "h1")
            .nth(1)
            .unwrap()
            .to_owned()
    }
}

#[test]
fn any_server_with_the_secret_takes_the_next_click_even_after_edits() {
    let game = folder(&files("", ROOMS));
    let cookie = Server::serve(game.path(), "one").play("", "go b");
    write(game.path(), &files("", r#"<scene id="new"/><scene id="hall" was="b"/><scene id="a"/>"#));
    assert_eq!(Server::serve(game.path(), "one").place(&cookie), "hall");

    let other = Server::serve(game.path(), "two");
    for form in [None, Some("command=wait")] {
        let page = other.send("", &cookie, form, None);
        assert!(page.text.contains("cannot be opened") && page.set_cookie.is_none());
    }
    assert_eq!(other.place(&other.send("new", &cookie, Some(""), None).set_cookie.unwrap().1), "a");
}

#[test]
fn a_foreign_origin_is_refused() {
    let game = folder(&files("", ROOMS));
    let server = Server::serve(game.path(), "one");
    let own = server.url.trim_end_matches("/pages/test/");
    for (origin, status) in [("http://example.test", 403), ("null", 403), ("http://127.0.0.1:1", 403), (own, 303)] {
        for path in ["", "new"] {
            let page = server.send(path, "", Some("command=wait"), Some(origin));
            assert_eq!((page.status, page.set_cookie.is_some()), (status, status == 303), "{origin}");
        }
    }
}

/// Its state outgrows a cookie on the way to `b`.
fn swelling_game() -> tempfile::TempDir {
    let vars: String = (0..3000).map(|n| format!("<var id='v{n}'/>")).collect();
    let sets: String = (0..3000).map(|n| format!("<set var='v{n}' to='dice(1000000)'/>")).collect();
    folder(&files("", &format!("{ROOMS}{vars}<event id='e' at='b'>{sets}</event>")))
}

#[test]
pub fn a_state_too_large_for_the_cookie_moves_to_the_store() {
    let (game, data) = (swelling_game(), tempfile::tempdir().unwrap());
    let database = crate::postgres::address();
    let flags = ["--data", data.path().to_str().unwrap()]
        .into_iter()
        .chain(database.iter().flat_map(|url| ["--database", url]));
    let start = || Server::start("serve", game.path(), "one", &Vec::from_iter(flags.clone()));
    let server = start();
    let cookie = server.play(&server.play("", "wait"), "go b");
    assert!(cookie.len() < 100 && server.place(&cookie) == "b", "{cookie}");
    let page = server.send("", &cookie, None, None).text;
    let turn = page.split(r#"name="turn" value=""#).nth(1).unwrap().split('"').next().unwrap();
    let (save, copy) = (server.send("save", &cookie, None, None).text, data.path().join("copy.db"));
    assert_eq!(crate::client::admin(data.path(), &format!("backup {}", copy.display())).code, 0);
    // The second click is on a page that the first has put out of date.
    ["go a", "go b"]
        .into_iter()
        .for_each(|command| _ = server.send("", &cookie, Some(&format!("command={command}&turn={turn}")), None));
    drop(server);
    let server = start();
    assert_eq!(server.place(&cookie), "a");
    assert_eq!(crate::client::admin(data.path(), &format!("restore {}", copy.display())).code, 0);
    assert!(save.contains("var:v2999") && server.send("save", &cookie, None, None).text == save);
    let lost = server.send("", &format!("{cookie}x"), None, None);
    assert!(lost.text.contains("cannot be opened") && lost.set_cookie.is_none());
}

#[test]
fn with_no_store_a_state_too_large_for_the_cookie_is_an_error_and_loses_nothing() {
    let game = swelling_game();
    let server = Server::serve(game.path(), "one");
    let cookie = server.play("", "wait");
    let page = server.send("", &cookie, Some("command=go b"), None);
    assert!(page.status == 507 && page.set_cookie.is_none() && page.text.contains("4,096"));
    assert_eq!(server.place(&cookie), "a");
}

#[test]
fn play_in_the_browser_keeps_its_save_file() {
    let game = folder(&files("", ROOMS));
    let save = game.path().join("s");
    let start = || Server::start("play", game.path(), "one", &["--no-open", "--save", save.to_str().unwrap()]);
    assert_eq!(start().send("", "", Some("command=go b"), None).status, 303);
    assert_eq!(start().place(""), "b");
}

#[test]
fn the_frozen_cookie_of_format_1_opens() {
    let cookie = std::fs::read_to_string(root().join("crates/talewright/tests/frozen/format-1.cookie")).unwrap();
    assert_eq!(Server::serve(Path::new("odd-jobs"), "frozen").place(cookie.trim()), "The Orchard");
}

#[test]
fn an_error_page_is_in_the_players_language() {
    let server = Server::serve(&root().join("games/odd-jobs"), "secret");
    let page = server.send("", "tw.language=de; tw-odd-jobs=AAAA", None, None);
    assert_eq!(page.status, 400);
    for wanted in
        ["Dein Spielstand lässt sich nicht öffnen", "öffnen: das Cookie ist beschädigt", "Es wurde nichts geändert"]
    {
        assert!(page.text.contains(wanted), "{wanted}: {}", page.text);
    }
}
