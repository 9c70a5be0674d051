//! `ramrod completions`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Failure};

#[derive(clap::Args)]
pub(super) struct CompletionsArgs {
    /// The shell that is to read the script
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self) -> Result<(), Failure> {
        // `clap_complete` would offer the hidden commands too.
        let all = Cli::command();
        let mut shown = clap::Command::new("ramrod")
            .version(env!("CARGO_PKG_VERSION"))
            .subcommands(all.get_subcommands().filter(|command| !command.is_hide_set()).cloned());
        // It would also panic at a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut shown, "ramrod", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
