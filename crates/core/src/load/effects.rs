//! Compiles lists of effects, and declares those that every game has.

use talewright_content::Record;

use super::{Builder, Shape, language::Context};
use crate::{
    limits,
    rules::{Arm, Block, Expr, Stmt},
};

static TEXT: Shape = Shape::TEXT;
static SET: Shape = Shape::new("set", &["var", "to"], &[]);
static ELSE_IF: Shape = Shape::new("elseif", &["test"], &[]).with_effects();
static ELSE: Shape = Shape::new("else", &[], &[]).with_effects();
static IF: Shape = Shape::new("if", &["test"], &[]).with_children(&[&ELSE_IF, &ELSE]).with_effects();
static WHILE: Shape = Shape::new("while", &["test"], &[]).with_effects();
pub(super) static MIGRATE: Shape = Shape::new("migrate", &["from"], &[]).with_effects();
pub(super) static REPRIEVE: Shape = Shape::new("reprieve", &["ending"], &[]).with_effects();
pub(super) static DOOMED: Shape = Shape::new("doomed", &["if"], &[]);

pub(super) fn declare(builder: &mut Builder<'_>) {
    builder.effect(&TEXT, |builder, text| Some(vec![builder.variants(vec![text], Context::Speech).said()]));
    builder.effect(&SET, set);
    builder.effect(&IF, |builder, record| Some(vec![branch(builder, record)]));
    builder.effect(&WHILE, |builder, record| {
        let (test, body) = (builder.condition(record, "test"), builder.effects(&record.children));
        Some(vec![Stmt::While { test, body, rounds: limits::LOOP_ROUNDS, span: record.span() }])
    });
}

impl Builder<'_> {
    /// Compiles the effects among these elements, and passes over the rest.
    pub fn effects(&mut self, records: &[Record]) -> Block {
        let mut block = Vec::new();
        for run in records.chunk_by(|first, second| first.is("text") && second.is("text")) {
            if run.len() > 1 {
                block.push(self.variants(run.iter().collect(), Context::Speech).said());
            } else if let Some(expand) = self.effects.get(run[0].name.text.as_str()).map(|(_, expand)| expand.clone()) {
                block.extend(expand(self, &run[0]).unwrap_or_default());
            }
        }
        block
    }
}

fn set(builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let Some((slot, kind)) = builder.assignable(record.get("var")?) else {
        builder.game.language.compile(record.get("to")?, Context::Effect, &mut builder.diagnostics);
        return None;
    };
    builder.value(record, "to", kind).map(|value| builder.assignment(slot, value))
}

/// `<else/>` may divide the effects of an `<if>`, or hold its own.
fn branch(builder: &mut Builder<'_>, record: &Record) -> Stmt {
    let is_divider = |child: &Record| child.is("else") || child.is("elseif");
    let mut arms: Vec<Arm> = Vec::new();
    let mut opener = record;
    let mut rest = &record.children[..];
    loop {
        let (effects, after) = rest.split_at(rest.iter().position(is_divider).unwrap_or(rest.len()));
        let mut then = if arms.is_empty() { Vec::new() } else { builder.effects(&opener.children) };
        then.extend(builder.effects(effects));
        arms.push(Arm::new(builder.condition(opener, "test"), then));
        let Some((divider, after)) = after.split_first() else { return Stmt::First(arms) };
        if opener.is("else") {
            builder.error(
                divider.span(),
                "this branch comes after `<else/>`",
                "`<else/>` is the last branch of an `<if>`",
            );
        }
        (opener, rest) = (divider, after);
    }
}

pub(super) fn compile_top_level(builder: &mut Builder<'_>) {
    for record in builder.definitions(DOOMED.name) {
        let when: Expr = builder.condition(record, "if");
        builder.game.doomed.push((when, record.span()));
    }
    for record in builder.definitions(REPRIEVE.name) {
        let (effects, Some(id)) = (builder.effects(&record.children), record.get("ending")) else { continue };
        match builder.game.reprieves.get(&id.text) {
            Some(&routine) => builder.extend(routine, effects),
            None => {
                let known: Vec<String> = builder.game.endings.iter().map(|ending| ending.id.clone()).collect();
                let message = format!("there is no ending `{}`", id.text);
                builder.diagnostics.unknown(id.span, message, &id.text, known.iter().map(String::as_str));
            }
        }
    }
    for record in builder.definitions(MIGRATE.name) {
        let effects = builder.effects(&record.children);
        let Some(from) = builder.whole(record, "from", 0..=u32::MAX) else { continue };
        if from >= builder.game.manifest.version {
            let message = format!("this never runs, because the game is at version {}", builder.game.manifest.version);
            builder.error(record.span(), message, format!("set `version = {}` in game.ini", from.saturating_add(1)));
        }
        builder.game.migrations.push((from, effects));
    }
    builder.game.migrations.sort_by_key(|(from, _)| *from);
}
