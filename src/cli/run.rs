//! `ramrod run`

mod dialogue;
#[cfg(test)]
mod fuzz;

use std::{io, path::PathBuf};

use super::{Failure, complain, open_save, players::modules, table::Table};
use crate::{
    level,
    record::{self, Kept, Players, Record, SaveError, Series, Shelf},
    rules::{Dice, Modules},
    text::{plain_path, say},
};
use dialogue::{Dialogue, Manner};

#[derive(clap::Args)]
pub(super) struct Run {
    /// A path, or the name of a built-in level
    #[arg(required_unless_present = "resume")]
    level: Option<PathBuf>,
    /// Go on with a saved battle, in place of LEVEL
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed"])]
    resume: Option<PathBuf>,
    /// The seed for the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Strain, Momentum or none [default: the level's own]
    #[arg(long, value_name = "M,…", value_parser = modules, conflicts_with = "resume")]
    modules: Option<Modules>,

    /// Keep the battle in this file, after every decision [default: a new one in the saves folder]
    #[arg(long, value_name = "FILE")]
    save: Option<Option<PathBuf>>,
    /// Answer each line with one line of JSON
    #[arg(long)]
    json: bool,
}

/// Keeps the file of `--save` up to date.
struct Keeper {
    path: PathBuf,
    players: Players,
    /// Why the file is behind the battle, if it is.
    behind: Option<SaveError>,
}

impl Keeper {
    /// A failure is told once, and play goes on: a later write may succeed.
    fn keep(&mut self, record: &Record) {
        let failure = record.save(&self.path, self.players).err();
        if let Some(error) = failure.as_ref().filter(|_| failure != self.behind) {
            complain(format_args!("error: {error}"));
        }
        self.behind = failure;
    }
}

impl Run {
    pub fn run(self) -> Result<(), Failure> {
        let (record, players) = self.begin()?;
        let file = self.first_save(&record, players)?;
        let mut keeper = file.map(|path| Keeper { path, players, behind: None });
        let manner = if self.json { Manner::Json } else { Manner::Words };
        let mut dialogue =
            Dialogue::begin(Table::new(record), manner, io::stdout().lock(), io::stderr())?;
        // Before each answer, so that whatever has been answered has been saved.
        dialogue.hear(io::stdin().lock(), |table, answer| {
            if let Some(keeper) = keeper.as_mut().filter(|_| answer.is_a_change()) {
                keeper.keep(&table.record);
            }
        })?;
        match keeper.filter(|keeper| keeper.behind.is_some()) {
            Some(Keeper { path, .. }) => {
                Err(Failure::Other(say!("console-save-behind", file = plain_path(&path))))
            }
            None => Ok(()),
        }
    }

    /// Writes the file of `--save`, if there is to be one, and gives its path.
    fn first_save(&self, record: &Record, players: Players) -> Result<Option<PathBuf>, Failure> {
        let Some(named) = &self.save else { return Ok(None) };
        let Some(named) = named else {
            let shelf = Shelf::usual().ok_or_else(|| Failure::Other(say!("saves-nowhere")))?;
            let series = Series::new(record.level().name());
            let path = shelf.keep(&series, Kept::Saved, record, players)?;
            complain(say!("console-saving", file = plain_path(&path)));
            return Ok(Some(path));
        };
        let is_resumed = |resumed: &PathBuf| {
            resumed == named
                || named.canonicalize().is_ok_and(|named| {
                    Shelf::find(resumed).canonicalize().is_ok_and(|resumed| resumed == named)
                })
        };
        let path = if self.resume.as_ref().is_some_and(is_resumed) {
            let path = Shelf::find(named);
            record::check_replaceable(&path)?;
            path
        } else {
            if let Some(copy) = record::set_aside(named)? {
                complain(say!(
                    "console-set-aside",
                    file = plain_path(named),
                    copy = plain_path(&copy)
                ));
            }
            named.clone()
        };
        record.save(&path, players)?;
        Ok(Some(path))
    }

    fn begin(&self) -> Result<(Record, Players), Failure> {
        if let Some(file) = &self.resume {
            let save = open_save(file)?;
            save.notice.into_iter().for_each(complain);
            return Ok((save.record, save.players));
        }
        let level =
            level::load(self.level.clone().unwrap_or_default())?.with_modules_or_own(self.modules);
        let seed = self.seed.unwrap_or_else(|| {
            let seed = crate::seed::fresh();
            complain(say!("console-seed", seed = seed));
            seed
        });
        Ok((Record::new(level.into(), Dice::seeded(seed)), [None; 2]))
    }
}
