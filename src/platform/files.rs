//! Reading and writing files. A file is replaced whole or not at all.

use std::{
    io::{self, Read, Seek, Write},
    path::Path,
    time::SystemTime,
};

pub(crate) use super::system::files::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FileInfo {
    /// It is not a folder, a pipe or a device.
    pub is_ordinary: bool,
    pub is_a_folder: bool,
    pub is_read_only: bool,
    /// Whether there is another hard link to it.
    pub has_other_names: bool,
    pub bytes: u64,
    pub written: SystemTime,
}

pub(crate) enum ReadError {
    NotOrdinary,
    TooLarge,
    Failed(io::Error),
}

/// What a file's contents are written to.
pub(crate) trait Output: Write + Seek {}

impl<T: Write + Seek> Output for T {}

pub(crate) fn exists(path: &Path) -> bool {
    info(path).is_ok()
}

/// Whether there is surely nothing there, and not only something that cannot be looked at.
pub(crate) fn is_missing(path: &Path) -> bool {
    info(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}

pub(crate) fn is_file(path: &Path) -> bool {
    info(path).is_ok_and(|info| info.is_ordinary)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    info(path).is_ok_and(|info| info.is_a_folder)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."))
}

/// A file of at most `largest` bytes.
pub(crate) fn read(path: &Path, largest: u64) -> Result<Vec<u8>, ReadError> {
    // Opening a pipe or a device could wait for ever.
    match info(path).map_err(ReadError::Failed)? {
        FileInfo { is_ordinary: false, .. } => return Err(ReadError::NotOrdinary),
        FileInfo { bytes, .. } if bytes > largest => return Err(ReadError::TooLarge),
        _ => {}
    }
    let mut bytes = Vec::new();
    let read = open(path).and_then(|file| file.take(largest + 1).read_to_end(&mut bytes));
    match read.map_err(ReadError::Failed)? as u64 > largest {
        true => Err(ReadError::TooLarge),
        false => Ok(bytes),
    }
}

/// Replaces an ordinary file in one step, or makes it. A pipe, a device or a read-only file is left alone.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole_by(path, |file| file.write_all(bytes))
}

/// The name of the file that `draft` was to become, if it is named like a write that was cut off.
pub(crate) fn intended_name(draft: &Path) -> Option<&str> {
    // `atomic-write-file` writes NAME as `.NAME.` and six letters or digits.
    let (name, tag) = draft.file_name()?.to_str()?.strip_prefix('.')?.rsplit_once('.')?;
    (tag.len() == 6).then_some(name)
}
