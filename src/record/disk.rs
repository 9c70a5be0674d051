//! Reading and writing a save's bytes. A file is replaced whole or not at all.

use std::{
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

fn check_size(path: &Path, bytes: u64) -> Result<(), SaveError> {
    let fits = bytes <= (LARGEST_MIB as u64) << 20;
    fits.then_some(())
        .ok_or_else(|| SaveError::new(path, say!("save-too-large", most = LARGEST_MIB)))
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    check_size(path, bytes.len() as u64)?;
    write_whole(path, bytes)
        .map_err(|error| SaveError::new(path, say!("save-unwritable", cause = error)))
}

/// Replaces an ordinary file in one step, or makes it. A pipe, a device or a read-only file is left alone.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.metadata() {
        Ok(facts) if !facts.is_file() => return Err(io::Error::other(say!("save-not-a-file"))),
        Ok(facts) if facts.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(far_end(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Through a link, it is the file at the far end that is written, even one that is not there yet.
pub(crate) fn far_end(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(LONGEST_CHAIN).last().unwrap_or_default()
}

/// What is at `path`, if a save may take its place: nothing, or a save that this Ramrod could have
/// written.
pub(crate) fn check_replaceable(path: &Path) -> Result<Vec<u8>, SaveError> {
    let refuse = |why| Err(SaveError::new(path, why));
    if path.to_string_lossy().ends_with(std::path::is_separator) || far_end(path).is_symlink() {
        return refuse(say!("save-not-a-file"));
    }
    let Ok(facts) = path.metadata() else { return Ok(Vec::new()) };
    let bytes = read(path)?;
    if !bytes.is_empty() && !begins_as_a_save(&bytes) {
        return refuse(say!("save-would-overwrite"));
    } else if facts.permissions().readonly() {
        return refuse(say!("save-read-only"));
    }
    check_version(&bytes).map(|()| bytes).or_else(refuse)
}

/// Copies the battle in `path`, if there is one, to a file beside it, and gives that file.
pub(crate) fn set_aside(path: &Path) -> Result<Option<PathBuf>, SaveError> {
    let bytes = check_replaceable(path)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    let copy = path.with_added_extension("bak");
    check_replaceable(&copy)?;
    write(&copy, &bytes).map(|()| Some(copy))
}

/// Whether a write to `path` was cut off. What it left behind is cleared away once it is stale.
pub(crate) fn was_interrupted(path: &Path) -> bool {
    let path = far_end(path);
    let folder = path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    sweep(folder, |intended| intended == name)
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
