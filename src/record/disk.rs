//! Reading and writing a save's bytes. A file is replaced whole or not at all.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;

use super::{
    SaveError,
    seal::{begins_as_a_save, check_version},
};
use crate::text::say;

const LARGEST_MIB: usize = 128;

/// More links than this lead round in a circle.
const LONGEST_CHAIN: usize = 40;

/// No write takes this long, so an older half-written file is no one's work in progress.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

pub(super) fn read(path: &Path) -> Result<Vec<u8>, SaveError> {
    let unreadable =
        |error: io::Error| SaveError::new(path, say!("save-unreadable", cause = error));
    // Opening a pipe or a device could wait for ever.
    let facts = path.metadata().map_err(unreadable)?;
    if !facts.is_file() {
        return Err(SaveError::new(path, say!("save-not-a-file")));
    }
    check_size(path, facts.len())?;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(facts.len()).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}

pub(super) fn check_size(path: &Path, bytes: u64) -> Result<(), SaveError> {
    let fits = bytes <= (LARGEST_MIB as u64) << 20;
    fits.then_some(())
        .ok_or_else(|| SaveError::new(path, say!("save-too-large", most = LARGEST_MIB)))
}

/// Replaces an ordinary file in one step, or makes it. A pipe, a device or a read-only file is left alone.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole_by(path, |file| file.write_all(bytes))
}

pub(super) fn write_whole_by(
    path: &Path,
    write: impl FnOnce(&mut AtomicWriteFile) -> io::Result<()>,
) -> io::Result<()> {
    check_writable(path)?;
    let mut file = AtomicWriteFile::open(far_end(path))?;
    write(&mut file)?;
    file.commit()
}

pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(facts) if !facts.is_file() => Err(io::Error::other(say!("save-not-a-file"))),
        Ok(facts) if facts.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => Ok(()),
    }
}

/// A hidden file beside `path`, which is named for it.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    path.with_file_name(name).with_added_extension(ending)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."))
}

/// Through a link, it is the file at the far end that is written, even one that is not there yet.
pub(crate) fn far_end(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(LONGEST_CHAIN).last().unwrap_or_default()
}

/// Whether there is a game at `path`, if a save could take its place: there must be nothing there, or
/// a save that this Ramrod could have written.
pub(super) fn holds_a_game(path: &Path) -> Result<bool, SaveError> {
    let refuse = |why| Err(SaveError::new(path, why));
    if path.to_string_lossy().ends_with(std::path::is_separator) || far_end(path).is_symlink() {
        return refuse(say!("save-not-a-file"));
    }
    let Ok(facts) = path.metadata() else { return Ok(false) };
    let bytes = read(path)?;
    if !bytes.is_empty() && !begins_as_a_save(&bytes) {
        return refuse(say!("save-would-overwrite"));
    } else if facts.permissions().readonly() {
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
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // `atomic-write-file` writes NAME as `.NAME.` and six letters or digits.
        let name = entry.file_name().to_string_lossy().into_owned();
        let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
        if parts.is_some_and(|(intended, tag)| tag.len() == 6 && wanted(intended))
            && is_half_a_save(&entry.path())
        {
            found = true;
            let age = entry
                .metadata()
                .and_then(|facts| facts.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if age.is_some_and(|age| age > ABANDONED_AFTER) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
    found
}

fn is_half_a_save(path: &Path) -> bool {
    read(path).is_ok_and(|bytes| bytes.is_empty() || begins_as_a_save(&bytes))
}
