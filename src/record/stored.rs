//! Writing a save at a cost that does not grow with the battle. An earlier file of the same battle,
//! which is no longer needed, is brought up to date out of sight and then renamed into place.

use std::{
    fs::{self, File, Metadata},
    io,
    path::Path,
    time::SystemTime,
};

use super::{SaveError, Sealed, disk, seal::Extent};
use crate::text::say;

/// A history of fewer bytes than this is as quick to write again.
const WORTH_REUSING: u64 = 1 << 16;

/// What this process has written to a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored {
    extent: Extent,
    stamp: FileStamp,
}

/// Enough to tell that no one else has written to a file.
type FileStamp = (u64, Option<SystemTime>);

fn stamp(facts: &Metadata) -> FileStamp {
    (facts.len(), facts.modified().ok())
}

impl Stored {
    pub(super) fn is_worth_reusing(&self) -> bool {
        self.extent.history.bytes >= WORTH_REUSING
    }
}

pub(super) fn unwritable(path: &Path, error: io::Error) -> SaveError {
    SaveError::new(path, say!("save-unwritable", cause = error))
}

impl Sealed<'_> {
    /// On any failure, what was at `path` is left whole.
    pub fn write(&self, path: &Path) -> Result<Stored, SaveError> {
        disk::check_size(path, self.len())?;
        let written = disk::write_whole_by(path, |file| self.write_into(file, None));
        written.and_then(|()| self.stored_at(path)).map_err(|error| unwritable(path, error))
    }

    /// The same, using up the file `spare`, which was written as `stored`.
    pub(super) fn write_reusing(
        &self,
        path: &Path,
        spare: &Path,
        stored: Stored,
    ) -> Result<Stored, SaveError> {
        let is_of_use = self.goes_on_from(stored.extent)
            && spare.metadata().is_ok_and(|it| stamp(&it) == stored.stamp && has_one_name(&it));
        let written = match is_of_use {
            true => disk::check_size(path, self.len()).and_then(|()| {
                self.bring_up_to_date(path, spare, stored.extent).map_err(|it| unwritable(path, it))
            }),
            false => self.write(path),
        };
        // It is gone already, if it was used.
        let _ = fs::remove_file(spare);
        written
    }

    fn bring_up_to_date(&self, path: &Path, spare: &Path, has: Extent) -> io::Result<Stored> {
        disk::check_writable(path)?;
        let file = File::options().write(true).open(spare)?;
        self.write_into(&file, Some(has))?;
        file.set_len(self.len())?;
        file.sync_all()?;
        fs::rename(spare, path)?;
        // Not every system can sync a folder.
        let _ = File::open(disk::folder_of(path)).and_then(|folder| folder.sync_all());
        self.stored_at(path)
    }

    fn stored_at(&self, path: &Path) -> io::Result<Stored> {
        Ok(Stored { extent: self.extent(), stamp: stamp(&path.metadata()?) })
    }
}

/// A second name would be someone's backup, which must not change.
#[cfg(unix)]
fn has_one_name(facts: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(facts) == 1
}

#[cfg(not(unix))]
fn has_one_name(_: &Metadata) -> bool {
    true
}
