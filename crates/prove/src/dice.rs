//! Dice that a search controls.

use talewright_core::{Dice, Roll, Stream};

use crate::Rolled;

/// Dice that go through every sequence of faces, like an odometer.
#[derive(Default)]
pub(crate) struct Odometer {
    /// Each roll's face, and how many it has.
    faces: Vec<(u32, u32)>,
    used: usize,
    /// Whether to keep `rolled`, which costs time.
    is_labelled: bool,
    pub rolled: Vec<Rolled>,
}

impl Dice for Odometer {
    fn choose(&mut self, roll: &Roll<'_>, _: &mut Stream) -> u32 {
        let face = self.turn(roll.count());
        self.rolled.extend(self.is_labelled.then(|| Rolled {
            name: roll.name.to_owned(),
            outcome: roll.label(face),
            face,
        }));
        face
    }
}

impl Odometer {
    /// Dice that show these faces, and then their first.
    pub fn loaded(faces: impl IntoIterator<Item = u32>, is_labelled: bool) -> Self {
        Self { faces: faces.into_iter().map(|face| (face, 0)).collect(), is_labelled, ..Self::default() }
    }

    /// The face of the next roll, which has this many.
    pub fn turn(&mut self, count: u32) -> u32 {
        if self.used == self.faces.len() {
            self.faces.push((0, count));
        }
        self.used += 1;
        self.faces[self.used - 1].0.min(count.saturating_sub(1))
    }

    pub fn faces(&self) -> Vec<u32> {
        self.faces.iter().map(|roll| roll.0).collect()
    }

    /// False once every sequence has been tried.
    pub fn advance(&mut self) -> bool {
        self.used = 0;
        self.rolled.clear();
        while let Some((face, count)) = self.faces.pop() {
            if face + 1 < count {
                self.faces.push((face + 1, count));
                return true;
            }
        }
        false
    }
}

/// Dice whose first rolls are fixed.
pub(crate) struct Loaded<'a> {
    pub first: Odometer,
    pub count: usize,
    pub rest: Option<&'a mut Odometer>,
}

impl Dice for Loaded<'_> {
    fn choose(&mut self, roll: &Roll<'_>, stream: &mut Stream) -> u32 {
        let is_fixed = self.first.used < self.count;
        self.rest.as_deref_mut().filter(|_| !is_fixed).unwrap_or(&mut self.first).choose(roll, stream)
    }
}
