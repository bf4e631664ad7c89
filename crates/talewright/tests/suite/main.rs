//! The engine's tests, in one binary so that they link once.

mod agreement;
mod beyond_core;
mod cli;
mod conformance;
mod diagnostics;
mod file_forms;
mod fuzz;
mod invariants;
mod limits;
mod manual;
mod pages;
mod saves;
mod support;
mod turns;
mod verdicts;
mod zones;
