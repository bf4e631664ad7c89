//! The elements that this system reads.

use talewright_core::Shape;
use talewright_world::{Characters, Places};

static BARRED: Shape = Shape::new("barred", &[], &["if"]).with_prose();
pub(crate) static MAP: Shape = Shape::new(
    Places::MAP,
    &["id"],
    &["name", "music", "x", "y", "encounters", "chance", "realtime", "aliases", "was"],
)
.with_children(&[&Shape::TEXT, &Shape::MUSIC])
.in_family(Places::FAMILY);
pub(crate) static SIGN: Shape = Shape::new("sign", &["id"], &["name", "sprite", "present", "node", "aliases", "was"])
    .with_children(&[&Shape::TEXT, Characters::BRAIN]);
pub(crate) static CHEST: Shape =
    Shape::new("chest", &["id"], &["name", "sprite", "if", "aliases", "was"]).with_children(&[&BARRED]).with_effects();
pub(crate) static DOOR: Shape =
    Shape::new("door", &["id", "to"], &["x", "y", "if", "name", "sprite", "aliases", "was"])
        .with_children(&[&BARRED])
        .with_effects();
pub(crate) static TRIGGER: Shape =
    Shape::new("trigger", &["id"], &["name", "node", "if", "once", "width", "height", "secret", "was"])
        .with_children(&[Characters::BRAIN])
        .with_effects();
pub(crate) static AREA: Shape = Shape::new("area", &["id", "encounters"], &["chance", "if", "width", "height", "was"]);

pub(crate) static LOAD_MAP: Shape = Shape::new("load_map", &["map"], &["x", "y"]);
pub(crate) static MOVE_NPC: Shape = Shape::new("move_npc", &["character", "x", "y"], &["speed"]);
pub(crate) static MOVE_PLAYER: Shape = Shape::new("move_player", &["x", "y"], &["speed"]);
pub(crate) static FACE: Shape = Shape::new("face", &["character", "direction"], &[]);
pub(crate) static SAY: Shape = Shape::new("say", &[], &["if"]).with_prose();
