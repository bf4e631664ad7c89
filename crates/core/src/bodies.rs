//! What lives and lies in a real-time zone, where every player there shares it.

use std::{collections::BTreeMap, sync::Arc};

use crate::{ActorId, Heading};

/// A player, or a body by its position in its zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Actor(ActorId),
    Body(u32),
}

/// A creature, a plant or a person. Its times are ticks of its zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// A position among the kinds of whichever system placed it.
    pub kind: u32,
    /// A position in [`crate::Game::looks`].
    pub look: u32,
    pub at: [u32; 2],
    pub facing: Heading,
    pub is_present: bool,
    /// Whether it takes up its tile.
    pub is_solid: bool,
    /// Its health, or its fruit: how much there is, and the most.
    pub amounts: [u32; 2],
    pub owner: Option<ActorId>,
    /// Whom it is attacking, eating or talking to.
    pub target: Option<Who>,
    /// Who has struck it, and when it forgets that.
    pub threat: Option<Who>,
    pub calms_at: u64,
    /// When it next strays, or if it is not present, comes back.
    pub steps_at: u64,
    /// When it can next strike, eat or grow, or when it tires of a silence.
    pub acts_at: u64,
    pub calls_at: u64,
    pub waypoint: u32,
}

impl Body {
    pub fn new(kind: u32, look: u32, at: [u32; 2], most: u32) -> Self {
        Self {
            kind,
            look,
            at,
            facing: Heading::South,
            is_present: true,
            is_solid: false,
            amounts: [most; 2],
            owner: None,
            target: None,
            threat: None,
            calms_at: 0,
            steps_at: 0,
            acts_at: 0,
            calls_at: 0,
            waypoint: 0,
        }
    }
}

/// Things that lie on one tile, or in a corpse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    pub at: [u32; 2],
    /// The look of a corpse. Any other pile looks like its first item.
    pub corpse: Option<u32>,
    /// How many of each, by position in [`crate::Game::stocks`].
    pub items: Vec<(u32, u32)>,
    pub rots_at: u64,
}

/// What a real-time zone starts with.
#[derive(Debug, Default)]
pub struct Habitat {
    pub size: [u32; 2],
    pub homes: Vec<Body>,
    /// How many kinds of body there are.
    pub kinds: u32,
    /// Changes with the map and with the kinds, since a save knows a body only by its position.
    pub signature: u64,
}

/// The bodies and piles of a zone. The first bodies are those of its habitat, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commons {
    pub(crate) bodies: Vec<Body>,
    pub(crate) piles: BTreeMap<u32, Pile>,
    pub(crate) piles_made: u32,
    width: u32,
    /// By tile: how many solid bodies are on it.
    solids: Vec<u16>,
}

impl Commons {
    pub(crate) const NONE: Self =
        Self { bodies: Vec::new(), piles: BTreeMap::new(), piles_made: 0, width: 0, solids: Vec::new() };

    pub(crate) fn new(habitat: &Habitat) -> Arc<Self> {
        let solids = vec![0; (habitat.size[0] * habitat.size[1]) as usize];
        let mut commons = Self { width: habitat.size[0], solids, ..Self::default() };
        habitat.homes.iter().zip(0..).for_each(|(home, index)| _ = commons.put(index, Some(*home)));
        Arc::new(commons)
    }

    #[inline]
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// If it is present.
    #[inline]
    pub fn body(&self, index: u32) -> Option<&Body> {
        self.bodies.get(index as usize).filter(|body| body.is_present)
    }

    /// By an id that is not used again.
    pub fn piles(&self) -> &BTreeMap<u32, Pile> {
        &self.piles
    }

    #[inline]
    pub fn is_taken(&self, [x, y]: [u32; 2]) -> bool {
        self.solids.get((y * self.width + x) as usize).is_some_and(|&count| count > 0)
    }

    /// Replaces a body, adds one at the end, or with `None` removes the last. Gives what was there.
    pub(crate) fn put(&mut self, index: u32, body: Option<Body>) -> Option<Body> {
        let old = match (self.bodies.get_mut(index as usize), body) {
            (Some(held), Some(body)) => Some(std::mem::replace(held, body)),
            (Some(_), None) => self.bodies.pop(),
            (None, _) => {
                self.bodies.extend(body);
                None
            }
        };
        for (body, change) in [(old, -1), (body, 1)] {
            if let Some(Body { at: [x, y], .. }) = body.filter(|body| body.is_present && body.is_solid) {
                let count = &mut self.solids[(y * self.width + x) as usize];
                *count = count.wrapping_add_signed(change);
            }
        }
        old
    }

    pub(crate) fn lay(&mut self, id: u32, pile: Option<Pile>) -> Option<Pile> {
        match pile {
            Some(pile) => self.piles.insert(id, pile),
            None => self.piles.remove(&id),
        }
    }
}
