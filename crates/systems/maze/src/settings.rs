//! The attributes that a maze is generated from, and the ranges that they must keep to.

use talewright_content::{Problem, Record, Span};
use talewright_core::{
    Builder, Game, Impossible, Reader, SlotId, Type, Value,
    rules::{Env, Expr},
};

use crate::{
    generate::{APART, Plan, Unmet},
    layout::Layout,
    solve::Toughness,
};

struct Setting {
    attribute: &'static str,
    value: Expr,
    span: Span,
}

pub(crate) struct Recipe {
    /// Keeps its dice apart from every other maze's. It survives a change of id.
    path: String,
    rows: Setting,
    columns: Setting,
    extra: Setting,
    wrap: Setting,
    percent: Setting,
    monsters: Setting,
    ammunition: Expr,
    pub toughness: Toughness,
}

/// A setting that is out of its range, and what it must be.
struct Misfit<'a>(&'a Setting, String);

/// Every slot as it is in a new game with no option given.
struct Defaults<'a>(&'a Game);

impl Env for Defaults<'_> {
    fn get(&self, slot: SlotId) -> &Value {
        &self.0.slot(slot).initial
    }
}

impl Setting {
    fn within(&self, env: &mut impl Env, low: u32, high: u32, reason: &str) -> Result<u32, Misfit<'_>> {
        let number = self.value.evaluate(env).map_or(-1.0, |value| value.number());
        let fits = f64::from(number as u32) == number && (low..=high).contains(&(number as u32));
        if fits { Ok(number as u32) } else { Err(self.range(low, high, reason)) }
    }

    fn range(&self, low: u32, high: u32, reason: &str) -> Misfit<'_> {
        Misfit(self, format!("a whole number from {low} to {high}{reason}"))
    }
}

impl Misfit<'_> {
    fn explain(self, game: &Game) -> Impossible {
        let (Misfit(setting, wanted), mut read) = (self, None);
        setting.value.each_read(|slot| read = read.or(game.options.iter().find(|option| option.slot == slot)));
        let written = || format!("`{}` ({})", setting.attribute, game.sources.mention(setting.span));
        let name = match read {
            Some(option) if setting.value == Expr::Slot(option.slot) => option.mention(),
            Some(option) => format!("{}, which depends on {},", written(), option.mention()),
            None => written(),
        };
        Impossible { option: read.map(|option| option.slot), message: format!("{name} must be {wanted}") }
    }
}

impl Recipe {
    const LONGEST_SIDE: u32 = 100_000;

    pub fn read(builder: &mut Builder<'_>, record: &Record, ammunition: Expr, toughness: Toughness) -> Self {
        let mut setting = |attribute, usual: Value| Setting {
            attribute,
            value: builder.setting(record, attribute, usual.kind()).unwrap_or(Expr::Const(usual)),
            span: record.get(attribute).map_or(record.span(), |field| field.span),
        };
        let first_id = record.get("was").and_then(|was| was.list().into_iter().next()).or(record.get("id").cloned());
        let recipe = Self {
            path: format!("maze/{}", first_id.unwrap_or_default().text),
            rows: setting("rows", 10.into()),
            columns: setting("columns", 10.into()),
            extra: setting("extra", 1.into()),
            wrap: setting("wrap", false.into()),
            percent: setting("percent", 10.into()),
            monsters: setting("monsters", 3.into()),
            ammunition,
            toughness,
        };
        if let Err(Misfit(setting, wanted)) = recipe.plan(builder.game(), &mut Defaults(builder.game()), false) {
            let problem = Problem::error(setting.span, format!("`{}` is out of range", setting.attribute));
            builder.diagnostics.push(problem.help(format!("make it, or its option's default, {wanted}")));
        }
        recipe
    }

    fn plan(&self, game: &Game, env: &mut impl Env, is_trial: bool) -> Result<Plan, Misfit<'_>> {
        const USUAL_SUPPLY: u32 = 3;
        let wraps = self.wrap.value.evaluate(env).is_ok_and(|value| value.kind() == Type::Bool && value.is_true());
        let (shortest, kind) = if wraps { (3, "wrapped maze") } else { (1, "maze") };
        let longest = Self::LONGEST_SIDE.min(game.most_cells / shortest);
        let rows = self.rows.within(env, shortest, longest, &format!(" in a {kind}"))?;
        let reason =
            format!(" in a {kind} of {rows} rows, since a maze has from {} to {} cells", APART + 1, game.most_cells);
        let columns = self.columns.within(
            env,
            shortest.max((APART + 1).div_ceil(rows)),
            longest.min(game.most_cells / rows),
            &reason,
        );
        // In a maze that is too small or too large, either side could be changed.
        let columns = columns.map_err(|Misfit(setting, wanted)| {
            Misfit(
                setting,
                format!(
                    "{wanted}; {}",
                    Misfit(&self.rows, "changed instead".to_owned())
                        .explain(game)
                        .message
                        .replace(" must be ", " can be ")
                ),
            )
        })?;
        let (cells, reason) = (rows * columns, format!(" in a {kind} of {rows} by {columns}"));
        let supply = self.ammunition.evaluate(&mut Defaults(game)).map_or(0, |count| count.index());
        Ok(Plan {
            extra: self.extra.within(env, 0, if wraps { cells + 1 } else { (rows - 1) * (columns - 1) }, &reason)?,
            percent: self.percent.within(env, 0, 100, "")?,
            // Trying a small maze is quick, and finds how many caves it can really have.
            monsters: self
                .monsters
                .within(env, 1, cells - 1, &format!("{reason}, and fewer than its caves"))
                .or_else(|misfit| if is_trial && cells <= 10_000 { Ok(cells) } else { Err(misfit) })?,
            supply: if supply == 0 { USUAL_SUPPLY } else { supply },
            toughness: self.toughness,
            rows,
            columns,
            wraps,
        })
    }

    pub fn generate(&self, now: &Reader<'_>, seed: u64) -> Result<Layout, Impossible> {
        let plan = self.plan(now.game, &mut { *now }, true).map_err(|misfit| misfit.explain(now.game))?;
        let size = format!("a maze of {} by {}", plan.rows, plan.columns);
        let misfit = match plan.generate(seed, &self.path) {
            Ok(layout) => return Ok(layout),
            Err(Unmet::Crowded(most)) => self.monsters.range(
                1,
                most,
                &format!(" in {size} from this seed, since each needs a cave and the start has none"),
            ),
            Err(Unmet::Cramped) => {
                let fits = |&extra: &u32| Plan { extra, monsters: 1, ..plan }.generate(seed, &self.path).is_ok();
                let most = (0..plan.extra).rev().find(fits).unwrap_or_default();
                self.extra.range(0, most, &format!(" in {size}, or no two caves are {APART} steps apart"))
            }
        };
        Err(misfit.explain(now.game))
    }
}
