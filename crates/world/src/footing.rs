//! Where a player stands on a map.

use std::sync::Arc;

use talewright_core::{Builder, Heading, Reader, Scope, SlotDef, SlotId};

#[derive(Clone, Copy)]
pub struct Footing {
    pub x: SlotId,
    pub y: SlotId,
    pub facing: SlotId,
}

impl Footing {
    pub fn declare(builder: &mut Builder<'_>) -> Self {
        *builder.shared(|builder| {
            let mut count =
                |key, start, most| builder.slot(Scope::Character, SlotDef::count(key, start, most).fleeting());
            let (x, y) = (count("column", 0, 1e7), count("row", 0, 1e7));
            Arc::new(Self { x, y, facing: count("facing", Heading::South as u32, 3.0) })
        })
    }

    #[inline]
    pub fn at(self, now: &Reader<'_>) -> [u32; 2] {
        [now.get(self.x).index(), now.get(self.y).index()]
    }

    #[inline]
    pub fn facing(self, now: &Reader<'_>) -> Heading {
        Heading::ALL[now.get(self.facing).index() as usize % 4]
    }
}
