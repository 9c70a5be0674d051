//! A pack is a zip of one folder's levels, campaigns, factions and pictures. It is read whole into
//! memory and never unpacked, so no name in it is ever used as a path.

use std::{
    io::{Cursor, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    Neighbours, Problems,
    check::{check_picture, is_a_picture},
    checked::check_pack,
    limits::LONGEST_NAME,
    neighbours::ron_stem,
    source::LARGEST_FILE,
};
use crate::{notation::quoted, platform::files, rules::Attachments, text::is_control};

pub(crate) const EXTENSION: &str = "ramrod";
const MANIFEST: &str = "pack.json";
const FORMAT: u32 = 1;
/// Bytes, both of the file and of all that it holds.
const LARGEST_PACK: usize = 16 << 20;
const MOST_FILES: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    pub name: String,
    pub author: String,
    pub version: String,
}

#[derive(Debug)]
pub(crate) struct Pack {
    pub manifest: Manifest,
    files: Arc<Attachments>,
}

impl Manifest {
    pub fn new(name: String, author: String, version: String) -> Self {
        Self { format: FORMAT, name, author, version }
    }

    fn check(&self) -> Result<(), String> {
        if self.format > FORMAT {
            return Err(format!(
                "it is in format {}, and this Ramrod reads format {FORMAT}",
                self.format
            ));
        }
        for (what, text) in
            [("name", &self.name), ("author", &self.author), ("version", &self.version)]
        {
            if text.trim().is_empty()
                || text.chars().nth(LONGEST_NAME).is_some()
                || text.contains(is_control)
            {
                return Err(format!(
                    "its {what} must be one line of 1 to {LONGEST_NAME} characters"
                ));
            }
        }
        Ok(())
    }
}

pub(crate) fn is_a_pack(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
}

/// Other files, such as a designer's notes, are left out.
fn belongs(name: &str) -> bool {
    !name.starts_with('.') && (ron_stem(name).is_some() || is_a_picture(name))
}

fn refusal(path: &Path, why: &str) -> Problems {
    Problems::of_file(&path.to_string_lossy(), &format!("this pack cannot be used: {why}"), "")
}

const TOO_LARGE: &str = "it is larger than the limit of 16 MiB";

fn read_bytes(path: &Path) -> Result<Vec<u8>, Problems> {
    files::read(path, LARGEST_PACK as u64).map_err(|error| match error {
        files::ReadError::NotOrdinary => refusal(path, "it is not an ordinary file"),
        files::ReadError::TooLarge => refusal(path, TOO_LARGE),
        files::ReadError::Failed(error) => refusal(path, &error.to_string()),
    })
}

/// Adds a file, unless that would pass a limit.
fn add(held: &mut Attachments, name: &str, file: impl Read) -> Result<(), String> {
    let (shown, room) = (quoted(name), LARGEST_FILE.min(LARGEST_PACK - held.size()));
    if name.contains(['/', '\\', ':']) || name.contains(is_control) || name.len() > 4 * LONGEST_NAME
    {
        return Err(format!("`{shown}` is not a plain file name, and a pack holds one folder"));
    } else if held.0.keys().any(|other| other.eq_ignore_ascii_case(name)) {
        return Err(format!("it has two files called `{shown}`"));
    } else if held.0.len() > MOST_FILES {
        return Err(format!("it has more files than the limit of {MOST_FILES}"));
    }
    let mut bytes = Vec::new();
    // What a zip says of a file's size may be a lie.
    let read = file.take(room as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| format!("`{shown}` is damaged: {error}"))? > room {
        return Err(format!("`{shown}` is past the limit of 4 MiB a file, or 16 MiB in all"));
    }
    if is_a_picture(name) {
        check_picture(&bytes).map_err(|why| format!("`{shown}` cannot be a face: {why}"))?;
    }
    held.0.insert(name.to_owned(), bytes);
    Ok(())
}

impl Pack {
    pub fn open(path: &Path) -> Result<Self, Problems> {
        Self::from_bytes(&read_bytes(path)?).map_err(|why| refusal(path, &why))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > LARGEST_PACK {
            return Err(TOO_LARGE.to_owned());
        }
        let damaged = |error| format!("it is damaged, or is not a pack: {error}");
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        // A Mac adds a shadow of each file.
        if zip.len() > 2 * (MOST_FILES + 4) {
            return Err(format!("it has more files than the limit of {MOST_FILES}"));
        }
        // Zipping a pack's folder again puts everything one folder deeper.
        let is_a_folder = |start: &&str| {
            start.is_empty() || start.ends_with('/') && start.matches('/').count() == 1
        };
        let folders =
            zip.file_names().filter_map(|name| name.strip_suffix(MANIFEST)).filter(is_a_folder);
        let lacks_one = || format!("it has no `{MANIFEST}`, so `ramrod pack` did not make it");
        let folder = folders.min_by_key(|it| it.len()).ok_or_else(lacks_one)?.to_owned();

        let mut held = Attachments::default();
        for index in 0..zip.len() {
            let file = zip.by_index(index).map_err(damaged)?;
            let name = file.name().strip_prefix(&folder).unwrap_or(file.name()).to_owned();
            let last = name.rsplit(['/', '\\']).next().unwrap_or_default();
            if name == MANIFEST || belongs(last) {
                add(&mut held, &name, file)?;
            }
        }
        let manifest = held.0.remove(MANIFEST).unwrap_or_default();
        let manifest = serde_json::from_slice(&manifest)
            .map_err(|error| format!("`{MANIFEST}` is damaged: {error}"))?;
        Self::new(manifest, held)
    }

    fn new(manifest: Manifest, held: Attachments) -> Result<Self, String> {
        manifest.check()?;
        if held.0.len() > MOST_FILES {
            return Err(format!("it has more files than the limit of {MOST_FILES}"));
        } else if held.0.keys().all(|name| is_a_picture(name)) {
            return Err("it has no `.ron` file".to_owned());
        }
        Ok(Self { manifest, files: held.into() })
    }

    /// Of the files in `folder`, or if it has none, of those in the one folder within it.
    pub fn of_folder(folder: &Path, manifest: Manifest) -> Result<Self, Problems> {
        let own = |folder: &Path| {
            Vec::from_iter(
                Neighbours::Folder(folder.into()).names().into_iter().filter(|it| belongs(it)),
            )
        };
        let within = Vec::from_iter(
            files::list(folder).filter(|it| files::is_folder(it) && !own(it).is_empty()),
        );
        let folder = match &within[..] {
            [only] if own(folder).is_empty() => only,
            _ if !files::is_folder(folder) => return Err(refusal(folder, "this is not a folder")),
            _ => folder,
        };
        let mut held = Attachments::default();
        for name in own(folder) {
            let bytes = read_bytes(&folder.join(&name))?;
            add(&mut held, &name, &bytes[..]).map_err(|why| refusal(folder, &why))?;
        }
        Self::new(manifest, held).map_err(|why| refusal(folder, &why))
    }

    /// The same files always give the same bytes.
    pub fn to_bytes(&self) -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let manifest = (
            MANIFEST.to_owned(),
            serde_json::to_vec_pretty(&self.manifest).map_err(std::io::Error::from)?,
        );
        for (name, bytes) in [(&manifest.0, &manifest.1)].into_iter().chain(&self.files.0) {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    pub fn contents(&self) -> Neighbours {
        Neighbours::Held(Arc::clone(&self.files))
    }

    /// Copies a sound pack into the folder of levels. It replaces only another version of itself.
    pub fn install(path: &Path, levels: &Path) -> Result<(Self, PathBuf), Problems> {
        Self::install_bytes(path, &read_bytes(path)?, levels)
    }

    /// The same, with what the file at `path` holds.
    pub fn install_bytes(
        path: &Path,
        bytes: &[u8],
        levels: &Path,
    ) -> Result<(Self, PathBuf), Problems> {
        let pack = Self::from_bytes(bytes).map_err(|why| refusal(path, &why))?;
        if let Some(faulty) = check_pack(&pack).into_iter().find(|it| !it.is_playable) {
            let (file, why) = (quoted(&faulty.file), faulty.problems.first());
            return Err(refusal(path, &format!("`{file}` cannot be played: {why}")));
        }
        let is_itself = |other: &PathBuf| {
            let Manifest { name, author, .. } = &pack.manifest;
            Self::open(other)
                .is_ok_and(|it| (&it.manifest.name, &it.manifest.author) == (name, author))
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_start_matches('.');
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let mut free = [stem.to_owned()]
            .into_iter()
            .chain(numbered)
            .map(|it| levels.join(format!("{it}.{EXTENSION}")));
        let earlier = files::list(levels).filter(|it| is_a_pack(it)).find(is_itself);
        let target = earlier.or_else(|| free.find(|it| !files::exists(it))).unwrap_or_default();
        let written =
            files::create_dir_all(levels).and_then(|()| files::write_whole(&target, bytes));
        written.map_err(|error| refusal(&target, &format!("it cannot be written: {error}")))?;
        Ok((pack, target))
    }
}

#[cfg(test)]
mod tests;
