//! Compiles commands, each of which is one of the game's effects or a wait.

use talewright_content::{Field, Problem, Record, Span, is_id, yarn::Command};
use talewright_core::{
    Shape, Topic, Type, Walk,
    rules::{Binary, Block, Expr, RoutineId, Stmt},
};
use talewright_kit::Story;
use talewright_world::{Items, Naming};

use crate::{
    compile::{Code, Compiler, Onward},
    script::Kind,
};

const SPELLINGS: [(&str, &str); 5] = [
    ("LoadMap", "load_map"),
    ("MoveNPC", "move_npc"),
    ("MovePlayer", "move_player"),
    ("GiveItem", "give"),
    ("TakeItem", "take"),
];

/// Splits at spaces that are outside quotes and braces.
fn words(text: &Field) -> Vec<Field> {
    let (mut is_quoted, mut is_braced) = (false, false);
    let parts = text.text.split(|c: char| {
        is_quoted ^= c == '"';
        is_braced = if is_quoted { is_braced } else { c == '{' || is_braced && c != '}' };
        c.is_whitespace() && !is_quoted && !is_braced
    });
    parts.filter(|part| !part.is_empty()).map(|part| text.part(part)).collect()
}

fn unwrapped(word: &Field) -> Field {
    let inside =
        [('"', '"'), ('{', '}')].iter().find_map(|&(open, close)| word.text.strip_prefix(open)?.strip_suffix(close));
    inside.map_or(word.clone(), |inside| word.part(inside))
}

/// The element that a command stands for. Its attributes are given in order, or by name.
fn element(shape: &Shape, span: Span, words: &[Field]) -> Result<Record, Problem> {
    let names = || shape.required.iter().chain(shape.optional).copied();
    let usage = |span, message: String| {
        let parts = shape.required.iter().map(|name| name.to_uppercase());
        let parts = parts.chain(shape.optional.iter().map(|name| format!("[{}]", name.to_uppercase())));
        let parts: Vec<String> = [shape.name.to_owned()].into_iter().chain(parts).collect();
        Problem::error(span, message).help(format!("write `<<{}>>`", parts.join(" ")))
    };
    let mut attributes: Vec<(&str, Field)> = Vec::new();
    for word in words {
        let is_free = |name: &&str| attributes.iter().all(|(given, _)| given != name);
        let attribute = match word.text.split_once('=').filter(|(name, _)| is_id(name)) {
            Some((name, value)) => names().filter(is_free).find(|known| *known == name).zip(Some(word.part(value))),
            None => names().find(is_free).zip(Some(word.clone())),
        };
        let (name, value) =
            attribute.ok_or_else(|| usage(word.span, format!("`{}` has no use for `{}`", shape.name, word.text)))?;
        attributes.push((name, unwrapped(&value)));
    }
    let record = Record::implied(shape.name, span, attributes);
    match shape.required.iter().find(|name| record.get(name).is_none()) {
        Some(missing) => Err(usage(span, format!("this `{}` has no {missing}", shape.name))),
        None => Ok(record),
    }
}

type Next<'n, 'a, 'b> = &'n mut dyn FnMut(&mut Compiler<'a, 'b>) -> RoutineId;

impl<'a, 'b> Compiler<'a, 'b> {
    /// `<<call f()>>` works a function out, and `<<call name>>` fires an event.
    pub(crate) fn call(&mut self, call: &Field, onward: Next<'_, 'a, 'b>) -> Code {
        if !is_id(&call.text) {
            let value = self.builder.expression(call, None).unwrap_or(Expr::FALSE);
            let slot = self.spare(false.into());
            return Code::Straight(vec![
                Stmt::Set(slot, value.binary(Binary::Equal, Expr::FALSE)),
                Stmt::set(slot, false),
            ]);
        }
        if self.declared.is_rehearsal {
            return self.shown(&[talewright_content::Piece::Words(format!("call {}", call.text))], call.span);
        }
        self.effect(&Field::new("call", call.span), std::slice::from_ref(call), onward)
    }

    fn shown(&mut self, pieces: &[talewright_content::Piece], span: Span) -> Code {
        let mut code = Vec::new();
        let phrase = self.phrase(pieces, false, span, &mut code);
        code.extend([Stmt::signal(self.builder.signal(Topic::Command, "")), Stmt::Say(phrase)]);
        Code::Straight(code)
    }

    pub(crate) fn command(&mut self, command: &Command, onward: Next<'_, 'a, 'b>) -> Code {
        if self.declared.is_rehearsal {
            return self.shown(&command.pieces, command.text.span);
        }
        let mut words = words(&command.text);
        let name = words.remove(0);
        match name.text.as_str() {
            "wait" | "Wait" => return onward(self).then(|then| self.pause(&name, &words, then)),
            "GiveItem" | "TakeItem" => self.join_item_name(&command.text, &mut words),
            _ => {}
        }
        let spelling = SPELLINGS.iter().find(|(written, _)| *written == name.text);
        self.effect(&spelling.map_or(name.clone(), |(_, effect)| Field::new(*effect, name.span)), &words, onward)
    }

    /// Lets `\GiveItem Pocket Calculator` mean `pocket_calculator`.
    fn join_item_name(&self, command: &Field, words: &mut Vec<Field>) {
        let wanted = Naming::loose(&words.iter().map(|word| word.text.trim_matches('"')).collect::<String>());
        let ids = self.builder.names(Items::KIND);
        if let Some(id) = ids.ids().find(|id| Naming::loose(id) == wanted) {
            *words = vec![Field::new(id, command.span)];
        }
    }

    /// `wait` counts seconds, and `Wait` frames.
    fn pause(&mut self, name: &Field, words: &[Field], then: RoutineId) -> Block {
        let mut code = Vec::new();
        let [length] = words else {
            self.builder.error(
                name.span,
                "a wait needs its length",
                "write `<<wait 1.5>>` in seconds, or `\\Wait 45` in frames",
            );
            return code;
        };
        let ticks = self.settled(&unwrapped(length), Some(Type::Number), &mut code);
        let ticks = if name.text == "wait" { ticks.binary(Binary::Multiply, Walk::TICKS_A_SECOND) } else { ticks };
        let key = self.keys.key("wait", &length.text);
        code.extend(self.stop(key, Kind::Pause(ticks), then, name.span));
        code
    }

    fn effect(&mut self, name: &Field, words: &[Field], onward: Next<'_, 'a, 'b>) -> Code {
        let mut shapes = self.builder.effect_shapes();
        shapes.retain(|shape| !shape.has_effects && !shape.has_prose);
        let Some(shape) = shapes.iter().find(|shape| shape.name == name.text) else {
            let keywords = [
                "wait", "jump", "detour", "return", "stop", "declare", "if", "elseif", "else", "endif", "once",
                "endonce",
            ];
            let known = shapes.iter().map(|shape| shape.name).chain(keywords);
            if !self.builder.refuse_absent_effect(name) {
                let message = format!("there is no command `{}`", name.text);
                self.builder.diagnostics.unknown(name.span, message, &name.text, known);
            }
            return Code::Straight(Vec::new());
        };
        let record = element(shape, name.span, words).map_err(|problem| self.builder.diagnostics.push(problem));
        let mut block = record.map(|record| self.builder.effects(&[record])).unwrap_or_default();
        block.extend(self.builder.find::<Story>().map(|story| story.settling(&block)).unwrap_or_default());

        let pursuits = self.builder.game().pursuits.iter().map(|pursuit| pursuit.slot);
        let others: Vec<_> = pursuits.filter(|&slot| slot != self.declared.slots.at).collect();
        let mut may_hold = false;
        Stmt::walk(&block, &mut |statement| {
            may_hold |=
                matches!(statement, Stmt::Call(_)) || matches!(statement, Stmt::Set(slot, _) if others.contains(slot));
        });
        if !may_hold || others.is_empty() {
            return Code::Straight(block);
        }
        onward(self).then(|then| {
            let key =
                self.keys.key("held", &words.iter().fold(name.text.clone(), |text, word| text + " " + &word.text));
            let held = self.stop(key, Kind::Held(block.clone()), then, name.span);
            let is_free = Expr::all(others.iter().map(|&slot| Expr::is(slot, 0)));
            block.push(Stmt::either(is_free, vec![Stmt::Goto(then)], held));
            block
        })
    }
}
