//! A real server with a data folder, and the clients that its tests need.

use std::{fs::File, net::TcpStream, path::Path, process::Command, time::Duration};

use serde_json::{Value, json};
use talewright_host::online::Mirror;
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use xtask::Process;

use crate::{
    postgres,
    support::{Ran, binary, run},
};

pub struct Server {
    pub process: Process,
    pub host: String,
}

impl Server {
    /// Its log goes to the file `log` in its data folder.
    pub fn start(games: &[&Path], data: &Path) -> Self {
        let mut command = binary();
        command.stderr(File::create(data.join("log")).unwrap());
        Self::start_by(command, games, data)
    }

    pub fn start_by(mut command: Command, games: &[&Path], data: &Path) -> Self {
        command.arg("serve").args(games).args(["--listen", "127.0.0.1:0", "--tick-ms", "10", "--data"]).arg(data);
        Self::spawn(command.args(postgres::address().iter().flat_map(|url| ["--database", url])))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let (process, host) = Process::serve(command).unwrap();
        Self { process, host }
    }

    pub fn metric(&self, name: &str) -> u32 {
        let metrics = self.get("/metrics").1;
        let line = metrics.lines().find(|line| line.starts_with(&format!("talewright_{name}")));
        line.map_or(0, |line| line.rsplit(' ').next().unwrap().parse().unwrap())
    }

    pub fn browser(&self, game: &str) -> Browser {
        Browser {
            host: self.host.clone(),
            game: game.to_owned(),
            cookie: String::new(),
            account: Value::Null,
            set_cookie: String::new(),
        }
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        let mut answer = agent().get(format!("http://{}{path}", self.host)).call().unwrap();
        (answer.status().as_u16(), answer.body_mut().read_to_string().unwrap())
    }
}

pub fn admin(data: &Path, words: &str) -> Ran {
    let database = postgres::address().map_or(String::new(), |url| format!(" --database {url}"));
    run(data, &format!("admin --data .{database} {words}"), "")
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent()
}

/// Tries until it holds, for up to twenty seconds.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    assert!((0..1_000).any(|_| holds() || (std::thread::sleep(Duration::from_millis(20)), false).1));
}

#[derive(Clone)]
pub struct Browser {
    pub host: String,
    pub game: String,
    pub cookie: String,
    pub set_cookie: String,
    pub account: Value,
}

impl Browser {
    /// With no petition it only reads. The headers replace the usual ones.
    pub fn request(&mut self, petition: Option<Value>, headers: &[(&'static str, &str)]) -> u16 {
        let method = if petition.is_some() { "POST" } else { "GET" };
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}/play/{}/account", self.host, self.game));
        let mut request = request.body(petition.map_or(String::new(), |petition| petition.to_string())).unwrap();
        let usual = [
            ("cookie", &*self.cookie),
            ("content-type", "application/json"),
            ("x-csrf-token", self.account["csrf"].as_str().unwrap_or("")),
        ];
        for (name, value) in usual.iter().chain(headers) {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let mut answer = agent().run(request).unwrap();
        if let Some(line) = answer.headers().get("set-cookie") {
            self.set_cookie = line.to_str().unwrap().to_owned();
            self.cookie = self.set_cookie.split(';').next().unwrap().to_owned();
        }
        if answer.status() == 200 {
            self.account = serde_json::from_str(&answer.body_mut().read_to_string().unwrap()).unwrap();
        }
        answer.status().as_u16()
    }

    pub fn ask(&mut self, petition: Value) -> u16 {
        self.request(Some(petition), &[])
    }

    pub fn read(&mut self) -> &Value {
        self.request(None, &[]);
        &self.account
    }

    #[track_caller]
    pub fn guest(mut self) -> Self {
        assert_eq!(self.ask(json!({"kind": "guest"})), 200);
        self
    }

    #[track_caller]
    pub fn registered(mut self, name: &str) -> Self {
        assert_eq!(self.ask(json!({"kind": "register", "name": name, "password": "correct horse"})), 200);
        self
    }

    pub fn log_in(&mut self, name: &str, password: &str) -> u16 {
        self.ask(json!({"kind": "log_in", "name": name, "password": password}))
    }

    pub fn at(&self, server: &Server) -> Self {
        Self { host: server.host.clone(), ..self.clone() }
    }

    pub fn try_to_connect(&self, file: Option<u32>) -> Option<Player> {
        self.connect_within(Duration::from_secs(20), file)
    }

    /// A longer silence ends the connection.
    pub fn connect_within(&self, patience: Duration, file: Option<u32>) -> Option<Player> {
        let mut request = format!("ws://{}/play/{}/socket", self.host, self.game).into_client_request().unwrap();
        request.headers_mut().insert("cookie", self.cookie.parse().unwrap());
        let stream = TcpStream::connect(&self.host).ok()?;
        stream.set_read_timeout(Some(patience)).and(stream.set_nodelay(true)).unwrap();
        let socket = tungstenite::client(request, stream).ok()?.0;
        let mut player = Player { socket, mirror: Mirror::default(), scene: Value::Null, heard: Vec::new(), sent: 0 };
        player.socket.send(Message::text(json!({"kind": "hello", "token": null, "file": file}).to_string())).ok()?;
        player.until(|player| !player.scene.is_null() || player.has_heard("farewell")).map(|()| player)
    }

    /// Tries again and again, as the live client does.
    pub fn reconnect(&self) -> Player {
        let mut player = None;
        eventually(|| {
            player = self.try_to_connect(None).filter(|player| !player.scene.is_null());
            player.is_some()
        });
        player.unwrap()
    }

    pub fn connect(&self) -> Player {
        self.try_to_connect(None).unwrap()
    }
}

pub struct Player {
    pub socket: WebSocket<TcpStream>,
    pub mirror: Mirror,
    pub scene: Value,
    /// Every other update, and all speech, as text.
    pub heard: Vec<String>,
    sent: u32,
}

impl Player {
    /// `None` if the connection ends first.
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> Option<()> {
        while !holds(self) {
            match self.socket.read().ok()? {
                Message::Binary(frame) => {
                    self.heard.extend(self.mirror.read(&frame).unwrap().into_iter().map(|glimpse| glimpse.text))
                }
                Message::Text(text) if text.starts_with(r#"{"kind":"scene""#) => {
                    self.scene = serde_json::from_str(&text).unwrap()
                }
                Message::Text(text) => self.heard.push(text.to_string()),
                _ => {}
            }
        }
        Some(())
    }

    pub fn has_heard(&self, words: &str) -> bool {
        self.heard.iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn hear(&mut self, words: &str) {
        assert!(self.until(|player| player.has_heard(words)).is_some(), "{:?}", self.heard);
    }

    pub fn send(&mut self, text: &str) -> Option<()> {
        self.sent += 1;
        self.socket.send(Message::text(json!({"kind": "command", "text": text}).to_string())).ok()
    }

    /// In a shared world: gives a command, and waits for it to be handled.
    pub fn act(&mut self, text: &str) -> Option<()> {
        self.send(text)?;
        self.until(|player| player.mirror.handled == player.sent || player.has_heard("stalled"))
    }

    pub fn count(&self, item: &str) -> u32 {
        let panels = self.scene["view"]["panels"].as_array().into_iter().flatten();
        let mut entries =
            panels.filter(|panel| panel["role"] == "inventory").flat_map(|panel| panel["entries"].as_array().unwrap());
        entries.find(|entry| entry["id"] == item).map_or(0, |entry| entry["count"].as_u64().unwrap() as u32)
    }
}
