//! Reading levels. RON text becomes a tree that knows where each value stands (`syntax`), then the
//! serde types of `format` (`read`), and then a [`Level`] (`check`).

mod builtin;
pub(crate) mod campaign;
mod cases;
mod check;
pub(crate) mod checked;
pub(crate) mod edit;
mod excerpt;
mod file_kind;
mod flags;
mod folder;
pub(crate) mod format;
mod letters;
mod lints;
mod neighbours;
mod other_formats;
pub(crate) mod pack;
mod place_offset;
mod problem;
mod read;
mod rule_tables;
mod source;
mod starter;
mod symbols;
mod syntax;
mod tree;
mod writing;

use std::{path::Path, sync::Arc};

pub use problem::Problems;

pub(crate) use builtin::{built_in, built_in_text, every_built_in, find, lessons};
pub(crate) use cases::{Case, read_cases};
pub(crate) use check::PartialLevel;
pub(crate) use file_kind::FileKind;
pub(crate) use flags::{shares_flag, with_flags};
pub(crate) use folder::usual_folder;
#[cfg(feature = "gui")]
pub(crate) use folder::{Offered, offered_in};
pub(crate) use format::{LOOT_LOOKS, PROPS, SETTINGS, SURFACES, limits};
pub(crate) use letters::printable;
pub(crate) use neighbours::Neighbours;
pub(crate) use place_offset::PlaceOffset;
pub(crate) use problem::{Finding, Position};
pub(crate) use rule_tables::RuleTables;
pub(crate) use source::Source;
pub(crate) use starter::starter;
pub(crate) use symbols::{Symbol, symbols};
pub(crate) use syntax::tree_of;
pub(crate) use tree::{Node, Value};
pub(crate) use writing::{in_quotes, rectangles};

use crate::rules::{Attachments, Level};

use format::LevelFormat;
use read::Reader;

/// Loads the file at `level`, or else the built-in level of that name.
///
/// # Errors
///
/// If it cannot be read, or is not a sound level.
pub fn load(level: impl AsRef<Path>) -> Result<Level, Problems> {
    from_source(&builtin::find(level.as_ref())?)
}

/// Reads a level from RON text. Messages call the text `name`.
///
/// # Errors
///
/// If it is not a sound level.
pub fn parse(name: &str, text: &str) -> Result<Level, Problems> {
    from_source(&Source::from_bytes(name, text.as_bytes())?)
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
        let (level, format) = reader.level(node).filter(|_| reader.errors() == 0)?;
        let mut warnings = lints::warnings(&level, &format);
        if let Some(fuller) = fuller.filter(|_| !warnings.is_empty()) {
            let lasting = lints::warnings(fuller, &format);
            warnings.retain(|warning| lasting.contains(warning));
        }
        warnings.into_iter().for_each(|warning| reader.note(warning));
        Some(level)
    })
}

pub(crate) fn from_source(source: &Source) -> Result<Level, Problems> {
    check(source).map(|(level, _)| level)
}

fn check(source: &Source) -> Result<(Level, Problems), Problems> {
    read(source, |reader, node| Some(reader.level(node)?.0))
}

/// Like [`parse`], but it also gives the level as it is written.
pub(crate) fn parse_with_format(name: &str, text: &str) -> Result<(Level, LevelFormat), Problems> {
    let source = Source::from_bytes(name, text.as_bytes())?;
    read(&source, |reader, node| reader.level(node)).map(|(read, _)| read)
}

fn read<T>(
    source: &Source,
    read: impl FnOnce(&mut Reader, &Node) -> Option<T>,
) -> Result<(T, Problems), Problems> {
    match other_formats::other_than_a_level(&source.text) {
        Some(problem) => Err(Problems::new(source, vec![problem])),
        None => Reader::read(source, RuleTables::standard(), read),
    }
}

/// Like [`parse`], with the rule data and the files that a save holds.
pub(crate) fn parse_under(
    book: &RuleTables,
    name: &str,
    text: &str,
    files: &Arc<Attachments>,
) -> Result<Level, Problems> {
    let neighbours = Neighbours::Held(Arc::clone(files));
    let source = Source { neighbours, ..Source::from_bytes(name, text.as_bytes())? };
    Reader::read(&source, book, |reader, node| reader.level(node)).map(|((level, _), _)| level)
}
