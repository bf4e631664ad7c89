//! The definitions that the system reads. An open one also takes the game's stats as attributes.

use talewright_core::Shape;
use talewright_kit::Fights;

/// Enemies, and what the party can summon.
pub(crate) const CREATURE: &str = "combatant";

pub(crate) static COMBAT: Shape = Shape::new(
    "combat",
    &["stat", "damage", "xp", "attack"],
    &[
        "guard",
        "variance",
        "critical",
        "critical_factor",
        "missed",
        "blocked",
        "guard_timing",
        "escape",
        "currency",
        "party",
        "summons",
        "skills",
        "slots",
        "levels",
        "points",
        "most_effort",
        "rounds",
        "music",
        "victory_music",
        "defeat_music",
        "background",
        "mercy",
    ],
);
pub(crate) static STAT: Shape = Shape::new("stat", &["id"], &["name", "aliases", "formula", "against", "was"]);
pub(crate) static TIMING: Shape = Shape::new("timing", &["id", "kind"], &["seconds", "window", "presses"]);

static HIT: Shape = Shape::new("hit", &[], &["power", "with", "times", "drain", "on", "if", "chance"]);
static HARM: Shape = Shape::new("harm", &["hp"], &["on", "if", "chance"]);
static RESTORE: Shape = Shape::new("restore", &[], &["hp", "tp", "on", "if", "chance"]);
static REVIVE: Shape = Shape::new("revive", &["hp"], &["on", "if", "chance"]);
static INFLICT: Shape = Shape::new("inflict", &["status"], &["rounds", "on", "if", "chance"]);
static CURE: Shape = Shape::new("cure", &[], &["status", "on", "if", "chance"]);
static CALL: Shape = Shape::new("summon", &["id"], &["rounds", "if", "chance"]);
static FALL: Shape = Shape::new("fall", &[], &["on", "if", "chance"]);
static SAY: Shape = Shape::new("text", &[], &["if", "chance"]).with_prose();
static ANNOUNCE: Shape = Shape::new("announce", &[], &[]).with_prose();
static ABOUT: Shape = Shape::new("about", &[], &[]).with_prose();
static MOVES: [&Shape; 9] = [&HIT, &HARM, &RESTORE, &REVIVE, &INFLICT, &CURE, &CALL, &FALL, &SAY];

pub(crate) static SKILL: Shape = Shape::new(
    "skill",
    &["id"],
    &["name", "tp", "item", "target", "timing", "if", "animation", "sound", "aliases", "was"],
)
.with_children(&[&ABOUT, &ANNOUNCE, &HIT, &HARM, &RESTORE, &REVIVE, &INFLICT, &CURE, &CALL, &FALL, &SAY]);

pub(crate) static TRIGGERS: [Shape; 4] = [
    Shape::new("on_start", &[], &[]).with_children(&MOVES),
    Shape::new("on_round", &[], &[]).with_children(&MOVES),
    Shape::new("on_hit", &[], &[]).with_children(&MOVES),
    Shape::new("on_end", &[], &[]).with_children(&MOVES),
];
pub(crate) static STATUS: Shape = Shape::new(
    "status",
    &["id"],
    &[
        "name",
        "icon",
        "harmful",
        "rounds",
        "stacking",
        "most",
        "taken",
        "critical",
        "shield",
        "taunts",
        "redirects",
        "reflects",
        "skips",
        "fragile",
        "was",
    ],
)
.with_children(&[&ANNOUNCE, &TRIGGERS[0], &TRIGGERS[1], &TRIGGERS[2], &TRIGGERS[3]])
.open();

static RULE: Shape = Shape::new("rule", &["use"], &["if", "chance", "prefer", "once"]);
pub(crate) static TACTICS: Shape = Shape::new("tactics", &["id"], &["extends"]).with_children(&[&RULE]);
static DROP: Shape = Shape::new("drop", &["item"], &["count", "chance"]);
static PHASE: Shape = Shape::new("phase", &["becomes"], &["if", "music", "background"]).with_children(&MOVES);
const CREATURE_ATTRIBUTES: &[&str] = &[
    "name", "sprite", "image", "frames", "level", "class", "xp", "gold", "skills", "basic", "tactics", "extends",
    "immune", "was",
];
pub(crate) static ENEMY: Shape = Shape::new(Fights::ENEMY, &["id"], CREATURE_ATTRIBUTES)
    .with_children(&[&RULE, &DROP, &PHASE])
    .in_family(CREATURE)
    .open()
    .richer();
pub(crate) static SUMMON: Shape =
    Shape::new("summon", &["id"], CREATURE_ATTRIBUTES).with_children(&[&RULE, &PHASE]).in_family(CREATURE).open();
static ESCAPE: Shape = Shape::new("escape", &[], &[]).with_effects();
pub(crate) static ENCOUNTER: Shape = Shape::new(
    Fights::ENCOUNTER,
    &["id", "enemies"],
    &["name", "sprite", "win_if", "escapable", "returns", "music", "background", "was"],
)
.with_children(&[&Shape::TEXT, Fights::VICTORY, Fights::DEFEAT, &ESCAPE])
.richer();

static LEARNS: Shape = Shape::new("learns", &["skill", "level"], &[]);
pub(crate) static CLASS: Shape = Shape::new("class", &["id"], &["name", "was"]).with_children(&[&LEARNS]).open();
pub(crate) static CLUB: Shape = Shape::new("club", &["id"], &["name", "skill", "was"]);
pub(crate) static MEMBER: Shape =
    Shape::new("member", &["id", "class"], &["name", "level", "portrait", "wears", "if", "aliases", "was"]);

/// What a piece of equipment or a recipe passes on to the item that stands for it.
pub(crate) const ITEM_ATTRIBUTES: &[&str] =
    &["id", "name", "image", "found", "held", "droppable", "aliases", "unique", "count", "max", "was"];
pub(crate) static EQUIPMENT: Shape = Shape::new("equipment", &["id"], &["slot"]).with_children(&[&Shape::TEXT]).open();
pub(crate) static RECIPE: Shape =
    Shape::new("recipe", &["id", "cost"], &["slots"]).with_children(&[&Shape::TEXT]).open();
pub(crate) static FORGE: Shape = Shape::new("forge", &["crystal", "cost"], &["name", "most"]);

static FIGHTER: Shape =
    Shape::new("fighter", &["class"], &["level", "wears", "effort", "skills", "clubs", "beside", "joins"]);
pub(crate) static LINEUP: Shape = Shape::new("lineup", &["id"], &["items"]).with_children(&[&FIGHTER]);
pub(crate) static POLICY: Shape = Shape::new("policy", &["for"], &["timed", "blocked"]);
pub(crate) static BALANCE: Shape = Shape::new(
    "balance",
    &["id", "lineup", "fights"],
    &["policy", "timing", "runs", "wins", "rounds", "level", "hp_spent", "tp_spent"],
);

pub(crate) static ALL: [&Shape; 18] = [
    &COMBAT, &STAT, &TIMING, &SKILL, &STATUS, &TACTICS, &ENEMY, &SUMMON, &ENCOUNTER, &CLASS, &CLUB, &MEMBER,
    &EQUIPMENT, &RECIPE, &FORGE, &LINEUP, &POLICY, &BALANCE,
];
