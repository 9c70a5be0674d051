//! Keeping the file of `--save` up to date, for a battle or a campaign.

use std::path::{Path, PathBuf};

use super::{Failure, complain};
use crate::{
    record::{SaveError, SaveFile, SaveFolder, SaveReason, Sealed, Series},
    text::{plain_path, say},
};

#[derive(clap::Args)]
pub(super) struct SaveFlags {
    /// Keep the game in this file, after every decision [default: a new one in the saves folder]
    #[arg(long, value_name = "FILE")]
    save: Option<Option<PathBuf>>,
    /// Let --save replace another game
    #[arg(long, requires = "save")]
    force: bool,
}

#[derive(Default)]
pub(super) struct Saver {
    /// Where a save goes if no file is named.
    save_folder: Option<SaveFolder>,
    /// The file that the game was resumed from.
    resumed: Option<PathBuf>,
    /// `None` while the game is not being saved.
    file: Option<SaveFile>,
    /// Why the file is behind the game, if it is.
    behind: Option<SaveError>,
}

impl SaveFlags {
    /// Takes the file that `--save` names. This comes before a game is resumed from it, or another
    /// process could save there in between.
    pub fn claim(&self, resumed: Option<&Path>) -> Result<Saver, Failure> {
        let file = match (&self.save, resumed) {
            (Some(Some(named)), Some(resumed)) if is_the_same_file(named, resumed) => {
                Some(SaveFile::claim(&SaveFolder::find(named), true)?)
            }
            (Some(Some(named)), _) => Some(SaveFile::claim(named, self.force)?),
            _ => None,
        };
        let resumed = resumed.map(Path::to_owned);
        Ok(Saver { save_folder: SaveFolder::usual(), resumed, file, behind: None })
    }

    /// Writes the first save of the game called `title`, or says that none will be written.
    pub fn begin(&self, saver: &mut Saver, title: &str, sealed: &Sealed) -> Result<(), Failure> {
        match (&self.save, &mut saver.file, &saver.resumed) {
            (_, Some(file), _) => file.write(sealed)?,
            (Some(_), ..) => complain(saver.save(None, title, sealed).map_err(Failure::Other)?),
            (.., Some(resumed)) => complain(say!("console-not-saving", file = plain_path(resumed))),
            _ => {}
        }
        Ok(())
    }
}

fn is_the_same_file(named: &Path, resumed: &Path) -> bool {
    resumed == named
        || named.canonicalize().is_ok_and(|named| {
            SaveFolder::find(resumed).canonicalize().is_ok_and(|resumed| resumed == named)
        })
}

impl Saver {
    /// Saves now and from now on: to the file that is `named`, or else where it has been saving, or
    /// else in the saves folder. Gives what the player is to be told.
    pub fn save(
        &mut self,
        named: Option<&Path>,
        title: &str,
        sealed: &Sealed,
    ) -> Result<String, String> {
        let is_ours =
            |file: &&mut SaveFile| named.is_none_or(|it| is_the_same_file(it, file.path()));
        let path = match (self.file.as_mut().filter(is_ours), named) {
            (Some(file), _) => file.write(sealed).map(|()| file.path().to_owned()),
            (None, Some(named)) => self.move_to(named, sealed),
            (None, None) => {
                let save_folder = self.save_folder.as_ref().ok_or_else(|| say!("saves-nowhere"))?;
                let series = Series::new(title);
                let path = match sealed.is_of_a_campaign() {
                    true => series.next_path(&save_folder.of_campaigns(), SaveReason::Auto),
                    false => series.next_path(save_folder, SaveReason::Saved),
                };
                path.and_then(|path| self.move_to(&path, sealed))
            }
        };
        let path = path.map_err(|error| error.to_string())?;
        self.behind = None;
        Ok(say!("console-saving", file = plain_path(&path)))
    }

    /// Even the file that was resumed is refused, since another process may have saved there since.
    fn move_to(&mut self, path: &Path, sealed: &Sealed) -> Result<PathBuf, SaveError> {
        let mut file = SaveFile::claim(path, false)?;
        file.write(sealed)?;
        Ok(self.file.insert(file).path().to_owned())
    }

    /// A failure is told once, and play goes on: a later write may succeed.
    pub fn keep<'a>(&mut self, seal: impl FnOnce() -> Sealed<'a>) {
        let failure = self.file.as_mut().and_then(|file| file.write(&seal()).err());
        if let Some(error) = failure.as_ref().filter(|_| failure != self.behind) {
            complain(format_args!("error: {error}"));
        }
        self.behind = failure;
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self.file.filter(|_| self.behind.is_some()) {
            Some(file) => {
                Err(Failure::Other(say!("console-save-behind", file = plain_path(file.path()))))
            }
            None => Ok(()),
        }
    }
}
