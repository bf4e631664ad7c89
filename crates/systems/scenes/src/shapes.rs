//! The elements that this system reads.

use talewright_core::Shape;

const fn prose(name: &'static str) -> Shape {
    Shape::new(name, &[], &["if"]).with_prose()
}

static BARRED: Shape = prose("barred");
static EXIT: Shape = Shape::new("exit", &["to"], &["if", "label", "aliases", "area"]).with_children(&[&BARRED]);
static LAYER: Shape = Shape::new("layer", &["image"], &["if", "area"]);
static FATAL: Shape = Shape::new("fatal", &[], &["without", "if", "title"]).with_prose();
pub(crate) static SCENE: Shape = Shape::new("scene", &["id"], &["name", "image", "aliases", "was"]).with_children(&[
    &Shape::TEXT,
    &Shape::IMAGE,
    &EXIT,
    &LAYER,
    &FATAL,
]);

static LASTING_TEXT: Shape = prose("lasting_text");
pub(crate) static EVENT: Shape = Shape::new(
    "event",
    &["id"],
    &[
        "kind",
        "on",
        "item",
        "with",
        "action",
        "needs",
        "keep",
        "at",
        "who",
        "requires",
        "if",
        "chance",
        "ending",
        "title",
        "image",
        "lasting_image",
        "scope",
        "was",
    ],
)
.with_children(&[&LASTING_TEXT, &Shape::IMAGE])
.with_effects();

static OTHERWISE: Shape = prose("otherwise");
pub(crate) static ACTION: Shape =
    Shape::new("action", &["id"], &["label", "at", "if", "who", "area", "aliases", "was"]).with_children(&[&OTHERWISE]);

static WANDER: Shape = Shape::new("wander", &[], &["chance", "in", "moves"]);
pub(crate) static HERO: Shape =
    Shape::new("hero", &["id"], &["name", "image", "start", "figure", "area", "aliases", "was"]).with_children(&[
        &Shape::TEXT,
        &Shape::IMAGE,
        &WANDER,
    ]);

pub(crate) static MOVE: Shape = Shape::new("move", &["to"], &["arrive"]);
pub(crate) static CALL: Shape = Shape::new("call", &["event"], &[]);
