//! The flags that pick one battle of a campaign, and say what has happened before it.

use std::path::Path;

use super::Failure;
use crate::{campaign::single_battles, rules::Level};

#[derive(clap::Args)]
pub(super) struct StartingPoint {
    /// If LEVEL is a campaign, the battle to fight, by the name of its level
    #[arg(long, value_name = "NAME")]
    battle: Option<String>,
    /// The flags that are set as the battle begins
    #[arg(long, value_name = "FLAG,…", value_delimiter = ',')]
    flags: Vec<String>,
}

impl StartingPoint {
    /// The level, or the battles of a campaign.
    pub fn load_each(&self, path: &Path) -> Result<Vec<Level>, Failure> {
        Ok(single_battles(path, self.battle.as_deref(), &self.flags)?)
    }

    /// The level, or the battle of a campaign that is named.
    pub fn load(&self, path: &Path) -> Result<Level, Failure> {
        match self.battle {
            Some(_) => Ok(self.load_each(path)?.swap_remove(0)),
            None => Ok(crate::level::with_flags(crate::level::load(path)?, &self.flags)?),
        }
    }

    /// Whether the battle is just what the file says, so that it can be read again as that changes.
    #[cfg(feature = "gui")]
    pub fn is_plain(&self, path: &Path) -> bool {
        use crate::level::{FileKind, Source};
        self.flags.is_empty()
            && Source::open(path).is_ok_and(|it| FileKind::of(&it) == FileKind::Level)
    }
}
