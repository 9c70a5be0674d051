//! `ramrod new`

use super::Failure;

#[derive(clap::Args)]
pub(super) struct New {}

impl New {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Other("this command is not built yet".to_owned()))
    }
}
