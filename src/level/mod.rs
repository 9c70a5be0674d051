//! Reading levels: RON text, to a tree that knows where each value stands, to a checked [`Level`].

mod builtin;
mod cases;
mod cast;
mod fields;
mod folder;
mod kit;
mod legend;
mod map;
mod objectives;
mod places;
mod problem;
mod reader;
mod roles;
mod rulebook;
mod scenery;
mod sides;
mod source;
mod stand_in;
mod starter;
mod syntax;
mod tables;
mod tree;
mod triggers;
mod units;
mod values;
mod weapons;
mod writing;

use std::path::Path;

pub use problem::Problems;

pub(crate) use builtin::{built_in, built_in_text, find, lessons};
pub(crate) use folder::{files_in, usual_folder};
pub(crate) use starter::starter;
pub(crate) use cases::{Case, read_cases};
pub(crate) use problem::Finding;
pub(crate) use rulebook::Rulebook;
pub(crate) use scenery::{PROPS, SETTINGS, SURFACES};
pub(crate) use stand_in::{StandIn, tree_of};
pub(crate) use tree::{Node, Value};
pub(crate) use cast::LOOT_LOOKS;
pub(crate) use source::Source;
pub(crate) use writing::{in_quotes, rectangles};

use crate::rules::Level;
use reader::Reader;

/// Loads the file at `level`, or else the built-in level of that name.
///
/// # Errors
///
/// If it cannot be read, or is not a sound level.
pub fn load(level: impl AsRef<Path>) -> Result<Level, Problems> {
    check(&builtin::find(level.as_ref())?).map(|(level, _)| level)
}

/// Reads a level from RON text. Messages call the text `name`.
///
/// # Errors
///
/// If it is not a sound level.
pub fn parse(name: &str, text: &str) -> Result<Level, Problems> {
    check(&Source::from_bytes(name, text.as_bytes())?).map(|(level, _)| level)
}

/// The level with its warnings, among them those that are too slow to look for on every load.
pub(crate) fn proofread(source: &Source) -> Result<(Level, Problems), Problems> {
    check(source)
}

fn check(source: &Source) -> Result<(Level, Problems), Problems> {
    Reader::read(source, Rulebook::standard(), Reader::level)
}

/// Like [`parse`], with other rule data than the built-in.
pub(crate) fn parse_under(book: &Rulebook, name: &str, text: &str) -> Result<Level, Problems> {
    let source = Source::from_bytes(name, text.as_bytes())?;
    Reader::read(&source, book, Reader::level).map(|(level, _)| level)
}
