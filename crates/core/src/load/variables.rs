//! Declares a game's variables and options.

use talewright_content::{Field, Record, parse_number};

use super::{Builder, Shape};
use crate::{
    GameOption, Keep, OptionKind, Scope, SlotDef, SlotId, SlotKind, Value, limits,
    rules::{Binary, Expr, Stmt},
};

pub(super) static VAR: Shape = Shape::new("var", &["id"], &["start", "min", "max", "lasts", "scope", "was"]);
pub(super) static OPTION: Shape =
    Shape::new("option", &["id"], &["label", "flags", "type", "min", "max", "choices", "default", "was"]);

/// Flags that `play`, `check` and `gen` have of their own.
const RESERVED_FLAGS: &[&str] = &[
    "--cli",
    "-cli",
    "--debug",
    "-debug",
    "--json",
    "--seed",
    "--save",
    "--record",
    "--referee",
    "--from",
    "--budget",
    "--memory",
    "--listen",
    "--data",
    "--lang",
    "--no-open",
    "--help",
    "-h",
    "--version",
    "-V",
];

pub(super) fn declare(builder: &mut Builder<'_>) {
    for (record, id) in builder.definitions(VAR.name).into_iter().zip(builder.names(VAR.name).ids()) {
        variable(builder, record, id);
    }
    for (record, id) in builder.definitions(OPTION.name).into_iter().zip(builder.names(OPTION.name).ids()) {
        option(builder, record, id);
    }
}

fn register(builder: &mut Builder<'_>, record: &Record, id: &str, scope: Scope, def: SlotDef) -> SlotId {
    let span = record.get("id").map_or(record.span(), |id| id.span);
    if id.contains(['-', '.']) {
        let help = format!("`${id}` would not read as one name; use `{}`", id.replace(['-', '.'], "_"));
        builder.error(span, "a variable's id cannot hold `-` or `.`", help);
    }
    let kind = def.initial.kind();
    let slot = builder.slot(scope, def);
    if builder.game.language.variables.insert(id.to_owned(), (slot, kind)).is_some() {
        builder.error(span, format!("`{id}` is both a variable and an option"), "rename one");
    }
    slot
}

fn bounds(builder: &mut Builder<'_>, record: &Record, widest: f64) -> (f64, f64) {
    let min = builder.number(record, "min").unwrap_or(-widest);
    let max = builder.number(record, "max").unwrap_or(widest);
    if min > max {
        builder.error(record.span(), format!("`min` is {min}, which is above `max`"), "swap them");
    }
    (min, max.max(min))
}

fn variable(builder: &mut Builder<'_>, record: &Record, id: &str) {
    let (min, max) = bounds(builder, record, f64::MAX);
    let is_bounded = record.get("min").or(record.get("max")).is_some();
    let start = match record.get_even_empty("start").filter(|start| !(is_bounded && start.text.is_empty())) {
        None => Value::Number(0f64.clamp(min, max)),
        Some(start) if is_bounded || talewright_content::is_ambiguous_number(&start.text) => {
            Value::Number(builder.number(record, "start").unwrap_or(0f64.clamp(min, max)))
        }
        Some(start) => literal(&start.text),
    };
    let mut def = SlotDef::new(format!("var:{id}"), start.clone());
    if let Value::Number(number) = start {
        def.kind = SlotKind::Number { min, max };
        def.initial = def.fit(start.clone());
        if def.initial != start {
            let span = record.get("start").map_or(record.span(), |start| start.span);
            let message = format!("`start` is {number}, which is outside `min` and `max`");
            builder.warn(span, message, format!("it is clamped to {}; write that", def.initial));
        }
    }
    let (scope, start) = (builder.scope(record), def.initial.clone());
    let slot = register(builder, record, id, scope, def);
    if let Some(lasts) = builder.whole(record, "lasts", 0..=limits::LASTS) {
        let timer = builder.slot(scope, SlotDef::count(format!("var:{id}/timer"), 0, f64::from(lasts + 1)));
        builder.timers.insert(slot, (timer, lasts));
        let fall_back = Stmt::when(Expr::is(timer, 0), vec![Stmt::Set(slot, Expr::Const(start))]);
        let countdown =
            Stmt::when(Expr::Slot(timer).binary(Binary::Greater, 0), vec![Stmt::subtract(timer, 1), fall_back]);
        let game = &mut builder.game;
        if scope == Scope::Character { &mut game.character_countdown } else { &mut game.shared_countdown }
            .push(countdown);
    }
}

fn literal(text: &str) -> Value {
    let unquoted = ['\'', '"'].iter().find_map(|quote| text.strip_prefix(*quote)?.strip_suffix(*quote));
    match (text.to_ascii_lowercase().as_str(), parse_number(text)) {
        (_, Some(number)) => Value::Number(number),
        ("true" | "yes", _) => Value::Bool(true),
        ("false" | "no", _) => Value::Bool(false),
        _ => unquoted.unwrap_or(text).into(),
    }
}

fn option(builder: &mut Builder<'_>, record: &Record, id: &str) {
    let texts = |name: &str| record.get(name).map(Field::list).unwrap_or_default();
    let choices: Vec<String> = texts("choices").into_iter().map(|choice| choice.text).collect();
    let (min, max) = bounds(builder, record, 1e9);
    let mut kinds = vec![OptionKind::Number { min, max }, OptionKind::Boolean, OptionKind::Choice(choices.clone())];
    let implied = if choices.is_empty() { 0 } else { 2 };
    let stated = builder.keyword(record, "type", &[("number", 0), ("boolean", 1), ("choice", 2)]);
    let kind = kinds.swap_remove(stated.unwrap_or(implied));
    let fallback = match &kind {
        OptionKind::Number { .. } => Value::Number(0f64.clamp(min, max)),
        OptionKind::Boolean => false.into(),
        OptionKind::Choice(choices) => choices.first().map_or("", String::as_str).into(),
    };
    if matches!(kind, OptionKind::Choice(_)) == choices.is_empty() {
        builder.error(record.span(), "`choices` and `type=\"choice\"` go together", "give both, or neither");
    }
    let stated = record.get("default").and_then(|field| {
        let refuse = |wanted| {
            builder.error(field.span, format!("`default` cannot be `{}`", field.text), format!("write {wanted}"))
        };
        kind.read(&field.text).map_err(refuse).ok()
    });
    let default = stated.unwrap_or(fallback);

    let own = Field::new(format!("--{}", id.replace('_', "-")), record.span());
    let mut flags: Vec<String> = Vec::new();
    for flag in texts("flags").into_iter().chain([own]) {
        let is_taken = RESERVED_FLAGS.contains(&flag.text.as_str())
            || builder.game.options.iter().any(|option| option.flags.contains(&flag.text));
        if is_taken || !flag.text.starts_with('-') || flag.text.contains('=') || flag.text.trim_matches('-').is_empty()
        {
            builder.error(
                flag.span,
                format!("`{}` is taken, or is not a flag", flag.text),
                "write one like `-l` or `--lives`",
            );
        } else if !flags.contains(&flag.text) {
            flags.push(flag.text);
        }
    }
    let mut def = SlotDef::new(format!("option:{id}"), default.clone()).keep(Keep::Always);
    if let OptionKind::Number { min, max } = kind {
        def.kind = SlotKind::Number { min, max };
    }
    let slot = register(builder, record, id, Scope::Realm, def);
    let label = builder.name(record, "label", id);
    choices.iter().for_each(|choice| _ = builder.shown(choice, record.span()));
    builder.game.options.push(GameOption { id: id.to_owned(), label, flags, kind, default, slot });
}
