//! A maze as the prover sees it: one place, in which a player can finish, waste one shot or all, fetch a thing or leave.
//!
//! Each of those is a summary, which a [`Pilot`] expands into real commands.

use std::collections::BTreeSet;

use talewright_core::{
    Action, Blur, Deed, Game, Keep, Model, SlotId,
    rules::{Arm, Binary, Block, Expr, Flow, Stmt},
};

use crate::{pilot::Pilot, solve::Manner, verbs::Move, visit::Visit};

const FINISH: u8 = Deed::SUMMARY;
const SQUANDER: u8 = FINISH + 1;
const FETCH: u8 = FINISH + 2;
const LEAVE: u8 = FINISH + 3;
const PLUNDER: u8 = FINISH + 4;
const PERISH: u8 = FINISH + 5;
const MISS: u8 = FINISH + 6;
pub(crate) const GLEAN: u8 = FINISH + 7;
/// No commands stand behind this one.
pub(crate) const LIBERTY: u8 = FINISH + 8;

/// A maze that the game goes on after needs an action for each count of ammunition up to this.
const MOST_SHOTS: u32 = 64;
/// Each shot that is squandered takes a search and real commands. Many more would overrun the budget of a check.
const MOST_SQUANDERED: u32 = 10_000;

pub(crate) fn expand(visit: &Visit<'_>, summary: &Deed) -> Option<Vec<(Deed, Vec<u32>)>> {
    let mut pilot = Pilot::new(*visit, visit.held(), Manner::Lucky);
    match summary.verb {
        FINISH => pilot = Pilot::finishing(*visit, visit.held())?,
        SQUANDER if visit.held() <= MOST_SQUANDERED => pilot.squander()?,
        MISS => pilot.waste(1)?,
        FETCH => {
            let (item, _, spot) = visit.belongings().find(|found| found.0 == summary.targets[0])?;
            pilot.walk(|_, cell| cell == spot)?;
            pilot.add(Move::Pick(item));
            pilot.return_to_start()?;
        }
        LEAVE => {
            pilot.return_to_start()?;
            pilot.add(Move::Leave);
        }
        GLEAN => pilot.glean()?,
        PLUNDER => plunder(&mut pilot, visit),
        PERISH => pilot.walk_into_a_monster()?,
        _ => return None,
    }
    Some(pilot.script)
}

/// Fetches one of each thing that the maze makes, shooting its way to them if need be.
fn plunder(pilot: &mut Pilot<'_>, visit: &Visit<'_>) {
    const MONSTERS_TRIED: usize = 20;
    let mut wanted: Vec<usize> = (0..visit.maze.treasure.len()).collect();
    let lairs = visit.layout.regions.lairs.iter().filter(|&&lair| lair != visit.layout.end).take(MONSTERS_TRIED);
    pilot.fetch_ammunition();
    for lair in [None].into_iter().chain(lairs.clone().chain(lairs).map(Some)) {
        if !wanted.is_empty() && lair.is_none_or(|&lair| pilot.overcome(lair).is_some()) {
            while let Some(found) = pilot.fetch_treasure(&wanted) {
                wanted.retain(|kind| !found.contains(kind));
            }
        }
    }
}

pub(crate) fn name(visit: &Visit<'_>) -> String {
    format!("the maze `{}`", visit.crawl.plot.nouns.places.get(visit.maze.place).naming.id)
}

pub(crate) fn summarise(visit: &Visit<'_>, model: &mut Model) {
    let (maze, plot) = (visit.maze, &visit.crawl.plot);
    let (items, naming) = (&plot.nouns.items, &plot.nouns.places.get(maze.place).naming);
    let name = name(visit);
    let mut actions = Vec::new();
    if let Err(cause) = blur(visit, &name, model).and_then(|()| attempts(visit, &mut actions).map_err(str::to_owned)) {
        return model.unsupported.push(format!("{name} cannot be summarised, because {cause}"));
    }
    let may_lie_here = items.indices().filter(|&item| !maze.treasure.contains(&item));
    actions.extend(
        may_lie_here.map(|item| (Deed::new(FETCH, [item, 0]), items.lies_at(item, maze.place), items.pick_up(item))),
    );
    actions.extend(maze.retreat.iter().map(|(_, way)| (Deed::new(LEAVE, [0, 0]), Expr::TRUE, way.clone())));

    let mut lowering = plot.lowering(model, [maze.place].into_iter());
    for (deed, guard, body) in actions {
        lowering.add_leap(deed, [maze.place].into(), &body, &guard, naming.span);
    }
    model
        .assumptions
        .push(format!("{name} is summarised: no state within it is worse than having wasted every shot in reach"));
    let first_try = Pilot::finishing(*visit, visit.held()).filter(|_| visit.crawl.current(&visit.now).is_some());
    model.notes.extend(first_try.map(|pilot| format!("{name} {}", pilot.outlook())));
}

/// The ways to finish and to squander, from the maze as it stands, as it is once stripped, and once finished.
fn attempts(visit: &Visit<'_>, actions: &mut Vec<(Deed, Expr, Block)>) -> Result<(), &'static str> {
    const TOO_LARGE: &str = "it has too many monsters or shots";
    let (maze, items) = (visit.maze, &visit.crawl.plot.nouns.items);
    let (slots, held, is_finished) = (maze.slots, items.count(maze.ammunition), Expr::Slot(maze.slots.is_finished));
    let [finish, squander] = [FINISH, SQUANDER].map(|verb| Deed::new(verb, [0, 0]));
    let empty_handed = items.take(maze.ammunition, held.clone());
    actions.push((finish.clone(), is_finished.clone(), maze.finale.clone()));
    // What follows can depend on how many shots are carried out, and that can be any number up to the most.
    if maze.has_sequel || maze.retreat.is_some() {
        actions.push((Deed::new(MISS, [0, 0]), items.has(maze.ammunition), items.take(maze.ammunition, 1.into())));
    }
    let can_waste = Expr::any([
        items.has(maze.ammunition),
        Expr::all([is_finished.clone().negated(), Expr::Slot(slots.is_stripped).negated()]),
    ]);
    if visit.now.holds(&is_finished) {
        actions.push((squander, can_waste, empty_handed));
        return Ok(());
    }
    let mut wastrel = Pilot::new(*visit, 0, Manner::Lucky);
    (visit.puzzle(Manner::Lucky).ammunition_in_reach() <= MOST_SQUANDERED).then_some(()).ok_or(TOO_LARGE)?;
    wastrel.squander().ok_or("there is nowhere to waste a shot")?;
    let stripped = wastrel.visit();
    let lost_hope = vec![Stmt::set(slots.is_stripped, true), Stmt::set(slots.need, stripped.outlook().0)];
    actions.push((
        squander,
        can_waste,
        [empty_handed, vec![Stmt::when(is_finished.clone().negated(), lost_hope)]].concat(),
    ));

    for (state, is_stripped) in [(visit, false), (&stripped, true)] {
        let phase = Expr::all([
            is_finished.clone().negated(),
            Expr::Slot(slots.is_stripped).binary(Binary::Equal, is_stripped),
        ]);
        let (need, is_exact) = state.puzzle(Manner::Lucky).least_needed();
        let plenty = if maze.has_sequel { state.puzzle(Manner::Careful).shots_to_end().max(need) } else { need };
        (is_exact && plenty - need <= MOST_SHOTS).then_some(()).ok_or(TOO_LARGE)?;
        for count in need..=plenty {
            let left = Pilot::finishing(*state, count).ok_or(TOO_LARGE)?.held;
            (left <= count).then_some(()).ok_or(TOO_LARGE)?;
            let brings =
                held.clone().binary(if count == plenty { Binary::GreaterOrEqual } else { Binary::Equal }, count);
            let spent = items.take(maze.ammunition, (count - left).into());
            actions.push((finish.clone(), Expr::all([phase.clone(), brings]), [spent, maze.finale.clone()].concat()));
        }
    }
    Ok(())
}

/// To have any number of shots while any can be had. Then to have them regardless, to need none, and to finish anyway.
fn liberties(visit: &Visit<'_>, model: &mut Model) -> [Vec<Action>; 2] {
    let (maze, plot, before) = (visit.maze, &visit.crawl.plot, model.actions.len());
    let (items, span) = (&plot.nouns.items, plot.nouns.places.get(maze.place).naming.span);
    let (is_armed, own) = (items.has(maze.ammunition), maze.slots);
    let has_hope = Expr::any([is_armed.clone(), own.is_finished.into(), Expr::Slot(own.is_stripped).negated()]);
    let bodies = [
        (has_hope, maze.gains[0].clone()),
        (is_armed, items.take(maze.ammunition, 1.into())),
        (Expr::TRUE, maze.gains[0].clone()),
        (Expr::TRUE, vec![Stmt::set(maze.slots.need, 0)]),
        (Expr::TRUE, maze.finale.clone()),
    ];
    let mut lowering = plot.lowering(model, [maze.place].into_iter());
    for ((guard, body), number) in bodies.into_iter().zip(0..) {
        lowering.add_leap(Deed::new(LIBERTY, [number, 0]), [maze.place].into(), &body, &guard, span);
    }
    let first_two = [0, 1].map(|number| model.command(Deed::new(LIBERTY, [number, 0])));
    let is_liberty = |action: &Action| first_two.contains(&action.command);
    let (liberties, licences) = model.actions.split_off(before).into_iter().partition(is_liberty);
    [liberties, licences]
}

/// Whether an event's gate can open in this maze under these options.
fn is_live(visit: &Visit<'_>, arm: &Arm) -> bool {
    let (game, here) = (visit.now.game, visit.crawl.plot.nouns.places.here);
    let parts = if let Expr::All(parts) = &arm.gate.when { parts } else { std::slice::from_ref(&arm.gate.when) };
    parts.iter().all(|part| match part {
        Expr::Among(slot, places) if *slot == here => places.contains(&visit.maze.place),
        _ => !game.is_fixed(part) || visit.now.holds(part),
    })
}

/// The events that can fire in the course of a summary.
pub(crate) fn events_within<'a>(visit: &Visit<'a>) -> Vec<(u32, &'a Arm)> {
    let (crawl, maze, game) = (visit.crawl, visit.maze, visit.now.game);
    let (plot, cues) = (&crawl.plot, crawl.cues);
    let plain = [cues.step, cues.pick, cues.shoot, cues.wound, cues.kill]
        .into_iter()
        .flat_map(|cue| plot.subscribers(cue, None));
    // A win that any turn can bring only cuts a summary short, and the summary's own last turn tests for it.
    let is_a_win = |event| game.endings.iter().any(|ending| ending.win && ending.id == plot.event(event));
    let timed = plot.turn_events(maze.place).filter(|&(event, arm)| !is_a_win(event) || arm.gate.chance.is_some());
    let mut events: Vec<(u32, &Arm)> = plain.chain(timed).collect();
    for (character, kind) in crawl.characters.iter().zip(0..).filter(|(character, _)| character.place == maze.place) {
        let is_nobody =
            |test: &Expr| game.is_fixed(test) && visit.now.evaluate(test).is_ok_and(|value| value.number() < 1.0);
        if !is_nobody(&character.present) && !is_nobody(&character.count) {
            events.extend([cues.meet, cues.strike].into_iter().flat_map(|cue| plot.subscribers(cue, Some(kind))));
        }
    }
    events.retain(|(_, arm)| is_live(visit, arm));
    events
}

/// States what the summaries leave out. That includes all that events within the maze can change.
fn blur(visit: &Visit<'_>, name: &str, model: &mut Model) -> Result<(), String> {
    let (crawl, maze, game) = (visit.crawl, visit.maze, visit.now.game);
    let (plot, senses, own) = (&crawl.plot, crawl.senses, maze.slots);
    let mut has_errands = false;
    Stmt::walk(&game.routine(crawl.aftermath).body, &mut |statement| {
        has_errands |= matches!(statement, Stmt::Pick(..))
    });
    if has_errands || plot.nouns.items.limit().is_some() {
        return Err("the game has an inventory limit, or heroes who wander".to_owned());
    }
    let mut slots = BTreeSet::from([
        own.cell,
        own.marks,
        own.spots,
        own.monsters_left,
        senses.smell,
        senses.in_cave,
        senses.lot,
        senses.order,
    ]);
    slots.extend(maze.treasure.iter().flat_map(|&item| plot.nouns.items.slots_in_play(item)));
    let residents = crawl.characters.iter().filter(|character| character.place == maze.place);
    slots.extend(residents.flat_map(|character| [character.whereabouts, character.is_seen]));

    let rough: BTreeSet<SlotId> = plot.nouns.items.slots_in_play(maze.ammunition).into_iter().collect();
    let mut doubts = Vec::new();
    let mut endings = vec![format!("{}_eaten", plot.nouns.places.get(maze.place).naming.id)];
    for (id, arm) in events_within(visit).into_iter().map(|(event, arm)| (plot.event(event), arm)) {
        // A death by chance closes no way.
        let is_a_risk = arm.gate.chance.is_some() && game.endings.iter().any(|ending| ending.id == id && !ending.win);
        endings.extend(is_a_risk.then(|| id.to_owned()));
        let mut written = Flow::writes(game, &arm.then);
        if written.contains(&plot.nouns.places.here) || (written.remove(&Game::ENDING) && !is_a_risk) {
            return Err(format!("the event `{id}` can move the player or end the game within it"));
        }
        if !written.is_disjoint(&rough) {
            model.assumptions.push(format!("the shots that `{id}` gives or takes in {name} are not counted"));
            doubts.push(format!("`{id}` can give or take shots in {name}"));
        }
        slots.extend(written.difference(&rough).filter(|&&slot| !matches!(game.slot(slot).keep, Keep::Derived(_))));
    }
    let accounts =
        vec![(model.command(Deed::new(SQUANDER, [0, 0])), format!("every shot in reach in {name} has been wasted"))];
    let tours = [PLUNDER, PERISH].map(|verb| (maze.place, model.command(Deed::new(verb, [0, 0])))).to_vec();
    let ([liberties, licences], blur) = (liberties(visit, model), model.blurs.len());
    model.blurs.push(Blur { name: name.to_owned(), slots, rough, endings, accounts, tours, liberties, licences });
    doubts.into_iter().for_each(|reason| model.doubt(blur, reason));
    if crawl.mazes.iter().any(|other| other.place != maze.place && other.ammunition == maze.ammunition) {
        model.doubt_count(blur, format!("a player can carry more shots out of {name} than its summary does"));
    }
    Ok(())
}
