//! Removes the needless moves from a path.

use super::{Move, Player, Spot};
use crate::budget::Spent;

impl Player<'_> {
    /// Cuts out each stretch that ends where it began, if `serves` still holds of where the rest leads.
    /// It works within a fixed effort, so a very long path may keep some.
    pub fn trim(
        &mut self,
        from: &Spot,
        moves: &mut Vec<Move>,
        mut serves: impl FnMut(&mut Self) -> Result<bool, Spent>,
    ) {
        const STEPS: u64 = 4_000_000;
        const LONGEST: usize = 600;
        if moves.len() > LONGEST {
            return;
        }
        // Running out of effort or time leaves a path that is as good as before, or better.
        _ = self.engine.meter.within(STEPS, || {
            let mut length = usize::MAX;
            while moves.len() < std::mem::replace(&mut length, moves.len()) {
                self.cut_once_through(from, moves, &mut serves)?;
            }
            Ok(())
        });
    }

    fn cut_once_through(
        &mut self,
        from: &Spot,
        moves: &mut Vec<Move>,
        serves: &mut impl FnMut(&mut Self) -> Result<bool, Spent>,
    ) -> Result<(), Spent> {
        const ENDS_TRIED: usize = 6;
        let (mut before, mut start) = (from.clone(), 0);
        'starts: while start < moves.len() {
            let ends = (start + 1..moves.len()).filter(|&end| moves[end].place == moves[start].place).take(ENDS_TRIED);
            for end in ends.chain([moves.len()]).collect::<Vec<_>>() {
                self.go_to(&before)?;
                if self.play_all(&moves[end..])? && serves(self)? {
                    moves.drain(start..end);
                    continue 'starts;
                }
            }
            self.go_to(&before)?;
            self.play(&moves[start])?;
            before.clone_from(&self.spot);
            start += 1;
        }
        Ok(())
    }
}
