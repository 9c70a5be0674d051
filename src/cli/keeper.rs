//! Keeping the file of `--save` up to date, for a battle or a campaign.

use std::path::{Path, PathBuf};

use super::{Failure, complain};
use crate::{
    record::{self, SaveError, Shelf},
    text::{plain_path, say},
};

pub(super) struct Keeper {
    /// `None` without `--save`.
    path: Option<PathBuf>,
    /// Why the file is behind the game, if it is.
    behind: Option<SaveError>,
}

impl Keeper {
    /// Writes the first save: by `write` if the flag names a file, and by `shelve` if it names none.
    pub fn begin(
        flag: &Option<Option<PathBuf>>,
        resumed: Option<&Path>,
        shelve: impl FnOnce(&Shelf) -> Result<PathBuf, SaveError>,
        write: impl FnOnce(&Path) -> Result<(), SaveError>,
    ) -> Result<Self, Failure> {
        let path = match flag {
            None => None,
            Some(None) => {
                let shelf = Shelf::usual().ok_or_else(|| Failure::Other(say!("saves-nowhere")))?;
                let path = shelve(&shelf)?;
                complain(say!("console-saving", file = plain_path(&path)));
                Some(path)
            }
            Some(Some(named)) => {
                let path = make_way(named, resumed)?;
                write(&path)?;
                Some(path)
            }
        };
        Ok(Self { path, behind: None })
    }

    /// A failure is told once, and play goes on: a later write may succeed.
    pub fn keep(&mut self, write: impl FnOnce(&Path) -> Result<(), SaveError>) {
        let failure = self.path.as_deref().and_then(|path| write(path).err());
        if let Some(error) = failure.as_ref().filter(|_| failure != self.behind) {
            complain(format_args!("error: {error}"));
        }
        self.behind = failure;
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self.path.filter(|_| self.behind.is_some()) {
            Some(path) => {
                Err(Failure::Other(say!("console-save-behind", file = plain_path(&path))))
            }
            None => Ok(()),
        }
    }
}

/// The file to write. Any game that is in it is set aside, unless it is the one being resumed.
fn make_way(named: &Path, resumed: Option<&Path>) -> Result<PathBuf, SaveError> {
    let is_resumed = |resumed: &Path| {
        resumed == named
            || named.canonicalize().is_ok_and(|named| {
                Shelf::find(resumed).canonicalize().is_ok_and(|resumed| resumed == named)
            })
    };
    if resumed.is_some_and(is_resumed) {
        let path = Shelf::find(named);
        return record::check_replaceable(&path).map(|_| path);
    }
    if let Some(copy) = record::set_aside(named)? {
        complain(say!("console-set-aside", file = plain_path(named), copy = plain_path(&copy)));
    }
    Ok(named.to_owned())
}
