//! The files that commands write.

use std::path::{Path, PathBuf};

use super::Failure;
use crate::record::write_whole;

/// Any other name is more likely a level that has slipped into the flag's place.
pub(super) fn png_path(name: &str) -> Result<PathBuf, String> {
    let is_png =
        Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    is_png.then(|| name.into()).ok_or_else(|| "the picture's name must end in .png".to_owned())
}

/// Writes the file whole, or not at all.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_whole(path, bytes).map_err(|error| {
        Failure::Other(format!("{}: the file cannot be written: {error}", path.display()))
    })
}

/// A level that is already there may be a designer's work, so it takes `force` to replace it.
pub(super) fn write_level(path: &Path, bytes: &[u8], force: bool) -> Result<(), Failure> {
    if !force && path.metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0) {
        let why = "this file already exists; choose another name, or replace it with --force";
        return Err(Failure::Other(format!("{}: {why}", path.display())));
    }
    write(path, bytes)
}
