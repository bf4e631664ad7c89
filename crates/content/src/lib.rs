//! Reads a game's files, already in memory, into records that remember where they came from.
//!
//! This crate knows file syntax and nothing of what a definition means.

mod decode;
mod diagnostic;
mod files;
mod ini;
pub mod limits;
pub mod map;
pub mod markup;
mod picture;
mod po;
mod prose;
mod record;
mod score;
mod sheet;
mod sound;
mod source;
mod suggest;
pub mod syntax;
mod template;
mod xml;
mod xml_limits;
pub mod yarn;

pub use decode::{decode, encode_like, po_charset};
pub use diagnostic::{Diagnostic, Diagnostics, Problem, Severity};
pub use files::{Files, composed, is_dropping};
pub use ini::read_ini;
pub use picture::Picture;
pub use po::{PoEntry, po_lines, read_po};
pub use prose::{Piece, read_prose};
pub use record::{Attribute, Field, Record, is_ambiguous_number, is_id, parse_bool, parse_number};
pub use score::{Note, Score, Voice, Wave};
pub use sheet::read_sheet;
pub use sound::Sound;
pub use source::{FileId, Sources, Span};
pub use suggest::{nearest, suggest};
pub use template::Template;
pub use xml::read_xml;
