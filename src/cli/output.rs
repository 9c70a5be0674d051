//! The files that commands write.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use super::Failure;
use crate::{art, platform::files::write_whole};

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
    if !force && holds_anything(path) {
        return Err(already_exists(path));
    }
    write(path, bytes)
}

/// The same for files that belong together: if any is in the way, none is written.
pub(super) fn write_levels(files: &[(PathBuf, String)], force: bool) -> Result<(), Failure> {
    match files.iter().find(|(path, _)| !force && holds_anything(path)) {
        Some((path, _)) => Err(already_exists(path)),
        None => files.iter().try_for_each(|(path, text)| write(path, text.as_bytes())),
    }
}

/// It takes `force` to replace anything but a picture that Ramrod made, and could make again.
pub(super) fn check_picture(path: &Path, force: bool) -> Result<(), Failure> {
    let may_go = force || !holds_anything(path) || File::open(path).is_ok_and(art::is_our_png);
    may_go.then_some(()).ok_or_else(|| already_exists(path))
}

fn holds_anything(path: &Path) -> bool {
    path.metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0)
}

fn already_exists(path: &Path) -> Failure {
    let why = "this file already exists; choose another name, or replace it with --force";
    Failure::Other(format!("{}: {why}", path.display()))
}
