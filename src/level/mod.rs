//! Reading levels: RON text, to a tree that knows where each value stands, to a checked [`Level`].

mod builtin;
pub(crate) mod campaign;
mod cases;
pub(crate) mod edit;
mod excerpt;
mod fields;
mod folder;
mod grid;
mod ids;
mod kit;
mod legend;
mod letters;
mod lints;
mod map;
mod modules;
mod name_scope;
mod objectives;
mod other_formats;
mod partial_level;
mod place_offset;
mod places;
mod problem;
mod reader;
mod roles;
mod roster;
mod rule_tables;
mod scenery;
mod sides;
mod source;
mod starter;
mod struct_reader;
mod suppressed_errors;
mod syntax;
mod tables;
mod tree;
mod trigger_actions;
mod triggers;
mod units;
mod values;
mod weapons;
mod writing;

use std::path::Path;

pub use problem::Problems;

pub(crate) use builtin::{built_in, built_in_text, every_built_in, find, lessons};
pub(crate) use cases::{Case, read_cases};
pub(crate) use folder::{files_in, usual_folder};
pub(crate) use letters::printable;
pub(crate) use name_scope::LOOT_LOOKS;
pub(crate) use partial_level::PartialLevel;
pub(crate) use place_offset::PlaceOffset;
pub(crate) use problem::{Finding, Position};
pub(crate) use rule_tables::RuleTables;
pub(crate) use scenery::{PROPS, SETTINGS, SURFACES};
pub(crate) use source::Source;
pub(crate) use starter::starter;
pub(crate) use syntax::tree_of;
pub(crate) use tree::{Node, Value};
pub(crate) use writing::{in_quotes, rectangles};

/// The reader's limits, for whatever writes levels.
pub(crate) mod limits {
    pub(crate) use super::{
        fields::MOST_ON_THE_GROUND, map::MOST_KEGS, scenery::MOST_PROPS, sides::MOST_UNITS,
        tables::MOST_ROWS as MOST_ZONES, units::LONGEST_NAME,
    };
}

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
    proofread_beside(source, None)
}

/// The same, but for warnings that are not also true of `fuller`, which is the level with more units.
pub(crate) fn proofread_beside(
    source: &Source,
    fuller: Option<&Level>,
) -> Result<(Level, Problems), Problems> {
    read(source, |reader, node| {
        let level = reader.level(node).filter(|_| reader.errors() == 0)?;
        let mut warnings = lints::warnings(&level, node);
        if let Some(fuller) = fuller.filter(|_| !warnings.is_empty()) {
            let lasting = lints::warnings(fuller, node);
            warnings.retain(|warning| lasting.contains(warning));
        }
        warnings.into_iter().for_each(|warning| reader.note(warning));
        Some(level)
    })
}

fn check(source: &Source) -> Result<(Level, Problems), Problems> {
    read(source, Reader::level)
}

fn read<'s>(
    source: &'s Source,
    read: impl FnOnce(&mut Reader<'s>, &tree::Node) -> Option<Level>,
) -> Result<(Level, Problems), Problems> {
    match other_formats::other_than_a_level(&source.text) {
        Some(problem) => Err(Problems::new(source, vec![problem])),
        None => Reader::read(source, RuleTables::standard(), read),
    }
}

/// Like [`parse`], with other rule data than the built-in.
pub(crate) fn parse_under(book: &RuleTables, name: &str, text: &str) -> Result<Level, Problems> {
    let source = Source::from_bytes(name, text.as_bytes())?;
    Reader::read(&source, book, Reader::level).map(|(level, _)| level)
}
