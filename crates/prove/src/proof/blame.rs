//! Says why a game cannot be won, by following what the win needs down to the first thing that never comes about.

use talewright_content::{Problem, Span};
use talewright_core::{
    Game, Model, SlotId, Topic,
    rules::{Expr, Flow, Stmt},
};

use super::{
    Prover,
    decide::Answer,
    words::{is_whereabouts, slot_name, spot_name},
};
use crate::budget::Spent;

/// One way in which the rules assign to a slot.
#[derive(Clone)]
struct Way<'a> {
    /// The event, or else the command.
    name: String,
    span: Span,
    places: Expr,
    conditions: Vec<&'a Expr>,
}

fn conjuncts<'a>(condition: &'a Expr, found: &mut Vec<&'a Expr>) {
    match condition {
        Expr::All(parts) => parts.iter().for_each(|part| conjuncts(part, found)),
        _ => found.push(condition),
    }
}

/// Whether assigning this could make the condition true.
fn serves(game: &Game, wanted: &Expr, slot: SlotId, value: &Expr) -> bool {
    let mut is_read = false;
    wanted.each_read(|read| is_read |= read == slot);
    is_read &= Some(slot) != game.place || matches!(wanted, Expr::Among(..));
    is_read
        && !matches!((wanted, value), (Expr::Among(_, values), Expr::Const(value)) if !values.contains(&value.index()))
}

fn search<'a>(game: &'a Game, block: &'a [Stmt], wanted: &Expr, way: &Way<'a>, depth: u32, found: &mut Vec<Way<'a>>) {
    const DEEPEST: u32 = 8;
    for statement in block.iter().filter(|_| depth < DEEPEST) {
        match statement {
            Stmt::Set(slot, value) if serves(game, wanted, *slot, value) => found.push(way.clone()),
            Stmt::First(arms) => {
                for arm in arms {
                    let mut within = way.clone();
                    conjuncts(&arm.gate.when, &mut within.conditions);
                    search(game, &arm.then, wanted, &within, depth + 1, found);
                }
            }
            Stmt::Call(routine) | Stmt::Goto(routine) => {
                let (routine, mut within) = (game.routine(*routine), way.clone());
                let is_event = |signal| game.signal(signal).topic == Topic::Event;
                if game.goals.iter().any(|goal| goal.span == routine.span && goal.signal.is_some_and(is_event)) {
                    (within.name, within.span) = (format!("`{}`", routine.name), routine.span);
                }
                search(game, &routine.body, wanted, &within, depth + 1, found);
            }
            _ => {}
        }
    }
}

fn describe((game, model): (&Game, &Model), condition: &Expr) -> String {
    let value_name = |slot: SlotId, value: u32| {
        game.slot(slot).saved(&value.into()).to_string().rsplit(':').next().map(str::to_owned)
    };
    match condition {
        Expr::Among(slot, values) if Some(*slot) == game.place => {
            format!(
                "the player at `{}`",
                values.iter().take(3).filter_map(|&place| value_name(*slot, place)).collect::<Vec<_>>().join("` or `")
            )
        }
        Expr::Among(slot, values) if is_whereabouts(game, model, *slot) => {
            let spot = values.iter().find_map(|&value| spot_name(game, model, *slot, value));
            spot.map_or("the player to be free".to_owned(), |spot| format!("the player to reach {spot}"))
        }
        Expr::Among(slot, values)
            if let Some(gloss) = values.first().and_then(|&value| model.glosses.get(&(*slot, value))) =>
        {
            format!("that {gloss}")
        }
        Expr::Among(slot, values) if values.len() == 1 => {
            format!("{} to be {}", slot_name(game, *slot), value_name(*slot, values[0]).unwrap_or_default())
        }
        Expr::Slot(slot) if game.slot(*slot).key.starts_with("event:") => slot_name(game, *slot),
        _ => {
            let mut names = Vec::new();
            let name = |slot| (!Flow::is_scratch(game, slot)).then(|| slot_name(game, slot));
            condition.each_read(|slot| names.extend(name(slot).filter(|name| !names.contains(name))));
            let subject = if names.is_empty() { String::new() } else { format!(" on {}", names.join(" and ")) };
            format!("its condition{subject} to hold")
        }
    }
}

/// Something that is never so: the way that needs it, and the earlier link that this way would serve.
struct Link<'a> {
    need: Expr,
    way: Option<Way<'a>>,
    parent: usize,
}

impl<'a> Prover<'a> {
    pub(super) fn blame(&mut self) -> Result<Option<Problem>, Spent> {
        const MOST_LINKS: usize = 500;
        let game = self.player.engine.game;
        let told = (game, self.player.model);
        let wins = game.endings.iter().zip(1..).filter(|(ending, _)| ending.win).map(|(_, index)| index);
        let (mut links, mut next) = (vec![Link { need: Expr::among(Game::ENDING, wins), way: None, parent: 0 }], 0);
        let is_place = |need: &Expr| matches!(need, Expr::Among(slot, _) if Some(*slot) == game.place);
        while next < links.len().min(MOST_LINKS) {
            let ways = self.ways_to(&links[next].need)?;
            if ways.is_empty() {
                return Ok(report(told, &links, next, "nothing in the game brings that about"));
            }
            for way in ways {
                let Some(need) = self.first_blocked(&way)? else {
                    let cause = "each thing that it needs can come about, but never all at once or often enough";
                    return Ok(report(
                        told,
                        &links,
                        next,
                        &format!("{} ({}) should bring that about; {cause}", way.name, game.sources.mention(way.span)),
                    )
                    .or_else(|| {
                        Some(
                            Problem::error(way.span, format!("no win can be reached: {} never happens", way.name))
                                .help(cause),
                        )
                    }));
                };
                if links.iter().all(|link| link.need != need) {
                    links.push(Link { need, way: Some(way), parent: next });
                }
            }
            next += 1;
        }
        // The needs go round in a circle. A shut door leaves many places in it, and none of those is the cause.
        let last =
            links.iter().rposition(|link| !is_place(&link.need)).filter(|&last| last > 0).unwrap_or(links.len() - 1);
        Ok(report(told, &links, last, "all that would bring that about needs something which only comes later"))
    }

    fn ways_to(&self, wanted: &Expr) -> Result<Vec<Way<'a>>, Spent> {
        const WAYS_TRIED: usize = 12;
        let (game, mut ways) = (self.player.engine.game, Vec::new());
        for action in self.player.model.actions.iter().filter(|action| !action.is_rough()) {
            let name = format!("`{}`", talewright_core::spell(game, &action.command));
            let places = game.place.map_or(Expr::TRUE, |here| Expr::Among(here, action.places.clone()));
            let mut way = Way { name, span: action.span, places, conditions: Vec::new() };
            conjuncts(&action.guard, &mut way.conditions);
            search(game, &action.body, wanted, &way, 0, &mut ways);
            self.meter.spend(5)?;
        }
        ways.truncate(WAYS_TRIED);
        Ok(ways)
    }

    /// The first thing that a way needs and that is shown never to hold.
    fn first_blocked(&mut self, way: &Way<'_>) -> Result<Option<Expr>, Spent> {
        let game = self.player.engine.game;
        for need in [&way.places].into_iter().chain(way.conditions.iter().copied()) {
            let target = self.program.condition(need).into();
            if let Some(Answer::Never(_)) =
                self.meter.within(self.effort / 16, || self.decide(self.starts, target, &[]))?
            {
                // To be where a thing lies is, as a rule, to be where it starts.
                let home = match need.operands() {
                    &[Expr::Slot(thing), Expr::Slot(here)] if Some(here) == game.place => {
                        Some(game.slot(thing).initial.index())
                            .filter(|&place| (place as usize) < self.program.acts.len())
                            .map(|place| Expr::is(here, place))
                    }
                    _ => None,
                };
                return Ok(Some(home.unwrap_or_else(|| need.clone())));
            }
        }
        Ok(None)
    }
}

/// `None` if the link is the win itself.
fn report(told: (&Game, &Model), links: &[Link<'_>], last: usize, cause: &str) -> Option<Problem> {
    const LINKS_SHOWN: usize = 6;
    let chain = std::iter::successors(Some(&links[last]), |link| Some(&links[link.parent]));
    let mut needs =
        chain.map_while(|link| Some(format!("{} needs {}", link.way.as_ref()?.name, describe(told, &link.need))));
    let problem = Problem::error(links[last].way.as_ref()?.span, format!("no win can be reached: {}", needs.next()?));
    let mut later: Vec<String> = needs.collect();
    later.dedup();
    later.truncate(LINKS_SHOWN);
    Some(problem.help(if later.is_empty() {
        cause.to_owned()
    } else {
        format!("{cause}. In turn, {}", later.join("; "))
    }))
}
