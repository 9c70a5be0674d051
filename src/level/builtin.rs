//! The levels in `levels/`, which are built into the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Problems, Source, check, letters::as_on_disk};
use crate::{notation, platform::files, rules::Level};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
const LESSONS: &str = "lessons";
const CAMPAIGN_FOLDER: &str = "campaign";
pub(super) const CAMPAIGN: &str = "late-post";

/// A level's name, and its file's bytes.
type BuiltInFile = (&'static str, &'static [u8]);

/// `01-toll-gate` is `toll-gate`: the number only sets the order.
pub(super) fn unnumbered(stem: &str) -> &str {
    stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-')
}

fn files_in(folder: Option<&'static Dir>) -> impl Iterator<Item = BuiltInFile> {
    let mut files: Vec<_> = folder.into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(|file| {
        let stem = file.path().file_name()?.to_str()?.strip_suffix(".ron")?;
        Some((unnumbered(stem), file.contents()))
    })
}

fn files() -> impl Iterator<Item = BuiltInFile> {
    let folders = [Some(&LEVELS), LEVELS.get_dir(CAMPAIGN_FOLDER), LEVELS.get_dir(LESSONS)];
    folders.into_iter().flat_map(files_in)
}

fn read((name, bytes): BuiltInFile) -> Result<(&'static str, Level), Problems> {
    Ok((name, check(&Source::from_bytes(name, bytes)?)?.0))
}

/// Every built-in battle with its name, in the order that they are best played.
pub(crate) fn built_in() -> Result<Vec<(&'static str, Level)>, Problems> {
    files_in(Some(&LEVELS)).map(read).collect()
}

/// The battles, those of the campaign, and the lessons.
pub(crate) fn every_built_in() -> Result<Vec<(&'static str, Level)>, Problems> {
    files().filter(|&(name, _)| name != CAMPAIGN).map(read).collect()
}

/// Every lesson with its name, in the order that they are taught.
pub(crate) fn lessons() -> Result<Vec<(&'static str, Level)>, Problems> {
    files_in(LEVELS.get_dir(LESSONS)).map(read).collect()
}

/// The text of a built-in level or campaign, even if a file has the same name.
pub(crate) fn built_in_text(name: &str) -> Result<Source, Problems> {
    Source::from_bytes(name, notation::find(name, files()).unwrap_or_default())
}

pub(super) fn text_of(name: &str) -> Option<Result<Source, Problems>> {
    notation::find(name, files()).map(|bytes| Source::from_bytes(name, bytes))
}

/// The file at `level`, or else the built-in level of that name.
pub(crate) fn find(level: &Path) -> Result<Source, Problems> {
    let name = level.to_string_lossy();
    match notation::find(&name, files()) {
        Some(bytes) if !files::is_file(level) => Source::from_bytes(&name, bytes),
        None if files::is_missing(&as_on_disk(level)) => {
            let hint = match notation::nearest(&name, files().map(|(name, _)| name)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None if files::is_file(&level.with_added_extension("ron")) => {
                    format!("did you mean `{name}.ron`?")
                }
                None => "`ramrod levels` lists the built-in levels".to_owned(),
            };
            Err(Problems::of_file(
                &name,
                "there is no such file, and no built-in level of that name",
                &hint,
            ))
        }
        _ => Source::open(level),
    }
}
