//! Dice that a playthrough can load.

use talewright_content::{Problem, Span};
use talewright_core::{Dice, Roll, Stream};

#[derive(Default)]
pub(super) struct Forcing {
    /// The roll's name, its outcome and the directive. Rolls of one name take these in order.
    pub pending: Vec<(String, String, Span)>,
    pub is_chance_off: bool,
    impossible: Option<Problem>,
}

impl Dice for Forcing {
    fn choose(&mut self, roll: &Roll<'_>, stream: &mut Stream) -> u32 {
        // Drawn whether or not it is used, so that forcing one roll leaves the later ones as they were.
        let sampled = roll.sample(stream);
        let Some(position) = self.pending.iter().position(|(name, ..)| name == roll.name) else {
            return if self.is_chance_off { 0 } else { sampled };
        };
        let (name, outcome, span) = self.pending.remove(position);
        roll.face(&outcome).unwrap_or_else(|| {
            let faces: Vec<String> = (0..roll.count().min(20)).map(|face| roll.label(face)).collect();
            let problem = Problem::error(span, format!("`{name}` cannot come up `{outcome}` here"));
            self.impossible.get_or_insert(problem.help(format!("its outcomes include {}", faces.join(", "))));
            sampled
        })
    }
}

impl Forcing {
    /// Ends a turn in which `fired` says which events fired. Each directive must have had its way.
    pub(super) fn settle(&mut self, fired: impl Fn(&str) -> bool) -> Result<(), Problem> {
        self.impossible.take().map_or(Ok(()), Err)?;
        // An event that is certain is never rolled.
        let mut unmet = self.pending.drain(..).filter(|(name, outcome, _)| !(outcome == Roll::HIT && fired(name)));
        unmet.next().map_or(Ok(()), |(name, _, span)| {
            let help = "its place or condition does not hold, or another event fired first";
            Err(Problem::error(span, format!("`{name}` was not rolled on the next turn")).help(help))
        })
    }
}
