//! `ramrod render`

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Render {}

impl Render {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Other("this command is not built yet".to_owned()))
    }
}
