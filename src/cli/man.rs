//! `ramrod man`, for packaging. It is left out of the help.

use std::{fs, io, path::PathBuf};

use clap::CommandFactory;

use super::{Cli, Failure};

#[derive(clap::Args)]
pub(super) struct ManArgs {
    /// Where to write a page for every command [default: print the main page]
    folder: Option<PathBuf>,
}

impl ManArgs {
    pub fn run(self) -> Result<(), Failure> {
        // The main page would refer to a `ramrod-help` that is never written.
        let command = Cli::command().disable_help_subcommand(true);
        let Some(folder) = self.folder else {
            return Ok(clap_mangen::Man::new(command).render(&mut io::stdout())?);
        };
        fs::create_dir_all(&folder)?;
        Ok(clap_mangen::generate_to(command, folder)?)
    }
}
