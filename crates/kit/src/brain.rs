//! Brains: ordered conditions that choose what something says or does.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use talewright_content::{Field, Record};
use talewright_core::{
    Builder, Map, Scope, SlotDef,
    rules::{Arm, Block, Expr, Stmt},
    stable_hash,
};
use talewright_world::Naming;

/// The conversations that a system has declared: by title, what starts each when no other is going on, and whether
/// any rule has named it.
pub struct Scripts(Map<String, (Block, AtomicBool)>);

impl Scripts {
    pub fn new(starts: impl Iterator<Item = (String, Block)>) -> Self {
        Self(starts.map(|(title, start)| (title, (start, false.into()))).collect())
    }

    pub fn is_named(&self, title: &str) -> bool {
        self.0[title].1.load(Relaxed)
    }

    /// For a rule that works out which one it starts.
    pub fn name_all(&self) {
        self.0.values().for_each(|(_, is_named)| is_named.store(true, Relaxed));
    }

    pub fn start(builder: &mut Builder<'_>, node: &Field) -> Option<Block> {
        let Some(scripts) = builder.find::<Self>() else {
            builder.error(node.span, "this game has no conversations", "add `dialogue` to `systems` in game.ini");
            return None;
        };
        let found = scripts.0.get(&node.text).inspect(|(_, is_named)| is_named.store(true, Relaxed));
        let found = found.map(|(start, _)| start.clone());
        let message = format!("there is no node `{}`", node.text);
        match found {
            None if builder.is_excused(&node.text) => {}
            None if scripts.0.is_empty() => {
                builder.error(node.span, message, "write it in a file that ends in `.yarn`")
            }
            None => builder.diagnostics.unknown(node.span, message, &node.text, scripts.0.keys().map(String::as_str)),
            Some(_) => {}
        }
        found
    }

    /// The title that a name means, in any letter case.
    pub fn titled(&self, name: &str) -> Option<&str> {
        let wanted = Naming::loose(name);
        self.0.keys().find(|title| Naming::loose(title) == wanted).map(String::as_str)
    }
}

#[derive(Clone, Default)]
pub struct Brain {
    arms: Vec<Arm>,
}

impl Brain {
    /// Reads an element's `<brain>`, and then its `node`. `key` is its `kind:id`.
    pub fn read(builder: &mut Builder<'_>, record: &Record, key: &str) -> Self {
        let (mut arms, mut keys) = (Vec::<Arm>::new(), Vec::new());
        for when in record.children("brain").flat_map(|brain| brain.children("when")) {
            if arms.last().is_some_and(|last| last.gate.when == Expr::TRUE) {
                let message = "this `<when>` is never chosen, because the one before always holds";
                builder.warn(when.span(), message, "the first that holds wins; reorder them");
            }
            let (mut test, mut then) = (builder.condition(when, "if"), Vec::new());
            if builder.flag(when, "once") == Some(true) {
                // It is named for what it says, so that a save survives new entries above it.
                let words = ["node", "if"].iter().find_map(|name| when.get(name)).map_or("", |field| &field.text);
                let twins = keys.iter().filter(|known| **known == words).count() as u8;
                let name = format!("{key}/once:{:x}", stable_hash(words.bytes().chain([twins])) >> 40);
                let used = builder.slot(Scope::Character, SlotDef::new(name, false));
                keys.push(words);
                test = Expr::all([Expr::Slot(used).negated(), test]);
                then.push(Stmt::set(used, true));
            }
            then.extend(builder.effects(&when.children));
            then.extend(when.get("node").and_then(|node| Scripts::start(builder, node)).unwrap_or_default());
            arms.push(Arm::new(test, then));
        }
        arms.extend(
            record.get("node").and_then(|node| Scripts::start(builder, node)).map(|start| Arm::new(Expr::TRUE, start)),
        );
        Self { arms }
    }

    pub fn is_empty(&self) -> bool {
        self.arms.is_empty()
    }

    /// Whether any of its conditions holds.
    pub fn has_answer(&self) -> Expr {
        let tests = self.arms.iter().map(|arm| arm.gate.when.clone());
        if tests.clone().any(|test| test == Expr::TRUE) { Expr::TRUE } else { Expr::any(tests) }
    }

    /// Runs the first that holds, or else `otherwise`.
    pub fn answer(self, otherwise: Block) -> Stmt {
        Stmt::First(self.arms.into_iter().chain([Arm::new(Expr::TRUE, otherwise)]).collect())
    }
}
