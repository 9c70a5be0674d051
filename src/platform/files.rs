//! Reading and writing files. A file is replaced whole or not at all.

pub(crate) use std::fs::{canonicalize, create_dir_all, hard_link, remove_file, rename};
use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;

use crate::text::say;

/// More links than this lead round in a circle.
const LONGEST_CHAIN: usize = 40;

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

pub(crate) fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// What is in `folder`, in no order. One that cannot be read has nothing.
pub(crate) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."))
}

/// Through a link, it is the file at the far end that is written, even one that is not there yet.
pub(crate) fn far_end(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(LONGEST_CHAIN).last().unwrap_or_default()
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
    let read = File::open(path).and_then(|file| file.take(largest + 1).read_to_end(&mut bytes));
    match read.map_err(ReadError::Failed)? as u64 > largest {
        true => Err(ReadError::TooLarge),
        false => Ok(bytes),
    }
}

/// Replaces an ordinary file in one step, or makes it. A pipe, a device or a read-only file is left alone.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole_by(path, |file| file.write_all(bytes))
}

pub(crate) fn write_whole_by(
    path: &Path,
    write: impl FnOnce(&mut dyn Output) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = open_draft(path)?;
    write(&mut file)?;
    file.commit()
}

/// Fails as [`write_whole`] would, but writes nothing.
pub(crate) fn try_writing(path: &Path) -> io::Result<()> {
    open_draft(path)?.discard()
}

fn open_draft(path: &Path) -> io::Result<AtomicWriteFile> {
    check_writable(path).and_then(|()| AtomicWriteFile::open(far_end(path)))
}

/// The name of the file that `draft` was to become, if it is named like a write that was cut off.
pub(crate) fn intended_name(draft: &Path) -> Option<&str> {
    // `atomic-write-file` writes NAME as `.NAME.` and six letters or digits.
    let (name, tag) = draft.file_name()?.to_str()?.strip_prefix('.')?.rsplit_once('.')?;
    (tag.len() == 6).then_some(name)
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
