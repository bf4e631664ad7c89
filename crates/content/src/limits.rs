//! What a game's files may cost. `docs/limits.md` lists the same figures.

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
pub const MAP_TILES: usize = 4_000_000;
/// Over all of a map's layers.
pub const MAP_CELLS: usize = 16_000_000;
pub const PLACEMENTS: usize = 10_000;
/// Tiles that a map's objects may cover between them, times the corners of each.
pub const COVERED_TILES: usize = 64_000_000;
/// Options and `<<if>>`s within each other.
pub const DIALOGUE_DEPTH: usize = 64;
