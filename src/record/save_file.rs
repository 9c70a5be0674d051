//! One file that a game is saved to again and again, and that no other process may save to meanwhile.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{SaveError, Sealed, Stored, disk, stored::unwritable};
use crate::{platform::files, text::say};

const LOCK: &str = "lock";
/// They take turns: one is brought up to date, while the other keeps what the file last held.
const SPARES: [&str; 2] = ["next", "last"];

pub(crate) struct SaveFile {
    /// At the far end of any link.
    path: PathBuf,
    _lock: files::Lock,
    current: Option<Stored>,
    /// The name that is free, and then the one that may hold an earlier save.
    spares: [PathBuf; 2],
    earlier: Option<Stored>,
}

impl SaveFile {
    /// Takes `named` for this process. A game that is in it is refused, unless it `may_be_replaced`.
    pub fn claim(named: &Path, may_be_replaced: bool) -> Result<Self, SaveError> {
        disk::holds_a_game(named)?;
        let path = files::far_end(named);
        let lock = files::lock(&disk::beside(&path, LOCK)).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => SaveError::new(named, say!("save-in-use")),
            _ => unwritable(named, error),
        })?;
        let spares = SPARES.map(|ending| disk::beside(&path, ending));
        let file = Self { path, _lock: lock, current: None, spares, earlier: None };
        file.remove_spares();
        match disk::holds_a_game(named)? && !may_be_replaced {
            true => Err(SaveError::new(named, say!("save-holds-a-game"))),
            false => Ok(file),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// On any failure, what the file held is left whole.
    pub fn write(&mut self, sealed: &Sealed) -> Result<(), SaveError> {
        let [free, spare] = &self.spares;
        let kept = (self.current.take())
            .filter(|it| it.is_worth_reusing() && files::hard_link(&self.path, free).is_ok());
        let written = match self.earlier.take() {
            Some(stored) => sealed.write_reusing(&self.path, spare, stored),
            None => sealed.write(&self.path),
        };
        self.current = Some(written.inspect_err(|_| self.remove_spares())?);
        self.earlier = kept;
        self.spares.reverse();
        Ok(())
    }

    fn remove_spares(&self) {
        self.spares.iter().for_each(|spare| _ = files::remove_file(spare));
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        self.remove_spares();
        let _ = files::remove_file(disk::beside(&self.path, LOCK));
    }
}
