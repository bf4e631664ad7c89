//! The engine's tests, in one binary so that they link once.

mod agreement;
mod beyond_core;
mod cli;
mod conformance;
mod diagnostics;
mod extending;
mod file_forms;
mod fuzz;
mod invariants;
mod limits;
mod manual;
mod maze_generation;
mod maze_play;
mod outside;
mod pages;
mod protocol;
mod saves;
mod socket;
mod sound;
mod support;
mod turns;
mod verdicts;
mod zones;
