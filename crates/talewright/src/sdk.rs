//! What a program needs to add a mechanic of its own. `docs/sdk.md` is the guide, and `examples/fishing` a whole one.
//!
//! A [`System`] declares definitions, state, functions and effects, and compiles to [`Rules`]. Give it to
//! [`run`](crate::run) for the whole command line, or to [`load_with`](crate::load_with).

pub use talewright_content::{Field, Record, Span};
pub use talewright_core::{
    Argument, Builder, Compile, Deed, Entry, Function, Gauge, Halt, Model, Panel, Parameter, Reader, Refusal, Role,
    Rules, Scope, Shape, SlotDef, SlotId, System, Turn, Type, Value, Verb, View,
    rules::{Arm, Binary, Block, Choice, Expr, Gate, Stmt, Unary},
};
pub use talewright_kit::{Cue, Lowering, Nouns, Plot, Story, Storytelling, Trigger};
pub use talewright_world::{Items, Naming, Places};
