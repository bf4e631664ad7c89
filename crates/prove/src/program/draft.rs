//! A turn's graph while it is being built, from its first step forward.

use rustc_hash::FxHashMap;

use super::{Cond, Conds, Node, NodeId, Nodes, Shape, Truth, Values, Var, evaluate::Known};

/// The loose ends that lead to the next step, and what is known there.
#[derive(Clone)]
pub(super) struct Flow {
    /// A step, and which of its ways out.
    pub ends: Vec<(usize, usize)>,
    pub known: Known,
    /// The variables that every path to here has set.
    pub just_set: Vec<Var>,
    /// The most that the engine can have spent.
    pub fuel: u64,
}

impl Flow {
    /// Adds what a condition that has just held says of single variables. `None` if it cannot have held.
    fn assuming(mut self, cond: Cond, conds: &Conds) -> Option<Self> {
        match conds.shape(cond) {
            Shape::In(var, values) => {
                let narrowed = self.known.get(*var).map_or(values.clone(), |known| known.intersection(values));
                (!narrowed.is_empty()).then_some(())?;
                self.known.set(*var, narrowed);
                Some(self)
            }
            Shape::All(parts) => parts.iter().try_fold(self, |flow, &part| flow.assuming(part, conds)),
            Shape::Any(parts) => (!parts.is_empty()).then_some(self),
        }
    }

    pub fn value(&self, var: Var) -> u32 {
        self.known.get(var).and_then(Values::only).unwrap_or_default()
    }

    /// Joins the flows that agree on these two variables, which stay known exactly all through a turn.
    pub fn join(flows: Vec<Self>, [first, second]: [Var; 2]) -> Vec<Self> {
        if flows.len() < 2 {
            return flows;
        }
        let (mut joined, mut positions): (Vec<Self>, _) = (Vec::new(), FxHashMap::default());
        for flow in flows {
            let position = *positions.entry((flow.value(first), flow.value(second))).or_insert(joined.len());
            let Some(kept) = joined.get_mut(position) else {
                joined.push(flow);
                continue;
            };
            kept.ends.extend(flow.ends);
            kept.known.widen(&flow.known);
            kept.just_set.retain(|var| flow.just_set.contains(var));
            kept.fuel = kept.fuel.max(flow.fuel);
        }
        joined
    }
}

/// Until it is finished, a step's ways out are positions among the steps, and 0 where they lead nowhere.
pub(super) struct Draft {
    steps: Vec<Node>,
    /// Steps that stand for a graph which is finished already.
    links: FxHashMap<usize, NodeId>,
}

pub(super) const LOOSE: NodeId = NodeId(0);

impl Draft {
    pub fn new(known: Known) -> (Self, Flow) {
        (
            Self { steps: vec![Node::Choice([LOOSE].into())], links: FxHashMap::default() },
            Flow { ends: vec![(0, 0)], known, just_set: Vec::new(), fuel: 0 },
        )
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Adds a step, and leaves the flow at its first way out.
    pub fn add(&mut self, flow: &mut Flow, step: Node) {
        let position = self.steps.len();
        for (from, way) in std::mem::replace(&mut flow.ends, vec![(position, 0)]) {
            self.steps[from].next_mut()[way] = NodeId(position as u32);
        }
        self.steps.push(step);
    }

    pub fn link(&mut self, mut flow: Flow, finished: NodeId) {
        self.links.insert(self.steps.len(), finished);
        self.add(&mut flow, Node::Choice([].into()));
    }

    pub fn choice(&mut self, mut flow: Flow, ways: usize) -> impl Iterator<Item = Flow> + use<> {
        self.add(&mut flow, Node::Choice(vec![LOOSE; ways].into()));
        (0..ways).map(move |way| Flow { ends: vec![(flow.ends[0].0, way)], ..flow.clone() })
    }

    /// The flows where the test passes, and where it fails.
    pub fn test(&mut self, mut flow: Flow, truth: Truth, conds: &Conds) -> [Option<Flow>; 2] {
        match (truth.yes, truth.no) {
            (Cond::FALSE, _) => [None, Some(flow)],
            (Cond::TRUE, Cond::FALSE) => [Some(flow), None],
            // It cannot fail, but a relaxed search must still wait until it can pass.
            (_, Cond::FALSE) => {
                self.add(&mut flow, Node::Test(truth, [LOOSE; 2]));
                flow.ends.push((flow.ends[0].0, 1));
                [Some(flow), None]
            }
            (yes, no) => {
                self.add(&mut flow, Node::Test(truth, [LOOSE; 2]));
                let otherwise = Flow { ends: vec![(flow.ends[0].0, 1)], ..flow.clone() };
                [flow.assuming(yes, conds), otherwise.assuming(no, conds)]
            }
        }
    }

    pub fn finish(self, nodes: &mut Nodes) -> NodeId {
        let mut shared = vec![NodeId::BLOCKED; self.steps.len()];
        for (position, mut step) in self.steps.into_iter().enumerate().rev() {
            step.next_mut().iter_mut().for_each(|next| *next = shared[next.0 as usize]);
            shared[position] = self.links.get(&position).copied().unwrap_or_else(|| nodes.add(step));
        }
        shared[0]
    }
}
