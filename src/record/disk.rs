//! What may be read or replaced as a save, and what a write that was cut off leaves behind.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    SaveError,
    seal::{begins_as_a_save, check_version},
};
use crate::{
    platform::{
        files::{self, ReadError, far_end, folder_of},
        time,
    },
    text::say,
};

const LARGEST_MIB: u64 = 128;

/// No write takes this long, so an older half-written file is no one's work in progress.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

pub(super) fn read(path: &Path) -> Result<Vec<u8>, SaveError> {
    files::read(path, LARGEST_MIB << 20).map_err(|error| match error {
        ReadError::NotOrdinary => SaveError::new(path, say!("save-not-a-file")),
        ReadError::TooLarge => too_large(path),
        ReadError::Failed(cause) => SaveError::new(path, say!("save-unreadable", cause = cause)),
    })
}

pub(super) fn check_size(path: &Path, bytes: u64) -> Result<(), SaveError> {
    if bytes > LARGEST_MIB << 20 { Err(too_large(path)) } else { Ok(()) }
}

fn too_large(path: &Path) -> SaveError {
    SaveError::new(path, say!("save-too-large", most = LARGEST_MIB))
}

/// A hidden file beside `path`, which is named for it.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    path.with_file_name(name).with_added_extension(ending)
}

/// Whether there is a game at `path`, if a save could take its place: there must be nothing there, or
/// a save that this Ramrod could have written.
pub(super) fn holds_a_game(path: &Path) -> Result<bool, SaveError> {
    let refuse = |why| Err(SaveError::new(path, why));
    if path.to_string_lossy().ends_with(std::path::is_separator) || files::is_link(&far_end(path)) {
        return refuse(say!("save-not-a-file"));
    }
    let Ok(info) = files::info(path) else { return Ok(false) };
    let bytes = read(path)?;
    if !bytes.is_empty() && !begins_as_a_save(&bytes) {
        return refuse(say!("save-would-overwrite"));
    } else if info.is_read_only {
        return refuse(say!("save-read-only"));
    }
    check_version(&bytes).map(|()| !bytes.is_empty()).or_else(refuse)
}

/// Whether a write to `path` was cut off. What it left behind is cleared away once it is stale.
pub(crate) fn was_interrupted(path: &Path) -> bool {
    let path = far_end(path);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    sweep(folder_of(&path), |intended| intended == name)
}

/// The same, for every file in `folder` whose name is `wanted`.
pub(super) fn sweep(folder: &Path, wanted: impl Fn(&str) -> bool) -> bool {
    let mut found = false;
    for draft in files::list(folder) {
        if files::intended_name(&draft).is_some_and(&wanted) && is_half_a_save(&draft) {
            found = true;
            if files::info(&draft).is_ok_and(|info| time::since(info.written) > ABANDONED_AFTER) {
                let _ = files::remove_file(draft);
            }
        }
    }
    found
}

fn is_half_a_save(path: &Path) -> bool {
    read(path).is_ok_and(|bytes| bytes.is_empty() || begins_as_a_save(&bytes))
}
