//! `ramrod run`

mod crash;
pub(super) mod dialogue;
#[cfg(test)]
mod fuzz;

use std::{io, path::PathBuf};

use super::{
    Failure, complain, fresh_seed, open_save, players::modules, saver::SaveFlags,
    starting_point::StartingPoint, text_battle::TextBattle,
};
use crate::{
    record::{Players, Record, SaveFolder},
    rules::{Dice, Modules},
};
use dialogue::{Dialogue, OutputStyle};

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// A path, or the name of a built-in level
    #[arg(required_unless_present = "resume")]
    level: Option<PathBuf>,
    /// Go on with a saved battle, in place of LEVEL
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed", "battle", "flags"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    start: StartingPoint,
    /// The seed for the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Options, Strain, Momentum or none [default: the level's own]
    #[arg(long, value_name = "M,…", value_parser = modules, conflicts_with = "resume")]
    modules: Option<Modules>,

    #[command(flatten)]
    saving: SaveFlags,
    /// Answer each line with one line of JSON
    #[arg(long)]
    json: bool,
}

impl RunArgs {
    pub fn run(self) -> Result<(), Failure> {
        let mut saver = self.saving.claim(self.resume.as_deref())?;
        let (record, players) = self.begin()?;
        self.saving.begin(&mut saver, record.level().name(), &record.sealed(players))?;
        let manner = if self.json { OutputStyle::Json } else { OutputStyle::Words };
        let mut dialogue =
            Dialogue::begin(TextBattle::new(record), manner, io::stdout().lock(), io::stderr())?;
        dialogue.keeping_any_crash(SaveFolder::usual().as_ref(), players, |dialogue| {
            dialogue.hear(io::stdin().lock(), &mut saver, players)
        })?;
        saver.finish()
    }

    fn begin(&self) -> Result<(Record, Players), Failure> {
        if let Some(file) = &self.resume {
            let save = open_save(file)?;
            save.notice.into_iter().for_each(complain);
            return Ok((save.record, save.players));
        }
        let level = self
            .start
            .load(&self.level.clone().unwrap_or_default())?
            .with_modules_or_own(self.modules);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        Ok((Record::new(level.into(), Dice::seeded(seed)), [None; 2]))
    }
}
