//! Lowers conversations for the prover. Each option is an action, and the lines that follow any action are a part of it.

use std::collections::{BTreeMap, BTreeSet};

use talewright_core::{
    Deed, Game, Model, Reader, SlotId,
    rules::{Arm, Block, Expr, Flow, Stmt},
};

use crate::{
    order::Order,
    play::{BEAT, CHOOSE, NEXT, SKIP},
    script::{Kind, PENDING, Script},
};

struct Lowering<'a> {
    script: &'a Script,
    game: &'a Game,
    order: &'a Order,
    /// By plain line: the plain lines that can come next.
    successors: BTreeMap<u32, BTreeSet<u32>>,
}

pub(crate) fn lower(script: &Script, game: &Game, starts: &[Reader<'_>], model: &mut Model) {
    let mut lowering = Lowering { script, game, order: script.order(game), successors: BTreeMap::new() };
    let plain = script.numbered_stops().filter(|(at, _)| lowering.order.is_plain(*at));
    lowering.successors = plain.map(|(at, stop)| (at, lowering.lines_in(&[Stmt::Call(stop.then)]))).collect();
    let started: BTreeSet<u32> = starts.iter().map(|start| start.get(script.slots.at).index()).collect();
    lowering.add_actions(model, &started);
    lowering.add_sequels(model, &started);
}

impl Lowering<'_> {
    /// The plain lines that a block can stop at.
    fn lines_in(&self, block: &[Stmt]) -> BTreeSet<u32> {
        let stops = Flow::assigned(self.game, block, |slot| slot == self.script.slots.at).into_iter();
        stops.filter_map(|(_, at)| at.filter(|&at| self.order.is_plain(at))).collect()
    }

    /// The values that a block can give to the slots of other activities.
    fn opened_by(&self, block: &[Stmt]) -> BTreeSet<(SlotId, u32)> {
        let is_other =
            |slot| slot != self.script.slots.at && self.game.pursuits.iter().any(|pursuit| pursuit.slot == slot);
        let assigned = Flow::assigned(self.game, block, is_other).into_iter();
        assigned.filter_map(|(slot, value)| Some((slot, value.filter(|&value| value != 0)?))).collect()
    }

    /// What `skip` does from any of these lines.
    fn skipping(&self, mut lines: BTreeSet<u32>) -> Block {
        let mut unexplored = Vec::from_iter(lines.iter().copied());
        while let Some(line) = unexplored.pop() {
            unexplored.extend(self.successors[&line].iter().filter(|&&next| lines.insert(next)));
        }
        let mut lines = Vec::from_iter(lines);
        lines.sort_by_key(|&line| self.order.rank(line));
        let (slots, stop) = (self.script.slots, |at| self.script.stop(at));
        lines.into_iter().filter_map(|at| Some(Stmt::when(Expr::is(slots.at, at), slots.run(stop(at)?.then)))).collect()
    }

    /// The command that runs this block and no more. A plain `next` would pass over any pause that it comes to.
    fn next(&self, block: &[Stmt]) -> Deed {
        let stops = Flow::assigned(self.game, block, |slot| slot == self.script.slots.at).into_iter();
        let pauses = stops.filter_map(|(_, at)| self.script.stop(at?)).any(|stop| matches!(stop.kind, Kind::Pause(_)));
        Deed::new(NEXT, [if pauses { BEAT } else { 0 }, 0])
    }

    fn add_actions(&self, model: &mut Model, started: &BTreeSet<u32>) {
        let (script, slots) = (self.script, self.script.slots);
        // Skipping comes to rest at a plain line only where lines go round.
        let goes_back = |&(&from, next): &(&u32, &u32)| self.order.rank(*next) <= self.order.rank(from);
        let links = self.successors.iter().flat_map(|(from, all)| all.iter().map(move |next| (from, next)));
        let rests: BTreeSet<u32> =
            links.filter(goes_back).map(|(_, &next)| next).chain(started.iter().copied()).collect();
        for (at, stop) in script.numbered_stops() {
            let mut add = |deed, guard, body, span| model.add_within((slots.at, at), deed, guard, body, span);
            match &stop.kind {
                Kind::Menu(_, choices) => {
                    for (choice, number) in choices.iter().zip(1..) {
                        add(
                            Deed::new(CHOOSE, [number, 0]),
                            choice.is_open.clone(),
                            slots.run(choice.then),
                            choice.span,
                        );
                    }
                    if !choices.iter().any(|choice| choice.is_open == Expr::TRUE) {
                        let is_shut = Expr::any(choices.iter().map(|choice| choice.is_open.clone())).negated();
                        add(self.next(&slots.run(stop.then)), is_shut, slots.run(stop.then), stop.span);
                    }
                }
                _ if self.order.is_plain(at) && !rests.contains(&at) => {}
                _ if self.order.is_plain(at) => {
                    add(Deed::new(SKIP, [0, 0]), Expr::TRUE, self.skipping([at].into()), stop.span)
                }
                Kind::Held(_) if !started.contains(&at) => {}
                _ => add(self.next(&slots.run(stop.then)), Expr::TRUE, slots.run(stop.then), stop.span),
            }
        }
        for &title in script.queueable.get().into_iter().flatten() {
            let span = self.game.routine(script.titles[title as usize]).span;
            model.add_within(
                (slots.at, PENDING),
                Deed::new(NEXT, [0, 0]),
                Expr::is(slots.queued, title + 1),
                script.dequeue(title),
                span,
            );
        }
    }

    /// Has each action go on with a conversation that it lets go of, and skip the plain lines that it comes to.
    fn add_sequels(&self, model: &mut Model, started: &BTreeSet<u32>) {
        let slots = self.script.slots;
        let whole = |action: &talewright_core::Action| [&action.body[..], &action.tail].concat();
        let is_outside = |action: &&talewright_core::Action| action.within.is_none_or(|(slot, _)| slot != slots.at);
        // Lines that can wait under another activity, and whether one such activity can lead to another.
        let mut buried: BTreeSet<u32> = started.iter().copied().filter(|&at| self.order.is_plain(at)).collect();
        let mut is_chained = false;
        for action in
            model.actions.iter().filter(is_outside).filter(|action| !self.opened_by(&whole(action)).is_empty())
        {
            buried.extend(self.lines_in(&whole(action)));
            is_chained |= action.within.is_some();
        }
        let held = self.script.numbered_stops().filter_map(|(at, stop)| match &stop.kind {
            Kind::Held(effects) => Some((at, stop.then, self.opened_by(effects))),
            _ => None,
        });
        let held: Vec<_> = held.filter(|(at, _, opened)| !opened.is_empty() || started.contains(at)).collect();
        for index in 0..model.actions.len() {
            let (action, mut sequel) = (&model.actions[index], Vec::new());
            let mut lines = self.lines_in(&whole(action));
            let ends =
                |&(slot, _): &(SlotId, u32)| slot != slots.at && Flow::writes(self.game, &action.body).contains(&slot);
            if let Some(stage) = action.within.filter(ends) {
                let waiting =
                    held.iter().filter(|(at, _, opened)| is_chained || opened.contains(&stage) || started.contains(at));
                let resumed = Stmt::First(
                    waiting.map(|&(at, then, _)| Arm::new(Expr::is(slots.at, at), slots.run(then))).collect(),
                );
                sequel.push(Stmt::when(model.attends_to(slots.at), vec![resumed]));
                lines.extend(self.lines_in(&sequel).into_iter().chain(buried.iter().copied()));
            }
            sequel.extend((!lines.is_empty()).then(|| Stmt::when(model.attends_to(slots.at), self.skipping(lines))));
            if !sequel.is_empty() && !model.is_full() {
                model.append(index, sequel);
            }
        }
    }
}
