//! Puts lines in the order in which they can follow each other, so that skipping ends even where they go round.

use talewright_core::{
    Game,
    rules::{Expr, Flow, Stmt},
};

use crate::script::{FIRST_STOP, Script};

/// By stop.
pub(crate) struct Order {
    /// Rises from a line to any that can follow it with no choice between, unless the two are in a loop.
    ranks: Vec<u32>,
    /// Whether it is a line or a pause from which skipping cannot fault.
    is_plain: Vec<bool>,
}

impl Order {
    pub fn rank(&self, at: u32) -> u32 {
        self.ranks[(at - FIRST_STOP) as usize]
    }

    pub fn is_plain(&self, at: u32) -> bool {
        at.checked_sub(FIRST_STOP).is_some_and(|stop| self.is_plain[stop as usize])
    }
}

impl Script {
    /// It depends on every system's routines, so it is worked out when it is first needed.
    pub(crate) fn order(&self, game: &Game) -> &Order {
        self.order.get_or_init(|| {
            let (edges, fallible) = (self.edges(game), Flow::fallible(game));
            let mut earlier = vec![Vec::new(); edges.len()];
            edges.iter().enumerate().for_each(|(from, all)| all.iter().for_each(|&to| earlier[to].push(from)));
            let mut is_plain = vec![true; edges.len()];
            let mut spoilt: Vec<usize> =
                (0..self.stops.len()).filter(|&stop| fallible[self.stops[stop].then.0 as usize]).collect();
            spoilt.retain(|&stop| self.stops[stop].is_passing());
            while let Some(vertex) = spoilt.pop() {
                if std::mem::replace(&mut is_plain[vertex], false) {
                    spoilt.extend(&earlier[vertex]);
                }
            }
            let is_plain = self.stops.iter().zip(is_plain).map(|(stop, is_plain)| is_plain && stop.is_passing());
            Order { ranks: ranks(&edges), is_plain: is_plain.collect() }
        })
    }

    /// A graph of the stops and then the routines, in which a menu leads nowhere.
    fn edges(&self, game: &Game) -> Vec<Vec<usize>> {
        let vertex = |routine: talewright_core::rules::RoutineId| self.stops.len() + routine.0 as usize;
        let stops = self.stops.iter().map(|stop| stop.is_passing().then(|| vertex(stop.then)).into_iter().collect());
        let routines = game.routines.iter().map(|routine| {
            let mut next = Vec::new();
            Stmt::walk(&routine.body, &mut |statement| match statement {
                Stmt::Call(routine) | Stmt::Goto(routine) => next.push(vertex(*routine)),
                Stmt::Set(slot, Expr::Const(at)) if *slot == self.slots.at => {
                    next.extend(at.index().checked_sub(FIRST_STOP).map(|stop| stop as usize));
                }
                _ => {}
            });
            next
        });
        stops.chain(routines).collect()
    }
}

/// The reverse of the order in which a depth-first search finishes with each vertex.
fn ranks(edges: &[Vec<usize>]) -> Vec<u32> {
    let (mut ranks, mut is_seen, mut next_rank) = (vec![0; edges.len()], vec![false; edges.len()], edges.len() as u32);
    let mut stack: Vec<(usize, bool)> = (0..edges.len()).rev().map(|vertex| (vertex, false)).collect();
    while let Some((vertex, is_finished)) = stack.pop() {
        if is_finished {
            next_rank -= 1;
            ranks[vertex] = next_rank;
        } else if !std::mem::replace(&mut is_seen[vertex], true) {
            stack.push((vertex, true));
            stack.extend(edges[vertex].iter().map(|&next| (next, false)));
        }
    }
    ranks
}
