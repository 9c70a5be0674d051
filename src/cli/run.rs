//! `ramrod run`

mod crash;
pub(super) mod dialogue;
#[cfg(test)]
mod fuzz;

use std::{io, path::PathBuf};

use super::{
    Failure, complain, fresh_seed, keeper::Keeper, open_save, players::modules, table::Table,
};
use crate::{
    level,
    record::{Kept, Players, Record, Series, Shelf},
    rules::{Dice, Modules},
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
    /// Options, Strain, Momentum or none [default: the level's own]
    #[arg(long, value_name = "M,…", value_parser = modules, conflicts_with = "resume")]
    modules: Option<Modules>,

    /// Keep the battle in this file, after every decision [default: a new one in the saves folder]
    #[arg(long, value_name = "FILE")]
    save: Option<Option<PathBuf>>,
    /// Answer each line with one line of JSON
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn run(self) -> Result<(), Failure> {
        let (record, players) = self.begin()?;
        let series = Series::new(record.level().name());
        let mut keeper = Keeper::begin(
            &self.save,
            self.resume.as_deref(),
            |shelf| shelf.keep(&series, Kept::Saved, &record, players),
            |path| record.save(path, players),
        )?;
        let manner = if self.json { Manner::Json } else { Manner::Words };
        let mut dialogue =
            Dialogue::begin(Table::new(record), manner, io::stdout().lock(), io::stderr())?;
        dialogue.keeping_any_crash(Shelf::usual().as_ref(), players, |dialogue| {
            // Before each answer, so that whatever has been answered has been saved.
            dialogue.hear(io::stdin().lock(), |table, answer| {
                if answer.is_a_change() {
                    keeper.keep(|path| table.record.save(path, players));
                }
            })
        })?;
        keeper.finish()
    }

    fn begin(&self) -> Result<(Record, Players), Failure> {
        if let Some(file) = &self.resume {
            let save = open_save(file)?;
            save.notice.into_iter().for_each(complain);
            return Ok((save.record, save.players));
        }
        let level =
            level::load(self.level.clone().unwrap_or_default())?.with_modules_or_own(self.modules);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        Ok((Record::new(level.into(), Dice::seeded(seed)), [None; 2]))
    }
}
