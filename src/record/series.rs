//! The files of one battle or campaign in the save folder. They share a stem: `STEM.auto7.json`,
//! `STEM.saved2.json` and `STEM.finished1.json`.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{SaveError, SaveFolder, Sealed, Stored, disk, stored::unwritable};
use crate::platform::{files, time};

/// How many autosaves of one battle are kept.
const AUTOSAVES: usize = 5;
pub(super) const EXTENSION: &str = "json";

/// Why a file was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SaveReason {
    Auto,
    Saved,
    Finished,
}

#[derive(Clone, Debug)]
pub(crate) struct Series {
    stem: String,
    /// When the latest file that this process knows of was written.
    as_of: Option<SystemTime>,
    /// The autosaves that this process has written.
    stored: Vec<(PathBuf, Stored)>,
}

impl SaveReason {
    fn word(self) -> &'static str {
        ["auto", "saved", "finished"][self as usize]
    }
}

/// What a file's name says: its stem, why it was written, and its number.
pub(super) fn read_name(path: &Path) -> Option<(&str, SaveReason, u64)> {
    let (stem, tag) = path.file_stem()?.to_str()?.rsplit_once('.')?;
    [SaveReason::Auto, SaveReason::Saved, SaveReason::Finished].into_iter().find_map(|kept| {
        Some((stem, kept, tag.strip_prefix(kept.word())?.parse::<u32>().ok()?.into()))
    })
}

pub(super) fn written(path: &Path) -> SystemTime {
    files::info(path).map_or(SystemTime::UNIX_EPOCH, |info| info.written)
}

impl Series {
    /// One that no earlier battle has.
    pub fn new(level_name: &str) -> Self {
        let words = level_name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let slug: String =
            words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
        // With no slug, the name would begin as a command's flag does.
        let slug = if slug.is_empty() { "battle" } else { &slug };
        let now = time::now();
        Self { stem: format!("{slug}-{}", now.as_micros()), as_of: None, stored: Vec::new() }
    }

    /// One that is in the save folder, and whose latest file was written at that time.
    pub(super) fn known(stem: &str, as_of: SystemTime) -> Self {
        Self { stem: stem.to_owned(), as_of: Some(as_of), stored: Vec::new() }
    }

    pub(super) fn stem(&self) -> &str {
        &self.stem
    }

    /// Its files of one kind, oldest first.
    pub(super) fn numbered(
        &self,
        save_folder: &SaveFolder,
        kept: SaveReason,
    ) -> Vec<(u64, PathBuf)> {
        let ours = |path: PathBuf| {
            let (.., number) =
                read_name(&path).filter(|&(stem, why, _)| stem == self.stem && why == kept)?;
            Some((number, path))
        };
        let mut files: Vec<_> = save_folder.paths().filter_map(ours).collect();
        files.sort();
        files
    }

    /// The path of its next file of one kind, in a folder that is then there.
    pub fn next_path(
        &self,
        save_folder: &SaveFolder,
        kept: SaveReason,
    ) -> Result<PathBuf, SaveError> {
        files::create_dir_all(save_folder.folder())
            .map_err(|error| unwritable(save_folder.folder(), error))?;
        let number = self.numbered(save_folder, kept).last().map_or(1, |(last, _)| last + 1);
        Ok(save_folder.folder().join(format!("{}.{}{number}.{EXTENSION}", self.stem, kept.word())))
    }

    /// Writes a new file, and clears away the autosaves that it makes needless: the oldest, or all of
    /// them once the finished battle holds every moment.
    pub fn keep(
        &mut self,
        save_folder: &SaveFolder,
        kept: SaveReason,
        sealed: &Sealed,
    ) -> Result<PathBuf, SaveError> {
        self.part_from_any_other_player(save_folder);
        let path = self.next_path(save_folder, kept)?;
        // Its name is that of a write that was cut off, in case this one is.
        let spare = disk::beside(&path, "reused");
        let stored = match (kept == SaveReason::Auto)
            .then(|| self.give_up_oldest(save_folder, &spare))
            .flatten()
        {
            Some(oldest) => sealed.write_reusing(&path, &spare, oldest)?,
            None => sealed.write(&path)?,
        };
        self.as_of = self.as_of.max(Some(written(&path)));
        self.stored.extend((kept == SaveReason::Auto).then(|| (path.clone(), stored)));

        let spared = if kept == SaveReason::Finished { 0 } else { AUTOSAVES };
        for (_, old) in self.numbered(save_folder, SaveReason::Auto).into_iter().rev().skip(spared)
        {
            // One that will not go only takes up room.
            let _ = files::remove_file(old);
        }
        self.stored.retain(|(path, _)| files::exists(path));
        Ok(path)
    }

    /// If another process has played on in this series, ours goes on in a new one, so both survive.
    fn part_from_any_other_player(&mut self, save_folder: &SaveFolder) {
        let is_ours = |path: &PathBuf| read_name(path).is_some_and(|(stem, ..)| stem == self.stem);
        if save_folder.paths().filter(is_ours).any(|path| Some(written(&path)) > self.as_of) {
            *self = Self::new(self.stem.rsplit_once('-').map_or(&*self.stem, |(slug, _)| slug));
        }
    }

    /// Renames the autosave that is about to be dropped, if it is worth reusing.
    fn give_up_oldest(&self, save_folder: &SaveFolder, spare: &Path) -> Option<Stored> {
        let autosaves = self.numbered(save_folder, SaveReason::Auto);
        let (_, oldest) = autosaves.first().filter(|_| autosaves.len() >= AUTOSAVES)?;
        let &(_, stored) = self.stored.iter().find(|(path, _)| path == oldest)?;
        (stored.is_worth_reusing() && files::rename(oldest, spare).is_ok()).then_some(stored)
    }
}
