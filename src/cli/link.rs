//! `ramrod link`

use std::path::PathBuf;

use super::{Failure, open_save, report};
use crate::{level, link};

#[derive(clap::Args)]
pub(super) struct LinkArgs {
    /// A level's path or built-in name
    #[arg(required_unless_present = "replay")]
    level: Option<PathBuf>,
    /// Link to this saved battle instead
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    replay: Option<PathBuf>,
    /// The address of a page that has the game
    #[arg(long, value_name = "URL")]
    site: String,
}

impl LinkArgs {
    pub fn run(self) -> Result<(), Failure> {
        let fragment = match self.replay {
            Some(file) => {
                open_save(&file).map(|save| link::to_replay(&save.record, save.players))?
            }
            None => link::to_level(&level::load(self.level.unwrap_or_default())?),
        };
        let page = self.site.split('#').next().unwrap_or_default();
        Ok(report(format_args!("{page}#{}", fragment.map_err(Failure::Other)?))?)
    }
}
