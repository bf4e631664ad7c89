//! What a game's rules may cost. `docs/limits.md` lists the same figures.

pub const SLOTS: usize = 1_000_000;
pub const LOOP_ROUNDS: u32 = 1_000;
pub const CALL_DEPTH: u32 = 100;
/// From one routine to another, with no return between them.
pub const JUMPS: u32 = 100_000;
/// Steps of work in one turn: one for each effect, each part of an expression and each byte of text.
pub const FUEL: u64 = 10_000_000;
pub const DIE_FACES: f64 = 1e6;
pub const TEXT_VALUE_BYTES: usize = 10_000;
/// Expressions in one text.
pub const TEXT_GAPS: usize = 200;
pub const COMMAND_BYTES: usize = 1_000;
pub const SAVE_BYTES: usize = 16 << 20;
/// Messages that one input may set off among a game's zones.
pub const MESSAGES: usize = 10_000;
/// Ticks that a timed variable can last.
pub const LASTS: u32 = 10_000;
/// Cells in one generated map.
pub const CELLS: u32 = 4_000_000;
/// The ticks that one command can take, where no clock runs.
pub const BUSY_TICKS: u32 = 5_000;
