//! Files in the page's local storage, which takes or refuses a write at once, as a disk does.
//!
//! Each file is one item, under its path: the time of writing in microseconds, the length, and the
//! contents deflated and in Base64, with commas between. A folder exists while a file is in it.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use super::{page, watch::report_change};
use crate::{
    platform::{
        files::{FileInfo, Output},
        time,
    },
    text::say,
};

thread_local! {
    /// The folder of saves is listed after every order, which is too often to ask the page.
    static INDEX: RefCell<BTreeMap<PathBuf, FileInfo>> = RefCell::new(
        page::stored_paths().into_iter().map(|path| (path.clone().into(), stored_info(&path))).collect()
    );
}

/// Only one tab runs the game, so there is no one to keep out.
pub(crate) struct Lock;

fn file_info(micros: u64, bytes: u64) -> FileInfo {
    FileInfo {
        is_ordinary: true,
        is_a_folder: false,
        is_read_only: false,
        has_other_names: false,
        bytes,
        written: SystemTime::UNIX_EPOCH + Duration::from_micros(micros),
    }
}

/// A damaged item is still listed, so that reading it says what is wrong, and it can be deleted.
fn stored_info(path: &str) -> FileInfo {
    let item = page::load(path).unwrap_or_default();
    let mut numbers = item.split(',').map_while(|number| number.parse().ok());
    file_info(numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
}

/// The files that are `path`, or are anywhere under it.
fn under(path: &Path) -> Vec<(PathBuf, FileInfo)> {
    INDEX.with_borrow(|index| {
        let files = index.range(path.to_owned()..).take_while(|(file, _)| file.starts_with(path));
        files.map(|(file, &info)| (file.clone(), info)).collect()
    })
}

pub(crate) fn info(path: &Path) -> io::Result<FileInfo> {
    match under(path).first() {
        Some((file, info)) if file == path => Ok(*info),
        Some(&(_, info)) => Ok(FileInfo { is_ordinary: false, is_a_folder: true, ..info }),
        None => Err(ErrorKind::NotFound.into()),
    }
}

pub(crate) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let child = |(file, _): (PathBuf, _)| {
        Some(folder.join(file.strip_prefix(folder).ok()?.components().next()?))
    };
    under(folder).into_iter().filter_map(child).collect::<BTreeSet<_>>().into_iter()
}

pub(crate) fn every_file() -> Vec<(PathBuf, FileInfo)> {
    under(Path::new(""))
}

fn item(path: &Path) -> io::Result<String> {
    page::load(&path.to_string_lossy()).ok_or(ErrorKind::NotFound.into())
}

pub(in crate::platform) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    let packed = BASE64_STANDARD.decode(item(path)?.rsplit(',').next().unwrap_or_default());
    Ok(ZlibDecoder::new(Cursor::new(packed.map_err(io::Error::other)?)))
}

/// Stores an item, or with `None`, removes it.
fn set(path: &Path, file: Option<(&str, FileInfo)>) -> io::Result<()> {
    match page::store(&path.to_string_lossy(), file.map(|(item, _)| item)).as_str() {
        "stored" => {}
        "full" => return Err(io::Error::other(say!("storage-full"))),
        _ => return Err(io::Error::other(say!("storage-refused"))),
    }
    INDEX.with_borrow_mut(|index| match file {
        Some((_, info)) => index.insert(path.to_owned(), info),
        None => index.remove(path),
    });
    report_change(path);
    Ok(())
}

pub(crate) fn write_whole_by(
    path: &Path,
    write: impl FnOnce(&mut dyn Output) -> io::Result<()>,
) -> io::Result<()> {
    let mut contents = Cursor::new(Vec::new());
    write(&mut contents)?;
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(3));
    packer.write_all(contents.get_ref())?;
    let (micros, bytes) = (time::now().as_micros() as u64, contents.get_ref().len() as u64);
    let item = format!("{micros},{bytes},{}", BASE64_STANDARD.encode(packer.finish()?));
    set(path, Some((&item, file_info(micros, bytes))))
}

pub(crate) fn replace_with_spare(
    path: &Path,
    spare: &Path,
    length: u64,
    change: impl FnOnce(&mut dyn Output) -> io::Result<()>,
) -> io::Result<()> {
    let mut contents = Cursor::new(Vec::new());
    open(spare)?.read_to_end(contents.get_mut())?;
    change(&mut contents)?;
    contents.get_mut().resize(length as usize, 0);
    remove_file(spare)?;
    write_whole_by(path, |file| file.write_all(contents.get_ref()))
}

pub(crate) fn rename(from: &Path, to: impl AsRef<Path>) -> io::Result<()> {
    set(to.as_ref(), Some((&item(from)?, info(from)?)))?;
    remove_file(from)
}

pub(crate) fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    set(path.as_ref(), None)
}

pub(crate) fn create_dir_all(_folder: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub(crate) fn lock(_path: &Path) -> io::Result<Lock> {
    Ok(Lock)
}

pub(crate) fn hard_link(_file: &Path, _link: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub(crate) fn is_link(_path: &Path) -> bool {
    false
}

pub(crate) fn far_end(path: &Path) -> PathBuf {
    path.to_owned()
}

pub(crate) fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}
