//! Search over sets of states, on a few variables at a time.
//!
//! A [`Slice`] sees some of the variables. A test of the rest may go either way, so what *may* happen in a slice covers
//! all that can really happen, and what *must* be possible in a slice is really possible.

mod diagram;
mod fixpoint;
mod slice;
mod view;

pub(crate) use diagram::{Change, Diagrams, Made, Set};
pub(crate) use fixpoint::{Mode, Rings};
pub(crate) use slice::{Lens, Slice};
pub(crate) use view::{Fixed, View};
