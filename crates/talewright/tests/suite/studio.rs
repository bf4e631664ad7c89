//! The studio's server: what it will write, whom it answers, and the charts that it draws.

use std::{fs, path::Path};

use serde_json::{Value, json};
use xtask::Process;

use crate::support::{ROOMS, binary, files, files_below, folder, run, template};

struct Studio {
    _process: Process,
    host: String,
}

impl Studio {
    fn of(game: &Path) -> Self {
        let (process, host) =
            Process::serve(binary().arg("studio").arg(game).args(["--no-open", "--listen", "127.0.0.1:0"])).unwrap();
        Self { _process: process, host }
    }

    fn ask(&self, method: &str, route: &str, headers: &[(&str, &str)], body: &Value) -> (u16, Value) {
        let request = ureq::http::Request::builder().method(method).uri(format!("http://{}{route}", self.host));
        let request =
            headers.iter().fold(request.header("content-type", "application/json"), |request, (name, value)| {
                request.header(*name, *value)
            });
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .allow_non_standard_methods(true)
            .build()
            .new_agent();
        let mut answer = if body.is_null() {
            agent.run(request.body(()).unwrap())
        } else {
            agent.run(request.body(body.to_string()).unwrap())
        }
        .unwrap();
        (
            answer.status().as_u16(),
            serde_json::from_slice(&answer.body_mut().read_to_vec().unwrap()).unwrap_or_default(),
        )
    }

    fn get(&self, route: &str) -> Value {
        self.ask("GET", &format!("/studio/{route}"), &[], &Value::Null).1
    }

    fn put(&self, path: &str, text: &str, version: &Value) -> (u16, Value) {
        self.ask("PUT", "/studio/file", &[], &json!({"path": path, "text": text, "version": version}))
    }
}

#[test]
fn it_writes_only_the_games_own_files() {
    let (game, outside) = (folder(&files("", ROOMS)), tempfile::tempdir().unwrap());
    let studio = Studio::of(game.path());
    let mut paths = vec![outside.path().join("a.xml").display().to_string()];
    #[cfg(unix)]
    for (link, target) in [("out", ""), ("dangling.xml", "none.xml")] {
        std::os::unix::fs::symlink(outside.path().join(target), game.path().join(link)).unwrap();
        paths.extend(["out/a.xml", "out/new/a.xml", "dangling.xml"].map(String::from));
    }
    paths.extend(
        ["../a.xml", "maps/../../a.xml", "..\\a.xml", ".git/config.ini", "run.sh", "a.tmx", ""].map(String::from),
    );
    for path in paths {
        assert_eq!(studio.put(&path, "<game/>", &Value::Null).0, 400, "{path}");
    }
    assert!(files_below(outside.path(), "").is_empty());
    assert_eq!(studio.put("more/new.xml", "<game/>", &Value::Null).0, 200);
    assert_eq!(fs::read_to_string(game.path().join("more/new.xml")).unwrap(), "<game/>");
    assert!(run(game.path(), "studio . --listen 0.0.0.0:0", "").err.contains("cannot listen"));
}

#[test]
fn it_answers_no_other_origin_or_host() {
    let game = folder(&files("", ROOMS));
    let (studio, draft) = (Studio::of(game.path()), json!({"path": "a.xml", "text": "", "version": null}));
    let strangers = [
        ("origin", "http://example.org"),
        ("origin", "null"),
        ("origin", "http://127.0.0.1:1"),
        ("host", "example.org"),
        ("sec-fetch-site", "cross-site"),
    ];
    for header in strangers {
        assert_eq!(studio.ask("PUT", "/studio/file", &[header], &draft).0, 403, "{header:?}");
        for route in ["/studio/", "/studio/file?path=world.xml", "/play/test/", "/pages/test/"] {
            assert_eq!(studio.ask("GET", route, &[header], &Value::Null).0, 403, "{header:?} {route}");
        }
    }
    assert!(!game.path().join("a.xml").exists());
    assert_eq!(studio.ask("PUT", "/studio/file", &[("origin", &format!("http://{}", studio.host))], &draft).0, 200);
}

#[test]
fn a_file_keeps_its_form_and_a_change_on_disk_is_never_overwritten() {
    let game = folder(&files("", ROOMS));
    let (studio, path) = (Studio::of(game.path()), game.path().join("a.txt"));
    let wide = |text: &str| {
        [0xff, 0xfe].into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect::<Vec<u8>>()
    };
    let forms = [
        (b"caf\xe9\r\nb\nc".to_vec(), b"caf\xe9\r\nB\nc".to_vec()),
        ("\u{feff}a\r\nb\r\nc\r\n".into(), "\u{feff}a\r\nB\r\nc\r\n".into()),
        (wide("é\r\nb\r\n"), wide("é\r\nB\r\n")),
    ];
    for (before, after) in forms {
        fs::write(&path, &before).unwrap();
        let read = studio.get("file?path=a.txt");
        let text = read["text"].as_str().unwrap();
        assert!(studio.put("a.txt", text, &read["version"]).0 == 200 && fs::read(&path).unwrap() == before);
        assert!(
            studio.put("a.txt", &text.replace('b', "B"), &read["version"]).0 == 200
                && fs::read(&path).unwrap() == after
        );
        for version in [&read["version"], &Value::Null] {
            let (status, answer) = studio.put("a.txt", "mine", version);
            assert!(
                status == 409
                    && answer["theirs"]["text"] == text.replace('b', "B")
                    && fs::read(&path).unwrap() == after
            );
        }
    }
}

#[test]
fn a_game_that_does_not_load_opens_and_runs_once_it_is_repaired() {
    let game = folder(&files("", "<scene id='a'><exit to='b'/></scene>"));
    let studio = Studio::of(game.path());
    let project = studio.get("project");
    assert!(project["isLoaded"] == false && project["diagnostics"][0]["file"] == "world.xml", "{project}");
    studio.put("world.xml", &format!("<game>{ROOMS}</game>"), &project["files"]["world.xml"]);
    let mut known = json!({"project": 0, "proof": 0, "session": 0});
    while known["proof"] != project["revision"].as_u64().unwrap() + 1 {
        known = studio.get(&format!(
            "changes?project={}&proof={}&session={}",
            known["project"], known["proof"], known["session"]
        ));
    }
    assert_eq!([&studio.get("preview")["place"], &studio.get("proof")["report"]["verdict"]], ["a", "unwinnable"]);
}

fn links(chart: &Value, list: &str) -> Vec<String> {
    let link = |one: &Value| format!("{} {}", one["from"].as_str().unwrap(), one["to"].as_str().unwrap());
    chart[list].as_array().unwrap().iter().map(link).collect()
}

#[test]
fn the_charts_hold_each_exit_and_what_each_puzzle_needs() {
    let game = folder(&template("adventure"));
    let chart = Studio::of(game.path()).get("chart");
    assert_eq!(links(&chart, "exits"), ["shore hut", "shore lamp_room", "hut shore", "lamp_room shore"]);
    assert_eq!(chart["exits"][1]["needs"], json!(["unlock"]));
    assert_eq!(
        links(&chart, "links"),
        ["event:find_key item:key", "item:key event:unlock", "item:matches win:light", "event:unlock win:light"]
    );
    let game = folder(&template("rpg"));
    let chart = Studio::of(game.path()).get("chart");
    assert_eq!(links(&chart, "exits").len(), 4, "{chart}");
    let found = links(&chart, "links");
    for wanted in ["item:pass var:guard_moved", "item:ring win:ring_returned"] {
        assert!(found.iter().any(|link| link == wanted), "{wanted} in {found:?}");
    }
}
