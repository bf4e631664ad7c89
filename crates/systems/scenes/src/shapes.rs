//! The elements that this system reads.

use talewright_core::Shape;
use talewright_world::Places;

static BARRED: Shape = Shape::new("barred", &[], &["if"]).with_prose();
static EXIT: Shape = Shape::new("exit", &["to"], &["if", "label", "aliases", "area"]).with_children(&[&BARRED]);
static LAYER: Shape = Shape::new("layer", &["image"], &["if", "area"]);
static FATAL: Shape = Shape::new("fatal", &[], &["without", "if", "title"]).with_prose();
pub(crate) static SCENE: Shape = Shape::new("scene", &["id"], &["name", "image", "music", "aliases", "was"])
    .with_children(&[&Shape::TEXT, &Shape::IMAGE, &Shape::MUSIC, &EXIT, &LAYER, &FATAL])
    .in_family(Places::FAMILY);

static WANDER: Shape = Shape::new("wander", &[], &["chance", "in", "moves"]);
pub(crate) static HERO: Shape =
    Shape::new("hero", &["id"], &["name", "image", "start", "figure", "area", "aliases", "was"]).with_children(&[
        &Shape::TEXT,
        &Shape::IMAGE,
        &WANDER,
    ]);
