//! Names the parts of a node in saves by what they say, so that a save survives edits round them.

use std::collections::BTreeMap;

use talewright_content::yarn::{Line, Statement};
use talewright_core::stable_hash;

/// The names given out under one title.
#[derive(Default)]
pub(crate) struct Keys {
    title: String,
    used: BTreeMap<u64, u32>,
    /// The options that lead to the part being named.
    pub branch: Vec<String>,
}

impl Keys {
    pub fn new(title: &str) -> Self {
        Self { title: title.to_owned(), ..Self::default() }
    }

    /// A `kind:name` part. Twins are told apart by their order.
    pub fn part(&mut self, kind: &str, words: &str) -> String {
        let hash = stable_hash(kind.bytes().chain(words.bytes())) >> 32;
        let twins = self.used.entry(hash).or_default();
        *twins += 1;
        if *twins == 1 { format!("{kind}:{hash:x}") } else { format!("{kind}:{hash:x}.{twins}") }
    }

    pub fn within(&self, part: &str) -> String {
        format!("node:{}/{part}", self.title)
    }

    pub fn key(&mut self, kind: &str, words: &str) -> String {
        let part = self.part(kind, words);
        self.within(&part)
    }

    /// Replies to different options often have the same words, and a save must not wake in the wrong one.
    fn placed(&self, line: &Line) -> String {
        let branch = if line.tag("line").is_some() { &[] } else { &self.branch[..] };
        [branch, &[name_of(line)]].concat().join("\n")
    }

    pub fn line(&mut self, line: &Line) -> String {
        self.key("line", &self.placed(line))
    }

    /// Aliases are for a whole game, so this part holds the title too.
    pub fn option(&mut self, line: &Line) -> String {
        let words = format!("{} {}", self.title, self.placed(line));
        self.part("menu", &words)
    }
}

pub(crate) fn name_of(line: &Line) -> String {
    line.tag("line").map_or_else(|| line.written.text.clone(), |id| id.text)
}

/// The first thing that a body says.
pub(crate) fn opening(body: &[Statement]) -> String {
    let said = body.iter().find_map(|statement| match statement {
        Statement::Line(line) => Some(name_of(line)),
        Statement::Options(items) | Statement::Group(items) => items.first().map(|item| name_of(&item.line)),
        Statement::Command(command) => Some(command.text.text.clone()),
        _ => None,
    });
    said.unwrap_or_default()
}
