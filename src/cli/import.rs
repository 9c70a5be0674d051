//! `ramrod import`

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Import {}

impl Import {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Other("this command is not built yet".to_owned()))
    }
}
