//! A maze player who knows only what a view has shown, and reasons from the smell.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use talewright_core::{Heading, Role, View};

type At = [u32; 2];

/// What a shot was heard to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heard {
    Nothing,
    Wound,
    Kill,
}

#[derive(Default)]
struct Hunter {
    /// By visited cell: the cells that its exits lead to.
    ways: BTreeMap<At, Vec<(Heading, At)>>,
    /// Cells that hold no living monster.
    safe: BTreeSet<At>,
    /// Visited cells with no smell at all.
    fresh: BTreeSet<At>,
    aimed_at: Option<At>,
    wounded: BTreeSet<At>,
}

impl Hunter {
    /// The next command. `heard` is about the last one.
    fn choose(&mut self, view: &View, heard: Heard) -> Option<String> {
        let here = self.observe(view, heard)?;
        if let Some(command) = view.entries(Role::Things).find_map(|thing| thing.command.clone()) {
            return Some(command);
        }
        let unknown =
            |at: &At| self.ways[at].iter().filter(|way| !self.ways.contains_key(&way.1)).copied().collect::<Vec<_>>();
        let safe_way = |at: &At| unknown(at).into_iter().find(|way| self.safe.contains(&way.1));
        if let Some((at, first)) = self.nearest(here, |at| safe_way(at).is_some()) {
            return Some(format!("move {}", first.or(safe_way(&at).map(|way| way.0))?.name()));
        }
        // The fewer doors there are to try, the likelier a shot is to tell.
        let doubt =
            |at: &At| if unknown(at).iter().any(|way| self.wounded.contains(&way.1)) { 0 } else { unknown(at).len() };
        let least = self.ways.keys().filter(|at| !unknown(at).is_empty()).map(doubt).min()?;
        let (at, first) = self.nearest(here, |at| !unknown(at).is_empty() && doubt(at) == least)?;
        let (heading, target) = unknown(&at).into_iter().max_by_key(|way| self.wounded.contains(&way.1))?;
        let can_shoot = view.panels.iter().any(|panel| matches!(panel, talewright_core::Panel::Aim { .. }));
        if first.is_some() || !can_shoot {
            return Some(format!("move {}", first.unwrap_or(heading).name()));
        }
        self.aimed_at = Some(target);
        Some(format!("shoot {} 1", heading.name()))
    }

    fn observe(&mut self, view: &View, heard: Heard) -> Option<At> {
        let (grid, smell) = (view.grid()?, &view.gauges().next()?.value);
        let beside = |heading: Heading| {
            [(0, grid.columns), (1, grid.rows)]
                .map(|(axis, size)| (grid.at[axis] + size).wrapping_add_signed(heading.offset()[axis]) % size)
        };
        let exits = grid.cells.iter().find(|cell| cell.at == grid.at)?.exits;
        let ways: Vec<(Heading, At)> = Heading::among(exits).map(|heading| (heading, beside(heading))).collect();
        if let Some(target) = self.aimed_at.take() {
            if heard == Heard::Wound { &mut self.wounded } else { &mut self.safe }.insert(target);
        }
        self.fresh.extend((smell == "none").then_some(grid.at));
        if smell != "strong" || ways.iter().any(|way| self.fresh.contains(&way.1)) {
            self.safe.extend(ways.iter().map(|way| way.1));
        }
        self.ways.insert(grid.at, ways);
        Some(grid.at)
    }

    /// The nearest visited cell that is wanted, and the first step toward it.
    fn nearest(&self, from: At, is_wanted: impl Fn(&At) -> bool) -> Option<(At, Option<Heading>)> {
        let (mut queue, mut seen) = (VecDeque::from([(from, None)]), BTreeSet::from([from]));
        while let Some((at, first)) = queue.pop_front() {
            if is_wanted(&at) {
                return Some((at, first));
            }
            let known = self.ways[&at].iter().filter(|way| self.ways.contains_key(&way.1) && seen.insert(way.1));
            queue.extend(known.map(|&(heading, next)| (next, first.or(Some(heading)))));
        }
        None
    }
}

/// Plays a session to its end, and says whether it was won.
pub fn hunt(session: &mut talewright_host::Session) -> bool {
    use talewright_host::Moment;
    let mut hunter = Hunter::default();
    loop {
        let view = session.view();
        let hears = |sound: &str| {
            session.recap.moments().iter().any(|moment| matches!(moment, Moment::Sound { name } if **name == *sound))
        };
        let heard = if hears("kill") {
            Heard::Kill
        } else if hears("hit") {
            Heard::Wound
        } else {
            Heard::Nothing
        };
        match hunter.choose(&view, heard).filter(|_| view.ending.is_none()) {
            Some(command) => _ = session.command(&command, &mut talewright_core::Seeded),
            None => return view.ending.is_some_and(|ending| ending.win),
        }
    }
}
