//! The balance that an author asks for.

use talewright_content::{Field, Record, Span, parse_number};
use talewright_core::Builder;
use talewright_world::Naming;

use super::{Figures, Leg, Policy, Route, Trial, Troupe, lineup};
use crate::{
    book::{Book, MOST_ENEMIES, Troop, named},
    shapes::{BALANCE, LINEUP, POLICY},
};

/// The range that one figure must lie in.
#[derive(Clone, Debug)]
pub struct Bound {
    /// The attribute that sets it.
    pub figure: &'static str,
    /// As the author wrote it.
    pub written: String,
    pub span: Span,
    range: std::ops::RangeInclusive<f64>,
}

pub struct Target {
    pub id: String,
    /// One for each party of its lineup. All must meet the bounds.
    pub trials: Vec<Trial>,
    pub runs: u64,
    pub bounds: Vec<Bound>,
}

pub(crate) struct Trials {
    pub(super) lineups: Vec<(Naming, Vec<Troupe>)>,
    pub(super) targets: Vec<Target>,
    /// By policy: how often it times an action, and a guard.
    pub(super) reflexes: [[f64; 2]; 2],
}

impl Bound {
    /// What is outside the range, in words. `rounds` holds for each fight, and the rest for the whole run.
    pub fn breaches(&self, figures: &Figures) -> Vec<String> {
        let share = |name: &str, value: f64| (value, format!("{name} {:.1}%", value * 100.0));
        let found = match self.figure {
            "wins" => vec![share("wins", figures.win_rate)],
            _ if figures.win_rate == 0.0 => return vec![format!("never wins, and so has no `{}`", self.figure)],
            "hp_spent" => vec![share("spends HP", figures.hp_spent)],
            "tp_spent" => vec![share("spends TP", figures.tp_spent)],
            "level" => vec![(figures.level, format!("ends at level {:.1}", figures.level))],
            _ => Vec::from_iter(figures.fights.iter().map(|fight| {
                (fight.rounds.mean, format!("takes {:.2} rounds over `{}`", fight.rounds.mean, fight.id))
            })),
        };
        found.into_iter().filter(|(value, _)| !self.range.contains(value)).map(|(_, words)| words).collect()
    }
}

fn bound(builder: &mut Builder<'_>, record: &Record, figure: &'static str) -> Option<Bound> {
    let (field, is_share) = (record.get(figure)?, !matches!(figure, "rounds" | "level"));
    let end = |text: &str, open: f64| match (text.trim(), text.trim().strip_suffix('%')) {
        ("", _) => Some(open),
        (_, Some(percent)) => parse_number(percent)
            .filter(|percent| is_share && (0.0..=100.0).contains(percent))
            .map(|percent| percent / 100.0),
        (plain, None) => parse_number(plain).filter(|number| *number >= 0.0 && (!is_share || *number <= 1.0)),
    };
    let ends = field.text.split_once("..").or((figure == "level").then_some((&field.text, &field.text)));
    let range =
        ends.filter(|ends| *ends != ("", "")).and_then(|(low, high)| Some(end(low, f64::MIN)?..=end(high, f64::MAX)?));
    if range.as_ref().is_none_or(|range| range.is_empty()) {
        let help = if is_share {
            "write a range, such as `90%..`, `..50%` or `20%..60%`"
        } else {
            "write a range, such as `2..3` or `5..`"
        };
        builder.error(field.span, format!("`{figure}` cannot be `{}`", field.text), help);
    }
    Some(Bound { figure, written: field.text.clone(), span: field.span, range: range? })
}

/// A mistake comes with the position of its word.
pub(super) fn route<'w>(book: &Book, words: impl Iterator<Item = &'w str>) -> Result<Route, (usize, String)> {
    let leg = |word: &str| -> Result<Leg, String> {
        let encounter = lineup::find("encounter", word, book.troops.iter().map(|troop| &troop.naming));
        let enemies: Result<Vec<u32>, String> =
            word.split('+').map(|id| lineup::find("enemy", id, book.creatures.iter().map(|one| &one.naming))).collect();
        match (encounter, enemies) {
            (Ok(at), _) => Ok(Leg::Fight(book.troops[at as usize].clone())),
            _ if word == "rest" => Ok(Leg::Rest),
            (_, Ok(enemies)) if enemies.len() > MOST_ENEMIES => {
                Err(format!("a fight has at most {MOST_ENEMIES} enemies"))
            }
            (_, Ok(enemies)) => {
                let naming = Naming { id: word.to_owned(), ..book.creature(enemies[0]).naming.clone() };
                Ok(Leg::Fight(Troop { naming, enemies, ..book.combat.usual.clone() }))
            }
            (_, Err(message)) if word.contains('+') => Err(message),
            _ => {
                let troops = book.troops.iter().map(|troop| &troop.naming);
                let known = troops.chain(book.creatures.iter().map(|one| &one.naming));
                Err(lineup::find("encounter or enemy", word, known).err().unwrap_or_default())
            }
        }
    };
    let route = Route(
        words.enumerate().map(|(at, word)| leg(word).map_err(|message| (at, message))).collect::<Result<_, _>>()?,
    );
    match route.0.len() {
        _ if route.fights().next().is_none() => Err((0, "this run has no fight in it; name an encounter".to_owned())),
        legs if legs > Route::LONGEST => {
            Err((0, format!("a run has at most {} fights and rests; split it", Route::LONGEST)))
        }
        _ => Ok(route),
    }
}

const POLICIES: [(&str, Policy); 2] = [("careless", Policy::Careless), ("careful", Policy::Careful)];

fn target(
    builder: &mut Builder<'_>,
    book: &Book,
    record: &Record,
    id: String,
    lineups: &[(Naming, Vec<Troupe>)],
) -> Option<Target> {
    const FIGURES: [&str; 5] = ["wins", "rounds", "level", "hp_spent", "tp_spent"];
    if FIGURES.iter().all(|figure| record.get(figure).is_none()) {
        builder.error(record.span(), "this target asks for nothing", format!("add one of `{}`", FIGURES.join("`, `")));
    }
    let bounds = FIGURES.into_iter().filter_map(|figure| bound(builder, record, figure)).collect();
    let (policy, is_timed) = (
        builder.keyword(record, "policy", &POLICIES).unwrap_or(Policy::Careful),
        builder.flag(record, "timing") != Some(false),
    );
    let (runs, lineup) = (
        builder.whole(record, "runs", 1..=1_000_000).unwrap_or(1_000).into(),
        builder.reference(record, "lineup", LINEUP.name),
    );
    let (field, words) = record.get("fights").map(|field| (field, Field::list(field)))?;
    let route = route(book, words.iter().map(|word| &*word.text)).map_err(|(at, message)| {
        let (message, help) = message.split_once("; ").unwrap_or((&message, "remove some"));
        builder.error(words.get(at).unwrap_or(field).span, message, help);
    });
    let (route, parties) = (route.ok()?, &lineups[lineup? as usize].1);
    let trials =
        parties.iter().map(|party| Trial { party: party.clone(), route: route.clone(), policy, is_timed }).collect();
    Some(Target { id, trials, runs, bounds })
}

impl Trials {
    pub fn read(builder: &mut Builder<'_>, book: &Book) -> Self {
        let mut reflexes = [[0.5, 0.2], [0.9, 0.6]];
        for record in builder.definitions(POLICY.name) {
            let (policy, rates) = (
                builder.keyword(record, "for", &POLICIES),
                ["timed", "blocked"].map(|name| builder.chance(record, name)),
            );
            let own = policy.map(|policy| &mut reflexes[policy as usize]).into_iter().flatten();
            own.zip(rates).for_each(|(own, rate)| *own = rate.unwrap_or(*own));
        }
        let lineups: Vec<_> = named(builder, &LINEUP)
            .into_iter()
            .map(|(record, naming)| (naming, lineup::read(builder, book, record)))
            .collect();
        let all = named(builder, &BALANCE).into_iter();
        let targets = all.filter_map(|(record, naming)| target(builder, book, record, naming.id, &lineups)).collect();
        Self { lineups, targets, reflexes }
    }
}
