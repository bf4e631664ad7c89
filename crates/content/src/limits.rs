//! What a game's files may cost. `docs/format.md` lists the same figures.

pub const TEXT_FILE_BYTES: usize = 32 << 20;
pub const ASSET_BYTES: usize = 64 << 20;
pub const GAME_BYTES: usize = 1 << 30;
pub const FILES: usize = 50_000;
pub const FOLDER_DEPTH: usize = 32;
pub const ELEMENT_DEPTH: usize = 32;
pub const ATTRIBUTES: usize = 200;
pub const ENTITIES: usize = 1_000;
pub const ENTITY_BYTES: usize = 1 << 20;
pub const EXPRESSION_DEPTH: usize = 64;
/// Operators in one expression. A run of `and`, or of `or`, counts as one.
pub const OPERATORS: usize = 1_000;
pub const DIAGNOSTICS: usize = 1_000;
