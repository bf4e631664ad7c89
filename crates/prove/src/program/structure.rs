//! What can be read off a program without playing it: its regions, its latches, and which variables belong together.

use petgraph::{algo::tarjan_scc, graph::DiGraph};
use rustc_hash::FxHashSet;

use super::{Conds, Domains, Node, NodeId, Nodes, Var};
use crate::budget::{Meter, Spent};

/// One command at one place.
pub(crate) struct Act {
    /// A position in the model's actions.
    pub action: u32,
    pub root: NodeId,
    pub writes: Box<[Var]>,
    /// The places where it can leave the actor.
    pub destinations: Box<[u32]>,
    pub can_end: bool,
    /// Whether it is never refused or undone.
    pub is_total: bool,
}

fn sorted(mut list: Vec<u32>) -> Vec<u32> {
    list.sort_unstable();
    list.dedup();
    list
}

impl Act {
    /// Whether it can lead to many places.
    pub fn is_leap(&self) -> bool {
        self.destinations.len() > 3
    }

    pub fn new(action: u32, root: NodeId, nodes: &Nodes) -> Self {
        let (mut writes, mut destinations, mut can_end, mut is_total) = (Vec::new(), Vec::new(), false, true);
        nodes.walk(root, |node| match node {
            Node::Set(var, ..) | Node::Shift(var, ..) => writes.push(*var),
            Node::Stop { place, ending: 0 } => destinations.push(*place),
            Node::Stop { .. } => can_end = true,
            other => is_total &= !other.next().is_empty(),
        });
        Self {
            action,
            root,
            writes: sorted(writes).into(),
            destinations: sorted(destinations).into(),
            can_end,
            is_total,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + 32 + size_of_val(&*self.writes) + size_of_val(&*self.destinations)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Usage {
    /// A value that it keeps once it has it. It is set to no other, though it may count its way there.
    pub latch: Option<u32>,
    /// The first region in which it is written, or past them all.
    pub first_written: u32,
    pub last_read: u32,
    /// Whether it can be written with no leap, and with chance showing its first faces.
    pub changes_on_foot: bool,
    /// Latches that are set just before it is written.
    pub companions: Vec<Var>,
    /// What is written by the turns that read it.
    pub dependents: Vec<Var>,
    /// Whether very many others depend on it, as on who is in play.
    pub is_hub: bool,
    /// Whether it says which of many places something is in.
    pub is_roaming: bool,
    /// Its place in a diagram, from the top.
    pub rank: u32,
}

pub(crate) struct Structure {
    /// By place: its strongly connected region. No turn leads to a region with a lower number.
    pub regions: Vec<u32>,
    /// The places that lead to a later region, each with the latest that it leads to.
    pub gateways: Vec<(u32, u32)>,
    pub has_leaps: bool,
    /// By variable.
    pub usage: Vec<Usage>,
}

impl Structure {
    pub fn of(
        acts: &[Vec<Act>],
        nodes: &Nodes,
        conds: &Conds,
        domains: &Domains,
        accompanied: &FxHashSet<(Var, Var)>,
        meter: &Meter,
    ) -> Result<Self, Spent> {
        let (regions, vars) = (regions(acts), domains.all.len());
        let mut usage = vec![Usage { first_written: u32::MAX, ..Usage::default() }; vars];
        usage.iter_mut().zip(latches(nodes, domains)).for_each(|(usage, latch)| usage.latch = latch);
        for &(var, other) in accompanied {
            if var != other && usage[other as usize].latch.is_some() {
                usage[var as usize].companions.push(other);
            }
        }
        let (mut stack, mut seen): (Vec<NodeId>, _) =
            (acts.iter().flatten().filter(|act| !act.is_leap()).map(|act| act.root).collect(), FxHashSet::default());
        while let Some(id) = stack.pop() {
            let node = &nodes[id];
            if let Node::Set(var, ..) | Node::Shift(var, ..) = node {
                usage[*var as usize].changes_on_foot = true;
            }
            let ways = if matches!(node, Node::Choice(_)) { 1 } else { 2 };
            stack.extend(node.next().iter().take(ways).filter(|&&next| seen.insert(next)));
        }
        let (mut writers, all_acts) = (vec![0; vars], acts.iter().map(Vec::len).sum::<usize>());
        acts.iter().flatten().flat_map(|act| &act.writes).for_each(|&var| writers[var as usize] += 1);
        let is_ambient: Vec<bool> = writers.into_iter().map(|writers| writers > 10 && writers * 2 > all_acts).collect();
        let (mut gateways, mut links, mut endings) = (Vec::new(), FxHashSet::default(), Vec::new());
        for ((acts, &region), place) in acts.iter().zip(&regions).zip(0..) {
            let latest = acts.iter().flat_map(|act| &act.destinations).map(|&to| regions[to as usize]).max();
            gateways.extend(latest.filter(|&latest| latest > region).map(|latest| (place, latest)));
            for act in acts {
                let mut tests = Vec::new();
                nodes.walk(act.root, |node| {
                    tests.extend(if let Node::Test(truth, _) = node { [truth.yes, truth.no] } else { return })
                });
                let reads = conds.vars(tests);
                meter.spend((1 + reads.len() + act.writes.len()) as u64)?;
                for &var in reads.iter().chain(&act.writes) {
                    usage[var as usize].last_read = usage[var as usize].last_read.max(region);
                }
                act.writes
                    .iter()
                    .for_each(|&var| usage[var as usize].first_written = usage[var as usize].first_written.min(region));
                // What nearly every turn touches, and a turn that touches a great deal, say little of what belongs together.
                let writes: Vec<Var> = act.writes.iter().copied().filter(|&var| !is_ambient[var as usize]).collect();
                if writes.len() <= 6 {
                    links.extend(writes.iter().flat_map(|&written| reads.iter().map(move |&read| (written, read))));
                }
                endings.extend(reads.iter().filter(|_| act.can_end));
            }
        }
        let mut sources = vec![Vec::new(); vars];
        for (written, read) in links.into_iter().filter(|(written, read)| written != read) {
            usage[read as usize].dependents.push(written);
            sources[written as usize].push(read);
        }
        for usage in &mut usage {
            usage.companions.sort_unstable();
            usage.dependents.sort_unstable();
        }
        for (usage, var) in usage.iter_mut().zip(0..) {
            let is_roaming = domains[var].is_named && domains[var].size() > (acts.len() as u32 - 1).min(6);
            (usage.is_roaming, usage.is_hub) =
                (is_roaming, usage.latch.is_none() && usage.dependents.len() > 12 && !is_roaming);
        }
        rank(&mut usage, sources, endings);
        let has_leaps = acts.iter().flatten().any(Act::is_leap);
        Ok(Self { regions, gateways, has_leaps, usage })
    }

    pub fn region(&self, place: u32) -> u32 {
        self.regions[place as usize]
    }

    pub fn usage(&self, var: Var) -> &Usage {
        &self.usage[var as usize]
    }
}

fn latches(nodes: &Nodes, domains: &Domains) -> Vec<Option<u32>> {
    let mut latches = vec![None; domains.all.len()];
    for node in nodes.iter() {
        match node {
            Node::Set(var, value, _) => latches[*var as usize] = Some(*value),
            // A counter that only rises may stop at its top, and one that only falls at its bottom.
            Node::Shift(var, moves, _) if !domains[*var].is_open => {
                let is_rising = (0..).zip(moves).any(|(from, &to)| to > from);
                latches[*var as usize].get_or_insert(if is_rising { moves.len() as u32 - 1 } else { 0 });
            }
            _ => {}
        }
    }
    for node in nodes.iter() {
        match node {
            Node::Set(var, value, _) => _ = latches[*var as usize].take_if(|latch| latch != value),
            Node::Shift(var, moves, _) => {
                _ = latches[*var as usize].take_if(|latch| domains[*var].is_open || moves[*latch as usize] != *latch)
            }
            _ => {}
        }
    }
    latches
}

fn regions(acts: &[Vec<Act>]) -> Vec<u32> {
    let mut map = DiGraph::<(), (), u32>::new();
    (0..acts.len()).for_each(|_| _ = map.add_node(()));
    for (acts, from) in acts.iter().zip(0u32..) {
        let destinations = sorted(acts.iter().flat_map(|act| act.destinations.iter().copied()).collect());
        map.extend_with_edges(destinations.into_iter().map(|to| (from, to)));
    }
    let mut regions = vec![0; acts.len()];
    for (places, region) in tarjan_scc(&map).into_iter().rev().zip(0..) {
        places.into_iter().for_each(|place| regions[place.index()] = region);
    }
    regions
}

/// Puts each variable just after those that it depends on, region by region, whatever their order in the files.
/// Those that very many others depend on go on top.
fn rank(usage: &mut [Usage], mut sources: Vec<Vec<Var>>, endings: Vec<Var>) {
    fn visit(var: Var, sources: &mut [Vec<Var>], is_seen: &mut [bool], order: &mut Vec<Var>) {
        if !std::mem::replace(&mut is_seen[var as usize], true) {
            std::mem::take(&mut sources[var as usize])
                .into_iter()
                .for_each(|source| visit(source, sources, is_seen, order));
            order.push(var);
        }
    }
    let is_hub: Vec<bool> = usage.iter().map(|usage| usage.is_hub).collect();
    let mut order: Vec<Var> = (0..usage.len() as Var).filter(|&var| is_hub[var as usize]).collect();
    let mut is_seen = is_hub.clone();
    // Latches first: an item then lands beside the event that uses it.
    sources
        .iter_mut()
        .for_each(|list| list.sort_unstable_by_key(|&var| (usage[var as usize].dependents.len() < 2, var)));
    let mut roots = sorted(endings);
    roots.sort_by_key(|&var| usage[var as usize].dependents.len());
    let (last, rest): (Vec<Var>, Vec<Var>) =
        (0..usage.len() as Var).partition(|&var| usage[var as usize].dependents.len() < 2);
    let mut roots = roots
        .into_iter()
        .chain(last)
        .chain(rest)
        .filter(|&var| usage[var as usize].latch.is_some())
        .collect::<Vec<_>>();
    roots.extend(0..usage.len() as Var);
    roots.into_iter().for_each(|var| visit(var, &mut sources, &mut is_seen, &mut order));

    order.sort_by_key(|&var| (!is_hub[var as usize]).then_some(usage[var as usize].first_written));
    order.into_iter().zip(0..).for_each(|(var, rank)| usage[var as usize].rank = rank);
}
