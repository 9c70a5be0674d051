//! The levels in `levels/`, which are built into the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{
    FileKind, Neighbours, Problems, Source, check, folder::find_in_a_pack, letters::as_on_disk,
    neighbours::ron_stem,
};
use crate::{notation, platform::files, rules::Level};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
const LESSONS: &str = "lessons";
/// The first is `levels/` itself.
const FOLDERS: [&str; 4] = ["", "campaign", "verrin", LESSONS];
pub(super) const CAMPAIGNS: [&str; 2] = ["late-post", "verrin"];

/// A level's name, and its file's folder and bytes.
type BuiltInFile = (&'static str, (&'static str, &'static [u8]));

/// `01-toll-gate` is `toll-gate`: the number only sets the order.
pub(super) fn unnumbered(stem: &str) -> &str {
    stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-')
}

/// Each file's name and bytes, in order.
pub(super) fn folder(name: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let folder = if name.is_empty() { Some(&LEVELS) } else { LEVELS.get_dir(name) };
    let mut files: Vec<_> = folder.into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents())))
}

fn files_in(name: &'static str) -> impl Iterator<Item = BuiltInFile> {
    folder(name).filter_map(move |(file, bytes)| Some((unnumbered(ron_stem(file)?), (name, bytes))))
}

fn files() -> impl Iterator<Item = BuiltInFile> {
    FOLDERS.into_iter().flat_map(files_in)
}

fn source((name, (folder, bytes)): (&str, (&'static str, &[u8]))) -> Result<Source, Problems> {
    Ok(Source { neighbours: Neighbours::BuiltIn(folder), ..Source::from_bytes(name, bytes)? })
}

fn read(file: BuiltInFile) -> Result<(&'static str, Level), Problems> {
    Ok((file.0, check(&source(file)?)?.0))
}

/// Every built-in battle with its name, in the order that they are best played.
pub(crate) fn built_in() -> Result<Vec<(&'static str, Level)>, Problems> {
    files_in("").map(read).collect()
}

/// The battles, those of the campaigns, and the lessons.
pub(crate) fn every_built_in() -> Result<Vec<(&'static str, Level)>, Problems> {
    files()
        .filter(|&file| source(file).is_ok_and(|it| FileKind::of(&it) == FileKind::Level))
        .map(read)
        .collect()
}

/// Every lesson with its name, in the order that they are taught.
pub(crate) fn lessons() -> Result<Vec<(&'static str, Level)>, Problems> {
    files_in(LESSONS).map(read).collect()
}

/// The text of a built-in level or campaign, even if a file has the same name.
pub(crate) fn built_in_text(name: &str) -> Result<Source, Problems> {
    source((name, notation::find(name, files()).unwrap_or_default()))
}

pub(super) fn text_of(name: &str) -> Option<Result<Source, Problems>> {
    notation::find(name, files()).map(|file| source((name, file)))
}

/// The file at `level`, or else the built-in level of that name.
pub(crate) fn find(level: &Path) -> Result<Source, Problems> {
    if let Some(found) = find_in_a_pack(level) {
        return found;
    }
    let name = level.to_string_lossy();
    match notation::find(&name, files()) {
        Some(file) if !files::is_file(level) => source((&name, file)),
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
