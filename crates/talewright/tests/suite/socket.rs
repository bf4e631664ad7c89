//! The live client's socket, on the real server.

use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    process::{Child, Stdio},
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use crate::support::binary;

struct Server(Child, String);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Client(WebSocket<TcpStream>);

impl Server {
    fn start(secret: &str) -> Self {
        Self::run(&["serve", "dungeon-master"], secret)
    }

    fn run(words: &[&str], secret: &str) -> Self {
        let mut command = binary();
        command.args(words).args(["--listen", "127.0.0.1:0"]).env("TALEWRIGHT_SECRET", secret);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, line.split('/').nth(2).unwrap().to_owned())
    }

    fn connect(&self, origin: &str) -> Result<Client, String> {
        let mut request = format!("ws://{}/play/dungeon-master/socket", self.1).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        let connected = tungstenite::client(request, TcpStream::connect(&self.1).unwrap());
        connected.map(|(socket, _)| Client(socket)).map_err(|error| error.to_string())
    }

    fn greet(&self, token: &Value) -> (Client, Value) {
        let mut client = self.connect(&format!("http://{}", self.1)).unwrap();
        let first = client.ask(json!({"kind": "hello", "token": token}));
        (client, first)
    }
}

impl Client {
    fn ask(&mut self, request: Value) -> Value {
        self.0.send(Message::text(request.to_string())).unwrap();
        let updates = std::iter::repeat_with(|| {
            serde_json::from_str::<Value>(self.0.read().unwrap().to_text().unwrap()).unwrap()
        });
        updates.into_iter().find(|update| update["kind"] != "welcome" && update["kind"] != "errors").unwrap()
    }

    fn command(&mut self, text: &str) -> Value {
        self.ask(json!({"kind": "command", "text": text}))
    }
}

fn grid(scene: &Value) -> &Value {
    &scene["view"]["panels"][0]
}

fn a_way_on(scene: &Value) -> String {
    let exits = scene["view"]["panels"].as_array().unwrap().iter().find(|panel| panel["role"] == "exits").unwrap();
    exits["entries"][0]["command"].as_str().unwrap().to_owned()
}

#[test]
fn a_client_is_sent_each_visited_cell_once_and_its_token_opens_on_another_server() {
    let server = Server::start("one");
    let (mut client, _) = server.greet(&Value::Null);
    let first = client.ask(json!({"kind": "new_game", "options": {"monsters": "1"}}));
    let second = client.command(&a_way_on(&first));
    for scene in [&first, &second] {
        assert_eq!(
            grid(scene)["cells"].as_array().unwrap().iter().map(|cell| &cell["at"]).collect::<Vec<_>>(),
            [&grid(scene)["at"]]
        );
        assert!(!scene.to_string().contains("seed"));
    }
    let resumed = Server::start("one").greet(&second["token"]).1;
    assert!(grid(&resumed)["at"] == grid(&second)["at"] && grid(&resumed)["cells"].as_array().unwrap().len() == 2);
    assert_eq!(Server::start("two").greet(&second["token"]).1["kind"], "unopened");
    assert_eq!(grid(&client.ask(json!({"kind": "restart"}))), grid(&first));
}

#[test]
fn a_remote_player_can_neither_define_nor_ask_for_a_huge_maze() {
    let server = Server::start("one");
    let (mut client, _) = server.greet(&Value::Null);
    let file = tempfile::Builder::new().suffix(".xml").tempfile().unwrap();
    std::fs::write(&file, "<game><action id='cheat'/></game>").unwrap();
    for typed in [format!("define {}", file.path().display()), "do cheat".to_owned(), "export x".to_owned()] {
        assert_eq!(client.command(&typed)["kind"], "refusal");
    }
    let refused = client.ask(json!({"kind": "new_game", "options": {"rows": "1000", "columns": "1000"}}));
    assert!(refused["reason"].as_str().unwrap().contains("from 1 to 250"), "{refused}");
    assert_eq!(client.ask(json!({"kind": "import", "save": "{"}))["kind"], "refusal");
}

#[test]
fn a_bad_message_ends_only_its_own_connection() {
    let server = Server::start("one");
    let (mut bystander, scene) = server.greet(&Value::Null);
    assert!(server.connect("http://elsewhere.example").err().unwrap().contains("403"));
    let deep = "[".repeat(100_000);
    for message in [
        Message::text("{"),
        Message::text(r#"{"kind": "define"}"#),
        Message::text(deep),
        Message::binary(vec![0xff; 9]),
        Message::text("x".repeat(3 << 20)),
    ] {
        let (mut client, _) = server.greet(&Value::Null);
        _ = client.0.send(message);
        assert!(matches!(client.0.read(), Ok(Message::Close(_)) | Err(_)));
    }
    let mut early = server.connect(&format!("http://{}", server.1)).unwrap();
    assert_eq!(early.command("wait")["kind"], "refusal");
    assert_eq!(bystander.command(&a_way_on(&scene))["kind"], "scene");
}

#[test]
fn a_shared_session_follows_every_tab_and_answers_to_no_other_name() {
    let server = Server::run(&["play", "dungeon-master", "--seed", "1", "--no-open"], "one");
    let ((mut first, scene), (mut second, _)) = (server.greet(&Value::Null), server.greet(&Value::Null));
    let moved = first.command(&a_way_on(&scene));
    assert_eq!(grid(&second.ask(json!({"kind": "export"})))["at"], grid(&moved)["at"]);

    let mut request = "ws://rebound.example/play/dungeon-master/socket".into_client_request().unwrap();
    request.headers_mut().insert("origin", "http://rebound.example".parse().unwrap());
    let refused = tungstenite::client(request, TcpStream::connect(&server.1).unwrap()).err().unwrap();
    assert!(refused.to_string().contains("403"));
}
