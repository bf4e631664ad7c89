//! The numbers that every battle goes by, and what each encounter adds to them.

use std::sync::Arc;

use talewright_content::{Field, Record, parse_number};
use talewright_core::{Builder, Timing, TimingKind};
use talewright_kit::Fights;
use talewright_world::{Items, Naming};

use super::{Aim, Formula, Skill, factor};
use crate::shapes::{COMBAT, SKILL, STATUS, TIMING};

/// The most fighters on one side at once.
pub(crate) const MOST_ENEMIES: usize = 8;

pub(crate) struct Combat {
    pub damage: Formula,
    /// The lowest value of `$r`, and how many it has.
    pub variance: (f64, u32),
    pub critical: f64,
    pub critical_factor: f64,
    /// What a missed timing leaves of the attacker's stat, and what a timed guard does.
    pub missed: f64,
    pub blocked: f64,
    pub guard_timing: Option<Timing>,
    pub escape: Formula,
    pub points: Formula,
    /// The skills behind Fight and Guard.
    pub attack: u32,
    pub guard: Option<u32>,
    pub currency: Option<u32>,
    /// The status that the party has once for each time that it has lost this fight.
    pub mercy: Option<u32>,
    pub summons: usize,
    pub rounds: u32,
    pub victory_music: Option<Arc<str>>,
    pub defeat_music: Option<Arc<str>>,
    /// For enemies that have no encounter.
    pub usual: Troop,
}

/// The enemies of a battle, and its setting.
#[derive(Clone)]
pub(crate) struct Troop {
    pub naming: Naming,
    pub enemies: Vec<u32>,
    pub is_escapable: bool,
    pub music: Option<Arc<str>>,
    pub background: Option<Arc<str>>,
}

pub(super) fn music(builder: &mut Builder<'_>, record: &Record, name: &str) -> Option<Arc<str>> {
    builder.track(record.get(name)?)
}

pub(super) fn background(builder: &mut Builder<'_>, record: &Record) -> Option<Arc<str>> {
    builder.picture_named(record.get("background")?)
}

/// A field names a `<timing>`, or a kind with its usual numbers.
pub(super) fn timing(builder: &mut Builder<'_>, field: Option<&Field>) -> Option<Timing> {
    use TimingKind::{Hold, Mash, Press, Sequence};
    const KINDS: [(&str, TimingKind); 4] = [("press", Press), ("hold", Hold), ("sequence", Sequence), ("mash", Mash)];
    let field = field?;
    let implied = Record::implied(TIMING.name, field.span, [("kind", field.clone())]);
    let record = match builder.names(TIMING.name).find(&field.text) {
        None if KINDS.iter().any(|(kind, _)| *kind == field.text) => &implied,
        None if builder.names(TIMING.name).is_empty() => {
            builder.error(
                field.span,
                format!("there is no timing `{}`", field.text),
                "write `press`, `hold`, `sequence` or `mash`",
            );
            return None;
        }
        _ => builder.definitions(TIMING.name)[builder.resolve(TIMING.name, field)? as usize],
    };
    let kind = builder.keyword(record, "kind", &KINDS)?;
    let (seconds, presses) = match kind {
        Press | Hold => (1.0, 1),
        Sequence => (3.0, 4),
        Mash => (2.5, 10),
    };
    let mut span_of_time = |name: &str, least: f64, most: f64| {
        let (seconds, field) = factor(builder, record, name, most).zip(record.get(name))?;
        if seconds < least {
            builder.warn(
                field.span,
                format!("nobody could meet this `{name}`, so it counts as {least}"),
                "write that, or more",
            );
        }
        Some(seconds.max(least))
    };
    Some(Timing {
        kind,
        seconds: span_of_time("seconds", 0.2, 30.0).unwrap_or(seconds),
        window: span_of_time("window", 0.02, 5.0).unwrap_or(0.15),
        presses: builder.whole(record, "presses", 1..=if kind == Sequence { 10 } else { 100 }).unwrap_or(presses),
        is_guard: false,
        commands: ["react hit", "react miss"],
    })
}

/// Every `<timing>` is read here, so that one which nothing uses has its mistakes reported too.
fn guard_timing(builder: &mut Builder<'_>, combat: &Record) -> Option<Timing> {
    builder.definitions(TIMING.name).into_iter().for_each(|record| _ = timing(builder, record.get("id")));
    timing(builder, combat.get("guard_timing")).map(|timing| Timing { is_guard: true, ..timing })
}

fn variance(builder: &mut Builder<'_>, field: &Field) -> Option<(f64, u32)> {
    let ends: Option<Vec<f64>> = field.text.split("..").map(parse_number).collect();
    match ends.as_deref() {
        Some(&[low, high]) if low == libm::floor(low) && (0.0..=1_000.0).contains(&(high - low)) => {
            Some((low, (high - low) as u32 + 1))
        }
        _ => {
            builder.error(
                field.span,
                format!("`variance` cannot be `{}`", field.text),
                "write the whole numbers that `$r` lies between, at most 1,000 apart, such as `95..105`",
            );
            None
        }
    }
}

impl Combat {
    pub(super) fn read(builder: &mut Builder<'_>, skills: &[Skill]) -> Self {
        let absent = Record::default();
        let record = builder.definitions(COMBAT.name).first().copied().unwrap_or(&absent);
        let attack = builder.reference(record, "attack", SKILL.name);
        if let Some((skill, field)) = attack.map(|skill| &skills[skill as usize]).zip(record.get("attack"))
            && (skill.tp > 0.0 || skill.item.is_some() || skill.aim == Aim::Fallen || skill.when != true.into())
        {
            let help = "take `tp`, `item` and `if` off that skill, so that a fighter always has a move";
            builder.error(field.span, "the skill behind Fight cannot always be used", help);
        }
        if let Some(field) =
            record.get("escape").filter(|field| parse_number(&field.text).is_some_and(|chance| chance <= 0.0))
        {
            builder.error(
                field.span,
                "nobody could ever escape",
                "remove this, and give each encounter `escapable=\"false\"`",
            );
        }
        let currency = builder.reference(record, "currency", Items::KIND);
        Self {
            damage: Formula::read(builder, record.get("damage"), &["A", "D", "power", "r"], 1.0),
            variance: record.get("variance").and_then(|field| variance(builder, field)).unwrap_or((100.0, 1)),
            critical: builder.chance(record, "critical").unwrap_or(0.0),
            critical_factor: factor(builder, record, "critical_factor", 100.0).unwrap_or(2.0),
            missed: factor(builder, record, "missed", 1.0).unwrap_or(0.5),
            blocked: factor(builder, record, "blocked", 1.0).unwrap_or(0.5),
            guard_timing: guard_timing(builder, record),
            escape: Formula::read(builder, record.get("escape"), &["tries", "level", "enemy_level"], 1.0),
            points: Formula::read(builder, record.get("points"), &["level", "clubs"], 0.0),
            attack: attack.unwrap_or_default(),
            guard: builder.reference(record, "guard", SKILL.name),
            mercy: builder.reference(record, "mercy", STATUS.name),
            summons: builder.whole(record, "summons", 0..=4).unwrap_or(2) as usize,
            rounds: builder.whole(record, "rounds", 1..=1_000).unwrap_or(100),
            victory_music: music(builder, record, "victory_music"),
            defeat_music: music(builder, record, "defeat_music"),
            usual: Troop {
                naming: Naming::read(builder, record, "", "name"),
                enemies: Vec::new(),
                is_escapable: true,
                music: music(builder, record, "music"),
                background: background(builder, record),
            },
            currency,
        }
    }
}

pub(super) fn troops(builder: &mut Builder<'_>, fights: &Fights, combat: &Combat) -> Vec<Troop> {
    let all = builder.definitions(Fights::ENCOUNTER).into_iter().zip(&fights.encounters);
    let troop = |(record, encounter): (&Record, &talewright_kit::Encounter)| Troop {
        naming: encounter.naming.clone(),
        enemies: encounter.enemies.clone(),
        is_escapable: record.get("escapable").and_then(|flag| talewright_content::parse_bool(&flag.text))
            != Some(false),
        music: music(builder, record, "music").or(combat.usual.music.clone()),
        background: background(builder, record).or(combat.usual.background.clone()),
    };
    let troops: Vec<Troop> = all.map(troop).collect();
    troops.iter().for_each(|troop| refuse_crowd(builder, troop));
    troops
}

pub(crate) fn refuse_crowd(builder: &mut Builder<'_>, troop: &Troop) {
    if troop.enemies.len() > MOST_ENEMIES {
        let message = format!("the fight `{}` has more than the limit of {MOST_ENEMIES} enemies", troop.naming.id);
        builder.error(troop.naming.span, message, "split it in two, or have one of them summon the rest");
    }
}
