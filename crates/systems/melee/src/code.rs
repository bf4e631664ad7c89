//! The game's own numbers and formulas for a fight.

use talewright_content::{Field, Record};
use talewright_core::{
    Builder, Shape, Type,
    rules::{Env, Fault},
};
use talewright_kit::{Formula, Unplayed};

pub(crate) static MELEE: Shape = Shape::new(
    "melee",
    &["atk", "def", "hp", "xp", "damage"],
    &[
        "hits",
        "critical",
        "critical_damage",
        "dice",
        "round",
        "levels",
        "slots",
        "wake",
        "death_loss",
        "mends",
        "mends_every",
        "calm",
        "corpse_ticks",
    ],
)
.with_children(&[&Shape::TEXT]);

pub(crate) fn definition<'a>(builder: &Builder<'a>) -> Option<&'a Record> {
    builder.definitions(MELEE.name).first().copied()
}

/// By level.
pub(crate) struct Levels {
    /// The experience that it takes in all.
    pub thresholds: Vec<u32>,
    /// ATK, DEF, the most HP, and the HP that mends at a time.
    pub stats: Vec<[u32; 4]>,
}

impl Levels {
    pub fn read(builder: &mut Builder<'_>) -> Self {
        let (found, absent) = (builder.definitions(MELEE.name), Record::default());
        let span = builder.settings.get("systems").map_or(builder.settings.span(), |systems| systems.span);
        match found[..] {
            [] => {
                let help = "copy it from a game that `talewright new DIR --template online` writes";
                builder.error(span, "the `melee` system needs a `<melee>`, with the game's formulas", help);
            }
            [_, second, ..] => builder.error(second.span(), "a game has one `<melee>`", "join the two"),
            _ => {}
        }
        let record = found.first().copied().unwrap_or(&absent);
        let (top, errors) = (builder.whole(record, "levels", 1..=200).unwrap_or(50), builder.diagnostics.errors());
        let [xp, stats @ ..] =
            ["xp", "atk", "def", "hp", "mends"].map(|name| Formula::read(builder, record.get(name), &["level"], 0.0));
        let mut levels = Self { thresholds: Vec::new(), stats: Vec::new() };
        for level in 0..=top {
            let is_sound = !found.is_empty() && builder.diagnostics.errors() == errors;
            let mut value = |formula: &Formula| is_sound.then(|| formula.fixed(builder, &[level.into()])).flatten();
            let ([attack, defence, hp, mends], needed) =
                (stats.each_ref().map(|stat| value(stat).unwrap_or(0)), (level > 0).then(|| value(&xp)).flatten());
            if needed.zip(levels.thresholds.last()).is_some_and(|(needed, &before)| needed <= before) {
                let help = "it is the experience that a level takes in all, so it must rise with `$level`";
                builder.error(xp.span, format!("level {level} takes no more experience than the one before"), help);
            }
            levels.thresholds.push(needed.unwrap_or(level));
            levels.stats.push([attack, defence, hp.max(1), mends]);
        }
        levels
    }

    #[inline]
    pub fn of(&self, xp: u32) -> u32 {
        self.thresholds[1..].partition_point(|&needed| needed <= xp) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blow {
    Miss,
    Hit(u32),
    Critical(u32),
}

impl Blow {
    pub fn damage(self) -> u32 {
        if let Self::Hit(damage) | Self::Critical(damage) = self { damage } else { 0 }
    }
}

pub(crate) struct Code {
    /// The sides of `$r1` and of `$r2`.
    pub dice: [u32; 2],
    critical: Formula,
    critical_damage: Formula,
    hits: Formula,
    damage: Formula,
    /// These are ticks.
    pub round: u32,
    pub mends_every: u32,
    pub calm: u32,
    pub corpse: u32,
}

impl Code {
    pub fn read(builder: &mut Builder<'_>, record: &Record) -> Self {
        const GIVEN: &[&str] = &["atk", "def", "r1", "r2"];
        let mut dice = [6, 6];
        if let Some(field) = record.get("dice") {
            let sides = |word: &Field| word.text.parse().ok().filter(|sides| (1..=100).contains(sides));
            match field.list().iter().map(sides).collect::<Option<Vec<u32>>>().as_deref() {
                Some(&[first, second]) => dice = [first, second],
                _ => builder.error(
                    field.span,
                    format!("`dice` cannot be `{}`", field.text),
                    "give the sides of two dice, up to 100, as in `6 6`",
                ),
            }
        }
        let damage = Formula::read(builder, record.get("damage"), GIVEN, 0.0);
        let mut ticks = |name, usual| builder.whole(record, name, 1..=1_000_000).unwrap_or(usual);
        Self {
            round: ticks("round", 5),
            mends_every: ticks("mends_every", 10),
            calm: ticks("calm", 40),
            corpse: ticks("corpse_ticks", 600),
            critical: Formula::typed(builder, record.get("critical"), GIVEN, (Type::Bool, 0.0)),
            hits: Formula::typed(builder, record.get("hits"), GIVEN, (Type::Bool, 1.0)),
            critical_damage: record
                .get("critical_damage")
                .map_or(damage.clone(), |field| Formula::read(builder, Some(field), GIVEN, 0.0)),
            damage,
            dice,
        }
    }

    /// `faces` count from 0.
    pub fn strike(&self, state: &impl Env, attack: u32, defence: u32, faces: [u32; 2]) -> Result<Blow, Fault> {
        let given = [attack, defence, faces[0] + 1, faces[1] + 1].map(f64::from);
        let whole = |formula: &Formula| formula.of(state, &given).map(|value| value.min(1e9) as u32);
        Ok(match () {
            () if whole(&self.critical)? != 0 => Blow::Critical(whole(&self.critical_damage)?),
            () if whole(&self.hits)? != 0 => Blow::Hit(whole(&self.damage)?),
            () => Blow::Miss,
        })
    }

    /// The damage of each way that the dice can fall.
    pub fn table(&self, state: &impl Env, attack: u32, defence: u32) -> Result<Vec<u32>, Fault> {
        let faces = (0..self.dice[0] * self.dice[1]).map(|roll| [roll / self.dice[1], roll % self.dice[1]]);
        faces.map(|faces| self.strike(state, attack, defence, faces).map(Blow::damage)).collect()
    }

    /// Reports a formula that goes wrong for these pairs of ATK and DEF, before a player meets it.
    pub fn try_out(&self, builder: &mut Builder<'_>, pairs: impl Iterator<Item = [u32; 2]>) {
        let fault =
            pairs.take(200).find_map(|[attack, defence]| self.table(&Unplayed(builder.game()), attack, defence).err());
        fault.into_iter().for_each(|fault| builder.diagnostics.push(*fault));
    }
}
