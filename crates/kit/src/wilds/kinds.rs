//! Reads what can live on a real-time map: creatures, foods and people.

use std::sync::Arc;

use talewright_content::{Field, Record};
use talewright_core::{Body, Builder, Look, Presence, Shape, Sprite};
use talewright_world::{Characters, Naming, Sprites};

use super::parts::{self, CALL, FLEE, FOLLOW, GRAZE, HUNT, PATROL, Part, RETALIATE};

static DROP: Shape = Shape::new("drop", &["item"], &["count", "chance"]);
static SLAIN: Shape = Shape::new("slain", &[], &[]).with_effects();
static STAGE: Shape = Shape::new("stage", &["weight"], &["name", "sprite"]);
/// The systems that fight and herd read their own parts of it.
pub static CREATURE: Shape = Shape::new(
    "creature",
    &["id"],
    &[
        "name",
        "sprite",
        "corpse",
        "hp",
        "atk",
        "def",
        "xp",
        "step",
        "respawn",
        "leash",
        "peaceful",
        "sound",
        "weight",
        "max_weight",
        "aliases",
        "was",
    ],
)
.with_children(&[&Shape::TEXT, PATROL, &FOLLOW, &HUNT, &RETALIATE, &FLEE, &CALL, &GRAZE, &DROP, &SLAIN, &STAGE]);
pub static FOOD: Shape =
    Shape::new("food", &["id"], &["name", "sprite", "holds", "regrows", "chew", "heals", "aliases", "was"]);

const LONGEST: u32 = 10_000_000;
const TILE_PIXELS: f64 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Creature,
    Food,
    Person,
}

pub struct Kind {
    pub naming: Naming,
    pub sort: Sort,
    pub look: u32,
    pub corpse: Option<u32>,
    /// Its HP, or how much it holds.
    pub most: u32,
    /// Whether a player can attack it. Then it also blocks their way.
    pub is_hostile: bool,
    pub step_ticks: u32,
    pub respawn_ticks: u32,
    /// How far it goes from its home or its owner.
    pub leash: u32,
    /// What it sounds like when it calls, flees or takes a target.
    pub sound: Option<Arc<str>>,
    pub(super) parts: Vec<Part>,
}

impl Kind {
    /// Whether it comes into the world only by being placed on a map.
    pub fn is_wild(&self) -> bool {
        self.sort != Sort::Person && !self.parts.iter().any(|part| matches!(part, Part::Follow { .. }))
    }

    pub fn body(&self, index: u32, at: [u32; 2]) -> Body {
        Body { is_solid: self.is_hostile, ..Body::new(index, self.look, at, self.most) }
    }

    /// Whether it ever goes for a player, or with `Some` for a creature of that kind.
    pub fn can_attack(&self, victim: Option<u32>) -> bool {
        self.parts.iter().any(|part| match part {
            Part::Hunt { prey, .. } => prey.contains(&victim),
            Part::Retaliate => victim.is_none(),
            _ => false,
        })
    }

    pub fn eats(&self, food: u32) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Graze { foods, .. } if foods.contains(&food)))
    }

    /// A look like this one's, with another name and sprite.
    pub fn restyled(builder: &mut Builder<'_>, like: Look, sprite: Option<&Field>) -> u32 {
        let sprite = sprite.and_then(|field| Sprites::on_map(builder, field, None, false)).or(like.sprite.clone());
        add_look(builder, Look { sprite, ..like })
    }
}

fn add_look(builder: &mut Builder<'_>, look: Look) -> u32 {
    let size = look.sprite.as_ref().and_then(|sprite| {
        let picture = builder.game().pictures.get(&sprite.image)?;
        Some(picture.width * picture.scale / f64::from(sprite.frames) / TILE_PIXELS)
    });
    builder.look(Look { size: size.unwrap_or(1.0).clamp(1.0, 3.0) as f32, ..look })
}

fn kind(builder: &mut Builder<'_>, record: &Record, id: &str, sort: Sort) -> Kind {
    let (naming, parts) = (Naming::read(builder, record, id, "name"), parts::read(builder, record));
    let is_tame = parts.iter().any(|part| matches!(part, Part::Follow { .. }));
    let is_hostile = sort == Sort::Creature && !is_tame && builder.flag(record, "peaceful") != Some(true);
    let most = match sort {
        Sort::Creature => builder.whole(record, "hp", 1..=1_000_000_000).unwrap_or(1),
        Sort::Food => builder.whole(record, "holds", 1..=63).unwrap_or(5),
        Sort::Person => 0,
    };
    let step_ticks = builder.whole(record, "step", 1..=1_000).unwrap_or(if sort == Sort::Person { 4 } else { 3 });
    let sprite = record.get("sprite").and_then(|field| match sort {
        Sort::Food => {
            let image = builder.picture_named(field)?;
            let picture = &builder.game().pictures[&image];
            Some(Arc::new(Sprite { frames: ((picture.width / picture.height) as u32).max(1), rows: Vec::new(), image }))
        }
        _ => Sprites::on_map(builder, field, None, false),
    });
    let (role, verb) = match sort {
        Sort::Creature if is_hostile => (Presence::Hostile, Some("attack")),
        Sort::Creature => (Presence::Companion, None),
        Sort::Food => (Presence::Solid, None),
        Sort::Person => (Presence::Companion, Some("talk")),
    };
    let (id, name) = (format!("{}:{id}", record.name.text), naming.name.clone());
    let look = Look { id, name, sprite, size: 1.0, role, verb, is_tally: sort == Sort::Food, step_ticks };
    let corpse = (sort == Sort::Creature).then(|| {
        let sprite = record.get("corpse").and_then(|field| builder.picture_named(field)).map(Sprite::still);
        let translated = builder.shown_template("Dead {1}", None).map(|wording| wording.replace("{1}", &look.name));
        let name = translated.unwrap_or_else(|| format!("Dead {}", look.name.to_lowercase()));
        let id = format!("{}/corpse", look.id);
        add_look(builder, Look { id, name, sprite, role: Presence::Litter, verb: Some("open"), ..look.clone() })
    });
    Kind {
        look: add_look(builder, look),
        respawn_ticks: builder.whole(record, "respawn", 1..=LONGEST).unwrap_or(300),
        leash: builder.whole(record, "leash", 1..=40).unwrap_or(if is_tame { 6 } else { 12 }),
        sound: record.get("sound").and_then(|name| builder.sound(name)),
        naming,
        sort,
        corpse,
        most,
        is_hostile,
        step_ticks,
        parts,
    }
}

pub(super) fn read(builder: &mut Builder<'_>) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (name, sort) in [(CREATURE.name, Sort::Creature), (FOOD.name, Sort::Food), (Characters::KIND, Sort::Person)] {
        for (record, id) in builder.definitions(name).into_iter().zip(builder.names(name).ids()) {
            kinds.push(kind(builder, record, id, sort));
        }
    }
    kinds
}
