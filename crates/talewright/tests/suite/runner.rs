//! A player of a society, who has only the commands and the panels that anyone has.

use std::sync::{Arc, LazyLock};

use serde_json::Value;
use talewright::{Files, Game, Reply, Session, Setup};
use talewright_core::{Form, Menu, Role, Seeded, Survey, View, World};

use crate::support::{compile, root};

pub fn provinces_files() -> Files {
    talewright::read_folder(&root().join("games/provinces")).unwrap()
}

pub static PROVINCES: LazyLock<Arc<Game>> = LazyLock::new(|| compile(&provinces_files()));

pub fn setup(seed: u64) -> Setup {
    Setup { seed, options: Vec::new() }
}

pub fn surveyed(game: &Game, world: &World, form: Form, province: [i64; 2], dimension: Option<&str>) -> String {
    let mut text = String::new();
    world.catalogue(game, Survey { form, province: Some(province), dimension }, &mut text).unwrap();
    text
}

pub fn list<'a>(of: &'a Value, key: &str) -> &'a [Value] {
    of[key].as_array().unwrap_or_else(|| panic!("there is no `{key}`"))
}

pub fn text<'a>(of: &'a Value, key: &str) -> &'a str {
    of[key].as_str().unwrap_or_else(|| panic!("there is no `{key}` in {of}"))
}

/// Ids are a letter and a position, counted from 1.
pub fn by_id<'a>(province: &'a Value, key: &str, id: &Value) -> &'a Value {
    let found = &list(province, key)[id.as_str().unwrap()[1..].parse::<usize>().unwrap() - 1];
    assert_eq!(found["id"], *id);
    found
}

pub struct Runner {
    pub session: Session,
    pub view: View,
    /// What the last command caused to be said.
    pub told: String,
    pub finished: u32,
    pub cancelled: u32,
    recent: Vec<String>,
}

impl Runner {
    pub fn new(seed: u64) -> Self {
        Self::of(Session::start(PROVINCES.clone(), &setup(seed), &mut Seeded).unwrap())
    }

    pub fn of(session: Session) -> Self {
        Self { view: session.view(), session, told: String::new(), finished: 0, cancelled: 0, recent: Vec::new() }
    }

    pub fn story(&self) -> String {
        let last = &self.recent[self.recent.len().saturating_sub(25)..];
        format!("seed {}, at {}, after {last:?}: {:?}", self.session.world().seed, self.view.title, self.view.hint())
    }

    /// Gives the reason if it is refused.
    pub fn attempt(&mut self, command: &str) -> Option<String> {
        self.recent.push(command.to_owned());
        if let Reply::Refused(reason) = self.session.command(command, &mut Seeded) {
            return Some(reason);
        }
        let telling = self.session.telling();
        assert_eq!(telling.faults, Vec::<String>::new());
        (self.told, self.view) = (telling.paragraphs.join("\n"), self.session.view());
        self.finished += self.told.matches("Quest finished").count() as u32;
        self.cancelled += self.told.matches("Quest cancelled").count() as u32;
        None
    }

    /// Commands are split by `;`.
    #[track_caller]
    pub fn send(&mut self, commands: &str) -> &str {
        for command in commands.split(';') {
            if let Some(reason) = self.attempt(command.trim()) {
                panic!("`{command}` was refused: {reason} {}", self.story());
            }
        }
        &self.told
    }

    pub fn next(&self) -> Option<String> {
        self.view.hint()?.1.first().cloned()
    }

    #[track_caller]
    pub fn lead_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..3_000 {
            if is_done(self) {
                return;
            }
            let next = self.next().unwrap_or_else(|| panic!("there is no way on: {}", self.story()));
            self.send(&next);
        }
        panic!("this goes round and round: {}", self.story());
    }

    pub fn stand_free(&mut self) {
        while !self.session.now().is_free() {
            self.send("leave");
        }
    }

    /// To a settlement, a site or the inside of a shop.
    #[track_caller]
    pub fn go_to(&mut self, name: &str) {
        self.stand_free();
        if self.view.title.split(',').next() != Some(name) {
            if self.attempt(&format!("follow {name}")).is_some() {
                self.send("go out");
            }
            self.lead_until(|runner| runner.view.title.split(',').next() == Some(name));
        }
    }

    pub fn finish_a_quest(&mut self) {
        self.stand_free();
        let before = self.finished;
        self.send(&self.held().first().map_or("follow work".to_owned(), |number| format!("follow {number}")));
        self.lead_until(|runner| runner.finished > before);
        self.stand_free();
    }

    /// The numbers of the quests in the journal.
    pub fn held(&self) -> Vec<u32> {
        self.view.entries(Role::Journal).filter_map(|entry| entry.id.strip_prefix("quest_")?.parse().ok()).collect()
    }

    pub fn choices(&self) -> Vec<&Menu> {
        let interview = self.view.interview().into_iter();
        interview
            .flat_map(|talk| talk.replies.iter().chain(talk.topics.iter().flat_map(|kind| &kind.options)))
            .collect()
    }

    /// The commands on offer that start like this.
    pub fn commands(&self, start: &str) -> Vec<String> {
        self.choices().iter().filter_map(|choice| choice.command.clone()).filter(|one| one.starts_with(start)).collect()
    }

    pub fn holding(&self, item: &str) -> u32 {
        self.view.entries(Role::Inventory).find(|entry| entry.id == item).map_or(0, |entry| entry.count)
    }

    /// The first province, as it now stands.
    pub fn province(&self) -> Value {
        serde_json::from_str(&surveyed(self.session.game(), self.session.world(), Form::Json, [0, 0], None)).unwrap()
    }

    /// Goes into a shop, and talks to its leader.
    pub fn call_at(&mut self, province: &Value, shop: &Value) {
        self.go_to(text(shop, "name"));
        self.send(&format!("talk {}", text(by_id(province, "npcs", &shop["leader"]), "name")));
    }

    /// The shops of the settlement that the player is in, of which the inn is the first.
    pub fn shops_here<'a>(&self, province: &'a Value) -> Vec<&'a Value> {
        let name = self.view.title.rsplit(", ").next().unwrap();
        let town = list(province, "settlements").iter().find(|town| town["name"] == name).unwrap();
        list(province, "shops").iter().filter(|shop| shop["settlement"] == town["id"]).collect()
    }
}
