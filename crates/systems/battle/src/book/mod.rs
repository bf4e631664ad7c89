//! A game's rules of battle, compiled. Nothing here changes in play.

mod blocks;
mod combat;
mod creatures;
mod formula;
mod gear;
mod growth;
mod moves;
mod skills;
mod stats;
mod statuses;
mod tactics;
mod vocabulary;
mod words;

use std::sync::Arc;

pub(crate) use combat::{Combat, MOST_ENEMIES, Troop, refuse_crowd};
pub(crate) use creatures::{Creature, Phase};
pub(crate) use gear::{Gear, Recipe, imply};
pub(crate) use growth::{Build, Class, Club, Growth};
pub(crate) use moves::{Action, Move, On};
pub(crate) use skills::{Aim, Skill};
pub(crate) use stats::{LARGEST, MOST_STATS, StatList, Stats, plain};
pub(crate) use statuses::{Stacking, Status, When};
pub(crate) use tactics::{Pick, Rule};
use talewright_content::{Field, Record};
use talewright_core::{Builder, Shape, Strip, Type, rules::Expr};
use talewright_kit::Story;
pub(crate) use talewright_kit::{Formula, Unplayed};
use talewright_world::Naming;
pub(crate) use vocabulary::Fact;
pub(crate) use words::{Word, Words};

pub(crate) struct Book {
    pub growth: Growth,
    pub combat: Combat,
    pub stats: StatList,
    pub statuses: Vec<Status>,
    pub skills: Vec<Skill>,
    /// Each item that is a skill, and that skill.
    pub usable: Vec<(u32, u32)>,
    /// The enemies, and then the summons.
    pub creatures: Vec<Creature>,
    /// By encounter.
    pub troops: Vec<Troop>,
    pub classes: Vec<Class>,
    pub clubs: Vec<Club>,
    pub gear: Vec<Gear>,
    pub recipes: Vec<Recipe>,
    pub words: Words,
}

impl Book {
    pub fn compile(builder: &mut Builder<'_>, story: &Story, growth: Growth) -> Self {
        let stats = StatList::read(builder);
        let vocabulary = Arc::new(vocabulary::of_fighters());
        let (statuses, skills) = builder.using(&vocabulary, |builder| {
            (statuses::read(builder, &stats), skills::read(builder, &stats, &story.nouns.items))
        });
        let (combat, classes) = (Combat::read(builder, &skills), growth::classes(builder, &stats, &growth));
        let book = Self {
            creatures: creatures::read(builder, &stats, &skills, &combat, &vocabulary),
            troops: combat::troops(builder, &story.fights, &combat),
            usable: skills.iter().zip(0..).filter_map(|(skill, index)| Some((skill.item?, index))).collect(),
            clubs: growth::clubs(builder),
            gear: gear::equipment(builder, &stats, &growth, &story.nouns.items),
            recipes: gear::recipes(builder, &stats, &growth),
            words: Words::compile(builder),
            growth,
            combat,
            stats,
            statuses,
            skills,
            classes,
        };
        if builder.diagnostics.errors() == 0 {
            book.try_formulas(builder);
        }
        book
    }

    pub fn has_timing(&self) -> bool {
        self.combat.guard_timing.is_some() || self.skills.iter().any(|skill| skill.timing.is_some())
    }

    pub fn skill(&self, skill: u32) -> &Skill {
        &self.skills[skill as usize]
    }

    pub fn status(&self, status: u32) -> &Status {
        &self.statuses[status as usize]
    }

    pub fn creature(&self, creature: u32) -> &Creature {
        &self.creatures[creature as usize]
    }
}

/// Each definition of a kind, with its name.
pub(crate) fn named<'a>(builder: &Builder<'a>, shape: &Shape) -> Vec<(&'a Record, Naming)> {
    let (records, names) = (builder.definitions(shape.name), builder.names(shape.name));
    records
        .into_iter()
        .zip(names.ids())
        .map(|(record, id)| (record, Naming::read(builder, record, id, "name")))
        .collect()
}

/// The definition of a kind that a game has at most one of.
pub(crate) fn only<'a>(builder: &mut Builder<'a>, shape: &Shape) -> Option<&'a Record> {
    let records = builder.definitions(shape.name);
    if let [first, second, ..] = records[..] {
        let help = format!("join it to the one at {}", builder.game().sources.mention(first.span()));
        builder.error(second.span(), format!("a game has one `<{}>`", shape.name), help);
    }
    records.first().copied()
}

/// The things that an attribute lists, in order and as often as it does.
pub(crate) fn listed(builder: &mut Builder<'_>, field: Option<&Field>, kind: &str) -> Vec<u32> {
    field.map(Field::list).unwrap_or_default().iter().filter_map(|id| builder.resolve(kind, id)).collect()
}

/// A number as a spreadsheet writes it, or an expression that may roll dice.
pub(crate) fn amount(builder: &mut Builder<'_>, field: Option<&Field>) -> Option<Expr> {
    let field = field?;
    let plain = talewright_content::parse_number(&field.text).map(talewright_core::Value::Number).map(Expr::Const);
    plain.or_else(|| builder.expression(field, Some(Type::Number)))
}

/// A number within a range, which may be written as a percentage.
pub(crate) fn factor(builder: &mut Builder<'_>, record: &Record, name: &str, most: f64) -> Option<f64> {
    let field = record.get(name)?;
    let (digits, scale) = field.text.strip_suffix('%').map_or((&*field.text, 1.0), |digits| (digits, 100.0));
    let factor = talewright_content::parse_number(digits).map(|number| number / scale);
    if factor.is_none_or(|factor| !(0.0..=most).contains(&factor)) {
        let help = format!("write a number from 0 to {most}, such as `0.5` or `50%`");
        builder.error(field.span, format!("`{name}` cannot be `{}`", field.text), help);
        return None;
    }
    factor
}

/// With no count of `frames`, they are square.
pub(crate) fn strip(builder: &mut Builder<'_>, field: Option<&Field>, frames: Option<u32>) -> Option<Strip> {
    let image = builder.picture_named(field?)?;
    let picture = &builder.game().pictures[&image];
    let frames = frames.unwrap_or((libm::round(picture.width / picture.height) as u32).clamp(1, 64));
    let size = [picture.width / f64::from(frames), picture.height].map(|units| units * picture.scale);
    Some(Strip { size, frames, image })
}
