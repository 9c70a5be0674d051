//! Files on a disk.

pub(crate) use std::fs::{canonicalize, create_dir_all, hard_link, remove_file, rename};
use std::{
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;

use crate::{
    platform::files::{FileInfo, Output, folder_of},
    text::say,
};

/// More links than this lead round in a circle.
const LONGEST_CHAIN: usize = 40;

/// Keeps other processes from taking the same lock. The system lets go however this one ends.
pub(crate) struct Lock {
    _file: File,
}

pub(crate) fn info(path: &Path) -> io::Result<FileInfo> {
    let facts = path.metadata()?;
    Ok(FileInfo {
        is_ordinary: facts.is_file(),
        is_a_folder: facts.is_dir(),
        is_read_only: facts.permissions().readonly(),
        #[cfg(unix)]
        has_other_names: std::os::unix::fs::MetadataExt::nlink(&facts) > 1,
        #[cfg(not(unix))]
        has_other_names: false,
        bytes: facts.len(),
        written: facts.modified().unwrap_or(SystemTime::UNIX_EPOCH),
    })
}

pub(crate) fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// What is in `folder`, in no order. One that cannot be read has nothing.
pub(crate) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Through a link, it is the file at the far end that is written, even one that is not there yet.
pub(crate) fn far_end(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(LONGEST_CHAIN).last().unwrap_or_default()
}

pub(in crate::platform) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

pub(crate) fn write_whole_by(
    path: &Path,
    write: impl FnOnce(&mut dyn Output) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = open_draft(path)?;
    write(&mut file)?;
    file.commit()
}

/// Fails as [`write_whole_by`] would, but writes nothing.
pub(crate) fn try_writing(path: &Path) -> io::Result<()> {
    open_draft(path)?.discard()
}

fn open_draft(path: &Path) -> io::Result<AtomicWriteFile> {
    check_writable(path).and_then(|()| AtomicWriteFile::open(far_end(path)))
}

/// Changes the file `spare` in place until it has `length` bytes, and then makes it `path`.
pub(crate) fn replace_with_spare(
    path: &Path,
    spare: &Path,
    length: u64,
    change: impl FnOnce(&mut dyn Output) -> io::Result<()>,
) -> io::Result<()> {
    check_writable(path)?;
    let mut file = File::options().write(true).open(spare)?;
    change(&mut file)?;
    file.set_len(length)?;
    file.sync_all()?;
    rename(spare, path)?;
    // Not every system can sync a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn check_writable(path: &Path) -> io::Result<()> {
    match info(path) {
        Ok(FileInfo { is_ordinary: false, .. }) => Err(io::Error::other(say!("save-not-a-file"))),
        Ok(FileInfo { is_read_only: true, .. }) => Err(io::ErrorKind::PermissionDenied.into()),
        _ => Ok(()),
    }
}

/// Takes the lock that is kept in the file `path`, or fails with [`io::ErrorKind::WouldBlock`].
pub(crate) fn lock(path: &Path) -> io::Result<Lock> {
    let file = File::options().append(true).create(true).open(path)?;
    match file.try_lock() {
        Err(held @ TryLockError::WouldBlock) => Err(held.into()),
        // A file system that has no locks is still good for saving.
        _ => Ok(Lock { _file: file }),
    }
}
