//! Lowers real-time maps for the prover, whose paths cross them by directives that take no time.

use std::{collections::BTreeSet, sync::Arc};

use talewright_core::{Blur, Game, Model, Scope, rules::Expr};

use super::{Living, verbs::Act};
use crate::land::Land;

const ASSUMPTIONS: [&str; 2] = [
    "on a real-time map a player can get past every creature, and a character will hear them out",
    "what is dropped on a real-time map is lost, and nobody else drops anything",
];

pub(super) fn lower(land: &Land, living: &Living, game: &Game, model: &mut Model) {
    crate::lower::lower(land, model, true);
    model.assumptions.extend(ASSUMPTIONS.map(str::to_owned));
    // Each real-time map has its own, and the proof has one for all.
    let slots: BTreeSet<_> = game.slots(Scope::Zone).map(|(slot, _)| slot).collect();
    if !slots.is_empty() {
        model.blurs.push(Blur { name: "going from zone to zone".to_owned(), slots, ..Blur::default() });
    }
    if model.has_timed_variables() {
        model.unsupported.push("a timed variable counts the ticks of a real-time map, which are summarised".to_owned());
    }
    let grounds = || land.grounds.iter().zip(0..).filter(|(ground, _)| ground.live.is_some());
    let (items, places): (_, Arc<[u32]>) =
        (&land.plot.nouns.items, grounds().map(|(ground, _)| ground.place).collect());
    for item in items.indices().filter(|&item| items.get(item).is_droppable && living.fauna.is_good(item)) {
        let (deed, span) = (Act::Drop { item, count: 1 }.into(), items.get(item).naming.span);
        model.add_timeless(deed, places.clone(), items.has(item), items.take(item, 1.into()), span);
    }
    for (ground, map) in grounds() {
        for (person, index) in ground.fixtures.iter().zip(0..) {
            let is_heard = || living.earshot_of(land, ground, index as usize);
            // From beside them, walking up comes to the same.
            let is_out_of_reach =
                |&(at, _): &([u32; 2], Expr)| ground.regions.within(at, living.earshot) != ground.regions.beside(at);
            if !person.keywords.is_empty() && person.posts().iter().any(is_out_of_reach) {
                let (guard, body) =
                    (Expr::all([is_heard(), person.is_ready.clone()]), [&person.action[..], &land.settle].concat());
                model.add_timeless(
                    Act::Hail([map, index]).into(),
                    [ground.place].into(),
                    guard,
                    body,
                    person.naming.span,
                );
            }
            for (keyword, number) in person.keywords.iter().zip(0..) {
                let guard = Expr::all([
                    Expr::is(living.bustle.listener, person.character.unwrap_or_default() + 1),
                    is_heard(),
                    keyword.is_open.clone(),
                ]);
                let (deed, body) = (
                    Act::Prompt { person: [map, index], keyword: number },
                    [keyword.answer.clone(), living.sequel(land)],
                );
                model.add_timeless(deed.into(), [ground.place].into(), guard, body.concat(), keyword.span);
            }
        }
    }
}
