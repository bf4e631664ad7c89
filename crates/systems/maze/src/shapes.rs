//! The elements that this system reads.

use talewright_core::Shape;
use talewright_world::Places;

static MONSTER: Shape = Shape::new("monster", &[], &["name", "sprite", "hits", "survival"]);
static MESSAGE: Shape = Shape::new("message", &["for"], &["if"]).with_prose();
static ENDING: Shape = Shape::new("ending", &["for"], &["title", "image"]);
static PICTURES: Shape = Shape::new("pictures", &[], &["tiles", "chest", "flight", "entrance", "exit", "stench"]);
pub(crate) static MAZE: Shape = Shape::new(
    "maze",
    &["id", "ammunition"],
    &[
        "name", "rows", "columns", "extra", "wrap", "percent", "monsters", "treasure", "to", "back", "sprite", "music",
        "aliases", "was",
    ],
)
.with_children(&[&Shape::TEXT, &Shape::MUSIC, &MONSTER, &MESSAGE, &ENDING, &PICTURES])
.in_family(Places::FAMILY);

pub(crate) static FLEE: Shape = Shape::new("flee", &[], &[]);
pub(crate) static VANISH: Shape = Shape::new("vanish", &[], &[]);
