//! The steps that turns are made of. Equal steps with equal futures are one.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};
use talewright_content::Span;
use talewright_core::SignalId;

use super::{Cond, Truth, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub u32);

impl NodeId {
    /// The command is refused, or this way is never taken.
    pub const BLOCKED: Self = Self(0);
}

/// Something in the course of a turn that a search can look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Signal(SignalId),
    Fault(Span),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    /// Goes the first way if it passes, and the second if not.
    Test(Truth, [NodeId; 2]),
    /// Chance: any way is possible.
    Choice(Box<[NodeId]>),
    Set(Var, u32, NodeId),
    /// Replaces the variable's value by the entry for it.
    Shift(Var, Box<[u32]>, NodeId),
    Mark(Mark, NodeId),
    /// The turn is undone.
    Fault(Span),
    Stop {
        place: u32,
        ending: u32,
    },
}

impl Node {
    pub fn next(&self) -> &[NodeId] {
        match self {
            Self::Test(_, ways) => ways,
            Self::Choice(ways) => ways,
            Self::Set(.., next) | Self::Shift(.., next) | Self::Mark(_, next) => std::slice::from_ref(next),
            Self::Fault(_) | Self::Stop { .. } => &[],
        }
    }

    pub fn next_mut(&mut self) -> &mut [NodeId] {
        match self {
            Self::Test(_, ways) => ways,
            Self::Choice(ways) => ways,
            Self::Set(.., next) | Self::Shift(.., next) | Self::Mark(_, next) => std::slice::from_mut(next),
            Self::Fault(_) | Self::Stop { .. } => &mut [],
        }
    }
}

/// A node's ways out lead only to nodes before it.
pub(crate) struct Nodes {
    all: IndexSet<Node, FxBuildHasher>,
    /// By node: the next node that a turn comes to whatever the state, if chance shows its first faces.
    sequels: Vec<NodeId>,
    bytes: usize,
}

impl std::ops::Index<NodeId> for Nodes {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.all[id.0 as usize]
    }
}

impl Nodes {
    pub fn new() -> Self {
        Self { all: IndexSet::from_iter([Node::Choice([].into())]), sequels: vec![NodeId::BLOCKED], bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn iter(&self) -> impl Iterator<Item = &Node> {
        self.all.iter()
    }

    pub fn add(&mut self, mut node: Node) -> NodeId {
        if let Node::Choice(ways) = &mut node {
            let mut seen = FxHashSet::default();
            *ways = ways.iter().copied().filter(|&way| way != NodeId::BLOCKED && seen.insert(way)).collect();
        }
        let extra = match &node {
            Node::Test(truth, [then, otherwise]) if then == otherwise && truth.no != Cond::FALSE => return *then,
            Node::Choice(ways) if ways.len() == 1 => return ways[0],
            Node::Shift(_, moves, _) => moves.len(),
            other => other.next().len(),
        };
        let (index, is_new) = self.all.insert_full(node);
        if is_new {
            self.bytes += 96 + 4 * extra;
            self.sequels.push(match self.all[index] {
                Node::Test(_, [mut one, mut other]) => {
                    while one != other && one.min(other) != NodeId::BLOCKED {
                        (one, other) = (one.min(other), self.sequel(one.max(other)));
                    }
                    one.min(other)
                }
                ref node => node.next().first().copied().unwrap_or(NodeId::BLOCKED),
            });
        }
        NodeId(index as u32)
    }

    pub fn sequel(&self, id: NodeId) -> NodeId {
        self.sequels[id.0 as usize]
    }

    /// Visits each node that can follow `root`, once.
    pub fn walk(&self, root: NodeId, mut visit: impl FnMut(&Node)) {
        let (mut stack, mut seen) = (vec![root], FxHashSet::default());
        while let Some(id) = stack.pop() {
            visit(&self[id]);
            stack.extend(self[id].next().iter().filter(|&&next| seen.insert(next)));
        }
    }
}
