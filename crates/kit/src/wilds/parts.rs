//! The behaviours that a creature is put together from. The first that has something to do has its way.

use talewright_content::{Field, Record};
use talewright_core::{Builder, Shape};
use talewright_world::Characters;

use super::{CREATURE, FOOD};

pub(super) const PATROL: &Shape = Characters::PATROL;
pub(super) static FOLLOW: Shape = Shape::new("follow", &[], &["distance"]);
pub(super) static HUNT: Shape = Shape::new("hunt", &["prey"], &["sight"]);
pub(super) static RETALIATE: Shape = Shape::new("retaliate", &[], &[]);
pub(super) static FLEE: Shape = Shape::new("flee", &[], &["below", "cry"]);
pub(super) static CALL: Shape = Shape::new("call", &[], &["within", "every", "cry"]);
pub(super) static GRAZE: Shape = Shape::new("graze", &["food"], &["sight"]);

pub(super) enum Part {
    /// Goes round the offsets from its home, or with none strays within the radius.
    Patrol {
        radius: u32,
        path: Vec<[i32; 2]>,
        every: u32,
        chance: f64,
    },
    Follow {
        distance: u32,
    },
    /// Kinds in order of preference, with `None` for a player.
    Hunt {
        prey: Vec<Option<u32>>,
        sight: u32,
    },
    Retaliate,
    Flee {
        below: f64,
        cry: String,
    },
    Call {
        within: u32,
        every: u32,
        cry: String,
    },
    Graze {
        foods: Vec<u32>,
        sight: u32,
    },
}

fn path(builder: &mut Builder<'_>, field: &Field) -> Vec<[i32; 2]> {
    let numbers: Option<Vec<i32>> =
        field.list().iter().map(|word| word.text.parse().ok().filter(|offset| (-40..=40).contains(offset))).collect();
    let numbers = numbers.filter(|numbers| !numbers.is_empty() && numbers.len() % 2 == 0);
    if numbers.is_none() {
        let help = "write pairs of offsets from where it is placed, each from -40 to 40, as in `4 0, 4 -3, 0 0`";
        builder.error(field.span, "this path cannot be read", help);
    }
    numbers.unwrap_or_default().chunks(2).map(|pair| [pair[0], pair[1]]).collect()
}

fn part(builder: &mut Builder<'_>, record: &Record) -> Option<Part> {
    let (sight, every) =
        (builder.whole(record, "sight", 1..=20).unwrap_or(6), builder.whole(record, "every", 1..=100_000));
    let (cry, listed) = (builder.label(record, "cry").unwrap_or_default(), |name| record.get(name).map(Field::list));
    Some(match record.name.text.as_str() {
        "patrol" => Part::Patrol {
            radius: builder.whole(record, "radius", 1..=40).unwrap_or(3),
            path: record.get("path").map(|field| path(builder, field)).unwrap_or_default(),
            every: every.unwrap_or(10),
            chance: builder.chance(record, "chance").unwrap_or(1.0),
        },
        "follow" => Part::Follow { distance: builder.whole(record, "distance", 1..=12).unwrap_or(2) },
        "hunt" => {
            let prey = |word: &Field| {
                if word.text == "player" { Some(None) } else { builder.resolve(CREATURE.name, word).map(Some) }
            };
            Part::Hunt { prey: listed("prey")?.iter().filter_map(prey).collect(), sight }
        }
        "retaliate" => Part::Retaliate,
        "flee" => Part::Flee { below: builder.chance(record, "below").unwrap_or(1.0), cry },
        "call" => Part::Call {
            within: builder.whole(record, "within", 1..=40).unwrap_or(10),
            every: every.unwrap_or(200),
            cry,
        },
        "graze" => {
            let first = builder.names(CREATURE.name).len() as u32;
            Part::Graze {
                foods: listed("food")?
                    .iter()
                    .filter_map(|word| Some(first + builder.resolve(FOOD.name, word)?))
                    .collect(),
                sight,
            }
        }
        _ => return None,
    })
}

/// A character's `wander` is a patrol of that radius.
pub(super) fn read(builder: &mut Builder<'_>, record: &Record) -> Vec<Part> {
    let names = [PATROL, &FOLLOW, &HUNT, &RETALIATE, &FLEE, &CALL, &GRAZE].map(|shape| shape.name);
    let written = record.children.iter().filter(|child| names.contains(&&*child.name.text));
    if let Some(idle) = written.clone().skip_while(|child| !child.is(PATROL.name)).nth(1) {
        let message = "this behaviour never runs, because the `<patrol>` before it always has something to do";
        builder.warn(idle.span(), message, "put the `<patrol>` last");
    }
    let mut parts: Vec<Part> = written.filter_map(|child| part(builder, child)).collect();
    let radius = record.get("wander").and_then(|field| field.text.parse().ok()).filter(|&radius| radius > 0);
    parts.extend(radius.map(|radius| Part::Patrol { radius, path: Vec::new(), every: 12, chance: 0.5 }));
    parts
}
