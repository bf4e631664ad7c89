//! The elements that a story reads.

use talewright_core::Shape;

static LASTING_TEXT: Shape = Shape::new("lasting_text", &[], &["if"]).with_prose();
pub(super) static EVENT: Shape = Shape::new(
    "event",
    &["id"],
    &[
        "kind",
        "on",
        "item",
        "with",
        "action",
        "character",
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

static OTHERWISE: Shape = Shape::new("otherwise", &[], &["if"]).with_prose();
pub(super) static ACTION: Shape =
    Shape::new("action", &["id"], &["label", "at", "if", "who", "area", "aliases", "was"]).with_children(&[&OTHERWISE]);

pub(super) static MOVE: Shape = Shape::new("move", &["to"], &["arrive"]);
pub(super) static CALL: Shape = Shape::new("call", &["event"], &[]);
