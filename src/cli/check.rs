//! `ramrod check`

use std::path::PathBuf;

use super::{Failure, complain, report};
use crate::level;

#[derive(clap::Args)]
pub(super) struct Check {
    /// Paths, or names of built-in levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        let mut bad = 0;
        for path in &self.levels {
            match level::find(path).and_then(|source| level::proofread(&source)) {
                Ok((_, warnings)) => {
                    if !warnings.is_empty() {
                        complain(format_args!("{warnings}\n"));
                    }
                    report(format_args!("{}: ok", path.display()));
                }
                Err(problems) => {
                    complain(format_args!("{problems}\n"));
                    bad += 1;
                }
            }
        }
        match bad {
            0 => Ok(()),
            _ => Err(Failure::Other(format!(
                "{bad} of {} levels cannot be played",
                self.levels.len()
            ))),
        }
    }
}
