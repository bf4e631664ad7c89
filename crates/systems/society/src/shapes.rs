//! The definitions that a society is written in.

use talewright_core::Shape;
use talewright_world::Places;

const fn spoken(name: &'static str) -> Shape {
    Shape::new(name, &[], &["if", "voice", "opens"]).with_prose()
}

static LINE: Shape = spoken("line");
static TITLE: Shape = spoken("title");
static ASK: Shape = spoken("ask");
static TASK: Shape = spoken("task");
static REPLY: Shape = spoken("reply");
static THANKS: Shape = spoken("thanks");
static SAYINGS: [&Shape; 1] = [&LINE];

pub(crate) static SOCIETY: Shape = Shape::new(
    Places::COUNTRY,
    &["id", "currency", "interior", "props", "hub_jobs"],
    &["name", "called", "guilds", "home", "town_music", "city_music", "inside_music", "ruin_music"],
)
.in_family(Places::FAMILY);
pub(crate) static DIMENSION: Shape = Shape::new("dimension", &["id", "landscapes"], &["name"]);
pub(crate) static LANDSCAPE: Shape =
    Shape::new("landscape", &["id", "sheet", "colour"], &["name", "woods", "ponds", "music"]);
pub(crate) static NAMES: Shape = Shape::new("names", &["id"], &[]).with_prose();
pub(crate) static GUISE: Shape = Shape::new("guise", &["for", "sprite", "portrait"], &[]);
pub(crate) static RESIDENT: Shape = Shape::new("resident", &["at"], &["character", "sign", "chest", "door", "in"]);

pub(crate) static GOOD: Shape = Shape::new("good", &["id", "price"], &["called", "found", "sprite", "from", "lore"]);
pub(crate) static JOB: Shape = Shape::new("job", &["id"], &["name", "priority", "suits", "jars", "travel"]);
pub(crate) static TRADE: Shape =
    Shape::new("trade", &["id", "jobs", "sign"], &["name", "makes", "furniture", "lends", "focus", "neutral", "guild"])
        .with_children(&SAYINGS);
pub(crate) static FOCUS: Shape =
    Shape::new("focus", &["id", "kind", "names", "subgroups", "emblem", "colour"], &["name"]).with_children(&SAYINGS);

pub(crate) static TRAIT: Shape = Shape::new("trait", &["id"], &["name", "appeal"]);
pub(crate) static VOICE: Shape = Shape::new("voice", &["id"], &["if"]);
pub(crate) static CULTURE: Shape = Shape::new("culture", &["id"], &["name", "suits", "jars"]).with_children(&SAYINGS);
pub(crate) static INTEREST: Shape = Shape::new("interest", &["id"], &["name", "suits"]).with_children(&SAYINGS);
pub(crate) static LEISURE: Shape = Shape::new("leisure", &["id"], &["name", "suits"]).with_children(&SAYINGS);
pub(crate) static AMBITION: Shape = Shape::new("ambition", &["id"], &["name", "suits"]).with_children(&SAYINGS);
pub(crate) static LORE: Shape = Shape::new("lore", &["id"], &["name", "known"]).with_children(&SAYINGS);
pub(crate) static PHRASE: Shape = Shape::new("phrase", &["for"], &[]).with_prose();
pub(crate) static LINES: Shape = Shape::new("lines", &["id"], &[]).with_children(&SAYINGS);

const OF_STEPS: &[&str] = &["kind", "label", "item", "count", "to", "thing", "at", "from", "in", "near", "of", "if"];
static STEP: Shape = Shape::new("step", &[], OF_STEPS).with_children(&[&TASK, &REPLY]);
static CHANGE: Shape = Shape::new("change", &["kind"], &["who", "with", "as", "to", "by", "id"]);
static ACCEPTED: Shape = Shape::new("accepted", &[], &[]).with_effects();
static FINISHED: Shape = Shape::new("finished", &[], &[]).with_effects();
static WAY: Shape = Shape::new("way", &["label"], &["if"]).with_children(&[&STEP, &CHANGE, &THANKS, &FINISHED]);
pub(crate) static PART: Shape = Shape::new("part", &["pool", "kind"], OF_STEPS).with_children(&[&TASK, &REPLY]);
pub(crate) static PLOT: Shape =
    Shape::new("plot", &["id", "conflict"], &["if", "pays", "pinned"]).with_children(&[&TITLE, &ASK, &WAY, &ACCEPTED]);
pub(crate) static OBJECTIVE: Shape =
    Shape::new("objective", &["id", "kind", "level", "pay"], &[]).with_children(&SAYINGS);

pub(crate) static ALL: [&Shape; 22] = [
    &SOCIETY, &DIMENSION, &LANDSCAPE, &NAMES, &GUISE, &RESIDENT, &GOOD, &JOB, &TRADE, &FOCUS, &TRAIT, &VOICE, &CULTURE,
    &INTEREST, &LEISURE, &AMBITION, &LORE, &LINES, &PHRASE, &PART, &PLOT, &OBJECTIVE,
];
