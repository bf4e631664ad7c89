//! A maze's treasure as the prover sees it, where the way to a win depends on it.

use std::collections::BTreeSet;

use talewright_core::{
    Deed, Model, SlotId,
    rules::{Block, Expr, Flow, Stmt},
};

use crate::{
    lower::{GLEAN, LIBERTY, events_within, name},
    visit::Visit,
};

/// Has the summary count the treasure: a player takes none, or all that no monster guards. A side matter is cheaper
/// to leave out, and what an event gives or steals on the way cannot be counted.
pub(crate) fn count_if_needed(visit: &Visit<'_>, model: &mut Model) {
    let (maze, plot, game, name) = (visit.maze, &visit.crawl.plot, visit.now.game, name(visit));
    let (items, span) = (&plot.nouns.items, plot.nouns.places.get(maze.place).naming.span);
    let Some(blur) = model.blurs.iter().position(|blur| blur.name == name) else { return };
    let counts: BTreeSet<SlotId> = maze.treasure.iter().flat_map(|&item| items.slots_in_play(item)).collect();
    let is_meddled = events_within(visit).iter().any(|(_, arm)| !Flow::writes(game, &arm.then).is_disjoint(&counts));
    if is_meddled || model.confine(game, &mut counts.clone()) {
        return;
    }
    let pieces = visit.gleanings().flat_map(|cell| visit.treasure(cell));
    let mut gleaning: Block = pieces.flat_map(|kind| maze.gains[1 + kind].iter().cloned()).collect();
    if !gleaning.is_empty() {
        gleaning.push(Stmt::set(maze.slots.is_gleaned, true));
        let is_there = Expr::Slot(maze.slots.is_gleaned).negated();
        let mut lowering = plot.lowering(model, [maze.place].into_iter());
        lowering.add_leap(Deed::new(GLEAN, [0, 0]), [maze.place].into(), &gleaning, &is_there, span);
    }
    let before = model.actions.len();
    let mut lowering = plot.lowering(model, [maze.place].into_iter());
    for (gain, number) in maze.gains[1..].iter().zip(0..) {
        lowering.add_leap(Deed::new(LIBERTY, [number, 1]), [maze.place].into(), gain, &Expr::TRUE, span);
    }
    let (liberties, own) = (model.actions.split_off(before), &mut model.blurs[blur]);
    own.liberties.extend(liberties);
    own.slots.retain(|slot| !counts.contains(slot));
    own.rough.extend(counts);
    model.assumptions.push(format!(
        "no other haul from {name} is worse than both taking no treasure and taking what no monster guards"
    ));
    model.doubt_count(blur, format!("a player can take other treasure from {name} than its summary does"));
}
