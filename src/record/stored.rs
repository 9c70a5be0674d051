//! Writing a save at a cost that does not grow with the battle. An earlier file of the same battle,
//! which is no longer needed, is brought up to date out of sight and then renamed into place.

use std::{io, path::Path};

use super::{SaveError, Sealed, disk, seal::Extent};
use crate::{
    platform::files::{self, FileInfo},
    text::say,
};

/// A history of fewer bytes than this is as quick to write again.
const WORTH_REUSING: u64 = 1 << 16;

/// What this process has written to a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored {
    extent: Extent,
    /// Enough to tell that no one else has written to the file.
    stamp: FileInfo,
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
        let written = files::write_whole_by(path, |file| self.write_into(file, None));
        written.and_then(|()| self.stored_at(path)).map_err(|error| unwritable(path, error))
    }

    /// The same, using up the file `spare`, which was written as `stored`.
    pub(super) fn write_reusing(
        &self,
        path: &Path,
        spare: &Path,
        stored: Stored,
    ) -> Result<Stored, SaveError> {
        // A second name would be someone's backup, which must not change.
        let is_untouched = |info| info == FileInfo { has_other_names: false, ..stored.stamp };
        let is_of_use =
            self.goes_on_from(stored.extent) && files::info(spare).is_ok_and(is_untouched);
        let written = match is_of_use {
            true => disk::check_size(path, self.len()).and_then(|()| {
                self.bring_up_to_date(path, spare, stored.extent).map_err(|it| unwritable(path, it))
            }),
            false => self.write(path),
        };
        // It is gone already, if it was used.
        let _ = files::remove_file(spare);
        written
    }

    fn bring_up_to_date(&self, path: &Path, spare: &Path, has: Extent) -> io::Result<Stored> {
        files::replace_with_spare(path, spare, self.len(), |file| {
            self.write_into(file, Some(has))
        })?;
        self.stored_at(path)
    }

    fn stored_at(&self, path: &Path) -> io::Result<Stored> {
        Ok(Stored { extent: self.extent(), stamp: files::info(path)? })
    }
}
