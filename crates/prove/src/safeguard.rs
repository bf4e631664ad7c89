//! The conditions on which the prover's soundness rests. A test waives each in turn, and must then see a wrong answer.

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safeguard {
    /// An event with no effect in a slice is kept if it can fire in place of one that has.
    Shadowing,
    /// A chance can hit as well as miss, even for an event that looks harmless.
    ChanceHits,
    /// A turn that faults goes nowhere.
    Faults,
    /// A number past those that are listed is never taken for one of them.
    Overflow,
    /// A way forward must work whatever the variables outside the slice hold.
    HiddenVariables,
    /// A milestone, once reached, can never be lost.
    LastingMilestones,
    /// A milestone is not reached by way of a doomed state.
    DoomedMilestones,
    /// The early part of the map is skipped only if it changes nothing in the slice.
    EarlyRegions,
    /// A state that misses a milestone is a dead end only if no win at all is in reach.
    Certificates,
}

impl Safeguard {
    pub const ALL: [Self; 9] = [
        Self::Shadowing,
        Self::ChanceHits,
        Self::Faults,
        Self::Overflow,
        Self::HiddenVariables,
        Self::LastingMilestones,
        Self::DoomedMilestones,
        Self::EarlyRegions,
        Self::Certificates,
    ];
}
