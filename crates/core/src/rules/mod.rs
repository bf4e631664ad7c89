//! The one rule language, as it is after compiling: expressions and statements over slots.
//!
//! Every function and effect that a system registers expands to these, so the engine that runs them and the
//! prover that reasons about them read the same program.

mod expr;
mod flow;
mod operator;
mod stmt;

pub use expr::{Env, Expr, Fault};
pub use flow::Flow;
pub use operator::{Binary, Unary};
pub use stmt::{Arm, Block, Chance, Choice, Gate, Routine, RoutineId, Stmt};
